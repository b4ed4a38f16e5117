"""Bots do what players and a GM would, and nothing that would make them laugh."""

from collections import Counter
from itertools import cycle

import pytest

from hitcells.analysis.arena import Arena
from hitcells.analysis.fight import Fight
from hitcells.analysis.words import TACTICS
from hitcells.engine.model.events import (
    ActionTaken,
    AttackRolled,
    Damaged,
    EffectEnded,
    EffectStarted,
    FeatureUsed,
    Fled,
    PushedOn,
    RoundStepStarted,
    StatusChanged,
    Yielded,
)
from hitcells.rulesets import PRESETS
from tests.analysis.fights import BOW, FIGHTER, ORC, POST, SWORD, deeds, dying, events, in_round, of, setup

both_ways = pytest.mark.parametrize("rules", ["srd", "cells"])

SURE = {**SWORD, "to_hit": 50}
HERO = FIGHTER | {"max_hp": 500, "cells": 100}
BRUTE = ORC | {"max_hp": 500, "cells": 100}
CHAMPIONS = {"hero": HERO | {"count": 3, "actions": {"sword": SURE}}}


# Four heroes who stand alike to the one orc.
AROUND = {f"hero{n}": FIGHTER | {"place": place} for n, place in enumerate([[4, 5], [6, 5], [5, 4], [5, 6]])}
ROSTERS = {
    "together": ({"hero": FIGHTER | {"count": 4}, "orc": BRUTE}, {}),
    "apart": ({"hero": FIGHTER | {"count": 4}, "orc": BRUTE}, {"distance": 30}),
    "board": (AROUND | {"orc": BRUTE | {"place": [5, 5]}}, {}),
}


@pytest.mark.parametrize("roster", ROSTERS)
@pytest.mark.parametrize(("rules", "tactic"), list(zip(cycle(PRESETS), TACTICS, strict=False)))
def test_the_rosters_order_does_not_pick_the_victim(roster, rules, tactic):
    creatures, fields = ROSTERS[roster]
    creatures = creatures | {"orc": creatures["orc"] | {"actions": {"axe": SURE | {"damage": 70}}}}
    arena = Arena(setup(creatures, rules, 1, tactics={"foes": tactic}, **fields))

    victims = Counter(name for n in range(120) for name in {name for name, _ in Fight(arena, 1, n).standings.fates})

    assert len(victims) == 4
    assert max(victims.values()) < 50  # 30 is fair, and four deviations make 49.


@both_ways
@pytest.mark.parametrize(("speed", "way_out"), [(30, Fled), (25, Yielded)])
def test_the_last_of_a_band_runs_if_it_can_and_else_yields(rules, speed, way_out):
    happened = events(CHAMPIONS | {"orc": ORC | {"count": 6, "speed": speed, "max_hp": 30}}, rules, rounds=30)

    (first, *_) = gone = of(Fled | Yielded, happened)
    assert {type(each) for each in gone} == {way_out}
    assert not of(AttackRolled, happened[happened.index(first) :])


@both_ways
@pytest.mark.parametrize(
    ("kind", "tactic"), [({"type": "undead", "abilities": {"int": 3}}, "default"), ({}, "push_on")]
)
def test_the_mindless_and_those_who_push_on_fight_to_the_end(rules, kind, tactic):
    band = {"orc": ORC | {"count": 6, "max_hp": 30} | kind}

    happened = events(CHAMPIONS | band, rules, rounds=60, tactics={"foes": tactic})

    assert not of(Fled | Yielded, happened)
    assert bool(of(PushedOn, happened)) == (rules == "cells")


def test_heroes_do_not_leave_their_fallen_and_cannot_yield_to_beasts():
    def ending(foe):
        band = BRUTE | {"count": 2, "actions": {"axe": SURE | {"damage": 5}}} | foe
        creatures = {"bran": FIGHTER | {"max_hp": 100}, "anne": {}, "it": band}
        happened = events(creatures, rounds=100, steps=[{"set": {"target": "anne", "status": "stable", "hp": 0}}])
        return [type(each) for each in of(Fled | Yielded, happened)]

    assert (ending({}), ending({"abilities": {"int": 2}})) == ([Yielded], [])


@pytest.mark.parametrize(
    ("keys", "tactic", "dodges"),
    [
        ({}, "default", False),
        ({"exposed_until": "next_round_end"}, "default", True),
        ({"exposed_until": "next_round_end"}, "careless", False),
    ],
)
def test_one_who_is_exposed_dodges_where_that_spares_it_blows(keys, tactic, dodges):
    rules = {"preset": "cells", "dodge_from": "declaration", "cell_save_dc": 50, **keys}
    creatures = {"bran": FIGHTER, "lira": HERO, "orc": BRUTE | {"count": 5, "actions": {"axe": SURE | {"damage": 5}}}}

    assert ("dodge" in deeds(events(creatures, rules, rounds=2, tactics={"party": tactic}), "bran")) == dodges


@pytest.mark.parametrize(("allies", "deed"), [({"lira": HERO}, "dodge"), ({}, "sword")])
def test_one_who_stays_exposed_dodges_while_another_fights(allies, deed):
    creatures = {"bran": FIGHTER, **allies, "orc": BRUTE | {"count": 3, "actions": {"axe": SURE | {"damage": 6}}}}

    happened = events(creatures, "cells", steps=[{"condition": {"target": "bran", "add": "frozen"}}])

    assert deeds(happened, "bran") == [deed]


@both_ways
def test_the_sleeping_are_left_for_last(rules):
    lull = {"kind": "spell", "cost": "action", "uses": 1, "max_targets": 1, "tags": ["harmful"]}
    lull |= {"effects": [{"condition": "unconscious", "ends_on_damage": True}]}
    creatures = {"vera": {"initiative": 50, "max_hp": 500, "cells": 100, "actions": {"lull": lull}}, "bran": HERO}
    creatures |= {"ogre": BRUTE | {"hp": 450}, "post": POST}

    happened = events(creatures, rules, rounds=3)

    assert deeds(happened, "vera") == ["lull"]
    assert [each.target for each in of(AttackRolled, happened, "bran")][1:] == ["post", "post"]


def test_no_slot_is_added_to_a_blow_on_one_who_has_just_stopped_fighting():
    smite = {"kind": "other", "cost": "rider", "damage": "2d8", "slot": 1, "when": {"tags": ["melee"]}}
    paladin = HERO | {"actions": {"sword": SURE, "smite": smite}, "slots": {1: 2}}
    foe = POST | {"cells": 12, "hit_die": 20, "saves": {"con": 50}}

    def smites(damage):
        archer = HERO | {"actions": {"bow": SURE | {"kind": "ranged", "damage": damage}}}
        fights = [events({"conn": paladin, "lira": archer, "foe": foe}, "cells", number=n) for n in range(1, 6)]
        return any(of(FeatureUsed, each, "conn") for each in fights if of(AttackRolled, each, "lira")[0].hit)

    assert (smites(1), smites(121)) == (True, False)


@both_ways
def test_a_friend_who_has_just_died_is_raised_once_the_fight_is_won(rules):
    cleric = HERO | {"level": 5, "spells": ["revivify"], "actions": {"sword": SURE | {"damage": 60}}}
    creatures = {"miron": cleric, "anne": {}, "orc": ORC}

    happened = events(creatures, rules, rounds=9, steps=[{"set": {"target": "anne", "status": "dead"}}])

    assert deeds(happened, "miron")[-2:] == ["sword", "revivify"]
    assert of(StatusChanged, happened, "anne")[-1].status != "dead"


def test_one_who_is_beset_does_not_keep_casting_what_it_cannot_hold():
    def blessings(hp):
        paladin = {"hero": "paladin", "level": 4, "max_hp": hp, "initiative": -50}
        foes = BRUTE | {"count": 3, "actions": {"axe": SURE | {"damage": 2}}}
        return deeds(events({"pal": paladin, **CHAMPIONS, "orc": foes}, rounds=2), "pal").count("bless")

    assert (blessings(600), blessings(400)) == (1, 0)


@both_ways
def test_an_enemys_spell_is_countered_but_not_one_who_has_only_cantrips(rules):
    def counters(spells):
        creatures = {"vera": HERO | {"level": 5, "spells": ["counterspell"]}}
        creatures |= {"mage": POST | {"level": 5, "abilities": {"int": 18}, "spells": spells}}
        return deeds(events(creatures, rules), "vera").count("counterspell")

    assert (counters(["scorching_ray"]), counters(["fire_bolt"])) == (1, 0)


@both_ways
def test_metamagic_is_used_while_there_are_points(rules):
    def used(metamagic):
        sorcerer = {"class": "sorcerer", "level": 11, "abilities": {"cha": 20}, "features": [metamagic]}
        creatures = {
            "it": sorcerer | {"spells": ["fire_bolt"]},
            "post": POST | {"count": 4},
        }
        return {each.cause.feature for each in of(FeatureUsed, events(creatures, rules, rounds=2))}

    for metamagic in ("quickened_spell", "twinned_spell", "empowered_spell"):
        assert metamagic in used(metamagic)


@both_ways
def test_the_worst_of_two_enemies_is_turned_into_a_beast_and_left_alone(rules):
    mage = HERO | {"level": 9, "abilities": {"int": 50}, "spells": ["polymorph"], "initiative": 50}

    happened = events({"vera": mage, "giant": {"srd": "hill_giant"}, "post": POST}, rules, rounds=3)

    assert deeds(happened, "vera") == ["polymorph", "sword", "sword"]
    assert not of(Damaged, happened, "giant")


@both_ways
def test_an_action_that_only_meets_a_weapons_terms_is_taken_first(rules):
    archer = {"class": "fighter", "abilities": {"dex": 50}, "items": ["oathbow"]}

    happened = events({"lira": archer, "post": POST}, rules, rounds=2)

    assert "oathbow_swear" in deeds(in_round(happened, 1), "lira")


@both_ways
def test_one_whose_weapon_does_nothing_shoves_instead(rules):
    def deed(immune):
        return deeds(events({"bran": HERO, "orc": BRUTE | {"immune": immune}}, rules), "bran")

    assert (deed([]), deed(["slashing"])) == (["sword"], ["shove"])


@both_ways
@pytest.mark.parametrize("on_a_board", [False, True])
def test_a_mark_goes_on_the_one_who_is_struck(rules, on_a_board):
    ranger = {"class": "ranger", "level": 3, "weapons": ["longsword"], "spells": ["hunters_mark"], "initiative": 50}
    creatures = {"lira": ranger, "post": POST | {"hp": 450}, "orc": BRUTE}
    for name, x in zip(creatures, (0, 12, 1), strict=True) if on_a_board else ():
        creatures[name] = creatures[name] | {"place": [x, 0]}

    happened = events(creatures, rules)

    (mark,) = of(ActionTaken, happened, "lira")
    assert mark.targets == (of(AttackRolled, happened, "lira")[0].target,) == ("orc" if on_a_board else "post",)


def test_the_mindless_do_not_single_out_the_weakest():
    creatures = {"bran": HERO, "anne": HERO | {"max_hp": 400}, "it": {"srd": "zombie", "count": 12}}

    assert {each.target for each in of(AttackRolled, events(creatures))} >= {"bran", "anne"}


@pytest.mark.parametrize(
    ("wears", "weapons", "chosen"),
    [(["shield"], "one two", "one"), ([], "one two", "two"), (["shield"], "two", "two")],
    ids=["a shield", "no shield", "nothing for one hand"],
)
def test_a_hand_that_holds_a_shield_is_not_on_the_hilt(wears, weapons, chosen):
    grips = {"one": SWORD, "two": SWORD | {"damage": "1d10+3", "two_handed": True}}
    hero = HERO | {"wears": wears, "actions": {name: grips[name] for name in weapons.split()}}

    assert deeds(events({"hero": hero, "post": POST}), "hero") == [chosen]


def test_a_hobgoblin_keeps_its_shield_up():
    happened = events({"hero": HERO, "it": {"srd": "hobgoblin"}}, "cells")

    assert deeds(happened, "it") == ["longsword"]


def test_the_victors_cut_a_friend_out_of_a_cube_that_has_fallen():
    meal = {"cells": 100, "abilities": {"dex": 1, "str": 1}, "actions": {"sword": SURE | {"damage": 40}}}
    happened = events({"meal": meal, "cube": {"srd": "gelatinous_cube"}}, "cells", rounds=20)

    engulfed = next(each.ongoing for each in of(EffectStarted, happened, "meal") if each.ongoing.effect.name)
    assert engulfed in [each.ongoing for each in of(EffectEnded, happened, "meal")]
    assert not of(StatusChanged, happened, "meal")


def test_one_who_charges_throws_before_the_enemy_is_upon_it():
    axeman = FIGHTER | {"actions": {"sword": SWORD, "axe": BOW | {"damage": "1d8+2", "range": [30, 120]}}}
    fights = [
        events({"ada": axeman | {"place": [0, 0]}, "orc": ORC | {"place": [x, 0]}}, "cells") for x in range(8, 13)
    ]
    throws = [attack for happened in fights for attack in of(AttackRolled, happened, "ada")]

    assert {attack.roll.edge.disadvantage for attack in throws} == {("long_range",)}


@pytest.mark.parametrize(("spell", "step"), [("sacred_flame", 1), ("fire_bolt", 5)])
def test_one_who_lies_prone_gets_up_first_only_for_an_attack(spell, step):
    caster = {"level": 1, "abilities": {"int": 16}, "spells": [spell]}
    trip = {"condition": {"target": "teya", "add": "prone"}}
    happened = events({"teya": caster, "post": POST}, "cells", steps=[trip])

    cast = happened.index(of(ActionTaken, happened)[0])
    assert [each.step for each in happened[:cast] if isinstance(each, RoundStepStarted)][-1] == step


def test_after_the_fight_nothing_is_spent_on_one_whom_a_cantrip_saves():
    ranger = {"level": 2, "spells": ["cure_wounds"], "potions": {"weak": 1}}
    party = {"ranger": ranger, "cleric": {"level": 2, "spells": ["spare_the_dying"]}, "ada": FIGHTER}
    slain = {"set": {"target": "orc", "status": "dead"}}
    happened = events(party | {"orc": ORC}, "combined", steps=[dying("ada"), slain])

    assert (deeds(happened, "cleric"), deeds(happened, "ranger")) == (["spare_the_dying"], [])


def test_a_replay_names_a_slot_only_when_it_is_spent():
    cleric = {"level": 3, "abilities": {"wis": 16}, "spells": ["spiritual_weapon"]}
    happened = events({"cleric": cleric, "post": POST}, rounds=3)

    assert [each.slot for each in of(ActionTaken, happened) if each.use == "spiritual_weapon"] == [2, None, None]


def test_a_trait_that_concerns_only_its_bearer_is_aimed_at_nobody():
    torch = FIGHTER | {"actions": {"torch": SURE | {"type": "fire"}}}
    happened = events({"ada": torch, "troll": {"srd": "troll"}}, rounds=2)

    assert {(each.cause.feature, each.target) for each in of(FeatureUsed, happened)} == {("regeneration", None)}
