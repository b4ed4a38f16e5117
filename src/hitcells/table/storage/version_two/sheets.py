"""A sheet of version 1, with what the books have gained since. A sheet does not say where it came from."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from msgspec import json
from msgspec.structs import asdict, replace

from hitcells.content import features, spells, srd, weapons
from hitcells.content.bestiary.sheets import english_name
from hitcells.content.traits import bind
from hitcells.engine.model import codec
from hitcells.engine.model.features import Use
from hitcells.engine.model.played import walk
from hitcells.engine.model.sheet import Action, Sheet
from hitcells.scenario import parse_sheets
from hitcells.table.storage.version_two.actions import is_the_books, keeps_numbers, renewed
from hitcells.text.language import Problem

_SECTIONS = ("actions", "reactions", "legendary_actions", "special_abilities")
_FLAGS = ("magic_resistance", "evasion", "legendary_resistance")
# The class features and racial traits that were only text on a sheet of version 1.
_ONLY_WORDS = frozenset({"danger_sense", "cunning_action", "reliable_talent", "arcane_recovery", "lucky"})


def up_to_date(sheet: Sheet) -> Sheet:
    if sheet.bound or sheet.powers:
        return sheet
    monster = _monster(sheet)
    new = _with_traits(sheet, is_monster=monster is not None)
    left = set(sheet.actions).difference(*new.bound.values())
    for book in (*([monster] if monster else ()), *_gear(sheet)):
        new = _renewed_from(book, new, left, with_powers=book is not monster)
    if monster and set(monster.condition_immune) == {*sheet.condition_immune, "deafened"} and _was_misfiled(monster):
        new = replace(new, condition_immune=monster.condition_immune)
    return bind(_with_weapon_tags(new) if monster is None else replace(new, race=new.race or monster.race))


def _was_misfiled(monster: Sheet) -> bool:
    """Whether its record lacks the immunity to deafness that the book gives it."""
    record = next(each for each in srd.monsters().values() if english_name(each) == monster.name)
    return all(condition["index"] != "deafened" for condition in record["condition_immunities"])


def _with_traits(sheet: Sheet, is_monster: bool) -> Sheet:
    """The actions that were read from its traits are read again. What the GM took from a monster stays away."""
    texts = set(sheet.traits.values()) if sheet.dies_at_zero or is_monster else set()
    read = {key: action for key, action in sheet.actions.items() if action.text and action.text in texts}
    bare = replace(sheet, actions={key: action for key, action in sheet.actions.items() if key not in read})
    bound = bind(bare, imported=bool(read))
    fresh = {key: action for key, action in bound.actions.items() if not (is_monster and action.cost == "rider")}
    kept = {key: bound.actions.get(key, action) for key, action in sheet.actions.items()}
    kept |= {key: renewed(action, bound.actions[key]) for key, action in read.items() if key in bound.actions}
    flags = {flag: getattr(sheet, flag) for flag in _FLAGS if is_monster}
    return replace(bound, actions=kept | fresh | kept, **flags)


def _renewed_from(book: Sheet, sheet: Sheet, left: set[str], with_powers: bool) -> Sheet:
    """Renew those actions of `left` that are this book's, and strike them out of it."""
    actions, taken = dict(sheet.actions), []
    powers = {key: power for key, power in book.powers.items() if key not in sheet.powers}
    for key in [key for key in sheet.actions if key in left]:
        old, power = actions[key], powers.get(key)
        if power is not None and not (is_the_books(old, power) and keeps_numbers(old, power)):
            del powers[key]
        elif power is not None or (key in book.actions and is_the_books(old, book.actions[key])):
            actions[key] = renewed(old, book.actions[key]) if key in book.actions else old
            taken.append(key)
    left.difference_update(taken)

    for key in taken:  # It grows.
        for other in _needed(key, actions[key], book.actions):
            if other in book.actions and other not in actions:
                added = book.actions[other]
                actions[other] = replace(added, dc=actions[key].dc) if added.way_of == key else added
                taken.append(other)
    shared = {actions[key].shares for key in taken}
    is_its_own = with_powers and (taken or not _ONLY_WORDS.isdisjoint(book.powers))
    powers = {key: power for key, power in powers.items() if is_its_own or key in taken or key in shared}
    return replace(sheet, actions=actions, powers=sheet.powers | powers)


def _needed(key: str, action: Action, book: Mapping[str, Action]) -> Iterator[str]:
    """The other actions that it cannot do without."""
    yield from filter(None, (action.instead, action.shares, *action.multiattack))
    yield from (node.action for node in walk(action.do) if isinstance(node, Use))
    yield from (other for other, each in book.items() if each.way_of == key)


def _monster(sheet: Sheet) -> Sheet | None:
    """The one that has the most of its paragraphs. Those that tie differ in name and head alone."""
    texts = {*sheet.traits.values(), *(action.text for action in sheet.actions.values())}
    votes = Counter(key for text in texts for key in _paragraphs().get(text, ()))
    if not votes:
        return None

    def likeness(key: str) -> tuple[object, ...]:
        record = srd.monsters()[key]
        return (
            votes[key],
            sheet.name.rstrip("0123456789 ") == english_name(record),
            sheet.max_hp == record["hit_points"],
        )

    return _sheet_of({"srd": max(votes, key=likeness)})


@cache
def _paragraphs() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for key, record in srd.monsters().items():
        for text in {entry["desc"].strip() for section in _SECTIONS for entry in record.get(section, ())}:
            found.setdefault(text, []).append(key)
    return found


def _gear(sheet: Sheet) -> Iterator[Sheet]:
    """The books' weapons, spells and features that it may have, as its level and scores make them."""
    bare: dict[str, object] = {"level": min(sheet.level, 20), "abilities": asdict(sheet.abilities)}
    arms = [each for each in weapons.weapon_ids() if any(f"{key}_".startswith(f"{each}_") for key in sheet.actions)]
    if arms:
        yield _sheet_of(bare | {"weapons": arms})
    if known := [key for key, action in sheet.actions.items() if action.kind == "spell" and spells.find_spell(key)]:
        casters = [_sheet_of(bare | {"spells": known, "spell_ability": each}) for each in ("int", "wis", "cha")]
        yield max(casters, key=lambda caster: _casts_alike(caster, sheet))
    for feature in dict.fromkeys(filter(None, map(features.find_feature, (*sheet.actions, *sheet.traits)))):
        yield _sheet_of(bare | {"weapons": arms[:1], "features": [feature]})


def _casts_alike(caster: Sheet, sheet: Sheet) -> int:
    pairs = [(action, sheet.actions[key]) for key, action in caster.actions.items() if key in sheet.actions]
    return sum(
        (bool(old.save) and new.dc == old.dc) + (new.to_hit == old.to_hit) + (new.heal == old.heal)
        for new, old in pairs
    )


def _with_weapon_tags(sheet: Sheet) -> Sheet:
    """An imported rapier must be known for one, or the Sneak Attack that went with it would not."""
    actions = dict(sheet.actions)
    for key, action in actions.items():
        is_bare = action.kind in ("melee", "ranged") and action.to_hit is not None and not action.tags
        if is_bare and action.cost is not None and (weapon := weapons.find_weapon(action.name or key)):
            book = _sheet_of({"abilities": asdict(sheet.abilities), "weapons": [weapon]}).actions.values()
            if like := next((each for each in book if each.kind == action.kind), None):
                actions[key] = replace(action, tags=like.tags, ability=like.ability)
    return replace(sheet, actions=actions)


def _sheet_of(fields: Mapping[str, object]) -> Sheet:
    return _read(json.encode(fields, enc_hook=codec.enc_hook))


@lru_cache(maxsize=256)
def _read(fields: bytes) -> Sheet:
    try:
        return parse_sheets({"book": json.decode(fields)})["book"]
    except Problem:  # The books make nothing of this sheet, whose own actions then stay.
        return Sheet()
