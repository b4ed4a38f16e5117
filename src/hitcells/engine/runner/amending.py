"""Keeping the commands that wait in step with what the GM does meanwhile."""

from collections.abc import Container

from msgspec.structs import replace

from hitcells.engine.model.commands import Area, Command, Correct, Edit, Next, Remove, Rest, Set, StartFight
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.state import State, Waiting
from hitcells.engine.model.steps import Step
from hitcells.engine.rules.board.walking import off_the_track
from hitcells.engine.rules.correcting import cancels_bonus, under_way
from hitcells.engine.rules.overrides import hides
from hitcells.engine.runner.agenda import open_scene


def amend(task: Waiting, command: Command, before: State) -> Waiting:
    """Return what is left to do of a task, once `command` has been carried out on `before`."""
    agenda = task.agenda
    dropped: list[int] = []
    if isinstance(command, Remove):
        agenda = tuple(_without(step, command.targets) for step in agenda)
        if before.whose_turn in command.targets:  # The turn has passed on already.
            dropped = [place for place, step in enumerate(agenda) if isinstance(step, Next)]
    elif isinstance(command, Correct) and command.cancel:
        declaration = before.creatures[command.actor].declaration or Declaration()
        dropped = under_way(agenda, before, command.actor, cancels_bonus(declaration, command.bonus))
    elif isinstance(command, Set | Edit) and hides(command, hider := before.creatures[command.target]):
        scene = open_scene(before)
        agenda = tuple(off_the_track(scene, step, hider) for step in agenda)
    return replace(
        task,
        agenda=tuple(step for place, step in enumerate(agenda) if place not in dropped),
        answers=() if 0 in dropped else task.answers,  # They are the first step's alone.
    )


def _without(step: Step, gone: Container[CreatureId]) -> Step:
    """A command for several creatures goes on for those who are left."""
    match step:
        case Area():
            return replace(step, targets=tuple(name for name in step.targets if name not in gone))
        case StartFight():
            return replace(step, surprised=tuple(name for name in step.surprised if name not in gone))
        case Rest():
            spend = {name: dice for name, dice in step.spend.items() if name not in gone}
            return replace(step, spend=spend, kit={name: kit for name, kit in step.kit.items() if name not in gone})
    return step
