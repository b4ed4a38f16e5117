"""Giving out seats, and the shared screen."""

from playwright.sync_api import expect

from tests.browser.gm import SKIRMISH
from tests.browser.phone import hero

TV = {"width": 1920, "height": 1080}


def link_shown(gm):
    return gm.page.get_by_role("textbox", name="Link").input_value()


def test_the_gm_gives_a_hero_one_code_and_can_revoke_it(server, visit):
    campaign = server.campaign(creatures=SKIRMISH)
    gm = visit(campaign.link, theme="light")
    gm.click("Phones")

    gm.button("Lira").dblclick()
    expect(gm.button("Lira")).to_contain_text("has a link")
    gm.page.wait_for_function("() => document.querySelector('dialog img').naturalWidth > 0")
    assert len(server.api.get(f"{campaign.path}/seats").json()["seats"]) == 1
    assert gm.accessibility_faults() == []
    phone = visit(link_shown(gm), phone=True)
    phone.expect_errors("401")
    expect(hero(phone)).to_contain_text("Lira")

    gm.click("Revoke")

    expect(phone.page.locator("main")).to_contain_text("has been revoked")
    expect(hero(phone)).to_have_count(0)
    expect(gm.button("Lira")).to_contain_text("invite")


def test_one_seat_can_hold_several_creatures(server, visit):
    campaign = server.campaign(creatures=SKIRMISH)
    gm = visit(campaign.link)
    gm.click("Phones")

    gm.click("Several creatures")
    for name in ("Bran", "Orc 2"):
        gm.page.get_by_role("checkbox", name=name).check()
    gm.click("Make a link")
    gm.page.goto(link_shown(gm))

    expect(gm.page.locator(".phone-switcher button")).to_have_text(["Bran", "Orc 2"])


def test_the_shared_screen_follows_the_fight_and_shows_the_partys_cells_but_no_secret(server, visit):
    campaign = server.campaign(creatures={**SKIRMISH, "lurker": {"name": "Lurker", "side": "foes", "hidden": True}})
    tv = visit(campaign.seat(), size=TV)

    campaign.send(fight={})
    campaign.send(next={})
    campaign.send(declare={"orc1": {"use": "bow", "target": "lira"}})
    campaign.send(set={"target": "orc2", "hp": 37})

    expect(tv.page.locator('[data-creature="orc2"]')).to_contain_text("Bloodied")
    expect(tv.page.get_by_role("img", name="Life cells")).to_have_count(2)
    expect(tv.page.get_by_role("heading", level=1)).to_have_text("Round 1")
    assert [secret for secret in ("Lurker", "Bow", "37") if secret in tv.page.locator("main").inner_text()] == []
    expect(tv.page.locator("button:not(.tv-tools *)")).to_have_count(0)
    assert tv.accessibility_faults() == []


def test_the_shared_screen_fits_a_crowd_in_type_that_reads_across_a_room(server, visit):
    campaign = server.campaign(creatures={**SKIRMISH, "orc": {**SKIRMISH["orc"], "count": 18}})
    tv = visit(campaign.seat(), size=TV, language="ru", theme="light")

    expect(tv.page.locator('[data-creature="orc18"]')).to_be_in_viewport(ratio=0.99)
    assert tv.page.locator(".member .name").last.evaluate("name => parseFloat(getComputedStyle(name).fontSize)") > 22
    assert tv.accessibility_faults() == []
