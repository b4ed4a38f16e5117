import pytest

from hitcells.text import rulebook
from tests.server.harness import cast


def test_a_step_is_played_with_the_rolls_that_it_gives(server):
    gm = server.campaign(rules="cells")

    answer = gm.do(damage={"target": "bran", "amount": 12}, rolls={"bran.cell_save": [12]})

    view = gm.view()
    bran = view["creatures"]["bran"]
    assert (bran["hp"], bran["cells"], bran["conditions"]) == (108, 11, ["exposed"])
    assert view["revision"] == answer["revision"] == 1


def test_a_repeated_request_changes_nothing_even_after_a_restart_or_an_undo(server):
    gm = server.campaign()
    blow = {"damage": {"target": "bran", "amount": 3}, "request_id": "once"}
    gm.do(**blow)
    server.restart()

    assert gm.do(**blow) == {"revision": 1}
    assert gm.creature("bran")["hp"] == 117
    for _ in range(2):
        gm.do(undo={}, request_id="back")
    gm.do(**blow)
    assert gm.creature("bran")["hp"] == 120


@pytest.mark.parametrize(
    "request_id", [0, 1798183361.85, 2**70, "ид 1/\0", "long" * 500], ids=lambda each: repr(each)[:12]
)
def test_any_text_or_number_will_do_for_a_request_id(server, request_id):
    gm = server.campaign()

    for _ in range(2):
        gm.do(request_id=request_id, damage={"target": "bran", "amount": 1})

    assert gm.creature("bran")["hp"] == 119


def test_a_players_request_id_cannot_swallow_anothers(server):
    gm = server.campaign()
    gm.seat("bran").do(declare={"bran": {"do": "dodge"}}, request_id="1")
    gm.seat("lira").do(declare={"lira": {"do": "dodge"}}, request_id="1")
    gm.do(damage={"target": "orc", "amount": 1}, request_id="1")

    creatures = gm.view()["creatures"]
    assert creatures["bran"]["declaration"] == creatures["lira"]["declaration"] is not None
    assert creatures["orc"]["hp"] == 95


def test_a_refused_command_says_why_in_the_callers_language_and_changes_nothing(server):
    gm = server.campaign()
    gm.do(condition={"target": "bran", "add": "burning"})
    before = gm.view()

    refused = gm.ask("POST", "/commands", json={"wait": "1h"}, headers={"Accept-Language": "ru-RU,ru;q=0.9,en;q=0.8"})

    assert (refused.status_code, refused.json()["code"]) == (409, "in_peril")
    assert "Бран" in refused.json()["message"]
    assert gm.view() == before


def test_the_view_draws_the_cells(server):
    gm = server.campaign(cast(bran={"hp": 104}))

    track = gm.creature("bran")["track"]

    assert track == {"size": 10, "held": [10] * 10 + [4, 0], "death_one": 6, "death_two": 3, "rallied": None}
    assert server.campaign(rules="srd").creature("bran")["track"] is None


def test_a_condition_shows_each_cause_and_its_end(server):
    gm = server.campaign()
    gm.do(fight={"surprised": ["bran"]})
    gm.do(condition={"target": "bran", "add": "burning"})
    gm.do(condition={"target": "bran", "add_effect": "Cursed", "note": "by the well", "rounds": 3})

    marks = {mark["key"]: mark for mark in gm.creature("bran")["marks"]}

    assert [cause["ends"] for cause in marks["exposed"]["causes"]] == ["until the round ends", "until put out"]
    assert marks["Cursed"]["causes"][0]["note"] == "by the well"
    gm.do(condition={"target": "bran", "remove_effect": marks["Cursed"]["key"]})
    assert "Cursed" not in str(gm.creature("bran")["marks"])


def test_a_waiting_save_comes_with_its_prompt_and_the_blow_that_led_to_it(server):
    gm = server.campaign(cast(bran={"dice": "hand"}))
    gm.do(damage={"target": "bran", "amount": 12})
    server.restart()

    (prompt,) = gm.view()["waiting"]
    assert (prompt["wants"], prompt["purpose"], prompt["dc"], prompt["highest"]) == ("d20", "cell_save", 15, 20)
    assert prompt["pending_hp"] == {"bran": 108}
    assert "12" in prompt["so_far"][0]["text"]
    assert gm.send(answer={"faces": [21]}).json()["code"] == "impossible_face"

    gm.do(answer={"faces": [15]})
    assert (gm.view()["waiting"], gm.creature("bran")["hp"]) == ([], 108)


def test_a_declared_round_is_stepped_through_by_what_the_view_says_comes_next(server):
    gm = server.campaign()
    gm.do(fight={})
    gm.next()
    gm.do(declare={"bran": {"use": "sword", "target": "orc", "move": {"provokes": ["orc"]}}})
    declared = gm.creature("bran")["declaration"]
    assert (declared["text"], declared["steps"]) == ("Sword → Orc; moves (provokes: Orc)", [2, 4])

    labels = []
    while gm.view()["round"] == 1:
        labels.append(gm.view()["next"].partition(":")[0])
        gm.next()

    assert labels == ["Lock the declarations", "Step 2", "Step 4", "Next round"]
    assert gm.creature("bran")["last_declaration"]["text"] == "Sword → Orc"


def test_options_say_what_is_left_and_why_one_would_lapse(server):
    wind = {"kind": "other", "heal": "1d10+1", "uses": 1, "self_only": True, "cost": "bonus"}
    gm = server.campaign(cast(bran={"actions": {"wind": wind}}))
    gm.do(act={"actor": "bran", "action": {"use": "wind"}})

    option = gm.creature("bran")["options"][0]

    assert (option["uses"], option["aim"], option["summary"]) == ({"left": 0, "total": 1}, "self", "heals 1d10+1")
    assert option["blocked"]


def test_a_whole_round_does_not_stop_to_ask_about_pushing_on_but_a_step_does(server):
    gm = server.campaign(cast(bran={"hp": 50}))
    attack = {"bran": {"use": "sword", "target": "orc"}}

    gm.do(round=attack)
    assert (gm.view()["waiting"], gm.creature("bran")["hp"]) == ([], 50)

    gm.do(declare=attack)
    gm.next(3)
    assert [reply["value"] for reply in gm.view()["waiting"][0]["replies"]] == ["yes", "no"]


def test_damaging_one_of_two_goblins_leaves_the_other_and_the_next(server):
    gm = server.campaign({"goblin": {"srd": "goblin", "count": 2}}, rules="srd")
    gm.do(damage={"target": "goblin1", "amount": 3})
    gm.do(add={"goblin": {"srd": "goblin", "count": 1}})

    creatures = gm.view()["creatures"].values()

    assert [creature["hp"] for creature in creatures] == [4, 7, 7]
    assert len({creature["group"] for creature in creatures}) == 1


def test_removing_the_creature_whose_turn_it_is_keeps_the_order_and_its_name_in_the_log(server):
    gm = server.campaign(rules="srd")
    gm.do(fight={}, rolls={"bran.initiative": [15], "orc.initiative": [10], "lira.initiative": [5]})
    gm.next(2)

    gm.do(remove={"targets": ["orc"]})
    server.restart()

    view = gm.view()
    assert (view["order"], view["whose_turn"]) == (["bran", "lira"], "lira")
    assert "Turn: Orc" in gm.log()


def test_older_lines_of_the_log_come_in_pages(server):
    gm = server.campaign(cast(bran={"max_hp": 100}), rules="srd")
    for _ in range(45):
        gm.do(damage={"target": "bran", "amount": 1})

    tail, older = gm.view()["log"], gm.ok("GET", "/log?skip=40")

    assert (len(tail["lines"]), tail["more"], len(older["lines"]), older["more"]) == (40, True, 5, False)
    assert [line["text"].split()[-1] for line in older["lines"] + tail["lines"]] == [*map(str, range(99, 54, -1))]


def test_names_stay_text_in_the_markdown_log(server):
    gm = server.campaign({"x": {"name": "<b>[a](http://b)\n# *c*"}}, name="Ночь")
    gm.do(round={})
    gm.do(damage={"target": "x", "amount": 1})

    lines = gm.ask("GET", "/log.md").text.splitlines()

    assert lines[:3] == ["# Ночь", "", "## Round 1"]
    assert lines[4].startswith(r"- \<b\>\[a\](http\://b) \# \*c\*: ")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_rule_book_has_the_campaigns_settings_and_every_clause_that_the_view_names(server, lang):
    gm = server.campaign(rules={"preset": "cells", "cell_save": "per_cell"})
    for mark in gm.view()["markable"]:
        gm.do(condition={"target": "bran", "add": mark})

    book, view = gm.seat().ok("GET", f"/rules?lang={lang}"), gm.view(lang)

    assert (book["preset"], [each["key"] for each in book["settings"] if each["changed"]]) == ("cells", ["cell_save"])
    assert {clause["id"] for clause in book["clauses"]} == set(rulebook.clauses())
    assert {each["clause"] for each in view["log"]["lines"] + view["creatures"]["bran"]["marks"]} <= set(
        rulebook.clauses()
    )


def test_a_sheet_can_be_fetched_changed_and_sent_back(server):
    gm = server.table(server.gm.ok("POST", json={"example": True})["id"])
    for name in gm.view()["roster"]:
        sheet = gm.ok("GET", f"/creatures/{name}")

        gm.do(edit={"target": name, "sheet": sheet | {"ac": 30}})

        saved = gm.ok("GET", f"/creatures/{name}")
        if "build" in sheet:  # It remembers the override.
            assert saved.pop("build") != sheet.pop("build")
        assert saved == sheet | {"ac": 30}


def test_the_openapi_document_describes_every_command_and_resolves_every_reference(server):
    answer = server.client.get("/openapi.json")
    schemas = answer.json()["components"]["schemas"]

    assert {"damage", "round", "answer", "undo", "request_id"} <= set(schemas["CommandBody"]["properties"])
    assert "command" not in schemas["Damage"]["properties"]
    assert {part.partition('"')[0] for part in answer.text.split("#/components/schemas/")[1:]} <= set(schemas)


def test_the_gm_sees_a_dying_creatures_odds_and_its_player_does_not(server):
    gm = server.campaign(cast(lira={"kit_uses": 1}), rules="rum")
    gm.do(set={"target": "bran", "status": "dying"})

    odds = gm.creature("bran")["odds"]

    assert (odds["death"], min(odds["helped"].values())) == (189903 / 400000, 0)
    assert "odds" not in gm.seat("bran").ask("GET").text


def test_odds_that_would_keep_the_table_waiting_are_not_even_begun(server, monkeypatch):
    monkeypatch.setattr("hitcells.table.views.odds.chances", lambda *_: pytest.fail("They were counted."))
    gm = server.campaign(cast(bran={"temp_hp": 20}))
    gm.do(set={"target": "bran", "status": "dying", "hp": 55})
    gm.do(condition={"target": "bran", "add": "burning"})

    assert gm.creature("bran")["odds"] is None
