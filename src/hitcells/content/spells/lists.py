"""What is true of many spells, and is in no field of their records."""

from hitcells.engine.model.names import DAY, HOUR, MINUTE

# They tell a story, or serve between fights: they spend their slot, keep their time, and ask nothing of the GM.
FLAVOUR = frozenset({
    "alarm", "animal_messenger", "arcane_eye", "arcane_lock", "arcanists_magic_aura", "astral_projection", "augury",
    "awaken", "clairvoyance", "clone", "commune", "commune_with_nature", "comprehend_languages", "continual_flame",
    "control_weather", "create_food_and_water", "create_or_destroy_water", "creation", "dancing_lights", "demiplane",
    "detect_evil_and_good", "detect_magic", "detect_poison_and_disease", "detect_thoughts", "disguise_self",
    "divination", "dream", "druidcraft", "fabricate", "find_the_path", "find_traps", "floating_disk",
    "guards_and_wards", "hallucinatory_terrain", "identify", "illusory_script", "instant_summons", "knock",
    "legend_lore", "light", "locate_animals_or_plants", "locate_creature", "locate_object", "mage_hand", "magic_mouth",
    "magnificent_mansion", "major_image", "mending", "message", "minor_illusion", "mirage_arcane", "move_earth",
    "nondetection", "passwall", "planar_ally", "planar_binding", "prestidigitation", "private_sanctum",
    "programmed_illusion", "project_image", "purify_food_and_drink", "rope_trick", "scrying", "secret_chest", "seeming",
    "sending", "silent_image", "speak_with_animals", "speak_with_dead", "speak_with_plants", "stone_shape",
    "telepathic_bond", "teleportation_circle", "thaumaturgy", "tiny_hut", "tongues", "transport_via_plants",
    "unseen_servant", "water_breathing", "water_walk", "wind_walk", "zone_of_truth",
})  # fmt: skip

# All that they do is to let someone move, or to stand in the way. Each lasts on its targets, or else on its caster.
MOVING = {"feather_fall": 5, "jump": 1, "spider_climb": 1}
STANDING = frozenset({"antilife_shell", "plant_growth", "tree_stride", "wall_of_force", "wall_of_stone"})

# They need a target that the caster can see.
BY_SIGHT = frozenset({
    "animal_friendship", "animal_shapes", "bane", "banishment", "blight", "blindness_deafness", "chain_lightning",
    "charm_person", "command", "compulsion", "disintegrate", "divine_word", "dominate_beast", "dominate_monster",
    "dominate_person", "enlarge_reduce", "enthrall", "eyebite", "feeblemind", "finger_of_death", "flesh_to_stone",
    "geas", "harm", "haste", "heal", "healing_word", "hideous_laughter", "hold_monster", "hold_person", "hunters_mark",
    "irresistible_dance", "levitate", "magic_missile", "mass_heal", "mass_healing_word", "mass_suggestion", "maze",
    "modify_memory", "phantasmal_killer", "poison_spray", "polymorph", "power_word_kill", "power_word_stun",
    "prayer_of_healing", "sacred_flame", "suggestion", "telekinesis", "true_polymorph", "vicious_mockery",
})  # fmt: skip

# How long they last from a higher slot.
LONGER = {
    "bestow_curse": {4: 10 * MINUTE, 5: 8 * HOUR, 7: DAY, 9: 3650 * DAY},
    "dominate_beast": {5: 10 * MINUTE, 6: HOUR, 7: 8 * HOUR},
    "dominate_monster": {9: 8 * HOUR},
    "dominate_person": {6: 10 * MINUTE, 7: HOUR, 8: 8 * HOUR},
    "geas": {7: 365 * DAY, 9: 3650 * DAY},
    "hunters_mark": {3: 8 * HOUR, 5: DAY},
    "magic_circle": {slot: (slot - 2) * HOUR for slot in range(4, 10)},
    "mass_suggestion": {7: 10 * DAY, 8: 30 * DAY, 9: 366 * DAY},
}
