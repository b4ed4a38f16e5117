"""A creature's `weapons`, `items`, `spells` and `features`, spelled out as its actions and powers."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from hitcells.content.features import add_features
from hitcells.content.items import magic_arms, with_armor, with_items
from hitcells.content.spells import Caster, spell_actions, spell_slots
from hitcells.content.vocabulary import CASTING_ABILITIES
from hitcells.content.weapons import wield
from hitcells.engine.model.names import Ability
from hitcells.engine.model.sheet import Action, Sheet


def arms(sheet: Sheet, weapons: Sequence[str]) -> dict[str, Action]:
    return {key: action for weapon in weapons for key, action in wield(weapon, sheet).items()}


def repertoire(sheet: Sheet, spells: Mapping[str, Ability | None]) -> dict[str, Action]:
    """A spell that is given no ability goes by the best of the three."""
    actions: dict[str, Action] = {}
    for spell, ability in spells.items():
        best = ability or max(CASTING_ABILITIES, key=lambda each: getattr(sheet.abilities, each))
        actions |= spell_actions(spell, Caster.of(sheet.level, getattr(sheet.abilities, best), best))
    return actions


def with_slots(sheet: Sheet) -> Sheet:
    """One who needs slots and has none gets a full caster's, or a paladin's if it smites."""
    if sheet.slots or not any(action.slot and not action.slotless for action in sheet.actions.values()):
        return sheet
    level = (sheet.level + 1) // 2 if "divine_smite" in sheet.actions else sheet.level
    return replace(sheet, slots=spell_slots(level))


def outfit(
    sheet: Sheet,
    *,
    weapons: Sequence[str] = (),
    items: Sequence[str] = (),
    spells: Sequence[str] = (),
    spell_ability: Ability | None = None,
    features: Sequence[str] = (),
) -> Sheet:
    """For a sheet with no class. The features leave the actions that it has already as they are."""
    sheet = with_armor(sheet, items)
    gear = magic_arms(sheet, items) | arms(sheet, weapons) | repertoire(sheet, dict.fromkeys(spells, spell_ability))
    made = with_slots(replace(sheet, actions=gear))
    made = with_slots(add_features(made, dict.fromkeys(features, sheet.level)))
    if "divine_smite" in features and not sheet.slots:
        made = with_slots(replace(made, slots={}))
    return with_items(replace(made, actions=sheet.actions | made.actions), items)
