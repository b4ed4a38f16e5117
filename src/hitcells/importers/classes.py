"""Character classes, as sheets name them, and their hit dice."""

import re

from hitcells.content.classes import CLASSES
from hitcells.content.vocabulary import Vocabulary
from hitcells.text.language import Phrase

CLASS_WORDS = Vocabulary({
    "artificer": r"artificer|изобретатель\w*|артифи\w+",
    "barbarian": r"barbarian|варвар(?:ша|ка)?",
    "bard": r"bard|бард(?:есса)?",
    "blood_hunter": r"blood ?hunter|кровавый охотник",
    "cleric": r"cleric|жрец|жрица|клирик|клерик",
    "druid": r"druid|друид(?:ка|есса)?",
    "fighter": r"fighter|воин(?! открыт| тен| стихи| милосерд)|воительница|боец",
    "monk": r"monk|монах(?:иня)?",
    "paladin": r"paladin|паладин(?:ша|ка)?",
    "ranger": r"ranger|следопыт(?:ка)?|рейнджер",
    "rogue": r"rogue|плут(?:овка)?|разбойни(?:к|ца)",
    "sorcerer": r"sorcer(?:er|ess)|чародей(?:ка)?",
    "warlock": r"warlock|колдун(?:ья)?|варлок|чернокнижни(?:к|ца)",
    "wizard": r"wizard|волшебни(?:к|ца)",
})  # fmt: skip

CLASS_DICE = {key: each.die for key, each in CLASSES.items()} | {"artificer": 8, "blood_hunter": 10}


def classes_in(text: str, total: int) -> dict[str, int]:
    """The classes of «Воин 3 / Плут (вор) 2»."""
    levels: dict[str, int] = {}
    for part in re.split(r"[/\\,;+|&]| и | and ", re.sub(r"\([^()\d]*\)", " ", text[:300])):
        named = CLASS_WORDS.find_all(part)
        numbers = [int(number) for number in re.findall(r"(?<![\dкдd])\d{1,2}(?!\d)", part)]
        if not named and len(numbers) == 1 and re.match(r" *(?!ур|lv|lev)[^\W\d]{3}", part.lower()):
            named = [part.strip()]  # A class from some other book.
        levels |= dict(zip(named, numbers if len(numbers) == len(named) else [0] * len(named), strict=True))
    return dict.fromkeys(levels, total) if len(levels) == 1 and not any(levels.values()) else levels


def multiclass_warning(starting_class: str, die: int) -> Phrase:
    return Phrase(
        "This is a multiclass: the hit die is the d{die} of the starting class, {name}", die=die, name=starting_class
    )
