"""Converting an adventure: whose cells a monster has, and fitting an encounter."""

from playwright.sync_api import expect

from tests.analysis.test_fit import DARTER, DUMMY
from tests.browser.gm import card
from tests.browser.harness import checked
from tests.browser.test_prep import box, from_menu, open_search


def test_an_encounter_is_fitted_written_back_and_that_is_undone(server, visit):
    campaign = server.campaign(creatures={"bran": DARTER})
    posts = {"name": "Posts", "creatures": {"post": {**DUMMY, "name": "Post", "count": 2}}}
    checked(server.api.post(f"{campaign.path}/encounters", json=posts))
    gm = visit(campaign.link)
    from_menu(gm, "Prepared encounters")
    bands = gm.page.locator(".encounter-bands")

    gm.click("Fit")
    expect(gm.button("Apply")).to_be_enabled(timeout=120_000)

    expect(gm.page.locator(".fit-bands td")).to_have_text(["2 × 12 cells", "2 × 4 cells"])
    expect(gm.page.locator(".verdict")).to_contain_text("With ruthless foesEasy")
    assert gm.accessibility_faults() == []
    gm.click("Apply")
    expect(bands).to_contain_text("hit cells: 4")
    gm.click(gm.page.locator("dialog[open] .toasts").get_by_role("button", name="Undo"))
    expect(bands).to_contain_text("hit cells: 12")


def test_a_new_campaign_asks_for_monsters_cells_and_the_search_offers_both(server, visit):
    gm = visit(server.link())
    gm.click("New campaign")
    gm.page.get_by_role("radio", name="By the book's HP").check()
    gm.click("Create")
    expect(gm.page.locator("button:has(.icon-menu)")).to_be_visible()
    open_search(gm)
    gm.page.keyboard.type("orc")

    expect(gm.button("The book's: 4")).to_have_attribute("aria-pressed", "true")
    expect(box(gm, "Hit cells")).to_have_attribute("placeholder", "4")
    gm.click("Twelve")
    gm.click(gm.page.locator("dialog[open] [type=submit]"))
    expect(card(gm, "orc")).to_contain_text("96")
