"""What fits into one turn, and the order in which a declaration's actions go. [turn.economy, turn.extras]"""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, main_act, without_action
from hitcells.engine.model.events import BeyondRules, FeatureUsed
from hitcells.engine.model.names import Circumstance, Cost
from hitcells.engine.model.played import Activity, Held, effects_in
from hitcells.engine.model.questions import Cause
from hitcells.engine.model.refusal import Breach, Refused
from hitcells.engine.model.steps import Perform
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import resources
from hitcells.engine.rules.legality import activity_of, is_something
from hitcells.engine.rules.lookup import applying, forbids
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import NO_TAGS, Situation

Spell = Literal["bonus", "levelled"]

BY_THE_GM = ("cast", "simple", "other")  # Who also knows what they cost.
_WIND_UPS = frozenset({"damage", "damage_taken", "hits", "imbue"})


class Fault(NamedTuple):
    breach: Breach
    name: str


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
    found = []
    for held in applying(scene, "allow", situation):
        rule = held.rule
        if not isinstance(rule, f.Allow) or rule.second != second:
            continue
        if not _covers(rule, act, activity) or (second and rule.price is None and creature.acted_second):
            continue
        if rule.price is None or resources.shortfall(creature, rule.price, rule.price.of or held.feature) is None:
            found.append(((held.feature not in act.extras, rule.price is not None), held))
    return min(found, key=lambda each: each[0])[1] if found else None


def pay_allowance(scene: Scene, creature: Creature, act: Act, second: bool) -> bool:
    """Return whether the action is bought: by the allowance's price, or as a free one by its own."""
    held = allowance(scene, creature, act, second) if cost(creature, act) == "action" else None
    if held is None or not isinstance(held.rule, f.Allow):
        return cost(creature, act) == "free"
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
    main, bonus = main_act(declaration), declaration.bonus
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
    held = _one_more(scene, creature, bonus) if _no_bonus_action(scene, creature, bonus, main, in_turn) else None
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


def is_wind_up(creature: Creature, act: Act) -> bool:
    """Whether a bonus action only makes its taker's blows tell, as Rage does, and so goes before them."""
    activity = activity_of(creature, act)
    if activity is None or act.ready or "harmful" in activity.tags:
        return False
    for effect in effects_in((*activity.opening, *activity.do)):
        sways = (held.rule for held in effect.index.get("attack", ()))
        if not _WIND_UPS.isdisjoint(effect.index) or any(isinstance(r, f.Sway) and r.way == "advantage" for r in sways):
            return True
    return False


def performances(scene: Scene, creature: Creature, declaration: Declaration) -> tuple[list[Perform], list[Perform]]:
    """Its actions in order: those that prepare the main one, and the rest."""
    name, push, main = creature.id, declaration.push, main_act(declaration)
    first: list[Perform] = []
    rest = [Perform(name, main, push)] if is_something(main) else []
    for act in _extras(creature, main) if main.extras else ():
        activity = activity_of(creature, act)
        if _repeats(scene, creature, main, act):
            rest.append(Perform(name, main, push, ("second_action",)))
        else:
            (rest if activity and "harmful" in activity.tags else first).append(Perform(name, act, push))
    if (bonus := declaration.bonus) is not None:
        bonus = replace(bonus, extras=bonus.extras + main.extras) if main.extras else bonus
        step = Perform(name, bonus, push, _as_bonus(scene, creature, bonus))
        if "off_hand" in step.tags and is_something(main):
            rest[0] = Perform(name, main, push, ("paired",))
        (first if is_wind_up(creature, bonus) else rest).append(step)
    if declaration.second is not None:
        rest.append(Perform(name, declaration.second, push, ("second_action",)))
    return first, rest


def _extras(creature: Creature, main: Act) -> Iterator[Act]:
    """The free actions among them. One that harms is aimed as the main action is."""
    for name in dict.fromkeys(main.extras):
        activity = creature.sheet.played.actions.get(name)
        if activity is not None and activity.price.cost != "rider":
            harms = "harmful" in activity.tags
            yield replace(main, use=name, do=None, slot=None, ready=False) if harms else Act(use=name)


def _repeats(scene: Scene, creature: Creature, main: Act, extra: Act) -> bool:
    """An extra that allows a second action takes the main one again, if that is aimed at someone."""
    if not main.named or main.ready or cost(creature, main) != "action":
        return False
    held = allowance(scene, creature, main, second=True)
    return held is not None and held.feature == extra.use


def _as_bonus(scene: Scene, creature: Creature, act: Act) -> tuple[Tag, ...]:
    """[turn.off-hand]"""
    if cost(creature, act) == "free":
        return ()
    off_hand = is_wielded(activity_of(creature, act)) and cost(creature, act) == "action"
    return ("bonus_action", "off_hand") if off_hand else ("bonus_action",)


def faults(scene: Scene, creature: Creature, declaration: Declaration, in_turn: bool) -> list[Fault]:
    """What is beyond one turn. `in_turn`, what it has done in this one already counts too."""
    is_alone = not (declaration.bonus or declaration.second or declaration.extras or declaration.ready)
    is_first = not (in_turn and (creature.acted or creature.acted_bonus or creature.cast))
    if is_alone and is_first and cost(creature, declaration) in ("action", "free"):
        return []
    found = list(_faults(scene, creature, declaration, in_turn))
    act = declaration if cost(creature, declaration) == "bonus" else declaration.bonus
    if act is not None and _is_follow_up(scene, creature, act) and not _attacks(creature, declaration, in_turn):
        found.append(Fault("no_attack_action", act.use or act.do or ""))
    return found


def _faults(scene: Scene, creature: Creature, declaration: Declaration, in_turn: bool) -> Iterator[Fault]:
    main, bonus = main_act(declaration), declaration.bonus
    acts = [(act, cost(creature, act)) for act in (*[main] * is_something(main), *_extras(creature, main))]
    if bonus is not None and (its_cost := cost(creature, bonus)) != "free":
        bonus = replace(bonus, extras=bonus.extras + main.extras)
        acts.append((bonus, "bonus"))
        if its_cost != "bonus" and (breach := _no_bonus_action(scene, creature, bonus, main, in_turn)):
            yield Fault(breach, bonus.use or bonus.do or "")

    if (second := declaration.second) is not None:
        acts.append((second, "free"))
        if cost(creature, second) != "action" or not allowance(scene, creature, second, second=True):
            yield Fault("two_actions", second.use or second.do or "")

    earlier: dict[Cost, bool] = {"action": creature.acted, "bonus": creature.acted_bonus}
    taken = [each for each, done in earlier.items() if done and in_turn]
    spells: list[Spell] = list(creature.cast) if in_turn else []
    for act, each in acts:
        name = act.use or act.do or ""
        if act.ready and each != "action":
            yield Fault("not_readied", name)
        if each == "legendary" and not scene.initiative.simultaneous:
            yield Fault("own_turn_legendary", name)
        if each in taken and each in ("action", "bonus"):
            yield Fault("two_actions" if each == "action" else "two_bonus_actions", name)
        elif {each, *taken} >= {"action", "bonus"} and forbids(scene, creature, "both"):
            yield Fault("action_or_bonus", name)
        taken.append(each)
        if spell := _spell(creature, act, each):
            if spells and "bonus" in (spell, *spells):
                yield Fault("bonus_spell", name)
            spells.append(spell)


def _no_bonus_action(scene: Scene, creature: Creature, bonus: Act, main: Act, in_turn: bool) -> Breach | None:
    activity = activity_of(creature, bonus)
    if bonus.do in BY_THE_GM or (activity and activity.either) or allowance(scene, creature, bonus):
        return None
    if activity is None or not is_wielded(activity):
        return "not_a_bonus_action"
    first = _turns_action(creature, main, in_turn)
    return None if first and "light" in first.tags and "light" in activity.tags else "heavy_off_hand"


def _turns_action(creature: Creature, main: Act, in_turn: bool) -> Activity | None:
    """What it takes its action for, in this declaration or earlier in the turn."""
    if cost(creature, main) != "action" and in_turn and creature.acted and creature.last_declaration:
        main = creature.last_declaration
    return None if main.ready or cost(creature, main) != "action" else activity_of(creature, main)


def _is_follow_up(scene: Scene, creature: Creature, act: Act) -> bool:
    """By its own tag, or by that of the action which allows it as the bonus action."""
    held = allowance(scene, creature, act) if cost(creature, act) == "action" else None
    activity = creature.sheet.played.actions.get(held.feature) if held else activity_of(creature, act)
    return activity is not None and "follow_up" in activity.tags


def _attacks(creature: Creature, declaration: Declaration, in_turn: bool) -> bool:
    """Whether its turn has the Attack action, of which a grapple or a shove is a part."""
    second = activity_of(creature, declaration.second) if declaration.second else None
    taken = (_turns_action(creature, declaration, in_turn), second)
    return any(each and (each.parts or "weapon" in each.tags or each.kind == "melee") for each in taken)


def _spell(creature: Creature, act: Act, its_cost: Cost) -> Spell | None:
    """A cantrip that takes the action goes with anything, and so is none."""
    activity = activity_of(creature, act)
    if activity is None:
        return ("bonus" if its_cost == "bonus" else "levelled") if act.do == "cast" and act.slot else None
    if "spell" not in activity.tags or resources.sustained(creature, activity):
        return None
    return "bonus" if its_cost == "bonus" else None if "cantrip" in activity.tags else "levelled"


def faults_out_of_order(scene: Scene, creature: Creature, act: Act) -> Iterator[Fault]:
    """Of the `act` command, when it is no reaction. [turn.legendary]"""
    state, its_cost, name = scene.state, cost(creature, act), act.use or act.do or ""
    own_turn = state.whose_turn == creature.id
    if its_cost == "legendary" and own_turn:
        yield Fault("own_turn_legendary", name)
    elif its_cost == "lair" and creature.lair_round == state.round and state.fighting:
        yield Fault("second_lair_action", name)
    elif its_cost in ("action", "bonus") and state.fighting and state.phase != "between":
        if own_turn:
            yield from faults(scene, creature, Declaration(use=act.use, do=act.do, slot=act.slot), in_turn=True)
        else:
            yield Fault("out_of_turn", name)


def enforce(scene: Scene, creature: Creature, found: Iterable[Fault], always: bool = False) -> None:
    """`always` is for a seat, which the GM's leave does not cover."""
    for fault in found if always or scene.rules.economy == "enforce" else ():
        raise Refused(fault.breach, creature.id, fault.name)


def overrule(scene: Scene, creature: Creature, found: Iterable[Fault]) -> None:
    for fault in found:
        scene.emit(BeyondRules(creature.id, *fault))


def take(creature: Creature, declaration: Declaration) -> None:
    """Note the bonus action and the spells that the declaration takes, and what it says of the surroundings."""
    _take(creature, declaration, cost(creature, declaration))
    if declaration.extras:
        for act in _extras(creature, main_act(declaration)):
            _take(creature, act, cost(creature, act))
        note_circumstances(creature, declaration)
    if declaration.bonus is not None and cost(creature, declaration.bonus) != "free":
        _take(creature, declaration.bonus, "bonus")
    if declaration.second is not None:
        _take(creature, declaration.second, "free")


def _take(creature: Creature, act: Act, its_cost: Cost) -> None:
    if its_cost == "bonus":
        creature.acted_bonus = True
    if spell := _spell(creature, act, its_cost):
        creature.cast += (spell,)


def note_circumstances(creature: Creature, act: Act) -> None:
    """A toggle among the extras stays on until the GM switches it off."""
    for each in get_args(Circumstance) if act.extras else ():
        if each in act.extras and each not in creature.circumstances:
            creature.circumstances += (each,)
