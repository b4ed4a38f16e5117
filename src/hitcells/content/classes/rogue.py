"""The rogue, and the Thief."""

from msgspec.structs import replace

from hitcells.content.classes import common
from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import (
    BY_THE_GM,
    FLAVOUR,
    OWN_PRICE,
    dice,
    gain_saves,
    on_self,
    once_a_turn,
    runs,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.when import When, Who

# An attack that is written by hand says nothing of its weapon, so it is taken at its author's word.
_FIT_WEAPONS = (
    When(tags=("finesse",)),
    When(tags=("ranged",), not_tags=("thrown",)),
    When(not_tags=("simple", "martial", "unarmed")),
)


def _sneak_attack(c: Draft) -> Made:
    first, *others = (
        *(replace(weapon, tags=(*weapon.tags, "advantage")) for weapon in _FIT_WEAPONS),
        *(
            replace(weapon, tags=(*weapon.tags, "flanked"), not_tags=(*weapon.not_tags, "disadvantage"))
            for weapon in _FIT_WEAPONS
        ),
    )
    return once_a_turn(dice((c.level + 1) // 2, 6), first, or_when=tuple(others), trigger="advantage")


_LUCK = f.On(moment="would_fail", when=When(any_tags=("attack", "check")), price=OWN_PRICE, do=(f.Prevent(),))
_HEAD_START = f.On(
    moment="fight_start",
    when=When(me=Who(lacks=("surprised",))),
    do=(f.Apply(effect=f.Effect(rounds=1, rules=(f.Allow(second=True),))),),
)

_THIEF = (
    Entry(
        3,
        "Fast Hands",
        "Быстрые руки",
        "Use an object, such as a healer's kit, as a bonus action.",
        runs(f.Allow(basic=("kit", "simple"))),
    ),
    Entry(3, "Second-Story Work", "Форточник", "You climb at full speed, and jump farther.", FLAVOUR),
    Entry(
        9,
        "Supreme Sneak",
        "Непревзойдённая скрытность",
        "Name it with a Hide for advantage on Stealth in a turn in which you move at half speed.",
        lambda _: on_self(
            "free", f.Effect(until="turn_start", rules=(f.Sway(rolls=("check",), when=When(tags=("stealth",))),))
        ),
    ),
    Entry(
        13,
        "Use Magic Device",
        "Использование магических предметов",
        "No magic item is barred to you by class, race or level.",
        FLAVOUR,
    ),
    Entry(
        17,
        "Thief's Reflexes",
        "Воровские рефлексы",
        "Unless surprised, a second turn in a fight's first round. Its action is a second one of the first turn, and "
        "the GM gives the rest.",
        runs(_HEAD_START, manual=True),
    ),
)

ROGUE = CharacterClass(
    "Rogue",
    "Плут",
    8,
    ("dex", "int"),
    (
        Entry(
            1,
            "Sneak Attack",
            "Скрытая атака",
            "Once a turn, with a finesse or ranged weapon: with advantage, or with an ally beside the target and no"
            " disadvantage.",
            _sneak_attack,
        ),
        Entry(1, "Thieves' Cant", "Воровской жаргон", "The secret language of thieves.", FLAVOUR),
        Entry(
            2,
            "Cunning Action",
            "Хитрое действие",
            "Dash, Disengage or Hide as a bonus action.",
            runs(f.Allow(basic=("dash", "disengage", "hide"))),
        ),
        common.UNCANNY_DODGE,
        common.EVASION,
        Entry(
            11,
            "Reliable Talent",
            "Надёжный талант",
            "In a check that you are proficient in, a d20 below 10 counts as 10.",
            runs(f.Reroll(rolls=("check",), least=10, when=When(tags=("proficient",)))),
        ),
        Entry(
            14,
            "Blindsense",
            "Слепое зрение",
            "You hear where the hidden and the invisible are within 10 feet, which the GM tells you.",
            BY_THE_GM,
        ),
        Entry(15, "Slippery Mind", "Скользкий ум", "Proficient in Wisdom saves.", lambda c: gain_saves(c, "wis")),
        Entry(
            18,
            "Elusive",
            "Неуловимость",
            "No attack on you has advantage while you can act.",
            runs(f.Sway(rolls=("attacked",), way="no_advantage", when=When(me=Who(has=("able",))))),
        ),
        Entry(
            20,
            "Stroke of Luck",
            "Удача",
            "Turn a miss into a hit, or a failed check into a success.",
            runs(_LUCK, uses=1, per="short"),
        ),
    ),
    Subclass("thief", "Thief", "Вор", 3, _THIEF),
    choices={"expertise": (1, 1, 6, 6)},
    improvements=(4, 8, 10, 12, 16, 19),
)
