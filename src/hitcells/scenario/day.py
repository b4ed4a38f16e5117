"""A scenario's `day`: its stages, and reading them."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from hitcells.engine.model.board import Board, Square
from hitcells.engine.model.names import CreatureId, Feet, Label, RestKind, Seconds
from hitcells.engine.model.sheet import Sheet
from hitcells.scenario.faults import Place, quoted
from hitcells.scenario.reader import BAD, Given, fields_of, kind_of
from hitcells.scenario.sheets import SheetReader
from hitcells.scenario.staging import Tactic
from hitcells.text.language import Phrase

MAX_STAGES = 50

_KINDS = ("fight", "rest", "wait")


class Meeting(Struct, frozen=True, kw_only=True):
    """One fight of a day. What it does not give is the file's own."""

    title: Label = ""
    title_ru: Label = ""
    creatures: dict[CreatureId, Sheet] = {}
    surprised: tuple[Label, ...] | None = None
    tactics: dict[Label, tuple[Tactic, ...]] = {}
    distance: Feet | None = None
    board: Board | None = None
    places: dict[CreatureId, Square] = {}


class Stage(Struct, frozen=True):
    """It has one of `fight`, `rest` and `wait`."""

    place: Place
    fight: Meeting | None = None
    rest: RestKind | None = None
    wait: int | None = None


class DayReader(SheetReader):
    def day(self, value: object, place: Place) -> tuple[Stage, ...]:
        return tuple(self._stage(*item) for item in self.items(value, place, limit=MAX_STAGES))

    def _stage(self, value: object, place: Place) -> Any:
        before = len(self.faults)
        given = self.fields({value: None} if isinstance(value, str) else value, place, _KINDS)
        if len(given) > 1:
            second = list(given)[1]
            wrong = Phrase("A stage is one thing. Start another with “- {key}:”.", key=second)
            return self.fault(given[second].place, wrong)
        if not given:
            empty = Phrase("This stage is empty. Write fight, rest or wait.")
            return self.fault(place, empty) if len(self.faults) == before else BAD
        ((kind, item),) = given.items()
        if kind == "fight":
            return Stage(item.place, fight=self._meeting(*item))
        if kind == "wait":
            return Stage(item.place, wait=self.read(kind_of(Seconds), *item))
        return Stage(item.place, rest=self._rest(item))

    def _rest(self, item: Given) -> Any:
        """`rest: short`, or `rest: {kind: short}` as in a step."""
        if isinstance(item.value, Mapping):
            item = self.fields(*item, ["kind"]).get("kind", Given(None, item.place))
        if item.value is None:
            return self.fault(item.place, Phrase("Say which rest it is: “rest: short”, or “rest: long” for a night."))
        return self.read(kind_of(RestKind), *item)

    def _meeting(self, value: object, place: Place) -> Any:
        """Its creatures are foes unless they name a side, and their ids are free again after it."""
        party, self.roster = self.roster, self.roster.copy()
        given = self.fields(value, place, fields_of(Meeting))
        listed = given.pop("creatures", Given(None, place))
        creatures = self.creatures(*listed, side="foes")
        for name in creatures.keys() & party.sheets.keys():
            taken = Phrase("“{name}” is one of the file's own creatures. Give this one another id.", name=quoted(name))
            self.fault(listed.place.at(name), taken)
        meeting = self.build(Meeting, given, place, base=Meeting(creatures=creatures))
        self.roster = party
        return meeting
