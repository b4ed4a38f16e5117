"""Knowing a name in the form that it takes after a number: «5 крыс», «2 бурых медведя», "3 wolves"."""

import re
from collections.abc import Iterable
from functools import lru_cache

from hitcells.text.search import fold

# The last letters of a word as a name has it, and what may stand in their place.
_ENDINGS = {
    "": "а ы и ов ев ей s es", "а": "- ы и ей", "я": "и ей ь й", "ь": "я и ей", "й": "я и ев", "о": "- а", "е": "- а я",
    "ие": "ий", "ья": "ий ей", "ка": "ек ок", "ца": "ец", "ин": "- е", "и": "ов ей", "ы": "ов",
    "ец": "ца цы цов цев ьца ьцы ьцов ьцев йца йцы йцов", "ок": "ка ки ков", "ек": "ька ьки ьков ка ки ков",
    "ел": "ла лы лов", "ев": "ьва ьвы ьвов", "ес": "са сы сов", "ень": "ня ни ней", "ей": "ья ьи ьев",
    "енок": "ят ята", "онок": "ат ата", "человек": "людей люди",
    **dict.fromkeys(("ый", "ий", "ой", "ая", "яя", "ое", "ее"), "ых их ые ие ого его"),
    "y": "ies", "f": "ves", "fe": "ves", "man": "men", "us": "i", "ouse": "ice",
}  # fmt: skip
_WORD = re.compile(r"[^\W_]+")
_MOST_READINGS = 4


def singulars(text: str, names: Iterable[str]) -> list[str]:
    """The ways to read `text` as words of one of these names, each as the name has it. Short names come first."""
    typed = _words(text)
    readings: dict[str, None] = {}
    for name in sorted(map(_words, names), key=len):
        reading = [
            next((own for own in name if word in _forms(own)), word if word.isdecimal() else "") for word in typed
        ]
        if all(reading) and reading != list(typed):
            readings[" ".join(reading)] = None
    return list(readings)[:_MOST_READINGS]


@lru_cache(maxsize=8192)
def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text)))


@lru_cache(maxsize=8192)
def _forms(word: str) -> frozenset[str]:
    endings = ((word.removesuffix(own), others) for own, others in _ENDINGS.items() if word.endswith(own))
    return frozenset({word, *(stem + other.strip("-") for stem, others in endings for other in others.split())})
