"""Finding how many of a monster, or how many cells each, give a wanted risk."""

from collections.abc import Generator
from typing import Literal

from msgspec import Struct

from hitcells.analysis.ladder import around, next_rung
from hitcells.analysis.monsters import MOST_COPIES, find_kin, with_cells, with_count
from hitcells.analysis.report import Estimate
from hitcells.analysis.setup import Setup
from hitcells.analysis.simulation import Sample, check_run
from hitcells.analysis.verdict import RISK_STEEPNESS, Risk, check_risk, party_in, risk_of
from hitcells.analysis.words import rules_label
from hitcells.analysis.workers import HERE, Workers
from hitcells.text.language import Phrase, Problem

Vary = Literal["count", "cells"]

SCOUTING_FIGHTS = 60

_VALUES: dict[Vary, range] = {"count": range(1, MOST_COPIES + 1), "cells": range(2, 201, 2)}


class Trial(Struct, frozen=True):
    value: int  # The count, or the cells.
    fights: int
    risk: Estimate
    wins: Estimate  # The party's.
    rounds: Estimate


class Balance(Struct, frozen=True):
    rules: str
    vary: Vary
    risk: Risk
    wanted: float
    best: int | None  # The most that stays within the wanted risk. None if even the least does not.
    trials: list[Trial]  # From the least up.
    complete: bool
    misleads: bool = False  # At `best` the party mostly loses, by a flight or in a way that this risk does not count.


def balance(
    setup: Setup,
    monster: str,
    *,
    vary: Vary = "count",
    risk: Risk = "death",
    wanted: float = 0.1,
    fights: int,
    seed: int,
    workers: Workers = HERE,
) -> Generator[Balance, None, None]:
    """Yield what is known after each trial. `monster` names some of the party's enemies in the setup.

    The search goes by a few fights each; the two values around the answer get all of `fights`.
    """
    check_run(fights, seed)
    kin = find_kin(setup.state.sheets(), monster)
    if not kin:
        raise Problem(Phrase("The party has no enemy called “{name}”.", name=monster))
    if vary == "cells" and setup.state.rules.health != "cells":
        raise Problem(Phrase("There are no hit cells under these rules, so there are none to vary."))
    check_risk(wanted, risk)

    values = _VALUES[vary]
    samples: dict[int, Sample] = {}
    trials: dict[int, Trial] = {}
    rung: int | None = 0
    while rung is not None:
        if rung not in samples:
            samples[rung] = Sample((with_count if vary == "count" else with_cells)(setup, kin, values[rung]), seed)
        samples[rung].play(fights if rung in trials else min(fights, SCOUTING_FIGHTS), workers)
        report = samples[rung].report()
        trials[rung] = Trial(values[rung], report.fights, risk_of(report, risk), party_in(report).wins, report.rounds)

        ratios = {each: trial.risk.value / wanted for each, trial in trials.items()}
        under, over = around(ratios)
        if (rung := next_rung(values, ratios, RISK_STEEPNESS)) is None:
            rung = next((each for each in (under, over) if each is not None and trials[each].fights < fights), None)
        best, ordered = None if under is None else values[under], [trials[each] for each in sorted(trials)]
        misleads = rung is None and under is not None and _is_lost_anyway(trials[under], wanted)
        yield Balance(rules_label(setup.state.rules), vary, risk, wanted, best, ordered, rung is None, misleads)


def _is_lost_anyway(trial: Trial, wanted: float) -> bool:
    lost = trial.fights - round(trial.wins.value * trial.fights)
    return lost / trial.fights > max(0.5, wanted)
