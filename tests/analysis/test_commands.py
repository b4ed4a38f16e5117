import csv
import io
import json
import re
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from fractions import Fraction

import pytest
import yaml

import hitcells
from hitcells.analysis import simulation
from hitcells.analysis.balance import balance
from hitcells.cli import main
from tests.analysis.fights import FIGHTER, ORC, report, setup

BAND = {"bran": {**FIGHTER, "count": 2, "cells": 4}, "orc": {**ORC, "count": 2, "cells": 4}}


@pytest.fixture
def write(tmp_path):
    def write(creatures=BAND, **fields):
        path = tmp_path / "fight.yaml"
        path.write_text(yaml.safe_dump({"rules": "srd", "creatures": creatures, **fields}, sort_keys=False))
        return str(path)

    return write


@pytest.fixture
def run(capsys):
    def run(*arguments, code=0, language="en"):
        quick = ["--workers", "1"] if arguments[0] != "odds" and not {"--workers", "--scheduler"} & {*arguments} else []
        assert main([*arguments, *quick, "--lang", language]) == code
        captured = capsys.readouterr()
        return captured.err if code == 2 else captured.out

    return run


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_the_odds_of_dying_are_a_fraction_for_each_rule_set(run):
    rum, srd = lines(run("odds", "dying", "--rules", "rum", "--rules", "srd", "--json"))

    assert (rum["death"], srd["death"]) == ("189903/400000", "3239/8000")
    assert lines(run("odds", "dying", "--successes", "2", "--failures", "2", "--json"))[0]["death"] == "11/20"
    assert "47,48%" in run("odds", "dying", language="ru")


def test_the_odds_of_an_attack(run, write):
    (odds,) = lines(run("odds", "attack", write(), "orc1", "axe", "bran1", "--rules", "cells", "--advantage", "--json"))

    assert odds["hit"] == "16/25"
    assert sum(map(Fraction, odds["cells_lost"].values())) == 1
    assert "40.00%" in run("odds", "attack", write(), "orc1", "axe", "bran1")


def test_an_unknown_action_is_named_with_no_place_in_a_file(run, write):
    assert run("odds", "attack", write(), "bran1", "axe", "orc1", code=2).startswith("“bran1” has no action “axe”")


def test_simulate_prints_a_line_of_json_for_each_rule_set(run, write):
    rules = ["--rules", "cells", "--rules", "cells,cell_save=per_cell", "--rules", "dying=rum,kit_dependency=yes"]

    found = lines(run("simulate", write(), *rules, "--fights", "20", "--json"))

    assert [each["rules"] for each in found] == ["cells", "cells,cell_save=per_cell", "rum"]
    for each in found:
        assert (each["fights"], list(each["wins"]), each["attacks"] > 20) == (20, ["party", "foes"], True)
        assert sum(each["wins"].values()) + each["draws"] == pytest.approx(1)


def test_flags_do_what_the_files_fields_do_and_outrank_them(run, write):
    fields = {
        "tactics": {"foes": ["random", "push_on"]},
        "distance": 60,
        "surprised": "party",
        "weather": {"frost": True},
    }
    flags = ["--tactics", "Foes=random,push_on", "--distance", "60", "--surprised", "party", "--weather", "frost"]
    common = ["--rules", "cells", "--fights", "10", "--json"]

    by_file = run("simulate", write(**fields), *common)

    assert run("simulate", write(distance=500, weather={"rain": True}), *flags, *common) == by_file
    assert lines(by_file)[0]["sides"]["foes"]["tactics"] == ["random", "push_on"]
    assert lines(by_file)[0]["surprised"] == ["bran1", "bran2"]


def test_the_library_gives_what_the_command_does(run, write):
    (printed,) = lines(run("simulate", write(), "--fights", "30", "--seed", "4", "--rules", "rum", "--json"))

    found = hitcells.load(write())[0].simulate(rules="rum", fights=30, seed=4)

    assert (found.wins, found.attacks) == (printed["wins"], printed["attacks"])
    assert hitcells.death_chance("srd", failures=2, successes=2) == Fraction(9, 20)


@pytest.mark.parametrize(("language", "says"), [("en", "A hero dies"), ("ru", "Гибель героя")])
def test_the_report_names_the_tactics_and_keeps_names_as_text(run, write, language, says):
    path = write({"bran": {**FIGHTER, "name": "[red]\x1b[2J"}, "orc": ORC})

    text = run("simulate", path, "--fights", "10", "--rules", "srd", "--rules", "cells", language=language)

    assert all(part in text for part in (says, "(default)", "[red]", "±"))
    assert "\x1b" not in text


def test_the_report_gives_a_verdict_with_its_range_and_json_has_the_range_when_asked(run, write):
    arguments = ["simulate", write(), "--fights", "8"]

    (plain,), (ranged,) = (lines(run(*arguments, "--json", *more)) for more in ([], ["--range"]))

    assert plain["range"] is None
    assert {**ranged, "range": None} == plain
    for end in ranged["range"].values():
        (alone,) = lines(run(*arguments, "--json", "--tactics", f"foes={','.join(end['tactics'])}"))
        assert (end["verdict"], end["party"]) == (alone["verdict"], alone["sides"]["party"])
    assert f"With ruthless foes: a {ranged['range']['ruthless']['verdict']} fight" in run(*arguments).replace(
        "an ", "a "
    )


@pytest.mark.parametrize(
    ("steps", "says"),
    [
        (["fight", "next", {"round": {}}, "end_fight"], ""),
        (["fight", "end_fight", "fight"], "1 later fight is left out"),
        ([{"round": {}}, {"rest": {"kind": "short"}}, {"round": {}}, "end_fight", "fight"], "2 later fights are left"),
    ],
)
def test_simulate_says_when_it_leaves_later_fights_unplayed(write, capsys, steps, says):
    assert main(["simulate", write(steps=steps), "--fights", "1", "--workers", "1", "--json", "--lang", "en"]) == 0

    warned = capsys.readouterr().err
    assert says in warned if says else not warned


def test_simulate_counts_the_fights_of_a_day_among_those_left_out(write, capsys):
    day = ["fight", {"fight": {"creatures": {"rat": {}}}}]

    assert main(["simulate", write(day=day), "--fights", "1", "--workers", "1", "--json", "--lang", "en"]) == 0
    assert "1 later fight is left out" in capsys.readouterr().err


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_replay_names_the_summoned_though_they_have_left(run, write, flags):
    druid = {"side": "foes", "max_hp": 150, "spells": ["conjure_animals"], "slots": {3: 1}}
    file = write({"bran": {"hero": "fighter", "level": 11}, "druid": druid})
    told = run("simulate", file, "--replay", "1", *flags)

    assert re.search(r"[A-Z][a-z]+( \d+)?: leaves the scene", told)


def test_a_fight_is_replayed_as_a_log(run, write):
    (found,) = lines(run("simulate", write(), "--fights", "60", "--json"))
    lost = next(each["fight"] for each in found["examples"] if (each["what"], each["side"]) == ("win", "foes"))

    assert run("simulate", write(), "--replay", str(lost)).rstrip().endswith("Wins: Foes")
    assert lines(run("simulate", write(), "--replay", str(lost), "--json"))[0]["events"][0]["event"] == "fight_started"


def test_ctrl_c_prints_what_there_is_so_far(run, write, monkeypatch):
    def interrupted(*arguments, simulate=simulation.simulate):
        yield next(simulate(*arguments))
        raise KeyboardInterrupt

    monkeypatch.setattr(simulation, "simulate", interrupted)

    assert lines(run("simulate", write(), "--json", code=130))[0]["fights"] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="It needs process groups.")
def test_ctrl_c_in_a_terminal_stops_the_workers_too(write):
    import os
    import pty

    def keep_reading():
        """A terminal that nobody reads fills up, and holds the program."""
        with suppress(OSError), os.fdopen(screen, "rb") as shown:
            shown.read()

    screen, terminal = pty.openpty()
    command = [
        sys.executable,
        "-m",
        "hitcells",
        "simulate",
        write(),
        "--fights",
        "100000000",
        "--workers",
        "2",
        "--json",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True, env=os.environ | {"TERM": "xterm"}
    ) as process:
        os.close(terminal)
        try:
            shown = b""
            while shown.count(b"/100000000") < 3:  # The progress bar.
                shown += os.read(screen, 4096)
            os.killpg(process.pid, signal.SIGINT)
            threading.Thread(target=keep_reading, daemon=True).start()
            printed, _ = process.communicate(timeout=60)
        finally:
            if process.poll() is None:  # It would play on for days.
                os.killpg(process.pid, signal.SIGKILL)

    assert process.returncode == 130
    assert 0 < json.loads(printed)["fights"] < 100_000_000


def test_balance_finds_the_count_just_within_the_risk():
    *_, found = balance(setup(BAND), "orc", risk="defeat", wanted=0.5, fights=100, seed=1)

    def defeat(count):
        return 1 - report({**BAND, "orc": {**BAND["orc"], "count": count}}, fights=100).wins["party"]

    assert found.complete
    assert defeat(found.best) <= 0.5 < defeat(found.best + 1)
    assert {each.value: each.risk.value for each in found.trials}[found.best] == pytest.approx(defeat(found.best))


def test_balance_finds_the_cells_of_a_monster_from_the_bestiary(run, write):
    arguments = ["balance", write({"bran": FIGHTER}), "орк", "--rules", "cells", "--vary", "cells", "--fights", "30"]

    (found,) = lines(run(*arguments, "--count", "2", "--of", "defeat", "--risk", "50%", "--json"))

    risks = {each["value"]: each["risk"]["value"] for each in found["trials"]}
    assert risks[found["best"]] <= 0.5 < risks[found["best"] + 2]


def test_balance_says_what_its_advice_does_to_the_length(run, write):
    path = write({"bran": FIGHTER, "post": {"side": "foes", "dies_at_zero": True}})

    text = run("balance", path, "post", "--rules", "cells", "--vary", "cells", "--fights", "1", "--round-limit", "9")

    assert "The rounds in a fight then come to 9.\nThat is a long fight" in text


def test_balance_gives_no_advice_by_a_risk_that_the_party_flees_from(run, write):
    arguments = ["balance", write({"bran": FIGHTER}), "orc", "--rules", "cells", "--vary", "cells", "--fights", "20"]
    arguments += ["--count", "2", "--risk", "45%"]

    text = " ".join(run(*arguments, "--of", "down").split())

    assert "no guide here: it holds up to 200, where the party seldom wins" in text
    assert "--of defeat goes by" in text
    assert "Give each" in run(*arguments, "--of", "defeat")


def test_balance_says_when_even_one_is_too_many(run, write):
    assert "Even the least is riskier" in run("balance", write(), "tarrasque", "--fights", "5")


def test_sweep_writes_a_row_for_each_monster_count_and_rule_set(run, write):
    text = run("sweep", write(), "rat", "troll", "--count", "1", "--count", "3", "--fights", "10", language="ru")

    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["name"], row["count"]) for row in rows] == [(n, c) for n in ("Крыса", "Тролль") for c in "13"]
    assert (rows[0]["win"], rows[3]["win"], rows[0]["fights"]) == ("1", "0", "10")


def test_sweep_takes_the_bestiary_by_challenge(run, write):
    rows = list(csv.DictReader(io.StringIO(run("sweep", write(), "--cr", "24-30", "--fights", "1"))))

    assert [row["monster"] for row in rows] == ["ancient_gold_dragon", "ancient_red_dragon", "tarrasque"]


def test_a_name_is_no_formula_in_the_csv(run, write, tmp_path):
    path, output = write({"bran": FIGHTER, "imp": {**ORC, "name": '=1+1,"x"'}}), tmp_path / "out.csv"

    run("sweep", path, "imp", "--fights", "2", "--output", str(output))

    assert output.read_bytes().startswith(b"\xef\xbb\xbfmonster,")
    assert next(csv.DictReader(io.StringIO(output.read_text("utf-8-sig"))))["name"] == '\'=1+1,"x"'


@pytest.mark.parametrize("command", ["sweep imp --fights 2", "simulate --fights 2", "odds attack bran sword imp"])
def test_a_name_commands_no_terminal(run, write, command):
    path = write({"bran": FIGHTER, "imp": {**ORC, "name": "Imp\x1b]0;x\x07\u202e\x9b"}})
    words = command.split()
    split = 2 if words[0] == "odds" else 1

    text = run(*words[:split], path, *words[split:])

    assert not set(text) & set("\x1b\x07\u202e\x9b")
    assert "Imp\ufffd]0;x" in text or words[0] == "simulate"


def test_a_dask_cluster_gives_the_same_csv(run, write):
    from distributed import LocalCluster

    arguments = ["sweep", write(), "wolf", "orc", "--fights", "60"]
    options = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=2, processes=False, **options) as cluster:
        on_the_cluster = run(*arguments, "--scheduler", cluster.scheduler_address)

    assert on_the_cluster == run(*arguments)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("odds dying --failures 3", "from 0 to 2"),
        ("odds dying --exhaustion 6", "from 0 to 5"),
        ("odds dying --rules rom", "rum"),
        ("odds dying --rules srd,rum", "give --rules for each"),
        ("odds dying --rules srd,injuries=true", "cells"),
        ("odds attack FILE orc1 ax bran1", "axe"),
        ("odds attack FILE orc axe bran1", "Did you mean orc"),
        ("simulate FILE --tactics random", "needs a side"),
        ("simulate FILE --tactics foes=randon", "random"),
        ("simulate FILE --weather snow", "snow"),
        ("simulate FILE --workers 0", "from 1 to"),
        ("simulate FILE --replay 0", "from 1 to"),
        ("balance FILE orc --vary cells", "no hit cells"),
        ("balance FILE orc --risk much", "percentage"),
        ("balance FILE orc --risk nan", "above 0%"),
        ("balance FILE gobbo", "bestiary has no"),
        ("simulate FILE --distance -5", "from 0 to 10000 ft"),
        ("sweep FILE rat --output nowhere/rat.csv", "no folder nowhere"),
        ("balance FILE orge", 'mean "ogre"'),
        ("sweep FILE --cr x", "challenge rating"),
        ("sweep FILE rat --count 0", "from 1 to"),
        ("sweep FILE rat --output FILE", "overwrite"),
    ],
)
def test_a_wrong_command_is_explained(run, write, arguments, says):
    assert says in run(*(write() if word == "FILE" else word for word in arguments.split()), code=2)
