from itertools import cycle, islice
from typing import get_args

import pytest
from msgspec.structs import replace

from hitcells.analysis.bots import bot
from hitcells.analysis.bots.thrift import ToCome
from hitcells.analysis.simulation import replay
from hitcells.analysis.words import TACTICS
from hitcells.content.bestiary import monster_ids
from hitcells.content.heroes import HERO_KINDS, HERO_LEVELS
from hitcells.engine.model.events import (
    ActionLapsed,
    ActionTaken,
    AttackRolled,
    BeyondRules,
    CheckRolled,
    Damaged,
    EffectEnded,
    EffectStarted,
    Healed,
    KitUsed,
    Moved,
    PotionDrunk,
    PushedOn,
    SaveRolled,
)
from hitcells.rulesets import PRESETS
from hitcells.scenario.staging import Tactic
from tests.analysis.fights import BOW, FIGHTER, ORC, POST, SWORD, deeds, dying, events, in_round, of, report, setup

SURE = {**SWORD, "to_hit": 50}
WIZARD = {"level": 5, "abilities": {"int": 16}, "spells": ["fire_bolt", "fireball"], "max_hp": 200}
CLERIC = {"level": 3, "abilities": {"wis": 16}, "spells": ["sacred_flame", "healing_word", "guiding_bolt"]}
STEADY = POST | {"condition_immune": ["prone"]}
BLOODIED = {"hit_die": 10, "hp": 55}


def targets(happened, creature):
    return [attack.target for attack in of(AttackRolled, happened, creature)]


def test_the_default_attacks_the_able_enemy_with_the_fewest_hit_points():
    creatures = {"bran": FIGHTER, "strong": POST, "weak": {**POST, "hp": 700}, "broken": {**POST, "hp": 10}}

    assert targets(events(creatures, "cells", rounds=3), "bran") == ["weak"] * 3


def test_random_tactics_spread_the_attacks():
    creatures = {"bran": FIGHTER, "post": {**POST, "count": 3}}

    assert len(set(targets(events(creatures, rounds=15, tactics={"party": "random"}), "bran"))) == 3


def test_it_takes_the_weapon_and_the_target_that_it_can_harm():
    armed = {**FIGHTER, "actions": {"sword": SWORD, "torch": {**SWORD, "damage": "1d4", "type": "fire"}}}
    slime = {**POST, "hp": 100, "immune": ["slashing"]}

    assert deeds(events({"bran": armed, "slime": slime}), "bran") == ["torch"]
    assert targets(events({"bran": FIGHTER, "slime": slime, "post": POST}), "bran") == ["post"]


@pytest.mark.parametrize("rules", ["srd", "cells"])
def test_attacks_that_one_enemy_does_not_need_go_to_the_next(rules):
    bran = {**FIGHTER, "actions": {"sword": {**SURE, "damage": 30, "count": 2}}}

    happened = events({"bran": bran, "rat": {**POST, "max_hp": 2, "cells": 2, "count": 2}}, rules)

    assert sorted(targets(happened, "bran")) == ["rat1", "rat2"]


def test_allies_who_declare_together_do_not_all_fall_on_one_rat():
    happened = events({"bran": {**FIGHTER, "count": 8}, "rat": {**POST, "cells": 2, "count": 2}}, "cells")

    assert {attack.target for attack in of(AttackRolled, happened)} == {"rat1", "rat2"}


def test_no_declaration_is_there_to_be_seen_while_a_bot_chooses(monkeypatch):
    seen, plan = [], bot.plan

    def spy(ground, me):
        seen.extend(creature.declaration for creature in ground.scene.creatures.values())
        return plan(ground, me)

    monkeypatch.setattr(bot, "plan", spy)
    monkeypatch.setattr("hitcells.analysis.native._twin", lambda: None)  # A compiled bot cannot be watched.
    events({"bran": FIGHTER, "orc": ORC}, "cells", rounds=4, distance=30)

    assert len(seen) == 16
    assert not any(seen)


def test_the_bloodied_stop_unless_they_push_on():
    creatures = {"bran": {**FIGHTER, **BLOODIED}, "post": POST}

    assert report(creatures, "cells", fights=1).wins["foes"] == 1
    assert len(of(PushedOn, events(creatures, "cells", rounds=2, tactics={"party": "push_on"}))) == 2


def test_one_who_is_bloodied_drinks_a_potion_stands_up_and_fights_on():
    creatures = {"bran": {**FIGHTER, **BLOODIED, "potions": {"medium": 1}}, "lira": FIGHTER, "post": POST}

    happened = events(creatures, "cells", rounds=2)

    assert deeds(happened, "bran") == ["potion", "sword"]
    assert of(AttackRolled, happened, "bran")[0].roll.edge.sway == 0


def test_a_sheet_that_counts_no_potions_has_none():
    assert not of(PotionDrunk, events({"bran": {**FIGHTER, **BLOODIED}, "lira": FIGHTER, "post": POST}, "cells"))


def test_maiming_and_ruthless_tactics_fall_on_those_who_have_stopped():
    creatures = {"bran": {**FIGHTER, **BLOODIED}, "lira": FIGHTER, "orc": ORC}
    maiming = of(AttackRolled, events(creatures, "cells", tactics={"foes": "maim"}), "orc")[0]

    assert targets(events(creatures, "cells"), "orc") == ["lira"]
    assert targets(events(creatures, "cells", tactics={"foes": "ruthless"}), "orc") == ["bran"]
    assert (maiming.target, bool(maiming.maim)) == ("bran", True)
    found = report(creatures, "cells", fights=30, round_limit=3, tactics={"foes": "maim"})
    assert found.creatures["bran"].maimed.value > 0


def test_a_fireball_goes_to_a_crowd_and_a_cantrip_to_a_straggler():
    (fireball,) = of(ActionTaken, events({"teya": WIZARD, "post": {**POST, "count": 6}}))

    assert (fireball.use, len(fireball.targets)) == ("fireball", 4)
    assert deeds(events({"teya": WIZARD, "post": {**POST, "hp": 3}}), "teya")[0] == "fire_bolt"


def test_an_area_takes_the_weakest_and_names_them_in_one_order_whichever_is_weaker():
    for hit_points in ([40, 41, 42, 43, 60], [43, 42, 41, 40, 60]):
        posts = {name: {**POST, "hp": hp} for name, hp in zip("abcde", hit_points, strict=True)}
        (fireball,) = of(ActionTaken, events({"teya": WIZARD, **posts}))

        assert fireball.targets == ("a", "b", "c", "d")


def test_slots_are_counted_and_the_frugal_keep_theirs():
    creatures = {"teya": WIZARD, "post": {**POST, "count": 6}}

    assert report(creatures, fights=2, round_limit=5).creatures["teya"].slots.value == 2
    assert report(creatures, fights=2, round_limit=5, tactics={"party": "frugal"}).creatures["teya"].slots.value == 0


def test_slots_are_shared_out_among_the_fights_to_come_until_someone_is_down():
    def fireballs(to_come, **fields):
        creatures = {"teya": WIZARD | {"slots": {3: 6}}, "anne": {}, "post": {**POST, "count": 6, "max_hp": 5000}}
        staged = replace(setup(creatures, round_limit=8, **fields), to_come=to_come)
        return deeds(replay(staged, 1, 1).events, "teya").count("fireball")

    assert [fireballs(ToCome(more)) for more in (0, 1, 2)] == [6, 3, 2]
    assert fireballs(ToCome(2), steps=[{"set": {"target": "anne", "status": "stable", "hp": 0}}]) == 6


def test_a_shield_takes_only_its_share_of_the_slots_from_one_who_is_in_no_danger():
    def shields(to_come):
        wizard = {"level": 5, "max_hp": 5000, "spells": ["shield"], "slots": {1: 6}, "actions": {"staff": SURE}}
        sling = {"kind": "ranged", "to_hit": 5, "damage": 1, "count": 20}
        creatures = {"teya": wizard, "post": {**POST, "max_hp": 5000, "actions": {"sling": sling}}}
        staged = replace(setup(creatures, round_limit=10), to_come=to_come)
        return deeds(replay(staged, 1, 1).events, "teya").count("shield")

    assert [shields(ToCome(more)) for more in (0, 2)] == [6, 2]


def test_a_healer_keeps_its_last_slot():
    found = report({"miron": {**CLERIC, "slots": {1: 3, 2: 0}}, "post": POST}, fights=1, round_limit=5)

    assert found.creatures["miron"].slots.value == 2


def test_a_healing_word_gets_the_fallen_up_and_leaves_only_a_cantrip():
    happened = events({"miron": {**CLERIC, "initiative": 50}, "anne": {}, "post": POST}, steps=[dying("anne")])

    assert sorted(deeds(happened, "miron")) == ["healing_word", "sacred_flame"]


@pytest.mark.parametrize("rules", ["rum", "combined"])
def test_the_one_with_the_kit_helps_and_the_other_fights_on(rules):
    creatures = {"bran": FIGHTER, "miron": {**FIGHTER, "kit_uses": 1}, "anne": {"initiative": -50}, "post": POST}

    happened = events(creatures, rules, number=2, steps=[dying("anne")])

    assert [each.creature for each in of(KitUsed, happened)] == ["miron"]
    assert deeds(happened, "bran") == ["sword"]


def test_with_no_kit_one_ally_tries_medicine_but_the_last_who_stands_fights():
    def helpers(count):
        creatures = {"bran": {**FIGHTER, "count": count}, "anne": {}, "post": POST}
        return len(of(CheckRolled, in_round(events(creatures, "combined", number=2, steps=[dying("anne")]), 1)))

    assert (helpers(3), helpers(1)) == (1, 0)


def test_one_who_burns_puts_itself_out():
    happened = events({"bran": FIGHTER, "post": POST}, steps=[{"condition": {"target": "bran", "add": "burning"}}])

    assert deeds(happened, "bran") == ["extinguish"]


def test_a_fighter_surges_once_and_catches_a_second_wind_when_it_is_low():
    fresh = deeds(events({"bran": {"hero": "fighter", "level": 3}, "post": POST}, rounds=2), "bran")
    hurt = deeds(events({"bran": {"hero": "fighter", "level": 3, "hp": 5, "potions": {}}, "post": POST}), "bran")

    assert fresh == ["longsword"] * 3  # In two rounds.
    assert "second_wind" in hurt


def test_a_barbarian_rages_once():
    barbarian = {**FIGHTER, "level": 3, "max_hp": 500, "features": ["rage"]}

    assert deeds(events({"conn": barbarian, "orc": {**ORC, "max_hp": 500}}, rounds=3), "conn").count("rage") == 1


def test_a_sneak_attack_needs_an_ally_who_has_come_to_blows():
    rogue = {"level": 5, "features": ["sneak_attack"], "actions": {"sword": SURE}}

    def dice_rolled(creatures):
        (hit,) = [each for each in of(Damaged, events({"lira": rogue, **creatures}, number=3)) if each.source == "lira"]
        return sum(len(part.harm.rolls) for part in hit.parts)

    friends = ({}, FIGHTER | {"initiative": 50})
    assert [dice_rolled({"friend": friend, "post": POST}) for friend in friends] == [1, 2]


@pytest.mark.parametrize("rules", ["srd", "cells"])
def test_a_dragon_breathes_when_it_can_and_otherwise_uses_multiattack_and_legendary_actions(rules):
    creatures = {"dragon": {"srd": "adult_red_dragon"}, "post": {**POST, "side": "party", "count": 4, "max_hp": 5000}}

    happened = events(creatures, rules, rounds=8)

    done = deeds(happened, "dragon")
    assert 1 < done.count("fire_breath") < 8
    assert done.count("claw") == 2 * done.count("bite") > 0
    assert {"tail_attack", "wing_attack"} & set(done)
    assert not of(ActionLapsed, happened, "dragon")


def test_concentration_is_not_thrown_away():
    cleric = {**CLERIC, "spells": ["bless", "shield_of_faith"], "max_hp": 500, "abilities": {"con": 50}}
    creatures = {"miron": cleric, "bran": {"hero": "fighter", "level": 11, "count": 3}, "post": POST}

    assert deeds(events(creatures, rounds=3), "miron") == ["bless"]


@pytest.mark.parametrize("rules", ["srd", "cells"])
def test_from_afar_one_who_fights_hand_to_hand_must_close_in_under_fire(rules):
    archer = {**POST, "actions": {"bow": {**BOW, "damage": 1}}}

    happened = events({"bran": FIGHTER, "archer": archer}, rules, rounds=3, distance=150)

    assert deeds(happened, "bran") == ["dash", "dash", "sword"]
    assert deeds(happened, "archer")[:2] == ["bow", "bow"]


def test_two_who_charge_each_other_meet_halfway_and_strike_after_moving():
    happened = events({"bran": FIGHTER, "orc": ORC}, "cells", rounds=2, distance=150)

    assert [deeds(happened, name) for name in ("bran", "orc")] == [["dash", "sword"], ["dash", "axe"]]


def test_a_shot_from_beyond_300_feet_is_at_long_range_and_leaves_the_archer_sniping():
    happened = events({"lira": {"actions": {"bow": BOW}}, "post": POST}, "cells", distance=400)

    assert of(AttackRolled, happened)[0].roll.edge.disadvantage == ("long_range",)
    assert "sniping" in [each.ongoing.effect.condition for each in of(EffectStarted, happened, "lira")]


@pytest.mark.parametrize("rules", ["srd", "cells"])
def test_a_skirmisher_who_backs_away_provokes_an_opportunity_attack(rules):
    creatures = {"lira": {"max_hp": 100, "actions": {"bow": BOW}}, "orc": ORC}

    def opportunities(tactic):
        happened = events(creatures, rules, distance=5, tactics={"party": tactic})
        return len(of(Moved, happened, "lira")), sum(attack.opportunity for attack in of(AttackRolled, happened))

    assert (opportunities("skirmish"), opportunities("default")) == ((1, 1), (0, 0))


@pytest.mark.parametrize("rules", ["srd", "cells"])
def test_only_one_who_lies_prone_is_stomped_on(rules):
    creatures = {"jumbo": {"srd": "elephant", "side": "party"}, "post": POST | {"speed": 0}}
    fallen = [{"condition": {"target": "post", "add": "prone"}}]

    assert deeds(events(creatures, rules), "jumbo") == ["gore"]
    assert set(deeds(events(creatures, rules, steps=fallen), "jumbo")) == {"stomp"}


@pytest.mark.parametrize("rules", ["srd", "cells"])
def test_a_toad_swallows_only_one_whom_it_holds_and_only_once(rules):
    meal = {"max_hp": 500, "cells": 100, "ac": 1, "actions": {"sword": SWORD}}
    happened = events({"meal": meal, "toad": {"srd": "giant_toad", "max_hp": 500, "cells": 100}}, rules, rounds=4)

    assert [attack.action for attack in of(AttackRolled, happened, "toad")] == ["bite", "swallow"]


@pytest.mark.parametrize("rules", ["srd", "cells"])
def test_the_swallowed_are_freed_when_the_monster_is_out_of_the_fight(rules):
    meal = {"max_hp": 500, "cells": 100, "ac": 1, "actions": {"sword": SURE | {"damage": "15"}}}
    happened = events({"meal": meal, "toad": {"srd": "giant_toad", "max_hp": 60}}, rules, rounds=20)

    ended = [(each.ongoing.action, each.ongoing.effect.condition) for each in of(EffectEnded, happened, "meal")]
    assert ("swallow", "blinded") in ended


@pytest.mark.parametrize("rules", ["srd", "cells"])
def test_pack_tactics_give_advantage_only_beside_an_ally(rules):
    def has_advantage(count):
        happened = events({"wolf": {"srd": "wolf", "side": "party", "count": count}, "post": STEADY}, rules)
        return bool(of(AttackRolled, happened)[-1].roll.edge.advantage)

    assert (has_advantage(1), has_advantage(2)) == (False, True)


@pytest.mark.parametrize("rules", ["srd", "cells"])
def test_each_enemy_faces_a_frightful_presence_once(rules):
    hero = {"count": 3, "max_hp": 5000, "cells": 200, "hit_die": 20, "immune": ["fire"], "actions": {"sword": SWORD}}
    happened = events({"hero": hero, "dragon": {"srd": "adult_red_dragon", "cells": 100}}, rules, rounds=5)

    roars = [each.targets for each in of(ActionTaken, happened) if each.use == "frightful_presence"]
    assert [sorted(targets) for targets in roars] == [["hero1", "hero2", "hero3"]]


@pytest.mark.parametrize(
    ("spell", "foe", "is_cast"),
    [
        ("hold_person", {"srd": "gladiator"}, True),
        ("hold_person", ORC | {"max_hp": 100}, True),
        ("hold_person", ORC | {"traits": {"Type": "Средний гуманоид (орк)"}}, True),
        ("hold_person", {"srd": "troll"}, False),
        ("hold_monster", {"srd": "troll"}, True),
        ("hold_monster", {"srd": "ogre_zombie"}, False),
        ("blight", {"srd": "flesh_golem"}, False),
    ],
)
def test_a_spell_is_cast_only_at_the_kinds_of_creature_that_it_works_on(spell, foe, is_cast):
    caster = {"level": 9, "max_hp": 500, "abilities": {"int": 20}, "spells": [spell]}

    assert (spell in deeds(events({"teya": caster, "foe": foe}), "teya")) == is_cast


@pytest.mark.parametrize("monster", ["doppelganger", "imp", "succubus_incubus"])
def test_nobody_spends_a_turn_on_a_shape_that_changes_only_its_looks(monster):
    done = deeds(events({"bran": FIGHTER | {"max_hp": 500, "actions": {}}, "it": {"srd": monster}}), "it")

    assert done
    assert "shapechanger" not in done


def test_a_succubus_kisses_only_one_whom_it_has_charmed():
    def kisses(**fields):
        creatures = {"bran": FIGHTER | {"max_hp": 500} | fields, "it": {"srd": "succubus_incubus"}}
        charmed = [{"condition": {"target": "bran", "add": "charmed"}}]
        return "draining_kiss" in deeds(events(creatures, steps=charmed), "it")

    assert (kisses(), kisses(condition_immune=["charmed"])) == (True, False)


@pytest.mark.parametrize("rules", ["srd", "cells"])
@pytest.mark.parametrize(("damage_type", "regenerates"), [("slashing", True), ("fire", False)])
def test_a_troll_regenerates_unless_an_enemy_has_fire(rules, damage_type, regenerates):
    hero = {"max_hp": 500, "cells": 100, "actions": {"sword": SURE | {"type": damage_type}}}
    happened = events({"hero": hero, "troll": {"srd": "troll"}}, rules, rounds=3)

    assert bool(of(Healed, happened, "troll")) == regenerates
    assert len(of(AttackRolled, happened, "troll")) == 9


@pytest.mark.parametrize(("hp", "bite"), [(13, "bites"), (12, "bites_half_hit_points")])
def test_a_swarm_bites_less_at_half_its_hit_points(hp, bite):
    creatures = {"rats": {"srd": "swarm_of_rats", "side": "party", "hp": hp}, "post": POST}

    assert deeds(events(creatures), "rats") == [bite]


@pytest.mark.parametrize("rules", ["srd", "cells"])
def test_a_chimera_breathes_in_its_multiattack_only_when_it_can(rules):
    happened = events({"it": {"srd": "chimera", "side": "party"}, "post": POST | {"max_hp": 999}}, rules, rounds=6)

    assert {"fire_breath", "bite", "horns"} <= set(deeds(happened, "it"))
    assert of(ActionLapsed, happened) == []


def test_a_will_o_wisp_attacks_instead_of_vanishing_for_ever():
    hero = {"count": 4, "max_hp": 500, "actions": {"sword": SWORD}}
    happened = events({"hero": hero, "wisp": {"srd": "will_o_wisp", "max_hp": 500}}, rounds=2)

    assert deeds(happened, "wisp") == ["shock", "shock"]


def test_what_the_bots_cannot_use_is_reported():
    found = report({"teya": {"spells": ["fire_bolt", "misty_step", "shield"]}, "orc": ORC}, fights=1)

    assert found.unused == {"teya": ["misty_step"]}


def test_every_tactic_has_its_words():
    assert tuple(TACTICS) == get_args(Tactic)


def test_every_monster_fights_the_ready_party_within_the_rules():
    variety = zip(cycle(PRESETS), cycle(TACTICS), cycle([*HERO_LEVELS, 3]), cycle([None, 30, 120]))
    harmless, kinds = [], cycle(HERO_KINDS)
    for monster, (rules, tactic, level, distance) in zip(monster_ids(), variety, strict=False):
        party = {kind: {"hero": kind, "level": level} for kind in islice(kinds, 3)}
        creatures = party | {"it": {"srd": monster, "count": 2}}
        fields = {"tactics": {"party": tactic, "foes": tactic}} | ({"distance": distance} if distance else {})
        fight = replay(setup(creatures, rules, 3, **fields), 1, 1)
        assert not of(BeyondRules, fight.events), monster
        if not of(AttackRolled | Damaged | SaveRolled, fight.events):
            harmless.append(monster)

    assert harmless == []
