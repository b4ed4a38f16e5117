"""The list of monsters, and finding one in it in either language."""

import re
from difflib import get_close_matches
from functools import cache

from msgspec import Struct

from hitcells.content import srd
from hitcells.content.bestiary.errata import corrected
from hitcells.content.bestiary.header import armour_class, challenge
from hitcells.content.bestiary.names import russian_kind, russian_name, synonyms
from hitcells.content.bestiary.sheets import english_name, hit_dice
from hitcells.content.lookup import NameIndex
from hitcells.text.search import fold

_WORD = re.compile(r"\d+/\d+|[^\W_]+")
_CHALLENGE_LABELS = {"cr", "по", "опасность"}
_LONGEST_QUERY = 200


class Entry(Struct, frozen=True):
    id: str
    name: str
    name_ru: str
    cr: str  # As the book prints it: "1/4".
    challenge: float
    type: str
    type_ru: str
    size: str
    size_ru: str
    hit_die: int
    max_hp: int
    ac: int


def monster_ids() -> list[str]:
    return list(srd.monsters())


def find_monster(name: str) -> str | None:
    """Return the id of the monster with this id or name, in either language."""
    return _index().find(name)


def search(text: str) -> list[Entry]:
    """Return the monsters whose name, type or challenge rating fits, the best match first; all for no text."""
    words = _words(text[:_LONGEST_QUERY])
    if not words:
        return list(_entries().values())
    ranks = {key: rank for key, entry in _entries().items() if (rank := _rank(words, entry)) is not None}
    found = sorted(ranks, key=ranks.__getitem__) or _nearly(" ".join(words))
    return [_entries()[key] for key in found]


def _rank(words: list[str], entry: Entry) -> tuple[int, int] | None:
    """Rank by the way of matching, and then put shorter names first: "wolf" before "dire wolf"."""
    names = _names(entry.id)
    ranks = [(way, len(name)) for name in names if (way := _way_of_matching(words, name)) is not None]
    if ranks:
        return min(ranks)
    described = [word for name in names for word in name] + _words(f"{entry.type} {entry.type_ru}")
    wanted = [word for word in words if word not in _CHALLENGE_LABELS]
    if wanted and all(word == entry.cr or any(own.startswith(word) for own in described) for word in wanted):
        return 9, 0
    return None


def _way_of_matching(words: list[str], name: list[str]) -> int | None:
    ways = (
        words == name,
        all(word in name for word in words),
        " ".join(name).startswith(" ".join(words)),
        all(any(own.startswith(word) for own in name) for word in words),
        all(word in " ".join(name) for word in words),
    )
    return ways.index(True) if any(ways) else None


def _nearly(query: str) -> list[str]:
    """Allow for a typo or an ending, as in «орки»."""
    spelled = {" ".join(name): key for key in _entries() for name in _names(key)}
    close = get_close_matches(query, spelled, n=5, cutoff=0.75)
    close.sort(key=lambda name: sorted(name) != sorted(query))  # Swapped letters first: "orge" is no worg.
    return list(dict.fromkeys(spelled[name] for name in close))


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def known_as(monster_id: str) -> list[str]:
    return [srd.monsters()[monster_id]["name"], russian_name(monster_id), *synonyms(monster_id)]


@cache
def _names(monster_id: str) -> list[list[str]]:
    return [_words(name) for name in known_as(monster_id)]


@cache
def _index() -> NameIndex:
    return NameIndex({key: known_as(key) for key in srd.monsters()})


@cache
def _entries() -> dict[str, Entry]:
    return {key: _entry(key, corrected(key, record)) for key, record in srd.monsters().items()}


def _entry(monster_id: str, record: srd.Record) -> Entry:
    return Entry(
        id=monster_id,
        name=english_name(record),
        name_ru=russian_name(monster_id),
        cr=challenge(record),
        challenge=float(record["challenge_rating"]),
        type=record["type"],
        type_ru=russian_kind(record["type"]),
        size=record["size"],
        size_ru=russian_kind(record["size"]),
        hit_die=hit_dice(record)[1],
        max_hp=record["hit_points"],
        ac=armour_class(record),
    )
