"""A player's view, and a shared screen's."""

from msgspec.structs import asdict, replace

from hitcells.table.views.creatures import Portraits
from hitcells.table.views.types import SeatView, TableView


def seat_view(table: TableView, portraits: Portraits) -> SeatView:
    viewer = portraits.viewer
    seen = [portraits.scene.creatures[key] for key in table.roster]
    own = {creature.id: portraits.in_full(creature) for creature in seen if viewer.owns(creature.id)}
    if (key := table.whose_turn) in own and portraits.scene.creatures[key].ambushed:
        # Its turn may only seem to go on, through a hidden creature's.
        own[key] = replace(own[key], surprised=True, can_declare=False, can_react=False, last_declaration=None)
        table = replace(table, awaited=())
    return SeatView(
        **asdict(table),
        creatures=own,
        others={creature.id: portraits.at_a_glance(creature) for creature in seen if not viewer.owns(creature.id)},
    )
