import asyncio
import mimetypes
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Semaphore

import ifaddr
import pytest
from fastapi.testclient import TestClient

from hitcells.server import flood
from hitcells.server.app import STATIC
from hitcells.server.static_files import TYPES
from hitcells.server.wire import MAX_BODY_BYTES, MAX_SEAT_BODY_BYTES
from hitcells.table import screens
from tests.server.harness import Server
from tests.server.stand_in import adapters


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8612"}, 200),
        ({"Host": "[::1]:8612"}, 200),
        ({"Origin": "http://localhost"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example:8612"}, 403),
        ({"Host": "192.168.1.5:8612"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://localhost:9"}, 403),
        ({"Origin": "null"}, 403),
    ],
    ids=str,
)
def test_host_and_origin_must_be_the_servers_own(server, headers, status):
    assert server.gm.ask("GET", headers=headers).status_code == status


def test_on_the_home_network_links_carry_its_address_and_names_are_still_refused(tmp_path, monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.5", "eth0": "169.254.3.3"}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(**found))

    with Server(tmp_path, lan=True) as server:
        bran = server.campaign().seat("bran")

        assert bran.link["url"].startswith("http://192.168.1.5/join?")
        assert [bran.ask("GET", headers={"Host": h}).status_code for h in ("192.168.1.5", "other.example")] == [
            200,
            403,
        ]


def test_the_clients_files_are_confined_compressed_and_revalidated(tmp_path):
    (tmp_path / "static").mkdir()
    (tmp_path / "static" / "index.html").write_text("<p>table</p>" * 200)
    with Server(tmp_path / "data", static=tmp_path / "static") as server:
        page = server.client.get("/")

        assert page.headers["content-security-policy"].startswith("default-src 'self'")
        assert (page.headers["content-encoding"], page.headers["cache-control"]) == ("gzip", "no-cache")
        assert server.client.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
        assert server.gm.ask("GET").headers["cache-control"] == "no-store"
        assert server.client.get("/%2e%2e/data/lock").json()["code"] == "not_found"


def test_every_file_of_the_client_has_a_type_whatever_the_system_says(server, monkeypatch):
    mimetypes.init()
    for suffix in TYPES:
        monkeypatch.setitem(mimetypes.types_map, suffix, "application/x-registry")
    one_of_each = {file.suffix: file.relative_to(STATIC).as_posix() for file in STATIC.rglob("*.*")}

    served = {suffix: server.client.get(f"/{name}").headers["content-type"] for suffix, name in one_of_each.items()}

    assert {suffix: kind.partition(";")[0] for suffix, kind in served.items()} == TYPES


def test_bodies_have_a_limit_whether_or_not_they_say_their_length(server):
    gm = server.campaign()
    for user, limit in ((gm, MAX_BODY_BYTES), (gm.seat("bran"), MAX_SEAT_BODY_BYTES)):
        for content in (b" " * (limit + 1), iter([b" " * limit, b" "])):
            assert user.ask("POST", "/commands", content=content).status_code == 413


def test_one_seat_cannot_flood_the_rest(server, monkeypatch):
    monkeypatch.setattr(flood, "BURST", 5)
    monkeypatch.setattr(flood, "PER_SECOND", 0)
    gm = server.campaign()
    bran, lira = gm.seat("bran"), gm.seat("lira")

    assert [bran.ask("GET").status_code for _ in range(7)] == [200] * 5 + [429] * 2
    assert (lira.ask("GET").status_code, gm.ask("GET").status_code) == (200, 200)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"[]",
        b"\xff\xfe",
        b"[" * 100_000,
        b'{"next": {}, "next": {}}',
        b'{"wait": ' + b"9" * 5000 + b"}",
        b'{"wait": NaN}',
        b'{"set": {"target": "bran", "notes": "\\ud800"}}',
        b'{"undo": {}, "next": {}}',
        b'{"next": {}, "request_id": {}}',
        b'{"damage": {"target": "bran", "amount": "9999d9999"}}',
        b'{"check": {"actor": "bran", "ability": "int"}, "rolls": {"bran.check": [21]}}',
    ],
    ids=lambda content: str(content[:30]),
)
def test_a_malformed_command_gets_a_message(server, content):
    gm = server.campaign()

    answer = gm.ask("POST", "/commands", content=content)

    assert (answer.status_code, gm.view()["revision"]) == (422, 0)
    assert answer.json()["message"]


def test_a_seat_that_keeps_reading_the_log_is_held_back_but_can_still_play(server, monkeypatch):
    monkeypatch.setattr(flood, "READING_BURST_SECONDS", 0)
    monkeypatch.setattr(flood, "READING_SHARE", 1e-9)
    gm = server.campaign()
    bran = gm.seat("bran")

    assert [bran.ask("GET", route).status_code for route in ("/log.md", "/log.md", "/log", "")] == [200, 429, 429, 200]
    assert gm.seat("lira").ask("GET", "/log.md").status_code == 200


def test_a_stalled_table_leaves_threads_for_the_others_however_many_wait_for_it(server):
    stalled, other = server.campaign(), server.campaign()
    site, waiting = server.app.state.site, 60
    go_on, admitted = Event(), Semaphore(0)

    async def crowd():
        async def visit():
            admitted.release()
            await site.admit(campaign).run(go_on.wait)

        await asyncio.gather(*(visit() for _ in range(waiting)))

    campaign = server.store.get(stalled.id)
    crowding = server.client.portal.start_task_soon(crowd)
    for _ in range(waiting):
        admitted.acquire()
    with ThreadPoolExecutor(1) as pool:
        try:
            assert pool.submit(other.view).result(timeout=30)["revision"] == 0
        finally:
            go_on.set()
    crowding.result()


def test_the_gms_token_may_be_in_cyrillic(server):
    server.app.state.site.gm_token = "пароль"

    assert server.gm.ask("GET", headers={"Authorization": "Bearer пароль".encode()}).status_code == 200


def test_a_fault_of_our_own_gets_a_message_and_changes_nothing(server, monkeypatch):
    gm = server.campaign()
    gm.seat("bran")
    before = gm.view()
    client = TestClient(server.app, "http://localhost", raise_server_exceptions=False)
    with monkeypatch.context() as patch:
        patch.setattr(screens, "seat_view", None)
        answer = client.post(f"{gm.path}/commands", json={"next": {}}, headers={"Authorization": f"Bearer {gm.token}"})

    assert (answer.status_code, answer.json()["code"], gm.view()) == (500, "fault", before)
