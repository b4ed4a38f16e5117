"""The GM's word on a creature's conditions and injuries. [gm]"""

from typing import Literal, TypeGuard, get_args

from hitcells.engine.model.commands import ChangeCondition
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.events import MarkChanged, SwitchedOff
from hitcells.engine.model.features import Effect
from hitcells.engine.model.names import Condition, Injury
from hitcells.engine.model.refusal import Refused
from hitcells.engine.rules import effects, exposed, status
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


def _is_condition(mark: str) -> TypeGuard[Condition]:
    return not _is_injury(mark)


def change_condition(scene: Scene, command: ChangeCondition) -> Steps:
    target = scene.creature(command.target)
    if sum(map(bool, (command.add, command.remove, command.add_effect, command.remove_effect))) != 1:
        raise Refused("add_or_remove")
    if target.status == "dead":
        return ()
    if needed := switched_off(scene, command.add):
        scene.emit(SwitchedOff(needed))
    elif command.remove_effect:
        effects.end(scene, target, lambda ongoing: handle(ongoing) == command.remove_effect)
    elif command.remove is not None:
        _remove(scene, target, command.remove)
    elif command.add is None or _is_condition(command.add):
        _add(scene, target, command.add, command)
    elif _is_injury(command.add):
        injure(scene, target, command.add)
    return ()


def handle(ongoing: Ongoing) -> str:
    """What `remove_effect` calls it."""
    return ongoing.effect.name or ongoing.action or ongoing.cause or ""


def _add(scene: Scene, target: Creature, condition: Condition | None, command: ChangeCondition) -> None:
    source = None if command.source is None else scene.creature(command.source)
    effect = Effect(
        condition=condition,
        name=command.add_effect,
        note=command.note,
        rounds=command.rounds,
        duration=command.duration,
        until=command.until,
        save=command.save,
        dc=command.dc,
    )
    ends = effects.end_of(scene, effect, target, source)
    target.hides = target.hides and condition != "hiding"
    match condition:
        case "exhaustion":
            status.exhaust(scene, target, 1, "gm")
        case "bloodied" | "rallied" | "on_feet":
            _set_mark(scene, target, condition, present=True)
        case "dodging":
            exposed.dodge(scene, target, ends)
        case "exposed":
            effects.start(scene, target, Ongoing(effect, ends or exposed.timed_end(scene), "gm"))
        case "sniping":
            effects.start(scene, target, Ongoing(effect, ends or exposed.sniper_end(target)))
        case "concentrating" if target.status != "up":
            pass
        case _:
            effects.start(scene, target, Ongoing(effect, ends, source=command.source))


def _remove(scene: Scene, target: Creature, mark: Literal[Condition, Injury]) -> None:
    target.hides = target.hides and mark != "hiding"
    if _is_injury(mark):
        status.heal_injury(scene, target, mark)
    elif mark == "exhaustion":
        status.set_exhaustion(scene, target, target.exhaustion - 1, "gm")
    elif mark == "bloodied" or mark == "rallied" or mark == "on_feet":
        _set_mark(scene, target, mark, present=False)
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
