"""Whom an attack can be aimed at, from where, and how several blows are shared out."""

from math import ceil

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.field import Route
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.pricing import NOTHING
from hitcells.analysis.bots.side import OVERKILL
from hitcells.analysis.bots.stance import OnTheLine
from hitcells.analysis.bots.view import HERE, Spot, View, staying_power
from hitcells.engine.model.creature import Creature
from hitcells.engine.queries import ADJACENT

WAYS_TRIED = 4  # On the board, to the nearest enemies.


def engage(view: View, ploy: Ploy, foes: list[Creature]) -> tuple[Creature, Spot] | None:
    """The first of the foes that it can harm from where it stands, or else after a move, or else at long range."""
    stance = view.stance
    if stance is None:
        return next(((foe, HERE) for foe in foes if view.toll(ploy, foe) is not NOTHING), None)
    may_move = ploy.cost == "action" and view.feet > 0 and not _would_be_met(view, ploy)
    roams = may_move and view.side.is_random and view.mine.closes_in
    lulled = view.side.spared
    awake = [foe for foe in foes if foe.id not in lulled] if lulled else foes
    gaps = [(stance.gap(foe), foe) for foe in awake or foes]
    tries = [(ploy.near, roams), (ploy.near, may_move), (ploy.far, False), (ploy.far, may_move)]
    for within, moves in dict.fromkeys(tries):
        feet = within + view.feet if moves else within
        in_range = [each for each in gaps if each[0] <= feet]
        while in_range and view.toll(ploy, in_range[0][1]) is NOTHING:
            del in_range[0]
        if not in_range:
            continue
        gap, first = in_range[0]
        if gap <= within and stance.sees(first):
            return first, Spot(gap)
        # It does not run past one enemy to get at another, unless it goes wherever its fancy takes it.
        in_range = [each for each in in_range if view.toll(ploy, each[1]) is not NOTHING]
        by_gap = [foe for _, foe in sorted(in_range, key=lambda each: each[0])]
        others = by_gap[:1]
        if view.board:  # A wall or a crowd may keep it from those.
            others = by_gap[:WAYS_TRIED] if moves else [foe for _, foe in in_range]
        for foe in (first, *others):
            spot = view.spot(foe, within, moves)
            if spot and (roams or foe is by_gap[0] or not view.provoked(spot.route)):
                return foe, spot
    return None


def _would_be_met(view: View, ploy: Ploy) -> bool:
    """In a declared round a throw after a move comes last, when an enemy who charges has come to arm's length."""
    if not (ploy.shoots and view.mine.closes_in and view.foes and view.scene.initiative.simultaneous):
        return False
    nearest = view.memory.of(min(view.foes, key=view.gap))
    return nearest.closes_in and nearest.reach <= ADJACENT


def in_area(view: View, ploy: Ploy, spot: Spot, foes: list[Creature]) -> list[Creature]:
    """With the first of them. On the line, an area is taken to be placed clear of allies."""
    stance = view.stance
    if not isinstance(stance, OnTheLine):
        return [foe for foe in foes if view.reaches(foe, ploy.far, spot.route)]
    field, size = stance.field, ploy.activity.span.area or ploy.far
    centre = field.places[foes[0].id] if size < ploy.far else stance.place(spot.route)
    return [foe for foe in foes if field.gap(centre, foe.id) <= size]


def spread(
    view: View, ploy: Ploy, target: Creature, spot: Spot, foes: list[Creature], damage: float
) -> list[Creature] | None:
    """A target for each attack, or None if one will do, as with ordinary turns, where the engine asks when it falls."""
    sweeps, together = ploy.sweeps > 1, view.scene.initiative.simultaneous
    if len(foes) < 2 or (view.board if sweeps else not together):
        return None  # The board knows whom a sweep catches.
    view.has_weighed_pledges = True
    if not sweeps and damage <= _wanted(view, target):
        return None
    view.has_looked_further = True
    others = [foe for foe in foes if foe is not target and foe.id not in view.side.spared]
    if view.board:
        others = [foe for foe in others if not spot.route and view.reaches(foe, ploy.near)]
    elif view.stance:
        others = [foe for foe in others if view.gap(foe) == view.gap(target)]
    found: list[Creature] = []
    for foe in [target, *others] if together else []:
        each = view.toll(ploy, foe).damage / max(1, ploy.strikes)
        found += [foe] * min(ploy.strikes - len(found), max(1, ceil(_wanted(view, foe) / each)) if each else 0)
        if len(found) == ploy.strikes:
            break
    found += [target] * (max(1, ploy.strikes) - len(found))
    if sweeps:
        struck = {foe.id for foe in found}
        return found + [foe for foe in foes if foe.id not in struck][: ploy.sweeps - 1]
    return found if any(foe is not target for foe in found) else None


def _wanted(view: View, foe: Creature) -> float:
    """The damage that it would still spend on this one."""
    first = view.beside_it
    own = first.damage * first.act.named.count(foe.id) if first else 0.0
    return OVERKILL * staying_power(foe, view.memory.of(foe)) - view.side.pledged.get(foe.id, 0.0) - own


def step_back(view: View, ploy: Ploy, target: Creature, gain: float) -> Spot | None:
    """Get clear before shooting, if a clean shot is worth the opportunity attacks."""
    nearest = min(view.foes, key=view.gap)
    route = Route(nearest.id, min(ploy.near, ADJACENT + view.feet), view.feet, first=True, back=True)
    is_safe = view.side.skirmishes or "disengage" in view.hand.also
    if (stance := view.stance) is None or not (is_safe or view.danger_of(route) < worth.SWAY * gain):
        return None
    clear = all(stance.gap(foe, route) > ADJACENT for foe in view.foes)
    return Spot(stance.gap(target, route), route) if clear and view.reaches(target, ploy.near, route) else None
