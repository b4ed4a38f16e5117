"""An effect's shorthand, as rules."""

from collections.abc import Iterator
from typing import Literal, cast

from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.hardships import CONDITIONS
from hitcells.engine.model.index import Held, Index, indexed
from hitcells.engine.model.names import RollKind
from hitcells.engine.model.when import Tag, When, Who

_END = (f.Remove(),)
_WEAPON = When(tags=("weapon",))


def lower_effect(effect: f.Effect) -> Index:
    of_condition = CONDITIONS.get(effect.condition, ()) if effect.condition else ()
    own = (*_rolls(effect), *_numbers(effect), *_moments(effect), *effect.rules)
    return indexed([*(Held(rule, reason=effect.condition) for rule in of_condition), *map(Held, own)])


def _rolls(effect: f.Effect) -> Iterator[f.Rule]:
    for kind in effect.advantage:
        yield _sway(kind, "advantage", effect.once)
    for kind in effect.disadvantage:
        yield _sway(kind, "disadvantage", effect.once)
    added: dict[Literal["attack", "save", "check"], Dice | None] = {
        "attack": effect.attack_bonus, "save": effect.save_bonus, "check": effect.check_bonus
    }  # fmt: skip
    for roll, dice in added.items():
        if dice is not None and effect.once and dice.terms and dice.lowest > 0:  # [turn.after-roll]
            yield f.On(moment="would_fail", when=When(tags=(roll,)), price=f.Price(), do=(f.Adjust(add=dice), *_END))
        elif dice is not None:
            yield f.Add(to=(roll,), amount=dice, once=effect.once)


def _sway(kind: RollKind, way: Literal["advantage", "disadvantage"], once: bool) -> f.Sway:
    tag, _, roll = "perception_check".partition("_") if kind == "perception" else kind.rpartition("_")
    return f.Sway(rolls=(cast(f.Roll, roll),), way=way, once=once, when=When(tags=(cast(Tag, tag),)) if tag else None)


def _numbers(effect: f.Effect) -> Iterator[f.Rule]:
    if effect.ac:
        yield f.Add(to=("ac",), amount=Dice((), effect.ac))
    if effect.speed:
        yield f.Add(to=("speed",), amount=Dice((), effect.speed))
    if effect.weapon_damage:
        yield f.Add(to=("damage",), amount=effect.weapon_damage, type=effect.type, when=_WEAPON, once=effect.once)
    if effect.melee_damage:
        yield f.Add(to=("damage",), amount=effect.melee_damage, type=effect.type, when=When(tags=("weapon", "melee")))
    if effect.mark_damage:
        by_source = When(tags=("weapon",), other=Who(has=("source",)))
        yield f.Add(to=("damage_taken",), amount=effect.mark_damage, type=effect.type, when=by_source)
    if effect.resist:
        yield f.Defend(types=effect.resist)
    if effect.stops_unerring:
        yield f.Defend(way="unaffected", when=When(tags=("missile",)))
    if effect.no_reactions:
        yield f.Forbid(what=("reactions",))
    if effect.no_healing:
        yield f.Forbid(what=("healing",))


def _moments(effect: f.Effect) -> Iterator[f.Rule]:
    if effect.save:
        save = f.Save(ability=effect.save, dc=effect.dc, success=_END)
        yield f.On(moment="turn_start" if effect.save_first else "turn_end", do=(save,))
    if effect.turn_damage:
        yield turn_damage(effect, None)
    if effect.turn_heal:
        yield f.On(moment="turn_start", do=(f.Heal(dice=Dice((), effect.turn_heal), way="regain"),))
    if effect.ends_on_damage:
        yield f.On(moment="damaged", do=_END)


def turn_damage(effect: f.Effect, more: Dice | None) -> f.On:
    return f.On(moment="turn_start", do=(f.Hurt(dice=effect.turn_damage, type=effect.type, more=more),))
