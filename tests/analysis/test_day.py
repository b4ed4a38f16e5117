import json

import pytest
import yaml

import hitcells
from hitcells.analysis.bots.thrift import ToCome
from hitcells.analysis.days import simulation
from hitcells.analysis.days.planning import plan_day
from hitcells.cli import main
from hitcells.scenario import parse_scenario
from tests.analysis.fights import FIGHTER, ORC, dying

PARTY = {"bran": {**FIGHTER, "cells": 6, "kit_uses": 2}, "lira": {**FIGHTER, "cells": 6, "potions": {"medium": 1}}}
ORCS = {"orc": {**ORC, "count": 2, "cells": 4}}
SURE = {"kind": "melee", "unerring": True}
# It acts first, deals exactly 5, and falls to the first blow.
GNAT = {"max_hp": 1, "cells": 2, "hit_die": 1, "ac": 0, "initiative": 99, "dies_at_zero": True}
GNAT |= {"actions": {"sting": SURE | {"damage": "5"}}}
SWATTER = {"max_hp": 30, "level": 4, "actions": {"swat": SURE | {"damage": "50"}}}
GIANT = {"max_hp": 900, "initiative": 99, "actions": {"club": SURE | {"damage": "35"}}}
CURE = {"kind": "spell", "slot": 1, "heal": "10", "max_targets": 1}
SHORT, NIGHT = {"rest": "short"}, {"rest": "long"}


def fight(**creatures):
    return {"fight": {"creatures": creatures}}


def scenario(creatures, rules="srd", **fields):
    return hitcells.loads(json.dumps({"rules": rules, "creatures": creatures, **fields}))[0]


def stages(creatures, *day, rules="srd", days=1, **fields):
    return scenario(creatures, rules, day=day, **fields).day(days=days).stages


def values(played, name, measure):
    return [getattr(stage.creatures[name], measure).value for stage in played]


@pytest.mark.parametrize("rules", ["srd", "combined"])
def test_a_day_of_one_fight_is_the_very_fights_of_the_simulation(rules):
    shared = {"weather": {"frost": True}, "tactics": {"foes": ["ruthless"]}}
    how = {"surprised": ["party"], "distance": 30}
    simulated = scenario(PARTY | ORCS, rules, **shared, **how).simulate(fights=25)

    (stage,) = stages(PARTY, {"fight": {"creatures": ORCS, **how}}, rules=rules, days=25, **shared)

    party = simulated.sides["party"]
    assert (stage.rounds, stage.won, stage.party.dead) == (simulated.rounds, party.wins, party.death)
    assert 0 < party.death.value < 1
    for name in PARTY:
        assert stage.creatures[name].dead == simulated.creatures[name].dead
    assert stage.creatures["bran"].kits.value == pytest.approx(2 - simulated.creatures["bran"].kits.value)


def test_one_who_is_raised_is_dead_in_neither_the_day_nor_the_simulation():
    party = {"miron": SWATTER | {"level": 5, "spells": ["revivify"]}, "anne": {"max_hp": 1}}

    simulated = scenario(party | {"gnat": GNAT | {"side": "foes"}}).simulate(fights=5).creatures["anne"]
    (stage,) = stages(party, fight(gnat=GNAT), days=5)

    assert simulated.down.value > 0
    assert simulated.dead.value == stage.creatures["anne"].dead.value == 0


def test_the_dead_are_raised_once_a_night_has_given_the_slot_back():
    party = {"miron": SWATTER | {"level": 9, "spells": ["raise_dead"], "slots": {5: 1}}, "anne": {"max_hp": 1}}
    drained = [{"set": {"target": "miron", "slots": {5: 0}}}]

    played = stages(party, fight(gnat=GNAT), SHORT, NIGHT, steps=drained)

    assert values(played, "anne", "dead") == [1, 1, 0]


def test_the_workers_do_not_change_a_day():
    day = scenario(PARTY, "combined", day=[fight(**ORCS), SHORT, fight(**ORCS), NIGHT])

    assert day.day(days=8, workers=2) == day.day(days=8) != day.day(days=8, seed=2)


def test_wounds_are_carried_from_fight_to_fight_and_a_night_heals_plain_hp():
    played = stages({"bran": SWATTER}, fight(gnat=GNAT), fight(gnat=GNAT), NIGHT, fight(gnat=GNAT))

    assert values(played, "bran", "hp") == [25, 20, 30, 25]
    assert [stage.title for stage in played] == ["gnat", "gnat", "A night's rest", "gnat"]
    assert list(played[0].creatures) == ["bran"]


def test_hit_dice_are_spent_by_the_wound_and_under_cells_only_at_night():
    bran = {"hit_die": 1, "cells": 100, "max_hp": 100, "level": 12, "hp": 96}

    plain, cells = (stages({"bran": bran}, SHORT, NIGHT, rules=rules) for rules in ("srd", {"kit_dependency": False}))

    assert (values(plain, "bran", "hp"), values(plain, "bran", "hit_dice")) == ([100, 100], [8, 12])
    assert (values(cells, "bran", "hp"), values(cells, "bran", "hit_dice")) == ([96, 100], [12, 8])


def test_an_idle_day_gives_hit_dice_back():
    played = stages({"bran": {"hit_dice": 3}}, {"wait": "23h"}, {"wait": "1h"}, rules="cells")

    assert values(played, "bran", "hit_dice") == [3, 12]


def test_the_one_kit_use_goes_to_the_worst_hurt_unless_a_fight_is_to_come():
    party = {"bran": SWATTER | {"hp": 20, "kit_uses": 1}, "lira": SWATTER | {"hp": 10}}

    (last,) = stages(party, SHORT, rules="rum")
    early, _ = stages(party, SHORT, fight(gnat=GNAT), rules="rum")

    assert (last.creatures["bran"].hp.value, last.party.kits.value) == (20, 0)
    assert last.creatures["lira"].hp.value > 10
    assert (early.party.hp.value, early.party.kits.value) == (30, 1)


def test_a_kit_or_else_a_potion_rallies_the_bloodied_for_the_next_fight():
    bloodied = SWATTER | {"hp": 20, "potions": {"weak": 2}}

    by_kit, _ = stages({"bran": bloodied | {"kit_uses": 5}}, SHORT, fight(gnat=GNAT), rules="cells")
    by_potion, _ = stages({"bran": bloodied}, SHORT, fight(gnat=GNAT), rules="cells")

    assert (by_kit.party.bloodied.value, by_kit.party.kits.value, by_kit.party.potions.value) == (0, 4, 2)
    assert (by_potion.party.bloodied.value, by_potion.party.potions.value) == (0, 1)


def test_one_whom_exhaustion_leaves_no_life_cell_is_rallied_too():
    spent = SWATTER | {"exhaustion": 4, "potions": {"weak": 1}}

    rest, _ = stages({"bran": spent}, SHORT, fight(gnat=GNAT), rules="cells")

    assert (rest.party.bloodied.value, rest.party.potions.value) == (0, 0)


def test_what_a_rest_gives_back_is_spent_on_healing_before_it_and_nothing_else_is():
    wind = {"kind": "other", "heal": "3", "self_only": True, "uses": 1, "per": "short"}
    miron = {"hp": 60, "hit_dice": 0, "slots": {1: 2}, "actions": {"cure": CURE, "wind": wind}}

    played = stages({"miron": miron}, SHORT, NIGHT, rules="cells")

    assert values(played, "miron", "hp") == [63, 86]
    assert values(played, "miron", "slots") == [2, 2]


def test_a_healer_keeps_the_next_fights_share_of_its_slots():
    party = {"bran": SWATTER | {"max_hp": 200, "hp": 10, "hit_dice": 0}, "miron": {"slots": {1: 4}}}
    party["miron"] |= {"actions": {"cure": CURE}}

    rest, _ = stages(party, SHORT, fight(gnat=GNAT))

    assert (rest.creatures["bran"].hp.value, rest.creatures["miron"].slots.value) == (30, 2)


def test_a_lasting_condition_is_cured_before_the_next_fight():
    party = {"bran": SWATTER, "miron": {"level": 3, "spells": ["lesser_restoration"], "slots": {2: 2}}}
    blinded = [{"condition": {"target": "bran", "add": "blinded"}}]

    rest, _ = stages(party, SHORT, fight(gnat=GNAT), steps=blinded)

    assert rest.creatures["miron"].slots.value == 1


@pytest.mark.parametrize(
    ("kind", "regains"), [("wizard", True), ("sorcerer", True), ("warlock", True), ("cleric", False)]
)
def test_slots_come_back_where_a_feature_allows(kind, regains):
    hero = {"class": kind, "level": 5, "weapons": ["dagger"]}
    drained = [{"set": {"target": "it", "slots": {3: 0} if kind == "warlock" else {1: 0, 2: 0, 3: 0}}}]

    rest, _ = stages({"it": hero}, SHORT, fight(gnat=GNAT), steps=drained)

    assert (rest.party.slots.value > 0) is regains


def test_the_dying_are_tended_and_waited_for_before_a_rest():
    party = {"bran": SWATTER | {"kit_uses": 1}, "lira": SWATTER}

    (night,) = stages(party, NIGHT, steps=[dying("lira")])

    assert (night.creatures["lira"].hp.value, night.party.kits.value) == (30, 0)


def test_a_beaten_party_fights_no_more_until_it_has_had_a_night():
    day = fight(giant=GIANT), fight(gnat=GNAT), NIGHT, fight(gnat=GNAT)

    lost, skipped, night, next_day = stages({"bran": SWATTER}, *day, days=30)

    assert (lost.won.value, lost.beaten.value, next_day.beaten.value) == (0, 1, 1)
    assert (skipped.fought.value, skipped.won, skipped.creatures) == (0, None, lost.creatures)
    assert 0 < lost.party.dead.value < 1
    assert next_day.fought.value == pytest.approx(1 - lost.party.dead.value)
    assert (night.party.hp.p10, night.party.hp.p90) == (0, 30)


def test_each_fight_knows_how_many_are_to_come():
    gnat = fight(gnat=GNAT)
    read = parse_scenario({"creatures": PARTY, "day": [gnat, gnat, SHORT, gnat, NIGHT, gnat]})

    told = [leg.setup.to_come for leg in plan_day(read).plan.legs if leg.setup]

    assert told == [ToCome(2, 1), ToCome(1, 0), ToCome(0, 0), ToCome(0, 0)]


def test_forms_and_the_summoned_stay_on_the_field_and_boards_change():
    druid = {"class": "druid", "level": 5, "spells": ["conjure_animals"]}
    walled = {"creatures": {"wolf": {"srd": "wolf"}}, "board": {"walls": [[2, 0]]}}
    walled["places"] = {"ula": [0, 0], "wolf": [6, 0]}

    played = stages({"ula": druid}, fight(wolf={"srd": "wolf", "count": 2}), {"fight": walled}, SHORT, days=2)

    assert [list(stage.creatures) for stage in played] == [["ula"]] * 3
    assert played[0].party.hp.p90 <= 28  # Her own, and not a bear's.


def test_the_files_own_foes_are_met_only_in_a_fight_that_names_no_others():
    creatures = {"bran": SWATTER, "own": GNAT | {"side": "foes"}}

    assert [stage.title for stage in stages(creatures, "fight", fight(gnat=GNAT))] == ["own", "gnat"]


@pytest.mark.parametrize(
    ("day", "message"),
    [
        ([], "This scenario has no day"),
        (["rest"], r"day\[1\].rest: Say which rest"),
        ([{"rest": "shrot"}], r"day\[1\].rest: “shrot” is not known here.*short"),
        ([SHORT, {"fihgt": {}}], r"day\[2\].fihgt: .*fight"),
        ([{}], r"day\[1\]: This stage is empty"),
        ([SHORT | {"wait": "1h"}], r"day\[1\].wait: A stage is one thing"),
        (["fight"], r"day\[1\].fight: A fight needs two sides"),
        ([fight(Bran=GNAT)], r"day\[1\].fight.creatures.bran: “bran” is one of the file's own"),
        ([{"fight": {"creatures": ORCS, "surprised": "prty"}}], r"day\[1\].fight: There is no “prty”"),
        ([{"fight": {"creatures": ORCS, "places": {"bran": [0, 0], "orc1": [0, 0]}}}], r"day\[1\].fight: "),
        ([SHORT] * 51, "more than 50 entries"),
    ],
)
def test_a_wrong_day_is_refused_with_its_place(day, message):
    with pytest.raises(hitcells.Problem, match=message):
        stages(PARTY, *day)


def test_one_who_simulates_a_day_is_told_how_to_play_it():
    with pytest.raises(hitcells.Problem, match="hitcells day"):
        scenario(PARTY, day=[fight(**ORCS)]).simulate()


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "day.yaml"
    day = {"creatures": {"bran": SWATTER}, "day": [fight(gnat=GNAT), SHORT, {"rest": {"kind": "long"}}]}
    path.write_text(yaml.safe_dump(day))
    return str(path)


def test_the_command_gives_a_line_of_json_for_each_rule_set_or_tables(file, capsys):
    quick = ["day", file, "--days", "2", "--workers", "1"]

    assert main([*quick, "--rules", "srd", "--rules", "cells", "--json"]) == 0
    plain, cells = map(json.loads, capsys.readouterr().out.splitlines())
    assert main([*quick, "--lang", "ru"]) == 0

    assert plain["stages"][0]["creatures"]["bran"]["hp"] == {"value": 25, "low": 25, "high": 25, "p10": 25, "p90": 25}
    assert [stage["kind"] for stage in cells["stages"]] == ["fight", "short", "long"]
    assert cells["start"]["party"]["cells"]["value"] == 12
    assert "3. Ночёвка" in capsys.readouterr().out


def test_ctrl_c_prints_the_days_so_far(file, capsys, monkeypatch):
    def interrupted(*arguments, simulate=simulation.simulate_days):
        yield next(simulate(*arguments))
        raise KeyboardInterrupt

    monkeypatch.setattr(simulation, "simulate_days", interrupted)

    assert main(["day", file, "--workers", "1", "--json"]) == 130
    assert json.loads(capsys.readouterr().out)["days"] == 1
