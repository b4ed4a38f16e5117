"""Class features, scaled by the class level: actions where the engine can run them, and traits where it cannot."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import cache
from typing import Any, NamedTuple

from hitcells.content.character import Character, Fields, Scores, plus
from hitcells.content.lookup import NameIndex

# How many attacks one action makes for those who have these. Only a fighter gets the second and the third.
ATTACKS = {"extra_attack": 2, "extra_attack_2": 3, "extra_attack_3": 4}


class _Feature(NamedTuple):
    name: str
    name_ru: str  # Model-made.
    text: str
    action: Callable[[Character], Fields] | None = None  # Without one it is a trait.
    sheet: Fields | None = None
    also: tuple[str, ...] = ()  # Other names to find it by.


def _rage(c: Character) -> Fields:
    raging = {
        "duration": 60,
        "melee_damage": str(2 + c.steps(9, 16)),
        "resist": ["bludgeoning", "piercing", "slashing"],
        "advantage": ["str_check", "str_save"],
    }
    uses = {"uses": 2 + c.steps(3, 6, 12, 17)} if c.level < 20 else {}
    return {"cost": "bonus", "self_only": True, "effects": [raging], **uses}


def _reckless_attack(_: Character) -> Fields:
    reckless = {"advantage": ["attack", "attacked"], "until": "turn_start"}
    return {"cost": "free", "self_only": True, "effects": [reckless]}


def _bardic_inspiration(c: Character) -> Fields:
    die = f"1d{6 + 2 * c.steps(5, 10, 15)}"
    return {
        "cost": "bonus",
        "range": [60, 60],
        "max_targets": 1,
        "effects": [{"attack_bonus": die, "save_bonus": die, "check_bonus": die, "once": True, "duration": 600}],
        "uses": max(1, c.modifier("cha")),
        "per": "short" if c.level >= 5 else "long",
    }


def _turn_undead(c: Character) -> Fields:
    return {
        "save": "wis",
        "dc": c.dc("wis"),
        "range": [30, 30],
        "effects": [{"no_reactions": True, "duration": 60, "ends_on_damage": True}],
        "uses": 1 + c.steps(6, 18),
        "per": "short",
        "manual": True,
    }


def _unarmed_strike(c: Character, **more: Any) -> Fields:
    bonus = c.modifier("str", "dex")
    damage = plus(f"1d{4 + 2 * c.steps(5, 11, 17)}", bonus)
    strike = {"kind": "melee", "to_hit": c.proficiency + bonus, "reach": 5, "damage": damage, "type": "bludgeoning"}
    return strike | {"cost": "bonus", "magical": c.level >= 6} | more


def _stunning_strike(c: Character) -> Fields:
    stunned = {"condition": "stunned", "until": "source_turn_end"}
    return {"kind": "melee", "cost": "rider", "save": "con", "dc": c.dc("wis"), "effects": [stunned], "shares": "ki"}


def _once_a_turn(damage: str, **more: Any) -> Fields:
    return {"cost": "rider", "damage": damage, "uses": 1, "per": "turn", **more}


_FEATURES = {
    "rage": _Feature(
        "Rage",
        "Ярость",
        "For a minute: more melee damage, resistance to weapons, advantage on Strength. No spells, no heavy armour.",
        _rage,
    ),
    "reckless_attack": _Feature(
        "Reckless Attack",
        "Безрассудная атака",
        "Advantage on Strength melee attacks this turn; attacks on you have advantage until your next.",
        _reckless_attack,
    ),
    "danger_sense": _Feature("Danger Sense", "Чувство опасности", "Advantage on Dexterity saves against what you see."),
    "bardic_inspiration": _Feature(
        "Bardic Inspiration",
        "Вдохновение барда",
        "Another creature adds a die to its next attack, save or check within 10 minutes.",
        _bardic_inspiration,
        also=("Бардовское вдохновение",),
    ),
    "turn_undead": _Feature(
        "Turn Undead",
        "Изгнание нежити",
        "Undead within 30 feet that fail the save flee for a minute, or until hurt. Spends Channel Divinity.",
        _turn_undead,
        also=("Channel Divinity: Turn Undead", "Божественный канал: изгнание нежити"),
    ),
    "preserve_life": _Feature(
        "Preserve Life",
        "Сохранение жизни",
        "Share five times your level in HP within 30 feet, lifting nobody above half. Spends Channel Divinity.",
        lambda _: {"range": [30, 30], "shares": "turn_undead", "manual": True},
        also=("Channel Divinity: Preserve Life", "Божественный канал: сохранение жизни"),
    ),
    "divine_strike": _Feature(
        "Divine Strike",
        "Божественный удар",
        "Once a turn, a weapon hit deals radiant damage too.",
        lambda c: _once_a_turn(f"{1 + c.steps(14)}d8", type="radiant"),
    ),
    "wild_shape": _Feature(
        "Wild Shape",
        "Дикий облик",
        "Take the shape of a beast that you have seen, for half your level in hours.",
        lambda _: {"self_only": True, "uses": 2, "per": "short", "manual": True},
    ),
    "second_wind": _Feature(
        "Second Wind",
        "Второе дыхание",
        "Regain 1d10 + your level in HP.",
        lambda c: {"cost": "bonus", "self_only": True, "heal": plus("1d10", c.level), "uses": 1, "per": "short"},
    ),
    "action_surge": _Feature(
        "Action Surge",
        "Всплеск действий",
        "One more action in this turn.",
        lambda c: {"cost": "free", "uses": 1 + c.steps(17), "per": "short", "manual": True},
    ),
    "indomitable": _Feature(
        "Indomitable",
        "Упорный",
        "Roll a failed save again, and keep the new roll.",
        lambda c: {"cost": "free", "self_only": True, "uses": 1 + c.steps(13, 17), "manual": True},
    ),
    "extra_attack": _Feature("Extra Attack", "Дополнительная атака", "Two attacks for one action."),
    "extra_attack_2": _Feature("Extra Attack (2)", "Дополнительная атака (2)", "Three attacks for one action."),
    "extra_attack_3": _Feature("Extra Attack (3)", "Дополнительная атака (3)", "Four attacks for one action."),
    "improved_critical": _Feature(
        "Improved Critical",
        "Улучшенные критические попадания",
        "Weapon attacks are critical on a 19 too.",
        sheet={"critical_on": 19},
    ),
    "martial_arts": _Feature(
        "Martial Arts", "Боевые искусства", "After attacking, one unarmed strike as a bonus action.", _unarmed_strike
    ),
    "ki": _Feature(
        "Ki",
        "Ци",
        "Spend a point to Dodge, Dash or Disengage as a bonus action.",
        lambda c: {"cost": "free", "self_only": True, "uses": c.level, "per": "short", "manual": True},
    ),
    "flurry_of_blows": _Feature(
        "Flurry of Blows",
        "Шквал ударов",
        "After attacking, two unarmed strikes for a ki point.",
        lambda c: _unarmed_strike(c, count=2, shares="ki"),
    ),
    "stunning_strike": _Feature(
        "Stunning Strike",
        "Ошеломляющий удар",
        "For a ki point, a melee hit stuns until your next turn ends, unless the target saves.",
        _stunning_strike,
    ),
    "lay_on_hands": _Feature(
        "Lay on Hands",
        "Наложение рук",
        "Heal by touch, out of a pool of five times your level.",
        lambda c: {"pool": True, "reach": 5, "max_targets": 1, "uses": 5 * c.level},
    ),
    "divine_smite": _Feature(
        "Divine Smite",
        "Божественная кара",
        "Spend a slot on a melee hit: 2d8 radiant, and 1d8 for each level above the first, to 5d8. "
        "The GM adds 1d8 against undead and fiends.",
        lambda _: {
            "kind": "melee",
            "cost": "rider",
            "damage": "2d8",
            "type": "radiant",
            "slot": 1,
            "upcast": {"damage": "1d8"},
        },
    ),
    "colossus_slayer": _Feature(
        "Colossus Slayer",
        "Убийца колоссов",
        "Once a turn, a weapon hit on a creature that is already hurt deals 1d8 more.",
        lambda _: _once_a_turn("1d8"),
    ),
    "sneak_attack": _Feature(
        "Sneak Attack",
        "Скрытая атака",
        "Once a turn, with a finesse or ranged weapon. It joins a hit made with advantage by itself; "
        "name it when an ally stands beside the target.",
        lambda c: _once_a_turn(f"{(c.level + 1) // 2}d6", trigger="advantage"),
    ),
    "cunning_action": _Feature("Cunning Action", "Хитрое действие", "Dash, Disengage or Hide as a bonus action."),
    "uncanny_dodge": _Feature(
        "Uncanny Dodge",
        "Невероятное уклонение",
        "Halve the damage of a hit from an attacker that you see.",
        lambda _: {"cost": "reaction", "trigger": "hit", "halves": True, "self_only": True},
    ),
    "evasion": _Feature(
        "Evasion",
        "Увёртливость",
        "A Dexterity save for half damage leaves none if it succeeds, and half if it fails.",
        sheet={"evasion": True},
    ),
    "reliable_talent": _Feature(
        "Reliable Talent", "Надёжный талант", "In a check that you are proficient in, a d20 below 10 counts as 10."
    ),
    "arcane_recovery": _Feature(
        "Arcane Recovery",
        "Магическое восстановление",
        "Once a day, after a short rest, regain slots below the 6th level that add up to half your level, rounded up.",
    ),
    "sculpt_spells": _Feature(
        "Sculpt Spells", "Построение заклинаний", "Leave 1 + its level in creatures out of an evocation's area."
    ),
}


def feature_ids() -> list[str]:
    return list(_FEATURES)


def feature_names(feature_id: str) -> tuple[str, str]:
    """Its English and Russian names."""
    return _FEATURES[feature_id].name, _FEATURES[feature_id].name_ru


def find_feature(name: str) -> str | None:
    return _index().find(name)


def feature_fields(feature_id: str, *, level: int, abilities: Scores, weapon: Fields | None = None) -> Fields:
    """The part of a creature that a feature gives. With `weapon`, Action Surge makes that attack by itself."""
    feature = _FEATURES[feature_id]
    if feature.action is None:
        return {"traits": {feature.name: feature.text}, **(feature.sheet or {})}

    action: Fields = {
        "kind": "other",
        "cost": "action",
        "name": feature.name,
        "name_ru": feature.name_ru,
        "text": feature.text,
    }
    action |= feature.action(Character(level, abilities))
    if feature_id == "action_surge" and weapon:
        action = _surging(action, weapon)
    actions = {feature_id: action}
    if "shares" in action:
        actions |= feature_fields(action["shares"], level=level, abilities=abilities)["actions"]
    return {"actions": actions}


def _surging(surge: Fields, weapon: Fields) -> Fields:
    name = weapon.get("name", "")
    names = {
        "name": f"{surge['name']}: {name}".removesuffix(": "),
        "name_ru": f"{surge['name_ru']}: {weapon.get('name_ru') or name}".removesuffix(": "),
    }
    return deepcopy(weapon) | names | {key: surge[key] for key in ("text", "cost", "uses", "per")}


@cache
def _index() -> NameIndex:
    return NameIndex({key: (feature.name_ru, *feature.also) for key, feature in _FEATURES.items()})


def attacks_with(features: Iterable[str]) -> int:
    """How many attacks the Attack action gives. Several Extra Attacks do not add up."""
    return max((ATTACKS.get(feature, 1) for feature in features), default=1)
