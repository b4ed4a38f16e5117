"""A prepared encounter's board, and the places on it of its creatures and of the party."""

from collections.abc import Mapping

from msgspec.structs import replace

from hitcells.engine.model.board import Board
from hitcells.engine.model.commands import Add, ChangeBoard, Command, Place, SetOut
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.sheet import PARTY, Sheet
from hitcells.engine.model.state import State
from hitcells.engine.queries.board import room_near
from hitcells.engine.runner import execute, new_state, open_scene
from hitcells.ports import SeededPort
from hitcells.scenario import parse_step
from hitcells.table.problems import Conflict
from hitcells.table.storage.records import Encounter
from hitcells.text.language import Phrase, Problem
from hitcells.text.names import Names
from hitcells.text.refusals import explain_refusal


def staged(encounter: Encounter, state: State) -> State:
    """The party and the encounter's creatures, on its board."""
    party = {name: each.own_sheet for name, each in state.creatures.items() if each.sheet.side == PARTY}
    stage = new_state(state.rules, _unplaced(party | encounter.creatures), encounter.board)
    given = {name: sheet.place for name, sheet in encounter.creatures.items() if sheet.place and not encounter.board}
    wanted = {name: place for name, place in (given | encounter.places).items() if name in stage.creatures}
    return execute(stage, Place(room_near(open_scene(stage), wanted)), SeededPort()).state


def arranged(encounter: Encounter, state: State, body: Mapping[str, object]) -> Encounter:
    """The encounter after one of the board's commands."""
    stage = staged(encounter, state)
    command = parse_step(body, stage.sheets()).command
    if not isinstance(command, Place | ChangeBoard | SetOut):
        raise Problem(Phrase("An encounter's board takes “place”, “board” or “set_out”."))
    try:
        stage = execute(stage, command, SeededPort()).state
    except Refused as refused:
        raise Conflict(refused.refusal.reason, explain_refusal(refused.refusal, Names.of(stage))) from None
    places = {name: each.place for name, each in stage.creatures.items() if each.place}
    board = stage.board if places or stage.board != Board() else None
    return replace(encounter, creatures=_unplaced(encounter.creatures), board=board, places=places)


def arrival(encounter: Encounter, sheets: Mapping[str, Sheet], state: State) -> list[Command]:
    """Bring its creatures in, as `sheets`. If a fight is on a board already, they join it there."""
    if encounter.board is None and not encounter.places:
        return [Add(dict(sheets))]
    ids = dict(zip(encounter.creatures, sheets, strict=True))
    given = {ids[name]: sheet.place for name, sheet in encounter.creatures.items() if sheet.place}
    wanted = given | {ids.get(name, name): place for name, place in encounter.places.items()}
    commands: list[Command] = [Add(_unplaced(sheets))]
    if state.fighting and any(each.place for each in state.creatures.values()):
        wanted = {name: place for name, place in wanted.items() if name in sheets}
    else:
        new = encounter.board or Board()
        commands.append(ChangeBoard(new.walls, new.rough, (), new.width, new.height, new.picture, afresh=True))
    for command in commands:
        state = execute(replace(state, fighting=False), command, SeededPort()).state
    present = {name: place for name, place in wanted.items() if name in state.creatures}
    return [*commands, Place(room_near(open_scene(state), present))]


def _unplaced(sheets: Mapping[str, Sheet]) -> dict[str, Sheet]:
    return {name: replace(sheet, place=None) if sheet.place else sheet for name, sheet in sheets.items()}
