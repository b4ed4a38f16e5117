"""A command counts where it was given, or not at all."""

import pytest

from tests.server.harness import SWORD, cast, picture

STRIKE = {"use": "sword", "target": "orc"}


def is_late(user, **body):
    before = user.view()
    answer = user.send(**body)
    return (answer.status_code, answer.json().get("code"), user.view()) == (409, "late", before)


def in_turns(server, **changes):
    """Bran's turn, then Lira's, then the orc's."""
    speeds = {"bran": {"initiative": 60}, "lira": {"initiative": 30}, "orc": {"initiative": -30}}
    gm = server.campaign(cast(**speeds, **changes), rules="srd")
    gm.do(fight={})
    gm.next()
    return gm


@pytest.mark.parametrize(
    "body", [{"declare": {"bran": STRIKE}}, {"declare": {"bran": None}}, {"repeat": {"actors": ["bran"]}}]
)
def test_a_declaration_is_for_its_own_round(server, body):
    gm = server.campaign()
    player = gm.seat("bran")
    gm.do(fight={})
    at = player.view()["at"]
    gm.next()
    player.do(at=at, **body)

    gm.do(round={"bran": STRIKE})

    assert is_late(player, at=at, **body)
    assert "раунд" in player.ask("POST", "/commands?lang=ru", json={"at": at, **body}).json()["message"]
    player.do(**body)


def test_what_was_declared_in_peace_is_not_for_the_fight_or_for_after_a_rest(server):
    gm = server.campaign()
    player = gm.seat("bran")
    for meanwhile in ({"wait": "8h"}, {"fight": {}}):
        at = player.view()["at"]
        gm.do(**meanwhile)
        assert is_late(player, at=at, declare={"bran": {"do": "dash"}})


def test_with_turns_a_plan_holds_until_the_turn_that_it_is_for_has_passed(server):
    gm = in_turns(server)
    player = gm.seat("lira")
    before_her_turn = player.view()["at"]
    gm.next()
    player.do(at=before_her_turn, declare={"lira": {"do": "dodge"}})
    gm.next()
    assert is_late(player, at=before_her_turn, declare={"lira": STRIKE})

    after_her_turn = player.view()["at"]
    gm.next()
    player.do(at=after_her_turn, declare={"lira": STRIKE})
    assert gm.creature("lira")["declaration"]["declared"] == STRIKE


def test_a_hidden_turn_does_not_show_in_where_a_seat_is(server):
    gm = in_turns(server, spy={"hidden": True, "initiative": 45})
    player = gm.seat("lira")
    at = player.view()["at"]
    gm.next()
    assert (player.view()["at"], gm.view()["whose_turn"]) == (at, "spy")


@pytest.mark.parametrize(
    "body",
    [{"next": {}}, {"round": {}}, {"together": [{"end_fight": {}}]}, {"act": {"actor": "bran", "action": STRIKE}}],
)
def test_what_moves_the_table_or_acts_at_once_is_for_its_own_moment(server, body):
    gm = in_turns(server)
    at = gm.view()["at"]
    gm.do(at=at, next={})
    assert is_late(gm, at=at, **body)
    gm.do(at=at, damage={"target": "orc", "amount": 1})


def test_an_answer_is_not_taken_for_the_next_question_like_it(server):
    gm = server.campaign(cast(bran={"dice": "hand", "actions": {"sword": SWORD | {"count": 2}}}))
    player = gm.seat("bran")
    gm.do(act={"actor": "bran", "action": STRIKE})
    (first,) = player.view()["waiting"]
    gm.do(answer={"faces": [2]})
    (second,) = player.view()["waiting"]
    assert first["purpose"] == second["purpose"] == "attack"

    assert is_late(player, answer={"question": first["id"], "faces": [20]})
    assert is_late(gm, answer={"question": first["id"], "all": True})
    player.do(answer={"question": second["id"], "faces": [2]})
    assert gm.view()["waiting"] == []


def test_two_questions_alike_are_told_apart_and_keep_their_ids_while_they_wait(server):
    gm = server.campaign(cast(bran={"dice": "hand"}))
    player = gm.seat("bran")
    for skill in ("athletics", "stealth"):
        gm.do(check={"actor": "bran", "skill": skill})
    first, second = player.view()["waiting"]
    gm.do(damage={"target": "orc", "amount": 1})
    server.restart()

    player.do(answer={"question": second["id"], "faces": [17]})

    assert [prompt["id"] for prompt in player.view()["waiting"]] == [first["id"]]
    assert "Stealth" in gm.log()[-1]


def test_an_undone_question_leaves_its_id_to_no_other(server):
    gm = server.campaign(cast(bran={"dice": "hand"}))
    gm.do(check={"actor": "bran", "skill": "athletics"})
    (undone,) = gm.view()["waiting"]
    gm.do(undo={})
    gm.do(check={"actor": "bran", "skill": "stealth"})
    assert is_late(gm, answer={"question": undone["id"], "faces": [20]})


def test_a_seat_cannot_answer_or_sense_anothers_question(server):
    gm = server.campaign(cast(orc={"dice": "hand"}))
    player = gm.seat("bran")
    gm.do(check={"actor": "orc", "ability": "str"})
    (asked,) = gm.view()["waiting"]
    real, made_up = (player.send(answer={"question": name, "faces": [1]}) for name in (asked["id"], "orc/99"))
    assert (real.status_code, real.json()) == (409, made_up.json())


def test_an_undo_takes_back_nothing_that_its_sender_has_not_seen(server):
    gm = server.campaign()
    player = gm.seat("bran")
    before = picture(gm.view())
    revision = gm.do(damage={"target": "orc", "amount": 1})["revision"]
    player.do(declare={"bran": None})
    gm.do(revision=revision, undo={})
    assert picture(gm.view()) == before

    revision = gm.do(rules="cells")["revision"]
    player.do(check={"actor": "bran", "ability": "str"})
    assert is_late(gm, revision=revision, undo={})


@pytest.mark.parametrize("terms", [{"revision": 1}, {"merge": True}, {"careful": True}])
def test_the_gms_terms_are_not_a_seats(server, terms):
    assert server.campaign().seat("bran").send(declare={"bran": None}, **terms).status_code == 403


def test_a_moment_that_is_no_moment_is_a_mistake(server):
    assert server.campaign().send(at={"round": 1}, next={}).status_code == 422
