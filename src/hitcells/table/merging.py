"""A command that gives only what is to change, made whole from what is there now."""

from collections.abc import Mapping

import msgspec

from hitcells.engine.model import codec
from hitcells.engine.model.commands import ChangeWeather, Edit
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.rulesets import nearest_preset, spelled
from hitcells.scenario import parse_step
from hitcells.text import rulebook
from hitcells.text.language import Phrase, Problem


def made_whole(body: Mapping[str, object], state: State) -> dict[str, object]:
    match body:
        case {"rules": str(preset)}:
            return {**body, "rules": {"preset": preset} | _own_rulings(state.rules)}
        case {"rules": dict(changes)}:
            kept = _own_rulings(state.rules) if "preset" in changes else spelled(state.rules)
            return {**body, "rules": kept | changes}
        case {"weather": dict(changes)}:
            now = {field: getattr(state, field) for field in ChangeWeather.__struct_fields__}
            return {**body, "weather": now | changes}
        case {"edit": {"sheet": dict(changes), **rest}}:
            blank = parse_step({"edit": {**rest, "sheet": {}}}, state.sheets()).command
            assert isinstance(blank, Edit)
            return {**body, "edit": {**rest, "sheet": sheet_with(state.creatures[blank.target].own_sheet, changes)}}
    raise Problem(Phrase("“merge” goes with “rules”, “weather”, or “edit” and its “sheet”."))


def sheet_with(sheet: Sheet, changes: Mapping[str, object]) -> dict[str, object]:
    """Return the changed sheet as a scenario file spells it."""
    return _patched(msgspec.to_builtins(sheet, enc_hook=codec.enc_hook, str_keys=True), changes)


def _patched(whole: object, patch: Mapping[str, object]) -> dict[str, object]:
    """A JSON merge patch (RFC 7386). Actions have an order, so the keys that it names trade places to take its own."""
    merged = dict(whole) if isinstance(whole, dict) else {}
    for key, change in patch.items():
        merged[key] = _patched(merged.get(key), change) if isinstance(change, dict) else change
    named = iter(patch)
    order = [next(named) if key in patch else key for key in merged]
    return {key: merged[key] for key in order if patch.get(key, True) is not None}


def _own_rulings(rules: RuleSet) -> dict[str, object]:
    """A preset is a choice of parts and switches. How this table reads the texts is no part of it."""
    of_presets = {key for key, setting in rulebook.settings().items() if setting.kind in ("part", "switch")}
    return {key: value for key, value in nearest_preset(rules)[1].items() if key not in of_presets}
