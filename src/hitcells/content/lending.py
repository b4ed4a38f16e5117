"""The SRD's monsters, as the engine's forms and summons need them. They load when one is first asked for."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from msgspec import convert

from hitcells.content import srd
from hitcells.engine.model.bestiary import Kind
from hitcells.engine.model.codec import dec_hook
from hitcells.engine.model.sheet import Sheet


class SrdBestiary:
    def kinds(self) -> Mapping[str, Kind]:
        return _kinds()

    def sheet(self, monster: str) -> Sheet:
        return _sheet(monster)


@cache
def _kinds() -> dict[str, Kind]:
    from hitcells.content.spells.objects import OBJECTS  # Slow to load.

    return dict.fromkeys(OBJECTS, Kind(None, Fraction(0), frozenset({"fly"}))) | {
        key: Kind(
            None if record["type"].startswith("swarm") else record["type"],
            Fraction(record["challenge_rating"]),
            frozenset(record["speed"]),
        )
        for key, record in srd.monsters().items()
    }


@cache
def _sheet(key: str) -> Sheet:
    from hitcells.content.bestiary import monster  # Slow to load.
    from hitcells.content.spells.objects import OBJECTS

    return OBJECTS.get(key) or convert(monster(key), Sheet, dec_hook=dec_hook, strict=False)
