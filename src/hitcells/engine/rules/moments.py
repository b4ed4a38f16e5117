"""Setting off `On` rules: amid what would happen, or right after what has. [turn.after-roll, turn.triggers]"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.effects import USUAL_DC
from hitcells.engine.model.events import ActionLapsed, ActionTaken, CutShort, FeatureUsed, LegendaryResistanceUsed
from hitcells.engine.model.features import Heal, Moment, On, Price, Use
from hitcells.engine.model.index import Held
from hitcells.engine.model.played import Activity, Tags
from hitcells.engine.model.questions import Why
from hitcells.engine.model.steps import Trigger
from hitcells.engine.rules import prices, resources
from hitcells.engine.rules.lookup import applies, applying
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import NO_TAGS, Doing, Situation, Verdict, why

# A GM's features can set each other off without end.
DEEPEST_TRIGGER = 6
TRIGGERS_A_CREATURE = 50  # In one turn.

_POSTHUMOUS: tuple[Moment, ...] = ("dies", "drops", "was_hit", "damaged")


def would(scene: Scene, moment: Moment, situation: Situation, found: Iterable[Held] | None = None) -> Verdict:
    """Run the rules of a "would" moment, or those `found` for it, until one prevents it."""
    verdict, offers = Verdict(), applying(scene, moment, situation) if found is None else tuple(found)
    for held in unstacked(offers) if len(offers) > 1 else offers:
        interpose(scene, held, situation, verdict)
        if verdict.prevented:
            break
    return verdict


def unstacked(rules: Sequence[Held]) -> tuple[Held, ...]:
    """Of one spell or boon that several have put on a creature, the latest counts. [srd.actions]"""
    latest = {held.feature: held.owner for held in rules if held.feature and held.ongoing and not held.rule.aura}
    return tuple([held for held in rules if not held.ongoing or latest.get(held.feature, held.owner) == held.owner])


def interpose(scene: Scene, held: Held, situation: Situation, verdict: Verdict, total: int | None = None) -> None:
    """What it does may call for a roll, which may call for it again."""
    if scene.depth and is_cut_short(scene, situation.me, why(held, situation.me) or "effect", scene.depth):
        return
    scene.depth += 1
    if (doing := take(scene, held, situation, total)) is not None:
        doing.verdict = verdict
        _carry_out(scene, doing)
    scene.depth -= 1


def after(scene: Scene, moment: Moment, situation: Situation) -> None:
    if moment in scene.bears[situation.me.id] and (found := applying(scene, moment, situation)):
        scene.pending += triggers(scene, found, situation)


def triggers(scene: Scene, found: Iterable[Held], situation: Situation) -> list[Trigger]:
    """The parts of one effect share a rule, such as their save, which is then set off once."""
    distinct: list[Held] = []
    for held in found:
        if not distinct or not any(_is_twin(held, each) for each in distinct):
            distinct.append(held)
    me, other, tags = situation.me.id, situation.other and situation.other.id, tuple(sorted(situation.tags))
    amount, level = situation.amount, situation.level
    return [
        Trigger(me, held.rule, held.feature, held.owner, held.ongoing, other or None, tags, amount, scene.depth, level)
        for held in distinct
        if isinstance(held.rule, On)
    ]


def _is_twin(held: Held, other: Held) -> bool:
    """Each caster's spell has its own save and its own end, but two of them heal as one."""
    rule = held.rule
    if (rule, held.feature) != (other.rule, other.feature):
        return False
    return held.owner == other.owner or (isinstance(rule, On) and all(type(node) is Heal for node in rule.do))


def is_cut_short(scene: Scene, creature: Creature, cause: Why, depth: int = 0) -> bool:
    """Count one more thing that is set off, and tell when it is one too many."""
    scene.set_off += 1
    most = TRIGGERS_A_CREATURE * (1 + len(scene.creatures))
    if (depth >= DEEPEST_TRIGGER and scene.set_off <= most) or scene.set_off == most + 1:
        scene.emit(CutShort(creature.id, cause))
    return depth >= DEEPEST_TRIGGER or scene.set_off > most


def trigger(scene: Scene, step: Trigger) -> Steps:
    me, rule = scene.creatures.get(step.creature), step.rule
    if me is None or (me.status == "dead" and rule.moment not in _POSTHUMOUS):
        return ()
    gone = step.ongoing is not None and rule.aura is None and step.ongoing not in me.effects
    if gone and rule.moment != "ends" and me.status != "dead":
        return ()
    if scene.state.at_once and _breaks_a_ward(step):
        scene.state.held_back += (step,)
        return ()
    held = Held(rule, step.feature, None, step.owner, step.ongoing)
    if is_cut_short(scene, me, why(held, me) or "effect", step.depth):
        return ()
    if rule.aura is not None and rule.moment == "turn_start":
        if (aura := f"{step.owner}/{step.feature}") in me.touched_by:
            return ()
        me.touched_by += (aura,)

    other = scene.creatures.get(step.other or "")
    situation = Situation(me, other, frozenset(step.tags), level=step.level, amount=step.amount)
    scene.depth = step.depth + 1
    if (doing := take(scene, held, situation)) is not None:
        _carry_out(scene, doing)
    scene.depth = 0
    return ()


def _breaks_a_ward(step: Trigger) -> bool:
    """As its bearer's attack ends a Sanctuary, which counts from the next step. [round.simultaneous]"""
    is_a_ward = step.ongoing is not None and "would_be_targeted" in step.ongoing.effect.index
    return is_a_ward and step.rule.moment in ("attacks", "casts")


def _carry_out(scene: Scene, doing: Doing) -> None:
    """A power that costs nothing, and comes to nothing, is not told."""
    assert doing.held is not None
    rule = doing.held.rule
    assert isinstance(rule, On)
    situation, told = doing.situation, len(scene.events)
    scene.carry_out(scene, rule.do, doing, [situation.other or situation.me])
    if rule.price is None and (len(scene.events) > told or (doing.verdict is not None and doing.verdict.causes)):
        tell_if_free(scene, doing, told)


def tell_if_free(scene: Scene, doing: Doing, place: int) -> None:
    """Name a power before the events that it has led to. One with a price was named as that was paid."""
    held = doing.held
    if held is None or not isinstance(rule := held.rule, On) or rule.price is not None:
        return
    if doing.feature and (held.ongoing is None or rule.aura):
        is_its_own_affair = rule.aura is None and all(node.to == "me" for node in rule.do)
        target = None if is_its_own_affair else prices.other_than_actor(doing)
        scene.events.insert(place, FeatureUsed(doing.actor.id, doing.cause, target))


def take(scene: Scene, held: Held, situation: Situation, total: int | None = None) -> Doing | None:
    """Have the rule's price decided on, paid and told. None if it is not taken. `total` is of the roll at stake."""
    rule = held.rule
    assert isinstance(rule, On)
    actor = prices.actor_of(scene, held, situation)
    if actor is None:
        return None
    if rule.price is None:
        return _doing(actor, held, situation)
    if not prices.can_pay(scene, actor, held, rule.price, situation):
        return None
    doing = _doing(actor, held, situation)
    return doing if prices.pays(scene, doing, held, rule, total) and _announce(scene, doing, rule) else None


def buys(scene: Scene, held: Held, price: Price, situation: Situation, total: int) -> bool:
    """Have the price of a standing rule decided on and paid, after a roll that came to `total`."""
    offer = replace(held, rule=On(moment="would_fail", do=(), price=price, unasked="no"))
    return take(scene, offer, situation, total) is not None


def _doing(actor: Creature, held: Held, situation: Situation) -> Doing:
    doing = Doing(situation, actor, actor.id, held.feature, NO_TAGS, USUAL_DC)
    doing.held, played = held, actor.sheet.played
    if (ongoing := held.ongoing) is not None:
        doing.source, doing.tags, doing.dc = ongoing.source, frozenset(ongoing.tags), ongoing.difficulty
        doing.slot, doing.above = ongoing.slot, ongoing.above
        # What its end leaves behind outlasts the concentration.
        doing.concentration = ongoing.concentration and not (isinstance(held.rule, On) and held.rule.moment == "ends")
    elif (activity := played.actions.get(held.feature)) is not None:
        doing.tags, doing.dc, doing.slot = activity.tags, activity.dc, activity.level or None
    elif (power := played.powers.get(held.feature)) is not None:
        doing.tags = frozenset(power.tags)
    return doing


def of_action(situation: Situation, activity: Activity, act: Act, slot: int | None) -> Doing:
    actor = situation.me
    above = resources.upcast_steps(activity, slot) if slot else 0
    is_held = activity.concentration and (slot or 0) < (activity.unheld_from or 10)
    level = slot or activity.level or None
    return Doing(situation, actor, actor.id, activity.id, situation.tags, activity.dc, level, above, is_held, act)


def _announce(scene: Scene, doing: Doing, rule: On) -> bool:
    """Tell that a price was paid, and return whether what it bought goes ahead."""
    actor, target = doing.actor, prices.other_than_actor(doing)
    activity = None if doing.held and doing.held.ongoing else actor.sheet.played.actions.get(doing.feature)
    if activity is not None:
        doing.above = resources.upcast_steps(activity, doing.slot)
    if doing.feature == "legendary_resistance":
        scene.emit(LegendaryResistanceUsed(actor.id))
    elif activity is None or activity.price.cost == "rider":
        slot = doing.slot if rule.price and rule.price.slot else None
        scene.emit(FeatureUsed(actor.id, doing.cause, target, slot, clause="turn.after-roll"))
    elif rule.do != (Use(action=activity.id),):  # That tells itself.
        casting = Situation(actor, None, activity.tags | {"reaction"}, activity.id, level=doing.slot or activity.level)
        if (verdict := interrupt(scene, casting)) and verdict.prevented:
            return False
        aimed = actor.id if activity.span.self_only or target is None else target
        scene.emit(ActionTaken(actor.id, activity.id, None, (aimed,), doing.slot if activity.price.slot else None))
        if "spell" in activity.tags:
            after(scene, "casts", Situation(actor, None, activity.tags, activity.id))
    return True


def interrupt(scene: Scene, casting: Situation) -> Verdict | None:
    """What comes between a spell's casting and its effect. [turn.interrupt]"""
    if "spell" not in casting.tags or "delayed" in casting.tags:
        return None
    casting.me.idle_since = scene.state.clock
    if not (found := applying(scene, "would_cast", casting)):
        return None
    if applying(scene, "no countering", casting):
        found = tuple(held for held in found if held.rule.aura is None)
    verdict = would(scene, "would_cast", casting, found)
    if verdict.prevented:
        scene.emit(ActionLapsed(casting.me.id, casting.action, None, "countered", "turn.interrupt", verdict.causes[-1]))
    return verdict


def of_effects_from(scene: Scene, source: Creature, moment: Moment, tags: Tags = NO_TAGS) -> None:
    """Set off the rules of the effects that it has put on anyone."""
    for name in (source.id, *source.affects):
        bearer = scene.creatures.get(name)
        if bearer is not None and moment in scene.bears[name] and bearer.effects:
            situation = Situation(bearer, None, tags)
            found = [held for held in applying(scene, moment, situation) if held.owner == source.id]
            scene.pending += triggers(scene, found, situation)


def by_hand(scene: Scene, owner: Creature, power: str, targets: Iterable[Creature]) -> list[Trigger]:
    """The GM has an aura work on these too. It is still once a turn for each."""
    auras = [Held(rule, power, None, owner.id) for rule in owner.sheet.played.powers[power].rules if rule.aura]
    found: list[Trigger] = []
    for target in targets:
        if target is not owner and f"{owner.id}/{power}" not in target.touched_by:
            situation = Situation(target)
            fitting = [held for held in auras if applies(scene, held, situation)]
            found += [step for step in triggers(scene, fitting, situation) if step.rule.moment == "turn_start"]
    return found
