"""The attacks and effects that an action consists of, and what is fixed of them as a declared step begins."""

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.features import Save
from hitcells.engine.model.index import ATTACK_COUNT
from hitcells.engine.model.names import MAX_ATTACKS
from hitcells.engine.model.played import Activity
from hitcells.engine.model.steps import Activate, Perform, Step, Strike
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import casting, effects, legality, resources
from hitcells.engine.rules.aiming import acting, take_aim
from hitcells.engine.rules.attack import IN_PASSING
from hitcells.engine.rules.board import reaching
from hitcells.engine.rules.legality import activity_of
from hitcells.engine.rules.lookup import adjusted
from hitcells.engine.rules.save_effects import fixed_edge
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation
from hitcells.engine.rules.targeting import lapse, obstacle_to, targets_of


def unfold(scene: Scene, creature: Creature, activity: Activity, step: Perform, targets: list[Creature]) -> list[Step]:
    """Pay for the action, and list its steps."""
    act, how = step.act, step.tags
    slot = act.slot if step.paid else None if activity.at_will else resources.spend(scene, creature, activity, act.slot)
    if activity.price.cost == "lair":
        creature.lair_round = scene.state.round
    if creature.place and (aim := reaching.aim_of(scene, creature, activity, act)):
        act = replace(act, at=aim)
    elif (activity.unaimed or (activity.again is not None and "harmful" in activity.tags)) and not act.named:
        return [Activate(creature.id, activity.id, (), act, slot, (), how)]  # Set up, with nobody in its way yet.
    if activity.attack is None and not activity.parts:
        return [Activate(creature.id, activity.id, _names(targets), act, slot, (), how)]

    if "disarmed" in scene.bears[creature.id] and "spell" not in activity.tags:
        effects.end_condition(scene, creature, "disarmed")
    if activity.parts:
        parts = _multiattack(scene, creature, activity, step, targets)
        return [Activate(creature.id, activity.id, (), act, slot, (), how), *parts] if activity.opens else parts
    count = legality.attack_count(scene, creature, activity, slot, how)
    if len(targets) > count:
        count = min(len(targets), count + legality.more_targets(scene, creature, activity, act.riders + act.extras))
    strikes = _strikes(creature, activity, act, targets, slot, how, 0, count)
    return [Activate(creature.id, activity.id, (), act, slot, (), how, strikes)] if activity.opens else [*strikes]


def _names(targets: list[Creature]) -> tuple[str, ...]:
    names: tuple[str, ...] = ()
    for target in targets:
        if target.id not in names:
            names += (target.id,)
    return names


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
    while count > 0:
        target = targets[made % len(targets)]
        strikes += (Strike(creature.id, activity.id, target.id, act, slot, None, False, made > 0, how),)
        made, count = made + 1, count - 1
    return strikes


def _multiattack(
    scene: Scene, creature: Creature, activity: Activity, step: Perform, targets: list[Creature]
) -> list[Step]:
    steps: list[Step] = []
    made, how = 0, step.tags
    most = 1 if "readied" in how else adjusted(scene, ATTACK_COUNT, Situation(creature), 10**6)
    for place, (name, times) in enumerate(activity.parts.items()):
        named = creature.sheet.played.actions.get(name)
        if named is None or named.parts:
            continue
        part, act = legality.as_it_stands(scene, creature, named), replace(step.act, use=name)
        count = scene.roll(creature, "attack_count", times, None, activity.id).total if times.terms else times.bonus
        if place == 0:  # What adds attacks to a multiattack adds them to its first part.
            count = min(adjusted(scene, ATTACK_COUNT, Situation(creature, action=activity.id), count), MAX_ATTACKS)
        performing = Perform(creature.id, act, None, how)
        while count > 0 and made < most:
            # What a part asks of its target, an earlier part may yet bring about.
            obstacle = obstacle_to(scene, creature, named, performing, targets)
            if obstacle and obstacle.reason != "unfit_target":
                lapse(scene, creature, act, obstacle)
                break
            steps += _part(scene, creature, part, act, targets, made, how)
            made += part.attack.count if part.attack and not (part.manual or "missile" in part.tags) else 0
            count -= 1
    return steps


def _part(
    scene: Scene, creature: Creature, part: Activity, act: Act, targets: list[Creature], made: int, how: tuple[Tag, ...]
) -> tuple[Step, ...]:
    slot = resources.spend(scene, creature, part)
    if part.attack is None:
        if reaching.aim_of(scene, creature, part, act):
            targets = targets_of(scene, creature, activity_of(creature, act), act)
        return (Activate(creature.id, part.id, _names(targets)[: part.span.targets], act, slot, (), how),)
    strikes = _strikes(creature, part, act, targets, slot, how, made, part.attack.count)
    if part.manual or "missile" in part.tags:
        return (Activate(creature.id, part.id, (), act, slot, (), how, strikes),)
    return strikes


def fixed(scene: Scene, creature: Creature, steps: list[Step]) -> list[Step]:
    """Settle now what others' actions in this step must not change. [round.simultaneous]"""
    done: list[Step] = []
    for step in steps:
        if type(step) is Strike:
            done.append(fix_aim(scene, creature, step))
        else:
            done.append(_fix_effect(scene, creature, step) if type(step) is Activate else step)
    return done


def _fix_effect(scene: Scene, creature: Creature, step: Activate) -> Activate:
    activity = creature.sheet.played.actions[step.action]
    at = activity.first_harm
    if step.targets and at is not None and type(save := activity.do[at]) is Save:
        doing = casting.doing_of(scene, creature, activity, step)
        return replace(step, edges=tuple([fixed_edge(scene, save, doing, scene.creatures[n]) for n in step.targets]))
    if not step.strikes:
        return step
    return replace(step, strikes=tuple([fix_aim(scene, creature, strike) for strike in step.strikes]))


def fix_aim(scene: Scene, attacker: Creature, step: Strike) -> Strike:
    activity = attacker.sheet.played.actions[step.action]
    target = scene.creatures[step.target]
    if attacker.place is not None:
        if reaching.out_of_reach(scene, attacker, activity, step.act, target):
            return step  # It lapses in its time.
        step = reaching.measured(scene, step)
    act, how = step.act, IN_PASSING + step.tags if step.opportunity else step.tags
    aim = take_aim(scene, acting(scene, attacker, target, activity, act, how, step.slot), activity, act)
    return replace(step, aim=aim)
