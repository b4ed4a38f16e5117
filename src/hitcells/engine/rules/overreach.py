"""What is beyond one turn, and what comes of it: a refusal, or a line in the log. [turn.economy]"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.events import BeyondRules
from hitcells.engine.model.names import Cost
from hitcells.engine.model.outline import Outline, Spell
from hitcells.engine.model.refusal import Breach, Refused
from hitcells.engine.rules.economy import (
    allowance,
    cost,
    free_extras,
    no_bonus_action,
    note_circumstances,
    spell_of,
    turns_action,
)
from hitcells.engine.rules.legality import activity_of, is_something
from hitcells.engine.rules.lookup import forbids
from hitcells.engine.rules.outline import outline_of
from hitcells.engine.rules.scene import Scene


class Fault(NamedTuple):
    breach: Breach
    name: str


def faults(scene: Scene, creature: Creature, declaration: Declaration, in_turn: bool) -> list[Fault]:
    """`in_turn`, what it has done in this one already counts too."""
    return _beyond(scene, creature, declaration, outline_of(scene, creature, declaration), in_turn)


def _beyond(scene: Scene, creature: Creature, declaration: Declaration, outline: Outline, in_turn: bool) -> list[Fault]:
    has_begun = in_turn and (creature.acted or creature.acted_bonus or creature.cast)
    is_usual = not (has_begun or (outline.takes_bonus and "no both" in scene.bears[creature.id]))
    if is_usual and outline.fits_a_turn:
        return []
    found = list(_faults(scene, creature, declaration, in_turn))
    act = declaration if outline.cost == "bonus" else declaration.bonus
    if act is not None and _is_follow_up(scene, creature, act) and not _attacks(creature, declaration, in_turn):
        found.append(Fault("no_attack_action", act.use or act.do or ""))
    if is_usual and not found:
        outline.fits_a_turn = not _counts_on_more(creature, declaration, outline)
    return found


def _counts_on_more(creature: Creature, declaration: Declaration, outline: Outline) -> bool:
    """Than its sheet: on an allowance, which may be spent or lost, or on the rules in force."""
    if declaration.second is not None or outline.extras or outline.cost == "legendary":
        return True
    return declaration.bonus is not None and cost(creature, declaration.bonus) not in ("bonus", "free")


def _faults(scene: Scene, creature: Creature, declaration: Declaration, in_turn: bool) -> Iterator[Fault]:
    main, bonus = declaration.main, declaration.bonus
    acts = [(act, cost(creature, act)) for act in (*[main] * is_something(main), *free_extras(creature, main))]
    if bonus is not None and (its_cost := cost(creature, bonus)) != "free":
        bonus = replace(bonus, extras=bonus.extras + main.extras)
        acts.append((bonus, "bonus"))
        if its_cost != "bonus" and (breach := no_bonus_action(scene, creature, bonus, main, in_turn)):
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
        if spell := spell_of(creature, act, each):
            if spells and "bonus" in (spell, *spells):
                yield Fault("bonus_spell", name)
            spells.append(spell)


def _is_follow_up(scene: Scene, creature: Creature, act: Act) -> bool:
    """By its own tag, or by that of the action which allows it as the bonus action."""
    held = allowance(scene, creature, act) if cost(creature, act) == "action" else None
    activity = creature.sheet.played.actions.get(held.feature) if held else activity_of(creature, act)
    return activity is not None and "follow_up" in activity.tags


def _attacks(creature: Creature, declaration: Declaration, in_turn: bool) -> bool:
    """Whether its turn has the Attack action, of which a grapple or a shove is a part."""
    second = activity_of(creature, declaration.second) if declaration.second else None
    taken = (turns_action(creature, declaration, in_turn), second)
    return any(each and (each.parts or "weapon" in each.tags or each.kind == "melee") for each in taken)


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


def take_up(scene: Scene, creature: Creature, declaration: Declaration, outline: Outline, in_turn: bool) -> None:
    """It is played from here on, and takes its bonus action and its spells of the turn."""
    has_begun = in_turn and (creature.acted or creature.acted_bonus or creature.cast)
    if has_begun or outline.takes_bonus or not outline.fits_a_turn:
        overrule(scene, creature, _beyond(scene, creature, declaration, outline, in_turn))
    if outline.takes_bonus or outline.spells:
        take(creature, outline)
    if declaration.extras:
        note_circumstances(creature, declaration)


def take(creature: Creature, outline: Outline) -> None:
    creature.acted_bonus = creature.acted_bonus or outline.takes_bonus
    creature.cast += outline.spells
