import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec import convert

from hitcells.content.bestiary import monster, monster_ids
from hitcells.content.builds import worked_out
from hitcells.content.classes import CLASSES
from hitcells.content.races import RACES
from hitcells.content.spells import spell_ids
from hitcells.engine.model import features as f
from hitcells.engine.model import names
from hitcells.engine.model.codec import dec_hook
from hitcells.engine.model.dice import parse_dice
from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.sheet import Action, Build, OnHit, Sheet, Upcast
from hitcells.engine.model.when import Standing, Tag, When, Who
from hitcells.text.language import Phrase
from hitcells.text.names import Names
from hitcells.text.nodes import account, brief, homebrew_account, tree, words
from hitcells.text.nodes.outline import Outliner
from hitcells.text.nodes.sheets import LONGEST_ACCOUNT, LONGEST_BRIEF

LATIN = re.compile("[A-Za-z]")


def values_of(node, field):
    return node.__annotations__[field]


TABLES = {
    "TAGS": Tag, "STANDINGS": Standing, "MOMENTS": f.Moment, "UNTILS": f.Until, "QUANTITIES": f.Quantity,
    "FORBIDDEN": f.Forbidden, "SIZES": names.Size, "TYPES": names.CreatureType, "CIRCUMSTANCES": names.Circumstance,
    "SWAYS": values_of(f.Sway, "way"), "WAYS_TO_ADD": values_of(f.Add, "way"), "DEFENCES": values_of(f.Defend, "way"),
    "FATES": values_of(f.Fate, "becomes"), "PUSHES": values_of(f.Push, "way"), "SHARES": f.Share,
    "RECEIVERS": values_of(f.Aimed, "to"), "IN_AURAS": values_of(f.Aura, "whom"), "COSTS": names.Cost,
}  # fmt: skip
GO_WITHOUT_SAYING = {"WAYS_TO_ADD": {"add"}, "RECEIVERS": {"target"}, "COSTS": {"free", "rider"}}


@pytest.mark.parametrize("table", TABLES)
def test_every_value_of_a_node_has_its_words(table):
    missing = set(get_args(TABLES[table])) - set(getattr(words, table)) - GO_WITHOUT_SAYING.get(table, set())
    assert not missing, f"Add {sorted(missing)} to {table} in src/hitcells/text/nodes/words.py."


def test_every_node_has_its_words():
    missing = [node.__name__ for node in (*get_args(f.Do), *get_args(f.Rule)) if node not in tree.WORDINGS]
    assert not missing, (
        f"Give {missing} a method of Teller, and an entry of WORDINGS, in src/hitcells/text/nodes/tree.py."
    )


def test_every_field_of_a_node_is_read_for_its_account():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(tree.__file__).parent.glob("*.py"))
    parts = (*get_args(f.Do), *get_args(f.Rule), When, Who, f.Aura, f.Price, f.Forms)
    fields = {(part.__name__, field) for part in parts for field in part.__struct_fields__}
    unread = {(part, field) for part, field in fields if not re.search(rf"\.{field}\b", source)}
    # What is done where nobody is asked is a habit of the table's, and no rule.
    assert unread == {("On", "unasked")}, "Tell these fields in src/hitcells/text/nodes/tree.py or when.py."


def told(*rules, language="en"):
    return account(Sheet(powers={"it": f.Feature(rules=rules)}), "it").say(language)


def test_a_rider_is_told_as_the_rule_that_offers_it():
    smite = Action(kind="melee", cost="rider", slot=1, when=When(), damage=parse_dice("2d8"), type="radiant")
    sheet = Sheet(actions={"smite": smite})
    assert str(account(sheet, "smite")) == "when I hit (a melee weapon), I may spend a slot: 2d8 radiant"
    assert account(sheet, "smite").say("ru") == (
        "когда я попадаю (рукопашное оружие), можно потратить (ячейка): 2к8 излучение"
    )


def test_an_aura_a_save_and_their_terms_are_told():
    fright = f.Apply(effect=f.Effect(condition="frightened", duration=60, save="wis"))
    save = f.Save(ability="wis", dc=13, fail=(fright,), when=When(me=Who(not_types=("undead",))))
    assert told(f.On(moment="turn_start", aura=f.Aura(feet=10, whom="enemies"), do=(save,))) == (
        "for enemies within 10 ft [as its turn starts: WIS 13 save [failure: Frightened, 1 min "
        "[as my turn ends: WIS save [success: this ends]]] (I — not undead)]"
    )


def test_an_effect_that_a_rule_knows_by_its_key_is_told_by_its_name():
    halted = f.Apply(effect=f.Effect(key="halt", name="Scorched", name_ru="Опалён"))
    rules = (f.On(moment="damaged", do=(halted,)), f.Forbid(what=("healing",), when=When(me=Who(under=("halt",)))))
    assert told(*rules, language="ru").endswith("нет лечения (я — под эффектом «Опалён»)")


def test_a_summary_gives_the_numbers_and_an_account_the_rest():
    venom = OnHit(save="con", dc=11, damage=parse_dice("2d6"), type="poison", half=True)
    dart = Action(kind="ranged", to_hit=4, damage=parse_dice("1d4+2"), type="piercing", range=(20, 60), on_hit=(venom,))
    burst = Action(
        kind="spell", slot=1, save="dex", dc=13, damage=parse_dice("3d6"), upcast=Upcast(damage=parse_dice("1d6"))
    )
    sheet = Sheet(actions={"dart": dart, "burst": burst})
    assert str(brief(sheet, "dart")) == "+4, 1d4+2 piercing, 20/60 ft; 2d6 poison (CON 11)"
    assert str(brief(sheet, "dart", to_hit=6)).startswith("+6, ")
    assert str(account(sheet, "burst")) == "DEX 13 save [failure: 3d6 damage (+1d6 a slot level)]"


def test_what_waits_for_a_turn_is_told_without_the_ends_that_make_it_happen_once():
    sheet = worked_out(Build(classes={"cleric": 1}, spells=("command",)))
    assert str(brief(sheet, "command")).endswith(", as my turn starts: Halt, until this turn ends, 60 ft")


def all_content():
    """Every monster, spell, class feature and racial trait, on a sheet that would have it."""
    yield from (convert(monster(key), Sheet, dec_hook=dec_hook, strict=False) for key in monster_ids())
    yield worked_out(Build(classes={"wizard": 17}, spells=tuple(spell_ids())))
    for key, book in CLASSES.items():
        chosen = tuple(entry.id for entry in (*book.features, *book.subclass.features))
        yield worked_out(Build(classes={key: 20}, subclass=(book.subclass.id,), features=chosen, weapons=("rapier",)))
    for key, race in RACES.items():
        yield worked_out(Build(classes={"fighter": 5}, race=key, features=tuple(entry.id for entry in race.traits)))


def test_all_content_is_named_and_told_briefly_in_both_languages():
    faults, seen = set(), set()
    for sheet in all_content():
        texts = {key: each.text for key, each in (sheet.actions | sheet.powers).items()}
        fresh = {(key, texts.get(key)) for key in (*sheet.played.actions, *sheet.played.powers)} - seen
        seen |= fresh
        for key, _ in fresh:
            faults |= {(key, text) for text in [Names({"it": sheet}).action("it", key).say("ru")] if LATIN.search(text)}
            for phrase, longest in ((account(sheet, key), LONGEST_ACCOUNT), (brief(sheet, key), LONGEST_BRIEF)):
                english, russian = phrase.say("en"), phrase.say("ru")
                is_broken = bool(english) != bool(russian) or re.search(
                    r"None|\{|\(\)|\[\]|: $", f"{english} {russian}"
                )
                if is_broken or LATIN.search(russian) or len(english) > longest + 2 or len(russian) > 1.6 * longest:
                    faults.add((key, russian))
    assert not faults


def test_a_tree_too_deep_to_read_is_outlined():
    sheet = worked_out(Build(classes={"wizard": 17}, spells=("prismatic_spray", "lesser_restoration")))
    assert str(brief(sheet, "prismatic_spray")) == (
        "some of: DEX 14, 10d6 cold / poison / lightning / acid / fire, Blinded, Restrained, 60 ft"
    )
    assert (
        str(brief(sheet, "lesser_restoration")) == "some of: ends Paralyzed / Blinded / Poisoned / disease / Deafened"
    )
    assert "Petrified" in str(account(sheet, "prismatic_spray", longest=None))


def test_a_fork_that_leads_nowhere_is_outlined_as_nothing():
    outliner = Outliner(Phrase)
    assert str(outliner.outline((f.If(), f.Heal(dice=parse_dice("5"))))) == "some of: heals 5"


def test_a_note_is_told_unless_it_only_quotes_the_text():
    notes = (f.Note(text="It melts."), f.Note(text="It drips."), f.Note(text="Пахнет серой."))
    sheet = Sheet(actions={"it": Action(kind="other", text="It melts. It drips.", do=notes)})
    assert account(sheet, "it").say("ru") == "решает мастер: Пахнет серой., остальное по тексту решает мастер"


def test_a_feature_of_ones_own_with_charges_is_told_in_both_languages():
    dawn = f.On(moment="rests", do=(f.Restore(dice=parse_dice("1d6")),))
    told = homebrew_account("wand", Homebrew(uses=7, per="never", rules=(dawn,)))

    assert told.say("en").startswith("7 per lifetime")
    assert "×1к6" in told.say("ru")
