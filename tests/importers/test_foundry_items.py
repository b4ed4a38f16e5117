"""What Foundry's items do: their activities, uses, enchantments and inline rolls."""

import json

import pytest

from hitcells.importers import import_creatures
from tests.importers.samples import actor, class_item, effect, item, numbers, one, said

WIZARD = class_item("Wizard", "d6", ["max"] * 5, spellcasting={"progression": "full", "ability": "con"})
NEW = {"rules": "2024"}


def dice(number, sides, kind, **more):
    return {"number": number, "denomination": sides, "types": [kind], **more}


def activity(kind, cost="action", spends=None, of="", **more):
    targets = [{"type": "itemUses", "value": str(spends), "target": of}] if spends else []
    return {"type": kind, "activation": {"type": cost}, "consumption": {"targets": targets}, **more}


def blast(**more):
    save = {"ability": ["dex"], "dc": {"formula": "14"}}
    return activity("save", save=save, damage={"onSave": "half", "parts": [dice(3, 6, "fire")]}, **more)


def blade(*effects, **system):
    fields = {"equipped": True, "proficient": 1, "damage": {"base": dice(1, 8, "slashing")}}
    return item("weapon", "Blade", effects, **fields | {"activities": {"a": activity("attack")}} | system)


def enchantment(key, value, mode=2, **more):
    return effect(key, value, mode, type="enchantment", origin="Item.other.Activity.x", **more)


def actions(*items, **system):
    return one(actor(*items, **system)).sheet["actions"]


def test_each_activity_is_an_action_and_those_that_spend_charges_share_them():
    ways = {
        "a": activity("attack"),
        "b": blast(spends=2, name="Flare"),
        "c": activity("utility", "bonus", 1, name="Glow"),
    }
    own = actions(blade(activities=ways, uses={"max": "5", "recovery": [{"period": "dawn"}]}))

    assert [(key, way.get("uses"), way.get("shares"), way.get("spends")) for key, way in own.items()] == [
        ("blade", None, None, None), ("blade_flare", 5, None, 2), ("blade_glow", None, "blade_flare", None),
    ]  # fmt: skip


def test_an_old_weapons_charges_are_a_pool_and_do_not_limit_its_attack():
    staff = item(
        "weapon", "Staff", actionType="mwak", damage={"parts": [["1d6", "cold"]]}, uses={"max": 3, "per": "charges"}
    )
    sheet = one(actor(staff)).sheet

    assert ("uses" in sheet["actions"]["staff"], sheet["powers"]["staff_2"]["uses"]) == (False, 3)


def test_a_feature_spends_the_uses_of_another():
    pool = item("feat", "Embers", identifier="embers", uses={"max": "@prof", "recovery": [{"period": "sr"}]})
    sheet = one(actor(pool, item("feat", "Spit", activities={"a": blast(spends=1, of="embers")}))).sheet

    assert (sheet["powers"]["embers"]["uses"], sheet["powers"]["embers"]["per"]) == (2, "short")
    assert (sheet["actions"]["spit"]["shares"], "uses" in sheet["actions"]["spit"]) == ("embers", False)


def test_a_wand_casts_its_spells_from_its_charges():
    casts = {"x": activity("cast", spends=3, spell={"challenge": {"override": True, "save": 15}})}
    wand = item("equipment", "Wand", uses={"max": "7", "recovery": [{"period": "dawn"}]}, activities=casts)
    spell = item("spell", "Fireball", level=3) | {"flags": {"dnd5e": {"cachedFor": ".Item.Wand.Activity.x"}}}
    sheet = one(actor(wand, spell)).sheet

    fireball = sheet["actions"]["fireball"]
    assert (fireball["shares"], fireball["spends"], fireball["dc"], fireball.get("slot")) == ("wand", 3, 15, None)
    assert sheet["powers"]["wand"]["uses"] == 7


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (enchantment("system.magicalBonus", "2", 4), {"to_hit": 7, "damage": "1d8+5", "magical": True}),
        (enchantment("system.magicalBonus", "2", 4, duration={"seconds": 3600}), {"to_hit": 5, "damage": "1d8+3"}),
        (enchantment("system.damage.parts", '[["2d6", "fire"]]'), {"extra": [{"damage": "2d6", "type": "fire"}]}),
        (
            enchantment("activities[attack].damage.parts", json.dumps(dice(1, 4, "cold"))),
            {"extra": [{"damage": "1d4", "type": "cold"}]},
        ),
        (enchantment("system.damage.base.bonus", "1d6[acid]"), {"extra": [{"damage": "1d6", "type": "acid"}]}),
        (enchantment("system.damage.base.types", "radiant", 5), {"type": "radiant"}),
        (enchantment("activities[attack].attack.ability", "wis", 5), {"to_hit": 3, "damage": "1d8+1"}),
        (enchantment("name", "{} of Dawn", 5), {"name": "Blade of Dawn"}),
    ],
)
def test_a_lasting_enchantment_changes_its_weapon(change, expected):
    [attack] = actions(blade(change)).values()

    assert {key: attack.get(key) for key in expected} == expected


def test_each_term_of_a_formula_keeps_its_type():
    parts = [["1d6[piercing] + @mod + 2d4[poison] - 1", ""]]
    pin = actions(item("weapon", "Pin", actionType="mwak", damage={"parts": parts}))["pin"]

    assert (pin["damage"], pin["type"], pin["extra"]) == ("1d6+2", "piercing", [{"damage": "2d4", "type": "poison"}])


def test_a_feature_that_cannot_be_worked_out_keeps_its_text():
    heal = activity("heal", healing={"custom": {"enabled": True, "formula": "@luck"}})
    hero = one(actor(item("feat", "Mend", activities={"a": heal}, description={"value": "<p>Mends.</p>"})))

    assert [(each.name, each.text) for each in hero.left] == [("Mend", "Mends.")]
    assert "@luck" in said(hero)


def test_a_magic_weapons_text_is_left_to_the_gm_unless_it_only_tells_of_the_bonus():
    bonus = "You gain a +1 bonus to attack and damage rolls made with this magic weapon."
    plain, keen = (
        one(actor(blade(rarity="rare", description={"value": text}))) for text in (bonus, f"{bonus} It hums near orcs.")
    )

    assert (plain.left, plain.marks["actions.blade"]) == ([], "read")
    assert ([each.text for each in keen.left], keen.marks["actions.blade"]) == (["It hums near orcs."], "partly")


@pytest.mark.parametrize("mark", [{"statuses": ["slowed"]}, {"origin": "Actor.b.Item.c.Activity.d"}])
def test_what_an_actor_was_under_when_it_was_exported_is_left_out(mark):
    hero = one(actor() | {"effects": [effect("system.attributes.ac.bonus", "-2", **mark)]})

    assert (hero.sheet["ac"], "passing effect" in said(hero)) == (12, True)


def test_a_spell_of_2024_rolls_its_own_dice_or_is_its_own_spell():
    mends = activity("heal", healing=dice(2, 8, "healing", bonus="@mod", scaling={"mode": "whole", "number": 2}))
    wounds = blast() | {"damage": {"parts": [dice(2, 10, "necrotic")]}}
    own = actions(
        WIZARD,
        item("spell", "Cure Wounds", level=1, source=NEW, activities={"a": mends}),
        item("spell", "Inflict Wounds", level=1, source=NEW, activities={"a": wounds}),
    )

    assert (own["cure_wounds"]["heal"], own["cure_wounds"]["upcast"]) == ("2d8+2", {"heal": "2d8"})
    assert [own["inflict_wounds"].get(key) for key in ("to_hit", "damage", "manual")] == [None, "2d10", True]


def test_a_cantrip_of_ones_own_grows_with_its_caster():
    zap = blast() | {"damage": {"parts": [dice(1, 6, "psychic", scaling={"mode": "whole", "number": 1})]}}

    assert actions(WIZARD, item("spell", "Zap", level=0, activities={"a": zap}))["zap"]["damage"] == "2d6"


@pytest.mark.parametrize(
    "opening",
    [
        "Melee Weapon Attack: [[/r 1d20 + @mod + @prof]] to hit, reach 5 ft. Hit: 6 ([[1d6+3]]) piercing damage.",
        "Melee Weapon Attack: [[/roll 1d20+5 # sting]]{+5} to hit, reach 5 ft. Hit: 6 (1d6 + 3) piercing damage.",
        "Hit: 6 ([[/r 1d6+3]]) piercing damage.",
        "",
    ],
)
def test_poison_that_the_prose_gives_on_a_save_is_not_dealt_with_the_hit_too(opening):
    save = "The target must succeed on a DC 12 Constitution saving throw or take 7 ([[/r 2d6[poison]]]) poison damage."
    parts = [["1d6 + @mod", "piercing"], ["2d6", "poison"]]
    sting = item(
        "weapon", "Sting", actionType="mwak", damage={"parts": parts}, description={"value": f"{opening} {save}"}
    )

    assert numbers(actions(sting, kind="npc")["sting"]) == {
        "kind": "melee", "to_hit": 5, "reach": 5, "damage": "1d6+3", "type": "piercing",
        "on_hit": [{"save": "con", "dc": 12, "damage": "2d6", "type": "poison"}],
    }  # fmt: skip


def test_an_actor_is_found_in_a_wrapper_and_in_a_worlds_log():
    old, gone = actor() | {"_id": "a"}, actor() | {"_id": "b"}
    lines = [old, gone, old | {"name": "Yara\u2028the Elder"}, {"$$deleted": True, "_id": "b"}]
    world = "\r\n\r\n".join(json.dumps(line, ensure_ascii=False) for line in lines)

    assert one({"actor": old}).sheet == one(old).sheet
    assert [each.sheet["name"] for each in import_creatures(world).creatures] == ["Yara the Elder"]
