"""What a screen offers is what happens."""

import pytest

from tests.server.harness import cast

BLOW = {"use": "sword", "target": "orc"}
POTION = {"do": "potion", "kind": "medium"}


def in_turns(server, lurker):
    """Bran, Lira and the orc go in this order, and the first turn has begun."""
    sheets = cast(bran={"initiative": 90}, lira={"initiative": 30}, lurker={"hidden": True, "initiative": lurker})
    gm = server.campaign(sheets, "srd")
    return gm, gm.seat("bran")


def blows(gm):
    return sum("Bran → Orc" in line for line in gm.log())


@pytest.mark.parametrize("surprised", [[], ["bran"]])
def test_a_phone_plays_through_a_hidden_turn_as_through_its_own(server, surprised):
    gm, bran = in_turns(server, lurker=60)
    gm.do(fight={"surprised": surprised})
    gm.next()
    own = bran.view()
    gm.next()
    assert bran.view() == own

    assert bran.send(declare={"bran": BLOW}).status_code == (409 if surprised else 200)
    assert blows(gm) == (0 if surprised else 1)
    assert bran.send(declare={"bran": BLOW}).status_code == 409


def test_an_action_given_while_a_hidden_creature_opens_the_round_waits_for_the_turn(server):
    gm, bran = in_turns(server, lurker=200)
    gm.do(fight={})
    gm.next()
    bran.do(declare={"bran": BLOW})
    assert blows(gm) == 0

    gm.next()

    assert blows(gm) == 1


def test_undo_keeps_a_plan_for_the_same_turn_across_the_end_of_a_round(server):
    gm, _ = in_turns(server, lurker=60)
    gm.do(fight={})
    gm.next(5)
    gm.seat("lira").do(declare={"lira": BLOW})

    gm.do(undo={})

    assert (gm.view()["round"], gm.creature("lira")["declaration"]["declared"]["use"]) == (1, "sword")


@pytest.mark.parametrize("command", [{"declare": {"bran": POTION}}, {"act": {"actor": "bran", "action": POTION}}])
def test_between_fights_a_player_drinks_at_once(server, command):
    gm = server.campaign(cast(bran={"hp": 70, "potions": {"medium": 1}}))

    gm.seat("bran").do(**command)

    bran = gm.creature("bran")
    assert (bran["hp"] > 70, bran["potions"], bran["declaration"]) == (True, {"medium": 0}, None)


def test_between_fights_a_players_second_action_is_not_dropped(server):
    surge = {"uses": 1, "rules": [{"allow": {"second": True, "price": {}}}]}
    gm = server.campaign(cast(bran={"hp": 70, "potions": {"medium": 1}, "powers": {"surge": surge}}))

    gm.seat("bran").do(declare={"bran": POTION | {"second": BLOW}})

    bran = gm.creature("bran")
    assert (bran["potions"], bran["declaration"]["declared"]["second"]["use"]) == ({"medium": 1}, "sword")


def test_the_gm_is_told_what_ending_the_fight_would_drop_and_what_it_would_play(server):
    gm = server.campaign(cast(bran={"kit_uses": 1}))
    gm.do(fight={})
    gm.do(set={"target": "lira", "status": "dying"})
    gm.do(declare={"bran": {"do": "kit", "target": "lira"}, "orc": {"use": "axe", "target": "bran"}})

    unplayed = gm.view()["unplayed"]

    assert unplayed["lost"] == ["Orc → Bran: Axe"]
    assert [line.partition(":")[0] for line in unplayed["played"]] == ["Bran → Lira"]


@pytest.mark.parametrize("mark", ["bleeding", "exhaustion", "exposed", "dodging"])
def test_a_mark_shows_the_time_and_the_note_that_it_was_given(server, mark):
    gm = server.campaign()

    gm.do(condition={"target": "bran", "add": mark, "rounds": 3, "note": "a trap"})

    (shown,) = gm.creature("bran")["marks"]
    assert [(cause["ends"], cause["note"]) for cause in shown["causes"]] == [("2 more rounds", "a trap")]


def test_the_reply_to_a_repeated_request_does_not_let_an_undo_take_a_later_roll(server):
    gm = server.campaign()
    change = {"request_id": "lost", "rules": {"cell_save": "per_cell"}, "merge": True}
    gm.do(**change)
    gm.seat("bran").do(check={"actor": "bran", "ability": "str"})
    server.restart()

    revision = gm.do(**change)["revision"]

    assert gm.send(undo={}, revision=revision).json()["code"] == "late"


def test_the_examples_archer_enters_sniper_mode_at_the_distance_of_its_sheet(server):
    gm = server.table(server.gm.ok("POST", json={"example": True})["id"])

    gm.do(act={"actor": "archer", "action": {"use": "longbow", "target": "bran"}})
    if gm.view()["waiting"]:
        gm.do(answer={"all": True})

    assert "sniping" in gm.creature("archer")["conditions"]
