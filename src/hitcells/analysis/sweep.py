"""Rating many monsters against one party."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from hitcells.analysis.monsters import book_sheet, check_count, find_kin, free_kind, kind_of, with_count
from hitcells.analysis.report import Estimate, Report
from hitcells.analysis.setup import Setup, party_of, stage
from hitcells.analysis.simulation import simulate_each
from hitcells.analysis.verdict import party_in
from hitcells.analysis.workers import Workers
from hitcells.content.bestiary import UnknownMonster, find_monster, search
from hitcells.engine.model.ruleset import RuleSet
from hitcells.scenario import Scenario
from hitcells.text.language import Bilingual, Language, Phrase, Problem

_ESTIMATES = ("win", "down", "death", "rounds")
COLUMNS = (
    "monster", "name", "challenge", "count", "rules", "fights",
    *(f"{name}{bound}" for name in _ESTIMATES for bound in ("", "_low", "_high")),
    "draws", "unfinished", "unused_actions",
)  # fmt: skip


class Rival(NamedTuple):
    id: str
    name: Phrase
    challenge: float | None  # None for a creature of the file.


class Match(NamedTuple):
    rival: Rival
    copies: int
    rules: RuleSet


def rivals(scenario: Scenario, names: Sequence[str], lowest: float, highest: float) -> list[Rival]:
    """Those named, each the file's or the bestiary's; with no names, all of the bestiary between two challenges."""
    book = {entry.id: Rival(entry.id, Bilingual(entry.name, entry.name_ru), entry.challenge) for entry in search("")}
    found = [] if names else sorted(book.values(), key=lambda rival: (rival.challenge, rival.id))
    for name in names:
        if kin := find_kin(scenario.creatures, name):
            sheet = scenario.creatures[kin[0]]
            found.append(Rival(kind_of(kin[0]), Bilingual(sheet.name or kin[0], sheet.name_ru), None))
        elif in_the_book := find_monster(name):
            found.append(book[in_the_book])
        else:
            raise UnknownMonster(name)
    found = [rival for rival in found if rival.challenge is None or lowest <= rival.challenge <= highest]
    if not found:
        raise Problem(Phrase("No monster has such a challenge rating."))
    return found


def matches(found: Sequence[Rival], counts: Sequence[int], rule_sets: Sequence[RuleSet]) -> list[Match]:
    for count in counts:
        check_count(count)
    return [Match(*each) for each in product(found, counts, rule_sets)]


def sweep(
    scenario: Scenario, planned: Sequence[Match], fights: int, seed: int, workers: Workers, round_limit: int
) -> Iterator[tuple[Match, Report]]:
    """Play each match between the scenario's party and its monsters alone."""
    setups = (_set_up(scenario, match, round_limit) for match in planned)
    return zip(planned, simulate_each(setups, fights, seed, workers), strict=True)


def _set_up(scenario: Scenario, match: Match, round_limit: int) -> Setup:
    sheets = scenario.creatures
    party = party_of(sheets.values())
    own = match.rival.challenge is None
    sheet = sheets[find_kin(sheets, match.rival.id)[0]] if own else book_sheet(match.rival.id, party)
    name = free_kind(sheets, match.rival.id)

    # The file's own enemies leave only after its steps, which may name them.
    setup = stage(replace(scenario, rules=match.rules, creatures={**sheets, name: sheet}), round_limit)
    enemies = [each for each, creature in setup.state.creatures.items() if creature.sheet.side != party]
    setup = with_count(setup, [name, *enemies], match.copies)
    return replace(setup, tactics={side: setup.tactics[side] for side in (party, sheet.side)})


def row(match: Match, report: Report, language: Language) -> list[object]:
    party = party_in(report)
    monster = next(name for name, creature in report.creatures.items() if not creature.hero)
    estimates: list[Estimate] = [party.wins, party.down, party.death, report.rounds]
    rival = match.rival
    return [
        *(rival.id, rival.name.say(language), rival.challenge, match.copies, report.rules, report.fights),
        *(number for each in estimates for number in (each.value, each.low, each.high)),
        *(report.draws, report.unfinished, " ".join(report.unused.get(monster, ()))),
    ]


def csv_line(cells: Sequence[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_cell, cells))
    return line.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet takes text that starts with one of these signs for a formula, but not after an apostrophe."""
    if isinstance(value, float):
        return f"{value:.4f}".rstrip("0").rstrip(".")
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
