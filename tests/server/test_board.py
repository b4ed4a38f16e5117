import sqlite3
import zlib
from contextlib import closing

import pytest

from hitcells.table.pictures import MAX_PICTURE_BYTES
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.rescue import rescue
from tests.server.harness import SWORD, cast, picture

BOW = {"kind": "ranged", "name": "Bow", "to_hit": 4, "damage": "1d6", "range": [20, 40]}
BLAST = {"kind": "spell", "name": "Blast", "save": "dex", "dc": 13, "damage": "2d6", "area": 10, "range": 60}
PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
WALLS = [[4, y] for y in range(3, 8)]


@pytest.fixture
def gm(server):
    creatures = cast(
        bran={"place": [2, 1], "actions": {"sword": SWORD, "bow": BOW, "blast": BLAST}},
        lira={"place": [7, 2]},
        orc={"place": [7, 1]},
    )
    gm = server.campaign(creatures, board={"walls": WALLS, "rough": [[0, 0], [1, 0]], "width": 30, "height": 10})
    gm.do(fight={})
    gm.next()
    return gm


def preview(user, **declare):
    (plan,) = user.ok("POST", "/board/preview", json={"declare": declare})["plans"].values()
    return plan


def places(user):
    return {token["id"]: token["place"] for token in user.view()["board"]["tokens"]}


def test_a_campaign_keeps_its_scenarios_board_and_one_without_has_none(server, gm):
    board = gm.seat().view()["board"]
    assert (board["width"], board["rough"], board["walls"]) == (30, [[0, 0, 2]], [[4, y, 1] for y in range(3, 8)])
    assert [(token["name"], bool(token["vitals"])) for token in board["tokens"]] == [
        ("Bran", True),
        ("Lira", True),
        ("Orc", False),
    ]
    assert server.campaign().view()["board"] is None


@pytest.mark.parametrize("feet", [5, 30, 300])
def test_the_sides_are_set_out_at_the_distance_given(server, feet):
    gm = server.campaign(cast(ogre={"side": "foes", "size": "large"}, spy={"side": "foes", "hidden": True}))
    gm.do(set_out={"distance": feet})
    at = places(gm)
    assert at["bran"][0] == at["lira"][0] == at["orc"][0] - feet // 5
    assert at["orc"][0] < at["ogre"][0] < at["spy"][0] - 1
    gm.do(board={"afresh": True})
    assert gm.view()["board"] is None


def test_players_see_no_board_until_somebody_in_sight_is_on_it(server):
    gm = server.campaign(cast(orc={"hidden": True}))
    player = gm.seat("bran")
    before = player.view()
    gm.do(board={"walls": WALLS})
    gm.do(place={"orc": [1, 1]})
    assert gm.view()["board"]
    assert player.view() == before


def test_a_preview_tells_the_way_its_length_and_whom_it_provokes(gm):
    lira = gm.seat("lira")
    plan = preview(lira, lira={"move": {"to": [20, 2]}})
    assert (plan["way"][-1], plan["beyond"][-1], plan["feet"], plan["provokes"]) == ([13, 2], [20, 2], 30, ["orc"])
    assert plan["text"] == "a way of 30 ft · does not get all the way · provokes: Orc · Step 4: movement"
    assert preview(lira, lira={"do": "dash", "move": {"to": [20, 2]}})["feet"] == 60
    assert preview(lira, lira={"do": "disengage", "move": {"to": [20, 2]}})["provokes"] == []
    lira.do(declare={"lira": {"move": {"to": [20, 2]}}})
    assert lira.view()["board"]["plans"] == {"lira": plan}
    gm.next(2)
    assert next(token["trail"] for token in gm.seat().view()["board"]["tokens"] if token["id"] == "lira") == plan["way"]


def test_a_preview_tells_who_is_caught_and_refuses_what_a_command_would(gm):
    bran = gm.seat("bran")
    plan = preview(bran, bran={"use": "blast", "at": [8, 1]})
    assert plan["caught"] == [{"id": "lira", "friend": True}, {"id": "orc", "friend": False}]
    assert plan["area"] == [[6, y, 5] for y in range(4)]
    assert preview(bran, bran={"use": "blast", "at": [25, 1]})["lapses"]

    def refusal(**declare):
        return bran.ask("POST", "/board/preview", json={"declare": declare})

    assert refusal(bran={"move": {"to": [4, 4]}}).json()["code"] == "in_a_wall"
    assert refusal(lira={"move": {"to": [1, 1]}}).status_code == 403
    assert refusal(bran={"move": {"to": "there"}}).status_code == 422


def test_a_preview_tells_that_a_teleport_falls_short(server):
    gm = server.campaign({"teya": {"hero": "wizard", "level": 3, "spells": ["misty_step"], "place": [0, 0]}})
    assert [preview(gm, teya={"use": "misty_step", "at": [x, 0]})["lapses"] for x in (6, 7)] == [False, True]


def test_with_approach_one_goes_to_a_target_that_is_out_of_reach(gm):
    bran = gm.seat("bran")

    def declared(**said):
        bran.do(declare={"bran": {"target": "orc", **said}}, approach=True)
        shown = bran.creature("bran")["declaration"]
        return shown["declared"].get("move"), shown["steps"]

    assert declared(use="sword") == ({"toward": "orc"}, [4, 5])
    assert declared(use="bow") == (None, [1])
    assert declared(use="sword", move={"to": [6, 0]}) == ({"to": [6, 0]}, [4, 5])
    assert declared(use="sword", ready=True) == (None, [3])
    gm.do(place={"orc": [13, 1]})
    assert declared(use="bow") == ({"to": [5, 1]}, [4, 5])  # No nearer than it must.
    bran.do(declare={"bran": {"use": "sword", "target": "orc"}})
    assert bran.view()["board"]["plans"]["bran"]["lapses"]


def test_a_blow_that_follows_its_move_keeps_its_step_once_the_move_is_made(gm):
    gm.do(declare={"bran": {"use": "sword", "target": "orc"}}, approach=True)
    gm.next(2)

    assert gm.view()["board"]["plans"]["bran"]["text"].startswith("5 ft to the target · Step 5")


def test_the_dead_are_engaged_with_nobody(gm):
    assert gm.creature("orc")["engaged"] == ["lira"]
    gm.do(set={"target": "orc", "status": "dead"})
    assert gm.creature("orc")["engaged"] == []


def test_a_boon_is_offered_to_friends_first_and_names_its_caster_among_its_targets(server):
    gm = server.campaign(cast(bran={"spells": ["bless", "bane"]}, lira={}))
    gm.do(fight={})
    gm.do(declare={"bran": {"use": "bless", "targets": ["bran", "lira"]}})

    bran = gm.creature("bran")
    aims = {option["use"]: option["aim"] for option in bran["options"]}
    assert (aims["bless"], aims["bane"]) == ("ally", "enemy")
    assert bran["declaration"]["text"] == "Bless → Bran, Lira"


def test_with_ordinary_turns_a_move_is_split_around_the_action(server):
    gm = server.campaign(cast(bran={"place": [0, 0], "initiative": 30}, orc={"place": [4, 0], "max_hp": 99}), "srd")
    gm.do(fight={})
    gm.next()
    bran = gm.seat("bran")
    bran.do(declare={"bran": {"use": "sword", "target": "orc"}}, approach=True)
    assert places(bran)["bran"] == [3, 0]
    plan = preview(bran, bran={"move": {"to": [3, 9]}})
    assert (plan["feet"], plan["provokes"]) == (15, ["orc"])


def test_a_player_cannot_outrank_the_board(gm):
    bran = gm.seat("bran")
    for said in ({"use": "sword", "target": "orc", "distance": 5}, {"use": "blast", "targets": ["orc"]}):
        assert bran.send(declare={"bran": said}).status_code == 403
        gm.do(declare={"bran": said})
    assert bran.send(place={"bran": [6, 1]}).status_code == 403


def test_undo_and_a_restart_in_mid_move_are_exact(server, gm):
    gm.do(set={"target": "orc", "dice": "hand"})
    gm.do(declare={"bran": {"move": {"to": [8, 0]}}, "lira": {"move": {"to": [12, 2]}}})
    gm.next()
    locked = picture(gm.view())
    gm.next()
    halted = picture(gm.view())
    assert halted["waiting"]
    assert places(gm) == {"bran": [3, 1], "lira": [8, 2], "orc": [7, 1]}
    server.restart()
    assert picture(gm.view()) == halted
    gm.do(answer={"faces": [1]})
    assert places(gm) == {"bran": [8, 0], "lira": [12, 2], "orc": [7, 1]}
    gm.do(undo={"answer": True})
    assert picture(gm.view()) == halted
    gm.do(undo={})
    assert picture(gm.view()) == locked


def test_a_board_is_stored_once_however_long_the_play(server, gm):
    for _ in range(3):
        gm.do(damage={"target": "orc", "amount": 1})
    gm.do(add={"imp": {}})
    with closing(sqlite3.connect(server.store.get(gm.id).path)) as file:
        records = file.execute("SELECT data FROM blobs UNION ALL SELECT data FROM entries").fetchall()
    assert sum(b'"walls"' in zlib.decompress(data) for (data,) in records) == 1


def test_a_rescue_keeps_the_board(server, gm, tmp_path):
    campaign = server.store.get(gm.id)
    header, lost = rescue(campaign.path, [], tmp_path / "whole", None)
    with closing(Journal(tmp_path / "whole")) as whole:
        assert (whole.entry(header.head).state, lost.commands_lost) == (campaign.state, 0)


def test_a_picture_is_kept_exported_and_served_only_as_an_image(server, gm):
    player = gm.seat("bran")
    name = gm.ok("POST", "/board/pictures", content=PNG)["picture"]
    route = f"/board/pictures/{name}"
    assert player.ask("GET", route).status_code == 404  # It is not on the board yet.
    gm.do(board={"picture": name})
    served = player.ask("GET", route)
    assert (served.content, served.headers["content-type"]) == (PNG, "image/png")
    assert served.headers["x-content-type-options"] == "nosniff"

    copy = server.table(server.gm.ok("POST", "/import", content=gm.ask("GET", "/export").content)["id"])
    assert copy.view()["board"] == gm.view()["board"]
    assert copy.ask("GET", route).content == PNG

    def status(user, content):
        return user.ask("POST", "/board/pictures", content=content, headers={"Content-Type": "image/png"}).status_code

    assert status(gm, b"<svg xmlns='http://www.w3.org/2000/svg'/>") == status(gm, b"") == 422
    assert (status(gm, PNG + bytes(MAX_PICTURE_BYTES)), status(player, PNG)) == (413, 403)
    assert gm.ask("GET", "/board/pictures/nonsense").status_code == 404


def test_an_encounter_keeps_its_board_and_its_places(gm):
    wolves = {"wolf": {"srd": "wolf", "count": 2}}
    route = f"/encounters/{gm.ok('POST', '/encounters', json={'name': 'Den', 'creatures': wolves})['id']}"
    before = gm.view()["board"]
    gm.ok("POST", f"{route}/board", json={"set_out": {}})
    gm.ok("POST", f"{route}/board", json={"board": {"walls": [[7, 1]]}})
    prepared = gm.ok("POST", f"{route}/board", json={"place": {"wolf1": [2, 1], "bran": [0, 0]}})
    assert gm.ask("POST", f"{route}/board", json={"place": {"wolf1": [7, 1]}}).json()["code"] == "in_a_wall"
    assert gm.ask("POST", f"{route}/board", json={"next": {}}).status_code == 422
    gm.ok("PUT", route, json={"name": "The den", "creatures": wolves})
    assert (gm.ok("GET", f"{route}/board"), gm.view()["board"]) == (prepared, before)

    gm.ok("POST", f"{route}/start", json={"join": True})  # The fight keeps its board, and Bran his square.
    assert (gm.view()["board"]["walls"], places(gm)["bran"]) == (before["walls"], [2, 1])
    assert places(gm)["wolf1"] in ([1, 1], [2, 0], [3, 1], [2, 2])
    gm.do(undo={})
    gm.do(end_fight={})
    gm.ok("POST", f"{route}/start", json={})
    assert gm.view()["board"]["walls"] == [[7, 1, 1]]
    assert places(gm) == {"orc": None} | {token["id"]: token["place"] for token in prepared["tokens"]}
