import json
import shutil
from functools import partial

import pytest

from hitcells.table import transactions
from hitcells.table.storage import database
from hitcells.table.store import Store
from tests.table.make_save import SAVES


@pytest.mark.parametrize("version", range(1, database.current_version() + 1))
def test_a_campaign_of_each_version_paused_in_mid_question_plays_on(tmp_path, version):
    (tmp_path / "campaigns").mkdir()
    shutil.copy(SAVES / f"version-{version}.hitcells", tmp_path / "campaigns" / "old.hitcells")
    campaign = Store(tmp_path).get("old")

    def do(request=None, **body):
        campaign.make(partial(transactions.by_gm, body=body), request)
        return campaign.state.creatures

    (prompt,) = json.loads(campaign.view(campaign.header.seats[0], "ru"))["waiting"]
    assert (prompt["purpose"], prompt["pending_hp"]) == ("cell_save", {"bran": 106})
    assert [encounter.name for encounter in campaign.encounters()] == ["Next week"]
    assert do("step-0", remove={"targets": ["spy"]})["spy"].sheet.hidden  # It remembers that request's id.
    assert do(redo={})["orc"].hp == 88
    assert do(answer={"faces": [20]})["bran"].hp == 106
    while json.loads(campaign.view(None, "en"))["undo"]:
        do(undo={})
    assert (campaign.state.clock, campaign.state.creatures["orc"].hp) == (0, 96)


def test_version_two_keeps_its_day_its_board_and_the_gms_own_condition(tmp_path):
    (tmp_path / "campaigns").mkdir()
    shutil.copy(SAVES / "version-2.hitcells", tmp_path / "campaigns" / "old.hitcells")
    campaign = Store(tmp_path).get("old")

    (encounter,), (day,) = campaign.encounters(), campaign.days()
    assert (encounter.board.walls, encounter.places, encounter.surprised) == (((3, 3),), {"wolf1": (4, 4)}, "party")
    assert [(stage.encounter, stage.rest) for stage in day.stages] == [(encounter.id, None), (None, "short")]
    assert list(campaign.state.homebrew) == ["limp"]
    assert (
        json.loads(campaign.view(None, "en"))["creatures"]["lira"]["speed"]
        == campaign.state.creatures["lira"].sheet.speed - 10
    )
