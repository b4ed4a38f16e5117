"""A creature's `weapons`, `spells` and `features`, spelled out as the fields of its sheet."""

from collections.abc import Sequence

from hitcells.content.character import Fields, Scores
from hitcells.content.features import ATTACKS, attacks_with, feature_fields
from hitcells.content.spells import Caster, spell_fields, spell_slots
from hitcells.content.weapons import weapon_actions

_CASTING_ABILITIES = ("int", "wis", "cha")


def outfit(
    *,
    level: int,
    abilities: Scores,
    weapons: Sequence[str] = (),
    spells: Sequence[str] = (),
    spell_ability: str | None = None,
    features: Sequence[str] = (),
) -> Fields:
    """Give `actions`, and whatever else these need. Without `spell_ability`, the best of the three is used."""
    actions: dict[str, Fields] = {}
    attacks = attacks_with(features)
    features = [feature for feature in features if ATTACKS.get(feature, attacks) == attacks]
    for weapon in weapons:
        actions |= weapon_actions(weapon, level=level, abilities=abilities, attacks=attacks)
    main_weapon = next(iter(actions.values()), None)

    score = max(abilities.get(ability, 10) for ability in ((spell_ability,) if spell_ability else _CASTING_ABILITIES))
    for spell in spells:
        actions |= spell_fields(spell, Caster.of(level, score))

    sheet: Fields = {"actions": actions}
    for feature in features:
        for field, value in feature_fields(feature, level=level, abilities=abilities, weapon=main_weapon).items():
            sheet[field] = sheet.get(field, {}) | value if isinstance(value, dict) else value

    if any("slot" in action for action in sheet["actions"].values()):
        # Only a paladin smites, and a paladin casts at half its level.
        sheet["slots"] = spell_slots((level + 1) // 2 if "divine_smite" in features else level)
    return sheet
