"""Turns that need no second thought.

One who has only blows at a single enemy to choose from goes by nothing but its hand, the effects on the two and, if
they could finish the target, its hit points. Such a turn is remembered under those, as it was first thought out.
"""

from hitcells.analysis.bots.guise import Guise, lift
from hitcells.analysis.bots.hand import Hand, Kinds
from hitcells.analysis.bots.keeping import keep
from hitcells.analysis.bots.memory import Habit, Plan
from hitcells.analysis.bots.side import OVERKILL, Side
from hitcells.analysis.bots.view import Ground, View, is_under_a_ban, staying_power
from hitcells.engine.model.creature import Creature


def find(ground: Ground, me: Creature, side: Side, guise: Guise, hand: Hand, foes: list[Creature]) -> Habit | None:
    """The one for this turn, which may be yet to be learnt. None if there is more to think of."""
    kinds = (side.facing or side.face()).kinds
    if (most := hand.routines.get(kinds)) is None:
        most = keep(hand.routines, kinds, _most(hand, kinds), few=True)
    if not most or ground.field is not None or me.place is not None or guise.is_troubled or side.preys or side.rising:
        return None
    if me.acted or me.acted_bonus or is_under_a_ban(ground.scene, me) or (side.ailing and hand.cures):
        return None
    if (me.hp <= guise.kind.danger and (me.potions or hand.heals)) or (hand.heals_others and _anyone_is_low(side)):
        return None

    target, habits = foes[0], ground.memory.habits
    theirs = ground.memory.guise(target)
    name = me.id if me.id in guise.sources or me.id in theirs.sources else ""
    key = hand, guise, theirs, kinds, target.id, name, side.pushes
    habit = habits.get(key) or keep(habits, key, Habit(most * lift(guise, theirs)))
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
    return bool(side.out) or any(ally.hp <= side.kinds[name].danger for name, ally in side.standing.items())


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
        for line in choices.attacks(foes) if choices is not None else []:
            ploy = line.ploy
            if ploy.catches > 1 or ploy.bursts or ploy.sweeps or ploy.hinders or ploy.repeats or ploy.is_fickle:
                return 0.0
            most = max(most, line.most)
    return most
