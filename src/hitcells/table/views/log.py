"""The log, as each viewer may read it. It follows the present line of history, so what is undone is not in it."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from hitcells.engine.model import events
from hitcells.engine.model.events import Event
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import Entry
from hitcells.table.views.types import FeatureLink, LineKind, LogLine, LogPage
from hitcells.table.views.viewer import Viewer
from hitcells.text.arithmetic import worked_out
from hitcells.text.events import tell
from hitcells.text.lines import Line, remark, says_it_all
from hitcells.text.names import Names, mentions
from hitcells.text.onlooker import glimpse

TAIL = 40

_HEADINGS: dict[type[Event], LineKind] = {
    events.RoundStarted: "round",
    events.StepStarted: "step",
    events.TurnStarted: "turn",
}


def lines_of(happened: Iterable[Event], viewer: Viewer, names: Names) -> list[LogLine]:
    return [
        LogLine(
            kind=_HEADINGS.get(type(event), "event"),
            text=viewer.say(line.text),
            tone=line.tone,
            clause=line.clause,
            creature=getattr(event, "creature", None),
            features=tuple(
                FeatureLink(cause.owner, cause.feature)
                for cause in dict.fromkeys(mentions(line.text))
                if viewer.owns(cause.owner)
            ),
        )
        for event in happened
        if (line := _told(event, viewer, names))
    ]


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

    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self._head: int | None = None
        self._lines: list[LogLine] = []  # Newest first.

    def page_at(self, journal: Journal, head: int) -> LogPage:
        self._lines = list(islice(_without_repeats(self._back_from(journal, head)), TAIL + 1))
        self._head = head
        return page(self._lines, 0, TAIL)

    def _back_from(self, journal: Journal, head: int) -> Iterator[LogLine]:
        for entry in journal.back_from(head):
            if entry.id == self._head:
                yield from self._lines
                return
            yield from reversed(_entry_lines(journal, entry, self._viewer))


def names_at(journal: Journal, entry: Entry, viewer: Viewer) -> Names:
    """Names, and who was hidden, as they were then. The state before it still has whoever was removed."""
    before = {} if entry.parent is None else journal.entry(entry.parent).state.sheets()
    return viewer.names(before | entry.state.sheets())


def _entry_lines(journal: Journal, entry: Entry, viewer: Viewer) -> list[LogLine]:
    then = viewer.at(entry)
    return lines_of(entry.events, then, names_at(journal, entry, then)) if entry.events else []
