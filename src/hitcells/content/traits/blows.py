"""Traits that add to a creature's blows, or give it something to do. Most are actions, which a declaration names."""

import dataclasses

from msgspec.structs import replace

from hitcells.content import srd
from hitcells.content.traits.entry import Made, fixed, power, read
from hitcells.content.traits.said import Said, Unsaid
from hitcells.engine.model import features as f
from hitcells.engine.model.names import ADJACENT
from hitcells.engine.model.sheet import Action, OnHit
from hitcells.engine.model.when import When, Who

_EXTRA = r"(?:extra|дополнительн)[^.]*"
_BEASTS = {
    "rat": "rat", "raven": "raven", "spider": "spider", "bat": "bat", "centipede": "giant_centipede", "toad": "frog",
}  # fmt: skip
_BONUS = Action(kind="other", cost="bonus")


def _rider(said: Said, when: When, once_a_turn: bool = True) -> Action:
    hurt = said.hurt
    rider = Action(kind="other", cost="rider", damage=hurt.dice, type=hurt.type, when=when)
    return replace(rider, uses=1, per="turn") if once_a_turn else rider


def _sneak_attack(said: Said) -> Made:
    opening = When(any_tags=("advantage", "flanked"), not_tags=("disadvantage",))
    return Made(action=replace(_rider(said, opening), trigger="advantage"))


def _follow_up(said: Said, attack: str, other: Who | None) -> tuple[f.Apply, dict[str, Action]]:
    """The chance of one more attack in this turn, and the bonus action that takes it."""
    chance = f.Effect(key=said.id, until="this_turn", rules=(f.Allow(when=When(actions=(attack,), other=other)),))
    blow = said.sheet.actions[attack]
    action = Action(
        kind="melee",
        cost="bonus",
        name=f"{said.name} ({(blow.name or attack).lower()})"[:200],
        name_ru=f"{said.name_ru} ({(blow.name_ru or blow.name or attack).lower()})"[:200] if said.name_ru else "",
        reach=blow.reach,
        max_targets=1,
        tags=("harmful",),
        do=(f.Use(action=attack),),
        when=When(me=Who(under=(said.id,)), other=other),
    )
    return f.Apply(effect=chance, to="me"), {f"{said.id}_{attack}"[:100]: action}


def _charge(said: Said) -> Made:
    """Naming it says that there was a run-up. [turn.riders]"""
    attacks = said.part(r"(?:hits it with|попада\w+)[^,.]*").attacks()
    rider = Action(kind="melee", cost="rider", uses=1, per="turn", when=When(tags=("run_up",), actions=attacks))
    if (extra := said.part(_EXTRA)).has_dice:
        rider = replace(rider, damage=extra.hurt.dice, type=extra.hurt.type)
    if said.calls_for_save:
        pushed = said.part(r"(?s)(?:pushed|оттолк|отталк|отброш).*")
        push = (f.Push(feet=pushed.feet_or(10)),) if pushed.words else ()
        prone = (f.Effect(condition="prone"),) if "prone" in said.conditions else ()
        rider = replace(rider, on_hit=(OnHit(save=said.ability, dc=said.dc, effects=prone, do=push),))
        rider = replace(rider, manual=not (prone or push))
    if not (rider.damage or rider.on_hit):
        raise Unsaid
    sequel = said.part(r"[^.]*(?:bonus action|бонусн)[^.]*")
    if not (again := sequel.attacks()):
        return Made(action=replace(rider, manual=rider.manual or bool(sequel.words)))
    chance, more = _follow_up(said, again[0], Who(has=("prone",)))
    return Made(action=replace(rider, do=(chance,)), more=more)


def _rampage(said: Said) -> Made:
    bites = (
        said.part(r"(?s)(?:bonus action|бонусн).*").attacks() or dataclasses.replace(said, words="bite укус").attacks()
    )
    if not bites:
        raise Unsaid
    chance, more = _follow_up(said, bites[0], None)
    rule = f.On(moment="fells", when=When(tags=("melee",), not_tags=("reaction", "bonus_action")), do=(chance,))
    return Made(f.Feature(rules=(rule,)), more=more)


def _reckless(_: Said) -> Made:
    bold = f.Sway(rolls=("attack",), when=When(tags=("melee", "weapon"), not_tags=("reaction",)))
    effect = f.Effect(advantage=("attacked",), rules=(bold,), on_self=True, until="turn_start")
    return Made(action=Action(kind="other", cost="free", self_only=True, effects=(effect,), uses=1, per="turn"))


def _divine_eminence(said: Said) -> Made:
    hurt, higher = said.hurt, said.part(r"(?:increases|увеличива)[^.]*")
    more = higher.dice if higher.has_dice else None
    smite = f.Add(to=("damage",), amount=hurt.dice, more=more, type=hurt.type, when=When(tags=("melee", "weapon")))
    effect = f.Effect(rules=(smite,), on_self=True, until="this_turn")
    return Made(action=replace(_BONUS, self_only=True, magical=True, slot=1, effects=(effect,)))


def _consume_life(said: Said) -> Made:
    feet, down = said.feet_or(ADJACENT), When(other=Who(has_any=("dying", "stable")))
    do = (f.Fate(becomes="dead"), f.Heal(to="me", dice=said.dice))
    action = replace(_BONUS, range=(feet, feet), max_targets=1, magical=True, when=down, do=do)
    return Made(action=replace(action, save=said.ability, dc=said.dc))


def _aggressive(said: Said) -> Made:
    return Made(action=replace(_BONUS, self_only=True, do=(f.Push(to="me", way="toward", feet=said.sheet.speed),)))


def _tail_spikes(said: Said) -> Made:
    spikes, actions = said.attacks(), said.sheet.actions
    most = said.number("#") if said.has(r"\d") else 24
    spending = {key: replace(action, shares=said.id) if key in spikes else action for key, action in actions.items()}
    return Made(f.Feature(uses=min(most, 1000)), fields={"actions": spending})


def _spellcasting(said: Said) -> Made:
    """Its slots and spells are the sheet's own."""
    return power(manual=not any(action.kind == "spell" for action in said.sheet.actions.values()))


def _invisibility(said: Said) -> Made:
    """Of one who is never seen, and not of one who can turn invisible."""
    if not said.has(r"^(?:[\w ]+ is invisible|[\w ]+ невидим\w?)\.?$|^$"):
        raise Unsaid
    seen, vanish = When(me=Who(lacks=("invisible",))), (f.Apply(to="me", effect=f.Effect(condition="invisible")),)
    moments: tuple[f.Moment, ...] = ("fight_start", "turn_start", "would_be_targeted")
    return power(*(f.On(moment=moment, when=seen, do=vanish) for moment in moments))


def _looks(said: Said) -> f.Forms | None:
    """What one whose statistics stay the same can pass for."""
    if beasts := tuple(monster for word, monster in _BEASTS.items() if said.has(rf"\ba {word} \(")):
        return f.Forms(monsters=beasts)
    return f.Forms(types=("humanoid",)) if said.has(r"into a small or medium humanoid") else None


def _shapechanger(said: Said) -> Made:
    """Where its forms have statistics of their own, the bestiary has each as a monster."""
    if not said.has("polymorph|shape-shift|превра|принять|облик"):
        raise Unsaid
    family = said.part(r"(?<=the )\w+(?= can use its action| isn't in sun)").words
    forms = tuple(key for key, record in srd.monsters().items() if key.startswith(f"{family}_") and "forms" in record)
    shape = f.Effect(name="Another shape", name_ru="Иной облик")
    change: f.Do = f.If(
        when=When(me=Who(under=(said.id,))), then=(f.Remove(named=(said.id,)),), otherwise=(f.Apply(effect=shape),)
    )
    if forms:
        change = f.Become(forms=f.Forms(monsters=forms), effect=shape, keeps_hp=True)
    elif looks := _looks(said):
        change = f.Become(forms=looks, effect=shape, only_looks=True)
    action = Action(kind="other", cost="action", self_only=True, tags=("shapechange",), do=(change,))
    if said.has("isn't in sun"):
        action = replace(action, when=When(me=Who(lacks=("sunlight", "running_water"))))
    return Made(action=replace(action, manual=not forms and not said.has(r"statistics[^.]*the same|не меня|одинаков")))


_MAGICAL = f.Imbue(tags=("magical",), when=When(tags=("weapon",)))

TRAITS = [
    read(
        "Charge",
        "Атака в броске|Разбег|Натиск|Таран|Рывок|Бросок",
        _charge,
        r"straight toward .{0,120}? on the same turn",
    ),
    read("Pounce", "Наскок|Прыжок на добычу", _charge),
    read("Trampling Charge", "Растаптывающий рывок|Растаптывающая атака|Топчущий рывок", _charge),
    read("Rampage", "Неистовство|Буйный натиск", _rampage),
    read(
        "Sneak Attack",
        "Скрытая атака|Коварная атака",
        _sneak_attack,
        r"an extra [^.]+ has advantage on the attack roll, or",
    ),
    read(
        "Martial Advantage",
        "Воинское превосходство|Боевое превосходство|Боевое преимущество",
        lambda said: Made(action=_rider(said, When(tags=("flanked",)))),
    ),
    read(
        "Surprise Attack",
        "Внезапная атака|Неожиданная атака",
        lambda said: Made(action=_rider(said, When(other=Who(has=("ambushed",))), once_a_turn=False)),
    ),
    read("Reckless", "Безрассудство|Безрассудный", _reckless, r"can gain advantage on all melee weapon attack rolls"),
    read("Divine Eminence", "Божественное превосходство|Божественное величие", _divine_eminence),
    read("Consume Life", "Поглощение жизни", _consume_life),
    read("Aggressive", "Агрессивность|Агрессивный|Агрессия", _aggressive),
    read("Shapechanger", "Перевёртыш|Перевертень", _shapechanger),
    read("Invisibility", "Невидимость", _invisibility),
    read("Ethereal Jaunt", "Эфирная прогулка", lambda _: Made(action=replace(_BONUS, manual=True))),
    read("Ignited Illumination", "Огненное свечение", lambda _: Made(action=replace(_BONUS, manual=True)))._replace(
        nature="flavour"
    ),
    read("Tail Spike Regrowth", "Отращивание шипов|Отрастание хвостовых шипов", _tail_spikes),
    read("Spellcasting", "Использование заклинаний|Колдовство|Сотворение заклинаний", _spellcasting),
    read("Innate Spellcasting", "Врождённое колдовство|Врождённая магия", _spellcasting),
    fixed("Magic Weapons", "Магическое оружие|Волшебное оружие", _MAGICAL, wording=r"weapon attacks are magical\.$"),
    fixed("Angelic Weapons", "Ангельское оружие", _MAGICAL),
    fixed("Hellish Weapons", "Адское оружие", _MAGICAL),
]
