"""Gaining a level: the next build, what it changes, and what is left to choose."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from msgspec.structs import replace

from hitcells.content import srd
from hitcells.content.builds import HIGHEST_LEVEL, class_features, differences, feature_levels, worked_out
from hitcells.content.classes import CLASSES
from hitcells.content.spells import spell_level
from hitcells.engine.model.names import Ability
from hitcells.engine.model.sheet import Build
from hitcells.text.language import Phrase, Problem

_POINTS_OF_AN_IMPROVEMENT = 2


class Decision(NamedTuple):
    """`number` of `options` go into the build's `field`; each of "abilities" is a point more in that score."""

    field: str
    about: str  # Such as "fighting_style" or "invocation".
    number: int
    options: tuple[str, ...]


class LevelUp(NamedTuple):
    build: Build  # With nothing decided yet. `builds.rebuilt` puts it on a sheet.
    features: tuple[str, ...]  # The new ones.
    changes: tuple[str, ...]  # As `Build.overrides` spells them.
    decisions: tuple[Decision, ...]


def level_up(build: Build, class_id: str | None = None) -> LevelUp:
    """A level in this class, which may be a new one; in the last of its classes if none is named."""
    if build.level >= HIGHEST_LEVEL:
        raise Problem(Phrase("A character's levels add up to {limit} at the most.", limit=HIGHEST_LEVEL))
    name = class_id or next(reversed(build.classes))
    after = replace(build, classes=build.classes | {name: build.classes.get(name, 0) + 1})
    gained = tuple(key for key in feature_levels(after) if key not in feature_levels(build))
    if "primal_champion" in gained:
        scores = after.abilities
        after = replace(after, abilities=replace(scores, str=min(50, scores.str + 4), con=min(50, scores.con + 4)))
    changes = tuple(differences(worked_out(after), worked_out(build)))
    return LevelUp(after, gained, changes, (*_of_this_level(after, name), *open_decisions(after, name)))


def _of_this_level(build: Build, name: str) -> Iterator[Decision]:
    book, level = CLASSES[name], build.classes[name]
    if level in book.improvements:
        yield Decision("abilities", "improvement", _POINTS_OF_AN_IMPROVEMENT, get_args(Ability))
    highest = max(worked_out(Build(classes={name: level})).slots, default=0) if book.slots else 0
    if book.slots == "pact" and level >= 11:
        highest = min(9, (level + 1) // 2)  # An arcanum.
    if highest:
        listed = (key for key, spell in srd.spells().items() if any(each["index"] == name for each in spell["classes"]))
        options = tuple(key for key in listed if spell_level(key) <= highest and key not in build.spells)
        yield Decision("spells", "spells", 2 if name == "wizard" else 1, options)


def open_decisions(build: Build, name: str) -> Iterator[Decision]:
    """What its level in a class lets it choose, and it has not. A subclass may open more."""
    book, level = CLASSES[name], build.classes[name]
    has_subclass = book.subclass.id in build.subclass
    if not has_subclass and level >= book.subclass.level:
        yield Decision("subclass", "subclass", 1, (book.subclass.id,))
    tables = (book.choices, book.subclass.choices if has_subclass else {})
    for about in dict.fromkeys(key for table in tables for key in table):
        due = sum(level >= at for table in tables for at in table.get(about, ()))
        if about == "expertise":
            field, chosen = "expertise", len(build.expertise)
            options = tuple(str(skill) for skill in build.proficiencies if skill not in build.expertise)
        else:
            among = [entry for entry in class_features(build, name) if entry.choice == about]
            field, chosen = "features", sum(entry.id in build.features for entry in among)
            options = tuple(entry.id for entry in among if entry.level <= level and entry.id not in build.features)
        if options and due > chosen:
            yield Decision(field, about, min(due - chosen, len(options)), options)
