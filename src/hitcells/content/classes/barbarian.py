"""The barbarian, and the Path of the Berserker."""

from hitcells.content.classes import common
from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import act, copy_of, flat, on_self, runs, unarmoured
from hitcells.engine.model import features as f
from hitcells.engine.model.names import (
    ADJACENT,
    DAY,
    MINUTE,
)
from hitcells.engine.model.when import When, Who

_RAGING = Who(under=("rage",))
_END = (f.Remove(),)
_SPRINGS_UP = f.On(
    moment="fight_start",
    when=When(me=Who(has=("surprised", "able"), lacks=("bloodied",))),
    price=f.Price(of="rage"),
    do=(f.Restore(cost="action"), f.Restore(of="rage"), f.Use(action="rage")),  # The rage then pays for itself.
)


def _rage(c: Draft) -> Made:
    unburdened = Who(lacks=("heavy_armor",))
    blows = When(me=unburdened, tags=("melee", "weapon", "str"))
    rules: list[f.Rule] = [
        f.Add(to=("damage",), amount=flat(2 + c.steps(9, 16)), when=blows),
        f.Defend(types=("bludgeoning", "piercing", "slashing"), when=When(me=unburdened)),
        f.Sway(rolls=("check", "save"), when=When(me=unburdened, tags=("str",))),
        f.Forbid(what=("acting",), when=When(tags=("spell",))),
        f.On(moment="drops", do=_END),
        f.On(moment="faints", do=_END),
    ]
    if "persistent_rage" not in c.features:
        rules.append(f.On(moment="turn_end", when=When(me=Who(has=("idle",))), do=_END))
    if "frenzy" in c.features:
        spent = (f.Remove(named=("frenzy",)), f.Apply(effect=f.Effect(condition="exhaustion")))
        rules.append(f.On(moment="ends", when=When(me=Who(under=("frenzy",))), do=spent))
    return on_self(
        "bonus",
        f.Effect(duration=MINUTE, rules=tuple(rules)),
        do=(f.Remove(named=("concentrating", *("charmed", "frightened") * ("mindless_rage" in c.features))),),
        uses=2 + c.steps(3, 6, 12, 17) if c.level < 20 else None,
    )


def _reckless_attack(_: Draft) -> Made:
    own_blows = f.Sway(rolls=("attack",), when=When(tags=("melee", "weapon", "str"), not_tags=("reaction",)))
    return on_self("free", f.Effect(advantage=("attacked",), until="turn_start", rules=(own_blows,)))


def _fast_movement(c: Draft) -> None:
    if "heavy_armor" not in c.sheet.wears:
        c.change(speed=c.sheet.speed + 10)


def _relentless_rage(_: Draft) -> Made:
    harder = f.Add(to=("save",), amount=flat(-5), when=When(actions=("relentless_rage",)))
    strain = f.Effect(stacks=True, rules=(harder, f.On(moment="rests", do=_END)))
    do = (f.Save(to="me", ability="con", dc=10, success=(f.Prevent(),)), f.Apply(to="me", effect=strain))
    return runs(f.On(moment="would_drop", when=When(me=_RAGING, not_tags=("outright",)), do=do))


def _indomitable_might(c: Draft) -> Made:
    score, plain = c.sheet.abilities.str, c.modifier("str")
    bonuses = {
        When(tags=("athletics",)): c.sheet.skills.get("athletics", plain),
        When(tags=("str",), not_tags=("athletics",)): plain,
    }
    return runs(
        *(
            f.Reroll(rolls=("check",), least=max(0, min(20, score - bonus)), when=when)
            for when, bonus in bonuses.items()
        )
    )


def _intimidating_presence(c: Draft) -> Made:
    shaken = f.Effect(condition="frightened", until="source_turn_end")
    unmoved = f.Effect(
        key="unmoved", duration=DAY, rules=(f.Defend(way="unaffected", when=When(actions=("intimidating_presence",))),)
    )
    return act(
        "action",
        save="wis",
        dc=c.dc("cha"),
        range=(30, 30),
        max_targets=1,
        effects=(shaken,),
        otherwise=(f.Apply(effect=unmoved),),
    )


_BERSERKER = (
    Entry(
        3,
        "Frenzy",
        "Бешенство",
        "While raging, attack in melee as a bonus action. That rage ends in a level of exhaustion.",
        lambda c: copy_of(c.weapons("melee"), "bonus", when=When(me=_RAGING), effects=(f.Effect(on_self=True),)),
        stage="copies",
        needs=("rage",),
    ),
    Entry(
        6,
        "Mindless Rage",
        "Бездумная ярость",
        "While raging you cannot be charmed or frightened, and a rage ends both.",
        runs(f.Defend(way="immune", conditions=("charmed", "frightened"), when=When(me=_RAGING))),
    ),
    Entry(
        10,
        "Intimidating Presence",
        "Пугающее присутствие",
        "Frighten one within 30 feet until your next turn ends. One who saves is safe for a day.",
        _intimidating_presence,
    ),
    Entry(
        14,
        "Retaliation",
        "Ответный удар",
        "When one beside you hurts you, your reaction is a melee attack on it.",
        lambda c: copy_of(
            c.weapons("melee"), "reaction", trigger="damaged", when=When(other=Who(within=ADJACENT, has=("enemy",)))
        ),
        stage="copies",
    ),
)

BARBARIAN = CharacterClass(
    "Barbarian",
    "Варвар",
    12,
    ("str", "con"),
    (
        Entry(
            1,
            "Rage",
            "Ярость",
            "For a minute: more damage with Strength in melee, resistance to weapons and advantage on Strength, "
            "unless in heavy armour. No spells. It ends if you fall, or after a turn in which you neither fought "
            "nor were hurt.",
            _rage,
        ),
        Entry(
            1,
            "Unarmored Defense",
            "Защита без доспехов",
            "Without armour, your AC has your Constitution modifier too.",
            lambda c: unarmoured(c, 10 + c.modifier("con")),
        ),
        Entry(
            2,
            "Reckless Attack",
            "Безрассудная атака",
            "Advantage on Strength melee attacks this turn; attacks on you have advantage until your next.",
            _reckless_attack,
        ),
        Entry(
            2,
            "Danger Sense",
            "Чувство опасности",
            "Advantage on Dexterity saves, unless you are blinded, deafened or incapacitated.",
            runs(
                f.Sway(
                    rolls=("save",), when=When(tags=("dex",), me=Who(lacks=("blinded", "deafened", "incapacitated")))
                )
            ),
        ),
        common.EXTRA_ATTACK,
        Entry(5, "Fast Movement", "Быстрое передвижение", "+10 feet of speed out of heavy armour.", _fast_movement),
        Entry(
            7,
            "Feral Instinct",
            "Дикий инстинкт",
            "Advantage on initiative. Surprised, you may rage at once, and then act as usual.",
            runs(f.Sway(rolls=("check",), when=When(tags=("initiative",))), _SPRINGS_UP),
            needs=("rage",),
        ),
        Entry(
            9,
            "Brutal Critical",
            "Сильный критический удар",
            "A critical hit in melee has one more of the weapon's dice; two from level 13, three from 17.",
            lambda c: runs(
                f.Add(to=("critical_dice",), amount=flat(1 + c.steps(13, 17)), when=When(tags=("melee", "weapon")))
            ),
        ),
        Entry(
            11,
            "Relentless Rage",
            "Непреклонная ярость",
            "While raging, a DC 10 Constitution save keeps you from dropping. Each further one before a rest is "
            "harder by 5.",
            _relentless_rage,
            needs=("rage",),
        ),
        Entry(
            15, "Persistent Rage", "Непрерывная ярость", "An idle turn does not end your rage.", runs(), needs=("rage",)
        ),
        Entry(
            18,
            "Indomitable Might",
            "Неукротимая мощь",
            "A Strength check comes to no less than your Strength score.",
            _indomitable_might,
        ),
        Entry(
            20,
            "Primal Champion",
            "Дикий чемпион",
            "Strength and Constitution rise by 4 as this level is gained.",
            runs(),
        ),
    ),
    Subclass("berserker", "Path of the Berserker", "Путь берсерка", 3, _BERSERKER),
)
