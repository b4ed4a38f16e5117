import json

import pytest
import yaml

import hitcells
from hitcells.analysis.fitting import files
from hitcells.analysis.fitting.documents import Written
from hitcells.analysis.fitting.foes import Foes
from hitcells.analysis.fitting.search import Wish
from hitcells.analysis.setup import stage
from hitcells.analysis.workers import HERE
from hitcells.cli import main
from hitcells.scenario import parse_scenario
from hitcells.scenario.rewriting import read_source
from tests.analysis.fights import FIGHTER, ORC, setup

PARTY = {"bran": {**FIGHTER, "level": 3, "count": 2}}
# It never misses, so that the length of its fights hangs on no die.
DARTER = {"hit_die": 10, "max_hp": 60, "actions": {"dart": {"kind": "spell", "unerring": True, "damage": "8"}}}
DUMMY = {"side": "foes", "dies_at_zero": True, "abilities": {"con": 30}}


def foes_of(creatures, rules="cells"):
    fight = setup({**PARTY, **creatures}, rules)
    return Foes(parse_scenario({"creatures": creatures}).creatures, fight)


def fitted(creatures, rules="cells", fights=12, **wish):
    *_, found = files.fit_file([{"rules": rules, "creatures": creatures}], Wish(**wish), 1, fights, HERE)
    return found.documents[0], found.fights[0].fit, " ".join(map(str, found.fights[0].notes))


def rewritten(text, *changes):
    """The text with each band's count and cells set to these."""
    source = read_source(text)
    fight = stage(source.scenarios[0])
    written = Written(source.documents[0], {("creatures",): source.scenarios[0].creatures}, fight.state)
    foes = Foes(written.sheets, fight, written.fewest)
    new = source.holding([written.with_mix(foes.bands, foes.mix(*zip(*changes, strict=True)))])
    stage(read_source(new).scenarios[0])
    return new


@pytest.mark.parametrize(
    ("level", "foes"),
    [(1, {"goblin": 2}), (4, {"white_dragon_wyrmling": 1}), (3, {"bugbear": 1, "goblin": 2})],
)
def test_a_fight_fitted_to_four_rounds_lasts_three_to_five_under_another_seed(level, foes):
    party = {kind: {"hero": kind, "level": level} for kind in ("fighter", "rogue", "cleric", "wizard")}
    document, *_ = fitted(party | {name: {"srd": name, "count": n} for name, n in foes.items()}, "combined", 40)

    assert 3 <= hitcells.loads(json.dumps(document))[0].simulate(fights=40, seed=99).rounds.value <= 5


def test_a_fight_that_fits_as_it_is_is_said_to():
    document, _, notes = fitted({"bran": DARTER, "post": {**DUMMY, "count": 2}})
    _, again, later_notes = fitted(document["creatures"])

    assert again.bands == again.was
    assert ["already fits" in each for each in (notes, later_notes)] == [False, True]


def test_a_boss_stays_above_its_minions_and_alone_on_every_rung():
    foes = foes_of({"boss": {"srd": "bugbear"}, "goblin": {"srd": "goblin", "count": 4}, "wolf": {"srd": "wolf"}})

    assert (foes.healths[0], foes.healths[-1][0]) == ((4, 2, 2), 200)
    assert all(boss > goblin for boss, goblin, _ in foes.healths)
    assert {(boss, wolf) for boss, _, wolf in foes.counts} == {(1, 1)}
    assert [goblins for _, goblins, _ in foes.counts[:3]] == [1, 2, 3]


@pytest.mark.parametrize(
    ("creatures", "most"),
    [
        ({"dragon": {"srd": "young_white_dragon"}}, (1,)),
        ({"goblin": {"srd": "goblin"}}, (60,)),
        ({"ogre": {"srd": "ogre"}, "goblin": {"srd": "goblin"}}, (1, 59)),
        ({"orc": {"srd": "orc", "count": 2}, "goblin": {"srd": "goblin", "count": 4}}, (20, 40)),
    ],
)
def test_whose_numbers_grow(creatures, most):
    assert foes_of(creatures).counts[-1] == most


def test_the_cells_that_the_gm_has_given_outrank_the_book():
    foes = foes_of({"chief": {"srd": "goblin", "name": "Chief", "cells": 20}, "orc": {**ORC, "cells": 4, "count": 3}})

    assert foes.healths[-1] == (200, 40)


@pytest.mark.parametrize(("rules", "field", "amount"), [("cells", "cells", 8), ("srd", "max_hp", 32)])
def test_it_chooses_cells_or_else_hp_and_says_so(rules, field, amount):
    document, found, said = fitted({"bran": DARTER, "post": {**DUMMY, "max_hp": 100, "hit_die": 8}}, rules, 2)

    assert amount - 8 * (rules == "srd") < document["creatures"]["post"][field] + (rules == "cells") <= amount + 1
    assert (found.after.rounds.value, found.shortfalls) == (4, ())
    assert found.before.rounds.value > 5
    assert ("HP are chosen instead" in said) == (rules == "srd")


def test_a_risk_chooses_the_numbers():
    counts = []
    for risk in (0.05, 0.7):
        document, found, _ = fitted({**PARTY, "orc": {**ORC, "count": 2}}, "srd", 24, risk=risk, of="down")
        assert 3 <= found.after.rounds.value <= 5
        counts.append((document["creatures"]["orc"]["count"], found.after.sides["party"].down.value))

    assert counts[0][0] < counts[1][0]
    assert counts[0][1] < 0.3 < counts[1][1]


@pytest.mark.parametrize(
    ("foe", "wish", "shortfall", "says"),
    [
        ({**DUMMY, "count": 7}, {}, "frailest", "7 instead of 4"),
        ({**DUMMY, "count": 2}, {"risk": 0.3}, "too_safe", "cannot both be had"),
        (
            {**DUMMY, "actions": {"doom": {"kind": "spell", "unerring": True, "damage": "999"}}},
            {},
            "party_falls",
            "falls",
        ),
    ],
)
def test_it_says_what_cannot_be_had(foe, wish, shortfall, says):
    _, found, said = fitted({"bran": DARTER, "post": foe}, fights=2, **wish)

    assert found.shortfalls == (shortfall,)
    assert says in said


def test_a_foe_that_cannot_be_harmed_is_not_blamed_on_its_numbers():
    *_, said = fitted({"bran": {"hero": "fighter", "level": 1}, "wolf": {"srd": "werewolf"}}, fights=2, rounds=1)

    assert said.endswith("See whether it can harm them at all.")


FILE = """\
# The ford.
title: 'no'
creatures:
  bran: {hero: fighter}  # Ours.
  Goblin: {SRD: goblin, Count: 3, hp: 36}  # Hurt.
  boss:
    srd: bugbear
    notes: |
      Big.
steps: [{wait: 1h}]
"""


def test_all_else_that_the_file_said_stays_as_it_was_written():
    wanted = FILE.replace("Count: 3, hp: 36", "Count: 5, hp: 12, cells: 4").replace("Big.\n", "Big.\n    cells: 8\n")

    assert rewritten(FILE, (5, 4), (1, 8)) == wanted


def test_json_stays_json():
    text = json.dumps({"creatures": {"bran": {}, "orc": {"srd": "orc", "count": 2}}}, indent=1)

    assert json.loads(rewritten(text, (3, 6)))["creatures"]["orc"] == {"srd": "orc", "count": 3, "cells": 6}


def test_an_alias_is_written_out_and_the_comments_stay():
    text = "creatures:\n  bran:\n  left: &orc\n    srd: orc  # Two.\n  right: *orc\n"

    assert rewritten(text, (2, 4)).endswith("# Two.\n    cells: 4\n  right: {srd: orc, cells: 4}\n")


def test_an_anchor_carries_no_change_to_a_hero():
    text = "creatures:\n  orc: &orc {srd: orc}\n  ally: {<<: *orc, side: party}\n"

    assert yaml.safe_load(rewritten(text, (2, 4)))["creatures"] == {
        "orc": {"srd": "orc", "cells": 4, "count": 2},
        "ally": {"srd": "orc", "side": "party"},
    }


def test_on_a_board_newcomers_stand_beside_their_kin_and_the_last_leave_first():
    text = "creatures:\n  bran: {place: [0, 0]}\n  orc1: {srd: orc, place: [9, 9]}\n  orc2: {srd: orc, place: [9, 8]}\n"

    more = yaml.safe_load(rewritten(text, (4, 6)))["creatures"]

    assert list(more) == ["bran", "orc1", "orc2", "orc3", "orc4"]
    assert all(max(abs(more[name]["place"][0] - 9), abs(more[name]["place"][1] - 8)) == 1 for name in ("orc3", "orc4"))
    assert (
        rewritten(text, (1, 6)) == "creatures:\n  bran: {place: [0, 0]}\n  orc1: {srd: orc, place: [9, 9], cells: 6}\n"
    )


@pytest.mark.parametrize(("count", "named", "ids"), [(4, "orc1", ["orc1", "orc2"]), (1, "orc", ["orc"])])
def test_one_whom_the_steps_name_stays_and_keeps_its_id(count, named, ids):
    text = f"creatures: {{bran: , orc: {{srd: orc, count: {count}}}}}\nsteps: [{{fight: {{surprised: {named}}}}}]"

    def ids_at(number):
        return list(read_source(rewritten(text, (number, 4))).scenarios[0].creatures)[1:]

    assert ids_at(1) == ids
    assert (len(ids_at(6)), named in ids_at(6)) == (6, True)


def test_copies_are_fitted_though_a_step_removes_the_first_of_them():
    creatures, steps = {"bran": DARTER, "post": {**DUMMY, "count": 3}}, [{"remove": {"targets": ["post1"]}}]

    *_, found = files.fit_file([{"creatures": creatures, "steps": steps}], Wish(), 1, 2, HERE)

    assert found.documents[0]["creatures"]["post"] == {**DUMMY, "count": 3, "cells": 4}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "fight.yaml"
    post = {**DUMMY, "name": "[red]\x1b[2J"}
    path.write_text(yaml.safe_dump({"title": "13", "rules": "cells", "creatures": {"bran": DARTER, "post": post}}))
    return path


def run(capsys, *arguments, code=0):
    assert main([*map(str, arguments)]) == code
    return capsys.readouterr()


QUICK = ("--workers", "1", "--fights", "2", "--lang", "en")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_what_the_command_prints_is_read_back(capsys, path, flags):
    printed = run(capsys, "fit", path, "--rounds", "2", "--rules", "combined", *flags, *QUICK)
    path.write_text(printed.out)

    report = json.loads(run(capsys, "simulate", path, "--json", *QUICK).out)
    assert (report["rules"], report["rounds"]["value"], hitcells.load(path)[0].title) == ("combined", 2, "13")
    assert yaml.safe_load(printed.out)["creatures"]["post"]["cells"] == 4
    assert all(part in printed.err for part in ("1 × 12 cells", "1 × 4 cells", "With ruthless foes", "[red]"))
    assert "\x1b" not in printed.err
    run(capsys, "run", path)


def test_every_fight_of_a_file_is_fitted_those_of_a_day_and_of_a_step_too(capsys, path):
    day = [{"fight": {"creatures": {"post": {**DUMMY, "count": 2}}}}, {"rest": "short"}]
    scenarios = [
        {"creatures": {"bran": DARTER}, **more} for more in ({"day": day}, {"steps": {"add": {"post": DUMMY}}})
    ]
    path.write_text(yaml.safe_dump_all(scenarios))

    with_day, with_step = json.loads(run(capsys, "fit", path, "--json", *QUICK).out)

    assert with_day["day"] == [{"fight": {"creatures": {"post": {**DUMMY, "count": 2, "cells": 4}}}}, {"rest": "short"}]
    assert with_step["steps"]["add"]["post"]["cells"] == 8


def test_ctrl_c_prints_the_best_so_far(capsys, path, monkeypatch):
    def interrupted(*arguments, fit_file=files.fit_file):
        yield next(each for each in fit_file(*arguments) if each.fights[0].fit.bands != each.fights[0].fit.was)
        raise KeyboardInterrupt

    monkeypatch.setattr(files, "fit_file", interrupted)
    printed = run(capsys, "fit", path, *QUICK, code=130)

    assert yaml.safe_load(printed.out)["creatures"]["post"]["cells"] < 12
    assert "cut short" in printed.err


def test_the_library_fits_as_the_command_does_with_any_workers(capsys, path):
    path.write_text(yaml.safe_dump({"rules": "srd", "creatures": {"bran": FIGHTER, "orc": ORC}}))

    found = hitcells.fit(hitcells.load(path)[0], rounds=2, fights=20)

    assert found.text == run(capsys, "fit", path, "--rounds", "2", "--fights", "20", "--workers", "2").out
    assert found.scenario.simulate(fights=20).rounds == found.fights[0].after.rounds
    assert "нет ячеек хитов" in found.notes("ru")[0]


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--rounds 0", "from 1 to 20"),
        ("--rounds nan", "from 1 to 20"),
        ("--rounds x", "a number"),
        ("--risk 100", "below"),
    ],
)
def test_a_wrong_wish_is_explained_and_nothing_is_printed(capsys, path, flags, says):
    printed = run(capsys, "fit", path, *flags.split(), *QUICK, code=2)

    assert (says in printed.err, printed.out) == (True, "")
