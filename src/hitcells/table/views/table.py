"""The part of a view that the GM's and a seat's have in common."""

from hitcells.engine.model.state import State
from hitcells.table.views.prompts import prompts
from hitcells.table.views.types import LogPage, TableView
from hitcells.table.views.viewer import Viewer
from hitcells.text.legible import legible
from hitcells.text.names import Names


def table_view(name: str, state: State, viewer: Viewer, names: Names, log: LogPage) -> TableView:
    """Its revision is filled in on the way out, as seats that share a view count their own."""
    order = tuple(key for key in state.order if key not in names.unseen)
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
        whose_turn=_apparent_turn(state, order),
        waiting=prompts(state, viewer, names),
        log=log,
    )


def _apparent_turn(state: State, order: tuple[str, ...]) -> str | None:
    """A hidden creature's turn leaves no gap: the one before it seems to go on, or else the first seems to begin."""
    if state.whose_turn is None or state.whose_turn in order:
        return state.whose_turn
    living = [key for key in order if state.creatures[key].status != "dead"]
    before = [key for key in state.order[: state.turn] if key in living]
    return next(iter(before[-1:] or living), None)
