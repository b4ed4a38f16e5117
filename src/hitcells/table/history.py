"""Playing on, undo and redo. Each takes the present entry and gives the one that is present afterwards.

Undo goes by acts: a command with its answers. Players' declarations are no acts but asides. They arrive whenever the
players please, so undo and redo keep them, and the GM never has to step through them.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, takewhile

from msgspec.structs import replace

from hitcells.engine.model.commands import Answer, Command, Declare, Repeat, Set
from hitcells.engine.model.events import Event
from hitcells.engine.model.questions import Port
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.state import State
from hitcells.engine.runner import execute
from hitcells.ports import HandPort, SeededPort
from hitcells.table.problems import Conflict
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import Entry
from hitcells.table.timing import is_same_chance
from hitcells.text.language import Phrase

_RECENT = 50  # Entries. Every view looks through them, so no number of asides may make it slow.


def table_port() -> Port:
    return HandPort(SeededPort())


def play(journal: Journal, head: Entry, commands: Sequence[Command], port: Port, *, by_player: bool = False) -> Entry:
    """Run `commands` as one act, or raise `Refused`. After an act, what was undone can no longer be redone."""
    entry = _record(journal, _outcome(journal, head, commands, port, by_player))
    if not entry.aside:
        journal.clear_redo()
    return entry


def undo(journal: Journal, head: Entry, *, answer_only: bool = False) -> Entry:
    first = last_answer(journal, head) if answer_only else journal.entry(head.act)
    if first is None or first.parent is None:
        raise Conflict("nothing_to_undo", Phrase("There is nothing to undo."))
    journal.push_redo(head.id)
    earlier = journal.entry(first.parent)
    for aside in _asides_since(journal, head, first.id):
        earlier = _carry_over(journal, earlier, aside, back=True)
    return earlier


def redo(journal: Journal, head: Entry) -> Entry:
    number = journal.next_redo()
    if number is None:
        raise Conflict("nothing_to_redo", Phrase("There is nothing to redo."))
    journal.pop_redo()
    later = journal.entry(number)
    for aside in _asides_since(journal, head, number):
        if not aside.carried_back:
            later = _carry_over(journal, later, aside, back=False)
    return later


def last_answer(journal: Journal, head: Entry) -> Entry | None:
    """Return the last thing done, if it was an answer, and a recent one."""
    last = next((entry for entry in islice(journal.back_from(head.id), _RECENT) if not entry.aside), None)
    return last if last and any(isinstance(command, Answer) for command in last.commands) else None


def _outcome(journal: Journal, head: Entry, commands: Sequence[Command], port: Port, by_player: bool) -> Entry:
    state = head.state
    events: list[Event] = []
    # One who leaves is dropped by the next entry only, as this one's log tells of it.
    joined = {key: since for key, since in head.joined.items() if key in state.creatures}
    for command in commands:
        outcome = execute(state, command, port)
        if newcomers := [key for key in outcome.state.creatures if key not in state.creatures]:
            joined |= dict.fromkeys(newcomers, journal.header().revision + 1)
        state = outcome.state
        events += outcome.events

    # With ordinary turns a declaration can act at once, and is then an act like any other.
    quiet = not events and state.waiting == head.state.waiting
    aside = by_player and (isinstance(commands[0], Set) or (isinstance(commands[0], Declare | Repeat) and quiet))
    answered = [waiting for waiting in head.state.waiting if waiting not in state.waiting]
    goes_on = isinstance(commands[0], Answer) and _raised_by_last_act(journal, head, answered)

    number = journal.next_id()
    act = head.act if aside or goes_on else number
    return Entry(
        id=number,
        parent=head.id,
        act=act,
        aside=aside,
        commands=tuple(commands),
        events=tuple(events),
        state=state,
        joined=joined,
    )


def _record(journal: Journal, entry: Entry) -> Entry:
    entry = replace(entry, state=_with_questions_numbered(journal, entry.state))
    journal.append(entry)
    return entry


def _with_questions_numbered(journal: Journal, state: State) -> State:
    """Each creature has a count of its own, as the table's would show a player that somebody unseen had rolled."""
    if all(task.number for task in state.waiting):
        return state
    asked = Counter(journal.header().asked)
    waiting = list(state.waiting)
    for place, task in enumerate(waiting):
        if not task.number:
            asked[task.question.creature] += 1
            waiting[place] = replace(task, number=asked[task.question.creature])
    return replace(state, waiting=tuple(waiting))


def _raised_by_last_act(journal: Journal, head: Entry, answered: Sequence[object]) -> bool:
    """An answer to an older question starts an act, or undoing it would also take back what was done meanwhile."""
    before = journal.entry(head.act).parent
    return before is not None and not any(waiting in answered for waiting in journal.entry(before).state.waiting)


def _asides_since(journal: Journal, head: Entry, number: int) -> list[Entry]:
    """Oldest first."""
    newer = takewhile(lambda entry: entry.id > number, journal.back_from(head.id))
    return [entry for entry in newer if entry.aside][::-1]


def _carry_over(journal: Journal, head: Entry, aside: Entry, *, back: bool) -> Entry:
    """Repeat an aside on another state, unless it would mean something else there."""
    if head.state.round != aside.state.round and not is_same_chance(aside.commands[0], aside.state, head.state):
        return head
    try:
        carried = replace(_outcome(journal, head, aside.commands, table_port(), by_player=True), carried_back=back)
    except Refused:
        return head
    if not carried.aside:
        return head
    return _record(journal, carried)
