import msgspec
import pytest

from hitcells.content import bestiary, features
from hitcells.engine.model.codec import enc_hook
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from hitcells.table.preparing.gear import equipped
from hitcells.table.preparing.stat_block import stat_block
from tests.server.harness import TOKEN, User


@pytest.fixture
def gm(server):
    return User(server, "/api", TOKEN)


def lines(passages):
    return {passage["heading"]: passage["text"] for passage in passages}


@pytest.mark.parametrize(
    ("typed", "shorthand"),
    [
        ("ОРК", {"srd": "orc"}),
        ("бандитов", {"srd": "bandit"}),
        ("крысы", {"srd": "rat"}),
        ("wolves", {"srd": "wolf"}),
        ("черный медведь", {"srd": "black_bear"}),
        ("жрец 5", {"hero": "cleric", "level": 5}),
        ("Wiz", {"hero": "wizard", "level": 1}),
    ],
)
def test_the_best_match_comes_first_in_either_language(gm, typed, shorthand):
    assert gm.ok("GET", "/catalogue", params={"q": typed})["found"][0]["shorthand"] == shorthand


@pytest.mark.parametrize(
    ("typed", "key"), [("длинный меч", "longsword"), ("fireb", "fireball"), ("Ярость", "rage"), ("мушк", "musket")]
)
def test_gear_is_found_in_either_language(gm, typed, key):
    assert gm.ok("GET", "/gear", params={"q": typed})["found"][0]["id"] == key


def test_gear_follows_the_sheet_and_leaves_the_rest_of_it_alone(gm):
    bite = {"kind": "melee", "to_hit": 1, "damage": "1d4", "drains": True}
    sheet = {"level": 5, "abilities": {"str": 18, "wis": 16}, "slots": {"3": 1}, "actions": {"bite": bite}}

    for book, key in (("weapons", "mace"), ("features", "extra_attack"), ("weapons", "maul"), ("spells", "fireball")):
        sheet = gm.ok("POST", "/gear", json={"creature": sheet, "book": book, "id": key})

    actions = sheet["actions"]
    assert list(actions) == ["bite", "mace", "maul", "fireball"]
    assert (actions["bite"], sheet["slots"], actions["fireball"]["dc"]) == (bite, {"3": 1}, 14)
    assert [(actions[key]["to_hit"], actions[key]["count"]) for key in ("mace", "maul")] == [(7, 2), (7, 2)]


def test_every_class_feature_can_be_added_and_changes_no_weapon_but_for_its_count_and_magic():
    [fighter] = parse_sheets({"a": {"level": 5, "weapons": ["mace"], "actions": {"mace": {"to_hit": 9}}}}).values()
    for key in features.feature_ids():
        sheet = equipped(fighter, "features", key)
        assert sheet != fighter, key
        assert msgspec.structs.replace(sheet.actions["mace"], count=1, magical=False) == fighter.actions["mace"], key


@pytest.mark.parametrize(("rules", "health"), [("cells", "48 (hit cells: 6 × d8)"), ("rum", "15 (2d8+6)")])
def test_a_stat_block_gives_the_health_of_the_campaigns_rules(server, rules, health):
    block = server.campaign(rules=rules).ok("POST", "/stat-block", json={"creature": {"srd": "orc", "cells": 6}})

    assert lines(block["vitals"]) == {"Armor Class": "13 (hide armor)", "Hit Points": health, "Speed": "30 ft"}


def test_a_stat_block_shows_the_gms_numbers_over_the_books_words(server):
    creature = {"srd": "wolf", "ac": 19, "speed": 10}

    block = server.campaign().ok("POST", "/stat-block", params={"lang": "ru"}, json={"creature": creature})

    [bite] = block["groups"][0]["actions"]
    assert (lines(block["vitals"])["Класс доспеха"], lines(block["vitals"])["Скорость"]) == ("19", "10 фт.")
    assert (bite["name"], bite["summary"].casefold()) == ("Укус", "+4, 2к4+2 колющий; ничком (сил 11)")


def test_every_monsters_block_shows_all_its_actions_and_its_sheet_reads_back_unchanged():
    for key, sheet in parse_sheets({key: {"srd": key} for key in bestiary.monster_ids()}).items():
        block = stat_block(sheet, PRESETS["combined"], "ru")
        sent = msgspec.json.decode(msgspec.json.encode(block.sheet, enc_hook=enc_hook))

        actions = [line.id for group in block.groups for line in group.actions]
        assert sorted(actions) == sorted(sheet.actions.keys() - sheet.played.powers.keys())
        assert [trait.id for trait in block.traits if trait.id] == list(sheet.played.powers)
        assert parse_sheets({key: sent}) == {key: sheet}


@pytest.mark.parametrize(
    "route",
    [
        "GET /catalogue", "GET /gear", "POST /gear", "GET /tactics", "POST /library", "POST /library/preview",
        "GET /library/1", "PUT /library/1", "DELETE /library/1", "POST /library/1/undelete",
        "POST {}/stat-block", "POST {}/odds", "POST {}/simulate", "POST {}/replay",
    ],
)  # fmt: skip
def test_preparing_is_the_gms_alone(server, route):
    table = server.campaign()
    player = User(server, "/api", table.seat("bran").token)

    assert player.ask(*route.format(f"/campaigns/{table.id}").split(), json={}).status_code in (401, 403)


def test_a_character_that_is_edited_to_a_higher_level_is_worked_out_again(server):
    gm = server.campaign({"teya": {"hero": "wizard", "level": 4, "ac": 15}}, rules="srd")
    sheet = gm.ok("GET", "/creatures/teya")

    gm.do(edit={"target": "teya", "sheet": sheet})
    same = gm.ok("GET", "/creatures/teya")
    gm.do(edit={"target": "teya", "sheet": sheet | {"level": 5}})
    later = gm.ok("GET", "/creatures/teya")

    assert same == sheet
    assert (later["ac"], later["slots"]["3"], later["actions"]["fire_bolt"]["damage"]) == (15, 2, "2d10")
