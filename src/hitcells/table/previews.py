"""What a campaign's file holds, told without opening it for play."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine import queries
from hitcells.engine.model.sheet import PARTY
from hitcells.engine.runner import open_scene
from hitcells.rulesets import Preset, nearest_preset
from hitcells.table.problems import Corrupt
from hitcells.table.storage import database
from hitcells.table.storage.backups import Copy, Occasion
from hitcells.table.storage.journal import Journal
from hitcells.table.views import log
from hitcells.table.views.viewer import Viewer
from hitcells.text.language import Language, Problem
from hitcells.text.names import Names

MOST_HEROES = 8
LAST_LINES = 2


class Summary(Struct, frozen=True):
    id: str
    name: str
    changed: float  # Unix time.
    creatures: int
    fighting: bool
    preset: Preset | None  # The nearest.
    problem: str | None  # What is wrong with its file.
    damaged: bool  # The problem is one that a rescue is for.
    opens: bool  # It can be played, as it may be with damage in its history.


class Hero(Struct, frozen=True):
    name: str
    hp: int
    max_hp: int


class Contents(Struct, frozen=True):
    """Enough to tell one moment of a campaign from another."""

    played: float  # Unix time of its last change.
    clock: int
    round: int | None  # Of the fight, if there is one.
    creatures: int
    party: tuple[Hero, ...]
    log: tuple[str, ...]  # Its last lines, oldest first.


class Backup(Struct, frozen=True):
    name: str
    made: float  # Unix time.
    occasion: Occasion | None  # None for those that are made by the clock.
    holds: Contents | None  # None if that cannot be read.
    problem: str | None
    damaged: bool  # It cannot be restored, but may be rescued.


def summary_of(path: Path, problem: Problem | None, language: Language) -> Summary:
    said, damaged = problem.say(language) if problem else None, isinstance(problem, Corrupt)
    found = Summary(path.stem, path.stem, 0, 0, False, None, said, damaged, opens=problem is None)
    if problem and not damaged:
        return found
    with _as_far_as_readable(path) as journal:
        header = journal.header()
        found = replace(found, name=header.name, changed=header.changed)
        state = journal.entry(header.head).state
        preset, _ = nearest_preset(state.rules)
        opens = not (damaged and database.is_outdated(path))  # A damaged one is not upgraded.
        return replace(found, creatures=len(state.creatures), fighting=state.fighting, preset=preset, opens=opens)
    return found


def backup_of(copy: Copy, problem: Problem | None, language: Language) -> Backup:
    holds = None
    with _as_far_as_readable(copy.path) as journal:
        header = journal.header()
        state = journal.entry(header.head).state
        scene, names = open_scene(state), Names.of(state)
        party = tuple(
            Hero(names.creature(name).say(language), creature.hp, queries.max_hp(scene, creature))
            for name, creature in state.creatures.items()
            if creature.sheet.side == PARTY
        )
        fight = state.round_of_fight if state.fighting else None
        holds = Contents(header.changed, state.clock, fight, len(state.creatures), party[:MOST_HEROES], ())
        lines = (line.text for line in log.newest_first(journal, header.head, Viewer(language)) if line.kind == "event")
        holds = replace(holds, log=tuple(islice(lines, LAST_LINES))[::-1])
    said = problem.say(language) if problem else None
    return Backup(copy.name, copy.made, copy.occasion, holds, said, isinstance(problem, Corrupt))


@contextmanager
def _as_far_as_readable(path: Path) -> Iterator[Journal]:
    """An older file is read as it is, without an upgrade, which mostly does for a preview."""
    with suppress(Problem), database.explained(path), closing(Journal(path, read_only=True)) as journal:
        yield journal
