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
from hitcells.engine.rules.board.ways import way_to, way_toward, within
from hitcells.engine.runner import execute, new_state, open_scene, play
from hitcells.engine.runner.agenda import SILENCE
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from tests.engine.random_play import restore, store
from tests.engine.test_properties import answer

SIDE = 12
CLUB = {"club": {"kind": "melee", "to_hit": 5, "damage": "4d10"}}


def crowded(random, preset, walls=20):
    squares = [(x, y) for x in range(SIDE) for y in range(SIDE)]
    board = Board(
        walls=tuple(random.sample(squares, walls)), rough=tuple(random.sample(squares, 25)), width=SIDE, height=SIDE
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


def movers(walls, seeds):
    """Each with its ground, and what it costs to get to each free place. A third of them crawl."""
    for seed in range(seeds):
        scene = open_scene(crowded(Random(seed), "srd", walls))
        for number, mover in enumerate(scene.creatures.values()):
            ground = ground_for(scene, space.crowd(scene), mover)
            ground.pace = 5 if number % 3 else 10
            yield scene, mover, ground, within(ground, mover.place, 10_000)


def feet(ground, start, way):
    steps = list(pairwise([start, *way]))
    assert all(gap(Body(*first), Body(*second)) == 1 and ground.cost(first, second) for first, second in steps)
    return sum(ground.cost(*step) for step in steps)


@pytest.mark.parametrize("walls", [20, 55])
def test_a_way_is_as_short_as_any_and_so_is_one_of_which_only_the_beginning_is_given(walls):
    ways_found = cut_short = 0
    for _, mover, ground, places in movers(walls, 10):
        for square, least in list(places.items())[::7]:
            assert feet(ground, mover.place, way_to(ground, mover.place, square)) == least
            first = way_to(ground, mover.place, square, 3)
            rest = way_to(ground, first[-1], square) if first else []
            assert feet(ground, mover.place, first + rest) == least
            ways_found, cut_short = ways_found + 1, cut_short + bool(rest)
    assert (ways_found > 200, cut_short > 20) == (True, True)


@pytest.mark.parametrize("reach", [1, 3])
def test_a_way_toward_another_is_the_shortest_to_any_place_with_it_in_reach_and_sight(reach):
    ways_found = 0
    for scene, mover, ground, places in movers(40, 8):
        for target in [body_of(other) for other in scene.creatures.values() if other is not mover]:
            bodies = [Body(*place, ground.side) for place in places]
            ends = {at[:2] for at in bodies if gap(at, target) <= reach and in_sight(scene.state.board, at, target)}
            way = way_toward(ground, mover.place, target, reach)
            cost = feet(ground, mover.place, way)
            if ends:
                assert ([mover.place, *way][-1] in ends, cost) == (True, min(places[end] for end in ends))
                ways_found += 1
    assert ways_found > 200


def test_where_there_is_no_way_it_comes_as_near_as_it_can():
    cut_off = 0
    for scene, mover, ground, places in movers(55, 6):
        for square in scene.state.board.walls[:8]:
            way = way_to(ground, mover.place, square)
            nearest = min((gap(Body(*place), Body(*square)), cost) for place, cost in places.items())
            assert (gap(Body(*[mover.place, *way][-1]), Body(*square)), feet(ground, mover.place, way)) == nearest
            cut_off += nearest[0] > 1
    assert cut_off > 50


def test_the_crowd_is_kept_up_through_a_round():
    for before, command, seed, _ in rounds("srd", 6):
        scene = open_scene(before.copy(), SeededPort(seed))
        space.crowd(scene).enemies_of("party", upright=True)
        play(scene, command)
        kept, fresh = (
            (
                {cell: {each.id for each in there} for cell, there in crowd.on.items()},
                [crowd.enemies_of(side, upright) for side in ("party", "foes") for upright in (True, False)],
            )
            for crowd in (space.crowd(scene), Crowd(scene.creatures))
        )
        assert kept == fresh
