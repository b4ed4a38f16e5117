"""What is settled about an attack before its dice: reach, advantage, sure hits, maiming and doubling."""

from collections.abc import Iterable

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.features import Imbue
from hitcells.engine.model.names import ADJACENT
from hitcells.engine.model.played import Activity
from hitcells.engine.model.questions import Why
from hitcells.engine.model.steps import Aim
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import space
from hitcells.engine.rules.conditions import can_act, can_see, obscurity
from hitcells.engine.rules.edges import COVER, Tally, use_up
from hitcells.engine.rules.exposed import takes_double
from hitcells.engine.rules.lookup import adjusted, applying
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation, why

BLOODIED_REACH = 10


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
    how: Iterable[Tag] = (),
    slot: int | None = None,
) -> Situation:
    """The action as its taker sees it, with the tags that its features lend it."""
    tags = activity.tags.union(how) if how else activity.tags
    if target is not None and actor.walked and space.has_run_up(scene, actor, target):
        tags = tags.union(("run_up",))
    named, distance = act.riders + act.extras, distance_of(activity, act)
    situation = Situation(actor, target, tags, activity.id, named, distance, slot or activity.level)
    for held in applying(scene, "imbue", situation):
        if isinstance(held.rule, Imbue):
            situation.tags = situation.tags.union(held.rule.tags)
    return situation


def engages(creature: Creature, activity: Activity, act: Act) -> bool:
    """[space.engaged]"""
    actions = creature.sheet.played.actions
    blows = [actions[name] for name in activity.parts if name in actions] or [activity]
    return any("melee" in b.tags and "conjured" not in b.tags and distance_of(b, act) <= ADJACENT for b in blows)


def is_flanked(scene: Scene, attacker: Creature, target: Creature) -> bool:
    allies = (other for other in space.engaged(scene, target) if other.sheet.side == attacker.sheet.side)
    return any(ally is not attacker and can_act(ally) for ally in allies)


def defence(scene: Scene, attacked: Situation, act: Act) -> tuple[int, tuple[Why, ...]]:
    """The AC against this attack, and what has changed it. [srd.cover]"""
    target, found = attacked.me, applying(scene, "ac", attacked)
    ac = adjusted(scene, "ac", attacked, target.sheet.ac) if found else target.sheet.ac
    causes = tuple(dict.fromkeys(why(held, target) or "effect" for held in found)) if ac != target.sheet.ac else ()
    if act.cover is None or "ignores_cover" in attacked.tags:
        return ac, causes
    return ac + COVER[act.cover], (*causes, act.cover)


def take_aim(scene: Scene, attacking: Situation, activity: Activity, act: Act, for_real: bool = True) -> Aim:
    """Only `for_real` does it use up what is good for one attack. [srd.attack, cells.bloodied, injury.maim]"""
    attacker, target = attacking.me, attacking.other
    assert target is not None
    flanked = bool(target.engaged or target.place) and is_flanked(scene, attacker, target)
    if flanked:
        attacking.tags |= {"flanked"}
    attacked = attacking.turned()
    ac, causes = defence(scene, attacked, act)
    if "missile" in activity.tags:
        return Aim(ac, sure=True)
    opportunity = "opportunity" in attacking.tags
    doubled, distance = takes_double(scene, target, opportunity), distance_of(activity, act)
    tally = _weigh(scene, attacking, attacked, activity, act)
    if scene.health.is_bloodied(target):
        can_maim = scene.rules.injuries and "spell" not in activity.tags
        if act.maim is not None and can_maim and not is_beyond(activity.span.normal, distance):
            return Aim(ac, tally.edge(), sure=True, maim=act.maim, clause="injury.maim", flanked=flanked)
        if distance <= BLOODIED_REACH:
            return Aim(ac, tally.edge(), True, True, doubled, clause="cells.bloodied", flanked=flanked)

    if for_real:
        use_up(scene, "attack", attacking)
        use_up(scene, "attacked", attacked)
    clause = "exposed.opportunity" if opportunity and doubled else "srd.attack"
    causes += tally.hits + tally.critical
    return Aim(ac, tally.edge(), bool(tally.hits), bool(tally.critical), doubled, None, clause, flanked, causes)


def _weigh(scene: Scene, attacking: Situation, attacked: Situation, activity: Activity, act: Act) -> Tally:
    attacker, target, distance = attacking.me, attacked.me, distance_of(activity, act)
    tally = Tally()
    tally.favour("gm", act.advantage)
    tally.hinder("gm", act.disadvantage)
    tally.hinder("long_range", is_past(scene, attacking, activity.span.normal))
    if "ranged" in activity.tags and distance <= ADJACENT and target.sheet.side != attacker.sheet.side:
        tally.hinder("close_quarters", can_act(target) and can_see(scene, target, attacker, distance))
    if "ranged" in activity.tags and attacker.place is not None:
        near = (each for each in space.beside(scene, attacker) if each.place and each.sheet.side != attacker.sheet.side)
        tally.hinder("close_quarters", any(can_act(foe) and can_see(scene, foe, attacker) for foe in near))
    tally.favour(obscurity(scene, target, attacker, distance))
    tally.hinder(obscurity(scene, attacker, target, distance))
    tally.weigh(scene, "attack", attacking)
    tally.weigh(scene, "attacked", attacked)
    return tally
