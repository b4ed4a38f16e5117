"""The agenda: a step runs, and what it leads to goes ahead of the rest."""

from collections.abc import Mapping
from typing import NoReturn

from hitcells.engine.model.board import Board
from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.questions import Port, Question, Unanswered
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.engine.model.steps import Step
from hitcells.engine.rules import summons
from hitcells.engine.rules.bearing import gather_all
from hitcells.engine.rules.outcomes import set_off
from hitcells.engine.rules.roster import enlist
from hitcells.engine.rules.scene import Scene
from hitcells.engine.runner.handlers import HANDLERS, has_left
from hitcells.engine.variants import parts_for


class _Silence:
    """The port of a scene that is only looked at."""

    def d20(self, question: Question) -> NoReturn:
        raise Unanswered(question)

    def roll(self, question: Question) -> NoReturn:
        raise Unanswered(question)

    def choose(self, question: Question) -> NoReturn:
        raise Unanswered(question)


SILENCE = _Silence()


def open_scene(state: State, port: Port = SILENCE) -> Scene:
    """A scene on this very state, not on a copy. Only rules that are played on it may change the creatures."""
    scene = Scene(state, parts_for(state.rules), port, set_off)
    gather_all(scene)
    return scene


def new_state(
    rules: RuleSet,
    sheets: Mapping[str, Sheet],
    board: Board | None = None,
    homebrew: Mapping[str, Homebrew] | None = None,
) -> State:
    scene = open_scene(State(rules, board=board or Board(), homebrew=dict(homebrew or {})))
    for name, sheet in sheets.items():
        enlist(scene, name, sheet)
    return scene.state


def play(scene: Scene, command: Step, just_one: bool = False) -> list[Step]:
    """Carry out a command in place, or `just_one` step of it. Return what is left to do, the next step last.

    After `Refused` or `Unanswered` the scene is of no use.
    """
    agenda = [command]
    while agenda:
        step = agenda.pop()
        if scene.may_lack and has_left(scene, step):
            continue
        if follow_ups := HANDLERS[type(step)](scene, step):
            agenda += follow_ups[::-1]
        if scene.pending or scene.state.summoned:
            agenda += take_triggers(scene)[::-1]
        if just_one:
            break
    return agenda


def take_triggers(scene: Scene) -> list[Step]:
    """What a step has set off. It goes ahead of what the step leads to. [turn.triggers]"""
    if scene.state.summoned:
        scene.pending += summons.departures(scene)
    triggers, scene.pending = scene.pending, []
    return triggers
