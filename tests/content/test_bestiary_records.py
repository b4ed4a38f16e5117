"""Every record against its prose. These tests split words and never use the reader's patterns."""

import re

import msgspec
import pytest

from hitcells.content import srd
from hitcells.content.bestiary import monster, monster_ids
from hitcells.engine.model.codec import dec_hook
from hitcells.engine.model.sheet import Sheet

DIE_BY_SIZE = {"Tiny": 4, "Small": 6, "Medium": 8, "Large": 10, "Huge": 12, "Gargantuan": 20}
COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "seven": 7}


@pytest.fixture(scope="module")
def sheets():
    return {key: monster(key) for key in monster_ids()}


def actions_of(sheets):
    """The actions that the stat block itself words: no spell, and none that only names another."""
    for key, sheet in sheets.items():
        for name, action in sheet.get("actions", {}).items():
            if name not in srd.spells():
                yield f"{key}.{name}", action, action["text"].replace(" ", "")


def test_every_monster_is_a_valid_sheet_with_the_hit_die_of_its_size(sheets):
    assert len(sheets) == 334
    for key, data in sheets.items():
        sheet = msgspec.convert(data, Sheet, dec_hook=dec_hook)
        assert sheet.hit_die == DIE_BY_SIZE[srd.monsters()[key]["size"]], key
        assert sheet.max_hp == sheet.level * (sheet.hit_die + 1) // 2 + sheet.level * (sheet.abilities.con // 2 - 5), (
            key
        )
        assert (sheet.side, sheet.dies_at_zero) == ("foes", True)
        assert sheet.speed > 0 or key == "shrieker", key


def test_no_paragraph_of_a_record_is_dropped(sheets):
    def letters(text):  # Misprints are in numbers, and are put right.
        return re.sub(r"\d|\b[lS](?=d?\d)", "", text).strip()

    for key, record in srd.monsters().items():
        texts = [*sheets[key]["traits"].values(), *(a["text"] for a in sheets[key].get("actions", {}).values())]
        shown = letters("\n".join(texts))
        for section in ("special_abilities", "actions", "reactions", "legendary_actions"):
            for entry in record.get(section, ()):
                assert all(letters(line) in shown for line in entry["desc"].splitlines()), (key, entry["name"])


def test_every_attack_has_the_bonus_distance_and_damage_of_its_prose(sheets):
    attacks = [(place, action, text) for place, action, text in actions_of(sheets) if "Hit:" in text]
    assert len(attacks) > 550
    for place, action, text in attacks:
        aim, hit = text.split("Hit:")
        assert f"+{action['to_hit']}tohit" in aim, place
        if action["kind"] == "melee":
            assert f"reach{action['reach']}ft" in aim.replace("reach0", "reach5"), place
        else:
            normal, long = action["range"]
            assert f"{normal}/{long}ft" in aim.replace("ft./", "/") or f"range{normal}ft.," in aim, place
        if hit[0].isdigit() and not place.endswith(("grapple", "scimitar_thunder")):
            for part in (action, *action.get("extra", ())):
                assert f"{part['damage']}{part['type']}" in hit.replace(")", ""), place
            assert len(action.get("extra", ())) == hit.split(".")[0].count("plus"), place


def test_every_save_has_the_dc_damage_and_half_of_its_prose(sheets):
    checked = 0
    for place, action, text in actions_of(sheets):
        for save in (action, *action.get("on_hit", ())):
            if "save" in save and "DC" in text:
                checked += 1
                assert f"dc{save.get('dc', 10)}{save['save']}" in text.lower(), place
                halved = any(words in text for words in ("halfasmuch", "takeshalfthe", "onlyhalfthe"))
                assert save.get("half", False) == halved, place
                assert "damage" in save or not halved, place
                if "damage" in save:
                    assert f"({save['damage']}){save['type']}" in text, place
                assert all(e.get("condition", "") in text for e in save.get("effects", ())), place
    assert checked > 230


def test_what_the_prose_demands_on_a_hit_is_rolled(sheets):
    for place, action, text in actions_of(sheets):
        riders = action.get("on_hit", ())
        if (
            "Hit:" in text and re.search(r"DC\d+\w+savingthrow", text) and place != "kraken.bite"
        ):  # That save is the kraken's own.
            assert any("save" in rider for rider in riders), place
        if "Hit:" in text and "isgrappled(escape" in text:
            assert any(e.get("condition") == "grappled" for rider in riders for e in rider["effects"]), place


def test_a_multiattack_makes_as_many_attacks_as_its_prose_says(sheets):
    for key, record in srd.monsters().items():
        if any(entry["name"] == "Multiattack" for entry in record.get("actions", ())):
            actions = sheets[key]["actions"]
            assert all(part in actions for action in actions.values() for part in action.get("multiattack", ())), key
            routine, words = actions["multiattack"]["multiattack"], actions["multiattack"]["text"].split()
            said = next((COUNTS[word] for word in words if word in COUNTS), None)
            if said and key not in ("grick", "mummy", "mummy_lord", "roper", "xorn"):  # These add up their parts.
                assert sum(routine.values()) == said, key


def test_limits_on_use_are_those_of_the_records(sheets):
    for key, record in srd.monsters().items():
        for entry in record.get("actions", ()):
            if usage := entry.get("usage"):
                own = [a for a in sheets[key]["actions"].values() if a["text"][:40] == entry["desc"][:40]]
                assert own[0].get("recharge") == usage.get("min_value"), key
                assert own[0].get("uses") == (None if "min_value" in usage else usage.get("times", 1)), key
                assert all("shares" in action for action in own[1:]), key


def test_all_but_four_monsters_have_a_working_attack(sheets):
    unarmed = [
        key for key, sheet in sheets.items() if not any("to_hit" in a for a in sheet.get("actions", {}).values())
    ]
    assert unarmed == ["frog", "sea_horse", "shrieker", "vampire_mist"]


def test_every_monster_and_action_has_a_russian_name(sheets):
    names = [part["name_ru"] for sheet in sheets.values() for part in (sheet, *sheet.get("actions", {}).values())]
    assert [name for name in names if not name or re.search("[A-Za-z]", name)] == []
