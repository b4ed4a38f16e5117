"""Make the stored campaign of the current format version: `uv run python -m tests.table.make_save`.

Run it once for each new version. The file of a released version is never made again.
"""

from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hitcells.engine.model.board import Board
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from hitcells.table import transactions
from hitcells.table.storage import database
from hitcells.table.storage.records import DayStage
from hitcells.table.store import Store

SAVES = Path(__file__).with_name("saves")

AXE = {"kind": "melee", "to_hit": 5, "damage": "1d12+3", "type": "slashing"}
CREATURES = {
    "bran": {"name": "Bran", "name_ru": "Бран", "hit_die": 10, "dice": "hand", "actions": {"axe": AXE}},
    "lira": {"hero": "cleric", "level": 3},
    "orc": {"side": "foes", "notes": "Flees when Bloodied.", "actions": {"axe": AXE}},
    "spy": {"side": "foes", "hidden": True},
}

# It stops in Bran's cell save, halfway through the orc's opportunity attack, with one command undone.
STEPS = [
    {"weather": {"rain": True}},
    {"wait": "30m"},
    {"homebrew": {"id": "limp", "define": {"kind": "condition", "rules": [{"add": {"to": "speed", "amount": -10}}]}}},
    {"condition": {"target": "lira", "add_effect": "limp"}},
    {"condition": {"target": "lira", "add": "poisoned", "rounds": 2}},
    {"fight": {"surprised": ["lira"]}},
    {"next": {}},
    {"declare": {"bran": {"use": "axe", "target": "orc", "move": {"provokes": ["orc"]}}}},
    {"next": {}},
    {"next": {}},
    {"answer": {"faces": [15]}},
    {"answer": {"total": 7}},
    {"next": {}, "rolls": {"orc.attack": [18], "orc.damage": [4]}},
    {"damage": {"target": "orc", "amount": 1}, "rolls": {"orc.cell_save": [20]}},
    {"undo": {}},
]


def make(path):
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        with closing(store.get(store.create("Paused", PRESETS["combined"], parse_sheets(CREATURES)))) as campaign:
            campaign.add_seat(["bran"])
            wolves, board = parse_sheets({"wolf": {"srd": "wolf", "count": 2}}), Board(walls=((3, 3),))
            next_week = campaign.prepare("Next week", wolves, board, {"wolf1": (4, 4)}, "party")
            campaign.plan_day("The road", (DayStage(encounter=next_week.id), DayStage(rest="short")))
            for number, step in enumerate(STEPS):
                campaign.make(partial(transactions.by_gm, body=step), f"step-{number}")
            with database.draft_of(path) as draft:
                database.copy(campaign.path, draft)


if __name__ == "__main__":
    make(SAVES / f"version-{database.current_version()}{database.SUFFIX}")
