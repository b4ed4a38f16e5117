"""Traits that keep a creature up, or by which harm tells on it."""

import re

from msgspec.structs import replace

from hitcells.content.traits.edges import MANY_HEADS
from hitcells.content.traits.entry import Made, fixed, power, read
from hitcells.content.traits.said import Said
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice, parse_dice
from hitcells.engine.model.names import DamageType
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import Standing, When, Who

USUAL_LEGENDARY_RESISTANCE = 3

_HALTED = "regeneration_halted"
_REGAINS = r"regains #(?: \([^)]*\))? hit points|восстанавливает (?:себе )?#"
_SUNLIT, _AWASH = When(me=Who(has=("sunlight",))), When(me=Who(has=("running_water",)))
_PLACES: dict[Standing, str] = {"sunlight": "sun ?light|солнечн", "running_water": r"running water|(?:текуч|проточн)"}


def _regeneration(said: Said) -> Made:
    """[feature.regeneration]"""
    amount = Dice((), said.number(_REGAINS))
    lacks = [place for place, words in _PLACES.items() if said.has(words)]
    if said.has(r"at least (?:1|one) hit|(?:хотя бы|как минимум|не менее|минимум) (?:1|один|одного)\b"):
        lacks.append("at_zero")
    banes = said.part(r"(?:if [\w ']+ takes|если [\w ]+? получ)[^.]*").types
    halted = (_HALTED,) if banes else ()

    works = When(me=Who(lacks=tuple(lacks), not_under=halted)) if lacks or banes else None
    rules: list[f.Rule] = [f.On(moment="turn_start", when=works, do=(f.Heal(dice=amount, way="regain"),))]
    if banes:
        halt = f.Effect(key=_HALTED, name="No regeneration", name_ru="Без регенерации", until="turn_start")
        rules.append(f.On(moment="damaged", when=When(any_tags=banes), do=(f.Apply(effect=halt, to="me"),)))
    if banes and said.has(r"(?:dies|destroyed) only if|(?:умира|погиба|уничтожа)\w+,? (?:только|лишь)"):
        spent = When(me=Who(has=("at_zero",), under=halted))
        rules += [f.Forbid(what=("death",)), f.On(moment="turn_start", when=spent, do=(f.Fate(becomes="dead"),))]
    action = Action(kind="other", cost="free", heal=amount, self_only=True, uses=1, per="turn")
    return Made(f.Feature(rules=tuple(rules)), action)


def _relentless(said: Said) -> Made:
    slight = When(damage_at_most=said.number(r"# damage or less|(?:урон\w*|не более|не больше) #|# (?:или|урон|ед)"))
    rule = f.On(moment="would_drop", when=slight, price=f.Price(), do=(f.Prevent(),))
    return Made(f.Feature(rules=(rule,), uses=1, per="short"))


def _legendary_resistance(said: Said) -> Made:
    stated = re.search(r"\d{1,2}", said.heading)
    uses = said.sheet.legendary_resistance or (int(stated[0]) if stated else USUAL_LEGENDARY_RESISTANCE)
    return Made(fields={"legendary_resistance": uses})


def _evasion(said: Said) -> Made:
    # «Уклонение» is also the Dodge action.
    return Made(fields={"evasion": True} if not said.words or not said.has("[а-я]") or said.has("половин") else {})


def _limited_magic_immunity(said: Said) -> Made:
    """It wishes for its allies' spells."""
    level = said.number(r"#(?:st|nd|rd|th) level|level #|#(?:-?[а-я]{1,2})? (?:уровн|круг)") if said.words else 6
    weak = When(tags=("spell",), level_at_most=min(max(level, 1), 9), other=Who(lacks=("ally",)))
    return Made(f.Feature(rules=(f.Defend(way="unaffected", when=weak),)), fields={"magic_resistance": True})


def _absorbs(kind: DamageType) -> f.Defend:
    return f.Defend(way="absorbs", types=(kind,))


def _after(kind: DamageType, *rules: f.Rule) -> f.On:
    """Until the end of its next turn."""
    effect = f.Effect(rules=rules, until="turn_end")
    return f.On(moment="damaged", when=When(tags=(kind,)), do=(f.Apply(effect=effect, to="me"),))


def _transfers(me: Who, hold: str) -> tuple[f.Rule, ...]:
    """Both halves round down."""
    passed = f.Hurt(to="affected", share="all", when=When(other=Who(mine=(hold,))))
    return f.Defend(when=When(me=me)), f.On(moment="damaged", when=When(me=me), do=(passed,))


def _freeze(said: Said) -> Made:
    return power(_after("cold", f.Add(to=("speed",), amount=Dice((), -said.feet_or(20)))))


def _berserk(said: Said) -> Made:
    worn = said.number(r"# hit points or fewer|# (?:или (?:меньше|менее) )?хит")
    calms = f.On(moment="turn_start", when=When(me=Who(lacks=("hurt",))), do=(f.Remove(),))
    note = f.Note(text="It attacks the nearest creature.", text_ru="Он атакует ближайшее существо.")
    fury = f.Effect(
        key="berserk", rules=(calms, f.On(moment="turn_start", when=When(me=Who(has=("hurt",))), do=(note,)))
    )
    roll = f.Chance(dice=parse_dice("1d6"), at_least=6, then=(f.Apply(effect=fury),))
    sane = Who(hp_at_most=worn, has=("up",), not_under=("berserk",))
    return power(f.On(moment="turn_start", when=When(me=sane), do=(roll,)), manual=True)


def _multiple_heads(said: Said) -> Made:
    """Its heads are counted by effects that stack. That it dies with the last of them is for the GM."""
    if not said.has(r"\d"):
        return power(MANY_HEADS, manual=True)
    enough = max(1, said.number(r"# or more damage|# (?:или|и) бол|урон\w* #"))
    healed = Dice((), 2 * said.number(_REGAINS))
    bites = When(
        actions=tuple(key for key, action in said.sheet.actions.items() if action.multiattack) or ("multiattack",)
    )

    def heads(name: str, name_ru: str, more: int, *rules: f.Rule) -> f.Apply:
        count = f.Add(to=("attacks",), amount=Dice((), more), when=bites)
        return f.Apply(to="me", effect=f.Effect(name=name, name_ru=name_ru, stacks=True, rules=(count, *rules)))

    end = f.Remove()
    burnt = f.Effect(key="seared", name="Seared", name_ru="Прижжена", rules=(f.On(moment="turn_end", do=(end,)),))
    regrown = (heads("Extra head", "Лишняя голова", 1), f.Heal(dice=healed, way="regain"), end)
    grows = f.On(moment="turn_end", when=When(me=Who(not_under=("seared",), has=("up",))), do=regrown)
    scars = f.On(moment="turn_end", when=When(me=Who(under=("seared",))), do=(heads("Stump", "Обрубок", -1), end))
    reeling = f.Effect(
        key="reeling", name="Has lost a head in this turn", name_ru="Потеряла голову в этот ход", until="this_turn"
    )
    loses = (heads("Severed head", "Отрубленная голова", -1, grows, scars), f.Apply(to="me", effect=reeling))
    steady = Who(not_under=("reeling",))
    return power(
        MANY_HEADS,
        f.On(moment="damaged", when=When(tags=("fire",)), do=(f.Apply(to="me", effect=burnt),)),
        f.On(moment="damaged", when=When(me=steady, damage_at_least=enough), do=loses),
        f.On(
            moment="damaged", when=When(me=replace(steady, took_at_least=enough), damage_at_most=enough - 1), do=loses
        ),
        manual=True,
    )


def _vampire_weaknesses(said: Said) -> Made:
    """The stake is for the GM."""
    water = said.part(r"(?:running water|(?:текуч|проточн)\w+ вод\w+)\.[^\n]*").words
    sun = said.part(r"(?:hypersensitivity|чувствительность)[^\n]*").words
    acid, radiant = (said.part(re.escape(part)).number("#") if part else 20 for part in (water, sun))
    return power(
        f.On(moment="turn_end", when=_AWASH, do=(f.Hurt(dice=Dice((), acid), type="acid"),)),
        f.On(moment="turn_start", when=_SUNLIT, do=(f.Hurt(dice=Dice((), radiant), type="radiant"),)),
        f.Sway(rolls=("attack", "check"), way="disadvantage", when=_SUNLIT),
        manual=True,
    )


_FORTITUDE = f.Save(to="me", ability="con", dc=5, dc_plus_damage=True, success=(f.Prevent(),))
_MIST = f.Note(
    text="It is not destroyed: it turns to mist, and has 2 hours to reach its resting place.",
    text_ru="Он не уничтожен: он обращается в туман, и у него 2 часа, чтобы добраться до места отдыха.",
)
_REFLECTED = f.Note(
    text="Roll a d6: on a 6 the spell is turned back on its caster.",
    text_ru="Бросьте к6: при 6 заклинание отражается в заклинателя.",
)
_REFLECTS = (When(tags=("spell",), any_tags=("missile", "line")), When(tags=("spell", "ranged", "attack")))

TRAITS = [
    read(
        "Regeneration",
        "Регенерация",
        _regeneration,
        r"regains \d+ hit points at the start of (?:each of )?its turn|восстанавливает \d+ хит\w* в начале",
    ),
    fixed(
        "Undead Fortitude",
        "Стойкость нежити|Живучесть нежити",
        f.On(moment="would_drop", when=When(not_tags=("radiant", "critical")), do=(_FORTITUDE,)),
    ),
    read("Relentless", "Неумолимость|Неутомимость|Непреклонность|Упорство|Неумолимый", _relentless),
    read(
        "Legendary Resistance|Legendary Resistances",
        "Легендарное сопротивление|Легендарная устойчивость|Легендарная стойкость|Легендарная сопротивляемость",
        _legendary_resistance,
    ),
    read(
        "Limited Magic Immunity",
        "Ограниченный иммунитет к магии|Ограниченная невосприимчивость к магии",
        _limited_magic_immunity,
    ),
    read(
        "Magic Resistance",
        "Сопротивление магии|Устойчивость к магии|Сопротивление к магии|Сопротивляемость магии"
        "|Магическое сопротивление|Магическая устойчивость",
        lambda _: Made(fields={"magic_resistance": True}),
        r"advantage on saving throws against (?:all other )?spells and",
    ),
    read("Evasion", "Увёртливость|Уклонение", _evasion),
    fixed("Acid Absorption", "Поглощение кислоты", _absorbs("acid")),
    fixed("Cold Absorption", "Поглощение холода", _absorbs("cold")),
    fixed("Fire Absorption", "Поглощение огня", _absorbs("fire")),
    fixed(
        "Lightning Absorption", "Поглощение электричества|Поглощение молнии|Поглощение молний", _absorbs("lightning")
    ),
    fixed("Swarm", "Рой", f.Forbid(what=("healing", "temp_hp"))),
    fixed(
        "Immutable Form",
        "Неизменная форма|Неизменяемая форма",
        f.Defend(way="unaffected", when=When(tags=("shapechange",))),
    ),
    fixed(
        "Inscrutable",
        "Непостижимость|Непроницаемость",
        f.Defend(way="unaffected", when=When(tags=("divination",), other=Who(has=("enemy",)))),
    ),
    fixed(
        "Web Walker",
        "Хождение по паутине|Ходящий по паутине",
        f.Defend(way="unaffected", when=When(actions=("web", "паутина"))),
    ),
    fixed(
        "Freedom of Movement",
        "Свобода перемещения|Свобода движения",
        f.Defend(way="immune", conditions=("restrained",), when=When(tags=("magical",))),
        f.Forbid(what=("slowing",)),
    ),
    fixed(
        "Reflective Carapace",
        "Отражающий панцирь",
        *(f.Defend(way="unaffected", when=when) for when in _REFLECTS),
        *(f.On(moment="would_be_targeted", when=when, do=(_REFLECTED,)) for when in _REFLECTS),
        manual=True,
    ),
    fixed(
        "Damage Transfer",
        "Передача урона|Перенос урона",
        *_transfers(Who(has=("grappling",)), "grappled"),
        *_transfers(Who(under=("clinging",)), "attached"),
    ),
    fixed(
        "Misty Escape",
        "Туманный побег|Туманное бегство",
        f.On(moment="dies", when=When(me=Who(lacks=("sunlight", "running_water"))), do=(_MIST,)),
        manual=True,
    ),
    fixed(
        "Aversion of Fire|Aversion to Fire",
        "Боязнь огня|Отвращение к огню",
        _after("fire", f.Sway(rolls=("attack", "check"), way="disadvantage")),
    ),
    read("Multiple Heads", "Многоголовость|Несколько голов|Множество голов", _multiple_heads),
    read("Freeze", "Замерзание|Заморозка", _freeze),
    read("Berserk", "Берсерк|Буйство", _berserk),
    read("Vampire Weaknesses", "Слабости вампира|Вампирские слабости", _vampire_weaknesses),
]
