"""The features that several classes have."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from hitcells.content.classes.draft import Draft, Entry, Made, is_weapon
from hitcells.content.classes.shapes import (
    FLAVOUR,
    flat,
    on_self,
    runs,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.names import (
    ADJACENT,
    SKILL_ABILITIES,
    Ability,
    DamageType,
    Skill,
)
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import When, Who

# How many attacks one action makes for those who have these. Only a fighter gets the second and the third.
ATTACKS = {"extra_attack": 2, "extra_attack_2": 3, "extra_attack_3": 4}

DRAGONS: dict[str, tuple[str, DamageType]] = {
    "Black": ("чёрный", "acid"), "Blue": ("синий", "lightning"), "Brass": ("латунный", "fire"),
    "Bronze": ("бронзовый", "lightning"), "Copper": ("медный", "acid"), "Gold": ("золотой", "fire"),
    "Green": ("зелёный", "poison"), "Red": ("красный", "fire"), "Silver": ("серебряный", "cold"),
    "White": ("белый", "cold"),
}  # fmt: skip


def dragon(c: Draft, choice: str) -> str:
    """The one that was chosen, or else the red."""
    return next((name for name in DRAGONS if f"{choice}_{name.lower()}" in c.features), "Red")


def with_attacks(actions: Mapping[str, Action], attacks: int) -> dict[str, Action]:
    """Each weapon among them strikes at least so many times, unless it must be loaded."""
    quick = {key: each for key, each in actions.items() if is_weapon(each) and "loading" not in each.tags}
    return {**actions, **{key: replace(each, count=max(each.count, attacks)) for key, each in quick.items()}}


def attack_more(c: Draft, attacks: int, weapons: Mapping[str, Action]) -> None:
    c.actions |= with_attacks(weapons, attacks)


def _extra_attack(attacks: int, c: Draft) -> Made:
    attack_more(c, attacks, c.weapons())
    return runs(f.Add(to=("attacks",), way="at_least", amount=flat(attacks), when=When(actions=("do:unarmed",))))


EXTRA_ATTACK = Entry(
    5, "Extra Attack", "Дополнительная атака", "Two attacks for one action.", partial(_extra_attack, 2)
)
THIRD_ATTACK = Entry(
    11, "Extra Attack (2)", "Дополнительная атака (2)", "Three attacks for one action.", partial(_extra_attack, 3)
)
FOURTH_ATTACK = Entry(
    20, "Extra Attack (3)", "Дополнительная атака (3)", "Four attacks for one action.", partial(_extra_attack, 4)
)


def _evasion(c: Draft) -> Made:
    c.change(evasion=True)
    return runs(f.Defend(way="evades", when=When(tags=("dex",))))


EVASION = Entry(
    7,
    "Evasion",
    "Увёртливость",
    "A Dexterity save for half damage leaves none if it succeeds, and half if it fails.",
    _evasion,
)
UNCANNY_DODGE = Entry(
    5,
    "Uncanny Dodge",
    "Невероятное уклонение",
    "Halve the damage of a hit from an attacker that you see.",
    lambda _: on_self("reaction", trigger="hit", halves=True),
)
LANDS_STRIDE = Entry(
    6,
    "Land's Stride",
    "Тропами земли",
    "Difficult ground does not slow you, and you have advantage on saves against magic plants that hinder you.",
    runs(f.Forbid(what=("rough_ground",)), f.Sway(rolls=("save",), when=When(actions=("entangle", "wall_of_thorns")))),
)
TIMELESS_BODY = Entry(15, "Timeless Body", "Безвременное тело", "Age does not weaken you.", FLAVOUR)


def _archery(c: Draft) -> None:
    shots = {key: weapon for key, weapon in c.weapons("ranged").items() if not key.endswith("_thrown")}
    c.rework(shots, lambda weapon: replace(weapon, to_hit=(weapon.to_hit or 0) + 2))


def _two_weapon_fighting(c: Draft) -> Made:
    abilities: tuple[Ability, ...] = ("str", "dex")
    helping = [each for each in abilities if c.modifier(each) > 0]
    return runs(*(f.Add(to=("damage",), ability=each, when=When(tags=("off_hand", each))) for each in helping))


_IN_ONE_HAND = When(
    tags=("melee", "weapon"), any_tags=("simple", "martial"), not_tags=("two_handed", "off_hand", "paired")
)
_PROTECT = f.On(
    moment="would_be_targeted",
    when=When(tags=("attack",), source=Who(has=("shield",))),
    aura=f.Aura(feet=ADJACENT, whom="friends"),
    price=f.Price(cost="reaction"),
    do=(f.Adjust(sway="disadvantage"),),
)
_style = partial(Entry, 1, choice="fighting_style")

ARCHERY = _style("Archery", "Стрельба", "+2 to hit with ranged weapons.", _archery)
DEFENSE = _style("Defense", "Оборона", "+1 to AC in armour.", lambda c: c.change(ac=c.sheet.ac + c.armoured))
DUELING = _style(
    "Dueling",
    "Дуэлянт",
    "+2 to damage with a melee weapon in one hand, and no other weapon.",
    runs(f.Add(to=("damage",), amount=flat(2), when=_IN_ONE_HAND)),
)
GREAT_WEAPON = _style(
    "Great Weapon Fighting",
    "Сражение большим оружием",
    "Roll a 1 or a 2 of a two-handed melee weapon's damage again.",
    runs(f.Reroll(rolls=("damage",), up_to=2, when=When(tags=("melee", "weapon", "two_handed")))),
)
PROTECTION = _style(
    "Protection",
    "Защита",
    "With a shield, your reaction gives disadvantage to an attack on one who is beside you.",
    runs(_PROTECT),
)
TWO_WEAPONS = _style(
    "Two-Weapon Fighting",
    "Сражение двумя оружиями",
    "The off hand adds its ability modifier to damage.",
    _two_weapon_fighting,
)


def gain_skills(c: Draft, *skills: Skill) -> None:
    c.change(skills={each: c.modifier(SKILL_ABILITIES[each]) + c.proficiency for each in skills} | c.sheet.skills)
