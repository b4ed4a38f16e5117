"""Character classes: their hit dice, and the features that their levels give."""

import re
from collections.abc import Iterable, Mapping

from hitcells.content.features import feature_fields, find_feature
from hitcells.content.vocabulary import Vocabulary
from hitcells.importers.result import Imported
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

CLASS_DICE = {
    "artificer": 8, "barbarian": 12, "bard": 8, "blood_hunter": 10, "cleric": 8, "druid": 8, "fighter": 10, "monk": 8,
    "paladin": 10, "ranger": 10, "rogue": 8, "sorcerer": 6, "warlock": 8, "wizard": 6,
}  # fmt: skip

# The level at which each class gains a feature that `content.features` has, whatever its subclass.
_GAINED = {
    "barbarian": {"rage": 1, "reckless_attack": 2, "danger_sense": 2, "extra_attack": 5},
    "bard": {"bardic_inspiration": 1},
    "cleric": {"turn_undead": 2},
    "druid": {"wild_shape": 2},
    "fighter": {
        "second_wind": 1, "action_surge": 2, "extra_attack": 5, "indomitable": 9, "extra_attack_2": 11,
        "extra_attack_3": 20,
    },
    "monk": {"martial_arts": 1, "ki": 2, "flurry_of_blows": 2, "extra_attack": 5, "stunning_strike": 5, "evasion": 7},
    "paladin": {"lay_on_hands": 1, "divine_smite": 2, "extra_attack": 5},
    "ranger": {"extra_attack": 5},
    "rogue": {"sneak_attack": 1, "cunning_action": 2, "uncanny_dodge": 5, "evasion": 7, "reliable_talent": 11},
    "wizard": {"arcane_recovery": 1},
}  # fmt: skip

# An imported sheet states its own numbers and spells, so it takes only the features that change neither.
_TAKEN = {"preserve_life", "divine_strike", "improved_critical", "colossus_slayer"}.union(*_GAINED.values())

Levels = Mapping[str, int]  # By class, the starting one first. 0 if the sheet does not say.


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


def known_feature(name: str) -> str | None:
    feature = find_feature(name)
    return feature if feature in _TAKEN else None


def features_of(levels: Levels) -> list[str]:
    return [
        feature
        for name, level in levels.items()
        for feature, gained in _GAINED.get(name, {}).items()
        if level >= gained
    ]


def add_features(creature: Imported, features: Iterable[str], levels: Levels) -> None:
    """Add class features, each at the level of the class that gives it. The weapons must be there already."""
    weapon = next((action for action in creature.sheet.get("actions", {}).values() if "to_hit" in action), None)
    for feature in dict.fromkeys(features):
        own = [level for name, level in levels.items() if level and feature in _GAINED.get(name, ())]
        level = max(1, min(max(own, default=creature.sheet.get("level", 1)), 20))
        creature.merge(feature_fields(feature, level=level, abilities=creature.scores, weapon=weapon), "derived")


def multiclass_warning(starting_class: str, die: int) -> Phrase:
    return Phrase(
        "This is a multiclass: the hit die is the d{die} of the starting class, {name}", die=die, name=starting_class
    )
