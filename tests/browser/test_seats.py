"""Giving out seats, and the shared screen."""

import re

from playwright.sync_api import expect

from tests.browser.gm import SKIRMISH, seen
from tests.browser.harness import Server
from tests.browser.phone import hero
from tests.server import stand_in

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


def test_the_gm_lets_phones_in_picks_a_network_takes_a_new_link_and_stops_the_server(tmp_path, visit, request):
    server = Server(tmp_path / "data", stand_in.program(), token="")
    request.addfinalizer(server.stop)
    campaign = server.campaign(creatures=SKIRMISH)
    gm = visit(campaign.link)
    gm.expect_errors("net::ERR_|401")
    link = gm.page.get_by_role("textbox", name="Link")
    gm.click("Phones")
    gm.click("Lira")
    expect(gm.page.get_by_role("dialog")).to_contain_text("firewall")

    gm.click("Let phones in")
    expect(link).to_have_value(re.compile(f"^http://192.168.1.5:{server.port}/join"))
    gm.page.get_by_role("combobox", name="Network").select_option(index=1)
    expect(link).to_have_value(re.compile("^http://26.1.2.3:"))
    expect(gm.page.locator("dialog img")).to_have_attribute("src", re.compile("network=26.1.2.3"))

    gm.click("Replace the GM's link")
    gm.click(gm.page.get_by_role("button", name="Replace", exact=True))
    expect(gm.page.get_by_role("dialog", name="new link")).to_be_visible()
    assert server.api.get(campaign.path).status_code == 401
    server.api.headers["Authorization"] = f"Bearer {link.last.input_value().partition('token=')[2]}"
    campaign.send(wait="1h")
    seen(gm, campaign)

    gm.press("Escape")
    gm.click("Stop the server")
    gm.click(gm.page.get_by_role("button", name="Stop", exact=True))
    expect(gm.page.get_by_role("heading")).to_have_text("The server has stopped")


def test_a_players_window_is_used_from_edge_to_edge_at_any_width(server, visit):
    campaign = server.campaign(creatures=SKIRMISH, board={"width": 12, "height": 12})
    campaign.send(set_out={})
    player = visit(campaign.seat("bran"), size={"width": 500, "height": 800})
    parts = (".hero", ".board-frame", ".pane-table", ".pane-log")

    for width, shown in ((500, 1), (1366, 4), (800, 2), (1920, 4)):
        player.page.set_viewport_size({"width": width, "height": 800})

        for index, part in enumerate(parts):
            expect(player.page.locator(part)).to_be_visible(visible=index < shown)
        boxes = [player.page.locator(part).bounding_box() for part in parts[:shown]]
        assert max(box["x"] + box["width"] for box in boxes) - boxes[0]["x"] > width - 50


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
