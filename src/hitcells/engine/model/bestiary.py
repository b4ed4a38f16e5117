"""The monsters that a creature can become or summon. The engine has none of its own: `content` lends it the SRD's."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, Protocol

from hitcells.engine.model.names import CreatureType
from hitcells.engine.model.sheet import Sheet


class Kind(NamedTuple):
    """What is known of a monster without building its sheet."""

    type: CreatureType | None  # None for a swarm, which is no single beast, and for an object.
    challenge: Fraction
    moves: frozenset[str]  # "fly", "swim" and the like.


class Bestiary(Protocol):
    """It never changes, so the engine stays pure."""

    def kinds(self) -> Mapping[str, Kind]: ...

    def sheet(self, monster: str, /) -> Sheet: ...


_lent: list[Bestiary] = []


def lend(bestiary: Bestiary) -> None:
    _lent[:] = [bestiary]


def kinds() -> Mapping[str, Kind]:
    return _lent[0].kinds() if _lent else {}


def sheet(monster: str) -> Sheet:
    return _lent[0].sheet(monster)
