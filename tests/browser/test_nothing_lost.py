"""What the screens offer happens, and what a click would cost is said first."""

import pytest
from playwright.sync_api import expect

from tests.browser.gm import ARMED, SKIRMISH, card, declare, seen, select

AT_ORC = {"use": "axe", "target": "orc1"}


@pytest.fixture
def campaign(server):
    return server.campaign(rules="combined", creatures=SKIRMISH | {"dorn": {**ARMED, "name": "Dorn", "race": "dwarf"}})


def dialog(screen):
    return screen.page.get_by_role("dialog")


def test_a_player_drinks_between_fights(visit, campaign):
    campaign.send(set={"target": "bran", "hp": 70, "potions": {"medium": 1}})
    phone = visit(campaign.seat("bran"), phone=True)

    phone.click("Act")
    phone.click(dialog(phone).get_by_role("button", name="medium"))
    phone.click(phone.button("Bran", within=phone.page.locator(".picker-aim .picker-list")))

    assert campaign.creature("bran")["hp"] > 70


def test_ending_a_fight_says_what_is_lost_and_leads_to_aid(visit, campaign):
    campaign.send(fight={})
    campaign.send(declare={"bran": AT_ORC})
    campaign.send(next={})
    campaign.send(set={"target": "lira", "status": "dying"})
    gm = visit(campaign.link)

    for key in ("b", "f"):
        gm.press("Escape", key)
        expect(dialog(gm)).to_contain_text("These will not be played:Bran → Orc 1: Axe")
    expect(dialog(gm)).to_contain_text("Left dying, to be tended: Lira")
    gm.press("Enter")
    expect(gm.page.locator(".now-next")).to_contain_text("Give aid: Bran")
    gm.click(gm.page.locator(".now-next"))
    gm.click(dialog(gm).get_by_role("button", name="kit"))
    gm.click(gm.button("Lira", within=gm.page.locator(".picker-aim .picker-list")))

    assert campaign.creature("lira")["status"] == "stable"


def test_an_attack_typed_for_two_is_doubled_on_each_who_is_exposed(visit, campaign):
    for orc in ("orc1", "orc2"):
        campaign.send(condition={"target": orc, "add": "exposed"})
    gm = visit(campaign.link, language="ru")

    select(gm, "orc1")
    gm.click(card(gm, "orc2").locator(".card-select"), modifiers=["Shift"])
    gm.enter("3 атака")

    assert [orc["max_hp"] - orc["hp"] for orc in map(campaign.creature, ("orc1", "orc2"))] == [6, 6]


def test_the_last_die_of_a_step_is_taken_back_alone(visit, campaign):
    campaign.send(set={"target": "bran", "dice": "hand"})
    campaign.send(act={"actor": "bran", "action": AT_ORC})
    campaign.send(answer={"faces": [15]})
    campaign.send(answer={"total": 4})
    gm = visit(campaign.link)

    gm.click("Take back the last answer")

    assert [each["purpose"] for each in campaign.view()["waiting"]] == ["damage"]


def test_two_pupils_share_a_fortnight(visit, campaign):
    gm = visit(campaign.link)
    gm.press("t")
    gm.click("Firearm lessons")

    gm.click(gm.button("Lira", within=dialog(gm)))
    dialog(gm).get_by_label("Days").fill("14")
    gm.click("Train")

    assert [campaign.creature(name)["firearms"] for name in ("bran", "lira")] == [True, True]


def test_a_declaration_at_one_who_has_left_is_aimed_anew(visit, campaign):
    campaign.send(fight={})
    campaign.send(declare={"bran": AT_ORC})
    campaign.send(remove={"targets": ["orc1"]})
    gm = visit(campaign.link)

    declare(gm, "bran", "Axe", "Orc 2")

    assert campaign.creature("bran")["declaration"]["declared"]["target"] == "orc2"


def test_with_turns_the_large_button_acts_before_it_passes_and_a_newcomer_rolls_its_initiative(visit, server):
    campaign = server.campaign(rules="srd", creatures=SKIRMISH | {"bran": SKIRMISH["bran"] | {"initiative": 90}})
    campaign.send(fight={})
    campaign.send(next={})
    campaign.send(add={"wolf": {"dice": "hand"}})
    gm = visit(campaign.link)
    gm.enter("7")
    assert campaign.creature("wolf")["initiative"] == 7

    expect(gm.page.locator(".now-next")).to_contain_text("Act")
    campaign.send(declare={"bran": AT_ORC})
    seen(gm, campaign)
    expect(gm.page.locator(".now-next")).to_contain_text("Next turn")
