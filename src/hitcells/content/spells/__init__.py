"""The SRD's 319 spells, as actions of a given caster.

Every spell has its prose, spends its slot and keeps concentration. What it then does is its recipe, in one of the files
beside this. One that has none is flavour, or else `manual`: the GM applies it from the prose.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, Literal

from msgspec import to_builtins
from msgspec.structs import replace

from hitcells.content import srd
from hitcells.content.character import Fields
from hitcells.content.lookup import NameIndex
from hitcells.content.spells.assembly import assemble, is_later_step, without_recipe
from hitcells.content.spells.harming import harming_spells
from hitcells.content.spells.healing import healing_spells
from hitcells.content.spells.helping import helping_spells
from hitcells.content.spells.hindering import hindering_spells
from hitcells.content.spells.lasting import lasting_spells
from hitcells.content.spells.lists import FLAVOUR
from hitcells.content.spells.names import ALSO_KNOWN_AS, RUSSIAN
from hitcells.content.spells.recipes import Caster, Recipes
from hitcells.content.spells.summoning import summoning_spells
from hitcells.engine.model import features as f
from hitcells.engine.model.codec import enc_hook
from hitcells.engine.model.names import Period
from hitcells.engine.model.played import effects_in, walk
from hitcells.engine.model.sheet import Action

__all__ = [
    "Caster", "Coverage", "caster_level", "find_spell", "spell_action", "spell_actions", "spell_coverage",
    "spell_fields", "spell_ids", "spell_level", "spell_names", "spell_slots",
]  # fmt: skip

Coverage = Literal["running", "partly", "gm", "flavour"]

_SHARES = {"full": 1, "half": 2, "artificer": 2, "third": 3}  # Class levels to one level of a full caster.

# For each level of slot, the caster levels at which a full caster gains one.
_SLOTS_GAINED = {
    1: (1, 1, 2, 3),
    2: (3, 3, 4),
    3: (5, 5, 6),
    4: (7, 8, 9),
    5: (9, 10, 18),
    6: (11, 19),
    7: (13, 20),
    8: (15,),
    9: (17,),
}


def spell_ids() -> list[str]:
    return list(RUSSIAN)


def spell_names(spell_id: str) -> tuple[str, str]:
    """Its English and Russian names."""
    return srd.spells()[spell_id]["name"], RUSSIAN[spell_id]


def spell_level(spell_id: str) -> int:
    """0 for a cantrip."""
    return int(srd.spells()[spell_id]["level"])


def find_spell(name: str) -> str | None:
    return _index().find(name)


def caster_level(classes: Iterable[tuple[str, int]]) -> int:
    """Of these classes, each as its kind of caster and its level. One alone has its own table, which rounds up."""
    casting = [(kind, level) for kind, level in classes if kind in _SHARES]
    casting = [(kind, level) for kind, level in casting if level >= _SHARES[kind] or kind == "artificer"]
    return sum(
        math.ceil(level / _SHARES[kind]) if len(casting) == 1 or kind == "artificer" else level // _SHARES[kind]
        for kind, level in casting
    )


def spell_slots(level: int) -> dict[int, int]:
    """The slots of a bard, cleric, druid, sorcerer or wizard."""
    counts = {slot: sum(level >= at for at in levels) for slot, levels in _SLOTS_GAINED.items()}
    return {slot: count for slot, count in counts.items() if count}


def spell_actions(
    spell_id: str, caster: Caster, *, innate: bool = False, uses: int | None = None, per: Period = "long"
) -> dict[str, Action]:
    """The spell by its own id, then its other ways and later steps. An innate one spends no slot, and is not upcast."""
    recipes = _recipes(caster)
    usual = assemble(spell_id, recipes.get(spell_id) or without_recipe(spell_id), caster, innate)
    actions = {spell_id: usual if uses is None else replace(usual, uses=uses, per=per)}
    for key, recipe in recipes.items():
        if recipe.way_of == spell_id and not (innate and recipe.slot):
            shares = None if uses is None or is_later_step(recipe) or recipe.kind != "spell" else spell_id
            actions[key] = replace(assemble(spell_id, recipe, caster, innate), shares=shares)
    return actions


def spell_fields(
    spell_id: str, caster: Caster, *, innate: bool = False, uses: int | None = None, per: Period = "long"
) -> dict[str, Fields]:
    """`spell_actions` as plain data."""
    actions = spell_actions(spell_id, caster, innate=innate, uses=uses, per=per)
    return {key: _with_lists(to_builtins(action, enc_hook=enc_hook)) for key, action in actions.items()}


def spell_action(spell_id: str, caster: Caster, *, innate: bool = False) -> Fields:
    """Its usual way alone, as plain data."""
    return spell_fields(spell_id, caster, innate=innate)[spell_id]


def spell_coverage(spell_id: str) -> Coverage:
    """It runs "partly" if any of its ways leaves anything to the GM. What a board would settle does not count."""
    if spell_id in FLAVOUR:
        return "flavour"
    caster = Caster.of(1, 10)
    actions = spell_actions(spell_id, caster).values()
    if not any(each.manual or any(_notes(_nodes_of(each))) for each in actions):
        return "running"
    return "partly" if spell_id in _recipes(caster) else "gm"


def _with_lists(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _with_lists(value) for key, value in data.items()}
    return [_with_lists(each) for each in data] if isinstance(data, tuple) else data


def _nodes_of(action: Action) -> tuple[f.Do, ...]:
    return *action.do, *action.otherwise, *(f.Apply(effect=effect) for effect in action.effects)


def _notes(nodes: Iterable[f.Do]) -> Iterator[f.Note]:
    yield from (node for node in walk(nodes) if isinstance(node, f.Note))
    for effect in effects_in(nodes):
        for rule in effect.rules:
            yield from _notes(rule.do if isinstance(rule, f.On) else ())


@lru_cache(maxsize=16)
def _recipes(caster: Caster) -> Recipes:
    books = (harming_spells, lasting_spells, healing_spells, helping_spells, hindering_spells)
    return {key: recipe for book in books for key, recipe in book(caster).items()} | summoning_spells()


@cache
def _index() -> NameIndex:
    return NameIndex({key: (name, *ALSO_KNOWN_AS.get(key, ())) for key, name in RUSSIAN.items()})
