"""An unchanged copy of an entry of the SRD is that entry, for whoever holds it and under whatever id."""

import re

import pytest
from msgspec import to_builtins

from hitcells.content import spells
from hitcells.content.outfit import repertoire
from hitcells.engine.model import features as f
from hitcells.engine.model.codec import enc_hook
from hitcells.engine.model.dice import parse_dice
from hitcells.engine.model.homebrew import Homebrew, changed, given
from hitcells.engine.model.sheet import Abilities, Action, Sheet, modifier
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from hitcells.table.making.dummy import Bout, try_out
from hitcells.table.making.starts import start_from

CASTERS = [(1, "int", 8), (4, "wis", 16), (5, "cha", 11), (11, "wis", 18), (17, "cha", 20)]
MINE = "my_copy"


def as_played(actions, sheet):
    """Less what changes nothing: titles, a DC that no save reads, and whether one's own bonus is written out."""

    def plain(part):
        match part:
            case Action():
                saves = part.kind == "spell" or "'save'" in str(to_builtins(part, enc_hook=enc_hook))
                return {"name": "", "name_ru": "", "dc": part.dc if saves else 0}
            case f.Dispel(bonus=None, ability=ability) | f.Contest(bonus=None, skill=ability):
                return {"bonus": modifier(sheet, ability)}
        return {}

    return to_builtins(changed(actions, plain), enc_hook=enc_hook)


def under_my_id(data, key, field=""):
    """Tags are no ids, and Feeblemind's key is what its cures name."""
    if isinstance(data, dict):
        return {name if field else under_my_id(name, key): under_my_id(each, key, name) for name, each in data.items()}
    if isinstance(data, list | tuple):
        return tuple(under_my_id(each, key, field) for each in data)
    stays = not isinstance(data, str) or field.endswith("tags") or (field, data) == ("key", "feeblemind")
    return data if stays else re.sub(f"^{key}(?=_|$)", MINE, data)


def test_every_spell_is_the_books_for_every_caster():
    copies = {key: start_from("spells", key, "en") for key in spells.spell_ids()}
    for level, ability, score in CASTERS:
        sheet = Sheet(level=level, abilities=Abilities(**{ability: score}))
        for key, own in copies.items():
            book, copy = repertoire(sheet, {key: ability}), given(sheet, MINE, own, ability).actions
            assert as_played(copy, sheet) == under_my_id(as_played(book, sheet), key), (key, level)


@pytest.mark.parametrize(("calling", "ability"), [("cleric", "wis"), ("paladin", "cha"), ("wizard", "int")])
def test_a_spell_goes_by_its_holders_class_though_another_ability_is_higher(calling, ability):
    scores = {"int": 18, "wis": 18, "cha": 18, ability: 14}
    written = {"class": calling, "level": 5, "abilities": scores, "spells": ["cure_wounds"]}
    sheet = parse_sheets({"it": written})["it"]
    held = given(sheet, MINE, start_from("spells", "cure_wounds", "en")).actions
    assert str(held[MINE].heal) == str(held["cure_wounds"].heal) == "1d8+2"


@pytest.mark.parametrize("key", ["stench", "fear_aura"])
def test_a_traits_copy_knows_the_immunity_that_it_gives(key):
    held = str(to_builtins(given(Sheet(), MINE, start_from("traits", key, "en")), enc_hook=enc_hook))
    assert f"'not_mine': ('{MINE}_immunity',)" in held
    assert f"'key': '{MINE}_immunity'" in held


def test_the_modifier_reaches_nodes_only_when_that_is_asked_for():
    action = Action(kind="spell", damage=parse_dice("1d6"), do=(f.Hurt(dice=parse_dice("1d4")), f.Hurt(share="half")))

    def amounts(**flags):
        held = given(Sheet(abilities=Abilities(int=16)), MINE, Homebrew(action=action, **flags)).actions[MINE]
        return [str(each) for each in (held.damage, *(node.dice for node in held.do))]

    assert amounts(adds_modifier=True) == ["1d6+3", "1d4", "None"]
    assert amounts(modifier_in_nodes=True) == ["1d6", "1d4+3", "None"]
    assert amounts(modifier_in_nodes=True, fixed=True) == ["1d6", "1d4", "None"]


@pytest.mark.parametrize(
    ("key", "language", "words"),
    [
        ("eldritch_blast", "en", "By its holder: one more attack at levels 5, 11 and 17"),
        ("heroism", "ru", "От владельца: модификатор прибавляется к урону и лечению"),
    ],
)
def test_the_editor_says_what_follows_the_holder(key, language, words):
    assert words in try_out(start_from("spells", key, language), PRESETS["srd"], Bout(), language).account
