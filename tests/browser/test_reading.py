"""What a person must be able to see and read, wherever they happen to be."""

import pytest
from playwright.sync_api import expect

from tests.browser.gm import ARMED, SKIRMISH, card, select
from tests.browser.phone import cramped, dock, hero
from tests.browser.test_phone_connection import set_asleep

WIZARD = {"hero": "wizard", "level": 5, "name": "Teya", "name_ru": "Тея", "dice": "hand"}


@pytest.fixture
def campaign(server):
    return server.campaign(rules="combined", creatures=SKIRMISH | {"teya": WIZARD})


def dialogs(screen):
    return screen.page.locator("dialog[open]")


def answer_the_call(phone, face):
    phone.click("Answer")
    phone.click(dialogs(phone).last.get_by_role("button", name=str(face), exact=True))


def test_a_roll_is_seen_and_answered_over_the_rules_and_over_a_dialog_which_stays(visit, campaign):
    phone = visit(campaign.seat("teya"), phone=True)
    phone.click(phone.page.get_by_role("link", name="Rules"))
    campaign.send(check={"actor": "teya", "ability": "str"})
    answer_the_call(phone, 17)
    expect(dialogs(phone)).to_have_count(0)

    campaign.send(fight={})
    phone.click(phone.page.get_by_role("link", name="To the table", exact=True))
    phone.click("Declare")
    phone.click("Fireball")
    campaign.send(check={"actor": "teya", "ability": "dex"})
    expect(dialogs(phone).locator(".summons")).to_contain_text("Teya")
    assert phone.accessibility_faults() == []
    answer_the_call(phone, 3)

    expect(dialogs(phone)).to_have_count(1)
    expect(phone.page.locator(".picker-aim")).to_contain_text("Orc 1")
    assert campaign.view()["waiting"] == []


def test_a_player_reads_their_sheet_and_a_spell_and_back_closes_one_dialog_at_a_time(visit, campaign):
    campaign.send(fight={})
    phone = visit(campaign.seat("teya"), phone=True)
    phone.click(phone.page.get_by_role("link", name="Rules"))
    phone.click(phone.page.get_by_role("link", name="Back to the table"))
    phone.click("Declare")
    phone.click("Sheet and spells")
    phone.click(phone.page.locator("summary", has_text="Fireball"))
    expect(phone.page.locator("details[open]")).to_contain_text("20-foot")
    assert cramped(phone) == phone.accessibility_faults() == []

    phone.page.go_back()
    expect(dialogs(phone)).to_have_count(1)
    phone.page.go_back()
    expect(dialogs(phone)).to_have_count(0)
    expect(dock(phone)).to_be_visible()

    phone.click("Sheet and spells")
    phone.click("Close")
    phone.page.go_back()
    expect(phone.page.get_by_role("heading", name="Rules", exact=True)).to_be_visible()


def test_a_phone_that_wakes_with_no_answer_from_the_table_says_so_within_a_second(visit, campaign):
    phone = visit(campaign.seat("bran"), phone=True)
    phone.page.clock.install()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    set_asleep(phone, True)
    held = []
    phone.page.route("**/stream?*", lambda route: held.append(route))
    campaign.send(damage={"target": "bran", "amount": 5})

    set_asleep(phone, False)
    phone.page.clock.run_for(1000)
    phone.page.clock.resume()

    expect(phone.page.get_by_text("No connection")).to_be_visible(timeout=5000)
    expect(hero(phone).locator(".hit-points")).not_to_have_css("filter", "none")
    held[0].continue_()
    expect(hero(phone)).to_contain_text("115/120")
    expect(phone.page.get_by_text("No connection")).to_be_hidden()


def test_a_revoked_link_opens_a_page_that_says_what_to_do(server, visit, campaign):
    link = campaign.seat("bran")
    (seat,) = server.api.get(f"{campaign.path}/seats").json()["seats"]
    server.api.delete(f"{campaign.path}/seats/{seat['id']}")

    phone = visit(link, phone=True, language="ru")

    expect(phone.page.get_by_role("heading")).to_have_text("Ссылка не действует")
    assert "token" not in phone.page.url


@pytest.mark.parametrize("typed", ["6 огонь лов сл 15", "6д1 огонь, СЛ15 лов", "6 fire damage, DC 15 dex save"])
def test_a_save_is_typed_as_it_is_said(visit, campaign, typed):
    campaign.send(set={"target": "teya", "temp_hp": 20})
    gm = visit(campaign.link, language="ru")
    select(gm, "teya")
    gm.press("6")
    gm.enter(typed[1:])

    expect(gm.page.locator(".prompt")).to_contain_text("СЛ 15")
    campaign.send(answer={"faces": [1]})
    told = " ".join(line["text"] for line in campaign.view()["log"]["lines"])
    assert "DEX" in told
    assert "fire. Temporary HP take 6" in told


def test_an_error_is_shown_without_the_requests_keys(visit, campaign):
    gm = visit(campaign.link, language="ru")
    gm.expect_errors("422")
    select(gm, "bran")
    gm.enter("2d0")

    expect(gm.page.locator(".toast.error")).to_contain_text("Величина: ")
    expect(gm.page.locator(".toast.error")).not_to_contain_text("amount")


def test_among_twenty_cards_the_dying_keep_their_dc_and_the_stable_their_waking(server, visit):
    campaign = server.campaign(rules="combined", creatures=SKIRMISH | {"orc": {**ARMED, "side": "foes", "count": 18}})
    campaign.send(set={"target": "bran", "status": "dying"})
    campaign.send(set={"target": "lira", "status": "dying"})
    campaign.send(stabilise={"target": "lira"})
    campaign.send(fight={})
    gm = visit(campaign.link, language="ru")

    expect(card(gm, "lira").locator(".fate")).to_contain_text(" через ")
    for name in ("bran", "lira"):
        box, last = card(gm, name).bounding_box(), card(gm, name).locator(".fate span").last.bounding_box()
        assert last["x"] + last["width"] <= box["x"] + box["width"]


def test_all_the_rules_print_when_they_are_on_the_screen(visit, campaign):
    gm = visit(campaign.link)
    gm.page.goto(f"{gm.page.url}/rules")
    gm.click("All rules")
    gm.page.emulate_media(media="print")

    expect(gm.page.locator(".clause").last).to_be_visible()
    expect(gm.page.locator(".summary-topics, .clauses-search").filter(visible=True)).to_have_count(0)


def test_an_imported_campaign_is_told_from_its_original(server, visit):
    original = server.campaign(name="Twin peaks")
    exported = server.api.get(f"{original.path}/export").content
    gm = visit(server.link())

    gm.page.locator("input[type=file]").set_input_files({"name": "twin", "mimeType": "", "buffer": exported})

    expect(gm.page.locator(".campaign .name", has_text="Twin peaks")).to_have_count(2)
    expect(gm.page.get_by_text("Twin peaks (imported)")).to_be_visible()
