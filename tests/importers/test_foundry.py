import pytest

from tests.importers.samples import actor, class_item, effect, foundry_hero, item, numbers, one, said

FIGHTER = class_item("Fighter", "d10", ["max"])
AC = "system.attributes.ac.bonus"


def armour(kind, value, equipped=True, **more):
    return item("equipment", kind, equipped=equipped, type={"value": kind}, armor={"value": value, **more})


def monster(*items, **system):
    vitals = {"hp": {"max": "60", "formula": "7d10 + 14"}, "ac": {"calc": "", "flat": 14}}
    return actor(*items, kind="npc", attributes=vitals, details={"cr": 5}, **system)


def test_a_new_character_has_its_ac_hp_and_attacks_worked_out():
    sheet = one(foundry_hero()).sheet

    assert (sheet["level"], sheet["hit_die"], sheet["ac"], sheet["max_hp"]) == (3, 10, 15, 10 + 6 + 3 + 3 * 2)
    assert [(way["to_hit"], way["damage"]) for key, way in sheet["actions"].items() if "blade" in key] == [
        (6, "1d8+4"), (6, "1d10+4"),
    ]  # fmt: skip
    assert sheet["actions"]["second_wind"]["heal"] == "1d10+3"


@pytest.mark.parametrize(
    ("ac", "items", "expected"),
    [
        ({"calc": "default"}, [armour("heavy", 16, magicalBonus=1), armour("shield", 2)], 19),
        (
            {"calc": "default"},
            [armour("heavy", 16, equipped=False), item("weapon", "Rod", equipped=True, armor={"value": 10})],
            12,
        ),
        ({"calc": "", "flat": 11}, [armour("shield", 2)], 11),
        ({"value": "17"}, [], 17),
        ({"calc": "natural", "flat": 13}, [armour("shield", 2)], 15),
        ({"calc": "custom", "formula": "12 + @abilities.wis.mod"}, [], 13),
        ({"calc": "default"}, [item("feat", "Hide", [effect("system.attributes.ac.calc", "unarmoredBarb", 5)])], 14),
        ({"calc": "default"}, [item("equipment", "Ring", [effect(AC, "+1")], equipped=True, attunement=2)], 13),
        (
            {"calc": "default"},
            [item("equipment", "Ring", [effect(AC, "+1")], equipped=True, attunement="required")],
            12,
        ),
        ({"calc": "default"}, [item("equipment", "Ring", [effect(AC, "+1")], equipped=False)], 12),
        (
            {"calc": "default"},
            [item("feat", "Ward", [effect(AC, "1", disabled=True), effect(AC, "1", transfer=False)])],
            12,
        ),
    ],
)
def test_ac_follows_the_calculation_the_armour_and_live_effects(ac, items, expected):
    assert one(actor(FIGHTER, *items, attributes={"ac": ac})).sheet["ac"] == expected


def test_an_effect_that_an_old_version_copied_to_its_owner_counts_once():
    old = actor(FIGHTER, item("feat", "Style", [effect(AC, "+1")])) | {
        "effects": [effect(AC, "+1", origin="Actor.a.Item.Style")]
    }

    assert one(old).sheet["ac"] == 13


def test_the_original_class_gives_a_multiclass_its_die_and_both_give_slots():
    steps = {"x": {"type": "HitPoints", "value": {"1": "max", "2": "avg"}}}
    wizard = item(
        "class", "Wizard", levels=2, hd={"denomination": "d6"}, advancement=steps, spellcasting={"progression": "full"}
    )
    paladin = class_item("Paladin", "d10", ["avg"] * 3, spellcasting={"progression": "half"})
    hero = one(actor(paladin, wizard, details={"originalClass": "Wizard"}))

    assert (hero.sheet["level"], hero.sheet["hit_die"], hero.sheet["max_hp"]) == (5, 6, 38)
    assert hero.sheet["slots"] == {1: 4, 2: 2}
    assert "multiclass" in said(hero)


def test_an_unknown_variable_costs_only_its_weapon():
    weapons = (
        item("weapon", name, actionType="mwak", damage={"parts": [[f"1d6 + @{name}", "fire"]]})
        for name in ("luck", "mod")
    )
    hero = one(actor(FIGHTER, *weapons))

    assert list(hero.sheet["actions"]) == ["mod"]
    assert "@luck" in said(hero)


def test_a_weapon_without_a_name_still_attacks():
    axe = item(
        "weapon", "", actionType="mwak", range={"value": 20, "long": 60}, damage={"parts": [["1d6", "slashing"]]}
    )

    assert [way["kind"] for way in one(actor(FIGHTER, axe)).sheet["actions"].values()] == ["melee", "ranged"]


@pytest.mark.parametrize("kind", ["charcter", "vehicle", None, 7])
def test_an_actor_of_an_unknown_type_is_a_monster_with_a_warning(kind):
    creature = one(foundry_hero() | {"type": kind})

    assert creature.sheet["side"] == "foes"
    assert "so it was read as a monster" in said(creature)


def test_a_monster_without_a_challenge_rating_is_warned_about():
    assert "challenge rating" in said(one(actor(kind="npc")))
    assert said(one(monster())) == ""


def test_an_old_monster_takes_numbers_from_its_fields_and_riders_from_its_prose():
    prose = (
        "<p>Melee Weapon Attack: +1 to hit, reach 5 ft., one target. Hit: 2 (1d4) piercing damage. The target must "
        "succeed on a DC 12 Strength saving throw or be knocked prone.</p>"
    )
    tusk = item(
        "weapon",
        "Tusk",
        actionType="mwak",
        damage={"parts": [["2d6 + @mod", "piercing"]]},
        description={"value": prose},
    )
    old = monster(tusk, traits={"dr": {"value": ["cold", "physical"]}})
    old["data"] = old.pop("system")
    sheet = one(old).sheet

    assert (sheet["level"], sheet["hit_die"], sheet["max_hp"], sheet["side"]) == (7, 10, 60, "foes")
    assert (sheet["resist"], len(sheet["resist_nonmagical"])) == (["cold"], 3)
    tusk = sheet["actions"]["tusk"]
    assert (tusk["to_hit"], tusk["damage"], tusk["on_hit"][0]["dc"]) == (6, "2d6+3", 12)


def test_a_new_monster_has_its_activities_and_its_multiattack():
    acts = {"activation": {"type": "action"}}
    frost = {"onSave": "half", "parts": [{"number": 4, "denomination": 6, "types": ["cold"]}]}
    own = one(
        monster(
            item(
                "feat",
                "Multiattack",
                activities={"a": acts},
                description={"value": "The [[lookup @name]] makes two [[/item .Gore]] attacks."},
            ),
            item(
                "weapon",
                "Gore",
                type={"value": "natural"},
                range={"reach": 10},
                activities={"a": acts | {"type": "attack"}},
                damage={"base": {"number": 1, "denomination": 10, "types": ["piercing"]}},
                description={"value": "<p>[[/attack extended]]. [[/damage average extended]].</p>"},
            ),
            item(
                "feat",
                "Chill",
                uses={"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
                activities={
                    "a": acts
                    | {"type": "save", "damage": frost, "save": {"ability": ["dex"], "dc": {"calculation": "con"}}}
                },
            ),
        )
    ).sheet["actions"]

    assert numbers(own["gore"]) == {"kind": "melee", "to_hit": 6, "reach": 10, "damage": "1d10+3", "type": "piercing"}
    assert own["multiattack"]["multiattack"] == {"gore": 2}
    assert numbers(own["chill"]) == {
        "kind": "other", "recharge": 5, "save": "dex", "dc": 13, "damage": "4d6", "type": "cold", "half": True,
    }  # fmt: skip


def test_a_weapon_with_no_activity_and_a_blank_formula_for_two_hands_has_both_grips():
    damage = {"base": {"number": 1, "denomination": 8}, "versatile": {"custom": {"enabled": True, "formula": ""}}}
    actions = one(actor(item("weapon", "Blade", properties=["ver"], damage=damage))).sheet["actions"]
    assert [action["damage"] for action in actions.values()] == ["1d8+3", "1d10+3"]


@pytest.mark.parametrize(("told", "stated", "distance"), [(60, 15, 15), (15, 60, None)])
def test_a_monsters_stated_range_sets_its_distance_whatever_the_prose_says(told, stated, distance):
    prose = f"Ranged Weapon Attack: +4 to hit, range {told} ft., one target. Hit: 3 (1d6) acid damage."
    spit = item(
        "weapon", "Spit", actionType="rwak", range={"value": stated}, damage={"parts": [["1d6", "acid"]]},
        description={"value": prose},
    )  # fmt: skip
    action = one(actor(spit, kind="npc")).sheet["actions"]["spit"]
    assert (action["range"], action.get("distance")) == ([stated, stated], distance)


@pytest.mark.parametrize("kind", ["undead", {"value": "undead"}, {"value": "custom", "custom": "undead"}])
def test_a_monster_keeps_its_type(kind):
    assert one(actor(kind="npc", details={"cr": 1, "type": kind})).sheet["traits"]["Type"] == "undead"


def test_the_id_of_a_deleted_race_is_no_race():
    assert "race" not in one(actor(details={"race": "aB3dE5gH7jK9mN1p"})).sheet


def test_an_effect_can_stand_in_for_a_shield_until_one_is_carried():
    ward = item("feat", "Ward", [effect("system.attributes.ac.shield", "1")])
    shield = item("equipment", "Shield", equipped=True, type={"value": "shield"}, armor={"value": 2})
    assert [one(actor(*items)).sheet["ac"] for items in ([ward], [ward, shield])] == [13, 14]


@pytest.mark.parametrize(
    ("movement", "speeds"),
    [
        ({"walk": 40, "fly": 80}, (40, True, 80)),
        ({"walk": 3, "fly": 7.5, "units": "m"}, (10, True, 25)),
        ({"walk": 0, "fly": 50}, (50, True, 50)),
        ({"walk": 30, "fly": 0, "swim": 60}, (30, None, None)),
    ],
)
def test_a_flier_keeps_its_wings(movement, speeds):
    sheet = one(actor(kind="npc", attributes={"movement": movement})).sheet

    assert (sheet["speed"], sheet.get("flies"), sheet.get("fly_speed")) == speeds


def test_darkvision_sees_into_the_dark():
    sheet = one(actor(kind="npc", attributes={"senses": {"darkvision": 60}})).sheet

    assert [(rule["feet"], rule["dark"]) for rule in sheet["powers"]["senses"]["rules"]] == [(60, True)]
