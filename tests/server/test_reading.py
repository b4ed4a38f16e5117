"""What people are given to read: errors in their own words, and users' text that cannot turn a line round."""

import re

import pytest

from tests.server.harness import CAST, SWORD, cast

RUSSIAN = {"lang": "ru"}
REVERSING = "Orc\u202e\x1b[2J"


def edited(**sword):
    return {"edit": {"target": "bran", "sheet": CAST["bran"] | {"actions": {"sword": SWORD | sword}}}}


@pytest.mark.parametrize(
    ("route", "body", "path", "plain"),
    [
        ("/commands", {"damage": {"target": "orc", "amount": "-3"}}, "damage.amount", "Величина: "),
        ("/commands", edited(to_hit=5000), "edit.sheet.actions.sword.to_hit", "Бран › Действия › Меч › Попадание: "),
        ("/commands", edited(extra=[{}]), "extra[1]: Не", "Бран › Действия › Меч › Дополнительный урон › 1 › Урон: "),
        ("/commands", {"set": {"target": "orc", "hp": -1}}, "set.hp", "Хиты: "),
        ("/commands", {"declare": {"orc": {"use": "axe", "distance": -1}}}, "declare.orc.distance", "Дистанция: "),
        ("/stat-block", {"creature": {"name": "Вор", "abilities": {"dex": 99}}}, "dex", "Вор › Характеристики › Лов"),
        ("/encounters", {"name": "", "creatures": {}}, "name", "Имя: Здесь не может быть пусто."),
        ("/encounters", {"name": "я" * 201, "creatures": {}}, "name", "Имя: "),
        ("/encounters", {"creatures": {}}, "name", "Имя: "),
        ("/simulate", {"fights": 1.5}, "fights", "Бои: Здесь нужно целое число."),
        ("/simulate", {"rules": [None] * 7}, "rules", "предел — 6"),
        ("/simulate", {"tactics": {"foes": ["снег"]}}, "tactics", "«снег»"),
        ("/odds", {"actor": "orc", "use": "axe", "target": "bran", "distance": -5}, "distance", "Дистанция: Нужно не"),
    ],
)
def test_a_fault_has_its_keys_for_a_program_and_only_russian_for_a_person(server, route, body, path, plain):
    answer = server.campaign().ask("POST", route, json=body, params=RUSSIAN)

    assert answer.status_code == 422
    assert path in answer.json()["message"]
    assert plain in answer.json()["plain"]
    assert not re.search("[A-Za-z]", answer.json()["plain"])


def test_a_wrong_address_and_broken_json_are_told_in_russian(server):
    gm = server.campaign()

    assert gm.ask("GET", "/log", params=RUSSIAN | {"skip": -1}).json()["message"] == "skip: Нужно не меньше 0."
    assert "нужно двоеточие" in gm.ask("POST", "/commands", content='{"next" 1}', params=RUSSIAN).json()["plain"]


def test_no_name_or_note_can_reorder_a_line_or_command_a_terminal(server):
    axe = {"axe": SWORD | {"name": REVERSING}}
    gm = server.campaign(cast(orc={"name": REVERSING, "actions": axe}), name=REVERSING)
    gm.do(damage={"target": "orc", "amount": 12})
    gm.do(condition={"target": "orc", "add_effect": "hex", "note": REVERSING})
    gm.do(declare={"orc": {"use": "axe", "target": "bran", "note": REVERSING}})
    refused = gm.send(damage={"target": REVERSING, "amount": 1})

    assert gm.log()[0].startswith("Orc\ufffd[2J: 12")
    for answer in (gm.ask("GET"), gm.seat("bran").ask("GET"), gm.ask("GET", "/log.md"), refused):
        shown = re.sub(r'"(?:group|note)":"[^"]*"(?=,"odds"|},"text")', "", answer.text)  # Data, which goes back.
        assert not re.search(r"\u202e|\x1b|\\u001b", shown)


def test_names_written_from_right_to_left_keep_the_attacker_before_the_target(server):
    gm = server.campaign(cast(orc={"name": "אורק"}, bran={"name": "برن"}))
    gm.do(act={"actor": "orc", "action": {"use": "axe", "target": "bran"}})

    assert gm.creature("orc")["name"] == "אורק"
    assert any(line.startswith("אורק\u200e → برن\u200e") for line in gm.log())


def test_a_declaration_that_names_a_removed_creature_says_so_and_can_be_sent_back(server):
    gm = server.campaign(cast(bandit1=CAST["orc"], lira={"actions": {"sword": SWORD | {"count": 2}}}))
    player = gm.seat("bran")
    gm.do(fight={})
    both = ["bandit1", "orc"]
    aimed = {"use": "sword", "target": "bandit1"}
    gm.do(declare={"bran": aimed | {"move": {"provokes": both}}, "lira": {"use": "sword", "targets": both}})
    gm.do(condition={"target": "lira", "add": "frightened", "source": "bandit1"})
    gm.do(remove={"targets": ["bandit1"]})

    assert gm.creature("bran")["declaration"]["text"].startswith("Sword → Someone who left")
    assert gm.creature("lira")["declaration"]["declared"]["targets"] == ["orc"]
    for viewer in (gm, player):
        creatures = viewer.view()["creatures"]
        assert "bandit1" not in str(creatures)
        viewer.do(declare={"bran": creatures["bran"]["declaration"]["declared"] | {"target": "orc"}})


def test_a_player_reads_their_own_sheet_and_its_spells_but_no_notes_and_nobody_elses(server):
    gm = server.campaign(cast(lira={"spells": ["fireball"], "level": 5, "notes": "a traitor"}))
    player = gm.seat("lira")

    block = player.ask("GET", "/creatures/lira?in_words=true")

    assert "20-foot" in block.text
    assert "traitor" not in block.text
    assert "traitor" in gm.ask("GET", "/creatures/lira?in_words=true").text
    assert player.ask("GET", "/creatures/orc?in_words=true").status_code == 404


def test_the_view_counts_down_to_when_a_stable_hero_wakes(server):
    gm = server.campaign(rules="srd")
    gm.do(set={"target": "bran", "status": "dying"})
    assert gm.creature("bran")["wakes"] == ""

    gm.do(stabilise={"target": "bran"}, rolls={"bran.wake": [3]})
    gm.do(wait="1h")

    assert re.fullmatch(r"wakes in 2\sh.*", gm.seat("bran").creature("bran")["wakes"])


def test_the_log_names_burning_as_the_cause_of_its_damage(server):
    gm = server.campaign(rules="srd", creatures={"bran": {"max_hp": 50}})
    gm.do(condition={"target": "bran", "add": "burning"})
    gm.next()

    assert [line for line in gm.log() if "fire (Burning)" in line]
