"""Times a declared round in which everyone closes in and strikes, on a board with walls."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import mean
from time import process_time
from typing import NamedTuple

from hitcells.engine.model.board import LONGEST_SIDE, Board, Square
from hitcells.engine.model.commands import PlayRound
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Declaration, Move
from hitcells.engine.model.events import AttackRolled, Walked
from hitcells.engine.model.state import State
from hitcells.engine.rules.space import distance
from hitcells.engine.runner import execute, new_state
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from hitcells.server.serving import calm_the_collector

TRIES = 7  # Of each case. The quickest counts whole, as a short round alone would find a quiet moment more often.
ROUNDS = 4
WALLS = 0.1  # Of the squares.

Aim = Callable[[Creature, list[Creature]], Creature]


class Case(NamedTuple):
    creatures: int  # In one melee.
    side: int  # Of its ground.
    boards: list[list[int]]  # The seeds of the melees on each.


class Round(NamedTuple):
    seconds: float
    steps: int
    blows: int


CASES = {
    "20 creatures on 40 × 40": Case(20, 40, [[seed] for seed in range(20)]),
    "ten such melees on one board": Case(20, 40, [list(range(10)), list(range(10, 20))]),
    "one melee of 200 on 40 × 40": Case(200, 40, [[0], [1]]),
    "one melee of 200 on 126 × 126": Case(200, 126, [[0], [1]]),
}
AIMS: dict[str, Aim] = {
    "Each goes for the nearest enemy who is up": lambda me, foes: min(
        foes, key=lambda foe: (foe.status != "up", distance(me, foe))
    ),
    "Each goes for a random enemy, past all the others": lambda me, foes: Random(me.id).choice(foes),
}


def set_out(case: Case, seeds: Sequence[int]) -> tuple[State, list[list[str]]]:
    """A melee for each seed, side by side on one board, and who is in each."""
    side = case.side
    across = min(len(seeds), LONGEST_SIDE // side)
    walls: list[Square] = []
    sheets: dict[str, object] = {}
    melees = [[f"m{seed}c{n}" for n in range(case.creatures)] for seed in seeds]
    for number, (seed, names) in enumerate(zip(seeds, melees, strict=True)):
        left, top = number % across * side, number // across * side
        ground = [(left + x, top + y) for x in range(side) for y in range(side)]
        squares = Random(seed).sample(ground, len(names) + int(WALLS * side * side))
        walls += squares[len(names) :]
        sheets |= {name: {"srd": "orc", "side": "ab"[n % 2], "place": squares[n]} for n, name in enumerate(names)}
    board = Board(walls=tuple(walls), width=across * side, height=-(-len(seeds) // across) * side)
    return new_state(PRESETS["cells"], parse_sheets(sheets), board), melees


def declare(state: State, melees: list[list[str]], aim: Aim) -> PlayRound:
    plans = {}
    for names in melees:
        melee = [state.creatures[name] for name in names]
        for me in [each for each in melee if each.status == "up"]:
            foe = aim(me, [other for other in melee if other.sheet.side != me.sheet.side]).id
            plans[me.id] = Declaration("greataxe", target=foe, move=Move(toward=foe), move_first=True)
    return PlayRound(plans)


def play(state: State, melees: list[list[str]], aim: Aim) -> list[Round]:
    port, rounds = SeededPort(melees[0][0]), []
    for _ in range(ROUNDS):
        command = declare(state, melees, aim)
        start = process_time()
        state, events = execute(state, command, port)
        seconds = process_time() - start
        steps = sum(len(event.way) - 1 for event in events if isinstance(event, Walked))
        rounds.append(Round(seconds, steps, sum(isinstance(event, AttackRolled) for event in events)))
    return rounds


def compare(boards: dict[str, list[tuple[State, list[list[str]]]]], aim: Aim) -> None:
    # They take turns, so that a busy machine slows them all alike.
    tries = [
        {title: [each for board in own for each in play(*board, aim)] for title, own in boards.items()}
        for _ in range(TRIES)
    ]
    first: list[float] = []
    for title in boards:
        best = min((each[title] for each in tries), key=lambda rounds: sum(each.seconds for each in rounds))
        means = [mean(column) for column in zip(*best, strict=True)]
        first = first or means
        time, steps, blows = (own / base for own, base in zip(means, first, strict=True))
        print(f"  {title}: mean {1000 * means[0]:.1f} ms, at most {1000 * max(best).seconds:.0f} ms;", end=" ")
        print(f"{time:.1f} times the first, for {steps:.1f} times the steps and {blows:.1f} times the blows")


def main() -> None:
    boards = {title: [set_out(case, seeds) for seeds in case.boards] for title, case in CASES.items()}
    calm_the_collector()
    for title, aim in AIMS.items():
        print(title)
        compare(boards, aim)


if __name__ == "__main__":
    main()
