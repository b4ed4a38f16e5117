"""Whole rounds and fights on the GM's screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.gm import SKIRMISH, card, declare, prompt, seen, select

RUSSIAN_LAYOUT = dict(zip("fndlrz", "атвдкя", strict=True))


def test_the_example_is_played_to_its_end_by_the_large_button_and_is_still_there_after_a_restart(server, visit):
    campaign = server.campaign(example=True)
    gm = visit(campaign.link)
    gm.expect_errors("ERR_(CONNECTION|INCOMPLETE)")

    while (view := campaign.view())["fighting"]:
        assert view["round"] < 100
        if view["waiting"]:
            gm.press("1")  # Yes, push on.
            continue
        lead = gm.page.locator(".now-next")
        tool = lead.get_attribute("data-tool")
        gm.click(lead, position={"x": 40 + gm.clicks % 2 * 100, "y": 20})  # The same spot would be a double click.
        if tool == "declare":
            gm.press("1", "1")  # Its first weapon, at the first enemy.
        elif tool == "fight":
            gm.press("Enter")
    ended = campaign.view()

    server.restart()
    gm.page.reload()

    assert not ended["fighting"]
    assert campaign.view() == ended
    expect(gm.page.get_by_role("log")).to_contain_text(ended["log"]["lines"][-1]["text"])
    expect(gm.page.locator("[data-creature]")).to_have_count(len(ended["roster"]))


def test_a_round_is_played_by_keyboard_alone_on_a_russian_layout(server, visit):
    campaign = server.campaign(rules="cells", creatures={**SKIRMISH, "bran": {**SKIRMISH["bran"], "dice": "hand"}})
    gm = visit(campaign.link, language="ru")
    keyboard = gm.context.new_cdp_session(gm.page)

    def letter(place):
        key = {"code": f"Key{place.upper()}", "key": RUSSIAN_LAYOUT[place]}
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": key["key"], **key})
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})
        gm.settle()

    letter("f")
    gm.press("Enter")
    letter("n")
    for action, target in ("11", "22", "12"):  # Бран, Лира, and the orcs together.
        letter("d")
        gm.press(action, target)
    for _ in ("lock", "ranged", "melee"):
        letter("n")
    expect(prompt(gm)).to_contain_text("Бран → Орк 1")
    gm.enter("17")
    letter("r")
    letter("n")

    view = campaign.view()
    assert (gm.spent()[0], view["round"], view["phase"]) == (0, 2, "declaring")
    assert view["creatures"]["orc1"]["hp"] < 96
    assert view["creatures"]["orc3"]["last_declaration"]["declared"] == {"use": "axe", "target": "lira"}


@pytest.mark.parametrize("rules", ["srd", "rum"])
def test_ordinary_turns_go_down_the_order_and_act_at_once(server, visit, rules):
    campaign = server.campaign(rules=rules, creatures={**SKIRMISH, "bran": {**SKIRMISH["bran"], "dice": "hand"}})
    rolls = {"bran": 15, "lira": 3, "orc1": 10, "orc2": 20, "orc3": 1}
    campaign.send(fight={}, rolls={f"{name}.initiative": [face] for name, face in rolls.items()})
    gm = visit(campaign.link)
    expect(gm.page.locator(".card-select")).to_have_text(["Orc 2", "Bran", "Orc 1", "Lira", "Orc 3"])

    gm.press("n", "n", "d", "1", "1")
    gm.enter("12")
    gm.enter("11")

    expect(card(gm, "bran")).to_have_attribute("aria-current", "true")
    expect(card(gm, "orc1").get_by_role("img", name="29 of 40 HP")).to_be_visible()


def test_a_declaration_takes_a_bonus_action_a_slot_and_a_move(server, visit):
    campaign = server.campaign(creatures={**SKIRMISH, "miron": {"hero": "cleric", "level": 5}})
    campaign.send(fight={})
    gm = visit(campaign.link)

    gm.click(card(gm, "miron").locator(".card-declaration"))
    gm.click("Healing Word")
    gm.click(gm.button("2", within=gm.page.get_by_role("group", name="Spell slot")))
    gm.click("Lira")
    gm.press("m")
    gm.click("Others…")
    gm.click(gm.button("Orc 2", within=gm.page.get_by_role("group", name="Leaves the reach of")))
    gm.click("Dodge")

    assert campaign.creature("miron")["declaration"]["declared"] == {
        "do": "dodge",
        "bonus": {"use": "healing_word", "target": "lira", "slot": 2},
        "move": {"provokes": ["orc2"]},
    }


def test_the_facts_of_a_locked_declaration_can_be_corrected_and_the_lapse_says_why(server, visit):
    campaign = server.campaign(creatures=SKIRMISH)
    campaign.send(fight={})
    gm = visit(campaign.link)
    gm.press("n")
    declare(gm, "bran", "Bow", "Orc 1")
    gm.press("n")

    gm.click(card(gm, "bran").locator(".card-declaration"))
    gm.click("Target out of sight")
    gm.press("Escape", "n")

    expect(gm.page.locator(".line").last).to_contain_text("sight")
    assert campaign.creature("orc1")["hp"] == 96


def test_one_who_is_bloodied_is_asked_whether_to_push_on(server, visit):
    campaign = server.campaign(creatures={**SKIRMISH, "bran": {**SKIRMISH["bran"], "hp": 60}})
    campaign.send(fight={})
    gm = visit(campaign.link)
    gm.press("n")
    declare(gm, "bran", "Axe", "Orc 1")
    gm.press("n", "n")

    expect(prompt(gm)).to_contain_text("Push on?")
    gm.press("1", "n")

    assert campaign.creature("bran")["cells"] == 5


def test_a_readied_action_and_a_legendary_one_are_taken_out_of_turn(server, visit):
    campaign = server.campaign(creatures={**SKIRMISH, "dragon": {"srd": "adult-red-dragon"}})
    campaign.send(fight={})
    for step in ({"next": {}}, {"declare": {"bran": {"use": "bow", "ready": True}}}, {"next": {}}, {"next": {}}):
        campaign.send(**step)
    gm = visit(campaign.link)

    gm.click("Readied")
    select(gm, "orc2")
    gm.click("Legendary 3/3")
    gm.click("Tail Attack")
    gm.click("Lira")

    expect(gm.page.get_by_role("log")).to_contain_text("Bran → Orc 2")
    expect(card(gm, "dragon")).to_contain_text("Legendary 2/3")


def test_between_fights_a_potion_is_drunk_a_lesson_taken_and_a_number_changed(server, visit):
    party = {"bran": {**SKIRMISH["bran"], "hp": 70, "potions": {"medium": 1}}, "dain": {"race": "dwarf"}}
    campaign = server.campaign(creatures=party)
    gm = visit(campaign.link)
    select(gm, "bran")

    gm.press("g")
    gm.click("Medium potion")
    healed = campaign.creature("bran")["hp"]
    gm.press("t")
    gm.click("Firearm lessons")
    gm.page.get_by_label("Days").fill("14")
    gm.press("Enter", "s")
    gm.enter("99")
    seen(gm, campaign)

    bran = campaign.creature("bran")
    assert healed >= 70 + 12
    assert (bran["potions"].get("medium", 0), bran["firearms"], bran["hp"]) == (0, True, 99)


def test_an_action_left_without_a_target_does_not_go_off_with_a_bonus_action(server, visit):
    campaign = server.campaign(rules="srd", creatures={"bran": {"hero": "fighter", "level": 3, "hp": 5}})
    campaign.send(next={})
    gm = visit(campaign.link)

    gm.press("d")
    gm.click("Longsword")
    gm.click("Second Wind")

    bran = campaign.creature("bran")
    assert bran["hp"] > 5
    assert not bran["acted"]
