"""Features that are made with the editor alone, and then played."""

import pytest
from playwright.sync_api import expect

from tests.browser.gm import AXE, SKIRMISH, card, seen, select
from tests.server.test_homebrew import BLOCK

BRAN = {"actions": {"axe": AXE | {"tags": ["heavy"], "damage": 3}}, "slots": {1: 2}}


@pytest.fixture
def campaign(own_server):
    """The library is the server's, so each test has its own."""
    return own_server.campaign(rules="srd", creatures={"bran": SKIRMISH["bran"] | BRAN, "orc": SKIRMISH["orc"]})


def top(gm):
    return gm.page.locator("dialog[open]").last


def start(gm, kind, name):
    gm.click("Menu")
    gm.click("Features and house rules")
    gm.click(top(gm).get_by_role("button", name=kind, exact=True))
    gm.page.locator(".feature-editor").get_by_label("Name", exact=True).fill(name)
    return top(gm)


def choose(within, label, choice):
    within.get_by_label(label, exact=True).locator("visible=true").and_(
        within.page.locator("select")
    ).first.select_option(label=choice)


def add(within, where, node):
    choose(within, f"Add: {where}", node)
    return within.get_by_role("group", name=node, exact=True).last


def detail(group, label):
    """Add a field from the menu of this very group, and return the group that it opens, if it is one."""
    choose(group, f"More for: {group.get_attribute('aria-label')}", label)
    return group.get_by_role("group", name=label, exact=True)


def save(gm):
    gm.click(top(gm).locator("[type=submit]"))
    expect(gm.page.locator(".feature-details")).to_be_visible()


def strike(campaign, face, **rolls):
    act = {"actor": "bran", "action": {"use": "axe", "target": "orc1"}}
    campaign.send(act=act, rolls={"bran.attack": [face]} | {f"bran.{key}": faces for key, faces in rolls.items()})


def test_a_feat_trades_five_to_hit_for_ten_damage(campaign, visit):
    gm = visit(campaign.link)
    editor = start(gm, "Feat", "All In")
    for quantity, amount in (("attacks", "-5"), ("damage", "10")):
        rule = add(editor, "rules", "A bonus or a penalty")
        choose(rule, "to", quantity)
        rule.get_by_label("amount").fill(amount)
        terms = detail(rule, "only if")
        choose(terms, "it is", "heavy")
        detail(terms, "I declare it")
    expect(editor.locator(".feature-account")).to_have_text(
        "Attacks: −5 (heavy, if declared); damage: +10 (heavy, if declared)"
    )
    expect(editor.locator(".lines")).to_contain_text("15+6−5 = 16 against AC 10, a hit (All In: −5)")
    assert gm.accessibility_faults() == []
    save(gm)
    gm.click("Bran")
    gm.press("Escape")

    campaign.send(set={"target": "bran", "dice": "hand"})
    campaign.send(fight={}, rolls={"bran.initiative": [20], **{f"orc{n}.initiative": [1] for n in (1, 2, 3)}})
    campaign.send(next={})
    seen(gm, campaign)
    gm.click(card(gm, "bran").locator(".card-declaration"))
    for name in ("Axe", "All In"):
        gm.click(name)
    gm.click(gm.button("Orc 1", within=gm.page.locator(".picker-aim .picker-list")))
    gm.enter("12")
    expect(gm.page.locator(".log")).to_contain_text("12+5−5 = 12 against AC 12, a hit")
    assert campaign.creature("orc1")["hp"] == 40 - 3 - 10


def test_a_curse_adds_a_die_to_its_casters_hits(campaign, visit):
    gm = visit(campaign.link)
    editor = start(gm, "Spell", "Ill Omen")
    effect = add(editor, "it does", "Put on a condition or an effect").get_by_role("group", name="effect", exact=True)
    detail(effect, "while it lasts")
    rule = add(effect, "while it lasts", "A bonus or a penalty")
    choose(rule, "to", "damage taken")
    rule.get_by_label("amount").fill("1d6")
    terms = detail(rule, "only if")
    choose(terms, "it is", "an attack")
    choose(detail(terms, "the other is"), "all of", "the source")
    expect(editor.locator(".lines")).to_contain_text("slashing (Ill Omen)")
    save(gm)
    gm.click("Bran")
    gm.press("Escape")

    select(gm, "bran")
    for name in ("Out of turn", "Ill Omen"):
        gm.click(name)
    gm.click(gm.button("Orc 1", within=gm.page.locator(".picker-aim .picker-list")))
    expect(card(gm, "orc1")).to_contain_text("Ill Omen")
    strike(campaign, 15, damage=[4])
    assert campaign.creature("orc1")["hp"] == 40 - 3 - 4
    campaign.send(opportunity={"actor": "orc2", "target": "orc1"}, rolls={"orc2.attack": [15], "orc2.damage": [1]})
    assert campaign.creature("orc1")["hp"] == 40 - 3 - 4 - 4


def test_a_house_rule_knocks_prone_on_a_critical_hit(campaign, visit):
    gm = visit(campaign.link)
    editor = start(gm, "House rule", "Hard Falls")
    rule = add(editor, "rules", "When something happens…")
    choose(rule, "moment", "when I hit")
    choose(detail(rule, "only if"), "it is", "a critical hit")
    choose(add(rule, "then", "Put on a condition or an effect"), "condition", "Prone")
    expect(editor.locator(".lines")).to_contain_text("Dummy: falls prone")
    choose(editor, "The d20s", "Hits, failed saves")
    expect(editor).to_contain_text("It changed nothing in this bout")

    gm.page.reload()
    for name in ("Menu", "Features and house rules", "Go on with the unsaved one: Hard Falls"):
        gm.click(name)
    save(gm)
    gm.press("Escape")
    gm.click("Menu")
    gm.click(gm.page.get_by_role("link", name="Rules"))
    gm.click(gm.page.get_by_role("checkbox", name="Hard Falls"))
    expect(gm.page.locator(".summary")).to_contain_text("Hard Falls: when I hit (a critical hit): Prone")

    strike(campaign, 19)
    assert campaign.creature("orc1")["marks"] == []
    strike(campaign, 20)
    assert [mark["key"] for mark in campaign.creature("orc1")["marks"]] == ["prone"]


def test_a_condition_of_ones_own_is_two_clicks_away(campaign, visit):
    limp = {"kind": "condition", "name": "Limping", "rules": [{"add": {"to": "speed", "amount": -10}}]}
    campaign.server.api.post("/api/homebrew", json={"homebrew": {"limp": limp}})
    gm = visit(campaign.link)
    for speed in (20, 30):
        gm.click("Orc 1: add a condition")
        gm.click("Limping")
        expect(card(gm, "orc1").get_by_text("Limping")).to_have_count(int(speed == 20))
        assert campaign.creature("orc1")["speed"] == speed


def test_what_an_import_could_not_run_is_made_in_its_place(campaign, visit):
    gm = visit(campaign.link)
    for name in ("Menu", "Add creatures", "Import"):
        gm.click(name)
    top(gm).locator("textarea").fill(BLOCK)
    gm.click("Read")
    gm.click("Make it: Marked Cards")
    choose(add(top(gm), "rules", "Advantage, or a sure result"), "rolls", "checks")
    gm.click(top(gm).locator("[type=submit]"))
    expect(gm.page.locator(".import-preview")).to_contain_text("Marked Cards checks: advantage")
    expect(gm.page.locator(".import-left li")).to_have_count(1)
    assert "gambler" not in campaign.view()["creatures"]
