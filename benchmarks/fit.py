"""Fit fights to four rounds, time it, and play each again under another seed: `uv run python benchmarks/fit.py`.

Name `more` for other bands, and `risk` to ask for a 10% risk of death as well. It fails if a fight that is said
to fit does not last 3 to 5 rounds.
"""

import json
import os
import sys
from time import perf_counter

import hitcells
from hitcells.analysis.verdict import party_in

WORKERS = 2
OTHER_SEED = 2024
FIGHTS = 200

# The party's level, the monsters, and what else the file says.
FIRST = {
    "a goblin ambush": (1, {"goblin": 4}, {"surprised": ["party"]}),
    "a young dragon": (5, {"young_green_dragon": 1}, {}),
    "a mixed band": (3, {"bugbear": 1, "hobgoblin": 2, "goblin": 4}, {}),
}
MORE = {
    "kobolds": (1, {"kobold": 8}, {}),
    "wolves from afar": (2, {"dire_wolf": 1, "wolf": 3}, {"distance": 60}),
    "a crypt": (3, {"ghoul": 2, "skeleton": 3, "zombie": 2}, {"rules": "cells"}),
    "a young red dragon": (5, {"young_red_dragon": 1}, {}),
    "a troll": (5, {"troll": 1}, {}),
    "a mage with guards": (7, {"mage": 1, "veteran": 2}, {}),
    "an adult dragon": (11, {"adult_black_dragon": 1}, {}),
    "giants": (11, {"frost_giant": 2, "winter_wolf": 2}, {}),
    "orcs without cells": (3, {"orc": 5}, {"rules": "srd"}),
}


def scenario(level, monsters, fields):
    heroes = {kind: {"hero": kind, "level": level} for kind in ("fighter", "rogue", "cleric", "wizard")}
    foes = {kind: {"srd": kind, "count": count} for kind, count in monsters.items()}
    return hitcells.loads(json.dumps({"creatures": heroes | foes, **fields}))[0]


def cpu_seconds():
    return sum(os.times()[:4])


def main(words):
    missed = 0
    print("| fight | level | fitted | rounds before | under another seed | a death | fights | seconds | CPU seconds |")
    print("|---|--:|---|--:|--:|--:|--:|--:|--:|")
    for name, (level, monsters, fields) in (MORE if "more" in words else FIRST).items():
        start, cpu = perf_counter(), cpu_seconds()
        fitted = hitcells.fit(scenario(level, monsters, fields), risk=0.1 if "risk" in words else None, workers=WORKERS)
        seconds, cpu = perf_counter() - start, cpu_seconds() - cpu

        (fit,), again = fitted.fights, fitted.scenario.simulate(fights=FIGHTS, seed=OTHER_SEED, workers=WORKERS)
        bands = ", ".join(f"{band.count} × {band.health}" for band in fit.bands)
        said = "".join(f" ({each})" for each in fit.shortfalls)
        figures = [f"{fit.before.rounds.value:.1f}", f"{again.rounds.value:.1f}", f"{party_in(again).death.value:.0%}"]
        row = [name, level, bands + said, *figures, fit.fights, f"{seconds:.1f}", f"{cpu:.1f}"]
        print("|", " | ".join(map(str, row)), "|", flush=True)
        missed += not 3 <= again.rounds.value <= 5 and set(fit.shortfalls) <= {"too_risky", "too_safe"}
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
