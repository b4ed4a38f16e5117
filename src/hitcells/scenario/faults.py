"""What is wrong with a file, and where."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from hitcells.text.fields import FIELD_NAMES
from hitcells.text.language import Bilingual, Joined, Language, Phrase, Plural, Problem

MAX_FAULTS = 30

_LONGEST_QUOTE = 60
_MOST_LISTED = 14
_MOST_COMPARED = 2000
_BY_OWN_NAMES = ("actions", "multiattack", "traits", "slots")  # Their keys are the user's words, not the format's.
_ONLY_WRAPPING = ("damage", "area", "heal")  # As a path's first key, these are commands and not fields.

_JSON_FAULTS = {
    "Expecting value": Phrase("a value should stand here"),
    "Expecting property name": Phrase("a key in double quotes should stand here"),
    "Expecting ':'": Phrase("a colon should stand here"),
    "Expecting ','": Phrase("a comma or a closing bracket should stand here"),
    "Unterminated string": Phrase("a quotation mark is not closed"),
    "Extra data": Phrase("something follows its end"),
}


class _NamedKey(str):
    """The key of a creature or an action, which a person knows by its name."""

    name: Phrase


def key_for(key: str, value: object) -> str:
    """Return `key` for a path, so that it remembers what its value is called."""
    if not (isinstance(value, Mapping) and isinstance(name := value.get("name"), str) and name.strip()):
        return key
    named, russian = _NamedKey(key), value.get("name_ru")
    named.name = Bilingual(quoted(name), quoted(russian) if isinstance(russian, str) else "")
    return named


class Place(NamedTuple):
    """A value's file, line and path. Data that came from no file has only the path."""

    file: str = ""
    line: int = 0
    path: tuple[str | int, ...] = ()

    def at(self, key: str | int, line: int = 0) -> "Place":
        return Place(self.file, line or self.line, (*self.path, key))

    @property
    def field(self) -> str:
        """Such as `steps[2].damage.target`. Items count from 1."""
        parts = (f"[{key + 1}]" if isinstance(key, int) else f".{quoted(key)}" for key in self.path)
        return "".join(parts).removeprefix(".")

    def labels(self) -> Iterator[Phrase | str]:
        """The path as a form shows it: «Бран», «Действия», «Меч», «Урон». Keys that no form shows are left out."""
        for before, key in zip((None, *self.path), self.path, strict=False):
            if isinstance(key, _NamedKey):
                yield key.name
            elif isinstance(key, int):
                yield str(key + 1)
            elif before in _BY_OWN_NAMES:
                yield quoted(key)
            elif key in FIELD_NAMES and not (before is None and key in _ONLY_WRAPPING):
                yield FIELD_NAMES[key]


class _Missing(Phrase):
    def __init__(self, key: str, told: Phrase) -> None:
        super().__init__("")
        self.key = key
        self._told = told

    def say(self, language: Language) -> str:
        return self._told.say(language)


class Fault(NamedTuple):
    place: Place
    phrase: Phrase

    def say(self, language: Language) -> str:
        line = Phrase("line {line}", line=self.place.line).say(language) if self.place.line else ""
        place = ", ".join(filter(None, (self.place.file, line, self.place.field)))
        return ": ".join(filter(None, (place, self.phrase.say(language))))

    def plainly(self) -> Phrase:
        """For one who filled in a form, and has never seen the keys."""
        place, phrase = self
        if isinstance(phrase, _Missing):
            place, phrase = place.at(phrase.key), Phrase("A value is missing here.")
        labels = list(place.labels())
        return Joined((Joined(labels, " › ") if labels else None, phrase), ": ")


class Faults(Problem):
    """Everything that is wrong with a file, a line for each."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = sorted(faults, key=lambda fault: fault.place.line)
        super().__init__(_Listed(self.faults))

    def plainly(self) -> Phrase:
        return Joined((fault.plainly() for fault in self.faults), "\n")

    def __reduce__(self) -> tuple[type["Faults"], tuple[list[Fault]]]:
        return Faults, (self.faults,)


class _Listed(Phrase):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__("")
        self._faults = faults

    def say(self, language: Language) -> str:
        lines = [fault.say(language) for fault in self._faults]
        if len(lines) >= MAX_FAULTS:
            lines.append(Phrase("There may be more: put these right first.").say(language))
        return "\n".join(lines)


def quoted(value: object) -> str:
    """Return a user's value as a message may show it: short, and on one line."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "…"  # str() refuses thousands of digits.
    text = " ".join(str(value)[: 4 * _LONGEST_QUOTE].split()).encode(errors="replace").decode()
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def missing(key: str, known: Collection[str] = ()) -> Phrase:
    """`known` are the values that it could have."""
    return _Missing(key, suggesting(Phrase("“{key}” is missing.", key=key), "", known))


def too_long(limit: int) -> Phrase:
    return Plural("This is longer than {n} character.", "This is longer than {n} characters.", limit)


def json_fault(message: str) -> Phrase:
    """Say what the standard library's parser says only in English."""
    known = (phrase for start, phrase in _JSON_FAULTS.items() if message.startswith(start))
    return next(known, Phrase("this sign cannot stand here"))


def suggesting(fault: Phrase, typed: str, known: Collection[str]) -> Phrase:
    """Add the nearest of `known` to a fault, or all of them if they are few and none is near."""
    by_case = {name.casefold(): name for name in islice(known, _MOST_COMPARED)}
    if close := get_close_matches(quoted(typed).casefold(), by_case, n=1):
        return Phrase("{fault} Did you mean “{name}”?", fault=fault, name=quoted(by_case[close[0]]))
    if 0 < len(known) <= _MOST_LISTED:
        return Phrase("{fault} Choose from: {names}.", fault=fault, names=", ".join(map(quoted, known)))
    return fault
