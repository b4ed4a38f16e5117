"""Shares, averages and tables, as the terminal shows them."""

from collections.abc import Iterable
from fractions import Fraction

from rich import box
from rich.table import Table
from rich.text import Text

from hitcells.analysis.report import Estimate
from hitcells.cli.terminal import language, printable
from hitcells.text.language import Phrase

NONE = Text("—", "dim")


def words(phrase: Phrase, style: str = "") -> Text:
    return Text(printable(phrase.say(language())).replace("\n", " "), style)


def number(value: float | Fraction, places: int = 1) -> str:
    text = f"{float(value):.{places}f}"
    return text.replace(".", ",") if language() == "ru" else text


def percent(value: float | Fraction, places: int = 1) -> str:
    """What can happen is never shown as 0%, nor what can fail as 100%."""
    least = 10**-places
    if 0 < value * 100 < least:
        return f"<{number(least, places)}%"
    return f">{number(100 - least, places)}%" if 0 < 100 - value * 100 < least else f"{number(value * 100, places)}%"


def share(estimate: Estimate, style: str = "") -> Text:
    error = f" ±{number(100 * _error(estimate))}"
    return Text.assemble((percent(estimate.value), style if estimate.value else "dim"), (error, "dim"))


def risk(estimate: Estimate) -> Text:
    return share(estimate, "bold red" if estimate.value >= 0.25 else "yellow" if estimate.value >= 0.05 else "")


def average(estimate: Estimate, places: int = 2) -> Text:
    return Text.assemble(number(estimate.value, places), (f" ±{number(_error(estimate), places)}", "dim"))


def bar(value: float | Fraction, style: str, width: int = 20) -> Text:
    full = round(value * width)
    return Text.assemble(("█" * full, style), ("·" * (width - full), "dim"))


def table(names: Iterable[Text | str], figures: Iterable[Text | str]) -> Table:
    """Columns of names, and then columns of figures."""
    made = Table(
        box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 0, 0, 1), header_style="bold cyan", border_style="dim"
    )
    for heading in names:
        made.add_column(heading, overflow="fold")
    for heading in figures:
        made.add_column(heading, justify="right", overflow="fold")
    made.show_header = any(column.header for column in made.columns)
    return made


def _error(estimate: Estimate) -> float:
    return max(estimate.value - estimate.low, estimate.high - estimate.value)
