"""Where the table is, and whether a command that was given somewhere else still means the same."""

from collections.abc import Container, Iterable

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model import commands
from hitcells.engine.model.commands import Answer, Command
from hitcells.engine.model.names import ROUND_SECONDS
from hitcells.engine.model.state import Phase, State
from hitcells.table.problems import Conflict
from hitcells.text.language import Phrase

# What these do depends on the very moment. The GM's word on a creature, or a check, means the same at any.
_OF_THE_MOMENT = (
    commands.StartFight, commands.EndFight, commands.PlayRound, commands.Next, commands.PlayOut,
    commands.Wait, commands.Rest, commands.Train, commands.ActNow, commands.Opportunity,
)  # fmt: skip


class Moment(Struct, frozen=True, forbid_unknown_fields=True):
    """Where the table is, as far as one viewer can tell. Send it back unchanged, as a command's `at`."""

    clock: int
    fight: int | None  # The round in which it began.
    round: int  # Of the whole campaign.
    phase: Phase
    turn: str | None
    step: int


class Late(Conflict):
    def __init__(self, phrase: Phrase) -> None:
        super().__init__("late", phrase)


def moment_of(state: State, own: Container[str] | None) -> Moment:
    """`own` are a seat's creatures, or None for the GM. Hidden turns and the steps would tell a seat a secret."""
    state = state if own is None else as_it_seems(state, own)
    return Moment(
        clock=state.clock,
        fight=state.first_round if state.fighting else None,
        round=state.round,
        phase=state.phase,
        turn=state.whose_turn if own is None else _apparent_turn(state, own),
        step=state.step if own is None and state.phase == "steps" else 0,
    )


def as_it_seems(state: State, own: Container[str]) -> State:
    """While the hidden open a round it seems not to have begun: the last goes on, or the first is still to come."""
    if state.phase != "turns" or _apparent_turn(state, own):
        return state
    last = _last_seen(state, len(state.order), own)
    if last is None:
        return state
    if not state.fighting or state.round == state.first_round:
        return replace(state, phase="between")
    done = state.creatures | {last: replace(state.creatures[last], acted=True)}
    clock, turn = state.clock - ROUND_SECONDS, state.order.index(last)
    return replace(state, creatures=done, round=state.round - 1, clock=clock, turn=turn)


def check_in_time(command: Command, given: Moment | None, state: State, own: Container[str] | None) -> None:
    """Raise `Late` if the question that the command names, or the round that it was `given` in, is over."""
    if isinstance(command, Answer) and command.question:
        waiting = (task.id for task in state.waiting if own is None or task.question.creature in own)
        if command.question not in waiting:
            raise Late(Phrase("That question had been answered or dropped already, so this answer was not used."))
    now = moment_of(state, own)
    if given is None or given == now:
        return
    if isinstance(command, _OF_THE_MOMENT):
        raise Late(Phrase("The table had moved on before this arrived, so it was not done."))
    if any(_chance(actor, given, state) != _chance(actor, now, state) for actor in _declarers(command)):
        raise Late(Phrase("This declaration arrived after its round or turn was over, so it was not used."))


def is_same_chance(command: Command, then: State, now: State) -> bool:
    """Whether a declaration is for the same round, or the same turn of its own, in both states."""
    return all(
        _chance(actor, moment_of(then, None), then) == _chance(actor, moment_of(now, None), now)
        for actor in _declarers(command)
    )


def lingering(state: State, own: Container[str]) -> str | None:
    """The seat's creature whose turn is over, and seems to go on."""
    seeming = _apparent_turn(state, own)
    return seeming if seeming in state.order[: state.turn] and seeming in own else None


def _declarers(command: Command) -> Iterable[str]:
    match command:
        case commands.Declare():
            return command.declarations
        case commands.Repeat():
            return command.actors
        case commands.Correct():
            return (command.actor,)
    return ()


def _chance(actor: str, moment: Moment, state: State) -> object:
    """Which of the actor's chances to act a declaration made at that moment is for."""
    order = state.order
    if moment.turn is not None and not (moment.turn in order and actor in order):
        return moment
    has_passed = moment.turn is not None and order.index(actor) < order.index(moment.turn)
    # Between fights, hours can pass within one round's number.
    return moment.fight, moment.round + has_passed, moment.clock if moment.fight is None else None


def _apparent_turn(state: State, own: Container[str]) -> str | None:
    """A hidden creature's turn leaves no gap: the one before it seems to go on."""
    now = state.whose_turn
    return (
        now
        if now is None or now in own or not state.creatures[now].sheet.hidden
        else _last_seen(state, state.turn, own)
    )


def _last_seen(state: State, before: int, own: Container[str]) -> str | None:
    living = (state.creatures[key] for key in reversed(state.order[:before]) if state.creatures[key].status != "dead")
    return next((each.id for each in living if each.id in own or not each.sheet.hidden), None)
