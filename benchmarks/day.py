"""A day of three fights, from the command's start to its answer: `uv run python benchmarks/day.py [DAYS]`.

It plays `examples/day.yaml` on two workers, and fails if a compiled build takes longer than 10 seconds.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter

from hitcells.analysis.native import is_compiled

FILE = Path(__file__).parents[1] / "examples" / "day.yaml"
MOST_SECONDS = 10


def main(days=None):
    command = [sys.executable, "-m", "hitcells", "day", FILE, "--workers", "2", "--json"]
    start, cpu = perf_counter(), sum(os.times()[:4])
    report = json.loads(subprocess.check_output([*command, *(["--days", days] if days else [])]))
    seconds, cpu = perf_counter() - start, sum(os.times()[:4]) - cpu

    stages = report["stages"]
    rounds = sum(stage["rounds"]["value"] * stage["fought"]["value"] for stage in stages if stage["rounds"])
    cells = max(hero["cells"]["high"] - hero["cells"]["value"] for hero in stages[-1]["creatures"].values())
    dead = stages[-1]["party"]["dead"]
    print(f"{report['days']} days of {rounds:.1f} rounds, {'compiled' if is_compiled() else 'in plain Python'}")
    print(f"{seconds:.1f} s, and {cpu:.1f} CPU seconds")
    print(f"At its end: a death in {dead['low']:.1%} to {dead['high']:.1%} of days; a hero's cells to ±{cells:.2f}")
    return is_compiled() and seconds > MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
