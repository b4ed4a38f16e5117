from contextlib import closing

import pytest

from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from hitcells.table.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data")


@pytest.fixture
def campaign(store):
    sheets = parse_sheets({"bran": {"max_hp": 1000}, "dragon": {"srd": "adult-red-dragon"}})
    with closing(store.get(store.create("Ours", PRESETS["srd"], sheets))) as opened:
        yield opened
