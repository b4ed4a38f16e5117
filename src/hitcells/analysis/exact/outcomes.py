"""Everything that can come of a command: the engine runs once for each way that the dice can fall.

Faces that the rules cannot tell apart are one branch, and equal states are merged after every step of the agenda.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple

from msgspec import msgpack
from msgspec.structs import replace

from hitcells.engine.model.codec import enc_hook
from hitcells.engine.model.dice import Dice, Rolled, Term
from hitcells.engine.model.events import Event
from hitcells.engine.model.names import Purpose
from hitcells.engine.model.questions import Choice, D20Question, DiceQuestion
from hitcells.engine.model.state import State
from hitcells.engine.model.steps import Step
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.runner import open_scene
from hitcells.engine.runner.handlers import run_step, with_triggers
from hitcells.text.language import Phrase, Problem

MAX_RUNS = 150_000
MAX_TOTALS = 5000  # That one roll can come to.

# A value, and in how many of the equally likely ways it comes up.
Branches = Sequence[tuple[int, int]]
Rule = Callable[[Scene], Steps]

_PASS_OR_FAIL: frozenset[Purpose] = frozenset(
    {"save", "cell_save", "death_one", "death_two", "concentration", "burns_save", "cold_check", "escape"}
)
_encode = msgpack.Encoder(enc_hook=enc_hook).encode


class TooManyOutcomes(Problem):
    def __init__(self) -> None:
        super().__init__(Phrase("There are too many outcomes to count them all. Simulate it instead."))


class Outcome(NamedTuple):
    state: State
    signs: frozenset[str]  # What was noticed on the way to it.
    chance: Fraction


class Enumerator:
    """It runs the engine `most_runs` times in all, and then raises `TooManyOutcomes`.

    `notice` gives the signs that an event leaves, for what no state shows, such as a hit that dealt nothing.
    """

    def __init__(self, most_runs: int = MAX_RUNS, notice: Callable[[Event], Iterable[str]] = lambda _: ()) -> None:
        self._runs_left = most_runs
        self._notice = notice

    def outcomes(self, state: State, first: Step | Rule) -> list[Outcome]:
        """All that a command or a rule can lead to. Choices go by default, and waking takes its least time."""
        found: dict[Hashable, Outcome] = {}
        open_ends: dict[Hashable, Outcome] = {None: Outcome(state, frozenset(), Fraction(1))}
        agendas: dict[Hashable, tuple[Step | Rule, ...]] = {None: (first,)}
        while open_ends:
            earlier = [(outcome, agendas[key]) for key, outcome in open_ends.items()]
            open_ends, agendas = {}, {}
            for before, (step, *rest) in earlier:
                for after, follow_ups in self._branches(before, step):
                    agenda = (*follow_ups, *rest)
                    key = (_fingerprint(after.state, agenda), after.signs)
                    agendas[key] = agenda
                    merged = open_ends if agenda else found
                    merged[key] = after._replace(chance=after.chance + merged[key].chance) if key in merged else after
        return list(found.values())

    def _branches(self, before: Outcome, step: Step | Rule) -> Iterator[tuple[Outcome, Steps]]:
        port = _Odometer(before.state)
        while True:
            self._runs_left -= 1
            if self._runs_left < 0:
                raise TooManyOutcomes
            scene = open_scene(before.state.copy(), port)
            follow_ups = with_triggers(scene, step(scene)) if callable(step) else run_step(scene, step)
            signs = before.signs.union(*map(self._notice, scene.events))
            yield Outcome(scene.state, signs, before.chance * port.chance()), follow_ups
            if not port.turn():
                return


def _fingerprint(state: State, agenda: object) -> bytes:
    """Sheets are left out: they are large, and no roll changes one."""
    creatures = [replace(creature, sheet=None) for creature in state.creatures.values()]
    return _encode((replace(state, creatures=None), creatures, agenda))


class _Odometer:
    """A port with a wheel for each question. Run after run it goes through every series of answers."""

    def __init__(self, state: State) -> None:
        self._creatures = state.creatures
        self._wheels: list[Branches] = []
        self._positions: list[int] = []
        self._asked = self._ways = self._all_ways = 0
        self._rewind()

    def d20(self, question: D20Question) -> tuple[int, ...]:
        faces = _d20_branches(question.purpose, question.sway, self._needed(question), question.critical_on)
        return (self._answer(faces, 400),)

    def roll(self, question: DiceQuestion) -> Rolled:
        dice = question.dice
        if question.purpose == "wake":
            return Rolled(dice, (), dice.lowest)
        return Rolled(dice, (), self._answer(totals(dice), prod(dice.sides)))

    def choose(self, question: Choice) -> str:
        return question.default

    def chance(self) -> Fraction:
        return Fraction(self._ways, self._all_ways)

    def turn(self) -> bool:
        """Go on to the next series, if there is one."""
        while self._wheels and self._positions[-1] == len(self._wheels[-1]) - 1:
            self._wheels.pop()
            self._positions.pop()
        if self._wheels:
            self._positions[-1] += 1
        self._rewind()
        return bool(self._wheels)

    def _rewind(self) -> None:
        self._asked, self._ways, self._all_ways = 0, 1, 1

    def _answer(self, branches: Branches, all_ways: int) -> int:
        if self._asked == len(self._wheels):
            self._wheels.append(branches)
            self._positions.append(0)
        value, ways = branches[self._positions[self._asked]]
        self._asked += 1
        self._ways *= ways
        self._all_ways *= all_ways
        return value

    def _needed(self, question: D20Question) -> int | None:
        """The face that meets the DC. None where it also matters by how much, as it does against a Shield."""
        if question.purpose == "attack" and question.target is not None:
            actions = self._creatures[question.target].sheet.actions.values()
            plain = not any(action.trigger == "hit" for action in actions)
        else:
            plain = question.purpose == "death_save" or question.purpose in _PASS_OR_FAIL
        return question.dc - question.bonus if plain and question.dc is not None else None


@lru_cache(maxsize=1024)
def _d20_branches(purpose: Purpose, sway: int, needed: int | None, critical_on: int) -> Branches:
    """One face for each kind of result, out of the 400 ways in which two d20 can fall."""
    kinds: dict[Hashable, tuple[int, int]] = {}
    for face in range(1, 21):
        kind: Hashable = face
        if needed is not None:
            kind = face >= needed if purpose in _PASS_OR_FAIL else (face >= needed, face == 1, face >= critical_on)
        ways = 20 + sway * (2 * face - 21)
        kinds[kind] = (face, ways + (kinds[kind][1] if kind in kinds else 0))
    return list(kinds.values())


@lru_cache(maxsize=256)
def totals(dice: Dice) -> Branches:
    """Each total that the dice can show, out of all the ways in which they can fall."""
    if sum(dice.sides) > MAX_TOTALS:
        raise TooManyOutcomes
    found = Counter({dice.bonus: 1})
    for term in dice.terms:
        before, found = found, Counter()
        for value, ways in _sums(term).items():
            for total, earlier_ways in before.items():
                found[total + term.sign * value] += earlier_ways * ways
    return sorted(found.items())


def _sums(term: Term) -> dict[int, int]:
    if term.keep < term.number:
        return _sums_of_highest(term)
    ways = [1]  # By the sum, from the lowest up.
    for _ in range(term.number):
        running = [0] * term.sides + list(accumulate(ways + [0] * (term.sides - 1)))
        ways = [upper - lower for lower, upper in zip(running, running[term.sides :], strict=False)]
    return dict(enumerate(ways, start=term.number))


def _sums_of_highest(term: Term) -> dict[int, int]:
    if comb(term.number + term.sides - 1, term.number) > MAX_RUNS:
        raise TooManyOutcomes
    found: Counter[int] = Counter()
    for faces in combinations_with_replacement(range(term.sides, 0, -1), term.number):
        orders = factorial(term.number) // prod(factorial(alike) for alike in Counter(faces).values())
        found[sum(faces[: term.keep])] += orders
    return found
