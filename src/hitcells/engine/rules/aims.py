"""Whom a feature's nodes touch. [turn.unfit]"""

from collections.abc import Sequence
from typing import Literal

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import Unaffected
from hitcells.engine.model.features import Apply, Do, If, Save
from hitcells.engine.model.played import Activity
from hitcells.engine.model.when import When
from hitcells.engine.rules import space, terms
from hitcells.engine.rules.lookup import applying, may_apply
from hitcells.engine.rules.save_effects import struck_by
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Doing, Situation, tagged, why


def candidates(scene: Scene, node: Do, doing: Doing, targets: Sequence[Creature]) -> Sequence[Creature]:
    match node.to:
        case "target":
            return targets
        case "me":
            return [doing.situation.me]
        case "source":
            return [source] if (source := scene.creatures.get(doing.source or "")) else []
        case "near":
            caught = space.caught(scene, doing.actor, node.within)
            return [creature for creature in caught if not is_unaffected(scene, doing, creature)]
    source = scene.creatures.get(doing.source or "", doing.actor)
    mine = (scene.creatures[name] for name in source.affects if name in scene.creatures)
    return [creature for creature in mine if any(on.source == source.id for on in creature.effects)]


def aimed(scene: Scene, node: Do, doing: Doing, targets: Sequence[Creature]) -> Sequence[Creature]:
    found = targets if node.to == "target" else candidates(scene, node, doing, targets)
    return found if node.when is None else _fitting(scene, node, doing, targets, found)


def _fitting(
    scene: Scene, node: Do, doing: Doing, targets: Sequence[Creature], found: Sequence[Creature]
) -> Sequence[Creature]:
    # What is done to oneself may still turn on the target, as healing by the damage dealt does.
    if node.to in ("me", "source") and targets:
        return found if any(fits(scene, node, doing, target) for target in targets) else ()
    return [creature for creature in found if fits(scene, node, doing, creature)]


def fits(scene: Scene, node: Do, doing: Doing, target: Creature) -> bool:
    """Where an action's save or effect is only for some types or sizes, the log says so."""
    if node.when is None or holds(scene, node.when, doing, target):
        return True
    is_limit = isinstance(node, Save | Apply) or (isinstance(node, If) and not node.otherwise)
    if (
        is_limit
        and node.to != "me"
        and doing.act
        and node.when.other
        and (reason := terms.misfit(node.when.other, target))
    ):
        scene.emit(Unaffected(target.id, doing.cause, reason))
    return False


def holds(scene: Scene, when: When, doing: Doing, target: Creature) -> bool:
    """Damage that has just been dealt adds its types, but for those that came only after the last HP."""
    given, hit = doing.situation, doing.dealt.get(target.id)
    tags = given.tags
    if hit and hit.total:
        tags |= tagged(
            "damaging", *(kind for part in hit.parts if (kind := part.harm.type) and part.amount > hit.excess)
        )
    distance = given.distance if doing.act or target is given.other else None
    amount = hit.total if hit else given.amount
    situation = Situation(given.me, target, tags, given.action, given.named, distance, given.level, amount)
    return terms.hold(scene, when, situation, doing.held.owner if doing.held else None, doing.feature)


def is_unaffected(scene: Scene, doing: Doing, target: Creature, say: bool = True) -> bool:
    if not may_apply(scene, target, "unaffected", doing.tags):
        return False
    found = applying(scene, "unaffected", struck_by(scene, doing, target))
    if found and say:
        scene.emit(Unaffected(target.id, doing.cause, "immune", None, why(found[0], target)))
    return bool(found)


def is_touched(scene: Scene, activity: Activity, doing: Doing, target: Creature) -> bool:
    """Whether an action can touch one at whom it is aimed. If not, the log says why."""
    who = activity.when.other if activity.when else None
    if who is not None and not terms.fits(scene, who, target, doing.actor, None, doing.situation.distance):
        reason: Literal["type", "size", "unfit"] = terms.misfit(who, target) or "unfit"
        scene.emit(Unaffected(target.id, doing.cause, reason))
        return False
    return "unaffected" not in scene.bears[target.id] or not is_unaffected(scene, doing, target)
