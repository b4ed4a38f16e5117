"""Turns that need no second thought.

One who has only blows at a single enemy to choose from goes by nothing but its hand, the effects on the two and, if
they could change its choice, the target's hit points. Such a turn is remembered under those, as first thought out.
"""

from hitcells.analysis.bots.guise import Guise
from hitcells.analysis.bots.hand import Hand, Kinds, Routine
from hitcells.analysis.bots.keeping import keep
from hitcells.analysis.bots.memory import Habit, Plan
from hitcells.analysis.bots.menu import goes_by_sheets, lift
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.side import OVERKILL, Side
from hitcells.analysis.bots.view import Ground, View, is_under_a_ban, staying_power
from hitcells.engine.model.creature import Creature

_NO_ROUTINE = Routine(0.0, False)


def find(ground: Ground, me: Creature, side: Side, guise: Guise, hand: Hand, foes: list[Creature]) -> Habit | None:
    """The one for this turn, which may be yet to be learnt. None if there is more to think of."""
    kinds = (side.facing or side.face()).kinds
    routine = hand.routines.get(kinds) or keep(hand.routines, kinds, _routine(hand, kinds), few=True)
    if not routine.most or guise.is_troubled or me.acted or me.acted_bonus or is_under_a_ban(ground.scene, me):
        return None
    if ground.field is not None or me.place is not None or side.preys or side.rising:
        return None
    if (hand.cures and side.ailing) or (hand.heals_others and _anyone_is_low(side)):
        return None
    if (hand.heals or me.potions) and me.hp <= guise.kind.danger:
        return None

    target, habits = foes[0], ground.memory.habits
    theirs = ground.memory.guise(target)
    name = me.id if me.id in guise.sources or me.id in theirs.sources else ""
    key = hand, guise, theirs, kinds, target.id, name, side.pushes
    habit = habits.get(key) or keep(habits, key, _start(routine, hand, guise, theirs, kinds))
    if not habit.most:
        return habit
    power = staying_power(target, theirs.kind)
    if habit.most + side.pledged.get(target.id, 0.0) / OVERKILL < power:
        return habit
    closer = habit, power, len(foes) == 1
    return habits.get(closer) or keep(habits, closer, Habit(0.0))


def learn(view: View, habit: Habit, plan: Plan | None) -> None:
    """Unless it turned on more than its key holds."""
    if not (view.has_looked_further or (view.has_weighed_pledges and not habit.most)):
        habit.plan = plan


def _anyone_is_low(side: Side) -> bool:
    for name, ally in side.standing.items():
        if ally.hp <= side.kinds[name].danger:
            return True
    return bool(side.out)


def _start(routine: Routine, hand: Hand, mine: Guise, theirs: Guise, foes: Kinds) -> Habit:
    is_as_usual = all(goes_by_sheets(line.ploy, mine, theirs) for line in hand.action.attacks(foes))
    if routine.is_simple and is_as_usual and theirs.near == theirs.far:
        return Habit(0.0)
    return Habit(routine.most * lift(mine, theirs))


def _routine(hand: Hand, foes: Kinds) -> Routine:
    kind = hand.means.kind
    if kind.toggles or kind.flourishes or kind.is_wayward or (hand.free is not None and hand.free.boons):
        return _NO_ROUTINE
    if any(foe.banes for foe in foes) or any(rider.ploy.price or rider.ploy.is_fickle for rider in kind.named_riders):
        return _NO_ROUTINE
    parts = [each for each in (hand.action, hand.bonus, hand.second, *hand.other_hand.values()) if each is not None]
    lines = [line for choices in parts for line in choices.attacks(foes)]
    if not lines or not all(choices.only_cures for choices in parts) or any(_goes_further(line.ploy) for line in lines):
        return _NO_ROUTINE
    first = lines[0]
    is_simple = len(first.outdone) == len(lines) - 1 and first.ploy.strikes < 2 and not first.ploy.price
    is_simple = is_simple and first in hand.action.attacks(foes) and not kind.named_riders
    return Routine(max([line.most for line in lines]), is_simple)


def _goes_further(ploy: Ploy) -> bool:
    return ploy.catches > 1 or ploy.sweeps > 0 or ploy.bursts or ploy.hinders or ploy.repeats or ploy.is_fickle
