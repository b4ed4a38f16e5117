from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.board import frame, token

CAST = {
    "lira": {"name": "Lira Nightingale", "name_ru": "Лира Соловьиная"},
    "skeleton": {"srd": "skeleton", "count": 3},
    "spider": {"srd": "giant-wolf-spider", "count": 2},
    "centipede": {"srd": "giant-centipede", "count": 2},
    "captain": {"srd": "bandit-captain"},
    "bandit": {"srd": "bandit", "count": 2},
    "dragon": {"srd": "young-green-dragon"},
}
# In the corners and at the edges, side by side, and one over another.
PLACES = {
    "lira": [0, 0], "spider1": [10, 0], "spider2": [10, 3], "captain": [0, 10], "dragon": [9, 9],
    "skeleton1": [3, 8], "skeleton2": [4, 8], "skeleton3": [5, 8], "centipede1": [8, 6], "centipede2": [9, 6],
    "bandit1": [2, 3], "bandit2": [2, 4],
}  # fmt: skip
ROOMY = ("lira", "spider1", "spider2", "captain", "dragon", "bandit1", "bandit2")

# Of the letters themselves, which may overflow their label.
SHOWN = """frame => [...frame.querySelectorAll(".token-label > span")].filter(name => name.offsetParent).map(name => {
    const letters = document.createRange();
    letters.selectNodeContents(name);
    const {left, top, right, bottom} = letters.getBoundingClientRect();
    return [name.closest(".token").dataset.token, name.textContent, [left, top, right, bottom]];
})"""


def shown(screen):
    """The names that can be seen, once it is sure that none is cut by the frame or runs into another."""
    labels, edge = frame(screen).evaluate(SHOWN), frame(screen).bounding_box()
    for _, text, (left, top, right, bottom) in labels:
        assert edge["x"] <= left < right <= edge["x"] + edge["width"], text
        assert edge["y"] <= top < bottom <= edge["y"] + edge["height"], text
    for (_, text, a), (_, other, b) in combinations(labels, 2):
        assert min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[1], b[1]) + 1, (text, other)
    return {key: text.replace("-\n", "-").replace("\n", " ") for key, text, _ in labels}


@pytest.mark.parametrize(("language", "tab", "closer"), [("en", "Board", "Zoom in"), ("ru", "Поле", "Приблизить")])
@pytest.mark.parametrize("phone", [True, False])
def test_names_tell_creatures_apart_and_stay_in_the_frame(server, visit, phone, language, tab, closer):
    campaign = server.campaign(creatures=CAST, board={"width": 11, "height": 11})
    campaign.send(place=PLACES)
    screen = visit(campaign.seat("lira") if phone else campaign.link, phone=phone, language=language)
    if phone:
        screen.click(tab)
    expect(frame(screen).locator(".token-label:visible")).to_have_count(len(PLACES))
    whole = {key: token(screen, key).get_attribute("title").split(" · ")[0] for key in PLACES}

    names = shown(screen)
    assert [names[key] for key in ROOMY] == [whole[key] for key in ROOMY]
    assert names["skeleton2"] != whole["skeleton2"] or not phone
    for key, name in names.items():
        words = zip(name.split(), whole[key].split(), strict=True)
        assert all(short == word or (short[-1] == "." and word.startswith(short[:-1])) for short, word in words), name
    monograms = frame(screen).locator(".token-monogram").all_inner_texts()
    assert len(set(names.values())) == len(set(monograms)) == len(PLACES)

    for _ in range(2):  # Now the frame cuts through the crowd.
        screen.click(closer)
        assert shown(screen)


def test_a_token_that_is_pointed_at_shows_its_whole_name_and_its_conditions(server, visit):
    campaign = server.campaign(creatures=CAST, board={"width": 11, "height": 11})
    campaign.send(place=PLACES | {"centipede1": [4, 8], "skeleton2": [8, 6]})
    campaign.send(condition={"target": "centipede1", "add": "poisoned"})
    gm = visit(campaign.link)
    label = token(gm, "centipede1").locator(".token-label:visible")
    expect(label).to_contain_text("Cent")
    expect(label).not_to_contain_text("Centipede")
    token(gm, "centipede1").hover()
    expect(label).to_have_text("Giant Centipede 1 Poisoned", use_inner_text=True)
