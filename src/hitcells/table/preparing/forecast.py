"""What a simulation is run on (those at the table, or the party and an encounter), and one of its fights in words."""

from collections.abc import Mapping

from hitcells.analysis.setup import Setup
from hitcells.analysis.simulation import replay
from hitcells.engine.model.commands import Add, EndFight, Remove
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.sheet import PARTY, Sheet
from hitcells.engine.model.state import State
from hitcells.engine.runner import open_scene, play
from hitcells.ports import SeededPort
from hitcells.table.newcomers import numbered_on
from hitcells.table.views.log import lines_of
from hitcells.table.views.types import LogPage
from hitcells.table.views.viewer import Viewer
from hitcells.text.language import Language, Phrase, Problem
from hitcells.text.names import Names
from hitcells.text.refusals import explain_refusal


def line_up(state: State, encounter: Mapping[str, Sheet]) -> State:
    """The living, with their wounds. An encounter's creatures stand in for those of their sides, the party aside."""
    replaced = {sheet.side for sheet in encounter.values()} - {PARTY}
    leaving = [name for name, each in state.creatures.items() if each.status == "dead" or each.sheet.side in replaced]
    scene = open_scene(state.copy(), SeededPort(0))
    scene.state.waiting = ()
    try:
        play(scene, EndFight())
        play(scene, Remove(tuple(leaving)))
        play(scene, Add(numbered_on(encounter, scene.state)))
    except Refused as refused:
        raise Problem(explain_refusal(refused.refusal, Names.of(state))) from None
    if len({each.sheet.side for each in scene.creatures.values()}) < 2:
        raise Problem(Phrase("A fight needs two sides. Add the party and its foes first."))
    return scene.state


def tell_fight(setup: Setup, seed: int, number: int, language: Language) -> LogPage:
    played = replay(setup, seed, number)
    return LogPage(tuple(lines_of(played.events, Viewer(language), Names.of(played.state))), more=False)
