import msgspec
import pytest

from hitcells.engine.model import codec
from hitcells.engine.model.refusal import Refused
from hitcells.engine.runner import open_scene
from hitcells.table.views.creatures import Portraits, Studio
from hitcells.table.views.viewer import Viewer
from tests.engine.fight import SWORD, Fight
from tests.engine.random_play import random_play


def pictures(portraits, state):
    portraits.look_at(open_scene(state))
    drawn = [(portraits.in_full(creature), portraits.at_a_glance(creature)) for creature in state.creatures.values()]
    return msgspec.json.decode(msgspec.json.encode(drawn, enc_hook=codec.enc_hook))


@pytest.mark.parametrize(("preset", "odd"), [("srd", False), ("combined", False), ("srd", True), ("combined", True)])
def test_a_picture_that_is_used_again_is_the_one_that_would_be_drawn(preset, odd):
    kept = Portraits(Viewer("en"))
    for *_, outcome in random_play(preset, 1, odd=odd):
        if not isinstance(outcome, Refused):
            assert pictures(kept, outcome.state) == pictures(Portraits(Viewer("en")), outcome.state)


def test_a_seat_does_not_get_from_the_gms_offer_the_name_of_a_hidden_ones_feature():
    hush = {"name": "Hush", "rules": [{"forbid": {"what": ["acting"], "aura": {"feet": 10, "whom": "enemies"}}}]}
    spy = {"side": "foes", "hidden": True, "powers": {"hush": hush}}
    fight = Fight("srd", ada={"actions": SWORD}, spy=spy)
    fight.play(set={"target": "spy", "in_aura": {"ada": True}})
    studio, told = Studio(), []
    for viewer in (Viewer("en"), Viewer("en", frozenset({"ada"}))):
        portraits = Portraits(viewer, studio)
        portraits.look_at(open_scene(fight.state))
        told.append(b"Hush" in bytes(portraits.in_full(fight.state.creatures["ada"]).options))
    assert told == [True, False]
