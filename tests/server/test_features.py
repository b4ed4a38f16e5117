"""Features at the table: what is offered, what is asked, and what each viewer learns of them."""

import pytest

from tests.server.harness import AXE, SWORD, cast

SMITE = {
    "kind": "melee", "name": "Smite", "cost": "rider", "slot": 1, "when": {}, "damage": "2d8", "type": "radiant",
    "upcast": {"damage": "1d8"},
}  # fmt: skip
COUNTER = {
    "kind": "spell", "name": "Counter", "cost": "reaction", "slot": 3, "range": [60, 60], "trigger": "would_cast",
    "do": [{"dispel": {"ability": "int"}}],
}  # fmt: skip
WARD = {
    "kind": "spell", "name": "Ward", "cost": "reaction", "slot": 1, "trigger": "hit", "halves": True,
}  # fmt: skip
BLIGHT = {"kind": "spell", "name": "Blight", "cost": "action", "slot": 4, "save": "con", "dc": 17, "damage": "1d8"}
SURE = {**SWORD, "to_hit": 30, "cost": "action"}
WARLOCK = {"actions": {"blight": BLIGHT}, "slots": {4: 1}}
ABJURER = {"actions": {"counter": COUNTER}, "slots": {3: 1}, "reactions": "ask", "dice": "hand"}


def fight(server, **changes):
    gm = server.campaign(cast(**changes), "combined")
    gm.do(fight={})
    gm.next()
    return gm


def option(viewer, creature, name):
    return next(each for each in viewer.creature(creature)["options"] if name in (each["use"], each["do"]))


def objections(viewer, creature):
    return viewer.ok("GET", f"/objections?actor={creature}")


def asked(viewer):
    (question,) = viewer.view()["waiting"]
    return question


@pytest.mark.parametrize(("slots", "replies"), [({1: 2}, ["yes", "no"]), ({1: 2, 2: 1}, ["1", "no", "2"])])
def test_slot_levels_are_offered_only_where_there_are_several(server, slots, replies):
    gm = fight(server, bran={"actions": {"sword": SURE, "smite": SMITE}, "slots": slots, "dice": "hand"})
    bran = gm.seat("bran")
    gm.do(act={"actor": "bran", "action": {"use": "sword", "target": "orc"}})
    bran.do(answer={"faces": [20]})
    question = asked(bran)
    assert (question["title"], question["hint"]) == ("Bran → Orc: a critical hit", "Bran: use “Smite”?")
    assert [reply["value"] for reply in question["replies"]] == replies


def test_a_higher_slot_that_buys_nothing_is_not_offered(server):
    lira = {"actions": {"ward": WARD}, "slots": {1: 1, 2: 1}, "reactions": "ask"}
    gm = fight(server, lira=lira, orc={"actions": {"axe": SURE}, "dice": "hand"})
    gm.do(act={"actor": "orc", "action": {"use": "axe", "target": "lira"}})
    gm.do(answer={"faces": [10]})
    assert asked(gm)["title"] == "Orc → Lira: a hit"
    assert [reply["value"] for reply in asked(gm)["replies"]] == ["yes", "no"]


def test_one_who_counters_never_learns_the_spell_or_its_level(server):
    gm = fight(server, lira=ABJURER, orc=WARLOCK)
    lira = gm.seat("lira")
    gm.do(act={"actor": "orc", "action": {"use": "blight", "target": "bran"}})
    seen = [lira.view()]
    assert asked(lira)["title"] == "Orc: is casting a spell"
    lira.do(answer={"choice": "yes"})
    seen.append(lira.view())
    assert (asked(lira)["dc"], "14" in asked(lira)["hint"]) == (None, False)
    lira.do(answer={"faces": [18]})
    assert lira.log()[-1] == "Orc: the spell is countered"
    assert "blight" not in str([*seen, lira.view()]).lower()
    assert "Blight" in gm.log()[-1]


def test_nobody_is_asked_to_counter_a_hidden_caster(server):
    gm = fight(server, lira=ABJURER, orc={**WARLOCK, "hidden": True})
    gm.do(act={"actor": "orc", "action": {"use": "blight", "target": "bran"}})
    assert gm.view()["waiting"] == []


def test_a_seat_is_held_to_one_turn_and_the_gm_is_not(server):
    gm = fight(server, bran={"actions": {"sword": SURE}})
    bran = gm.seat("bran")
    greedy = {"bran": {"use": "sword", "target": "orc", "bonus": {"do": "dodge"}}}
    assert "not a bonus action" in bran.send(declare=greedy).text
    assert bran.send(declare={"bran": {"do": "dodge", "extras": ["sunlight"]}}).status_code == 403
    assert "as_bonus" not in option(bran, "bran", "dodge")
    gm.do(declare=greedy)
    gm.do(round={})
    assert "not a bonus action" in bran.send(repeat={"actors": ["bran"]}).text


def test_the_gm_is_told_of_every_unfit_target_and_a_player_only_of_its_size(server):
    hold = {
        "kind": "spell",
        "save": "wis",
        "when": {"other": {"types": ["humanoid"]}},
        "effects": [{"condition": "paralyzed"}],
    }
    gm = fight(server, bran={"actions": {"hold": hold}}, orc={"type": "undead", "size": "huge"})
    bran = gm.seat("bran")
    told, seen = objections(gm, "bran"), objections(bran, "bran")
    assert [list(told["use"]["hold"]), list(told["do"]["grapple"])] == [["orc"], ["orc"]]
    assert (seen["use"], list(seen["do"]["grapple"])) == ({}, ["orc"])

    gm.do(set={"target": "orc", "hidden": True})
    assert objections(bran, "bran") == {"use": {}, "do": {}}


def test_an_objection_follows_the_target(server):
    gore = {**AXE, "when": {"other": {"has": ["prone"]}}}
    gm = fight(server, orc={"actions": {"gore": gore}})
    assert "bran" in objections(gm, "orc")["use"]["gore"]
    gm.do(condition={"target": "bran", "add": "prone"})
    assert "bran" not in objections(gm, "orc")["use"]["gore"]


def test_an_engagement_changes_the_cards_of_others(server):
    guard = {"name": "Guard", "rules": [{"add": {"to": "ac", "amount": 2, "aura": {"feet": 10, "whom": "friends"}}}]}
    bow = {**SWORD, "kind": "ranged"}
    gm = fight(server, bran={"powers": {"guard": guard}}, lira={"actions": {"bow": bow}})
    gm.do(set={"target": "lira", "engaged": ["orc"]})
    assert (gm.creature("lira")["ac"], gm.creature("lira")["provokes"]) == (14, ["orc"])
    assert option(gm, "lira", "bow")["shot"]
    assert gm.creature("lira")["crowded"]

    gm.do(set={"target": "bran", "engaged": ["orc"]})
    assert gm.creature("lira")["ac"] == 16
    assert (gm.creature("bran")["auras"], gm.creature("bran")["in_aura"]) == (["Guard"], ["lira"])
    gm.do(set={"target": "bran", "in_aura": {"lira": False}})
    gm.do(condition={"target": "orc", "add": "stunned"})
    assert (gm.creature("lira")["ac"], gm.creature("lira")["provokes"]) == (14, [])


def test_a_trained_shooters_pistol_shows_the_bonus_that_it_rolls(server):
    pistol = {"kind": "ranged", "to_hit": 2, "damage": "1d10", "firearm": True}
    gm = fight(
        server, bran={"actions": {"pistol": pistol}, "raised_by_dwarves": True}, lira={"actions": {"pistol": pistol}}
    )
    assert [option(gm, name, "pistol")["summary"] for name in ("bran", "lira")] == ["+4, 1d10", "+2, 1d10"]


def test_a_line_links_the_features_that_its_reader_may_look_up(server):
    fury = {"name": "Fury", "text": "It rages.", "uses": 2, "rules": [{"sway": {"rolls": "attack"}}]}
    gm = fight(server, orc={"powers": {"fury": fury, "smell": {"flavour": True}}, "traits": {"Odd": "It is."}})
    gm.do(act={"actor": "orc", "action": {"use": "axe", "target": "bran"}})
    lines = gm.view()["log"]["lines"]
    attack = next(line for line in lines if "advantage: Fury" in line["text"])
    assert [link["id"] for link in attack["features"]] == ["axe", "fury"]
    assert not any(line["features"] for line in gm.seat("bran").view()["log"]["lines"])

    traits = gm.ok("GET", "/creatures/orc?in_words=true")["traits"]
    assert [(each["heading"], each["played"]) for each in traits] == [
        ("Fury", "runs"),
        ("smell", "flavour"),
        ("Odd", "gm"),
    ]
    assert (traits[0]["account"], traits[0]["text"]) == ("attacks: advantage", "It rages.")
    assert gm.creature("orc")["pools"] == [{"id": "fury", "name": "Fury", "left": 2, "total": 2}]


def test_an_onlooker_sees_an_immunity_and_wounds_that_close(server):
    mend = {"rules": [{"on": {"moment": "turn_start", "do": [{"heal": {"dice": 5, "way": "regain", "to": "me"}}]}}]}
    gm = fight(server, orc={"immune": ["slashing"], "powers": {"mend": mend}})
    screen = gm.seat()
    gm.do(damage={"target": "orc", "amount": 5, "type": "slashing"})
    assert screen.log()[-1] == "Orc: is unharmed: immune"
    gm.do(damage={"target": "orc", "amount": 3})
    gm.do(round={})
    gm.do(round={})
    assert "Orc: its wounds close" in screen.log()
    assert "mend" not in str(screen.view())


def test_an_extra_is_offered_only_beside_what_it_could_serve(server):
    quick = {"rules": [{"allow": {"when": {"named": True, "tags": ["spell"]}}}]}
    gm = fight(server, lira={"actions": {"sword": SURE, "blight": BLIGHT}, "powers": {"quick": quick}})
    offers = [option(gm, "lira", name) for name in ("sword", "blight")]
    assert [(each.get("extras"), each.get("as_bonus")) for each in offers] == [(None, None), (["quick"], True)]


def test_the_view_says_who_is_awaited_who_is_next_and_who_has_won(server):
    gm = server.campaign(cast(lira={"initiative": 50, "hidden": True}, bran={"initiative": 100}), "srd")
    bran = gm.seat("bran")
    gm.do(fight={})
    gm.next()
    assert [(view["awaited"], view["up_next"]) for view in (gm.view(), bran.view())] == [
        (["bran"], "lira"), (["bran"], "orc"),
    ]  # fmt: skip
    assert (gm.view()["contested"], gm.view()["victor"]) == (True, None)
    gm.do(set={"target": "orc", "status": "dead"})
    assert (gm.view()["over"], gm.view()["victor"]) == (True, "party")
