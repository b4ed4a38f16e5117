"""Binding a sheet's traits to the features that they name.

Each is read once. `Sheet.bound` records what it gave, so rewording it changes nothing, and removing it takes that away.
"""

import dataclasses
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec import structs, to_builtins
from msgspec.structs import replace

from hitcells.content.character import Fields
from hitcells.content.prose.passage import action_id, bare_name, read_heading, unused_id
from hitcells.content.traits import unknown
from hitcells.content.traits.catalogue import TRAITS, find_by_wording, find_trait
from hitcells.content.traits.entry import Made, Maker
from hitcells.content.traits.said import Said, Unsaid, plain
from hitcells.content.vocabulary import is_russian
from hitcells.engine.model import features as f
from hitcells.engine.model.codec import enc_hook
from hitcells.engine.model.effects import USUAL_DC
from hitcells.engine.model.sheet import Action, Sheet

_FLAGS = ("magic_resistance", "evasion", "legendary_resistance")  # Powers that are fields of the sheet.
_BLANK = Sheet()
_LONGEST_ID = 80


def bind(sheet: Sheet, imported: bool = False) -> Sheet:
    """In an `imported` sheet a trait is also known by its wording, and its id comes of its heading."""
    for heading in [heading for heading in sheet.bound if heading not in sheet.traits]:
        sheet = _unbound(sheet, heading)
    for heading in [heading for heading in sheet.traits if heading not in sheet.bound]:
        sheet = _bound(sheet, heading, imported)
    return _in_step(sheet)


def bound_fields(fields: Mapping[str, Any], sheet: Sheet, imported: bool = False) -> Fields:
    """The fields that binding changes, as plain data. `sheet` is what `fields` spell, with nothing bound."""
    after = bind(sheet, imported)
    changed = {name: value for name, value in structs.asdict(after).items() if value != getattr(sheet, name)}
    if "actions" in changed:
        actions = after.actions.items()
        changed["actions"] = {
            key: new if new != sheet.actions.get(key) else fields["actions"][key] for key, new in actions
        }
    plain_data: Fields = to_builtins(changed, enc_hook=enc_hook)
    for action in plain_data.get("actions", {}).values():
        for save in (action, *action.get("on_hit", ())):
            if "save" in save:
                save.setdefault("dc", USUAL_DC)  # Programs read it there.
    return plain_data


def _unbound(sheet: Sheet, heading: str) -> Sheet:
    bound = {other: ids for other, ids in sheet.bound.items() if other != heading}
    gone = set(sheet.bound[heading]).difference(*bound.values())
    actions = {key: action for key, action in sheet.actions.items() if key not in gone}
    return replace(
        sheet,
        bound=bound,
        powers={key: power for key, power in sheet.powers.items() if key not in gone},
        actions={key: replace(each, shares=None) if each.shares in gone else each for key, each in actions.items()},
        **{flag: getattr(_BLANK, flag) for flag in _FLAGS if flag in gone},
    )


def _bound(sheet: Sheet, heading: str, imported: bool) -> Sheet:
    known = find_trait(heading)
    others = (*sheet.bound, *sheet.powers, *(power.name for power in sheet.powers.values()))
    if known and known in map(find_trait, others):
        return sheet  # It has that already, under another heading or from its class.

    name = read_heading(heading)[0]
    said = Said(action_id(bare_name(heading))[:_LONGEST_ID], heading, name, "", plain(sheet.traits[heading]), sheet)
    readings: list[tuple[Maker, Said]] = []
    if known:
        readings.append((TRAITS[known].make, _as_known(said, known, imported)))
    if imported:
        alike = find_by_wording(said.words)
        readings += [(make, said) for make in (alike and TRAITS[alike].make, unknown.make) if make]
    # A spell or an attack of the same name is another thing, and keeps its id.
    taken = [*sheet.powers, *(key for key, action in sheet.actions.items() if _is_no_trait(action))]
    for make, each in readings:
        with suppress(Unsaid):
            free = dataclasses.replace(each, id=unused_id(each.id, taken))
            return _with(free, make(free))
    return sheet


def _is_no_trait(action: Action) -> bool:
    return action.kind == "spell" or action.to_hit is not None


def _as_known(said: Said, known: str, imported: bool) -> Said:
    """With both its names. Its id is that of the action that stands for it, if there is one, or else the book's."""
    trait = TRAITS[known]
    name, name_ru = (trait.names[0], said.name) if is_russian(said.name) else (said.name, trait.names_ru[0])
    actions = ((key, action) for key, action in said.sheet.actions.items() if not _is_no_trait(action))
    own = (key for key, action in actions if known in (find_trait(key), find_trait(action.name)))
    return dataclasses.replace(said, id=next(own, said.id if imported else known), name=name, name_ru=name_ru)


def _with(said: Said, made: Made) -> Sheet:
    """An action that the sheet has of its own stays as it is. A power that runs supersedes it."""
    sheet = replace(said.sheet, **made.fields)
    label = {"name": said.name, "name_ru": said.name_ru, "text": sheet.traits[said.heading]}
    offered = {said.id: replace(made.action, **label)} if made.action else {}
    offered |= {key: replace(action, text=label["text"]) for key, action in made.more.items()}
    actions = {key: action for key, action in offered.items() if key not in sheet.actions}
    power = made.power if made.power and (made.power.rules or said.id not in sheet.actions) else None
    powers = {said.id: replace(power, **label)} if power else {}
    ids = tuple(dict.fromkeys([*powers, *actions, *(flag for flag in _FLAGS if flag in made.fields)]))
    return replace(
        sheet, powers=sheet.powers | powers, actions=sheet.actions | actions, bound=sheet.bound | {said.heading: ids}
    )


def _in_step(sheet: Sheet) -> Sheet:
    """A bound power goes by the `dc` and the `heal` of the action that it supersedes, which a sheet may override."""
    twins = [key for ids in sheet.bound.values() for key in ids if key in sheet.powers and key in sheet.actions]
    tuned = {key: _tuned(sheet.powers[key], sheet.actions[key]) for key in twins}
    return replace(sheet, powers=sheet.powers | tuned) if tuned else sheet


def _tuned(part: Any, action: Action) -> Any:
    if isinstance(part, tuple):
        return tuple(_tuned(each, action) for each in part)
    if not isinstance(part, f.Feature | f.Node | f.Effect):
        return part
    changes = {name: _tuned(value, action) for name, value in structs.asdict(part).items()}
    if action.save is not None and changes.get("dc") is not None:
        changes["dc"] = action.dc
    if action.heal is not None and isinstance(part, f.Heal):
        changes["dice"] = action.heal
    return replace(part, **changes)
