"""A bot: it puts one creature's turn together."""

from collections.abc import Iterable, Sequence
from itertools import chain
from operator import attrgetter

from msgspec.structs import asdict, replace

from hitcells.analysis.bots import care, offence, worth
from hitcells.analysis.bots.field import Route
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.analysis.bots.side import OVERKILL, Side
from hitcells.analysis.bots.view import Ground, Pick, View
from hitcells.engine import queries
from hitcells.engine.model.commands import Declare
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, Move, main_act
from hitcells.engine.model.names import Condition, Cost, CreatureId
from hitcells.engine.model.steps import Perform, Step
from hitcells.engine.queries import ADJACENT, has_any
from hitcells.engine.runner import rehearse

# With one of these on it, a creature has more to think of than whom to hit.
_TROUBLES: frozenset[Condition] = frozenset({"burning", "prone", "charmed", "grappled"})
_worth_of = attrgetter("worth")


class Plan:
    """`steps` carry it out: its declaration, or what the engine has said that this comes to."""

    __slots__ = ("damage", "declaration", "route", "steps")

    def __init__(
        self, actor: CreatureId, declaration: Declaration, route: Route | None = None, damage: float = 0
    ) -> None:
        self.declaration = declaration
        self.steps: Sequence[Step] = (Declare({actor: declaration}),)
        self.route = route
        self.damage = damage


class Bot:
    """It lasts from fight to fight, so what it remembers must follow from the sheets alone."""

    def __init__(self, creature: Creature, side: Side) -> None:
        self.side = side
        self.repertoire = Repertoire(creature)
        self.has_free_actions = "free" in self.repertoire.costs
        self.is_legendary = "legendary" in self.repertoire.costs
        if self.repertoire.is_medic:
            side.medics.add(creature.id)

        # A plain creature in a plain spot needs no thought: what it does depends only on whom it does it to.
        self._by_rote = self.repertoire.is_plain and not (side.maims or side.is_ruthless or self.repertoire.is_medic)
        self._by_drill = self._by_rote and not side.pushes
        self._blows: dict[CreatureId, Plan] = {}
        self._drilled: dict[CreatureId, Plan] = {}
        self._bandages: dict[CreatureId, Plan] = {}

    def plan(self, ground: Ground, me: Creature) -> Plan | None:
        """What it does in its turn, if anything."""
        side = self.side
        if self._by_drill and ground.is_plain and not (me.effects or me.injuries or me.surprised or side.in_peril):
            if me.id not in side.standing:
                return None
            target = side.choose(side.foes.values(), ground.random)
            if plan := self._drilled.get(target.id) or self._drill(ground, me, target):
                return plan
        if me.id not in side.standing and not (me.potions or me.id in side.in_peril):
            return None
        if me.status != "up" or me.surprised or (me.effects and not queries.can_act(me)):
            return None
        if self._by_rote and ground.field is None and (not (me.effects or me.injuries) or _is_untroubled(ground, me)):
            for patient in care.patients(side, me, peace=False) if side.in_peril else ():
                if care.can_be_spared(side, me, patient):
                    return self._bandage(ground, me, patient, peace=False)
            if plan := self._blow(ground, me):
                return plan
        return _think(View(ground, side, me), peace=False)

    def tend(self, ground: Ground, me: Creature) -> Plan | None:
        """What it does in its turn once the fight is over."""
        if not self.side.in_peril or me.surprised or not queries.can_act(me):
            return None
        if self._by_rote and _is_untroubled(ground, me):
            needy = care.patients(self.side, me, peace=True)
            return self._bandage(ground, me, needy[0], peace=True) if needy else None
        return _think(View(ground, self.side, me), peace=True)

    def extra(self, ground: Ground, me: Creature, cost: Cost, done: Iterable[str | None] = ()) -> Act | None:
        """A free or a legendary action that is worth taking now."""
        if me.id not in self.side.standing or me.surprised or not queries.can_act(me):
            return None
        picks = [pick for pick in offence.attacks(View(ground, self.side, me), cost) if pick.act.use not in done]
        pick = max(picks, key=_worth_for_the_cost, default=None)
        return pick.act if pick and pick.worth > 0 else None

    def _blow(self, ground: Ground, me: Creature) -> Plan | None:
        """None where it takes thought after all: it cannot harm the target, or has attacks to spare for another."""
        side = self.side
        target = side.choose((side.open or side.foes).values(), ground.random)
        plan = self._blows.get(target.id) or self._learn_blow(ground, me, target)
        if plan is not None and ground.together:
            staying_power = worth.staying_power(ground.scene, target)
            if self.repertoire.attacks > 1 and plan.damage >= OVERKILL * staying_power:
                return None
            side.pledge(target.id, plan.damage, staying_power)
        return plan

    def _drill(self, ground: Ground, me: Creature, target: Creature) -> Plan | None:
        """With nothing on it, a blow in its turn always comes to the same attacks, so the engine is asked once."""
        blow = self._learn_blow(ground, me, target)
        if blow is None:
            return None
        pair = replace(ground.scene.state, creatures={me.id: me, target.id: target})
        plan = self._drilled[target.id] = Plan(me.id, blow.declaration)
        plan.steps = rehearse(pair, Perform(me.id, main_act(blow.declaration))) or plan.steps
        return plan

    def _learn_blow(self, ground: Ground, me: Creature, target: Creature) -> Plan | None:
        def gain(damage: float, hold: float) -> float:
            return damage + hold * ground.repertoires[target.id].threat

        ploy = max(self.repertoire.staples, key=lambda ploy: gain(*ploy.against(target)), default=None)
        if ploy is None or not gain(*ploy.against(target)):
            return None
        declaration = Declaration(use=ploy.name, target=target.id, push=self.side.pushes)
        plan = self._blows[target.id] = Plan(me.id, declaration, None, ploy.against(target)[0])
        return plan

    def _bandage(self, ground: Ground, me: Creature, patient: Creature, peace: bool) -> Plan | None:
        if queries.has(patient, "burning"):
            return _think(View(ground, self.side, me), peace)
        care.note_help(self.side, patient, sure=False, peace=peace)
        if patient.id not in self._bandages:
            self._bandages[patient.id] = Plan(
                me.id, Declaration(do="medicine", target=patient.id, push=self.side.pushes)
            )
        return self._bandages[patient.id]


def _is_untroubled(ground: Ground, me: Creature) -> bool:
    return not (me.injuries or has_any(me, _TROUBLES) or ground.scene.health.is_bloodied(me))


def _worth_for_the_cost(pick: Pick) -> float:
    return pick.worth / max(1, pick.ploy.action.legendary_cost if pick.ploy else 1)


def _think(view: View, peace: bool) -> Plan | None:
    picks: dict[Cost, Pick] = {}
    if urgent := _save_itself(view, peace):
        picks["action"] = urgent
    elif view.side.in_peril and (aid := care.first_aid(view, peace)):
        picks[aid[1]] = aid[0]
        view.settle_on(aid[0])

    route = None
    if not peace and view.me.id in view.side.standing:
        if "action" not in picks and (main := _main_action(view)):
            picks["action"] = main
            view.settle_on(main)
        if "bonus" not in picks and (bonus := _bonus_action(view)):
            picks["bonus"] = bonus
        route = _manoeuvre(view, picks.get("action"))
    return _plan(view, picks, route) if picks or route or view.stands_up else None


def _save_itself(view: View, peace: bool) -> Pick | None:
    me = view.me
    if queries.has(me, "burning"):
        return Pick(0, Act(do="extinguish"))
    rallies = not peace and not view.side.is_frugal
    if view.scene.health.is_bloodied(me) and (rallies or "bleeding" in me.injuries) and (kind := care.potion(view)):
        return Pick(0, Act(do="potion", kind=kind))
    return None


def _best(view: View, cost: Cost) -> Pick | None:
    picks = chain(offence.attacks(view, cost), offence.boons(view, cost), care.heals(view, cost))
    return max((pick for pick in picks if pick.worth > 0), key=_worth_of, default=None)


def _main_action(view: View) -> Pick | None:
    pick = _best(view, "action")
    if pick is None and queries.has(view.me, "grappled"):
        return Pick(0, Act(do="escape"))
    if view.field is None or not view.foes or not view.feet or not view.mine.by_use["harm"]:
        return pick
    # One who fights hand to hand would rather run than make a poor throw.
    nearest = min(view.foes, key=view.gap)
    too_far = view.gap(nearest) > view.feet + max(view.mine.reach, ADJACENT)
    if too_far and (
        pick is None or (view.mine.closes_in and pick.ploy and pick.ploy.shoots and pick.worth < view.mine.threat / 2)
    ):
        gap = ADJACENT if view.mine.closes_in else max((ploy.near for ploy in view.mine.staples), default=ADJACENT)
        return Pick(0, Act(do="dash"), None, Route(nearest.id, gap, view.feet + view.speed))
    return pick


def _bonus_action(view: View) -> Pick | None:
    """A free boon, such as Reckless Attack, can take the place of one."""
    pick = _best(view, "bonus") if "bonus" in view.mine.costs else None
    if pick is None and "free" in view.mine.costs:
        pick = max((boon for boon in offence.boons(view, "free") if boon.worth > 0), key=_worth_of, default=None)
    return pick


def _manoeuvre(view: View, main: Pick | None) -> Route | None:
    """Where it goes after acting, if the action took no movement."""
    if view.field is None or not view.feet or not view.foes or not view.mine.staples:
        return None
    nearest = min(view.foes, key=view.gap)
    gap = view.gap(nearest)
    wanted = max(view.mine.reach, ADJACENT) if view.mine.closes_in else max(ploy.near for ploy in view.mine.staples)
    if gap > wanted:
        return Route(nearest.id, wanted, view.feet)
    if view.side.skirmishes and main and not view.mine.closes_in and gap < min(wanted, 3 * nearest.sheet.speed):
        return Route(nearest.id, wanted, view.feet, back=True)
    return None


def _plan(view: View, picks: dict[Cost, Pick], route: Route | None) -> Plan:
    main, bonus = picks.get("action"), picks.get("bonus")
    route = main.route if main and main.route else route
    moves = route is not None or view.stands_up
    declaration = Declaration(
        **(asdict(main.act) if main else {}),
        push=view.side.pushes,
        bonus=bonus.act if bonus else None,
        move=Move(provokes=tuple(foe.id for foe in view.provoked(route)), stand=view.stands_up) if moves else None,
        move_first=view.stands_up or (route is not None and route.first),
    )
    if view.together:
        for pick in picks.values():
            _tell_allies(view, pick)
    return Plan(view.me.id, declaration, route)


def _tell_allies(view: View, pick: Pick) -> None:
    act = pick.act
    for name in act.targets or (act.target or view.me.id,):
        if pick.damage:
            view.side.pledge(name, pick.damage, worth.staying_power(view.scene, view.scene.creatures[name]))
        elif name not in view.side.in_peril and (
            act.do == "potion" or (pick.ploy and (pick.ploy.heals or pick.ploy.action.pool))
        ):
            view.side.tended.add(name)
