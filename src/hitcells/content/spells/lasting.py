"""Spells that strike again and again: conjured weapons, clouds and walls."""

from msgspec.structs import replace

from hitcells.content.spells.harming import SUNLIGHT, prismatic_colours
from hitcells.content.spells.recipes import (
    ASLEEP,
    HARMLESS,
    IDLE,
    NO_ACTION,
    OUTSIDERS,
    PRONE,
    SHAPECHANGER,
    STILL,
    Caster,
    Recipes,
    Spell,
    against,
    burst,
    d,
    effect,
    ends_on,
    hindered,
    later,
    on_self,
    repeated,
    tagged,
    way,
    zone,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.board import Catch
from hitcells.engine.model.names import ADJACENT, MINUTE, Ability, DamageType
from hitcells.engine.model.sheet import Action, Upcast
from hitcells.engine.model.when import When, Who

_LINGERING: tuple[Catch, ...] = ("entering", "turn_end")
_SHAKEN = f.Save(
    ability="con", when=When(other=Who(has=("concentrating",))), fail=(f.Remove(named=("concentrating",)),)
)


def lasting_spells(caster: Caster) -> Recipes:
    return (
        _weapons(caster)
        | _arcane_hand(caster)
        | _beams()
        | _clouds()
        | _grounds()
        | _walls()
        | _guardians()
        | _symbols()
    )


def _conjured(spell: Action) -> Action:
    return replace(spell, tags=("melee", "conjured"))


def _weapons(c: Caster) -> Recipes:
    spirit = Spell(
        to_hit=c.to_hit, damage=c.plus_modifier("1d8"), type="force", upcast=Upcast(damage=d("1d8"), every=2)
    )
    blade = replace(c.attack("3d6", "fire"), reach=ADJACENT, upcast=Upcast(damage=d("1d6"), every=2))
    staff = Action(
        kind="melee",
        reach=ADJACENT,
        to_hit=c.to_hit,
        damage=c.plus_modifier("1d8"),
        type="bludgeoning",
        magical=True,
        ability=c.ability,
        tags=("simple",),
        replaces=("club", "quarterstaff", "quarterstaff_two_handed"),
    )
    staffs = When(actions=("shillelagh_strike",))  # So it is a wind-up, and goes before the blow.
    return {
        "arcane_sword": repeated("bonus", _conjured(c.attack("3d10", "force"))),
        "faithful_hound": repeated("free", _conjured(c.attack("4d8", "piercing"))),
        # Evoking the blade is a bonus action and the blow an action, so one declaration does both.
        "flame_blade": repeated("action", replace(blade, cost="action")),
        "shillelagh": on_self(f.Effect(key="shillelagh", rules=(f.Imbue(tags=("magical",), when=staffs),))),
        "shillelagh_strike": later("strike", "удар", "action", staff, "shillelagh"),
        "spiritual_weapon": repeated("bonus", _conjured(spirit)),
        "vampiric_touch": repeated("action", replace(c.attack("3d6", "necrotic", "1d6"), reach=ADJACENT, drains=True)),
    }


def _arcane_hand(c: Caster) -> Recipes:
    """The hand's own AC and hit points, and its standing between, are the GM's."""

    def contest(word: str, word_ru: str, won: f.Do, *against: f.Contest) -> Action:
        spell = Spell(
            max_targets=1,
            do=tuple(replace(each, then=(won,)) for each in against),
            when=When(other=Who(largest="huge")) if isinstance(won, f.Apply) else None,
            manual=True,
        )
        return way(word, word_ru, repeated("bonus", spell), "arcane_hand")

    shove = f.Contest(skill="str", bonus=8, against=("athletics",))
    grip = f.Contest(skill="str", bonus=8, against=("athletics", "acrobatics"))
    crush = Spell(
        max_targets=1,
        when=When(other=Who(mine=("arcane_hand_grasp",))),
        do=(f.Hurt(dice=c.plus_modifier("2d6"), type="bludgeoning", more=d("2d6")),),
    )
    fist = replace(_conjured(c.attack("4d8", "force", "2d8")), manual=True)
    return {
        "arcane_hand": way("fist", "кулак", repeated("bonus", fist)),
        "arcane_hand_push": contest("push", "толчок", f.Push(feet=5 + 5 * max(0, c.modifier)), shove),
        "arcane_hand_grasp": contest("grasp", "захват", f.Apply(effect=f.Effect(condition="grappled")), grip),
        "arcane_hand_crush": later("crush", "сжатие", "bonus", crush, "arcane_hand"),
    }


def _beams() -> Recipes:
    sphere = burst("dex", "2d6", "fire", None, "1d6")
    seared = f.Hurt(dice=d("2d8"), type="fire", more=d("1d8"))
    wincing = f.Apply(effect=f.Effect(until="source_turn_start", rules=(hindered("attack", "check"),)))
    drops = f.Save(ability="con", fail=(f.Apply(effect=f.Effect(condition="disarmed")),), success=(wincing,))
    swelling = f.Effect(
        key="delayed_blast_fireball",
        stacks=True,
        rules=(f.Add(to=("damage",), amount=d("1d6"), when=When(actions=("delayed_blast_fireball",))),),
    )
    bead = replace(effect(f.On(moment="turn_end", do=(f.Apply(effect=swelling),))), on_self=True)
    spent = (f.Remove(to="me", named=("delayed_blast_fireball",)),)
    return {
        "call_lightning": repeated("action", burst("dex", "3d10", "lightning", 5, "1d10")),
        # Cast at nobody, the bead waits. That it bursts when the concentration breaks is the GM's.
        "delayed_blast_fireball": zone(
            replace(burst("dex", "12d6", "fire", 20, "1d6"), effects=(bead,), do=spent, otherwise=spent, manual=True),
            "appearing",
        ),
        "flaming_sphere": repeated("bonus", sphere),
        "flaming_sphere_heat": later("ends a turn beside it", "ход окончен рядом", "free", sphere, "flaming_sphere"),
        # Armour cannot be dropped, so no save is rolled for it.
        "heat_metal": repeated("bonus", Spell(max_targets=1, do=(seared, wincing))),
        "heat_metal_held": way(
            "a held weapon", "оружие в руках", repeated("bonus", Spell(max_targets=1, do=(seared, drops))), "heat_metal"
        ),
        "moonbeam": zone(
            replace(
                burst("con", "2d10", "radiant", 5, "1d10"),
                rules=(hindered("resisted", when=SHAPECHANGER),),
                do=(f.Remove(tags=("shapechange",), when=SHAPECHANGER),),
            )
        ),
        "sunbeam": repeated(
            "action",
            replace(
                burst("con", "6d8", "radiant", 60),
                effects=(f.Effect(condition="blinded", until="source_turn_start"),),
                rules=(SUNLIGHT,),
                tags=("line",),
            ),
        ),
    }


def _clouds() -> Recipes:
    obscured = f.Effect(condition="blinded", parts=(f.Effect(condition="invisible"),))
    hushed = f.Effect(
        condition="deafened",
        rules=(f.Defend(way="immune", types=("thunder",)), f.Forbid(what=("acting",), when=tagged("spell", "verbal"))),
    )
    retching = effect(NO_ACTION, ends_on("turn_end"))

    def storm(word: str, word_ru: str, spell: Action) -> Action:
        return later(word, word_ru, "free", spell, "storm_of_vengeance")

    def falling(dice: str, kind: DamageType) -> Action:
        return Spell(area=360, do=(f.Hurt(dice=d(dice), type=kind),))

    thunder = replace(
        burst("con", "2d6", "thunder", 360),
        half=False,
        effects=(f.Effect(condition="deafened", duration=5 * MINUTE), f.Effect(key="storm_of_vengeance", on_self=True)),
        manual=True,
    )
    bolts = replace(burst("dex", "10d6", "lightning", None), max_targets=6)
    return {
        "cloudkill": zone(burst("con", "5d8", "poison", 20, "1d8")),
        "darkness": zone(Spell(area=15, effects=(obscured,)), "appearing", "inside"),
        "fog_cloud": zone(Spell(area=20, effects=(obscured,)), "appearing", "inside"),
        "gust_of_wind": zone(
            Spell(save="str", area=60, tags=("line",), do=(f.Push(feet=15),)), "appearing", "turn_start"
        ),
        "incendiary_cloud": zone(burst("dex", "10d8", "fire", 20), "appearing", *_LINGERING),
        "insect_plague": zone(burst("con", "4d10", "piercing", 20, "1d10"), "appearing", *_LINGERING),
        "silence": zone(Spell(area=20, effects=(hushed,)), "appearing", "inside"),
        "stinking_cloud": zone(
            Spell(
                save="con", area=20, tags=("poison",), when=When(other=Who(can_be=("poisoned",))), effects=(retching,)
            ),
            "appearing",
            "turn_start",
        ),
        "storm_of_vengeance": thunder,
        "storm_of_vengeance_acid": storm("round 2", "раунд 2", falling("1d6", "acid")),
        "storm_of_vengeance_lightning": storm("round 3", "раунд 3", bolts),
        "storm_of_vengeance_hail": storm("round 4", "раунд 4", falling("2d6", "bludgeoning")),
        "storm_of_vengeance_cold": storm("rounds 5–10", "раунды 5–10", falling("1d6", "cold")),
    }


def _grounds() -> Recipes:
    stuck = f.Effect(condition="restrained", escape="str")
    squeezed = replace(stuck, or_escape="dex", turn_damage=d("3d6"), type="bludgeoning")
    hallowed = Spell(area=200, when=against(*OUTSIDERS, "undead"), do=(f.Hurt(dice=d("5d10"), type="radiant"),))
    slipping = Spell(save="dex", effects=(PRONE,), do=(_SHAKEN,), otherwise=(_SHAKEN,))
    aloft = f.Effect(name="Has fallen upward", name_ru="Упал вверх", rules=(STILL,))
    return {
        "reverse_gravity": Spell(save="dex", area=50, effects=(aloft,), manual=True),
        "black_tentacles": zone(
            replace(
                burst("dex", "3d6", "bludgeoning", 20),
                half=False,
                effects=(squeezed,),
                when=When(other=Who(not_mine=("restrained",))),  # Those are squeezed by themselves.
            )
        ),
        "earthquake": zone(replace(slipping, area=100, manual=True), "appearing"),
        "entangle": Spell(save="str", area=20, effects=(stuck,)),
        "forbiddance": zone(replace(hallowed, range=(200, 200))),
        "grease": zone(Spell(save="dex", area=10, effects=(PRONE,)), "appearing", *_LINGERING),
        "sleet_storm": zone(replace(slipping, area=40)),
        "spike_growth": way(
            "5 ft", "5 футов", zone(Spell(area=20, do=(f.Hurt(dice=d("2d4"), type="piercing"),)), "each_step")
        ),
        "web": zone(Spell(save="dex", area=20, effects=(stuck,))),
    }


def _walls() -> Recipes:
    heat = Spell(area=60, catches=_LINGERING, do=(f.Hurt(dice=d("5d8"), type="fire", more=d("1d8")),))
    frost, thorns = burst("con", "5d6", "cold", 10, "1d6"), burst("dex", "7d8", "slashing", 60, "1d8")
    dazzling = Spell(save="con", effects=(f.Effect(condition="blinded", duration=MINUTE),), manual=True)
    layers = Spell(max_targets=1, do=tuple(node for colour in prismatic_colours() for node in colour))
    return {
        "prismatic_wall": zone(dazzling),
        "prismatic_wall_through": later("through it", "сквозь неё", "free", layers, "prismatic_wall"),
        "blade_barrier": zone(burst("dex", "6d10", "slashing", 100)),
        "wall_of_fire": zone(burst("dex", "5d8", "fire", 60, "1d8"), "appearing"),
        "wall_of_fire_heat": later("in or beside it", "в ней или рядом", "free", heat, "wall_of_fire"),
        "wall_of_ice": burst("dex", "10d6", "cold", 10, "2d6"),
        "wall_of_ice_air": later("through a breach", "через пролом", "free", frost, "wall_of_ice"),
        "wall_of_thorns": zone(burst("dex", "7d8", "piercing", 60, "1d8"), "appearing"),
        "wall_of_thorns_through": later(
            "through it", "сквозь неё", "free", replace(thorns, catches=_LINGERING), "wall_of_thorns"
        ),
    }


def _guardians() -> Recipes:
    def spirits(kind: DamageType) -> Action:
        around = f.Aura(feet=15, whom="enemies", entering=True)
        strike = f.Save(ability="wis", half=True, fail=(f.Hurt(dice=d("3d8"), type=kind, more=d("1d8")),))
        aura = effect(
            f.On(moment="turn_start", aura=around, do=(strike,)), f.Add(to=("speed",), way="halve", aura=around)
        )
        return zone(replace(burst("wis", "3d8", kind, 15, "1d8"), effects=(replace(aura, on_self=True),)))

    return {
        "guardian_of_faith": zone(
            replace(burst("dex", "20", "radiant", 10), effects=(f.Effect(on_self=True, most_damage=60),)), "entering"
        ),
        "spirit_guardians": spirits("radiant"),
        "spirit_guardians_necrotic": way("fiendish", "исчадия", spirits("necrotic"), "spirit_guardians"),
    }


def _symbols() -> Recipes:
    def symbol(word: str, word_ru: str, spell: Action) -> Action:
        return way(word, word_ru, zone(replace(spell, range=(60, 60)), "appearing", *_LINGERING), "symbol")

    def for_a_minute(save: Ability, suffered: f.Effect) -> Action:
        return Spell(save=save, area=60, effects=(replace(suffered, duration=MINUTE),))

    asleep = Spell(save="wis", area=60, tags=("sleep",), effects=(replace(ASLEEP, duration=10 * MINUTE),))
    return {
        "symbol": replace(symbol("death", "смерть", burst("con", "10d10", "necrotic", 60)), way_of=None),
        "symbol_discord": symbol("discord", "раздор", for_a_minute("con", f.Effect(disadvantage=("attack", "check")))),
        "symbol_fear": symbol(
            "fear",
            "страх",
            for_a_minute("wis", f.Effect(condition="frightened", parts=(f.Effect(condition="disarmed"),))),
        ),
        "symbol_hopelessness": symbol("hopelessness", "отчаяние", for_a_minute("cha", effect(HARMLESS))),
        "symbol_insanity": symbol("insanity", "безумие", for_a_minute("int", effect(IDLE))),
        "symbol_pain": symbol("pain", "боль", for_a_minute("con", f.Effect(condition="incapacitated"))),
        "symbol_sleep": symbol("sleep", "сон", asleep),
        "symbol_stunning": symbol("stunning", "ошеломление", for_a_minute("wis", f.Effect(condition="stunned"))),
    }
