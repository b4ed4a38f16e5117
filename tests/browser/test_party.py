"""Casters, forms, the summoned and levels."""

import re

from playwright.sync_api import expect

from tests.browser.gm import SKIRMISH, card
from tests.browser.phone import cramped, declare, dock, hero, tap_face

ORCS = {"orc": SKIRMISH["orc"] | {"max_hp": 400, "count": 2}}
SPELLS = ["command", "bestow_curse", "prismatic_spray", "polymorph", "hold_person", "wall_of_fire", "sleep", "haste"]
WIZARD = {"hero": "wizard", "level": 15, "name": "Mira", "spells": SPELLS}


def fighting(server, creatures, **rules):
    campaign = server.campaign(rules={"preset": "srd", "initiative": "declared"} | rules, creatures=creatures)
    campaign.send(fight={})
    campaign.send(next={})
    return campaign


def declared(campaign, creature):
    return campaign.creature(creature)["declaration"]["declared"]


def play_round(campaign):
    now = campaign.view()["round"]
    while (view := campaign.view())["round"] == now and not view["waiting"]:
        campaign.send(next={})


def rows(screen):
    return screen.page.locator(".picker-actions .pick-name")


def test_a_druid_is_played_from_a_phone(visit, server):
    campaign = fighting(server, {"iva": {"hero": "druid", "level": 5, "name": "Iva"}, **ORCS})
    phone = visit(campaign.seat("iva"), phone=True)
    page = phone.page

    phone.click("Declare")
    phone.click(page.locator(".picker-actions .pick", has_text="Wild Shape"))
    expect(page.locator(".picker-forms .pick", has_text="Brown Bear")).to_have_count(0)
    page.get_by_role("textbox", name="Find a creature").fill("чёрный мед")
    phone.click("Black Bear")
    play_round(campaign)
    expect(hero(phone)).to_contain_text(re.compile("19.*Black Bear"))
    declare(phone, "Claws", "Orc 1")
    play_round(campaign)

    campaign.send(damage={"target": "iva", "amount": 25})
    expect(hero(phone)).not_to_contain_text("Black Bear")
    expect(hero(phone)).to_contain_text(re.compile(r"32\s*/\s*38"))

    phone.click(page.locator(".supplies div", has_text="level 3").get_by_role("button"))
    phone.click("Conjure Animals")
    phone.click(re.compile("^Wolf ×8"))
    phone.click(page.locator(".picker-done button"))
    play_round(campaign)

    phone.click("Wolf ×8")
    phone.click("Declare")
    assert cramped(phone) == []
    phone.click("Wolf 8")
    phone.click("Bite")
    phone.click("Orc 1")
    phone.click("Wolf ×8")
    declare(phone, "Bite", "Orc 2")
    assert [declared(campaign, f"wolf{n}")["target"] for n in range(1, 9)] == ["orc1"] * 7 + ["orc2"]
    campaign.send(set={"target": "wolf8", "dice": "hand"})
    play_round(campaign)
    tap_face(phone, "Wolf 8", 1)
    assert (cramped(phone), phone.accessibility_faults()) == ([], [])
    play_round(campaign)

    campaign.send(damage={"target": "wolf8", "amount": 20})
    expect(page.get_by_role("button", name="Wolf ×7")).to_be_visible()
    campaign.send(damage={"target": "iva", "amount": 2}, rolls={"iva.concentration": [1]})
    expect(page.locator(".phone-switcher")).to_have_count(0)

    gm = visit(campaign.link)
    gm.click(card(gm, "iva").get_by_role("button", name="stat block"))
    gm.click("Level up")
    expect(gm.page.locator(".level-up-changes")).to_contain_text(re.compile("Hit Points 38 → 45"))
    gm.page.get_by_role("textbox", name="Find: New spells").fill("heat")
    gm.click("Heat Metal")
    assert gm.accessibility_faults() == []
    gm.click("Level up")
    expect(hero(phone)).to_contain_text(re.compile(r"37\s*/\s*45"))
    expect(page.locator(".supplies div", has_text="level 3").get_by_role("img")).to_have_accessible_name("2 of 3")
    phone.click(phone.button("Declare", within=dock(phone)))
    expect(phone.button("Heat Metal")).to_be_visible()


def test_a_caster_finds_spells_on_a_phone_and_has_the_usual_ones_first(visit, server):
    campaign = fighting(server, {"mira": WIZARD, **ORCS})
    phone = visit(campaign.seat("mira"), phone=True, language="ru")
    search = phone.page.get_by_role("textbox", name="Найти заклинание")

    phone.click("Заявить")
    expect(rows(phone).filter(has_text="Приказ")).to_have_count(1)
    assert (cramped(phone), phone.accessibility_faults()) == ([], [])
    search.fill("comm")
    expect(rows(phone)).to_have_text(["Приказ"])
    phone.click("Приказ")
    phone.click(phone.page.locator(".picker-ways .pick").nth(1))
    phone.click("Орк 2")
    assert declared(campaign, "mira")["use"].startswith("command_")

    phone.click("Изменить")
    expect(rows(phone).first).to_have_text("Приказ")
    phone.click(phone.button("3-й круг", within=phone.page.locator(".picker-supplies")))
    expect(rows(phone).filter(has_text="Конус холода")).to_have_count(0)
    phone.click("Удержание личности")
    for name in ("Несколько целей", "Орк 1", "Орк 2", "Заявить"):
        phone.click(name)
    assert declared(campaign, "mira") == {"use": "hold_person", "slot": 3, "targets": ["orc1", "orc2"]}


def test_the_gm_finds_a_spell_by_keys_and_declares_for_the_summoned_together(visit, server):
    campaign = fighting(server, {"mira": WIZARD, "iva": {"hero": "druid", "level": 5}, **ORCS})
    campaign.send(act={"actor": "iva", "action": {"use": "conjure_animals", "form": "dire_wolf"}})
    gm = visit(campaign.link)

    gm.click(card(gm, "mira").locator(".card-declaration"))
    gm.press("/")
    gm.enter("polym")
    gm.page.get_by_role("textbox", name="Find a creature").click()
    expect(gm.page.locator(".picker-forms .pick").first).to_be_visible()
    gm.enter("frog")
    gm.click("Orc 1")
    assert declared(campaign, "mira") == {"use": "polymorph", "form": "giant_frog", "target": "orc1"}

    gm.click(card(gm, "dire_wolf1").locator(".card-declaration"))
    gm.click("Dodge")
    assert declared(campaign, "dire_wolf2") == {"do": "dodge"}


def test_a_build_is_changed_in_the_editor_and_an_override_given_up(visit, server):
    campaign = server.campaign(rules="srd", creatures={"iva": {"hero": "druid", "level": 3, "ac": 19}})
    gm = visit(campaign.link)
    gm.press("i")
    expect(gm.page.get_by_role("combobox", name="Search creatures")).to_be_focused()
    gm.enter("warlock 17")
    expect(card(gm, "warlock")).to_be_visible()
    assert list(campaign.creature("warlock")["slots"]) == ["5"]

    gm.click(card(gm, "iva").get_by_role("button", name="stat block"))
    gm.click("Edit the sheet")
    gm.click("Build")

    gm.page.get_by_role("combobox", name="another class").select_option("Fighter")
    gm.click("Defense")
    gm.click("Thunderwave")
    gm.click(gm.page.get_by_role("group", name="Set by hand").get_by_role("button", name="AC"))
    assert gm.accessibility_faults() == []
    gm.click(gm.page.get_by_role("button", name="Save", exact=True))

    expect(card(gm, "iva").locator(".card-ac")).to_have_text("AC 17")
    iva = campaign.creature("iva")
    known = {option["use"] for option in iva["options"]}
    assert (iva["max_hp"], "second_wind" in known, "thunderwave" in known) == (32, True, False)
