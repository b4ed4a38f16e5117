"""The four presets."""

from typing import Literal

from msgspec.structs import asdict, replace

from hitcells.engine.model.dice import Dice
from hitcells.engine.model.ruleset import RuleSet

Preset = Literal["srd", "rum", "cells", "combined"]

DEFAULT_PRESET: Preset = "combined"

_CELLS = RuleSet(
    health="cells",
    dying="srd",
    initiative="declared",
    exposure=True,
    weather=True,
    injuries=True,
    open_checks=True,
    dwarven_firearms=True,
)

PRESETS: dict[Preset, RuleSet] = {
    "srd": RuleSet(health="hp", dying="srd", initiative="turns"),
    "rum": RuleSet(health="hp", dying="rum", initiative="turns", kit_dependency=True),
    "cells": _CELLS,
    "combined": replace(_CELLS, dying="rum", kit_dependency=True),
}


def plain(value: str | int | Dice) -> str | int:
    """A key's value as a file has it."""
    return str(value) if isinstance(value, Dice) else value


def spelled(rules: RuleSet) -> dict[str, object]:
    return {key: plain(value) for key, value in asdict(rules).items()}


def nearest_preset(rules: RuleSet) -> tuple[Preset, dict[str, str | int]]:
    """Return the preset that `rules` differs from least, and the keys in which it does."""
    own = asdict(rules)
    changes = {
        name: {key: plain(value) for key, value in own.items() if value != getattr(preset, key)}
        for name, preset in PRESETS.items()
    }
    return min(changes.items(), key=lambda item: len(item[1]))
