"""The format's own words, in any letter case and by their names in either language."""

from functools import lru_cache

from hitcells.content.classes import CLASSES
from hitcells.text import terms
from hitcells.text.search import fold

_ALSO = {"stabilize": "stabilise", "stabilizes": "stabilises"} | {each.name_ru: key for key, each in CLASSES.items()}


def find_word(text: str, words: tuple[str, ...]) -> str | None:
    return text if text in words else _spellings(words).get(fold(text))


@lru_cache(maxsize=256)
def _spellings(words: tuple[str, ...]) -> dict[str, str]:
    found = {fold(other): word for other, word in _ALSO.items() if word in words}
    for table in terms.TABLES.values():
        # One shared word is chance: the key `damage` of an action is not the purpose of a roll.
        if len(table.keys() & words) * 2 >= min(len(table), len(words)):
            found |= {spelling: word for spelling, word in terms.spellings(table).items() if word in words}
    return found | {fold(word): word for word in words}
