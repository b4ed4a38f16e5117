"""The shapes of the board's view."""

from msgspec import Struct

from hitcells.engine.model.board import Square
from hitcells.table.views.vitals import Health, Vitals

Run = tuple[int, int, int]  # Squares in a row: the first one's x and y, and how many.


class Token(Struct, frozen=True):
    id: str
    name: str
    side: str
    place: Square | None  # None off the board.
    size: int  # Squares each way.
    trail: tuple[Square, ...]  # The way by which it has come here, in its present or last turn.
    health: Health
    health_text: str
    vitals: Vitals | None
    marks: tuple[str, ...]
    hidden: bool


class ZoneView(Struct, frozen=True):
    name: str
    source: str
    squares: tuple[Run, ...]


class Caught(Struct, frozen=True):
    id: str
    friend: bool


class Plan(Struct, frozen=True):
    """What a declaration would come to, if nobody else moved."""

    way: tuple[Square, ...]  # From where it stands, as far as it gets.
    beyond: tuple[Square, ...]  # The rest of the way.
    feet: int
    provokes: tuple[str, ...]
    area: tuple[Run, ...]
    caught: tuple[Caught, ...]
    aimed: tuple[str, ...]  # Those on the board whom it names.
    moves_first: bool
    lapses: bool  # Its target is out of reach or of sight.
    text: str  # All this in words, with its step.


class BoardView(Struct, frozen=True):
    width: int
    height: int
    walls: tuple[Run, ...]
    rough: tuple[Run, ...]
    picture: str  # Its name under `board/pictures`, or empty.
    tokens: tuple[Token, ...]
    zones: tuple[ZoneView, ...]
    plans: dict[str, Plan]  # What is yet to come of the viewer's own creatures' declarations.


class Preview(Struct, frozen=True):
    plans: dict[str, Plan]
    declarations: dict[str, str]  # In words, with any move that is added.
    reach: tuple[Run, ...]  # Where it could move to, if it is one creature.
