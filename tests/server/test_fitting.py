import json

import pytest

from tests.analysis.test_fit import DARTER, DUMMY

DEN = {"name": "Den", "creatures": {"orc": {"srd": "orc", "count": 3, "hp": 48}, "ogre": {"srd": "ogre"}}}
ORCS = {"members": ["orc1", "orc2", "orc3"], "count": 3, "cells": 4, "max_hp": 15}


def den(server, **fields):
    table = server.campaign({"bran": DARTER})
    return table, f"/encounters/{table.ok('POST', '/encounters', json=DEN | fields)['id']}"


def test_a_fit_changes_nothing_until_it_is_written_back_and_is_then_the_fight_that_was_tried(server):
    table, path = den(server, creatures={"post": {**DUMMY, "count": 2}}, surprised="party")
    before = table.ok("GET", "/encounters")

    answer = table.ask("POST", f"{path}/fit", json={"rounds": 5, "fights": 2})
    first, *_, last = [json.loads(line[6:]) for line in answer.text.splitlines() if line.startswith("data: ")]

    assert (first["fit"]["complete"], last["fit"]["complete"], last["names"]) == (False, True, ["post"])
    assert (last["fit"]["after"]["rounds"]["value"], last["fit"]["after"]["surprised"]) == (5, ["bran"])
    assert table.ok("GET", "/encounters") == before
    written = table.ok("PATCH", path, json={"bands": last["fit"]["bands"]})
    assert [sheet["cells"] for sheet in written["creatures"].values()] == [4, 4]


def test_writing_back_keeps_what_has_been_changed_meanwhile(server):
    table, path = den(server, places={"bran": [0, 0], "orc1": [5, 5], "orc2": [6, 5], "ogre": [8, 8]})
    creatures = {**DEN["creatures"], "ogre": {"srd": "ogre", "ac": 20}}
    table.ok("PUT", path, json={"name": "Lair", "creatures": creatures})

    more = table.ok("PATCH", path, json={"bands": [ORCS | {"count": 4}]})

    assert (more["name"], more["creatures"]["ogre"]["ac"], "cells" in more["creatures"]["ogre"]) == ("Lair", 20, False)
    assert [more["creatures"]["orc4"][key] for key in ("name", "name_ru", "cells", "hp")] == ["Orc 4", "Орк 4", 4, 16]
    assert more["places"]["orc4"] == [5, 5]

    one = table.ok("PATCH", path, json={"bands": [ORCS | {"members": [*ORCS["members"], "orc4"], "count": 1}]})

    assert {name: sheet["name"] for name, sheet in one["creatures"].items()} == {"orc": "Orc", "ogre": "Ogre"}
    assert one["places"] == {"bran": [0, 0], "orc": [5, 5], "ogre": [8, 8]}


@pytest.mark.parametrize(
    ("method", "route", "body", "status"),
    [
        ("PATCH", "", {"bands": [ORCS | {"members": ["orc1", "orc2"]}]}, 409),
        ("PATCH", "", {"bands": [ORCS | {"cells": None}]}, 409),
        ("PATCH", "", {"bands": [ORCS | {"cells": 3}]}, 422),
        ("PATCH", "", {"bands": [ORCS | {"count": 1000}]}, 422),
        ("POST", "/fit", {"rounds": 0}, 422),
        ("POST", "/fit", {"risk": 10}, 422),
    ],
)
def test_what_is_stale_or_wrong_is_refused(server, method, route, body, status):
    table, path = den(server)
    before = table.ok("GET", "/encounters")

    assert table.ask(method, path + route, json=body).status_code == status
    assert table.ok("GET", "/encounters") == before


@pytest.mark.parametrize(("ruling", "cells"), [("twelve", 12), ("book", 4)])
def test_a_stat_block_gives_the_tables_cells_and_the_books(server, ruling, cells):
    table = server.campaign(rules={"monster_cells": ruling})

    orc, hero = (
        table.ok("POST", "/stat-block", json={"creature": each}) for each in ({"srd": "orc"}, {"hero": "rogue"})
    )

    assert (orc["cells"], orc["book_cells"], hero["cells"], hero["book_cells"]) == (cells, 4, 12, None)
