"""`hitcells campaigns`: listing, exporting, importing, restoring and rescuing without a browser."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hitcells.cli.terminal import helps, language, say
from hitcells.text.language import Joined, Phrase, Problem

if TYPE_CHECKING:
    from hitcells.table.previews import Contents
    from hitcells.table.store import Store

DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help=helps(Phrase("Where campaigns are kept; by default, with your other data."))
    ),
]
_Campaign = Annotated[str, typer.Argument(metavar="ID", help=helps(Phrase("A campaign's id, from the list.")))]
_File = Annotated[Path, typer.Argument(help=helps(Phrase("The campaign's file.")))]


def open_store(data: Path | None) -> "Store":
    from hitcells.table.store import Store, default_folder

    return Store(data or default_folder())


def list_(data: DataFolder = None) -> None:
    store = open_store(data)
    summaries = store.summaries(language())
    if not summaries:
        say(Phrase("There are no campaigns in {folder}.", folder=store.folder))
    for summary in summaries:
        about = f"{_moment(summary.changed)}  {' '.join(summary.name.split())}" if summary.changed else None
        say(Joined((summary.id, about, summary.problem), "  "))


def export(campaign: _Campaign, file: _File, data: DataFolder = None) -> None:
    if file.exists():
        raise Problem(Phrase("{file} is there already. Choose another name.", file=file))
    open_store(data).export(campaign, file)
    say(Phrase("The campaign is exported to {file}.", file=file))


def import_(file: _File, data: DataFolder = None) -> None:
    file.open("rb").close()  # A missing file is to be called missing, not damaged.
    say(Phrase("The campaign is imported. Its id is {name}", name=open_store(data).import_(file)))


def restore(
    campaign: _Campaign,
    backup: Annotated[str, typer.Argument(help=helps(Phrase("A backup's name. Without it, they are listed.")))] = "",
    data: DataFolder = None,
) -> None:
    store = open_store(data)
    if backup:
        with store.claimed():
            store.restore(campaign, backup)
        say(
            Phrase(
                "The backup is restored. What it replaced is kept in {folder}.", folder=store.backups(campaign).folder
            )
        )
        return
    backups = store.previews(campaign, language())
    if not backups:
        raise Problem(Phrase("There are no backups of a campaign with the id {name}.", name=campaign))
    for each in backups:
        say(Joined((each.name, _moment(each.made), Phrase("damaged") if each.damaged else each.problem), "  "))
        for line in _contents(each.holds) if each.holds else ():
            say(Joined(("    ", line), ""))


def rescue(
    campaign: _Campaign,
    backup: Annotated[str, typer.Argument(help=helps(Phrase("A damaged backup, to rescue that instead.")))] = "",
    data: DataFolder = None,
) -> None:
    with open_store(data).claimed() as store:
        rescued = store.rescue(campaign, backup)
    say(
        Phrase(
            "The campaign is rescued. Commands lost: {commands}. Encounters lost: {encounters}.",
            commands=rescued.commands_lost,
            encounters=rescued.encounters_lost,
        )
    )
    if rescued.present_lost:
        say(Phrase("The last command is among the lost, so check the creatures."))


def _contents(holds: "Contents") -> list[Phrase | str]:
    party = Joined(f"{hero.name} {hero.hp}/{hero.max_hp}" for hero in holds.party)
    fight = None if holds.round is None else Phrase("a fight, round {n}", n=holds.round)
    return [
        Joined((Phrase("creatures: {n}", n=holds.creatures), fight, party if holds.party else None), "; "),
        *holds.log,
    ]


def _moment(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"
