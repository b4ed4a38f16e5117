"""From what a viewer sends to a move in the campaign's history."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model.commands import Add, ChangeRules, Command, PlayRound, StartFight
from hitcells.engine.model.sheet import Sheet
from hitcells.scenario import ScriptedPort, parse_step
from hitcells.table import history, permissions
from hitcells.table.losses import check_nothing_is_lost
from hitcells.table.merging import made_whole
from hitcells.table.newcomers import numbered_on
from hitcells.table.problems import Conflict
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import Encounter, Entry
from hitcells.table.timing import Moment, check_in_time
from hitcells.text.language import Phrase, Problem

MAX_TOGETHER = 200


class Terms(Struct, frozen=True):
    """What a sender may say of a command, beside the command."""

    at: Moment | None = None  # The view's, when it was given.
    merge: bool = False  # It gives only what is to change.
    careful: bool = False  # A change of rules is refused if it would erase something.


_NO_TERMS = Terms()


def by_gm(journal: Journal, head: Entry, body: Mapping[str, object], terms: Terms = _NO_TERMS) -> Entry:
    """`body` is a scenario's step, several of them `together`, an undo or a redo."""
    state = head.state
    if terms.merge:
        body = made_whole(body, state)
    if "undo" in body or "redo" in body:
        return _travel(journal, head, body)
    if "together" in body:
        commands, port = _together(body, state.sheets()), history.table_port()
    else:
        step = parse_step(body, state.sheets())
        commands, port = [_unasking(step.command)], ScriptedPort(step, history.table_port())
    for command in commands:
        check_in_time(command, terms.at, state, None)
        if terms.careful and isinstance(command, ChangeRules):
            check_nothing_is_lost(state, command.rules)
    return history.play(journal, head, commands, port)


def by_player(
    journal: Journal, head: Entry, body: Mapping[str, object], own: Collection[str], terms: Terms = _NO_TERMS
) -> Entry:
    for key in body:
        if key not in permissions.PLAYERS_COMMANDS:
            raise permissions.only_the_gm(key)
    step = parse_step(body, permissions.known_sheets(head.state, own))
    check_in_time(step.command, terms.at, head.state, own)
    command = permissions.vet(step.command, head.state, own)
    return history.play(journal, head, [command], history.table_port(), by_player=True)


def start_encounter(journal: Journal, head: Entry, encounter: Encounter, surprised: Sequence[str], join: bool) -> Entry:
    """Bring its creatures in and start a fight, as one act. `surprised` may name them by the encounter's ids."""
    if head.state.fighting and not join:
        raise Conflict("fight_goes_on", Phrase("A fight is still going on. End it first, or let these join it."))
    sheets = numbered_on(encounter.creatures, head.state)
    ids = dict(zip(encounter.creatures, sheets, strict=True))
    commands: list[Command] = [Add(sheets)]
    if not head.state.fighting:
        commands.append(StartFight(tuple(ids.get(name, name) for name in surprised)))
    return history.play(journal, head, commands, history.table_port())


def _together(body: Mapping[str, object], sheets: Mapping[str, Sheet]) -> list[Command]:
    given = body["together"]
    if len(body) == 1 and isinstance(given, list) and 0 < len(given) <= MAX_TOGETHER:
        steps = [parse_step(step, sheets) for step in given]
        if not any(step.rolls or step.choices for step in steps):
            return [_unasking(step.command) for step in steps]
    raise Problem(
        Phrase("Send “together” alone, as a list of 1 to {n} commands without “rolls” or “choices”.", n=MAX_TOGETHER)
    )


def _travel(journal: Journal, head: Entry, body: Mapping[str, object]) -> Entry:
    if body in ({"redo": {}}, {"redo": None}):
        return history.redo(journal, head)
    if body in ({"undo": {}}, {"undo": None}, {"undo": {"answer": False}}):
        return history.undo(journal, head)
    if body == {"undo": {"answer": True}}:
        return history.undo(journal, head, answer_only=True)
    raise Problem(Phrase("Send “undo” or “redo” alone. Their only field is “answer”, of “undo”."))


def _unasking(command: Command) -> Command:
    """`round` plays a whole round, as it does in a scenario: one who has not said `push` does not push on."""
    if not isinstance(command, PlayRound):
        return command
    return PlayRound({name: replace(said, push=bool(said.push)) for name, said in command.declarations.items()})
