"""The table at a public address."""

import io
import json
from contextlib import contextmanager

import httpx2
import pytest
import segno

from benchmarks.live_server import LiveServer
from hitcells.server import flood
from hitcells.server.network import public_url
from hitcells.table.store import Store
from hitcells.text.language import Problem
from tests.server.harness import CAST, Server, User
from tests.server.nginx import NAME, nginx, recipe

PUBLIC = f"https://{NAME}"


@pytest.fixture
def public(tmp_path, monkeypatch):
    monkeypatch.setattr(flood, "WRONG_TOKENS_BURST", 3)
    monkeypatch.setattr(flood, "WRONG_TOKENS_PER_SECOND", 0)
    with Server(tmp_path, public=public_url(PUBLIC)) as server:
        yield server


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("HTTPS://Table.Example:443/", PUBLIC),
        ("https://table.example:8443", f"{PUBLIC}:8443"),
        ("https://пример.example", "https://xn--e1afmkfd.example"),
        ("http://[2001:DB8:0::1]:80", "http://[2001:db8::1]"),
    ],
)
def test_the_address_is_spelled_as_a_browser_would(typed, origin):
    assert public_url(typed).origin == origin


@pytest.mark.parametrize(
    "typed",
    [
        "",
        NAME,
        "ftp://a",
        "https://",
        "https://a/dnd",
        "https://a?b",
        "https://me@a",
        "https://a:b",
        "https://a b",
        "https://*.a",
        "https://[a",
    ],
)
def test_what_is_not_a_bare_address_is_refused(typed):
    with pytest.raises(Problem, match="--public-url takes"):
        public_url(typed)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": NAME, "Origin": PUBLIC}, 200),
        ({"Host": f"{NAME}:443"}, 200),
        ({"Host": "127.0.0.1:8612", "Origin": PUBLIC}, 200),
        ({"Host": "127.0.0.1:8612", "Origin": "http://127.0.0.1:8612"}, 200),
        ({"Host": NAME, "Origin": f"http://{NAME}"}, 403),
        ({"Host": NAME, "Origin": f"{PUBLIC}:8443"}, 403),
        ({"Host": NAME, "Origin": "http://localhost"}, 403),
        ({"Host": f"www.{NAME}"}, 403),
        ({"Host": "other.example", "X-Forwarded-Host": NAME}, 403),
        ({"Host": "192.168.1.5"}, 403),
    ],
    ids=str,
)
def test_the_public_name_is_accepted_and_no_other(public, headers, status):
    assert public.gm.ask("GET", headers=headers).status_code == status


def test_links_and_codes_carry_the_public_address_and_only_a_plain_link_leaves_a_plain_cookie(public):
    gm = public.campaign()
    url = gm.seat("bran").link["url"]
    code = io.BytesIO()
    segno.make(url, micro=False).save(code, kind="svg", scale=8, light="#fff")

    assert url.startswith(f"{PUBLIC}/join?")
    assert gm.ask("GET", "/seats/1/qr.svg").content == code.getvalue()
    # A proxy may put our own Host in place of the browser's, and say nothing of TLS.
    assert "Secure" in public.client.get(url.removeprefix(PUBLIC)).headers["set-cookie"]
    assert "Secure" not in public.client.get(url.removeprefix(PUBLIC) + "&plain=1").headers["set-cookie"]


def test_wrong_tokens_are_throttled_at_every_entrance_and_right_ones_still_get_in(public):
    gm = public.campaign()
    bran = gm.seat("bran")
    entrances = ["/api/campaigns", gm.path, f"{gm.path}/seats", "/api/campaigns/none", "/join?token=wrong"]

    answers = [User(public, path, "wrong").ask("GET") for path in entrances * 2]

    assert [answer.status_code for answer in answers] == [401] * 3 + [429] * 7
    assert (answers[-1].json()["code"], answers[-1].headers["retry-after"]) == ("wrong_tokens", "1")
    assert [user.ask("GET").status_code for user in (gm, bran)] == [200, 200]
    assert public.client.get(gm.path).status_code == 401
    assert public.client.get(bran.link["url"]).status_code == 303


def test_a_token_given_by_the_environment_is_not_replaced(public, monkeypatch):
    monkeypatch.setenv("HITCELLS_GM_TOKEN", public.gm.token)

    answer = User(public, "/api/server/token", public.gm.token).ask("POST")

    assert (answer.status_code, answer.json()["code"], public.gm.ask("GET").status_code) == (409, "token_given", 200)


def test_both_languages_give_one_recipe():
    assert recipe("remote.ru.md") == recipe()


@contextmanager
def views(browser, path):
    with browser.stream("GET", f"{path}/stream") as stream:
        yield (json.loads(line.removeprefix("data: ")) for line in stream.iter_lines() if line.startswith('data: {"'))


def test_an_evening_behind_nginx(tmp_path_factory, monkeypatch):
    monkeypatch.delenv("HITCELLS_GM_TOKEN", raising=False)
    folder = tmp_path_factory.mktemp("n")  # A socket's path must be short.
    with (
        LiveServer(folder / "data", "--public-url", PUBLIC, token="") as server,
        nginx(folder, server.url) as (address, trust),
    ):

        def browser():
            transport = httpx2.HTTPTransport(uds=address, verify=trust)
            return httpx2.Client(base_url=PUBLIC, transport=transport, headers={"Origin": PUBLIC}, timeout=60)

        gm, thief, player, stranger = (browser() for _ in range(4))
        gm_link = server.process.stdout.readline().split()[-1]
        assert server.link.endswith("&plain=1")
        assert "Secure" in gm.get(gm_link).headers["set-cookie"]
        thief.get(gm_link)
        path = f"/api/campaigns/{gm.post('/api/campaigns', json={'creatures': CAST}).json()['id']}"
        player.get(gm.post(f"{path}/seats", json={"creatures": ["bran"]}).json()["url"])

        assert stranger.get("/").status_code == 200
        assert stranger.get("/", headers={"Host": "other.example"}).status_code == 403
        as_if_local = {"Host": "localhost", "X-Forwarded-For": "127.0.0.1"}
        for route in ("/api/server/stop", "/api/server/token", "/api/campaigns"):
            assert [each.post(route, headers=as_if_local).status_code for each in (stranger, player)] == [401, 401]
        # Past the megabyte at which nginx would refuse by itself.
        assert gm.post(f"{path}/commands", content=b'{"wait": "1m"}' + b" " * (2 << 20)).status_code == 200

        with views(player, path) as played, views(thief, path) as stolen:
            assert next(played)["creatures"]["bran"]["hp"] == next(stolen)["creatures"]["bran"]["hp"] == 120
            new = gm.post("/api/server/token").json()
            assert gm.post(f"{path}/commands", json={"damage": {"target": "bran", "amount": 5}}).status_code == 200

            assert next(played)["creatures"]["bran"]["hp"] == 115
            assert list(stolen) == []
        assert thief.get(path).status_code == 401
        assert [cookie.secure for cookie in gm.cookies.jar] == [True]
        assert new["url"] == f"{PUBLIC}/join?token={Store(folder / 'data').gm_token()[0]}"
        assert server.stop().splitlines()[-2].startswith("Campaigns are kept")  # And no fault is printed after it.
