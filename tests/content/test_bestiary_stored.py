from functools import cache

import pytest

from hitcells.content.bestiary import monster_ids
from hitcells.engine.model.commands import Damage, PlayRound
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.dice import Dice
from hitcells.engine.runner import execute, new_state
from hitcells.engine.runner.agenda import SILENCE
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from tests.engine.random_play import restore, store
from tests.engine.test_properties import answer

TORCH = {"kind": "melee", "to_hit": 20, "damage": 4, "type": "fire"}


@cache
def sheet(key):
    return parse_sheets({"it": {"srd": key} if key else {"max_hp": 500, "cells": 100, "actions": {"torch": TORCH}}})[
        "it"
    ]


@pytest.mark.parametrize("preset", PRESETS)
def test_storing_and_restoring_at_every_question_changes_no_monsters_fight(preset):
    """Two rounds in melee set off its auras, and the last blow its death."""
    for key in monster_ids():
        state = new_state(PRESETS[preset], {"it": sheet(key), "hero": sheet(None)})
        attack = next((name for name, action in sheet(key).actions.items() if action.to_hit is not None), None)
        for last in (False, False, True):
            declared = {
                "hero": Declaration(use="torch", target="it"),
                "it": Declaration(use=attack, target=attack and "hero"),
            }
            up = {who: each for who, each in declared.items() if state.creatures[who].status == "up"}
            if state.creatures["it"].status == "dead":
                break
            command = Damage(target="it", amount=Dice((), state.creatures["it"].hp)) if last else PlayRound(up)
            unbroken, dice = execute(state, command, SeededPort(1)), SeededPort(1)
            state, events = execute(state, command, SILENCE)
            while state.waiting:
                state = restore(store(state))
                state, more = execute(state, answer(state.waiting[0].question, dice), SILENCE)
                events += more
            assert (state, events) == unbroken, key
