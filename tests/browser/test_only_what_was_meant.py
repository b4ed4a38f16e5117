"""Stalls, double taps and second tabs."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.gm import ARMED, AXE, SKIRMISH, card, prompt, seen, select
from tests.browser.phone import dock
from tests.browser.proxy import Proxy

FIREBALL = {"kind": "spell", "name": "Fireball", "name_ru": "Огненный шар", "slot": 3, "save": "dex", "damage": "1"}
CAST = SKIRMISH | {
    "teya": {**ARMED, "name": "Teya", "slots": {3: 3}, "actions": {"fireball": FIREBALL | {"max_targets": 1}}},
    "bran": SKIRMISH["bran"] | {"actions": {"axe": AXE | {"count": 2}}},
}
CAST_IT = {"use": "fireball", "target": "orc1"}
BETWEEN_TAPS_MS = 130


@pytest.fixture
def campaign(server):
    return server.campaign(rules="combined", creatures=CAST)


@pytest.fixture
def proxy(server):
    with closing(Proxy(server.port)) as proxy:
        yield proxy


def twice(screen, target, *, touch=False):
    target.hover(trial=True)  # Until it can be hit.
    box = target.bounding_box()
    hit = screen.page.touchscreen.tap if touch else screen.page.mouse.click
    # On a busy machine the second tap may be late, so the page's own time is what passes between the two.
    screen.page.clock.install()
    screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 2)
    for stray in (0, 3):
        hit(box["x"] + box["width"] / 2 + stray, box["y"] + box["height"] / 2)
        screen.page.wait_for_timeout(BETWEEN_TAPS_MS)
        screen.page.clock.run_for(BETWEEN_TAPS_MS)
    screen.page.clock.resume()
    screen.settle()


def slots_left(campaign):
    return campaign.creature("teya")["slots"]["3"]["left"]


def test_a_spell_declared_during_a_stall_is_not_cast_again_in_the_next_round(visit, campaign, proxy):
    campaign.send(fight={})
    phone = visit(proxy.through(campaign.seat("teya")), phone=True)
    phone.expect_errors("409")
    phone.click("Declare")
    phone.click("Fireball")

    proxy.hold()
    phone.button("Orc 1", within=phone.page.locator(".picker-aim")).click()
    expect(phone.page.get_by_text("On its way")).to_be_visible()
    campaign.send(round={"teya": CAST_IT})
    proxy.release()

    expect(phone.page.get_by_role("alert")).to_contain_text("arrived after its round")
    expect(phone.page.get_by_text("On its way")).to_be_hidden()
    campaign.send(round={})
    assert slots_left(campaign) == 2


def test_a_die_tapped_during_a_stall_does_not_answer_the_next_attack(visit, campaign, proxy):
    campaign.send(set={"target": "bran", "dice": "hand"})
    campaign.send(act={"actor": "bran", "action": {"use": "axe", "target": "orc1"}})
    phone = visit(proxy.through(campaign.seat("bran")), phone=True)
    phone.expect_errors("409")

    proxy.hold()
    dock(phone).get_by_role("button", name="20", exact=True).click()
    campaign.send(answer={"faces": [2]})
    proxy.release()

    expect(phone.page.get_by_role("alert")).to_contain_text("answered or dropped already")
    assert [each["purpose"] for each in campaign.view()["waiting"]] == ["attack"]


def test_a_double_tap_on_a_phone_is_one_tap(visit, campaign):
    campaign.send(fight={})
    phone = visit(campaign.seat("bran"), phone=True)

    twice(phone, phone.button("Declare"), touch=True)
    expect(phone.page.locator(".picker:not(.aiming)")).to_be_visible()
    twice(phone, phone.button("Axe"), touch=True)

    expect(phone.page.locator(".picker.aiming")).to_be_visible()
    assert campaign.creature("bran")["declaration"] is None


def test_a_double_click_on_the_large_button_passes_one_turn(server, visit):
    campaign = server.campaign(rules="srd", creatures=SKIRMISH)
    campaign.send(fight={})
    gm = visit(campaign.link)

    twice(gm, gm.page.locator(".now-next"))

    assert campaign.view()["whose_turn"] == campaign.view()["order"][0]
    expect(gm.page.locator("dialog")).to_have_count(0)


def test_a_die_typed_after_a_click_on_its_rollers_card_is_no_damage(visit, campaign):
    for name in ("lira", "bran"):
        campaign.send(set={"target": name, "dice": "hand"})
        campaign.send(check={"actor": name, "skill": "athletics"})
    gm = visit(campaign.link)

    select(gm, "bran")
    expect(prompt(gm)).to_contain_text("Bran")
    gm.enter("-3")
    select(gm, "bran")
    gm.enter("17")

    bran = campaign.creature("bran")
    assert bran["max_hp"] - bran["hp"] == 3
    assert [each["creature"] for each in campaign.view()["waiting"]] == ["lira"]


def test_a_repeat_shows_itself_and_asks_before_it_spends_a_slot(visit, campaign):
    campaign.send(fight={})
    campaign.send(round={"teya": CAST_IT, "bran": {"do": "dodge"}})
    campaign.send(next={})
    gm = visit(campaign.link)
    expect(card(gm, "teya")).to_contain_text("Fireball → Orc 1")

    gm.press("l")
    expect(gm.page.get_by_role("dialog")).to_contain_text("Spends: a level 3 slot (2 left)")
    assert gm.accessibility_faults() == []
    gm.click("Only what spends nothing")
    assert [bool(campaign.creature(name)["declaration"]) for name in ("bran", "teya")] == [True, False]

    gm.press("l", "Enter")
    assert campaign.creature("teya")["declaration"]["declared"].items() >= CAST_IT.items()


def test_saving_a_sheet_keeps_what_its_player_has_switched_meanwhile(visit, campaign):
    gm = visit(campaign.link)
    select(gm, "lira")
    gm.press("s")
    gm.click("Edit the sheet")
    gm.page.get_by_label("AC", exact=True).fill("19")
    campaign.send(set={"target": "lira", "dice": "hand"})
    seen(gm, campaign)

    gm.click("Save")

    assert [campaign.creature("lira")[field] for field in ("ac", "dice")] == [19, "hand"]


def test_a_second_tab_keeps_an_encounters_new_monster(server, visit, campaign):
    path = f"{campaign.path}/encounters"
    orc, wolf = {"orc": {"srd": "orc"}}, {"wolf": {"srd": "wolf"}}
    made = server.api.post(path, json={"name": "Road", "creatures": orc}).json()
    gm = visit(campaign.link)
    gm.click("Encounters")
    more = gm.page.get_by_role("button", name="Orc: more")
    expect(more).to_be_visible()
    server.api.put(f"{path}/{made['id']}", json={"name": "Road", "creatures": orc | wolf})

    more.dblclick()

    expect(gm.page.locator(".encounter-bands")).to_contain_text("Wolf")
    assert list(server.api.get(path).json()["encounters"][0]["creatures"]) == ["orc1", "orc2", "orc3", "wolf"]
