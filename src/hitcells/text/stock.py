"""The stock phrases at the head of an English stat block, in Russian: its type, armour, speeds, senses, languages."""

import re

from hitcells.text.language import Bilingual
from hitcells.text.nodes.words import TYPES

_SIZES = {
    "tiny": "крошечного", "small": "маленького", "medium": "среднего", "large": "большого", "huge": "огромного",
    "gargantuan": "громадного",
}  # fmt: skip
_ORDERS = {"lawful": "законно", "neutral": "нейтрально", "chaotic": "хаотично"}
_MORALS = {"good": "доброе", "neutral": "нейтральное", "evil": "злое"}

_RUSSIAN = {
    **{
        f"{size} {kind}": f"{name.say('ru').capitalize()} {russian} размера"
        for size, russian in _SIZES.items()
        for kind, name in TYPES.items()
    },
    **{
        f"{order} {moral}": f"{first}-{second} мировоззрение"
        for order, first in _ORDERS.items()
        for moral, second in _MORALS.items()
    },
    "medium swarm of tiny beasts": "Рой крошечных зверей среднего размера",
    "neutral": "нейтральное мировоззрение", "unaligned": "без мировоззрения", "any alignment": "любое мировоззрение",
    "any chaotic alignment": "любое хаотичное мировоззрение", "any evil alignment": "любое злое мировоззрение",
    "any non-good alignment": "любое мировоззрение, кроме доброго",
    "any non-lawful alignment": "любое мировоззрение, кроме законного",

    "any race": "любая раса", "demon": "демон", "devil": "дьявол", "dwarf": "дварф", "elf": "эльф", "gnoll": "гнолл",
    "gnome": "гном", "goblinoid": "гоблиноид", "grimlock": "гримлок", "human": "человек", "kobold": "кобольд",
    "lizardfolk": "людоящер", "merfolk": "мерфолк", "orc": "орк", "sahuagin": "сахуагин",
    "shapechanger": "перевёртыш", "titan": "титан",

    "natural armor": "природный доспех", "shield": "щит", "leather armor": "кожаный доспех",
    "hide armor": "шкурный доспех", "studded leather armor": "проклёпанный кожаный доспех",
    "chain shirt": "кольчужная рубаха", "plate armor": "латы", "scale mail": "чешуйчатый доспех",
    "chain mail": "кольчуга", "patchwork armor": "лоскутный доспех", "breastplate": "кираса",
    "armor scraps": "обломки доспеха", "splint armor": "наборный доспех", "barding scraps": "обломки конской брони",
    "with mage armor": "с Доспехами мага", "with barkskin": "с Дубовой кожей", "while prone": "лёжа",

    "ft": "фт", "fly": "полёт", "swim": "плавание", "climb": "лазание", "burrow": "копание", "hover": "парит",

    "passive perception": "пассивная Внимательность", "darkvision": "тёмное зрение", "blindsight": "слепое зрение",
    "truesight": "истинное зрение", "tremorsense": "чувство вибрации", "while deafened": "при глухоте",
    "blind beyond this radius": "дальше не видит", "xp": "опыта",

    "telepathy": "телепатия", "all": "все", "and": "и", "or": "или", "plus": "и ещё", "usually": "обычно",
    "understands": "понимает", "any one language": "один любой язык", "any two languages": "два любых языка",
    "any four languages": "четыре любых языка", "any six languages": "шесть любых языков",
    "up to five other languages": "до пяти языков", "the languages of its creator": "языки своего создателя",
    "one language known by its creator": "один из языков своего создателя",
    "commands given in any language": "приказы на любом языке",
    "can't speak in boar form": "в облике кабана не говорит",
    "works only with creatures that understand": "только с теми, кто понимает",
    **dict.fromkeys(("but can't speak", "but can't speak it", "but doesn't speak it"), "(но не говорит)"),
    **dict.fromkeys(
        ("the languages it knew in life", "any languages it knew in life", "all languages it knew in life",
         "all languages it spoke in life"),
        "языки, известные при жизни",
    ),
}  # fmt: skip

# These come first in a line of languages, where "Orc" is no creature.
_LANGUAGES = {
    "common": "Общий", "draconic": "Драконий", "abyssal": "язык Бездны", "infernal": "Инфернальный",
    "giant": "Великаний", "elvish": "Эльфийский", "dwarvish": "Дварфийский", "gnomish": "Гномий", "orc": "Орочий",
    "goblin": "Гоблинский", "sylvan": "Сильван", "undercommon": "Подземный", "celestial": "Небесный",
    "deep speech": "Глубинная речь", "primordial": "Первичный", "ignan": "Игнан", "aquan": "Акван",
    "terran": "Терран", "auran": "Ауран", "druidic": "Друидический", "thieves' cant": "воровской жаргон",
    "sphinx": "язык сфинксов", "blink dog": "язык мерцающих псов", "giant eagle": "язык гигантских орлов",
    "giant elk": "язык гигантских лосей", "giant owl": "язык гигантских сов", "gnoll": "язык гноллов",
    "otyugh": "язык отидж", "sahuagin": "язык сахуагинов", "winter wolf": "язык полярных волков", "worg": "язык варгов",
}  # fmt: skip

_PHRASE = re.compile(rf"\b(?:{'|'.join(sorted(_RUSSIAN | _LANGUAGES, key=len, reverse=True))})\b", re.I | re.A)


def stock(line: str, *, of_languages: bool = False) -> Bilingual:
    """A line with any other English in it stays as it is, since half a translation reads worse than none."""
    words = _RUSSIAN | _LANGUAGES if of_languages else _RUSSIAN
    russian = _PHRASE.sub(lambda found: words.get(found[0].lower(), found[0]), line)
    russian = re.sub(r"(?<=\d),(?=\d{3} опыта)", "\u00a0", russian)
    return Bilingual(line, "" if re.search("[A-Za-z]", russian) else russian)
