"""A character's class, race and features, bound to those that run."""

import json

import pytest
from msgspec.structs import replace

from hitcells.scenario import parse_sheets
from tests.importers.samples import actor, class_item, effect, item, lss, lss_weapon, one, said
from tests.importers.test_files import read


def told(**blocks):
    return {key: {"value": {"data": text}} for key, text in blocks.items()}


def played(hero, **changes):
    return parse_sheets({"hero": hero.sheet | changes})["hero"]


def sword(name="Sword", **system):
    parts = [["1d8 + @mod", "slashing"]]
    fields = {"actionType": "mwak", "proficient": 1, "type": {"value": "martialM"}, "damage": {"parts": parts}}
    return item("weapon", name, **fields | system)


def test_a_sheet_has_its_build_and_keeps_its_own_numbers_when_it_gains_a_level():
    data = lss(level=4, vitality={"ac": 19})
    data["info"]["charSubclass"] = {"value": "Чемпион"}
    hero = one(data)
    now, later = played(hero), played(hero, level=9)

    assert (now.build.classes, now.build.subclass, now.build.race) == ({"fighter": 4}, ("champion",), "dwarf")
    assert (now.resist, now.critical_on, now.race, now.speed) == (("poison",), 19, "Горный дварф", 30)
    assert (later.ac, "indomitable" in later.powers, "indomitable" in now.powers) == (19, True, False)
    assert later.actions["боевой_топор"] == replace(now.actions["боевой_топор"], count=2)  # Extra Attack.


def test_the_features_of_the_srds_subclass_do_not_go_to_another():
    domain = item("subclass", "War Domain", classIdentifier="cleric")
    cleric = class_item("Cleric", "d8", ["max"] * 8)
    hero = one(actor(cleric, domain, item("feat", "Divine Strike", description={"value": "More steel."})))

    assert [(each.name, each.text) for each in hero.left] == [("Divine Strike", "More steel.")]


def test_the_feat_lucky_is_not_the_halflings_trait():
    feat = item("feat", "Lucky", type={"value": "feat"}, uses={"max": "3", "per": "lr"})
    powers = one(actor(class_item("Rogue", "d8", ["max"]), feat)).sheet["powers"]

    assert (powers["lucky"]["uses"], "rules" in powers["lucky"]) == (3, False)


@pytest.mark.parametrize(("damage", "runs"), [("1к8+3", True), ("1к8+5", False)])
def test_a_style_that_the_sheets_damage_holds_does_not_count_twice(damage, runs):
    data = lss(text=told(traits="Боевой стиль: Дуэлянт"), weaponsList=[lss_weapon("Булава", damage)])

    assert bool(played(one(data)).powers["dueling"].rules) == runs


def test_an_aura_that_foundry_adds_to_the_saves_counts_once():
    aura = item("feat", "Aura of Protection", [effect("system.bonuses.abilities.save", "2")])
    sheet = played(one(actor(class_item("Paladin", "d10", ["max"] * 6), aura)))

    assert (sheet.saves, len(sheet.powers["aura_of_protection"].rules)) == ({}, 1)


def test_a_feat_that_is_run_as_a_monsters_trait_or_by_its_effects_is_not_passed_over():
    grappler = item("feat", "Grappler", description={"value": "You can pin whom you hold."})
    hero = one(actor(grappler, item("feat", "Hardy", [effect("system.attributes.ac.bonus", "1")])))

    assert [(each.name, each.partly) for each in hero.left] == [("Grappler", True), ("Hardy", False)]
    assert "numbers already: Hardy" in said(hero)


def test_extra_attack_grows_with_the_class_and_spares_what_must_be_loaded():
    fighter = class_item("Fighter", "d10", ["max"] * 11)
    sheet = played(one(actor(fighter, item("feat", "Extra Attack"), sword(), sword("Slow", properties=["lod"]))))

    assert (sheet.actions["sword"].count, sheet.actions["slow"].count) == (3, 1)


def test_an_own_feature_spends_the_pool_of_a_bound_one():
    spends = {"type": "charges", "target": "Ki", "amount": 2}
    palm = item("feat", "Ember Palm", activation={"type": "action"}, consume=spends)
    sheet = played(
        one(actor(class_item("Monk", "d8", ["max"] * 3), item("feat", "Ki", uses={"max": 4, "per": "sr"}), palm))
    )

    assert (sheet.actions["ki"].uses, sheet.actions["ember_palm"].shares, sheet.actions["ember_palm"].spends) == (
        4,
        "ki",
        2,
    )


def test_a_monk_of_2024_has_one_pool():
    [wren] = read("foundry_pc_2024_monk.json")
    sheet = played(wren)

    assert [each.uses for each in (*sheet.actions.values(), *sheet.powers.values()) if each.uses] == [5]


def test_a_feature_that_is_another_in_2024_is_not_taken_from_2014():
    wrapper = {"jsonType": "character", "edition": "2024", "data": json.dumps(lss("Паладин"))}
    hero = one(wrapper)

    assert ("divine_smite" in played(hero).actions, "Divine Smite" in said(hero)) == (False, True)
    assert hero.sheet["actions"]["lay_on_hands"]["cost"] == "bonus"


def test_a_dragonborn_with_no_ancestor_breathes_nobodys_fire():
    data = lss()
    data["info"]["race"] = {"value": "Драконорождённый"}
    blue = data | {"text": told(traits="Наследие драконов: синий")}

    assert (played(one(data)).resist, "Breath Weapon" in said(one(data))) == ((), True)
    assert played(one(blue)).actions["breath_weapon"].type == "lightning"


def test_feats_and_resources_are_kept():
    [hero] = read("lss_feats_and_resources_vanish.json")

    assert [(each.name, each.text) for each in hero.left] == [("Бдительный", "не застать врасплох")]
    assert [(each.name_ru, each.uses) for each in played(hero).powers.values()] == [("Очки чародейства", 4)]
