"""What a player may ask for. Like the views, it is an allow-list."""

from collections.abc import Collection, Iterable
from typing import get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from hitcells.engine import queries
from hitcells.engine.model.commands import ActNow, Answer, Check, Command, Declare, Repeat, Set
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.names import Circumstance
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.engine.queries.board import aiming
from hitcells.engine.runner import open_scene
from hitcells.table.problems import NotYours
from hitcells.text.language import Phrase

_ACT = {
    "use",
    "do",
    "kind",
    "target",
    "targets",
    "distance",
    "maim",
    "slot",
    "amount",
    "riders",
    "ready",
    "note",
    "extras",
    "form",
    "count",
    "at",
}

_FIELDS: dict[type[Struct], set[str]] = {
    Act: _ACT,
    Declaration: _ACT | {"push", "bonus", "second", "move", "move_first"},
    Declare: {"declarations"},
    Repeat: {"actors"},
    ActNow: {"actor", "action", "push"},
    Answer: {"creature", "purpose", "faces", "total", "choice", "all", "question"},
    Check: {"actor", "ability", "skill", "conceal"},
    Set: {"target", "dice", "reactions"},
}

PLAYERS_COMMANDS = frozenset(str(kind.__struct_config__.tag) for kind in _FIELDS if kind.__struct_config__.tag)


def only_the_gm(what: str) -> NotYours:
    return NotYours(Phrase("Only the GM can use “{what}”.", what=what))


def known_sheets(state: State, own: Collection[str]) -> dict[str, Sheet]:
    """The sheets to read a player's command against, so that no error or suggestion tells a secret."""
    return {
        name: creature.sheet if name in own else Sheet()
        for name, creature in state.creatures.items()
        if name in own or not creature.sheet.hidden
    }


def vet(command: Command, state: State, own: Collection[str]) -> Command:
    """Return the command as a player with the creatures `own` may give it, or raise."""
    _check_fields(command)
    if isinstance(command, Answer) and command.creature is None:
        meant = [task.question.creature for task in state.waiting if command.question in ("", task.id)]
        asked = next((creature for creature in meant if creature in own), None)
        if asked is None:
            raise Refused("no_question")
        command = replace(command, creature=asked)
    check_own(command, own)
    if isinstance(command, ActNow) and not _is_reaction(command, state):
        _check_between_fights(command, state)
    _check_economy(command, state)
    _check_measures(command, state)
    return command


def check_own(command: Command, own: Collection[str]) -> None:
    if not all(actor in own for actor in _actors(command)):
        raise NotYours(Phrase("A player acts only for their own creatures."))


def _check_between_fights(command: ActNow, state: State) -> None:
    """With no fight on, a player may drink, heal and prepare at once. A blow waits for a round."""
    if not state.is_at_rest:
        raise NotYours(Phrase("Out of turn, a player can only react or use a readied action."))
    activity = command.action and queries.activity_of(state.creatures[command.actor], command.action)
    if activity and "harmful" in activity.tags:
        raise NotYours(Phrase("An attack needs a round. Ask the GM to start a fight."))


def _check_measures(command: Command, state: State) -> None:
    """Only the GM's word outranks the board, on a distance and on whom an area catches. [board.distance]"""
    acts: list[tuple[str, Act | None]] = [(command.actor, command.action)] if isinstance(command, ActNow) else []
    for name, said in command.declarations.items() if isinstance(command, Declare) else ():
        acts += [(name, act) for act in (said, said.bonus, said.second)] if said else []
    for name, act in acts:
        actor = state.creatures[name]
        if act and actor.place and all(state.creatures[target].place for target in act.named):
            if act.distance is not None:
                raise only_the_gm("distance")
            if act.targets and aiming(queries.activity_of(actor, act)) in ("area", "around"):
                raise only_the_gm("targets")


def _check_economy(command: Command, state: State) -> None:
    """A seat is held to one turn, whatever the GM allows the rest. [turn.economy]"""
    if not isinstance(command, Declare | Repeat):
        return
    scene = open_scene(state)
    for name in _actors(command):
        creature = scene.creatures[name or ""]
        declared = (
            command.declarations[creature.id]
            if isinstance(command, Declare)
            else queries.as_last_round(scene, creature)
        )
        if declared is not None:
            queries.check_economy(scene, creature, declared)


def _check_fields(given: Struct) -> None:
    if type(given) not in _FIELDS:
        raise only_the_gm(str(given.__struct_config__.tag))
    for circumstance in get_args(Circumstance):
        if isinstance(given, Act) and circumstance in given.extras:
            raise only_the_gm(circumstance)
    defaults = dict(zip(reversed(given.__struct_fields__), reversed(given.__struct_defaults__), strict=False))
    for field, value in asdict(given).items():
        if field not in _FIELDS[type(given)] and value != defaults.get(field):
            raise only_the_gm(field)
        for part in value.values() if isinstance(value, dict) else (value,):
            if isinstance(part, Act):
                _check_fields(part)


def _actors(command: Command) -> Iterable[str | None]:
    match command:
        case Declare():
            return command.declarations
        case Repeat():
            return command.actors
        case ActNow() | Check():
            return (command.actor,)
        case Answer():
            return (command.creature,)
        case Set():
            return (command.target,)
    return (None,)


def _is_reaction(command: ActNow, state: State) -> bool:
    actor, act = state.creatures[command.actor], command.action
    if act.use is None:
        return act.do is None and actor.readied is not None
    return act.use in actor.sheet.actions and actor.sheet.actions[act.use].cost == "reaction"
