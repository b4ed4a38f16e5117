"""What a build can be made of, and putting another on a sheet."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from hitcells.content import items, spells, weapons
from hitcells.content.armor import ARMORS
from hitcells.content.builds import NUMBERS, TABLES, rebuilt, remembering, worked_out
from hitcells.content.classes import CLASSES
from hitcells.content.classes.draft import Entry
from hitcells.content.features import ENTRIES
from hitcells.content.races import RACES
from hitcells.engine.model.sheet import Build, Sheet
from hitcells.text import terms
from hitcells.text.language import Bilingual, Language, Phrase
from hitcells.text.nodes.words import Words, word
from hitcells.text.search import search_words

# What is chosen, by a decision's `about` and a feature's `choice`.
CHOICES: dict[str, Phrase] = {
    "defensive_tactics": Words("Defensive Tactics", "Оборонительная тактика"),
    "draconic_ancestry": Words("Draconic Ancestry", "Наследие драконов"),
    "dragon_ancestor": Words("Dragon Ancestor", "Драконий предок"),
    "expertise": Words("Expertise", "Компетентность"),
    "favored_enemy": Words("Favored Enemy", "Избранный враг"),
    "fiendish_resilience": Words("Fiendish Resilience", "Устойчивость исчадия"),
    "fighting_style": Words("Fighting Style", "Боевой стиль"),
    "hunters_prey": Words("Hunter's Prey", "Добыча охотника"),
    "improvement": Words("Ability Score Improvement", "Увеличение характеристик"),
    "invocation": Words("Eldritch Invocations", "Таинственные воззвания"),
    "land": Words("The circle's land", "Земля круга"),
    "metamagic": Words("Metamagic", "Метамагия"),
    "multiattack": Words("Multiattack", "Мультиатака"),
    "pact_boon": Words("Pact Boon", "Предмет договора"),
    "spells": Words("New spells", "Новые заклинания"),
    "subclass": Words("Subclass", "Подкласс"),
    "superior_hunters_defense": Words("Superior Hunter's Defense", "Превосходная защита охотника"),
}


class Pickable(Struct, frozen=True):
    id: str
    name: str
    words: str  # Its names in both languages, in lower case.
    detail: str = ""


class FeatureChoice(Struct, frozen=True):
    title: str
    level: int  # Of its class, from which it is chosen.
    subclass: str | None  # If it is one's.
    options: list[Pickable]


class Calling(Struct, frozen=True):
    """A class or a race."""

    id: str
    name: str
    choices: list[FeatureChoice]
    subclass: Pickable | None = None


class BuildBook(Struct, frozen=True):
    classes: list[Calling]
    races: list[Calling]
    armor: list[Pickable]
    weapons: list[Pickable]
    items: list[Pickable]
    spells: list[Pickable]
    features: list[Pickable]
    skills: list[Pickable]


def pickable(key: str, name: Phrase, language: Language, detail: Phrase | None = None) -> Pickable:
    return Pickable(key, name.say(language), search_words(name), detail.say(language) if detail else "")


def spell_option(key: str, language: Language) -> Pickable:
    level = spells.spell_level(key)
    detail = Phrase("level {slot}", slot=level) if level else Phrase("cantrip")
    return pickable(key, Bilingual(*spells.spell_names(key)), language, detail)


def feature_option(entry: Entry, language: Language) -> Pickable:
    return pickable(entry.id, Bilingual(entry.name, entry.name_ru), language)


def subclass_option(name: str, language: Language) -> Pickable:
    subclass = CLASSES[name].subclass
    return pickable(subclass.id, Bilingual(subclass.name, subclass.name_ru), language)


def class_name(name: str) -> Phrase:
    return Bilingual(CLASSES[name].name, CLASSES[name].name_ru)


@cache
def build_book(language: Language) -> BuildBook:
    def titled(key: str, russian: str) -> Phrase:
        return Bilingual(key.replace("_", " ").capitalize(), russian)

    def choices(entries: Iterable[Entry], subclass: str | None = None) -> list[FeatureChoice]:
        groups: dict[str, list[Entry]] = {}
        for entry in entries:
            groups.setdefault(entry.choice, []).append(entry)
        return [
            FeatureChoice(
                word(CHOICES, about).say(language),
                min(entry.level for entry in group),
                subclass,
                [feature_option(entry, language) for entry in group],
            )
            for about, group in groups.items()
            if about
        ]

    return BuildBook(
        classes=[
            Calling(
                key,
                class_name(key).say(language),
                choices(book.features) + choices(book.subclass.features, book.subclass.id),
                subclass_option(key, language),
            )
            for key, book in CLASSES.items()
        ],
        races=[Calling(key, titled(key, it.name_ru).say(language), choices(it.traits)) for key, it in RACES.items()],
        armor=[pickable(key, titled(key, armor.name_ru), language) for key, armor in ARMORS.items()],
        weapons=[pickable(key, Bilingual(*weapons.weapon_names(key)), language) for key in weapons.weapon_ids()],
        items=[pickable(key, Bilingual(*items.item_names(key)), language) for key in items.item_ids()],
        spells=[spell_option(key, language) for key in sorted(spells.spell_ids(), key=spells.spell_level)],
        features=[feature_option(entry, language) for entry in ENTRIES.values()],
        skills=[pickable(key, name, language) for key, name in terms.SKILLS.items()],
    )


def with_build(sheet: Sheet, build: Build, reset: Collection[str] = ()) -> Sheet:
    """`reset` are the overrides to give up, such as `ac` or `actions.longsword`.

    A sheet that had no build keeps the actions and powers that the build does not give.
    """
    if sheet.build is None:
        new = rebuilt(sheet, build)
        actions, powers = sheet.actions | new.actions, sheet.powers | new.powers
        return remembering(replace(new, actions=actions, powers=powers))
    usual, fields = worked_out(sheet.build), dict[str, Any]()
    for name, _, key in (path.partition(".") for path in reset):
        if name in NUMBERS:
            fields[name] = getattr(usual, name)
        elif name in TABLES:
            own = {each: value for each, value in fields.get(name, getattr(sheet, name)).items() if str(each) != key}
            fields[name] = own | {each: value for each, value in getattr(usual, name).items() if str(each) == key}
    kept = tuple(path for path in sheet.build.overrides if ".".join(path.split(".")[:2]) not in reset)
    return rebuilt(replace(sheet, build=replace(sheet.build, overrides=kept), **fields), build)
