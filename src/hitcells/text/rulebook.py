"""The rule book in both languages: its clauses, presets and keys. The words are in `book/`."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from hitcells.engine.model.dice import Dice
from hitcells.engine.model.ruleset import RuleSet
from hitcells.rulesets import DEFAULT_PRESET, PRESETS
from hitcells.text.language import Bilingual, Language, Phrase
from hitcells.text.measures import dice_text

Source = Literal["cells", "rum", "srd", "table"]
Needs = Mapping[str, str | bool]

# The marks that tell a text's own rule from a decision of ours.
SOURCES: dict[Source, Phrase] = {
    "cells": Phrase("From the hit cells text"),
    "rum": Phrase("From Rum and Death"),
    "srd": Phrase("From the SRD"),
    "table": Phrase("How this table works"),
}
RULING = Phrase("Ruling")

_USUAL = PRESETS[DEFAULT_PRESET]  # Every preset has the texts' own numbers.
_NUMBER = re.compile(r"\{(\w+)\}")


class Clause(NamedTuple):
    id: str
    section: Phrase
    title: Phrase
    rule: Phrase | None  # What `source` says. None if the whole clause is a ruling.
    ruling: Phrase | None
    source: Source
    needs: Needs  # The keys of a rule set under which it is in force.

    def applies(self, rules: RuleSet) -> bool:
        return holds(self.needs, rules)


class Entry(NamedTuple):
    title: Phrase
    text: Phrase


class Setting(NamedTuple):
    key: str
    kind: Literal["part", "switch", "ruling"]
    title: Phrase
    clause: str
    values: dict[str | bool, Phrase]

    def applies(self, rules: RuleSet) -> bool:
        """Tell whether it makes any difference under `rules`."""
        return self.kind != "ruling" or clauses()[self.clause].applies(rules)


class Number(NamedTuple):
    """One of the texts' numbers, which a campaign may change."""

    title: Phrase
    clause: str


def holds(needs: Needs, rules: RuleSet) -> bool:
    return all(getattr(rules, key) == value for key, value in needs.items())


@cache
def _file(name: str) -> dict[str, Any]:
    return tomllib.loads((files("hitcells.text") / "book" / f"{name}.toml").read_text(encoding="utf-8"))


def read_book(name: str, rules: RuleSet = _USUAL) -> dict[str, Any]:
    """Read a file of `book/`, with each table of `en` and `ru` made a phrase that has the numbers of `rules`."""
    return {key: _phrased(value, rules) for key, value in _file(name).items()}


@lru_cache(maxsize=16)
def clauses(rules: RuleSet = _USUAL) -> dict[str, Clause]:
    """Return every clause by its id, in the order of the book."""
    found = {}
    for name in ("basics", "cells", "exposure", "dying", "rest", "hazards", "round", "srd", "features", "board"):
        for section in read_book(name, rules)["section"]:
            for own in section["clause"]:
                clause = {"rule": None, "ruling": None, "source": section["source"], **own}
                clause["needs"] = section.get("needs", {}) | own.get("needs", {})
                found[own["id"]] = Clause(section=section["title"], **clause)
    return found


@cache
def presets() -> dict[str, Entry]:
    return {name: Entry(**entry) for name, entry in read_book("settings")["presets"].items()}


@cache
def numbers() -> dict[str, Number]:
    return {key: Number(**entry) for key, entry in read_book("settings")["numbers"].items()}


@lru_cache(maxsize=16)
def settings(rules: RuleSet = _USUAL) -> dict[str, Setting]:
    found = {}
    for key, own in read_book("settings", rules)["keys"].items():
        values = {{"true": True, "false": False}.get(value, value): text for value, text in own["values"].items()}
        found[key] = Setting(key, own["kind"], own["title"], own["clause"], values)
    return found


def _phrased(data: Any, rules: RuleSet) -> Any:
    if isinstance(data, list):
        return [_phrased(item, rules) for item in data]
    if not isinstance(data, dict):
        return data
    if "en" in data:
        return Bilingual(_filled(data["en"], rules, "en"), _filled(data["ru"], rules, "ru"))
    return {key: _phrased(value, rules) for key, value in data.items()}


def _filled(text: str, rules: RuleSet, language: Language) -> str:
    def number(found: re.Match[str]) -> str:
        value = getattr(rules, found[1])
        return dice_text(value).say(language) if isinstance(value, Dice) else str(value)

    return _NUMBER.sub(number, " ".join(text.split()))
