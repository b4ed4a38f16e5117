"""Everything that can come of a command: the engine runs once for each way that the dice can fall.

Faces that the rules cannot tell apart are one branch, and equal states are merged after every step of the agenda.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, product
from math import comb, factorial, prod
from typing import NamedTuple, TypeVar

from msgspec import msgpack
from msgspec.structs import replace

from hitcells.engine.model.codec import enc_hook
from hitcells.engine.model.dice import Dice, Rolled, Term
from hitcells.engine.model.events import Event
from hitcells.engine.model.questions import Choice, D20Question, DiceQuestion
from hitcells.engine.model.state import State
from hitcells.engine.model.steps import Step
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.runner import open_scene
from hitcells.engine.runner.agenda import play, take_triggers
from hitcells.text.language import Phrase, Problem

MAX_RUNS = 150_000
MAX_TOTALS = 5000  # That one roll can come to.

_T = TypeVar("_T")

# A value, and in how many of the equally likely ways it comes up.
Branches = Sequence[tuple[_T, int]]
Rule = Callable[[Scene], Steps]
Notice = Callable[[Event | Step], Iterable[str]]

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

    `notice` gives the signs of an event or a coming step, for what no state shows, such as a hit that dealt nothing.
    """

    def __init__(self, most_runs: int = MAX_RUNS, notice: Notice = lambda _: ()) -> None:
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
        port = _Odometer()
        while True:
            self._runs_left -= 1
            if self._runs_left < 0:
                raise TooManyOutcomes
            scene = open_scene(before.state.copy(), port)
            if callable(step):
                led_to = step(scene)
                follow_ups = [*take_triggers(scene), *led_to]
            else:
                follow_ups = play(scene, step, just_one=True)[::-1]
            signs = before.signs.union(*map(self._notice, (*scene.events, *follow_ups)))
            yield Outcome(scene.state, signs, before.chance * port.chance()), follow_ups
            if not port.turn():
                return


def _fingerprint(state: State, agenda: object) -> bytes:
    """Sheets are left out: they are large, and one changes only with the rest of its creature."""
    creatures = [replace(creature, sheet=None) for creature in state.creatures.values()]
    return _encode((replace(state, creatures=None), creatures, agenda))


class _Odometer:
    """A port with a wheel for each question. Run after run it goes through every series of answers."""

    def __init__(self) -> None:
        self._sizes: list[int] = []
        self._positions: list[int] = []
        self._asked = self._ways = self._all_ways = 0
        self._rewind()

    def d20(self, question: D20Question) -> tuple[int, ...]:
        faces = _d20_branches(question.sway, question.cuts, question.rerolls)
        return self._answer(faces, 400 if question.sway else 20)

    def roll(self, question: DiceQuestion) -> Rolled:
        dice = question.dice
        if question.purpose == "wake":
            return Rolled(dice, (), dice.lowest)
        if question.most_rerolls is not None and question.most_rerolls < len(dice.sides):
            # Which dice are rolled again depends on them all, so the engine is given every face.
            faces = tuple(self._answer([(face, 1) for face in range(1, sides + 1)], sides) for sides in dice.sides)
            return Rolled(dice, faces, dice.total(faces))
        all_ways = prod(dice.sides) ** (2 if question.rerolls else 1)
        return Rolled(dice, (), self._answer(totals(dice, question.rerolls), all_ways))

    def choose(self, question: Choice) -> str:
        return question.default

    def chance(self) -> Fraction:
        return Fraction(self._ways, self._all_ways)

    def turn(self) -> bool:
        """Go on to the next series, if there is one."""
        while self._sizes and self._positions[-1] == self._sizes[-1] - 1:
            self._sizes.pop()
            self._positions.pop()
        if self._sizes:
            self._positions[-1] += 1
        self._rewind()
        return bool(self._sizes)

    def _rewind(self) -> None:
        self._asked, self._ways, self._all_ways = 0, 1, 1

    def _answer(self, branches: Branches[_T], all_ways: int) -> _T:
        if self._asked == len(self._sizes):
            self._sizes.append(len(branches))
            self._positions.append(0)
        value, ways = branches[self._positions[self._asked]]
        self._asked += 1
        self._ways *= ways
        self._all_ways *= all_ways
        return value


@lru_cache(maxsize=1024)
def _d20_branches(sway: int, cuts: tuple[int, ...] | None, rerolls: int) -> Branches[tuple[int, ...]]:
    """One throw for each kind of result. The die that is not kept matters only where one is rolled again."""
    starts = range(1, 21) if cuts is None else sorted(cuts)
    kinds: dict[Hashable, tuple[tuple[int, ...], int]] = {}
    for faces in product(range(1, 21), repeat=2 if sway else 1):
        runs = sorted(bisect_right(starts, face) for face in faces)
        kind = tuple(runs) if min(faces) <= rerolls else runs[-1 if sway > 0 else 0]
        kinds[kind] = (faces, 1 + (kinds[kind][1] if kind in kinds else 0))
    return list(kinds.values())


@lru_cache(maxsize=256)
def totals(dice: Dice, rerolls: int = 0) -> Branches[int]:
    """Each total that the dice can show, out of all the ways in which they can fall: twice each, with `rerolls`."""
    if sum(dice.sides) > MAX_TOTALS:
        raise TooManyOutcomes
    found = Counter({dice.bonus: 1})
    for term in dice.terms:
        before, found = found, Counter()
        for value, ways in (_sums_of_highest if term.keep < term.number else _sums)(term, rerolls).items():
            for total, earlier_ways in before.items():
                found[total + term.sign * value] += earlier_ways * ways
    return sorted(found.items())


def _face_ways(sides: int, rerolls: int) -> tuple[int, int]:
    """In how many ways a die ends on any one face, and in how many more on one that is not rolled again."""
    return (min(rerolls, sides), sides) if rerolls else (1, 0)


def _sums(term: Term, rerolls: int) -> dict[int, int]:
    sides, (each, more) = term.sides, _face_ways(term.sides, rerolls)
    kept = max(0, sides - rerolls)
    ways = [1]  # By the sum, from the lowest up.
    for _ in range(term.number):
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        spans = zip(running, running[kept:], running[sides:], strict=False)
        ways = [each * (upper - lower) + more * (middle - lower) for lower, middle, upper in spans]
    return dict(enumerate(ways, start=term.number))


def _sums_of_highest(term: Term, rerolls: int) -> dict[int, int]:
    if comb(term.number + term.sides - 1, term.number) > MAX_RUNS:
        raise TooManyOutcomes
    each, more = _face_ways(term.sides, rerolls)
    found: Counter[int] = Counter()
    for faces in combinations_with_replacement(range(term.sides, 0, -1), term.number):
        orders = factorial(term.number) // prod(factorial(alike) for alike in Counter(faces).values())
        found[sum(faces[: term.keep])] += orders * prod(each + more * (face > rerolls) for face in faces)
    return found
