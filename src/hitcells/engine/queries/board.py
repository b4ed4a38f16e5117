"""What a declaration would come to on the board, if nobody else moved."""

from collections.abc import Container, Iterable, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec.structs import replace

from hitcells.engine.model.board import Square, Zone
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, Move
from hitcells.engine.model.features import Do, Push, Summon
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.played import Activity, walk
from hitcells.engine.model.refusal import LapseReason
from hitcells.engine.model.state import State
from hitcells.engine.rules import legality, space
from hitcells.engine.rules.board import placing, reaching, walking, ways, zones
from hitcells.engine.rules.outline import MOVEMENT
from hitcells.engine.rules.scene import Parts, Scene

# What `Act.at` is to an action: the aim of its area, of no account as that lies around it, or where somebody appears.
Aiming = Literal["area", "around", "spot"]


class Forecast(NamedTuple):
    way: tuple[Square, ...] = ()  # From where it stands, as far as it gets.
    beyond: tuple[Square, ...] = ()  # The rest of the way.
    feet: int = 0
    provokes: tuple[CreatureId, ...] = ()
    area: tuple[Square, ...] = ()
    caught: tuple[CreatureId, ...] = ()
    aimed: tuple[CreatureId, ...] = ()  # Those on the board whom it names.
    distance: int | None = None  # To the farthest of them.
    lapse: LapseReason | None = None


def as_known(state: State, own: Container[CreatureId]) -> State:
    """The board as a player has it. What is worked out from this cannot tell where the hidden are."""
    strangers = [each for each in state.creatures.values() if each.id not in own and each.place is not None]
    unseen = {each.id for each in state.creatures.values() if each.sheet.hidden and each.id not in own}
    if not strangers and not state.zones:
        return state
    # Whether one still has its reaction is no more a player's to know than what it has declared.
    known = {
        each.id: replace(each, place=None if each.id in unseen else each.place, declaration=None, reacted=False)
        for each in strangers
    }
    laid = tuple(zone for zone in state.zones if zone.source not in unseen)
    return replace(state, creatures=state.creatures | known, zones=laid)


def standing_zones(scene: Scene) -> list[Zone]:
    return [zone for zone, _ in zones.standing(scene)]


def aiming(activity: Activity | None) -> Aiming | None:
    if activity is None or activity.attack:
        return None
    if activity.span.area is not None:
        return "around" if activity.span.shape == "around" else "area"
    nodes = _nodes(activity)
    appears = any(isinstance(node, Summon) or (isinstance(node, Push) and node.way == "teleports") for node in nodes)
    return "spot" if appears else None


def room_near(scene: Scene, wanted: Mapping[CreatureId, Square]) -> dict[CreatureId, Square | None]:
    """For each, that place or else the nearest one that is free."""
    trial = _trial(scene, scene.creatures)
    placing.put_near(trial, wanted)
    return {name: trial.creatures[name].place for name in wanted}


def foresee(scene: Scene, creature: Creature, declaration: Declaration, under_way: bool) -> Forecast:
    """`under_way` says that its turn has begun, so that what it has walked counts."""
    start = creature.place
    if start is None:
        return Forecast()
    scene, me = _setting_out(scene, creature, declaration, under_way)
    found = _walk(scene, me, declaration)
    space.stand(scene, me, found.way[-1] if found.way and declaration.move_first else start)
    for act in _acts(declaration):
        activity = legality.activity_of(me, act)
        if activity and (aim := reaching.aim_of(scene, me, activity, act)):
            area = reaching.squares_of(scene, me, activity, aim) or [aim]
            caught = [other.id for other in reaching.caught(scene, me, activity, aim)]
            found = found._replace(area=(*found.area, *area), caught=(*found.caught, *caught))
        elif act.at is not None:
            found = found._replace(area=(*found.area, act.at))
        elif targets := _placed_targets(scene, me, act):
            farthest = max(found.distance or 0, *(space.measured(me, other) or 0 for other in targets))
            found = found._replace(aimed=(*found.aimed, *(other.id for other in targets)), distance=farthest)
        found = found._replace(lapse=found.lapse or _shortfall(scene, me, act))
    return found


def within_reach(scene: Scene, creature: Creature, declaration: Declaration, under_way: bool) -> list[Square]:
    """The places to which it could move."""
    if creature.place is None:
        return []
    scene, me = _setting_out(scene, creature, declaration, under_way)
    ground = walking.ground_for(scene, space.crowd(scene), me)
    return list(ways.within(ground, creature.place, walking.feet_left(scene, me)))


def approaching(scene: Scene, creature: Creature, declaration: Declaration, under_way: bool) -> Declaration:
    """With its target out of reach it moves first, and toward that target if it names no way."""
    act = next(iter(_acts(declaration)), None)
    if creature.place is None or act is None or declaration.move_first or not _shortfall(scene, creature, act):
        return declaration
    move = declaration.move or Move()
    if move.to or move.toward or move.away:
        first = replace(declaration, move_first=True)
        return declaration if foresee(scene, creature, first, under_way).lapse else first
    target = next(iter(_placed_targets(scene, creature, act)), None)
    if target is None:
        return declaration
    move = replace(move, provokes=(), stand=move.stand or walking.could_stand(scene, creature))
    closing = replace(declaration, move=replace(move, toward=target.id), move_first=True)
    activity = legality.activity_of(creature, act)
    if activity is None or activity.kind == "melee":
        return closing
    # One who shoots goes no nearer than it must.
    trial = _trial(scene, (creature.id,))
    me = trial.creatures[creature.id]
    ground = walking.ground_for(trial, space.crowd(trial), me)
    for place in foresee(scene, creature, closing, under_way).way[1:-1]:
        space.stand(trial, me, place)
        if ground.is_free(place) and not _shortfall(trial, me, act):
            return replace(closing, move=replace(move, to=place))
    return closing


def _trial(scene: Scene, changing: Iterable[CreatureId]) -> Scene:
    """A scene in which these may be changed."""
    copies = {name: replace(scene.creatures[name]) for name in changing}
    parts = Parts(scene.health, scene.dying, scene.initiative)
    trial = Scene(replace(scene.state, creatures=scene.creatures | copies), parts, scene.port, scene.carry_out)
    crowd = space.crowd(scene).copy()
    trial.bears, trial.crowd = scene.bears.copy(), crowd
    trial.auras, trial.owners, trial.around = scene.auras, scene.owners, scene.around
    for creature in copies.values():
        crowd.note(creature)
    return trial


def _setting_out(scene: Scene, creature: Creature, declaration: Declaration, under_way: bool) -> tuple[Scene, Creature]:
    trial = _trial(scene, (creature.id,))
    me = trial.creatures[creature.id]
    if not under_way:
        me.walked, me.dashes, me.disengaged = 0, 0, False
    if scene.state.phase != "steps":
        walking.note_intent(trial, me, declaration)
    elif scene.state.step < MOVEMENT:  # A Dash counts though its own step is over.
        walking.note_intent(trial, me, creature.declaration or declaration)
    if declaration.move is not None and declaration.move.stand:
        walking.stand_up(trial, me)
    return trial, me


def _walk(scene: Scene, me: Creature, declaration: Declaration) -> Forecast:
    walker, start = walking.walker_of(scene, me, declaration), me.place
    if walker is None or start is None:
        return Forecast()
    crowd = space.crowd(scene)
    ground = walking.ground_for(scene, crowd, me)
    left = walking.feet_left(scene, me)
    whole = walking.way_of(scene, walker, ground, start, walking.foresight(left))
    way = (start, *ways.afforded(ground, start, whole, left))
    if len(whole) >= walking.foresight(left):
        whole += walking.way_of(scene, walker, ground, whole[-1], ways.ALL_THE_WAY)
    steps = list(pairwise(way))
    provoked = dict.fromkeys(enemy.id for step in steps for enemy, _ in walking.leaving(scene, me, step[0], step[1]))
    feet = sum(ground.cost(step[0], step[1]) for step in steps)
    return Forecast(way, tuple(whole[len(steps) :]), feet, tuple(provoked))


def _nodes(activity: Activity) -> Iterable[Do]:
    return walk((*activity.do, *activity.opening))


def _acts(declaration: Declaration) -> list[Act]:
    acts = (declaration, declaration.bonus, declaration.second)
    return [act for act in acts if act and (act.use or act.do) and not act.ready]


def _placed_targets(scene: Scene, creature: Creature, act: Act) -> list[Creature]:
    named = (scene.creatures.get(name) for name in dict.fromkeys(act.named) if name != creature.id)
    return [other for other in named if other and other.place is not None and not reaching.has_lost(creature, other)]


def _shortfall(scene: Scene, creature: Creature, act: Act) -> LapseReason | None:
    """Why the board would have it lapse."""
    activity = legality.activity_of(creature, act)
    if activity and (aim := reaching.aim_of(scene, creature, activity, act)):
        return reaching.misaimed(scene, creature, activity, aim)
    if activity and act.at is not None and not act.named:
        leaps = (node for node in _nodes(activity) if isinstance(node, Push) and node.way == "teleports")
        return None if all(placing.can_leap(creature, act.at, node.feet) for node in leaps) else "out_of_range"
    named = [scene.creatures.get(name) for name in act.named]  # One who has left must look like one who hides.
    reasons = [reaching.out_of_reach(scene, creature, activity, act, it) if it else "target_lost" for it in named]
    return reasons[0] if reasons and all(reasons) else None
