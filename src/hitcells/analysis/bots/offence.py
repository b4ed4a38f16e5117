"""Choosing an attack or a harmful spell, and aiming it."""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import get_args

from msgspec.structs import replace

from hitcells.analysis.bots import areas, worth
from hitcells.analysis.bots.field import Route
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.repertoire import Rider
from hitcells.analysis.bots.side import OVERKILL
from hitcells.analysis.bots.stance import OnTheBoard, OnTheLine
from hitcells.analysis.bots.view import Pick, Spot, View
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import Cost, Wound
from hitcells.engine.model.played import BASIC
from hitcells.engine.queries import ADJACENT

WAYS_TRIED = 4  # On the board, to the nearest enemies.
RUN_UP = 20  # For a Charge or a Pounce, in feet.

_SWAYING = frozenset({"attack", "attacked", "ac"})
_UNSEEING = ("blinded", "invisible", "hiding")
_WOUNDS: tuple[Wound, ...] = get_args(Wound)


def attacks(view: View, ploys: Iterable[Ploy], cost: Cost) -> Iterator[Pick]:
    prey = view.side.prey()
    holds_the_front = view.board and view.mine.closes_in and view.beside()
    for ploy in ploys:
        if not view.affords(ploy) or (holds_the_front and ploy.shoots and ploy.is_weapon):
            continue
        pick = _finish(view, ploy, prey, cost) if prey else None
        if pick := pick or (_burst(view, ploy) if ploy.bursts else _attack(view, ploy, cost)):
            yield pick


def _burst(view: View, ploy: Ploy) -> Pick:
    return Pick(sum(_gain(view, ploy, foe) for foe in view.beside()) - ploy.price, ploy.act, ploy)


def _attack(view: View, ploy: Ploy, cost: Cost) -> Pick | None:
    foes = view.foes
    if not ploy.damage_types and not ploy.pours:
        foes = sorted(foes, key=view.threat, reverse=True)  # What only hinders is wasted on the weakest.
    if view.stance is not None or ploy.catches > 1 or not (foes and any(view.against(ploy, foes[0]))):
        foes = [foe for foe in foes if any(view.against(ploy, foe))]
    if view.board and ploy.activity.span.area is not None and not ploy.strikes:
        return _blast(view, view.board, ploy, foes)
    if not foes or not (found := _engage(view, ploy, foes, may_move=cost == "action")):
        return None
    target, spot = found

    share = view.against(ploy, target).damage
    if ploy.catches > 1:
        targets = _caught(view, ploy, target, spot, foes)
        gain = _gain_of_all(view, ploy, targets)
    else:
        targets = _spread(view, ploy, target, spot, foes)
        gain = _gain(view, ploy, target, alone=len(foes) == 1 or ploy.strikes < 2)
        share /= len(targets)
    return _aimed(view, ploy, targets, spot, _net(view, ploy, gain), share)


def _blast(view: View, stance: OnTheBoard, ploy: Ploy, foes: list[Creature]) -> Pick | None:
    blast = areas.best_blast(view, stance, ploy, foes, lambda caught: _gain_of_all(view, ploy, caught))
    if blast is None:
        return None
    slot = ploy.slot if ploy.price and not view.sustains(ploy) else None
    act = Act(use=ploy.name, slot=slot, at=None if ploy.activity.span.shape == "around" else blast.at)
    return Pick(_net(view, ploy, blast.gain) - view.danger_of(blast.route), act, ploy, blast.route)


def _net(view: View, ploy: Ploy, gain: float) -> float:
    """Over the rounds that it will serve, less its price."""
    return (
        gain if view.sustains(ploy) else gain * (max(1, view.rounds_ahead) if ploy.activity.again else 1) - ploy.price
    )


def _gain_of_all(view: View, ploy: Ploy, targets: list[Creature]) -> float:
    gains = [_gain(view, ploy, foe) for foe in (_covered(view, ploy, targets) if ploy.pours else targets)]
    if not ploy.damage_types and any("damaged" in effect.index for effect in ploy.effects):
        return sum(gains) * min(worth.LASTING, (len(gains) + 1) / 2)  # Those whom a blow wakes wait their turn for it.
    return sum(gains)


def _covered(view: View, ploy: Ploy, targets: list[Creature]) -> Iterator[Creature]:
    """Those whom a roll against their hit points should take, from the fewest up."""
    counts = {foe.id: view.scene.health.hp_count(view.scene, foe) for foe in targets}
    left = ploy.pours
    for foe in sorted(targets, key=lambda foe: counts[foe.id]):
        left -= counts[foe.id]
        if left >= 0:
            yield foe


def _finish(view: View, ploy: Ploy, prey: list[Creature], cost: Cost) -> Pick | None:
    """Fall on one who has stopped fighting, if there is a reason to and no ally has said that it will."""
    by_tactics = ploy.is_weapon and (view.side.maims or view.side.is_ruthless)
    prey = [each for each in prey if by_tactics or (not ploy.price and _is_bane(view, ploy, each))]
    prey = [each for each in prey if each.id not in view.side.pledged and view.against(ploy, each).damage]
    if not prey or not (found := _engage(view, ploy, prey, may_move=cost == "action")):
        return None
    target, spot = found
    damage = view.against(ploy, target).damage
    return _aimed(view, ploy, [target], spot, 2 * damage - ploy.price, damage)


def _is_bane(view: View, ploy: Ploy, foe: Creature) -> bool:
    """Whether it would keep the foe from regaining HP, and nothing does so yet."""
    banes = view.repertoire(foe).banes
    return bool(banes) and not banes.isdisjoint(ploy.damage_types) and all(on.source != foe.id for on in foe.effects)


def _gain(view: View, ploy: Ploy, foe: Creature, alone: bool = True) -> float:
    """Damage beyond what stops the foe counts for little, unless the blows that are left can go to another."""
    (damage, turns), theirs = view.against(ploy, foe), view.repertoire(foe)
    if damage:
        damage += view.mine.joins.get(ploy.name, 0)
        if theirs.banes and _is_bane(view, ploy, foe):
            damage += theirs.regains * worth.USUAL_HIT
    useful = min(damage, worth.staying_power(view.scene, foe)) if alone else damage
    return useful + (damage - useful) / 100 + turns * theirs.threat


def _engage(view: View, ploy: Ploy, foes: list[Creature], may_move: bool) -> tuple[Creature, Spot] | None:
    """The first of the foes that it can hit from where it stands, or else after a move, or else at long range."""
    if view.stance is None:
        return foes[0], Spot()
    roams = may_move and view.side.is_random and view.mine.closes_in
    tries = [(ploy.near, roams), (ploy.near, may_move), (ploy.far, False), (ploy.far, may_move)]
    for within, moves in dict.fromkeys(tries):
        in_range = [foe for foe in foes if view.gap(foe) <= within + moves * view.feet]
        # It does not run past one enemy to get at another, unless it goes wherever its fancy takes it.
        nearest = min(in_range, key=view.gap, default=None)
        others = [nearest] if nearest else []
        if view.board:  # A wall or a crowd may keep it from those.
            others = sorted(in_range, key=view.gap)[:WAYS_TRIED] if moves else in_range
        for foe in in_range[:1] + others:
            spot = view.spot(foe, within, moves)
            if spot and (roams or foe is nearest or not view.provoked(spot.route)):
                return foe, spot
    return None


def _caught(view: View, ploy: Ploy, target: Creature, spot: Spot, foes: list[Creature]) -> list[Creature]:
    """On the line, an area is taken to be placed clear of allies."""
    if view.board:
        foes = [foe for foe in foes if view.reaches(foe, ploy.far, spot.route)]
    elif isinstance(view.stance, OnTheLine):
        field, place = view.stance.field, view.stance.place(spot.route)
        size = ploy.activity.span.area or ploy.far
        centre = field.places[target.id] if size < ploy.far else place
        foes = [foe for foe in foes if field.gap(centre, foe.id) <= size]
    return [target, *(foe for foe in foes if foe is not target)][: ploy.catches]


def _spread(view: View, ploy: Ploy, target: Creature, spot: Spot, foes: list[Creature]) -> list[Creature]:
    """A target for each attack. With ordinary turns one will do, as the engine asks for another when it falls."""
    sweeps = ploy.sweeps > 1
    if view.board if sweeps else ploy.strikes < 2 or not view.together:
        return [target]  # The board knows whom a sweep catches.
    if view.board:
        others = [foe for foe in foes if foe is not target and not spot.route and view.reaches(foe, ploy.near)]
    else:
        others = [foe for foe in foes if foe is not target and view.gap(foe) == view.gap(target)]
    targets: list[Creature] = []
    for foe in [target, *others] if view.together else []:
        each = view.against(ploy, foe).damage / max(1, ploy.strikes)
        wanted = OVERKILL * worth.staying_power(view.scene, foe) - view.side.pledged.get(foe.id, 0)
        targets += [foe] * min(ploy.strikes - len(targets), max(1, ceil(wanted / each)) if each else 0)
        if len(targets) == ploy.strikes:
            break
    targets += [target] * (max(1, ploy.strikes) - len(targets))
    if sweeps:
        return targets + [foe for foe in foes if all(foe is not each for each in targets)][: ploy.sweeps - 1]
    return targets if any(foe is not target for foe in targets) else [target]


def _aimed(view: View, ploy: Ploy, targets: list[Creature], spot: Spot, gain: float, share: float) -> Pick:
    target = targets[0]
    distance, route = spot
    crowded = False
    if distance is not None and ploy.shoots:
        crowded = route is None and any(view.gap(foe) == ADJACENT and queries.can_act(foe) for foe in view.foes)
        if crowded and ploy.cost == "action" and not ploy.off_hand and (back := _step_back(view, ploy, target, gain)):
            distance, route, crowded = back.distance, back.route, False
    if route is not None and not (view.side.is_random or view.side.skirmishes):
        gain = max(gain - view.danger_of(route), gain / 10)

    maims = view.side.maims and ploy.is_weapon and view.scene.health.is_bloodied(target)
    act = Act(
        use=None if ploy.name.startswith(BASIC) else ploy.name,
        do="unarmed" if ploy.name.startswith(BASIC) else None,
        target=target.id if len(targets) == 1 else None,
        targets=tuple(foe.id for foe in targets) if len(targets) > 1 else (),
        distance=distance,
        slot=ploy.slot if ploy.price and not view.sustains(ploy) else None,
        maim=_WOUNDS[int(view.random() * len(_WOUNDS))] if maims else None,
        disadvantage=crowded and distance != ADJACENT,  # The engine knows only how far the target is.
    )
    if ploy.blow is not None and (distance is not None or _is_swayed(view.me, target)):
        footing = view.footing(ploy, act, target)
        gain, share = (gain + ploy.price) * footing - ploy.price, share * footing
    if ploy.is_weapon and view.mine.riders:
        riders = [rider for rider in view.mine.riders.values() if rider.is_named and _joins(view, rider, target, route)]
        if riders:
            riders.sort(key=lambda rider: _gain(view, rider.ploy, target))  # The best way of each feature stays.
            act = replace(act, riders=tuple({rider.ploy.activity.family: rider.ploy.name for rider in riders}.values()))
    return Pick(gain, act, ploy, route, share)


def _is_swayed(me: Creature, target: Creature) -> bool:
    effects = me.effects + target.effects
    return any(on.effect.condition in _UNSEEING or not _SWAYING.isdisjoint(on.effect.index) for on in effects)


def _step_back(view: View, ploy: Ploy, target: Creature, gain: float) -> Spot | None:
    """Get clear before shooting, if a clean shot is worth the opportunity attacks."""
    nearest = min(view.foes, key=view.gap)
    route = Route(nearest.id, min(ploy.near, ADJACENT + view.feet), view.feet, first=True, back=True)
    if (stance := view.stance) is None or not (view.side.skirmishes or view.danger_of(route) < worth.SWAY * gain):
        return None
    clear = all(stance.gap(foe, route) > ADJACENT for foe in view.foes)
    return Spot(stance.gap(target, route), route) if clear and view.reaches(target, ploy.near, route) else None


def _joins(view: View, rider: Rider, target: Creature, route: Route | None) -> bool:
    """Whether to name it. That tells the engine where everyone stands, so it must be true. [turn.riders]"""
    if rider.needs and view.board:
        return False  # The board knows.
    if rider.needs == "run_up":
        return route is not None and not route.back and view.gap(target) - route.gap >= RUN_UP
    if rider.needs == "flanked":
        beside = queries.engaged(view.scene, target)
        return any(ally is not view.me and ally.id in view.side.standing and queries.can_act(ally) for ally in beside)
    return view.affords(rider.ploy) and any(view.against(rider.ploy, target))
