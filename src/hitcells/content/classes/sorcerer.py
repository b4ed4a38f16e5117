"""The sorcerer, Metamagic, and the Draconic Bloodline."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from hitcells.content.classes import common
from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import (
    add_to_one_roll,
    flat,
    on_self,
    runs,
    unarmoured,
)
from hitcells.content.spells.recipes import FLYING, effect
from hitcells.engine.model import features as f
from hitcells.engine.model.names import (
    DAY,
    HOUR,
    MINUTE,
    DamageType,
)
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import When, Who

POINTS = "font_of_magic"
_SLOT_PRICES = {1: 2, 2: 3, 3: 5, 4: 6, 5: 7}


def _flexible_casting(c: Draft) -> Made:
    for level, points in _SLOT_PRICES.items():
        if level in c.sheet.slots:
            c.actions[f"create_slot_{level}"] = on_self(
                "bonus", name=f"Points into a slot of level {level}", name_ru=f"Единицы в ячейку {level}-го уровня",
                shares=POINTS, spends=points, do=(f.Restore(slot=level),),
            )  # fmt: skip
    return on_self("bonus", slot=1, do=(f.Restore(of=POINTS, more=1),))


def _metamagic(spells: Mapping[str, Action], points: int, *rules: f.Rule, by_level: bool = False) -> f.Feature:
    """It is named among a declaration's extras, and works only on the spells that it can change."""
    when = When(named=True, actions=tuple(spells))
    paid = f.On(moment="would_cast", price=f.Price(of=POINTS, uses=points, by_level=by_level), do=())

    def only_then(rule: f.Rule) -> f.Rule:
        return replace(
            rule, when=replace(rule.when, named=True, actions=rule.when.actions or when.actions) if rule.when else when
        )

    return runs(*map(only_then, (paid, *rules))) if spells else runs()


def _where(c: Draft, fits: Callable[[Action], object]) -> dict[str, Action]:
    return {key: spell for key, spell in c.spells().items() if fits(spell)}


def _with_a_save(c: Draft) -> dict[str, Action]:
    return _where(c, lambda spell: spell.save or any(isinstance(node, f.Save) for node in spell.do))


def _careful(c: Draft) -> Made:
    friends = When(other=Who(has=("ally",)))
    return _metamagic(
        _with_a_save(c), 1, f.Sway(rolls=("resisted",), way="pass", most=max(1, c.modifier("cha")), when=friends)
    )


def _distant(c: Draft) -> Made:
    spells = _where(c, lambda spell: spell.range or spell.reach)
    touch = tuple(key for key, spell in spells.items() if spell.range is None)
    far = [f.Add(to=("range",), way="at_least", amount=flat(30), when=When(actions=touch))] if touch else []
    return _metamagic(spells, 1, f.Add(to=("range",), way="double"), *far)


def _empowered(c: Draft) -> Made:
    """The dice that are below their average are rolled again. Unless it is named, it is asked about after the roll."""
    sides = {key: spell.damage.sides[0] for key, spell in c.spells().items() if spell.damage and spell.damage.sides}
    rerolls = [
        f.Reroll(
            rolls=("damage",),
            up_to=die // 2,
            most=max(1, c.modifier("cha")),
            when=When(actions=tuple(key for key in sides if sides[key] == die)),
        )
        for die in sorted(set(sides.values()))
    ]
    named = _metamagic({key: c.actions[key] for key in sides}, 1, *rerolls)
    return runs(*named.rules, *(replace(rule, price=f.Price(of=POINTS)) for rule in rerolls))


def _is_for_one(spell: Action) -> bool:
    single = spell.count == 1 if spell.to_hit is not None else spell.max_targets == 1
    return single and spell.area is None and not spell.self_only


def _heightened(c: Draft) -> Made:
    first_enemy = f.Sway(rolls=("resisted",), way="disadvantage", most=1, when=When(other=Who(lacks=("itself",))))
    return _metamagic(_with_a_save(c), 3, first_enemy)


def _element(c: Draft) -> DamageType:
    return common.DRAGONS[common.dragon(c, "dragon_ancestor")][1]


def _draconic_resilience(c: Draft) -> None:
    c.change(max_hp=c.sheet.max_hp + c.level)
    unarmoured(c, 13)


def _elemental_affinity(c: Draft) -> Made:
    element = _element(c)
    add_to_one_roll(c, _where(c, lambda spell: spell.damage and spell.type == element), c.modifier("cha"))
    return on_self("free", f.Effect(resist=(element,), duration=HOUR), shares=POINTS)


def _draconic_presence(c: Draft) -> Made:
    unbowed = f.Effect(key="unbowed", duration=DAY)
    awe = f.Save(
        to="me",
        ability="wis",
        dc=c.dc("cha"),
        fail=(f.Apply(effect=f.Effect(condition="frightened")),),
        success=(f.Apply(effect=unbowed),),
    )
    aura = f.On(
        moment="turn_start",
        aura=f.Aura(feet=60, whom="enemies"),
        when=When(me=Who(not_under=("draconic_presence",))),
        do=(awe,),
    )
    return on_self("action", f.Effect(duration=MINUTE, rules=(aura,)), concentration=True, shares=POINTS, spends=5)


_option = partial(Entry, 3, choice="metamagic", stage="copies", needs=(POINTS,))
_METAMAGIC = (
    _option(
        "Careful Spell",
        "Аккуратное заклинание",
        "For 1 point, as many allies as your Charisma modifier pass the save.",
        _careful,
    ),
    _option("Distant Spell", "Далёкое заклинание", "For 1 point, twice the range, or 30 feet for a touch.", _distant),
    _option(
        "Empowered Spell",
        "Усиленное заклинание",
        "For 1 point, roll again as many low dice of damage as your Charisma modifier.",
        _empowered,
    ),
    _option(
        "Extended Spell",
        "Продлённое заклинание",
        "For 1 point, twice the duration.",
        lambda c: _metamagic(c.spells(), 1, f.Add(to=("duration",), way="double")),
    ),
    _option(
        "Heightened Spell",
        "Непреодолимое заклинание",
        "For 3 points, the first target has disadvantage on its save.",
        _heightened,
    ),
    _option(
        "Quickened Spell",
        "Ускоренное заклинание",
        "For 2 points, a spell of one action is the bonus action.",
        runs(f.Allow(when=When(tags=("spell",)), price=f.Price(of=POINTS, uses=2))),
    ),
    _option(
        "Subtle Spell",
        "Неуловимое заклинание",
        "For 1 point, nobody notices the casting, or can counter it.",
        lambda c: _metamagic(c.spells(), 1, f.Forbid(what=("countering",))),
    ),
    _option(
        "Twinned Spell",
        "Удвоенное заклинание",
        "For a point a level, a spell for one target takes a second.",
        lambda c: _metamagic(_where(c, _is_for_one), 1, f.Add(to=("targets",), amount=flat(1)), by_level=True),
    ),
)

_DRACONIC = (
    *(
        Entry(
            1,
            f"Dragon Ancestor: {name}",
            f"Драконий предок: {name_ru}",
            f"Your element is {element}.",
            runs(),
            "dragon_ancestor",
        )
        for name, (name_ru, element) in common.DRAGONS.items()
    ),
    Entry(
        1,
        "Draconic Resilience",
        "Драконья устойчивость",
        "One more HP for each level, and an AC of 13 + Dexterity without armour.",
        _draconic_resilience,
    ),
    Entry(
        6,
        "Elemental Affinity",
        "Родство со стихией",
        "Spells of your element add your Charisma modifier to one roll of damage. For 1 point, resist it for an hour.",
        _elemental_affinity,
        needs=(POINTS,),
    ),
    Entry(
        14,
        "Dragon Wings",
        "Крылья дракона",
        "Grow wings, and fly at your speed.",
        lambda _: on_self("bonus", effect(FLYING)),
    ),
    Entry(
        18,
        "Draconic Presence",
        "Аура дракона",
        "For 5 points and a minute's concentration, enemies that start a turn near you save or are frightened.",
        _draconic_presence,
        needs=(POINTS,),
    ),
)

SORCERER = CharacterClass(
    "Sorcerer",
    "Чародей",
    6,
    ("con", "cha"),
    (
        Entry(
            2,
            "Font of Magic",
            "Источник магии",
            "A sorcery point for each level.",
            lambda c: runs(uses=c.level),
            needs=("flexible_casting",),
            also=("Sorcery Points", "Единицы чародейства"),
        ),
        Entry(
            2,
            "Flexible Casting",
            "Гибкое колдовство",
            "Turn a slot into as many sorcery points as its level.",
            _flexible_casting,
            needs=(POINTS,),
        ),
        *_METAMAGIC,
        Entry(
            20,
            "Sorcerous Restoration",
            "Чародейское восстановление",
            "A short rest gives back 4 sorcery points.",
            runs(f.On(moment="rests", when=When(tags=("short_rest",)), do=(f.Restore(of=POINTS, uses=4),))),
            needs=(POINTS,),
        ),
    ),
    Subclass("draconic", "Draconic Bloodline", "Наследие драконьей крови", 1, _DRACONIC, {"dragon_ancestor": (1,)}),
    casts_by="cha",
    slots="full",
    choices={"metamagic": (3, 3, 10, 17)},
)
