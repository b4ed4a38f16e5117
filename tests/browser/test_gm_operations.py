"""Each common operation, within its limit of clicks and keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.gm import SKIRMISH, card, declare, prompt, seen, select


@pytest.fixture
def campaign(server):
    return server.campaign(rules="combined", creatures=SKIRMISH)


@pytest.fixture
def gm(visit, campaign):
    return visit(campaign.link)


@pytest.fixture
def given(gm, campaign):
    """Play steps behind the page's back."""

    def given(*steps):
        for step in steps:
            campaign.send(**step)
        seen(gm, campaign)

    return given


IN_A_ROUND = ({"fight": {}}, {"next": {}})
BRAN_ROLLS = {"set": {"target": "bran", "dice": "hand"}}


def test_damage_and_healing_are_select_digits_enter(gm, campaign):
    select(gm, "lira")
    gm.enter("6")
    assert (gm.spent(), campaign.creature("lira")["hp"]) == ((1, 2), 90)

    for typed, hp in [("+5", 95), ("4 fire", 93), ("4 огонь", 91), ("2к1+3", 86), ("2в1 ог", 85), ("+1d1+1", 87)]:
        gm.enter(typed)
        assert campaign.creature("lira")["hp"] == hp, typed


def test_what_is_done_to_several_at_once_is_undone_at_once(gm, campaign, given):
    given(
        {"area": {"targets": ["bran", "lira"], "amount": 5}},
        {"fight": {}},
        {"set": {"target": "orc1", "status": "dead"}},
    )
    before = campaign.view()["creatures"]
    select(gm, "bran")
    gm.click(card(gm, "lira").locator(".card-select"), modifiers=["Shift"])

    for act in (
        lambda: gm.enter("+2"),
        lambda: (gm.press("c"), gm.click("Prone")),
        lambda: gm.click("Party: real dice for all"),
        lambda: gm.press("f", "Enter"),
    ):
        act()
        assert campaign.view()["creatures"] != before
        gm.press("z")
        assert campaign.view()["creatures"] == before


def test_the_cells_show_the_drain_while_its_save_waits(gm, given):
    given(BRAN_ROLLS, {"damage": {"target": "bran", "amount": 15}})

    kept = (
        card(gm, "bran")
        .locator(".life .cell")
        .evaluate_all("all => all.map(cell => cell.style.getPropertyValue('--kept'))")
    )

    assert kept == ["1", "1", "1", "1", "0.5", "0"]


def test_typed_words_make_it_an_attack_which_doubles_on_the_exposed(gm, campaign, given):
    given({"condition": {"target": "bran", "add": "exposed"}})
    select(gm, "bran")

    gm.enter("3 attack")

    assert campaign.creature("bran")["hp"] == 114


def test_the_saves_that_follow_damage_queue_themselves_and_take_digits_and_enter(gm, campaign, given):
    given(BRAN_ROLLS)
    select(gm, "bran")
    gm.enter("60")
    gm.spent()

    expect(prompt(gm)).to_contain_text("DC 15")
    gm.enter("15")
    expect(prompt(gm)).to_contain_text("Death One")
    gm.enter("9")

    assert (gm.spent(), campaign.creature("bran")["status"]) == ((0, 5), "dying")


def test_one_key_rolls_a_die_and_one_rolls_all_that_wait(gm, campaign, given):
    given(BRAN_ROLLS, {"set": {"target": "lira", "dice": "hand"}})
    given({"check": {"actor": "bran", "ability": "str"}}, {"damage": {"target": "lira", "amount": 48}})

    gm.press("r")
    assert [each["creature"] for each in campaign.view()["waiting"]] == ["lira"]
    gm.press("a")
    assert campaign.view()["waiting"] == []


def test_an_attack_with_real_dice_is_d20_enter_damage_enter(gm, campaign, given):
    given(BRAN_ROLLS, *IN_A_ROUND, {"declare": {"bran": {"use": "axe", "target": "orc1"}}}, {"next": {}}, {"next": {}})

    gm.enter("14")
    gm.enter("7")

    assert (gm.spent(), campaign.creature("orc1")["hp"]) == ((0, 5), 89)


def test_a_group_declares_in_three_clicks_and_repeats_with_one_key(gm, campaign, given):
    def declared():
        creatures = campaign.view()["creatures"]
        return {name: each["declaration"]["declared"] for name, each in creatures.items() if each["declaration"]}

    volley = {f"orc{number}": {"use": "bow", "target": "lira"} for number in (1, 2, 3)}
    given(*IN_A_ROUND)
    declare(gm, "orc2", "Bow", "Lira")
    assert (gm.spent(), declared()) == ((3, 0), volley)

    gm.press("n", "n")
    assert campaign.view()["step"] == 1
    gm.press("n")  # The other four steps are empty.
    assert (campaign.view()["round"], declared()) == (2, {})

    gm.press("l")
    assert declared() == volley


def test_undo_and_redo_are_one_key_each(gm, campaign, given):
    given({"damage": {"target": "bran", "amount": 5}})

    gm.press("z")
    assert campaign.creature("bran")["hp"] == 120
    gm.press("x")
    assert campaign.creature("bran")["hp"] == 115


def test_a_condition_is_added_in_two_clicks_and_removed_in_two(gm, campaign):
    gm.click("Bran: add a condition")
    gm.click("Burning")
    assert gm.spent() == (2, 0)
    assert "burning" in campaign.creature("bran")["conditions"]

    gm.click(gm.button("Burning", within=card(gm, "bran")))
    gm.click("Remove")
    assert (gm.spent(), campaign.creature("bran")["conditions"]) == ((2, 0), [])


def test_an_opportunity_attack_is_three_clicks_and_dice(gm, campaign, given):
    given(BRAN_ROLLS, *IN_A_ROUND)

    select(gm, "bran")
    gm.click("Opportunity")
    select(gm, "orc3")
    gm.enter("19")
    gm.press("6", "Enter")

    assert (gm.spent()[0], campaign.creature("orc3")["hp"]) == (3, 96 - 2 * 6)


def test_a_maiming_is_three_clicks(gm, campaign, given):
    given({"set": {"target": "orc1", "hp": 40}}, *IN_A_ROUND)

    declare(gm, "bran", "Axe", "Maim Orc 1: leg")

    assert gm.spent() == (3, 0)
    assert campaign.creature("bran")["declaration"]["declared"] == {"use": "axe", "target": "orc1", "maim": "leg"}


def test_the_partys_rest_is_three_clicks_with_dice_and_kits_offered(gm, campaign, given):
    given({"set": {"target": "bran", "hp": 70}}, {"set": {"target": "lira", "hp": 86}})

    gm.click("Rest")
    gm.click("Long rest")
    gm.click(gm.page.locator("dialog [type=submit]"))

    bran, lira = campaign.creature("bran"), campaign.creature("lira")
    assert (gm.spent(), bran["hit_dice"], lira["hit_dice"], bran["kit_uses"]) == ((3, 0), 6, 10, 0)


def test_a_rest_offers_to_wait_for_the_unconscious_and_then_counts_them_in(gm, campaign, given):
    given({"set": {"target": "lira", "hp": 60, "status": "dying"}}, {"stabilise": {"target": "lira"}})

    gm.click("Rest")
    gm.click("Long rest")
    gm.click("Wait until they come to")
    gm.click(gm.page.locator("dialog [type=submit]"))

    lira = campaign.creature("lira")
    assert (lira["status"], lira["hit_dice"] < 12) == ("up", True)


def test_an_area_effect_is_two_clicks_more_than_its_targets_and_its_damage_typed_once(gm, campaign):
    gm.click("Area")
    for orc in ("orc1", "orc2", "orc3"):
        select(gm, orc)
    gm.enter("6 fire dex 30")

    hp = {name: each["hp"] for name, each in campaign.view()["creatures"].items()}
    assert (gm.spent()[0], hp) == (4, {"bran": 120, "lira": 96, "orc1": 90, "orc2": 90, "orc3": 90})


def test_the_weather_and_the_clock_take_two_clicks_each(gm, campaign):
    gm.click("fair")
    gm.click("Rain")
    assert gm.spent() == (2, 0)
    gm.press("Escape")

    gm.click("day 1, 00:00")
    gm.click("30 minutes")
    assert (gm.spent()[0], campaign.creature("bran")["conditions"]) == (2, ["soaked"])


def test_rounds_of_dying_play_out_with_one_key(gm, campaign, given):
    given({"set": {"target": "bran", "status": "dying"}})
    expect(card(gm, "bran")).to_contain_text("47% to die")

    gm.press("p")

    assert campaign.creature("bran")["status"] != "dying"
