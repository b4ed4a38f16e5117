"""The options that `simulate`, `day`, `fit`, `balance` and `sweep` share, and how they are read."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Protocol

import typer

from hitcells.cli.terminal import console, helps, language
from hitcells.text.language import Phrase, Problem

if TYPE_CHECKING:
    from hitcells.analysis.setup import Setup
    from hitcells.engine.model.ruleset import RuleSet
    from hitcells.scenario import Scenario


def option(name: str, metavar: str | None, text: Phrase) -> Any:
    return typer.Option(name, metavar=metavar, help=helps(text))


File = Annotated[Path, typer.Argument(help=helps(Phrase("A scenario, in YAML or JSON.")))]
Json = Annotated[bool, option("--json", None, Phrase("Print one line of JSON for each rule set instead."))]
Rules = Annotated[
    list[str] | None,
    option("--rules", "RULES", Phrase("A preset, keys, or both: cells,cell_save=per_cell. Give it again to compare.")),
]
Fights = Annotated[int, option("--fights", "N", Phrase("How many fights to play for each result."))]
Seed = Annotated[int, option("--seed", "N", Phrase("One seed gives one result, with any number of workers."))]
WorkerCount = Annotated[
    int | None, option("--workers", "N", Phrase("How many processes; one for each core if not given."))
]
Tactics = Annotated[
    list[str] | None,
    option(
        "--tactics",
        "SIDE=NAMES",
        Phrase(
            "Such as foes=random,push_on. Names: default, push_on, maim, random, ruthless, frugal, skirmish, careless."
        ),
    ),
]
Distance = Annotated[
    int | None, option("--distance", "FEET", Phrase("Between the sides; if not given, the board or everyone in reach."))
]
Surprised = Annotated[list[str] | None, option("--surprised", "WHO", Phrase("A side or a creature that is surprised."))]
WeatherName = Annotated[str | None, option("--weather", "KIND", Phrase("rain, frost, rain,frost or clear."))]
RoundLimit = Annotated[int, option("--round-limit", "N", Phrase("A fight that lasts longer is counted apart."))]
RiskOf = Annotated[
    Literal["death", "down", "defeat"],
    option(
        "--of", "death|down|defeat", Phrase("The risk of what: that a hero dies, goes down, or the party does not win.")
    ),
]


def read_risk(text: str) -> float:
    """`10%` and `10` are percentages, and `0.1` is a share."""
    try:
        value = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        raise Problem(Phrase("--risk takes a percentage, such as 10%.")) from None
    return value / 100 if "%" in text or value >= 1 else value


def read_rules(specs: Sequence[str] | None, base: "RuleSet") -> list["RuleSet"]:
    """Keys with no preset change `base`."""
    from hitcells.rulesets import spelled
    from hitcells.scenario import parse_rules

    rule_sets = []
    for spec in specs or ():
        pairs = [
            (key, value) if sign else ("preset", key) for key, sign, value in (p.partition("=") for p in _items(spec))
        ]
        keys = {key.strip().lower(): value.strip() for key, value in pairs}
        if not keys or len(keys) < len(pairs):
            raise Problem(Phrase("--rules takes one preset and its keys. To compare rule sets, give --rules for each."))
        rule_sets.append(parse_rules(keys if "preset" in keys else spelled(base) | keys))
    return rule_sets or [base]


def staged(
    scenario: "Scenario",
    tactics: Sequence[str] | None,
    distance: int | None,
    surprised: Sequence[str] | None,
    weather: str | None,
) -> "Scenario":
    """The scenario with the flags in place of its own fields. They are read just as a file's would be."""
    from msgspec.structs import replace

    from hitcells.scenario import parse_scenario

    given: dict[str, Any] = {}
    if tactics:
        if not all("=" in each for each in tactics):
            raise Problem(Phrase("--tactics needs a side, as in foes=random."))
        given["tactics"] = {
            side.strip(): _items(names) for side, _, names in (each.rpartition("=") for each in tactics)
        }
    if surprised:
        given["surprised"] = [name for each in surprised for name in _items(each)]
    if weather is not None:
        given["weather"] = {kind: True for kind in _items(weather) if kind.lower() != "clear"}

    read = parse_scenario({"creatures": {}, **given})
    changes = {field: getattr(read, field) for field in given}
    if distance is not None:
        changes["distance"] = distance  # `set_up` checks it, by a nearer limit than a file's.
    return replace(scenario, **changes | {"tactics": scenario.tactics | read.tactics})


def setups(scenario: "Scenario", rules: Sequence[str] | None, round_limit: int) -> list["Setup"]:
    """Its fight under each rule set."""
    from msgspec.structs import replace

    from hitcells.analysis.setup import stage

    return [stage(replace(scenario, rules=each), round_limit) for each in read_rules(rules, scenario.rules)]


def one_scenario(file: Path) -> "Scenario":
    from hitcells.scenario import load_scenarios

    first, *others = load_scenarios(file)
    if others:
        raise Problem(Phrase("This command takes a file with one scenario."))
    return first


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


class Advance(Protocol):
    def __call__(self, done: int, label: str = ...) -> None: ...


@contextmanager
def progress(label: Phrase, total: int | None, hidden: bool = False) -> Iterator[Advance]:
    """A bar on standard error, if that is a screen. It has no thread of its own, so workers can still be forked."""
    import sys

    if hidden or not sys.stderr.isatty():
        yield lambda done, label="": None
        return

    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = [TextColumn(label.say(language())), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()]
    columns = [*columns[: 4 if total else 2], TextColumn("{task.description}", markup=False)]
    with Progress(
        *columns, console=console(stderr=True), auto_refresh=False, transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, label="": bar.update(task, completed=done, description=label, refresh=True)
