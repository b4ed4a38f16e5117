"""The few shapes that many features share."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from hitcells.content.classes.draft import Draft
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice, Term
from hitcells.engine.model.names import MINUTE, SHIELD_AC, Ability, Cost, CreatureType, Period
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import When, Who

FLAVOUR = f.Feature(flavour=True)
BY_THE_GM = f.Feature(manual=True)
OWN_PRICE = f.Price()


def dice(number: int, sides: int, bonus: int = 0) -> Dice:
    return Dice((Term(number, sides, number),), bonus)


def flat(amount: int) -> Dice:
    return Dice((), amount)


def runs(*rules: f.Rule, uses: int | None = None, per: Period = "long", manual: bool = False) -> f.Feature:
    return f.Feature(rules=rules, uses=uses, per=per, manual=manual)


def act(cost: Cost, **fields: Any) -> Action:
    return Action(kind="other", cost=cost, **fields)


def on_self(cost: Cost, *effects: f.Effect, **fields: Any) -> Action:
    return act(cost, self_only=True, effects=effects, **fields)


def once_a_turn(damage: Dice, when: When, **fields: Any) -> Action:
    return act("rider", damage=damage, when=when, uses=1, per="turn", **fields)


def copy_of(weapons: Mapping[str, Action], cost: Cost, **fields: Any) -> Action | f.Feature:
    """One attack with the first of these weapons, at another cost. Without any there is nothing to run."""
    weapon = next(iter(weapons.values()), None)
    return BY_THE_GM if weapon is None else replace(weapon, **{"cost": cost, "count": 1} | fields)


def more_damage(action: Action, amount: int) -> Action:
    return replace(action, damage=action.damage.plus(flat(amount))) if action.damage else action


def add_to_one_roll(draft: Draft, spells: Mapping[str, Action], amount: int) -> None:
    """A spell that makes several rolls of damage has it on the first that lands."""
    for key, spell in spells.items():
        if spell.count == 1:
            draft.actions[key] = more_damage(spell, amount)
        else:
            first = f.Add(to=("damage",), amount=flat(amount), once=True, when=When(actions=(key,)))
            charge = f.Effect(on_self=True, until="this_turn", rules=(first,))
            draft.actions[key] = replace(spell, effects=(*spell.effects, charge))


def unarmoured(draft: Draft, base: int) -> None:
    """Another way to work out the AC, if it is the better one. `base` is without Dexterity."""
    if not draft.armoured:
        shield = SHIELD_AC * ("shield" in draft.sheet.wears)
        draft.change(ac=max(draft.sheet.ac, base + draft.modifier("dex") + shield))


def gain_saves(draft: Draft, *abilities: Ability) -> None:
    draft.change(saves={each: draft.modifier(each) + draft.proficiency for each in abilities} | draft.sheet.saves)


def half_trained(draft: Draft, bonus: int, *abilities: Ability) -> f.Feature:
    """A bonus to the checks that have no proficiency in them. Initiative is a number of the sheet."""
    draft.change(initiative=max(draft.sheet.initiative or -100, draft.modifier("dex") + bonus))
    untrained = When(any_tags=abilities, not_tags=("proficient", "initiative"))
    return runs(f.Add(to=("check",), amount=flat(bonus), when=untrained))


def turning(dc: int, *types: CreatureType, **fields: Any) -> Action:
    """One who is turned can only run, or Dodge."""
    cowed = f.Forbid(what=("acting",), when=When(any_tags=("harmful", "spell")))
    turned = f.Effect(
        name="Turned", name_ru="Изгнан", no_reactions=True, duration=MINUTE, ends_on_damage=True, rules=(cowed,)
    )
    fits = When(other=Who(types=types))
    return act(
        "action", save="wis", dc=dc, range=(30, 30), area=30, shape="around", when=fits, effects=(turned,),
        tags=("turn_undead", "magical"), **fields,
    )  # fmt: skip


def recovery(levels: int) -> f.Feature:
    """Slots below the 6th level, once a day."""
    when = When(tags=("short_rest",), me=Who(has=("short_of_slots",)))
    regain = f.Restore(to="me", slot_levels=levels, slot=5)
    return runs(f.On(moment="rests", when=when, price=OWN_PRICE, do=(regain,)), uses=1)


def refill(pool: str, uses: int) -> f.Feature:
    return runs(f.On(moment="fight_start", when=When(me=Who(out_of=pool)), do=(f.Restore(of=pool, uses=uses),)))
