"""Spells that deal damage at once, as their prose has it: the data's own damage tables are wrong or thin for many."""

from msgspec.structs import replace

from hitcells.content.spells.recipes import (
    BANISHED,
    ITS_TIME_UP,
    LIVING,
    OUTSIDERS,
    SENT_AWAY,
    Caster,
    Recipes,
    Spell,
    against,
    burst,
    d,
    hindered,
    tagged,
    three_of_a_kind,
    way,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.names import HOUR, MINUTE, Ability, Condition, DamageType
from hitcells.engine.model.sheet import Action, Extra, Upcast
from hitcells.engine.model.when import When, Who

SUNLIGHT = hindered("resisted", when=When(tags=("radiant",), other=Who(types=("undead", "ooze"))))


def harming_spells(caster: Caster) -> Recipes:
    return _cantrips(caster) | _aimed(caster) | _bursts() | _words() | {"prismatic_spray": _prismatic_spray()}


def _cantrips(c: Caster) -> Recipes:
    n = c.cantrip_dice

    def avoided(save: Ability, sides: int, damage_type: DamageType, targets: int = 1) -> Action:
        return Spell(save=save, damage=d(f"{n}d{sides}"), type=damage_type, max_targets=targets)

    chilled = f.Apply(effect=f.Effect(no_healing=True, until="source_turn_start"))
    daunted = f.Effect(rules=(hindered("attack", when=When(other=Who(has=("source",)))),), until="source_turn_end")
    return {
        "acid_splash": avoided("dex", 6, "acid", targets=2),
        "chill_touch": replace(
            c.attack(f"{n}d8", "necrotic"),
            do=(f.If(when=against("undead"), then=(chilled, f.Apply(effect=daunted)), otherwise=(chilled,)),),
        ),
        "eldritch_blast": replace(c.attack("1d10", "force"), count=n),
        "fire_bolt": c.attack(f"{n}d10", "fire"),
        "poison_spray": avoided("con", 12, "poison"),
        "produce_flame": replace(c.attack(f"{n}d8", "fire"), range=(30, 30)),
        "ray_of_frost": replace(c.attack(f"{n}d8", "cold"), effects=(f.Effect(speed=-10, until="source_turn_start"),)),
        "sacred_flame": replace(avoided("dex", 8, "radiant"), tags=("ignores_cover",)),
        "shocking_grasp": replace(
            c.attack(f"{n}d8", "lightning"),
            effects=(f.Effect(no_reactions=True, until="turn_start"),),
            rules=(f.Sway(rolls=("attack",), when=When(other=Who(has=("metal_armor",)))),),
        ),
        "vicious_mockery": replace(
            avoided("wis", 4, "psychic"),
            effects=(f.Effect(disadvantage=("attack",), once=True, until="turn_end"),),
            when=When(other=Who(lacks=("deafened",))),
        ),
    }


def _aimed(c: Caster) -> Recipes:
    acid = f.On(moment="ends", when=ITS_TIME_UP, do=(f.Hurt(dice=d("2d4"), type="acid", more=d("1d4")),))
    rises = f.On(moment="turn_start", do=(f.Summon(forms=f.Forms(monsters=("zombie",)), effect=f.Effect()), f.Remove()))
    zombie = f.Apply(
        to="me",
        when=When(other=Who(types=("humanoid",), has=("dead",))),
        effect=f.Effect(name="A zombie is rising", name_ru="Зомби поднимается", rules=(rises,)),
    )
    addled = f.Effect(key="feeblemind", rules=(f.Forbid(what=("acting",), when=tagged("spell")),))
    witless = f.Note(text="Its Intelligence and Charisma are 1.", text_ru="Его Интеллект и Харизма равны 1.")
    return {
        "acid_arrow": replace(
            c.attack("4d4", "acid", "1d4"), half=True, effects=(f.Effect(until="turn_end", rules=(acid,)),)
        ),
        "blight": replace(
            burst("con", "8d8", "necrotic", None, "1d8"),
            when=When(other=LIVING),
            rules=(hindered("resisted", when=against("plant")), f.Imbue(tags=("maximised",), when=against("plant"))),
        ),
        "chain_lightning": replace(burst("dex", "10d8", "lightning", None), max_targets=4, upcast=Upcast(targets=1)),
        "disintegrate": replace(burst("dex", "10d6+40", "force", None, "3d6"), half=False, disintegrates=True),
        "feeblemind": Spell(
            max_targets=1,
            do=(f.Hurt(dice=d("4d6"), type="psychic"), f.Save(ability="int", fail=(f.Apply(effect=addled), witless))),
        ),
        "finger_of_death": replace(burst("con", "7d8+30", "necrotic", None), do=(zombie,), otherwise=(zombie,)),
        "guiding_bolt": replace(
            c.attack("4d6", "radiant", "1d6"),
            effects=(f.Effect(advantage=("attacked",), once=True, until="source_turn_end"),),
        ),
        "harm": replace(
            burst("con", "14d6", "necrotic", None),
            tags=("disease", "leaves_one"),
            do=(f.Sap(effect=f.Effect(key="disease", name="Harm", name_ru="Поражение", duration=HOUR)),),
        ),
        "hellish_rebuke": replace(
            burst("dex", "2d10", "fire", None, "1d10"),
            trigger="damaged",
            when=When(other=Who(has=("seen",), lacks=("itself", "dead"), within=60)),
        ),
        "inflict_wounds": c.attack("3d10", "necrotic", "1d10"),
        "magic_missile": Spell(unerring=True, count=3, damage=d("1d4+1"), type="force", upcast=Upcast(count=1)),
        "scorching_ray": replace(c.attack("2d6", "fire"), count=3, upcast=Upcast(count=1)),
    }


def _bursts() -> Recipes:
    dawn = (f.Remove(named=("darkness",)),)

    def flame_strike(growing: DamageType, other: DamageType) -> Action:
        return replace(burst("dex", "4d6", growing, 10, "1d6"), extra=(Extra(damage=d("4d6"), type=other),))

    return {
        "burning_hands": burst("dex", "3d6", "fire", 15, "1d6"),
        "circle_of_death": burst("con", "8d6", "necrotic", 60, "2d6"),
        "cone_of_cold": burst("con", "8d8", "cold", 60, "1d8"),
        "fire_storm": burst("dex", "7d10", "fire", 30),  # Ten 10-foot cubes, side by side.
        "fireball": burst("dex", "8d6", "fire", 20, "1d6"),
        "flame_strike": flame_strike("fire", "radiant"),
        "flame_strike_radiant": way("more radiance", "больше света", flame_strike("radiant", "fire"), "flame_strike"),
        "freezing_sphere": burst("con", "10d6", "cold", 60, "1d6"),
        "ice_storm": replace(
            burst("dex", "2d8", "bludgeoning", 20, "1d8"), extra=(Extra(damage=d("4d6"), type="cold"),)
        ),
        "lightning_bolt": replace(burst("dex", "8d6", "lightning", 100, "1d6"), tags=("line",)),
        "meteor_swarm": replace(burst("dex", "20d6", "fire", 40), extra=(Extra(damage=d("20d6"), type="bludgeoning"),)),
        "shatter": replace(
            burst("con", "3d8", "thunder", 10, "1d8"), rules=(hindered("resisted", when=against("construct")),)
        ),
        "sunburst": replace(
            burst("con", "12d6", "radiant", 60),
            effects=(f.Effect(condition="blinded", save="con", duration=MINUTE),),
            rules=(SUNLIGHT,),
            do=dawn,
            otherwise=dawn,
        ),
        "thunderwave": replace(burst("con", "2d8", "thunder", 15, "1d8"), do=(f.Push(feet=10),)),
        "wind_wall": burst("str", "3d8", "bludgeoning", 50),
    }


def _words() -> Recipes:
    """Those that measure hit points. [feature.hp-count]"""

    def at_most(hp: int) -> When:
        return When(other=Who(hp_at_most=hp))

    by_hp: tuple[f.Do, ...] = ()
    rows: list[tuple[int, int, tuple[Condition, ...]]] = [
        (50, MINUTE, ("deafened",)),
        (40, 10 * MINUTE, ("deafened", "blinded")),
        (30, HOUR, ("deafened", "blinded", "stunned")),
    ]
    for hp, seconds, conditions in rows:
        stricken = tuple(f.Apply(effect=f.Effect(condition=each, duration=seconds)) for each in conditions)
        by_hp = (f.If(when=at_most(hp), then=stricken, otherwise=by_hp),)
    slain = (f.Fate(becomes="dead"),)
    by_hp = (f.If(when=at_most(20), then=slain, otherwise=by_hp),)
    return {
        "divine_word": Spell(
            save="cha",
            area=30,
            when=When(other=Who(lacks=("deafened",))),
            do=(f.If(when=against(*OUTSIDERS), then=(*by_hp, *SENT_AWAY), otherwise=by_hp),),
        ),
        "power_word_kill": Spell(max_targets=1, tags=("harmful",), when=at_most(100), do=slain),
        "power_word_stun": Spell(
            max_targets=1, tags=("harmful",), when=at_most(150), effects=(f.Effect(condition="stunned", save="con"),)
        ),
    }


def prismatic_colours() -> list[tuple[f.Do, ...]]:
    """What each does, from red to violet."""

    def saved(*fail: f.Do, half: bool = False) -> tuple[f.Do, ...]:
        return (f.Save(ability="dex", half=half, fail=fail),)

    stone = (f.Apply(effect=f.Effect(condition="petrified")), f.Remove(named=("indigo",)))
    indigo = f.Effect(
        condition="restrained",
        key="indigo",
        name="Turning to stone",
        name_ru="Каменеет",
        rules=three_of_a_kind("con", "indigo", stone),
    )
    judged = (f.Save(ability="wis", fail=(f.Apply(effect=BANISHED),)), f.Remove())
    violet = f.Effect(condition="blinded", rules=(f.On(moment="source_turn_start", do=judged),))
    burning: tuple[DamageType, ...] = ("fire", "acid", "lightning", "poison", "cold")
    rays = [saved(f.Hurt(dice=d("10d6"), type=kind), half=True) for kind in burning]
    return [*rays, saved(f.Apply(effect=indigo)), saved(f.Apply(effect=violet))]


def _prismatic_spray() -> Action:
    rays = prismatic_colours()

    def table(rows: list[tuple[f.Do, ...]]) -> tuple[f.Do, ...]:
        die, found = d(f"1d{len(rows)}"), rows[0]
        for face, row in enumerate(rows[1:], 2):
            found = (f.Chance(dice=die, at_least=face, same=face < len(rows), then=row, otherwise=found),)
        return found

    # The eighth is two rays, and a d8 that may not show 8 is a d7. The `If` takes the targets one at a time.
    return Spell(area=60, do=(f.If(then=table([*rays, table(rays) * 2])),))
