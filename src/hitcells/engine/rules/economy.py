"""What an action costs of a turn, and the features that fit it into one. [turn.economy, turn.extras]"""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, without_action
from hitcells.engine.model.events import FeatureUsed
from hitcells.engine.model.index import Held
from hitcells.engine.model.names import Circumstance, Cost
from hitcells.engine.model.outline import Spell
from hitcells.engine.model.played import Activity
from hitcells.engine.model.questions import Cause
from hitcells.engine.model.refusal import Breach
from hitcells.engine.rules import resources
from hitcells.engine.rules.legality import activity_of
from hitcells.engine.rules.lookup import applying
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import NO_TAGS, Situation

BY_THE_GM = ("cast", "simple", "other")  # Who also knows what they cost.


def cost(creature: Creature, act: Act) -> Cost:
    activity = activity_of(creature, act)
    if activity is None:
        return "free" if act.do is None else "action"
    return resources.cost_of(creature, activity) if activity.again else activity.price.cost


def is_wielded(activity: Activity | None) -> bool:
    """Whether it is a weapon of the books."""
    return activity is not None and ("simple" in activity.tags or "martial" in activity.tags)


def allowance(scene: Scene, creature: Creature, act: Act, second: bool = False) -> Held | None:
    """The rule that lets this be the bonus action, or the `second` one. One that its `extras` name comes first,
    and then one with no price.
    """
    activity = activity_of(creature, act)
    target = scene.creatures.get(act.named[0]) if act.named else None
    situation = Situation(creature, target, activity.tags if activity else NO_TAGS, act.use or "", act.extras)
    best, best_rank = None, 4
    for held in applying(scene, "allow", situation):
        rule = held.rule
        if type(rule) is not f.Allow or rule.second != second:
            continue
        if not _covers(rule, act, activity) or (second and rule.price is None and creature.acted_second):
            continue
        if rule.price is None or resources.shortfall(creature, rule.price, rule.price.of or held.feature) is None:
            rank = 2 * (held.feature not in act.extras) + (rule.price is not None)
            best, best_rank = (held, rank) if rank < best_rank else (best, best_rank)
    return best


def pay_allowance(scene: Scene, creature: Creature, act: Act, second: bool) -> bool:
    """Return whether the action is bought: by the allowance's price, or as a free one by its own."""
    its_cost = cost(creature, act)
    held = allowance(scene, creature, act, second) if its_cost == "action" else None
    if held is None or not isinstance(held.rule, f.Allow):
        return its_cost == "free"
    if price := held.rule.price:
        resources.pay(scene, creature, price, price.of or held.feature)
    elif second:
        creature.acted_second = True
    scene.emit(FeatureUsed(creature.id, Cause(held.owner or creature.id, held.feature), clause="turn.economy"))
    return price is not None


def as_meant(scene: Scene, creature: Creature, declaration: Declaration, in_turn: bool = False) -> Declaration:
    """With an action that a feature fits into the turn moved to where it fits. [turn.extras]"""
    has_acted = in_turn and creature.acted
    if not (has_acted or declaration.riders or declaration.extras) or cost(creature, declaration) != "action":
        return declaration
    main, bonus = declaration.main, declaration.bonus
    if bonus is None and not main.ready and _is_hurried(scene, creature, main):
        hurried, rest = replace(main, extras=()), without_action(declaration)
        return replace(rest, bonus=hurried, extras=main.extras, second=declaration.second)
    if declaration.second is not None:
        return declaration
    if has_acted and (held := _one_more(scene, creature, main)):
        extras = tuple([name for name in main.extras if name != held.feature])
        return replace(without_action(declaration), extras=extras, second=main)
    if bonus is None or cost(creature, bonus) != "action":
        return declaration
    bonus = replace(bonus, extras=bonus.extras + main.extras)
    held = _one_more(scene, creature, bonus) if no_bonus_action(scene, creature, bonus, main, in_turn) else None
    if held is None or held.feature not in main.extras:
        return declaration
    extras = tuple([name for name in main.extras if name != held.feature])
    return replace(declaration, extras=extras, bonus=None, second=bonus)


def _is_hurried(scene: Scene, creature: Creature, act: Act) -> bool:
    """Whether it names a power by which it is the bonus action, as Quickened Spell, with or without the points."""
    activity, named = activity_of(creature, act), act.riders + act.extras
    situation = Situation(creature, None, activity.tags if activity else NO_TAGS, act.use or "", named)
    for held in applying(scene, "allow", situation):
        rule, is_named = held.rule, held.feature in named and held.feature not in creature.sheet.played.actions
        if is_named and isinstance(rule, f.Allow) and not rule.second and _covers(rule, act, activity):
            return True
    return False


def _one_more(scene: Scene, creature: Creature, act: Act) -> Held | None:
    """What allows it as a second action, if that is free, as Haste is, or is named."""
    held = allowance(scene, creature, act, second=True)
    is_free = held is not None and isinstance(held.rule, f.Allow) and held.rule.price is None
    return held if held is not None and (is_free or held.feature in act.extras) else None


def _covers(rule: f.Allow, act: Act, activity: Activity | None) -> bool:
    return act.do in rule.basic if rule.basic else rule.second or activity is not None


def free_extras(creature: Creature, main: Act) -> Iterator[Act]:
    """The free actions among them. One that harms is aimed as the main action is."""
    for name in dict.fromkeys(main.extras):
        activity = creature.sheet.played.actions.get(name)
        if activity is not None and activity.price.cost != "rider":
            harms = "harmful" in activity.tags
            yield replace(main, use=name, do=None, slot=None, ready=False) if harms else Act(use=name)


def no_bonus_action(scene: Scene, creature: Creature, bonus: Act, main: Act, in_turn: bool) -> Breach | None:
    activity = activity_of(creature, bonus)
    if bonus.do in BY_THE_GM or (activity and activity.either) or allowance(scene, creature, bonus):
        return None
    if activity is None or not is_wielded(activity):
        return "not_a_bonus_action"
    first = turns_action(creature, main, in_turn)
    return None if first and "light" in first.tags and "light" in activity.tags else "heavy_off_hand"


def turns_action(creature: Creature, main: Act, in_turn: bool) -> Activity | None:
    """What it takes its action for, in this declaration or earlier in the turn."""
    if cost(creature, main) != "action" and in_turn and creature.acted and creature.last_declaration:
        main = creature.last_declaration
    return None if main.ready or cost(creature, main) != "action" else activity_of(creature, main)


def spell_of(creature: Creature, act: Act, its_cost: Cost) -> Spell | None:
    """A cantrip that takes the action goes with anything, and so is none."""
    activity = activity_of(creature, act)
    if activity is None:
        return ("bonus" if its_cost == "bonus" else "levelled") if act.do == "cast" and act.slot else None
    if "spell" not in activity.tags or resources.sustained(creature, activity):
        return None
    return "bonus" if its_cost == "bonus" else None if "cantrip" in activity.tags else "levelled"


def note_circumstances(creature: Creature, act: Act) -> None:
    """A toggle among the extras stays on until the GM switches it off."""
    for each in get_args(Circumstance) if act.extras else ():
        if each in act.extras and each not in creature.circumstances:
            creature.circumstances += (each,)
