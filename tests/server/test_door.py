"""Starting, starting again, letting phones in and stopping, all without a flag."""

import asyncio
import re
import socket
import webbrowser
from contextlib import closing
from threading import Timer

import httpx2
import pytest
from anyio.from_thread import start_blocking_portal

from benchmarks.live_server import TOKEN, LiveServer
from hitcells.cli import main, serve
from hitcells.server import door, second_start, serving
from hitcells.table.problems import Conflict
from hitcells.table.store import Store
from tests.server import stand_in
from tests.server.harness import CAST

AS_A_PHONE = {"Host": "192.168.1.5"}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def live(data):
    with LiveServer(data) as server:
        yield server


@pytest.fixture
def start(monkeypatch, capsys):
    """Run the command up to where it would serve. It gives the exit code, what was printed and what was opened."""
    opened = []
    monkeypatch.setenv("HITCELLS_GM_TOKEN", TOKEN)
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr(serving, "run", lambda app, door, ready: ready())
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(door, "EVERYWHERE", "localhost")

    def start(data, *arguments):
        return main(["serve", "--lang", "en", "--data", str(data), *arguments]), "".join(capsys.readouterr()), opened

    return start


@pytest.mark.parametrize(("token", "lan", "warns"), [("short", True, 1), ("short", False, 0), ("long" * 4, True, 0)])
def test_letting_phones_in_warns_of_a_token_that_is_easy_to_guess(server, monkeypatch, caplog, token, lan, warns):
    monkeypatch.setattr("hitcells.server.routes.hosting.networks", list)
    server.app.state.site.gm_token = token

    reply = server.client.patch("/api/server", json={"lan": lan}, headers={"Authorization": f"Bearer {token}"})

    assert (reply.status_code, caplog.text.count("easy to guess")) == (200, warns)


def test_a_second_start_opens_the_table_that_is_running(live, data, start):
    code, printed, opened = start(data)

    assert (code, opened) == (0, [live.link])
    assert printed.startswith("The table is already running.")


def test_a_second_start_with_a_scenario_opens_it_at_the_running_table(live, data, start, tmp_path):
    (tmp_path / "ford.yaml").write_text("creatures: {bran: {}}")

    _, _, (link,) = start(data, str(tmp_path / "ford.yaml"))

    campaign = live.gm.get(link).headers["location"].rpartition("/")[2]
    assert live.gm.get(f"/api/campaigns/{campaign}").json()["name"] == "ford"


@pytest.mark.parametrize("wish", ["--port=1", "--lan", "--public-url=https://table.example", "another token"])
def test_a_second_start_that_asks_for_a_different_server_is_refused(live, data, start, wish, monkeypatch):
    if wish == "another token":
        monkeypatch.setenv("HITCELLS_GM_TOKEN", "not-the-running-one")

    code, printed, opened = start(data, *([wish] if wish.startswith("--") else []))

    assert (code, opened) == (2, [])
    assert printed.startswith("Another hitcells server")


def test_a_start_waits_for_a_server_that_is_stopping_and_not_for_ever(tmp_path, start, monkeypatch):
    claim = Store(tmp_path).claimed()
    claim.__enter__()
    monkeypatch.setattr(second_start, "_PATIENCE_SECONDS", 0)
    assert start(tmp_path, "--port=0", "--no-browser")[0] == 2

    monkeypatch.setattr(second_start, "_PATIENCE_SECONDS", 600)
    Timer(0.2, claim.__exit__, (None, None, None)).start()
    assert start(tmp_path, "--port=0", "--no-browser")[0] == 0


def test_a_busy_port_is_passed_over_unless_a_proxy_points_at_it(tmp_path, start, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        taken = busy.getsockname()[1]
        monkeypatch.setattr(serve, "USUAL_PORTS", [taken, 0])

        code, printed, _ = start(tmp_path, "--no-browser")
        assert code == 0
        assert int(re.search(r"127\.0\.0\.1:(\d+)", printed)[1]) != taken

        code, printed, _ = start(tmp_path, "--no-browser", "--public-url=https://table.example")
        assert (code, printed) == (2, f"Port {taken} is in use. Choose another with --port.\n")


def test_phones_are_let_in_stay_so_through_a_stop_by_the_button_and_are_shut_out_in_mid_stream(tmp_path):
    def phone_at(server):
        url = server.url.replace("127.0.0.1", stand_in.HOME)
        return httpx2.Client(
            base_url=url,
            headers={"Authorization": f"Bearer {seat['token']}", **AS_A_PHONE},
            trust_env=False,
            timeout=60,
        )

    with LiveServer(tmp_path, program=stand_in.program()) as server:
        path = f"/api/campaigns/{server.gm.post('/api/campaigns', json={'creatures': CAST}).json()['id']}"
        seat = server.gm.post(f"{path}/seats", json={"creatures": ["bran"]}).json()
        with phone_at(server) as phone, pytest.raises(httpx2.ConnectError):
            phone.get(path)

        hosting = server.gm.patch("/api/server", json={"lan": True}).json()
        assert [network["address"] for network in hosting["networks"]] == ["192.168.1.5", "26.1.2.3"]
        for asked, given in (("", "192.168.1.5"), ("26.1.2.3", "26.1.2.3"), ("other.example", "192.168.1.5")):
            (link,) = server.gm.get(f"{path}/seats", params={"network": asked}).json()["seats"]
            assert link["url"].startswith(server.url.replace("127.0.0.1", given) + "/join?")

        with phone_at(server) as phone, phone.stream("GET", f"{path}/stream") as stream:
            assert stream.status_code == 200
            assert server.gm.post("/api/server/stop").status_code == 200
            assert server.process.wait(60) == 0
        assert server.process.communicate()[0].splitlines()[1:] == ["The server has stopped. Everything is saved."]

    with LiveServer(tmp_path, program=stand_in.program()) as server, phone_at(server) as phone:
        with phone.stream("GET", f"{path}/stream") as stream:
            views = (line for line in stream.iter_lines() if line.startswith('data: {"'))
            next(views)
            server.gm.patch("/api/server", json={"lan": False})
            server.gm.post(f"{path}/commands", json={"damage": {"target": "bran", "amount": 5}})
            assert list(views) == []
        with phone_at(server) as newcomer, pytest.raises(httpx2.ConnectError):
            newcomer.get(path)
        assert not (tmp_path / "phones-let-in").exists()


@pytest.mark.parametrize("everywhere", ["localhost", "no.address"], ids=["in its place", "refused"])
def test_loopback_answers_after_every_turn_of_the_door(monkeypatch, everywhere):
    """`localhost` cannot listen beside 127.0.0.1, just as Linux's address for all networks cannot."""
    listen = door._listen

    def listen_or_refuse(host, port):
        if host == "no.address":
            raise Conflict("port", None)
        return listen(host, port)

    monkeypatch.setattr(door, "EVERYWHERE", everywhere)
    monkeypatch.setattr(door, "_listen", listen_or_refuse)

    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"hello")
            transport.close()

    async def turn(turned):
        turned.protocol, refusals = Greeter, 0
        for lan in (False, True, True, False):
            try:
                await turned.answer(lan=lan)
            except Conflict:
                refusals += 1
            reader, writer = await asyncio.open_connection("127.0.0.1", turned.port)
            assert await reader.read() == b"hello"
            writer.close()
        turned.close()
        return refusals

    # On a thread of its own, as the browser tests leave a loop running on this one.
    with closing(door.Door(0, lan=False)) as turned, start_blocking_portal() as portal:
        assert portal.call(turn, turned) == (2 if everywhere == "no.address" else 0)
