"""The rules page, and what prints."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gm import SKIRMISH
from tests.browser.phone import cramped


@pytest.fixture
def campaign(server):
    return server.campaign(rules="combined", creatures=SKIRMISH)


def open_page(screen, page):
    screen.page.goto(f"{screen.page.url}/{page}")
    screen.page.locator("main.page:not([aria-busy=true])").wait_for()
    return screen


def pages_printed(screen, paper):
    return len(re.findall(rb"/Type /Page\b", screen.page.pdf(format=paper)))


def test_the_gm_changes_the_rules_and_a_player_reads_them(visit, campaign):
    gm = open_page(visit(campaign.link), "rules")
    phone = visit(campaign.seat("bran"), phone=True, theme="light")
    phone.click(phone.page.get_by_role("link", name="Rules"))
    phone.click("Settings")

    gm.click(gm.page.get_by_role("radio", name="Ordinary turns"))
    assert campaign.view()["rules"]["initiative"] == "turns"
    expect(gm.page.locator("header")).to_contain_text("Both together, with changes")
    expect(phone.page.get_by_role("group", name="Order of action")).to_contain_text("Ordinary turns")
    expect(phone.page.get_by_role("radio")).to_have_count(0)
    assert gm.accessibility_faults() + phone.accessibility_faults() + cramped(phone) == []

    gm.click(gm.page.get_by_role("radio", name="Plain 5e"))
    assert campaign.view()["rules"]["health"] == "hp"
    gm.click("Undo")
    assert campaign.view()["rules"]["health"] == "cells"


def test_a_mix_that_cannot_be_is_explained_and_changes_nothing(visit, campaign):
    gm = open_page(visit(campaign.link), "rules")
    gm.expect_errors("4\\d\\d")

    gm.click(gm.page.get_by_role("radio", name="Plain HP, which"))

    expect(gm.page.locator(".toast.error")).to_contain_text("turn injuries off first")
    expect(gm.page.get_by_role("radio", name="Twelve hit cells")).to_be_checked()


def test_clauses_are_found_by_any_spelling_and_marked_as_the_texts_own_or_a_ruling(server, visit):
    campaign = server.campaign(rules="rum", creatures=SKIRMISH)
    phone = open_page(visit(campaign.seat("bran"), phone=True, language="ru"), "rules")
    assert phone.accessibility_faults() == []
    phone.click("Все правила")

    phone.page.get_by_role("textbox").fill("ЗАМЕРЗ тепло")
    expect(phone.page.locator(".clause")).to_have_count(0)
    phone.page.get_by_role("checkbox").check()

    frost = phone.page.locator(".clause", has_text="10 минут")
    expect(frost).to_contain_text("не действует")
    expect(frost.locator(".eyebrow")).to_contain_text(["ячей", "Трактовка"], ignore_case=True)
    assert cramped(phone) + phone.accessibility_faults() == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_longest_rules_print_on_one_sheet(server, visit, campaign, language):
    for setting in server.api.get(f"{campaign.path}/rules", params={"lang": language}).json()["settings"]:
        if setting["kind"] == "ruling":
            wordiest = max(setting["choices"], key=lambda choice: len(choice["text"]))
            campaign.send(rules={**campaign.view()["rules"], setting["key"]: wordiest["value"]})
    gm = open_page(visit(campaign.link, language=language), "rules")

    assert [pages_printed(gm, paper) for paper in ("A4", "Letter")] == [1, 1]
    gm.page.emulate_media(media="print")
    expect(gm.page.locator(".summary li").last).to_be_visible()
    expect(gm.page.get_by_role("radio")).to_have_count(0)


def test_filled_and_blank_cell_sheets_print_three_to_a_page(visit, campaign):
    campaign.send(set={"target": "bran", "hp": 95})
    gm = open_page(visit(campaign.link), "sheets")

    gm.click("d12")

    bran, _, blank = gm.page.locator(".sheet").all()
    assert [bran.locator(boxes).count() for boxes in (".sheet-hp", ".lost")] == [120, 25]
    assert [blank.locator(boxes).count() for boxes in (".sheet-hp", ".lost")] == [144, 0]
    assert [pages_printed(gm, paper) for paper in ("A4", "Letter")] == [1, 1]
    assert gm.accessibility_faults() == []


def test_two_quick_changes_both_hold(visit, campaign):
    gm = open_page(visit(campaign.link), "rules")
    held = []
    gm.page.route("**/commands?*", lambda route: held.append(route), times=1)

    for name in ("Ordinary turns", "By the SRD: DC 10"):
        gm.page.get_by_role("radio", name=name).click()
    held[0].continue_()
    gm.settle()

    assert [campaign.view()["rules"][key] for key in ("initiative", "dying")] == ["turns", "srd"]


def test_undoing_a_change_leaves_a_roll_made_meanwhile(visit, campaign):
    gm = open_page(visit(campaign.link), "rules")
    gm.expect_errors("409")
    gm.click(gm.page.get_by_role("radio", name="Ordinary turns"))
    campaign.send(check={"actor": "bran", "skill": "stealth"})

    with gm.page.expect_response(lambda response: response.ok and "/commands" in response.url):
        gm.button("Undo").click()

    assert campaign.view()["rules"]["initiative"] == "declared"
    assert "Stealth" in str(campaign.view()["log"])


def test_a_preset_says_what_it_would_erase_and_keeps_the_rulings(visit, campaign):
    campaign.send(rules={"preset": "combined", "cell_save": "per_cell"})
    campaign.send(condition={"target": "bran", "add": "leg"})
    gm = open_page(visit(campaign.link), "rules")
    gm.expect_errors("409")
    plain, both = (gm.page.get_by_role("radio", name=name).first for name in ("Plain 5e", "Both together"))

    gm.click(plain)
    expect(gm.page.get_by_role("dialog")).to_contain_text(re.compile("Bran: .*leg", re.IGNORECASE))
    assert gm.accessibility_faults() == []
    gm.click("Cancel")
    expect(both).to_be_checked()
    assert campaign.creature("bran")["marks"] != []

    gm.click(plain)
    gm.click("Change them anyway")
    expect(plain).to_be_checked()
    gm.click(both)
    assert [campaign.view()["rules"][key] for key in ("health", "cell_save")] == ["cells", "per_cell"]


def test_the_gm_sets_a_number_of_the_text_and_the_book_has_it(visit, campaign):
    gm = open_page(visit(campaign.link), "rules")
    gm.expect_errors("4\\d\\d")
    dc, dice = (gm.page.get_by_role("textbox", name=name) for name in ("The DC of the cell save", "Burning damage"))

    dc.fill("13")
    dc.press("Enter")
    expect(gm.page.get_by_text("in the text: 15")).to_be_visible()
    dice.fill("lots")
    dice.press("Enter")
    expect(dice).to_have_value("2d8")
    assert (campaign.view()["rules"]["cell_save_dc"], campaign.view()["rules"]["burning_dice"]) == (13, "2d8")
    gm.click("All rules")
    expect(gm.page.get_by_text("makes a DC 13 Constitution save")).to_be_visible()
