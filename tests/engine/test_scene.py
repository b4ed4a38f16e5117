"""What a scene keeps, and what its hints let a rule pass over, saves time and changes nothing."""

import pytest

from hitcells.engine import queries
from hitcells.engine.model import index
from hitcells.engine.model.commands import Correct, Declare, Next, Remove
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.refusal import Refused
from hitcells.engine.rules import bearing
from hitcells.engine.runner import execute, open_scene, play
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from tests.engine.fight import Fight
from tests.engine.random_play import random_play

HINTS = {*index.HINTS.values(), index.ONCE, index.TIMED, index.FLEETING, index.UNTIL_STEP_THREE}


def commands(preset):
    for seed in range(8):
        for state, command, dice, outcome in random_play(preset, seed, odd=seed % 2):
            if not isinstance(outcome, Refused):
                yield state, command, dice, outcome


@pytest.mark.parametrize("preset", PRESETS)
def test_no_hint_hides_a_rule(preset, monkeypatch):
    with_hints, borne = list(commands(preset)), bearing._borne
    monkeypatch.setattr(bearing, "_borne", lambda creature: dict.fromkeys(HINTS, ()) | borne(creature))

    for state, command, dice, outcome in with_hints:
        assert execute(state, command, SeededPort(dice)) == outcome


@pytest.mark.parametrize("preset", PRESETS)
def test_one_scene_plays_many_commands_as_a_new_one_plays_each(preset):
    scene = None
    for state, command, dice, outcome in commands(preset):
        if scene is None or scene.state != state:
            scene = open_scene(state.copy())
        scene.port, scene.set_off = SeededPort(dice), 0
        scene.events.clear()

        play(scene, command)

        assert (scene.state, scene.events) == outcome


@pytest.mark.parametrize(
    ("change", "steps"),
    [(Correct("ann", cancel=True), []), (Correct("ann", provokes=()), [2, 4]), (Remove(("ann",)), [])],
)
def test_a_locked_round_is_scheduled_anew_after_a_change(change, steps):
    scene = open_scene(Fight("cells", ann={"actions": {"axe": {"kind": "melee", "to_hit": 0}}}, bob={}).state)
    for command in (Next(), Declare({"ann": Declaration("axe", target="bob")}), Next()):
        play(scene, command)
    assert queries.next_step(scene) == 2

    play(scene, change)

    assert list(scene.schedule or queries.steps_ahead(scene)) == steps


def test_an_aura_changes_sides_with_its_owner():
    cheer = {"rules": [{"add": {"to": ["ac"], "amount": 2, "aura": {"feet": 5, "whom": "friends"}}}]}
    scene = open_scene(Fight("srd", ann={"powers": {"cheer": cheer}}, bob={}, cat={"side": "foes"}).state)
    assert ["ac" in scene.bears[name] for name in ("bob", "cat")] == [True, False]

    scene.creatures["ann"].sheet = parse_sheets({"ann": {"side": "foes", "powers": {"cheer": cheer}}})["ann"]
    bearing.gather(scene, scene.creatures["ann"])

    assert ["ac" in scene.bears[name] for name in ("bob", "cat")] == [False, True]


def test_copies_of_a_monster_share_what_they_are_played_by_unless_it_differs():
    orc = {"srd": "orc"}
    sheets = parse_sheets({"one": orc, "two": {**orc, "side": "party"}, "tough": {**orc, "resist": ["fire"]}})

    assert sheets["one"].played is sheets["two"].played
    assert ["defend" in sheets[name].played.index for name in sheets] == [False, False, True]
