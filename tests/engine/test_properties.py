"""What holds of any play. That a command leaves the old state alone, refused or not, `random_play` checks itself."""

import os
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from hitcells.engine import queries
from hitcells.engine.model.commands import Answer, Command
from hitcells.engine.model.questions import Choice, D20Question
from hitcells.engine.model.refusal import Refused
from hitcells.engine.runner import execute, open_scene
from hitcells.engine.runner.agenda import SILENCE
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from hitcells.text.events import tell
from hitcells.text.names import Names
from tests.engine.random_play import digest, random_play, restore, store


def accepted(preset, seeds, by_hand=False, odd=False):
    turns = (turn for seed in range(seeds) for turn in random_play(preset, seed, by_hand, 25 if odd else 60, odd))
    return (turn for turn in turns if not isinstance(turn[-1], Refused))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_number_stays_in_range(preset):
    for *_, outcome in accepted(preset, 20):
        check_ranges(outcome.state)


@pytest.mark.parametrize("preset", PRESETS)
def test_any_command_may_come_while_questions_wait(preset):
    interrupted = 0
    for before, command, _, outcome in accepted(preset, 10, by_hand=True):
        check_ranges(outcome.state)
        assert restore(store(outcome.state)) == outcome.state
        interrupted += bool(before.waiting) and not isinstance(command, Answer)
    assert interrupted > 20


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("by_hand", [False, True])
def test_any_features_at_all_can_be_played_stored_and_told(preset, by_hand):
    for *_, (state, events) in accepted(preset, 6, by_hand, odd=True):
        check_ranges(state)
        assert restore(store(state)) == state
        assert all(tell(event, Names.of(state)).text.say("ru") for event in events)


def test_random_play_leaves_out_no_command():
    played = {type(command) for preset in PRESETS for _, command, *_ in accepted(preset, 10, by_hand=True)}
    assert set(get_args(Command)) - played == set()


def check_ranges(state):
    scene = open_scene(state)
    for creature in state.creatures.values():
        assert 0 <= creature.hp <= queries.max_hp(scene, creature)
        assert 0 <= (queries.cells_left(scene, creature) or 0) <= creature.sheet.played.cells
        assert min(creature.temp_hp, creature.hit_dice, creature.kit_uses, creature.exhaustion) >= 0
        assert max(creature.successes, creature.failures) <= (2 if creature.status == "dying" else 0)
        assert creature.hp > 0 or creature.status != "up"
        assert creature.exhaustion < 6 or creature.status == "dead"
        assert (creature.wakes_at is not None) == (creature.status == "stable")


@pytest.mark.parametrize("preset", PRESETS)
def test_waiting_storing_and_restoring_at_every_question_changes_nothing(preset):
    for before, command, seed, unbroken in accepted(preset, 6):
        dice = SeededPort(seed)
        state, events = execute(before, command, SILENCE)
        while state.waiting:
            state = restore(store(state))
            state, more = execute(state, answer(state.waiting[0].question, dice), SILENCE)
            events += more
        assert (state, events) == unbroken


def answer(question, dice):
    if isinstance(question, Choice):
        return Answer(choice=dice.choose(question))
    return Answer(faces=dice.d20(question) if isinstance(question, D20Question) else dice.roll(question).faces)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_one_seed_gives_one_fight_in_any_process(hash_seed):
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.engine.random_play"],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert printed.strip() == digest()
