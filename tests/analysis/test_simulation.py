import pickle
import time
from fractions import Fraction
from functools import cache
from itertools import islice

import pytest
from icepool import d, d20

from hitcells.analysis import batches
from hitcells.analysis.arena import Arena
from hitcells.analysis.exact.attack import attack_odds
from hitcells.analysis.fight import Fight
from hitcells.analysis.report import average, share
from hitcells.analysis.setup import set_up, stage
from hitcells.analysis.simulation import final_report, replay, simulate, simulate_each
from hitcells.analysis.workers import open_workers
from hitcells.engine.model.commands import Declare, Next, StartFight
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.events import AttackRolled, KitUsed, Surprised
from hitcells.engine.queries import has
from hitcells.engine.runner import execute
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import load_example
from hitcells.scenario.staging import Weather
from hitcells.text.language import Problem
from tests.analysis.fights import AXE, FIGHTER, ORC, POST, dying, events, of, report, setup


def holds(estimate, truth):
    """Within twice the 95% interval, so that a harmless change in the order of the dice fails no test."""
    return abs(estimate.value - truth) <= estimate.high - estimate.low


def exact_duel():
    def blow(ac, sides):
        die = d20.map(lambda face: 2 @ d(sides) + 3 if face == 20 else d(sides) + 3 if face + 5 >= ac else 0)
        return [(amount, float(die.probability(amount))) for amount in die]

    @cache
    def up_after(hp, ac, sides, blows):
        if hp <= 0 or not blows:
            return float(hp > 0)
        return sum(chance * up_after(hp - amount, ac, sides, blows - 1) for amount, chance in blows_of(ac, sides))

    blows_of = cache(blow)
    first = float((d20 >= d20).probability(True))
    return sum(
        (up_after(15, 13, 8, n - 1) - up_after(15, 13, 8, n))
        * (first * up_after(28, 18, 12, n - 1) + (1 - first) * up_after(28, 18, 12, n))
        for n in range(1, 40)
    )


def test_one_fighter_beats_one_orc_as_often_as_is_known():
    assert round(exact_duel(), 4) == 0.8769
    assert holds(report({"fighter": FIGHTER, "orc": ORC}, fights=3000).sides["party"].wins, 0.8769)


@pytest.mark.parametrize("distance", [None, 70])
def test_a_mirror_fight_under_declared_rounds_is_even(distance):
    twins = {side: {**FIGHTER, "side": side, "cells": 4, "ac": 12, "count": 2} for side in ("red", "blue")}

    found = report(twins, "cells", fights=500, **({"distance": distance} if distance else {}))

    assert holds(found.sides["red"].wins, (1 - found.draws) / 2)
    assert found.draws > 0
    assert sum(found.wins.values()) + found.draws + found.unfinished == pytest.approx(1)


@pytest.mark.parametrize(("rules", "exact"), [("srd", Fraction(3239, 8000)), ("combined", Fraction(189903, 400000))])
def test_the_losers_die_as_often_as_the_exact_odds_say(rules, exact):
    found = report({"anne": {}, "orc": ORC}, rules, fights=1500, steps=[dying("anne")])

    assert holds(found.creatures["anne"].dead, exact)


def test_one_round_agrees_with_the_exact_odds_of_its_attack():
    fight = setup({"bran": {"hit_die": 10, "hp": 66}, "orc": ORC}, "cells", round_limit=1)
    exact = attack_odds(fight.state, "orc", Act(use="axe", target="bran"), "bran")

    bran = final_report(fight, 1500, seed=1).creatures["bran"]

    assert holds(bran.bloodied, exact.bloodied)
    assert holds(bran.down, exact.dying + exact.dead)


@pytest.mark.parametrize("rules", ["rum", "combined"])
def test_the_winners_tend_their_own_dying(rules):
    creatures = {"anne": {}, "medic": {**FIGHTER, "kit_uses": 3}, "orc": ORC}
    steps = [dying("anne"), {"set": {"target": "orc", "status": "dead"}}]

    found = report(creatures, rules, steps=steps)

    assert found.wins["party"] == 1
    assert found.creatures["anne"].dead.value == 0
    assert 0.9 < found.creatures["medic"].kits.value <= 1


def test_the_winners_leave_the_losers_to_their_fate():
    assert not of(KitUsed, events({"anne": {}, "orc": {**ORC, "kit_uses": 3}}, steps=[dying("anne")]))


def test_one_who_burns_when_the_fight_ends_is_put_out():
    steps = [{"condition": {"target": "bran", "add": "burning"}}, {"set": {"target": "orc", "status": "dead"}}]

    state = replay(setup({"bran": FIGHTER, "orc": ORC}, "cells", steps=steps), 1, 1).state

    assert not has(state.creatures["bran"], "burning")
    assert state.creatures["bran"].hp < 120


@pytest.mark.parametrize("rules", ["srd", "cells"])
def test_a_fight_that_reaches_the_round_limit_is_counted_apart(rules):
    found = report({"bran": FIGHTER, "post": POST}, rules, fights=5, round_limit=7)

    assert (found.unfinished, found.draws, found.wins) == (1, 0, {"party": 0, "foes": 0})
    assert (found.lengths, found.attacks, found.unarmed) == ({7: 5}, 35, ["post"])


def test_three_sides_fight_until_one_is_left():
    found = report({side: {**ORC, "side": side} for side in "abc"})

    assert min(found.wins.values()) > 0
    assert sum(found.wins.values()) == pytest.approx(1)


def test_one_seed_gives_one_result_with_any_workers_and_batches(monkeypatch):
    ambush = stage(load_example())
    here = final_report(ambush, 12, seed=5)
    with open_workers(2) as workers:
        assert final_report(ambush, 12, 5, workers) == here
        assert list(simulate_each([ambush, ambush], 12, 5, workers)) == [here, here]
    monkeypatch.setattr(batches, "BATCH_SECONDS", 0)

    assert final_report(ambush, 12, seed=5) == here
    assert final_report(ambush, 12, seed=6).attacks != here.attacks


@pytest.mark.parametrize("rules", ["srd", "combined"])
def test_a_fight_does_not_depend_on_those_before_it(rules):
    creatures = {"bran": {**FIGHTER, "count": 3}, "miron": {"hero": "cleric"}, "orc": {**ORC, "count": 5, "cells": 6}}
    fight = setup(creatures, rules)
    arena, before = Arena(fight), pickle.dumps(fight)

    for number in range(1, 13):
        log = []
        Fight(arena, 1, number, log)
        assert log == replay(fight, 1, number).events
    assert pickle.dumps(fight) == before


def test_the_examples_and_the_count_of_attacks_are_true_of_the_replays():
    fight = setup({"bran": FIGHTER, "orc": ORC})
    found = final_report(fight, 40, seed=1)
    replays = [replay(fight, 1, number) for number in range(1, 41)]

    assert found.attacks == sum(len(of(AttackRolled, each.events)) for each in replays)
    firsts = {each.side: each.fight for each in found.examples if each.what == "win"}
    assert firsts == {side: [each.winner for each in replays].index(side) + 1 for side in ("party", "foes")}


def test_the_stream_starts_at_once_and_can_be_left():
    fights = [setup({"bran": FIGHTER, "orc": ORC}, rules) for rules in ("srd", "cells")]
    with open_workers(1, apart=True) as workers:
        stream = simulate(fights, 10**9, 1, workers)
        first, second = islice(stream, 2)
        stream.close()

    assert [each.rules for each in first] == ["srd", "cells"]
    assert 0 < sum(each.fights for each in first) < sum(each.fights for each in second)
    assert second[0] == final_report(fights[0], second[0].fights, 1)


def test_leaving_the_workers_ends_them_in_mid_task():
    with open_workers(1, apart=True) as (executor, _):
        assert executor.submit(abs, -1).result() == 1
        endless = executor.submit(time.sleep, 10**6)

    with pytest.raises(Problem, match="has died"):
        endless.result()


def test_a_scenario_sets_the_scene_with_its_steps_before_the_fight():
    ambush = stage(load_example())

    assert (ambush.surprised, ambush.weather) == (("miron", "teya"), Weather(rain=True, frost=True))
    assert has(ambush.state.creatures["lira"], "frozen")


def test_frost_and_surprise_tell():
    creatures = {"bran": FIGHTER, "orc": {**ORC, "warm_clothes": True}}

    happened = events(creatures, "cells", rounds=2, weather={"frost": True}, surprised="party")

    assert [each.creature for each in of(Surprised, happened)] == ["bran"]
    (attack,) = of(AttackRolled, happened, "bran")
    assert attack.roll.edge.disadvantage == ("frozen",)


def test_a_table_in_mid_round_is_taken_as_it_stands_and_left_alone():
    state = setup({"bran": {**FIGHTER, "hp": 70}, "orc": {**ORC, "hidden": True}}, "cells").state
    for command in (StartFight(), Next(), Declare({"orc": Declaration(use="axe", target="bran")})):
        state = execute(state, command, SeededPort(1)).state
    before = state.copy()

    fight = set_up(state, rules=PRESETS["srd"])

    assert fight.state.creatures["bran"].hp == 17
    assert final_report(fight, 5, 1).rules == "srd"
    assert state == before


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"creatures": {"bran": FIGHTER}}, "two sides"),
        ({"tactics": {"foe": "random"}}, "no “foe” in this fight. Did you mean foes"),
        ({"surprised": ["brann"]}, "Did you mean bran"),
        ({"distance": 20_000}, "distance must be"),
        ({"round_limit": 0}, "round limit"),
        ({"fights": 0}, "number of fights"),
    ],
)
def test_a_wrong_setup_is_explained(fields, says):
    with pytest.raises(Problem, match=says):
        report(**{"creatures": {"bran": FIGHTER, "orc": {**ORC, "actions": {"axe": AXE}}}, **fields})


def test_intervals_are_the_textbook_ones():
    assert (share(81, 263).low, share(81, 263).high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert (share(0, 20).low, share(0, 20).high) == pytest.approx((0, 0.1611), abs=1e-4)
    assert average({1: 1, 2: 1, 6: 1}, 3).high == pytest.approx(3 + 1.96 * (7 / 3) ** 0.5, abs=1e-3)


def test_the_dominated_fight_for_their_master_and_then_against_it():
    mage = {"level": 9, "max_hp": 900, "saves": {"con": 30}, "spells": ["dominate_person"], "slots": {5: 1}}
    creatures = {"mage": mage, "thug": ORC | {"side": "rivals", "max_hp": 900, "saves": {"wis": -30}}, "post": POST}
    cast = {"act": {"actor": "mage", "action": {"use": "dominate_person", "target": "thug"}}}

    blows = of(AttackRolled, events(creatures, rounds=30, steps=[cast], tactics={"rivals": ["random"]}), "thug")

    assert {blow.target for blow in blows[:8]} == {"post"}
    assert "mage" in {blow.target for blow in blows[8:]}
