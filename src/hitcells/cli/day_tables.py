"""A day's report in the terminal."""

from collections.abc import Iterator

from rich.table import Table
from rich.text import Text

from hitcells.analysis.days.planning import Itinerary
from hitcells.analysis.days.report import DayReport, Muster, Standing
from hitcells.cli import figures
from hitcells.cli.figures import NONE, words
from hitcells.cli.terminal import console
from hitcells.scenario import Scenario
from hitcells.text.language import Joined, Phrase, Plural
from hitcells.text.names import Names

_BAR = 12
_MOST_NAMED = 12


def print_day(scenario: Scenario, itinerary: Itinerary, report: DayReport) -> None:
    out = console()
    if scenario.title or scenario.title_ru:
        out.print(words(scenario.heading, "bold"))
    facts = (Plural("{n} day", "{n} days", report.days), Phrase("seed {seed}", seed=report.seed), report.rules)
    out.print(words(Joined(facts, " · ")), "", sep="\n")
    if any(stage.fought for stage in report.stages):
        out.print(_fights(report), "", sep="\n")
    out.print(_health(itinerary, report), "", _supplies(report), "", sep="\n")
    out.print(*(words(note, "dim") for note in _notes(itinerary, report)), "", sep="\n")


def _musters(report: DayReport) -> Iterator[tuple[Text, Muster]]:
    yield words(Phrase("At the start")), report.start
    for number, stage in enumerate(report.stages, 1):
        yield words(Joined((f"{number}.", stage.title), " ")), stage


def _fights(report: DayReport) -> Table:
    headings = [Phrase("Is fought"), Phrase("Is won"), Phrase("Rounds"), Phrase("Beaten by now")]
    table = figures.table([""], map(words, headings))
    for (name, _), stage in zip(list(_musters(report))[1:], report.stages, strict=True):
        if stage.fought:
            won = figures.share(stage.won, "green") if stage.won else NONE
            rounds = figures.average(stage.rounds) if stage.rounds else NONE
            table.add_row(name, figures.percent(stage.fought.value), won, rounds, figures.risk(stage.beaten))
    return table


def _health(itinerary: Itinerary, report: DayReport) -> Table:
    """The party, and under it each hero."""
    dawn = itinerary.plan.dawn
    names, has_cells = Names.of(dawn), dawn.rules.health == "cells"
    musters = list(_musters(report))
    measure = Phrase("Cells") if has_cells else Phrase("HP")
    headings = [measure, Phrase("4 days in 5"), *[Phrase("HP")] * has_cells, Phrase("Dead")]
    table = figures.table(["", ""], map(words, headings))

    def add(name: Text, now: Standing, ever: list[Standing]) -> None:
        shown = now.cells if has_cells else now.hp
        most = max((each.cells if has_cells else each.hp).value for each in ever)
        bar = figures.bar(shown.value / (most or 1), "green", _BAR)
        usual, hp = Text(f"{shown.p10}–{shown.p90}", "dim"), [figures.number(now.hp.value)] * has_cells
        table.add_row(name, bar, figures.number(shown.value), usual, *hp, figures.risk(now.dead))

    for title, muster in musters:
        title.stylize("bold")
        add(title, muster.party, [each.party for _, each in musters])
        for hero, standing in muster.creatures.items() if muster is not report.start else ():
            add(Text("  ") + words(names.creature(hero)), standing, [each.creatures[hero] for _, each in musters])
    return table


def _supplies(report: DayReport) -> Table:
    headings = [Phrase("Slots"), Phrase("Hit dice"), Phrase("Kit uses"), Phrase("Potions"), Phrase("Injuries")]
    table = figures.table([""], map(words, [*headings, Phrase("Exhaustion")]))
    for name, muster in _musters(report):
        party = muster.party
        amounts = (party.slots, party.hit_dice, party.kits, party.potions, party.injuries, party.exhaustion)
        table.add_row(name, *(figures.number(each.value) if each.value else NONE for each in amounts))
    return table


def _notes(itinerary: Itinerary, report: DayReport) -> Iterator[Phrase]:
    yield Phrase("Each line is the average after that stage, with the dead at 0. A party's “dead” is that anyone is.")
    yield Phrase("± spans a 95% interval.")
    if any(stage.beaten.value for stage in report.stages):
        yield Phrase("A beaten party takes its rests, but fights no more until it has had a night.")
    if itinerary.left_out:
        left_out = Joined(itinerary.left_out[:_MOST_NAMED])
        yield Phrase("Not of the party, and in none of the day's fights: {names}.", names=left_out)
