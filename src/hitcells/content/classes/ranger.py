"""The ranger, and the Hunter."""

from msgspec.structs import replace

from hitcells.content.classes import common
from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import (
    BY_THE_GM,
    FLAVOUR,
    OWN_PRICE,
    copy_of,
    dice,
    flat,
    on_self,
    once_a_turn,
    runs,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.names import (
    ADJACENT,
    CreatureType,
)
from hitcells.engine.model.when import When, Who

_ENEMIES: dict[CreatureType, str] = {
    "aberration": "аберрации", "beast": "звери", "celestial": "небожители", "construct": "конструкты",
    "dragon": "драконы",
    "elemental": "элементали", "fey": "феи", "fiend": "исчадия", "giant": "великаны", "humanoid": "гуманоиды",
    "monstrosity": "монстры", "ooze": "слизи", "plant": "растения", "undead": "нежить",
}  # fmt: skip
_ANY_NUMBER = (f.Add(to=("targets",), amount=flat(24)),)  # As many as can stand within 10 feet of a point.


def _foe_slayer(c: Draft) -> Made:
    """With no favoured enemy chosen, naming it says that the target is one."""
    types = tuple(each for each in _ENEMIES if f"favored_enemy_{each}" in c.features)
    favoured, bonus = When(other=Who(types=types), named=not types), flat(max(0, c.modifier("wis")))
    aim = f.On(
        moment="would_fail", when=replace(favoured, tags=("attack",)), price=OWN_PRICE, do=(f.Adjust(add=bonus),)
    )
    return (
        once_a_turn(bonus, favoured)
        if not types
        else runs(
            aim,
            f.On(moment="hits", when=favoured, price=f.Price(cost="rider"), do=(f.Hurt(dice=bonus),)),
            uses=1,
            per="turn",
        )
    )


def _hide_in_plain_sight(_: Draft) -> Made:
    still = f.Add(to=("check",), amount=flat(10), when=When(tags=("stealth",)))
    ends = (f.On(moment="attacks", do=(f.Remove(),)), f.On(moment="casts", do=(f.Remove(),)))
    return on_self("action", f.Effect(rules=(still, *ends)))


_MARK_THE_ATTACKER = f.On(moment="was_hit", do=(f.Apply(effect=f.Effect(until="this_turn")),))
_HUNTER = (
    Entry(
        3,
        "Colossus Slayer",
        "Убийца колоссов",
        "Once a turn, a weapon hit on a creature that is already hurt deals 1d8 more.",
        lambda _: once_a_turn(dice(1, 8), When(other=Who(has=("hurt",)))),
        "hunters_prey",
    ),
    Entry(
        3,
        "Giant Killer",
        "Убийца великанов",
        "When a Large or larger creature beside you attacks you, your reaction is an attack on it.",
        lambda c: copy_of(
            c.weapons("melee"),
            "reaction",
            trigger="was_attacked",
            when=When(other=Who(smallest="large", within=ADJACENT)),
        ),
        "hunters_prey",
        "copies",
    ),
    Entry(
        3,
        "Horde Breaker",
        "Сокрушитель орд",
        "Once in your turn, one more attack, on another creature beside your target.",
        lambda c: copy_of(c.weapons(), "free", uses=1, per="turn"),
        "hunters_prey",
        "copies",
    ),
    Entry(
        7,
        "Escape the Horde",
        "Побег от орды",
        "Opportunity attacks on you have disadvantage.",
        runs(f.Sway(rolls=("attacked",), way="disadvantage", when=When(tags=("opportunity",)))),
        "defensive_tactics",
    ),
    Entry(
        7,
        "Multiattack Defense",
        "Защита от мультиатаки",
        "+4 to AC against one who has hit you in this turn.",
        runs(
            _MARK_THE_ATTACKER, f.Add(to=("ac",), amount=flat(4), when=When(other=Who(mine=("multiattack_defense",))))
        ),
        "defensive_tactics",
    ),
    Entry(
        7,
        "Steel Will",
        "Стальная воля",
        "Advantage on saves against being frightened.",
        runs(f.Sway(rolls=("save",), when=When(tags=("frightened",)))),
        "defensive_tactics",
    ),
    Entry(
        11,
        "Volley",
        "Залп",
        "One shot at each creature within 10 feet of a point.",
        lambda c: copy_of(c.weapons("ranged"), "action", rules=_ANY_NUMBER),
        "multiattack",
        "copies",
    ),
    Entry(
        11,
        "Whirlwind Attack",
        "Вихревая атака",
        "One melee attack on each creature beside you.",
        lambda c: copy_of(c.weapons("melee"), "action", rules=_ANY_NUMBER),
        "multiattack",
        "copies",
    ),
    common.EVASION._replace(level=15, choice="superior_hunters_defense"),
    common.UNCANNY_DODGE._replace(level=15, choice="superior_hunters_defense"),
    Entry(
        15,
        "Stand Against the Tide",
        "Стоять против течения",
        "When an enemy misses you in melee, your reaction makes it attack another creature.",
        BY_THE_GM,
        "superior_hunters_defense",
    ),
)

RANGER = CharacterClass(
    "Ranger",
    "Следопыт",
    10,
    ("str", "dex"),
    (
        Entry(
            1,
            "Favored Enemy",
            "Избранный враг",
            "Advantage on tracking your chosen enemies, and on recalling lore of them.",
            FLAVOUR,
        ),
        *(
            Entry(
                1,
                f"Favored Enemy: {kind.capitalize()}",
                f"Избранный враг: {kind_ru}",
                "Foe Slayer works on these.",
                FLAVOUR,
                "favored_enemy",
            )
            for kind, kind_ru in _ENEMIES.items()
        ),
        Entry(1, "Natural Explorer", "Исследователь природы", "Travel is easier in your chosen lands.", FLAVOUR),
        common.ARCHERY,
        common.DEFENSE,
        common.DUELING,
        common.TWO_WEAPONS,
        Entry(
            3,
            "Primeval Awareness",
            "Первозданная осведомлённость",
            "For a slot, learn what unnatural kinds are within a mile.",
            FLAVOUR,
        ),
        common.EXTRA_ATTACK,
        common.LANDS_STRIDE._replace(level=8),
        Entry(
            10,
            "Hide in Plain Sight",
            "Маскировка на виду",
            "After a minute's camouflage, +10 to Stealth while you keep still.",
            _hide_in_plain_sight,
        ),
        Entry(14, "Vanish", "Исчезновение", "Hide as a bonus action.", runs(f.Allow(basic=("hide",)))),
        Entry(
            18,
            "Feral Senses",
            "Дикие чувства",
            "The unseen within 30 feet are as good as seen.",
            runs(*(f.See(feet=30, dark=dark, when=When(me=Who(lacks=("deafened",)))) for dark in (False, True))),
        ),
        Entry(
            20,
            "Foe Slayer",
            "Убийца врагов",
            "Once a turn, add your Wisdom modifier to an attack on a favoured enemy, or to its damage.",
            _foe_slayer,
        ),
    ),
    Subclass(
        "hunter",
        "Hunter",
        "Охотник",
        3,
        _HUNTER,
        {"hunters_prey": (3,), "defensive_tactics": (7,), "multiattack": (11,), "superior_hunters_defense": (15,)},
    ),
    casts_by="wis",
    slots="half",
    choices={"fighting_style": (2,), "favored_enemy": (20, 20, 20)},
)
