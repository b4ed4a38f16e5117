import pytest

from hitcells.engine.model.refusal import Refused
from hitcells.engine.runner import open_scene
from hitcells.table.views.creatures import Portraits
from hitcells.table.views.viewer import Viewer
from tests.engine.random_play import random_play


def pictures(portraits, state):
    portraits.look_at(open_scene(state))
    return {name: portraits.in_full(creature) for name, creature in state.creatures.items()}


@pytest.mark.parametrize("preset", ["srd", "combined"])
def test_a_picture_that_is_used_again_is_the_one_that_would_be_drawn(preset):
    kept = Portraits(Viewer("en"))
    for *_, outcome in random_play(preset, 1):
        if not isinstance(outcome, Refused):
            assert pictures(kept, outcome.state) == pictures(Portraits(Viewer("en")), outcome.state)
