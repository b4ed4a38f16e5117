"""When a side gives a fight up for lost, and how."""

from hitcells.analysis.bots.side import Side
from hitcells.analysis.bots.view import staying_power
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import Fled, Yielded
from hitcells.engine.queries import Scene

# It must be down to such a part of its strength, and need so many times as long to win as the enemy does.
SHAKEN, HOPELESS = 3, 6.0
CARELESS_SHAKEN, CARELESS_HOPELESS = 2, 3.0
WITS_TO_PARLEY = 5


def strength(side: Side) -> int:
    total = 0
    for name, each in side.standing.items():
        total += staying_power(each, side.kinds[name])
    return total


def is_lost(side: Side) -> bool:
    if len(side.standing) >= len(side.foes) or side.pushes or not side.standing:
        return False
    own = strength(side)
    if own * (CARELESS_SHAKEN if side.is_careless else SHAKEN) > side.first_strength:
        return False
    theirs = 0
    for enemy in side.enemies:
        theirs += strength(enemy)
    might, menace = own * (side.own or side.muster()).threat, theirs * (side.facing or side.face()).threat
    return might * (CARELESS_HOPELESS if side.is_careless else HOPELESS) < menace


def ways_out(scene: Scene, side: Side) -> list[Fled | Yielded]:
    """Each runs, unless it would be caught and can hope for quarter. Nobody leaves a friend who is down."""
    has_fallen = any(not each.sheet.dies_at_zero for each in side.out.values())
    speeds = sorted([foe.sheet.speed for foe in side.foes.values()])
    found: list[Fled | Yielded] = []
    for me in side.standing.values():
        if side.kinds[me.id].is_mindless:
            continue
        speed = queries.speed(scene, me) if not has_fallen and queries.can_act(me) else 0
        is_slow = me.sheet.type == "humanoid" and max(speed, me.sheet.fly_speed) < speeds[(len(speeds) - 1) // 2]
        if (is_slow or not speed) and _parleys(side, me) and any(_gives_quarter(enemy) for enemy in side.enemies):
            found.append(Yielded(me.id))
        elif speed:
            found.append(Fled(me.id))
    return found


def _gives_quarter(side: Side) -> bool:
    return not side.is_ruthless and any(_parleys(side, each) for each in side.standing.values())


def _parleys(side: Side, creature: Creature) -> bool:
    return creature.own_sheet.abilities.int >= WITS_TO_PARLEY and not side.kinds[creature.id].is_mindless
