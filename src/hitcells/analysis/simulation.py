"""Many fights: dealt out to workers in batches, and summed up as they come back.

A fight's dice follow from the seed and its number alone, so neither the batches nor the workers change the result.
"""

import pickle
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import islice
from time import perf_counter
from typing import NamedTuple

from msgspec.structs import replace

from hitcells.analysis.arena import Arena
from hitcells.analysis.batches import BATCH_SECONDS, at_once, deal, play_batch, start
from hitcells.analysis.fight import Fight, Frame
from hitcells.analysis.native import compiled
from hitcells.analysis.report import Extreme, Range, Report
from hitcells.analysis.setup import TEMPERS, Setup, party_of
from hitcells.analysis.tally import Reporter, Tally, count_fights
from hitcells.analysis.verdict import party_in
from hitcells.analysis.workers import HERE, Workers
from hitcells.engine.model.events import Event
from hitcells.engine.model.state import State
from hitcells.text.language import Phrase, Problem

MOST_FIGHTS = 10**9
MOST_SEED = 2**53 - 1  # A browser can hold it.
RANGE_FIGHTS = 300  # For each end of a verdict's range: enough to tell one word from the next.
EVEN_BATCH = 25  # Fights, where there are too many setups to learn the pace of each.


class Replay(NamedTuple):
    events: list[Event]
    state: State  # After the aftermath.
    winner: str | None
    finished: bool
    rounds: int
    frames: list[Frame]  # On a board.


@compiled
def replay(setup: Setup, seed: int, number: int) -> Replay:
    """Play one fight of a simulation again. They are numbered from 1."""
    if not 1 <= number <= MOST_FIGHTS:
        raise Problem(Phrase("Fights are numbered from 1 to {most}.", most=MOST_FIGHTS))
    check_run(1, seed)
    events: list[Event] = []
    fight = Fight(Arena(setup), seed, number, events)
    return Replay(events, fight.scene.state, fight.winner, fight.finished, fight.rounds, fight.frames)


def simulate(
    setups: Sequence[Setup], fights: int, seed: int, workers: Workers = HERE, with_range: bool = False
) -> Generator[list[Report], None, None]:
    """Yield ever sharper reports, one for each setup. The last are complete; to cancel, close the generator."""
    check_run(fights, seed)
    samples = [Sample(setup, seed) for setup in setups]
    wanted = dict.fromkeys(samples, fights)
    if with_range:
        wanted |= {each: min(fights, RANGE_FIGHTS) for sample in samples for each in sample.add_range()}
    due = float("-inf")
    for _ in play_up_to(wanted, workers):
        complete = all(sample.fights == most for sample, most in wanted.items())
        if complete or (all(sample.fights for sample in samples) and perf_counter() >= due):
            began = perf_counter()
            reports = [sample.report() for sample in samples]
            due = began + max(BATCH_SECONDS, 20 * (perf_counter() - began))  # A crowd's report is slow to make.
            yield reports


def final_report(setup: Setup, fights: int, seed: int, workers: Workers = HERE, with_range: bool = False) -> Report:
    return deque(simulate([setup], fights, seed, workers, with_range), maxlen=1)[0][0]


def simulate_each(setups: Iterable[Setup], fights: int, seed: int, workers: Workers = HERE) -> Iterator[Report]:
    """Yield the complete report of one setup after another, with the workers already busy on those that follow."""
    check_run(fights, seed)
    batches = (
        (setup, start(workers, partial(_play_batch, packed, seed), range(first, min(first + EVEN_BATCH, fights + 1))))
        for setup, packed in ((setup, pickle.dumps(setup)) for setup in setups)
        for first in range(1, fights + 1, EVEN_BATCH)
    )
    running = deque(islice(batches, at_once(workers)))
    tally = Tally()
    try:
        while running:
            setup, future = running.popleft()
            tally.add(future.result()[0])
            if tally.fights == fights:
                yield Reporter(setup, seed).report(tally)
                tally = Tally()
            running.extend(islice(batches, 1))
    finally:
        for _, future in running:
            future.cancel()


def check_run(fights: int, seed: int) -> None:
    if not 1 <= fights <= MOST_FIGHTS:
        raise Problem(Phrase("The number of fights must be from 1 to {most}.", most=MOST_FIGHTS))
    if abs(seed) > MOST_SEED:
        raise Problem(Phrase("The seed must be no further from 0 than {most}.", most=MOST_SEED))


class Sample:
    """The first so many fights of a setup. More may be played later, and none is played twice."""

    def __init__(self, setup: Setup, seed: int) -> None:
        self.packed = pickle.dumps(setup)
        self.tally = Tally()
        self._setup, self.seed = setup, seed
        self._extremes: list[Sample] = []

    @property
    def fights(self) -> int:
        return self.tally.fights

    def play(self, fights: int, workers: Workers) -> None:
        """Up to so many."""
        deque(play_up_to({self: fights}, workers), maxlen=0)

    def add_range(self) -> list["Sample"]:
        """Return the samples of careless and of ruthless foes. Its reports have a range once those have fights."""
        setup = self._setup
        party = party_of(each.sheet for each in setup.state.creatures.values())
        for temper in Range.__struct_fields__:
            tactics = {side: own if side == party else TEMPERS[temper] for side, own in setup.tactics.items()}
            self._extremes.append(Sample(replace(setup, tactics=tactics), self.seed))
        return self._extremes

    def report(self) -> Report:
        report = self._reporter.report(self.tally)
        if not self._extremes or not all(each.fights for each in self._extremes):
            return report
        others = zip(Range.__struct_fields__, (self._reporter.report(e.tally) for e in self._extremes), strict=True)
        ends = (Extreme(TEMPERS[name], each.fights, each.verdict, each.rounds, party_in(each)) for name, each in others)
        return replace(report, range=Range(*ends))

    @cached_property
    def _reporter(self) -> Reporter:
        return Reporter(self._setup, self.seed)


def play_up_to(wanted: Mapping[Sample, int], workers: Workers) -> Iterator[None]:
    """Bring each sample to so many fights, and yield after every batch."""
    samples = list(wanted)
    tasks = [partial(_play_batch, sample.packed, sample.seed) for sample in samples]
    for index, _, tally in deal(tasks, [range(each.fights + 1, wanted[each] + 1) for each in samples], workers):
        samples[index].tally.add(tally)
        yield


@compiled
def _play_batch(packed: bytes, seed: int, numbers: range) -> tuple[Tally, float]:
    return play_batch(packed, Arena, count_fights, seed, numbers)
