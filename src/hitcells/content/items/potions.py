"""Potions, but for those of healing, which are a sheet's `potions`."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from hitcells.content.classes.shapes import act
from hitcells.content.items.item import RESISTANCES, Holder, Item, Parts, bonus, casts
from hitcells.content.spells.recipes import FLYING, UNSEEN, d, tagged
from hitcells.engine.model import features as f
from hitcells.engine.model.names import ADJACENT, HOUR, MINUTE
from hitcells.engine.model.sheet import modifier

_GIANTS = {
    "hill": ("холмовой", 21), "frost": ("ледяной", 23), "stone": ("каменный", 23), "fire": ("огненный", 25),
    "cloud": ("облачный", 27), "storm": ("штормовой", 29),
}  # fmt: skip

Effects = Callable[[Holder], tuple[f.Effect, ...]]


def _dose(effects: Effects, seconds: int = HOUR, **fields: Any) -> Callable[[Holder], Parts]:
    """It is drunk, or given to one within reach."""

    def gives(h: Holder) -> Parts:
        timed = tuple(replace(each, duration=seconds) for each in effects(h))
        drink = act("action", reach=ADJACENT, max_targets=1, uses=h.doses, per="never", effects=timed, tags=("potion",))
        return {"": replace(drink, **fields)}

    return gives


def _as(spell: str, way: str = "") -> Effects:
    return lambda _: casts(spell, 10, "")[way].effects


def _just(*rules: f.Rule) -> Effects:
    return lambda _: (f.Effect(rules=rules),)


def _strength(score: int) -> Callable[[Holder], Parts]:
    """It adds what its owner's own Strength falls short of, so only its owner can drink it."""

    def effects(h: Holder) -> tuple[f.Effect, ...]:
        more = (score - 10) // 2 - modifier(h.sheet, "str")
        return _just(*[bonus(more, "attack", "damage", "check", "save", when=tagged("str"))] * (more > 0))(h)

    return _dose(effects, self_only=True, reach=None)


def potions() -> Iterator[Item]:
    yield Item("potion", "Potion of Speed", "Зелье скорости", _dose(_as("haste"), MINUTE))
    yield Item("potion", "Potion of Heroism", "Зелье героизма", _dose(_as("bless"), temp_hp=d("10")))
    yield Item("potion", "Potion of Invisibility", "Зелье невидимости", _dose(lambda _: (UNSEEN,)))
    yield Item("potion", "Potion of Gaseous Form", "Зелье газообразной формы", _dose(_as("gaseous_form")))
    # These two last 1d4 hours.
    yield Item("potion", "Potion of Growth", "Зелье увеличения", _dose(_as("enlarge_reduce"), 2 * HOUR))
    yield Item("potion", "Potion of Diminution", "Зелье уменьшения", _dose(_as("enlarge_reduce", "reduce"), 2 * HOUR))
    for kind, word in RESISTANCES.items():
        potion = Item("potion", "Potion of Resistance", "Зелье сопротивления")
        yield potion.variant(kind, word, gives=_dose(_just(f.Defend(types=(kind,)))))
    for giant, (word, score) in _GIANTS.items():
        potion = Item("potion", "Potion of Giant Strength", "Зелье силы великана")
        yield potion.variant(giant, word, gives=_strength(score))
    yield Item("potion", "Potion of Flying", "Зелье полёта", _dose(_just(FLYING)))
    yield Item("potion", "Potion of Climbing", "Зелье лазания", _dose(_just(), manual=True))
    yield Item("potion", "Potion of Water Breathing", "Зелье подводного дыхания", _dose(_just()))
