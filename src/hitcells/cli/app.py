"""The list of commands. Each imports what is heavy inside its function, so that `--help` stays quick."""

from collections.abc import Callable

import typer

from hitcells.cli import balance, campaigns, day, fit, importing, odds, run, serve, simulate, sweep
from hitcells.cli.terminal import helps
from hitcells.text.language import Phrase

app = typer.Typer(add_completion=False, rich_markup_mode=None)


@app.callback(help=helps(Phrase("D&D 5e with hit cells and Rum and Death: a live table, a simulator, a rules engine.")))
def _root() -> None:
    pass


def add(command: Callable[..., None], summary: Phrase, name: str | None = None, to: typer.Typer = app) -> None:
    to.command(name, help=helps(summary))(command)


def group(name: str, summary: Phrase) -> typer.Typer:
    commands = typer.Typer(rich_markup_mode=None)
    app.add_typer(commands, name=name, help=helps(summary))
    return commands


add(run.run, Phrase("Play a scenario file, and tell what happens."))
add(serve.serve, Phrase("Run the live table, and open it in the browser."))

campaigns_group = group("campaigns", Phrase("List, export, import and restore campaigns."))
add(campaigns.list_, Phrase("List the campaigns, with their ids."), name="list", to=campaigns_group)
add(campaigns.export, Phrase("Write a campaign, with its history, to one file."), to=campaigns_group)
add(campaigns.import_, Phrase("Make a new campaign of an exported file."), name="import", to=campaigns_group)
add(campaigns.restore, Phrase("List a campaign's backups, or go back to one."), to=campaigns_group)
add(campaigns.rescue, Phrase("Make a damaged campaign whole, with all that can be read of it."), to=campaigns_group)
add(importing.import_, Phrase("Turn character sheets and stat blocks into a scenario file."), name="import")

add(simulate.simulate, Phrase("Let a scenario's creatures fight many times, and tell how deadly it is."))
add(day.day, Phrase("Play a party through a day of fights and rests, and tell what it has left after each."))
add(fit.fit, Phrase("Choose the foes' cells for a wanted length, and their numbers for a wanted risk."))
add(balance.balance, Phrase("Find how many of a monster, or how many cells each, give a wanted risk."))
add(sweep.sweep, Phrase("Rate many monsters against a party, as CSV."))

odds_group = group("odds", Phrase("Work out exact odds."))
add(odds.dying, Phrase("The chance that one who is dying will die, and what help would make of it."), to=odds_group)
add(odds.attack, Phrase("What one attack or save effect may do to its target."), to=odds_group)
