import re
from random import Random

import msgspec
import pytest

from hitcells.content import srd
from hitcells.content.bestiary import monster, monster_ids
from hitcells.content.traits import bind, find_trait
from hitcells.content.traits.catalogue import TRAITS
from hitcells.engine.model.codec import dec_hook, enc_hook
from hitcells.engine.model.sheet import Sheet
from hitcells.importers import import_creatures
from hitcells.scenario import parse_sheets
from hitcells.table.merging import sheet_with
from tests.engine.fight import Fight


def sheet(**fields):
    return parse_sheets({"it": fields})["it"]


def edited(old, **changes):
    return sheet(**sheet_with(old, changes))


def bare(part):
    return msgspec.structs.replace(part, name="", name_ru="", text="")


def test_every_name_leads_to_its_own_trait():
    for key, trait in TRAITS.items():
        assert {find_trait(name) for name in (*trait.names, *trait.names_ru)} == {key}


def test_every_trait_of_the_book_is_bound_and_named_in_russian():
    for key in monster_ids():
        it = sheet(srd=key)
        headings = [
            heading
            for heading in it.bound
            for trait in srd.monsters()[key].get("special_abilities", ())
            if heading.startswith(trait["name"])
        ]
        assert len(set(headings)) == len(srd.monsters()[key].get("special_abilities", ())), key
        for heading in headings:
            parts = [it.powers.get(name) or it.actions.get(name) for name in it.bound[heading]]
            assert parts, (key, heading)
            assert all(part.name_ru for part in parts if part), (key, heading)


@pytest.mark.parametrize("name", ["Pack Tactics", "pack tactics.", "Тактика стаи", "Тактика стаи [Pack Tactics]"])
def test_a_bare_name_binds_once(name):
    wolf = sheet(srd="wolf")
    assert sheet(traits={name: ""}).powers["pack_tactics"].rules == wolf.powers["pack_tactics"].rules
    assert sheet(srd="wolf", traits={name: ""}).powers == wolf.powers


def test_a_name_without_its_numbers_stays_text_until_it_has_them():
    blank = sheet(traits={"Regeneration": ""})
    assert not blank.powers
    assert edited(blank, traits={"Regeneration": "It regains 3 hit points at the start of its turn."}).powers


def test_what_a_trait_gave_goes_with_it():
    boar = edited(sheet(srd="boar"), traits={"Charge": None, "Relentless (Recharges after a Short or Long Rest)": None})
    assert (list(boar.actions), boar.powers) == (["tusk"], {})
    assert not edited(sheet(srd="satyr"), traits={"Magic Resistance": None}).magic_resistance


def test_what_the_gm_takes_away_stays_away():
    assert "charge" not in edited(sheet(srd="boar", actions={"charge": None}), ac=12).actions
    assert not edited(sheet(srd="satyr", magic_resistance=False), ac=12).magic_resistance


def test_rewording_every_text_changes_nothing():
    for key in monster_ids():
        book = monster(key)
        words = "It regains 99 hit points, has blindsight 90 ft., and is a Tiny ooze in plate."
        actions = {name: {"text": words} for name in book.get("actions", ())}
        it, plain = sheet(srd=key, traits=dict.fromkeys(book["traits"], words), actions=actions), sheet(srd=key)
        assert msgspec.structs.replace(it, traits=plain.traits, actions=plain.actions) == plain, key
        assert list(map(bare, it.actions.values())) == list(map(bare, plain.actions.values())), key


def test_the_numbers_of_a_superseded_action_still_count():
    troll = {"srd": "troll", "hp": 50, "actions": {"regeneration": {"heal": 15}}}
    fight = Fight("srd", ada={}, troll=troll, ghast={"srd": "ghast", "actions": {"stench": {"dc": 18}}})
    fight.round({"ada.save": [17]}, ghast={"use": "stench", "target": "ada"})
    assert (fight.troll.hp, fight.has("ada", "poisoned")) == (65, True)


RUSSIAN = {
    "troll": ("Регенерация", "Тролль восстанавливает 10 хитов в начале своего хода. Если тролль получает урон "
              "кислотой или огнём, в начале его следующего хода это не действует. Он умирает, только если начинает "
              "ход с 0 хитов и не регенерирует."),
    "oni": ("Регенерация", "Они восстанавливает 10 хитов в начале своего хода, если у него есть хотя бы 1 хит."),
    "azer": ("Раскалённое тело", "Кто коснётся его или попадёт по нему вблизи, получает урон огнём 5 (1к10)."),
    "magmin": ("Предсмертный взрыв", "Все в пределах 3 м совершают спасбросок Ловкости Сл 11, получая 7 (2к6) "
               "урона огнём при провале или половину при успехе."),
    "hezrou": ("Зловоние", "Кто начинает ход в пределах 10 футов, должен преуспеть в спасброске Телосложения со Сл 14, "
               "иначе отравлен до начала своего следующего хода. Успех даёт иммунитет на 24 часа."),
    "boar": ("Атака в броске", "Если он пробежит 20 футов и попадает атакой клыками, цель получает дополнительный "
             "рубящий урон 3 (1к6). Она должна преуспеть в спасброске Силы Сл 11, иначе будет сбита с ног."),
}  # fmt: skip


@pytest.mark.parametrize("key", RUSSIAN)
def test_russian_prose_gives_the_books_rules(key):
    heading, text = RUSSIAN[key]
    tusk = {"kind": "melee", "to_hit": 3, "name": "Клык"}
    it, book, name = sheet(actions={"tusk": tusk}, traits={heading: text}), sheet(srd=key), find_trait(heading)
    if name in book.powers:
        assert it.powers[name].rules == book.powers[name].rules
    else:
        assert bare(it.actions[name]) == bare(book.actions[name])


def test_an_import_knows_a_trait_by_its_wording_and_reads_the_head():
    (mossback,) = import_creatures("""Mossback
Huge plant, unaligned
Armor Class 16 (plate)
Hit Points 60 (8d12 + 8)
Speed 20 ft.
Damage Resistances slashing from nonmagical attacks that aren't silvered
Senses blindsight 30 ft.
Challenge 1/2 (100 XP)
Rising Sap. The mossback regains 4 hit points at the start of its turn. If it takes cold damage, this trait stops.
""").creatures
    it = sheet(**mossback.sheet)
    assert (it.size, it.type, it.challenge, it.overcome_by) == ("huge", "plant", "1/2", ("silvered",))
    assert ("heavy_armor" in it.wears, it.powers["senses"].rules[0].feet) == (True, 30)

    fight = Fight("srd", it=mossback.sheet | {"hp": 10})
    fight.round()
    fight.damage("it", 1, type="cold")
    fight.round()
    assert fight.it.hp == 13


def test_a_sheets_own_action_for_a_trait_is_not_doubled():
    stab = {"kind": "other", "cost": "rider", "name": "Sneak Attack", "damage": "1d6"}
    it = sheet(actions={"stab": stab}, traits={"Скрытая атака": "Дополнительные 7 (2к6) урона."})
    assert (list(it.actions), str(it.actions["stab"].damage)) == (["stab"], "1d6")


def test_any_text_under_any_known_name_gives_a_sheet_that_can_be_stored_and_played():
    book = {each["desc"] for record in srd.monsters().values() for each in record.get("special_abilities", ())}
    texts, random = sorted(book) + [text for _, text in RUSSIAN.values()], Random(1)
    wolf = msgspec.structs.replace(sheet(srd="wolf"), bound={}, powers={})
    for trait in TRAITS.values():
        own = [
            each["desc"]
            for record in srd.monsters().values()
            for each in record.get("special_abilities", ())
            if each["name"] == trait.names[0]
        ]
        for text in ("", "9" * 5000, *random.sample(texts, 8), *own[:1] * 8):
            odd = re.sub(r"\d+", lambda _: random.choice(["0", "1", "999", "9999", "1000000"]), text)
            it = bind(msgspec.structs.replace(wolf, traits={trait.names[0]: odd, "x" * 200: odd}), imported=True)
            stored = msgspec.json.encode(it, enc_hook=enc_hook)
            assert msgspec.json.decode(stored, type=Sheet, dec_hook=dec_hook).played == it.played, (trait.names, odd)
