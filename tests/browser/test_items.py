"""Giving a magic item in the editor."""

from playwright.sync_api import expect

from tests.browser.gm import select
from tests.browser.test_prep import box, sheet_of


def test_the_gm_gives_a_hero_a_wand_and_a_ring(server, visit):
    campaign = server.campaign(creatures={"bran": {"hero": "fighter", "level": 5}, "orc": {"srd": "orc"}})
    before = campaign.creature("bran")["ac"]
    gm = visit(campaign.link)
    select(gm, "bran")
    gm.press("KeyV")
    gm.click("Edit the sheet")
    gm.click("Actions")
    search = box(gm, "Add a weapon, an item, a spell or a feature")
    for name in ("кольцо защиты", "wand of fireballs"):
        search.focus()
        gm.enter(name)
        expect(search).to_have_value("")
    expect(gm.page.locator("[data-entry=wand_of_fireballs]")).to_be_visible()
    gm.click(gm.page.get_by_role("button", name="Save", exact=True))

    expect(gm.page.get_by_role("button", name="Save", exact=True)).to_have_count(0)
    assert sheet_of(campaign, "bran")["build"]["items"] == ["ring_of_protection", "wand_of_fireballs"]
    assert campaign.creature("bran")["ac"] == before + 1
