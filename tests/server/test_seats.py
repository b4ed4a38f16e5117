import pytest

from tests.server.harness import CAST, TOKEN, User, cast


def test_a_player_declares_rolls_and_checks_for_their_own_creature(server):
    gm = server.campaign()
    bran = gm.seat("bran")
    bran.do(set={"target": "bran", "dice": "hand"})
    bran.do(declare={"bran": {"use": "sword", "target": "orc"}})
    gm.next(3)

    bran.do(answer={"faces": [15]})
    bran.do(answer={"total": 7})
    bran.do(check={"actor": "bran", "skill": "insight"})

    assert (gm.creature("orc")["hp"], bran.log()[-1][-11:]) == (89, "(7 [1d8+3])")
    assert [prompt["purpose"] for prompt in bran.view()["waiting"]] == ["check"]
    assert (list(bran.view()["creatures"]), list(bran.view()["others"])) == (["bran"], ["lira", "orc"])


@pytest.mark.parametrize(
    "body",
    [
        {"declare": {"lira": {"do": "dodge"}}},
        {"declare": {"bran": {"do": "dodge"}, "lira": None}},
        {"declare": {"bran": {"use": "sword", "target": "orc", "advantage": True}}},
        {"declare": {"bran": {"bonus": {"use": "sword", "target": "orc", "advantage": True}}}},
        {"repeat": {"actors": ["lira"]}},
        {"check": {"actor": "lira", "ability": "int"}},
        {"check": {"actor": "bran", "ability": "int"}, "rolls": {"bran.check": [20]}},
        {"check": {"actor": "bran", "ability": "int", "advantage": True}},
        {"answer": {"creature": "lira", "faces": [1]}},
        {"act": {"actor": "bran", "action": {"use": "sword", "target": "orc"}}},
        {"set": {"target": "bran", "hp": 120}},
        {"set": {"target": "bran", "hidden": False}},
        {"set": {"target": "lira", "dice": "program"}},
        {"heal": {"target": "bran", "amount": 5}},
        {"round": {"bran": {"do": "dodge"}}},
        {"undo": {}},
    ],
    ids=str,
)
def test_a_player_cannot_act_for_others_or_with_the_gms_powers(server, body):
    gm = server.campaign(cast(lira={"dice": "hand"}))
    bran = gm.seat("bran")
    gm.do(damage={"target": "lira", "amount": 9})
    before = gm.view()

    assert bran.send(**body).status_code == 403
    assert gm.view() == before


def test_rolling_all_from_a_seat_leaves_others_dice_alone(server):
    gm = server.campaign(cast(bran={"dice": "hand"}, lira={"dice": "hand"}))
    gm.do(damage={"target": "lira", "amount": 10})
    gm.do(damage={"target": "bran", "amount": 10})

    gm.seat("bran").do(answer={"all": True})

    assert [prompt["creature"] for prompt in gm.view()["waiting"]] == ["lira"]
    assert gm.seat().send(answer={"all": True}).status_code == 409


def test_a_player_can_fire_a_readied_action(server):
    gm = server.campaign()
    bran = gm.seat("bran")
    bran.do(declare={"bran": {"use": "sword", "ready": True}})
    gm.next(3)

    bran.do(act={"actor": "bran", "action": {"target": "orc"}})

    assert gm.creature("bran")["reacted"]


def test_a_seat_outlasts_a_restart_and_an_undo_and_ends_when_revoked(server):
    gm = server.campaign()
    gm.do(weather={"rain": True})
    bran = gm.seat("bran")
    gm.do(undo={})
    before = bran.view()
    server.restart()
    assert bran.view() == before

    gm.ok("DELETE", f"/seats/{bran.link['id']}")

    assert bran.ask("GET").status_code == 401
    assert gm.seat("bran").link["id"] != bran.link["id"]


def test_a_seat_for_an_unknown_creature_is_refused(server):
    answer = server.campaign().ask("POST", "/seats", json={"creatures": ["brann"]})

    assert (answer.status_code, "brann" in answer.json()["message"]) == (409, True)


def test_every_route_turns_away_strangers_and_seats_of_other_campaigns(server):
    gm = server.campaign()
    own, foreign = gm.seat("bran").token, server.campaign().seat("bran").token
    for path, methods in server.app.openapi()["paths"].items():
        if not path.startswith("/api/"):
            continue
        for_seats = path.removeprefix("/api/campaigns/{id}") in (
            "", "/commands", "/stream", "/creatures/{creature}", "/log", "/log.md", "/rules",
            "/board/preview", "/board/pictures/{name}", "/forms", "/repertoire", "/objections",
        )  # fmt: skip
        url = "/".join(gm.id if part == "{id}" else "1" if "{" in part else part for part in path.split("/"))
        for method in methods:
            assert server.client.request(method, url, json={}).status_code == 401, (method, path)
            for token in ("wrong", foreign, *([] if for_seats and method in ("get", "post") else [own])):
                assert User(server, url, token).ask(method, json={}).status_code in (401, 403), (method, path)


def test_links_let_a_gm_and_two_seats_share_one_browser(server):
    gm, browser = server.campaign(CAST), server.client
    seats = [gm.seat(name).link for name in ("bran", "lira")]

    joined = browser.get(seats[0]["url"])
    assert joined.headers["location"] == f"/#/seat/{gm.id}/{seats[0]['id']}"
    assert "httponly" in joined.headers["set-cookie"].lower()
    assert browser.get(gm.path).json()["role"] == "seat"

    browser.get(f"/join?token={TOKEN}")
    browser.get(seats[1]["url"])
    assert browser.get(gm.path).json()["role"] == "gm"
    assert [[*browser.get(f"{gm.path}?seat={seat['id']}").json()["creatures"]] for seat in seats] == [
        ["bran"],
        ["lira"],
    ]


def test_a_wrong_link_sets_no_cookie(server):
    answer = server.client.get(f"/join?token=guess&campaign={server.campaign().id}")

    assert (answer.status_code, "set-cookie" in answer.headers) == (401, False)


def test_a_seat_has_a_qr_code(server):
    gm = server.campaign()

    answer = gm.ask("GET", f"/seats/{gm.seat('bran').link['id']}/qr.svg")

    assert (answer.headers["content-type"], "<svg" in answer.text) == ("image/svg+xml", True)


@pytest.mark.parametrize("how", ["remove", "undo"])
def test_a_seat_is_not_given_the_next_creature_of_its_id(server, how):
    gm = server.campaign()
    gm.do(add={"wolf": {"name": "Fang"}})
    player = gm.seat("wolf")
    gm.do(**({"remove": {"targets": ["wolf"]}} if how == "remove" else {"undo": {}}))
    before = player.view()

    gm.do(add={"wolf": {"name": "Dire", "side": "foes", "hidden": True, "dice": "hand"}})
    gm.do(damage={"target": "wolf", "amount": 9})

    assert player.view() == before
    assert player.send(answer={"faces": [20]}).status_code == 409
    assert player.send(declare={"wolf": {"do": "dash"}}).status_code == 422
    assert player.ask("GET", "/creatures/wolf").status_code == 404
    assert gm.ok("GET", "/seats")["seats"][0]["gone"] == ["wolf"]
    gm.do(remove={"targets": ["wolf"]})
    assert "Dire" not in player.ask("GET", "/log.md").text


def test_undoing_back_to_a_seats_own_creature_gives_it_back(server):
    gm = server.campaign()
    player = gm.seat("bran")
    gm.do(remove={"targets": ["bran"]})
    gm.do(add={"bran": {"name": "Impostor"}})
    server.restart()
    assert player.view()["creatures"] == {}

    gm.do(undo={})
    gm.do(undo={})

    assert player.creature("bran")["name"] == "Bran"


def test_a_seat_learns_nothing_of_one_who_had_its_id_before(server):
    gm = server.campaign(creatures={"wolf": {"name": "Dire", "side": "foes", "hidden": True}})
    gm.do(damage={"target": "wolf", "amount": 3})
    gm.do(remove={"targets": ["wolf"]})
    gm.do(add={"wolf": {"name": "Fang"}})
    player = gm.seat("wolf")
    assert "Dire" not in str(player.view()) + player.ask("GET", "/log.md").text

    gm.do(undo={})
    gm.do(undo={})

    assert player.view()["roster"] == []
