"""Times a declared round in which everyone closes in and strikes, on a board with walls."""

from random import Random
from statistics import median
from time import process_time

from hitcells.engine.model.board import Board
from hitcells.engine.model.commands import PlayRound
from hitcells.engine.model.declarations import Declaration, Move
from hitcells.engine.runner import execute, new_state
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets

WALLS = 0.1  # Of the squares.


def rounds(creatures: int, side: int, seed: int) -> list[float]:
    """Each goes for an enemy that is picked at random, so most have far to go."""
    random = Random(seed)
    squares = random.sample([(x, y) for x in range(side) for y in range(side)], creatures + int(WALLS * side * side))
    board = Board(walls=tuple(squares[creatures:]), width=side, height=side)
    sheets = {f"c{n}": {"srd": "orc", "side": "ab"[n % 2], "place": squares[n]} for n in range(creatures)}
    state, port, times = new_state(PRESETS["cells"], parse_sheets(sheets), board), SeededPort(seed), []
    targets = {f"c{n}": f"c{random.randrange(1 - n % 2, creatures, 2)}" for n in range(creatures)}
    for _ in range(4):
        able = {name: target for name, target in targets.items() if state.creatures[name].status == "up"}
        plans = {n: Declaration("greataxe", target=t, move=Move(toward=t), move_first=True) for n, t in able.items()}
        start = process_time()
        state = execute(state, PlayRound(plans), port).state
        times.append(process_time() - start)
    return times


def main() -> None:
    for creatures, side, seeds in ((20, 40, 10), (200, 40, 2), (200, 126, 2)):
        times = [1000 * each for seed in range(seeds) for each in rounds(creatures, side, seed)]
        print(f"{creatures} creatures on {side} × {side}: median {median(times):.0f} ms, at most {max(times):.0f} ms")


if __name__ == "__main__":
    main()
