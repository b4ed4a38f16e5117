"""The sheet editor builds what runs, changes only what was asked, and drops nothing that was typed."""

import pytest
from playwright.sync_api import expect

from tests.browser.gm import SKIRMISH, card, declare, prompt, select
from tests.browser.harness import checked
from tests.browser.test_prep import box, closed, from_menu, open_search, sheet_of
from tests.importers.samples import ENGLISH

HEROES = {name: SKIRMISH[name] for name in ("bran", "lira")}


def fill(gm, **boxes):
    for label, text in boxes.items():
        box(gm, label.replace("_", " ")).fill(text)


def choose(gm, label, option):
    gm.page.locator("dialog[open]").last.get_by_role("combobox", name=label, exact=True).select_option(label=option)


def press(gm, name):
    gm.click(gm.page.locator("dialog[open]").last.get_by_role("button", name=name, exact=True).first)


def entry(gm, key):
    return gm.page.locator(f'[data-entry="{key}"] [aria-expanded]')


def edit(gm, creature, tab=None, button="Edit the sheet"):
    select(gm, creature)
    gm.press("KeyS")
    gm.click(button)
    expect(gm.page.locator(".editor .stat-block")).to_be_visible()
    if tab:
        press(gm, tab)


def save(gm, button="Save"):
    press(gm, button)
    expect(gm.page.locator(".editor")).to_have_count(0)


def reload(gm):
    gm.page.reload()
    gm.page.wait_for_selector("main:not([aria-busy=true])")


def found(server, text):
    return checked(server.api.get("/api/catalogue", params={"q": text}))["found"]


def test_a_boss_is_made_with_the_editor_alone_and_played(server, visit):
    campaign = server.campaign(creatures={name: hero | {"dice": "hand"} for name, hero in HEROES.items()})
    gm = visit(campaign.link)
    open_search(gm)
    gm.enter("Vyrmgrot")
    press(gm, "Fill in the whole sheet")
    choose(gm, "Hit die", "d12")
    press(gm, "Actions")
    press(gm, "Weapon")
    fill(gm, Name="Claw", To_hit="+7", Damage="1d6+4")
    press(gm, "Traumatic blow")
    fill(gm, Name="Maul", Damage="2d8+4", DC_to_avoid_it="14")
    press(gm, "Multiattack")
    fill(gm, **{"Claw ×": "1", "Maul ×": "1"})
    press(gm, "Breath")
    fill(gm, Recharge="4-6", DC="15", Damage="2d6")
    assert gm.accessibility_faults() == []
    press(gm, "Legendary action")
    fill(gm, Name="Swipe")
    press(gm, "Lair action")
    fill(gm, Name="Tremor", Damage="3")
    choose(gm, "Add: it does", "Put on a condition or an effect")
    choose(gm, "condition", "Prone")
    expect(entry(gm, "lair")).to_contain_text("Prone")
    expect(gm.page.locator(".editor .fault")).to_have_count(0)
    save(gm)
    expect(gm.page.locator(".stat-block h3")).to_have_text("Vyrmgrot")
    press(gm, "Add")
    closed(gm)
    campaign.send(set={"target": "vyrmgrot", "dice": "hand"})
    reminders = gm.page.locator(".reminders")

    def throw(*asked):
        for words, face in asked:
            expect(prompt(gm)).to_contain_text(words)
            gm.enter(str(face))

    def aim(name):
        gm.click(gm.button(name, within=gm.page.locator(".picker-aim .picker-list")))

    gm.press("KeyF", "Enter", "KeyN")
    gm.click(gm.button("Tremor", within=reminders))
    aim("Lira")
    gm.press("Enter")
    throw(("DC 15", 2))
    assert (campaign.creature("lira")["hp"], campaign.creature("lira")["conditions"]) == (93, ["prone"])

    declare(gm, "vyrmgrot", "Multiattack", "Bran")
    gm.press("KeyN", "KeyN")
    assert campaign.view()["step"] == 2
    throw(("Claw", 15), ("1d6", 5), ("Maul", 15), ("2d8", 12))
    throw(("CON", 19), ("DC 14", 1))
    expect(card(gm, "bran")).to_contain_text("Leg wound")
    assert campaign.creature("bran")["hp"] == 103

    gm.click(gm.button("Swipe", within=reminders))
    aim("Bran")
    throw(("Claw", 1))
    assert campaign.creature("vyrmgrot")["legendary_actions"]["left"] == 2

    gm.press("KeyN")
    declare(gm, "vyrmgrot", "Breath", "Bran")
    gm.press("Enter", "KeyN", "KeyN")
    throw(("DC 15", 20), ("2d6", 6), ("CON", 19))
    assert campaign.creature("bran")["hp"] == 103 - 3
    gm.press("KeyN")
    throw(("Breath", 4))
    declare(gm, "vyrmgrot", "Breath", "Lira")
    gm.press("Enter")
    assert campaign.creature("vyrmgrot")["declaration"]["declared"]["use"] == "breath"


def test_saving_at_the_table_leaves_the_library_alone_and_a_copy_takes_nothing_of_the_table(own_server, visit):
    campaign = own_server.campaign(creatures={"orc": {"srd": "orc", "count": 2, "dice": "hand", "notes": "A spy"}})
    gm = visit(campaign.link)
    edit(gm, "orc1")
    fill(gm, AC="18")
    save(gm)
    assert [each for each in found(own_server, "orc") if each["source"] == "library"] == []

    edit(gm, "orc1")
    gm.page.get_by_label("Keep a copy").check()
    save(gm)

    book, copy = found(own_server, "orc")[:2]
    kept = checked(own_server.api.get(f"/api/library/{copy['number']}"))
    assert (book["source"], kept["name"], kept["ac"]) == ("bestiary", "Orc (variant)", 18)
    assert not {"notes", "dice", "cells"} & set(kept)


def test_changing_an_actions_kind_leaves_no_field_behind_and_a_change_back_loses_none(server, visit):
    campaign = server.campaign(creatures={"wolf": {"srd": "wolf"}})
    before = sheet_of(campaign, "wolf")
    gm = visit(campaign.link)
    edit(gm, "wolf", "Actions")
    gm.click(entry(gm, "bite"))
    for kind in ("healing", "multiattack", "melee attack"):
        choose(gm, "Kind", kind)
    save(gm)
    assert sheet_of(campaign, "wolf") == before

    edit(gm, "wolf", "Actions")
    gm.click(entry(gm, "bite"))
    choose(gm, "Kind", "forces a save")
    gm.expect_errors("422")
    fill(gm, DC="l2")
    expect(gm.page.locator(".editor .prep-pane .fault")).to_contain_text("“l2” is not a whole number")
    fill(gm, DC="12", Recharge="5-6")
    save(gm)

    bite = sheet_of(campaign, "wolf")["actions"]["bite"]
    assert set(bite) == {"kind", "name", "name_ru", "text", "cost", "save", "dc", "damage", "type", "recharge"}
    assert (bite["kind"], bite["dc"], bite["recharge"]) == ("other", 12, 5)


def test_every_starting_point_runs_as_it_is(server, visit):
    campaign = server.campaign(creatures={"lump": {}})
    gm = visit(campaign.link)
    edit(gm, "lump", "Actions")
    starts = gm.page.locator(".editor-starts button").filter(has_not_text="Text only")
    for start in reversed(starts.all()):
        gm.click(start)
    gm.click(entry(gm, "spell"))
    for level in ("5", "2"):
        choose(gm, "Slot level", level)
    save(gm)

    block = checked(server.api.get(f"{campaign.path}/creatures/lump", params={"in_words": True}))
    lines = [line for group in block["groups"] for line in group["actions"]]
    assert len(lines) == 11
    assert [line["id"] for line in lines if line["snag"] or not line["account"]] == []
    assert [key for key, action in block["sheet"]["actions"].items() if action["kind"] == "spell"] == ["spell"]
    assert (block["sheet"]["slots"], block["sheet"]["legendary_actions"]) == ({"2": 1}, 3)


def test_traits_are_added_edited_and_removed(server, visit):
    warty = {"name": "Warty Hide", "rules": [{"add": {"to": "ac", "amount": 1}}]}
    checked(server.api.post("/api/homebrew", json={"homebrew": {"warty": warty}}))
    campaign = server.campaign(creatures={"troll": {"srd": "troll"}})
    gm = visit(campaign.link)
    edit(gm, "troll", "Traits")
    press(gm, "Remove Keen Smell")
    gm.click(entry(gm, "regeneration"))
    box(gm, "dice").fill("15")
    assert gm.accessibility_faults() == []
    box(gm, "Add a monster's trait or a class feature").focus()
    gm.enter("pack tac")
    expect(entry(gm, "pack_tactics")).to_be_visible()
    box(gm, "Add a monster's trait or a class feature").focus()
    gm.enter("warty")
    expect(entry(gm, "warty")).to_be_visible()
    press(gm, "Trait")
    choose(gm, "Add: rules", "A resistance or an immunity")
    choose(gm, "to damage", "cold")
    save(gm)

    sheet = sheet_of(campaign, "troll")
    assert list(sheet["powers"]) == ["senses", "regeneration", "pack_tactics", "warty", "trait"]
    assert sheet["powers"]["regeneration"]["rules"][0]["do"][0]["dice"] == "15"
    assert "Keen Smell" not in sheet["traits"]
    campaign.send(damage={"target": "troll", "amount": 8, "type": "cold"})
    assert campaign.creature("troll")["hp"] == 120 - 4


def test_a_ready_hero_is_renamed_in_russian_and_keeps_its_build(server, visit):
    campaign = server.campaign(rules="srd", creatures={"hero": {"hero": "fighter", "level": 4}})
    before = sheet_of(campaign, "hero")
    gm = visit(campaign.link, language="ru")
    edit(gm, "hero", button="Править лист")
    fill(gm, Имя="Бран", Уровень="5")
    expect(gm.page.locator(".editor .stat-block h3")).to_have_text("Бран")
    expect(box(gm, "Хиты без ячеек")).not_to_have_value(str(before["max_hp"]))
    press(gm, "Одно имя для обоих языков")
    press(gm, "Особенности")
    expect(entry(gm, "extra_attack")).to_be_visible()
    save(gm, "Сохранить")

    after = sheet_of(campaign, "hero")
    assert (after["name"], after.get("name_ru")) == ("Бран", None)
    assert after["build"] == before["build"] | {"class": {"fighter": 5}}
    assert after["actions"]["longsword"]["count"] == 2


def test_a_draft_outlasts_escape_and_a_reload_until_it_is_dropped(server, visit):
    campaign = server.campaign(creatures=HEROES)
    gm = visit(campaign.link)
    edit(gm, "bran")
    fill(gm, AC="19")
    gm.press("Escape", "Escape")
    campaign.send(edit={"target": "bran", "sheet": {"speed": 25}}, merge=True)
    reload(gm)
    edit(gm, "bran")
    expect(box(gm, "AC")).to_have_value("19")
    expect(box(gm, "Speed, ft")).to_have_value("25")
    press(gm, "Drop the changes")
    reload(gm)
    edit(gm, "bran")
    expect(box(gm, "AC")).to_have_value("12")
    press(gm, "Cancel")
    reload(gm)

    open_search(gm)
    gm.enter("Mudlark")
    press(gm, "Fill in the whole sheet")
    fill(gm, AC="14")
    reload(gm)
    open_search(gm)
    gm.click("Mudlark")
    expect(box(gm, "AC")).to_have_value("14")
    save(gm)
    expect(gm.page.locator(".prep-unfinished")).to_have_count(0)


def test_an_edited_import_outlasts_a_click_outside_and_a_reload(server, visit):
    campaign = server.campaign()
    gm = visit(campaign.link)
    open_search(gm)
    press(gm, "Import")
    gm.page.locator(".import-paste textarea").fill(ENGLISH)
    press(gm, "Read the text")
    gm.page.locator("[data-field=ac] input").fill("21")
    gm.page.mouse.click(3, 3)
    closed(gm)
    reload(gm)
    open_search(gm)
    gm.click(gm.button("Bog Warden", within=gm.page.locator(".prep-unfinished")))
    press(gm, "Add")
    closed(gm)

    assert campaign.creature("bog_warden")["ac"] == 21
    open_search(gm)
    expect(gm.page.locator(".prep-unfinished")).to_have_count(0)


@pytest.mark.parametrize("whole", [False, True])
def test_a_creature_from_nothing_has_the_hp_of_its_life_cells_under_other_rules(server, visit, whole):
    campaign = server.campaign(rules="cells")
    gm = visit(campaign.link)
    open_search(gm)
    gm.enter(f"Gorp{whole:d}")
    if whole:
        press(gm, "Fill in the whole sheet")
    choose(gm, "Hit die", "d10")
    if whole:
        save(gm)
        expect(gm.page.locator(".stat-block h3")).to_have_text("Gorp1")
    press(gm, "Add")
    closed(gm)

    for rules in ("srd", "rum"):
        campaign.send(rules=rules)
        assert campaign.creature(f"gorp{whole:d}")["max_hp"] == 60


def test_the_count_goes_with_the_words_that_gave_it(server, visit):
    campaign = server.campaign()
    gm = visit(campaign.link, language="ru")
    open_search(gm)
    search, count = box(gm, "Поиск существ"), box(gm, "Сколько")
    search.fill("5 орков")
    expect(count).to_have_value("5")
    press(gm, "Импорт")
    expect(count).to_have_value("1")
    press(gm, "Найти")
    for typed in ("огр", "2 медведя", "3 крысы"):
        search.fill(typed)
        gm.press("Shift+Enter")
        expect(search).to_have_value("")

    assert campaign.view()["roster"] == ["ogre", "black_bear1", "black_bear2", "rat1", "rat2", "rat3"]


def test_an_encounter_keeps_its_creatures_names(server, visit):
    campaign = server.campaign()
    path = f"{campaign.path}/encounters"
    creatures = {"образец_13": {"name": "Образец 13"}, "unit7": {"name": "Unit 7"}, "orc": {"srd": "orc", "count": 2}}
    checked(server.api.post(path, json={"name": "Lab", "creatures": creatures}))
    gm = visit(campaign.link)
    from_menu(gm, "Prepared encounters")
    press(gm, "Образец 13: more")
    press(gm, "Orc: more")
    press(gm, "Add creatures")
    fill(gm, Hit_cells="20", Search_creatures="orc")
    gm.press("Enter")
    gm.click(gm.page.get_by_role("button", name="Edit Orc").nth(1))
    fill(gm, Name="Chief")
    save(gm)
    press(gm, "Start")
    closed(gm)

    names = [creature["name"] for creature in campaign.view()["creatures"].values()]
    assert names == ["Образец 13 1", "Образец 13 2", "Unit 7", "Orc 1", "Orc 2", "Orc 3", "Chief"]
