"""A bot: it puts one creature's turn together. It remembers nothing but what follows from the sheets."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import astuple, replace

from hitcells.analysis.bots import boons, care, offence, worth
from hitcells.analysis.bots.field import Route
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.stance import OnTheBoard
from hitcells.analysis.bots.view import Ground, Pick, View
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, Move
from hitcells.engine.model.features import Allow
from hitcells.engine.model.names import BasicAction, Cost
from hitcells.engine.queries import ADJACENT, foresight

_worth_of = attrgetter("worth")
_NO_ACT = Act()


class Plan(NamedTuple):
    declaration: Declaration
    route: Route | None


def plan(ground: Ground, me: Creature) -> Plan | None:
    """What it does in its turn, if anything."""
    side = ground.sides[me.sheet.side]
    if me.id not in side.standing and not (me.potions or me.id in side.in_peril):
        return None
    return _think(View(ground, me), peace=False) if _is_able(me) else None


def tend(ground: Ground, me: Creature) -> Plan | None:
    """What it does in its turn once the fight is over."""
    return _think(View(ground, me), peace=True) if ground.sides[me.sheet.side].in_peril and _is_able(me) else None


def extra(ground: Ground, me: Creature, cost: Cost, done: Iterable[str | None] = ()) -> Act | None:
    """A free, a legendary or a lair action that is worth taking now."""
    if me.id not in ground.sides[me.sheet.side].standing or not _is_able(me):
        return None
    view = View(ground, me)
    if cost == "free":
        actions = me.sheet.played.actions
        families = {actions[name].family for name in done if name in actions}
        fresh = [ploy for ploy in view.ploys("harm", cost) if ploy.activity.family not in families]
        picks = list(offence.attacks(view, fresh, cost))
    else:
        picks = _picks(view, cost)
    pick = _best(view, [_for_the_cost(pick) for pick in picks])
    return _measured(view, pick.act) if pick else None


def _is_able(me: Creature) -> bool:
    return not me.surprised and queries.can_act(me)


def _for_the_cost(pick: Pick) -> Pick:
    return pick._replace(worth=pick.worth / max(1, pick.ploy.activity.legendary if pick.ploy else 1))


def _think(view: View, peace: bool) -> Plan | None:
    picks: dict[Cost, Pick] = {}
    if urgent := _save_itself(view, peace):
        picks["action"] = urgent
    elif view.side.in_peril and (aid := care.first_aid(view, peace)):
        picks[aid[1]] = aid[0]
        view.settle_on(aid[0])
    if peace or view.me.id not in view.side.standing:
        return _plan(view, picks, None, None) if picks or view.stands_up else None

    allows = bool(foresight.rules_of(view.scene, view.me, "allow"))
    if allows and not picks and _is_far(view) and _may_also(view, "dash"):
        picks["bonus"] = Pick(0, Act(do="dash"))
        view.feet += view.speed
    elif view.mine.rush and not picks and _is_far(view) and not queries.hindrance(view.scene, view.me, view.mine.rush):
        picks["bonus"] = Pick(0, view.mine.rush)
        view.feet += view.speed
    if "action" not in picks and (main := _main_action(view, picks.get("bonus"))):
        picks["action"] = main
        view.settle_on(main)
    main = picks.get("action")
    if "bonus" not in picks and (bonus := _bonus_action(view, main, allows)):
        picks["bonus"] = bonus
        view.settle_on(bonus)
    route = _manoeuvre(view, main)
    if allows and "bonus" not in picks and view.provoked(route) and _may_also(view, "disengage"):
        picks["bonus"] = Pick(0, Act(do="disengage"))
    second = _second_action(view, picks) if allows and main else None
    return _plan(view, picks, second, route) if picks or route or view.stands_up else None


def _save_itself(view: View, peace: bool) -> Pick | None:
    me = view.me
    if queries.has(me, "burning"):
        return Pick(0, Act(do="extinguish"))
    rallies = not peace and not view.side.is_frugal
    if view.scene.health.is_bloodied(me) and (rallies or "bleeding" in me.injuries) and (kind := care.potion(view)):
        return Pick(0, Act(do="potion", kind=kind))
    return None


def _picks(view: View, cost: Cost) -> list[Pick]:
    picks = list(offence.attacks(view, view.ploys("harm", cost), cost))
    if ("boon", cost) in view.mine.by_cost:
        picks += boons.boons(view, cost)
    if ("heal", cost) in view.mine.by_cost or view.me.potions:
        picks += care.heals(view, cost)
    return picks


def _best(view: View, picks: list[Pick], beside: Declaration | None = None, place: str = "") -> Pick | None:
    """The best that the engine has nothing against, in this `place` of the declaration if there is one."""
    scene, me = view.scene, view.me
    picks.sort(key=_worth_of, reverse=True)
    for pick in picks:
        if pick.worth <= 0:
            break
        if queries.hindrance(scene, me, pick.act):
            continue
        if beside is None or not any(foresight.faults(scene, me, _with(beside, place, pick.act), not view.together)):
            return pick
    return None


def _with(declaration: Declaration, place: str, act: Act) -> Declaration:
    return replace(declaration, **{place: act}) if place else Declaration(*astuple(act), bonus=declaration.bonus)


def _declaration(main: Pick | None, bonus: Pick | None = None) -> Declaration:
    return Declaration(*astuple(main.act if main else _NO_ACT), bonus=bonus.act if bonus else None)


def _may_also(view: View, do: BasicAction) -> bool:
    """Whether a feature lets it be the bonus action, at no price."""
    held = foresight.allowance(view.scene, view.me, Act(do=do))
    return held is not None and isinstance(held.rule, Allow) and held.rule.price is None


def _is_far(view: View) -> bool:
    if view.stance is None or not view.foes or not view.mine.closes_in:
        return False
    return min(map(view.gap, view.foes)) > view.feet + max(view.mine.reach, ADJACENT) and view.feet > 0


def _main_action(view: View, bonus: Pick | None) -> Pick | None:
    picks = _picks(view, "action")
    if len(view.mine.off_hand) > 1 and bonus is None:
        picks = [_with_off_hand(view, pick) for pick in picks]
    if view.me.effects and (bond := foresight.bond(view.me)):
        hindered = max(0.01, -worth.of_effect(bond.effect).offence)
        picks.append(Pick(hindered * (view.mine.threat + 0.1) / 2, Act(do="escape")))
    pick = _best(view, picks, bonus and _declaration(None, bonus))
    if view.stance is None or not view.foes or not view.feet or not view.mine.by_use["harm"]:
        return pick
    # One who fights hand to hand would rather run than make a poor throw.
    nearest = min(view.foes, key=view.gap)
    too_far = view.gap(nearest) > view.feet + max(view.mine.reach, ADJACENT)
    if view.board and pick is None and not too_far:  # The way round may be longer.
        too_far = view.spot(nearest, max(view.mine.reach, ADJACENT)) is None
    if too_far and (
        pick is None or (view.mine.closes_in and pick.ploy and pick.ploy.shoots and pick.worth < view.mine.threat / 2)
    ):
        gap = ADJACENT if view.mine.closes_in else max((ploy.near for ploy in view.mine.staples), default=ADJACENT)
        return Pick(0, Act(do="dash"), None, Route(nearest.id, gap, view.feet + view.speed))
    return pick


def _other_hand(view: View, main: Pick | None) -> list[Ploy]:
    held = [ploy for ploy in view.mine.off_hand if main is None or ploy.name != main.act.use]
    return held if len(held) < len(view.mine.off_hand) else []


def _with_off_hand(view: View, pick: Pick) -> Pick:
    """A light weapon is worth the blow that it leaves the other hand, too."""
    more = max((each.worth for each in offence.attacks(view, _other_hand(view, pick), "bonus")), default=0)
    return pick._replace(worth=pick.worth + more)


def _bonus_action(view: View, main: Pick | None, allows: bool) -> Pick | None:
    mine = view.mine
    if main and main.ploy and main.ploy.form and main.ploy.form.is_own:
        return None  # It would be another body's.
    picks = _picks(view, "bonus") if "bonus" in mine.costs else []
    if mine.off_hand:
        picks += offence.attacks(view, _other_hand(view, main), "bonus")
    if allows:
        # The main action's own id is left out: a rule that allows a weapon means the other one.
        others = [ploy for ploy in (*mine.staples, mine.bare_handed) if not (main and ploy is main.ploy)]
        allowed = offence.attacks(view, [ploy for ploy in others if not ploy.activity.either], "bonus")
        picks += _allowed(view, map(_one_blow, allowed), second=False)
    return _best(view, picks, _declaration(main), "bonus") if picks else None


def _one_blow(pick: Pick) -> Pick:
    """All that a weapon makes as a bonus action. [turn.off-hand]"""
    blows = pick.ploy.strikes if pick.ploy and pick.ploy.is_weapon else 1
    return (
        pick._replace(worth=pick.worth / blows, act=replace(pick.act, targets=pick.act.targets[:1]))
        if blows > 1
        else pick
    )


def _second_action(view: View, picks: dict[Cost, Pick]) -> Pick | None:
    if not any(isinstance(h.rule, Allow) and h.rule.second for h in foresight.rules_of(view.scene, view.me, "allow")):
        return None
    allowed = _allowed(view, offence.attacks(view, view.mine.staples, "bonus"), second=True)
    return _best(view, allowed, _declaration(picks.get("action"), picks.get("bonus")), "second")


def _allowed(view: View, picks: Iterable[Pick], second: bool) -> list[Pick]:
    found = []
    for pick in picks:
        held = foresight.allowance(view.scene, view.me, pick.act, second)
        if (
            held is not None
            and isinstance(held.rule, Allow)
            and ((price := held.rule.price) is None or view.can_spare(price.of or held.feature, price.uses))
        ):
            found.append(pick._replace(worth=pick.worth - (price.uses if price else 0)))
    return found


def _manoeuvre(view: View, main: Pick | None) -> Route | None:
    """Where it goes after acting, if the action took no movement."""
    if view.stance is None or not view.feet or not view.foes or not view.mine.staples:
        return None
    nearest = min(view.foes, key=view.gap)
    gap = view.gap(nearest)
    wanted = max(view.mine.reach, ADJACENT) if view.mine.closes_in else max(ploy.near for ploy in view.mine.staples)
    if gap > wanted or not (main or view.stance.sees(nearest)):
        return Route(nearest.id, wanted, view.feet)
    if not main or view.mine.closes_in:
        return None
    back = Route(nearest.id, wanted, view.feet, back=True)
    if view.side.skirmishes and gap < min(wanted, 3 * nearest.sheet.speed):
        return back
    return back if view.board and _gets_clear(view, view.board, back) else None


def _gets_clear(view: View, stance: OnTheBoard, route: Route) -> bool:
    """Whether it is within one move of an enemy's blows, and can get beyond them all unharmed."""
    threats = [(foe, view.repertoire(foe)) for foe in view.foes]
    reaches = [(foe, foe.sheet.speed + theirs.reach) for foe, theirs in threats if theirs.closes_in]
    if not any(ADJACENT < stance.gap(foe) <= feet for foe, feet in reaches):
        return False
    return all(stance.gap(foe, route) > feet for foe, feet in reaches) and not view.provoked(route)


def _measured(view: View, act: Act) -> Act:
    """On the board the engine measures, and a stated distance would outrank it."""
    return replace(act, distance=None, disadvantage=False) if view.board else act


def _move(view: View, route: Route | None) -> Move | None:
    if view.board is None or route is None:
        provoked = tuple(foe.id for foe in view.provoked(route))
        return Move(provokes=provoked, stand=view.stands_up) if route or view.stands_up else None
    if not (way := view.board.way(route)):
        return Move(stand=True) if view.stands_up else None
    if view.together:
        view.side.bound[view.me.id] = way[-1]
    # To go toward someone is to follow it until it is in reach, which only one who would come to blows wants.
    if route.gap <= max(view.mine.reach, ADJACENT) and view.board.is_clear(route):
        return Move(toward=route.goal, stand=view.stands_up)
    return Move(to=way[-1], stand=view.stands_up)


def _plan(view: View, picks: dict[Cost, Pick], second: Pick | None, route: Route | None) -> Plan:
    main, bonus = picks.get("action"), picks.get("bonus")
    route = main.route if main and main.route else route
    act = main.act if main else _NO_ACT
    if main and main.damage and (view.mine.toggles or ("boon", "free") in view.mine.by_cost):
        act = replace(act, extras=boons.extras(view))
    move = _move(view, route)
    declaration = Declaration(
        *astuple(_measured(view, act)),
        push=view.side.pushes,
        bonus=_measured(view, bonus.act) if bonus else None,
        second=_measured(view, second.act) if second else None,
        move=move,
        move_first=view.stands_up or (move is not None and route is not None and route.first),
    )
    if view.together:
        for pick in (*picks.values(), second) if second else picks.values():
            _tell_allies(view, pick)
    return Plan(declaration, route)


def _tell_allies(view: View, pick: Pick) -> None:
    act = pick.act
    for name in act.targets or (act.target or view.me.id,):
        if pick.damage:
            view.side.pledge(name, pick.damage, worth.staying_power(view.scene, view.scene.creatures[name]))
        elif name not in view.side.in_peril and (
            act.do == "potion" or (pick.ploy and (pick.ploy.heals or pick.ploy.is_pool))
        ):
            view.side.tended.add(name)
