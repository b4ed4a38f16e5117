"""Real fights, in rounds a CPU second: `uv run python benchmarks/simulation_real.py [OTHER_CHECKOUT | profile]`.

Another checkout, such as a worktree of a release, is timed beside this one. So is the compiled simulator, if
`HITCELLS_TWIN` names the folder that `python -m twin compile` has filled. A shared machine's speed drifts by a third
within seconds, so they take turns of a hundred rounds, each in its own process.
"""

import cProfile
import os
import pstats
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import geometric_mean, median
from time import process_time

from hitcells.analysis.arena import Arena
from hitcells.analysis.fight import Fight
from hitcells.analysis.setup import stage
from hitcells.scenario import parse_scenario

FIGHTS = {"orc": (5, 3, "combined"), "hill_giant": (2, 5, "srd"), "hobgoblin": (10, 5, "cells")}
ROUNDS, TURNS, TRIES = 100, 50, 5


def arena(monster, own=lambda each: each):
    count, level, rules = FIGHTS[monster]
    party = {kind: {"hero": kind, "level": level} for kind in ("fighter", "rogue", "cleric", "wizard")}
    creatures = party | {"it": {"srd": monster, "count": count}}
    found = own(Arena)(own(stage(parse_scenario({"rules": rules, "creatures": creatures}))))
    own(Fight)(found, 0, 1)
    return found


def turns(monster, own=lambda each: each):
    """The fights, rounds and CPU seconds of each turn, from the first fight on."""
    ready, fight, number = arena(monster, own), own(Fight), 0
    for _ in range(TURNS):
        start, first, rounds = process_time(), number, 0
        while rounds < ROUNDS:
            number += 1
            rounds += fight(ready, 1, number).rounds
        yield number - first, rounds, process_time() - start


def contend(own=lambda each: each):
    """Take a turn for each line that comes in."""
    due = (turn for monster in FIGHTS for turn in turns(monster, own))
    for _ in sys.stdin:
        print(*next(due), flush=True)


def race(builds):
    """The totals of one try, by build, monster and measure."""
    totals = Counter()
    with ExitStack() as stack:
        players = {name: stack.enter_context(started(*build)) for name, build in builds.items()}
        for monster, _, (name, player) in product(FIGHTS, range(TURNS), players.items()):
            print(file=player.stdin, flush=True)
            for measure, amount in zip(("fights", "rounds", "seconds"), player.stdout.readline().split(), strict=True):
                totals[name, monster, measure] += float(amount)
    return totals


def started(checkout, how):
    environment = os.environ | {"PYTHONPATH": str(Path(checkout) / "src")}
    command = [sys.executable, __file__, how]
    return subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def compare(other):
    here = Path(__file__).parents[1]
    builds = {"other": (other, "contend")} if other else {}
    builds["plain"] = here, "contend"
    if "HITCELLS_TWIN" in os.environ:
        builds["compiled"] = here, "contend compiled"
    tries, first = [race(builds) for _ in range(TRIES)], next(iter(builds))

    def speeds(name, monster, measure):
        return [each[name, monster, measure] / each[name, monster, "seconds"] for each in tries]

    def means(name, measure):
        return map(geometric_mean, zip(*(speeds(name, monster, measure) for monster in FIGHTS), strict=True))

    def times(name, measure):
        ratios = [own / theirs for own, theirs in zip(means(name, measure), means(first, measure), strict=True)]
        return f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"

    print(f"{'':16}", *(f"{name:>22}" for name in builds))
    for monster in FIGHTS:
        print(f"{monster:16}", *(f"{median(speeds(name, monster, 'rounds')):22.0f}" for name in builds))
    for measure in ("rounds", "fights"):
        print(f"{'times, ' + measure:16}", *(f"{times(name, measure):>22}" for name in builds))


def main(other=None):
    if other == "contend":
        contend()
    elif other == "contend compiled":
        from hitcells.analysis.native import carried_in, is_compiled

        assert is_compiled(), "HITCELLS_TWIN has no compiled twin."
        contend(carried_in)
    elif other == "profile":
        under_way = [turns(monster) for monster in FIGHTS]
        for each in under_way:
            next(each)  # Setting up is no part of it.
        with cProfile.Profile() as profile:
            list(map(list, under_way))
        pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(30).sort_stats("cumtime").print_stats(45)
    else:
        compare(other)


if __name__ == "__main__":
    main(*sys.argv[1:])
