"""The GM's own features as a list, as a file to share, and on the sheets that name them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
import yaml
from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model import codec
from hitcells.engine.model.homebrew import Homebrew, Kind, given, holding
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.importers import import_creatures
from hitcells.importers.result import UNKNOWN_DIE, Holder, Import, Imported
from hitcells.scenario import parse_sheets
from hitcells.scenario.homebrew import find_homebrew
from hitcells.table.finding.catalogue import closeness
from hitcells.table.finding.gear import Book, Gear
from hitcells.table.storage.library import KeptFeature, Library
from hitcells.text import nodes
from hitcells.text.language import Bilingual, Language, Phrase, Problem

OWN = "own:"  # Before the id of one of these, among those of the books.

_BOOKS: dict[Kind, Book] = {"feat": "features", "spell": "spells", "weapon": "weapons"}
_ASIDE = re.compile(r"[\[\]()]")
_GIVEN_TO = ("actions", "powers", "traits", "bound", "holds")


class OwnFeature(Struct):
    id: str
    kind: Kind
    name: str
    account: str  # What it does, in words.
    feature: Homebrew  # The campaign's, if it has one.
    number: int | None  # In the library.
    here: bool = False  # The campaign has it.
    kept: Homebrew | None = None  # The library's, if the campaign's is not the same.
    on: bool = False  # A house rule that is in force.
    holders: tuple[str, ...] = ()


def shelved(kept: Sequence[KeptFeature]) -> dict[str, Homebrew]:
    return {each.key: each.feature for each in kept if each.feature and each.deleted is None}


def on_hand(library: Library) -> dict[str, Homebrew]:
    """For what must go on though the library cannot be read."""
    try:
        return shelved(library.features())
    except Problem:
        return {}


def listed(key: str, own: Homebrew, number: int | None, language: Language) -> OwnFeature:
    name = Bilingual(own.name or key, own.name_ru).say(language)
    return OwnFeature(key, own.kind, name, nodes.homebrew_account(key, own).say(language), own, number)


def at_table(kept: Sequence[KeptFeature], state: State | None, language: Language) -> list[OwnFeature]:
    """The library's and the campaign's together, by name."""
    library, here = shelved(kept), state.homebrew if state else {}
    numbers = {each.key: each.id for each in kept if each.deleted is None}
    found = []
    for key, own in (library | here).items():
        entry = listed(key, own, numbers.get(key), language)
        entry.here, entry.on = key in here, key in here and own.kind == "house_rule" and not own.off
        entry.kept = library[key] if key in library and library[key] != replace(own, off=False) else None
        creatures = state.creatures.values() if state else ()
        entry.holders = tuple(each.id for each in creatures if holding(each.own_sheet, key))
        found.append(entry)
    return sorted(found, key=lambda entry: entry.name.casefold())


def as_file(homebrew: Mapping[str, Homebrew]) -> str:
    """It can be pasted into a scenario as it is."""
    return yaml.safe_dump({"homebrew": _plain(homebrew)}, allow_unicode=True, sort_keys=False, width=120)


def own_gear(text: str, homebrew: Mapping[str, Homebrew], language: Language) -> list[Gear]:
    """Those that a sheet can hold, for the search of its editor."""
    detail = Phrase("your own").say(language)
    return [
        Gear(_BOOKS[own.kind], OWN + key, Bilingual(own.name or key, own.name_ru).say(language), detail)
        for key, own in homebrew.items()
        if own.kind in _BOOKS and closeness(text, own.name or key, own.name_ru) is not None
    ]


def import_with_own(source: bytes, library: Library) -> Import:
    """The creatures of a file, with those of the library's features that they name."""
    own = on_hand(library)
    read = import_creatures(source, own)
    for creature in read.creatures if own else ():
        _bring_own(creature, own)
    return read


def _bring_own(creature: Imported, homebrew: Mapping[str, Homebrew]) -> None:
    """Give an imported creature the features that it names, and say so."""
    sheet = parse_sheets({"it": {field: value for field, value in creature.sheet.items() if value != UNKNOWN_DIE}})[
        "it"
    ]
    if named := _named_on(sheet, homebrew):
        changes = instead_of(sheet, named, homebrew)
        creature.sheet = {field: value for field, value in (creature.sheet | changes).items() if value != {}}
        creature.left = [each for each in creature.left if (each.field, each.key) not in named]
        for key in dict.fromkeys(named.values()):
            name = Bilingual(homebrew[key].name or key, homebrew[key].name_ru)
            creature.warn(
                Phrase("“{name}” is a feature of your own, which takes the place of what was read.", name=name)
            )
            creature.marks |= {
                f"actions.{each}": "derived" for each in changes["holds"][key] if each in changes["actions"]
            }


def _named_on(sheet: Sheet, homebrew: Mapping[str, Homebrew]) -> dict[tuple[Holder, str], str]:
    """The actions, powers and traits that bear the name of one of these, with the id of that."""
    names: dict[tuple[Holder, str], tuple[str, ...]] = {
        **{("traits", heading): (heading,) for heading in sheet.traits},
        **{("powers", key): (each.name or key, each.name_ru) for key, each in sheet.powers.items()},
        **{("actions", key): (each.name or key, each.name_ru) for key, each in sheet.actions.items()},
    }
    found = {}
    for place, spellings in names.items():
        # «Сглаз [Hex]» is either, and "Lucky (3/Day)" is Lucky.
        parts = (part for name in spellings for part in (name, _ASIDE.split(name)[0], *re.findall(r"\[(.*?)]", name)))
        keys = (key for part in parts if (key := find_homebrew(part, homebrew)) and not holding(sheet, key))
        if key := next(keys, None):
            found[place] = key
    return found


def instead_of(
    sheet: Sheet, named: Mapping[tuple[Holder, str], str], homebrew: Mapping[str, Homebrew]
) -> dict[str, Any]:
    """The fields that change when each of these gives way to a feature of one's own, as a file spells them."""
    headings = {name for field, name in named if field == "traits"}
    gone = {name for field, name in named if field != "traits"}
    headings |= {heading for heading, ids in sheet.bound.items() if gone.intersection(ids)}
    gone |= {name for heading in headings for name in sheet.bound.get(heading, ())}
    # What a multiattack or a shared pool names has to stay, unless its id is taken over.
    gone -= {
        name for key, each in sheet.actions.items() if key not in gone for name in (each.shares, *each.multiattack)
    }
    sheet = replace(
        sheet,
        actions={key: each for key, each in sheet.actions.items() if key not in gone},
        powers={key: each for key, each in sheet.powers.items() if key not in gone},
        traits={heading: text for heading, text in sheet.traits.items() if heading not in headings},
        bound={heading: ids for heading, ids in sheet.bound.items() if heading not in headings},
    )
    for key in dict.fromkeys(named.values()):
        sheet = given(sheet, key, homebrew[key])
    return {field: _plain(getattr(sheet, field)) for field in _GIVEN_TO}


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=codec.enc_hook))
