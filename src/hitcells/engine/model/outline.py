"""What a declaration comes to for one creature. It is worked out once, and never stored."""

from typing import Literal

from msgspec import Struct

from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import Cost, CreatureId
from hitcells.engine.model.played import Activity
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.steps import Perform

Spell = Literal["bonus", "levelled"]


class Outline(Struct, kw_only=True):
    # It holds for this sheet, while the same of `lasting` are sustained and the same of `extras` repeat the action.
    sheet: Sheet
    lasting: tuple[Activity, ...]
    extras: tuple[Act, ...]
    given: list[bool]

    cost: Cost  # Of its main action.
    step: int | None  # Of a declared round; None if it only moves.
    takes_bonus: bool
    spells: tuple[Spell, ...]
    first: tuple[Perform, ...]  # The actions that prepare the main one.
    rest: tuple[Perform, ...]
    has_care: bool  # Among `rest`.
    closes_on: tuple[CreatureId, ...]  # With whom it comes to blows, as a round is locked.
    is_plain: bool  # It is one action that fits any turn, and is no spell that rules out another.
    targets: tuple[CreatureId, ...]

    # What has been found of it, where that goes by the sheet alone.
    makes_sense: bool = False
    fits_a_turn: bool = False
