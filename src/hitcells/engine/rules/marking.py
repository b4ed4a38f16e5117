"""The GM's word on a creature's conditions and injuries. [gm]"""

from typing import Literal, TypeGuard, get_args

from msgspec.structs import replace

from hitcells.engine.model.commands import ChangeCondition
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.effects import End, Ongoing
from hitcells.engine.model.events import Futility, MarkChanged, NoEffect, SwitchedOff
from hitcells.engine.model.features import Effect
from hitcells.engine.model.homebrew import as_effect
from hitcells.engine.model.names import Condition, Injury, Mark
from hitcells.engine.model.played import with_parts
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.steps import Lift
from hitcells.engine.rules import effects, exposed, status
from hitcells.engine.rules.bearing import gather
from hitcells.engine.rules.conditions import exposure, is_in
from hitcells.engine.rules.injuries import injure
from hitcells.engine.rules.scene import Scene, Steps

_Needed = Literal["exposure", "weather", "injuries", "cells"]

_NEEDS: dict[str, _Needed] = {
    "exposed": "exposure", "sniping": "exposure",
    "soaked": "weather", "common_cold": "weather", "frozen": "weather",
    "bloodied": "cells", "rallied": "cells", "on_feet": "cells",
    "bleeding": "injuries", "leg": "injuries", "arm": "injuries", "head": "injuries", "body": "injuries",
    "beheaded": "injuries",
}  # fmt: skip


def switched_off(scene: Scene, mark: str | None) -> _Needed | None:
    """The switch that this condition or injury needs, if the campaign plays without it."""
    needed = _NEEDS.get(mark or "")
    if needed is None or (scene.health.has_cells if needed == "cells" else getattr(scene.rules, needed)):
        return None
    return needed


def _is_injury(mark: str) -> TypeGuard[Injury]:
    return mark in get_args(Injury)


def _is_mark(name: str) -> TypeGuard[Mark]:
    return name in get_args(Mark)


def _is_condition(name: str) -> TypeGuard[Condition]:
    return not _is_injury(name)


def change_condition(scene: Scene, command: ChangeCondition) -> Steps:
    target = scene.creature(command.target)
    if sum(map(bool, (command.add, command.remove, command.add_effect, command.remove_effect))) != 1:
        raise Refused("add_or_remove")
    before, told = replace(target), len(scene.events)
    if target.status == "dead":
        scene.emit(NoEffect(target.id, "dead"))
    elif needed := switched_off(scene, command.add):
        scene.emit(SwitchedOff(needed))
    elif command.remove_effect:
        effects.end(scene, target, lambda on: command.remove_effect in (handle(on), on.effect.key))
    elif command.remove is not None:
        _remove(scene, target, command.remove)
    else:
        _add(scene, target, command)

    if command.remove == "exposed" and (causes := exposure(scene, target)):
        scene.emit(NoEffect(target.id, "exposed", tuple(dict.fromkeys(each.cause for each in causes))))
    elif len(scene.events) == told and (target.effects, target.hides) == (before.effects, before.hides):
        scene.emit(NoEffect(target.id, _futility(scene, target, command)))
    return ()


def _futility(scene: Scene, target: Creature, command: ChangeCondition) -> Futility:
    """Why the command has changed nothing."""
    if command.remove_effect:
        return "lacks_it"
    if command.remove is not None:
        if not is_in(scene, target, command.remove):
            return "lacks_it"
        return "down" if target.status != "up" else "by_cells" if command.remove == "bloodied" else "implied"
    if command.add is None or command.add in target.injuries or is_in(scene, target, command.add):
        return "has_it"
    if target.status != "up":
        return "down"
    return "by_cells" if scene.health.is_bloodied(target) else "not_bloodied"


def handle(ongoing: Ongoing) -> str:
    """What `remove_effect` calls it."""
    return ongoing.effect.name or ongoing.action or ongoing.cause or ""


def _add(scene: Scene, target: Creature, command: ChangeCondition) -> None:
    name = command.add or ""
    source = None if command.source is None else scene.creature(command.source)
    effect = Effect(
        condition=name if name and not _is_mark(name) and _is_condition(name) else None,
        name=command.add_effect,
        note=command.note,
        rounds=command.rounds,
        duration=command.duration,
        until=command.until,
        save=command.save,
        dc=command.dc,
    )
    if (own := scene.state.homebrew.get(command.add_effect)) and own.kind == "condition":
        effect = _on_terms(as_effect(command.add_effect, own), effect)
    ongoing = Ongoing(effect, effects.end_of(scene, effect, target, source), source=command.source)
    target.hides = target.hides and name != "hiding"
    if _is_mark(name):
        _add_mark(scene, target, name, ongoing)
    elif name != "concentrating" or target.status == "up":
        ends = ongoing.ends or (None if command.save else _usual_end(scene, target, name))
        ongoing = replace(ongoing, ends=ends, cause="gm" if name == "exposed" else None, tags=effect.tags)
        if effects.start(scene, target, ongoing):
            for part in list(with_parts(effect))[1:]:
                effects.start(scene, target, replace(ongoing, effect=part, part_of=effect.handle))
        if name == "dodging":  # [exposed.dodge]
            effects.end_condition(scene, target, "exposed")


def _on_terms(own: Effect, stated: Effect) -> Effect:
    """What the GM says of it this time outranks what is written."""
    if stated.rounds or stated.duration or stated.until:
        own = replace(own, rounds=stated.rounds, duration=stated.duration, until=stated.until)
    return replace(own, note=stated.note or own.note, save=stated.save or own.save, dc=stated.dc or own.dc)


def _usual_end(scene: Scene, target: Creature, condition: str) -> End | None:
    match condition:
        case "dodging":
            return scene.initiative.dodge_end(scene, target)
        case "exposed":
            return exposed.timed_end(scene)
        case "sniping":
            return exposed.sniper_end(target)
    return None


def _add_mark(scene: Scene, target: Creature, mark: Mark, terms: Ongoing) -> None:
    if mark == "exhaustion":
        status.exhaust(scene, target, 1, "gm")
    elif mark == "bloodied" or mark == "rallied" or mark == "on_feet":
        _set_mark(scene, target, mark, present=True)
    else:
        injure(scene, target, mark)
    if terms != Ongoing(Effect()) and target.status != "dead":
        target.effects += (replace(terms, mark=mark),)
        gather(scene, target)
        effects.trim_terms(scene, target, mark, _count(scene, target, mark))
        if (source := scene.creatures.get(terms.source or "")) and target.id not in (source.id, *source.affects):
            source.affects += (target.id,)


def _count(scene: Scene, creature: Creature, mark: Mark) -> int:
    if _is_injury(mark):
        return creature.injuries.count(mark)
    return creature.exhaustion if mark == "exhaustion" else int(is_in(scene, creature, mark))


def lift(scene: Scene, step: Lift) -> Steps:
    creature = scene.creature(step.creature)
    if creature.status != "dead":
        _remove(scene, creature, step.mark)
    return ()


def _remove(scene: Scene, target: Creature, mark: Literal[Condition, Injury]) -> None:
    target.hides = target.hides and mark != "hiding"
    if _is_injury(mark):
        status.heal_injury(scene, target, mark)
    elif mark == "exhaustion":
        status.set_exhaustion(scene, target, target.exhaustion - 1, "gm")
    elif mark == "bloodied" or mark == "rallied" or mark == "on_feet":
        _set_mark(scene, target, mark, present=False)
        effects.trim_terms(scene, target, mark, 0)
    # One who is down stays prone and disarmed.
    elif _is_condition(mark) and (target.status == "up" or mark not in ("prone", "disarmed")):
        effects.end_condition(scene, target, mark)


def _set_mark(scene: Scene, target: Creature, mark: Literal["bloodied", "rallied", "on_feet"], present: bool) -> None:
    if target.status != "up":
        return
    was_bloodied = scene.health.is_bloodied(target)
    if mark == "bloodied":
        target.still_bloodied = present
    elif mark == "on_feet" and was_bloodied and target.on_feet != present:
        target.on_feet = present
        scene.emit(MarkChanged(target.id, mark, present, "gm"))
        if present:
            effects.end_condition(scene, target, "prone")
        else:
            effects.start_condition(scene, target, "prone")
    elif mark == "rallied" and present:
        scene.health.rally(scene, target)
        return
    elif mark == "rallied" and target.rallied_cell is not None:
        target.rallied_cell = None
        scene.emit(MarkChanged(target.id, mark, present, "gm"))
    scene.health.settle(scene, target, was_bloodied)
