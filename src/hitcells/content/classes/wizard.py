"""The wizard, and the School of Evocation."""

from msgspec.structs import replace

from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import (
    FLAVOUR,
    add_to_one_roll,
    dice,
    recovery,
    runs,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.when import When, Who

_HIGHEST_OVERCHANNEL = 5


def _for_no_slot(c: Draft, level: int, count: int, uses: int | None) -> None:
    """The first of its spells of that level. One that can be upcast keeps its usual action beside the free one."""
    spells = [(key, spell) for key, spell in c.spells().items() if spell.slot == level and spell.way_of is None]
    for key, spell in spells[:count]:
        free = replace(spell, slot=None, spell_level=level, upcast=None, uses=uses, per="short")
        if spell.upcast is None and uses is None:
            c.actions[key] = free
        else:
            c.actions[f"{key}_free"] = replace(
                free, name=f"{spell.name} (no slot)", name_ru=f"{spell.name_ru} (без ячейки)"
            )


def _spell_mastery(c: Draft) -> None:
    for level in (1, 2):
        _for_no_slot(c, level, 1, None)


def _sculpt_spells(c: Draft) -> Made:
    areas = {key: spell for key, spell in c.having("evocation").items() if spell.area}
    friends = Who(has=("ally",), lacks=("itself",))
    return runs(
        *(
            f.Sway(
                rolls=("resisted",),
                way="spared",
                most=1 + (spell.slot or spell.spell_level or 0),
                more=1,
                when=When(actions=(key,), other=friends),
            )
            for key, spell in areas.items()
        )
    )


def _potent_cantrip(c: Draft) -> None:
    cantrips = {
        key: each
        for key, each in c.spells().items()
        if each.save and each.damage and not (each.slot or each.spell_level)
    }
    c.rework(cantrips, lambda cantrip: replace(cantrip, half=True))


def _empowered_evocation(c: Draft) -> None:
    add_to_one_roll(c, {key: spell for key, spell in c.having("evocation").items() if spell.damage}, c.modifier("int"))


def _overchannel(c: Draft) -> Made:
    """Each use adds to the strain, whose dice count once for each. It hurts from the second use on."""
    spells = tuple(key for key, spell in c.spells().items() if spell.damage and (spell.slot or spell.spell_level))
    if not spells:
        return runs()
    when = When(named=True, actions=spells, level_at_most=_HIGHEST_OVERCHANNEL)
    by_level: tuple[f.Do, ...] = (f.Hurt(dice=dice(_HIGHEST_OVERCHANNEL, 12)),)
    for level in range(_HIGHEST_OVERCHANNEL - 1, 0, -1):
        by_level = (f.If(when=When(level_at_most=level), then=(f.Hurt(dice=dice(level, 12)),), otherwise=by_level),)
    rested = f.On(moment="rests", when=When(tags=("long_rest",)), do=(f.Remove(),))
    spent = f.Effect(key="overchannelled", name="Overchannelled", name_ru="Перегружен", rules=(rested,))
    backlash = f.On(moment="casts", when=replace(when, me=Who(under=(spent.key,))), do=by_level)
    return runs(
        f.Imbue(tags=("maximised",), when=when),
        f.On(moment="would_cast", when=when, do=(f.Apply(effect=f.Effect(stacks=True, rules=(backlash, rested))),)),
        f.On(moment="casts", when=when, do=(f.Apply(effect=spent),)),
    )


_EVOCATION = (
    Entry(
        2, "Evocation Savant", "Мастер воплощения", "Copying an evocation takes half the gold and the time.", FLAVOUR
    ),
    Entry(
        2,
        "Sculpt Spells",
        "Построение заклинаний",
        "1 + its level in allies take nothing from an evocation's area.",
        _sculpt_spells,
    ),
    Entry(
        6,
        "Potent Cantrip",
        "Мощный заговор",
        "One who saves against your cantrip takes half its damage.",
        _potent_cantrip,
    ),
    Entry(
        10,
        "Empowered Evocation",
        "Усиленное воплощение",
        "An evocation adds your Intelligence modifier to one roll of damage.",
        _empowered_evocation,
    ),
    Entry(
        14,
        "Overchannel",
        "Перегрузка",
        "Name it, and a spell up to the 5th level deals its most. The second use before a long rest costs you "
        "2d12 HP for each of its levels, and each further use 1d12 more.",
        _overchannel,
        stage="copies",
    ),
)

WIZARD = CharacterClass(
    "Wizard",
    "Волшебник",
    6,
    ("int", "wis"),
    (
        Entry(
            1,
            "Arcane Recovery",
            "Магическое восстановление",
            "Once a day, after a short rest, regain slots below the 6th level that add up to half your level, "
            "rounded up.",
            lambda c: recovery((c.level + 1) // 2),
        ),
        Entry(
            18,
            "Spell Mastery",
            "Мастерство заклинателя",
            "Your first spells of the 1st and the 2nd level take no slot.",
            _spell_mastery,
            stage="grants",
        ),
        Entry(
            20,
            "Signature Spell",
            "Фирменное заклинание",
            "Your first two spells of the 3rd level are each cast once between rests for no slot.",
            lambda c: _for_no_slot(c, 3, 2, 1),
            stage="grants",
            also=("Signature Spells",),
        ),
    ),
    Subclass("evocation", "School of Evocation", "Школа воплощения", 2, _EVOCATION),
    casts_by="int",
    slots="full",
)
