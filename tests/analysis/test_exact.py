"""Exact odds, against icepool: the rules are written out here a second time, as an oracle."""

from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from icepool import d, d20

from hitcells.analysis.exact import outcomes
from hitcells.analysis.exact.attack import attack_odds
from hitcells.analysis.exact.dying import chances, dying_scene
from hitcells.engine.model.commands import ChangeCondition
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.dice import Rolled, parse_dice
from hitcells.engine.runner import open_scene, play
from hitcells.rulesets import PRESETS
from hitcells.text.language import Problem
from tests.analysis.fights import AXE, FIGHTER, ORC, SWORD, dying, setup


def spread(die):
    return {outcome: die.probability(outcome) for outcome in die if die.probability(outcome)}


def mean_of(die, value):
    return sum(chance * value(outcome) for outcome, chance in spread(die).items())


@cache
def dies(successes, failures, dc, rising, exhausted=False):
    if failures >= 3 or successes >= 3 or dc <= 0:
        return Fraction(failures >= 3)

    def after(face):
        if face == 20:
            return 0
        if face > 1 and face >= dc:
            return dies(successes + 1, failures, dc, rising, exhausted)
        more = 1 + (face == 1)
        return dies(successes, failures + more, dc + more * rising, rising, exhausted)

    return mean_of(d20.lowest(2) if exhausted else d20, after)


def odds(target, action, rules="srd", steps=(), **act):
    creatures = {"orc": {**ORC, "actions": {"it": action}}, "bran": {**FIGHTER, **target}}
    state = setup(creatures, rules, steps=list(steps)).state
    return attack_odds(state, "orc", Act(use="it", target="bran", **act), "bran")


def blow(roll, bonus, ac, dice, flat):
    return roll.map(
        lambda face: 2 @ dice + flat if face == 20 else dice + flat if face > 1 and face + bonus >= ac else 0
    )


def test_the_chance_to_die_is_the_known_one():
    assert chances(*dying_scene(PRESETS["rum"])).death == Fraction(189903, 400000)
    assert chances(*dying_scene(PRESETS["srd"])).death == Fraction(3239, 8000)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_chance_to_die_agrees_with_icepool_from_every_point(preset):
    rising = PRESETS[preset].dying == "rum"
    for successes, failures, exhaustion in product(range(3), range(3), (0, 3)):
        found = chances(*dying_scene(PRESETS[preset], successes, failures, exhaustion))
        assert found.death == dies(successes, failures, 10 + failures * rising, rising, exhaustion >= 3)


def test_under_rum_the_sixth_level_of_exhaustion_leaves_no_way_out():
    found = chances(*dying_scene(PRESETS["rum"], exhaustion=5))

    assert {found.death, *(each.death for each in found.helped)} == {1}


def test_each_kind_of_help_has_its_odds():
    cleric = {"skills": {"medicine": 4}, "actions": {"word": {"kind": "spell", "heal": "1d4+3"}}}
    scene = open_scene(setup({"anne": {}, "cleric": cleric, "orc": ORC}, "rum", steps=[dying("anne")]).state)

    def medicine(face):
        return dies(0, 1, 11, True) if face == 1 else dies(int(face + 4 >= 10), 0, 10, True)

    assert {each.kind: each.death for each in chances(scene, scene.creatures["anne"]).helped} == {
        "medicine": mean_of(d20, medicine),
        "kit": 0,
        "potion": mean_of(2 @ d(4) + 2, lambda amount: dies(1, 0, 10 - amount, True)),
        "heal": mean_of(d(4) + 3, lambda amount: dies(1, 0, 10 - amount, True)),
    }


def test_fire_counts_and_the_scene_is_left_as_it_was():
    scene, patient = dying_scene(PRESETS["srd"], failures=2)
    play(scene, ChangeCondition(patient.id, add="burning"))
    before = scene.state.copy()

    death, (put_out,) = chances(scene, patient)

    assert (death, put_out.kind, put_out.death) == (1, "extinguish", dies(0, 2, 10, False))
    assert scene.state == before


def test_a_case_with_too_many_outcomes_is_refused_rather_than_waited_for():
    scene, patient = dying_scene(PRESETS["combined"])
    patient.hp, patient.temp_hp = 55, 40
    play(scene, ChangeCondition(patient.id, add="burning"))

    with pytest.raises(outcomes.TooManyOutcomes):
        chances(scene, patient)


@pytest.mark.parametrize(
    ("text", "die"),
    [("3d6+2", 3 @ d(6) + 2), ("4d6kh3", d(6).highest(4, 3)), ("1d8-1d4+2d10", d(8) - d(4) + 2 @ d(10))],
)
def test_the_totals_of_dice_agree_with_icepool(text, die):
    assert spread(icepool.Die(dict(outcomes.totals(parse_dice(text))))) == spread(die)


@pytest.mark.parametrize(
    ("act", "roll"), [({}, d20), ({"advantage": True}, d20.highest(2)), ({"disadvantage": True}, d20.lowest(2))]
)
def test_an_attack_on_hit_points_agrees_with_icepool(act, roll):
    damage = blow(roll, 5, 18, d(12), 3)

    found = odds({"max_hp": 11}, AXE, **act)

    assert (found.hit, found.critical) == ((roll >= 13).probability(True), roll.probability(20))
    assert found.hp_lost == spread(damage.clip(0, 11))
    assert found.dead == (damage >= 22).probability(True)
    assert found.dying == (damage >= 11).probability(True) - found.dead


def test_an_attack_on_hit_cells_agrees_with_icepool():
    left = 64 - blow(d20, 5, 18, d(12), 3)
    fails = Fraction(9, 20)

    found = odds({"hp": 64}, AXE, "cells")

    assert found.cells_lost == spread(7 - (left + 9) // 10)
    assert found.bloodied == (left <= 60).probability(True)
    assert found.exposed == found.bloodied * Fraction(14, 20)
    assert (found.dying, found.dead) == (found.bloodied * fails, 0)


def test_a_save_effect_that_crosses_both_death_lines_agrees_with_icepool():
    fire = 8 @ d(6)
    left = 38 - d20.map(lambda face: fire // 2 if face + 1 >= 15 else fire)
    fails = Fraction(9, 20)
    fireball = {"kind": "spell", "save": "dex", "dc": 15, "damage": "8d6", "type": "fire", "half": True}

    found = odds({"hit_die": 6, "hp": 38}, fireball, "cells")

    assert found.hit == Fraction(13, 20)
    assert found.dead == (left <= 18).probability(True) * fails**2
    down = mean_of(left, lambda hp: 1 if hp <= 0 else 1 - (1 - fails) ** ((hp <= 36) + (hp <= 18)))
    assert found.dying == down - found.dead


def test_several_attacks_add_up():
    one = blow(d20, 5, 18, d(8), 3)

    assert odds({"max_hp": 100}, {**SWORD, "count": 3}).hp_lost == spread(3 @ one)


def test_in_a_declared_round_the_first_attack_does_not_make_the_second_critical():
    twice = {**SWORD, "count": 2}
    in_turns = odds({"hp": 61}, twice, {"preset": "cells", "initiative": "turns"})

    assert odds({"hp": 61}, twice, "cells").critical == 1 - Fraction(19, 20) ** 2 < in_turns.critical


def test_a_shield_turns_the_hits_that_it_can():
    assert odds({"spells": ["shield"]}, AXE).hit == Fraction(3, 20)


class EveryFace(outcomes._Odometer):
    """It reads nothing of a question but its dice, and goes through every face of each."""

    def d20(self, question):
        return tuple(self.face(20) for _ in range(2 if question.sway else 1))

    def roll(self, question):
        faces = tuple(self.face(sides) for sides in question.dice.sides)
        return Rolled(question.dice, faces, question.dice.total(faces))

    def face(self, sides):
        return self._answer([(face, 1) for face in range(1, sides + 1)], sides)


def having(*rules, **power):
    return {"powers": {"power": {"rules": list(rules), **power}}}


JAB = {**SWORD, "damage": 3}
SPELL = {"kind": "spell", "save": "wis", "dc": 13, "damage": 7, "half": True}
LUCK = having({"reroll": {"rolls": ["attack", "save"], "up_to": 1}})
BLESS = having({"add": {"to": ["attack", "save"], "amount": "1d4"}})
INSPIRED = having({"on": {"moment": "would_fail", "price": {}, "do": [{"adjust": {"add": "1d6"}}]}}, uses=1)
ONE_AGAIN = having({"reroll": {"rolls": ["damage"], "up_to": 2, "most": 1}})
BADLY = {"hurt": {"dice": 2, "when": {"tags": ["badly"]}}}
NAIVE = {
    "luck": (LUCK, JAB, {}, {}),
    "luck with advantage": (LUCK, JAB, {}, {"advantage": True}),
    "luck with disadvantage": (LUCK, JAB, {}, {"disadvantage": True}),
    "luck on a save": ({}, SPELL, LUCK, {}),
    "a floor": (having({"reroll": {"rolls": ["attack"], "least": 13}}), JAB, {}, {"disadvantage": True}),
    "great weapon": (having({"reroll": {"rolls": ["damage"], "up_to": 2}}), {**SWORD, "damage": "1d4+1d3"}, {}, {}),
    "one die of two": (ONE_AGAIN, {"kind": "spell", "unerring": True, "damage": "2d4"}, {}, {}),
    "bless": (BLESS, JAB, {}, {"advantage": True}),
    "inspiration, good for one of two attacks": (INSPIRED, {**JAB, "count": 2}, {}, {}),
    "inspiration on a save": ({}, SPELL, INSPIRED, {}),
    "shield": (BLESS, {**JAB, "count": 2}, {"spells": ["shield"]}, {}),
    "legendary resistance": ({}, SPELL, {"legendary_resistance": 1, "magic_resistance": True}, {}),
    "a save failed badly": ({}, {**SPELL, "do": [{"if": {"then": [BADLY]}}]}, {}, {}),
    "poison across a line": ({}, {**JAB, "on_hit": [{"save": "con", "dc": 12, "damage": 3}]}, {"hp": 65}, {}),
}


@pytest.mark.parametrize("case", NAIVE)
def test_exact_odds_agree_with_trying_every_face(case, monkeypatch):
    actor, action, target, act = NAIVE[case]
    creatures = {"orc": {**ORC, **actor, "actions": {"it": action}}, "bran": {**FIGHTER, **target}}
    state = setup(creatures, {"preset": "combined", "exposure": False}).state
    asked = (state, "orc", Act(use="it", target="bran", **act), "bran")

    merged = attack_odds(*asked)
    monkeypatch.setattr(outcomes, "_Odometer", EveryFace)

    assert attack_odds(*asked) == merged
    assert sum(merged.hp_lost.values()) == 1


def test_legendary_resistance_spent_on_a_later_save_takes_back_no_hit():
    blast = {"kind": "spell", "damage": 30, "unerring": True}

    assert odds({"legendary_resistance": 1}, SPELL).hit == 0
    assert odds({"legendary_resistance": 3, "hp": 64}, blast, "cells").hit == 1


def test_the_totals_of_dice_that_are_rolled_again_agree_with_icepool():
    again = {sides: d(sides).reroll([1, 2], depth=1) for sides in (3, 6)}

    for text, die in (("2d6+1d3+1d2", 2 @ again[6] + again[3] + d(2)), ("3d6kh2", again[6].highest(3, 2))):
        assert spread(icepool.Die(dict(outcomes.totals(parse_dice(text), 2)))) == spread(die)


@pytest.mark.parametrize(
    ("action", "act", "says"),
    [
        ({"kind": "spell", "heal": "1d4"}, {}, "neither an attack"),
        ({**SWORD, "reach": 5}, {"distance": 30}, "would lapse"),
        ({**SWORD, "damage": "900d1000"}, {}, "too many outcomes"),
    ],
)
def test_what_has_no_odds_is_explained(action, act, says):
    with pytest.raises(Problem, match=says):
        odds({}, action, **act)
