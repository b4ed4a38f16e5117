"""Who is looking, and so what they may know."""

from collections.abc import Container, Mapping

from msgspec import Struct

from hitcells.engine.model.sheet import Sheet
from hitcells.table.storage.records import Entry
from hitcells.text.language import Language, Phrase
from hitcells.text.names import Names


class AllBut:
    """Every id but some. It holds those of removed creatures too, whose effects can outlast them."""

    def __init__(self, known: Container[str]) -> None:
        self._known = known

    def __contains__(self, creature: object) -> bool:
        return isinstance(creature, str) and creature not in self._known


class Viewer(Struct, frozen=True):
    language: Language
    own: frozenset[str] | None = None  # A seat's creatures; None for the GM.
    joined: frozenset[tuple[str, int]] = frozenset()  # As in `Seat`.

    def at(self, entry: Entry) -> "Viewer":
        """The viewer at some point of the history, where another creature may have borne one of its ids."""
        if self.own is None:
            return self
        return Viewer(self.language, frozenset(entry.among(self.own, dict(self.joined))), self.joined)

    @property
    def is_gm(self) -> bool:
        return self.own is None

    @property
    def strangers(self) -> Container[str]:
        """Those whose numbers are kept from this viewer."""
        return () if self.own is None else AllBut(self.own)

    def owns(self, creature: str | None) -> bool:
        return self.own is None or creature in self.own

    def sees(self, creature: str, sheet: Sheet) -> bool:
        return not sheet.hidden or self.owns(creature)

    def names(self, sheets: Mapping[str, Sheet]) -> Names:
        if self.is_gm:
            return Names(sheets, gone=Phrase("Someone who left"))
        seen = {creature: sheet for creature, sheet in sheets.items() if self.sees(creature, sheet)}
        return Names(seen, AllBut(seen))

    def say(self, phrase: Phrase | None) -> str:
        return phrase.say(self.language) if phrase else ""
