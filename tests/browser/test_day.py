import re

from playwright.sync_api import expect

from tests.browser.harness import checked
from tests.browser.test_prep import from_menu

SWAT = {"kind": "melee", "unerring": True, "damage": "50"}
PARTY = {"bran": {"name": "Bran", "hit_die": 10, "actions": {"swat": SWAT}}}


def prepared(server):
    campaign = server.campaign(rules="cells", creatures=PARTY)
    for name, count in (("The ford", 2), ("The mill", 1)):
        goblins = {"goblin": {"srd": "goblin", "count": count, "cells": 2}}
        checked(server.api.post(f"{campaign.path}/encounters", json={"name": name, "creatures": goblins}))
    return campaign


def play_few(screen):
    def fewer(route):
        asked = route.request.post_data_json
        route.continue_(post_data=asked | {"days" if "days" in asked else "fights": 3})

    screen.page.route(re.compile("/simulate|/compare"), fewer)


def test_a_day_is_lined_up_charted_kept_and_printed(server, visit):
    campaign = prepared(server)
    campaign.send(set={"target": "bran", "hp": 95})
    gm = visit(campaign.link)
    page = gm.page
    page.route("**/simulate-day*", lambda _: None)  # Nothing is played until the day is whole.

    from_menu(gm, "The adventuring day")
    gm.click("New day")
    page.get_by_label("Add an encounter…").select_option(label="The ford")
    gm.click("Short rest")
    with page.expect_response(lambda it: it.request.method == "PUT" and it.json()["stages"][0] == {"rest": "short"}):
        gm.click("Earlier: Short rest")
    page.reload()
    play_few(gm)
    from_menu(gm, "The adventuring day")

    expect(page.locator(".day-chart thead th")).to_contain_text(["Now", "Short rest", "The ford"], timeout=60_000)
    expect(page.get_by_role("row", name="HP of 120").locator("td")).to_contain_text(["95", "95"])
    assert gm.accessibility_faults() == []

    gm.click("Sheet to print")
    expect(page.locator(".paper h2")).to_contain_text(["Day 1", "The party", "1. Short rest", "2. The ford"])
    expect(page.locator(".paper-hero .paper-cell.lost")).to_have_text(["120", "110"])
    expect(page.locator(".paper-troop .paper-cell")).to_have_text(["12", "6", "12", "6"])
    expect(page.locator(".paper-deeds")).to_contain_text("Scimitar. +4")
    expect(page.locator(".paper-troop b", has_text="Senses")).to_have_count(1)


def test_encounters_are_compared_side_by_side(server, visit):
    gm = visit(prepared(server).link)
    play_few(gm)

    from_menu(gm, "Prepared encounters")
    gm.click("Compare side by side")

    expect(gm.page.locator(".compare-table thead th")).to_have_text(["The ford", "The mill"], timeout=60_000)
    expect(gm.page.get_by_role("row", name="Verdict").locator(".verdict-word")).to_have_count(2)


def test_a_phone_shows_two_encounters_side_by_side_and_a_verdict_before_its_settings(server, visit):
    gm = visit(prepared(server).link, phone=True)
    play_few(gm)
    from_menu(gm, "Prepared encounters")

    gm.click("Compare side by side")
    expect(gm.page.locator(".compare-table thead th").last).to_be_in_viewport(ratio=0.99, timeout=60_000)

    gm.press("Escape")
    gm.click("How deadly?")
    expect(gm.page.locator(".sim-cards section").first).to_be_in_viewport(ratio=1, timeout=60_000)


def test_a_run_that_is_stopped_at_once_says_so(server, visit):
    gm = visit(prepared(server).link)
    gm.page.route("**/compare*", lambda _: None)
    from_menu(gm, "Prepared encounters")

    gm.click("Compare side by side")
    gm.click("Stop")

    expect(gm.page.locator(".sim-results")).to_have_text("Stopped before there was anything to show.")
