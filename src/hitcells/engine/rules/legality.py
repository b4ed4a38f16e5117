"""Whether an action can be declared, and whether it can be taken when its time comes."""

from typing import NamedTuple, get_args

from hitcells.engine.model.board import Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, Move
from hitcells.engine.model.features import On, Summon
from hitcells.engine.model.index import ATTACK_COUNT
from hitcells.engine.model.names import INCAPACITATING, Circumstance
from hitcells.engine.model.played import BASIC, Activity
from hitcells.engine.model.questions import Why
from hitcells.engine.model.refusal import LapseReason, Refused
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import basic_actions, forms, prices, resources, terms
from hitcells.engine.rules.aiming import acting, distance_of
from hitcells.engine.rules.conditions import has_any
from hitcells.engine.rules.lookup import adjusted, applying
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import NO_TAGS, Situation, why
from hitcells.engine.rules.summons import most_summoned

_SIMPLE = ("potion", "simple")
_ON_ITS_FEET = ("dash", "disengage", "hide", "help", "medicine", "kit", "extinguish")


class Obstacle(NamedTuple):
    reason: LapseReason
    cause: Why | None = None


def is_something(act: Act) -> bool:
    return act.use is not None or act.do is not None


def activity_of(creature: Creature, act: Act) -> Activity | None:
    """None for a basic action that is not played as a sheet's is, and for a power."""
    return creature.sheet.played.actions.get(act.use if act.use is not None else f"{BASIC}{act.do}")


def as_it_stands(scene: Scene, creature: Creature, activity: Activity) -> Activity:
    """The action itself, or the one that is taken in its place, as a worn-down swarm's weaker bite is."""
    for name in activity.stand_ins:
        if _meets(scene, creature, stand_in := creature.sheet.played.actions[name]):
            return stand_in
    if activity.instead is None or _meets(scene, creature, activity):
        return activity
    return creature.sheet.played.actions.get(activity.instead, activity)


def _meets(scene: Scene, creature: Creature, activity: Activity) -> bool:
    who = activity.when.me if activity.when else None
    return who is None or terms.fits(scene, who, creature, None)


def check_declaration(scene: Scene, creature: Creature, declaration: Declaration) -> bool:
    """Refuse what makes no sense. What is merely impossible lapses in its time.

    Return whether it will always make sense on this sheet, so long as its targets are there and nothing is `VARIED`.
    """
    always = check_act(scene, creature, declaration)
    for act in (declaration.bonus, declaration.second):
        if act is not None:
            if not is_something(act):
                raise Refused("one_action", creature.id)
            always &= check_act(scene, creature, act)
    if declaration.move is not None:
        _check_move(scene, creature, declaration.move)
    return always and declaration.move is None


def _check_move(scene: Scene, creature: Creature, move: Move) -> None:
    """A square that is taken will do: whoever is there may yet leave it, or be hidden."""
    for name in filter(None, (*move.provokes, move.toward, move.away)):
        scene.creature(name)
    if sum(way is not None for way in (move.to, move.toward, move.away)) > 1:
        raise Refused("one_way", creature.id)
    _check_square(scene, creature, move.to)


def _check_square(scene: Scene, creature: Creature, square: Square | None) -> None:
    board = scene.state.board
    if square is not None and (not board.has(square) or square in board.solid):
        raise Refused("in_a_wall" if board.has(square) else "off_the_board", creature.id, f"{square[0]}, {square[1]}")


def check_act(scene: Scene, creature: Creature, act: Act) -> bool:
    if act.target is not None:
        scene.creature(act.target)
    for name in act.targets:
        scene.creature(name)
    if act.at is not None:
        _check_square(scene, creature, act.at)
    for name in act.riders:
        _require(creature, name)
        if not is_rider(creature, name) and name in creature.sheet.actions:  # A toggle may stand here too.
            raise Refused("not_a_rider", creature.id, name)
    for name in act.extras:
        _check_extra(creature, name)
    if act.use is None:
        _check_basic(creature, act)
    else:
        _check_use(scene, creature, act, act.use)
    return not (act.extras or act.at or act.form or (act.targets and _takes_any_slot(creature, act)))


def _takes_any_slot(creature: Creature, act: Act) -> bool:
    activity = activity_of(creature, act)
    return activity is not None and (activity.price.slot or 0) > (act.slot or 0)


def _check_use(scene: Scene, creature: Creature, act: Act, name: str) -> None:
    _require(creature, name)
    if act.do is not None:
        raise Refused("one_action", creature.id)
    activity = creature.sheet.played.actions.get(name)
    if is_rider(creature, name) if activity is None else activity.price.cost == "rider":
        raise Refused("rider_alone", creature.id, name)
    if activity is not None and (act.targets or act.form is not None):
        _check_numbers(scene, creature, activity, act)


def _check_numbers(scene: Scene, creature: Creature, activity: Activity, act: Act) -> None:
    slot = resources.level_of(creature, activity.price, act.slot) or act.slot
    most = most_targets(scene, creature, activity, slot, act.riders + act.extras) if act.targets else None
    if most is not None and len(act.targets) > most:
        raise Refused("too_many_targets", creature.id, activity.id, most)
    if act.form is not None:
        _check_form(scene, creature, activity, act, slot)


def form_choices(scene: Scene, creature: Creature, activity: Activity, act: Act, slot: int | None) -> dict[str, int]:
    """The monsters that it may name as `form`, and how many of each."""
    node, above = activity.choosing, resources.upcast_steps(activity, slot)
    if node is None:
        return {}
    if isinstance(node, Summon):
        return {name: most for name in forms.allowed(node.forms, above) if (most := most_summoned(node, name, above))}
    target = scene.creatures.get(act.named[0]) if act.named and node.to == "target" else creature
    # A foe's challenge is found out by casting, as refusals would tell it for nothing.
    known = target if target is not None and target.sheet.side == creature.sheet.side else None
    return dict.fromkeys(forms.allowed(node.forms, above, known), 1)


def _check_form(scene: Scene, creature: Creature, activity: Activity, act: Act, slot: int | None) -> None:
    most = form_choices(scene, creature, activity, act, slot).get(act.form or "")
    if most is None:
        raise Refused("wrong_form", creature.id, activity.id)
    if (act.count or 1) > most:
        raise Refused("too_many_summoned", creature.id, activity.id, most)


def _check_extra(creature: Creature, name: str) -> None:
    """[turn.extras]"""
    if name in get_args(Circumstance):
        return
    _require(creature, name)
    activity = creature.sheet.played.actions.get(name)
    if activity is not None and resources.cost_of(creature, activity) not in ("free", "rider", "bonus"):
        raise Refused("not_an_extra", creature.id, name)


def _check_basic(creature: Creature, act: Act) -> None:
    if act.do == "potion" and act.kind is None:
        raise Refused("potion_kind", creature.id)
    if act.do is None and ((act.named and not act.extras) or act.maim or act.ready):
        raise Refused("one_action", creature.id)
    if len(act.targets) > 1 and act.do not in ("cast", "other", "unarmed", None):
        raise Refused("too_many_targets", creature.id, act.do or "", 1)


def _require(creature: Creature, name: str) -> None:
    if name not in creature.sheet.actions and name not in creature.sheet.played.powers:
        raise Refused("unknown_action", creature.id, name)


def is_rider(creature: Creature, name: str) -> bool:
    played = creature.sheet.played
    if (power := played.powers.get(name)) is None:
        return name in played.actions and played.actions[name].price.cost == "rider"
    is_one = any(isinstance(rule, On) and rule.moment == "hits" for rule in power.rules)
    return is_one or (name in creature.sheet.actions and creature.sheet.actions[name].cost == "rider")


def attack_count(
    scene: Scene, creature: Creature, activity: Activity, slot: int | None, how: tuple[Tag, ...] = ()
) -> int:
    """A weapon strikes once, unless it is the Attack action of one's own turn. [turn.off-hand]"""
    attack = activity.attack
    assert attack is not None
    count = attack.count + attack.more * resources.upcast_steps(activity, slot) if slot else attack.count
    if "weapon" not in activity.tags or (count == 1 and ATTACK_COUNT not in scene.bears[creature.id]):
        return count
    tags = activity.tags.union(how) if how else activity.tags
    in_addition = "bonus_action" in tags and activity.price.cost == "action" and not activity.either
    if "readied" in tags or "off_hand" in tags or in_addition:
        return 1
    return adjusted(scene, ATTACK_COUNT, Situation(creature, None, tags, activity.id), count) or 1


def more_targets(scene: Scene, creature: Creature, activity: Activity, named: tuple[str, ...]) -> int:
    """Beyond its own. An attack is made once more for each that it takes."""
    return adjusted(scene, "targets", Situation(creature, None, activity.tags, activity.id, named), 0)


def most_targets(
    scene: Scene, creature: Creature, activity: Activity, slot: int | None, named: tuple[str, ...] = ()
) -> int | None:
    """None for any number."""
    if activity.parts:
        parts = [(creature.sheet.played.actions.get(name), times) for name, times in activity.parts.items()]
        if any(part and part.attack is None for part, _ in parts):
            return None
        return sum(part.attack.count * times.highest for part, times in parts if part and part.attack)
    span, more = activity.span, more_targets(scene, creature, activity, named)
    if activity.attack is not None:
        return more + max(activity.attack.count, attack_count(scene, creature, activity, slot))
    if span.targets is None:
        return None
    return more + span.targets + span.more_targets * resources.upcast_steps(activity, slot)


def inability(creature: Creature) -> LapseReason | None:
    """Why it can do nothing at all now."""
    if creature.status != "up":
        return "down"
    if creature.effects and has_any(creature, INCAPACITATING):
        return "incapacitated"
    return "surprised" if creature.surprised else None


def hindrance(scene: Scene, creature: Creature, act: Act, how: tuple[Tag, ...] = ()) -> Obstacle | None:
    """Why it cannot take this action, whoever the target. [injury.effects]"""
    activity = activity_of(creature, act)
    if activity is None and act.use is not None:
        return None if act.use in creature.sheet.played.powers else Obstacle("cancelled")  # The sheet has been edited.
    if activity is None:
        reason = basic_actions.lack(creature, act)
        tags = NO_TAGS.union(how, ("spell",) if act.do == "cast" else ())
        return Obstacle(reason) if reason else _forbidden(scene, Situation(creature, None, tags, act.do or ""))

    return hindrance_to(scene, creature, activity, act, how, paid=False)


def hindrance_to(
    scene: Scene, creature: Creature, activity: Activity, act: Act, how: tuple[Tag, ...], paid: bool
) -> Obstacle | None:
    if activity.stand_ins or activity.instead:
        activity = as_it_stands(scene, creature, activity)
    if creature.injuries and _is_short_of_arms(creature, activity):
        return Obstacle("arms")
    reason = None if activity.at_will or paid else resources.lack(creature, activity, act.slot)
    if reason and not (reason == "no_uses" and forms.is_leaving(creature, activity.id, act)):
        return Obstacle(reason)
    if activity.when is not None and not _meets(scene, creature, activity):
        return Obstacle("unmet")
    if not (act.riders or act.extras or "no acting" in scene.bears[creature.id]):
        return None
    situation = acting(scene, creature, None, activity, act, how, act.slot)
    hurried = "bonus_action" in how and activity.price.cost == "action"
    if situation.named and not prices.can_pay_for_named(scene, situation, hurried):
        return Obstacle("no_uses")
    if resources.sustained(creature, activity):
        situation.tags -= {"spell"}  # It was cast earlier.
    return _forbidden(scene, situation)


def _is_short_of_arms(creature: Creature, activity: Activity) -> bool:
    is_held = activity.attack is not None and "spell" not in activity.tags
    return is_held and 2 - creature.injuries.count("arm") < 1 + ("two_handed" in activity.tags)


def objection(scene: Scene, creature: Creature, activity: Activity, act: Act, target: Creature) -> Obstacle | None:
    """Why it cannot aim the action at this one. A wrong type or size is no reason: that is paid for. [turn.unfit]"""
    who = activity.when.other if activity.when else None
    if who is not None and who.hp_at_most is None and not who.can_be:  # Those are not plain to see.
        fits = terms.fits(scene, who, target, creature, None, distance_of(activity, act))
        if not (fits or terms.misfit(who, target)):
            return Obstacle("unfit_target")
    if "no acting" not in scene.bears[creature.id]:
        return None
    return _forbidden(scene, acting(scene, creature, target, activity, act), aimed=True)


def _forbidden(scene: Scene, situation: Situation, aimed: bool = False) -> Obstacle | None:
    for held in applying(scene, "no acting", situation):
        if aimed == (held.rule.when is not None and held.rule.when.other is not None):
            return Obstacle("charmed") if held.reason == "charmed" else Obstacle("forbidden", why(held, situation.me))
    return None


def needs_push(scene: Scene, creature: Creature, act: Act) -> bool:
    """Whether the action is too much for it, unless it pushes on. [cells.bloodied, rest.short, feature.bloodied]"""
    if not scene.health.is_bloodied(creature) or act.do in _SIMPLE or act.use in creature.sheet.played.powers:
        return False
    if act.do == "extinguish" and (act.named or (creature.id,)) == (creature.id,):
        return False
    activity = activity_of(creature, act)
    if activity is not None and (activity.price.cost == "lair" or "potion" in activity.tags):
        return False
    return not (creature.on_feet and act.do in _ON_ITS_FEET)
