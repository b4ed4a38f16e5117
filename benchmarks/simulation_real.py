"""Real fights, in rounds a CPU second: `uv run python benchmarks/simulation_real.py [OTHER_CHECKOUT | profile]`.

Another checkout, such as a worktree of a release, is timed in turns with this one, and the best of each counts.
"""

import cProfile
import json
import os
import pstats
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean
from time import process_time

from hitcells.analysis.arena import Arena
from hitcells.analysis.fight import Fight
from hitcells.analysis.setup import stage
from hitcells.scenario import parse_scenario

FIGHTS = {"orc": (5, 3, "combined"), "hill_giant": (2, 5, "srd"), "hobgoblin": (10, 5, "cells")}
ROUNDS, TURNS = 200, 3


def arena(monster):
    count, level, rules = FIGHTS[monster]
    party = {kind: {"hero": kind, "level": level} for kind in ("fighter", "rogue", "cleric", "wizard")}
    creatures = party | {"it": {"srd": monster, "count": count}}
    found = Arena(stage(parse_scenario({"rules": rules, "creatures": creatures})))
    Fight(found, 0, 1)
    return found


def speed(ready):
    start, rounds, number = process_time(), 0, 0
    while rounds < ROUNDS:
        number += 1
        rounds += Fight(ready, 1, number).rounds
    return rounds / (process_time() - start)


def timed(checkout):
    environment = os.environ | {"PYTHONPATH": str(Path(checkout) / "src")}
    return json.loads(subprocess.check_output([sys.executable, __file__, "once"], env=environment))


def main(other=None):
    if other == "once":
        print(json.dumps([speed(arena(monster)) for monster in FIGHTS]))
    elif other == "profile":
        arenas = [arena(monster) for monster in FIGHTS]
        with cProfile.Profile() as profile:
            list(map(speed, arenas))
        pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(30).sort_stats("cumtime").print_stats(45)
    else:
        checkouts = [Path(__file__).parents[1], *([other] if other else [])]
        runs = [[timed(checkout) for checkout in checkouts] for _ in range(TURNS)]
        best = [[max(speeds) for speeds in zip(*own, strict=True)] for own in zip(*runs, strict=True)]
        for monster, *speeds in zip(FIGHTS, *best, strict=True):
            print(f"{monster:12}", *(f"{each:8.0f}" for each in speeds))
        if other:
            print(f"{geometric_mean(best[0]) / geometric_mean(best[1]):.2f} times the other")


if __name__ == "__main__":
    main(*sys.argv[1:])
