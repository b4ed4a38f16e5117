"""Phrases, which are written in English in the code and put into the reader's language on the way out."""

import gettext
import io
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from hitcells.text import catalogues
from hitcells.text.legible import fenced, legible

Language = Literal["en", "ru"]


class Phrase:
    """A message with `{named}` places. A value may be a phrase itself, and is never read as a template."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def say(self, language: Language) -> str:
        return self.fill(self._translate(_catalogue(language)), language)

    def fill(self, template: str, language: Language) -> str:
        values = {key: _part(v, language) if isinstance(v, Phrase | str) else v for key, v in self.values.items()}
        return template.format_map(values)

    def _translate(self, catalogue: gettext.NullTranslations) -> str:
        return catalogue.gettext(self.template)

    def __str__(self) -> str:
        return self.say("en")

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"


class Plural(Phrase):
    """A phrase whose form depends on a number, which is `{n}` in it."""

    def __init__(self, one: str, many: str, n: int, /, **values: object) -> None:
        super().__init__(one, n=n, **values)
        self.many = many
        self.n = n

    def _translate(self, catalogue: gettext.NullTranslations) -> str:
        return catalogue.ngettext(self.template, self.many, abs(self.n))


class Bilingual(Phrase):
    """Text that comes with its own Russian, such as a creature's name. Without any, the English serves."""

    def __init__(self, en: str, ru: str = "") -> None:
        super().__init__(en)
        self.ru = ru or en

    def say(self, language: Language) -> str:
        return legible(self.ru if language == "ru" else self.template)


class Joined(Phrase):
    """Several phrases with a separator between them. None and empty text are left out."""

    def __init__(self, parts: Iterable[Phrase | str | None], separator: str = ", ") -> None:
        super().__init__(separator)
        self.parts = [part for part in parts if part]

    def say(self, language: Language) -> str:
        return self.template.join(_part(part, language) for part in self.parts)


class Problem(Exception):
    """Something that a user can put right. `str()` gives the English."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def say(self, language: Language) -> str:
        return self.phrase.say(language)


def _part(part: Phrase | str, language: Language) -> str:
    """Every name and note on its way into a line passes here."""
    if isinstance(part, str):
        return fenced(legible(part))
    return fenced(part.say(language)) if type(part) is Bilingual else part.say(language)


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    if language not in get_args(Language):
        raise Problem(Phrase("The language is en or ru."))

    return gettext.GNUTranslations(io.BytesIO(catalogues.read(Path(__file__).with_name(language))))
