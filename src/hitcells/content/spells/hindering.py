"""Spells that hold, charm, curse or send away."""

from msgspec.structs import replace

from hitcells.content.spells.recipes import (
    ASLEEP,
    BANISHED,
    END,
    HARMLESS,
    HUMANOID,
    IDLE,
    ITS_TIME_UP,
    LOSES_ACTION,
    OUTSIDERS,
    PRONE,
    SENT_AWAY,
    SHAKEN_AWAKE,
    STILL,
    UNTOUCHABLE,
    Caster,
    Recipes,
    Spell,
    d,
    effect,
    ends_on,
    hindered,
    on_one,
    repeated,
    tagged,
    three_of_a_kind,
    unless_willing,
    way,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.names import ADJACENT, DAY, Ability
from hitcells.engine.model.sheet import Action, Upcast
from hitcells.engine.model.when import When, Who

_BY_CASTER = When(other=Who(has=("source",)))
_CHARMABLE = Who(can_be=("charmed",))
_DISARMED = f.Effect(condition="disarmed")
_HARMED_BY_A_FOE = ends_on("damaged", When(other=Who(has=("enemy",))))
# One whom the caster's side is fighting is harder to win over.
_WARY = f.Sway(rolls=("resisted",), when=When(not_tags=("damaging",), other=Who(has=("enemy", "fighting"))))
_FLEEING = f.Forbid(what=("acting",), when=When(any_tags=("harmful", "spell"), not_tags=("reaction", "opportunity")))


def hindering_spells(caster: Caster) -> Recipes:
    return (
        _holds(caster) | _charms() | _commands() | _terrors() | _weakening(caster) | _curses() | _diseases(caster)
    ) | _exiles(caster)


def _holds(c: Caster) -> Recipes:
    held = f.Effect(condition="paralyzed", save="wis")
    laughing = f.Effect(
        condition="incapacitated",
        save="wis",
        rules=(
            f.On(moment="damaged", do=(f.Save(to="me", ability="wis", success=END),)),
            f.Sway(rolls=("save",), when=tagged("damaging", "enchantment", "incapacitated")),
            f.Forbid(what=("standing",)),
        ),
    )
    entranced = f.Effect(
        condition="charmed",
        escape="action",
        rules=(STILL, *SHAKEN_AWAKE),
        parts=(f.Effect(condition="incapacitated"),),
    )
    for_good = f.On(moment="ends", when=ITS_TIME_UP, do=(f.Apply(effect=f.Effect(condition="petrified")),))
    stone = (f.Apply(effect=f.Effect(condition="petrified", rules=(for_good,))), f.Remove(named=("hardening",)))
    hardening = f.Effect(
        condition="restrained",
        key="hardening",
        name="Turning to stone",
        name_ru="Каменеет",
        rules=three_of_a_kind("con", "hardening", stone),
    )
    dancing = f.Effect(
        disadvantage=("dex_save", "attack"),
        advantage=("attacked",),
        rules=(
            STILL,
            f.On(moment="turn_start", price=f.Price(), do=(LOSES_ACTION, f.Save(ability="wis", success=END))),
        ),
    )
    gripped = (f.Apply(effect=f.Effect(condition="restrained", until="source_turn_end")), f.Push(way="moves", feet=30))
    grip = f.Contest(skill=c.ability, bonus=c.modifier, against=("str",), then=gripped)
    let_go = f.Remove(to="affected", named=("telekinesis",), only_mine=True)
    awake = Who(lacks=("unconscious",), can_be=("charmed",))
    dazzled = f.Apply(effect=f.Effect(condition="blinded", until="source_turn_end"))
    return {
        "color_spray": Spell(
            area=15,
            do=(
                f.Pool(
                    dice=d("6d10"),
                    more=d("2d10"),
                    when=When(other=Who(lacks=("unconscious", "blinded"))),
                    then=(dazzled,),
                ),
            ),
        ),
        "flesh_to_stone": on_one(hardening, save="con"),
        "hideous_laughter": on_one(laughing, PRONE, save="wis", who=Who(int_at_least=5)),
        "hold_monster": on_one(held, save="wis", more=True, who=Who(not_types=("undead",))),
        "hold_person": on_one(held, save="wis", more=True, who=HUMANOID),
        "hypnotic_pattern": Spell(save="wis", area=30, effects=(entranced,), when=When(other=Who(lacks=("blinded",)))),
        "irresistible_dance": replace(on_one(dancing, who=_CHARMABLE), tags=("harmful",)),
        "levitate": Spell(
            max_targets=1, do=unless_willing("con", f.Apply(effect=effect(STILL)), f.Push(way="moves", feet=20))
        ),
        "sleep": Spell(
            area=20,
            tags=("sleep",),
            when=When(other=Who(not_types=("undead",), can_be=awake.can_be)),
            do=(f.Pool(dice=d("5d8"), more=d("2d8"), when=When(other=awake), then=(f.Apply(effect=ASLEEP),)),),
        ),
        "telekinesis": repeated(
            "action", Spell(max_targets=1, when=When(other=Who(largest="huge")), do=(let_go, grip))
        ),
    }


def _charms() -> Recipes:
    friendly = f.Effect(condition="charmed", rules=(_HARMED_BY_A_FOE,))
    ruled = f.Effect(
        condition="charmed",
        tags=("dominating",),
        rules=(f.On(moment="damaged", do=(f.Save(to="me", ability="wis", success=END),)),),
    )
    obeys = f.Note(text="It does as the caster says.", text_ru="Он делает то, что велит заклинатель.")

    def dominate(who: Who | None) -> Action:
        return replace(on_one(ruled, save="wis", who=who), rules=(_WARY,))

    suggestion = replace(on_one(effect(_HARMED_BY_A_FOE), save="wis", who=_CHARMABLE), do=(obeys,))
    calm = effect(f.Defend(way="immune", conditions=("charmed", "frightened")))
    dreaming = f.Effect(condition="charmed", ends_on_damage=True, parts=(f.Effect(condition="incapacitated"),))
    defied = Action(
        kind="other",
        cost="free",
        magical=True,
        max_targets=1,
        when=When(other=Who(mine=("geas",))),
        do=(f.Hurt(dice=d("5d10"), type="psychic"),),
    )
    distracted = (f.Effect(disadvantage=("perception",)),)
    return {
        "animal_friendship": on_one(friendly, save="wis", more=True, who=Who(types=("beast",), int_at_most=3)),
        "calm_emotions": Spell(
            area=20,
            when=When(other=HUMANOID),
            do=unless_willing("cha", f.Remove(named=("charmed", "frightened")), f.Apply(effect=calm)),
            manual=True,  # What it suppressed comes back, and it may make a foe indifferent instead.
        ),
        "charm_person": replace(on_one(friendly, save="wis", more=True, who=HUMANOID), rules=(_WARY,)),
        "compulsion": Spell(save="wis", area=30, when=When(other=_CHARMABLE), effects=(f.Effect(save="wis"),)),
        "dominate_beast": dominate(Who(types=("beast",))),
        "dominate_monster": dominate(None),
        "dominate_person": dominate(HUMANOID),
        "enthrall": Spell(save="wis", area=60, when=When(other=_CHARMABLE), effects=distracted, rules=(_WARY,)),
        "geas": replace(on_one(f.Effect(condition="charmed"), save="wis"), tags=("curse",)),
        "geas_defied": way("defied", "нарушен", defied, "geas"),
        "mass_suggestion": replace(suggestion, max_targets=12),
        "modify_memory": replace(on_one(dreaming, save="wis"), rules=(_WARY,)),
        "suggestion": suggestion,
    }


def _this_turn(name: str, name_ru: str, *rules: f.Rule) -> f.Apply:
    return f.Apply(effect=f.Effect(name=name, name_ru=name_ru, until="this_turn", rules=rules))


def _confused() -> f.On:
    die = d("1d10")
    only_melee = f.Forbid(what=("acting",), when=When(not_tags=("melee", "bonus_action")))
    wanders = _this_turn("Wanders at random", "Бредёт куда попало", IDLE)
    stands = _this_turn("Stands idle", "Стоит без дела", IDLE, STILL)
    lashes = _this_turn("Strikes at random", "Бьёт кого попало", only_melee)
    low = f.Chance(dice=die, same=True, at_least=2, then=(stands,), otherwise=(wanders,))
    high = f.Chance(dice=die, same=True, at_least=9, otherwise=(lashes,))
    return f.On(moment="turn_start", do=(f.Chance(dice=die, at_least=7, then=(high,), otherwise=(low,)),))


def _commands() -> Recipes:
    def command(word: str, word_ru: str, *nodes: f.Do, moves: bool = False) -> Action:
        obey = (*nodes, _this_turn(word.capitalize(), word_ru.capitalize(), IDLE, *(() if moves else (STILL,))), *END)
        told = f.Effect(until="turn_end", rules=(f.On(moment="turn_start", do=obey),))
        return way(word, word_ru, on_one(told, save="wis", more=True, who=Who(not_types=("undead",))), "command")

    return {
        "command": replace(command("halt", "стой"), way_of=None),
        "command_approach": command("approach", "подойди", moves=True),
        "command_drop": command("drop", "брось", f.Apply(effect=_DISARMED)),
        "command_flee": command("flee", "беги", moves=True),
        "command_grovel": command("grovel", "падай", f.Apply(effect=PRONE)),
        "confusion": Spell(
            save="wis", area=10, effects=(f.Effect(save="wis", no_reactions=True, rules=(_confused(),)),)
        ),
    }


def _terrors() -> Recipes:
    nightmare = f.Effect(condition="frightened", save="wis", save_first=True, turn_damage=d("4d10"), type="psychic")
    out_of_sight = f.On(
        moment="turn_end", when=When(source=Who(lacks=("seen",))), do=(f.Save(ability="wis", success=END),)
    )
    panicked = f.Effect(condition="frightened", rules=(_FLEEING,))

    rested = ends_on("rests", tagged("long_rest"))
    insane = f.Effect(key="feeblemind", name="Insane", name_ru="Безумен", duration=DAY, rules=(IDLE, rested))
    maddened = (f.Hurt(dice=d("6d6"), type="psychic"), f.Apply(effect=insane))

    def eyebite(word: str, word_ru: str, bitten: f.Effect) -> Action:
        steeled = f.Effect(key="eyebite_resisted", name="Resisted the gaze", name_ru="Выдержал взгляд")
        spell = on_one(bitten, save="wis", who=Who(not_mine=(steeled.key,)))
        spell = replace(spell, range=(60, 60), otherwise=(f.Apply(effect=steeled),))
        return way(word, word_ru, repeated("action", spell), "eyebite")

    return {
        "contact_other_plane": Spell(self_only=True, do=(f.Save(ability="int", dc=15, fail=maddened),)),
        "eyebite": replace(eyebite("asleep", "сон", ASLEEP), tags=("sleep",), way_of=None),
        "eyebite_panicked": eyebite("panicked", "паника", panicked),
        "eyebite_sickened": eyebite("sickened", "тошнота", f.Effect(disadvantage=("attack", "check"), save="wis")),
        "fear": Spell(
            save="wis", area=30, effects=(replace(panicked, rules=(_FLEEING, out_of_sight), parts=(_DISARMED,)),)
        ),
        "phantasmal_killer": replace(on_one(nightmare, save="wis"), upcast=Upcast(turn_damage=d("1d10"))),
        "weird": Spell(save="wis", area=30, effects=(nightmare,)),
    }


def _weakening(c: Caster) -> Recipes:
    outlined = effect(
        f.Sway(rolls=("attacked",), when=When(other=Who(has=("seeing",)))), f.Forbid(what=("invisibility",))
    )
    finishing = f.Effect(
        name="Finishing a spell",
        name_ru="Завершает заклинание",
        until="turn_end",
        rules=(f.On(moment="turn_start", do=(LOSES_ACTION, *END)),),
    )
    late = (f.Adjust(delay=True), f.Apply(effect=finishing))
    slowed = f.Effect(
        save="wis",
        ac=-2,
        no_reactions=True,
        rules=(
            f.Add(to=("speed",), way="halve"),
            f.Add(to=("save",), amount=d("-2"), when=tagged("dex")),
            f.Add(to=("attacks",), way="at_most", amount=d("1")),
            f.Forbid(what=("both",)),
            f.On(
                moment="would_cast",
                when=When(not_tags=("bonus_action", "reaction")),
                do=(f.Chance(dice=d("1d20"), at_least=11, then=late),),
            ),
        ),
    )
    feeble = f.Effect(save="con", rules=(f.Add(to=("damage",), way="halve", when=tagged("weapon", "str")),))
    blind, deaf = (
        on_one(f.Effect(condition=each, save="con"), save="con", more=True) for each in ("blinded", "deafened")
    )
    cursed = on_one(f.Effect(attack_bonus=d("-1d4"), save_bonus=d("-1d4")), save="cha", more=True)
    return {
        "bane": replace(cursed, max_targets=3),
        "blindness_deafness": way("blindness", "слепота", blind),
        "blindness_deafness_deaf": way("deafness", "глухота", deaf, "blindness_deafness"),
        "faerie_fire": Spell(save="dex", area=20, effects=(outlined,)),
        "ray_of_enfeeblement": Spell(to_hit=c.to_hit, effects=(feeble,)),
        "slow": Spell(save="wis", area=40, max_targets=6, effects=(slowed,)),
    }


def _curses() -> Recipes:
    def curse(word: str, word_ru: str, rule: f.Rule) -> Action:
        return way(
            word,
            word_ru,
            replace(on_one(effect(rule), save="wis"), tags=("curse",), upcast=Upcast(unheld_from=5)),
            "bestow_curse",
        )

    abilities: dict[Ability, tuple[str, str]] = {
        "str": ("Strength", "Сила"), "dex": ("Dexterity", "Ловкость"), "con": ("Constitution", "Телосложение"),
        "int": ("Intelligence", "Интеллект"), "wis": ("Wisdom", "Мудрость"), "cha": ("Charisma", "Харизма"),
    }  # fmt: skip
    withering = f.Add(to=("damage_taken",), amount=d("1d8"), type="necrotic", when=_BY_CASTER)
    stupor = f.On(moment="turn_start", do=(f.Save(ability="wis", fail=(LOSES_ACTION,)),))
    return {
        "bestow_curse": replace(curse("its attacks", "его атаки", hindered("attack", when=_BY_CASTER)), way_of=None),
        "bestow_curse_stupor": curse("stupor", "оцепенение", stupor),
        "bestow_curse_withering": curse("withering", "увядание", withering),
        **{
            f"bestow_curse_{ability}": curse(*words, hindered("check", "save", when=tagged(ability)))
            for ability, words in abilities.items()
        },
    }


def _diseases(c: Caster) -> Recipes:
    def disease(word: str, word_ru: str, *rules: f.Rule, blinds: bool = False) -> Action:
        sick = f.Effect(condition="blinded" if blinds else None, rules=rules)
        settled = (f.Apply(effect=replace(sick, duration=7 * 24 * 3600)), f.Remove(named=("incubating",)))
        incubating = replace(
            sick,
            key="incubating",
            name="Falling ill",
            name_ru="Заболевает",
            rules=(*rules, *three_of_a_kind("con", "incubating", settled)),
        )
        return way(word, word_ru, Spell(to_hit=c.to_hit, tags=("disease",), effects=(incubating,)), "contagion")

    def weak(ability: Ability, *more: f.Roll) -> f.Sway:
        return hindered("check", "save", *more, when=tagged(ability))

    reeling = f.On(moment="damaged", do=(f.Apply(to="me", effect=f.Effect(condition="stunned", until="turn_end")),))
    rot = (hindered("check", when=tagged("cha")), f.Defend(way="vulnerable"))
    return {
        "contagion": replace(disease("blinding sickness", "слепящая хворь", weak("wis"), blinds=True), way_of=None),
        "contagion_filth_fever": disease("filth fever", "грязевая лихорадка", weak("str", "attack")),
        "contagion_flesh_rot": disease("flesh rot", "гниение плоти", *rot),
        "contagion_mindfire": disease("mindfire", "горячка разума", weak("int"), _confused()),
        "contagion_seizure": disease("seizure", "припадок", weak("dex", "attack")),
        "contagion_slimy_doom": disease("slimy doom", "склизкая смерть", weak("con"), reeling),
    }


def _exiles(c: Caster) -> Recipes:
    stays = f.On(moment="ends", when=When(tags=("ran_out",), me=Who(types=OUTSIDERS)), do=(f.Apply(effect=BANISHED),))
    banished = replace(BANISHED, rules=(*BANISHED.rules, stays))
    lost = f.Effect(escape="int", dc=20, rules=(*UNTOUCHABLE, HARMLESS, STILL))
    enclosed = effect(*UNTOUCHABLE, HARMLESS, f.Add(to=("speed",), way="halve"))
    boxed, caged = effect(*UNTOUCHABLE, HARMLESS, STILL), effect(STILL)
    gone = (f.Push(way="teleports"),)
    return {
        "banishment": replace(on_one(banished, save="cha", more=True), do=gone),
        "forcecage": way("box", "ящик", Spell(area=10, tags=("harmful",), effects=(boxed,))),
        "forcecage_bars": way("cage", "клетка", Spell(area=20, tags=("harmful",), effects=(caged,)), "forcecage"),
        "imprisonment": replace(on_one(boxed, save="wis"), do=gone),
        "maze": replace(on_one(lost), tags=("harmful",), do=gone),
        "plane_shift": Spell(to_hit=c.to_hit, reach=ADJACENT, do=(f.Save(ability="cha", fail=SENT_AWAY),)),
        "plane_shift_travel": way("travel", "путешествие", Spell(max_targets=9, do=gone), "plane_shift"),
        "resilient_sphere": Spell(
            max_targets=1, when=When(other=Who(largest="large")), do=unless_willing("dex", f.Apply(effect=enclosed))
        ),
    }
