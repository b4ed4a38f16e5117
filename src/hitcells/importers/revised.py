"""The features of 2024 that those of 2014 can stand for. Any other is another feature under the same name."""

import re

from hitcells.content.character import Fields

_UNCHANGED = """
    agonizing_blast arcane_recovery archery aura_of_courage aura_of_protection brave colossus_slayer cunning_action
    danger_sense darkvision defense dueling dwarven_resilience dwarven_toughness elusive empowered_spell evasion
    extra_attack extra_attack_2 extra_attack_3 fast_movement flexible_casting font_of_magic gnome_cunning
    halfling_nimbleness improved_critical improved_divine_smite lucky naturally_stealthy quickened_spell
    relentless_endurance reliable_talent slow_fall sneak_attack subtle_spell superior_critical two_weapon_fighting
    uncanny_dodge unarmored_defense unarmored_defense_monk unarmored_movement
"""
# They differ in what `revise` changes, and in details that are left to the GM.
ALIKE = frozenset((
    "action_surge", "bardic_inspiration", "feral_instinct", "fey_ancestry", "flurry_of_blows", "ki", "lay_on_hands",
    "lay_on_hands_cure", "martial_arts", "patient_defense", "rage", "reckless_attack", "second_wind",
    "step_of_the_wind", "stunning_strike",
))  # fmt: skip
SURVIVING = ALIKE.union(_UNCHANGED.split())

_FISTS = ("martial_arts", "flurry_of_blows", "unarmed_strike")
_RAGE_SECONDS = 600


def revise(key: str, action: Fields, level: int) -> Fields:
    """An action that a feature has made, with its numbers of 2024. `level` is that of its class."""
    if key in _FISTS:
        action = action | {"damage": re.sub(r"(?<=d)\d+", lambda sides: str(int(sides[0]) + 2), action["damage"])}
    match key:
        case "flurry_of_blows" if level >= 10:
            return action | {"count": 3}
        case "second_wind":
            return action | {"uses": 2 + (level >= 4) + (level >= 10)}
        case "lay_on_hands" | "lay_on_hands_cure":
            return action | {"cost": "bonus"}
        case "rage":
            return action | {"effects": [effect | {"duration": _RAGE_SECONDS} for effect in action["effects"]]}
        case "stunning_strike":
            return action | {"effects": [effect | {"until": "source_turn_start"} for effect in action["effects"]]}
    return action
