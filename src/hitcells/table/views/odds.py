"""A dying creature's chances. They are for the GM alone, and are counted without the campaign's lock."""

from msgspec.structs import replace

from hitcells.analysis.exact.dying import chances
from hitcells.analysis.exact.outcomes import TooManyOutcomes
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.state import State
from hitcells.engine.runner import open_scene
from hitcells.table.views.types import DyingOdds, GmView
from hitcells.table.views.viewer import Viewer

FEW_HP = 10


def with_odds(view: GmView, state: State, viewer: Viewer) -> GmView:
    counted = {
        name: replace(view.creatures[name], odds=_odds(state, creature, viewer))
        for name, creature in state.creatures.items()
        if creature.status == "dying" and not _branches_out(creature)
    }
    return replace(view, creatures=view.creatures | counted)


def _branches_out(creature: Creature) -> bool:
    """Damage that is rolled each turn makes a case of every amount of HP, and the count would be given up half way."""
    harmed = queries.has(creature, "burning") or any(ongoing.effect.turn_damage for ongoing in creature.effects)
    return harmed and (creature.hp > FEW_HP or creature.temp_hp > 0)


def _odds(state: State, creature: Creature, viewer: Viewer) -> DyingOdds | None:
    try:
        found = chances(open_scene(state), creature)
    except TooManyOutcomes:
        return None
    return DyingOdds(float(found.death), {viewer.say(aid.name): float(aid.death) for aid in found.helped})
