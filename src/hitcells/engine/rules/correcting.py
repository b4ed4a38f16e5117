"""Changing a declaration that stands: its facts, or cancelling a part of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from hitcells.engine.model.commands import Correct
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, Move, without_action
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.state import State
from hitcells.engine.model.steps import Activate, Commit, Perform, Step, Strike
from hitcells.engine.rules.legality import Obstacle, is_something
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.targeting import lapse

_FACTS = ("distance", "target_lost", "advantage", "disadvantage")
_MOVEMENT_STEP = 4


def correct(scene: Scene, command: Correct) -> Steps:
    """[round.declare]"""
    creature = scene.creature(command.actor)
    declaration = creature.declaration
    act = declaration.bonus if declaration is not None and command.bonus else declaration
    if declaration is None or act is None:
        raise Refused("not_declared", creature.id)
    ahead = scene.initiative.still_to_come(scene, creature)
    if command.cancel:
        return _cancel(scene, creature, declaration, ahead, command.bonus)

    changes = {fact: getattr(command, fact) for fact in _FACTS if getattr(command, fact) is not None}
    if command.cover is not None:
        changes["cover"] = None if command.cover == "none" else command.cover
    if changes and is_something(act) and not _has_part(ahead, command.bonus):
        raise Refused("already_played", creature.id)
    if command.bonus:
        changes = {"bonus": replace(act, **changes)}
    if command.provokes is not None:
        if scene.state.step >= _MOVEMENT_STEP:
            raise Refused("already_played", creature.id)
        provokes = tuple(scene.creature(name).id for name in command.provokes)
        changes["move"] = replace(declaration.move or Move(), provokes=provokes)
    creature.declaration, scene.schedule = replace(declaration, **changes), None
    return ()


def _has_part(declaration: Declaration, bonus: bool) -> bool:
    if bonus:
        return declaration.bonus is not None
    return is_something(declaration) or bool(declaration.extras) or declaration.second is not None


def _cancel(scene: Scene, creature: Creature, declaration: Declaration, ahead: Declaration, bonus: bool) -> Steps:
    """One part goes. Without an action, `bonus` being false means the movement, and without that all that is left."""
    if not bonus and not _has_part(declaration, bonus=False) and (declaration.move or declaration.move_first):
        act, rest = Act(), replace(declaration, move=None, move_first=False)
        is_due = bool(ahead.move or ahead.move_first)
    else:
        bonus = cancels_bonus(declaration, bonus)
        act = declaration.bonus if bonus and declaration.bonus else declaration.main
        rest = replace(declaration, bonus=None) if bonus else without_action(declaration)
        waits = any(under_way(task.agenda, scene.state, creature.id, bonus) for task in scene.state.waiting)
        is_due = waits or _has_part(ahead, bonus) or declaration.is_empty
    if not is_due:
        raise Refused("already_played", creature.id)
    scene.initiative.cut_down(scene, creature, rest)
    second = declaration.second if rest.second is None else None  # It goes with the first.
    if second is None or is_something(act):
        lapse(scene, creature, act, Obstacle("cancelled"))
    return () if second is None else lapse(scene, creature, second, Obstacle("cancelled"))


def cancels_bonus(declaration: Declaration, asked: bool) -> bool:
    is_alone = not (_has_part(declaration, bonus=False) or declaration.move or declaration.move_first)
    return asked or (is_alone and declaration.bonus is not None)


def under_way(agenda: Sequence[Step], state: State, actor: CreatureId, bonus: bool) -> list[int]:
    """The places of the steps that carry out its locked action, or its bonus action."""
    declaration = state.creatures[actor].declaration
    if declaration is None or state.phase != "steps":
        return []
    return [
        place
        for place, step in enumerate(agenda)
        if isinstance(step, Perform | Commit | Strike | Activate) and step.creature == actor
        if not (isinstance(step, Strike) and step.opportunity) and "reaction" not in step.tags
        if bonus == ("bonus_action" in step.tags or step.act == declaration.bonus != declaration.main)
    ]
