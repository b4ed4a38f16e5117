"""The fighter, and the Champion."""

from functools import partial

from msgspec.structs import replace

from hitcells.content.classes import common
from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import (
    OWN_PRICE,
    dice,
    flat,
    half_trained,
    on_self,
    runs,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.when import When, Who


def _action_surge(c: Draft) -> Made:
    """Used by itself and aimed at someone, it is the Attack action with the first weapon."""
    again = (f.Restore(to="me", cost="action"),)
    weapon = next(iter(c.weapons().values()), None)
    surge = on_self("free", do=again) if weapon is None else replace(weapon, cost="free", unaimed=again)
    return replace(
        surge, uses=1 + c.steps(17), per="short", rules=(*surge.rules, f.Allow(second=True, price=OWN_PRICE))
    )


def _indomitable(c: Draft) -> Made:
    """Programs know it as an action too, which the power supersedes."""
    uses = 1 + c.steps(13, 17)
    c.actions["indomitable"] = on_self("free", name="Indomitable", name_ru="Упорный", uses=uses)
    again = f.On(moment="would_fail", when=When(tags=("save",)), price=OWN_PRICE, do=(f.Adjust(reroll=True),))
    return runs(again, uses=uses)


def _critical_on(face: int, c: Draft) -> None:
    c.change(critical_on=min(face, c.sheet.critical_on))


def _survivor(c: Draft) -> Made:
    worn = When(me=Who(has=("up", "half_or_less")))
    return runs(f.On(moment="turn_start", when=worn, do=(f.Heal(dice=flat(5 + c.modifier("con")), way="regain"),)))


_CHAMPION = (
    Entry(
        3,
        "Improved Critical",
        "Улучшенные критические попадания",
        "Weapon attacks are critical on a 19 too.",
        partial(_critical_on, 19),
    ),
    Entry(
        7,
        "Remarkable Athlete",
        "Выдающийся атлет",
        "Half your proficiency bonus, rounded up, on the Strength, Dexterity and Constitution checks that have none.",
        lambda c: half_trained(c, (c.proficiency + 1) // 2, "str", "dex", "con"),
    ),
    Entry(
        15,
        "Superior Critical",
        "Превосходные критические попадания",
        "Weapon attacks are critical from 18.",
        partial(_critical_on, 18),
    ),
    Entry(
        18,
        "Survivor",
        "Уцелевший",
        "At half your HP or fewer, regain 5 + your Constitution modifier as each turn starts.",
        _survivor,
    ),
)

FIGHTER = CharacterClass(
    "Fighter",
    "Воин",
    10,
    ("str", "con"),
    (
        common.ARCHERY,
        common.DEFENSE,
        common.DUELING,
        common.GREAT_WEAPON,
        common.PROTECTION,
        common.TWO_WEAPONS,
        Entry(
            1,
            "Second Wind",
            "Второе дыхание",
            "Regain 1d10 + your level in HP.",
            lambda c: on_self("bonus", heal=dice(1, 10, c.level), uses=1, per="short"),
        ),
        Entry(2, "Action Surge", "Всплеск действий", "One more action in this turn.", _action_surge, stage="copies"),
        common.EXTRA_ATTACK,
        Entry(9, "Indomitable", "Упорный", "Roll a failed save again, and keep the new roll.", _indomitable),
        common.THIRD_ATTACK,
        common.FOURTH_ATTACK,
    ),
    Subclass("champion", "Champion", "Чемпион", 3, _CHAMPION, {"fighting_style": (10,)}),
    choices={"fighting_style": (1,)},
    improvements=(4, 6, 8, 12, 14, 16, 19),
)
