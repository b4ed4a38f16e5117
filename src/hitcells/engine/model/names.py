"""The rule book's words, and the bounds on its numbers.

They are literal strings rather than enums: files, storage and the client spell them the same way, and comparing them
costs the simulator nothing.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_CREATURES = 1000
MAX_ATTACKS = 100  # Of one action.
MAX_FEET = 1_000_000
ADJACENT = 5
RUN_UP = 20  # For a Charge or a Pounce, in feet.
SHIELD_AC = 2
BASE_DC = 8  # A save DC is this much more than the attack bonus.
BADLY = 5  # A save that fails by this much.
USUAL_DISTANCE = 30  # Of anything but melee, where nobody states one.
DAY = 86_400
HOUR = 3600
MINUTE = 60
ROUND_SECONDS = 6

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]

Skill = Literal[
    "acrobatics", "animal_handling", "arcana", "athletics", "deception", "history", "insight", "intimidation",
    "investigation", "medicine", "nature", "perception", "performance", "persuasion", "religion", "sleight_of_hand",
    "stealth", "survival",
]  # fmt: skip

SKILL_ABILITIES: dict[Skill, Ability] = {
    "athletics": "str",
    "acrobatics": "dex", "sleight_of_hand": "dex", "stealth": "dex",
    "arcana": "int", "history": "int", "investigation": "int", "nature": "int", "religion": "int",
    "animal_handling": "wis", "insight": "wis", "medicine": "wis", "perception": "wis", "survival": "wis",
    "deception": "cha", "intimidation": "cha", "performance": "cha", "persuasion": "cha",
}  # fmt: skip

DamageType = Literal[
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic",
    "radiant", "slashing", "thunder",
]  # fmt: skip

Status = Literal["up", "dying", "stable", "dead"]

Condition = Literal[
    "blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible",
    "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
    "bloodied", "exposed", "burning", "soaked", "common_cold", "frozen", "sniping", "dodging", "rallied", "on_feet",
    "disarmed", "concentrating", "hiding", "in_darkness",
]  # fmt: skip
INCAPACITATING: frozenset[Condition] = frozenset({"incapacitated", "paralyzed", "petrified", "stunned", "unconscious"})

Wound = Literal["bleeding", "leg", "arm", "head", "body"]  # What a maiming or traumatic damage can intend.
Injury = Literal[Wound, "burns", "beheaded"]

# What a creature has by a count or a flag of its own, and not by an effect.
Mark = Literal[Injury, "exhaustion", "bloodied", "rallied", "on_feet"]

ExposureCause = Literal["surprised", "cell_save", "gm", "burning", "frozen", "sniping", "body", "burns"]

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
SIZES: dict[Size, int] = {"tiny": 0, "small": 1, "medium": 2, "large": 3, "huge": 4, "gargantuan": 5}

CreatureType = Literal[
    "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
    "monstrosity", "ooze", "plant", "undead",
]  # fmt: skip

Worn = Literal["light_armor", "medium_armor", "heavy_armor", "metal_armor", "shield"]
Material = Literal["silvered", "adamantine"]
Cover = Literal["half", "three_quarters"]

# What only the GM knows of a creature's surroundings. It is a toggle.
Circumstance = Literal[
    "sunlight", "bright_light", "dim_light", "underwater", "running_water", "rocky_ground", "snow", "flying",
    "eyes_averted",
]  # fmt: skip

# A rider adds its damage and effects to a hit.
Cost = Literal["action", "bonus", "reaction", "legendary", "lair", "free", "rider"]

# The last three are for the GM to apply: a spell that is on no sheet, a simple action, and any other.
BasicAction = Literal[
    "dodge", "dash", "disengage", "hide", "help", "extinguish", "medicine", "kit", "potion", "escape",
    "unarmed", "grapple", "shove", "cast", "simple", "other",
]  # fmt: skip

PotionKind = Literal["weak", "medium", "strong"]
RestKind = Literal["short", "long"]
Period = Literal["turn", RestKind, "never"]

Purpose = Literal[
    "attack", "damage", "save", "heal", "initiative", "check", "stealth", "medicine", "cell_save", "death_one",
    "death_two", "death_save", "concentration", "wake", "hit_dice", "burning", "burns_save", "cold_check",
    "maim_check", "injury_save", "recharge", "attack_count", "bonus_die", "temp_hp", "escape", "pool", "chance",
]  # fmt: skip

# The rolls that an effect can sway. "attacked" is an attack on its bearer.
RollKind = Literal[
    "attack", "attacked", "check", "save", "perception",
    "str_check", "dex_check", "con_check", "int_check", "wis_check", "cha_check",
    "str_save", "dex_save", "con_save", "int_save", "wis_save", "cha_save",
]  # fmt: skip

# `reads` tells the reader of users' files how else a value may be spelled, or what it must name.
CreatureId = Annotated[str, Meta(extra={"reads": "creature"})]
ActionId = Annotated[str, Meta(extra={"reads": "action"})]
FeatureId = Annotated[str, Meta(extra={"reads": "feature"})]  # An action, a power or a circumstance.
Seconds = Annotated[int, Meta(ge=0, le=3660 * DAY, extra={"reads": "duration"})]
HitDie = Annotated[int, Meta(ge=1, le=100, extra={"reads": "die"})]

MonsterId = Annotated[str, Meta(max_length=200, extra={"reads": "monster"})]
Challenge = Annotated[str, Meta(pattern=r"^(1/[248]|[0-9]{1,2})$", extra={"reads": "challenge"})]

Label = Annotated[str, Meta(max_length=200)]
Prose = Annotated[str, Meta(max_length=50_000)]
Amount = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Count = Annotated[int, Meta(ge=0, le=1000)]
Bonus = Annotated[int, Meta(ge=-1000, le=1000)]
Feet = Annotated[int, Meta(ge=0, le=MAX_FEET)]
SlotLevel = Annotated[int, Meta(ge=1, le=9)]
Exhaustion = Annotated[int, Meta(ge=0, le=6)]


class Part(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A part of a sheet: never changed, so creatures can share it."""
