"""Choosing an attack or a harmful spell."""

from typing import get_args

from msgspec.structs import replace

from hitcells.analysis.bots import areas, targets, worth
from hitcells.analysis.bots.field import Route
from hitcells.analysis.bots.hand import Attack, Choices
from hitcells.analysis.bots.menu import Blow
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.pricing import NOTHING
from hitcells.analysis.bots.repertoire import Repertoire, Rider
from hitcells.analysis.bots.stance import OnTheBoard
from hitcells.analysis.bots.view import HERE, Pick, Spot, View, names_of, staying_power
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import RUN_UP, Wound
from hitcells.engine.queries import ADJACENT

SURPLUS = 0.01  # What is left of the worth of damage beyond what stops its target.
LULLED_ALONE = 0.3  # The same of lulling the last enemy, whom the next blow will wake.

_WOUNDS: tuple[Wound, ...] = get_args(Wound)


def best(view: View, choices: Choices, floor: float) -> Pick | None:
    """The best that is worth more than `floor`. Only what could be is aimed."""
    side, foes = view.side, view.foes
    found = _finish(view, choices, floor) if side.preys or side.rising else None
    if found is not None:
        floor = found.worth
    if not foes:
        return found
    menu = view.menu(choices)
    if menu.before and (pick := _best_of(view, menu.before, menu.lift, floor)) is not None:
        found, floor = pick, pick.worth
    for blow in menu.blows:
        if blow.most <= floor:
            break
        pick = _strike(view, blow, foes[0], foes, HERE, floor)
        if pick is not None and view.may(blow.ploy, pick.act):
            found, floor = pick, pick.worth
    return (_best_of(view, menu.after, menu.lift, floor) or found) if menu.after else found


def _best_of(view: View, lines: list[Attack], lift: float, floor: float) -> Pick | None:
    number, found = len(view.foes), None
    other_hand = view.hand.other_hand if view.beside_it is None else None
    outdone: list[Attack] = []
    for line in lines:
        ploy = line.ploy
        if ploy.rolls:
            most = line.most * lift
        elif number < ploy.catches or (view.board and (ploy.catches > 1 or ploy.is_area)):
            most = line.most * number
        else:
            most = line.most * ploy.catches
        more = _other_hand(view, other_hand[ploy]) if other_hand and ploy in other_hand else 0.0
        if (most + more - ploy.price <= floor and floor) or line in outdone:
            continue
        pick = _burst(view, ploy) if ploy.bursts else _attack(view, ploy, floor - more)
        if pick is not None and pick.worth + more > floor and view.may(ploy, pick.act):
            found, floor = pick, pick.worth + more
            if pick.is_plain:
                outdone = line.outdone
    return found


def _other_hand(view: View, choices: Choices) -> float:
    """A light weapon is worth the blow that it leaves the other hand, too."""
    return max([gain_on(view, ploy, view.foes[0]) for ploy in choices.harms])


def _burst(view: View, ploy: Ploy) -> Pick:
    return Pick(sum([gain_on(view, ploy, foe) for foe in view.beside()], 0.0) - ploy.price, ploy.act, ploy)


def _attack(view: View, ploy: Ploy, floor: float) -> Pick | None:
    foes, spot = view.foes, HERE
    if ploy.hinders and len(foes) > 1:  # That is wasted on the weakest, and on one who is lulled already.
        foes = [foe for foe in reversed(foes) if foe.id not in view.side.spared]
        if len((view.side.facing or view.side.face()).kinds) > 1:
            foes.sort(key=view.threat, reverse=True)
    if ploy.is_an_aura:  # The engine sees to those whom it knows to be near.
        foes = [foe for foe in foes if view.stance is None and foe.id not in view.me.engaged]
    if ploy.lulls and view.side.pledged:
        foes = [foe for foe in foes if foe.id not in view.side.pledged]  # An ally's blow would wake them at once.
    if view.stance is not None:
        if view.board and ploy.shoots and ploy.is_weapon and view.mine.closes_in and view.beside():
            return None  # It holds the front.
        if view.board and ploy.is_area:
            return _blast(view, view.board, ploy, foes)
        if (engaged := targets.engage(view, ploy, foes)) is None:
            return None
        spot, foes = engaged[1], [engaged[0], *[foe for foe in foes if foe is not engaged[0]]]
    return _on_many(view, ploy, foes, spot, floor) if ploy.catches > 1 else _on_one(view, ploy, foes, spot, floor)


def _on_one(view: View, ploy: Ploy, foes: list[Creature], spot: Spot, floor: float) -> Pick | None:
    for target in foes:
        theirs = view.memory.guise(target)
        toll = view.against(ploy, target, theirs)
        if toll is not NOTHING:
            break
        view.has_looked_further = True
    else:
        return None
    pick = _strike(view, Blow(ploy, toll, view.guise, theirs), target, foes, spot, floor)
    if pick is not None:
        pick.is_plain &= theirs.near == theirs.far and target is view.foes[0] and toll is ploy.tolls.get(theirs.kind)
    return pick


def _strike(view: View, blow: Blow, target: Creature, foes: list[Creature], spot: Spot, floor: float) -> Pick | None:
    ploy = blow.ploy
    gain = _gain(ploy, target, blow.kind, blow.damage, blow.turns, ploy.strikes < 2 or len(foes) == 1)
    if ploy.lulls or ploy.repeats:
        gain *= _lasting(view, ploy, 1)
    elif ploy.sweeps:
        gain -= SURPLUS  # If the sweep adds nothing, the same blows without it are the better.
    gain, damage = gain * blow.footing, blow.damage * blow.footing
    if gain - ploy.price <= floor:
        return None
    several = targets.spread(view, ploy, target, spot, foes, damage) if ploy.strikes > 1 or ploy.sweeps else None
    return _aimed(view, ploy, target, several, spot, gain, damage)


def _on_many(view: View, ploy: Ploy, foes: list[Creature], spot: Spot, floor: float) -> Pick | None:
    spared = view.side.spared
    if spared and ploy.damage_types:
        foes = [foe for foe in foes if foe.id not in spared] or foes[:1]
    caught: list[Creature] = []
    gain = damage = 0.0
    for foe in foes if view.stance is None else targets.in_area(view, ploy, spot, foes):
        theirs = view.memory.guise(foe)
        toll = view.against(ploy, foe, theirs)
        if each := _gain(ploy, foe, theirs.kind, toll.damage, toll.turns, True):
            gain, damage = gain + each, damage if caught else toll.damage
            caught.append(foe)
            if len(caught) == ploy.catches:
                break
    if ploy.lulls or ploy.repeats or ploy.pours:
        gain = _gain_of_all(view, ploy, caught) if ploy.pours or spared else gain * _lasting(view, ploy, len(caught))
    if not caught or gain - ploy.price <= floor:
        return None
    several = caught if len(caught) > 1 else None
    return _aimed(view, ploy, caught[0], several, spot, gain, damage * len(caught))


def _blast(view: View, stance: OnTheBoard, ploy: Ploy, foes: list[Creature]) -> Pick | None:
    if ploy.cost == "free" and ploy.way == "again":
        return None  # The board sees to whoever is in it.
    foes = [foe for foe in foes if view.toll(ploy, foe) is not NOTHING]
    blast = areas.best_blast(view, stance, ploy, foes, lambda caught: _gain_of_all(view, ploy, caught))
    if blast is None:
        return None
    act = replace(ploy.act, at=None if ploy.activity.span.shape == "around" else blast.at)
    gain, caught = blast.gain - ploy.price - view.danger_of(blast.route), tuple([foe.id for foe in blast.caught])
    return Pick(gain, act, ploy, blast.route, caught=caught)


def _gain_of_all(view: View, ploy: Ploy, caught: list[Creature]) -> float:
    if ploy.pours:
        caught = _covered(view, ploy, caught)
    gain = 0.0
    for foe in caught:
        wakes = ploy.damage_types and foe.id in view.side.spared and len(view.side.spared) < len(view.side.foes)
        gain += -view.threat(foe) if wakes else gain_on(view, ploy, foe)
    return gain * _lasting(view, ploy, len(caught))


def _lasting(view: View, ploy: Ploy, number: int) -> float:
    """How many times over it serves. Those whom a blow wakes wait their turn for it."""
    if ploy.lulls:
        return min(worth.LASTING, (number + 1) / 2) if len(view.foes) > 1 else LULLED_ALONE
    return max(1.0, view.rounds_for(ploy)) if ploy.repeats else 1.0


def _covered(view: View, ploy: Ploy, caught: list[Creature]) -> list[Creature]:
    """Those whom a roll against their hit points should take, from the fewest up."""
    counts = {foe.id: view.scene.health.hp_count(view.scene, foe) for foe in caught}
    left, taken = ploy.pours, []
    for foe in sorted(caught, key=lambda foe: counts[foe.id]):
        left -= counts[foe.id]
        if left >= 0:
            taken.append(foe)
    return taken


def _finish(view: View, choices: Choices, floor: float) -> Pick | None:
    """Fall on one who has stopped fighting, if there is a reason to and no ally has said that it will."""
    side, found = view.side, None
    prey = [each for each in side.prey() if each.id not in side.pledged]
    for ploy in choices.harms if prey else []:
        if ploy.price or not (ploy.is_weapon or side.rising):
            continue
        fit = prey if ploy.is_weapon and side.preys else [e for e in prey if _is_bane(ploy, e, view.memory.of(e))]
        if (engaged := targets.engage(view, ploy, fit)) is None:
            continue
        damage = view.toll(ploy, engaged[0]).damage
        if 2 * damage > floor:
            pick = _aimed(view, ploy, engaged[0], None, engaged[1], 2 * damage, damage)
            if pick.worth > floor and view.may(ploy, pick.act):
                found, floor = pick, pick.worth
    return found


def _is_bane(ploy: Ploy, foe: Creature, kind: Repertoire) -> bool:
    """Whether it would keep the foe from regaining HP, and nothing does so yet."""
    return not kind.banes.isdisjoint(ploy.damage_types) and all(on.source != foe.id for on in foe.effects)


def gain_on(view: View, ploy: Ploy, foe: Creature) -> float:
    theirs = view.memory.guise(foe)
    toll = view.against(ploy, foe, theirs)
    return _gain(ploy, foe, theirs.kind, toll.damage, toll.turns, True)


def _gain(ploy: Ploy, foe: Creature, kind: Repertoire, damage: float, turns: float, alone: bool) -> float:
    """Damage beyond what stops the foe counts for little, unless the blows that are left can go to another."""
    if kind.banes and damage and _is_bane(ploy, foe, kind):
        damage += kind.regains * worth.USUAL_HIT
    if alone and damage > foe.hp - kind.line and damage > (power := staying_power(foe, kind)):
        damage = power + (damage - power) * SURPLUS
    return damage + turns * kind.threat


def _aimed(
    view: View, ploy: Ploy, target: Creature, several: list[Creature] | None, spot: Spot, gain: float, damage: float
) -> Pick:
    distance, route, side = spot.distance, spot.route, view.side
    crowded, full = False, gain
    if distance is not None and ploy.shoots:
        crowded = route is None and any(view.gap(foe) == ADJACENT and queries.can_act(foe) for foe in view.foes)
        if crowded and ploy.cost == "action" and (back := targets.step_back(view, ploy, target, gain)):
            distance, route, crowded = back.distance, back.route, False
        if ploy.rolls and (crowded or (distance or 0) > ploy.near):
            gain, damage = gain * (1 - worth.SWAY), damage * (1 - worth.SWAY)
    if route is not None and not (side.is_random or side.skirmishes):
        gain = max(gain - view.danger_of(route), gain / 10)

    if several is None:
        act = view.memory.phrases.at(ploy, target.id, distance)
    else:
        names = names_of(several)
        if ploy.is_area and view.stance is None:  # All are struck alike, so one order will do for any.
            names = tuple(sorted(names))
        act, damage = view.memory.phrases.on(ploy, names, distance), damage / len(several)
    if crowded and distance != ADJACENT:
        act = replace(act, disadvantage=True)  # The engine knows only how far the target is.
    if ploy.form is not None:
        act = replace(act, form=ploy.form.monster)
    if side.maims and ploy.is_weapon and view.scene.health.is_bloodied(target):
        act = replace(act, maim=_WOUNDS[int(view.ground.random() * len(_WOUNDS))])
    if view.mine.named_riders and ploy.is_weapon:
        act = _with_riders(view, ploy, act, target, route)
    return Pick(gain - ploy.price, act, ploy, route, damage, gain == full)


def _with_riders(view: View, ploy: Ploy, act: Act, target: Creature, route: Route | None) -> Act:
    riders = [rider for rider in view.mine.named_riders if _joins(view, rider, ploy, target, route)]
    if not riders:
        return act
    riders.sort(key=lambda rider: gain_on(view, rider.ploy, target))  # The best way of each feature stays.
    names = {rider.ploy.activity.family: rider.ploy.name for rider in riders}
    return view.memory.phrases.naming(act, tuple(names.values()), ())


def _joins(view: View, rider: Rider, ploy: Ploy, target: Creature, route: Route | None) -> bool:
    """Whether to name it. That tells the engine where everyone stands, so it must be true. [turn.riders]"""
    if rider.needs_run_up:  # The board knows by itself.
        return not view.board and route is not None and not route.back and view.gap(target) - route.gap >= RUN_UP
    if rider.actions and ploy.name not in rider.actions and not ploy.activity.parts:
        return False
    return view.affords(rider.ploy) and view.toll(rider.ploy, target) is not NOTHING
