import json

import pytest

from tests.server.harness import CAST, cast

ORCS = {"orc": CAST["orc"] | {"count": 2, "cells": 2, "dies_at_zero": True}}
SHORT = {"rest": "short"}


def last_event(table, route, **body):
    answer = table.ask("POST", route, json=body)
    assert answer.status_code == 200, answer.text
    return json.loads([line for line in answer.text.splitlines() if line.startswith("data: ")][-1][6:])


def prepare(table, name="Orcs", creatures=ORCS, **more):
    return table.ok("POST", "/encounters", json={"name": name, "creatures": creatures, **more})["id"]


def test_a_day_is_kept_beside_the_encounters_through_a_restart_and_an_export(server):
    table = server.campaign()
    orcs = prepare(table)
    day = table.ok("POST", "/days", json={"name": "Road", "stages": [{"encounter": orcs}]})
    spare = table.ok("POST", "/days", json={"name": "Spare"})
    change = {"name": "Long road", "stages": [{"encounter": orcs}, SHORT, {"wait": 60}], "was": day}

    changed = table.ok("PUT", f"/days/{day['id']}", json=change)
    late = table.ask("PUT", f"/days/{day['id']}", json=change)
    table.ok("DELETE", f"/days/{spare['id']}")
    server.restart()
    copy = server.table(server.gm.ok("POST", "/import", content=table.ask("GET", "/export").content)["id"])

    assert (late.status_code, changed["stages"]) == (409, change["stages"])
    assert table.ok("GET", "/days") == copy.ok("GET", "/days") == {"days": [changed]}
    assert [each["id"] for each in table.ok("GET", "/encounters")["encounters"]] == [orcs]
    assert table.ask("DELETE", f"/encounters/{-day['id']}").status_code == 404


def test_a_day_starts_from_the_party_as_it_stands_and_its_first_fight_is_the_compared_one(server):
    table = server.campaign(cast(ghost={"exhaustion": 6}))
    table.do(set={"target": "bran", "hp": 70})
    ambush, fair = prepare(table, "Ambush", surprised="party"), prepare(table)
    before = table.view()

    day = last_event(table, "/simulate-day", stages=[{"encounter": ambush}, {"rest": "long"}], days=8)
    compared = last_event(table, "/compare", encounters=[ambush, fair], fights=8)

    fight, night = day["report"]["stages"]
    first, second = compared["reports"]
    assert (day["report"]["start"]["creatures"]["bran"]["hp"]["value"], day["heroes"]["bran"]["cells"]) == (70, 12)
    assert (fight["title"], night["title"]) == ("Ambush", "A night's rest")
    assert list(fight["creatures"]) == list(compared["names"]) == ["bran", "lira"]
    assert (fight["rounds"], fight["won"]) == (first["rounds"], first["sides"]["party"]["wins"])
    assert (first["surprised"], second["surprised"]) == (["bran", "lira"], [])
    assert table.view() == before


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"stages": []}, "stages"),
        ({"stages": [SHORT] * 51}, "50"),
        ({"stages": [SHORT, {}]}, "Stage 2 must have one of"),
        ({"stages": [{"rest": "nap"}]}, "stages[1].rest"),
        ({"stages": [SHORT, {"encounter": 99}]}, "The encounter of stage 2 has been deleted"),
        ({"stages": [{"encounter": 1}]}, "“Empty”: A fight needs two sides"),
        ({"stages": [SHORT], "days": 0}, "The number of days"),
    ],
)
def test_a_wrong_day_is_refused_before_anything_runs(server, body, message):
    table = server.campaign()
    prepare(table, "Empty", {})

    answer = table.ask("POST", "/simulate-day", json=body)

    assert (answer.status_code, message in answer.json()["message"]) == (422, True), answer.text


def test_a_day_needs_a_party(server):
    answer = server.campaign({"orc": CAST["orc"]}).ask("POST", "/simulate-day", json={"stages": [SHORT]})

    assert "needs a party" in answer.json()["message"]


def test_a_handout_has_one_stat_block_for_copies_and_the_cells_that_the_table_would_give(server):
    table = server.campaign(rules={"preset": "cells", "monster_cells": "book"})
    band = prepare(table, creatures={"goblin": {"srd": "goblin", "count": 2}, "boss": {"srd": "goblin", "cells": 8}})

    troops = table.ok("GET", f"/encounters/{band}/handout?lang=ru")["troops"]

    members = [[(each["name"], len(each["vitals"]["track"]["held"])) for each in troop["members"]] for troop in troops]
    assert members == [[("Гоблин 1", 2), ("Гоблин 2", 2)], [("Гоблин", 8)]]
    assert troops[0]["block"]["groups"][0]["actions"][0]["name"] == "Скимитар"


@pytest.mark.parametrize(
    "route",
    ["GET /days", "POST /days", "PUT /days/1", "DELETE /days/1", "POST /simulate-day", "POST /compare",
     "GET /encounters/1/handout"],
)  # fmt: skip
def test_days_are_the_gms_alone(server, route):
    assert server.campaign().seat("bran").ask(*route.split(), json={}).status_code == 403
