"""The first screen."""

from playwright.sync_api import expect

from hitcells.table.storage.backups import Backups
from hitcells.table.storage.copying import restores
from hitcells.table.storage.database import SUFFIX
from tests.browser.gm import SKIRMISH
from tests.browser.harness import Campaign
from tests.browser.phone import cramped, hero
from tests.table.files import spoil

PRESETS = {"Plain 5e": "srd", "Rum and Death": "rum", "Hit cells": "cells", "Both together": "combined"}


def newest(server):
    return server.api.get("/api/campaigns").json()["campaigns"][0]


def row(gm, name):
    return gm.page.locator(".campaigns:not(details *) > li", has_text=name)


def choose(gm, name, item):
    gm.click(gm.button("more", within=row(gm, name)))
    gm.click(gm.page.get_by_role("dialog").get_by_text(item))


def test_the_example_opens_under_any_preset_in_one_click(server, visit):
    gm = visit(server.link())
    for title, preset in PRESETS.items():
        gm.click(gm.page.locator(".preset", has=gm.page.get_by_text(title, exact=True)))

        expect(gm.page.locator("[data-creature]")).to_have_count(9)
        assert (gm.spent(), newest(server)["preset"]) == ((1, 0), preset)
        gm.page.go_back()


def test_the_example_teaches_as_it_is_played_until_it_is_told_not_to(server, visit):
    gm = visit(server.link())
    hint = gm.page.get_by_role("complementary", name="Hint")
    gm.click(gm.page.locator(".preset").first)
    expect(hint).to_contain_text("large button")
    campaign = Campaign(server, gm.page.url.rpartition("/")[2])

    gm.press("n")
    expect(hint).to_contain_text("declares first")
    gm.click("Got it")
    expect(hint).to_have_count(0)
    campaign.send(set={"target": "bran", "hp": 100})
    expect(hint).to_contain_text("upper row of cells")

    gm.click("No more hints")
    gm.page.reload()
    expect(gm.page.locator("[data-creature]")).to_have_count(9)
    expect(hint).to_have_count(0)
    gm.click(gm.page.locator('[data-tool="help"]'))
    gm.click("Show the hints")
    expect(hint).to_contain_text("declares first")

    gm.page.goto(server.campaign(example=True).link)
    expect(gm.page.locator("[data-creature]")).to_have_count(9)
    expect(hint).to_have_count(0)


def test_a_campaign_is_made_renamed_exported_imported_deleted_and_brought_back(server, visit, tmp_path):
    gm = visit(server.link(), theme="light")
    gm.click("New campaign")
    gm.page.keyboard.type("Northern road")
    gm.page.get_by_role("radio", name="Rum and Death Plain HP").check()
    assert gm.accessibility_faults() == []
    gm.click("Create")
    expect(gm.page).to_have_title("Northern road · hitcells")
    gm.page.go_back()
    expect(row(gm, "Northern road")).to_contain_text("Rum and Death")

    choose(gm, "Northern road", "Rename")
    gm.enter("Salt marsh")
    with gm.page.expect_download() as download:
        choose(gm, "Salt marsh", "Export to a file")
    download.value.save_as(tmp_path / "exported")
    gm.press("Escape")
    choose(gm, "Salt marsh", "Delete")
    expect(row(gm, "Salt marsh")).to_have_count(0)

    gm.page.locator("input[type=file]").set_input_files(tmp_path / "exported")
    expect(row(gm, "Salt marsh")).to_have_count(1)
    gm.click(gm.page.locator("summary"))
    assert gm.accessibility_faults() == []
    gm.click(gm.button("Bring back", within=gm.page.locator("details li", has_text="Salt marsh")))
    expect(row(gm, "Salt marsh")).to_have_count(2)


def test_a_file_that_is_no_campaign_is_refused_in_words(server, visit):
    gm = visit(server.link())
    gm.expect_errors("4\\d\\d")
    before = server.api.get("/api/campaigns").json()

    gm.page.locator("input[type=file]").set_input_files({"name": "notes.txt", "mimeType": "", "buffer": b"Milk, eggs"})

    expect(gm.page.locator(".toast.error")).to_contain_text("campaign")
    assert server.api.get("/api/campaigns").json() == before


def test_a_damaged_campaign_shows_its_problem_hides_no_other_and_is_restored(server, visit):
    lost = server.campaign(name="Broken", creatures=SKIRMISH)
    file = server.folder / "campaigns" / f"{lost.id[::-1]}{SUFFIX}"  # Another id, which the server has not opened.
    file.write_bytes(server.api.get(f"{lost.path}/export").content)
    server.api.delete(lost.path)
    Backups(server.folder / "backups" / file.stem).make(file, restores)
    file.write_bytes(b"A bad sector. " * 400)
    server.campaign(name="Whole")
    gm = visit(server.link(), phone=True)

    damaged = row(gm, "cannot be opened")
    expect(damaged.locator(".fault")).to_contain_text("damaged")
    expect(row(gm, "Whole").get_by_role("link")).to_be_visible()
    assert cramped(gm) + gm.accessibility_faults() == []
    gm.click(gm.button("Backups", within=damaged))
    gm.click("Restore")

    expect(row(gm, "Broken").get_by_role("link")).to_contain_text("5 creatures")


def damaged_campaign(server, name):
    """One that the server has not opened, with a hole in its history, and a backup from before the hole."""
    played = server.campaign(name=name, creatures=SKIRMISH)
    file = server.folder / "campaigns" / f"{played.id[::-1]}{SUFFIX}"
    for blows in (1, 45):  # The hole is to lie deeper than the screen's log reaches.
        for _ in range(blows):
            played.send(damage={"target": "bran", "amount": 1})
        file.write_bytes(server.api.get(f"{played.path}/export").content)
        if blows == 1:
            Backups(server.folder / "backups" / file.stem).make(file, restores)
    server.api.delete(played.path)
    spoil(file, 2)
    return Campaign(server, file.stem)


def test_the_gm_hears_of_damage_at_the_table_and_rescues_the_campaign_under_the_players_hands(server, visit):
    campaign = damaged_campaign(server, "Holed")
    gm, phone = visit(campaign.link), visit(campaign.seat("bran"), phone=True)
    warning = gm.page.get_by_role("alert").filter(has_text="damaged")
    expect(warning).to_be_visible()
    assert gm.accessibility_faults() == []

    gm.click(gm.button("Rescue", within=warning))
    gm.click("Rescue")

    expect(gm.page.get_by_role("dialog")).to_contain_text("1 command is missing")
    expect(warning).to_be_hidden()
    campaign.send(damage={"target": "bran", "amount": 4})
    expect(hero(phone)).to_contain_text("70/120")


def test_the_list_offers_a_rescue_and_tells_the_backups_apart_by_what_they_hold(server, visit):
    damaged_campaign(server, "Дырявая")
    gm = visit(server.link(), phone=True, language="ru")
    expect(row(gm, "Дырявая").get_by_role("link", name="Открыть")).to_be_visible()

    gm.click(gm.button("Спасти", within=row(gm, "Дырявая")))
    gm.click("Спасти")
    gm.press("Escape")
    expect(row(gm, "Дырявая")).not_to_contain_text("повреждена")
    gm.click(gm.button("ещё", within=row(gm, "Дырявая")))
    gm.click("Резервные копии")

    backups = gm.page.locator(".backups li")
    expect(backups).to_contain_text(["Бран 74/120", "Бран 119/120"])
    expect(backups.first.locator(".chip")).to_have_text(["до спасения", "повреждена"])
    assert cramped(gm) + gm.accessibility_faults() == []


def test_a_phone_comes_back_by_itself_with_a_campaign_that_was_deleted(server, visit):
    campaign = server.campaign(creatures=SKIRMISH)
    phone = visit(campaign.seat("bran"), phone=True)
    phone.expect_errors("401")

    server.api.delete(campaign.path)
    expect(hero(phone)).to_be_hidden()
    server.api.post(f"{campaign.path}/undelete")

    expect(hero(phone)).to_be_visible()


def test_someone_with_no_token_is_told_how_to_get_in_and_a_player_is_led_back(server, visit):
    seat = server.campaign(name="A secret plot", creatures=SKIRMISH).seat("bran")
    phone = visit(server.url, phone=True, language="ru")
    phone.expect_errors("401")

    expect(phone.page.locator("main")).to_contain_text("Попросите у мастера")
    expect(phone.page.get_by_role("link")).to_have_count(0)
    assert "A secret plot" not in phone.page.content()
    assert phone.accessibility_faults() == []

    phone.page.goto(seat)
    expect(hero(phone)).to_be_visible()
    phone.page.goto(server.url)
    phone.click(phone.page.get_by_role("link", name="Вернуться на своё место"))
    expect(hero(phone)).to_contain_text("Бран")
