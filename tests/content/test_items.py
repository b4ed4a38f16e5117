"""Magic items on any sheet. What each does in a fight is among the worked cases."""

import pytest

from hitcells.content.builds import rebuilt
from hitcells.content.items import find_item, item_coverage, item_family, item_ids, item_names
from hitcells.content.levelling import level_up
from hitcells.engine import queries
from hitcells.engine.model.commands import PlayRound, Rest
from hitcells.engine.model.events import ActionLapsed
from hitcells.engine.runner import open_scene
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from hitcells.table.finding.gear import equipped, find_gear
from hitcells.table.sheets.stat_block import stat_block
from tests.content.test_heroes_in_play import Fight

ONE_OF_EACH = list({item_family(key): key for key in item_ids()}.values())


def sheet(**fields):
    return parse_sheets({"me": fields})["me"]


def test_every_item_is_found_by_its_id_and_both_its_names():
    assert [key for key in item_ids() if {find_item(name) for name in (key, *item_names(key))} != {key}] == []


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("+1 Longsword", "longsword_plus_1"),
        ("Shield, +2", "shield_plus_2"),
        ("Plate Armor +3", "plate_plus_3"),
        ("Flame Tongue", "flame_tongue_longsword"),
        ("Ring of Cold Resistance", "ring_of_resistance_cold"),
        ("кольцо защиты", "ring_of_protection"),
        ("Longsword", None),
        ("Longsword +4", None),
    ],
)
def test_an_item_is_found_as_people_write_it(name, found):
    assert find_item(name) == found


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("bearer", [{"hero": "barbarian", "level": 5}, {"srd": "ogre", "side": "party"}], ids=str)
def test_every_action_of_every_item_can_be_taken(preset, bearer):
    plain, taken = set(sheet(**bearer).actions), 0
    for key in ONE_OF_EACH:
        fight = Fight(bearer | {"items": [key]}, preset)
        start = fight.state
        for option in queries.options(open_scene(start), fight["me"]):
            if option.act.use not in (None, *plain) and option.cost != "rider":
                form = {"form": "wolf"} if "polymorph" in key else {}
                fight.state, act = start, {"use": option.act.use, "target": "foe", **form}
                events = fight.do(PlayRound, SeededPort(taken), declarations={"me": act})
                assert {each.reason for each in events if isinstance(each, ActionLapsed)} <= {
                    "unmet",
                    "unfit_target",
                }, act
                taken += 1
    assert taken > 70


def test_items_follow_a_level_and_are_no_override():
    before = sheet(hero="fighter", level=4, items=["longsword +1", "plate +2", "potion of speed", "potion of speed"])
    after = rebuilt(before, level_up(before.build).build)
    sword, was = after.actions["longsword_plus_1"], before.actions["longsword_plus_1"]
    assert (sword.count, sword.to_hit - was.to_hit, after.ac) == (2, 1, 18 + 2 + 2 + 1)
    assert (after.actions["potion_of_speed"].uses, after.build.overrides) == (2, ())


def test_mithral_is_neither_noisy_nor_heavy():
    plain, light = sheet(**{"class": "fighter"}, armor="plate"), sheet(**{"class": "fighter"}, items=["mithral armor"])
    assert (plain.ac, plain.speed, "armor" in plain.powers) == (18, 20, True)
    assert (light.ac, light.speed, "armor" in light.powers) == (18, 30, False)


def test_a_monster_keeps_the_better_armour_and_takes_up_a_shield():
    assert sheet(srd="ogre", items=["plate +1", "spellguard shield"]).ac == 21
    assert sheet(srd="adult red dragon", items=["leather +1"]).ac == 19


def test_a_short_rest_brings_no_charge_back_and_a_long_one_rolls_for_them():
    fight = Fight({"items": ["wand of magic missiles"]})
    fight.strike("wand_of_magic_missiles", slot=6)
    left = []
    for kind in ("short", "long"):
        fight.do(Rest, kind=kind)
        left.append(queries.uses_left(fight["me"], "wand_of_magic_missiles"))
    assert left == [1, 1 + 2 + 1]


def test_the_bloodied_drink_a_potion_without_pushing_on():
    fight = Fight({"hp": 8, "items": ["potion of invisibility"]}, "cells")
    fight.round(me={"use": "potion_of_invisibility", "target": "me"})
    assert {"bloodied", "invisible"} <= set(fight.conditions("me"))
    assert fight["me"].hp == 8


@pytest.mark.parametrize("fields", [{"hero": "wizard"}, {"srd": "goblin"}], ids=str)
def test_the_editor_finds_an_item_and_gives_one_more_dose(fields):
    found = find_gear("зелье скорости", "ru")[0]
    twice = equipped(equipped(sheet(**fields), found.book, found.id), found.book, found.id)
    assert twice.actions["potion_of_speed"].uses == 2
    assert find_gear("longsword +1", "en")[0].id == "longsword_plus_1"
    assert find_gear("longsword", "en")[0].id == "longsword"


def test_what_is_left_to_the_gm_is_classed_so():
    keys = ("longsword_plus_1", "vorpal_sword_longsword", "ring_of_spell_storing", "ring_of_swimming")
    assert list(map(item_coverage, keys)) == ["running", "partly", "gm", "flavour"]


def test_a_stat_block_counts_a_ring_in_the_armour_class():
    sheet = parse_sheets({"ada": {"ac": 15, "items": ["ring of protection"]}})["ada"]

    assert stat_block(sheet, PRESETS["srd"], "en").vitals[0].text == "16"
