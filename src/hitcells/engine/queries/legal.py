"""The one answer to "what may it do?", for the picker, the phone, the bots and the server."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.index import Held
from hitcells.engine.model.names import BasicAction, Circumstance, Cost, PotionKind
from hitcells.engine.model.played import BASIC, Activity, Tags, effects_in, walk
from hitcells.engine.model.steps import Aim
from hitcells.engine.model.when import When
from hitcells.engine.rules import contests, economy, legality, overreach, resources, terms
from hitcells.engine.rules.aiming import acting, take_aim
from hitcells.engine.rules.legality import Obstacle
from hitcells.engine.rules.lookup import rules_of
from hitcells.engine.rules.outline import step_of_act
from hitcells.engine.rules.scene import Scene

AimsAt = Literal["enemy", "ally", "self", "anyone"]

_BASIC_AIMS: dict[BasicAction, AimsAt] = {
    "dodge": "self", "dash": "self", "disengage": "self", "hide": "self", "escape": "self", "simple": "self",
    "extinguish": "ally", "medicine": "ally", "kit": "ally", "potion": "ally",
    "help": "anyone", "cast": "anyone", "other": "anyone",
}  # fmt: skip
# Nothing is known of these until the attack is made.
_OF_THE_ROLL: Tags = frozenset({"hit", "critical", "advantage", "flanked", "run_up"})


class Option(NamedTuple):
    """Something that a creature could declare. `act` lacks only its targets."""

    act: Act
    activity: Activity | None  # None for a basic action, but for an unarmed strike, a grapple and a shove.
    cost: Cost
    as_bonus: bool  # It may be the bonus action: by its cost, by a feature, or as a light weapon in the off hand.
    step: int
    aims_at: AimsAt
    most_targets: int | None  # With its lowest slot; None for any number.
    hindrance: Obstacle | None  # Why it would lapse if taken now.
    needs_push: bool
    uses_left: int | None
    slots: tuple[int, ...]  # That it could be cast with.
    riders: tuple[str, ...] = ()  # The features that could join its hits.


def options(scene: Scene, creature: Creature) -> list[Option]:
    """The sheet's actions, riders among them, and then the basic ones."""
    acts = [Act(use=name) for name in creature.sheet.played.actions if not name.startswith(BASIC)]
    for basic in get_args(BasicAction):
        if basic != "escape" or contests.bond(creature):
            kinds = get_args(PotionKind) if basic == "potion" else (None,)
            acts += [Act(do=basic, kind=kind) for kind in kinds]
    return [_option(scene, creature, act) for act in acts]


def _option(scene: Scene, creature: Creature, act: Act) -> Option:
    activity, cost = legality.activity_of(creature, act), economy.cost(creature, act)
    as_bonus = cost == "bonus" or (cost == "action" and _may_be_bonus(scene, creature, act, activity))
    step, why_not = step_of_act(creature, act), legality.hindrance(scene, creature, act)
    push = legality.needs_push(scene, creature, act)
    if activity is None:
        left = creature.kit_uses if act.do == "kit" else None
        if act.kind is not None and creature.potions is not None:
            left = creature.potions.get(act.kind, 0)
        slots = tuple(resources.usable_slots(creature, 1)) if act.do == "cast" else ()
        most = None if act.do in ("cast", "other") else 1
        return Option(act, None, cost, as_bonus, step, _BASIC_AIMS[act.do or "other"], most, why_not, push, left, slots)

    slots = tuple(resources.levels_for(creature, activity))
    most = legality.most_targets(scene, creature, activity, slots[0] if slots else None)
    left, riders = resources.uses_left(creature, activity.id), tuple(dict.fromkeys(_riders(scene, creature, activity)))
    return Option(act, activity, cost, as_bonus, step, _aims_at(activity), most, why_not, push, left, slots, riders)


def _may_be_bonus(scene: Scene, creature: Creature, act: Act, activity: Activity | None) -> bool:
    if activity is not None and (activity.either or (economy.is_wielded(activity) and "light" in activity.tags)):
        return True
    return act.do in economy.BY_THE_GM or economy.allowance(scene, creature, act) is not None


def _riders(scene: Scene, creature: Creature, activity: Activity) -> Iterator[str]:
    blows = creature.sheet.played.blows(activity)
    for held in rules_of(scene, creature, "hits"):
        when = held.rule.when or When()
        if held.ongoing is None and any("attack" in blow.tags and _could_join(when, blow) for blow in blows):
            yield held.feature


def _could_join(when: When, blow: Activity) -> bool:
    tags = blow.tags | _OF_THE_ROLL
    fits = tags.issuperset(when.tags) and blow.tags.isdisjoint(when.not_tags)
    return fits and not (when.any_tags and tags.isdisjoint(when.any_tags)) and blow.id in (when.actions or (blow.id,))


def _aims_at(activity: Activity) -> AimsAt:
    aimed = [node for node in activity.do if node.to == "target"]
    if activity.span.self_only:
        return "self"
    marks = any("damage_taken" in effect.index for effect in effects_in(aimed))
    if activity.attack or activity.parts or marks or (aimed and "harmful" in activity.tags):
        return "enemy"
    if any(isinstance(node, f.Heal | f.Fate | f.Remove) for node in walk(aimed)):
        return "ally"
    return "self" if not aimed and (activity.opening or activity.do) else "anyone"


def objection_to(scene: Scene, creature: Creature, activity: Activity, target: Creature) -> Obstacle | None:
    """Why the action would come to nothing on this target, as far as the action's own terms say."""
    who = activity.when.other if activity.when else None
    if who is not None and terms.misfit(who, target):
        return Obstacle("unfit_target")
    return legality.objection(scene, creature, activity, Act(use=activity.id), target)


def aim_at(scene: Scene, creature: Creature, activity: Activity, act: Act, target: Creature) -> Aim:
    """How an attack would stand if it were made now."""
    return take_aim(scene, acting(scene, creature, target, activity, act), activity, act, for_real=False)


def toggles(scene: Scene, creature: Creature) -> list[Circumstance]:
    """The circumstances that a rule of its own turns on, or an aura that reaches it: those worth the GM's telling."""
    indexes = (creature.sheet.played.index, *(ongoing.effect.index for ongoing in creature.effects))
    own = [held for index in indexes for found in index.values() for held in found]
    around = [held for held in rules_of(scene, creature, "turn_start") if held.rule.aura]
    whens = [when for held in own if not held.rule.aura for when in whens_of(held)]
    whens += [When(me=when.source) for held in own if held.rule.aura for when in whens_of(held)]
    whens += [When(me=when.me) for held in around for when in whens_of(held)]
    for activity in creature.sheet.played.actions.values():
        whens += [when for when in (activity.when, *(node.when for node in walk(activity.do))) if when]
    whos = [who for when in whens for who in (when.me, when.source) if who is not None]
    asked = {standing for who in whos for standing in (*who.has, *who.has_any, *who.lacks)}
    return [each for each in get_args(Circumstance) if each in asked or each in creature.circumstances]


def whens_of(held: Held) -> Iterator[When]:
    nodes = walk(held.rule.do) if isinstance(held.rule, f.On) else ()
    return (node.when for node in (held.rule, *nodes) if node.when is not None)


def check_economy(scene: Scene, creature: Creature, declaration: Declaration) -> None:
    """Hold a seat to one turn, whatever the GM allows the rest. It raises `Refused`. [turn.economy]"""
    in_turn = scene.state.whose_turn == creature.id
    overreach.enforce(scene, creature, overreach.faults(scene, creature, declaration, in_turn), always=True)
