"""The actions of a sheet that are no plain attacks: spells, save effects, healing, and effects. [srd.actions]"""

from collections.abc import Sequence
from typing import cast as assume

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.board import Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.effects import USUAL_DC
from hitcells.engine.model.events import ActionLapsed, ActionTaken, Unaffected
from hitcells.engine.model.names import BasicAction
from hitcells.engine.model.played import BASIC, Activity, walk
from hitcells.engine.model.steps import Activate, Hurt, Strike
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import aims, effects, forms, moments, outcomes, resources, space
from hitcells.engine.rules.aiming import acting, distance_of, engages
from hitcells.engine.rules.board import reaching, zones
from hitcells.engine.rules.conditions import can_act
from hitcells.engine.rules.exposed import snipe
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import NO_TAGS, Doing, Situation, Verdict, tagged

_BADLY: tuple[Tag, ...] = ("badly",)


def doing_of(scene: Scene, actor: Creature, activity: Activity, step: Activate) -> Doing:
    situation = acting(scene, actor, None, activity, step.act, step.tags, step.slot)
    act = step.act if step.act.at is None else replace(step.act, targets=step.targets)  # Those whom its area caught.
    return moments.of_action(situation, activity, act, step.slot)


def _still_its_own(scene: Scene, actor: Creature, action: str) -> Activity | None:
    return actor.sheet.played.actions.get(action) or forms.outlived(scene, actor, action)


def activate(scene: Scene, step: Activate) -> Steps:
    """With no targets it only opens the action, whose attacks follow."""
    actor = scene.creature(step.creature)
    activity = _still_its_own(scene, actor, step.action)
    if activity is None:
        return ()
    aim, step = reaching.aim_of(scene, actor, activity, step.act), reaching.measured(scene, step)
    doing = doing_of(scene, actor, activity, step)
    is_new = resources.sustained(actor, activity) is None
    verdict = moments.interrupt(scene, doing.situation) if is_new else Verdict()
    if verdict.delays and not verdict.prevented:
        actor.delayed = replace(step.act, slot=step.slot)
    if verdict.delays or verdict.prevented:
        return ()
    _tell(scene, actor, activity, step)
    if activity.attack is None:
        # A grapple or a shove is an attack, though it has no attack roll. [srd.grapple]
        moments.after(scene, "attacks" if activity.id.startswith(BASIC) else "acts", doing.situation)
    if is_new and "spell" in activity.tags:
        moments.after(scene, "casts", doing.situation)
    if is_new and can_act(actor):
        _open(scene, activity, doing)
    return _take_effect(scene, activity, doing, step, aim)


def _take_effect(scene: Scene, activity: Activity, doing: Doing, step: Activate, aim: Square | None) -> Steps:
    actor, act = doing.actor, step.act
    actor.stirred = True
    if activity.unaimed and not act.named:
        outcomes.carry_out(scene, activity.unaimed, doing, [actor])

    present = map(scene.creatures.get, step.targets)
    named = [target for target in present if target and (target.status != "dead" or activity.revives)]
    targets = [target for target in named if _reaches(scene, activity, doing, target)]
    if engages(actor, activity, act) and "harmful" in activity.tags:
        for target in targets:
            space.come_to_blows(actor, target)
    if aim is not None:
        zones.lay(scene, actor, activity, reaching.squares_of(scene, actor, activity, aim), named)
    follow_ups = _work(scene, activity, doing, targets, step) if targets else ()
    if "spell" in activity.tags or follow_ups:
        actor.idle_since = scene.state.clock
    if "spell" in activity.tags and named:
        snipe(scene, actor, distance_of(activity, act))
    return (*follow_ups, *_not_turned(scene, activity, doing, step.strikes))


def _tell(scene: Scene, actor: Creature, activity: Activity, step: Activate) -> None:
    named = step.targets or step.act.named or (actor.id,)
    if activity.id.startswith(BASIC):
        basic = assume(BasicAction, activity.id.removeprefix(BASIC))
        scene.emit(ActionTaken(actor.id, None, basic, named, None, step.act.note, False, "srd.grapple"))
    else:
        clause = "board.area" if step.by_zone or reaching.aim_of(scene, actor, activity, step.act) else "srd.actions"
        note, manual = step.act.note, activity.manual
        scene.emit(ActionTaken(actor.id, activity.id, None, named, step.slot, note, manual, clause, step.by_zone))


def _open(scene: Scene, activity: Activity, doing: Doing) -> None:
    actor = doing.actor
    if doing.concentration:
        nodes = walk((*activity.opening, *activity.do))
        lasting = (node.effect for node in nodes if isinstance(node, f.Apply | f.Become | f.Summon))
        seconds = max((effects.duration(effect, doing.slot) or 0 for effect in lasting), default=0)
        ends = effects.end_of(scene, f.Effect(duration=seconds), actor, actor) if seconds else None
        ends = effects.prolonged(scene, ends, doing)
        effects.concentrate(scene, actor, activity.id, doing.slot, ends)
    outcomes.carry_out(scene, activity.opening, doing, [actor])


def _is_warded(scene: Scene, activity: Activity, doing: Doing, target: Creature) -> bool:
    if target is doing.actor or "would_be_targeted" not in scene.bears[target.id]:
        return False
    situation = doing.situation
    aimed = Situation(target, doing.actor, situation.tags, activity.id, (), situation.distance, situation.level)
    ward = moments.would(scene, "would_be_targeted", aimed)
    if ward.prevented:
        scene.emit(ActionLapsed(doing.actor.id, activity.id, None, "prevented", "srd.actions", ward.causes[-1]))
    return ward.prevented


def _not_turned(scene: Scene, activity: Activity, doing: Doing, strikes: Sequence[Strike]) -> Sequence[Strike]:
    """Missiles strike together, so each of their targets answers once."""
    if "missile" not in activity.tags:
        return strikes
    targets = [
        scene.creatures[name] for name in dict.fromkeys(each.target for each in strikes) if name in scene.creatures
    ]
    warded = {target.id for target in targets if _is_warded(scene, activity, doing, target)}
    return [strike for strike in strikes if strike.target not in warded]


def _reaches(scene: Scene, activity: Activity, doing: Doing, target: Creature) -> bool:
    if activity.span.area is None and _is_warded(scene, activity, doing, target):
        return False
    if activity.opens_an_aura and target is not doing.actor:
        # Used on someone by hand, it stands for its aura's once a turn.
        if (mark := f"{doing.actor.id}/{activity.id}") in target.touched_by:
            scene.emit(ActionLapsed(doing.actor.id, activity.id, None, "automatic", "turn.triggers"))
            return False
        target.touched_by += (mark,)
    if doing.act and doing.act.form and not forms.can_take_form(activity, doing.act.form, doing.above, target):
        scene.emit(Unaffected(target.id, doing.cause, "unfit", clause="feature.forms"))
        return False
    return aims.is_touched(scene, activity, doing, target)


def _work(scene: Scene, activity: Activity, doing: Doing, targets: Sequence[Creature], step: Activate) -> Steps:
    at = activity.first_harm
    outcomes.carry_out(scene, activity.do[:at], doing, targets)
    if at is None:
        return ()
    if len(targets) == 1:  # What its rules lend it may turn on the target.
        doing.tags = acting(scene, doing.actor, targets[0], activity, step.act, step.tags, step.slot).tags
    edges = dict(zip(step.targets, step.edges, strict=True)) if step.edges else {}
    blows = outcomes.strike_all(scene, outcomes.split(activity.do[at:])[0], doing, targets, edges)
    magical = "magical" in doing.tags
    return [
        Hurt(
            share.target.id,
            dealt,
            share.saved,
            magical,
            doing.actor.id,
            activity.id,
            step.slot,
            _BADLY if share.badly else (),
            step.act.extras,
        )
        for share, dealt in blows
    ]


def hurt(scene: Scene, step: Hurt) -> Steps:
    target = scene.creature(step.creature)
    actor = scene.creatures.get(step.source or "")
    activity = _still_its_own(scene, actor, step.action or "") if actor else None
    at = activity.first_harm if activity else None
    if actor is None or activity is None or at is None:  # It is the GM's, or its maker has left.
        outcomes.suffer(scene, f.Hurt(), by_the_gm(target, step.magical), target, step.harms, step.saved, False)
        return ()
    act = Act(use=activity.id, extras=step.extras)
    doing = moments.of_action(acting(scene, actor, None, activity, act, (), step.slot), activity, act, step.slot)
    group, rest = outcomes.split(activity.do[at:])
    outcomes.suffer(scene, group[0], doing, target, step.harms, step.saved, "badly" in step.tags)
    outcomes.carry_out(scene, rest, doing, [target])
    return ()


def by_the_gm(target: Creature, magical: bool) -> Doing:
    """What has no source, such as a rockfall."""
    tags = tagged("magical") if magical else NO_TAGS
    return Doing(situation=Situation(target), actor=target, source=None, feature="", tags=tags, dc=USUAL_DC)
