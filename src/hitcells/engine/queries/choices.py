"""What is worth putting to a person, besides the action itself."""

from collections.abc import Iterable

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.index import AURAS, Held
from hitcells.engine.model.played import Activity, Tags, effects_in, walk
from hitcells.engine.model.questions import Why
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.when import When, Who
from hitcells.engine.queries.legal import whens_of
from hitcells.engine.rules import economy, forms, legality, resources, space, terms
from hitcells.engine.rules.conditions import can_act, can_see
from hitcells.engine.rules.hit import STATED
from hitcells.engine.rules.lookup import rules_of
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation, why

# The tags that an action has of itself, before any roll.
_KINDS: Tags = frozenset({"spell", "cantrip", "weapon", "unarmed", "melee", "ranged", "finesse", "light", "heavy"})


def named_riders(creature: Creature) -> set[str]:
    """The riders that do anything else for being named. The rest join every hit that they fit. [turn.riders]"""
    return {
        held.feature
        for held in creature.sheet.played.index.get("hits", ())
        if (isinstance(held.rule, f.On) and held.rule.price is not None and held.rule.unasked == "no")
        or any(when.named or not STATED.isdisjoint(when.tags + when.any_tags) for when in whens_of(held))
    }


def extras(creature: Creature) -> list[str]:
    """The free actions that need no target of their own, and the powers that work only if declared. [turn.extras]"""
    played, riders = creature.sheet.played, named_riders(creature)
    free = [
        name
        for name, activity in played.actions.items()
        if activity.price.cost == "free"
        and ("harmful" in activity.tags or activity.span.self_only or all(node.to != "target" for node in activity.do))
    ]
    rules = (held for found in played.index.values() for held in found if held.feature in played.powers)
    switches = (held.feature for held in rules if any(when.named for when in whens_of(held)))
    return [*free, *(name for name in dict.fromkeys(switches) if name not in riders)]


def could_serve(creature: Creature, extra: str, activity: Activity) -> bool:
    """Whether it is worth offering beside this action, as Metamagic is beside a spell and not a sword."""
    played = creature.sheet.played
    if extra in played.actions:
        return extra != activity.id and "harmful" in activity.tags
    blows = played.blows(activity)
    whens = (when for rule in played.powers[extra].rules for when in whens_of(Held(rule)) if when.named)
    return any(_KINDS.intersection(when.tags) <= blow.tags for when in whens for blow in blows)


def can_be_bonus(scene: Scene, creature: Creature, act: Act, extras: Iterable[str]) -> bool:
    """Whether one of these extras would let it be the bonus action."""
    return economy.allowance(scene, creature, replace(act, extras=tuple(extras))) is not None


def second_by(scene: Scene, creature: Creature, act: Act) -> Why | None:
    """The feature that lets it be a declaration's `second` action."""
    held = economy.allowance(scene, creature, act, second=True)
    return None if held is None or economy.cost(creature, act) != "action" else why(held, creature) or "effect"


def gains_by_slot(creature: Creature, feature: str) -> bool:
    """Whether a higher slot does more for it."""
    played = creature.sheet.played
    activity, power = played.actions.get(feature), played.powers.get(feature)
    if activity is not None and (activity.span.more_targets or (activity.attack and activity.attack.more)):
        return True
    own = (*activity.opening, *activity.do) if activity else ()
    return _grow(own) or any(map(_grows, power.rules if power else ()))


def _grow(nodes: tuple[f.Do, ...]) -> bool:
    if any(isinstance(node, f.Dispel) or getattr(node, "more", None) for node in walk(nodes)):
        return True
    return any(effect.longer or any(map(_grows, effect.rules)) for effect in effects_in(nodes))


def _grows(rule: f.Rule) -> bool:
    return _grow(rule.do) if isinstance(rule, f.On) else isinstance(rule, f.Add) and rule.more is not None


def way_of(activity: Activity) -> str | None:
    """A later step of a spell is of its family too, but no choice of how to cast it."""
    return None if activity.family in (activity.id, activity.again_under) else activity.family


def takes_form(scene: Scene, creature: Creature, activity: Activity, slots: Iterable[int]) -> bool:
    return len(forms_on_offer(scene, creature, activity, max(slots, default=None))) > 1


def forms_on_offer(scene: Scene, creature: Creature, activity: Activity, slot: int | None) -> dict[str, int]:
    """As `form_choices`, but before there is a target, whose challenge may narrow them."""
    node = activity.choosing
    if node is not None and node.forms.up_to_target and node.to == "target" and not activity.span.self_only:
        return dict.fromkeys(forms.allowed(node.forms, resources.upcast_steps(activity, slot)), 1)
    return legality.form_choices(scene, creature, activity, Act(use=activity.id), slot)


def own_terms(sheet: Sheet) -> list[When]:
    """What its rules and actions ask of the creature itself."""
    rules = (held.rule for topic, found in sheet.played.index.items() if topic != AURAS for held in found)
    whens = [each.when for each in (*rules, *sheet.played.actions.values()) if each.when]
    return [When(me=who) for who in dict.fromkeys(when.me for when in whens if when.me)]


def bearing(scene: Scene, creature: Creature, asked: Iterable[When]) -> object:
    """All that its options can turn on, given its `own_terms`. Wounds, deeds and places count only through terms."""
    plain = replace(
        creature, hp=0, temp_hp=0, declaration=None, last_declaration=None, kept_step=None, turns=0, idle_since=0,
        acted=False, acted_bonus=False, stirred=False, dealt={}, engaged=(),
        place=None, set_out_from=None, trail=(), walked=0,
    )  # fmt: skip
    alone = Situation(creature)
    holding = [terms.hold(scene, when, alone, None, "") for when in asked]
    lent = lent_rules(scene, creature)
    for held in lent:
        if (when := held.rule.when) and (when.me or when.source):
            holding.append(terms.hold(scene, When(me=when.me, source=when.source), alone, held.owner, held.feature))
    return plain, scene.health.is_bloodied(creature), lent, holding


def lent_rules(scene: Scene, creature: Creature) -> list[Held]:
    """Those of its effects, and of the auras that reach it."""
    if not (scene.auras or creature.effects):
        return []
    found = (held for topic in scene.bears[creature.id] for held in rules_of(scene, creature, topic))
    return [held for held in found if held.owner or held.ongoing]


def objections_go_by(scene: Scene, creature: Creature, activity: Activity) -> Who | str | None:
    """Actions for which this is the same meet the same `objection_to`. With None they meet none."""
    who = activity.when.other if activity.when else None
    is_its_own = rules_of(scene, creature, "no acting") or (who and (who.within or who.beyond))
    return activity.id if is_its_own else who


def can_be_maimed(scene: Scene, creature: Creature) -> bool:
    """[injury.maim]"""
    return scene.rules.injuries and creature.status != "dead" and scene.health.is_bloodied(creature)


def is_crowded(scene: Scene, shooter: Creature) -> bool:
    """Whether an enemy who could spoil its aim is engaged with it. The GM decides. [space.engaged]"""
    foes = (other for other in space.engaged(scene, shooter) if other.sheet.side != shooter.sheet.side)
    return any(can_act(foe) and can_see(scene, foe, shooter) for foe in foes)


def auras(creature: Creature) -> list[Held]:
    """Those that work on whoever is near, with no decision."""
    found = list(creature.sheet.played.index.get(AURAS, ()))
    found += [
        Held(held.rule, on.action or "", None, on.source)
        for on in creature.effects
        for held in on.effect.index.get(AURAS, ())
    ]
    return [held for held in found if not (isinstance(held.rule, f.On) and held.rule.price)]


def in_auras(scene: Scene, owner: Creature) -> list[Creature]:
    if not owner.effects and AURAS not in owner.sheet.played.index:
        return []
    reaches = [held.rule.aura for held in auras(owner) if held.rule.aura]
    others = (other for other in scene.living() if other is not owner) if reaches else ()
    return [other for other in others if any(space.in_aura(scene, owner, aura, other) for aura in reaches)]
