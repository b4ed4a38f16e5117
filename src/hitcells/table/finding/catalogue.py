"""One search over the GM's library, the ready heroes and the bestiary."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct

from hitcells.content import bestiary
from hitcells.content.builds import HIGHEST_LEVEL
from hitcells.content.classes import CLASSES
from hitcells.content.heroes import HERO_KINDS, HERO_LEVELS
from hitcells.engine.model.sheet import Sheet
from hitcells.importers.actions import free_id
from hitcells.table.finding.plurals import singulars
from hitcells.table.storage.library import Shelved
from hitcells.text.language import Bilingual, Language, Phrase
from hitcells.text.search import fold

Source = Literal["library", "heroes", "bestiary", "deleted"]


class Found(Struct, frozen=True):
    source: Source
    id: str  # To add it by.
    name: str
    detail: str
    shorthand: dict[str, Any] | None = None  # A hero or a monster, as a scenario would name it.
    number: int | None = None  # In the library.


def closeness(text: str, *names: str) -> int | None:
    """0 for the very name, and more for looser matches. None unless one name holds every word that was typed."""
    typed = fold(text)
    ranks = [
        0 if name == typed else 1 if name.startswith(typed) else 2 if f" {typed}" in name else 3
        for name in map(fold, names)
        if all(word in name for word in typed.split())
    ]
    return min(ranks, default=None)


def find_creatures(text: str, shelves: Sequence[Shelved], language: Language, source: Source | None) -> list[Found]:
    """The best match first; among equals, the GM's own. Deleted ones are found only when they are asked for."""

    def search(words: str) -> list[tuple[int, Found]]:
        return [*_own(words, shelves, language), *_heroes(words, language), *_monsters(words, language)]

    ranked = search(text)
    own = (name for each in shelves if each.sheet for name in (each.sheet.name, each.sheet.name_ru))
    # «5 крыс» are rats, though the word itself stands only in their swarm's name. So these go first among equals.
    counted = [pair for words in singulars(text, [*own, *_book_names()]) for pair in search(words)]
    ranked = [pair for pair in ranked if pair[0] == 0] + counted + ranked
    wanted = (source,) if source else ("library", "heroes", "bestiary")
    in_order = (found for _, found in sorted(ranked, key=lambda pair: pair[0]) if found.source in wanted)
    return list({(found.source, found.number, found.id, found.detail): found for found in in_order}.values())


def _book_names() -> Iterator[str]:
    yield from (name for kind in HERO_KINDS for name in (CLASSES[kind].name, CLASSES[kind].name_ru))
    yield from (name for key in bestiary.monster_ids() for name in bestiary.known_as(key))


def _own(text: str, shelves: Iterable[Shelved], language: Language) -> Iterator[tuple[int, Found]]:
    def described(shelved: Shelved) -> tuple[Shelved, Sheet, str]:
        sheet = shelved.sheet or Sheet(name=Phrase("Damaged").say(language))
        return shelved, sheet, Bilingual(sheet.name, sheet.name_ru).say(language)

    for shelved, sheet, name in sorted(map(described, shelves), key=lambda row: (-(row[0].deleted or 0), fold(row[2]))):
        if (rank := closeness(text, sheet.name, sheet.name_ru)) is not None:
            challenge = sheet.traits.get("Challenge", "").partition(" ")[0]
            detail = _challenge(challenge) if challenge else _level(sheet.level)
            source: Source = "library" if shelved.deleted is None else "deleted"
            key = _creature_id(sheet.name)
            yield rank, Found(source, key, name, detail.say(language) if shelved.sheet else "", number=shelved.id)


def _creature_id(name: str) -> str:
    return free_id(name if any(map(str.isalnum, name)) else "creature", ())


def _heroes(text: str, language: Language) -> Iterator[tuple[int, Found]]:
    """A few levels of each, or the one that is typed."""
    typed = [int(word) for word in text.split() if word.isascii() and word.isdecimal() and len(word) < 3]
    for kind in HERO_KINDS:
        spellings = (CLASSES[kind].name, CLASSES[kind].name_ru)
        for level in [level for level in typed if 1 <= level <= HIGHEST_LEVEL] or HERO_LEVELS:
            if (rank := closeness(text, *spellings, *(f"{spelled} {level}" for spelled in spellings))) is not None:
                name, shorthand = Bilingual(*spellings).say(language), {"hero": kind, "level": level}
                yield rank, Found("heroes", kind, name, _level(level).say(language), shorthand)


def _monsters(text: str, language: Language) -> Iterator[tuple[int, Found]]:
    entries = bestiary.search(text)
    if not fold(text):
        entries = sorted(entries, key=lambda entry: fold(Bilingual(entry.name, entry.name_ru).say(language)))
    rank, named = 0, bestiary.find_monster(text)
    for entry in entries:
        # The bestiary's own order stands; the rank only says where the others go in among them.
        near = 0 if entry.id == named else closeness(text, entry.name, entry.name_ru)
        rank = max(rank, 3 if near is None else near)
        kind = Bilingual(entry.type, entry.type_ru).say(language)
        detail = f"{kind} · {_challenge(entry.cr).say(language)}"
        name = Bilingual(entry.name, entry.name_ru).say(language)
        yield rank, Found("bestiary", entry.id, name, detail, {"srd": entry.id})


def _challenge(rating: str) -> Phrase:
    return Phrase("CR {rating}", rating=rating)


def _level(level: int) -> Phrase:
    return Phrase("level {n}", n=level)
