"""The log, as each viewer may read it. It follows the present line of history, so what is undone is not in it."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from hitcells.engine.model import events
from hitcells.engine.model.events import Event
from hitcells.engine.model.sheet import Sheet
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import Entry
from hitcells.table.timing import as_it_seems
from hitcells.table.views.types import FeatureLink, LineKind, LogLine, LogPage
from hitcells.table.views.viewer import Viewer
from hitcells.text.arithmetic import worked_out
from hitcells.text.events import tell
from hitcells.text.language import Language
from hitcells.text.lines import Line, remark, says_it_all
from hitcells.text.names import Names, mentions
from hitcells.text.onlooker import glimpse

TAIL = 40

_HEADINGS: dict[type[Event], LineKind] = {
    events.RoundStarted: "round",
    events.RoundStepStarted: "step",
    events.TurnStarted: "turn",
}

# What a shared screen is told of each of an entry's events, by the entry's id, with all the features that it names.
Overheard = dict[tuple[int, Language], list[LogLine | None]]


def lines_of(happened: Iterable[Event], viewer: Viewer, names: Names) -> list[LogLine]:
    return _with_own_features((_line(event, viewer, names) for event in happened), viewer)


def _line(event: Event, viewer: Viewer, names: Names) -> LogLine | None:
    line = _told(event, viewer, names)
    return line and LogLine(
        kind=_HEADINGS.get(type(event), "event"),
        text=viewer.say(line.text),
        tone=line.tone,
        clause=line.clause,
        creature=getattr(event, "creature", None),
        features=tuple(FeatureLink(cause.owner, cause.feature) for cause in dict.fromkeys(mentions(line.text))),
    )


def _with_own_features(lines: Iterable[LogLine | None], viewer: Viewer) -> list[LogLine]:
    return [
        replace(line, features=tuple(each for each in line.features if viewer.owns(each.creature)))
        if line.features
        else line
        for line in lines
        if line
    ]


def _concerns(event: Event, viewer: Viewer) -> bool:
    """Whether `_told` has more for this seat than for a shared screen, if both see the same creatures."""
    return viewer.owns(getattr(event, "creature", None)) or viewer.owns(getattr(event, "source", None))


def _told(event: Event, viewer: Viewer, names: Names) -> Line | None:
    is_habit = isinstance(event, events.Overridden) and event.field in ("dice", "reactions")
    if is_habit or isinstance(event, events.BoardChanged):
        return None  # How the table is run is no part of the story.
    if viewer.is_gm:
        return tell(event, names)
    match event:
        # Their timing, or their absence, would mark a hidden creature's turn or declaration.
        case events.TurnStarted() | events.RoundLocked():
            return None
        case (
            events.Overridden(field="hidden" | "notes" | "engaged" | "in_aura") | events.RosterChanged(change="edited")
        ):
            return None
        # An area or an aura that catches the hidden must read as one that does not.
        case events.FeatureUsed() if event.target in names.unseen:
            return None
        case events.ActionTaken(clause="board.area"):
            caught = tuple(name for name in event.targets if name not in names.unseen)
            if event.by_zone and not caught:
                return None
            event = replace(event, targets=caught or (event.creature,))
    if viewer.owns(getattr(event, "creature", None)):
        return tell(event, names, secret=viewer.strangers)
    seen = glimpse(event, names)
    if seen and isinstance(event, events.Damaged) and viewer.owns(event.source):
        # A player may know what their own dice showed, though not what the target's defences made of it.
        rolls = [rolled for part in event.parts for rolled in part.harm.rolls]
        total = sum(rolled.total for rolled in rolls)
        return seen._replace(text=remark(seen.text, worked_out(rolls, "", total) or str(total))) if rolls else seen
    return seen


def newest_first(journal: Journal, head: int, viewer: Viewer) -> Iterator[LogLine]:
    return _without_repeats(
        line for entry in journal.back_from(head) for line in reversed(_entry_lines(journal, entry, viewer))
    )


def _without_repeats(newest_first: Iterable[LogLine]) -> Iterator[LogLine]:
    """With real dice a casting and its attack roll are in different entries, so this goes by the finished lines."""
    later = ""
    for line in newest_first:
        if not says_it_all(later, line.text):
            yield line
        later = line.text


def page(lines: Iterable[LogLine], skip: int, limit: int) -> LogPage:
    taken = list(islice(lines, skip, skip + limit + 1))
    return LogPage(tuple(reversed(taken[:limit])), more=len(taken) > limit)


class Tail:
    """One viewer's last lines, kept so that a view costs the same however long the log, or its secret stretches."""

    def __init__(self, viewer: Viewer, heard: Overheard) -> None:
        self._viewer, self._heard = viewer, heard
        self._head: int | None = None
        self._lines: list[LogLine] = []  # Newest first.

    def page_at(self, journal: Journal, head: int) -> LogPage:
        self._lines = self._back_from(journal, head)[: TAIL + 1]
        self._head = head
        return LogPage(tuple(reversed(self._lines[:TAIL])), more=len(self._lines) > TAIL)

    def _back_from(self, journal: Journal, head: int) -> list[LogLine]:
        fresh: list[LogLine] = []
        for entry in journal.back_from(head):
            if entry.id == self._head:
                return [*_without_repeats(fresh + self._lines[:1]), *self._lines[1:]]
            fresh += reversed(self._entry_lines(journal, entry))
            if len(fresh) > TAIL and len(list(_without_repeats(fresh))) > TAIL:
                break
        return list(_without_repeats(fresh))

    def _entry_lines(self, journal: Journal, entry: Entry) -> list[LogLine]:
        """Most lines read the same for all the seats, and are worded once."""
        viewer, language = self._viewer.at(entry), self._viewer.language
        if viewer.own is None:
            return _entry_lines(journal, entry, self._viewer)
        sheets = _sheets_at(journal, entry)
        if any(sheets[own].hidden for own in viewer.own if own in sheets):
            return _entry_lines(journal, entry, self._viewer)
        screen = Viewer(language, frozenset())
        names = screen.names(sheets)
        happened = _as_they_seem(journal, entry, screen)
        if (entry.id, language) not in self._heard:
            self._heard[entry.id, language] = [_line(event, screen, names) for event in happened]
        heard = zip(happened, self._heard[entry.id, language], strict=True)
        lines = (_line(event, viewer, names) if _concerns(event, viewer) else line for event, line in heard)
        return _with_own_features(lines, viewer)


def names_at(journal: Journal, entry: Entry, viewer: Viewer) -> Names:
    return viewer.names(_sheets_at(journal, entry))


def _sheets_at(journal: Journal, entry: Entry) -> dict[str, Sheet]:
    """Names, and who was hidden, as they were then. The state before it still has whoever was removed."""
    before = {} if entry.parent is None else journal.entry(entry.parent).state.sheets()
    return before | entry.state.sheets()


def _entry_lines(journal: Journal, entry: Entry, viewer: Viewer) -> list[LogLine]:
    then = viewer.at(entry)
    happened = _as_they_seem(journal, entry, then)
    return lines_of(happened, then, names_at(journal, entry, then)) if happened else []


def _as_they_seem(journal: Journal, entry: Entry, viewer: Viewer) -> tuple[Event, ...]:
    """A round that the hidden open is announced to a seat only when it seems to begin."""
    state, happened = entry.state, entry.events
    if viewer.own is None or entry.parent is None or state.rules.initiative != "turns":
        return happened
    before = journal.entry(entry.parent).state
    was_held, is_held = (as_it_seems(each, viewer.own) is not each for each in (before, state))
    if was_held and (state.round > before.round or (not is_held and state.phase == "turns")):
        happened = (events.RoundStarted(before.round_of_fight), *happened)
    starts = [at for at, event in enumerate(happened) if isinstance(event, events.RoundStarted)]
    return (*happened[: starts[-1]], *happened[starts[-1] + 1 :]) if is_held and starts else happened
