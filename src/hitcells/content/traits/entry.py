"""What the catalogue holds of one trait."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from hitcells.content.traits.said import Said
from hitcells.engine.model.features import Feature, Rule
from hitcells.engine.model.sheet import Action

# Of a trait with no rules: only its movement is at stake, or the sheet's own numbers hold it, or it is neither.
Nature = Literal["movement", "included", "flavour", "manual"]


@dataclass(frozen=True)
class Made:
    """What a trait puts on a sheet. The power and the action take the trait's id, name and text."""

    power: Feature | None = None
    action: Action | None = None  # Beside a power, it only keeps the id and the numbers that a sheet may override.
    more: Mapping[str, Action] = field(default_factory=dict)  # Further actions, by id.
    fields: Mapping[str, object] = field(default_factory=dict)  # Of the sheet.


Maker = Callable[[Said], Made]


class Trait(NamedTuple):
    names: tuple[str, ...]  # The book's name comes first.
    names_ru: tuple[str, ...]
    make: Maker
    wording: str = ""  # A pattern by which an import knows it under another name.
    nature: Nature | None = None


def read(names: str, names_ru: str, make: Maker, wording: str = "") -> Trait:
    """A trait whose numbers are in its prose. Names are parted by a bar."""
    return Trait(tuple(names.split("|")), tuple(names_ru.split("|")), make, wording)


def fixed(names: str, names_ru: str, *rules: Rule, manual: bool = False, wording: str = "") -> Trait:
    """A trait that is the same whoever has it."""
    return read(names, names_ru, lambda _: power(*rules, manual=manual), wording)


def ruleless(nature: Nature, names: Mapping[str, str]) -> list[Trait]:
    made = Made(Feature(flavour=nature == "flavour", manual=nature == "manual"))
    return [read(name, russian, lambda _: made)._replace(nature=nature) for name, russian in names.items()]


def power(*rules: Rule, manual: bool = False) -> Made:
    return Made(Feature(rules=rules, manual=manual))
