"""Sending only what is to change, and being told what it would cost."""

import pytest

from tests.server.harness import AXE, SWORD, User, cast


def test_two_changes_of_rules_from_one_old_view_both_hold(server):
    gm = server.campaign()
    before = gm.view()["rules"]
    gm.do(merge=True, rules={"weather": False})
    gm.do(merge=True, rules={"cell_save": "per_cell"})
    assert gm.view()["rules"] == before | {"weather": False, "cell_save": "per_cell"}


@pytest.mark.parametrize("preset", ["srd", {"preset": "srd"}])
def test_another_preset_and_back_keeps_the_rulings(server, preset):
    gm = server.campaign(rules={"preset": "combined", "cell_save": "per_cell", "rum_medicine": "stabilise"})
    before = gm.view()["rules"]
    gm.do(merge=True, rules=preset)
    assert gm.view()["rules"]["health"] == "hp"
    gm.do(merge=True, rules="combined")
    assert gm.view()["rules"] == before


def test_a_careful_change_of_rules_names_what_it_would_erase(server):
    gm = server.campaign()
    gm.do(careful=True, rules="srd")
    gm.do(careful=True, rules="combined")
    gm.do(condition={"target": "bran", "add": "leg"})
    gm.do(set={"target": "lira", "hp": 70})
    gm.do(careful=True, merge=True, rules={"weather": False})
    before = gm.view()

    refusal = gm.send(careful=True, rules="srd").json()

    (injury,) = before["creatures"]["bran"]["marks"]
    assert refusal["code"] == "would_lose"
    assert refusal["message"].splitlines()[1:] == [f"Bran: {injury['name']}", "Lira: 70 HP would come back as 77"]
    assert gm.view() == before
    gm.do(rules="srd")


def test_rain_and_frost_are_switched_apart(server):
    gm = server.campaign()
    gm.do(merge=True, weather={"rain": True})
    gm.do(merge=True, weather={"frost": True})
    assert (gm.view()["rain"], gm.view()["frost"]) == (True, True)


def test_a_merged_sheet_keeps_all_that_it_does_not_name(server):
    gm = server.campaign(cast(bran={"slots": {1: 2, 2: 1}, "actions": {"sword": SWORD, "axe": AXE, "club": AXE}}))
    gm.seat("bran").do(set={"target": "bran", "dice": "hand"})
    before = gm.ok("GET", "/creatures/bran")

    actions = {"axe": {}, "sword": {"to_hit": 9}, "club": None}
    gm.do(merge=True, edit={"target": "bran", "sheet": {"ac": 20, "slots": {"2": 3}, "actions": actions}})

    after = gm.ok("GET", "/creatures/bran")
    changed = {"axe": AXE, "sword": SWORD | {"to_hit": 9}}
    assert after == before | {"dice": "hand", "ac": 20, "slots": {"1": 2, "2": 3}, "actions": changed}
    assert list(after["actions"]) == ["axe", "sword"]


@pytest.mark.parametrize(
    "body",
    [
        {"next": {}},
        {"undo": {}},
        {"rules": 5},
        {"rules": {"wether": True}},
        {"edit": {"sheet": {}}},
        {"edit": {"target": "nobody", "sheet": {}}},
        {"edit": {"target": "bran", "sheet": {"ac": {"x": 1}}}},
    ],
)
def test_what_cannot_be_merged_is_a_mistake(server, body):
    assert server.campaign().send(merge=True, **body).status_code == 422


def test_an_encounter_is_not_saved_over_a_change_made_since_it_was_read(server):
    gm = server.campaign()
    read = gm.ok("POST", "/encounters", json={"name": "Road", "creatures": {"orc": {"srd": "orc"}}})
    route = f"/encounters/{read['id']}"
    more = gm.ok("PUT", route, json={"name": "Road", "creatures": read["creatures"] | {"wolf": {}}, "was": read})

    stale = gm.ask("PUT", route, json={"name": "Bridge", "creatures": read["creatures"], "was": read})

    assert (stale.status_code, stale.json()["code"]) == (409, "late")
    assert gm.ok("GET", "/encounters")["encounters"] == [more]


def test_two_patches_of_a_creature_of_the_library_both_hold(server):
    library = User(server, "/api/library", server.gm.token)
    (number,) = library.ok("POST", json={"creatures": [{"name": "Ghast"}]})["numbers"]
    library.ok("PATCH", f"/{number}", json={"creature": {"ac": 15}})
    library.ok("PATCH", f"/{number}", json={"creature": {"speed": 40}})
    assert library.ok("GET", f"/{number}") == {"name": "Ghast", "ac": 15, "speed": 40}


def test_a_repeat_says_what_it_would_spend(server):
    bolt = {"kind": "spell", "name": "Bolt", "slot": 1, "damage": "1", "unerring": True}
    surge = {"kind": "other", "name": "Surge", "cost": "bonus", "uses": 3}
    gm = server.campaign(cast(lira={"slots": {1: 1, 2: 2}, "actions": {"bolt": bolt, "surge": surge}}))
    gm.do(fight={})
    spell = {"use": "bolt", "target": "orc", "bonus": {"use": "surge"}}
    gm.do(round={"lira": spell, "bran": {"use": "sword", "target": "orc"}})

    spends = {name: gm.creature(name)["last_declaration"]["spends"] for name in ("lira", "bran")}

    assert spends == {"lira": "a level 2 slot (2 left), Surge (2 left)", "bran": ""}
