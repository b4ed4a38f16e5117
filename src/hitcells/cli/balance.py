"""`hitcells balance`."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from hitcells.cli import fights as shared
from hitcells.cli.fights import option
from hitcells.cli.terminal import console, helps, print_json
from hitcells.text.language import Phrase, Plural, Problem

if TYPE_CHECKING:
    from collections.abc import Iterator

    from hitcells.analysis.balance import Balance
    from hitcells.analysis.setup import Setup
    from hitcells.scenario import Scenario

_MONSTER = typer.Argument(help=helps(Phrase("An enemy in the file, or a monster of the bestiary to add to it.")))
_VARY = option("--vary", "count|cells", Phrase("What to find: how many there are, or how many cells each has."))
_RISK = option("--risk", "PERCENT", Phrase("The wanted risk."))


def balance(
    file: shared.File,
    monster: Annotated[str, _MONSTER],
    vary: Annotated[Literal["count", "cells"], _VARY] = "count",
    risk: Annotated[str, _RISK] = "10%",
    of: shared.RiskOf = "death",
    count: Annotated[int | None, option("--count", "N", Phrase("How many there are, while their cells vary."))] = None,
    rules: shared.Rules = None,
    fights: shared.Fights = 500,
    seed: shared.Seed = 1,
    workers: shared.WorkerCount = None,
    tactics: shared.Tactics = None,
    distance: shared.Distance = None,
    surprised: shared.Surprised = None,
    weather: shared.WeatherName = None,
    round_limit: shared.RoundLimit = 100,
    as_json: shared.Json = False,
) -> None:
    from hitcells.analysis import balance as search
    from hitcells.analysis.workers import open_workers

    if count is not None and vary == "count":
        raise Problem(Phrase("--count goes with --vary cells."))
    wanted = shared.read_risk(risk)
    scenario, monster = _with_monster(
        shared.staged(shared.one_scenario(file), tactics, distance, surprised, weather), monster
    )
    setups = shared.setups(scenario, rules, round_limit)
    with open_workers(workers) as pool:
        for setup in setups:
            fight = _counted(setup, monster, count)
            found: Balance | None = None
            try:
                with shared.progress(Phrase("Searching"), None) as advance:
                    for found in search.balance(
                        fight, monster, vary=vary, risk=of, wanted=wanted, fights=fights, seed=seed, workers=pool
                    ):
                        advance(0, " ".join(str(trial.value) for trial in found.trials))
            finally:
                if found is not None:
                    (print_json if as_json else _print)(found)


def _with_monster(scenario: "Scenario", monster: str) -> tuple["Scenario", str]:
    from msgspec.structs import replace

    from hitcells.analysis.monsters import book_sheet, find_kin, free_kind, kind_of
    from hitcells.analysis.setup import party_of

    sheets = scenario.creatures
    if kin := find_kin(sheets, monster):
        return scenario, kind_of(kin[0])
    name = free_kind(sheets, monster)
    return replace(scenario, creatures={**sheets, name: book_sheet(monster, party_of(sheets.values()))}), name


def _counted(setup: "Setup", monster: str, count: int | None) -> "Setup":
    from hitcells.analysis.monsters import find_kin, with_count

    kin = find_kin(setup.state.sheets(), monster)
    return with_count(setup, kin, count) if kin and count is not None else setup


def _print(found: "Balance") -> None:
    from hitcells.analysis.words import RISKS
    from hitcells.cli import figures
    from hitcells.cli.figures import words

    risk = RISKS[found.risk]
    varied = Phrase("How many") if found.vary == "count" else Phrase("Cells each")
    headings = [varied, risk, Phrase("The party wins"), Phrase("Rounds in a fight"), Phrase("Fights")]
    table = figures.table([], map(words, headings))
    for trial in found.trials:
        best = trial.value == found.best
        cells = figures.risk(trial.risk), figures.share(trial.wins), figures.average(trial.rounds), str(trial.fights)
        table.add_row(f"{'→' * best} {trial.value}", *cells, style="bold" if best else None)
    title = Phrase(
        "{risk}: no more than {wanted} ({rules})", risk=risk, wanted=figures.percent(found.wanted), rules=found.rules
    )
    console().print(
        words(title, "bold"), table, "", words(_answer(found), "bold"), *map(words, _remarks(found)), "", sep="\n"
    )


def _remarks(found: "Balance") -> "Iterator[Phrase]":
    from hitcells.analysis.fitting.search import USUAL_ROUNDS
    from hitcells.analysis.words import decimal

    if found.misleads:
        yield Phrase("It can flee or lose without that coming about. --of defeat goes by the fights that it loses.")
    for trial in found.trials:
        if found.complete and trial.value == found.best:
            yield Phrase("The rounds in a fight then come to {rounds}.", rounds=decimal(trial.rounds.value))
            if trial.rounds.value > 1.5 * USUAL_ROUNDS:
                yield Phrase("That is a long fight. hitcells fit --risk chooses for the length and the risk together.")


def _answer(found: "Balance") -> Phrase:
    if not found.complete:
        return Phrase("The search was cut short.")
    if found.best is None:
        return Phrase("Even the least is riskier than that.")
    if found.misleads:
        return Phrase(
            "This risk is no guide here: it holds up to {most}, where the party seldom wins.", most=found.best
        )
    if found.best == found.trials[-1].value:
        return Phrase("Even the most that is tried, {most}, stays within that risk.", most=found.best)
    if found.vary == "count":
        return Plural("Take {n} of them at the most.", "Take up to {n} of them.", found.best)
    return Plural("Give each {n} hit cell at the most.", "Give each up to {n} hit cells.", found.best)
