"""The real command, in a process of its own."""

import json
import re
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from benchmarks import kills
from benchmarks.live_server import TOKEN, LiveServer
from hitcells.cli import main
from hitcells.server import serving
from hitcells.table.store import Store
from tests.server.harness import CAST, SWORD


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def live(data):
    with LiveServer(data) as server:
        yield server


def new_table(live, creatures=CAST):
    return f"/api/campaigns/{live.gm.post('/api/campaigns', json={'creatures': creatures}).json()['id']}"


def seat(live, path, creature):
    token = live.gm.post(f"{path}/seats", json={"creatures": [creature]}).json()["token"]
    return {"Authorization": f"Bearer {token}"}


@contextmanager
def watching(live, path, headers=None):
    """Give the stream's views, and the names of its other events but pings."""

    def events(lines):
        for line in lines:
            if line.startswith("event: ") and "ping" not in line:
                yield line.removeprefix("event: ")
            elif line.startswith('data: {"'):
                yield json.loads(line.removeprefix("data: "))

    with live.gm.stream("GET", f"{path}/stream", headers=headers) as stream:
        yield events(stream.iter_lines())


def test_a_stream_sends_a_player_only_what_changes_for_them_and_ends_with_the_seat(live):
    path = new_table(live)
    with watching(live, path, seat(live, path, "bran")) as views:
        first = next(views)
        live.gm.post(f"{path}/commands", json={"set": {"target": "orc", "notes": "flees"}})
        live.gm.post(f"{path}/commands", json={"damage": {"target": "bran", "amount": 5}})

        second = next(views)
        assert (second["revision"], second["creatures"]["bran"]["hp"]) == (first["revision"] + 1, 115)

        live.gm.delete(f"{path}/seats/1")
        assert list(views) == ["closed"]


def test_a_phone_that_slept_through_five_changes_wakes_to_the_present(live):
    path = new_table(live)
    bran = seat(live, path, "bran")
    with watching(live, path, bran) as views:
        next(views)
    for _ in range(5):
        live.gm.post(f"{path}/commands", json={"damage": {"target": "bran", "amount": 1}})

    with watching(live, path, bran) as views:
        assert next(views)["creatures"]["bran"]["hp"] == 115


def test_players_who_declare_at_the_same_moment_all_get_through(live):
    names = [f"hero{n}" for n in range(8)]
    path = new_table(live, {name: {"actions": {"sword": SWORD}} for name in names})
    seats = {name: seat(live, path, name) for name in names}

    def declare(name):
        return live.gm.post(f"{path}/commands", json={"declare": {name: {"do": "dodge"}}}, headers=seats[name])

    with ThreadPoolExecutor(8) as pool:
        assert [answer.status_code for answer in pool.map(declare, names)] == [200] * 8
    assert all(creature["declaration"] for creature in live.gm.get(path).json()["creatures"].values())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends Ctrl-C only to a whole console.")
def test_ctrl_c_with_a_stream_open_gets_a_plain_sentence_and_no_token_is_logged(tmp_path):
    scenario = tmp_path / "ford.yaml"
    scenario.write_text("creatures: {bran: {}}")
    with LiveServer(tmp_path / "data", str(scenario)) as server:
        campaign = server.gm.get(server.link).headers["location"].rpartition("/")[2]
        with watching(server, f"/api/campaigns/{campaign}") as views:
            assert next(views)["name"] == "ford"
            printed = server.stop()

    assert (server.process.returncode, printed.splitlines()[1:]) == (
        0,
        ["The server has stopped. Everything is saved."],
    )
    assert TOKEN not in printed


def test_serving_the_same_file_again_goes_on_with_its_campaign_until_that_is_deleted(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(serving, "run", lambda app, door, ready: ready())
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    scenario, data = tmp_path / "ford.yaml", tmp_path / "data"

    def serve(creatures):
        scenario.write_text(f"creatures: {creatures}")
        assert main(["serve", str(scenario), "--no-browser", "--port", "0", "--data", str(data)]) == 0
        return re.search(r"campaign=(\w+)", capsys.readouterr().out)[1]

    first = serve("{bran: {}}")
    with closing(Store(data).get(first)) as campaign:
        campaign.rename("Played")
    assert serve("{bran: {}}") == first != serve("{lira: {}}")
    assert {summary.name for summary in Store(data).summaries("en")} == {"Played", "ford"}

    Store(data).delete(first)
    assert serve("{bran: {}}") != first


def test_a_busy_port_a_missing_file_and_an_unusable_folder_each_get_a_sentence(tmp_path, capsys):
    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as busy:
        for arguments, words in (
            (["--port", str(busy.getsockname()[1]), "--data", str(tmp_path)], "is in use"),
            ([str(tmp_path / "nowhere.yaml"), "--port", "0", "--data", str(tmp_path)], "nowhere.yaml"),
            (["--port", "0", "--data", str(tmp_path / "file" / "data")], "Cannot write"),
        ):
            assert main(["serve", "--lang", "en", "--no-browser", *arguments]) == 2
            (sentence,) = capsys.readouterr().err.splitlines()
            assert words in sentence


def test_a_killed_server_keeps_every_command_that_it_acknowledged(tmp_path):
    assert kills.survive(tmp_path, kills=1) >= 2
