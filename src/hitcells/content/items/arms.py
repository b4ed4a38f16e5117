"""Magic weapons."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from hitcells.content.classes.shapes import act, on_self
from hitcells.content.items.item import BONUSES, MAGIC_WARD, Holder, Item, Parts, bonus, casts, charges
from hitcells.content.items.wands import terror
from hitcells.content.spells.recipes import END, LIVING, PRONE, against, d, tagged
from hitcells.content.weapons import weapon_ids, weapon_names
from hitcells.engine.model import features as f
from hitcells.engine.model.names import MINUTE
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import When, Who

_SLASHING_SWORDS = ("longsword", "greatsword", "scimitar")
_SWORDS = (*_SLASHING_SWORDS, "shortsword", "rapier")
_AXES = ("battleaxe", "greataxe", "handaxe")

_TWENTY = tagged("natural_20")
_UNHOLY = against("fiend", "undead")
_DIES = f.Fate(becomes="dead")

Enchant = Callable[[Action, str], Action]


def _hit(*nodes: f.Do, rules: tuple[f.Rule, ...] = ()) -> Enchant:
    return lambda attack, _: replace(attack, do=(*attack.do, *nodes), rules=(*attack.rules, *rules))


def _weapon(name: str, name_ru: str, bases: tuple[str, ...], plus: int = 0, **fields: Any) -> Iterator[Item]:
    item = Item("weapon", name, name_ru, weapon=bases[0], plus=plus, **fields)
    if len(bases) == 1:
        yield item
    else:
        yield from (item.variant(*map(str.lower, weapon_names(base)), weapon=base) for base in bases)


def _stands(*rules: f.Rule, manual: bool = False) -> Parts:
    return {"held": f.Feature(name="held", name_ru="в руке", rules=rules, manual=manual)}


def _once(h: Holder, name: str, name_ru: str, way: str = "", **fields: Any) -> Action:
    """One attack with it."""
    return replace(h.sheet.actions[h.key + way], name=name, name_ru=name_ru, count=1, **fields)


def _attacks(h: Holder) -> tuple[str, ...]:
    """Those made with it. A feature's copy of a weapon, as Frenzy is, has the weapon's name after its own."""
    return tuple(key for key, action in h.sheet.actions.items() if h.sheet.actions[h.key].name in action.name)


def _with_others(h: Holder) -> f.Sway:
    """Disadvantage with every other weapon."""
    actions = h.sheet.played.actions
    others = tuple(key for key, each in actions.items() if "weapon" in each.tags and key not in _attacks(h))
    return f.Sway(rolls=("attack",), way="disadvantage", when=When(actions=others, not_tags=("unarmed",)))


def _berserker_axe(h: Holder) -> Parts:
    berserk = f.Effect(name="Berserk", name_ru="Берсерк", note="It must attack the nearest creature with the axe.")
    provoked = When(other=Who(has=("enemy",)), me=Who(not_under=(berserk.name,)))
    rage = f.Save(to="me", ability="wis", dc=15, fail=(f.Apply(effect=berserk),))
    curse = f.On(moment="damaged", when=provoked, do=(rage,))
    return _stands(bonus(h.sheet.level, "max_hp"), _with_others(h), curse, manual=True)


def _venom(attack: Action, key: str) -> Action:
    sick = f.Apply(effect=f.Effect(condition="poisoned", duration=MINUTE))
    poison = f.Save(ability="con", dc=15, fail=(f.Hurt(dice=d("2d10"), type="poison"), sick))
    return _hit(f.If(when=When(me=Who(under=(key,))), then=(poison, f.Remove(to="me", named=(key,)))))(attack, key)


def _coat(h: Holder) -> Parts:
    coated = f.Effect(key=h.key, duration=MINUTE)
    return {"coat": on_self("action", coated, name="poison", name_ru="яд", uses=1)}


def _dance(h: Holder) -> Parts:
    tags = ("conjured", "melee")
    return {"dance": _once(h, "it dances", "танец", cost="bonus", reach=35, tags=tags)}


def _defend(h: Holder) -> Parts:
    own = When(actions=_attacks(h))
    return {
        f"guard_{n}": on_self(
            "free",
            f.Effect(key=h.key, until="turn_start", rules=(bonus(n, "ac"), bonus(-n, "attack", "damage", when=own))),
            name=f"+{n} to AC",
            name_ru=f"+{n} к КД",
            when=When(me=Who(not_under=(h.key,))),
        )
        for n in BONUSES
    }


def _thrower(attack: Action, key: str) -> Action:
    more = f.Hurt(dice=d("1d8"), when=When(other=Who(not_types=("giant",))))
    return _hit(more, f.Hurt(dice=d("2d8"), when=against("giant")))(attack, key) if attack.range else attack


def _ignite(h: Holder) -> Parts:
    own = When(actions=_attacks(h))
    ablaze = f.Effect(key=h.key, rules=(f.Add(to=("damage",), amount=d("2d6"), type="fire", when=own),))
    lit, unlit = When(me=Who(under=(h.key,))), When(me=Who(not_under=(h.key,)))
    return {
        "ignite": on_self("bonus", ablaze, name="ablaze", name_ru="пламя", when=unlit),
        "douse": on_self("bonus", name="put out", name_ru="погасить", when=lit, do=(f.Remove(named=(h.key,)),)),
    }


def _thunderbolts(h: Holder) -> Parts:
    pool = f"{h.key}_charges"
    stunned = (f.Apply(effect=f.Effect(condition="stunned", until="source_turn_end")),)
    around = f.Note(text="All within 30 ft of the target save too.", text_ru="Спасаются и все в 30 футах от цели.")
    do = (*h.sheet.actions[h.key].do, f.Save(ability="con", dc=17, fail=stunned), around)
    hurled = _once(h, "thunderclap", "гром", kind="ranged", reach=None, range=(20, 60), distance=20, shares=pool, do=do)
    return {"hurl": hurled, "charges": charges(pool, 5, "1d4+1"), **_stands(manual=True)}


def _avenger(h: Holder) -> Parts:
    paladin = h.sheet.build.classes.get("paladin", 0) if h.sheet.build else 0
    return _stands(replace(MAGIC_WARD, aura=f.Aura(feet=30 if paladin >= 17 else 10, whom="allies")))


def _lightning(h: Holder) -> Parts:
    bolt = f.Hurt(dice=d("4d6"), type="lightning")
    pool = f"{h.key}_bolt"
    line = act(
        "free", name="those in the line", name_ru="те, кто на линии", save="dex", dc=13, half=True, damage=bolt.dice,
        type=bolt.type, range=(120, 120), area=120, shape="line", uses=1, when=When(me=Who(out_of=pool, under=(pool,))),
    )  # fmt: skip
    flash = f.Effect(key=pool, on_self=True, until="turn_start")
    hurled = _once(h, "lightning", "молния", "_thrown", range=(120, 120), uses=1, do=(bolt,), effects=(flash,))
    return {"bolt": hurled, "line": line}


_LUCK = f.Feature(
    name="luck",
    name_ru="удача",
    uses=1,
    manual=True,  # Its wishes.
    rules=(bonus(1, "save"), f.On(moment="would_fail", price=f.Price(), do=(f.Adjust(reroll=True),))),
)

_AWED = f.Apply(effect=f.Effect(condition="frightened", until="source_turn_end"))
_DISRUPTS = f.If(
    when=When(tags=("damaging",), other=Who(types=("fiend", "undead"), hp_at_most=25)),
    then=(f.Save(ability="wis", dc=15, fail=(_DIES,), success=(_AWED,)),),
)
_SMITES = _hit(
    f.Hurt(dice=d("2d6"), when=_TWENTY),
    f.Hurt(dice=d("2d6"), when=replace(_TWENTY, other=Who(types=("construct",)))),
    replace(_DIES, when=replace(_TWENTY, other=Who(types=("construct",), hp_at_most=25))),
    rules=(bonus(2, "attack", "damage", when=against("construct")),),
)


def _terror(h: Holder) -> Parts:
    pool = f"{h.key}_charges"
    wave = replace(terror(30), shares=pool, tags=("selective",))
    return {"wave": wave, "charges": charges(pool, 3, "1d3")}


def _nine_lives(h: Holder) -> Parts:
    """It has the average of its 1d8 + 1 charges. Each save spends one, and a success gives that back."""
    own = _attacks(h)
    fit = When(actions=own, tags=("critical",), other=replace(LIVING, hp_at_most=99))
    save = f.Save(ability="con", dc=15, fail=(_DIES,), success=(f.Restore(to="me", of=f"{h.key}_lives"),))
    steal = f.On(moment="hits", when=fit, price=f.Price(), do=(save,))
    return {"lives": f.Feature(name="lives", name_ru="жизни", uses=5, per="never", rules=(steal,))}


def _sworn(attack: Action, key: str) -> Action:
    sworn = When(other=Who(mine=(key,)))
    rules = (
        f.Imbue(tags=("ignores_cover",), when=sworn),
        f.Add(to=("range",), way="at_least", amount=d("600"), when=sworn),
    )
    return _hit(f.Hurt(dice=d("3d6"), when=sworn), rules=rules)(attack, key)


def _oath(h: Holder) -> Parts:
    bound = f"{h.key}_bound"
    released = (f.Remove(to="source", named=(bound,)),)
    ends = tuple(f.On(moment=moment, do=released) for moment in ("dies", "ends"))
    week = 7 * 24 * 60 * MINUTE
    enemy = f.Effect(key=h.key, name="Sworn enemy", name_ru="Заклятый враг", duration=week, rules=ends)
    keen = f.Sway(rolls=("attack",), when=When(actions=_attacks(h), other=Who(mine=(h.key,))))
    oath = f.Effect(key=bound, on_self=True, duration=week, rules=(keen, _with_others(h)))
    free = When(me=Who(not_under=(bound,)), other=Who(has=("enemy",)))
    swear = act("free", uses=1, max_targets=1, when=free, effects=(enemy, oath))
    return {"swear": replace(swear, name="the oath", name_ru="клятва")}


_LIFE_STEALING = f.If(
    when=replace(_TWENTY, other=LIVING),
    then=(f.Hurt(dice=d("3d6"), type="necrotic"), f.Heal(to="me", way="temporary", share="all", share_of="necrotic")),
)
_LIMB = f.Note(text="A limb is lopped off.", text_ru="Отсечена конечность.")
_SHARP = f.If(when=_TWENTY, then=(f.Hurt(dice=d("4d6")), f.Chance(dice=d("1d20"), at_least=20, then=(_LIMB,))))
_HEADED = Who(not_types=("ooze",), lacks=("legendary",))
_BEHEADS = f.If(
    when=replace(_TWENTY, other=_HEADED),
    then=(replace(_DIES, when=tagged("damaging")),),
    otherwise=(f.Hurt(dice=d("6d8"), when=_TWENTY),),
)


def _wounding(h: Holder) -> Parts:
    bleeds = (f.Hurt(to="me", dice=d("1d4"), type="necrotic"), f.Save(to="me", ability="con", dc=15, success=END))
    wound = f.Effect(
        name="Wounded", name_ru="Рана", stacks=True, escape="medicine", dc=15,
        rules=(f.On(moment="turn_start", do=bleeds),),
    )  # fmt: skip
    own = When(actions=_attacks(h))
    rider = act("rider", name="wound", name_ru="рана", when=own, uses=1, per="turn", effects=(wound,))
    return {"wound": rider, **_stands(manual=True)}  # Which hit points can come back.


def _fish(h: Holder) -> Parts:
    pool = f"{h.key}_charges"
    return {"dominate": casts("dominate_beast", 15, pool)[""], "charges": charges(pool, 3, "1d3")}


def weapons() -> Iterator[Item]:
    for base in weapon_ids():
        name, name_ru = weapon_names(base)
        yield from (
            Item("weapon", f"{name} +{n}", f"{name_ru} +{n}", {}, "weapon", weapon=base, plus=n) for n in BONUSES
        )

    giants = f.If(
        when=against("giant"), then=(f.Hurt(dice=d("2d6")), f.Save(ability="str", dc=15, fail=(f.Apply(effect=PRONE),)))
    )
    bane = f.Save(when=replace(_TWENTY, other=Who(types=("giant",))), ability="con", dc=17, fail=(_DIES,))
    anything = ("longsword", *(base for base in weapon_ids() if base not in ("longsword", "net")))
    # fmt: off
    yield from _weapon("Berserker Axe", "Топор берсерка", _AXES, 1, gives=_berserker_axe)
    yield from _weapon("Dagger of Venom", "Кинжал яда", ("dagger",), 1, enchant=_venom, gives=_coat)
    yield from _weapon("Dancing Sword", "Танцующий меч", _SWORDS, gives=lambda h: {**_dance(h), **_stands(manual=True)})
    yield from _weapon("Defender", "Защитник", _SWORDS, 3, gives=_defend)
    yield from _weapon(
        "Dragon Slayer", "Убийца драконов", _SWORDS, 1, enchant=_hit(f.Hurt(dice=d("3d6"), when=against("dragon")))
    )
    yield from _weapon(
        "Dwarven Thrower", "Дварфийский метатель", ("warhammer",), 3, make={"range": (20, 60)}, enchant=_thrower
    )
    yield from _weapon("Flame Tongue", "Язык пламени", _SWORDS, gives=_ignite)
    yield from _weapon(
        "Frost Brand", "Морозный клинок", _SWORDS, enchant=_hit(f.Hurt(dice=d("1d6"), type="cold")),
        gives=_stands(f.Defend(types=("fire",))),
    )
    yield from _weapon("Giant Slayer", "Убийца великанов", _SWORDS + _AXES, 1, enchant=_hit(giants))
    yield from _weapon("Hammer of Thunderbolts", "Молот грома", ("maul",), 1, enchant=_hit(bane), gives=_thunderbolts)
    yield from _weapon(
        "Holy Avenger", "Святой мститель", _SWORDS, 3, gives=_avenger,
        enchant=_hit(f.Hurt(dice=d("2d10"), type="radiant", when=_UNHOLY)),
    )
    yield from _weapon("Javelin of Lightning", "Метательное копьё молнии", ("javelin",), gives=_lightning)
    yield from _weapon("Luck Blade", "Клинок удачи", _SWORDS, 1, gives={"luck": _LUCK})
    yield from _weapon(
        "Mace of Disruption", "Булава распада", ("mace",),
        enchant=_hit(f.Hurt(dice=d("2d6"), type="radiant", when=_UNHOLY), _DISRUPTS),
    )
    yield from _weapon("Mace of Smiting", "Булава кары", ("mace",), 1, enchant=_SMITES)
    yield from _weapon("Mace of Terror", "Булава ужаса", ("mace",), gives=_terror)
    yield from _weapon("Nine Lives Stealer", "Вор девяти жизней", _SWORDS, 2, gives=_nine_lives)
    yield from _weapon("Oathbow", "Лук клятвы", ("longbow",), enchant=_sworn, gives=_oath)
    yield from _weapon(
        "Scimitar of Speed", "Скимитар скорости", ("scimitar",), 2,
        gives=lambda h: {"quick": _once(h, "quick blow", "быстрый удар", cost="bonus")},
    )
    yield from _weapon(
        "Sun Blade", "Солнечный клинок", ("longsword",), 2,
        make={"type": "radiant", "properties": frozenset({"martial", "finesse"})},
        enchant=_hit(f.Hurt(dice=d("1d8"), when=against("undead"))),
    )
    yield from _weapon("Sword of Life Stealing", "Меч кражи жизни", _SWORDS, enchant=_hit(_LIFE_STEALING))
    yield from _weapon("Sword of Sharpness", "Меч остроты", _SLASHING_SWORDS, enchant=_hit(_SHARP))
    yield from _weapon("Sword of Wounding", "Меч ранения", _SWORDS, gives=_wounding)
    yield from _weapon("Trident of Fish Command", "Трезубец командования рыбами", ("trident",), gives=_fish)
    yield from _weapon("Vicious Weapon", "Жестокое оружие", anything, enchant=_hit(f.Hurt(dice=d("2d6"), when=_TWENTY)))
    yield from _weapon(  # That it ignores resistance is the GM's.
        "Vorpal Sword", "Меч головоруб", _SLASHING_SWORDS, 3, enchant=_hit(_BEHEADS), gives=_stands(manual=True)
    )
    # fmt: on
