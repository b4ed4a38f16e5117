"""How typed words are compared."""

import unicodedata
from typing import get_args

from hitcells.text.language import Language, Phrase

_ALIKE = str.maketrans({"ё": "е", "_": " ", "-": " ", "‑": " ", "’": "'", "\u0301": None, "\u00ad": None})


def fold(text: str) -> str:
    """Drop what a search must not tell apart: letter case, е and ё, stress marks, kinds and runs of space, hyphens."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_ALIKE).split())


def search_words(name: Phrase) -> str:
    """A name in both languages, for a client to search in."""
    return fold(" ".join(name.say(language) for language in get_args(Language)))
