import json

import pytest

from hitcells.content.bestiary import monster
from hitcells.importers import import_creatures
from tests.importers.samples import homebrew, numbers, one, said


def test_a_bare_monster_has_its_usual_ac_and_its_tagged_attack():
    sheet = one(homebrew()).sheet

    assert (sheet["ac"], sheet["max_hp"], sheet["hit_die"], sheet["level"], sheet["speed"]) == (14, 60, 10, 7, 20)
    assert numbers(sheet["actions"]["root"]) == {
        "kind": "melee",
        "to_hit": 5,
        "reach": 10,
        "damage": "2d6+3",
        "type": "bludgeoning",
    }


@pytest.mark.parametrize(
    "fields", [{"ac": 14, "speed": 20}, {"ac": "14 (bark)", "speed": "20 ft."}, {"ac": [14], "cr": {"cr": "3"}}]
)
def test_fields_may_be_scalars_lists_or_objects(fields):
    sheet = one(homebrew(**fields)).sheet

    assert (sheet["ac"], sheet["speed"]) == (14, 20)


def test_stubs_are_skipped_and_copies_are_filled_in():
    copy = {
        "name": "Elder",
        "str": 20,
        "_copy": {"name": "Bog Warden", "_mod": {"action": {"mode": "removeArr", "names": "Root"}}},
    }
    stranger = {"name": "Stranger", "_copy": {"name": "Elsewhere"}}
    result = import_creatures(json.dumps({"spell": [], "monster": [{"name": "Stub"}, homebrew(), copy, stranger]}))

    elder = result.creatures[1].sheet
    assert (elder["name"], elder["abilities"]["str"], elder["max_hp"], "actions" in elder) == ("Elder", 20, 60, False)
    assert ["Stub" in said(result), "Elsewhere" in said(result), len(result.creatures)] == [True, True, 2]


def test_a_resistance_with_a_proviso_is_not_applied_always():
    resist = [
        "cold",
        {"resist": ["slashing"], "note": "from nonmagical attacks"},
        {"resist": ["fire"], "note": "while wet"},
    ]
    warden = one(homebrew(resist=resist))

    assert (warden.sheet["resist"], warden.sheet["resist_nonmagical"], warden.unread) == (
        ["cold"],
        ["slashing"],
        ["fire while wet"],
    )


def test_the_tags_of_2024_and_spell_lists_are_read():
    chill = (
        "{@actSave con} {@dc 13}, each creature in a 15-foot cone. {@actSaveFail} 7 ({@damage 2d6}) Cold damage. "
        "{@actSaveSuccess} Half damage."
    )
    casting = {
        "name": "Spellcasting",
        "headerEntries": ["Its spell save {@dc 15}."],
        "spells": {"3": {"slots": 2, "spells": ["{@spell fireball|phb}"]}},
    }
    sheet = one(homebrew(action=[{"name": "Chill {@recharge 5}", "entries": [chill]}], spellcasting=[casting])).sheet

    assert [sheet["actions"]["chill"][key] for key in ("save", "dc", "damage", "half", "recharge")] == [
        "con",
        13,
        "2d6",
        True,
        5,
    ]
    assert (sheet["slots"], sheet["actions"]["fireball"]["dc"]) == ({3: 2}, 15)


def test_a_value_that_the_reader_refuses_is_dropped_alone():
    warden = one(homebrew(dex=400, save={"con": "+4", "wis": "+9000"}))

    assert (warden.marks["abilities.dex"], warden.sheet["abilities"]["str"], warden.sheet["saves"]) == (
        "missing",
        16,
        {"con": 4},
    )
    assert "Dexterity was not read" in said(warden)


def test_values_written_as_a_stat_blocks_lines_are_read():
    lines = {"ac": [{"special": "15 in bark form"}], "save": "Con +4, Wis +2", "skill": "Stealth +6", "str": None}
    sheet = one(homebrew(hp={"average": 0, "formula": "3d8"}, **lines)).sheet
    assert (sheet["ac"], sheet["max_hp"]) == (15, 13)
    assert (sheet["saves"], sheet["skills"]) == ({"con": 4, "wis": 2}, {"stealth": 6})


def test_spells_are_read_under_any_heading_and_an_unknown_one_spends_its_slot():
    block = {
        "name": "Bog Lore",
        "headerEntries": ["It casts these (spell save {@dc 15}):"],
        "spells": {"3": {"slots": 2, "spells": ["{@spell fireball}", "{@spell mire}"]}},
    }
    actions = one(homebrew(spellcasting=[block])).sheet["actions"]
    assert (actions["fireball"]["dc"], actions["mire"]["slot"]) == (15, 3)


def copy_of(name, source="MM", **changes):
    return one({"name": "Twin", "_copy": {"name": name, "source": source, "_mod": changes}})


@pytest.mark.parametrize("name", ["Goblin", "Mage", "Adult Red Dragon", "Deva", "Werewolf"])
def test_a_copy_of_an_srd_monster_has_its_numbers_and_its_actions(name):
    twin, book = copy_of(name).sheet, monster(name)
    same = ("ac", "max_hp", "hit_die", "abilities", "saves", "skills", "speed", "slots", "resist_nonmagical")

    assert [twin.get(field) for field in same] == [book.get(field) for field in same]
    assert set(twin["actions"]) == set(book["actions"])


def test_a_copys_changes_are_made_or_reported():
    twin = copy_of(
        "Mage",
        **{
            "*": [{"mode": "scalarAddHit", "scalar": 2}, {"mode": "replaceTxt", "replace": "1d4", "with": "2d4"}],
            "_": [
                {"mode": "addSaves", "saves": {"con": 1}},
                {"mode": "replaceSpells", "spells": {"3": [{"replace": "{@spell fly}", "with": "{@spell haste}"}]}},
            ],
            "trait": {"mode": "replaceTxt", "replace": "(a+)+$", "with": "7"},
        },
    )
    actions = twin.sheet["actions"]

    assert (actions["dagger"]["to_hit"], actions["dagger"]["damage"], twin.sheet["saves"]["con"]) == (7, "2d4+2", 3)
    assert ("fly" in actions, actions["haste"]["slot"], "trait: replaceTxt" in said(twin)) == (False, 3, True)


def test_versions_are_made_from_a_pattern():
    bite = "{@atk mw} {@hit 5} to hit, reach 5 ft., one target. {@h}4 ({@damage 1d8}) {{kind}} damage."
    change = {"mode": "replaceArr", "replace": "Root", "items": {"name": "Root", "entries": [bite]}}
    versions = {
        "_abstract": {"name": "Warden of {{kind}}", "_mod": {"action": change}},
        "_implementations": [{"_variables": {"kind": kind}} for kind in ("fire", "cold")],
    }
    found = import_creatures(json.dumps(homebrew(_versions=[versions]))).creatures

    assert [(each.sheet["name"], each.sheet["actions"]["root"]["type"]) for each in found] == [
        ("Bog Warden", "bludgeoning"), ("Warden of fire", "fire"), ("Warden of cold", "cold"),
    ]  # fmt: skip


def test_spells_of_one_recharge_share_it_and_those_by_charges_are_shown():
    block = {
        "headerEntries": ["It casts ({@dc 13}):"],
        "recharge": {"6": ["fireball", "sleep"]},
        "charges": {"2e": ["fly"]},
    }
    warden = one(homebrew(spellcasting=[block]))
    actions = warden.sheet["actions"]

    assert (actions["fireball"]["recharge"], actions["sleep"]["shares"]) == (6, "fireball")
    assert warden.unread == ["2e charges: fly"]


def test_a_legendary_group_gives_lair_actions():
    quake = "Each creature within 60 feet must succeed on a {@dc 15} Dexterity saving throw or be knocked prone."
    group = {"name": "Bog", "lairActions": ["On initiative count 20:", {"type": "list", "items": [quake]}]}
    sheet = one({"monster": [homebrew(legendaryGroup={"name": "Bog"})], "legendaryGroup": [group]}).sheet

    assert [action["dc"] for action in sheet["actions"].values() if action.get("cost") == "lair"] == [15]
