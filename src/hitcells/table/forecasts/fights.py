"""What a simulation is run on (those at the table, or the party and an encounter), and one of its fights in words."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from hitcells.analysis.setup import Setup, set_up
from hitcells.analysis.simulation import replay
from hitcells.engine.model.commands import EndFight, Remove
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.sheet import PARTY
from hitcells.engine.model.state import State
from hitcells.engine.runner import execute, open_scene, play
from hitcells.ports import SeededPort
from hitcells.scenario.staging import Tactic
from hitcells.table.encounters.ground import arrival
from hitcells.table.newcomers import numbered_on
from hitcells.table.storage.records import Encounter
from hitcells.table.views.board import board_of
from hitcells.table.views.board_types import BoardView
from hitcells.table.views.log import lines_of
from hitcells.table.views.types import LogLine, LogPage
from hitcells.table.views.viewer import Viewer
from hitcells.text.language import Language, Phrase, Problem
from hitcells.text.names import Names
from hitcells.text.refusals import explain_refusal

MOST_FRAMES = 300  # A longer fight shows only every so many.


class Still(Struct, frozen=True):
    lines: int  # How many have been told by then.
    acting: str | None
    board: BoardView


class ToldFight(LogPage, frozen=True):
    frames: tuple[Still, ...]  # Of a fight on a board.


def line_up(state: State, encounter: Encounter | None) -> State:
    """The living, with their wounds. An encounter's creatures stand in for those of their sides, the party aside."""
    sheets = encounter.creatures if encounter else {}
    replaced = {sheet.side for sheet in sheets.values()} - {PARTY}
    leaving = [name for name, each in state.creatures.items() if each.status == "dead" or each.sheet.side in replaced]
    scene = open_scene(state.copy(), SeededPort(0))
    scene.state.waiting = ()
    try:
        play(scene, EndFight())
        play(scene, Remove(tuple(leaving)))
        for command in arrival(encounter, numbered_on(sheets, scene.state), scene.state) if encounter else ():
            scene = open_scene(execute(scene.state, command, SeededPort(0)).state)
    except Refused as refused:
        raise Problem(explain_refusal(refused.refusal, Names.of(state))) from None
    if len({each.sheet.side for each in scene.creatures.values()}) < 2:
        raise Problem(Phrase("A fight needs two sides. Add the party and its foes first."))
    return scene.state


def own_surprise(state: State, encounter: Encounter | None) -> tuple[str, ...]:
    """The sides that an encounter surprises, or else those at the table who are surprised in this round."""
    living = [each for each in state.creatures.values() if each.status != "dead"]
    if encounter is None:
        return tuple(each.id for each in living if each.ambushed)
    present = {each.sheet.side for each in living} | {sheet.side for sheet in encounter.creatures.values()}
    return tuple(side for side in encounter.surprised_sides if side in present)


def as_prepared(state: State, encounter: Encounter, tactics: Mapping[str, Sequence[Tactic]] = {}) -> Setup:
    """One fight among several, so a fault names its encounter. The `tactics` of "foes" are of all but the party."""
    try:
        lined_up = line_up(state, encounter)
        sides = {each.sheet.side for each in lined_up.creatures.values()}
        by_side = {side: tactics.get(PARTY if side == PARTY else "foes", ()) for side in sides}
        return set_up(lined_up, tactics=by_side, surprised=own_surprise(state, encounter))
    except Problem as problem:
        raise Problem(Phrase("“{name}”: {why}", name=encounter.name, why=problem.phrase)) from None


def tell_fight(setup: Setup, seed: int, number: int, language: Language) -> ToldFight:
    played = replay(setup, seed, number)
    viewer, names = Viewer(language), Names.throughout(setup.state, played.events, played.state)
    lines: list[LogLine] = []
    frames, told = [], 0
    for frame in played.frames[:: 1 + len(played.frames) // MOST_FRAMES]:
        lines += lines_of(played.events[told : frame.told], viewer, names)
        frames.append(Still(len(lines), frame.state.whose_turn, board_of(frame.state, viewer)))
        told = frame.told
    return ToldFight((*lines, *lines_of(played.events[told:], viewer, names)), False, tuple(frames))
