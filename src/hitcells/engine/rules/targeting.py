"""Whom an action is taken at when its time comes, and why it may lapse instead. [round.target]"""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.events import ActionLapsed
from hitcells.engine.model.played import Activity
from hitcells.engine.model.refusal import LapseReason
from hitcells.engine.model.steps import Perform
from hitcells.engine.rules import basic_actions, legality
from hitcells.engine.rules.aiming import acting, is_out_of_range, is_past
from hitcells.engine.rules.board import reaching
from hitcells.engine.rules.legality import Obstacle
from hitcells.engine.rules.scene import Scene, Steps

_CLAUSES: dict[LapseReason, str] = {
    "bloodied": "cells.push-on", "arms": "injury.effects", "cancelled": "gm", "broken_off": "time",
    "automatic": "turn.triggers",
    "unmet": "turn.unfit", "unfit_target": "turn.unfit",
}  # fmt: skip


def lapse(scene: Scene, creature: Creature, act: Act, obstacle: Obstacle) -> Steps:
    reason, cause = obstacle
    scene.emit(ActionLapsed(creature.id, act.use, act.do, reason, _CLAUSES.get(reason, "round.target"), cause))
    return ()


def targets_of(scene: Scene, creature: Creature, activity: Activity | None, act: Act) -> list[Creature]:
    """Those who are named and still on the roster."""
    names, named = act.named, []
    for name in names:
        if name in scene.creatures:
            named.append(scene.creatures[name])
    if creature.place and activity is not None and (aim := reaching.aim_of(scene, creature, activity, act)):
        return _with_those_inside(reaching.caught(scene, creature, activity, aim), named, act)
    if not names or (activity is not None and activity.span.self_only):
        return [creature]
    if creature.place is None or (activity is not None and activity.parts):
        return named
    return _within_reach(scene, creature, activity, act, named) or named


def _with_those_inside(inside: list[Creature], named: list[Creature], act: Act) -> list[Creature]:
    return inside + [other for other in named if other.place is None or (act.targets and other not in inside)]


def _within_reach(
    scene: Scene, creature: Creature, activity: Activity | None, act: Act, named: list[Creature]
) -> list[Creature]:
    return [other for other in named if not reaching.out_of_reach(scene, creature, activity, act, other)]


def obstacle_to(
    scene: Scene, creature: Creature, activity: Activity | None, step: Perform, targets: list[Creature]
) -> Obstacle | None:
    act = step.act
    if activity is None:
        obstacle = legality.hindrance(scene, creature, act, step.tags)
    else:
        obstacle = legality.hindrance_to(scene, creature, activity, act, step.tags, step.paid)
    if obstacle or act.ready:
        return obstacle
    if act.target_lost:
        return Obstacle("target_lost")
    if creature.place is not None:
        if activity is not None and (aim := reaching.aim_of(scene, creature, activity, act)):
            reason = reaching.misaimed(scene, creature, activity, aim)
            return Obstacle(reason) if reason else None
        if reason := _out_of_reach(scene, creature, activity, act, targets):
            return Obstacle(reason)
    if not targets:
        return Obstacle("target_lost")
    if targets[0].status == "dead" and _is_too_late(activity, act, targets):
        return Obstacle("target_dead")
    if activity is None:
        return None if basic_actions.is_needed(act, targets[0]) else Obstacle("not_needed")
    has_terms = activity.has_terms or act.distance is not None or "no acting" in scene.bears[creature.id]
    return _unfit(scene, creature, activity, act, targets) if has_terms else None


def _out_of_reach(
    scene: Scene, creature: Creature, activity: Activity | None, act: Act, targets: list[Creature]
) -> LapseReason | None:
    """Why the first is, if they all are."""
    reasons = [reaching.out_of_reach(scene, creature, activity, act, target) for target in targets]
    return reasons[0] if reasons and all(reasons) else None


def _is_too_late(activity: Activity | None, act: Act, targets: list[Creature]) -> bool:
    # The GM's own spell may well be one that raises the dead.
    raises = act.do in ("cast", "other") if activity is None else _is_only_told(activity) or activity.revives
    return not raises and all(target.status == "dead" for target in targets)


def _unfit(scene: Scene, creature: Creature, activity: Activity, act: Act, targets: list[Creature]) -> Obstacle | None:
    """Why it cannot be taken at these, by its own terms or by what forbids its taker."""
    is_measured = act.distance is None and creature.place is not None and targets[0].place is not None
    if (
        not is_measured
        and is_out_of_range(activity, act)
        and is_past(scene, acting(scene, creature, None, activity, act), activity.span.longest)
    ):
        return Obstacle("out_of_range")
    if activity.only_stabilises and not any(target.status == "dying" for target in targets):
        return Obstacle("not_needed")
    return None if activity.again is not None and not act.named else _objection(scene, creature, activity, act, targets)


def _objection(
    scene: Scene, creature: Creature, activity: Activity, act: Act, targets: list[Creature]
) -> Obstacle | None:
    """One target that is barred stops it, but one that is merely unfit does not while another will do."""
    will_do = False
    for target in targets:
        found = legality.objection(scene, creature, activity, act, target)
        if found is None:
            will_do = True
        elif found.reason != "unfit_target":
            return found
    return None if will_do else Obstacle("unfit_target")


def _is_only_told(activity: Activity) -> bool:
    return (activity.manual or not activity.do) and "harmful" not in activity.tags
