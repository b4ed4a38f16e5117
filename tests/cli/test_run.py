import json
import os
import subprocess
import sys

import pytest
import typer

from hitcells.cli import main
from hitcells.cli.app import app
from hitcells.cli.misuse import misuse

HIT = """
rules: cells
creatures:
  bran: {name: Bran, name_ru: Бран, hit_die: 10}
steps:
  - damage: {target: bran, amount: 12}
"""
SAVED = HIT + "    rolls: {bran.cell_save: [12]}\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "fight.yaml"


@pytest.fixture
def run(file, capsys):
    def run(text, *options):
        file.write_text(text, encoding="utf-8")
        return main(["run", str(file), "--lang", "en", *options]), *capsys.readouterr()

    return run


def start(*arguments, **environment):
    command = [sys.executable, "-m", "hitcells", *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_json_is_one_line_for_each_scenario(run):
    code, out, err = run(SAVED + "---" + SAVED, "--json", "--strict")

    first, second = map(json.loads, out.splitlines())
    (step,) = first["steps"]
    assert (code, err, first) == (0, "", second)
    assert (step["refused"], step["check"], step["events"][0]["event"]) == (None, None, "damaged")
    assert step["creatures"]["bran"] == {
        "status": "up", "hp": 108, "max_hp": 120, "temp_hp": 0, "cells": 11, "successes": 0, "failures": 0,
        "death_dc": 10, "exhaustion": 0, "hit_dice": 12, "kit_uses": 0, "speed": 30, "firearms": False,
        "conditions": ["exposed"], "injuries": [], "form": None, "place": None,
    }  # fmt: skip


@pytest.mark.parametrize("options", [(), ("--json",)])
@pytest.mark.parametrize(
    ("expect", "told"),
    [
        ("{bran: {hp: 1}}", "line 8, steps[1].expect.bran.hp: Expected 1, found 108."),
        ("{bran: {cells: null}}", "Expected null, found 11."),
        ("{bran: {has: [prone]}}", "Expected [prone], found [exposed]."),
        ("{bran: {lacks: [exposed]}}", "expect.bran.lacks"),
        ("{check: {total: 3}}", "No check was made."),
        ("{refused: true}", "expected to be refused"),
    ],
)
def test_a_failed_expectation_is_told_and_exits_with_1(run, expect, told, options):
    code, out, err = run(f"{SAVED}    expect: {expect}", *options)

    assert code == 1
    assert told in (err if options else out)


def test_a_refusal_exits_with_1_unless_it_is_expected_and_the_run_goes_on(run):
    text = SAVED + "  - rest: {kind: short, spend: {bran: 1}}\n%s  - heal: {target: bran, amount: 1}"

    code, out, _ = run(text % "", "--json")

    _, refused, healed = json.loads(out)["steps"]
    assert (code, healed["creatures"]["bran"]["hp"]) == (1, 109)
    assert "no hit dice" in refused["refused"]
    assert run(text % "    expect: {refused: true}\n", "--strict")[0] == 0


@pytest.mark.parametrize(
    ("rolls", "told"),
    [("[]", "1 roll of a d20 is missing"), ("[12, 7]", "Left over: 7"), ("[21]", "A d20 cannot show 21")],
)
def test_strict_stops_at_the_scenario_whose_rolls_are_wrong(run, rolls, told):
    code, out, err = run(f"{SAVED}---{HIT}    rolls: {{bran.cell_save: {rolls}}}\n---{SAVED}", "--json", "--strict")

    assert (code, len(out.splitlines())) == (2, 1)
    assert f"steps[1].rolls.bran.cell_save: {told}" in err


def test_a_wrong_file_plays_nothing(run):
    assert run(SAVED + "---\nrulez: rum")[:2] == (2, "")


def test_json_has_a_line_for_each_scenario_before_the_wrong_one(run):
    code, out, err = run(f"{SAVED}---\nrulez: rum\n---{SAVED}", "--json")

    assert (code, len(out.splitlines())) == (2, 1)
    assert "rulez" in err


def test_one_seed_gives_one_fight(run):
    text = HIT.replace("12", "20d6")

    assert run(text, "--seed", "5") == run(text, "--seed", "5") != run(text, "--seed", "6")


def test_the_story_draws_the_cells(run):
    assert "Bran  ██████│████▌·  108/120  Exposed" in run(SAVED)[1]


def test_names_stay_text(run):
    text = SAVED.replace("name: Bran", r'name: "[red]:fire:\e[2J"')

    assert "[red]:fire:\ufffd[2J" in run(text)[1]
    assert "\x1b" not in "".join(run(text)[1:] + run(text.replace("hit_die", r'"\e[2J"'))[1:])


@pytest.mark.parametrize(("locale", "told"), [("ru_RU.UTF-8", "Бран"), ("de_DE.UTF-8", "Bran")])
def test_the_language_is_the_locales_unless_one_is_given(file, capsys, monkeypatch, locale, told):
    monkeypatch.setenv("LC_ALL", locale)
    file.write_text(SAVED, encoding="utf-8")

    main(["run", str(file)])

    assert told in capsys.readouterr().out


@pytest.mark.parametrize(("code_page", "told"), [("cp1251", "Бран  ######|####:·"), ("cp866", "Бран  ██████│████▌·")])
def test_the_story_is_told_on_a_windows_code_page(file, code_page, told):
    file.write_text(SAVED, encoding="utf-8")

    out, err = start("run", file, "--lang=ru", PYTHONIOENCODING=code_page).communicate()

    assert err == b""
    assert told in out.decode(code_page)


def test_json_loses_no_letter_on_a_code_page_without_it(file):
    file.write_text(SAVED.replace("bran", "бран"), encoding="utf-8")

    out, _ = start("run", file, "--json", PYTHONIOENCODING="cp1252").communicate()

    assert list(json.loads(out)["steps"][0]["creatures"]) == ["бран"]


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_a_closed_pipe_ends_the_run_quietly(file, options):
    file.write_text(SAVED, encoding="utf-8")

    with start("run", file, *options) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("run nowhere.yaml", "There is no file nowhere.yaml."),
        ("run", "FILE is missing. See “hitcells run --help”."),
        ("runn", "There is no command “runn”. Did you mean “run”?"),
        ("run a --jsn", "Did you mean “--json”?"),
        ("run a --seed", "--seed needs a value."),
        ("run a --seed x", "--seed takes a whole number."),
        ("serve --port 99999", "--port must be from 0 to 65535."),
        ("balance a ogre --of luck", "--of takes one of: death, down, defeat."),
        ("serve --port=x", "--port takes a whole number."),
        ("run a --json=yes", "--json takes no value."),
        ("sweep a --count 2 --count two", "--count takes a whole number."),
        ("odds attack a b --seed -1", "There is no option --seed."),
        ("odds attack a b --slot -1", "ACTION is missing. See “hitcells odds attack --help”."),
        ("run --seed 1 -- -a --json", "There are too many arguments: --json."),
        ("run a b", "There are too many arguments: b."),
    ],
)
def test_a_mistyped_command_gets_one_line(capsys, arguments, told):
    assert main(["--lang", "en", *arguments.split()]) == 2

    (line,) = capsys.readouterr().err.splitlines()
    assert told in line


def test_a_mistake_is_told_whatever_typer_calls_it():
    root, unheard_of = typer.main.get_command(app), Exception("Pas un entier.")

    assert "--seed takes a whole number." in str(misuse(root, ["run", "a", "--seed", "x"], unheard_of))
    assert "will not do: Pas un entier." in str(misuse(root, ["run", "a"], unheard_of))


def test_ctrl_c_gets_one_sentence(run, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("hitcells.scenario.load_scenarios", interrupt)

    assert run(SAVED) == (130, "", "Stopped by Ctrl-C.\n")


def test_help_is_in_either_language_and_there_is_a_version(capsys):
    assert main(["run", "--help", "--lang", "ru"]) == main(["--lang", "en"]) == main(["--version"]) == 0

    out = capsys.readouterr().out
    assert "Сценарий в формате YAML" in out
    assert "Play a scenario file" in out
    assert out.splitlines()[-1].startswith("hitcells ")


def test_help_loads_neither_the_engine_nor_the_server():
    _, imports = start("--help", "--lang", "en", PYTHONPROFILEIMPORTTIME="1").communicate()

    loaded = {line.split("|")[-1].strip() for line in imports.decode().splitlines()}
    assert "hitcells.cli" in loaded
    assert not loaded & {"hitcells.engine.rules", "fastapi", "rich", "yaml", "babel"}


def test_namesakes_are_told_apart_by_their_ids(run):
    creatures = "creatures: {left: {srd: orc}, right: {srd: orc}, dog: {srd: wolf}}"
    _, out, _ = run(f"rules: srd\n{creatures}\nsteps: [damage: {{target: right, amount: 1}}]")
    assert "Orc (right): 1" in out
    assert "Wolf (dog)" not in out
