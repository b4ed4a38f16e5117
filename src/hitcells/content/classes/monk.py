"""The monk, and the Way of the Open Hand."""

from typing import Any, get_args

from msgspec.structs import replace

from hitcells.content.classes import common
from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import (
    BY_THE_GM,
    FLAVOUR,
    act,
    dice,
    flat,
    gain_saves,
    on_self,
    refill,
    runs,
    unarmoured,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.names import (
    ADJACENT,
    DAY,
    MINUTE,
    Ability,
)
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import Tag, When, Who

KI = "ki"
_A_POINT = f.Price(of=KI)
_FLURRY = When(actions=("flurry_of_blows",))


def _die(c: Draft) -> int:
    return 4 + 2 * c.steps(5, 11, 17)


def _strike(c: Draft, *tags: Tag, **fields: Any) -> Action:
    """In armour, or with a shield, it is anyone's."""
    ability: Ability = "dex" if c.modifier("dex") >= c.modifier("str") and not c.sheet.wears else "str"
    bonus = c.modifier(ability)
    damage = flat(max(0, 1 + bonus)) if c.sheet.wears else dice(1, _die(c), bonus)
    return Action(
        kind="melee", to_hit=c.proficiency + bonus, reach=ADJACENT, damage=damage, type="bludgeoning",
        magical=c.level >= 6, ability=ability, tags=("unarmed", *tags), **fields,
    )  # fmt: skip


def _martial_arts(c: Draft) -> Made:
    def deft(weapon: Action) -> Action:
        assert weapon.damage is not None
        gain = max(0, c.modifier("dex") - c.modifier(weapon.ability or "str"))
        damage = dice(1, max(_die(c), *weapon.damage.sides), weapon.damage.bonus + gain)
        return replace(
            weapon, to_hit=(weapon.to_hit or 0) + gain, damage=damage, ability="dex" if gain else weapon.ability
        )

    c.actions["unarmed_strike"] = _strike(c, cost="action", name="Unarmed strike", name_ru="Безоружный удар")
    if c.sheet.wears:
        return None
    c.rework(c.having("monk"), deft)
    return _strike(c, "follow_up", cost="bonus", rules=(f.Allow(when=When(tags=("unarmed",))),))


def _unarmored_defense(c: Draft) -> None:
    if not c.sheet.wears:
        unarmoured(c, 10 + c.modifier("wis"))


def _unarmored_movement(c: Draft) -> None:
    if not c.sheet.wears:
        c.change(speed=c.sheet.speed + 10 + 5 * c.steps(6, 10, 14, 18))


def _step_of_the_wind(_: Draft) -> Made:
    slips = f.Effect(until="this_turn", rules=(f.Forbid(what=("provoking",)),))
    return on_self("bonus", slips, shares=KI, rules=(f.Allow(basic=("dash", "disengage"), price=_A_POINT),))


_DEFLECTING = "deflecting"


def _deflect_missiles(c: Draft) -> Made:
    less = f.Adjust(reduce=dice(1, 10, c.modifier("dex") + c.level))
    do = (less, f.Apply(to="me", effect=f.Effect(key=_DEFLECTING, until="this_turn")))
    return runs(
        f.On(moment="would_be_hit", when=When(tags=("ranged", "weapon")), price=f.Price(cost="reaction"), do=do)
    )


def _return_missile(c: Draft) -> Made:
    return replace(
        _strike(c, cost="free", shares=KI),
        trigger="deflects",
        when=When(me=Who(under=(_DEFLECTING,))),
        kind="ranged",
        reach=None,
        range=(20, 60),
        distance=20,
        type="piercing",
        magical=False,
        tags=(),
        ability="dex",
    )


def _stunning_strike(c: Draft) -> Made:
    stunned = f.Effect(condition="stunned", until="source_turn_end")
    return Action(kind="melee", cost="rider", save="con", dc=c.dc("wis"), effects=(stunned,), shares=KI, when=When())


def _diamond_soul(c: Draft) -> Made:
    gain_saves(c, *get_args(Ability))
    return runs(
        f.On(moment="would_fail", when=When(tags=("save",)), price=_A_POINT, unasked="no", do=(f.Adjust(reroll=True),))
    )


def _empty_body(_: Draft) -> Made:
    hollow = f.Effect(condition="invisible", duration=MINUTE, rules=(f.Defend(when=When(not_tags=("force",))),))
    return on_self("action", hollow, shares=KI, spends=4)


def _end_the_quivering(c: Draft) -> Made:
    death = f.Save(
        ability="con",
        dc=c.dc("wis"),
        fail=(f.Fate(becomes="at_zero"),),
        success=(f.Hurt(dice=dice(10, 10), type="necrotic"),),
    )
    return act(
        "action",
        max_targets=1,
        when=When(other=Who(mine=("quivering_palm",))),
        do=(f.Remove(named=("quivering_palm",), only_mine=True), death),
    )


def _technique(**fields: Any) -> Action:
    return act("rider", when=replace(_FLURRY, named=True), way_of="open_hand_technique", **fields)


def _topple(c: Draft) -> Made:
    """It is asked about, as all that goes by ki is, unless one of its other ways is named and so comes first."""
    prone = (f.Effect(condition="prone"),)
    return act("rider", when=_FLURRY, shares=KI, spends=0, save="dex", dc=c.dc("wis"), effects=prone)


def _tranquility(c: Draft) -> Made:
    end, harmful = (f.Remove(),), When(tags=("harmful",))
    ward = f.On(
        moment="would_be_targeted", when=harmful, do=(f.Save(ability="wis", dc=c.dc("wis"), fail=(f.Prevent(),)),)
    )
    calm = f.Effect(
        duration=DAY, rules=(ward, f.On(moment="attacks", do=end), f.On(moment="casts", when=harmful, do=end))
    )
    return runs(f.On(moment="rests", when=When(tags=("long_rest",)), do=(f.Apply(effect=calm),)))


_OPEN_HAND = (
    Entry(
        3,
        "Open Hand: Push",
        "Открытая ладонь: толчок",
        "A hit of your Flurry pushes 15 feet, unless the target makes a Strength save.",
        lambda c: _technique(save="str", dc=c.dc("wis"), do=(f.Push(feet=15),)),
    ),
    Entry(
        3,
        "Open Hand: Daze",
        "Открытая ладонь: без реакций",
        "A hit of your Flurry takes away reactions until your next turn ends.",
        lambda _: _technique(effects=(f.Effect(no_reactions=True, until="source_turn_end"),)),
    ),
    Entry(
        3,
        "Open Hand Technique",
        "Техники открытой ладони",
        "A hit of your Flurry knocks prone, unless the target makes a Dexterity save.",
        _topple,
        needs=(KI,),
    ),
    Entry(
        6,
        "Wholeness of Body",
        "Исцеление тела",
        "Regain three times your level in HP.",
        lambda c: on_self("action", heal=flat(3 * c.level), uses=1),
    ),
    Entry(
        11,
        "Tranquility",
        "Умиротворение",
        "A long rest leaves you under Sanctuary, until you attack or harm with a spell.",
        _tranquility,
    ),
    Entry(
        17,
        "Quivering Palm",
        "Дрожащая ладонь",
        "For 3 ki points, an unarmed hit sets up vibrations that you can end at will.",
        lambda c: act(
            "rider",
            when=When(tags=("unarmed",)),
            shares=KI,
            spends=3,
            effects=(f.Effect(duration=c.level * DAY),),
        ),
        needs=(KI, "quivering_palm_end"),
    ),
    Entry(
        17,
        "Quivering Palm: End",
        "Дрожащая ладонь: остановить",
        "The target falls to 0 HP, or takes 10d10 necrotic damage on a Constitution save.",
        _end_the_quivering,
    ),
)


MONK = CharacterClass(
    "Monk",
    "Монах",
    8,
    ("str", "dex"),
    (
        Entry(
            1,
            "Unarmored Defense (Monk)",
            "Защита без доспехов (монах)",
            "Without armour or a shield, your AC has your Wisdom modifier too.",
            _unarmored_defense,
        ),
        Entry(
            1,
            "Martial Arts",
            "Боевые искусства",
            "Without armour or a shield: after attacking, one unarmed strike as a bonus action, and fists and monk "
            "weapons may go by Dexterity, with your own die. From level 6 the fists are magical.",
            _martial_arts,
            stage="grants",
            also=("Ki-Empowered Strikes",),
        ),
        Entry(
            2,
            "Ki",
            "Ци",
            "A point for each level, which your techniques spend. This spends one by hand.",
            lambda c: on_self("free", uses=c.level, per="short"),
        ),
        Entry(
            2,
            "Flurry of Blows",
            "Шквал ударов",
            "After attacking, two unarmed strikes for a ki point.",
            lambda c: _strike(c, "follow_up", cost="bonus", count=2, shares=KI),
            needs=(KI,),
        ),
        Entry(
            2,
            "Patient Defense",
            "Терпеливая оборона",
            "Dodge as a bonus action, for a ki point.",
            lambda _: on_self(
                "bonus",
                f.Effect(condition="dodging", until="turn_start"),
                shares=KI,
                rules=(f.Allow(basic=("dodge",), price=_A_POINT),),
            ),
            needs=(KI,),
        ),
        Entry(
            2,
            "Step of the Wind",
            "Поступь ветра",
            "Disengage or Dash as a bonus action, for a ki point.",
            _step_of_the_wind,
            needs=(KI,),
        ),
        Entry(
            2,
            "Unarmored Movement",
            "Движение без доспехов",
            "More speed without armour or a shield.",
            _unarmored_movement,
        ),
        Entry(
            3,
            "Deflect Missiles",
            "Отражение снарядов",
            "Your reaction takes 1d10 + your Dexterity modifier and level from a ranged weapon's hit.",
            _deflect_missiles,
        ),
        Entry(
            3,
            "Return Missile",
            "Вернуть снаряд",
            "For a ki point, throw back a missile whose whole damage you have just deflected.",
            _return_missile,
            needs=(KI,),
        ),
        Entry(
            4,
            "Slow Fall",
            "Медленное падение",
            "Your reaction takes five times your level from a fall's damage.",
            BY_THE_GM,
        ),
        common.EXTRA_ATTACK,
        Entry(
            5,
            "Stunning Strike",
            "Ошеломляющий удар",
            "For a ki point, a melee hit stuns until your next turn ends, unless the target saves.",
            _stunning_strike,
            needs=(KI,),
        ),
        common.EVASION,
        Entry(
            7,
            "Stillness of Mind",
            "Спокойствие разума",
            "Stop being charmed or frightened.",
            lambda _: on_self("action", cures=("charmed", "frightened")),
        ),
        Entry(
            10,
            "Purity of Body",
            "Чистота тела",
            "Immune to poison and disease.",
            runs(
                f.Defend(way="immune", types=("poison",), conditions=("poisoned",)),
                f.Defend(way="unaffected", when=When(tags=("disease",))),
            ),
        ),
        Entry(
            13,
            "Tongue of the Sun and Moon",
            "Язык солнца и луны",
            "You understand every spoken language, and are understood.",
            FLAVOUR,
        ),
        Entry(
            14,
            "Diamond Soul",
            "Алмазная душа",
            "Proficient in all saves. A ki point rolls a failed one again.",
            _diamond_soul,
            needs=(KI,),
        ),
        common.TIMELESS_BODY,
        Entry(
            18,
            "Empty Body",
            "Пустое тело",
            "For 4 ki points, be invisible and resist all damage but force for a minute.",
            _empty_body,
            needs=(KI,),
        ),
        Entry(
            20,
            "Perfect Self",
            "Совершенство",
            "If a fight finds you with no ki, regain 4 points.",
            refill(KI, 4),
            needs=(KI,),
        ),
    ),
    Subclass("open_hand", "Way of the Open Hand", "Путь открытой ладони", 3, _OPEN_HAND),
)
