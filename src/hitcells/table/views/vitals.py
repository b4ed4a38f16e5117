"""The shapes of a creature's health, which its card and its token share."""

from typing import Literal

from msgspec import Struct

Health = Literal["unhurt", "hurt", "badly_hurt", "down", "dead"]


class CellTrack(Struct, frozen=True):
    """The hit cells. Every number of cells is counted from the bottom."""

    size: int  # HP in a full cell.
    held: tuple[int, ...]  # HP in each cell, from the bottom.
    death_one: int  # The line lies above this many cells, which are the death cells.
    death_two: int
    rallied: int | None  # From 1.


class Vitals(Struct, frozen=True):
    hp: int
    max_hp: int
    temp_hp: int
    track: CellTrack | None
