"""Every class feature and racial trait, by id. They are written in `classes` and `races`."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Literal, get_args

from hitcells.content.classes import CLASSES
from hitcells.content.classes.common import ATTACKS
from hitcells.content.classes.draft import Draft, Entry, Stage
from hitcells.content.lookup import NameIndex
from hitcells.content.races import RACES
from hitcells.engine.model import features as f
from hitcells.engine.model.played import walk
from hitcells.engine.model.sheet import Sheet

__all__ = [
    "ATTACKS", "ENTRIES", "add_features", "attacks_with", "feature_coverage", "feature_ids",
    "feature_names", "find_feature", "with_needs",
]  # fmt: skip

Coverage = Literal["running", "partly", "gm", "flavour"]

# What the book writes before the name of one of several options.
_HEADINGS = (
    "Channel Divinity", "Eldritch Invocation", "Fighting Style", "Metamagic", "Hunter's Prey", "Defensive Tactics",
    "Multiattack", "Superior Hunter's Defense", "Боевой стиль", "Метамагия",
)  # fmt: skip


def _entries() -> Iterator[Entry]:
    for each in CLASSES.values():
        yield from (*each.features, *each.subclass.features)
    for race in RACES.values():
        yield from race.traits


ENTRIES = {entry.id: entry for entry in _entries()}


def feature_ids() -> list[str]:
    return list(ENTRIES)


def feature_names(feature_id: str) -> tuple[str, str]:
    """Its English and Russian names."""
    return ENTRIES[feature_id].name, ENTRIES[feature_id].name_ru


def find_feature(name: str) -> str | None:
    heading, _, option = name.partition(":")
    return _index().find(name) or (_index().find(option) if heading.strip() in _HEADINGS else None)


@cache
def _index() -> NameIndex:
    return NameIndex({key: (entry.name, entry.name_ru, *entry.also) for key, entry in ENTRIES.items()})


def attacks_with(features: Iterable[str]) -> int:
    """How many attacks the Attack action gives. Several Extra Attacks do not add up."""
    return max((ATTACKS.get(feature, 1) for feature in features), default=1)


def with_needs(levels: Mapping[str, int]) -> dict[str, int]:
    """Features with the level of each, and after them those that they need."""
    found = dict(levels)
    while needed := {need: at for key, at in found.items() for need in ENTRIES[key].needs if need not in found}:
        found |= needed
    attacks = attacks_with(found)
    return {key: level for key, level in found.items() if ATTACKS.get(key, attacks) == attacks}


def add_features(sheet: Sheet, levels: Mapping[str, int]) -> Sheet:
    """Each grows with its own level: that of the class which gives it."""
    levels = with_needs(levels)
    draft = Draft(sheet, levels)
    for key in sorted(levels, key=lambda key: get_args(Stage).index(ENTRIES[key].stage)):
        draft.level = levels[key]
        ENTRIES[key].add_to(draft)
    return draft.done()


def feature_coverage(sheet: Sheet, feature_id: str) -> Coverage:
    """How far a feature of this sheet runs by itself."""
    made = sheet.powers.get(feature_id) or sheet.actions[feature_id]
    if isinstance(made, f.Feature):
        return "flavour" if made.flavour else "running" if not made.manual else "partly" if made.rules else "gm"
    if made.manual:
        return "partly" if made.do or made.effects else "gm"
    return "partly" if any(isinstance(node, f.Note) for node in walk(made.do)) else "running"
