"""The search. All its trials share their dice, and each is played only until it is clear which way to go from it."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from math import sqrt
from typing import Literal, TypeVar

from msgspec import Struct

from hitcells.analysis.fitting.foes import Foes, Mix, Numbers
from hitcells.analysis.ladder import around, nearest, next_rung
from hitcells.analysis.report import Report
from hitcells.analysis.setup import Setup
from hitcells.analysis.simulation import Sample, check_run
from hitcells.analysis.verdict import RISK_STEEPNESS, Risk, check_risk, party_in, risk_of
from hitcells.analysis.workers import HERE, Workers
from hitcells.text.language import Phrase, Problem

T = TypeVar("T")
Playing = Generator[None, None, T]  # It yields whenever more fights are in.

# Why what was wanted has not been reached.
Shortfall = Literal["frailest", "toughest", "party_falls", "between", "too_risky", "too_safe"]

USUAL_ROUNDS = 4
MOST_ROUNDS = 20
FIGHTS = 300  # To know a risk of 10% to about 3 points.

_FIRST_FIGHTS = 12
_LENGTH_FIGHTS = 64  # To know a length to about a third of a round.
_SHOWN_FIGHTS = 100
_LENGTH_STEEPNESS = 0.75
_LOSING, _HOPELESS = 0.5, 0.05  # The party's chances.
_LEAN = 0.75  # How much of the length's slack may go to the risk. The rest is for other dice.


class Wish(Struct, frozen=True):
    rounds: float = USUAL_ROUNDS
    risk: float | None = None  # If none, the foes stay as many as they are.
    of: Risk = "death"

    def check(self) -> None:
        if not 1 <= self.rounds <= MOST_ROUNDS:
            raise Problem(Phrase("The wanted length must be from 1 to {most} rounds.", most=MOST_ROUNDS))
        check_risk(self.risk, self.of)

    @property
    def slack(self) -> float:
        """Three to five rounds will do for four."""
        return max(0.5, self.rounds / 4)

    def length_miss(self, report: Report) -> float:
        """By how many times its slack it is too long, or too short if negative."""
        return (report.rounds.value - self.rounds) / self.slack

    def risk_miss(self, report: Report) -> float:
        """The same. Its slack is 4 points at 10%, and 6 at 30%."""
        if self.risk is None:
            return 0.0
        return (risk_of(report, self.of).value - self.risk) / (0.13 * sqrt(self.risk * (1 - self.risk)))


class Fit(Struct, frozen=True):
    """One fight, before and after. Until it is `complete`, `bands` are the best so far."""

    wish: Wish
    was: Mix
    bands: Mix
    before: Report
    after: Report
    shortfalls: tuple[Shortfall, ...]
    fights: int  # In all its trials.
    complete: bool


def fit(
    foes: Foes, set_up: Callable[[Mix], Setup], wish: Wish, seed: int, fights: int = FIGHTS, workers: Workers = HERE
) -> Generator[Fit, None, None]:
    """Yield ever better answers. `set_up` makes a mix as it will be written, so that what is tried is what is had."""
    wish.check()
    check_run(fights, seed)
    search = _Search(foes, set_up, wish, seed, fights, workers)
    with closing(search.run()) as playing:
        for _ in playing:
            yield search.found(complete=False)
    yield search.found(complete=True)


class _Search:
    def __init__(
        self, foes: Foes, set_up: Callable[[Mix], Setup], wish: Wish, seed: int, fights: int, workers: Workers
    ) -> None:
        self._foes, self._set_up, self._wish = foes, set_up, wish
        self._seed, self._most, self._workers = seed, fights, workers
        self._samples: dict[Mix, Sample] = {}
        self._reports: dict[Mix, Report] = {}
        self._chosen: Mix | None = None
        self._played = 0
        self._bulk = foes.meant_health  # What last gave the length.

    def run(self) -> Playing[None]:
        was = self._foes.bands
        yield from self._play(was, _FIRST_FIGHTS)
        if self._wish.risk is None:
            self._chosen = yield from self._for_length(self._foes.own_counts, 2 * _SHOWN_FIGHTS)
        else:
            self._chosen = yield from self._for_risk(self._wish.risk)

        yield from self._play(self._chosen, 2 * _SHOWN_FIGHTS)
        yield from self._play(was, _SHOWN_FIGHTS)
        ends = self._samples[self._chosen].add_range()
        for most in (_SHOWN_FIGHTS // 4, _SHOWN_FIGHTS):
            for end in ends:
                self._grow(end, min(most, self._reports[self._chosen].fights))
            self._reports[self._chosen] = self._samples[self._chosen].report()
            yield

    def found(self, complete: bool) -> Fit:
        was, best = self._foes.bands, self._chosen or min(self._reports, key=self._miss)
        shortfalls = tuple(self._shortfalls(best)) if complete else ()
        return Fit(self._wish, was, best, self._reports[was], self._reports[best], shortfalls, self._played, complete)

    def _for_length(self, counts: Numbers, fights: int) -> Playing[Mix]:
        foes, wish = self._foes, self._wish
        sizes = [foes.bulk(counts, healths) for healths in foes.healths]
        ratios: dict[int, float] = {}
        rung: int | None = nearest(sizes, self._bulk)
        while rung is not None:
            report = yield from self._play(foes.mix(counts, foes.healths[rung]), fights, self._is_clear)
            ratios[rung] = self._length_ratio(report)
            if abs(wish.length_miss(report)) <= 0.2 and party_in(report).wins.value >= _LOSING:
                ratios = {rung: 1}
                break
            rung = next_rung(sizes, ratios, _LENGTH_STEEPNESS)

        last = {foes.mix(counts, foes.healths[rung]): sizes[rung] for rung in around(ratios) if rung is not None}
        best = yield from self._best_of(list(last), self._length_cost, fights)
        self._bulk = last[best]
        return best

    def _is_clear(self, report: Report) -> bool:
        wins, rounds, wanted = party_in(report).wins, report.rounds, self._wish.rounds
        is_short = rounds.high < wanted and wins.value >= 5 * _HOPELESS
        return rounds.low > wanted or is_short or wins.high < 3 * _HOPELESS

    def _length_ratio(self, report: Report) -> float:
        """Tougher foes hardly lengthen a fight that the party is losing, so that is tough enough."""
        ratio, wins = report.rounds.value / self._wish.rounds, party_in(report).wins.value
        if wins < _HOPELESS:
            return max(ratio, 1.5)
        return max(ratio, 1.1) if wins < _LOSING and self._wish.length_miss(report) > -0.5 else ratio

    def _length_cost(self, mix: Mix) -> tuple[float, ...]:
        report = self._reports[mix]
        return (abs(self._wish.length_miss(report)) + 0.25 * (1 - party_in(report).wins.value),)

    def _for_risk(self, wanted: float) -> Playing[Mix]:
        foes = self._foes
        sizes = [sum(counts) for counts in foes.counts]
        mixes: dict[int, Mix] = {}
        ratios: dict[int, float] = {}
        rung: int | None = nearest(sizes, sum(foes.own_counts))
        while rung is not None:
            mix = mixes[rung] = yield from self._for_length(foes.counts[rung], _LENGTH_FIGHTS)
            ratios[rung] = yield from self._risk_ratio(mix, wanted)
            if self._will_do(mix):
                return mix
            rung = next_rung(sizes, ratios, RISK_STEEPNESS)

        tried = list(mixes.values())
        for mix in sorted((mixes[rung] for rung in around(ratios) if rung is not None), key=self._miss):
            tried += yield from self._lean(mix, wanted)
            if self._will_do(tried[-1]):
                break
        return (yield from self._best_of(tried, self._miss, FIGHTS))

    def _lean(self, mix: Mix, wanted: float) -> Playing[list[Mix]]:
        """One foe more or fewer is a long step. Try the same numbers in a fight that is a little longer or shorter."""
        foes, counts = self._foes, tuple(band.count for band in mix)
        sizes = [foes.bulk(counts, healths) for healths in foes.healths]
        tried: list[Mix] = []
        ratios: dict[int, float] = {}
        rung: int | None = foes.healths.index(tuple(band.health for band in mix))
        while rung is not None:
            tried.append(mix := foes.mix(counts, foes.healths[rung]))
            miss = self._wish.length_miss((yield from self._play(mix, _LENGTH_FIGHTS, self._is_out_of_bounds)))
            if abs(miss) > _LEAN and not ratios:
                break
            ratios[rung] = 0.5 if miss < -_LEAN else (yield from self._risk_ratio(mix, wanted))
            # Three steps come near enough, as the whole range is a round or two.
            rung = None if self._will_do(mix) or len(tried) > 3 else next_rung(sizes, ratios, 3 * RISK_STEEPNESS)
        return tried

    def _is_out_of_bounds(self, report: Report) -> bool:
        rounds, wish = report.rounds, self._wish
        return rounds.low > wish.rounds + _LEAN * wish.slack or rounds.high < wish.rounds - _LEAN * wish.slack

    def _risk_ratio(self, mix: Mix, wanted: float) -> Playing[float]:
        """The length comes first: so many that the fight is too long are too many, however safe."""

        def is_too_long(report: Report) -> bool:
            return self._wish.length_miss(report) > _LEAN

        def is_clear(report: Report) -> bool:
            risk = risk_of(report, self._wish.of)
            return is_too_long(report) or not risk.low <= wanted <= risk.high

        report = yield from self._play(mix, FIGHTS, is_clear)
        ratio = risk_of(report, self._wish.of).value / wanted
        return max(ratio, (report.rounds.value / self._wish.rounds) ** 2) if is_too_long(report) else ratio

    def _will_do(self, mix: Mix) -> bool:
        length, risk = self._miss(mix)[:2]
        return not length and risk <= 0.5 and self._has_had(mix, FIGHTS)

    def _miss(self, mix: Mix) -> tuple[float, ...]:
        """Of those that are near enough in length, the nearest in risk is the best, unless it is near that edge."""
        length = abs(self._wish.length_miss(self._reports[mix]))
        risk = abs(self._wish.risk_miss(self._reports[mix]))
        return max(0.0, length - _LEAN), risk + 2 * max(0.0, length - _LEAN / 2), length

    def _best_of(self, mixes: list[Mix], cost: Callable[[Mix], tuple[float, ...]], fights: int) -> Playing[Mix]:
        """A short trial may look the best by luck, so the best plays on until it has had all its fights."""
        while not self._has_had(best := min(mixes, key=cost), fights):
            self._play_on(best, fights)
            yield
        return best

    def _has_had(self, mix: Mix, fights: int) -> bool:
        """Fights that are far too long are dear, and fewer of them show it."""
        report, rounds = self._reports[mix], max(self._wish.rounds, USUAL_ROUNDS)
        return report.fights >= min(fights, self._most) or report.fights * report.rounds.value > 1.5 * fights * rounds

    def _play(self, mix: Mix, most: int, is_enough: Callable[[Report], bool] = lambda report: False) -> Playing[Report]:
        if mix not in self._samples:
            self._samples[mix] = Sample(self._set_up(mix), self._seed)
        while mix not in self._reports or not (self._has_had(mix, most) or is_enough(self._reports[mix])):
            self._play_on(mix, most)
            yield
        return self._reports[mix]

    def _play_on(self, mix: Mix, most: int) -> None:
        """The batches are the same with any number of workers, and so is the answer."""
        sample = self._samples[mix]
        more = min(sample.fights, _LENGTH_FIGHTS) or _FIRST_FIGHTS
        self._grow(sample, min(sample.fights + more, most, self._most))
        self._reports[mix] = sample.report()

    def _grow(self, sample: Sample, fights: int) -> None:
        self._played += fights - sample.fights
        sample.play(fights, self._workers)

    def _shortfalls(self, mix: Mix) -> Iterator[Shortfall]:
        report, healths = self._reports[mix], tuple(band.health for band in mix)
        length, risk = self._wish.length_miss(report), self._wish.risk_miss(report)
        if length > 1:
            yield "frailest" if healths == self._foes.healths[0] else "between"
        elif length < -1 and party_in(report).wins.value < _LOSING:
            yield "party_falls"
        elif length < -1:
            yield "toughest" if healths == self._foes.healths[-1] else "between"
        if abs(risk) > 1:
            yield "too_risky" if risk > 0 else "too_safe"
