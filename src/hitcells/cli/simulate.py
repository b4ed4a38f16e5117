"""`hitcells simulate`."""

from typing import TYPE_CHECKING, Annotated

from hitcells.cli import fights as shared
from hitcells.cli.terminal import language, print_json, warn
from hitcells.text.language import Phrase, Plural

if TYPE_CHECKING:
    from hitcells.analysis.report import Report
    from hitcells.analysis.setup import Setup
    from hitcells.analysis.workers import Workers
    from hitcells.scenario import Scenario

_REPLAY = shared.option("--replay", "N", Phrase("Tell the fight with this number instead, blow by blow."))
_RANGE = shared.option("--range", None, Phrase("With --json, play careless and ruthless foes too, as the report does."))


def simulate(
    file: shared.File,
    rules: shared.Rules = None,
    fights: shared.Fights = 2000,
    seed: shared.Seed = 1,
    workers: shared.WorkerCount = None,
    tactics: shared.Tactics = None,
    distance: shared.Distance = None,
    surprised: shared.Surprised = None,
    weather: shared.WeatherName = None,
    round_limit: shared.RoundLimit = 100,
    replay: Annotated[int | None, _REPLAY] = None,
    as_json: shared.Json = False,
    with_range: Annotated[bool, _RANGE] = False,
) -> None:
    from hitcells.analysis.setup import later_fights
    from hitcells.analysis.workers import open_workers
    from hitcells.scenario import load_scenarios

    scenarios = [shared.staged(each, tactics, distance, surprised, weather) for each in load_scenarios(file)]
    runs = [(scenario, shared.setups(scenario, rules, round_limit)) for scenario in scenarios]
    if later := sum(map(later_fights, scenarios)):
        warn(
            Plural(
                "Only a scenario's first fight is played, so {n} later fight is left out. hitcells day plays "
                "several in a row, if they are listed under “day:”.",
                "Only a scenario's first fight is played, so {n} later fights are left out. hitcells day plays "
                "several in a row, if they are listed under “day:”.",
                later,
            )
        )
    if replay is not None:
        for scenario, setups in runs:
            for setup in setups:
                _replay(scenario, setup, seed, replay, as_json)
        return
    with open_workers(workers) as pool:
        for scenario, setups in runs:
            _run(scenario, setups, fights, seed, pool, as_json, with_range or not as_json)


def _run(
    scenario: "Scenario",
    setups: list["Setup"],
    fights: int,
    seed: int,
    pool: "Workers",
    as_json: bool,
    with_range: bool,
) -> None:
    from contextlib import closing

    from hitcells.analysis.simulation import simulate

    reports: list[Report] = []
    try:
        with (
            shared.progress(Phrase("Fights"), fights * len(setups)) as advance,
            closing(simulate(setups, fights, seed, pool, with_range)) as stream,
        ):
            for reports in stream:
                advance(sum(report.fights for report in reports))
    except KeyboardInterrupt:
        _print(scenario, setups, reports, as_json)
        raise
    _print(scenario, setups, reports, as_json)


def _print(scenario: "Scenario", setups: list["Setup"], reports: list["Report"], as_json: bool) -> None:
    if as_json:
        for report in reports:
            print_json(report)
    elif reports:
        from hitcells.cli.verdict import Reports

        Reports(scenario, setups, reports).print()


def _replay(scenario: "Scenario", setup: "Setup", seed: int, number: int, as_json: bool) -> None:
    from hitcells.analysis.simulation import replay
    from hitcells.analysis.words import rules_label

    fight = replay(setup, seed, number)
    if as_json:
        from hitcells.scenario.results import public_events
        from hitcells.text.names import Names

        events = public_events(fight.events, Names.throughout(setup.state, fight.events, fight.state), language())
        result = {"winner": fight.winner, "finished": fight.finished, "rounds": fight.rounds, "events": events}
        print_json({"rules": rules_label(setup.state.rules), "seed": seed, "fight": number, **result})
    else:
        from hitcells.cli.verdict import tell_replay

        tell_replay(scenario, setup, fight)
