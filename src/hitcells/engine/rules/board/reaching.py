"""Whom an action can reach, and whom its area catches. What the GM states outranks the board. [board.when]"""

from typing import TypeVar

from msgspec.structs import replace

from hitcells.engine.model.board import Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import ADJACENT
from hitcells.engine.model.played import Activity
from hitcells.engine.model.refusal import LapseReason
from hitcells.engine.model.steps import Activate, Strike
from hitcells.engine.rules import resources, space
from hitcells.engine.rules.board.areas import FROM_THE_ACTOR, area
from hitcells.engine.rules.board.geometry import Body, body_of, feet, in_sight
from hitcells.engine.rules.scene import Scene

_Step = TypeVar("_Step", Strike, Activate)
_BY_HAND = ("help", "medicine", "kit", "potion", "extinguish", "escape")


def reach_of(creature: Creature, activity: Activity | None, act: Act) -> int | None:
    """In feet; None for any distance. On the board, a melee attack that states no reach has 5 ft."""
    if activity is None:
        return ADJACENT if act.do in _BY_HAND else None
    reaches = [part.span.longest or (ADJACENT if part.kind == "melee" else None) for part in _blows(creature, activity)]
    return None if None in reaches else max(filter(None, reaches))


def close_enough(creature: Creature, activity: Activity | None) -> int:
    """How near one who goes toward its target comes: so that all of its melee attacks reach."""
    blows = _blows(creature, activity) if activity else ()
    return max(ADJACENT, min((blow.span.normal or 0 for blow in blows if blow.kind == "melee"), default=0))


def _blows(creature: Creature, activity: Activity) -> list[Activity]:
    return [blow for blow in creature.sheet.played.blows(activity) if blow.attack] or [activity]


def has_lost(creature: Creature, target: Creature) -> bool:
    """On the board a hidden enemy is out of sight wherever it stands, so nothing aimed at it can tell where that is."""
    return target.sheet.hidden and creature.place is not None and target.sheet.side != creature.sheet.side


def out_of_reach(
    scene: Scene, creature: Creature, activity: Activity | None, act: Act, target: Creature
) -> LapseReason | None:
    if creature.place is None or act.distance is not None or target is creature:
        return None
    if has_lost(creature, target):
        return "target_lost"
    apart = space.measured(creature, target)
    if apart is None:
        return None
    if activity is not None and "conjured" in activity.tags:
        return None  # It is the weapon that stands beside the target.
    if not space.in_sight(scene, creature, target):
        return "target_lost"
    reach = reach_of(creature, activity, act)
    return "out_of_range" if reach is not None and apart > reach else None


def measured(scene: Scene, step: _Step) -> _Step:
    """The step with the distance that the board gives, to its farthest target."""
    creature = scene.creatures[step.creature]
    if creature.place is None or step.act.distance is not None:
        return step
    names = (step.target,) if isinstance(step, Strike) else step.targets
    distances = [space.measured(creature, scene.creatures[name]) for name in names if name in scene.creatures]
    farthest = max(filter(None, distances), default=None)
    return step if farthest is None else replace(step, act=replace(step.act, distance=farthest))


def aim_of(scene: Scene, creature: Creature, activity: Activity | None, act: Act) -> Square | None:
    """Where an area is aimed: at a square, or at the one creature that is named. A list of them is the GM's word."""
    if activity is None or activity.span.area is None or activity.attack or creature.place is None:
        return None
    if activity.again == "free" and activity.span.shape == "around":
        return None  # It goes about with its maker, as an aura.
    if act.at is None and activity.again == "free" and resources.sustained(creature, activity):
        return None  # It lies where it did, and the GM says who else is in it.
    if act.at is not None or act.targets or act.distance is not None:
        return act.at
    if activity.span.shape == "around":
        return creature.place
    target = scene.creatures.get(act.target or "")
    body = body_of(target) if target and not has_lost(creature, target) else None
    return body and body.nearest(creature.place)


def misaimed(scene: Scene, creature: Creature, activity: Activity, aim: Square) -> LapseReason | None:
    body, longest = body_of(creature), activity.span.longest
    if body is None or activity.span.shape in FROM_THE_ACTOR:
        return None
    if not in_sight(scene.state.board, body, Body(*aim)):
        return "target_lost"
    return "out_of_range" if longest is not None and feet(body, Body(*aim)) > longest else None


def squares_of(scene: Scene, creature: Creature, activity: Activity, aim: Square) -> list[Square]:
    body, span = body_of(creature), activity.span
    return (
        area(scene.state.board, span.shape, span.area, body, aim, span.width) if body and span.area is not None else []
    )


def caught(scene: Scene, creature: Creature, activity: Activity, aim: Square) -> list[Creature]:
    """Friends too, unless it is for those of the actor's choice. If it takes only so many, the chosen come first."""
    if "appearing" not in activity.span.catches:
        return []
    squares, harms = set(squares_of(scene, creature, activity, aim)), "harmful" in activity.tags

    def is_chosen(other: Creature) -> bool:
        return (other.sheet.side == creature.sheet.side) != harms

    inside = [other for other in scene.living() if (body := body_of(other)) and not squares.isdisjoint(body.squares)]
    if not harms and activity.span.shape == "around":
        inside.insert(0, creature)
    if "selective" in activity.tags or not harms or activity.span.targets is not None:
        return [other for other in inside if is_chosen(other)][: activity.span.targets]
    return inside
