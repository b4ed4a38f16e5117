import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

import hitcells
from hitcells.engine.model import features as f
from hitcells.engine.model.commands import BARE_FIELDS, Command
from hitcells.engine.model.declarations import Declaration, Move
from hitcells.engine.model.features import Effect
from hitcells.engine.model.sheet import Action, OnHit, Sheet, Traumatic, Upcast
from hitcells.engine.model.when import When, Who
from hitcells.rulesets import PRESETS
from hitcells.scenario import Scenario, example_text, load_example, play_scenario, read_scenarios

ROOT = Path(__file__).parents[2]
PAGES = ["docs/library.md", "README.md", "README.ru.md"]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", PAGES)
def test_the_python_in_the_docs_runs(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {"__name__": "__main__"}

    for block in blocks(page, "python"):
        exec(compile(block, page, "exec"), names)

    assert names["hitcells"] is hitcells


@pytest.mark.parametrize("page", ["docs/scenarios.md", "docs/features.md"])
def test_the_scenarios_in_the_docs_play_as_they_expect(page):
    scenarios = [scenario for block in blocks(page, "yaml") for scenario in read_scenarios(block)]

    assert scenarios
    assert not [played.failures for each in scenarios for played in play_scenario(each, seed=1) if played.failures]


def test_the_docs_name_every_command_and_field():
    words = set(re.findall(r"\w+", (ROOT / "docs/scenarios.md").read_text(encoding="utf-8")))
    commands = get_args(Command)
    spelled_out = [command for command in commands if command not in BARE_FIELDS]
    parts = [Scenario, Sheet, Action, OnHit, Upcast, Traumatic, Effect, Declaration, Move, *spelled_out]

    assert {field for part in parts for field in part.__struct_fields__} - words == set()
    assert {command.__struct_config__.tag for command in commands} - words == set()


def test_the_docs_name_every_node_field_and_moment():
    words = set(re.findall(r"\w+", (ROOT / "docs/features.md").read_text(encoding="utf-8")))
    nodes = [*get_args(f.Do), *get_args(f.Rule)]
    parts = [*nodes, f.Feature, f.Aura, f.Price, f.Forms, When, Who]

    assert {field for part in parts for field in part.__struct_fields__} - words == set()
    assert {
        *(node.__struct_config__.tag for node in nodes),
        *get_args(f.Moment),
        *get_args(f.Forbidden),
    } - words == set()


@pytest.mark.parametrize("name", ["duel", "rum", "night-march"])
def test_an_example_gives_every_roll_and_plays_as_it_expects(name):
    (scenario,) = hitcells.load(ROOT / "examples" / f"{name}.yaml")

    assert [failure for result in scenario.run(strict=True) for failure in result.failures] == []


@pytest.mark.parametrize("preset", PRESETS)
def test_the_ambush_sets_its_scene_under_every_preset(preset):
    *_, last = steps = list(play_scenario(replace(load_example(), rules=PRESETS[preset]), seed=1))

    assert not any(played.refusal for played in steps)
    assert last.state.fighting
    assert ("frozen" in last.creatures["lira"].conditions) == PRESETS[preset].weather


def test_a_wrong_or_refused_step_changes_nothing_and_is_not_undone():
    game = hitcells.Game({"anne": {}}, "rum", strict=True)
    whole = game.creatures
    game.play(damage={"target": "anne", "amount": 10})
    dying = game.creatures

    with pytest.raises(hitcells.Problem, match=r"anne\.death_save"):
        game.play({"round": {}})
    refused = game.play(wait="1h")

    assert "dying" in refused.refused
    assert "умирает" in refused.story("ru")
    assert game.creatures == dying != whole
    assert (game.undo(), game.creatures, game.undo()) == (True, whole, False)


def test_a_step_can_answer_a_choice():
    creatures = {"a": {}, "x": {"side": "foes", "weapons": ["club"]}}
    leave = {"round": {"a": {"move": {"provokes": ["x"]}}}}

    def attacks(**script):
        events = hitcells.Game(creatures, seed=1).play(leave, **script).events
        return sum(event["event"] == "attack_rolled" for event in events)

    assert (attacks(), attacks(choices={"x.opportunity": "no"})) == (1, 0)


def test_rolls_given_in_part_are_made_up_from_the_seed():
    result = hitcells.Game({"a": {"hp": 60}}, seed=1).play(heal={"target": "a", "amount": "3d6"}, rolls={"a.heal": [6]})

    second, third = map(int, re.search(r" 6\+(\d)\+(\d) = ", result.story()).groups())
    assert result.creatures["a"].hp == 60 + 6 + second + third


def test_an_event_shows_four_fields_and_none_of_the_engines_own():
    result = hitcells.Game({"a": {}}, "srd").play("next")

    assert result.events == [
        {"event": "round_started", "clause": "time", "creature": None, "text": "Round 1"},
        {"event": "turn_started", "clause": "srd.turns", "creature": "a", "text": "Turn: a"},
    ]


def test_a_language_that_is_not_there_is_a_problem():
    with pytest.raises(hitcells.Problem, match="en or ru"):
        hitcells.Game({"a": {}}).play("next").story("de")


def test_every_public_name_is_there_and_no_other():
    assert all(getattr(hitcells, name).__doc__ for name in hitcells.__all__)
    assert not hasattr(hitcells, "parse_dice")


def test_the_example_file_is_the_ambush_that_the_package_ships():
    # A copy rather than a link, which a Windows checkout would break.
    assert (ROOT / "examples/ambush.yaml").read_text(encoding="utf-8") == example_text()
