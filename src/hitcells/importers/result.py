"""What an import gives, and the record of where each value came from."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from hitcells.content.character import Fields, score_modifier
from hitcells.content.vocabulary import ABILITIES, CASTING_ABILITIES
from hitcells.engine.model.names import Ability
from hitcells.text.fields import FIELD_NAMES
from hitcells.text.language import Bilingual, Joined, Phrase, Problem

HIT_DICE = (4, 6, 8, 10, 12, 20)
# Stands for a hit die that nobody has given yet. The reader refuses it, where it would take an absent one for a d8.
UNKNOWN_DIE = "?"

Format = Literal["lss", "foundry", "5etools", "stat_block", "scenario"]
# Of an action, the engine may run only a part ("partly"), or nothing ("left").
Provenance = Literal["read", "derived", "missing", "partly", "left"]  # How a field was come by.
Holder = Literal["actions", "powers", "traits"]


class Leftover(NamedTuple):
    """Something that the import could not run. It stands on the sheet at `field`, under `key`."""

    field: Holder
    key: str
    name: str
    name_ru: str
    text: str  # The sentences that are left, or else all of it.
    partly: bool  # The rest of it runs.
    text_ru: str = ""


def field_name(path: str) -> Phrase:
    """What a person calls `ac` or `saves.dex`. An item's name, or a rarer field, stays as it is."""
    parts = path.split(".")
    return (
        Joined([FIELD_NAMES.get(part, part) for part in parts], " › ") if parts[0] in FIELD_NAMES else Bilingual(path)
    )


@dataclass
class Imported:
    """A creature in the scenario format, and what its GM should know before using it."""

    id: str = ""
    sheet: Fields = field(default_factory=dict)
    marks: dict[str, Provenance] = field(default_factory=dict)  # By field: `ac`, `abilities.str`, `actions.bite`.
    unread: list[str] = field(default_factory=list)
    warnings: list[Phrase] = field(default_factory=list)
    left: list[Leftover] = field(default_factory=list)

    @property
    def needs_hit_die(self) -> bool:
        return self.sheet.get("hit_die") == UNKNOWN_DIE

    def set_hit_die(self, sides: int) -> None:
        self.put("hit_die", sides)

    def put(self, path: str, value: object, mark: Provenance = "read") -> None:
        """Set `ac` or `abilities.str`. Nothing is set to nothing."""
        if value in (None, "", [], {}):
            return
        group, _, key = path.partition(".")
        if key:
            self.sheet.setdefault(group, {})[key] = value
        else:
            self.sheet[path] = value
        self.marks[path if group in ("abilities", "actions") else group] = mark

    def merge(self, fields: Mapping[str, Any], mark: Provenance = "read") -> None:
        """Add part of a creature to what is there."""
        for name, value in fields.items():
            if name == "actions":
                for key, action in value.items():
                    self.put(f"actions.{key}", action, mark)
            elif isinstance(value, dict):
                self.put(name, self.sheet.get(name, {}) | value, mark)
            elif isinstance(value, list | tuple):
                self.put(name, list(dict.fromkeys([*self.sheet.get(name, ()), *value])), mark)
            else:
                self.put(name, value, mark)

    def warn(self, warning: Phrase) -> None:
        if str(warning) not in map(str, self.warnings[-50:]):
            self.warnings.append(warning)

    @contextmanager
    def reading(self, what: str) -> Iterator[None]:
        """Turn a problem with one field into a warning, so that it costs no other."""
        try:
            yield
        except Problem as problem:
            self.warn_unread(what, problem.phrase)

    def warn_unread(self, path: str, cause: Phrase) -> None:
        self.warn(Phrase("{field} was not read: {cause}", field=field_name(path), cause=cause))

    @property
    def scores(self) -> dict[str, int]:
        return {ability: self.sheet.get("abilities", {}).get(ability, 10) for ability in ABILITIES}

    def modifier(self, ability: str) -> int:
        return score_modifier(self.scores.get(ability, 10))

    @property
    def likeliest_spell_ability(self) -> Ability:
        return max(CASTING_ABILITIES, key=self.modifier)


@dataclass
class Import:
    """The creatures of one file or pasted text. `warnings` tell of what was skipped."""

    format: Format
    creatures: list[Imported]
    warnings: list[Phrase]
