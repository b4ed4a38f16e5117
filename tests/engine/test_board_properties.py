"""What holds on any board."""

from itertools import combinations, pairwise
from random import Random

import pytest

from hitcells.engine.model.board import Board
from hitcells.engine.model.commands import PlayRound
from hitcells.engine.model.declarations import Declaration, Move
from hitcells.engine.model.events import Walked
from hitcells.engine.rules import space
from hitcells.engine.rules.board.crowd import Crowd
from hitcells.engine.rules.board.geometry import Body, body_of, fits, gap, in_sight
from hitcells.engine.rules.board.walking import ground_for
from hitcells.engine.rules.board.ways import way_to, within
from hitcells.engine.runner import execute, new_state, open_scene, play
from hitcells.engine.runner.agenda import SILENCE
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from tests.engine.random_play import restore, store
from tests.engine.test_properties import answer

SIDE = 12
CLUB = {"club": {"kind": "melee", "to_hit": 5, "damage": "4d10"}}


def crowded(random, preset):
    squares = [(x, y) for x in range(SIDE) for y in range(SIDE)]
    board = Board(
        walls=tuple(random.sample(squares, 20)), rough=tuple(random.sample(squares, 25)), width=SIDE, height=SIDE
    )
    sheets, bodies = {}, []
    while len(sheets) < 8:
        body = Body(*random.choice(squares), random.choice([1, 1, 1, 2]))
        if fits(board, body) and all(gap(body, other) for other in bodies):
            bodies.append(body)
            sheets[f"c{len(sheets)}"] = {
                "place": body[:2], "size": "large" if body.side > 1 else "medium", "actions": CLUB, "max_hp": 40,
                "side": random.choice(["party", "foes"]), "speed": random.choice([10, 30]),
                "hidden": random.random() < 0.1,
            }  # fmt: skip
    return new_state(PRESETS[preset], parse_sheets(sheets), board)


def rounds(preset, seeds):
    for seed in range(seeds):
        random = Random(seed)
        state = crowded(random, preset)
        free = [(x, y) for x in range(SIDE) for y in range(SIDE) if (x, y) not in state.board.solid]
        for number in range(3):
            names = list(state.creatures)
            moves = {
                name: random.choice(
                    [Move(to=random.choice(free)), Move(toward=random.choice(names)), Move(away=random.choice(names))]
                )
                for name in names
                if state.creatures[name].status == "up"
            }
            command = PlayRound({name: Declaration(move=move) for name, move in moves.items()})
            outcome = execute(state, command, SeededPort(number))
            yield state, command, number, outcome
            state = outcome.state


@pytest.mark.parametrize("preset", ["srd", "cells"])
def test_nobody_ends_in_a_wall_or_on_another_or_walks_beyond_their_speed(preset):
    walks = 0
    for before, _, _, (state, events) in rounds(preset, 25):
        bodies = [body_of(creature) for creature in state.creatures.values() if creature.status != "dead"]
        assert all(fits(state.board, body) for body in bodies)
        assert all(gap(first, second) for first, second in combinations(bodies, 2))
        for walk in (event for event in events if isinstance(event, Walked)):
            walks += 1
            assert (walk.way[0], walk.way[-1]) == (
                before.creatures[walk.creature].place,
                state.creatures[walk.creature].place,
            )
            steps = [gap(Body(*first), Body(*second)) for first, second in pairwise(walk.way)]
            assert 5 * sum(steps) <= state.creatures[walk.creature].sheet.speed
    assert walks > 300


def test_sight_is_mutual():
    for seed in range(10):
        state = crowded(Random(seed), "srd")
        bodies = [*map(body_of, state.creatures.values())]
        seen = [(in_sight(state.board, a, b), in_sight(state.board, b, a)) for a, b in combinations(bodies, 2)]
        assert set(seen) == {(True, True), (False, False)}


@pytest.mark.parametrize("preset", ["srd", "cells"])
def test_storing_and_restoring_in_mid_move_changes_nothing(preset):
    for before, command, seed, unbroken in rounds(preset, 5):
        dice = SeededPort(seed)
        state, events = execute(before, command, SILENCE)
        while state.waiting:
            state = restore(store(state))
            state, more = execute(state, answer(state.waiting[0].question, dice), SILENCE)
            events += more
        assert (state, events) == unbroken


def test_a_way_is_as_short_as_any():
    ways_found = 0
    for seed in range(12):
        scene = open_scene(crowded(Random(seed), "srd"))
        for mover in scene.creatures.values():
            ground = ground_for(scene, space.crowd(scene), mover)
            for square, feet in list(within(ground, mover.place, 1000).items())[::7]:
                costs = [ground.cost(*step) for step in pairwise([mover.place, *way_to(ground, mover.place, square)])]
                assert (all(costs), sum(costs)) == (True, feet)
                ways_found += 1
    assert ways_found > 500


def test_the_crowd_is_kept_up_through_a_round():
    for before, command, seed, _ in rounds("srd", 6):
        scene = open_scene(before.copy(), SeededPort(seed))
        space.crowd(scene)
        play(scene, command)
        kept, fresh = (
            {cell: {each.id for each in there} for cell, there in crowd.on.items()}
            for crowd in (space.crowd(scene), Crowd(scene.creatures))
        )
        assert kept == fresh
