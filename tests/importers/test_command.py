import io
import json

import pytest
import yaml

from hitcells.cli import main
from hitcells.scenario import parse_homebrew
from hitcells.table.store import Store
from tests.importers.samples import ENGLISH, RUSSIAN, foundry_hero, homebrew, lss

NO_DIE = ENGLISH.replace(" (7d10 + 14)", "")


@pytest.fixture
def run(tmp_path, capsys):
    def run(*contents, options=(), command="import"):
        files = [tmp_path / f"{number}.txt" for number in range(len(contents))]
        for file, content in zip(files, contents, strict=True):
            file.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        options = (*options, f"--data={tmp_path}") if command == "import" else options
        return main([command, *map(str, files), "--lang", "en", *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_every_format_goes_into_one_file_that_can_be_run(run, options):
    code, out, _ = run(lss(), foundry_hero(), homebrew(), ENGLISH, RUSSIAN, options=options)
    document = yaml.safe_load(out)

    assert (code, list(document)) == (0, ["creatures"])
    assert list(document["creatures"]) == ["ярина", "yara", "bog_warden", "bog_warden_2", "болотный_страж"]
    assert run(out, command="run")[0] == 0


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_the_output_file_is_utf8_and_holds_what_would_be_printed(run, tmp_path, options):
    printed = run(RUSSIAN, options=options)[1]

    assert run(RUSSIAN, options=(*options, "--output", str(tmp_path / "out")))[:2] == (0, "")
    assert (tmp_path / "out").read_text(encoding="utf-8") == printed


def test_the_output_overwrites_neither_an_input_nor_a_file_with_nothing(run, tmp_path):
    kept = tmp_path / "kept.yaml"
    kept.write_text("title: Kept")

    assert run(ENGLISH, options=("--output", str(tmp_path / "0.txt")))[0] == 2
    assert (tmp_path / "0.txt").read_text(encoding="utf-8") == ENGLISH
    assert (run("nothing", options=("--output", str(kept)))[0], kept.read_text()) == (2, "title: Kept")


def test_a_creature_gets_the_features_of_the_gms_library_that_it_names(run, tmp_path):
    monster = {"name": "Toad", "ac": 10, "hp": {"formula": "2d8"}, "trait": [{"name": "Warty", "entries": ["Ugh."]}]}
    assert "Left to the GM: Warty" in run({"monster": [monster]})[2]

    warty = {"name": "Warty", "rules": [{"add": {"to": "ac", "amount": 2}}]}
    Store(tmp_path).library.keep_features(parse_homebrew({"warty": warty}))
    _, out, said = run({"monster": [monster]})

    assert "“Warty” is a feature of your own" in said
    assert yaml.safe_load(out)["creatures"]["toad"]["powers"]["warty"]["rules"]
    assert run(out, command="run")[0] == 0


def test_a_bad_file_costs_no_other(run):
    code, out, err = run('{"cut": ', ENGLISH)

    assert (code, list(yaml.safe_load(out)["creatures"])) == (1, ["bog_warden"])
    assert "0.txt" in err
    assert run("nothing")[:2] == (2, "")


def test_output_without_a_hit_die_cannot_be_run(run):
    code, out, err = run(NO_DIE)

    assert (code, "--hit-die" in err, "hit_die: '?'  # not found" in out) == (1, True, True)
    assert run(out, command="run")[0] == 2


def test_the_option_gives_only_the_dice_that_are_missing(run):
    code, out, _ = run(NO_DIE, RUSSIAN, options=("--hit-die", "к6"))

    assert (code, [sheet["hit_die"] for sheet in yaml.safe_load(out)["creatures"].values()]) == (0, [6, 10])


def test_a_terminal_is_asked_until_it_gives_a_die(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("d7\nd12\n"))
    monkeypatch.setattr("hitcells.cli.importing._can_ask", lambda: True)
    code, out, err = run(NO_DIE)

    assert (code, yaml.safe_load(out)["creatures"]["bog_warden"]["hit_die"]) == (0, 12)
    assert "“d7” is no hit die" in err
