import msgspec
import pytest

from hitcells.content.bestiary import monster, monster_ids
from hitcells.engine.model.codec import dec_hook
from hitcells.engine.model.commands import ActNow, PlayRound
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.events import ActionLapsed
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.queries import has
from hitcells.engine.runner import execute, new_state
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from tests.engine.fight import Fight

PUNCH = {"kind": "melee", "to_hit": 9, "damage": "1"}
HERO = msgspec.convert({"max_hp": 2000, "cells": 200, "actions": {"punch": PUNCH}}, Sheet, dec_hook=dec_hook)


@pytest.fixture(scope="module")
def sheets():
    return {key: msgspec.convert(monster(key), Sheet, dec_hook=dec_hook) for key in monster_ids()}


def use(sheet, name):
    """Return the command with which the monster uses this action on the hero."""
    action = sheet.actions[name]
    if action.cost == "rider":
        attack = next(iter(sheet.actions))
        return PlayRound({"it": Declaration(use=attack, target="hero", riders=(name,))})
    target = "it" if action.self_only else "hero"
    if action.cost == "action":
        return PlayRound({"it": Declaration(use=name, target=target)})
    return ActNow("it", Act(use=name, target=target))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_monster_plays_three_rounds_and_uses_each_of_its_actions(sheets, preset):
    port = SeededPort(1)
    for key, sheet in sheets.items():
        start = state = new_state(PRESETS[preset], {"it": sheet, "hero": HERO})
        for name in (name for name in sheet.actions if name not in sheet.powers):
            events = execute(start, use(sheet, name), port).events
            lapses = {event.reason for event in events if isinstance(event, ActionLapsed)}
            assert events, (key, name)
            # Spare the Dying on one who is unhurt, and a Stomp on one who stands.
            has_terms = any(sheet.actions[part].when for part in (name, *sheet.actions[name].multiattack))
            assert lapses <= {"not_needed", *(("unfit_target", "unmet") if has_terms else ())}, (key, name)

        usual = [name for name, action in sheet.actions.items() if action.cost == "action"]
        for index in range(3):
            declared = {"hero": Declaration(use="punch", target="it")}
            if usual:
                declared["it"] = Declaration(use=usual[min(index, 1, len(usual) - 1)], target="hero")
            up = {who: declaration for who, declaration in declared.items() if state.creatures[who].status == "up"}
            state = execute(state, PlayRound(up), port).state
        assert state.round >= 3, key


def test_life_drain_lowers_the_maximum_until_a_long_rest_and_kills_at_none():
    fight = Fight("srd", wight={"srd": "wight"}, anne={"max_hp": 20})
    drain = {"use": "life_drain", "target": "anne"}
    rolls = {"wight.attack": [15], "wight.damage": [6], "anne.save": [2]}
    fight.round(rolls, wight=drain)
    fight.round(rolls, wight=drain)
    fight.heal("anne", 20)
    assert (fight.anne.hp, fight.anne.max_hp) == (4, 4)

    fight.play(rest={"kind": "long"})
    assert (fight.anne.hp, fight.anne.max_hp) == (20, 20)

    for _ in range(3):
        fight.round(rolls, wight=drain)
    assert fight.anne.status == "dead"


@pytest.mark.parametrize("name", ["duergar", "oni"])
def test_invisibility_ends_with_an_attack_and_not_with_being_attacked(sheets, name):
    state, dice = new_state(PRESETS["srd"], {"it": sheets[name], "hero": HERO}), SeededPort(1)

    def is_unseen_after(actor, action, target):
        nonlocal state
        state, _ = execute(state, ActNow(actor, Act(use=action, target=target)), dice)
        return has(state.creatures["it"], "invisible")

    assert is_unseen_after("it", "invisibility", "it")
    assert is_unseen_after("hero", "punch", "it")
    assert not is_unseen_after("it", next(iter(sheets[name].actions)), "hero")
