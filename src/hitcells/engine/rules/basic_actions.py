"""The actions that anyone can take: Dodge, Help, first aid, a potion, putting out a fire."""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.events import ActionTaken
from hitcells.engine.model.features import Effect
from hitcells.engine.model.refusal import LapseReason
from hitcells.engine.rules import contests, effects, healing, moments, resources
from hitcells.engine.rules.conditions import can_act, has
from hitcells.engine.rules.exposed import dodge, snipe
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation

_HELPED = Effect(advantage=("attack", "check"), once=True)
_DISTRACTED = Effect(advantage=("attacked",), once=True)

_BY_THE_GM = ("hide", "cast", "simple", "other")
_CLAUSES = {"dodge": "round.dodge", "extinguish": "burning", "disengage": "exposed.opportunity", "hide": "srd.hiding"}


def lack(creature: Creature, act: Act) -> LapseReason | None:
    if act.do == "kit" and creature.kit_uses == 0:
        return "kit_empty"
    if act.do == "potion" and not (act.kind and healing.has_potion(creature, act.kind)):
        return "no_potion"
    if act.do == "cast" and act.slot is not None and resources.pick_slot(creature, act.slot, act.slot) is None:
        return "no_slot"
    return None


def is_needed(act: Act, target: Creature) -> bool:
    if act.do in ("medicine", "kit"):
        return healing.needs_first_aid(target)
    if act.do == "escape":
        return contests.bond(target) is not None
    return act.do != "extinguish" or has(target, "burning")


def perform(scene: Scene, creature: Creature, act: Act, targets: list[Creature], pushing: bool) -> None:
    target = targets[0]
    if act.do not in ("medicine", "kit", "escape"):  # Their own events tell it.
        names = tuple(each.id for each in targets)
        clause = _CLAUSES.get(act.do or "", "srd.actions")
        scene.emit(ActionTaken(creature.id, None, act.do, names, act.slot, act.note, act.do in _BY_THE_GM, clause))

    match act.do:
        # One who fell or became Bloodied earlier in this step has stopped dodging.
        case "dodge" if can_act(creature) and (pushing or not scene.health.is_bloodied(creature)):
            dodge(scene, creature)
        case "disengage":
            creature.disengaged = True
        case "hide":
            creature.hides = True
        case "help" if target is not creature:
            effect = _HELPED if target.sheet.side == creature.sheet.side else _DISTRACTED
            ends = scene.initiative.next_action(scene, creature)
            effects.start(scene, target, Ongoing(effect, ends, "help", creature.id))
            moments.after(scene, "helped", Situation(target, creature))
        case "extinguish":
            effects.end_condition(scene, target, "burning")
            effects.start_condition(scene, target, "prone")
        case "medicine":
            healing.try_medicine(scene, creature, target)
        case "kit":
            healing.use_kit(scene, creature, target)
        case "potion" if act.kind is not None:
            healing.drink(scene, target, act.kind, creature)
        case "escape":
            contests.escape(scene, creature, target)
        case "cast":
            _cast_unknown(scene, creature, act)


def _cast_unknown(scene: Scene, creature: Creature, act: Act) -> None:
    creature.idle_since = scene.state.clock
    if act.slot is not None:
        resources.spend_slot(creature, act.slot, act.slot)
    snipe(scene, creature, act.distance)
    moments.after(scene, "casts", Situation(creature, None, frozenset({"spell", "magical"}), level=act.slot))
