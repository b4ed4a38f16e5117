"""Real fights, in rounds a CPU second: `uv run python benchmarks/simulation_real.py [OTHER_CHECKOUT | profile]`.

Another checkout, such as a worktree of a release, is timed in turns with this one, and the best of each counts.
So is the compiled simulator, if `HITCELLS_TWIN` names the folder that `python -m twin compile` has filled.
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
ROUNDS, TURNS = 5000, 3


def arena(monster, own=lambda each: each):
    count, level, rules = FIGHTS[monster]
    party = {kind: {"hero": kind, "level": level} for kind in ("fighter", "rogue", "cleric", "wizard")}
    creatures = party | {"it": {"srd": monster, "count": count}}
    found = own(Arena)(own(stage(parse_scenario({"rules": rules, "creatures": creatures}))))
    own(Fight)(found, 0, 1)
    return found


def speed(ready, fight=Fight):
    start, rounds, number = process_time(), 0, 0
    while rounds < ROUNDS:
        number += 1
        rounds += fight(ready, 1, number).rounds
    return rounds / (process_time() - start)


def timed(checkout, how):
    environment = os.environ | {"PYTHONPATH": str(Path(checkout) / "src")}
    return json.loads(subprocess.check_output([sys.executable, __file__, how], env=environment))


def main(other=None):
    if other == "once":
        print(json.dumps([speed(arena(monster)) for monster in FIGHTS]))
    elif other == "once compiled":
        from hitcells.analysis.native import carried_in, is_compiled

        assert is_compiled(), "HITCELLS_TWIN has no compiled twin."
        print(json.dumps([speed(arena(monster, carried_in), carried_in(Fight)) for monster in FIGHTS]))
    elif other == "profile":
        arenas = [arena(monster) for monster in FIGHTS]
        with cProfile.Profile() as profile:
            list(map(speed, arenas))
        pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(30).sort_stats("cumtime").print_stats(45)
    else:
        compare(other)


def compare(other):
    here = Path(__file__).parents[1]
    builds = {"other": (other, "once")} if other else {}
    builds["plain"] = here, "once"
    if "HITCELLS_TWIN" in os.environ:
        builds["compiled"] = here, "once compiled"
    runs = [[timed(*build) for build in builds.values()] for _ in range(TURNS)]
    best = [[max(speeds) for speeds in zip(*own, strict=True)] for own in zip(*runs, strict=True)]
    print(f"{'':12}", *(f"{name:>8}" for name in builds))
    for monster, *speeds in zip(FIGHTS, *best, strict=True):
        print(f"{monster:12}", *(f"{each:8.0f}" for each in speeds))
    print(f"{'times':12}", *(f"{geometric_mean(each) / geometric_mean(best[0]):8.2f}" for each in best))


if __name__ == "__main__":
    main(*sys.argv[1:])
