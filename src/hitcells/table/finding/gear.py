"""Finding weapons, magic items, spells, class features and monsters' traits, and putting them on a sheet."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from hitcells.content import features, items, spells, srd, weapons
from hitcells.content.builds import rebuilt, remembering, worked_out
from hitcells.content.classes.common import with_attacks
from hitcells.content.outfit import repertoire
from hitcells.content.traits import bind, find_trait
from hitcells.content.traits.catalogue import TRAITS
from hitcells.engine.model.names import Ability
from hitcells.engine.model.sheet import Build, Sheet
from hitcells.table.finding.catalogue import closeness
from hitcells.table.sheets.snags import has_slot
from hitcells.text.language import Bilingual, Language, Phrase, Problem

Book = Literal["weapons", "items", "spells", "features", "traits"]


class Gear(Struct, frozen=True):
    book: Book
    id: str
    name: str
    detail: str


def find_gear(text: str, language: Language) -> list[Gear]:
    """The best match first. What the books know by another name is found by that too."""
    named = {items.find_item(text) or weapons.find_weapon(text), spells.find_spell(text), features.find_feature(text)}
    ranked = [
        (rank, Gear(book, key, Bilingual(*names).say(language), detail.say(language)))
        for book, key, names, detail in _everything()
        if (rank := 0 if key in named else closeness(text, *names)) is not None
    ]
    if (special := weapons.find_weapon(text)) and special not in weapons.weapon_ids():
        name = Bilingual(*weapons.weapon_names(special)).say(language)
        ranked.append((0, Gear("weapons", special, name, Phrase("weapon").say(language))))
    return [gear for _, gear in sorted(ranked, key=lambda pair: pair[0])]


def _everything() -> Iterator[tuple[Book, str, tuple[str, str], Phrase]]:
    for key in weapons.weapon_ids():
        yield "weapons", key, weapons.weapon_names(key), Phrase("weapon")
    for key in features.feature_ids():
        yield "features", key, features.feature_names(key), Phrase("class feature")
    for key in spells.spell_ids():
        level = spells.spell_level(key)
        yield "spells", key, spells.spell_names(key), Phrase("level {n} spell", n=level) if level else Phrase("cantrip")
    for key in printed_traits():
        yield "traits", key, (TRAITS[key].names[0], TRAITS[key].names_ru[0]), Phrase("monster's trait")
    for key in items.item_ids():
        yield "items", key, items.item_names(key), Phrase("magic item")


@cache
def printed_traits() -> dict[str, tuple[str, str]]:
    """The heading and the text of each known trait, as the first monster that has it prints them."""
    printed = [each for monster in srd.monsters().values() for each in monster.get("special_abilities", ())]
    found = {find_trait(each["name"]): (each["name"], each["desc"]) for each in reversed(printed)}
    return {key: found[key] for key in TRAITS if key in found}


_FINDERS: dict[Book, Callable[[str], str | None]] = {
    "weapons": weapons.find_weapon,
    "items": items.find_item,
    "spells": spells.find_spell,
    "features": features.find_feature,
    "traits": lambda key: key if key in printed_traits() else None,
}


def equipped(sheet: Sheet, book: Book, key: str, spell_ability: Ability | None = None) -> Sheet:
    """Add it as its level and scores make it. An action that the sheet has already is made anew, in its place."""
    if (found := _FINDERS[book](key)) is None:
        raise Problem(Phrase("“{value}” is not known here.", value=key[:200]))
    if book == "traits":
        heading, text = printed_traits()[found]
        return remembering(bind(replace(sheet, traits={heading: text} | sheet.traits)))
    own_slots = sheet.build is not None and bool(worked_out(sheet.build).slots)
    # In the build of one who casts nothing, a spell with a slot would bring a caster's slots at each level.
    if sheet.build is not None and (own_slots or book != "spells" or not spells.spell_level(found)):
        made = _built_in(sheet, sheet.build, book, found, spell_ability)
    else:
        made = _put_on(sheet, book, found, spell_ability)
    if book == "features" and found in features.ATTACKS:
        made = replace(made, actions=with_attacks(made.actions, features.ATTACKS[found]))
    return remembering(made if own_slots else replace(made, slots=_slots_for(made, sheet)))


def _built_in(sheet: Sheet, build: Build, book: Book, key: str, spell_ability: Ability | None) -> Sheet:
    more: dict[str, Any] = {book: items.without_repeats((*getattr(build, book), key))}
    changed = replace(build, spell_ability=spell_ability or build.spell_ability, **more)
    made, usual = rebuilt(sheet, changed), worked_out(changed)
    # What was once taken off the sheet comes back.
    actions, powers = ({key: table[key]} if key in table else {} for table in (usual.actions, usual.powers))
    assert made.build is not None
    kept = tuple(path for path in made.build.overrides if path.split(".")[1:2] != [key])
    again: dict[str, Any] = {"actions": made.actions | actions, "powers": made.powers | powers}
    return replace(made, build=replace(made.build, overrides=kept), **again)


def _put_on(sheet: Sheet, book: Book, key: str, spell_ability: Ability | None) -> Sheet:
    if book == "features":
        return sheet if key in sheet.powers else features.add_features(sheet, {key: sheet.level})
    known = (*sheet.powers, *map(features.find_feature, sheet.traits))
    attacks = features.attacks_with(filter(None, known))
    if book == "items":
        return items.given(sheet, key, attacks)
    gear = weapons.wield(key, sheet, attacks) if book == "weapons" else repertoire(sheet, {key: spell_ability})
    return replace(sheet, actions=sheet.actions | gear)


def _slots_for(made: Sheet, before: Sheet) -> dict[int, int]:
    """The slots that it had, and one more if none of those will cast what is new."""
    new = [action for key, action in made.actions.items() if key not in before.actions and not action.slotless]
    level = max((action.slot or 0 for action in new), default=0)
    return before.slots | {level: 1} if level and not has_slot(before, level) else before.slots
