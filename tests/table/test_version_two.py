"""The files `saves/version-1-*` were made by the release that wrote version 1.

In each campaign a barbarian who rolls by hand is raging and blessed, a thug is held, a scout is in a snake's coils, a
dragon has spent a Legendary Resistance, and a troll, whose claw the GM has raised to +9, is down to 50 HP.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from msgspec.structs import replace

from hitcells.engine.model.dice import parse_dice
from hitcells.engine.model.features import Add, Effect
from hitcells.engine.model.played import walk
from hitcells.engine.model.sheet import Action
from hitcells.table import transactions
from hitcells.table.storage.library import Library
from hitcells.table.storage.version_two.actions import renewed
from hitcells.table.store import Store
from tests.table.make_save import SAVES


def opened(folder, pause):
    (folder / "campaigns").mkdir()
    shutil.copy(SAVES / f"version-1-{pause}.hitcells", folder / "campaigns" / "old.hitcells")
    return Store(folder).get("old")


def do(campaign, **body):
    campaign.make(partial(transactions.by_gm, body=body), None)
    return campaign.state.creatures


def answer_all(campaign):
    while campaign.state.waiting:
        do(campaign, answer={})


@pytest.mark.parametrize("pause", ["attack", "fireball", "turn"])
def test_a_paused_campaign_plays_on_with_a_troll_that_regenerates_and_undoes_to_its_start(tmp_path, pause):
    campaign = opened(tmp_path, pause)
    (prompt,) = json.loads(campaign.view(campaign.header.seats[0], "ru"))["waiting"]
    assert prompt["purpose"] == ("damage" if pause == "attack" else "bonus_die")
    answer_all(campaign)

    before = do(campaign, set={"target": "troll", "hp": 20})["troll"]
    while campaign.state.creatures["troll"].turns < before.turns + 2:
        do(campaign, next={})
        answer_all(campaign)
    assert campaign.state.creatures["troll"].hp == (30 if pause == "fireball" else 40)

    while json.loads(campaign.view(None, "en"))["undo"]:
        do(campaign, undo={})
    troll = campaign.state.creatures["troll"]
    assert (campaign.state.fighting, troll.hp, "regeneration" in troll.sheet.powers) == (False, 50, True)


def test_the_attack_that_was_paused_lands_with_its_rage(tmp_path):
    assert do(opened(tmp_path, "attack"), answer={"faces": [5]})["troll"].hp == 50 - (5 + 3 + 2)


def test_what_was_running_and_spent_is_carried_over(tmp_path):
    campaign = opened(tmp_path, "attack")
    answer_all(campaign)
    creatures = campaign.state.creatures
    assert creatures["dragon"].uses_spent == {"legendary_resistance": 1}
    (held,) = creatures["thug"].effects
    assert ({"spell", "magical"} <= set(held.tags), held.dc) == (True, 13)

    troll = creatures["troll"].sheet
    assert (troll.size, troll.type, troll.challenge, troll.actions["claw"].to_hit) == ("large", "giant", "5", 9)
    assert "pack_tactics" in campaign.encounters()[0].creatures["wolf1"].powers

    freed = do(campaign, condition={"target": "scout", "remove": "grappled"})["scout"]
    assert [ongoing.action for ongoing in freed.effects] == ["bless"]


def test_a_library_is_read_up_to_date_and_rewritten_with_its_first_change(tmp_path):
    library = Library(tmp_path)
    shutil.copy(SAVES / "version-1-library.hitcells", library.path)
    troll, hound, ghast = (each.sheet for each in library.all())
    assert (troll.name, troll.ac, troll.powers["regeneration"].rules[0].do[0].dice) == (
        "Old Mossback",
        17,
        parse_dice("15"),
    )
    assert (hound.size, hound.type, list(hound.powers)) == ("small", "beast", ["pack_tactics"])
    assert [node.dc for node in walk(ghast.played.actions["claws"].do) if hasattr(node, "ability")] == [17]

    library.replace(2, replace(hound, ac=13))
    with closing(sqlite3.connect(library.path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (2,)
    assert Library(tmp_path).sheet(1) == troll
    assert len(list(library.backups.folder.glob("before-upgrade*.hitcells"))) == 1


@pytest.mark.parametrize(("bonus", "is_new"), [("2", True), ("5", False)])
def test_an_action_stays_as_it_was_if_the_new_one_has_no_place_for_its_number(bonus, is_new):
    old = Action(kind="other", uses=3, effects=(Effect(melee_damage=parse_dice(bonus)),))
    new = Action(kind="other", uses=2, effects=(Effect(rules=(Add(to=("damage",), amount=parse_dice("2")),)),))
    assert renewed(old, new) == (replace(new, uses=3) if is_new else old)
