"""Spells that protect or strengthen. An effect lasts as long as its spell, unless it names its own end."""

from msgspec.structs import replace

from hitcells.content.spells.recipes import (
    END,
    FLYING,
    HARMLESS,
    IDLE,
    OUTSIDERS,
    SENT_AWAY,
    STILL,
    UNSEEN,
    UNTOUCHABLE,
    Caster,
    Recipes,
    Spell,
    against,
    d,
    effect,
    ends_on,
    hindered,
    later,
    on_one,
    on_self,
    tagged,
    way,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import ADJACENT, Ability, CreatureType, DamageType
from hitcells.engine.model.sheet import Action, Upcast
from hitcells.engine.model.when import When, Who

_MUNDANE = When(not_tags=("magical",))
_WEAPON = tagged("weapon")
_BY_SIGHT = Who(has=("seeing",), lacks=("sensing",))
_ETHEREAL = f.Effect(name="Ethereal", name_ru="На Эфирном плане", rules=(*UNTOUCHABLE, HARMLESS))
_OTHERWORLDLY: tuple[CreatureType, ...] = (*OUTSIDERS, "undead")


def helping_spells(caster: Caster) -> Recipes:
    return _armours() | _wards(caster) | _elements() | _veils() | _boons(caster) | _blows() | _travel()


def _armours() -> Recipes:
    bare = Who(lacks=("light_armor", "medium_armor", "heavy_armor"))
    return {
        "barkskin": on_one(effect(f.Add(to=("ac",), way="at_least", amount=d("16")))),
        "mage_armor": on_one(effect(f.Add(to=("ac",), way="base", amount=d("13"), ability="dex")), who=bare),
        "shield": replace(on_self(f.Effect(ac=5, stops_unerring=True, until="source_turn_start")), trigger="hit"),
        "shield_of_faith": on_one(f.Effect(ac=2)),
        "stoneskin": on_one(effect(f.Defend(types=("bludgeoning", "piercing", "slashing"), when=_MUNDANE))),
    }


def _warded_from(*types: CreatureType) -> f.Effect:
    swayed = When(me=Who(has_any=("charmed", "frightened")), other=Who(types=types), any_tags=("charmed", "frightened"))
    return effect(
        hindered("attacked", when=against(*types)),
        f.Defend(way="immune", conditions=("charmed", "frightened"), when=against(*types)),
        f.Sway(rolls=("save",), when=swayed),
    )


def _wards(c: Caster) -> Recipes:
    spared = (f.Prevent(), *END)
    sanctuary = effect(
        f.On(moment="would_be_targeted", when=tagged("harmful"), do=(f.Save(ability="wis", fail=(f.Prevent(),)),)),
        ends_on("attacks"),
        ends_on("casts", tagged("harmful")),
    )
    flash = f.On(
        moment="was_hit",
        when=When(tags=("melee",), other=Who(types=("fiend", "undead"))),
        do=(f.Save(ability="con", fail=(f.Apply(effect=f.Effect(condition="blinded")),)),),
    )
    bond = f.Effect(
        key="warding_bond",
        ac=1,
        save_bonus=d("1"),
        rules=(f.Defend(), f.On(moment="damaged", do=(f.Hurt(to="source", share="all"),))),
    )
    sever = f.Remove(to="affected", named=("warding_bond",), only_mine=True)
    bonded = f.Effect(on_self=True, rules=(f.On(moment="drops", do=(sever, *END)),))
    free = effect(
        f.Forbid(what=("slowing", "rough_ground")),
        f.Defend(way="immune", conditions=("paralyzed", "restrained"), when=tagged("magical")),
        f.On(moment="turn_start", do=(f.Remove(named=("grappled", "restrained")),)),
    )
    within = f.Aura(feet=10, whom="allies")
    globe = f.Defend(
        way="unaffected", aura=within, when=When(tags=("spell",), level_at_most=5, other=Who(has=("enemy",)))
    )
    field = tuple(
        rule
        for aura in (None, f.Aura(feet=10))
        for rule in (
            f.Defend(way="unaffected", aura=aura, when=When(tags=("magical",), not_tags=("weapon",))),
            f.Forbid(what=("acting",), aura=aura, when=tagged("spell")),
        )
    )
    spent = f.Remove(to="me", named=("dispel_evil_and_good",))
    dismissal = Spell(
        to_hit=c.to_hit, reach=ADJACENT, when=against(*_OTHERWORLDLY), do=(f.Save(ability="cha", fail=SENT_AWAY), spent)
    )
    release = Spell(reach=ADJACENT, max_targets=1, cures=("charmed", "frightened"), do=(spent,))
    return {
        "antimagic_field": replace(on_self(effect(*field)), manual=True),  # What it suppresses is the GM's.
        "beacon_of_hope": Spell(
            area=30,
            effects=(
                effect(
                    f.Sway(rolls=("save",), when=When(any_tags=("wis", "death_save"))), f.Forbid(what=("poor_healing",))
                ),
            ),
        ),
        "death_ward": on_one(effect(f.On(moment="would_drop", do=spared), f.On(moment="would_be_slain", do=spared))),
        "dispel_evil_and_good": on_self(
            f.Effect(key="dispel_evil_and_good", rules=(hindered("attacked", when=against(*_OTHERWORLDLY)),))
        ),
        "dispel_evil_and_good_break": later("break", "снятие чар", "action", release, "dispel_evil_and_good"),
        "dispel_evil_and_good_dismiss": later("dismissal", "изгнание", "action", dismissal, "dispel_evil_and_good"),
        "freedom_of_movement": on_one(free),
        "globe_of_invulnerability": replace(on_self(effect(globe)), manual=True),  # So are spells from higher slots.
        "holy_aura": Spell(
            area=30, effects=(f.Effect(advantage=("save",), disadvantage=("attacked",), rules=(flash,)),)
        ),
        "magic_circle": Spell(area=10, effects=(_warded_from(*_OTHERWORLDLY),)),
        "mind_blank": on_one(
            effect(
                f.Defend(way="immune", types=("psychic",), conditions=("charmed",)),
                f.Defend(way="unaffected", when=tagged("divination")),
            )
        ),
        "protection_from_evil_and_good": on_one(_warded_from("aberration", *_OTHERWORLDLY)),
        "protection_from_poison": replace(
            on_one(f.Effect(resist=("poison",), rules=(f.Sway(rolls=("save",), when=tagged("poisoned")),))),
            cures=("poisoned",),
        ),
        "resistance": on_one(f.Effect(save_bonus=d("1d4"), once=True)),
        "sanctuary": on_one(sanctuary),
        "warding_bond": on_one(bond, bonded, who=Who(lacks=("itself",))),
    }


def _elements() -> Recipes:
    def shield(resists: DamageType, deals: DamageType) -> Action:
        near = When(tags=("melee",), other=Who(within=ADJACENT))
        answer = f.On(moment="was_hit", when=near, do=(f.Hurt(dice=d("2d8"), type=deals),))
        return on_self(f.Effect(resist=(resists,), rules=(answer,)))

    usual = "protection_from_energy"
    others: dict[DamageType, str] = {
        "acid": "кислота",
        "cold": "холод",
        "lightning": "электричество",
        "thunder": "звук",
    }
    return {
        "fire_shield": way("warm", "тёплый", shield("cold", "fire")),
        "fire_shield_chill": way("chill", "холодный", shield("fire", "cold"), "fire_shield"),
        usual: way("fire", "огонь", on_one(f.Effect(resist=("fire",)))),
        **{f"{usual}_{kind}": way(kind, ru, on_one(f.Effect(resist=(kind,))), usual) for kind, ru in others.items()},
    }


def _duplicate(number: int, at_least: int) -> f.Effect:
    """The last of those that are left draws the attack, on a roll that depends on how many they are."""
    is_last = When(
        tags=("attack",), me=Who(not_under=(f"duplicate_{number + 1}",)) if number < 3 else None, other=_BY_SIGHT
    )
    drawn = f.Chance(dice=d("1d20"), at_least=at_least, then=(f.Adjust(decoy=10),))
    return f.Effect(
        key=f"duplicate_{number}",
        name=f"Duplicate {number}",
        name_ru=f"Двойник {number}",
        rules=(f.On(moment="would_be_targeted", when=is_last, do=(drawn,)),),
    )


def _veils() -> Recipes:
    vanish = f.Chance(dice=d("1d20"), at_least=11, then=(f.Apply(effect=replace(_ETHEREAL, until="turn_start")),))
    mist = effect(
        f.Defend(when=_MUNDANE),
        f.Sway(rolls=("save",), when=When(any_tags=("str", "dex", "con"))),
        f.Add(to=("speed",), way="at_most", amount=d("10")),
        f.Forbid(what=("acting",), when=When(any_tags=("harmful", "spell"))),
        ends_on("drops"),
    )
    in_stone = f.Effect(escape="action", rules=(*UNTOUCHABLE, HARMLESS, STILL))
    suspended = f.Effect(condition="invisible", ends_on_damage=True, parts=(f.Effect(condition="incapacitated"),))
    return {
        "blink": on_self(effect(f.On(moment="turn_end", do=(vanish,)))),
        "blur": on_self(effect(hindered("attacked", when=When(other=Who(lacks=("sensing",)))))),
        "darkvision": on_one(effect(f.See(feet=60, dark=True))),
        "etherealness": on_self(_ETHEREAL),
        "gaseous_form": on_one(mist),
        "greater_invisibility": on_one(f.Effect(condition="invisible")),
        "invisibility": on_one(UNSEEN, more=True),
        "meld_into_stone": replace(on_self(in_stone), manual=True),
        "mirror_image": on_self(_duplicate(1, 11), _duplicate(2, 8), _duplicate(3, 6)),
        "mislead": on_self(UNSEEN, f.Effect()),  # The double outlasts the invisibility.
        "pass_without_trace": Spell(
            area=30, effects=(effect(f.Add(to=("check",), amount=d("10"), when=tagged("stealth"))),)
        ),
        "see_invisibility": on_self(effect(f.See(feet=5280))),
        "sequester": on_one(suspended),
        "true_seeing": on_one(effect(f.See(feet=120, truly=True))),
    }


def _boons(c: Caster) -> Recipes:
    def enhance(ability: Ability, word: str, word_ru: str) -> Action:
        spell = on_one(effect(f.Sway(rolls=("check",), when=tagged(ability))), more=True)
        return way(word, word_ru, spell, "enhance_ability")

    lethargy = f.Effect(name="Lethargy", name_ru="Вялость", until="turn_end", rules=(IDLE, STILL))
    hasted = f.Effect(
        ac=2,
        advantage=("dex_save",),
        rules=(
            f.Add(to=("speed",), way="double"),
            f.Allow(second=True, basic=("dash", "disengage", "hide", "simple", "grapple", "shove")),
            f.Allow(second=True, when=_WEAPON),
            f.Add(
                to=("attacks",), way="at_most", amount=d("1"), when=When(tags=("second_action",), not_tags=("bought",))
            ),
            f.On(moment="ends", do=(f.Apply(effect=lethargy),)),
        ),
    )
    brave = effect(
        f.Defend(way="immune", conditions=("frightened",)),
        f.On(moment="turn_start", do=(f.Heal(dice=Dice((), max(0, c.modifier)), way="temporary"),)),
    )
    feasted = f.Effect(
        duration=24 * 3600,
        advantage=("wis_save",),
        rules=(
            f.Defend(way="immune", types=("poison",), conditions=("poisoned", "frightened")),
            f.Add(to=("max_hp",), amount=d("11")),  # The average of its 2d10.
        ),
    )
    return {
        "bless": replace(on_one(f.Effect(attack_bonus=d("1d4"), save_bonus=d("1d4")), more=True), max_targets=3),
        "enhance_ability": replace(enhance("con", "bear", "медведь"), temp_hp=d("2d6"), way_of=None),
        "enhance_ability_bull": enhance("str", "bull", "бык"),
        "enhance_ability_cat": enhance("dex", "cat", "кошка"),
        "enhance_ability_eagle": enhance("cha", "eagle", "орёл"),
        "enhance_ability_fox": enhance("int", "fox", "лиса"),
        "enhance_ability_owl": enhance("wis", "owl", "сова"),
        "foresight": on_one(
            f.Effect(
                advantage=("attack", "check", "save"), disadvantage=("attacked",), rules=(f.Forbid(what=("surprise",)),)
            )
        ),
        "glibness": on_self(effect(f.Reroll(rolls=("check",), least=15, when=tagged("cha")))),
        "guidance": on_one(f.Effect(check_bonus=d("1d4"), once=True)),
        "haste": on_one(hasted),
        "heroes_feast": Spell(
            max_targets=13, cures=("poisoned",), effects=(feasted,), do=(f.Remove(named=("disease",)),)
        ),
        "heroism": replace(on_one(brave, more=True), cures=("frightened",)),
    }


def _blows() -> Recipes:
    def enchanted(bonus: int) -> tuple[f.Do, ...]:
        wielded = When(tags=("weapon",), not_tags=("unarmed",))
        keen = f.Add(to=("attack", "damage"), amount=Dice((), bonus), when=wielded)
        return (f.Apply(effect=effect(keen, f.Imbue(tags=("magical",), when=wielded))),)

    stronger = f.If(when=When(level_at_most=5), then=enchanted(2), otherwise=enchanted(3))
    brand = (
        f.Hurt(dice=d("2d6"), type="radiant", more=d("1d6")),
        f.Apply(effect=effect(f.Forbid(what=("invisibility",)))),
        *END,
    )
    claws = effect(
        f.Add(to=("attack",), amount=d("1"), when=tagged("unarmed")),
        f.Add(to=("damage",), amount=d("1d6"), when=tagged("unarmed")),  # The usual 1 stands for the +1.
        f.Imbue(tags=("magical",), when=tagged("unarmed")),
    )
    in_casters_turn = When(other=Who(has=("source",)), not_tags=("reaction",))
    enlarged = f.Effect(advantage=("str_check", "str_save"), weapon_damage=d("1d4"), tags=("enlarging",))
    reduced = f.Effect(
        tags=("reducing",),
        disadvantage=("str_check", "str_save"),
        weapon_damage=d("-1d4"),
        rules=(f.Add(to=("damage",), way="at_least", amount=d("1"), when=_WEAPON),),
    )
    # The mark moves for nothing only once its bearer has dropped.
    fallen = f.Effect(key="quarry_fallen", name="May move the mark", name_ru="Может перенести метку")
    quarry = f.Effect(
        key="quarry",
        name="Hunter's quarry",
        name_ru="Добыча охотника",
        mark_damage=d("1d6"),
        rules=(f.On(moment="drops", do=(f.Apply(to="source", effect=fallen),)),),
    )
    moved = (
        f.Remove(to="me", named=(fallen.key,)),
        f.Remove(to="affected", named=(quarry.key,), only_mine=True),
        f.Apply(effect=quarry),
    )
    return {
        "alter_self": way("natural weapons", "природное оружие", on_self(claws)),
        "branding_smite": on_self(effect(f.On(moment="hits", when=_WEAPON, do=brand))),
        "divine_favor": on_self(f.Effect(weapon_damage=d("1d4"), type="radiant")),
        "enlarge_reduce": way("enlarge", "увеличение", on_one(enlarged)),
        "enlarge_reduce_reduce": way("reduce", "уменьшение", on_one(reduced, save="con"), "enlarge_reduce"),
        "hunters_mark": Spell(max_targets=1, do=moved, sustained=True, again="bonus", again_under=fallen.key),
        "magic_weapon": Spell(
            max_targets=1, do=(f.If(when=When(level_at_most=3), then=enchanted(1), otherwise=(stronger,)),)
        ),
        "true_strike": on_one(
            f.Effect(until="source_turn_end", rules=(f.Sway(rolls=("attacked",), once=True, when=in_casters_turn),))
        ),
    }


def _travel() -> Recipes:
    def teleport(feet: int, companions: int = 0) -> Action:
        leap = f.Push(way="teleports", feet=feet)
        along = (replace(leap, when=When(other=Who(lacks=("itself",)))),) if companions else ()
        return Spell(self_only=not companions, max_targets=companions or None, do=(replace(leap, to="me"), *along))

    return {
        "dimension_door": teleport(500, companions=1),
        "expeditious_retreat": on_self(effect(f.Allow(basic=("dash",)))),
        "fly": on_one(effect(f.Add(to=("speed",), way="base", amount=d("60")), FLYING), more=True),
        "longstrider": replace(on_one(f.Effect(speed=10)), upcast=Upcast(targets=1)),
        "misty_step": teleport(30),
        "teleport": teleport(0, companions=8),
        "word_of_recall": teleport(0, companions=5),
    }
