"""A phone on a home network: it sleeps, loses answers, and outlives the server."""

import pytest
from playwright.sync_api import expect

from tests.browser.gm import SKIRMISH
from tests.browser.phone import declare, dock, hero, log

FIRST_LOAD_BYTES = 150_000
LOST_CONNECTION = "net::ERR_"


@pytest.fixture
def campaign(server):
    return server.campaign(rules="combined", creatures=SKIRMISH)


def set_asleep(phone, asleep):
    """A headless page is never hidden, so it is told what a phone's browser would tell it."""
    phone.page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        asleep,
    )


def test_a_tunnel_that_has_lost_the_table_is_waited_out_and_not_taken_for_a_refusal(visit, campaign):
    phone = visit(campaign.seat("bran"), phone=True)
    phone.expect_errors("404|502")
    phone.page.route("**/api/**", lambda route: route.fulfill(status=404, body="The tunnel is offline."))
    with phone.page.expect_response(lambda response: "/stream" not in response.url):
        set_asleep(phone, False)
    expect(phone.page.locator(".offline")).to_be_visible()
    phone.page.unroute("**/api/**")
    expect(phone.page.locator(".offline")).to_have_count(0)

    phone.page.route("**/commands?*", lambda route: route.fulfill(status=502), times=1)
    phone.click("I roll")

    expect(phone.button("I roll")).to_have_attribute("aria-pressed", "true")
    assert campaign.creature("bran")["dice"] == "hand"


def test_a_phone_that_slept_through_five_changes_is_fresh_and_its_resent_command_applies_once(visit, campaign):
    phone = visit(campaign.seat("bran"), phone=True)
    phone.expect_errors(LOST_CONNECTION)
    sent = []

    def fall_asleep_before_the_answer(route):
        sent.append(route.request.post_data_json)
        if len(sent) > 1:
            return route.continue_()
        set_asleep(phone, True)
        route.fetch()
        for _ in range(5):
            campaign.send(damage={"target": "bran", "amount": 1})
        return route.abort()

    phone.page.route("**/commands?*", fall_asleep_before_the_answer)
    phone.click("Check")
    with phone.page.expect_response("**/commands?*"):
        phone.button("Athletics").click()
    expect(hero(phone)).to_contain_text("120/120")
    set_asleep(phone, False)

    expect(hero(phone)).to_contain_text("115/120")
    assert sent == [sent[0]] * 2
    expect(log(phone).locator("li", has_text="Athletics")).to_have_count(1)


def test_players_who_declare_at_the_same_moment_are_both_heard(visit, campaign):
    campaign.send(fight={})
    phones = [visit(campaign.seat(name), phone=True) for name in ("bran", "lira")]
    held = []
    for phone in phones:
        phone.page.route("**/commands?*", lambda route: held.append(route))
        phone.click("Declare")
        phone.button("Dodge").click()
    while len(held) < len(phones):
        phones[0].page.wait_for_timeout(10)

    for route in held:
        route.continue_()

    for phone in phones:
        expect(dock(phone)).to_contain_text("Declared")
    assert [campaign.creature(name)["declaration"]["declared"] for name in ("bran", "lira")] == [{"do": "dodge"}] * 2


def test_a_player_is_still_seated_after_a_restart_with_their_die_half_typed(server, visit, campaign):
    campaign.send(set={"target": "bran", "dice": "hand"})
    campaign.send(check={"actor": "bran", "ability": "str"})
    phone = visit(campaign.seat("bran"), phone=True)
    phone.expect_errors(LOST_CONNECTION)
    dock(phone).get_by_role("textbox").press_sequentially("1")

    server.stop()
    try:
        expect(phone.page.get_by_text("No connection")).to_be_visible()
    finally:
        server.start()
    expect(phone.page.get_by_text("No connection")).to_be_hidden()
    phone.enter("9")
    expect(log(phone)).to_contain_text("19")

    phone.page.reload()
    campaign.send(fight={})
    declare(phone, "Dodge")
    assert campaign.creature("bran")["declaration"]["declared"] == {"do": "dodge"}


def test_a_phones_first_load_is_small(server, visit):
    phone = visit(server.campaign(example=True).seat("miron"), phone=True, language="ru")
    phone.click("Проверка")

    sizes = phone.page.evaluate("() => performance.getEntries().map(entry => entry.transferSize).filter(Boolean)")
    first_view = phone.page.request.get(phone.page.url.replace("#/seat", "api/campaigns").rsplit("/", 1)[0])

    assert first_view.ok
    assert len(sizes) >= 4  # The page, its styles, and the scripts.
    assert sum(sizes) + len(first_view.body()) < FIRST_LOAD_BYTES
