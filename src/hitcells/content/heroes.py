"""A ready hero of each class, at any level, built on the standard array."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar, cast

from msgspec.structs import replace

from hitcells.content.builds import HIGHEST_LEVEL, worked_out
from hitcells.content.classes import CLASSES
from hitcells.engine.model.names import PotionKind, Skill
from hitcells.engine.model.sheet import Abilities, Build, Sheet
from hitcells.text.language import Phrase, Problem

HERO_LEVELS = (1, 3, 5, 11)  # Those that are listed before anyone asks for another.

_T = TypeVar("_T")

_POTIONS: dict[int, dict[PotionKind, int]] = {
    1: {"weak": 1},
    3: {"weak": 1, "medium": 1},
    11: {"weak": 1, "medium": 2, "strong": 1},
}


class _Hero(NamedTuple):
    """A mapping is by level. Ids are parted by spaces."""

    race: str
    scores: tuple[int, int, int, int, int, int]
    rises: str  # Two for each improvement of its class.
    skills: str  # Those with expertise first.
    weapons: str
    armor: Mapping[int, str] = {}
    shield: bool = False
    features: Mapping[int, str] = {}  # What each level adds.
    spells: Mapping[int, str] = {}  # The whole list from that level on, best first.
    kit_uses: int = 0


_HEAVY = {1: "chain_mail", 5: "splint", 11: "plate"}
_LIGHT = {1: "leather", 3: "studded_leather"}

# fmt: off
_HEROES = {
    "fighter": _Hero(
        "human", (16, 14, 15, 9, 13, 11), "str str str str con wis con con con con dex dex wis wis",
        "athletics perception intimidation survival", "longsword longbow javelin", _HEAVY, True,
        {1: "defense", 10: "archery"},
    ),
    "rogue": _Hero(
        "halfling", (8, 17, 14, 10, 13, 13), "dex wis dex dex con con con con wis wis con con",
        "stealth perception acrobatics sleight_of_hand deception investigation", "rapier shortbow dagger", _LIGHT,
        features={1: "naturally_stealthy"},
    ),
    "cleric": _Hero(
        "dwarf", (13, 10, 16, 8, 16, 12), "wis wis wis wis con con con con str str",
        "medicine persuasion insight religion", "warhammer", _HEAVY, True, {1: "dwarven_toughness"},
        {
            1: "sacred_flame healing_word guiding_bolt cure_wounds bless spare_the_dying",
            3: "sacred_flame healing_word guiding_bolt spiritual_weapon cure_wounds bless spare_the_dying",
            5: "sacred_flame healing_word spirit_guardians guiding_bolt spiritual_weapon cure_wounds "
            "mass_healing_word bless spare_the_dying",
            11: "sacred_flame healing_word flame_strike spirit_guardians spiritual_weapon heal mass_cure_wounds "
            "cure_wounds bless spare_the_dying",
            13: "sacred_flame healing_word fire_storm flame_strike spirit_guardians spiritual_weapon heal "
            "mass_cure_wounds cure_wounds bless spare_the_dying",
            17: "sacred_flame healing_word fire_storm flame_strike spirit_guardians spiritual_weapon heal mass_heal "
            "holy_aura mass_cure_wounds cure_wounds bless spare_the_dying",
        },
        kit_uses=10,
    ),
    "wizard": _Hero(
        "elf", (8, 16, 13, 16, 12, 10), "int int int int con dex con con dex wis",
        "arcana investigation history insight", "dagger",
        spells={
            1: "fire_bolt magic_missile burning_hands shield mage_armor ray_of_frost",
            3: "fire_bolt scorching_ray magic_missile burning_hands hold_person shield mage_armor ray_of_frost",
            5: "fire_bolt fireball scorching_ray magic_missile hold_person shield mage_armor ray_of_frost",
            9: "fire_bolt cone_of_cold fireball scorching_ray magic_missile hold_monster greater_invisibility shield "
            "mage_armor",
            11: "fire_bolt chain_lightning cone_of_cold fireball scorching_ray magic_missile hold_monster "
            "greater_invisibility shield mage_armor",
            17: "fire_bolt meteor_swarm finger_of_death chain_lightning cone_of_cold fireball scorching_ray "
            "magic_missile counterspell hold_monster greater_invisibility shield mage_armor",
        },
    ),
    "barbarian": _Hero(
        "half_orc", (17, 13, 15, 8, 12, 10), "str con str str dex con con con con dex",
        "athletics perception survival", "greataxe javelin",
    ),
    "bard": _Hero(
        "half_elf", (8, 15, 14, 10, 12, 17), "cha dex cha cha dex dex con con dex dex",
        "persuasion perception deception stealth performance insight", "rapier light_crossbow", _LIGHT,
        spells={
            1: "vicious_mockery healing_word thunderwave sleep bane hideous_laughter",
            3: "vicious_mockery healing_word shatter hold_person thunderwave sleep bane hideous_laughter",
            5: "vicious_mockery healing_word hypnotic_pattern shatter hold_person thunderwave bane",
            9: "vicious_mockery healing_word mass_cure_wounds hold_monster greater_invisibility hypnotic_pattern "
            "shatter thunderwave",
            17: "vicious_mockery healing_word power_word_kill power_word_stun mass_cure_wounds hold_monster "
            "greater_invisibility hypnotic_pattern shatter",
        },
    ),
    "druid": _Hero(
        "human", (9, 14, 15, 13, 16, 11), "wis wis wis wis con int con con con con",
        "nature perception medicine", "scimitar", {1: "leather", 3: "hide"}, True, {2: "circle_of_the_land_forest"},
        {
            1: "produce_flame healing_word thunderwave entangle cure_wounds",
            3: "produce_flame healing_word moonbeam thunderwave entangle cure_wounds",
            5: "produce_flame healing_word conjure_animals call_lightning moonbeam entangle cure_wounds",
            9: "produce_flame healing_word insect_plague ice_storm conjure_animals call_lightning mass_cure_wounds "
            "moonbeam entangle",
            13: "produce_flame healing_word fire_storm sunbeam heal ice_storm conjure_animals call_lightning "
            "mass_cure_wounds entangle",
        },
    ),
    "monk": _Hero(
        "human", (11, 16, 14, 9, 15, 13), "dex dex dex dex wis cha wis wis wis wis",
        "acrobatics stealth insight", "quarterstaff dart",
    ),
    "paladin": _Hero(
        "dragonborn", (17, 10, 13, 8, 12, 15), "str cha str str cha cha cha cha con con",
        "athletics persuasion insight", "longsword javelin", _HEAVY, True, {1: "draconic_ancestry_gold", 2: "dueling"},
        {2: "bless cure_wounds shield_of_faith", 5: "bless cure_wounds aid shield_of_faith"},
    ),
    "ranger": _Hero(
        "elf", (12, 17, 13, 9, 14, 10), "dex con dex dex wis wis con con wis wis",
        "stealth survival nature", "longbow shortsword", _LIGHT,
        features={
            1: "favored_enemy_monstrosity", 2: "archery", 3: "colossus_slayer", 6: "favored_enemy_undead",
            7: "multiattack_defense", 11: "volley", 14: "favored_enemy_dragon", 15: "evasion",
        },
        spells={2: "hunters_mark cure_wounds", 9: "hunters_mark cure_wounds conjure_animals"},
    ),
    "sorcerer": _Hero(
        "half_elf", (8, 14, 15, 10, 12, 17), "cha con cha cha dex dex con con dex dex",
        "arcana deception persuasion", "dagger",
        features={
            1: "dragon_ancestor_red", 3: "quickened_spell twinned_spell", 10: "heightened_spell", 17: "empowered_spell",
        },
        spells={
            1: "fire_bolt burning_hands shield",
            3: "fire_bolt scorching_ray burning_hands magic_missile shield",
            5: "fire_bolt fireball scorching_ray magic_missile haste hold_person shield",
            11: "fire_bolt disintegrate cone_of_cold fireball scorching_ray magic_missile haste hold_monster shield",
            17: "fire_bolt meteor_swarm fire_storm disintegrate cone_of_cold fireball scorching_ray haste shield",
        },
    ),
    "warlock": _Hero(
        "tiefling", (8, 14, 13, 11, 12, 17), "cha con cha cha dex dex con con dex dex",
        "arcana deception intimidation", "dagger", _LIGHT,
        features={
            2: "agonizing_blast repelling_blast", 3: "pact_of_the_tome", 5: "fiendish_vigor", 7: "dreadful_word",
            9: "mire_the_mind", 10: "fiendish_resilience_slashing", 12: "eldritch_spear", 15: "chains_of_carceri",
            18: "eldritch_sight",
        },
        spells={
            1: "eldritch_blast burning_hands command",
            3: "eldritch_blast scorching_ray hold_person burning_hands command",
            5: "eldritch_blast fireball scorching_ray hold_person command counterspell",
            11: "eldritch_blast circle_of_death fireball flame_strike hold_monster scorching_ray counterspell",
            13: "eldritch_blast finger_of_death circle_of_death fireball flame_strike hold_monster counterspell",
            17: "eldritch_blast power_word_kill power_word_stun finger_of_death circle_of_death fireball hold_monster "
            "counterspell",
        },
    ),
}
# fmt: on

HERO_KINDS = tuple(_HEROES)


def hero_build(kind: str, level: int) -> Build:
    if kind not in _HEROES:
        kinds = ", ".join(HERO_KINDS)
        raise Problem(Phrase("There is no ready hero “{kind}”. There are: {kinds}.", kind=kind, kinds=kinds))
    if not 1 <= level <= HIGHEST_LEVEL:
        raise Problem(Phrase("A character's levels add up to {limit} at the most.", limit=HIGHEST_LEVEL))
    ready, book = _HEROES[kind], CLASSES[kind]
    features = [key for at, keys in ready.features.items() if at <= level for key in keys.split()]
    rises = ready.rises.split()[: 2 * sum(at <= level for at in book.improvements)]
    if kind == "barbarian" and level == HIGHEST_LEVEL:
        rises += ["str", "con"] * 4  # Primal Champion.
    scores = zip(Abilities.__struct_fields__, ready.scores, strict=True)
    skills = cast(tuple[Skill, ...], tuple(ready.skills.split()))
    return Build(
        classes={kind: level},
        subclass=(book.subclass.id,) if level >= book.subclass.level else (),
        race=ready.race,
        abilities=Abilities(**{key: score + rises.count(key) for key, score in scores}),
        armor=_at(level, ready.armor),
        shield=ready.shield,
        weapons=tuple(ready.weapons.split()),
        spells=tuple((_at(level, ready.spells) or "").split()),
        features=tuple(features),
        proficiencies=skills,
        expertise=skills[: sum(at <= level for at in book.choices.get("expertise", ()))],
    )


def hero(kind: str, level: int, build: Build | None = None) -> Sheet:
    """With its name and its supplies. `build` is the hero's own, as someone has changed it."""
    sheet = worked_out(build or hero_build(kind, level))
    book, potions = CLASSES[kind], _at(level, _POTIONS)
    return replace(sheet, name=book.name, name_ru=book.name_ru, potions=potions, kit_uses=_HEROES[kind].kit_uses)


def _at(level: int, by_level: Mapping[int, _T]) -> _T | None:
    return by_level.get(max((at for at in by_level if at <= level), default=0))
