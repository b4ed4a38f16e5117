"""Times a declared round in which everyone closes in and strikes, on a board with walls."""

from collections.abc import Sequence
from random import Random
from statistics import mean
from time import process_time

from hitcells.engine.model.board import LONGEST_SIDE, Board, Square
from hitcells.engine.model.commands import PlayRound
from hitcells.engine.model.declarations import Declaration, Move
from hitcells.engine.model.events import AttackRolled, Walked
from hitcells.engine.runner import execute, new_state
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets

TRIES = 5  # Of each case. The quickest counts whole, as a short round alone would find a quiet moment more often.
WALLS = 0.1  # Of the squares.


def rounds(creatures: int, side: int, seeds: Sequence[int]) -> list[tuple[float, int]]:
    """A melee for each seed, side by side on one board. Each goes for a random enemy, so most have far to go.

    Give each round's seconds, and its deeds: the squares walked and the blows struck.
    """
    across = min(len(seeds), LONGEST_SIDE // side)
    walls: list[Square] = []
    sheets: dict[str, object] = {}
    targets: dict[str, str] = {}
    for number, seed in enumerate(seeds):
        random, left, top = Random(seed), number % across * side, number // across * side
        ground = [(left + x, top + y) for x in range(side) for y in range(side)]
        squares = random.sample(ground, creatures + int(WALLS * side * side))
        walls += squares[creatures:]
        for n in range(creatures):
            sheets[f"m{seed}c{n}"] = {"srd": "orc", "side": "ab"[n % 2], "place": squares[n]}
            targets[f"m{seed}c{n}"] = f"m{seed}c{random.randrange(1 - n % 2, creatures, 2)}"
    board = Board(walls=tuple(walls), width=across * side, height=-(-len(seeds) // across) * side)
    state, port, times = new_state(PRESETS["cells"], parse_sheets(sheets), board), SeededPort(seeds[0]), []
    for _ in range(4):
        able = {name: target for name, target in targets.items() if state.creatures[name].status == "up"}
        plans = {n: Declaration("greataxe", target=t, move=Move(toward=t), move_first=True) for n, t in able.items()}
        start = process_time()
        state, events = execute(state, PlayRound(plans), port)
        seconds = process_time() - start
        steps = sum(len(event.way) - 1 for event in events if isinstance(event, Walked))
        times.append((seconds, steps + sum(isinstance(event, AttackRolled) for event in events)))
    return times


def main() -> None:
    cases = {
        "20 creatures on 40 × 40": (20, 40, [[seed] for seed in range(10)]),
        "those ten melees at once, 200 creatures": (20, 40, [list(range(10))]),
        "one melee of 200 on 40 × 40": (200, 40, [[0], [1]]),
        "one melee of 200 on 126 × 126": (200, 126, [[0], [1]]),
    }
    # They take turns, so that a busy machine slows them all alike.
    tries = [
        {
            title: [each for seeds in runs for each in rounds(creatures, side, seeds)]
            for title, (creatures, side, runs) in cases.items()
        }
        for _ in range(TRIES)
    ]
    first: tuple[float, float] | None = None
    for title in cases:
        best = min((each[title] for each in tries), key=lambda played: sum(seconds for seconds, _ in played))
        ms, deeds = 1000 * mean(seconds for seconds, _ in best), mean(count for _, count in best)
        first = first or (ms, deeds)
        print(f"{title}: mean {ms:.1f} ms, at most {1000 * max(best)[0]:.0f} ms;", end=" ")
        print(f"{ms / first[0]:.1f} times the first, for {deeds / first[1]:.1f} times the steps and blows")


if __name__ == "__main__":
    main()
