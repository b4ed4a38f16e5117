"""A feat, a spell, a weapon, a condition or a house rule of the GM's own, and what it puts on a sheet."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, TypeVar

from msgspec.structs import asdict, astuple, replace

from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.effects import USUAL_DC
from hitcells.engine.model.names import BASE_DC, MAX_ATTACKS, MAX_FEET, Ability, Label, Part
from hitcells.engine.model.sheet import Action, OnHit, Sheet, modifier, proficiency_bonus

T = TypeVar("T")

Kind = Literal["feat", "spell", "weapon", "condition", "house_rule"]

MAX_HOMEBREW = 200  # In a file or a campaign.
THIS = "this"  # How one names itself, whatever its id; "this_again" is then its other action.

_CANTRIPS_GROW_AT = (5, 11, 17)
_FEET_A_POINT = 5  # Of the modifier, in a push.
_MENTAL: tuple[Ability, ...] = ("int", "wis", "cha")
# The fields that name an action or a power.
_MENTIONS = frozenset({
    "of", "action", "actions", "shares", "way_of", "again_under", "instead", "replaces", "multiattack", "out_of",
    "under", "not_under", "mine", "not_mine", "named", "powers",
})  # fmt: skip


class Homebrew(f.Feature, frozen=True, kw_only=True):
    """Its holder's bonuses are added to its attacks, and its holder's DC stands wherever it names none."""

    kind: Kind = "feat"
    action: Action | None = None
    effect: f.Effect | None = None  # Of a condition: what it has besides `rules`, such as how long it lasts.
    actions: dict[Label, Action] = {}  # Its other ways and later steps.
    powers: dict[Label, f.Feature] = {}  # What it needs and its holder may lack, such as a pool of points.
    ability: Ability | None = None  # That it goes by. If none, its holder's best of those that suit it.
    adds_modifier: bool = False  # To its damage or healing. A weapon's always is.
    grows: bool = False  # Its dice of damage, as a cantrip's.
    fixed: bool = False  # Its numbers are final, whoever holds it.
    off: bool = False  # A house rule that is not in force.
    modifier_in_nodes: bool = False  # It adds to the dice of each `Hurt` and `Heal`, and lengthens each `Push`.
    more_attacks: bool = False  # At the levels at which a cantrip grows.


def as_power(key: str, own: Homebrew) -> f.Feature:
    power = f.Feature(**{field: getattr(own, field) for field in f.Feature.__struct_fields__})
    return renamed(replace(power, name=own.name or key), THIS, key)


def as_effect(key: str, own: Homebrew) -> f.Effect:
    effect = own.effect or f.Effect()
    told = {"name": own.name or key, "name_ru": own.name_ru, "note": effect.note or own.text, "key": effect.key or key}
    return renamed(replace(effect, rules=own.rules + effect.rules, tags=own.tags + effect.tags, **told), THIS, key)


def in_force(homebrew: Mapping[str, Homebrew]) -> dict[str, f.Feature]:
    return {key: as_power(key, own) for key, own in homebrew.items() if own.kind == "house_rule" and not own.off}


def holding(sheet: Sheet, key: str) -> bool:
    return any(name in sheet.actions or name in sheet.powers for name in sheet.holds.get(key, ()))


def given(sheet: Sheet, key: str, own: Homebrew, spell_ability: Ability | None = None, attacks: int = 1) -> Sheet:
    """The sheet with it, in place of any earlier copy and of whatever else had its id."""
    own = renamed(own, THIS, key)
    power, actions = as_power(key, own), dict(own.actions)
    powers = {name: each for name, each in own.powers.items() if name not in taken(sheet, key).powers}
    if own.action is None:
        powers[key] = power
    else:
        action = replace(own.action, name=power.name, name_ru=own.name_ru, text=own.action.text or own.text)
        if own.rules or own.uses is not None:
            powers[f"{key}_rules"] = power  # Under the action's own id, it would supersede that.
        if own.uses is not None and action.uses is None:
            action = replace(action, shares=action.shares or f"{key}_rules")
        actions = {key: replace(action, manual=action.manual or own.manual)} | actions
    if not own.fixed:
        ability = own.ability or _best(sheet, own, spell_ability)
        dc = _dc(sheet, ability)
        attacks = max(attacks, _attacks(sheet))
        actions = {name: _fitted(each, own, sheet, ability, dc, attacks) for name, each in actions.items()}
        powers = _with_dc(powers, dc)
        if own.modifier_in_nodes:
            actions, powers = _with_modifier((actions, powers), modifier(sheet, ability))
        if own.kind == "spell":
            actions = _cast_with(actions, ability)
    ids = (*actions, *powers)
    rest = _without(sheet, {*sheet.holds.get(key, ()), *ids})
    placed = {name: each for name, each in (sheet.actions | actions).items() if name in rest.actions or name in actions}
    return replace(rest, actions=placed, powers=rest.powers | powers, holds=sheet.holds | {key: ids})


def taken(sheet: Sheet, key: str) -> Sheet:
    holds = {other: ids for other, ids in sheet.holds.items() if other != key}
    return replace(_without(sheet, set(sheet.holds.get(key, ()))), holds=holds)


def refitted(old: Sheet, new: Sheet, homebrew: Mapping[str, Homebrew]) -> Sheet:
    """A new level or new scores reach what it holds, unless its numbers have been set by hand."""
    if (old.level, old.abilities) == (new.level, new.abilities):
        return new
    for key, ids in new.holds.items():
        if key in homebrew and _parts(new, ids) == _parts(given(old, key, homebrew[key]), ids):
            new = given(new, key, homebrew[key])
    return new


def _parts(sheet: Sheet, ids: tuple[str, ...]) -> list[Action | f.Feature | None]:
    return [sheet.actions.get(name) or sheet.powers.get(name) for name in ids]


def _without(sheet: Sheet, ids: set[str]) -> Sheet:
    return replace(
        sheet,
        actions={name: each for name, each in sheet.actions.items() if name not in ids},
        powers={name: each for name, each in sheet.powers.items() if name not in ids},
    )


def _best(sheet: Sheet, own: Homebrew, spell_ability: Ability | None) -> Ability:
    suited: tuple[Ability, ...] = ("str", "dex", "con", *_MENTAL)
    if own.kind == "spell":
        chosen = spell_ability or (sheet.build and sheet.build.spell_ability)
        suited = (chosen,) if chosen else _casts_by(sheet) or _MENTAL
    elif own.kind == "weapon" and (action := own.action):
        usual = action.ability or ("dex" if action.kind == "ranged" and "thrown" not in action.tags else "str")
        suited = ("str", "dex") if "finesse" in action.tags else (usual,)
    return max(suited, key=lambda each: modifier(sheet, each))


def _casts_by(sheet: Sheet) -> tuple[Ability, ...]:
    """Its classes' abilities are in the DCs of the books' spells on which it spends slots."""
    held = {name for ids in sheet.holds.values() for name in ids}
    books = (each for name, each in sheet.actions.items() if each.kind == "spell" and name not in held)
    dcs = {each.dc for each in books if each.slot and not each.slotless}
    return tuple(each for each in _MENTAL if _dc(sheet, each) in dcs)


def _dc(sheet: Sheet, ability: Ability) -> int:
    return BASE_DC + proficiency_bonus(sheet.level) + modifier(sheet, ability)


def _attacks(sheet: Sheet) -> int:
    """Extra Attack is in the count of its weapons."""
    weapons = (each for each in sheet.actions.values() if each.kind in ("melee", "ranged"))
    return max((each.count for each in weapons if each.cost in (None, "action") and not each.uses), default=1)


def _fitted(action: Action, own: Homebrew, sheet: Sheet, ability: Ability, dc: int, attacks: int) -> Action:
    bonus, is_weapon = modifier(sheet, ability), own.kind == "weapon" and action.kind in ("melee", "ranged")
    damage, heal = action.damage, action.heal
    growth = sum(sheet.level >= level for level in _CANTRIPS_GROW_AT)
    if own.grows and damage:
        damage = damage.plus(Dice(damage.terms), growth)
    if own.more_attacks and (is_weapon or action.to_hit is not None or action.unerring):
        action = replace(action, count=min(action.count + growth, MAX_ATTACKS))
    if is_weapon or own.adds_modifier:
        damage, heal = (each and Dice(each.terms, each.bonus + bonus) for each in (damage, heal))
    on_hit = tuple(_at_dc(each, dc) for each in action.on_hit)
    action = replace(_at_dc(action, dc), damage=damage, heal=heal, on_hit=on_hit)
    if is_weapon or action.to_hit is not None:
        trained = 0 if action.firearm else proficiency_bonus(sheet.level)  # The engine adds that. [firearms]
        action = replace(action, to_hit=(action.to_hit or 0) + bonus + trained)
    if not is_weapon:
        return action
    count = attacks if action.count == 1 and action.cost in (None, "action") else action.count
    return replace(action, ability=ability, count=count)


_Saved = TypeVar("_Saved", Action, OnHit)


def _at_dc(part: _Saved, dc: int) -> _Saved:
    return replace(part, dc=dc) if part.dc == USUAL_DC else part


def _with_dc(tree: T, dc: int) -> T:
    def change(part: Part) -> dict[str, Any]:
        return {"dc": dc} if isinstance(part, f.Save | f.Effect) and part.dc is None else {}

    return changed(tree, change)


def _with_modifier(tree: T, bonus: int) -> T:
    """A penalty takes no plain number below 0, and shortens no push."""

    def change(part: Part) -> dict[str, Any]:
        match part:
            case f.Hurt(dice=Dice() as dice) | f.Heal(dice=Dice() as dice):
                return {"dice": Dice(dice.terms, dice.bonus + bonus if dice.terms else max(0, dice.bonus + bonus))}
            case f.Push(way="away" | "toward"):
                return {"feet": min(part.feet + _FEET_A_POINT * max(0, bonus), MAX_FEET)}
        return {}

    return changed(tree, change)


def _cast_with(tree: T, ability: Ability) -> T:
    """A spell's check or blow by a mental ability goes by its caster's own, unless it states a bonus."""

    def change(part: Part) -> dict[str, Any]:
        match part:
            case f.Dispel(bonus=None | 0) if part.ability in _MENTAL:
                return {"ability": ability, "bonus": None}
            case f.Contest(bonus=None | 0) if part.skill in _MENTAL:
                return {"skill": ability, "bonus": None}
        return {"ability": ability} if isinstance(part, Action) and part.ability in _MENTAL else {}

    return changed(tree, change)


# Any tree of parts.


def renamed(tree: T, old: str, new: str) -> T:
    """With every mention of the id `old`, and of those that begin with it, made of `new`.

    An effect's `key` follows its mentions. One that has none here is for others to name, as a cure does, and stays.
    """
    mentioned: set[str] = set()

    def name(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(name, value))
        if isinstance(value, dict):
            return {name(key): item for key, item in value.items()}
        is_mine = isinstance(value, str) and (value == old or value.startswith(f"{old}_"))
        if not is_mine:
            return value
        mentioned.add(value)
        return new + value.removeprefix(old)

    def keyed(part: Part) -> dict[str, Any]:
        return {"key": name(part.key)} if isinstance(part, f.Effect) and part.key in mentioned else {}

    tree = changed(tree, lambda part: {key: name(getattr(part, key)) for key in _MENTIONS & {*part.__struct_fields__}})
    return changed(tree, keyed) if mentioned else tree


def changed(tree: T, change: Callable[[Part], dict[str, Any]]) -> T:
    """With the fields that `change` gives for each part, from the leaves up."""
    made: Any = tree
    if isinstance(tree, tuple):
        made = tuple(changed(each, change) for each in tree)
    elif isinstance(tree, dict):
        made = {key: changed(each, change) for key, each in tree.items()}
    elif isinstance(tree, Part):
        made = replace(tree, **{key: changed(each, change) for key, each in asdict(tree).items()})
        made = replace(made, **change(made))
    result: T = made
    return result


def depths(tree: object, above: int = 0) -> Iterator[int]:
    """For each node and effect, how many it stands in, itself counted."""
    if isinstance(tree, f.Node | f.Effect):
        yield (above := above + 1)
    inner = astuple(tree) if isinstance(tree, Part) else tuple(tree.values()) if isinstance(tree, dict) else tree
    for each in inner if isinstance(inner, tuple) else ():
        yield from depths(each, above)
