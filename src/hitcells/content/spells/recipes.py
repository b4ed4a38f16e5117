"""The caster, and the few shapes from which the spells that run are put together."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from hitcells.content.character import Character
from hitcells.engine.model import features as f
from hitcells.engine.model.board import Catch
from hitcells.engine.model.dice import Dice, parse_dice
from hitcells.engine.model.names import BASE_DC, Ability, Cost, CreatureType, DamageType
from hitcells.engine.model.sheet import Action, Upcast
from hitcells.engine.model.when import Tag, When, Who

# By id. An entry says only what its record does not: the DC, slot, range, cost and duration are filled in afterwards.
Recipes = dict[str, Action]

Spell = partial(Action, kind="spell")
d = parse_dice


class Caster(NamedTuple):
    """What a stat block says of one who casts. The level makes cantrips grow; the modifier goes into healing."""

    level: int
    modifier: int
    dc: int
    to_hit: int
    ability: Ability = "int"

    @classmethod
    def of(cls, level: int, score: int, ability: Ability = "int") -> "Caster":
        """Work them out from the score of the spellcasting ability."""
        character = Character(level, {"int": score})
        modifier = character.modifier("int")
        return cls(level, modifier, character.dc("int"), character.proficiency + modifier, ability)

    def as_stated(self, dc: int | None, to_hit: int | None) -> "Caster":
        """With the numbers that a stat block prints. Either one gives the other."""
        if to_hit is None:
            to_hit = self.to_hit if dc is None else dc - BASE_DC
        return self._replace(dc=BASE_DC + to_hit if dc is None else dc, to_hit=to_hit)

    @property
    def cantrip_dice(self) -> int:
        return 1 + Character(self.level, {}).steps(5, 11, 17)

    def plus_modifier(self, dice: str) -> Dice:
        return Dice(d(dice).terms, self.modifier)

    def attack(self, damage: str, damage_type: DamageType, more: str | None = None) -> Action:
        return Spell(to_hit=self.to_hit, damage=d(damage), type=damage_type, upcast=growing(more))


def growing(more: str | None) -> Upcast | None:
    return Upcast(damage=d(more)) if more else None


def burst(save: Ability, damage: str, damage_type: DamageType, area: int | None, more: str | None = None) -> Action:
    """A save for half the damage, of all in an area or else of one."""
    return Spell(
        save=save,
        half=True,
        damage=d(damage),
        type=damage_type,
        area=area,
        max_targets=None if area else 1,
        upcast=growing(more),
    )


def on_one(*effects: f.Effect, save: Ability | None = None, more: bool = False, who: Who | None = None) -> Action:
    """With `more`, each level of slot above its own takes in another."""
    upcast = Upcast(targets=1) if more else None
    return Spell(save=save, max_targets=1, effects=effects, upcast=upcast, when=When(other=who) if who else None)


def on_self(*effects: f.Effect) -> Action:
    return Spell(self_only=True, effects=effects)


def effect(*rules: f.Rule) -> f.Effect:
    return f.Effect(rules=rules)


def repeated(cost: Cost, spell: Action) -> Action:
    """It works again while it lasts, for this cost and no slot."""
    return replace(spell, sustained=True, again=cost)


def zone(spell: Action, *catches: Catch) -> Action:
    """It works on whoever is caught in it. With no board, the GM says who that is by using it again."""
    return repeated("free", replace(spell, catches=catches, tags=(*spell.tags, "harmful")))


def way(word: str, word_ru: str, spell: Action, of: str | None = None) -> Action:
    """One of the caster's choices. The usual one has the spell's own id, and each of the others is `of` that."""
    return replace(spell, name=word, name_ru=word_ru, way_of=of)


def later(word: str, word_ru: str, cost: Cost, spell: Action, of: str) -> Action:
    """What the caster can do only while the spell lasts."""
    when = replace(spell.when or When(), me=Who(under=(of,)))
    return way(word, word_ru, repeated(cost, replace(spell, cost=cost, when=when, again_under=of)), of)


def unless_willing(save: Ability, *nodes: f.Do) -> tuple[f.Do, ...]:
    return (f.If(when=When(other=Who(has=("ally",))), then=nodes, otherwise=(f.Save(ability=save, fail=nodes),)),)


def tagged(*tags: Tag) -> When:
    return When(tags=tags)


def against(*types: CreatureType) -> When:
    return When(other=Who(types=types))


def hindered(*rolls: f.Roll, when: When | None = None) -> f.Sway:
    return f.Sway(rolls=rolls, way="disadvantage", when=when)


def ends_on(moment: f.Moment, when: When | None = None) -> f.On:
    return f.On(moment=moment, when=when, do=END)


def three_of_a_kind(ability: Ability, key: str, lost: tuple[f.Do, ...]) -> tuple[f.Rule, ...]:
    """A save as each turn ends. Three successes end the effect that has `key`, and three failures bring `lost`."""
    tallies = tuple(f"{key}_{kind}_{number}" for kind in ("saved", "failed") for number in (1, 2))
    forget = f.Remove(named=tallies)

    def count(kind: str, word: str, word_ru: str, third: tuple[f.Do, ...]) -> tuple[f.Do, ...]:
        one, two = (
            f.Effect(key=f"{key}_{kind}_{n}", name=f"{word}: {n} of 3", name_ru=f"{word_ru}: {n} из 3") for n in (1, 2)
        )
        second = f.If(
            when=When(me=Who(under=(one.key,))),
            then=(f.Apply(effect=two), f.Remove(named=(one.key,))),
            otherwise=(f.Apply(effect=one),),
        )
        return (f.If(when=When(me=Who(under=(two.key,))), then=third, otherwise=(second,)),)

    save = f.Save(
        ability=ability,
        success=count("saved", "Saves made", "Успехов", (f.Remove(named=(key,)),)),
        fail=count("failed", "Saves failed", "Провалов", (*lost, forget)),
    )
    return f.On(moment="turn_end", do=(save,)), f.On(moment="ends", do=(forget,))


END = (f.Remove(),)
ITS_TIME_UP = tagged("ran_out")
LIVING = Who(not_types=("undead", "construct"))
HUMANOID = Who(types=("humanoid",))
SHAPECHANGER = When(other=Who(has=("shapechanger",)))
OUTSIDERS: tuple[CreatureType, ...] = ("celestial", "elemental", "fey", "fiend")

STILL = f.Add(to=("speed",), way="at_most", amount=Dice())
UNTOUCHABLE = (f.Defend(way="unaffected"), f.Defend(way="immune"))
HARMLESS = f.Forbid(what=("acting",), when=tagged("harmful"))
IDLE = f.Forbid(what=("acting",), when=When(not_tags=("reaction", "opportunity")))
NO_ACTION = f.Forbid(what=("acting",), when=When(not_tags=("reaction", "opportunity", "bonus_action")))
LOSES_ACTION = f.Apply(
    to="me", effect=f.Effect(name="Loses its action", name_ru="Теряет действие", until="this_turn", rules=(NO_ACTION,))
)
SHAKEN_AWAKE = (ends_on("damaged"), ends_on("helped"))
ASLEEP = f.Effect(condition="unconscious", escape="action", rules=SHAKEN_AWAKE)
PRONE = f.Effect(condition="prone")
BANISHED = f.Effect(condition="incapacitated", name="Banished", name_ru="Изгнан", rules=(*UNTOUCHABLE, STILL))
SENT_AWAY = (f.Apply(effect=BANISHED), f.Push(way="teleports"))
# An attack spell gives its caster away only with that attack.
UNSEEN = f.Effect(condition="invisible", rules=(ends_on("attacks"), ends_on("casts", When(not_tags=("attack",)))))
FLYING = f.Forbid(what=("rough_ground",))
