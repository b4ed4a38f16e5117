import base64

from playwright.sync_api import expect

from tests.browser import phone as on_phone
from tests.browser.board import drag, frame, places, point_of, tap, token, words
from tests.browser.gm import AXE, BOW, card, declare, seen, select

BLAST = {"kind": "spell", "name": "Blast", "save": "dex", "dc": 13, "damage": "1", "area": 5, "range": 90}
# Nobody is hurt enough to change what happens.
TOUGH = {"max_hp": 400, "hit_die": 12, "actions": {"axe": AXE | {"damage": "1"}, "bow": BOW | {"damage": "1"}}}
CAST = {
    "bran": {**TOUGH, "name": "Bran"},
    "lira": {**TOUGH, "name": "Lira", "actions": {"blast": BLAST}},
    "orc": {**TOUGH, "name": "Orc", "side": "foes", "count": 2},
    "spy": {**TOUGH, "name": "Spy", "side": "foes", "hidden": True},
}
DOT = base64.b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==")


def fight(server):
    campaign = server.campaign(creatures=CAST)
    campaign.send(together=[{"fight": {}}, {"next": {}}])
    return campaign


def play_round(gm, campaign):
    seen(gm, campaign)
    number = campaign.view()["round"]
    while campaign.view()["round"] == number:
        gm.press("n")


def test_three_rounds_with_a_gm_and_two_phones(server, visit):
    campaign = fight(server)
    gm = visit(campaign.link)
    bran, lira = (visit(campaign.seat(name), phone=True, theme="light") for name in ("bran", "lira"))

    gm.press("q")
    assert gm.spent() == (0, 1)
    at = places(campaign)
    assert at["orc1"][0] - at["bran"][0] == 6
    drag(gm, at["bran"], (6, 6))
    drag(gm, at["lira"], (4, 9))
    assert gm.spent() == (2, 0)
    gm.click(token(gm, "orc1"))
    gm.click(token(gm, "orc2"), modifiers=["Shift"])
    expect(card(gm, "orc2").locator(".card-select")).to_have_attribute("aria-pressed", "true")
    drag(gm, at["orc1"], (11, 6))
    gm.click("Wall")
    drag(gm, (9, 1), (9, 3), (11, 3))
    gm.click("Tokens")
    assert places(campaign) == at | {"bran": (6, 6), "lira": (4, 9), "orc1": (11, 6), "orc2": (11, 8)}
    assert campaign.view()["board"]["walls"] == [[9, 1, 1], [9, 2, 1], [9, 3, 3]]
    gm.press("Escape")
    gm.spent()

    # Round 1: the action and then the target, who is out of reach; and a move in one tap, shown before it is sent.
    on_phone.declare(bran, "Axe", "Orc 1")
    assert bran.spent() == (3, 0)
    expect(on_phone.dock(bran)).to_contain_text("Closes in; Axe → Orc 1")
    expect(on_phone.dock(bran)).to_contain_text("Step 5")
    lira.click("Board")
    lira.spent()
    tap(lira, (6, 10))
    expect(words(lira)).to_contain_text("A way of 10 ft")
    assert lira.spent() == (1, 0)
    assert campaign.creature("lira")["declaration"] is None
    assert lira.accessibility_faults() == [] == on_phone.cramped(lira)
    lira.click("Declare the move")
    expect(frame(lira).locator("[data-plan]")).to_have_count(1)  # Bran's is not for Lira to see.
    expect(token(lira, "spy")).to_have_count(0)
    declare(gm, "orc1", "Bow", "Lira")
    assert gm.spent() == (3, 0)
    play_round(gm, campaign)
    assert [places(campaign)[name] for name in ("bran", "lira")] == [(10, 6), (6, 10)]
    expect(on_phone.log(bran)).to_contain_text("Bran → Orc 1: Axe")

    # Round 2: an area in one tap, with a friend in it; the GM moves an orc out of Bran's reach.
    lira.click(lira.button("Declare", within=on_phone.dock(lira)))
    lira.click("Blast")
    lira.spent()
    tap(lira, (11, 7))
    assert lira.spent() == (1, 0)
    expect(words(lira)).to_contain_text("Catches: Bran, Orc 1, Orc 2")
    expect(frame(lira).locator(".caught-friend")).to_have_attribute("data-token", "bran")
    assert lira.accessibility_faults() == []
    lira.click("Declare")
    select(gm, "orc1")
    gm.spent()
    tap(gm, (15, 4))
    expect(words(gm)).to_contain_text("A way of 20 ft · provokes: Bran")
    assert gm.spent() == (1, 0)
    assert gm.accessibility_faults() == []
    gm.press("Enter")
    play_round(gm, campaign)
    assert places(campaign)["orc1"] == (15, 4)
    expect(on_phone.log(lira)).to_contain_text("Lira → Bran, Orc 1, Orc 2: Blast")

    # Round 3: one tap repeats the blow, and follows its target.
    bran.click(on_phone.dock(bran).locator(".moves-repeat"))
    assert bran.spent() == (1, 0)
    play_round(gm, campaign)
    assert places(campaign)["bran"] == (14, 4)
    expect(lira.page.get_by_role("list", name="Who is where")).to_contain_text("square 14, 4")


def test_a_round_by_keyboard_alone(server, visit):
    campaign = fight(server)
    gm = visit(campaign.link, language="ru", theme="light")
    gm.press("q", "q")
    expect(gm.page.locator(".card")).to_have_count(0)
    (x, y), (orc_x, orc_y) = (places(campaign)[name] for name in ("bran", "orc1"))
    frame(gm).wait_for()

    # The first arrow goes to the board, whose cursor is on Bran. He is moved by hand, and then declares a move.
    gm.press("ArrowDown", "Enter", "Shift+ArrowUp")
    assert places(campaign)["bran"] == (x, y - 1)
    gm.press("ArrowUp", "ArrowUp", "Enter")
    expect(gm.page.locator(".board [role=status]")).to_have_text(f"клетка {x}, {y - 3}")
    expect(words(gm)).to_contain_text("Путь 10 фт")
    gm.press("Enter")

    # Lira aims an area at the next creature.
    gm.press("BracketRight", "BracketRight", "Enter", "d", "1", "1")
    expect(words(gm)).to_contain_text("Заденет: Orc 1")
    assert gm.accessibility_faults() == []
    gm.press("Enter")

    # The orcs go toward Lira, named on the picker's board.
    gm.press("d")
    frame(gm).wait_for()
    gm.press("m", "BracketLeft", "Enter")
    expect(words(gm)).to_contain_text("Сближается: Lira")
    gm.press("Enter")
    play_round(gm, campaign)
    assert places(campaign)["bran"] == (x, y - 3)
    assert places(campaign)["orc1"] != (orc_x, orc_y)
    assert gm.spent()[0] == 0
    gm.press("q")
    expect(gm.page.locator(".board")).to_have_count(0)


def test_a_move_does_not_turn_a_blow_at_one_who_has_hidden_on_its_maker(server, visit):
    cast = {"bran": CAST["bran"] | {"place": [2, 2]}, "brom": {**TOUGH, "name": "Brom", "place": [2, 4]}}
    campaign = server.campaign(creatures=cast | {"orc": {**TOUGH, "side": "foes", "place": [3, 2]}})
    blow = {"declare": {"bran": {"use": "axe", "target": "orc", "bonus": {"use": "bow", "target": "brom"}}}}
    campaign.send(together=[{"fight": {}}, {"next": {}}, blow, {"set": {"target": "orc", "hidden": True}}])
    phone = visit(campaign.seat("bran"), phone=True)
    phone.click("Board")
    expect(words(phone)).to_contain_text("The target is out of sight")
    expect(frame(phone).locator(".token-monogram")).to_have_text(["Br", "Bo"])
    tap(phone, (1, 1))
    phone.click("Declare the move")
    left = {"bonus": {"use": "bow", "target": "brom"}, "move": {"to": [1, 1]}}
    assert campaign.creature("bran")["declaration"]["declared"] == left


def test_a_phone_lets_go_of_one_who_hides_while_it_is_chosen(server, visit):
    cast = {"lira": CAST["lira"] | {"place": [2, 2]}, "orc": {**TOUGH, "name": "Orc", "side": "foes", "place": [6, 2]}}
    campaign = server.campaign(creatures=cast, board={"width": 10, "height": 10})
    campaign.send(together=[{"fight": {}}, {"next": {}}])
    phone = visit(campaign.seat("lira"), phone=True)

    phone.click("Board")
    tap(phone, (6, 2))
    expect(words(phone)).to_contain_text("Orc")
    campaign.send(set={"target": "orc", "hidden": True})
    expect(phone.button("Declare the move")).to_have_count(0)

    campaign.send(set={"target": "orc", "hidden": False})
    phone.click(phone.button("Declare", within=on_phone.dock(phone)))
    phone.click("Blast")
    phone.click(phone.button("Orc", within=phone.page.locator(".picker-aim .picker-list")))
    expect(words(phone)).to_contain_text("Orc")
    campaign.send(set={"target": "orc", "hidden": True})
    expect(phone.page.locator(".picker-done .primary")).to_be_disabled()
    tap(phone, (7, 7))
    phone.click(phone.page.locator(".picker-done .primary"))
    assert campaign.creature("lira")["declaration"]["declared"] == {"use": "blast", "at": [7, 7]}


def test_with_ordinary_turns_a_phone_moves_on_after_its_blow(server, visit):
    ours = {
        "bran": CAST["bran"] | {"place": [2, 2], "initiative": 30},
        "orc": {**TOUGH, "side": "foes", "place": [6, 2]},
    }
    campaign = server.campaign(rules="srd", creatures=ours, board={"width": 10, "height": 10})
    campaign.send(together=[{"fight": {}}, {"next": {}}])
    phone = visit(campaign.seat("bran"), phone=True)
    phone.click(on_phone.dock(phone).locator(".moves-main"))
    phone.click("Axe")
    tap(phone, (6, 2))
    assert (phone.spent(), places(campaign)["bran"]) == ((3, 0), (5, 2))
    phone.click("Board")
    tap(phone, (6, 2))
    phone.click("Away")
    expect(words(phone)).to_contain_text("A way of 15 ft · provokes: orc")
    phone.click("Go")
    assert places(campaign)["bran"] == (2, 2)


def test_the_shared_screen_plays_a_step_as_one_movement_over_a_picture(server, visit):
    campaign = fight(server)
    campaign.send(set_out={})
    gm, screen = visit(campaign.link), visit(campaign.seat())
    gm.click("Size and picture")
    gm.page.locator("input[type=file]").set_input_files({"name": "map.png", "mimeType": "image/png", "buffer": DOT})
    href = frame(screen).locator("image").get_attribute("href")
    assert screen.page.evaluate(
        "async src => { const i = new Image(); i.src = src; await i.decode(); return i.width }", href
    )
    assert screen.accessibility_faults() == []

    screen.page.emulate_media(reduced_motion="no-preference")
    screen.page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.walks = {};
        Element.prototype.animate = function (frames, ms) {
            walks[this.dataset.token] = [frames.length - 1, ms / (frames.length - 1)];
            return animate.call(this, frames, ms);
        };
    }""")
    at = places(campaign)
    ways = {name: {"move": {"to": (at[name][0], at[name][1] - far)}} for name, far in (("bran", 4), ("orc1", 2))}
    campaign.send(together=[{"declare": ways}, {"next": {}}, {"next": {}}])
    walks = screen.page.wait_for_function("() => walks.bran && walks").json_value()
    assert walks == {"bran": [4, 170], "orc1": [2, 170]}


def test_a_phone_pans_and_zooms_and_loads_the_board_only_when_it_is_shown(server, visit):
    campaign = fight(server)
    campaign.send(set_out={})
    phone = visit(campaign.seat("bran"), phone=True)
    loaded = "() => performance.getEntriesByType('resource').some(({name}) => /Board/.test(name))"
    assert not phone.page.evaluate(loaded)
    phone.click("Board")
    (x, y), (next_x, _) = point_of(phone, (8, 4)), point_of(phone, (9, 4))
    ground, buttons = frame(phone).bounding_box(), phone.page.locator(".board-zoom").bounding_box()
    assert buttons["y"] >= ground["y"] + ground["height"]  # So that they cover nobody.
    touch = phone.context.new_cdp_session(phone.page)

    def gesture(*moments):
        for kind, points in zip(("touchStart", "touchMove", "touchEnd"), (*moments, []), strict=True):
            fingers = [{"x": x + across, "y": y, "id": number} for number, across in enumerate(points)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        phone.page.evaluate("() => new Promise(requestAnimationFrame)")

    gesture([0], [60])
    assert round(point_of(phone, (8, 4))[0] - x) == 60
    gesture([-30, 30], [-60, 60])
    assert round((point_of(phone, (9, 4))[0] - point_of(phone, (8, 4))[0]) / (next_x - x)) == 2
    expect(words(phone)).to_contain_text("Tap a square")


def test_an_encounters_board_is_prepared_ahead(server, visit):
    campaign = server.campaign(creatures={"bran": CAST["bran"]})
    server.api.post(f"{campaign.path}/encounters", json={"name": "Ford", "creatures": {"orc": CAST["orc"]}})
    gm = visit(campaign.link)
    gm.click("Encounters")
    gm.click(gm.page.locator("dialog").get_by_role("button", name="Board"))
    token(gm, "orc1").wait_for()
    gm.click("Rough")
    drag(gm, (2, 2), (5, 2))
    expect(frame(gm).locator(".sketch")).to_have_count(0)
    assert gm.accessibility_faults() == []
    assert campaign.view()["board"] is None
    gm.press("Escape")
    gm.click("Start")
    token(gm, "orc2").wait_for()
    assert campaign.view()["board"]["rough"] == [[2, 2, 4]]
