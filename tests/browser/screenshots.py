"""Remakes the READMEs' pictures: `uv run python -m tests.browser.screenshots`.

Every die is given, so the pictures change only when the screen does.
"""

import tempfile
from pathlib import Path

from tests.browser.board import token
from tests.browser.harness import ROOT, Screen, Server, chromium

NEXT = {"next": {}}


def hero(kind, name, name_ru, **rest):
    return {"hero": kind, "level": 3, "name": name, "name_ru": name_ru, "warm_clothes": True, **rest}


CREATURES = {
    "bran": hero("fighter", "Bran", "Бран", dice="hand"),
    "lira": hero("rogue", "Lira", "Лира", warm_clothes=False),
    "miron": hero("cleric", "Miron", "Мирон"),
    "teya": hero("wizard", "Teya", "Тея"),
    "chief": {"srd": "bandit-captain", "name": "Chief", "name_ru": "Главарь", "sheltered": True},
    "bandit": {"srd": "bandit", "count": 3, "cells": 8, "sheltered": True},
    "wolf": {"srd": "wolf", "count": 3, "cells": 6, "sheltered": True},
    "archer": {"srd": "scout", "name": "Archer", "name_ru": "Лучник", "cells": 8, "sheltered": True},
}

# A ruined tower by a marsh. The archer is too far off to be on the board.
BOARD = {
    "width": 17,
    "height": 13,
    "walls": [
        *([x, 1] for x in range(1, 7)),
        *([1, y] for y in range(2, 8)),
        *([6, y] for y in (2, 3, 7)),
        *([x, 8] for x in (1, 2, 5, 6)),
        *([x, y] for x in (12, 13) for y in (2, 3)),
    ],
    "rough": [[x, y] for y, xs in {9: (12, 15), 10: (10, 16), 11: (10, 17), 12: (9, 17)}.items() for x in range(*xs)],
}
PLACES = {
    "bran": [7, 5], "lira": [3, 3], "miron": [4, 3], "teya": [4, 6],
    "chief": [8, 5], "bandit1": [11, 7], "bandit2": [10, 2], "bandit3": [8, 7],
    "wolf1": [8, 11], "wolf2": [2, 11], "wolf3": [14, 6],
}  # fmt: skip

# Up to Bran's attack in the second round.
STEPS = [
    {"weather": {"rain": True, "frost": True}},
    {"wait": "20m"},
    {"place": PLACES},
    {"fight": {}},
    NEXT,
    *(
        {"set": {"target": name, "hp": hp}}
        for name, hp in {"bran": 104, "teya": 63, "chief": 75, "bandit1": 45, "bandit2": 21}.items()
    ),
    {"set": {"target": "bandit3", "status": "dead", "hp": 0}},
    {"damage": {"target": "miron", "amount": 67}, "rolls": {"miron.cell_save": [8], "miron.death_one": [4]}},
    {**NEXT, "rolls": {"miron.death_save": [6]}},
    {"potion": {"target": "bandit2", "kind": "weak"}},
    {
        "declare": {
            "bran": {"use": "longsword", "target": "chief"},
            "lira": {"do": "medicine", "target": "miron"},
            "teya": {"use": "fire_bolt", "target": "bandit1"},
            "chief": {"use": "scimitar", "target": "bran"},
            "bandit1": {"use": "scimitar", "target": "bran"},
            "bandit2": {"do": "dodge"},
            "archer": {"use": "longbow", "target": "lira", "distance": 320},
            **{f"wolf{number}": {"use": "bite", "target": "teya"} for number in (1, 2)},
            "wolf3": {"use": "bite", "target": "bran"},
        },
        "approach": True,
    },
    NEXT,
    {
        **NEXT,
        "rolls": {
            "teya.attack": [13],
            "teya.damage": [9],
            "bandit1.cell_save": [7],
            "archer.attack": [18, 15],
            "archer.damage": [5],
            "lira.cell_save": [16],
        },
    },
    NEXT,
]


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        server = Server(Path(folder))
        try:
            campaign = server.campaign(creatures=CREATURES, board=BOARD)
            for step in STEPS:
                campaign.send(**step)
            for language in ("en", "ru"):
                gm = Screen(browser, campaign.link, language=language, scale=1.5)
                gm.click(token(gm, "wolf1"))
                gm.page.mouse.move(0, 0)
                gm.page.locator(".prompt input").fill("14")
                gm.page.screenshot(path=ROOT / f"docs/screenshot-{language}.png")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
