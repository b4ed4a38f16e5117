"""Fitting every fight of a file: each scenario's own, and those of its day."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from hitcells.analysis.days.planning import plan_day
from hitcells.analysis.fitting.documents import Path, Written
from hitcells.analysis.fitting.foes import Foes, Mix
from hitcells.analysis.fitting.search import Fit, Wish, fit
from hitcells.analysis.fitting.words import band_name, notes_on
from hitcells.analysis.setup import Setup, stage, steps_before_the_fight
from hitcells.analysis.workers import Workers
from hitcells.engine.model.commands import Add, Edit
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.sheet import Sheet
from hitcells.scenario import Scenario, parse_scenario
from hitcells.text.language import Phrase


class FittedFight(NamedTuple):
    title: Phrase
    names: list[Phrase]  # Of its bands.
    fit: Fit
    notes: list[Phrase]


class FittedFile(NamedTuple):
    documents: list[object]
    fights: list[FittedFight]  # Those that have been begun.


class _Fight(NamedTuple):
    title: Phrase
    lists: dict[Path, dict[CreatureId, Sheet]]
    set_up: Callable[[Scenario], Setup]
    notes: Sequence[Phrase] = ()


def fit_file(
    documents: Sequence[object], wish: Wish, seed: int, fights: int, workers: Workers
) -> Generator[FittedFile, None, None]:
    """Yield the file as it stands after every few fights. All its fights are checked before any is played."""
    planned = [(index, each) for index, document in enumerate(documents) for each in _fights(parse_scenario(document))]
    for index, fight in planned:
        fight.set_up(parse_scenario(documents[index]))

    found = FittedFile(list(documents), [])
    for index, fight in planned:
        done, scenario = found, parse_scenario(found.documents[index])
        setup = fight.set_up(scenario)
        written = Written(done.documents[index], fight.lists, setup.state)
        foes = Foes(_changeable(written, scenario, setup), setup, written.fewest)
        names = [band_name(band, written.sheets) for band in foes.bands]
        with closing(fit(foes, partial(_set_up, fight, written, foes.bands), wish, seed, fights, workers)) as stream:
            for each in stream:
                document = written.with_mix(each.was, each.bands)
                notes = [*notes_on(each), *fight.notes, *_stale(scenario, each)]
                changed = [*done.documents[:index], document, *done.documents[index + 1 :]]
                yield (found := FittedFile(changed, [*done.fights, FittedFight(fight.title, names, each, notes)]))


def _set_up(fight: _Fight, written: Written, was: Mix, mix: Mix) -> Setup:
    return fight.set_up(parse_scenario(written.with_mix(was, mix)))


def _fights(scenario: Scenario) -> Iterator[_Fight]:
    lists: dict[Path, dict[CreatureId, Sheet]] = {("creatures",): scenario.creatures}
    for index, step in enumerate(steps_before_the_fight(scenario)):
        if isinstance(step.command, Add):
            lists["steps", index, "add"] = step.command.creatures
    meetings = {at: each.fight for at, each in enumerate(scenario.day) if each.fight and each.fight.creatures}
    if not meetings or len({sheet.side for sheets in lists.values() for sheet in sheets.values()}) > 1:
        yield _Fight(scenario.heading, lists, stage)

    fresh = Phrase("Each fight of a day is fitted to a fresh party. hitcells day shows what they come to together.")
    titles = plan_day(scenario).titles if meetings else ()
    for at, meeting in meetings.items():
        listed: Path = ("day", at, "fight", "creatures")
        yield _Fight(titles[at], {listed: meeting.creatures}, partial(_of_a_day, at), [fresh] * (at == max(meetings)))


def _of_a_day(at: int, scenario: Scenario) -> Setup:
    setup = plan_day(replace(scenario, day=(scenario.day[at],))).plan.legs[0].setup
    assert setup is not None
    return setup


def _changeable(written: Written, scenario: Scenario, setup: Setup) -> dict[CreatureId, Sheet]:
    """Not those whom the steps give another sheet, remove or kill, unless they are written as one with others."""
    edited = {step.command.target for step in steps_before_the_fight(scenario) if isinstance(step.command, Edit)}
    present = {name for name, each in setup.state.creatures.items() if each.status != "dead"}
    return written.with_their_copies(present - edited)


def _stale(scenario: Scenario, found: Fit) -> Iterator[Phrase]:
    changed = {name for band in found.bands if band not in found.was for name in band.members}
    if any(each.creature in changed for step in scenario.steps for each in step.expect):
        yield Phrase("The steps expect things of these foes, which may no longer hold.")
