"""What many days came to."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate

from msgspec import Struct

from hitcells.analysis.days.planning import Itinerary
from hitcells.analysis.days.playing import AMOUNTS, CHANCES, EVERYONE, Counts, StageKind, count_dawn
from hitcells.analysis.report import Estimate, average, share
from hitcells.analysis.words import rules_label
from hitcells.text.language import Language

_Spread = Mapping[int, int]  # On how many days it had each value.
_Spreads = Mapping[tuple[int, str, str], _Spread]


class Amount(Estimate, frozen=True):
    """An average with its 95% interval, and where single days fall: four in five are from `p10` to `p90`."""

    p10: int
    p90: int


class Standing(Struct, frozen=True):
    """What a hero has left, and the chances of its state. Of a party: the sums, and the chances that anyone is so."""

    hp: Amount
    cells: Amount  # 0 with plain hit points.
    slots: Amount
    hit_dice: Amount
    kits: Amount
    potions: Amount
    injuries: Amount
    exhaustion: Amount
    bloodied: Estimate
    down: Estimate  # Alive, but unconscious.
    dead: Estimate


class Muster(Struct, frozen=True):
    creatures: dict[str, Standing]
    party: Standing


class StageReport(Muster, frozen=True):
    """How things stand after one stage."""

    kind: StageKind
    title: str
    beaten: Estimate  # That the party has lost a fight by now.
    fought: Estimate | None = None  # That it went into this fight.
    won: Estimate | None = None  # Of the days on which it did, as are the `rounds`.
    rounds: Estimate | None = None


class DayReport(Struct, frozen=True):
    """What many days came to, as `day --json` gives it."""

    rules: str
    seed: int
    days: int
    start: Muster
    stages: list[StageReport]


def day_report(itinerary: Itinerary, seed: int, days: int, counts: Counts, language: Language = "en") -> DayReport:
    plan, spreads = itinerary.plan, _spreads(counts)
    stages = []
    for index, (leg, title) in enumerate(zip(plan.legs, itinerary.titles, strict=True)):
        muster = _muster(spreads, index, plan.heroes)
        fought, won, rounds = (spreads.get((index, EVERYONE, what)) for what in ("fought", "won", "rounds"))
        stages.append(
            StageReport(
                muster.creatures,
                muster.party,
                leg.kind,
                title.say(language),
                beaten=_share(spreads[index, EVERYONE, "beaten"]),
                fought=_share(fought) if fought else None,
                won=_share(won) if won else None,
                rounds=_average(rounds) if rounds else None,
            )
        )
    start = _muster(_spreads(count_dawn(plan)), 0, plan.heroes, certain=True)
    return DayReport(rules_label(plan.dawn.rules), seed, days, start, stages)


def _spreads(counts: Counts) -> _Spreads:
    spreads: dict[tuple[int, str, str], dict[int, int]] = defaultdict(dict)
    for (index, name, measure, value), days in counts.items():
        spreads[index, name, measure][value] = days
    return spreads


def _muster(spreads: _Spreads, index: int, heroes: list[str], certain: bool = False) -> Muster:
    def standing(name: str) -> Standing:
        amounts = {what: _amount(spreads[index, name, what]) for what in AMOUNTS}
        chances = {what: (_average if certain else _share)(spreads[index, name, what]) for what in CHANCES}
        return Standing(**amounts, **chances)  # type: ignore[arg-type]

    return Muster({name: standing(name) for name in heroes}, standing(EVERYONE))


def _share(spread: _Spread) -> Estimate:
    return share(spread.get(1, 0), sum(spread.values()))


def _average(spread: _Spread) -> Estimate:
    return average(spread, sum(spread.values()))


def _amount(spread: _Spread) -> Amount:
    mean, values = _average(spread), sorted(spread)
    so_far = list(accumulate(spread[value] for value in values))
    p10, p90 = (next(v for v, days in zip(values, so_far, strict=True) if 10 * days >= n * so_far[-1]) for n in (1, 9))
    return Amount(mean.value, mean.low, mean.high, p10, p90)
