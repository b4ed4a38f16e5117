"""Weapons, spells and features in the engine, with dice that show what the test says."""

from itertools import product

import pytest

from hitcells.content.heroes import HERO_KINDS
from hitcells.engine import queries
from hitcells.engine.model.commands import Damage, PlayRound, Rest
from hitcells.engine.model.events import ActionLapsed
from hitcells.engine.runner import new_state, open_scene
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from tests.content import casting
from tests.content.casting import ABILITIES, FOE

FORMS = {"wild_shape": {"form": "wolf"}, "conjure_animals": {"form": "wolf", "count": 2}}


class Fight(casting.Fight):
    """Its sheets may use a file's shorthands."""

    def __init__(self, me, preset="srd", **others):
        self.state = new_state(PRESETS[preset], parse_sheets({"me": me, "foe": FOE} | others))


def adventurer(level=5, **shorthands):
    sheet = {"level": level, "abilities": ABILITIES, "max_hp": 200, "hp": 100}
    return sheet | shorthands


def bite():
    return {"use": "bite", "target": "me"}


@pytest.mark.parametrize("preset", PRESETS)
def test_every_action_of_every_ready_hero_can_be_taken(preset):
    """What lapses needs something first: a rage, a form, a dying friend, an undead foe, a spell under way."""
    unmet = {"unmet", "unfit_target", "not_needed"}
    for kind, level in product(HERO_KINDS, (1, 5, 11, 20)):
        fight = Fight({"hero": kind, "level": level}, preset)
        start = fight.state
        for option in queries.options(open_scene(start), fight["me"]):
            if option.act.use and option.cost != "rider":
                fight.state, act = start, {"use": option.act.use, "target": "foe", **FORMS.get(option.act.use, {})}
                events = fight.do(PlayRound, SeededPort(level), declarations={"me": act})
                lapses = {event.reason for event in events if isinstance(event, ActionLapsed)}
                assert lapses <= unmet, (kind, level, act)


def test_a_cleric_of_life_heals_two_and_the_slots_level_more():
    fight = Fight({"hero": "cleric", "level": 5} | {"hp": 1})

    fight.round(me={"use": "cure_wounds", "slot": 3})

    assert fight["me"].hp == 1 + 3 * 2 + 4 + (2 + 3)


def test_hellish_rebuke_burns_the_attacker_and_uncanny_dodge_halves_the_hit():
    rebuke, dodge = Fight(adventurer(spells=["hellish_rebuke"])), Fight(adventurer(features=["uncanny_dodge"]))

    rebuke.round(foe=bite())
    dodge.round(foe=bite())

    assert (rebuke["foe"].hp, dodge["me"].hp) == (500 - 4, 100 - 5)


def test_sneak_attack_joins_one_hit_a_turn_when_it_has_advantage_or_is_named():
    fight = Fight(adventurer(weapons=["rapier"], features=["sneak_attack", "extra_attack"]))

    dealt = [fight.strike("rapier", **more) for more in ({}, {"advantage": True}, {"riders": ["sneak_attack"]})]

    assert dealt == [10, 16, 16]


def test_divine_smite_spends_a_slot_only_on_a_hit_and_is_doubled_by_a_critical():
    fight = Fight(adventurer(weapons=["mace"], features=["divine_smite"]))

    dealt = [fight.strike("mace", d20, riders=["divine_smite"], slot=2) for d20 in (1, 10, 20)]

    assert (dealt, fight["me"].slots_spent) == ([0, 5 + 6, 7 + 12], {2: 2})


def test_stunning_strike_stuns_for_a_ki_point():
    fight = Fight(adventurer(weapons=["mace"], features=["stunning_strike"]))

    fight.strike("mace", riders=["stunning_strike"])

    assert "stunned" in fight.conditions("foe")
    assert fight["me"].uses_spent == {"ki": 1}


def test_rage_adds_to_blows_and_halves_those_taken():
    fight = Fight(adventurer(weapons=["mace"], features=["rage"]))
    fight.round(me={"use": "rage"})

    dealt = fight.strike("mace")
    fight.do(Damage, target="me", amount="10", type="slashing")

    assert (dealt, fight["me"].hp) == (5 + 2, 100 - 5)


@pytest.mark.parametrize("preset", ["srd", "cells"])
def test_action_surge_attacks_again_until_it_is_spent(preset):
    fight = Fight({"hero": "fighter", "level": 5}, preset, foe=FOE | {"hit_die": 20, "saves": {"con": 20}})

    dealt = [fight.strike("longsword", bonus={"use": "action_surge", "target": "foe"}) for _ in range(2)]

    assert dealt == [4 * 6, 2 * 6]


def test_second_wind_comes_back_with_a_short_rest_and_lay_on_hands_and_slots_with_a_long_one():
    fight = Fight(adventurer(spells=["bless"], features=["second_wind", "lay_on_hands"]))
    for act in ({"use": "second_wind"}, {"use": "lay_on_hands", "amount": 20}, {"use": "lay_on_hands"}):
        fight.round(me=act)
    fight.round(me={"use": "bless"})
    assert fight["me"].hp == 100 + (2 + 5) + 25

    fight.do(Rest, kind="short")
    assert (fight["me"].uses_spent, fight["me"].slots_spent) == ({"lay_on_hands": 25}, {1: 1})

    fight.do(Rest, kind="long")
    assert (fight["me"].uses_spent, fight["me"].slots_spent) == ({}, {})


@pytest.mark.parametrize("preset", ["srd", "cells"])
@pytest.mark.parametrize("bonus", ["rage", "divine_favor", "hunters_mark"])
def test_what_a_bonus_action_puts_on_helps_the_attack_of_the_same_turn(preset, bonus):
    fight = Fight(adventurer(weapons=["mace"], spells=["divine_favor", "hunters_mark"], features=["rage"]), preset)

    assert fight.strike("mace", bonus={"use": bonus, "target": "foe"}) == 5 + 2


@pytest.mark.parametrize("preset", ["srd", "cells"])
def test_reckless_attack_gives_advantage_in_the_same_turn(preset):
    fight = Fight(adventurer(weapons=["rapier"], features=["reckless_attack", "sneak_attack"]), preset)

    assert fight.strike("rapier", bonus={"use": "reckless_attack"}) == 5 + 6  # Sneak Attack joins only with advantage.
