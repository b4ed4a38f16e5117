"""What is settled about an attack before its dice: reach, advantage, sure hits, maiming and doubling."""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.features import Imbue
from hitcells.engine.model.index import MURK, ONCE
from hitcells.engine.model.names import ADJACENT
from hitcells.engine.model.played import Activity, Tags
from hitcells.engine.model.questions import PLAIN, Why
from hitcells.engine.model.steps import Aim
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import space
from hitcells.engine.rules.conditions import can_act, can_see, obscurity
from hitcells.engine.rules.edges import COVER, Tally, use_up
from hitcells.engine.rules.exposed import takes_double
from hitcells.engine.rules.lookup import adjusted, adjusted_by, applying, is_steady
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation, why

BLOODIED_REACH = 10
FLANKED: Tags = frozenset({"flanked"})


def distance_of(activity: Activity, act: Act) -> int:
    return activity.span.usual if act.distance is None else act.distance


def is_out_of_range(activity: Activity, act: Act) -> bool:
    stated = act.distance is not None or activity.span.assumed
    return stated and is_beyond(activity.span.longest, distance_of(activity, act))


def is_past(scene: Scene, situation: Situation, feet: int | None) -> bool:
    """Whether the action's distance is beyond these feet, however its taker's features stretch them."""
    distance = situation.distance or 0
    return feet is not None and distance > feet and distance > adjusted(scene, "range", situation, feet)


def is_beyond(feet: int | None, distance: int) -> bool:
    return feet is not None and distance > feet


def acting(
    scene: Scene,
    actor: Creature,
    target: Creature | None,
    activity: Activity,
    act: Act,
    how: tuple[Tag, ...] = (),
    slot: int | None = None,
) -> Situation:
    """The action as its taker sees it, with the tags that its features lend it."""
    tags = activity.tags.union(how) if how else activity.tags
    if actor.walked and target is not None and space.has_run_up(scene, actor, target):
        tags = tags.union(("run_up",))
    distance = activity.span.usual if act.distance is None else act.distance
    situation = Situation(actor, target, tags, activity.id, act.riders + act.extras, distance, slot or activity.level)
    if "imbue" in scene.bears[actor.id]:
        for held in applying(scene, "imbue", situation):
            if isinstance(held.rule, Imbue):
                situation.tags = situation.tags.union(held.rule.tags)
    return situation


def engages(creature: Creature, activity: Activity, act: Act) -> bool:
    """[space.engaged]"""
    if activity.parts:
        blows = creature.sheet.played.blows(activity)
        return any(blow.is_a_blow and distance_of(blow, act) <= ADJACENT for blow in blows)
    return activity.is_a_blow and distance_of(activity, act) <= ADJACENT


def is_flanked(scene: Scene, attacker: Creature, target: Creature) -> bool:
    side = attacker.sheet.side
    for name in target.engaged if target.place is None else [each.id for each in space.beside(scene, target, side)]:
        other = scene.creatures[name]
        if other is not attacker and other.sheet.side == side and can_act(other):
            return target.status == "up" or target.place is not None
    return False


def defence(scene: Scene, attacking: Situation, target: Creature, act: Act) -> tuple[int, tuple[Why, ...]]:
    """The AC against this attack, and what has changed it. [srd.cover]"""
    ac = target.sheet.ac
    causes: tuple[Why, ...] = ()
    if "ac" in scene.bears[target.id]:
        ac, causes = scene.armour.get(target.id) or _armour(scene, attacking.turned())
    if act.cover is None or "ignores_cover" in attacking.tags:
        return ac, causes
    return ac + COVER[act.cover], (*causes, act.cover)


def _armour(scene: Scene, attacked: Situation) -> tuple[int, tuple[Why, ...]]:
    target, found = attacked.me, applying(scene, "ac", attacked)
    ac = adjusted_by(scene, found, "ac", attacked, target.sheet.ac) if found else target.sheet.ac
    causes: tuple[Why, ...] = ()
    for held in found if ac != target.sheet.ac else ():
        if (cause := why(held, target) or "effect") not in causes:
            causes += (cause,)
    if is_steady(scene, target, "ac"):
        scene.armour[target.id] = ac, causes
    return ac, causes


def take_aim(scene: Scene, attacking: Situation, activity: Activity, act: Act, for_real: bool = True) -> Aim:
    """Only `for_real` does it use up what is good for one attack. [srd.attack, cells.bloodied, injury.maim]"""
    attacker, target = attacking.me, attacking.other
    assert target is not None
    flanked = is_flanked(scene, attacker, target) if target.engaged or target.place else False
    if flanked:
        attacking.tags |= FLANKED
    mine, theirs = scene.bears[attacker.id], scene.bears[target.id]
    ac, causes = defence(scene, attacking, target, act) if "ac" in theirs or act.cover else (target.sheet.ac, ())
    if "missile" in activity.tags:
        return Aim(ac, sure=True)
    opportunity = "opportunity" in attacking.tags
    doubled = takes_double(scene, target, opportunity) if target.effects or target.injuries or opportunity else False
    has_rules = "attack" in mine or "attacked" in theirs or MURK in mine or MURK in theirs
    is_stated = act.advantage or act.disadvantage or act.distance is not None
    tally = (
        _weigh(scene, attacking, target, activity, act) if has_rules or is_stated or activity.may_be_awkward else None
    )
    edge = PLAIN if tally is None else tally.edge()
    if scene.health.is_bloodied(target):
        can_maim, distance = scene.rules.injuries and "spell" not in activity.tags, attacking.distance or 0
        if act.maim is not None and can_maim and not is_beyond(activity.span.normal, distance):
            return Aim(ac, edge, sure=True, maim=act.maim, clause="injury.maim", flanked=flanked)
        if distance <= BLOODIED_REACH:
            return Aim(ac, edge, True, True, doubled, None, "cells.bloodied", flanked)

    clause = "exposed.opportunity" if opportunity and doubled else "srd.attack"
    if tally is None:
        return Aim(ac, edge, False, False, doubled, None, clause, flanked, causes)
    if for_real and (ONCE in mine or ONCE in theirs):
        use_up(scene, "attack", attacking)
        use_up(scene, "attacked", attacking.turned())
    causes += tally.hits + tally.critical
    return Aim(ac, edge, bool(tally.hits), bool(tally.critical), doubled, None, clause, flanked, causes)


def _weigh(scene: Scene, attacking: Situation, target: Creature, activity: Activity, act: Act) -> Tally:
    attacker, distance, normal = attacking.me, attacking.distance or 0, activity.span.normal
    mine, theirs = scene.bears[attacker.id], scene.bears[target.id]
    tally = Tally(("gm",) if act.advantage else (), ("gm",) if act.disadvantage else ())
    if normal is not None and distance > normal and is_past(scene, attacking, normal):
        tally.hinder("long_range")
    if "ranged" in activity.tags and _is_crowded(scene, attacker, target, distance):
        tally.hinder("close_quarters")
    if MURK in mine or MURK in theirs:
        tally.favour(obscurity(scene, target, attacker, distance))
        tally.hinder(obscurity(scene, attacker, target, distance))
    if "attack" in mine:
        tally.weigh(scene, "attack", attacking)
    if "attacked" in theirs:
        tally.weigh(scene, "attacked", attacking.turned())
    return tally


def _is_crowded(scene: Scene, shooter: Creature, target: Creature, distance: int) -> bool:
    side = shooter.sheet.side
    if (
        distance <= ADJACENT
        and target.sheet.side != side
        and can_act(target)
        and can_see(scene, target, shooter, distance)
    ):
        return True
    for other in () if shooter.place is None else space.beside(scene, shooter):
        if other.place and other.sheet.side != side and can_act(other) and can_see(scene, other, shooter):
            return True
    return False
