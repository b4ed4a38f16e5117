"""The bots declare for the monsters."""

import pytest

BAND = {
    "bran": {"hero": "fighter", "level": 3},
    "lira": {"hero": "wizard", "level": 3},
    "orc": {"srd": "orc"},
    "mage": {"srd": "mage"},
    "goblin": {"srd": "goblin"},
}
MONSTERS = ["orc", "mage", "goblin"]


def fight(server, rules="cells", board=False, **changes):
    table = server.campaign({name: sheet | changes.get(name, {}) for name, sheet in BAND.items()}, rules)
    if board:
        table.do(set_out={})
    table.do(fight={})
    table.next()
    return table


def proposed(table, **body):
    return {name: each["declaration"] for name, each in table.ok("POST", "/proposals", json=body)["proposals"].items()}


def declared(table):
    return {name: each["declaration"] for name, each in table.view()["creatures"].items() if each.get("declaration")}


@pytest.mark.parametrize("board", [False, True])
def test_what_the_players_have_declared_changes_nothing(server, board):
    table = fight(server, board=board, lira={"dice": "hand"})
    blind = proposed(table, tactics={"foes": ["random"]}), proposed(table)
    assert list(blind[1]) == MONSTERS
    for plan in ({"do": "dodge"}, {"do": "dash", "move": {"away": "orc"}}, {"do": "unarmed", "target": "mage"}):
        table.do(declare={"bran": plan, "lira": plan})
        assert (proposed(table, tactics={"foes": ["random"]}), proposed(table)) == blind


@pytest.mark.parametrize("board", [False, True])
def test_only_the_monsters_without_a_declaration_get_one_and_one_undo_takes_them_back(server, board):
    table = fight(server, board=board)
    table.do(declare={"orc": {"do": "dodge"}})
    before = declared(table)
    table.do(propose={})
    assert (set(declared(table)), declared(table)["orc"]) == (set(MONSTERS), before["orc"])
    assert table.send(propose={}).json()["code"] == "nobody_awaited"
    table.do(undo={})
    assert declared(table) == before


def test_they_keep_to_their_sides_tactics(server):
    table = fight(server)
    assert ("slot" in proposed(table)["mage"], "slot" in proposed(table, tactics={"foes": ["frugal"]})["mage"]) == (
        True,
        False,
    )
    assert table.send(propose={"tactics": {"foes": ["sly"]}}).status_code in (400, 422)


def test_they_aim_at_nobody_hidden(server):
    assert proposed(fight(server))["orc"]["target"] == "lira"
    assert proposed(fight(server, lira={"hidden": True}))["orc"]["target"] == "bran"


def test_under_ordinary_turns_it_is_the_monster_whose_turn_it_is(server):
    table = fight(server, "srd", orc={"initiative": 60}, bran={"initiative": 30})
    assert list(proposed(table)) == ["orc"]
    table.do(propose={})
    assert proposed(table) == {}


def lair(server, rules, **dragon):
    tremor = {"kind": "other", "cost": "lair", "save": "dex", "dc": 15, "damage": "1", "range": 120}
    tail = {"kind": "melee", "cost": "legendary", "to_hit": 5, "damage": "1"}
    boss = {"side": "foes", "legendary_actions": 2, "actions": {"tremor": tremor, "tail": tail}, **dragon}
    table = server.campaign({"bran": {"max_hp": 400, "hit_die": 12, "initiative": 30}, "boss": boss}, rules)
    table.do(fight={})
    table.next()
    return table


def out_of_turn(table):
    return [(each["actor"], each["action"]["use"]) for each in table.ok("POST", "/proposals", json={})["out_of_turn"]]


def test_once_all_have_declared_the_lair_acts_and_after_the_last_step_each_legendary_action(server):
    table = lair(server, "cells")
    assert (list(proposed(table)), out_of_turn(table)) == (["boss"], [("boss", "tremor")])
    table.do(declare={"boss": {"do": "dodge"}, "bran": {"do": "dash"}})
    table.do(propose={})
    assert (out_of_turn(table), table.view()["reminders"]) == ([], [])
    while table.view()["steps"]:
        table.next()
    for left in (1, 0):
        assert out_of_turn(table) == [("boss", "tail")]
        table.do(propose={})
        assert table.view()["creatures"]["boss"]["legendary_actions"]["left"] == left
    assert table.send(propose={}).json()["code"] == "nobody_awaited"


@pytest.mark.parametrize(("side", "acts"), [("foes", [("boss", "tail")]), ("party", [])])
def test_under_ordinary_turns_a_monsters_legendary_action_is_proposed_in_anothers_turn(server, side, acts):
    table = lair(server, "srd", initiative=-10, side=side)
    assert (proposed(table), out_of_turn(table)) == ({}, acts)


def test_a_player_may_neither_ask_nor_have_them_declare(server):
    table = fight(server)
    seat = table.seat("bran")
    assert (seat.ask("POST", "/proposals", json={}).status_code, seat.send(propose={}).status_code) == (403, 403)


def test_a_replay_of_an_encounter_is_on_its_board(server):
    table = server.campaign({"bran": BAND["bran"]})
    number = table.ok("POST", "/encounters", json={"name": "Den", "creatures": {"wolf": {"srd": "wolf"}}})["id"]
    for command in ({"board": {"walls": [[4, 0]]}}, {"place": {"bran": [0, 0], "wolf": [9, 0]}}):
        table.ok("POST", f"/encounters/{number}/board", json=command)
    told = table.ok("POST", "/replay", json={"encounter": number})
    first, last = told["frames"][0], told["frames"][-1]
    assert (first["board"]["walls"], [each["place"] for each in first["board"]["tokens"]]) == (
        [[4, 0, 1]],
        [[0, 0], [9, 0]],
    )
    assert first["lines"] < last["lines"] <= len(told["lines"])
