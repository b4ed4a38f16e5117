"""Spells in the engine: that each can be cast, and how they roll, grow and last."""

import pytest

from hitcells.content.spells import spell_ids, spell_level
from hitcells.engine import queries
from hitcells.engine.model.commands import Damage, PlayRound
from hitcells.engine.runner import open_scene
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from tests.content.casting import FOE, Fight, adventurer


@pytest.mark.parametrize("preset", PRESETS)
def test_every_way_of_every_spell_can_be_cast_and_spends_its_slot(preset):
    for seed, spell in enumerate(spell_ids()):
        caster = adventurer(20, spells=[spell])
        for name, action in caster["actions"].items():
            fight = Fight(caster, preset)
            target = "me" if spell in ("animal_shapes", "spare_the_dying") else "foe"
            if spell in ("raise_dead", "resurrection"):
                fight.do(Damage, target="foe", amount="2000")
            is_later_step = action.get("again_under") == spell or action["kind"] != "spell"
            for use in (spell, name) if is_later_step else (name,):
                fight.do(PlayRound, SeededPort(seed), declarations={"me": {"use": use, "target": target}})

            assert fight["me"].slots_spent == (
                {max(spell_level(spell), action.get("slot", 0)): 1} if spell_level(spell) else {}
            ), name
            fight.do(PlayRound, SeededPort(seed))


@pytest.mark.parametrize(
    ("spell", "slot", "damage"),
    [
        ("magic_missile", 1, 3 * 3),
        ("magic_missile", 3, 5 * 3),
        ("scorching_ray", 2, 3 * 4),
        ("scorching_ray", 4, 5 * 4),
        ("eldritch_blast", None, 3 * 2),
        ("fire_bolt", None, 3 * 2),
        ("fireball", 3, 8 * 2),
        ("fireball", 5, 10 * 2),
        ("flame_strike", 6, 9 * 2),
        ("spiritual_weapon", 3, 2 + 3),
        ("spiritual_weapon", 4, 4 + 3),
        ("acid_arrow", 3, 5 * 2 + 3 * 2),  # The foe's turn starts in the same round.
        ("phantasmal_killer", 5, 5 * 2),
    ],
)
def test_a_spell_rolls_the_dice_of_its_slot(spell, slot, damage):
    assert Fight(adventurer(11, spells=[spell])).strike(spell, slot=slot) == damage


def test_a_save_halves_fireball_and_magic_missile_needs_no_roll():
    fight = Fight(adventurer(spells=["fireball", "magic_missile"]))

    assert (fight.strike("fireball", d20=20), fight.strike("magic_missile", d20=1)) == (8, 9)


@pytest.mark.parametrize(
    ("spell", "slot", "healed"),
    [("cure_wounds", 1, 5), ("cure_wounds", 3, 9), ("healing_word", 2, 7), ("heal", 7, 80), ("regenerate", 7, 23)],
)
def test_a_spell_heals_by_its_slot(spell, slot, healed):
    fight = Fight(adventurer(13, spells=[spell]))

    fight.round(me={"use": spell, "slot": slot})

    assert fight["me"].hp == 100 + healed


@pytest.mark.parametrize(("spell", "status"), [("spare_the_dying", "stable"), ("regenerate", "up")])
def test_a_spell_saves_the_dying(spell, status):
    fight = Fight(adventurer(13, spells=[spell]), "rum", friend={})
    fight.do(Damage, target="friend", amount="10")

    fight.round(me={"use": spell, "target": "friend"})

    assert fight["friend"].status == status


def test_disintegrate_leaves_nobody_dying():
    fight = Fight(adventurer(11, spells=["disintegrate"]), foe={"max_hp": 60})

    fight.strike("disintegrate")

    assert fight["foe"].status == "dead"


def test_a_spell_that_lasts_strikes_again_with_the_slot_that_it_took():
    fight = Fight(adventurer(7, spells=["spirit_guardians"]))

    fight.round(me={"use": "spirit_guardians", "slot": 4})

    assert [fight.strike("spirit_guardians") for _ in range(2)] == [8, 8]
    assert (fight["me"].hp, fight["me"].slots_spent) == (100, {4: 1})


def test_bless_turns_a_miss_into_a_hit_until_another_spell_takes_the_concentration():
    fight = Fight(adventurer(weapons=["mace"], spells=["bless", "shield_of_faith"]))

    fight.round(me={"use": "bless"})
    blessed = fight.strike("mace", d20=4)
    fight.round(me={"use": "shield_of_faith"})

    assert (blessed, fight.strike("mace", d20=4), queries.armour_class(open_scene(fight.state), fight["me"])) == (
        5,
        0,
        12,
    )


def test_hold_person_paralyses_until_a_save_at_the_end_of_a_turn():
    fight = Fight(adventurer(spells=["hold_person"]))

    fight.strike("hold_person")
    held = "paralyzed" in fight.conditions("foe")
    fight.round(d20=20)

    assert (held, "paralyzed" in fight.conditions("foe")) == (True, False)


@pytest.mark.parametrize("preset", ["srd", "cells"])
def test_acid_arrow_burns_once_more_and_no_longer(preset):
    fight = Fight(adventurer(spells=["acid_arrow"]), preset, foe=FOE | {"saves": {"con": 20}})
    before = fight["foe"].hp

    fight.strike("acid_arrow")
    fight.round()
    fight.round()

    assert before - fight["foe"].hp == 8 + 4


def test_hunters_mark_adds_to_weapon_hits():
    fight = Fight(adventurer(weapons=["longbow"], spells=["hunters_mark"]))

    fight.strike("hunters_mark")

    assert fight.strike("longbow") == 2 + 2 + 2


@pytest.mark.parametrize("attack", ["bite", "magic_missile"])
def test_shield_stops_a_narrow_hit_and_magic_missile(attack):
    foe = FOE | {"actions": FOE["actions"] | adventurer(spells=["magic_missile"])["actions"]}
    fight = Fight(adventurer(spells=["shield"]), foe=foe)

    fight.round(d20=14, foe={"use": attack, "target": "me"})

    assert (fight["me"].hp, fight["me"].slots_spent) == (100, {1: 1})


def test_hunters_mark_adds_nothing_to_a_spell():
    fight = Fight(adventurer(spells=["hunters_mark", "fire_bolt"]))

    fight.strike("hunters_mark")

    assert fight.strike("fire_bolt") == 4


def test_chill_touch_stops_regenerate():
    fight = Fight(adventurer(13, spells=["regenerate", "chill_touch"]))
    fight.strike("regenerate")

    assert (fight.strike("chill_touch"), fight.strike("chill_touch", d20=1)) == (6, -1)
