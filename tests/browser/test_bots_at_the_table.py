"""The monsters declare themselves, and a simulated fight is watched on the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.gm import card, declare, seen

HEROES = {kind: {"hero": kind, "level": 5} for kind in ("fighter", "paladin", "rogue", "cleric", "wizard")}
HORDE = {"orc": {"srd": "orc", "count": 6}, "goblin": {"srd": "goblin", "count": 5}, "ogre": {"srd": "ogre"}}


@pytest.mark.parametrize("board", [False, True])
def test_five_against_twelve_take_the_gm_under_ten_inputs_a_round(server, visit, board):
    campaign = server.campaign(rules="cells", creatures=HEROES | HORDE)
    if board:
        campaign.send(set_out={})
    campaign.send(fight={})
    campaign.send(next={})
    gm = visit(campaign.link)

    for number in (1, 2):
        dodge = {"do": "dodge", "push": True}  # Or one who is Bloodied meanwhile would be asked.
        campaign.send(declare={name: dodge for name in HEROES if name in campaign.view()["awaited"]})
        seen(gm, campaign)
        gm.spent()
        gm.press("y")
        assert campaign.view()["awaited"] == []
        if number == 1:
            declare(gm, "ogre", "Dodge")
        while (view := campaign.view())["round"] == number:
            assert not view["waiting"]
            gm.press("n")
        assert sum(gm.spent()) < 10

    assert any(campaign.creature(name)["hp"] < campaign.creature(name)["max_hp"] for name in HEROES)


def test_under_ordinary_turns_the_turn_is_shown_first_and_the_tactics_are_remembered(server, visit):
    campaign = server.campaign(rules="srd", creatures=HEROES | {"mage": {"srd": "mage", "initiative": 60}})
    campaign.send(fight={})
    campaign.send(next={})
    gm = visit(campaign.link)
    dialog = gm.page.get_by_role("dialog")

    gm.press("y")
    expect(dialog).to_contain_text("slot")
    assert gm.accessibility_faults() == []
    gm.click(dialog.get_by_text("Frugal"))
    gm.page.reload()
    card(gm, "mage").wait_for()
    gm.press("y", "Enter")

    expect(gm.page.get_by_role("log")).to_contain_text("Fire Bolt")
    assert campaign.view()["awaited"] == []


def test_the_same_key_offers_a_legendary_action_when_one_is_due(server, visit):
    hero = {"max_hp": 400, "initiative": 60}
    campaign = server.campaign(rules="srd", creatures={"bran": hero, "dragon": {"srd": "adult_red_dragon"}})
    campaign.send(together=[{"fight": {}}, {"next": {}}])
    gm = visit(campaign.link)

    gm.press("y")
    expect(gm.page.get_by_role("dialog").get_by_role("listitem")).to_contain_text("Adult Red Dragon: ")
    assert campaign.creature("dragon")["legendary_actions"]["left"] == 3
    gm.press("Enter")
    expect(card(gm, "dragon")).not_to_contain_text("Legendary 3/3")
    assert campaign.creature("dragon")["legendary_actions"]["left"] < 3


def test_a_replay_is_watched_on_the_board(server, visit):
    campaign = server.campaign(rules="cells", creatures={"fighter": HEROES["fighter"], "ogre": HORDE["ogre"]})
    campaign.send(place={"fighter": [0, 0], "ogre": [12, 0]})
    gm = visit(campaign.link)
    gm.click("Menu")
    gm.click("How deadly")
    gm.click(gm.page.locator(".sim-replays button").first)
    film = gm.page.locator(".film")
    where = film.get_by_role("listitem").filter(has_text="Ogre").first

    expect(where).to_contain_text("12")
    assert gm.accessibility_faults() == []
    film.get_by_role("slider").press("End")
    expect(where).not_to_contain_text("12, 0")
    expect(film.locator(".lines")).to_contain_text("Greatclub")
