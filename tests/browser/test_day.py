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

    screen.page.route(re.compile("/simulate-day|/compare"), fewer)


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


def test_encounters_are_compared_side_by_side(server, visit):
    gm = visit(prepared(server).link)
    play_few(gm)

    from_menu(gm, "Prepared encounters")
    gm.click("Compare side by side")

    expect(gm.page.locator(".compare-table thead th")).to_have_text(["The ford", "The mill"], timeout=60_000)
    expect(gm.page.get_by_role("row", name="Verdict").locator(".verdict-word")).to_have_count(2)
