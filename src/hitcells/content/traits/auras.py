"""Traits that work on those around a creature: auras, gazes, a burning hide, a burst at its death."""

from msgspec.structs import replace

from hitcells.content.traits.entry import Made, power, read
from hitcells.content.traits.said import Said, Unsaid
from hitcells.content.vocabulary import SECONDS
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice, parse_dice
from hitcells.engine.model.names import ADJACENT, DAY
from hitcells.engine.model.played import effects_in
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import When, Who

_AFTER_SAVE = r"(?s)(?:saving throw|спасброс|испытани).*"
_ASIDES = ("incapacitated", "exhaustion")  # These are said of the owner, or are no effect.
_TOUCHED = When(tags=("melee",), other=Who(within=ADJACENT))


def failure(said: Said) -> tuple[f.Hurt | None, f.Effect | None, bool]:
    """What a failed save brings, and whether a success takes half of the damage."""
    rest = said.part(_AFTER_SAVE)
    hurt = rest.hurt if rest.has_dice and rest.has("damage|урон") else None
    condition = next((each for each in rest.conditions if each not in _ASIDES), None)
    effect = f.Effect(condition=condition) if condition else None
    lasts = rest.part(r"until the (?:start|end)|до (?:начала|конца)|minute|минут")
    if effect and lasts.has("start|начала"):
        effect = replace(effect, until="turn_start")
    elif effect and lasts.has("end|конца"):
        effect = replace(effect, until="turn_end")
    elif effect and lasts.words:
        minutes = rest.number("# (?:minute|минут)") if rest.has(r"\d (?:minute|минут)") else 1
        effect = replace(effect, duration=minutes * SECONDS["minute"])
    if effect and rest.has(r"repeat|повтор"):
        effect = replace(effect, save=said.ability, dc=said.dc)
    return hurt, effect, hurt is not None and rest.has(r"half|половин|вдвое")


def _save(said: Said) -> f.Save:
    hurt, effect, half = failure(said)
    if not (hurt or effect):
        raise Unsaid
    fail = (*([hurt] if hurt else ()), *([f.Apply(effect=effect)] if effect else ()))
    return f.Save(ability=said.ability, dc=said.dc, half=half, fail=fail)


def _immunity(said: Said) -> f.Apply:
    names = f"Immune: {said.name}"[:200], f"Невосприимчивость: {said.name_ru or said.name}"[:200]
    return f.Apply(effect=f.Effect(key=f"{said.id}_immunity", name=names[0], name_ru=names[1], duration=DAY))


def _around(said: Said, save: f.Save, me: Who | None = None, source: Who | None = None, manual: bool = False) -> Made:
    """Those who start their turn near it make the save."""
    if said.has(r"immune to|иммунитет|невосприимчив"):
        save = replace(save, success=(_immunity(said),))
        me = replace(me or Who(), not_mine=(f"{said.id}_immunity",))
    if source is None and said.has(r"incapacitated|дееспособ"):
        source = Who(has=("able",))
    spares_friends = said.has(r"hostile|враждебн|can force|может заставить")  # One that has the choice does.
    aura = f.Aura(feet=said.feet, whom="enemies" if spares_friends else "others")
    rule = f.On(moment="turn_start", aura=aura, when=When(me=me, source=source) if me or source else None, do=(save,))
    magical = said.has(r"magically|магическ")
    effects = tuple(replace(each, rules=()) for each in effects_in(save.fail) if each.condition)[-1:]
    action = Action(
        kind="other",
        cost="free",
        area=aura.feet,
        shape="around",
        range=(aura.feet, aura.feet),
        save=save.ability,
        dc=said.dc,
        magical=magical,
        effects=effects,
    )
    return Made(f.Feature(rules=(rule,), tags=("magical",) if magical else (), manual=manual), action)


def _gaze(said: Said, save: f.Save, me: Who, source: Who | None = None) -> Made:
    """One who averts its eyes makes no save, and fights the worse for it."""
    made = _around(said, save, replace(me, lacks=(*me.lacks, "eyes_averted")), source)
    assert made.power is not None
    aura, averted = made.power.rules[0].aura, When(me=Who(has=("eyes_averted",)), other=Who(has=("source",)))
    sways = [f.Sway(rolls=("attack",), way="disadvantage", aura=aura, when=averted)]
    if said.has(r"can't see|не (?:может )?вид"):
        sways.append(f.Sway(rolls=("attacked",), aura=aura, when=averted))
    return Made(replace(made.power, rules=(*made.power.rules, *sways)), made.action)


def _aura(said: Said) -> Made:
    return _around(said, _save(said))


def _horrific_appearance(said: Said) -> Made:
    in_sight = When(actions=(said.id,), source=Who(has=("seen",)))
    rules = (f.Sway(rolls=("save",), way="disadvantage", when=in_sight), f.On(moment="ends", do=(_immunity(said),)))
    save = _save(said)
    fail = [replace(n, effect=replace(n.effect, rules=rules)) if isinstance(n, f.Apply) else n for n in save.fail]
    return _gaze(said, replace(save, fail=tuple(fail)), Who(types=("humanoid",), has=("seeing",)))


def _petrifying_gaze(said: Said) -> Made:
    stone = f.Apply(effect=f.Effect(condition="petrified"))
    second = f.Save(ability=said.ability, dc=said.dc, fail=(stone,))
    ends = f.On(moment="ends", when=When(tags=("ran_out",)), do=(second,))
    first: f.Do = f.Apply(effect=f.Effect(condition="restrained", until="turn_end", rules=(ends,)))
    if said.has(r"by 5 or more|на 5 (?:или|и) бол"):
        first = f.If(when=When(tags=("badly",)), then=(stone,), otherwise=(first,))
    flesh = Who(has=("seeing", "seen"), lacks=("petrified",), not_under=(said.id,))
    return _gaze(said, f.Save(ability=said.ability, dc=said.dc, fail=(first,)), flesh, Who(has=("able",)))


def _aberrant_ground(said: Said) -> Made:
    stuck = f.Effect(until="turn_start", rules=(f.Add(to=("speed",), way="at_most", amount=Dice()),))
    return _around(said, f.Save(ability=said.ability, dc=said.dc, fail=(f.Apply(effect=stuck),)))


def _gibbering(said: Said) -> Made:
    """Where it wanders, and whom it strikes, are for the GM to roll."""
    dazed = f.Apply(effect=f.Effect(no_reactions=True, until="turn_start"))
    idle = f.Effect(name="Does not act", name_ru="Не действует", until="this_turn", rules=(f.Forbid(what=("acting",)),))
    wanders = f.Note(text="It moves in a random direction.", text_ru="Идёт в случайную сторону.")
    strikes = f.Note(
        text="It makes one melee attack on a random creature within its reach.",
        text_ru="Совершает одну рукопашную атаку по случайному существу в пределах досягаемости.",
    )
    lower = f.Chance(dice=parse_dice("1d8"), same=True, at_least=5, then=(wanders,))
    roll = f.Chance(dice=lower.dice, at_least=7, then=(strikes,), otherwise=(f.Apply(effect=idle), lower))
    save = f.Save(ability=said.ability, dc=said.dc, fail=(dazed, roll))
    return _around(said, save, Who(lacks=("deafened",)), manual=True)


def _death_burst(said: Said) -> Made:
    return power(f.On(moment="dies", do=(replace(_save(said), to="near", within=said.feet),)))


def _burns_to_touch(said: Said) -> f.On:
    hurt = said.part(r"(?:touches|hits it|каса|косн|дотраг|попада)[^\n]*").hurt
    return f.On(moment="was_hit", when=_TOUCHED, do=(hurt,))


def _fire_aura(said: Said) -> Made:
    heat = f.On(
        moment="turn_start", when=When(me=Who(has=("up",))), do=(replace(said.hurt, to="near", within=said.feet),)
    )
    if said.has(r"end of each|в конце"):
        heat = replace(heat, moment="turn_end")
    return power(heat, _burns_to_touch(said)) if said.has("touches|каса|косн|дотраг") else power(heat)


def _fire_form(said: Said) -> Made:
    hurt = said.hurt
    enters = Action(
        kind="other",
        cost="free",
        name=f"{said.name} (enters a space)"[:200],
        name_ru=f"{said.name_ru} (вход в пространство)"[:200],
        reach=ADJACENT,
        damage=hurt.dice,
        type=hurt.type,
        effects=(f.Effect(condition="burning"),),
        uses=1,
        per="turn",
    )
    return Made(f.Feature(rules=(_burns_to_touch(said),)), more={f"{said.id}_enter": enters})


def _barbed_hide(said: Said) -> Made:
    barbs = replace(said.hurt, to="near", within=ADJACENT, when=When(other=Who(has=("grappler",))))
    return power(f.On(moment="turn_start", when=When(me=Who(has=("grappled",))), do=(barbs,)))


_CORRODES = f.On(
    moment="was_hit",
    when=When(tags=("weapon",), any_tags=("simple", "martial"), not_tags=("magical",)),
    do=(f.Note(text="The weapon may corrode: -1 to its damage.", text_ru="Оружие может разъесть: -1 к его урону."),),
)


def _adhesive(said: Said) -> Made:
    """Whom it strikes, or who strikes it bare-handed, sticks to it."""
    stuck = f.Sway(rolls=("check",), way="disadvantage", when=When(tags=("escape",)))
    grab = f.Apply(effect=f.Effect(condition="grappled", dc=said.dc, rules=(stuck,)))
    me = Who(under=("shapechanger",)) if "object form" in said.heading.lower() else None
    touch = When(me=me, other=Who(largest="huge"))
    return power(
        f.On(moment="attacks", when=replace(touch, tags=("melee", "hit")), do=(grab,)),
        f.On(moment="was_hit", when=replace(touch, tags=("unarmed",)), do=(grab,)),
    )


def _mucous_cloud(said: Said) -> Made:
    ill = f.Effect(name="Breathes only underwater (1d4 hours)", name_ru="Дышит только под водой (1к4 часа)")
    save = f.Save(ability=said.ability, dc=said.dc, fail=(f.Apply(effect=ill),))
    rule = f.On(moment="was_hit", when=replace(_TOUCHED, me=Who(has=("underwater",))), do=(save,))
    return Made(f.Feature(rules=(rule,), tags=("disease",), manual=True))


TRAITS = [
    read("Stench", "Зловоние|Вонь|Смрад", _aura),
    read("Fear Aura", "Аура страха|Аура ужаса", _aura),
    read("Horrific Appearance", "Жуткий облик|Ужасающая внешность|Ужасающий вид", _horrific_appearance),
    read("Petrifying Gaze", "Окаменяющий взгляд|Окаменяющий взор", _petrifying_gaze),
    read("Aberrant Ground", "Искажённая земля|Искажение земли", _aberrant_ground),
    read("Gibbering", "Бормотание", _gibbering),
    read(
        "Death Burst",
        "Предсмертный взрыв|Предсмертная вспышка|Посмертный взрыв|Взрывная смерть",
        _death_burst,
        r"when [\w ]{1,30} dies, it explodes",
    ),
    read("Death Throes", "Предсмертная агония|Агония", _death_burst),
    read("Fire Aura", "Огненная аура|Аура огня", _fire_aura),
    read("Fire Form", "Огненное тело|Огненная форма", _fire_form),
    read(
        "Heated Body",
        "Раскалённое тело|Горячее тело|Разогретое тело",
        lambda said: power(_burns_to_touch(said)),
        r"^a creature that touches [\w ]{1,30} or hits it with a melee attack [\w .]{1,40} takes [^.]+\.$",
    ),
    read(
        "Corrosive Form",
        "Едкое тело|Едкая форма|Разъедающая форма",
        lambda said: power(_burns_to_touch(said), _CORRODES, manual=True),
    ),
    read("Corrode Metal", "Разъедание металла|Коррозия металла", lambda _: power(_CORRODES, manual=True)),
    read("Rust Metal", "Ржавление металла|Ржавчина", lambda _: power(_CORRODES, manual=True)),
    read("Barbed Hide", "Шипастая шкура|Колючая шкура", _barbed_hide),
    read("Adhesive", "Липкость|Клейкость", _adhesive),
    read("Mucous Cloud", "Облако слизи|Слизистое облако", _mucous_cloud),
]
