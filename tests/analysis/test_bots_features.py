"""Bots play features that they have never heard of, from the nodes alone."""

import pytest

from hitcells.content.heroes import HERO_KINDS, HERO_LEVELS
from hitcells.engine.model.events import ActionLapsed, AttackRolled, BeyondRules, Damaged, FeatureUsed, FormChanged
from hitcells.rulesets import PRESETS
from tests.analysis.fights import ORC, POST, SWORD, deeds, events, of, report

both_ways = pytest.mark.parametrize("rules", ["srd", "cells"])

SURE = {**SWORD, "to_hit": 50, "cost": "action"}
LIGHT = {**SURE, "tags": ["martial", "light"]}
BRUTE = ORC | {"max_hp": 500, "cells": 100}


def hero(powers=(), **actions):
    return {"max_hp": 500, "cells": 100, "actions": actions, "powers": dict(powers)}


@both_ways
def test_a_bonus_action_a_free_one_and_a_weapon_go_in_one_declaration(rules):
    fury = {"kind": "other", "cost": "bonus", "effects": [{"on_self": True, "melee_damage": 3}]}
    rash = {"kind": "other", "cost": "free", "effects": [{"on_self": True, "advantage": ["attack"], "rounds": 1}]}

    happened = events({"conn": hero(axe=SURE, fury=fury, rash=rash), "post": POST}, rules)

    assert deeds(happened, "conn") == ["rash", "fury", "axe"]


@both_ways
def test_two_light_weapons_are_used_together_but_not_with_a_shield(rules):
    twin = hero(rapier=SURE | {"damage": "1d10+3"}, left=LIGHT, right=LIGHT)

    assert sorted(deeds(events({"lira": twin, "post": POST}, rules), "lira")) == ["left", "right"]
    assert deeds(events({"lira": twin | {"wears": ["shield"]}, "post": POST}, rules), "lira") == ["rapier"]


@both_ways
def test_what_a_rule_allows_is_taken_while_it_can_be_paid_for(rules):
    powers = {
        "kick": {"rules": [{"allow": {"basic": ["unarmed"]}}]},
        "again": {"uses": 1, "rules": [{"allow": {"second": True, "price": {}}}]},
    }

    happened = events({"monk": hero(powers, staff=SURE), "post": POST}, rules, rounds=2)

    assert deeds(happened, "monk") == ["staff", "do:unarmed", "staff", "staff", "do:unarmed"]
    assert not of(BeyondRules, happened)


@both_ways
def test_a_rider_that_needs_a_run_up_joins_only_after_one(rules):
    charge = {"kind": "other", "cost": "rider", "damage": "2d6", "when": {"tags": ["run_up"]}}
    creatures = {"boar": hero(tusk=SURE, charge=charge), "post": POST}

    assert [len(of(FeatureUsed, events(creatures, rules, distance=feet))) for feet in (30, 10)] == [1, 0]


def test_a_slot_is_added_to_a_hit_unless_the_blow_is_enough_or_the_side_is_frugal():
    smite = {"kind": "other", "cost": "rider", "damage": "2d8", "slot": 1, "when": {"tags": ["melee"]}}

    def slots(foe, **fields):
        creatures = {"it": hero(sword=SURE, smite=smite) | {"slots": {1: 2}}, "foe": foe}
        return report(creatures, fights=1, round_limit=2, **fields).creatures["it"].slots.value

    assert (slots(POST), slots(POST | {"hp": 4}), slots(POST, tactics={"party": "frugal"})) == (2, 0, 0)


@both_ways
def test_a_lair_acts_once_a_round(rules):
    rocks = {"kind": "other", "cost": "lair", "save": "dex", "damage": "2d6", "half": True}

    assert deeds(events({"it": hero(rocks=rocks), "orc": BRUTE}, rules, rounds=3), "it") == ["rocks"] * 3


@both_ways
def test_an_aura_reaches_as_far_as_the_line_says(rules):
    heat = {"on": {"moment": "turn_start", "aura": {"feet": 30}, "do": [{"hurt": {"dice": 3, "to": "me"}}]}}
    creatures = {"it": hero({"heat": {"rules": [heat]}}), "post": POST}

    assert [bool(of(Damaged, events(creatures, rules, distance=feet))) for feet in (30, 35)] == [True, False]


@both_ways
def test_the_summoned_fight_and_are_no_losses(rules):
    pack = {"summon": {"to": "me", "forms": {"monsters": ["frog", "wolf"]}, "count": 2, "effect": {"rounds": 3}}}
    creatures = {"druid": hero(call={"kind": "spell", "cost": "action", "uses": 1, "do": [pack]}), "orc": BRUTE}

    biters = {each.creature for each in of(AttackRolled, events(creatures, rules, rounds=5, distance=20))}
    found = report(creatures, rules, fights=10, round_limit=5)

    assert biters == {"orc", "wolf1", "wolf2"}
    assert (list(found.creatures), found.sides["party"].down.value) == (["druid", "orc"], 0)


@both_ways
def test_it_takes_the_form_that_fights_best_and_fights_in_it(rules):
    shape = {"become": {"to": "me", "forms": {"monsters": ["cat", "brown_bear"]}, "effect": {"duration": 600}}}
    druid = hero(shift={"kind": "other", "cost": "action", "do": [shape]})

    happened = events({"druid": druid, "orc": BRUTE}, rules, rounds=2)

    assert of(FormChanged, happened)[0].form == "brown_bear"
    assert deeds(happened, "druid") == ["shift", "bite", "claws"]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_ready_hero_keeps_to_its_turn_where_that_is_enforced(preset):
    for level in (1, 5, 11, HERO_LEVELS[-1]):
        party = {kind: {"hero": kind, "level": level} for kind in HERO_KINDS}
        creatures = party | {"giant": {"srd": "hill_giant", "count": 2 + level // 2}}

        happened = events(creatures, {"preset": preset, "economy": "enforce"}, rounds=3)

        assert {each.creature for each in of(AttackRolled | Damaged, happened)} & set(party)
        assert not [each for each in of(ActionLapsed, happened) if each.reason in ("automatic", "out_of_range")]


@both_ways
def test_sleep_is_cast_on_a_crowd_that_it_covers(rules):
    creatures = {
        "vera": {"hero": "wizard", "spells": ["sleep"], "initiative": 50},
        "kobold": {"srd": "kobold", "count": 4},
    }

    assert deeds(events(creatures, rules), "vera")[:2] == ["mage_armor", "sleep"]


def test_a_monk_with_ki_to_spare_prefers_a_flurry_to_one_more_blow():
    assert "flurry_of_blows" in deeds(
        events({"li": {"class": "monk", "level": 14, "abilities": {"dex": 20}}, "post": POST}, "srd"), "li"
    )


def test_a_ward_is_not_countered_before_the_fight_and_one_that_a_blow_ends_is_not_cast():
    vera = {"class": "wizard", "level": 5, "weapons": ["dagger"], "spells": ["mage_armor", "sanctuary"]}

    happened = events({"vera": vera, "foe": BRUTE | {"level": 5, "spells": ["counterspell"]}}, "srd")

    assert deeds(happened, "vera") == ["mage_armor", "dagger"]
    assert not of(ActionLapsed, happened)
