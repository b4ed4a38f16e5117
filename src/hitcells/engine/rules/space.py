"""Who is near whom. With no map, that is who has come to blows, and the GM's word. [space.engaged]"""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.features import Aura
from hitcells.engine.model.names import ADJACENT, USUAL_DISTANCE
from hitcells.engine.rules.scene import Scene


def beside(scene: Scene, creature: Creature) -> list[Creature]:
    """Those who are up and engaged with it, or were when it fell."""
    return [other for name in creature.engaged if (other := scene.creatures[name]).status == "up"]


def engaged(scene: Scene, creature: Creature) -> list[Creature]:
    return beside(scene, creature) if creature.status == "up" else []


def distance(first: Creature, second: Creature) -> int:
    """As far as anything but an action's own `distance` is concerned."""
    if first is second:
        return 0
    return ADJACENT if second.id in first.engaged and first.status == second.status == "up" else USUAL_DISTANCE


def caught(scene: Scene, centre: Creature, feet: int) -> list[Creature]:
    """Those whom a burst around it catches, in roster order."""
    near = {other.id for other in beside(scene, centre)} if feet >= ADJACENT else set()
    others = (other for other in scene.living() if other is not centre)
    return [other for other in others if centre.in_aura.get(other.id, other.id in near)]


def in_aura(scene: Scene, owner: Creature, aura: Aura, other: Creature, apart: int | None = None) -> bool:
    """`apart` is given for one who may choose to reach out, as with Counterspell, and so need not be engaged."""
    friendly = aura.whom in ("allies", "friends")
    if other is owner:
        return aura.whom == "allies"
    if aura.whom != "others" and friendly != (owner.sheet.side == other.sheet.side):
        return False
    if (stated := owner.in_aura.get(other.id)) is not None:
        return stated
    if distance(owner, other) == ADJACENT or (apart is not None and apart <= aura.feet):
        return True
    return friendly and other.status == "up" and any(other.id in foe.engaged for foe in beside(scene, owner))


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
