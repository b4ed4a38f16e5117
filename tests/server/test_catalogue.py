import re

import msgspec
import pytest

from hitcells.content import bestiary, features
from hitcells.engine.model.codec import enc_hook
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from hitcells.table.finding.gear import equipped, find_gear
from hitcells.table.merging import sheet_with
from hitcells.table.sheets.stat_block import stat_block
from hitcells.text.stock import stock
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
        ("крыс", {"srd": "rat"}),
        ("медведя", {"srd": "black_bear"}),
        ("бурых медведей", {"srd": "brown_bear"}),
        ("гигантских паука", {"srd": "giant_spider"}),
        ("роя крыс", {"srd": "swarm_of_rats"}),
        ("рой крыс", {"srd": "swarm_of_rats"}),
        ("львов", {"srd": "lion"}),
        ("орла", {"srd": "eagle"}),
        ("мумий", {"srd": "mummy"}),
        ("жрецов 5", {"hero": "cleric", "level": 5}),
        ("giant rats", {"srd": "giant_rat"}),
        ("harpies", {"srd": "harpy"}),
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
    assert (actions["bite"], sheet["slots"], actions["fireball"]["dc"]) == (bite | {"count": 2}, {"3": 1}, 14)
    assert [(actions[key]["to_hit"], actions[key]["count"]) for key in ("mace", "maul")] == [(7, 2), (7, 2)]


def test_ones_own_creature_is_found_in_the_plural_too(gm):
    gm.ok("POST", "/library", json={"creatures": [{"name": "Болотная кикимора"}]})

    assert gm.ok("GET", "/catalogue", params={"q": "болотных кикимор"})["found"][0]["name"] == "Болотная кикимора"


def sheet_of(**fields):
    return parse_sheets({"it": fields})["it"]


@pytest.mark.parametrize("fighter", [{"level": 9}, {"hero": "fighter", "level": 9}])
def test_a_spell_brings_one_who_casts_nothing_a_single_slot(fighter):
    sheet = equipped(sheet_of(**fighter), "spells", "fireball")
    assert sheet.slots == equipped(sheet, "spells", "bless").slots == {3: 1}
    assert equipped(sheet, "spells", "cone_of_cold").slots == {3: 1, 5: 1}
    assert equipped(sheet_of(**fighter), "spells", "fire_bolt").slots == {}
    assert equipped(sheet_of(**fighter), "features", "divine_smite").slots == {1: 1}
    assert sheet_of(**sheet_with(sheet, {"level": 13})).slots == {3: 1}


def test_a_casters_spell_joins_its_build_and_leaves_its_slots():
    wizard = sheet_of(hero="wizard", level=3)
    sheet = equipped(wizard, "spells", "wall_of_fire")

    assert (sheet.slots, sheet.build.spells[-1]) == (wizard.slots, "wall_of_fire")


def test_a_weapon_that_was_taken_off_a_build_can_be_put_back():
    fighter = sheet_of(hero="fighter")
    bare = sheet_of(**sheet_with(fighter, {"actions": {"longsword": None}}))

    assert "longsword" not in bare.actions
    assert equipped(bare, "weapons", "longsword").actions == fighter.actions


@pytest.mark.parametrize("base", [{}, {"class": "fighter", "level": 4}])
@pytest.mark.parametrize("cost", [None, "action"])
def test_extra_attack_counts_for_a_weapon_of_no_book(base, cost):
    blade = {"kind": "melee", "to_hit": 6, "damage": "1d8+4", "cost": cost}
    sheet = sheet_of(**base, actions={"клинок": blade, "kick": blade | {"cost": "bonus"}})
    gained = [equipped(sheet, "features", "extra_attack")]
    if base:
        gained.append(sheet_of(**sheet_with(sheet, {"level": 5})))

    for each in gained:
        assert (each.actions["клинок"].count, each.actions["kick"].count) == (2, 1)


def test_every_monsters_trait_that_is_offered_can_be_put_on_a_sheet():
    plain = sheet_of(actions={"bite": {"kind": "melee", "to_hit": 4, "damage": "1d6"}})
    offered = [gear.id for gear in find_gear("", "en") if gear.book == "traits"]

    unbound = [key for key in offered if not any(equipped(plain, "traits", key).bound.values())]
    assert unbound == ["echolocation"]  # It only limits a blindsight, so here it stays a line of text.
    assert equipped(plain, "traits", "pack_tactics").powers["pack_tactics"].rules


@pytest.mark.parametrize(
    ("action", "snag"),
    [
        ({"cost": "legendary", "heal": 1}, "It needs more legendary actions than the creature has."),
        ({"slot": 2, "heal": 1}, "The creature has no slot of level 2 or higher."),
        ({"save": "dex", "traumatic": {"injury": "leg"}}, "An injury needs damage, and it deals none."),
        ({"do": [{"use": "bite"}]}, "It calls for “bite”, which is not on the sheet."),
        ({}, "It does nothing, and has no text."),
        ({"slot": 1, "heal": 1}, ""),
    ],
)
def test_a_stat_block_says_why_an_action_cannot_run(action, snag):
    block = stat_block(sheet_of(slots={1: 1}, actions={"it": {"kind": "other", **action}}), PRESETS["cells"], "en")

    assert block.groups[0].actions[0].snag == snag


@pytest.mark.parametrize(
    ("changes", "kind"), [({}, "Large giant, chaotic evil"), ({"type": "undead"}, "large, undead")]
)
def test_a_stat_block_shows_a_changed_type_in_place_of_the_printed_one(changes, kind):
    assert stat_block(sheet_of(srd="troll", **changes), PRESETS["cells"], "en").kind.casefold() == kind.casefold()


def test_the_head_of_every_monsters_block_is_in_russian():
    for key, sheet in parse_sheets({key: {"srd": key} for key in bestiary.monster_ids()}).items():
        for heading in ("Type", "Armor Class", "Speed", "Senses", "Languages", "Challenge"):
            said = stock(sheet.traits.get(heading, ""), of_languages=heading == "Languages").say("ru")
            assert not re.search("[a-z]", said), (key, said)


def test_a_line_of_the_head_is_translated_whole_or_not_at_all():
    block = stat_block(sheet_of(srd="orc", traits={"Senses": "darkvision 60 ft., a nose"}), PRESETS["cells"], "ru")
    said = {line.heading: line.text for line in (*block.vitals, *block.facts)}

    assert block.kind == "Гуманоид среднего размера (орк), хаотично-злое мировоззрение"
    assert (said["Класс доспеха"], said["Языки"]) == ("13 (шкурный доспех)", "Общий, Орочий")
    assert said["Чувства"] == "darkvision 60 ft., a nose"


def test_a_traumatic_blow_shows_in_brief_and_in_full():
    blow = {"kind": "melee", "to_hit": 4, "damage": "2d6", "traumatic": {"injury": "leg", "dc": 13}}
    [line] = stat_block(sheet_of(actions={"blow": blow}), PRESETS["cells"], "en").groups[0].actions

    assert line.summary == "+4, 2d6, leg wound"
    assert "leg wound (cells lost: 1 or more, DC 13)" in line.account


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
        "POST {}/encounters/1/fit", "PATCH {}/encounters/1",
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
