"""Features that are set off, and the questions that they ask."""

import pytest

from tests.engine.fight import SWORD, Fight, covers

STRIKE = {"use": "sword", "target": "orc"}
ORC = {"side": "foes", "max_hp": 50}


def on(moment, *do, **more):
    return {"rules": [{"on": {"moment": moment, "do": list(do), **more}}]}


def duel(rules="srd", hero=(), **orc):
    return Fight(rules, hero={"actions": SWORD, "max_hp": 50, **dict(hero)}, orc=ORC | orc)


def inspired(**orc):
    boon = {"kind": "other", "self_only": True, "effects": [{"attack_bonus": "1d4", "once": True}]}
    fight = duel(hero={"actions": SWORD | {"boon": boon}}, **orc)
    fight.round(hero={"use": "boon"})
    return fight


@covers("turn.after-roll")
@pytest.mark.parametrize(("face", "die", "hp"), [(15, [], 47), (11, [4], 47), (11, [3], 50), (10, [], 50), (1, [], 50)])
def test_a_bonus_die_goes_only_to_a_roll_that_it_could_turn(face, die, hp):
    fight = inspired(ac=20)
    fight.round({"hero.attack": [face], "hero.bonus_die": die}, hero=STRIKE)
    assert (fight.orc.hp, len(fight.state.creatures["hero"].effects)) == (hp, 0 if die else 1)


def test_one_with_real_dice_is_asked_about_the_die_after_the_roll():
    fight = inspired(ac=20)
    fight.play(set={"target": "hero", "dice": "hand"})
    fight.at_table(round={"hero": STRIKE})
    fight.at_table(answer={"faces": [12]})
    assert (fight.asked, fight.state.waiting[0].question.total) == ([("hero", "boon")], 17)


@pytest.mark.parametrize(
    ("faces", "advantage", "hp"), [([1, 10], False, 47), ([1, 1], False, 50), ([3, 1, 9], True, 47)]
)
def test_a_free_reroll_is_taken_once_for_the_lower_die(faces, advantage, hp):
    fight = duel(hero={"powers": {"luck": {"rules": [{"reroll": {"rolls": "attack", "up_to": 1}}]}}})
    fight.round({"hero.attack": faces}, hero={**STRIKE, "advantage": advantage})
    assert fight.orc.hp == hp


SMITE = {"kind": "melee", "cost": "rider", "damage": 10, "slot": 1, "upcast": {"damage": 10}, "when": {}}


@pytest.mark.parametrize(
    ("riders", "choices", "hp"), [([], [], 47), (["smite"], [], 37), ([], [2], 27), ([], ["yes"], 37)]
)
def test_a_rider_that_costs_a_slot_is_spent_if_named_or_chosen(riders, choices, hp):
    fight = duel(hero={"actions": SWORD | {"smite": SMITE}, "slots": {1: 1, 2: 1}})
    fight.play({"hero.attack": [10]}, round={"hero": {**STRIKE, "riders": riders}}, choices={"hero.smite": choices})
    assert fight.orc.hp == hp


@covers("turn.riders")
@pytest.mark.parametrize(("riders", "hp", "left"), [([], 49, 46), (["sting"], 49, 36), (["sting"], 50, 47)])
def test_naming_a_rider_states_the_ally_and_nothing_else(riders, hp, left):
    when = {"tags": ["flanked"], "other": {"has": "hurt"}}
    fight = duel(
        hero={"actions": SWORD | {"sting": {"kind": "other", "cost": "rider", "damage": 10, "when": when}}}, hp=hp
    )
    fight.round({"hero.attack": [10]}, hero={**STRIKE, "riders": riders})
    assert fight.orc.hp == left


def casters(**counterer):
    bolt = {"kind": "spell", "slot": 1, "unerring": True, "damage": 5}
    counter = {"kind": "spell", "cost": "reaction", "trigger": "would_cast", "slot": 3, "range": 60}
    counter |= {"do": [{"dispel": "int"}], "when": {"me": {"has": "seen"}}}
    hero = {"actions": {"bolt": bolt}, "slots": {1: 1, 5: 1}}
    return duel(hero=hero, actions={"counter": counter}, slots={3: 1}, **counterer)


@covers("turn.interrupt")
@pytest.mark.parametrize(
    ("cast", "check", "hp"),
    [({}, [], 50), ({"slot": 5}, [15], 50), ({"slot": 5}, [14], 45), ({"distance": 90}, [], 45)],
)
def test_a_spell_is_countered_by_one_in_range_and_spent_either_way(cast, check, hp):
    fight = casters()
    fight.round({"orc.check": check}, hero={"use": "bolt", "target": "orc", **cast})
    assert (fight.orc.hp, fight.state.creatures["hero"].slots_spent) == (hp, {cast.get("slot", 1): 1})


def test_the_question_to_counter_is_the_same_whatever_the_spell():
    def asked(slot):
        fight = casters(reactions="ask")
        fight.at_table(round={"hero": {"use": "bolt", "target": "orc", "slot": slot}})
        (waiting,) = fight.state.waiting
        return waiting.question, waiting.so_far, fight.told("action_taken")

    assert asked(1) == asked(5)
    assert asked(1)[1:] == ((), [])


def test_an_unseen_caster_is_not_countered():
    fight = casters()
    fight.add("hero", "invisible")
    fight.round(hero={"use": "bolt", "target": "orc"})
    assert fight.orc.hp == 45


@covers("turn.triggers")
def test_a_burst_comes_at_once_and_stops_nobody_who_was_able():
    burst = on("dies", {"hurt": {"dice": 50, "to": "near", "within": 5}})
    rules = {"preset": "srd", "initiative": "declared"}
    fight = Fight(rules, hero={"actions": SWORD, "max_hp": 50}, ada={"actions": SWORD, "max_hp": 50}, far={},
                  imp=ORC | {"max_hp": 3, "dies_at_zero": True, "powers": {"burst": burst}}, orc=ORC)  # fmt: skip
    fight.play(set={"target": "imp", "engaged": ["ada"]})
    fight.round({"hero.attack": [10], "ada.attack": [10]}, hero={"use": "sword", "target": "imp"}, ada=STRIKE)
    assert (fight.hero.status, fight.ada.status, fight.far.status, fight.orc.hp) == ("dying", "dying", "up", 47)


def test_features_that_set_each_other_off_are_cut_short():
    thorns = {"thorns": on("damaged", {"hurt": 1})}
    fight = duel(hero={"powers": thorns}, powers=thorns)
    fight.round({"hero.attack": [10]}, hero=STRIKE)
    assert (fight.hero.hp, fight.orc.hp, len(fight.told("cut_short"))) == (47, 44, 1)


def test_a_failed_save_that_calls_for_another_is_cut_short():
    fight = duel(powers={"doubt": on("would_fail", {"save": {"ability": "wis", "dc": 15}})})
    fight.play({"orc.save": [1] * 7}, area={"targets": ["orc"], "amount": 1, "save": "dex", "dc": 15})
    assert (fight.orc.hp, len(fight.told("cut_short"))) == (49, 1)


def test_actions_that_use_each_other_are_cut_short():
    def relay(other):
        return {"kind": "other", "self_only": True, "do": [{"use": other}, {"use": other}]}

    fight = duel(hero={"actions": {"ping": relay("pong"), "pong": relay("ping")}})
    fight.round(hero={"use": "ping"})
    assert 10 < len(fight.told("action_taken")) < 200
    assert fight.told("cut_short")


@covers("turn.unfit")
@pytest.mark.parametrize(("orc", "why"), [({"type": "beast"}, "type"), ({"size": "huge"}, "size")])
def test_an_effect_that_cannot_touch_its_target_rolls_nothing_and_is_paid_for(orc, why):
    hold = {"kind": "spell", "slot": 1, "save": "wis", "when": {"other": {"types": "humanoid", "largest": "large"}}}
    fight = duel(hero={"actions": {"hold": hold}, "slots": {1: 1}}, **orc)
    fight.round(hero={"use": "hold", "target": "orc"})
    assert [event.reason for event in fight.told("unaffected")] == [why]
    assert fight.state.creatures["hero"].slots_spent == {1: 1}


def test_an_action_for_the_prone_lapses_unpaid_on_one_who_stands():
    stomp = SWORD["sword"] | {"uses": 1, "when": {"other": {"has": "prone"}}}
    fight = duel(hero={"actions": {"stomp": stomp}})
    fight.round(hero={"use": "stomp", "target": "orc"})
    assert (fight.lapses, fight.state.creatures["hero"].uses_spent) == (["unfit_target"], {})


@pytest.mark.parametrize(("immune", "has"), [([], ["paralyzed", "poisoned"]), (["poisoned"], [])])
def test_the_parts_of_an_effect_start_and_end_with_it(immune, has):
    venom = {"kind": "other", "effects": [{"condition": "poisoned", "parts": [{"condition": "paralyzed"}]}]}
    fight = duel(hero={"actions": {"venom": venom}}, condition_immune=immune)
    fight.round(hero={"use": "venom", "target": "orc"})
    assert list(fight.orc.conditions) == has
    fight.play(condition={"target": "orc", "remove": "poisoned"})
    assert not fight.orc.conditions


def test_two_casters_blessings_do_not_add_up_and_one_outlasts_the_other():
    caster = {"actions": {"bless": {"kind": "spell", "concentration": True, "effects": [{"attack_bonus": "1d4"}]}}}
    fight = Fight("srd", a=caster, b=caster, hero={"actions": SWORD}, orc=ORC)
    bless, rolls = {"use": "bless", "target": "hero"}, {"hero.attack": [1], "hero.bonus_die": [1]}
    fight.round(rolls, a=bless, b=bless, hero=STRIKE)
    fight.damage("b", 1, {"b.concentration": [1]})
    fight.round(rolls, hero=STRIKE)
    assert len(fight.state.creatures["hero"].effects) == 1


def test_a_rule_that_depends_on_itself_comes_to_an_answer():
    nimble = {"rules": [{"add": {"to": "speed", "amount": 5, "when": {"me": {"has": "dodging"}}}}]}
    fight = duel(powers={"nimble": nimble})
    fight.add("orc", "dodging")
    assert fight.orc.speed == 35
