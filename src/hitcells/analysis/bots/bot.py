"""A bot: it puts one creature's turn together."""

from hitcells.analysis.bots import boons, care, dodging, flourishes, footwork, habits, offence, worth
from hitcells.analysis.bots.field import Route
from hitcells.analysis.bots.hand import Choices
from hitcells.analysis.bots.memory import Plan
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.side import OVERKILL, Side
from hitcells.analysis.bots.view import Ground, Pick, View, staying_power
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import Cost, CreatureId
from hitcells.engine.queries import foresight

_NO_ACT = Act()
_DODGE = Act(do="dodge")
_DISENGAGE = Act(do="disengage")
_ESCAPE = Act(do="escape")
_EXTINGUISH = Act(do="extinguish")


def plan(ground: Ground, me: Creature) -> Plan | None:
    """What it does in its turn, if anything."""
    side, memory = ground.sides[me.sheet.side], ground.memory
    if me.id not in side.standing or me.surprised:
        return _keep_alive(ground, me, side)
    guise = memory.guise(me)
    if guise.is_helpless:
        return None
    hand = memory.hand(me, side.kept_by(me, guise.kind) if side.reserves else side.nothing_kept)
    foes = side.foes_of(me, guise.kind, ground.random)
    view = urgent = None
    if side.wounded or guise.burns or (side.slain and hand.action.revivals) or (side.pushes and me.potions):
        view = ground.view_with(me, side, guise, hand, foes)
        urgent = _urgent(view, False)
    habit = habits.find(ground, me, side, guise, hand, foes) if urgent is None else None
    if habit is None or (found := habit.plan) is None:
        view = view or ground.view_with(me, side, guise, hand, foes)
        found = _turn(view, urgent)
        if habit is not None:
            habits.learn(view, habit, found)
    if found is not None and found.damage:
        _pledge(ground, side, found)
    return found


def _keep_alive(ground: Ground, me: Creature, side: Side) -> Plan | None:
    """One who has stopped fighting still sees to its own life, and drinks to come back while an ally stands."""
    if me.status != "up" or me.surprised or not (me.id in side.in_peril or (me.potions and side.standing)):
        return None
    return _aid(ground, me, side, False)


def _aid(ground: Ground, me: Creature, side: Side, peace: bool) -> Plan | None:
    """A turn of nothing but what is urgent."""
    guise = ground.memory.guise(me)
    if guise.is_helpless:
        return None
    view = ground.view(me, side, guise)
    if (pick := _urgent(view, peace)) is None:
        return _plan(view, None, None, None, None) if view.stands_up else None
    main, bonus = _placed(pick)
    return _plan(view, main, bonus, None, None)


def _pledge(ground: Ground, side: Side, found: Plan) -> None:
    """Tell its allies what they need not see to."""
    pledged = side.pledged
    for name, damage in found.damage:
        if name in pledged:
            damage += pledged[name]
        else:
            target = ground.scene.creatures[name]
            side.enough[name] = OVERKILL * staying_power(target, ground.memory.of(target))
        pledged[name] = damage
        if damage >= side.enough[name]:
            side.covered.add(name)
            side.ranking = None


def tend(ground: Ground, me: Creature) -> Plan | None:
    """What it does in its turn once the fight is over."""
    side = ground.sides[me.sheet.side]
    if me.status != "up" or me.surprised or not (side.in_peril or side.slain) or side.given_up.get(me.id) == "fled":
        return None
    is_spent = me.id in side.out and me.id not in side.given_up and not me.on_feet
    if is_spent and not me.potions and me.id not in side.in_peril:
        return None
    return _aid(ground, me, side, True)


def would_raise(ground: Ground, side: Side) -> bool:
    """Whether any of it can yet raise one of its dead."""
    side.tended.clear()
    for me in side.standing.values():
        is_able = side.kinds[me.id].by_use["revive"] and queries.can_act(me)
        if is_able and care.revival(ground.view(me, side, ground.memory.guise(me)), peace=True):
            return True
    return False


def extra(ground: Ground, me: Creature, cost: Cost, done: tuple[str | None, ...] = ()) -> Act | None:
    """A free, a legendary or a lair action that is worth taking now, and is of no family with those that are `done`."""
    side = ground.sides[me.sheet.side]
    if me.id not in side.standing or me.surprised:
        return None
    guise = ground.memory.guise(me)
    if guise.is_helpless or (cost == "free" and not guise.strikes_freely):
        return None
    choices = ground.memory.hand(me, side.kept_by(me, guise.kind)).by_cost.get(cost)
    view, best, floor = None, None, 0.0
    for ploy, each in choices.one_by_one() if choices else []:
        if (cost == "free" and not each.harms) or _is_among(ploy, done, me):
            continue
        view, price = view or ground.view(me, side, guise), ploy.activity.legendary or 1
        if pick := _choose(view, each, floor * price):
            best, floor = pick, pick.worth / price
    return _measured(view, best.act) if view and best else None


def _is_among(ploy: Ploy, done: tuple[str | None, ...], me: Creature) -> bool:
    actions = me.sheet.played.actions
    for name in done:  # noqa: SIM110 - a generator costs several times as much here
        if name in actions and actions[name].family == ploy.activity.family:
            return True
    return False


def _urgent(view: View, peace: bool) -> Pick | None:
    """Its own life, and then its friends'."""
    me, side = view.me, view.side
    if view.guise.burns and not view.mine.is_mindless:
        return Pick(0.0, _EXTINGUISH)
    if me.potions and view.scene.health.is_bloodied(me):
        rallies = not peace and not side.is_frugal
        if (rallies or "bleeding" in me.injuries) and (kind := care.potion(view)):
            return Pick(0.0, view.memory.phrases.basic("potion", kind))
    aid = care.first_aid(view, peace) if side.in_peril else None
    return care.revival(view, peace) if aid is None and side.slain and view.hand.action.revivals else aid


def _placed(pick: Pick) -> tuple[Pick | None, Pick | None]:
    """As the action, or as the bonus action."""
    return (None, pick) if pick.ploy is not None and pick.ploy.cost == "bonus" else (pick, None)


def _turn(view: View, urgent: Pick | None) -> Plan | None:
    """Fill what is left of it."""
    hand, is_free = view.hand, urgent is None
    main, bonus = (None, None) if urgent is None else _placed(urgent)
    if view.stance is not None and is_free and hand.has_both and (bonus := footwork.rush(view)):
        view.feet += view.speed
    if main is None and (bonus is None or hand.has_both):
        main = _main_action(view, bonus)
    if main is not None and main.route is not None:
        view.settle_on(main)
    if bonus is None and (hand.bonus is not None or hand.other_hand):
        main, bonus = _with_bonus_action(view, main, is_free)
    route = None if view.stance is None else footwork.manoeuvre(view, main)
    if bonus is None and (hand.also or hand.dodges_too) and hand.has_both:
        bonus = _spare_bonus_action(view, main, route)
    second = None
    if hand.second is not None and main is not None and _look_past(view, main):
        second = _choose_beside(view, hand.second, main, 0.0)
    return _plan(view, main, bonus, second, route) if main or bonus or route or view.stands_up else None


def _choose(view: View, choices: Choices, floor: float) -> Pick | None:
    pick = offence.best(view, choices, floor) if choices.harms else None
    if choices.heals and view.needs():
        pick = care.best(view, choices, pick.worth if pick else floor) or pick
    if choices.boons and (view.side.ailing or not choices.only_cures):
        pick = boons.best(view, choices, pick.worth if pick else floor) or pick
    return pick


def _choose_beside(view: View, choices: Choices, other: Pick | None, floor: float) -> Pick | None:
    view.beside_it = other
    fitting = choices if other is None else view.part(choices, other).fitting
    return None if fitting is None else _choose(view, fitting, floor)


def _main_action(view: View, bonus: Pick | None) -> Pick | None:
    me = view.me
    pick = _choose(view, view.hand.action, 0.0) if bonus is None else _choose_beside(view, view.hand.action, bonus, 0.0)
    if me.potions and me.hp + me.temp_hp <= view.mine.danger:
        pick = care.draught(view, pick.worth if pick else 0.0) or pick
    if view.guise.is_held and (bond := foresight.bond(me)):
        gain = max(0.01, -worth.of_effect(bond.effect).offence) * (view.mine.threat + 0.1) / 2
        pick = pick if pick and pick.worth >= gain else Pick(gain, _ESCAPE)
    if view.guise.is_exposed and (gain := dodging.worth_of_dodging(view)) > (pick.worth if pick else 0.0):
        pick = pick if view.hand.dodges_too else Pick(gain, _DODGE)
    return pick if view.stance is None else footwork.dash(view, pick) or pick


def _with_bonus_action(view: View, main: Pick | None, may_change: bool) -> tuple[Pick | None, Pick | None]:
    """A spell as the bonus action leaves only a cantrip for the action, so both ways round are tried."""
    hand, ploy = view.hand, main.ploy if main else None
    if ploy is not None and ploy.form is not None and ploy.form.is_own:
        return main, None  # It would be another body's.
    foes, bonus = view.foes, None
    if main is not None and main.damage:
        _look_past(view, main)
    if ploy in hand.other_hand and ploy is not None:
        bonus = _choose_beside(view, hand.other_hand[ploy], main, 0.0)
    if hand.bonus is None:
        return main, bonus
    bonus = _choose_beside(view, hand.bonus, main, bonus.worth if bonus else 0.0) or bonus
    if main is None or ploy is None or not (may_change and hand.bonus.casts and ploy.takes_slot) or main.route:
        return main, bonus

    untried = view.part(hand.bonus, main).others if view.foes is foes else hand.bonus
    view.foes = foes
    spell = None if untried is None else _choose_beside(view, untried, None, bonus.worth if bonus else 0.0)
    if spell is None:
        return main, bonus
    floor = main.worth + (bonus.worth if bonus else 0.0) - spell.worth
    lesser = _choose_beside(view, hand.action, spell, floor if floor > 0 else 0.0)
    return (lesser, spell) if (floor < 0 and lesser is None) or (lesser and lesser.route is None) else (main, bonus)


def _look_past(view: View, pick: Pick) -> bool:
    """The rest of the turn is for its target, or the next if this should be enough. Return whether there is work."""
    foes = view.foes
    if view.stance is not None:
        view.foes = foes = sorted(foes, key=lambda foe: foe.id != pick.act.target)
    if not foes or pick.act.target != foes[0].id or pick.damage < staying_power(foes[0], view.memory.of(foes[0])):
        return True
    view.has_looked_further |= len(foes) > 1
    if len(foes) > 1 and foes[1].id not in view.side.spared:
        view.foes = [*foes[1:], foes[0]]
        return True
    return False


def _spare_bonus_action(view: View, main: Pick | None, route: Route | None) -> Pick | None:
    if view.hand.dodges_too and view.guise.is_exposed and dodging.worth_of_dodging(view) > 1:
        return Pick(0.0, _DODGE)
    route = main.route if main and main.route else route
    return Pick(0.0, _DISENGAGE) if route and "disengage" in view.hand.also and view.provoked(route) else None


def _measured(view: View, act: Act) -> Act:
    """On the board the engine measures, and a stated distance would outrank it."""
    return view.memory.phrases.unmeasured(act) if view.board else act


def _plan(view: View, main: Pick | None, bonus: Pick | None, second: Pick | None, route: Route | None) -> Plan:
    mine, free, act = view.mine, view.hand.free, _NO_ACT
    if main is not None:
        act, route = main.act, main.route or route
        if mine.flourishes and main.ploy is not None and main.ploy.is_spell:
            act = flourishes.embellish(view, main, main.ploy)
        if main.damage and (mine.toggles or (free is not None and free.boons)) and (extras := boons.extras(view)):
            act = view.memory.phrases.naming(act, (), extras)
    also, again = bonus.act if bonus else None, second.act if second else None
    if view.board:
        act, also, again = _measured(view, act), also and _measured(view, also), again and _measured(view, again)
    move = footwork.move(view, route) if route or view.stands_up else None
    move_first = _must_rise(view, (main, bonus, second)) or (move is not None and route is not None and route.first)
    declaration = view.memory.phrases.declaration(
        act, view.side.pushes or mine.is_mindless, also, again, move, move_first
    )
    damage: tuple[tuple[CreatureId, float], ...] = ()
    for pick in (main, bonus, second) if view.scene.initiative.simultaneous else ():
        if pick is not None and pick.damage:
            for name in pick.act.named:
                damage += ((name, pick.damage),)
        elif pick is not None:
            _announce(view, pick)
    return Plan(declaration, route, damage)


def _must_rise(view: View, picks: tuple[Pick | None, ...]) -> bool:
    """Only for an attack: what follows a move comes last in a declared round, when an area's targets have gone."""
    return view.stands_up and any(pick and pick.ploy and pick.ploy.rolls for pick in picks)


def _announce(view: View, pick: Pick) -> None:
    """Whom it means to lull, or to heal."""
    side, ploy, names = view.side, pick.ploy, pick.act.named or (view.me.id,)
    if ploy is not None and ploy.lulls:
        side.spared.update(pick.caught or names)
        side.ranking = None
    elif pick.act.do == "potion" or (ploy and (ploy.heals or ploy.is_pool)):
        side.tended.update([name for name in names if name not in side.in_peril])
