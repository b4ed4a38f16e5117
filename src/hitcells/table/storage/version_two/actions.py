"""An action of version 1, renewed from today's book with the numbers that it had.

Which of them the GM changed is not known, so all are kept. If one has no place in the new action, the old one stays.
"""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from hitcells.engine.model.dice import Dice
from hitcells.engine.model.features import Effect, Feature
from hitcells.engine.model.sheet import Action, OnHit

Part = TypeVar("Part", Action, OnHit, Effect)

_BLANK = Action(kind="other")
# Kept where both have them. Where only the old one does, they have become nodes.
_NUMBERS = (
    "to_hit", "damage", "type", "extra", "heal", "temp_hp", "save", "range", "reach", "area", "max_targets", "upcast",
    "multiattack", "duration", "rounds", "ac", "speed", "attack_bonus", "save_bonus", "check_bonus", "weapon_damage",
    "melee_damage", "mark_damage", "turn_damage", "turn_heal",
)  # fmt: skip
# Kept wherever the old one has them.
_ADDED = ("name", "name_ru", "text", "dc", "distance", "traumatic", "magical", "firearm", "legendary_cost", "cost")
_LIMITS = ("uses", "per", "recharge", "shares")
_OUTCOMES = ("damage", "extra", "heal", "temp_hp", "effects", "on_hit", "do", "otherwise", "rules")
# Numbers that version 1 itself had wrong, by the action's name.
_MISTAKES = {"Mage Armor": {"3"}}


def is_the_books(old: Action, new: Action | Feature) -> bool:
    """A weapon has no text, and the books' texts have been reworded, so both names together count too."""
    return bool(old.text and old.text == new.text) or bool(
        old.name_ru and (old.name, old.name_ru) == (new.name, new.name_ru)
    )


def renewed(old: Action, new: Action) -> Action:
    changes = {name: getattr(old, name) for name in _ADDED if getattr(old, name) != getattr(_BLANK, name)}
    changes["count"] = old.count
    if old.name and new.name.startswith(old.name) and new.name != old.name:  # It has become one of several ways.
        changes |= {"name": new.name, "name_ru": new.name_ru}
    if old.manual and old.multiattack.keys() > new.multiattack.keys():  # The rest has become its terms.
        changes["multiattack"] = new.multiattack
    if old.save and new.save:
        changes["dc"] = old.dc
    is_limited = old.uses is not None or old.recharge is not None or old.shares is not None
    if not (new.shares and not old.shares) and (is_limited or new.per != "turn"):
        changes |= {name: getattr(old, name) for name in _LIMITS}
    if new.slot is not None and (old.slot or new.kind == "spell"):
        changes |= {"slot": old.slot} if old.slot else {"slot": None, "spell_level": new.slot, "upcast": None}
    merged = replace(_with_numbers(old, new), **changes, on_hit=_each(old.on_hit, new.on_hit))
    if keeps_numbers(old, merged):
        return merged
    return replace(
        old, cost=merged.cost or new.cost, tags=new.tags, ability=new.ability, spell_level=merged.spell_level
    )


def _with_numbers(old: Part, new: Part) -> Part:
    changes: dict[str, Any] = {
        name: getattr(old, name) for name in _NUMBERS if getattr(old, name, None) and getattr(new, name, None)
    }
    if not isinstance(old, Action) and old.dc is not None and new.dc is not None:
        changes["dc"] = old.dc
    if not isinstance(old, Effect):
        changes["effects"] = _each(old.effects, new.effects)
    return replace(new, **changes)


def _each(olds: Sequence[Part], news: Sequence[Part]) -> tuple[Part, ...]:
    """Effects go by their condition, and the riders of a hit by their save."""

    def kind(part: Part) -> object:
        return part.condition if isinstance(part, Effect) else part.save

    waiting, merged = list(olds), []
    for new in news:
        old = next((each for each in waiting if kind(each) == kind(new)), None)
        merged.append(new if old is None else _with_numbers(waiting.pop(waiting.index(old)), new))
    return tuple(merged)


def keeps_numbers(old: Action, new: Action | Feature) -> bool:
    """Whether all the dice, numbers and conditions of what the old one does are somewhere in the new."""

    def stated(part: Action | Feature) -> set[str]:
        return {fact for name in _OUTCOMES for fact in _facts(name, getattr(part, name, None))}

    return stated(old) - _MISTAKES.get(old.name, set()) <= stated(new) | (
        {str(new.dc)} if isinstance(new, Action) else set()
    )


def _facts(name: str, value: object) -> Iterator[str]:
    if isinstance(value, tuple):
        for each in value:
            yield from _facts(name, each)
    elif isinstance(value, Dice) or (type(value) is int and value) or (name == "condition" and value):
        yield str(value)
    elif isinstance(value, Struct) and not _is_a_label(value):
        for field, each in asdict(value).items():
            if not (field == "dc" and isinstance(value, OnHit) and value.save is None):
                yield from _facts(field, each)


def _is_a_label(part: Struct) -> bool:
    """An effect that only told the GM what to do by hand."""
    return isinstance(part, Effect) and not part.condition and not part.index
