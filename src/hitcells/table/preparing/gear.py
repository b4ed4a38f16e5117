"""Finding weapons, spells and class features, and putting them on a sheet."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from hitcells.content import features, spells, weapons
from hitcells.content.builds import rebuilt
from hitcells.content.outfit import repertoire, with_slots
from hitcells.engine.model.names import Ability
from hitcells.engine.model.sheet import Sheet
from hitcells.table.preparing.catalogue import closeness
from hitcells.text.language import Bilingual, Language, Phrase, Problem

Book = Literal["weapons", "spells", "features"]


class Gear(Struct, frozen=True):
    book: Book
    id: str
    name: str
    detail: str


def find_gear(text: str, language: Language) -> list[Gear]:
    """The best match first. What the books know by another name is found by that too."""
    named = {weapons.find_weapon(text), spells.find_spell(text), features.find_feature(text)}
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


def equipped(sheet: Sheet, book: Book, key: str, spell_ability: Ability | None = None) -> Sheet:
    """Add it as its level and scores make it. An action that the sheet has already is made anew, in its place."""
    find = {"weapons": weapons.find_weapon, "spells": spells.find_spell, "features": features.find_feature}[book]
    if (found := find(key)) is None:
        raise Problem(Phrase("“{value}” is not known here.", value=key[:200]))
    key = found
    if sheet.build is not None:
        more: dict[str, Any] = {book: tuple(dict.fromkeys((*getattr(sheet.build, book), key)))}
        return rebuilt(sheet, replace(sheet.build, spell_ability=spell_ability or sheet.build.spell_ability, **more))
    if book == "features":
        return sheet if key in sheet.powers else with_slots(features.add_features(sheet, {key: sheet.level}))
    known = (*sheet.powers, *map(features.find_feature, sheet.traits))
    attacks = features.attacks_with(filter(None, known))
    gear = weapons.wield(key, sheet, attacks) if book == "weapons" else repertoire(sheet, {key: spell_ability})
    return with_slots(replace(sheet, actions=sheet.actions | gear))
