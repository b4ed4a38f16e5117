"""A written sheet, as a `PlayedSheet`."""

from collections.abc import Iterator
from typing import Literal, get_args

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.index import Held, indexed
from hitcells.engine.model.lowering.actions import lower_action, offers
from hitcells.engine.model.names import ADJACENT, SIZES, Ability, DamageType
from hitcells.engine.model.played import BASIC, Activity, PlayedSheet, Supply
from hitcells.engine.model.sheet import Action, Sheet, modifier, proficiency_bonus, save_bonus
from hitcells.engine.model.when import When, Who

USUAL_CELLS = 12

_MOST_KEPT = 64
_LOWERED: dict[int, tuple[Sheet, PlayedSheet]] = {}  # By the id of its actions, which the sheet keeps alive.
_UP = Who(has=("up",))
_SUCCEED = (f.Prevent(),)

# These are named in `text`, as the rule book's own words are.
_MAGIC_RESISTANCE = f.Feature(rules=(f.Sway(rolls=("save",), when=When(tags=("magical",))),))
_EVASION = f.Feature(rules=(f.Defend(way="evades", when=When(tags=("dex",))),))
_LEGENDARY_RESISTANCE = (  # [feature.legendary]
    f.On(moment="would_fail", when=When(me=_UP, tags=("save",), not_tags=("cell_save",)), price=f.Price(), do=_SUCCEED),
    f.On(moment="would_fail", when=When(me=_UP, tags=("cell_save",)), price=f.Price(), unasked="no", do=_SUCCEED),
)


def lower_sheet(sheet: Sheet) -> PlayedSheet:
    """The copies of one sheet share what they are played by, which makes a crowd quicker to set out and to play."""
    bare = replace(sheet, name="", name_ru="", side="", hidden=False, place=None, hp=None)
    known = _LOWERED.get(id(sheet.actions))
    if known is None or known[0] != bare or list(known[0].powers) != list(bare.powers):
        if len(_LOWERED) >= _MOST_KEPT:
            _LOWERED.clear()
        known = _LOWERED[id(sheet.actions)] = bare, _lower(bare)
    return known[1]


def _lower(sheet: Sheet) -> PlayedSheet:
    house_rules = {name: rule for name, rule in sheet.house_rules.items() if name not in sheet.actions}
    powers = house_rules | dict(_flat_powers(sheet)) | sheet.powers
    written = {name: action for name, action in sheet.actions.items() if name not in powers}
    actions = {name: lower_action(name, action) for name, action in written.items()}
    for name, action in written.items():
        for other in filter(actions.__contains__, action.replaces):
            actions[other] = replace(actions[other], stand_ins=(*actions[other].stand_ins, name))
        if action.kind == "other" and action.multiattack:
            actions[name] = replace(actions[name], kind=_kind_of_parts(action, written))

    rules = [Held(rule) for rule in _defences(sheet)]
    rules += [Held(rule, name) for name, action in written.items() for rule in offers(action, actions[name])]
    rules += [Held(rule, name) for name, power in powers.items() for rule in power.rules]
    supplies = {name: Supply(power.uses, power.per) for name, power in powers.items() if power.uses is not None}
    for name, action in written.items():
        if action.uses is not None or action.recharge is not None:
            supplies[name] = Supply(1 if action.uses is None else action.uses, action.per, action.recharge)
    actions |= _bare_handed(sheet, actions)
    for name, each in actions.items():
        supply = each.price.of if each.price.of in actions or each.price.of in powers else name
        if supply in supplies:
            actions[name] = replace(each, supply=supply)
        elif not (each.price.slot or each.legendary):
            actions[name] = replace(each, at_will=True)
        if each.again:
            ways = tuple(other.id for other in actions.values() if other.family == each.family)
            actions[name] = replace(actions[name], ways=ways)
    actions |= {name: replace(each, routine=True) for name, each in actions.items() if _is_routine(each, actions)}
    half = (sheet.cells or USUAL_CELLS) // 2
    death_cells = 0 if sheet.life_cells_only else half
    return PlayedSheet(
        cells=half + death_cells,
        death_cells=death_cells,
        saves={ability: save_bonus(sheet, ability) for ability in get_args(Ability)},
        actions=actions,
        melee_reach=max([ADJACENT, *(each.span.longest or 0 for each in actions.values() if each.kind == "melee")]),
        supplies=supplies,
        powers=powers,
        index=indexed(rules),
    )


def _is_routine(activity: Activity, actions: dict[str, Activity]) -> bool:
    if activity.when or activity.stand_ins or activity.instead or activity.price.cost == "lair":
        return False
    if not activity.parts:
        return "harmful" in activity.tags and (activity.at_will or activity.again is not None)
    parts = [(actions.get(name), times) for name, times in activity.parts.items()]
    return activity.at_will and all(
        part and not (part.parts or part.again or times.terms) and _is_routine(part, actions) for part, times in parts
    )


def _kind_of_parts(multiattack: Action, actions: dict[str, Action]) -> Literal["melee", "ranged", "spell", "other"]:
    """It comes in the step of its attacks, and with both kinds in the melee's. [round.steps]"""
    kinds = [actions[name].kind for name in multiattack.multiattack if name in actions]
    return "melee" if "melee" in kinds else next((kind for kind in kinds if kind != "other"), "other")


def _flat_powers(sheet: Sheet) -> Iterator[tuple[str, f.Feature]]:
    if sheet.magic_resistance:
        yield "magic_resistance", _MAGIC_RESISTANCE
    if sheet.evasion:
        yield "evasion", _EVASION
    if sheet.legendary_resistance:
        yield "legendary_resistance", f.Feature(rules=_LEGENDARY_RESISTANCE, uses=sheet.legendary_resistance)


def _defences(sheet: Sheet) -> Iterator[f.Rule]:
    """The lines at the top of a stat block, which need no name."""
    mundane = When(tags=("weapon",), not_tags=("magical", *sheet.overcome_by))
    lines: list[tuple[Literal["resistant", "immune", "vulnerable"], tuple[DamageType, ...], When | None]] = [
        ("resistant", sheet.resist, None),
        ("immune", sheet.immune, None),
        ("vulnerable", sheet.vulnerable, None),
        ("resistant", sheet.resist_nonmagical, mundane),
        ("immune", sheet.immune_nonmagical, mundane),
    ]
    yield from (f.Defend(way=way, types=types, when=when) for way, types, when in lines if types)
    if sheet.condition_immune:
        yield f.Defend(way="immune", conditions=sheet.condition_immune)
    if sheet.critical_on < 20:
        yield f.Add(to=("critical_range",), amount=Dice((), 20 - sheet.critical_on), when=When(tags=("weapon",)))


def _bare_handed(sheet: Sheet, actions: dict[str, Activity]) -> dict[str, Activity]:
    """What anyone can do in melee. An unarmed strike on the sheet, as a monk's, replaces the usual one."""
    strength = modifier(sheet, "str")
    own = (name for name, each in actions.items() if "unarmed" in each.tags and each.price.cost == "action")
    strike = sheet.actions.get(next(own, "")) or Action(
        kind="melee",
        cost="action",
        reach=ADJACENT,
        to_hit=strength + proficiency_bonus(sheet.level),
        damage=Dice((), max(0, 1 + strength)),
        type="bludgeoning",
        tags=("unarmed",),
    )
    largest = next((size for size, rank in SIZES.items() if rank == SIZES[sheet.size] + 1), None)

    def contest(effect: f.Effect) -> Action:
        won = f.Contest(skill="athletics", against=("athletics", "acrobatics"), then=(f.Apply(effect=effect),))
        fits = When(other=Who(largest=largest))
        return Action(kind="melee", cost="action", reach=ADJACENT, max_targets=1, when=fits, do=(won,), tags=("melee",))

    basic = {
        "unarmed": strike,
        "grapple": contest(f.Effect(condition="grappled")),
        "shove": contest(f.Effect(condition="prone")),
    }
    return {BASIC + name: lower_action(BASIC + name, action) for name, action in basic.items()}
