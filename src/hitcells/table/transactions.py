"""From what a viewer sends to a transaction in the campaign's history."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine import queries
from hitcells.engine.model.commands import ActNow, ChangeRules, Command, Declare, PlayRound, Repeat, StartFight
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.sheet import PARTY
from hitcells.engine.model.state import State
from hitcells.engine.queries.board import approaching
from hitcells.engine.runner import open_scene
from hitcells.scenario import ScriptedPort, parse_step
from hitcells.table import history, permissions
from hitcells.table.encounters.ground import arrival
from hitcells.table.losses import check_nothing_is_lost
from hitcells.table.merging import made_whole
from hitcells.table.newcomers import numbered_on
from hitcells.table.problems import Conflict
from hitcells.table.proposals import Counsel, for_monsters, out_of_turn
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import Encounter, Entry
from hitcells.table.timing import Moment, check_in_time, lingering
from hitcells.table.views.board import is_under_way, known_scene
from hitcells.table.views.viewer import Viewer
from hitcells.text.language import Phrase, Problem

MAX_TOGETHER = 200


class Terms(Struct, frozen=True):
    """What a sender may say of a command, beside the command."""

    at: Moment | None = None  # The view's, when it was given.
    merge: bool = False  # It gives only what is to change.
    careful: bool = False  # A change of rules is refused if it would erase something.
    approach: bool = False  # On the board, one who declares at a target out of reach goes to it first.


_NO_TERMS = Terms()


def by_gm(journal: Journal, head: Entry, body: Mapping[str, object], terms: Terms = _NO_TERMS) -> Entry:
    """`body` is a scenario's step, several of them `together`, an undo or a redo."""
    state = head.state
    if terms.merge:
        body = made_whole(body, state)
    if "undo" in body or "redo" in body:
        return _travel(journal, head, body)
    if "together" in body:
        commands, port = _together(body, state), history.table_port()
    else:
        step = parse_step(body, state.sheets(), state.homebrew)
        commands, port = [_unasking(step.command)], ScriptedPort(step, history.table_port())
    for command in commands:
        check_in_time(command, terms.at, state, None)
        if terms.careful and isinstance(command, ChangeRules):
            check_nothing_is_lost(state, command.rules)
    if terms.approach:
        commands = [_approaching(command, state, None) for command in commands]
    return history.play(journal, head, commands, port)


def by_bots(journal: Journal, head: Entry, counsel: Counsel, terms: Terms = _NO_TERMS) -> Entry:
    """Declare for the monsters that have yet to, or else take the legendary and lair actions that are due."""
    declarations = for_monsters(head.state, counsel)
    commands: Sequence[Command] = [Declare(dict(declarations))] if declarations else out_of_turn(head.state, counsel)
    if not commands:
        raise Conflict("nobody_awaited", Phrase("No monster is waiting to declare."))
    for command in commands:
        check_in_time(command, terms.at, head.state, None)
    return history.play(journal, head, commands, history.table_port())


def by_player(
    journal: Journal, head: Entry, body: Mapping[str, object], own: Collection[str], terms: Terms = _NO_TERMS
) -> Entry:
    for key in body:
        if key not in permissions.PLAYERS_COMMANDS:
            raise permissions.only_the_gm(key)
    step = parse_step(body, permissions.known_sheets(head.state, own))
    check_in_time(step.command, terms.at, head.state, own)
    command = permissions.vet(step.command, head.state, own)
    if terms.approach:
        command = _approaching(command, head.state, own)
    return history.play(journal, head, _as_meant(command, head.state, own), history.table_port(), by_player=True)


def declarations_in(body: object, state: State, own: Collection[str] | None) -> dict[str, Declaration]:
    """Read what a `declare` command would be given."""
    command = parse_step(
        {"declare": body}, state.sheets() if own is None else permissions.known_sheets(state, own)
    ).command
    assert isinstance(command, Declare)
    if own is not None:
        permissions.check_own(command, own)
    return {name: said or Declaration() for name, said in command.declarations.items()}


def _approaching(command: Command, state: State, own: Collection[str] | None) -> Command:
    viewer = Viewer("en", None if own is None else frozenset(own))
    scene = known_scene(state, viewer)
    if isinstance(command, Repeat):
        command = queries.repetition(scene, command)
    if not isinstance(command, Declare):
        return command
    meant = {
        name: said and approaching(scene, scene.creatures[name], said, is_under_way(state, name, viewer))
        for name, said in command.declarations.items()
    }
    return replace(command, declarations=meant)


def _as_meant(command: Command, state: State, own: Collection[str]) -> list[Command]:
    """A player's declaration happens at once where their screen has led them to expect that."""
    actor = lingering(state, own)
    if isinstance(command, Repeat) and actor in command.actors:
        command = queries.repetition(open_scene(state), command)
    if not isinstance(command, Declare):
        return [command]
    if not state.is_at_rest:
        return [replace(command, lingering=actor)]
    at_once = {name: acts for name, said in command.declarations.items() if (acts := _care(state, name, said))}
    return [
        Declare({name: None if name in at_once else said for name, said in command.declarations.items()}),
        *(act for acts in at_once.values() for act in acts),
    ]


def _care(state: State, name: str, said: Declaration | None) -> list[ActNow]:
    """Potions, first aid and spells that harm nobody need no round. Anything else waits for the first."""
    if said is None or said.move or said.move_first:
        return []
    acts = [act for act in (said.main, said.bonus, said.second) if act and (act.use or act.do)]
    is_care = all((act.do == "cast" and not act.ready) or queries.is_aid(state.creatures[name], act) for act in acts)
    return [ActNow(name, act, push=said.push) for act in acts] if is_care else []


def start_encounter(
    journal: Journal, head: Entry, encounter: Encounter, surprised: Sequence[str] | None, join: bool
) -> Entry:
    """Bring its creatures in and start a fight, as one act. `surprised` may name them by the encounter's ids.

    Without it, the encounter's own surprise holds.
    """
    if head.state.fighting and not join:
        raise Conflict("fight_goes_on", Phrase("A fight is still going on. End it first, or let these join it."))
    sheets = numbered_on(encounter.creatures, head.state)
    ids = dict(zip(encounter.creatures, sheets, strict=True))
    commands = arrival(encounter, sheets, head.state)
    if not head.state.fighting:
        party = {name: sheet for name, sheet in head.state.sheets().items() if sheet.side == PARTY}
        sides = encounter.surprised_sides
        own = [name for name, sheet in (party | sheets).items() if sheet.side in sides]
        commands.append(StartFight(tuple(own if surprised is None else (ids.get(name, name) for name in surprised))))
    return history.play(journal, head, commands, history.table_port())


def _together(body: Mapping[str, object], state: State) -> list[Command]:
    given = body["together"]
    if len(body) == 1 and isinstance(given, list) and 0 < len(given) <= MAX_TOGETHER:
        sheets = state.sheets()
        steps = [parse_step(step, sheets, state.homebrew) for step in given]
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
