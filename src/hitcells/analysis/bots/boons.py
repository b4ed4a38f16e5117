"""Choosing what helps its own side for a while: Bless, Rage, a cure, another form, summoned creatures."""

from msgspec.structs import replace

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.hand import Choices, gift_from, gift_of
from hitcells.analysis.bots.ploy import Form, Ploy
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.analysis.bots.view import Pick, View, by_gain, total
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.played import Activity


def best(view: View, choices: Choices, floor: float) -> Pick | None:
    """The best that is worth more than `floor`, on those whom it serves best."""
    if not view.foes:
        return None
    side, found = view.side, None
    foe, rounds, pressure = view.memory.of(view.foes[0]), view.rounds_ahead(), view.pressure()
    weighed: Activity | None = None
    gains: list[tuple[float, Creature]] = []
    for line in choices.favours((side.own or side.muster()).each, foe):
        ploy = line.ploy
        is_unbounded = ploy.form is not None or ploy.temp_hp or (ploy.cures and side.ailing)
        if not is_unbounded and line.most.over(rounds, pressure) - ploy.price <= floor:
            continue
        serves = view.rounds_for(ploy) - (ploy.cost == "action") / 2
        if not is_unbounded and serves > 0 and line.most.over(serves, pressure) - ploy.price <= floor:
            continue
        if ploy.form is not None:
            pick = _taken(view, ploy, ploy.form)
        else:
            if ploy.activity is not weighed or ploy.temp_hp:  # Else a higher slot only reaches more of them.
                weighed, gains = ploy.activity, _gains(view, ploy, foe, serves, pressure)
            pick = _given(view, ploy, gains, floor)
        if pick is not None and pick.worth > floor and view.may(ploy, pick.act):
            found, floor = pick, pick.worth
    return found


def extras(view: View) -> tuple[str, ...]:
    """The free actions and the toggles that should go with an attack. [turn.extras]"""
    mine, free = view.mine, view.hand.free
    names: tuple[str, ...] = ()
    if not view.foes:
        return names
    foe = view.memory.of(view.foes[0])
    for ploy in free.boons if free else []:
        is_own = ploy.form is None and ploy.is_selfish
        gain = _gain(view, ploy, view.me, foe, view.rounds_for(ploy), view.pressure()) if is_own else 0.0
        if gain > ploy.price and view.may(ploy, ploy.act):
            names += (ploy.name,)
    if (gifts := mine.toggle_gifts.get(foe)) is None:
        boons = {name: worth.Boon(rules, mine.style, foe.style) for name, rules in mine.toggles.items()}
        gifts = mine.toggle_gifts[foe] = [(name, gift_from(boon, mine, False)) for name, boon in boons.items()]
    return names + tuple([name for name, gift in gifts if gift.over(1.0, view.pressure()) > 0])


def _gains(view: View, ploy: Ploy, foe: Repertoire, rounds: float, pressure: float) -> list[tuple[float, Creature]]:
    """For each whom it can reach, the greatest first."""
    gains: list[tuple[float, Creature]] = []
    for ally in [view.me] if ploy.is_selfish else view.side.standing.values():
        gain = _gain(view, ploy, ally, foe, rounds, pressure)
        if gain > 0 and (view.stance is None or view.reaches(ally, ploy.far)):
            gains.append((gain, ally))
    if len(gains) > 1:
        gains.sort(key=by_gain, reverse=True)
    return gains


def _given(view: View, ploy: Ploy, gains: list[tuple[float, Creature]], floor: float) -> Pick | None:
    if total(gains[: ploy.catches]) - ploy.price <= floor:
        return None
    if ploy.activity.when:
        gains = [each for each in gains if not queries.objection_to(view.scene, view.me, ploy.activity, each[1])]
    gains = gains[: ploy.catches]
    act = view.memory.phrases.on(ploy, tuple([ally.id for _, ally in gains]), None)
    return Pick(total(gains) - ploy.price, act, ploy)


def _taken(view: View, ploy: Ploy, form: Form) -> Pick | None:
    me, rounds = view.me, view.rounds_for(ploy)
    if me.shape if form.is_own else me.owner or any(ally.owner == me.id for ally in view.side.standing.values()):
        return None
    threat, pressure = form.threat - view.mine.threat if form.is_own else form.threat, view.pressure()
    if form.hp and pressure:
        rounds = min(rounds, form.hp / pressure / 2)  # The enemy goes for the weakest.
    gain = threat * max(0.0, rounds - (ploy.cost == "action") / 2) + min(form.hp, pressure * rounds) / 2
    return Pick(gain - ploy.price, replace(ploy.act, form=form.monster), ploy)


def _gain(view: View, ploy: Ploy, ally: Creature, foe: Repertoire, rounds: float, pressure: float) -> float:
    theirs = view.memory.guise(ally)
    if ploy.name in theirs.names:
        return 0.0
    if ally.hp <= theirs.kind.danger:
        rounds = min(rounds, 1.0)
    gain = gift_of(ploy, theirs.kind, foe).over(rounds, pressure)
    if ploy.temp_hp > 2 * ally.temp_hp:
        gain += ploy.temp_hp / 2 - ally.temp_hp
    if ally.id in view.side.ailing and not ploy.cures.isdisjoint(theirs.names):
        for on in ally.effects:
            if on.effect.condition != "prone" and any(on.is_called(name) for name in ploy.cures):
                gain += worth.HINDRANCE.get(on.effect.condition, 0.0) * theirs.kind.threat
    return gain
