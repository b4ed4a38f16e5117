"""The part of a view that the GM's and a seat's have in common."""

from hitcells.engine import queries
from hitcells.engine.queries import Scene
from hitcells.table.timing import moment_of
from hitcells.table.views.prompts import prompts
from hitcells.table.views.types import LogPage, TableView
from hitcells.table.views.viewer import Viewer
from hitcells.text.legible import legible
from hitcells.text.names import Names


def table_view(name: str, scene: Scene, viewer: Viewer, names: Names, log: LogPage) -> TableView:
    """Its revision is filled in on the way out, as seats that share a view count their own."""
    state = scene.state
    moment, order = moment_of(state, viewer.own), tuple(key for key in state.order if key not in names.unseen)
    own = (creature for creature in scene.creatures.values() if viewer.owns(creature.id))
    return TableView(
        revision=0,
        name=legible(name),
        rules=state.rules,
        clock=state.clock,
        rain=state.rain,
        frost=state.frost,
        fighting=state.fighting,
        round=state.round_of_fight,
        phase=state.phase,
        roster=tuple(key for key in state.creatures if key not in names.unseen),
        order=order,
        whose_turn=moment.turn,
        up_next=queries.up_next(scene, order, moment.turn),
        awaited=tuple(creature.id for creature in own if queries.is_awaited(scene, creature, moment.turn)),
        at=moment,
        waiting=prompts(state, viewer, names),
        log=log,
    )
