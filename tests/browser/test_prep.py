"""Getting creatures to the table: search, import, the editor, encounters and the simulator."""

import json
import re

from playwright.sync_api import expect

from tests.browser.gm import SKIRMISH, card, select
from tests.browser.harness import checked
from tests.importers.samples import ENGLISH, lss, one

HEROES = {name: SKIRMISH[name] for name in ("bran", "lira")}


def open_search(gm):
    gm.press("KeyI")
    expect(gm.page.locator("[role=combobox]")).to_be_focused()


def from_menu(gm, name):
    gm.click(gm.page.locator("button:has(.icon-menu)"))
    gm.click(name)


def box(gm, label):
    return gm.page.locator("dialog[open]").last.get_by_label(label, exact=True).first


def closed(gm):
    expect(gm.page.locator("dialog[open]")).to_have_count(0)


def sheet_of(campaign, creature):
    return checked(campaign.server.api.get(f"{campaign.path}/creatures/{creature}"))


def test_an_empty_campaign_reaches_its_first_round_with_an_imported_hero_and_five_orcs(server, visit):
    campaign = server.campaign()
    gm = visit(campaign.link, language="ru")
    open_search(gm)
    gm.click("Импорт")
    file = {"name": "hero.json", "mimeType": "application/json", "buffer": json.dumps(lss()).encode()}
    gm.page.set_input_files("input[type=file]", file)
    expect(gm.page.locator("[data-field=hit_die]")).to_contain_text("прочитано")
    expect(gm.page.locator("fieldset .import-rows, [role=group] .import-rows").first).to_contain_text("Боевой топор")
    assert gm.accessibility_faults() == []
    gm.click("Добавить")
    closed(gm)

    open_search(gm)
    gm.page.keyboard.type("орк")
    expect(gm.page.locator(".stat-block h3")).to_have_text("Орк")
    assert gm.accessibility_faults() == []
    box(gm, "Сколько").fill("5")
    gm.press("Enter")
    closed(gm)
    gm.press("KeyF", "Enter", "KeyN")

    expect(gm.page.locator("[data-creature]")).to_have_count(6)
    view = campaign.view()
    assert (view["fighting"], view["round"], view["phase"]) == (True, 1, "declaring")
    assert view["roster"] == ["ярина", "orc1", "orc2", "orc3", "orc4", "orc5"]
    assert view["creatures"]["ярина"]["max_hp"] == 120


def test_a_newer_file_of_a_hero_at_the_table_updates_that_hero_and_keeps_the_wounds(server, visit):
    campaign = server.campaign(creatures={"yara": one(lss()).sheet | {"dice": "hand", "notes": "Owes a debt"}})
    campaign.send(damage={"target": "yara", "amount": 7})
    wounded = campaign.creature("yara")
    gm = visit(campaign.link)
    open_search(gm)
    gm.click("Import")
    newer = lss(level=6, vitality={"ac": 18}, text={"feats": {"value": {"data": "Кулинар: варит похлёбку."}}})
    file = {"name": "hero.json", "mimeType": "application/json", "buffer": json.dumps(newer).encode()}
    gm.page.set_input_files("input[type=file]", file)

    offer = gm.page.get_by_label("Ярина is at the table already")
    expect(gm.page.locator(".import-left")).to_contain_text("Кулинар")
    offer.uncheck()
    expect(gm.button("Add")).to_be_visible()
    offer.check()
    assert gm.accessibility_faults() == []
    gm.click("Update")
    closed(gm)

    now, sheet = campaign.creature("yara"), sheet_of(campaign, "yara")
    assert (campaign.view()["roster"], sheet["level"], now["ac"]) == (["yara"], 6, 18)
    assert now["max_hp"] - now["hp"] == wounded["max_hp"] - wounded["hp"] > 0
    assert (sheet["dice"], sheet["notes"]) == ("hand", "Owes a debt")


def test_five_bandits_join_in_mid_fight_by_keys_alone_and_a_creature_needs_only_four_values(server, visit):
    campaign = server.campaign(creatures=SKIRMISH)
    campaign.send(fight={})
    campaign.send(next={})
    gm = visit(campaign.link, theme="light")

    open_search(gm)
    gm.enter("5 bandit")
    expect(card(gm, "bandit5")).to_be_visible()
    assert gm.spent() == (0, 10)
    closed(gm)

    open_search(gm)
    gm.page.keyboard.type("cleric 5")
    gm.press("Shift+Enter")
    expect(gm.page.get_by_text("Added: Cleric")).to_be_visible()
    gm.enter("Zugg")
    expect(box(gm, "Name")).to_be_focused()
    assert gm.accessibility_faults() == []
    gm.press("Tab", "ArrowDown", "Tab", "1", "6", "Tab", "4", "Enter")
    expect(card(gm, "zugg")).to_be_visible()

    zugg = sheet_of(campaign, "zugg")
    assert (zugg["name"], zugg["hit_die"], zugg["ac"], zugg["saves"]) == ("Zugg", 10, 16, {"con": 4})
    assert (campaign.view()["phase"], zugg["side"], gm.spent()[0]) == ("declaring", "foes", 0)


def test_a_pasted_block_with_no_hit_die_waits_for_one_and_then_lives_in_the_library(server, visit):
    campaign = server.campaign()
    gm = visit(campaign.link)
    text = ENGLISH.replace(" (7d10 + 14)", "").replace("Large plant, unaligned\n", "")
    text = text.replace("Saving Throws", "Morale 9\nSaving Throws")
    open_search(gm)
    gm.page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )
    die = gm.page.locator("[data-field=hit_die]")
    expect(die).to_contain_text("missing")
    expect(die.locator("[aria-pressed=true]")).to_have_count(0)
    expect(gm.page.locator(".import-notes.unread")).to_have_text("Morale 9")
    assert gm.accessibility_faults() == []
    gm.click("Add")
    expect(gm.page.get_by_role("alert")).to_contain_text("choose the hit die first")
    assert campaign.view()["roster"] == []

    gm.click("d12")
    gm.click("To the library only")
    warden = gm.page.get_by_role("option", name="Bog Warden")
    gm.click(warden)
    expect(gm.page.locator(".stat-block")).to_contain_text("12 × d12")
    gm.click(gm.page.get_by_role("button", name="Delete", exact=True))
    expect(warden).to_have_count(0)
    gm.click("Bring back")
    expect(warden).to_be_visible()


def test_editing_changes_what_was_typed_and_keeps_what_the_editor_does_not_show(server, visit):
    campaign = server.campaign(creatures=HEROES | {"wight": {"srd": "wight", "count": 2, "dice": "hand"}})
    before = sheet_of(campaign, "wight1")
    gm = visit(campaign.link)
    select(gm, "wight1")
    gm.press("KeyV")
    expect(gm.page.locator(".stat-block")).to_contain_text("Sunlight Sensitivity")
    assert gm.accessibility_faults() == []
    gm.click("Exact odds: Longbow")
    expect(gm.page.locator(".odds-line").first).to_contain_text("65%", timeout=60_000)
    assert gm.accessibility_faults() == []
    gm.press("Escape")

    gm.click("Edit the sheet")
    box(gm, "AC").fill("17")
    assert gm.accessibility_faults() == []
    gm.click("Defences")
    box(gm, "Vulnerabilities").select_option(label="radiant")
    gm.click("Actions")
    gm.click(gm.page.locator("[data-entry=life_drain] [aria-expanded]"))
    box(gm, "Damage").fill("2к6+1")
    assert gm.accessibility_faults() == []
    box(gm, "Add a weapon, an item, a spell or a feature").focus()
    gm.enter("огненный шар")
    expect(gm.page.locator("[data-entry=fireball]")).to_be_visible()
    gm.press("Escape")
    expect(gm.page.get_by_role("alert")).to_contain_text("not saved")
    gm.click(gm.page.get_by_role("button", name="Save", exact=True))
    expect(gm.page.locator(".stat-dialog")).to_contain_text("Fireball")

    after = sheet_of(campaign, "wight1")
    assert (after["actions"].pop("fireball")["slot"], after.pop("slots")) == (3, {"3": 1})
    before["actions"]["life_drain"]["damage"] = "2d6+1"
    assert after == before | {"ac": 17, "vulnerable": ["radiant"]}
    assert campaign.creature("wight2")["ac"] == before["ac"]
    kept = checked(server.api.get("/api/catalogue", params={"q": "wight", "source": "library"}))
    assert [found["name"] for found in kept["found"]] == []


def test_an_encounter_is_prepared_started_with_surprise_and_joined_by_reinforcements(server, visit):
    campaign = server.campaign(creatures=HEROES)
    gm = visit(campaign.link)
    from_menu(gm, "Prepared encounters")
    gm.click("New encounter")
    expect(gm.page.locator("[role=combobox]")).to_be_focused()
    gm.enter("goblin x2")
    gm.click(gm.page.get_by_role("button", name="Goblin: more"))
    box(gm, "Name").fill("The ford")
    assert gm.accessibility_faults() == []
    gm.click("The party")
    gm.click("Start")
    expect(card(gm, "goblin3")).to_be_visible()
    assert [campaign.creature(name)["surprised"] for name in ("bran", "goblin1")] == [True, False]
    closed(gm)

    from_menu(gm, "Prepared encounters")
    expect(gm.page.locator(".prep-list")).to_have_text("The fordGoblin ×3")
    gm.click("Join the fight")
    expect(card(gm, "goblin6")).to_contain_text("Goblin 6")


def test_one_click_simulates_an_encounter_which_is_compared_replayed_and_stopped(server, visit):
    campaign = server.campaign(creatures=HEROES, rules="rum")
    ogre = {"name": "Ogre", "creatures": {"ogre": {"srd": "ogre"}}}
    checked(server.api.post(f"{campaign.path}/encounters", json=ogre))
    gm = visit(campaign.link, theme="light")
    from_menu(gm, "Prepared encounters")
    progress = gm.page.locator(".sim-progress")
    gm.spent()

    gm.click("Simulate Ogre")
    expect(gm.page.locator(".sim-fates").first).to_contain_text("Lira", timeout=60_000)
    assert gm.spent() == (1, 0)

    gm.click("100,000")
    gm.page.locator(".sim-staging").get_by_role("combobox", name="Compare with other rules").select_option(index=1)
    expect(gm.page.locator(".sim-comparison tbody tr")).to_have_count(2, timeout=60_000)
    gm.click("Stop")
    stopped_at = progress.inner_text()
    assert re.fullmatch(r"Fights played: [1-9][\d,]{0,5} of 100,000", stopped_at)
    assert gm.accessibility_faults() == []

    gm.click("Any")
    expect(gm.page.locator(".replay .lines")).to_contain_text("Ogre")
    assert gm.accessibility_faults() == []
    assert progress.inner_text() == stopped_at
