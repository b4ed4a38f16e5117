"""What a player does on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.gm import SKIRMISH
from tests.browser.phone import cramped, declare, dock, hero, log, tap_face, type_die

MARKUP = "<img src=x>"


@pytest.fixture
def campaign(server):
    campaign = server.campaign(rules="combined", creatures=SKIRMISH)
    campaign.send(fight={})
    campaign.send(next={})
    return campaign


def declared(campaign, creature):
    declaration = campaign.creature(creature)["declaration"]
    return declaration and declaration["declared"]


def test_a_declaration_is_corrected_or_taken_back_until_the_lock(visit, campaign):
    phone = visit(campaign.seat("bran"), phone=True)

    declare(phone, "Axe", "Orc 1")
    declare(phone, "Bow", "Orc 2", opener="Change")
    assert declared(campaign, "bran") == {"use": "bow", "target": "orc2"}
    phone.click("Take back")
    assert declared(campaign, "bran") is None

    declare(phone, "Dodge")
    phone.click("Change")
    campaign.send(next={})

    expect(phone.page.get_by_text("It is too late")).to_be_visible()
    expect(dock(phone)).to_contain_text("Locked · step 3")
    expect(dock(phone).get_by_role("button")).to_have_text(["Check"])


def test_what_is_half_chosen_or_half_typed_survives_a_push(visit, campaign):
    campaign.send(set={"target": "bran", "dice": "hand"})
    phone = visit(campaign.seat("bran", "lira"), phone=True)

    phone.click("Declare")
    phone.click("Other action")
    note = phone.page.get_by_role("textbox", name="What exactly")
    note.press_sequentially("cut the ")
    campaign.send(set={"target": "bran", "hp": 111})
    expect(hero(phone)).to_contain_text("111")
    phone.page.keyboard.type("rope")
    phone.click(phone.page.locator(".picker-done button"))
    assert declared(campaign, "bran") == {"do": "other", "note": "cut the rope"}

    campaign.send(check={"actor": "bran", "ability": "str"})
    dock(phone).get_by_role("textbox").press_sequentially("1")
    campaign.send(set={"target": "lira", "dice": "hand"})
    campaign.send(check={"actor": "lira", "ability": "dex"})
    expect(dock(phone)).to_contain_text("1 more question waits")
    phone.enter("7")

    expect(log(phone)).to_contain_text("17")
    assert [each["creature"] for each in campaign.view()["waiting"]] == ["lira"]


def test_a_roll_refuses_an_impossible_face_and_can_be_left_to_the_program(visit, campaign):
    phone = visit(campaign.seat("bran"), phone=True)
    phone.click("I roll my own")
    phone.click("Check")
    phone.click("Athletics")

    type_die(phone, "check", "21")
    expect(dock(phone).get_by_role("alert")).to_contain_text("21")
    phone.click(phone.button("Roll", within=dock(phone)))

    assert campaign.view()["waiting"] == []
    expect(dock(phone).locator(".news")).to_contain_text("Athletics")
    expect(phone.page.locator(".phone-latest", has_text="Athletics")).to_have_count(0)


def test_an_open_check_shows_to_the_others_and_a_concealed_one_does_not(visit, campaign):
    campaign.send(set={"target": "lira", "dice": "hand"})
    lira, bran = (visit(campaign.seat(name), phone=True) for name in ("lira", "bran"))

    lira.click("Check")
    lira.click("Concealed")
    lira.click("Arcana")
    type_die(lira, "check", "5")
    type_die(lira, "Stealth", "18")
    lira.click("Check")
    lira.click("Perception")
    tap_face(lira, "check", 13)

    expect(log(bran).locator("li", has_text="Lira")).to_contain_text(["searching"])
    expect(log(bran).locator("li", has_text="Lira")).to_have_count(1)
    expect(log(bran)).not_to_contain_text("13")


def test_one_who_is_bloodied_before_their_step_is_asked_whether_to_push_on(visit, campaign):
    phone = visit(campaign.seat("bran"), phone=True)
    declare(phone, "Axe", "Orc 1")
    campaign.send(set={"target": "bran", "hp": 60})
    campaign.send(next={})
    campaign.send(next={})

    expect(dock(phone)).to_contain_text("Push on?")
    phone.click("Yes")
    campaign.send(next={})

    expect(hero(phone)).to_contain_text("50/120")


def test_a_reaction_is_asked_for_when_the_player_wants_it_so(visit, campaign):
    phone = visit(campaign.seat("bran"), phone=True)
    phone.click("Ask me")
    campaign.send(round={"orc1": {"move": {"provokes": ["bran"]}}})

    expect(dock(phone)).to_contain_text("opportunity attack")
    phone.click("Yes")

    expect(log(phone)).to_contain_text("Bran → Orc 1")


def test_a_readied_action_is_let_go_at_a_target_of_the_players_choice(visit, campaign):
    phone = visit(campaign.seat("bran"), phone=True)
    phone.click("Declare")
    phone.click("Bow")
    phone.click("Ready")
    phone.click(phone.page.locator(".picker-done button"))
    campaign.send(next={})
    campaign.send(next={})

    phone.click("Use now")
    phone.click("Orc 3")

    expect(log(phone)).to_contain_text("Bran → Orc 3")
    assert campaign.creature("bran")["reacted"]


def test_a_reaction_spell_spends_one_of_the_slots_shown(server, visit):
    campaign = server.campaign(creatures={"teya": {"hero": "wizard", "level": 3}})
    campaign.send(fight={})
    campaign.send(next={})
    phone = visit(campaign.seat("teya"), phone=True)
    slots = phone.page.locator(".supplies div", has_text="Level 1 slots").get_by_role("img")
    expect(slots).to_have_accessible_name("4 of 4")

    phone.click(dock(phone).get_by_role("button", name="React"))
    phone.click("Shield")
    phone.click(phone.page.locator(".picker-done button"))

    expect(slots).to_have_accessible_name("3 of 4")


def test_a_seat_with_two_creatures_goes_on_to_the_one_that_has_not_declared(visit, campaign):
    phone = visit(campaign.seat("bran", "lira"), phone=True)

    declare(phone, "Axe", "Orc 1")
    declare(phone, "Bow", "Orc 2")

    assert phone.spent() == (6, 0)
    assert [declared(campaign, name)["use"] for name in ("bran", "lira")] == ["axe", "bow"]


def test_with_ordinary_turns_a_player_plans_ahead_or_acts_at_once(server, visit):
    campaign = server.campaign(rules="srd", creatures=SKIRMISH)
    rolls = {"orc1": 20, "bran": 15, "lira": 10, "orc2": 5, "orc3": 1}
    campaign.send(fight={}, rolls={f"{name}.initiative": [face] for name, face in rolls.items()})
    campaign.send(set={"target": "bran", "dice": "hand"})
    campaign.send(next={})
    phone = visit(campaign.seat("bran", "lira"), phone=True)
    expect(hero(phone).get_by_role("img", name="40 of 40 HP")).to_be_visible()
    expect(dock(phone)).to_contain_text("You are next")

    phone.click("Lira")
    declare(phone, "Dodge", opener="Plan ahead")
    campaign.send(next={})
    expect(dock(phone)).to_contain_text("Your turn")
    declare(phone, "Axe", "Orc 2", opener="Act")
    type_die(phone, "attack", "12")
    type_die(phone, "damage", "9")
    expect(dock(phone)).to_contain_text("The action is spent")
    campaign.send(next={})

    assert campaign.creature("orc2")["hp"] == 31
    assert "dodging" in campaign.creature("lira")["conditions"]
    expect(phone.page.locator(".member[aria-current=true]")).to_contain_text("Lira")


@pytest.mark.parametrize(("language", "theme", "width"), [("ru", "light", 320), ("en", "dark", 390)])
def test_every_part_of_the_phone_suits_a_thumb_and_passes_axe(server, visit, language, theme, width):
    campaign = server.campaign(example=True)
    campaign.send(set={"target": "chief", "hp": 15})
    campaign.send(set={"target": "teya", "status": "dying"})
    campaign.send(set={"target": "lira", "dice": "hand"})
    size = {"width": width, "height": 700}
    phone = visit(campaign.seat("lira", "teya"), phone=True, language=language, theme=theme, size=size)

    def look_after(selector, index=0):
        phone.click(phone.page.locator(selector).nth(index))
        assert cramped(phone) + phone.accessibility_faults() == []

    look_after(".phone-switcher button", 1)
    look_after(".phone-switcher button")
    look_after(".moves-main")
    look_after(".picker-actions .pick")
    expect(phone.page.locator(".maims")).to_be_visible()
    phone.press("Escape")
    look_after(".moves-buttons button", -1)
    look_after(".choices button")
    look_after(".phone-tabs button", 1)
    look_after(".phone-tabs button", 2)


def test_names_stay_text_on_every_screen(server, visit):
    action = {"kind": "melee", "name": MARKUP, "to_hit": 5, "damage": "1d8"}
    creature = {"name": MARKUP, "actions": {"hit": action}}
    campaign = server.campaign(name=MARKUP, creatures={"one": creature, "two": {**creature, "side": MARKUP}})
    campaign.send(condition={"target": "one", "add_effect": MARKUP})
    campaign.send(fight={})
    seat = campaign.seat("one")
    screen = visit(seat)
    declare(screen, MARKUP, MARKUP)

    gm_pages = [f"{server.url}/#/gm/{campaign.id}/{page}" for page in ("rules", "sheets")]
    for link in (seat, campaign.seat(), server.link(), *gm_pages):
        screen.page.goto(link)
        expect(screen.page.locator("main")).to_contain_text(MARKUP)
        expect(screen.page.locator("img")).to_have_count(0)
