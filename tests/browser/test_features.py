"""Decisions on a phone, and the GM's reminders, toggles and engagements."""

from playwright.sync_api import expect

from tests.browser import phone as hand
from tests.browser.gm import AXE, SKIRMISH, card, declare, seen
from tests.server.test_features import BLIGHT, COUNTER, SMITE

RAGE = {
    "kind": "other", "name": "Rage", "cost": "bonus", "self_only": True, "uses": 2,
    "effects": [{"on_self": True, "melee_damage": 2, "rounds": 10}],
}  # fmt: skip
RECKLESS = {
    "kind": "other", "name": "Reckless", "cost": "free", "self_only": True,
    "effects": [{"on_self": True, "advantage": ["attack"], "until": "turn_start"}],
}  # fmt: skip


def fight(server, rules="combined", **changes):
    campaign = server.campaign(rules=rules, creatures={key: SKIRMISH[key] | changes.get(key, {}) for key in SKIRMISH})
    campaign.send(fight={})
    campaign.send(next={})
    return campaign


def declared(campaign, creature):
    return campaign.creature(creature)["declaration"]["declared"]


def test_a_phone_smites_after_a_critical_hit_and_counters_a_spell(server, visit):
    bran = {"actions": {"axe": AXE, "smite": SMITE, "counter": COUNTER}, "slots": {1: 1, 2: 1, 3: 1}, "dice": "hand"}
    campaign = fight(server, bran=bran, orc={"actions": {"blight": {**BLIGHT, "slot": 3}}, "slots": {3: 1}})
    gm = visit(campaign.link)
    gm.click("Phones")
    gm.click("Bran")
    link = gm.page.get_by_role("textbox", name="Link").input_value()
    gm.settle()
    gm.press("Escape")
    phone = visit(link, phone=True)

    hand.declare(phone, "Axe", "Orc 1")
    campaign.send(round={"orc2": {"use": "blight", "target": "lira"}})
    expect(hand.dock(phone).locator("h3")).to_have_text("Orc 2: is casting a spell")
    expect(hand.dock(phone).locator(".prompt-reply")).to_have_text(["Yes", "No"])
    phone.click("Yes")
    expect(hand.log(phone)).to_contain_text("Orc 2: the spell is countered")
    assert "Blight" not in phone.page.content()

    hand.tap_face(phone, "attack", 20)
    expect(hand.dock(phone).locator("h3")).to_have_text("Bran → Orc 1: a critical hit")
    assert hand.cramped(phone) == []
    phone.click("Level 2 slot")
    hand.type_die(phone, "damage", "10")
    expect(hand.dock(phone)).to_contain_text("6d8")
    hand.type_die(phone, "damage", "20")

    assert [slot["left"] for slot in campaign.creature("bran")["slots"].values()] == [1, 0, 0]
    assert campaign.creature("orc1")["hp"] == 96 - 30
    assert campaign.creature("lira")["hp"] == 96

    seen(gm, campaign)
    gm.click(gm.page.locator(".log .line", has_text="Smite (level 2 slot)").get_by_role("button"))
    expect(gm.page.locator(".clause-part.feature")).to_contain_text("I may spend a slot: 2d8 radiant")


def test_one_declaration_holds_rage_recklessness_and_an_axe(server, visit):
    campaign = fight(server, bran={"actions": {"axe": AXE, "rage": RAGE, "reckless": RECKLESS}})
    phone = visit(campaign.seat("bran"), phone=True)

    for name in ("Declare", "Rage", "Reckless", "Axe", "Orc 1"):
        phone.click(name)

    assert declared(campaign, "bran") == {
        "use": "axe",
        "target": "orc1",
        "extras": ["reckless"],
        "bonus": {"use": "rage"},
    }
    expect(hand.dock(phone)).to_contain_text("Axe + Reckless → Orc 1; Rage")


def test_a_feature_adds_a_second_action_to_a_declaration(server, visit):
    surge = {"name": "Surge", "uses": 1, "rules": [{"allow": {"second": True, "price": {}}}]}
    campaign = fight(server, bran={"powers": {"surge": surge}})
    phone = visit(campaign.seat("bran"), phone=True)

    phone.click("Declare")
    assert hand.cramped(phone) == []
    for name in ("Surge", "Bow", "Orc 2", "Axe", "Orc 1"):
        phone.click(name)

    assert declared(campaign, "bran") == {"use": "axe", "target": "orc1", "second": {"use": "bow", "target": "orc2"}}


def test_the_gm_states_who_is_engaged_and_is_offered_what_follows(server, visit):
    campaign = fight(server)
    gm = visit(campaign.link)
    gm.click(card(gm, "lira").locator(".card-select"))
    gm.press("j")
    gm.click("Orc 2")
    gm.press("Escape")
    expect(card(gm, "orc2").locator(".card-engaged")).to_have_text("Lira")

    declare(gm, "lira", "Bow")
    gm.press("m")
    expect(gm.page.locator(".picker-provokes button")).to_have_text(["Orc 2", "Others…"])
    gm.click("An enemy is at hand")
    gm.click(gm.button("Orc 1", within=gm.page.locator(".picker-aim .picker-list")))
    assert declared(campaign, "lira") == {
        "use": "bow",
        "target": "orc1",
        "disadvantage": True,
        "move": {"provokes": ["orc2"]},
    }

    gm.press("n")
    gm.click(card(gm, "lira").locator(".card-declaration"))
    gm.click("Others…")
    # Each of these comes before the last one has been answered.
    gm.page.evaluate("""async () => {
        for (const name of ["Advantage", "Disadvantage", "½ cover", "Orc 1", "Orc 3"]) {
            [...document.querySelectorAll("dialog button")].find(each => each.textContent === name).click();
            await Promise.resolve();
        }
    }""")
    gm.settle()
    assert declared(campaign, "lira") == {
        "use": "bow", "target": "orc1", "advantage": True, "cover": "half",
        "move": {"provokes": ["orc2", "orc1", "orc3"]},
    }  # fmt: skip


def test_the_gm_is_reminded_of_a_lair_a_legend_a_hide_and_the_sun(server, visit):
    shy = {"rules": [{"sway": {"rolls": "attack", "way": "disadvantage", "when": {"me": {"has": ["sunlight"]}}}}]}
    actions = {
        "tail": {**AXE, "name": "Tail", "cost": "legendary"},
        "tremor": {"kind": "other", "name": "Tremor", "cost": "lair", "self_only": True, "manual": True},
    }
    campaign = fight(server, orc={"count": 1, "actions": actions, "legendary_actions": 3, "powers": {"shy": shy}})
    orc = campaign.view()["roster"][-1]
    gm = visit(campaign.link)
    reminders = gm.page.locator(".reminders")

    gm.click("in sunlight?")
    assert campaign.creature(orc)["toggles"][0]["on"]
    gm.click(gm.button("Tremor", within=reminders))
    expect(reminders).to_have_count(0)

    declare(gm, "lira", "Hide")
    gm.press("n", "n")
    gm.click(gm.button("Hidden", within=reminders))
    assert "hiding" in campaign.creature("lira")["conditions"]
    gm.click(gm.button("Tail", within=reminders))
    gm.click(gm.button("Bran", within=gm.page.locator(".picker-aim .picker-list")))
    expect(reminders).to_contain_text("a legendary action (2 left)")
    expect(gm.page.locator(".log")).to_contain_text("disadvantage: shy")


def test_the_picker_dims_a_target_for_as_long_as_it_is_unfit(server, visit):
    gore = {**AXE, "name": "Gore", "when": {"other": {"has": ["prone"]}}}
    creatures = {"bran": {"name": "Bran", "actions": {"gore": gore}}, "orc": {"name": "Orc", "side": "foes"}}
    campaign = server.campaign(creatures=creatures)
    campaign.send(together=[{"fight": {}}, {"next": {}}])
    gm = visit(campaign.link)
    declare(gm, "bran", "Gore")
    unfit = gm.page.locator(".picker-aim .pick.unlikely", has_text="Orc")
    expect(unfit).to_have_count(1)
    campaign.send(condition={"target": "orc", "add": "prone"})
    expect(unfit).to_have_count(0)
