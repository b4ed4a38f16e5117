"""Turns that need no second thought.

One who has only blows at a single enemy to choose from goes by nothing but its hand, the effects on the two and, if
they could finish the target, its hit points. Such a turn is remembered under those, as it was first thought out.
"""

from hitcells.analysis.bots import offence
from hitcells.analysis.bots.hand import MOST_MENUS, Hand, Kinds
from hitcells.analysis.bots.memory import Habit, Plan
from hitcells.analysis.bots.side import OVERKILL
from hitcells.analysis.bots.view import View, staying_power
from hitcells.engine.queries import foresight

MOST_HABITS = 4096


def find(view: View) -> Habit | None:
    """The one for this turn, which may be yet to be learnt. None if there is more to think of."""
    side, me, hand, guise = view.side, view.me, view.hand, view.guise
    if view.speed or view.stance or not view.foes or guise.is_troubled or side.preys or side.rising or me.acted_bonus:
        return None
    kinds = (side.facing or side.face()).kinds
    if (most := hand.routines.get(kinds)) is None:
        if len(hand.routines) >= MOST_MENUS:
            hand.routines.clear()
        most = hand.routines[kinds] = _most(hand, kinds)
    if not most or me.acted or (me.potions and me.hp <= guise.kind.danger):
        return None
    if (hand.heals and view.needs()) or (hand.cures and side.ailing):
        return None

    target = view.foes[0]
    theirs = view.memory.guise(target)
    name = me.id if me.id in guise.sources or me.id in theirs.sources else ""
    if foresight.rules_of(view.scene, me, "no acting"):
        return None
    key = hand, guise, theirs, kinds, target.id, name, side.pushes
    habits = view.memory.habits
    habit = habits.get(key) or _start(habits, key, most * offence.lift(view, target))
    power = staying_power(target, theirs.kind)
    if habit.most + side.pledged.get(target.id, 0.0) / OVERKILL < power:
        return habit
    closer = habit, power, len(view.foes) == 1
    return habits.get(closer) or _start(habits, closer, 0.0)


def learn(view: View, habit: Habit, plan: Plan | None) -> None:
    """Unless it turned on more than its key holds."""
    if not (view.has_looked_further or (view.has_weighed_pledges and not habit.most)):
        habit.plan = plan


def _start(habits: dict[object, Habit], key: object, most: float) -> Habit:
    if len(habits) >= MOST_HABITS:
        habits.clear()
    habit = habits[key] = Habit(most)
    return habit


def _most(hand: Hand, foes: Kinds) -> float:
    """The most that one of its actions can do to any of these, or 0 if its choice can turn on more than the target."""
    kind = hand.means.kind
    if kind.toggles or kind.flourishes or kind.is_wayward or (hand.free is not None and hand.free.boons):
        return 0.0
    if any(foe.banes for foe in foes) or any(rider.ploy.price or rider.ploy.is_fickle for rider in kind.named_riders):
        return 0.0
    most = 0.0
    for choices in (hand.action, hand.bonus, hand.second, *hand.other_hand.values()):
        if choices is not None and not choices.only_cures:
            return 0.0
        for line in choices.menu(foes) if choices is not None else []:
            ploy = line.ploy
            if ploy.catches > 1 or ploy.bursts or ploy.sweeps or ploy.hinders or ploy.repeats or ploy.is_fickle:
                return 0.0
            most = max(most, line.most)
    return most
