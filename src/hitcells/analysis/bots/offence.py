"""Choosing an attack, a harmful spell or a boon."""

from collections.abc import Iterator
from math import ceil
from typing import get_args

from msgspec.structs import replace

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.field import Route
from hitcells.analysis.bots.fine_print import swallowed_with
from hitcells.analysis.bots.repertoire import Ploy
from hitcells.analysis.bots.side import OVERKILL
from hitcells.analysis.bots.view import Pick, Spot, View
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import Cost, Wound
from hitcells.engine.queries import ADJACENT

RUN_UP = 20  # For a Charge or a Pounce, in feet.

_WOUNDS: tuple[Wound, ...] = get_args(Wound)


def attacks(view: View, cost: Cost) -> Iterator[Pick]:
    prey = view.side.prey() if view.side.maims or view.side.is_ruthless else []
    for ploy in view.ploys("harm", cost):
        if not _affords(view, ploy):
            continue
        pick = _finish(view, ploy, prey, cost) if prey and ploy.is_weapon else None
        if pick := pick or _attack(view, ploy, cost):
            yield pick


def _affords(view: View, ploy: Ploy) -> bool:
    """A healer keeps its last slot for the fallen."""
    if not ploy.price or view.sustains(ploy):
        return True
    if view.side.is_frugal:
        return False
    heals = any(ploys[0].slot for ploys in view.mine.by_use["heal"])
    return not (ploy.slot and heals and sum(queries.slots_left(view.me).values()) == 1)


def _attack(view: View, ploy: Ploy, cost: Cost) -> Pick | None:
    foes = _open_to(view, ploy, view.foes)
    if not ploy.strikes and foes and not ploy.against(foes[0])[0]:
        foes = sorted(foes, key=view.threat, reverse=True)  # What only hinders is wasted on the weakest.
    if view.field is not None or ploy.catches > 1 or not (foes and _gain(view, ploy, foes[0])):
        foes = [foe for foe in foes if _gain(view, ploy, foe)]
    if not foes or not (found := _engage(view, ploy, foes, may_move=cost == "action")):
        return None
    target, spot = found

    if ploy.catches > 1:
        targets = _caught(view, ploy, target, spot, foes)
        gain, share = sum(_gain(view, ploy, foe) for foe in targets), ploy.against(target)[0]
    else:
        targets = _spread(view, ploy, target, spot, foes)
        gain = _gain(view, ploy, target, alone=len(foes) == 1 or ploy.strikes < 2)
        share = ploy.against(target)[0] / len(targets)
    if not view.sustains(ploy):
        gain = gain * (max(1, view.rounds_ahead) if ploy.action.sustained else 1) - ploy.price
    return _aimed(view, ploy, targets, spot, gain, share)


def _finish(view: View, ploy: Ploy, prey: list[Creature], cost: Cost) -> Pick | None:
    """Fall on one who has stopped fighting, if the side's tactics say so and no ally has said that it will."""
    prey = [each for each in _open_to(view, ploy, prey) if each.id not in view.side.pledged and ploy.against(each)[0]]
    if not prey or not (found := _engage(view, ploy, prey, may_move=cost == "action")):
        return None
    target, spot = found
    damage = ploy.against(target)[0]
    return _aimed(view, ploy, [target], spot, 2 * damage - ploy.price, damage)


def _open_to(view: View, ploy: Ploy, foes: list[Creature]) -> list[Creature]:
    """Those on whom the action's text lets it be used."""
    if ploy.once_each:
        foes = [foe for foe in foes if (view.me.id, foe.id) not in view.side.tried]
    if ploy.victim == "grappled":
        return [foe for foe in foes if _is_in_grip(foe, view.me) and not swallowed_with(foe, view.me)]
    return [foe for foe in foes if queries.has(foe, ploy.victim)] if ploy.victim else foes


def _is_in_grip(foe: Creature, holder: Creature) -> bool:
    return any(on.effect.condition == "grappled" and on.source == holder.id for on in foe.effects)


def _gain(view: View, ploy: Ploy, foe: Creature, alone: bool = True) -> float:
    """Damage beyond what stops the foe counts for little, unless the blows that are left can go to another."""
    damage, hold = ploy.against(foe)
    if hold and foe.effects and any(on.action == ploy.name for on in foe.effects):
        hold = 0
    useful = min(damage, worth.staying_power(view.scene, foe)) if alone else damage
    return useful + (damage - useful) / 100 + hold * view.threat(foe)


def _engage(view: View, ploy: Ploy, foes: list[Creature], may_move: bool) -> tuple[Creature, Spot] | None:
    """The first of the foes that it can hit from where it stands, or else after a move, or else at long range."""
    if view.field is None:
        return foes[0], Spot()
    roams = may_move and view.side.is_random and view.mine.closes_in
    tries = [(ploy.near, roams), (ploy.near, may_move), (ploy.far, False), (ploy.far, may_move)]
    for within, moves in dict.fromkeys(tries):
        in_range = [foe for foe in foes if view.gap(foe) <= within + moves * view.feet]
        # It does not run past one enemy to get at another, unless it goes wherever its fancy takes it.
        nearest = min(in_range, key=view.gap, default=None)
        for foe in in_range[:1] + ([nearest] if nearest else []):
            spot = view.spot(foe, within, moves)
            if spot and (roams or foe is nearest or not view.provoked(spot.route)):
                return foe, spot
    return None


def _caught(view: View, ploy: Ploy, target: Creature, spot: Spot, foes: list[Creature]) -> list[Creature]:
    """An area is taken to be placed clear of allies."""
    if (field := view.field) is not None:
        place = field.end_of(view.me.id, spot.route) if spot.route else view.place
        size = ploy.action.area or ploy.far
        centre = field.places[target.id] if size < ploy.far else place
        foes = [foe for foe in foes if field.gap(centre, foe.id) <= size]
    return [target, *(foe for foe in foes if foe is not target)][: ploy.catches]


def _spread(view: View, ploy: Ploy, target: Creature, spot: Spot, foes: list[Creature]) -> list[Creature]:
    """A target for each attack. With ordinary turns one will do, as the engine asks for another when it falls."""
    sweeps = ploy.sweeps > 1 and (ploy.once_each or view.me.turns <= 1)
    if not sweeps and (ploy.strikes < 2 or not view.together):
        return [target]
    others = [foe for foe in foes if foe is not target and view.gap(foe) == view.gap(target)]
    targets: list[Creature] = []
    for foe in [target, *others] if view.together else []:
        each = ploy.against(foe)[0] / ploy.strikes
        wanted = OVERKILL * worth.staying_power(view.scene, foe) - view.side.pledged.get(foe.id, 0)
        targets += [foe] * min(ploy.strikes - len(targets), max(1, ceil(wanted / each)) if each else 0)
        if len(targets) == ploy.strikes:
            break
    targets += [target] * (ploy.strikes - len(targets))
    if sweeps:
        return targets + [foe for foe in foes if all(foe is not each for each in targets)][: ploy.sweeps - 1]
    return targets if any(foe is not target for foe in targets) else [target]


def _aimed(view: View, ploy: Ploy, targets: list[Creature], spot: Spot, gain: float, share: float) -> Pick:
    target = targets[0]
    distance, route = spot
    crowded = False
    if distance is not None and ploy.shoots:
        crowded = route is None and any(view.gap(foe) == ADJACENT and queries.can_act(foe) for foe in view.foes)
        if crowded and ploy.action.cost in ("action", None) and (back := _step_back(view, ploy, target, gain)):
            distance, route, crowded = back.distance, back.route, False
    if crowded or (distance or 0) > ploy.near:
        gain, share = gain * (1 - worth.SWAY), share * (1 - worth.SWAY)
    if route is not None and not (view.side.is_random or view.side.skirmishes):
        gain = max(gain - view.danger_of(route), gain / 10)

    maims = view.side.maims and ploy.is_weapon and view.scene.health.is_bloodied(target)
    act = Act(
        use=ploy.name,
        target=target.id if len(targets) == 1 else None,
        targets=tuple(foe.id for foe in targets) if len(targets) > 1 else (),
        distance=distance,
        slot=ploy.slot if ploy.price and not view.sustains(ploy) else None,
        maim=_WOUNDS[int(view.random() * len(_WOUNDS))] if maims else None,
        advantage=view.mine.hunts_in_pack and ploy.strikes > 0 and view.has_ally_by(target),
        disadvantage=crowded and distance != ADJACENT,  # The engine knows only how far the target is.
    )
    if ploy.is_weapon and view.mine.by_use["rider"]:
        riders = [rider for rider in view.ploys("rider", "rider") if _joins(view, rider, target, route)]
        act = replace(act, riders=tuple(dict.fromkeys(rider.name for rider in riders)))
        gain += sum(
            worth.USUAL_HIT * worth.mean(r.action.damage)
            for r in riders
            if r.action.kind in ("other", ploy.action.kind)
        )
    return Pick(gain, act, ploy, route, share)


def _step_back(view: View, ploy: Ploy, target: Creature, gain: float) -> Spot | None:
    """Get clear before shooting, if a clean shot is worth the opportunity attacks."""
    nearest = min(view.foes, key=view.gap)
    route = Route(nearest.id, min(ploy.near, ADJACENT + view.feet), view.feet, first=True, back=True)
    if view.field is None or not (view.side.skirmishes or view.danger_of(route) < worth.SWAY * gain):
        return None
    end = view.field.end_of(view.me.id, route)
    distance = view.field.gap(end, target.id)
    clear = all(view.field.gap(end, foe.id) > ADJACENT for foe in view.foes)
    return Spot(distance, route) if clear and distance <= ploy.near else None


def _joins(view: View, rider: Ploy, target: Creature, route: Route | None) -> bool:
    if not _affords(view, rider):
        return False
    if rider.needs == "ally":
        return view.has_ally_by(target)
    if rider.needs == "run_up":
        return route is not None and not route.back and view.gap(target) - route.gap >= RUN_UP
    return rider.needs is None or target.surprised


def boons(view: View, cost: Cost) -> Iterator[Pick]:
    """Bless, Rage, Regeneration and their like, on those whom they serve best."""
    for ploy in view.ploys("boon", cost):
        if not _affords(view, ploy) or not view.foes:
            continue
        action, me = ploy.action, view.me
        selfish = action.self_only or (bool(action.effects) and all(effect.on_self for effect in action.effects))
        marks = any(effect.mark_damage for effect in action.effects)
        allies = [me] if selfish or marks else view.side.standing.values()
        gains = [(_boon_for(view, ploy, ally, cost), ally) for ally in allies if view.spot(ally, ploy.far, False)]
        gains = sorted((each for each in gains if each[0] > 0), key=lambda each: -each[0])[: ploy.catches]
        targets = view.foes[:1] if marks else [ally for _, ally in gains]
        if gains and view.gap(targets[0]) <= ploy.far:
            act = Act(use=ploy.name, targets=tuple(each.id for each in targets), slot=ploy.slot if ploy.price else None)
            yield Pick(sum(gain for gain, _ in gains) - ploy.price, act, ploy)


def _is_kept_from(view: View, regeneration: Ploy) -> bool:
    """An enemy who has fire at will is taken to keep a troll burnt."""
    staples = (ploy for foe in view.foes for ploy in view.repertoires[foe.id].staples)
    return any(ploy.damage_types & regeneration.stopped_by for ploy in staples)


def _boon_for(view: View, ploy: Ploy, ally: Creature, cost: Cost) -> float:
    if any(ongoing.action == ploy.name for ongoing in ally.effects):
        return 0
    theirs = view.repertoires[ally.id]
    gain = max(0, worth.mean(ploy.action.temp_hp) - 2 * ally.temp_hp) / 2
    if ploy.heals and not _is_kept_from(view, ploy):
        gain += min(ploy.heals, queries.max_hp(view.scene, ally) - ally.hp)
    for effect in ploy.action.effects:
        rounds = 1 if worth.is_brief(effect) else view.rounds_ahead - (cost == "action") / 2
        gain += rounds * worth.boon(effect, theirs.aimed_threat, theirs.attacks, view.pressure)
    return gain
