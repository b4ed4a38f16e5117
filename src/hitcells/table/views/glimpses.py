"""What anyone at the table can tell of a creature."""

from typing import get_args

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.sheet import PARTY
from hitcells.engine.queries import Scene, choices
from hitcells.table.views.marks import visible_marks
from hitcells.table.views.types import Glimpse
from hitcells.table.views.viewer import Viewer
from hitcells.table.views.vitals import CellTrack, Health, Vitals
from hitcells.text import terms
from hitcells.text.names import Names

_HEALTH: dict[terms.Term, Health] = {terms.HEALTH_WORDS[key]: key for key in get_args(Health)}


def glimpse(scene: Scene, creature: Creature, viewer: Viewer, names: Names, with_party: bool) -> Glimpse:
    sheet = creature.sheet
    most, bloodied = queries.max_hp(scene, creature), queries.is_bloodied(scene, creature)
    word = terms.health_word(creature.status, creature.hp, most, bloodied)
    # The numbers of one who is down could tell how its death saves are going.
    shared = with_party and sheet.side == PARTY and not sheet.dies_at_zero and creature.status == "up"
    return Glimpse(
        id=creature.id,
        name=viewer.say(names.creature(creature.id)),
        side=sheet.side,
        health=_HEALTH[word],
        health_text=viewer.say(word),
        vitals=vitals(scene, creature) if shared else None,
        marks=visible_marks(scene, creature, viewer),
        maimable=choices.can_be_maimed(scene, creature),
    )


def vitals(scene: Scene, creature: Creature) -> Vitals:
    return Vitals(creature.hp, queries.max_hp(scene, creature), creature.temp_hp, track(scene, creature))


def track(scene: Scene, creature: Creature) -> CellTrack | None:
    held, sheet = tuple(queries.cell_contents(scene, creature)), creature.sheet
    if not held:
        return None
    return CellTrack(
        sheet.hit_die, held, queries.death_cells(sheet), queries.death_two_line(sheet), creature.rallied_cell
    )
