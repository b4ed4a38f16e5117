"""A declaration's actions in their order, and what they take of the turn. [turn.economy, round.steps]"""

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.names import Cost, CreatureId
from hitcells.engine.model.outline import Outline
from hitcells.engine.model.played import Activity, effects_in
from hitcells.engine.model.steps import Perform
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import resources
from hitcells.engine.rules.aiming import engages
from hitcells.engine.rules.economy import allowance, cost, free_extras, is_wielded, spell_of
from hitcells.engine.rules.legality import activity_of, is_something
from hitcells.engine.rules.scene import Scene

RANGED, MELEE, OTHER, MOVEMENT, LATE = 1, 2, 3, 4, 5

_STEPS = {"spell": RANGED, "ranged": RANGED, "melee": MELEE, "other": OTHER}
_WIND_UPS = frozenset({"damage", "damage_taken", "hits", "imbue"})


def outline_of(scene: Scene, creature: Creature, declaration: Declaration) -> Outline:
    known = declaration.outlines.get(creature.id)
    if (
        known is None
        or known.sheet is not creature.sheet
        or (known.given and known.given != _given(scene, creature, declaration, known.lasting, known.extras))
    ):
        known = declaration.outlines[creature.id] = _draw(scene, creature, declaration)
    return known


def _given(
    scene: Scene, creature: Creature, declaration: Declaration, lasting: tuple[Activity, ...], extras: tuple[Act, ...]
) -> list[bool]:
    """All that an outline owes to the moment."""
    given = []
    for activity in lasting:
        given.append(resources.sustained(creature, activity) is not None)
    for extra in extras:
        given.append(_repeats(scene, creature, declaration.main, extra))
    return given


def _draw(scene: Scene, creature: Creature, declaration: Declaration) -> Outline:
    main, bonus, second = declaration.main, declaration.bonus, declaration.second
    extras = tuple(free_extras(creature, main)) if main.extras else ()
    costs: list[tuple[Act, Cost]] = [(act, cost(creature, act)) for act in (main, *extras)]
    if bonus is not None and cost(creature, bonus) != "free":
        costs.append((bonus, "bonus"))
    if second is not None:
        costs.append((second, "free"))
    acts = [act for act in (main, *extras, bonus, second) if act is not None]
    lasting = tuple([each for act in acts if (each := activity_of(creature, act)) is not None and each.again])
    first, rest = _performances(scene, creature, declaration, extras)
    spells = tuple([spell for act, each in costs if (spell := spell_of(creature, act, each))])
    is_one_action = len(acts) == 1 and not main.ready and costs[0][1] in ("action", "free")
    return Outline(
        sheet=creature.sheet,
        lasting=lasting,
        extras=extras,
        given=_given(scene, creature, declaration, lasting, extras),
        cost=costs[0][1],
        step=step_of_actions(creature, declaration),
        takes_bonus="bonus" in [each for _, each in costs],
        spells=spells,
        first=tuple(first),
        rest=tuple(rest),
        has_care=any(is_care(creature, step.act) for step in rest),
        closes_on=() if declaration.move_first else _closes_on(creature, rest),
        is_plain=is_one_action and not (spells or main.extras),
        targets=tuple([name for act in acts for name in (act.target, *act.targets) if name is not None]),
        fits_a_turn=is_one_action,
    )


def _performances(
    scene: Scene, creature: Creature, declaration: Declaration, extras: tuple[Act, ...]
) -> tuple[list[Perform], list[Perform]]:
    name, push, main = creature.id, declaration.push, declaration.main
    first: list[Perform] = []
    rest = [Perform(name, main, push)] if is_something(main) else []
    for act in extras:
        activity = activity_of(creature, act)
        if _repeats(scene, creature, main, act):
            rest.append(Perform(name, main, push, ("second_action",)))
        else:
            (rest if activity and "harmful" in activity.tags else first).append(Perform(name, act, push))
    if (bonus := declaration.bonus) is not None:
        bonus = replace(bonus, extras=bonus.extras + main.extras) if main.extras else bonus
        step = Perform(name, bonus, push, _as_bonus(creature, bonus))
        if "off_hand" in step.tags and is_something(main):
            rest[0] = Perform(name, main, push, ("paired",))
        (first if is_wind_up(creature, bonus) else rest).append(step)
    if declaration.second is not None:
        rest.append(Perform(name, declaration.second, push, ("second_action",)))
    return first, rest


def _repeats(scene: Scene, creature: Creature, main: Act, extra: Act) -> bool:
    """An extra that allows a second action takes the main one again, if that is aimed at someone."""
    if not main.named or main.ready or cost(creature, main) != "action":
        return False
    held = allowance(scene, creature, main, second=True)
    return held is not None and held.feature == extra.use


def _as_bonus(creature: Creature, act: Act) -> tuple[Tag, ...]:
    """[turn.off-hand]"""
    if cost(creature, act) == "free":
        return ()
    off_hand = is_wielded(activity_of(creature, act)) and cost(creature, act) == "action"
    return ("bonus_action", "off_hand") if off_hand else ("bonus_action",)


def is_wind_up(creature: Creature, act: Act) -> bool:
    """Whether a bonus action only makes its taker's blows tell, as Rage does, and so goes before them."""
    activity = activity_of(creature, act)
    if activity is None or act.ready or "harmful" in activity.tags:
        return False
    for effect in effects_in((*activity.opening, *activity.do)):
        sways = (held.rule for held in effect.index.get("attack", ()))
        if not _WIND_UPS.isdisjoint(effect.index) or any(isinstance(r, f.Sway) and r.way == "advantage" for r in sways):
            return True
    return False


def is_care(creature: Creature, act: Act) -> bool:
    """Healing, first aid and other help, which come last in their step."""
    activity = activity_of(creature, act)
    return act.do in ("medicine", "kit", "potion") if activity is None else "harmful" not in activity.tags


def _closes_on(creature: Creature, steps: list[Perform]) -> tuple[CreatureId, ...]:
    """[space.engaged]"""
    names: tuple[CreatureId, ...] = ()
    for step in steps:
        act, activity = step.act, activity_of(creature, step.act)
        if activity is not None and not (act.ready or act.target_lost) and engages(creature, activity, act):
            names += act.named
    return names


def step_of_act(creature: Creature, act: Act) -> int:
    """[round.steps]"""
    activity = activity_of(creature, act)
    if act.ready or activity is None:
        return RANGED if act.do == "cast" and not act.ready else OTHER
    return _STEPS[activity.kind]


def step_of_actions(creature: Creature, declaration: Declaration) -> int | None:
    """A bonus action goes with the main one. None if it only moves."""
    leading = declaration if declaration.use or declaration.do else declaration.bonus or declaration.second
    if leading is None:
        if not declaration.extras:
            return None
        leading = Act(use=declaration.extras[0])
    return LATE if declaration.move_first else step_of_act(creature, leading)
