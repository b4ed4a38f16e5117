"""Engagements and auras, and the SRD's combat that goes with where one stands."""

import pytest

from tests.engine.fight import BOW, SWORD, Fight, covers

ARMED = {"actions": SWORD | BOW, "max_hp": 50}
AT_ORC, AT_ADA = {"use": "sword", "target": "orc"}, {"use": "sword", "target": "ada"}
PACK = {"powers": {"pack": {"rules": [{"sway": {"rolls": "attack", "when": {"tags": "flanked"}}}]}}}


def brawl(rules="srd", ada=(), **orc):
    return Fight(rules, ada=ARMED | dict(ada), bo=ARMED, cy=ARMED, orc=ARMED | {"side": "foes"} | orc)


def engaged(fight, name):
    return list(fight.state.creatures[name].engaged)


@covers("space.engaged")
def test_a_blow_engages_until_either_moves_and_a_shot_does_not():
    fight = brawl()
    fight.round({"ada.attack": [1], "bo.attack": [1]}, ada=AT_ORC, bo={"use": "bow", "target": "orc"})
    assert engaged(fight, "orc") == ["ada"]
    fight.round(orc={"move": {"stand": True}})
    assert engaged(fight, "orc") == ["ada"]
    fight.round(orc={"move": {}})
    assert engaged(fight, "orc") == engaged(fight, "ada") == []


@pytest.mark.parametrize(("first", "faces"), [(False, [1, 1]), (True, [1])])
def test_a_declared_blow_engages_at_the_lock_unless_it_moves_first(first, faces):
    fight = brawl("cells", ada=PACK)
    fight.round({"ada.attack": faces, "bo.attack": [1]}, ada=AT_ORC, bo={**AT_ORC, "move_first": first})
    assert engaged(fight, "orc") == ["ada", "bo"]


def test_an_ally_who_cannot_act_flanks_nobody():
    fight = brawl(ada=PACK)
    fight.play(set={"target": "bo", "engaged": ["orc"]})
    fight.add("bo", "stunned")
    fight.round({"ada.attack": [1]}, ada=AT_ORC)
    assert fight.orc.hp == 50


STENCH = {"stench": {"rules": [{"on": {"moment": "turn_start", "aura": {"feet": 10}, "do": [{"hurt": 1}]}}]}}


def test_an_aura_reaches_the_engaged_and_the_gm_adds_and_removes_anyone():
    fight = brawl(powers=STENCH)
    fight.play(set={"target": "orc", "engaged": ["ada", "bo"], "in_aura": {"bo": False, "cy": True}})
    fight.round()
    assert (fight.ada.hp, fight.bo.hp, fight.cy.hp, fight.orc.hp) == (49, 50, 49, 50)


def test_an_aura_that_is_also_declared_works_once():
    fight = brawl(powers=STENCH)
    fight.play(set={"target": "orc", "engaged": ["ada"]})
    fight.play(act={"actor": "orc", "action": {"use": "stench", "targets": ["ada", "bo"]}})
    fight.round()
    assert (fight.ada.hp, fight.bo.hp) == (49, 49)


def test_a_friendly_aura_reaches_allies_who_fight_the_same_enemy():
    ward = {"rules": [{"add": {"to": "save", "ability": "cha", "aura": {"feet": 10, "whom": "allies"}}}]}
    fight = brawl(ada={"abilities": {"cha": 16}, "powers": {"ward": ward}})
    fight.play(set={"target": "orc", "engaged": ["ada", "bo"]})
    everyone = ["ada", "bo", "cy", "orc"]
    area = {"targets": everyone, "amount": 10, "save": "dex", "dc": 15}
    fight.play({f"{name}.save": [12] for name in everyone}, area=area)
    assert [getattr(fight, name).hp for name in everyone] == [45, 45, 40, 40]


@covers("srd.cover")
@pytest.mark.parametrize(("cover", "bonus"), [("half", 2), ("three_quarters", 5)])
def test_cover_adds_to_ac_and_to_dexterity_saves(cover, bonus):
    fight = brawl(ada={"actions": BOW | {"blast": {"kind": "ranged", "save": "dex", "dc": 15, "damage": 10}}})
    for face in (4 + bonus, 5 + bonus):
        fight.round({"ada.attack": [face]}, ada={"use": "bow", "target": "orc", "cover": cover})
    for face in (14 - bonus, 15 - bonus):
        fight.round({"orc.save": [face]}, ada={"use": "blast", "target": "orc", "cover": cover})
    assert fight.orc.hp == 50 - 3 - 10


@covers("srd.grapple")
@pytest.mark.parametrize(("do", "condition"), [("grapple", "grappled"), ("shove", "prone")])
@pytest.mark.parametrize(("face", "wins"), [(9, True), (10, False)])
def test_a_grapple_or_a_shove_is_a_contest_against_the_better_skill(do, condition, face, wins):
    fight = brawl(skills={"acrobatics": 5})
    fight.round({"ada.check": [15], "orc.check": [face]}, ada={"do": do, "target": "orc"})
    assert fight.has("orc", condition) == wins


def test_a_grapple_is_escaped_by_a_contest_and_holds_nobody_two_sizes_larger():
    fight = brawl(size="large")
    fight.round({"ada.check": [15], "orc.check": [1]}, ada={"do": "grapple", "target": "orc"})
    for face, speed in ((10, 0), (11, 30)):
        fight.round({"orc.check": [face], "ada.check": [10]}, orc={"do": "escape"})
        assert fight.orc.speed == speed
    fight = brawl(size="huge")
    fight.round(ada={"do": "grapple", "target": "orc"})
    assert [event.reason for event in fight.told("unaffected")] == ["size"]


def test_an_unarmed_strike_is_proficient_and_deals_one_and_strength():
    fight = brawl(ada={"abilities": {"str": 16}})
    fight.round({"ada.attack": [5]}, ada={"do": "unarmed", "target": "orc"})
    assert fight.orc.hp == 46


@covers("srd.hiding")
def test_the_gm_judges_a_hide_and_the_first_attack_gives_one_away():
    fight = brawl()
    fight.round(ada={"do": "hide"})
    assert fight.reminders == ["hiding"]
    fight.add("ada", "hiding")
    assert fight.reminders == []
    fight.round({"ada.attack": [1, 10], "orc.attack": [10]}, ada=AT_ORC, orc=AT_ADA)
    assert (fight.orc.hp, fight.ada.hp, fight.has("ada", "hiding")) == (47, 47, False)


def test_blindsight_sees_the_invisible_within_its_range():
    fight = brawl(ada={"powers": {"echo": {"rules": [{"see": {"feet": 10, "blind": True}}]}}})
    fight.add("orc", "invisible")
    fight.round({"ada.attack": [10]}, ada=AT_ORC)
    fight.round({"ada.attack": [10, 1]}, ada={"use": "bow", "target": "orc"})
    assert fight.orc.hp == 47


@covers("srd.weapons")
@pytest.mark.parametrize(
    ("weapon", "hp"), [({}, 50), ({"tags": "adamantine"}, 50), ({"tags": "silvered"}, 47), ({"magical": True}, 47)]
)
def test_silver_or_magic_gets_past_an_immunity_to_weapons(weapon, hp):
    sword = {"sword": SWORD["sword"] | {"type": "slashing"} | weapon}
    fight = brawl(ada={"actions": sword}, immune_nonmagical="slashing", overcome_by="silvered")
    fight.round({"ada.attack": [10]}, ada=AT_ORC)
    assert fight.orc.hp == hp


def test_the_gms_damage_is_a_weapons_and_an_areas_is_not():
    fight = brawl(immune_nonmagical="slashing", overcome_by="silvered")
    fight.damage("orc", 1, type="slashing")
    fight.damage("orc", 2, type="slashing", material="silvered")
    fight.play(area={"targets": ["orc"], "amount": 4, "type": "slashing"})
    assert fight.orc.hp == 44


def test_a_circumstance_is_a_toggle_that_stays_on():
    shy = {"rules": [{"sway": {"rolls": "attack", "way": "disadvantage", "when": {"me": {"has": "sunlight"}}}}]}
    fight = brawl(ada={"powers": {"shy": shy}})
    fight.round({"ada.attack": [10, 1]}, ada={**AT_ORC, "extras": ["sunlight"]})
    fight.round({"ada.attack": [10, 1]}, ada=AT_ORC)
    fight.play(set={"target": "ada", "circumstances": {"sunlight": False}})
    fight.round({"ada.attack": [10]}, ada=AT_ORC)
    assert fight.orc.hp == 47
