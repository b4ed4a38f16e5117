"""Many days. A day's dice follow from the seed and its number alone, so the workers do not change the result."""

import pickle
from collections import Counter
from collections.abc import Generator
from functools import partial
from time import perf_counter

from hitcells.analysis.batches import BATCH_SECONDS, deal, play_batch
from hitcells.analysis.days.planning import Itinerary
from hitcells.analysis.days.playing import Counts, Road, count_days
from hitcells.analysis.days.report import DayReport, day_report
from hitcells.analysis.native import compiled
from hitcells.analysis.simulation import check_run
from hitcells.analysis.workers import HERE, Workers
from hitcells.text.language import Language, Phrase, Problem

MOST_DAYS = 10**6


def check_days(days: int, seed: int) -> None:
    if not 1 <= days <= MOST_DAYS:
        raise Problem(Phrase("The number of days must be from 1 to {most}.", most=MOST_DAYS))
    check_run(1, seed)


def simulate_days(
    itinerary: Itinerary, days: int, seed: int, workers: Workers = HERE, language: Language = "en"
) -> Generator[DayReport, None, None]:
    """Yield ever sharper reports. The last is complete; to cancel, close the generator."""
    check_days(days, seed)
    counts: Counter[tuple[int, str, str, int]] = Counter()
    due = float("-inf")
    task = partial(_play_days, pickle.dumps(itinerary.plan), seed)
    for _, played, batch in deal([task], [range(1, days + 1)], workers):
        counts.update(batch)
        if played == days or perf_counter() >= due:
            start = perf_counter()
            report = day_report(itinerary, seed, played, counts, language)
            due = start + max(2 * BATCH_SECONDS, 20 * (perf_counter() - start))
            yield report


@compiled
def _play_days(packed: bytes, seed: int, numbers: range) -> tuple[Counts, float]:
    return play_batch(packed, Road, count_days, seed, numbers)
