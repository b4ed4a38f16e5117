"""Who is near whom. Two who both have a place are measured on the board. For any other pair it is who has come to
blows, and the GM's word. [space.engaged, board.distance]
"""

from hitcells.engine.model.board import FOOTPRINTS, SQUARE_FEET, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.features import Aura
from hitcells.engine.model.names import ADJACENT, RUN_UP, USUAL_DISTANCE
from hitcells.engine.rules.board import geometry
from hitcells.engine.rules.board.crowd import Crowd
from hitcells.engine.rules.scene import Scene


def crowd(scene: Scene) -> Crowd:
    if scene.crowd is None:
        scene.crowd = Crowd(scene.creatures)
    return scene.crowd


def stand(scene: Scene, creature: Creature, place: Square | None) -> None:
    """The one way to change a place."""
    creature.place = place
    if scene.crowd is not None:
        scene.crowd.note(creature)


def measured(first: Creature, second: Creature) -> int | None:
    here, there = first.place, second.place
    if here is None or there is None:
        return None
    return geometry.apart(here, FOOTPRINTS[first.sheet.size], there, FOOTPRINTS[second.sheet.size]) * SQUARE_FEET


def in_sight(scene: Scene, first: Creature, second: Creature) -> bool:
    """Whether no wall is between them. [board.sight]"""
    here, there, board = first.place, second.place, scene.state.board
    if here is None or there is None or not board.walls:
        return True
    return geometry.sees(board, here, FOOTPRINTS[first.sheet.size], there, FOOTPRINTS[second.sheet.size])


def has_run_up(scene: Scene, attacker: Creature, target: Creature) -> bool:
    """Whether it has come so much nearer in this turn, from where it could see the target."""
    body, other = geometry.body_of(attacker), geometry.body_of(target)
    if body is None or other is None or attacker.set_out_from is None or attacker.walked < RUN_UP:
        return False
    start = body.at(attacker.set_out_from)
    nearer = geometry.feet(start, other) - geometry.feet(body, other)
    return nearer >= RUN_UP and geometry.in_sight(scene.state.board, start, other)


def _is_within(scene: Scene, first: Creature, second: Creature, feet: int) -> bool | None:
    apart = measured(first, second)
    return None if apart is None else apart <= feet and in_sight(scene, first, second)


def beside(scene: Scene, creature: Creature, side: str | None = None) -> list[Creature]:
    """Those who are up and next to it, or were when it fell: of one `side`, or of any."""
    found = [other for name in creature.engaged if _is_up(other := scene.creatures[name], side)]
    if creature.place is None:
        return found
    standing = crowd(scene)
    for other in standing.around(creature.place, FOOTPRINTS[creature.sheet.size], 1):
        if _is_up(other, side) and other.id != creature.id and in_sight(scene, creature, other):
            found.append(other)
    return standing.in_order(found)


def _is_up(creature: Creature, side: str | None) -> bool:
    return creature.status == "up" and (side is None or creature.sheet.side == side)


def engaged(scene: Scene, creature: Creature) -> list[Creature]:
    return beside(scene, creature) if creature.status == "up" or creature.place else []


def distance(first: Creature, second: Creature) -> int:
    """As far as anything but an action's own `distance` is concerned."""
    if first is second:
        return 0
    if second.id in first.engaged and first.status == second.status == "up":
        return ADJACENT
    apart = measured(first, second)
    return USUAL_DISTANCE if apart is None else apart


def caught(scene: Scene, centre: Creature, feet: int) -> list[Creature]:
    """Those whom a burst around it catches, in roster order. One who grapples it is always near."""
    holders = [on.source for on in centre.effects if on.effect.condition == "grappled"]
    near = {*holders, *(other.id for other in beside(scene, centre))} if feet >= ADJACENT else set()

    def is_caught(other: Creature) -> bool:
        return centre.in_aura.get(other.id, other.id in near or bool(_is_within(scene, centre, other, feet)))

    return [other for other in scene.living() if other is not centre and is_caught(other)]


def in_aura(scene: Scene, owner: Creature, aura: Aura, other: Creature, apart: int | None = None) -> bool:
    """`apart` is given for one who may choose to reach out, as with Counterspell, and so need not be engaged."""
    if other is owner:
        return aura.whom == "allies"
    if not aura.is_for(owner.sheet.side == other.sheet.side):
        return False
    if (stated := owner.in_aura.get(other.id)) is not None:
        return stated
    is_engaged = other.id in owner.engaged
    if owner.place and not is_engaged and (on_board := _is_within(scene, owner, other, aura.feet)) is not None:
        return on_board
    if (is_engaged and distance(owner, other) == ADJACENT) or (apart is not None and apart <= aura.feet):
        return True
    return aura.whom in ("allies", "friends") and other.status == "up" and _fights_beside(scene, owner, other)


def _fights_beside(scene: Scene, creature: Creature, friend: Creature) -> bool:
    return any(friend.id in foe.engaged for foe in beside(scene, creature))


def come_to_blows(first: Creature, second: Creature) -> None:
    if first.place is None or second.place is None:
        engage(first, second)


def engage(first: Creature, second: Creature) -> None:
    if second.id not in first.engaged and first is not second and first.status == second.status == "up":
        first.engaged += (second.id,)
        second.engaged += (first.id,)


def part(scene: Scene, creature: Creature) -> None:
    """It is engaged with nobody any more."""
    for name in creature.engaged:
        other = scene.creatures[name]
        other.engaged = tuple(each for each in other.engaged if each != creature.id)
    creature.engaged = ()
