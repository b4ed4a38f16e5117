"""Taking an action when its time comes, if nothing stands in its way. [round.target, cells.push-on]"""

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.events import ActionReadied, PushedOn
from hitcells.engine.model.index import VARIED
from hitcells.engine.model.played import Activity
from hitcells.engine.model.questions import YES_OR_NO, Choice
from hitcells.engine.model.steps import Commit, Perform, Routine
from hitcells.engine.rules import basic_actions, economy, effects, legality, moments, resources
from hitcells.engine.rules.legality import Obstacle, activity_of
from hitcells.engine.rules.lookup import applying
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Situation
from hitcells.engine.rules.targeting import lapse, obstacle_to, targets_of
from hitcells.engine.rules.unfolding import fixed, unfold


def perform(scene: Scene, step: Perform, at_once: bool = False) -> Steps:
    """`at_once` is for a step of a declared round, where it happens together with others. [round.simultaneous]"""
    creature, known = scene.creatures[step.creature], step.routine
    if known.made_for is creature.sheet and _is_as_usual(scene, creature, known):
        return fixed(scene, creature, known.steps) if at_once else known.steps
    act = step.act
    if reason := legality.inability(creature):
        return lapse(scene, creature, act, Obstacle(reason))
    activity = activity_of(creature, act)
    pushing = scene.health.is_bloodied(creature) and legality.needs_push(scene, creature, act)
    if pushing:
        if obstacle := obstacle_to(scene, creature, activity, step, targets_of(scene, creature, activity, act)):
            return lapse(scene, creature, act, obstacle)
        if not _pushes_on(scene, creature, act, step.push):
            return lapse(scene, creature, act, Obstacle("bloodied"))
    elif activity is not None and activity.routine and _is_routine(scene, creature, activity, step):
        told, steps = len(scene.events), list(_commit(scene, creature, activity, step, pushing=False, at_once=False))
        if len(scene.events) == told:  # None of it has lapsed, so it will unfold like this the next time too.
            known.steps, known.made_for = steps, creature.sheet
        return fixed(scene, creature, steps) if at_once else steps
    if at_once and not act.ready and (activity is None or "harmful" not in activity.tags):
        return [Commit(creature.id, act, pushing, step.tags)]
    return _commit(scene, creature, activity, step, pushing, at_once)


def _is_as_usual(scene: Scene, creature: Creature, routine: Routine) -> bool:
    """Whether `perform` would find nothing in the scene that bears on a routine action. A test holds it to that."""
    if VARIED in scene.bears[creature.id] or creature.place or creature.surprised or scene.health.is_bloodied(creature):
        return False
    for name in routine.targets:
        if name not in scene.creatures or scene.creatures[name].status == "dead":
            return False
    if routine.again is None:
        return True
    sustaining = resources.sustained(creature, routine.again)
    return sustaining is not None and sustaining.slot == routine.slot


def _is_routine(scene: Scene, creature: Creature, activity: Activity, step: Perform) -> bool:
    """Whether there is no more to it this time. What that turns on is noted in the step."""
    act, known = step.act, step.routine
    if act.riders or act.extras or act.ready or (step.tags and economy.cost(creature, act) != "bonus"):
        return False
    sustaining = resources.sustained(creature, activity)
    known.made_for, known.targets = None, act.named
    known.again, known.slot = activity if activity.again else None, sustaining.slot if sustaining else None
    return _is_as_usual(scene, creature, known)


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
    targets = targets_of(scene, creature, activity, act)
    if obstacle := obstacle_to(scene, creature, activity, step, targets):
        return lapse(scene, creature, act, obstacle)
    if pushing:
        _push_on(scene, creature, step)
    if step.tags:
        step = _allowed(scene, creature, step)

    if act.ready:
        _ready(scene, creature, act, activity)
    elif activity is not None:
        if activity.stand_ins or activity.instead:
            activity = legality.as_it_stands(scene, creature, activity)
        steps = unfold(scene, creature, activity, step, targets)
        return fixed(scene, creature, steps) if at_once else steps
    elif act.use is not None:
        return moments.by_hand(scene, creature, act.use, targets) or lapse(scene, creature, act, Obstacle("automatic"))
    else:
        basic_actions.perform(scene, creature, act, targets, pushing)
    return ()


def _allowed(scene: Scene, creature: Creature, step: Perform) -> Perform:
    """Pay for its being the bonus action or a second one, if it is."""
    is_second = "second_action" in step.tags
    if (is_second or "bonus_action" in step.tags) and economy.pay_allowance(scene, creature, step.act, is_second):
        return replace(step, tags=(*step.tags, "bought"))
    return step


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
