"""The commands that say what a creature does: declaring, repeating, and acting out of order."""

from msgspec.structs import replace

from hitcells.engine.model.commands import (
    ActNow,
    Declare,
    Repeat,
)
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.index import VARIED
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.steps import Perform, Step, Suffer
from hitcells.engine.rules import economy, legality, overreach, prices
from hitcells.engine.rules.board.reaching import has_lost
from hitcells.engine.rules.conditions import can_react
from hitcells.engine.rules.movement import fire_readied
from hitcells.engine.rules.outline import outline_of
from hitcells.engine.rules.scene import Scene, Steps


def declare(scene: Scene, command: Declare) -> Steps:
    steps: list[Step] = []
    whose_turn = scene.state.whose_turn
    for name, declaration in command.declarations.items():
        creature, lingers = scene.creature(name), name == command.lingering
        in_turn = lingers or name == whose_turn
        if declaration is not None:
            declaration = accept(scene, creature, declaration, in_turn, lingers)
        steps += scene.initiative.declare(scene, creature, declaration, in_turn)
    return steps


def accept(
    scene: Scene, creature: Creature, declaration: Declaration, in_turn: bool = False, strictly: bool = False
) -> Declaration:
    """Return it as it is meant, or refuse it. `strictly`, the GM's leave to go beyond one turn does not count."""
    outline = outline_of(scene, creature, declaration)
    is_varied = VARIED in scene.bears[creature.id]
    if outline.makes_sense and not is_varied:
        for name in outline.targets:
            if name not in scene.creatures:
                raise Refused("unknown_creature", name=name)
    else:
        outline.makes_sense = legality.check_declaration(scene, creature, declaration) and not is_varied
    if declaration.riders or declaration.extras or (in_turn and creature.acted):
        declaration = economy.as_meant(scene, creature, declaration, in_turn)
    if strictly or scene.rules.economy == "enforce":
        overreach.enforce(scene, creature, overreach.faults(scene, creature, declaration, in_turn), strictly)
    return declaration


def repeat(scene: Scene, command: Repeat) -> Steps:
    return [repetition(scene, command)]


def repetition(scene: Scene, command: Repeat) -> Declare:
    repeated = {name: as_last_round(scene, scene.creature(name)) for name in command.actors}
    return Declare({name: declaration for name, declaration in repeated.items() if declaration is not None})


def as_last_round(scene: Scene, creature: Creature) -> Declaration | None:
    """Its last action again, without last round's movement, if that still makes sense."""
    last = creature.last_declaration
    done = creature.declaration is not None or creature.acted
    if last is None or done or legality.inability(creature) or not _can_repeat(scene, creature, last):
        return None
    bonus = None
    if last.bonus is not None and _can_repeat(scene, creature, last.bonus):
        bonus = replace(last.bonus, target_lost=False)
    return replace(last, target_lost=False, move=None, move_first=False, bonus=bonus, second=None)


def _can_repeat(scene: Scene, creature: Creature, act: Act) -> bool:
    try:
        legality.check_act(scene, creature, act)
    except Refused:
        return False
    targets = [scene.creatures[name] for name in act.targets or (act.target or creature.id,)]
    is_there = any(target.status != "dead" and not has_lost(creature, target) for target in targets)
    return is_there and legality.hindrance(scene, creature, act) is None


def act_now(scene: Scene, command: ActNow) -> Steps:
    creature = scene.creature(command.actor)
    if creature.status != "up":
        raise Refused("not_up", creature.id)
    readied = not legality.is_something(command.action)
    act = _aim_readied(creature, command.action) if readied else command.action
    legality.check_act(scene, creature, act)

    economy.note_circumstances(creature, act)
    reaction = readied or command.reaction or economy.cost(creature, act) == "reaction"
    if reaction:
        if not can_react(scene, creature):
            raise Refused("no_reaction", creature.id)
        prices.spend_reaction(scene, creature)
    else:
        _keep_to_turn(scene, creature, act)
    if readied:
        steps = fire_readied(scene, creature, act, command.push)
    elif reaction:
        steps = [Perform(creature.id, act, command.push, ("reaction",))]
    else:
        declaration = economy.as_meant(scene, creature, act.alone(command.push))
        outline = outline_of(scene, creature, declaration)
        steps = outline.first + outline.rest
    # Outside a round there is no turn whose end could take the price.
    return [*steps, Suffer(creature.id, "push_on")] if scene.state.phase == "between" else steps


def _keep_to_turn(scene: Scene, creature: Creature, act: Act) -> None:
    """With the GM's leave it is on top of the turn, and takes nothing of it. [turn.economy]"""
    if found := list(overreach.faults_out_of_order(scene, creature, act)):
        overreach.enforce(scene, creature, found)
        overreach.overrule(scene, creature, found)
    if scene.rules.economy == "enforce" and scene.state.whose_turn == creature.id:
        creature.acted = creature.acted or economy.cost(creature, act) == "action"
        overreach.take(creature, outline_of(scene, creature, act.alone(None)))


def _aim_readied(creature: Creature, given: Act) -> Act:
    """The readied action, with the targets and the distance that are given now in place of its own."""
    act = creature.readied
    if act is None:
        raise Refused("one_action", creature.id)
    if given.target is not None or given.targets:
        act = replace(act, target=given.target, targets=given.targets)
    return act if given.distance is None else replace(act, distance=given.distance)
