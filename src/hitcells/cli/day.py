"""`hitcells day`."""

from typing import TYPE_CHECKING, Annotated

from hitcells.cli import fights as shared
from hitcells.cli.terminal import language, print_json
from hitcells.text.language import Phrase

if TYPE_CHECKING:
    from hitcells.analysis.days.planning import Itinerary
    from hitcells.analysis.days.report import DayReport
    from hitcells.analysis.workers import Workers
    from hitcells.scenario import Scenario

_DAYS = shared.option("--days", "N", Phrase("How many times to play the day."))


def day(
    file: shared.File,
    rules: shared.Rules = None,
    days: Annotated[int, _DAYS] = 500,
    seed: shared.Seed = 1,
    workers: shared.WorkerCount = None,
    tactics: shared.Tactics = None,
    weather: shared.WeatherName = None,
    round_limit: shared.RoundLimit = 100,
    as_json: shared.Json = False,
) -> None:
    from msgspec.structs import replace

    from hitcells.analysis.days.planning import plan_day
    from hitcells.analysis.days.simulation import check_days
    from hitcells.analysis.workers import open_workers
    from hitcells.scenario import load_scenarios

    check_days(days, seed)
    scenarios = [shared.staged(each, tactics, None, None, weather) for each in load_scenarios(file)]
    runs = [
        (scenario, plan_day(replace(scenario, rules=each), round_limit))
        for scenario in scenarios
        for each in shared.read_rules(rules, scenario.rules)
    ]
    with open_workers(workers) as pool:
        for scenario, itinerary in runs:
            _run(scenario, itinerary, days, seed, pool, as_json)


def _run(scenario: "Scenario", itinerary: "Itinerary", days: int, seed: int, pool: "Workers", as_json: bool) -> None:
    from contextlib import closing

    from hitcells.analysis.days.simulation import simulate_days

    report = None
    try:
        with (
            shared.progress(Phrase("Days"), days) as advance,
            closing(simulate_days(itinerary, days, seed, pool, language())) as stream,
        ):
            for report in stream:
                advance(report.days)
    except KeyboardInterrupt:
        _print(scenario, itinerary, report, as_json)
        raise
    _print(scenario, itinerary, report, as_json)


def _print(scenario: "Scenario", itinerary: "Itinerary", report: "DayReport | None", as_json: bool) -> None:
    if report and as_json:
        print_json(report)
    elif report:
        from hitcells.cli.day_tables import print_day

        print_day(scenario, itinerary, report)
