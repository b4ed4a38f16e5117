"""Taking an action: from a declaration to the attacks and effects that it consists of. [round.target]"""

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.events import ActionLapsed, ActionReadied, PushedOn
from hitcells.engine.model.features import Save
from hitcells.engine.model.names import MAX_ATTACKS
from hitcells.engine.model.played import Activity
from hitcells.engine.model.questions import YES_OR_NO, Choice
from hitcells.engine.model.refusal import LapseReason
from hitcells.engine.model.steps import Activate, Commit, Perform, Step, Strike
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import basic_actions, casting, economy, effects, legality, moments, resources
from hitcells.engine.rules.aiming import acting, is_out_of_range, is_past, take_aim
from hitcells.engine.rules.attack import attacking
from hitcells.engine.rules.board import reaching
from hitcells.engine.rules.legality import Obstacle, activity_of
from hitcells.engine.rules.lookup import adjusted, applying
from hitcells.engine.rules.save_effects import fixed_edge
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Situation

_CLAUSES: dict[LapseReason, str] = {
    "bloodied": "cells.push-on", "arms": "injury.effects", "cancelled": "gm", "broken_off": "time",
    "automatic": "turn.triggers",
    "unmet": "turn.unfit", "unfit_target": "turn.unfit",
}  # fmt: skip


def lapse(scene: Scene, creature: Creature, act: Act, obstacle: Obstacle) -> Steps:
    reason, cause = obstacle
    scene.emit(ActionLapsed(creature.id, act.use, act.do, reason, _CLAUSES.get(reason, "round.target"), cause))
    return ()


def perform(scene: Scene, step: Perform, at_once: bool = False) -> Steps:
    """`at_once` is for a step of a declared round, where it happens together with others. [round.simultaneous]"""
    creature, act = scene.creatures[step.creature], step.act
    if reason := legality.inability(creature):
        return lapse(scene, creature, act, Obstacle(reason))
    activity, pushing = activity_of(creature, act), legality.needs_push(scene, creature, act)
    if pushing:
        if obstacle := _obstacle(scene, creature, activity, step, _targets(scene, creature, activity, act)):
            return lapse(scene, creature, act, obstacle)
        if not _pushes_on(scene, creature, act, step.push):
            return lapse(scene, creature, act, Obstacle("bloodied"))
    if at_once and not act.ready and (activity is None or "harmful" not in activity.tags):
        return [Commit(creature.id, act, pushing, step.tags)]
    return _commit(scene, creature, activity, step, pushing, at_once)


def is_care(creature: Creature, act: Act) -> bool:
    """Healing, first aid and other help, which come last in their step."""
    activity = activity_of(creature, act)
    return act.do in ("medicine", "kit", "potion") if activity is None else "harmful" not in activity.tags


def _pushes_on(scene: Scene, creature: Creature, act: Act, push: bool | None) -> bool:
    if push is not None or creature.pushed_on:
        return push is not False
    choice = Choice(
        creature.id, "push_on", by_hand=True, options=YES_OR_NO, default="no", target=act.target, action=act.use
    )
    return scene.port.choose(choice) == "yes"


def commit(scene: Scene, step: Commit) -> Steps:
    creature, performing = scene.creatures[step.creature], Perform(step.creature, step.act, None, step.tags)
    return _commit(scene, creature, activity_of(creature, step.act), performing, step.pushing, at_once=False)


def _commit(
    scene: Scene, creature: Creature, activity: Activity | None, step: Perform, pushing: bool, at_once: bool
) -> Steps:
    act = step.act
    targets = _targets(scene, creature, activity, act)
    if obstacle := _obstacle(scene, creature, activity, step, targets):
        return lapse(scene, creature, act, obstacle)
    if pushing:
        _push_on(scene, creature, step)
    is_second = "second_action" in step.tags
    if (is_second or "bonus_action" in step.tags) and economy.pay_allowance(scene, creature, act, is_second):
        step = replace(step, tags=(*step.tags, "bought"))

    if act.ready:
        _ready(scene, creature, act, activity)
    elif activity is not None:
        steps = _unfold(scene, creature, legality.as_it_stands(scene, creature, activity), step, targets)
        return [_fix(scene, creature, each) for each in steps] if at_once else steps
    elif act.use is not None:
        return moments.by_hand(scene, creature, act.use, targets) or lapse(scene, creature, act, Obstacle("automatic"))
    else:
        basic_actions.perform(scene, creature, act, targets, pushing)
    return ()


def _push_on(scene: Scene, creature: Creature, step: Perform) -> None:
    """Between rounds an action is a turn of its own, unless it is a bonus or a legendary one. [feature.bloodied]"""
    state = scene.state
    in_round = state.phase != "between" and "reaction" not in step.tags
    of_the_round = in_round or economy.cost(creature, step.act) in ("bonus", "legendary")
    if not creature.pushed_on and not (of_the_round and creature.pushed_round == state.round):
        creature.pushed_on = True
        scene.emit(PushedOn(creature.id))
        if creature.status == "up":
            effects.end_condition(scene, creature, "disarmed")
    if of_the_round:
        creature.pushed_round = state.round


def _ready(scene: Scene, creature: Creature, act: Act, activity: Activity | None) -> None:
    """A spell is cast now, and held by concentration. [srd.ready]"""
    effects.drop_readied(scene, creature)
    if activity is not None and "spell" in activity.tags and not resources.sustained(creature, activity):
        act = replace(act, slot=resources.spend(scene, creature, activity, act.slot))
        effects.hold_ready(scene, creature, activity.id)
        casting = Situation(creature, None, activity.tags - {"attack"}, activity.id)  # That is yet to come.
        given_away = (held for held in applying(scene, "casts", casting) if held.ongoing)  # As Invisibility is.
        scene.pending += moments.triggers(scene, given_away, casting)
    creature.readied = replace(act, ready=False)
    scene.emit(ActionReadied(creature.id, act.use, act.do))


def _targets(scene: Scene, creature: Creature, activity: Activity | None, act: Act) -> list[Creature]:
    """Those who are named and still on the roster."""
    names = act.named
    named = [scene.creatures[name] for name in names if name in scene.creatures]
    if creature.place and activity is not None and (aim := reaching.aim_of(scene, creature, activity, act)):
        inside = reaching.caught(scene, creature, activity, aim)
        return inside + [other for other in named if other.place is None or (act.targets and other not in inside)]
    if not names or (activity is not None and activity.span.self_only):
        return [creature]
    if creature.place is None or (activity is not None and activity.parts):
        return named
    return [other for other in named if not reaching.out_of_reach(scene, creature, activity, act, other)] or named


def _obstacle(
    scene: Scene, creature: Creature, activity: Activity | None, step: Perform, targets: list[Creature]
) -> Obstacle | None:
    act = step.act
    if activity is None:
        obstacle = legality.hindrance(scene, creature, act, step.tags)
    else:
        obstacle = legality.hindrance_to(scene, creature, activity, act, step.tags, step.paid)
    if obstacle or act.ready:
        return obstacle
    if act.target_lost:
        return Obstacle("target_lost")
    if creature.place is not None:
        if activity is not None and (aim := reaching.aim_of(scene, creature, activity, act)):
            reason = reaching.misaimed(scene, creature, activity, aim)
            return Obstacle(reason) if reason else None
        reasons = [reaching.out_of_reach(scene, creature, activity, act, target) for target in targets]
        if reasons and reasons[0] is not None and all(reasons):
            return Obstacle(reasons[0])
    return _unfit(scene, creature, activity, act, targets) if targets else Obstacle("target_lost")


def _unfit(
    scene: Scene, creature: Creature, activity: Activity | None, act: Act, targets: list[Creature]
) -> Obstacle | None:
    """Why it cannot be taken at these."""
    if targets[0].status == "dead" and all(target.status == "dead" for target in targets):
        # The GM's own spell may well be one that raises the dead.
        raises = act.do in ("cast", "other") if activity is None else _is_only_told(activity) or activity.revives
        if not raises:
            return Obstacle("target_dead")
    if activity is None:
        return None if basic_actions.is_needed(act, targets[0]) else Obstacle("not_needed")
    is_measured = act.distance is None and creature.place is not None and targets[0].place is not None
    if (
        not is_measured
        and is_out_of_range(activity, act)
        and is_past(scene, acting(scene, creature, None, activity, act), activity.span.longest)
    ):
        return Obstacle("out_of_range")
    if activity.only_stabilises and not any(target.status == "dying" for target in targets):
        return Obstacle("not_needed")
    return None if activity.again is not None and not act.named else _objection(scene, creature, activity, act, targets)


def _objection(
    scene: Scene, creature: Creature, activity: Activity, act: Act, targets: list[Creature]
) -> Obstacle | None:
    """One target that is barred stops it, but one that is merely unfit does not while another will do."""
    will_do = False
    for target in targets:
        found = legality.objection(scene, creature, activity, act, target)
        if found is None:
            will_do = True
        elif found.reason != "unfit_target":
            return found
    return None if will_do else Obstacle("unfit_target")


def _is_only_told(activity: Activity) -> bool:
    return (activity.manual or not activity.do) and "harmful" not in activity.tags


def _unfold(scene: Scene, creature: Creature, activity: Activity, step: Perform, targets: list[Creature]) -> list[Step]:
    """Pay for the action, and list its steps."""
    act, name, how = step.act, activity.id, step.tags
    slot = act.slot if step.paid else resources.spend(scene, creature, activity, act.slot)
    if activity.price.cost == "lair":
        creature.lair_round = scene.state.round
    if creature.place and (aim := reaching.aim_of(scene, creature, activity, act)):
        act = replace(act, at=aim)
    elif (activity.unaimed or (activity.again is not None and "harmful" in activity.tags)) and not act.named:
        return [Activate(creature.id, name, (), act, slot, tags=how)]  # Set up, with nobody in its way yet.
    if activity.attack is None and not activity.parts:
        return [Activate(creature.id, name, tuple({target.id: None for target in targets}), act, slot, tags=how)]

    if "disarmed" in scene.bears[creature.id] and "spell" not in activity.tags:
        effects.end_condition(scene, creature, "disarmed")
    opens = "spell" in activity.tags or "missile" in activity.tags or activity.manual or activity.concentration
    opening = Activate(creature.id, name, (), act, slot, tags=how) if opens or activity.opening else None
    if activity.parts:
        return [*([opening] if opening else []), *_multiattack(scene, creature, activity, step, targets)]
    count = legality.attack_count(scene, creature, activity, slot, how)
    if len(targets) > count:
        count = min(len(targets), count + legality.more_targets(scene, creature, activity, act.riders + act.extras))
    strikes = _strikes(creature, activity, act, targets, slot, how, 0, count)
    return [replace(opening, strikes=strikes)] if opening else [*strikes]


def _strikes(
    creature: Creature,
    activity: Activity,
    act: Act,
    targets: list[Creature],
    slot: int | None,
    how: tuple[Tag, ...],
    made: int,
    count: int,
) -> tuple[Strike, ...]:
    """`made` attacks have gone round the targets already."""
    strikes: tuple[Strike, ...] = ()
    for number in range(made, made + count):
        target = targets[number % len(targets)]
        strikes += (Strike(creature.id, activity.id, target.id, act, slot, None, False, number > 0, how),)
    return strikes


def _multiattack(
    scene: Scene, creature: Creature, activity: Activity, step: Perform, targets: list[Creature]
) -> list[Step]:
    steps: list[Step] = []
    number, how = 0, step.tags
    most = 1 if "readied" in how else adjusted(scene, "attacks", Situation(creature), 10**6)
    for place, (name, times) in enumerate(activity.parts.items()):
        part = creature.sheet.played.actions.get(name)
        if part is None or part.parts:
            continue
        part, act = legality.as_it_stands(scene, creature, part), replace(step.act, use=name)
        count = scene.roll(creature, "attack_count", times, action=activity.id).total
        if place == 0:  # What adds attacks to a multiattack adds them to its first part.
            count = min(adjusted(scene, "attacks", Situation(creature, action=activity.id), count), MAX_ATTACKS)
        for _ in range(count):
            if number >= most:
                break
            # What a part asks of its target, an earlier part may yet bring about.
            obstacle = _obstacle(
                scene, creature, activity_of(creature, act), Perform(creature.id, act, None, how), targets
            )
            if obstacle and obstacle.reason != "unfit_target":
                lapse(scene, creature, act, obstacle)
                break
            more = _part(scene, creature, part, act, targets, number, how)
            number += sum(type(each) is Strike for each in more)
            steps += more
    return steps


def _part(
    scene: Scene, creature: Creature, part: Activity, act: Act, targets: list[Creature], made: int, how: tuple[Tag, ...]
) -> list[Step]:
    slot = resources.spend(scene, creature, part)
    if part.attack is None:
        if reaching.aim_of(scene, creature, part, act):
            targets = _targets(scene, creature, activity_of(creature, act), act)
        names = tuple(dict.fromkeys(target.id for target in targets))[: part.span.targets]
        return [Activate(creature.id, part.id, names, act, slot, tags=how)]
    strikes = _strikes(creature, part, act, targets, slot, how, made, part.attack.count)
    if part.manual or "missile" in part.tags:
        return [Activate(creature.id, part.id, (), act, slot, tags=how, strikes=strikes)]
    return list(strikes)


def _fix(scene: Scene, creature: Creature, step: Step) -> Step:
    """Settle now what others' actions in this step must not change."""
    if isinstance(step, Strike):
        return fix_aim(scene, creature, step)
    if not isinstance(step, Activate):
        return step
    activity = creature.sheet.played.actions[step.action]
    at = activity.first_harm
    if step.targets and at is not None and isinstance(save := activity.do[at], Save):
        doing = casting.doing_of(scene, creature, activity, step)
        return replace(step, edges=tuple(fixed_edge(scene, save, doing, scene.creatures[n]) for n in step.targets))
    return replace(step, strikes=tuple(fix_aim(scene, creature, strike) for strike in step.strikes))


def fix_aim(scene: Scene, attacker: Creature, step: Strike) -> Strike:
    activity = attacker.sheet.played.actions[step.action]
    target = scene.creatures[step.target]
    if attacker.place is not None:
        if reaching.out_of_reach(scene, attacker, activity, step.act, target):
            return step  # It lapses in its time.
        step = reaching.measured(scene, step)
    situation = attacking(scene, attacker, target, activity, step)
    return replace(step, aim=take_aim(scene, situation, activity, step.act))
