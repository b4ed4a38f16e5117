import json
import multiprocessing
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from benchmarks.live_server import GM, LiveServer
from hitcells.server.routes.simulations import _setup, _Staging
from tests.server.harness import CAST, SWORD, cast, eventually


def forecasts(table, **body):
    answer = table.ask("POST", "/simulate", json=body)
    assert answer.status_code == 200, answer.text
    return [json.loads(line[6:]) for line in answer.text.splitlines() if line.startswith("data: ")]


def test_an_encounter_meets_the_living_party_under_each_rule_set_and_the_campaign_stays_as_it_was(server):
    table = server.campaign(cast(ghost={"exhaustion": 6}))
    table.do(fight={})
    wolves = table.ok("POST", "/encounters", json={"name": "Den", "creatures": {"wolf": {"srd": "wolf", "count": 2}}})
    before = table.view()

    last = forecasts(table, encounter=wolves["id"], rules=[None, "srd"], fights=20, tactics={"foes": ["maim"]})[-1]

    assert list(last["names"].values()) == ["Bran", "Lira", "Wolf 1", "Wolf 2"]
    assert [(report["rules"], report["fights"]) for report in last["reports"]] == [("combined", 20), ("srd", 20)]
    assert last["reports"][0]["sides"]["foes"]["tactics"] == ["maim"]
    assert (table.view(), multiprocessing.active_children()) == (before, [])


@pytest.mark.parametrize(("who", "caught"), [("party", ["bran", "lira"]), ("foes", ["wolf"]), ("nobody", [])])
def test_an_encounter_keeps_its_surprise_for_a_simulation_and_for_its_start(server, who, caught):
    table = server.campaign({name: CAST[name] for name in ("bran", "lira")})
    den = {"name": "Den", "creatures": {"wolf": {"srd": "wolf"}}}
    number = table.ok("POST", "/encounters", json={**den, "surprised": who})["id"]
    table.ok("PUT", f"/encounters/{number}", json=den)

    def surprised(**body):
        return list(_setup(server.store.get(table.id), _Staging(**body), None).surprised)

    assert (surprised(encounter=number), surprised(encounter=number, surprised=())) == (caught, [])
    table.ok("POST", f"/encounters/{number}/start", json={})
    assert [name for name, each in table.view()["creatures"].items() if each["surprised"]] == surprised() == caught


def test_a_replay_is_the_fight_that_the_report_names(server):
    table = server.campaign({"bran": CAST["bran"], "orc": CAST["orc"] | {"dies_at_zero": True}}, rules="srd")
    [report] = forecasts(table, fights=30, seed=7)[-1]["reports"]
    wins = {example["side"]: example["fight"] for example in report["examples"] if example["what"] == "win"}

    def orc_dies(fight):
        lines = table.ok("POST", "/replay", json={"seed": 7, "fight": fight})["lines"]
        return any(line["creature"] == "orc" and line["tone"] == "grave" for line in lines)

    assert (orc_dies(wins["party"]), orc_dies(wins["foes"])) == (True, False)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"fights": 0}, 422),
        ({"rules": ["chess"]}, 422),
        ({"rules": []}, 422),
        ({"distance": -5}, 422),
        ({"tactics": {"elves": ["maim"]}}, 422),
        ({"encounter": 99}, 404),
    ],
)
def test_a_wrong_request_is_refused_before_anything_runs(server, body, status):
    assert server.campaign().ask("POST", "/simulate", json=body).status_code == status


def test_one_side_alone_is_told_what_it_lacks(server):
    answer = server.campaign({"bran": CAST["bran"]}).ask("POST", "/simulate", json={})

    assert "needs two sides" in answer.json()["message"]


def workers_of(server):
    threads = Path(f"/proc/{server.process.pid}/task").iterdir()
    found = []
    for thread in threads:
        try:
            children = (thread / "children").read_text().split()
            found += [pid for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()]
        except OSError:
            continue  # It has just ended.
    return found


def ask_for_minutes_of_work(server, route):
    """Give the connection, on which nothing is read."""
    giant = {"max_hp": 10**6, "resist": ["slashing"], "actions": {"sword": SWORD | {"count": 100, "damage": "9d20"}}}
    giants = {"left": giant | {"count": 200}, "right": giant | {"count": 200, "side": "foes"}}
    made = server.gm.post("/api/campaigns", json={"rules": "srd", "creatures": giants}).json()
    asking = HTTPConnection(server.url.removeprefix("http://"))
    body = {"actor": "left1", "use": "sword", "target": "right1"} if route == "odds" else {}
    if route == "simulate-day":
        body = {"stages": [{"rest": "long"}], "days": 10**6}
    asking.request("POST", f"/api/campaigns/{made['id']}/{route}", json.dumps(body), GM)
    assert eventually(lambda: workers_of(server))
    return asking


@pytest.mark.skipif(sys.platform != "linux", reason="It looks at /proc.")
def test_the_table_plays_on_beside_long_work_which_ends_with_its_connection_or_with_the_server(tmp_path):
    with LiveServer(tmp_path) as server:
        path = f"/api/campaigns/{server.gm.post('/api/campaigns', json={'creatures': CAST}).json()['id']}"
        for route in ("odds", "replay", "simulate", "simulate-day"):
            with closing(ask_for_minutes_of_work(server, route)):
                assert server.gm.post(f"{path}/commands", json={"damage": {"target": "bran", "amount": 1}}).is_success
                assert workers_of(server)
            assert eventually(lambda: not workers_of(server)), route

        with closing(ask_for_minutes_of_work(server, "odds")) as asking:
            printed = server.stop()
            assert json.load(asking.getresponse())["code"] == "stopping"
        assert printed.splitlines()[1:] == ["The server has stopped. Everything is saved."]


def test_the_odds_of_a_blow_are_exact_whoever_s_turn_it_is(server):
    table = server.campaign(rules="srd")
    table.do(fight={})
    table.next()
    table.do(declare={table.view()["whose_turn"]: {"do": "dash"}})

    odds = table.ok("POST", "/odds", json={"actor": "bran", "use": "sword", "target": "orc", "advantage": True})

    # +5 against AC 13 misses on 1 to 7.
    assert (odds["hit"], odds["critical"]) == pytest.approx((1 - 0.35**2, 1 - 0.95**2))


def test_the_odds_of_an_action_that_the_creature_lacks_are_refused(server):
    answer = server.campaign().ask("POST", "/odds", json={"actor": "bran", "use": "axe", "target": "orc"})

    assert (answer.status_code, answer.json()["message"]) == (422, "This creature has no action “axe”.")
