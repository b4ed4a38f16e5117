"""A simulation's reports in the terminal, side by side."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter

from msgspec.structs import replace
from rich.table import Table
from rich.text import Text

from hitcells.analysis.report import CreatureReport, Estimate, Example, Report, SideReport, Verdict
from hitcells.analysis.setup import Setup, party_of
from hitcells.analysis.simulation import Replay
from hitcells.analysis.verdict import party_in
from hitcells.analysis.words import TACTICS, VERDICTS, side_name
from hitcells.cli import figures
from hitcells.cli.figures import NONE, words
from hitcells.cli.story import Story
from hitcells.cli.terminal import console
from hitcells.engine.model.commands import StartFight
from hitcells.engine.model.ruleset import RuleSet
from hitcells.scenario import Played, Scenario, ScenarioStep
from hitcells.text import terms
from hitcells.text.language import Joined, Phrase, Plural
from hitcells.text.names import Names

_MOST_NAMED = 12
_COLOURS: dict[Verdict, str] = {"easy": "green", "medium": "cyan", "hard": "yellow", "deadly": "red"}


class Reports:
    def __init__(self, scenario: Scenario, setups: Sequence[Setup], reports: Sequence[Report]) -> None:
        self._scenario = scenario
        self._reports = reports
        self._rules = [setup.state.rules for setup in setups]
        self._first = reports[0]
        self._state = setups[0].state
        self._names = Names.of(self._state)
        self._party = party_of(creature.sheet for creature in self._state.creatures.values())

    def print(self) -> None:
        heroes = [name for name, creature in self._first.creatures.items() if creature.hero]
        fates = [terms.CONDITIONS["bloodied"], Phrase("Goes down"), Phrase("Is maimed"), Phrase("Dies")]
        losses = [Phrase("Cells lost"), Phrase("HP lost")]
        supplies = [Phrase("Slots spent"), Phrase("Potions spent"), Phrase("Kit uses spent")]

        out = console()
        out.print(*self._heading(), "", *self._verdicts(), "", self._outcome(), "", sep="\n")
        out.print(self._by_hero(heroes, fates, _fates), "", sep="\n")
        out.print(self._by_hero(heroes, losses + supplies, _costs), "", sep="\n")
        out.print(*(words(note, "dim") for note in self._notes()), sep="\n")

    def _heading(self) -> Iterator[Text]:
        scenario, first = self._scenario, self._first
        if scenario.title or scenario.title_ru:
            yield words(scenario.heading, "bold")
        surprised = Joined(self._names.creature(name) for name in first.surprised[:_MOST_NAMED])
        facts = [
            Plural("{n} fight", "{n} fights", min(report.fights for report in self._reports)),
            Phrase("seed {seed}", seed=first.seed),
            _start(first),
            Phrase("in the rain") if first.weather.rain else None,
            Phrase("in the frost") if first.weather.frost else None,
            Phrase("surprised: {names}", names=surprised) if first.surprised else None,
        ]
        yield words(Joined(facts, " · "))
        for tactics in dict.fromkeys(side.tactics for side in first.sides.values()):
            sides = Joined(side_name(name) for name, side in first.sides.items() if side.tactics == tactics)
            how = Joined((TACTICS[tactic].text for tactic in tactics), "; ")
            yield Text.assemble(words(sides), f" ({', '.join(tactics)}): ", words(how, "dim"))

    def _verdicts(self) -> Iterator[Text]:
        for report in self._reports:
            rules = f" ({report.rules})" if len(self._reports) > 1 else ""
            yield Text.assemble(
                words(Phrase("Verdict"), "bold"), f"{rules}: ", *_in_a_word(report.verdict, party_in(report))
            )
            yield from range_lines(report)

    def _outcome(self) -> Table:
        reports, party = self._reports, self._party
        alone = len(reports) == 1
        table = figures.table([""], [_label(report) for report in reports] + [""] * alone)

        def add(name: Phrase, cells: Iterable[Text], picture: Text | None = None) -> None:
            table.add_row(words(name), *cells, *[picture] * alone)

        for side in self._first.sides:
            colour = "green" if side == party else "red"
            cells = [figures.share(report.sides[side].wins, f"bold {colour}") for report in reports]
            add(Phrase("Wins: {side}", side=side_name(side)), cells, figures.bar(self._first.wins[side], colour))
        if any(report.draws for report in reports):
            add(Phrase("All fall together"), (figures.share(report.intervals["draws"]) for report in reports))
        if any(report.unfinished for report in reports):
            limit = Plural("Undecided after {n} round", "Undecided after {n} rounds", self._first.round_limit)
            add(limit, (figures.share(report.intervals["unfinished"], "yellow") for report in reports))
        add(Phrase("Rounds in a fight"), (figures.average(report.rounds) for report in reports))

        risks: list[tuple[Phrase, Callable[[SideReport], Estimate], str]] = [
            (Phrase("A hero goes down"), attrgetter("down"), "yellow"),
            (Phrase("A hero dies"), attrgetter("death"), "red"),
            (Phrase("All the heroes die"), attrgetter("wiped_out"), "red"),
        ]
        for name, risk, colour in risks:
            found = [risk(report.sides[party]) for report in reports]
            add(name, map(figures.risk, found), figures.bar(found[0].value, colour))
        return table

    def _by_hero(
        self, heroes: list[str], headings: list[Phrase], cells: Callable[[CreatureReport, RuleSet], list[Text]]
    ) -> Table:
        several = len(self._reports) > 1
        table = figures.table([""] * (1 + several), map(words, headings))
        for name in heroes:
            for place, (report, rules) in enumerate(zip(self._reports, self._rules, strict=True)):
                hero = "" if place else words(self._names.creature(name), "bold")
                table.add_row(hero, *[_label(report, "cyan")] * several, *cells(report.creatures[name], rules))
        return table

    def _notes(self) -> Iterator[Phrase]:
        yield Phrase("± spans a 95% interval.")
        for report in self._reports:
            examples = [each for each in report.examples if each.what != "death" or each.side == self._party]
            which = Joined(Phrase("{n} ({what})", n=each.fight, what=_what(each)) for each in examples)
            yield Phrase("Fights to see with --replay, under {rules}: {which}.", rules=report.rules, which=which)

        if unarmed := self._first.unarmed[:_MOST_NAMED]:
            yield Phrase("No attack that a bot can make: {names}.", names=Joined(map(self._names.creature, unarmed)))
        unused = {
            str(name): name
            for creature, actions in self._first.unused.items()
            for name in (self._names.action(creature, action) for action in actions)
        }
        if unused:
            named = Joined([*list(unused.values())[:_MOST_NAMED], "…" if len(unused) > _MOST_NAMED else None])
            yield Phrase("The bots leave these to a GM, and never use them: {actions}.", actions=named)


def range_lines(report: Report) -> Iterator[Text]:
    if report.range is not None:
        ends = (
            (Phrase("With careless foes"), report.range.careless),
            (Phrase("With ruthless foes"), report.range.ruthless),
        )
        for name, end in ends:
            yield Text.assemble("  ", words(name), ": ", *_in_a_word(end.verdict, end.party))


def verdict_word(verdict: Verdict) -> Text:
    return words(VERDICTS[verdict], f"bold {_COLOURS[verdict]}")


def _in_a_word(verdict: Verdict, party: SideReport) -> tuple[Text, Text]:
    death, wins = figures.percent(party.death.value, 0), figures.percent(party.wins.value, 0)
    return verdict_word(verdict), words(Phrase(" (a death {death}, a win {wins})", death=death, wins=wins), "dim")


def _label(report: Report, style: str = "") -> Text:
    return Text(report.rules.replace(",", "\n"), style)


def _fates(hero: CreatureReport, rules: RuleSet) -> list[Text]:
    bloodied = figures.share(hero.bloodied) if rules.health == "cells" else NONE
    return [
        bloodied,
        figures.risk(hero.down),
        figures.risk(hero.maimed) if rules.injuries else NONE,
        figures.risk(hero.dead),
    ]


def _costs(hero: CreatureReport, _: RuleSet) -> list[Text]:
    lost = [figures.average(each, 1) if each else NONE for each in (hero.cells_lost, hero.hp_lost)]
    return lost + [figures.average(spent) if spent.value else NONE for spent in (hero.slots, hero.potions, hero.kits)]


def _what(example: Example) -> Phrase:
    if example.what == "win" and example.side is not None:
        return Phrase("won by {side}", side=side_name(example.side))
    return {"death": Phrase("a hero dies"), "draw": Phrase("a draw")}.get(example.what) or Phrase("undecided")


def tell_replay(scenario: Scenario, setup: Setup, fight: Replay) -> None:
    played = Played(ScenarioStep(StartFight()), setup.state, fight.state, tuple(fight.events), None)
    Story(replace(scenario, rules=setup.state.rules)).tell([played])
    if fight.winner is not None:
        result = Phrase("Wins: {side}", side=side_name(fight.winner))
    elif fight.finished:
        result = Phrase("All fall together")
    else:
        result = Plural("Undecided after {n} round", "Undecided after {n} rounds", fight.rounds)
    console().print(words(result, "bold"))


def _start(report: Report) -> Phrase:
    if report.distance is not None:
        return Phrase("{feet} ft apart", feet=report.distance)
    return Phrase("played on the board") if report.board else Phrase("all in reach")
