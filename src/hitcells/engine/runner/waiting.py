"""Running a command that may have to wait for a person, and resuming those that do.

A step either happens whole or not at all. When one stops at a question, its work is dropped and its answers so far are
stored; it runs again from the top once it is answered. So the rules read straight through, and waiting is only data.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from hitcells.engine.model import commands
from hitcells.engine.model.commands import Answer, Command
from hitcells.engine.model.events import CellLost, CommandDropped, Damaged, Event, Healed, StatusChanged
from hitcells.engine.model.questions import Choice, Port, Question, Unanswered
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.state import Answered, State, Waiting
from hitcells.engine.model.steps import Step
from hitcells.engine.runner.agenda import SILENCE, open_scene, play
from hitcells.engine.runner.amending import amend
from hitcells.engine.runner.tape import Tape, read_answer

# These move the round or the clock, which must not leave a question behind.
_MOVES_ON = (
    commands.StartFight, commands.EndFight, commands.PlayRound, commands.Next, commands.PlayOut,
    commands.Wait, commands.Rest, commands.Train, commands.ChangeRules,
)  # fmt: skip
# These keep their order on one target: a heal must not overtake the hit whose save is still being rolled.
_QUEUES = (commands.Damage, commands.Heal, commands.Potion, commands.Stabilise, commands.Regenerate)

_HandsOff = Callable[[Question], bool]


class Outcome(NamedTuple):
    state: State
    events: list[Event]


def execute(state: State, command: Command, port: Port) -> Outcome:
    """Return what comes of the command, or raise `Refused`. `state` itself is never changed."""
    tasks = list(state.waiting)
    outcome, stopped = Outcome(state, []), None
    hands_off: _HandsOff = _nobody
    if isinstance(command, Answer):
        hands_off = _answer(tasks, command, port)
    elif tasks and isinstance(command, _MOVES_ON):
        raise Refused("question_waits", tasks[0].question.creature)
    elif not _queue(tasks, command):
        outcome, stopped = _run(state, (command,), Tape(port, (), _nobody), fresh=True)
        if stopped is None:
            tasks = [amend(task, command, state) for task in tasks]

    # Any command may have settled or changed a question, so every task has another go.
    state, events = outcome
    still: list[Waiting | None] = []
    for task in tasks:
        (state, more), again = _run(state, task.agenda, Tape(port, task.answers, hands_off), fresh=False)
        events += more
        still.append(replace(again, number=task.number) if again and not more and _asks_alike(task, again) else again)
    state.waiting = tuple(task for task in (*still, stopped) if task is not None)
    return Outcome(state, events)


def _asks_alike(task: Waiting, again: Waiting) -> bool:
    old, new = task.question, again.question
    return all(getattr(old, field) == getattr(new, field) for field in ("creature", "purpose", "target", "action"))


def _nobody(_: Question) -> bool:
    return False


def _answer(tasks: list[Waiting], command: Answer, port: Port) -> _HandsOff:
    """Note the answer in its task, and return which rolls the program is to take over."""

    def is_meant(question: Question) -> bool:
        if command.creature not in (None, question.creature):
            return False
        return not isinstance(question, Choice) if command.all else command.purpose in ("", question.purpose)

    meant = (place for place, task in enumerate(tasks) if command.question in ("", task.id) and is_meant(task.question))
    place = next(meant, None)
    if place is None:
        raise Refused("no_question")
    if command.all:
        return is_meant
    task = tasks[place]
    tasks[place] = replace(task, answers=(*task.answers, read_answer(task.question, command, port)), number=0)
    return _nobody


def _queue(tasks: list[Waiting], command: Step) -> bool:
    """Put the command behind a waiting step that is changing its target's health, if there is one."""
    if not isinstance(command, _QUEUES):
        return False
    for place, task in enumerate(tasks):
        changes = (event for event in task.so_far if isinstance(event, Damaged | CellLost | Healed | StatusChanged))
        if any(event.creature == command.target for event in changes):
            agenda = task.agenda
            behind = next((at for at in range(1, len(agenda)) if not isinstance(agenda[at], _QUEUES)), len(agenda))
            tasks[place] = replace(task, agenda=(*agenda[:behind], command, *agenda[behind:]))
            return True
    return False


class _Attempt:
    """An agenda being worked off on a copy of the state."""

    def __init__(self, state: State, agenda: tuple[Step, ...], tape: Tape) -> None:
        self.scene = open_scene(state.copy(), tape)
        self.scene.may_lack = True
        self.tape = tape
        self.agenda = list(reversed(agenda))  # The next step is the last.
        self.steps_done = self.answers_done = self.events_done = 0

    def run(self, steps: int | None = None) -> None:
        while self.agenda and self.steps_done != steps:
            self.agenda[-1:] = play(self.scene, self.agenda[-1], just_one=True)
            self.steps_done += 1
            self.answers_done, self.events_done = len(self.tape.told), len(self.scene.events)
            if steps is None:
                self.tape.known.clear()  # They were the first step's alone.


def _run(state: State, agenda: tuple[Step, ...], tape: Tape, fresh: bool) -> tuple[Outcome, Waiting | None]:
    """Work off an agenda as far as it goes. Only a `fresh` command can still be refused as a whole."""
    events: list[Event] = []
    while True:
        attempt = _Attempt(state, agenda, tape)
        try:
            attempt.run()
        except Unanswered as stop:
            (state, done), agenda = _up_to_last_whole_step(state, agenda, attempt)
            answers: tuple[Answered, ...] = (*tape.told[attempt.answers_done :], *tape.known)
            so_far = tuple(attempt.scene.events[attempt.events_done :])
            return Outcome(state, events + done), Waiting(agenda, stop.question, answers, so_far)
        except Refused as refused:
            if fresh:
                raise
            (state, done), agenda = _up_to_last_whole_step(state, agenda, attempt)
            events += done
            # What concerned a removed creature just goes, unless it was a rest for everyone.
            if refused.refusal.reason != "unknown_creature" or isinstance(agenda[0], commands.Rest):
                events.append(CommandDropped(refused.refusal))
            agenda = agenda[1:]
            tape.known, tape.told = [], []
        else:
            return Outcome(attempt.scene.state, events + attempt.scene.events), None


def _up_to_last_whole_step(
    state: State, agenda: tuple[Step, ...], broken: _Attempt
) -> tuple[Outcome, tuple[Step, ...]]:
    """Play the finished steps again on a clean copy, which is far cheaper than a copy for each step."""
    clean = _Attempt(state, agenda, Tape(SILENCE, broken.tape.told, _nobody))
    clean.run(broken.steps_done)
    return Outcome(clean.scene.state, clean.scene.events), tuple(reversed(clean.agenda))
