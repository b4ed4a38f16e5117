"""A party's foes in bands, and the ways in which they may be changed without upsetting who is who."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import ceil
from statistics import fmean
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from hitcells.analysis.monsters import MOST_COPIES, kind_of, unnumbered
from hitcells.analysis.setup import Setup, party_of
from hitcells.engine.model.names import MAX_CREATURES, CreatureId, Positive
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Cells, Sheet
from hitcells.engine.queries import MOST_CELLS
from hitcells.engine.runner import new_state
from hitcells.text.language import Phrase, Problem

MOST_FOES = 60  # No table plays more, unless it had them already.
MOST_TIMES_HP = 10

_MOST_HP = 1_000_000  # A sheet's limit.
_BOSS = 1.5  # Times the health of the weakest.
_FINEST = 1.03  # From one rung of health to the next.


class Band(Struct, frozen=True):
    """Foes that are alike but for their numbers, their places and their wounds."""

    members: tuple[CreatureId, ...]  # As they were before the fit.
    count: Annotated[int, Meta(ge=1, le=MAX_CREATURES)]
    cells: Cells | None  # None under rules without cells.
    max_hp: Positive

    @property
    def health(self) -> int:
        """Whichever of the two the rules go by."""
        return self.cells or self.max_hp

    def wounded(self, hp: int, was: "Band") -> int:
        """The HP that leave one of it as badly hurt as it was."""
        return ceil(hp * self.health / was.health)


Mix = tuple[Band, ...]
Numbers = tuple[int, ...]  # One for each band.


def bands_of(sheets: Mapping[CreatureId, Sheet], rules: RuleSet, party: str) -> Mix:
    by_name: dict[str, list[tuple[Sheet, list[CreatureId]]]] = {}
    for name, sheet in sheets.items():
        if sheet.side != party:
            plain = replace(unnumbered(name, sheet), place=None, hp=None)
            namesakes = by_name.setdefault(plain.name or kind_of(name), [])
            if not any(alike == plain for alike, _ in namesakes):
                namesakes.append((plain, []))
            next(members for alike, members in namesakes if alike == plain).append(name)

    def cells(sheet: Sheet) -> int | None:
        return new_state(rules, {"it": sheet}).creatures["it"].sheet.played.cells if rules.health == "cells" else None

    alike = (each for namesakes in by_name.values() for each in namesakes)
    return tuple(Band(tuple(members), len(members), cells(sheet), sheet.max_hp) for sheet, members in alike)


class Foes:
    """`healths` and `counts` are ladders: every rung is a choice for all the bands, and more than the one below."""

    def __init__(
        self, sheets: Mapping[CreatureId, Sheet], setup: Setup, fewest: Callable[[Band], int] = lambda band: 1
    ) -> None:
        """`sheets` are those that may be changed, as they were written, and `setup` is their fight."""
        everyone = setup.state.sheets().values()
        party = party_of(everyone)
        self.bands = bands_of(sheets, setup.state.rules, party)
        if not self.bands:
            raise Problem(Phrase("There are no foes here to fit."))
        self._has_cells = setup.state.rules.health == "cells"
        self._sheets = [sheets[band.members[0]] for band in self.bands]
        self._units = [sheet.hit_die if self._has_cells else 1 for sheet in self._sheets]
        self._weights = self._meant_cells() if self._has_cells else [float(band.max_hp) for band in self.bands]
        self._ranks = [weight * unit for weight, unit in zip(self._weights, self._units, strict=True)]
        level = fmean(sheet.level for sheet in everyone if sheet.side == party)
        self._bosses = {index for index in range(len(self.bands)) if self._is_boss(index, level)}

        self.own_counts = tuple(band.count for band in self.bands)
        self.meant_health = self.bulk(self.own_counts, self._weights)
        self.healths = self._healths()
        self.counts = self._counts([fewest(band) for band in self.bands])

    def mix(self, counts: Numbers, healths: Numbers) -> Mix:
        field = "cells" if self._has_cells else "max_hp"
        chosen = zip(self.bands, counts, healths, strict=True)
        return tuple(replace(band, count=count, **{field: health}) for band, count, health in chosen)

    def bulk(self, counts: Numbers, healths: Sequence[float]) -> float:
        """The HP of them all."""
        return sum(count * health * unit for count, health, unit in zip(counts, healths, self._units, strict=True))

    def _meant_cells(self) -> list[float]:
        """Where all have the same cells, only the book tells a boss from a minion. Otherwise the GM already has."""
        pairs = list(zip(self.bands, self._sheets, strict=True))
        is_ranked = len({band.cells for band in self.bands}) > 1
        stated = [sheet.max_hp for sheet in self._sheets if sheet.cells and is_ranked]

        def meant(band: Band, sheet: Sheet) -> float:
            has_no_hp = sheet.challenge is None and sheet.max_hp == Sheet().max_hp
            if has_no_hp or (sheet.cells and is_ranked):
                return band.health
            book = 2 * sheet.max_hp / sheet.hit_die
            return max(book, band.health) if stated and sheet.max_hp > max(stated) else book

        return [meant(band, sheet) for band, sheet in pairs]

    def _is_boss(self, index: int, level: float) -> bool:
        """One of a kind, who leads the rest or is a match for the party by itself."""
        sheet, rank = self._sheets[index], self._ranks[index]
        leads = rank == max(self._ranks) >= _BOSS * min(self._ranks)
        is_a_match = sheet.level > level if sheet.challenge is None else Fraction(sheet.challenge) >= level
        return self.bands[index].count == 1 and (leads or is_a_match or sheet.legendary_actions > 0)

    def _healths(self) -> list[Numbers]:
        """All grow in proportion, until the toughest can grow no more."""
        step, top = (2, MOST_CELLS) if self._has_cells else (1, min(MOST_TIMES_HP * max(self._weights), _MOST_HP))
        scales = [top / max(self._weights)]
        while scales[-1] * max(self._weights) > step:
            scales.append(scales[-1] / _FINEST)
        rungs = ([step * max(1, round(scale * weight / step)) for weight in self._weights] for scale in scales[::-1])
        return list(dict.fromkeys(self._with_bosses_above(rung, step, int(top)) for rung in rungs))

    def _with_bosses_above(self, healths: list[int], step: int, top: int) -> Numbers:
        """Rounding would make equals of them at the foot of the ladder."""
        for boss in self._bosses:
            for other, health in enumerate(healths):
                if other not in self._bosses and self._ranks[boss] > self._ranks[other]:
                    as_many_hp = health * self._units[other] // self._units[boss] // step * step
                    as_many_cells = health if self._weights[boss] > self._weights[other] else 0
                    healths[boss] = min(max(healths[boss], as_many_hp + step, as_many_cells + step), top)
        return tuple(healths)

    def _counts(self, fewest: list[int]) -> list[Numbers]:
        """Those who come in numbers grow in proportion. If none does, the weakest do, unless they are bosses."""
        own = self.own_counts
        singles = [index for index in range(len(own)) if index not in self._bosses]
        weakest = min((self._ranks[index] for index in singles), default=0)
        varied = [index for index, count in enumerate(own) if count > 1]
        varied = varied or [index for index in singles if self._ranks[index] < _BOSS * weakest]

        counts = [fewest[index] if index in varied else count for index, count in enumerate(own)]
        rungs = [tuple(counts)]
        while sum(counts) < max(MOST_FOES, sum(own)):
            growing = [index for index in varied if counts[index] < max(MOST_COPIES, own[index])]
            if not growing:
                break
            counts[min(growing, key=lambda index: (counts[index] + 0.5) / own[index])] += 1
            rungs.append(tuple(counts))
        return rungs
