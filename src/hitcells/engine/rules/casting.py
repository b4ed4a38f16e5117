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
from hitcells.engine.model.played import BASIC, Activity
from hitcells.engine.model.steps import Activate, Hurt, Step, Strike
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import aims, effects, forms, moments, outcomes, resources, space
from hitcells.engine.rules.aiming import acting, engages
from hitcells.engine.rules.board import reaching, zones
from hitcells.engine.rules.conditions import can_act
from hitcells.engine.rules.exposed import snipe
from hitcells.engine.rules.lookup import may_apply
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import NO_TAGS, Doing, Situation, tagged

_BADLY: tuple[Tag, ...] = ("badly",)
_BARE = Act()


def doing_of(scene: Scene, actor: Creature, activity: Activity, step: Activate) -> Doing:
    situation = acting(scene, actor, None, activity, step.act, step.tags, step.slot)
    act = step.act if step.act.at is None else replace(step.act, targets=step.targets)  # Those whom its area caught.
    return moments.of_action(situation, activity, act, step.slot)


def _still_its_own(scene: Scene, actor: Creature, action: str) -> Activity | None:
    return actor.sheet.played.actions.get(action) or forms.outlived(scene, actor, action)


def activate(scene: Scene, step: Activate) -> Steps:
    """With no targets it only opens the action, whose attacks follow."""
    actor = scene.creatures[step.creature]
    activity = _still_its_own(scene, actor, step.action)
    if activity is None:
        return ()
    aim = None
    if actor.place is not None:
        aim, step = reaching.aim_of(scene, actor, activity, step.act), reaching.measured(scene, step)
    doing = doing_of(scene, actor, activity, step)
    is_new = activity.again is None or resources.sustained(actor, activity) is None
    is_cast = is_new and "spell" in activity.tags
    if is_new and (verdict := moments.interrupt(scene, doing.situation)) and (verdict.delays or verdict.prevented):
        if not verdict.prevented:
            actor.delayed = replace(step.act, slot=step.slot)
        return ()
    _tell(scene, actor, activity, step, step.slot if is_new else None)
    if activity.attack is None:
        # A grapple or a shove is an attack, though it has no attack roll. [srd.grapple]
        moments.after(scene, "attacks" if activity.is_basic else "acts", doing.situation)
    if is_cast:
        moments.after(scene, "casts", doing.situation)
    if is_new and (doing.concentration or activity.opening) and can_act(actor):
        _open(scene, activity, doing)
    actor.stirred = True
    if activity.unaimed and not step.act.named:
        outcomes.carry_out(scene, activity.unaimed, doing, [actor])
    follow_ups = _take_effect(scene, activity, doing, step, aim) if step.targets or aim else ()
    if "spell" in activity.tags or follow_ups:
        actor.idle_since = scene.state.clock
    return (*follow_ups, *(_not_turned(scene, activity, doing, step) if "missile" in activity.tags else step.strikes))


def _take_effect(scene: Scene, activity: Activity, doing: Doing, step: Activate, aim: Square | None) -> Steps:
    actor, act = doing.actor, step.act
    named, targets = [], []
    for name in step.targets:
        target = scene.creatures.get(name)
        if target is not None and (target.status != "dead" or activity.revives):
            named.append(target)
    for target in named:
        if _reaches(scene, activity, doing, target):
            targets.append(target)
    if "harmful" in activity.tags and engages(actor, activity, act):
        for target in targets:
            space.come_to_blows(actor, target)
    if aim is not None:
        zones.lay(scene, actor, activity, reaching.squares_of(scene, actor, activity, aim), named)
    follow_ups = _work(scene, activity, doing, targets, step) if targets else ()
    if "spell" in activity.tags and named:
        snipe(scene, actor, doing.situation.distance)
    return follow_ups


def _tell(scene: Scene, actor: Creature, activity: Activity, step: Activate, slot: int | None) -> None:
    named = step.targets or step.act.named or (actor.id,)
    if activity.is_basic:
        basic = assume(BasicAction, activity.id.removeprefix(BASIC))
        scene.emit(ActionTaken(actor.id, None, basic, named, None, step.act.note, False, "srd.grapple"))
    else:
        is_aimed = step.by_zone or (actor.place and reaching.aim_of(scene, actor, activity, step.act))
        clause, note = "board.area" if is_aimed else "srd.actions", step.act.note
        scene.emit(ActionTaken(actor.id, activity.id, None, named, slot, note, activity.manual, clause, step.by_zone))


def _open(scene: Scene, activity: Activity, doing: Doing) -> None:
    actor = doing.actor
    if doing.concentration:
        seconds = 0
        for effect in activity.lasting:
            seconds = max(seconds, effects.duration(effect, doing.slot) or 0)
        ends = effects.on_the_clock(scene, seconds) if seconds else None
        ends = effects.prolonged(scene, ends, doing)
        effects.concentrate(scene, actor, activity.id, doing.slot, ends)
    outcomes.carry_out(scene, activity.opening, doing, [actor])


def _is_warded(scene: Scene, activity: Activity, doing: Doing, target: Creature) -> bool:
    situation = doing.situation
    if target is doing.actor or not may_apply(scene, target, "would_be_targeted", situation.tags):
        return False
    aimed = Situation(target, doing.actor, situation.tags, activity.id, (), situation.distance, situation.level)
    ward = moments.would(scene, "would_be_targeted", aimed)
    if ward.prevented:
        scene.emit(ActionLapsed(doing.actor.id, activity.id, None, "prevented", "srd.actions", ward.causes[-1]))
    return ward.prevented


def _not_turned(scene: Scene, activity: Activity, doing: Doing, step: Activate) -> Sequence[Strike]:
    """Missiles strike together, so each of their targets answers once."""
    strikes = step.strikes
    targets = [
        scene.creatures[name] for name in dict.fromkeys(each.target for each in strikes) if name in scene.creatures
    ]
    warded = {target.id for target in targets if _is_warded(scene, activity, doing, target)}
    return [strike for strike in strikes if strike.target not in warded]


def _reaches(scene: Scene, activity: Activity, doing: Doing, target: Creature) -> bool:
    if activity.span.area is None and _is_warded(scene, activity, doing, target):
        return False
    if activity.opening and activity.opens_an_aura and target is not doing.actor:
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
    if at != 0:
        outcomes.carry_out(scene, activity.do[:at], doing, targets)
    if at is None:
        return ()
    actor = doing.actor
    if len(targets) == 1 and (actor.walked or "imbue" in scene.bears[actor.id]):  # What is lent may turn on the target.
        doing.tags = acting(scene, actor, targets[0], activity, step.act, step.tags, step.slot).tags
    edges = dict(zip(step.targets, step.edges, strict=True)) if step.edges else {}
    magical, extras = "magical" in doing.tags, step.act.extras
    steps: list[Step] = []
    for share, dealt in outcomes.strike_all(scene, activity.harm[0], doing, targets, edges):
        tags = _BADLY if share.badly else ()
        steps.append(Hurt(share.target.id, dealt, share.saved, magical, actor.id, activity.id, step.slot, tags, extras))
    return steps


def hurt(scene: Scene, step: Hurt) -> Steps:
    target, actor = scene.creatures[step.creature], scene.creatures.get(step.source or "")
    activity = _still_its_own(scene, actor, step.action or "") if actor else None
    if actor is None or activity is None or activity.first_harm is None:  # It is the GM's, or its maker has left.
        outcomes.suffer(scene, f.Hurt(), by_the_gm(target, step.magical), target, step.harms, step.saved, False)
        return ()
    act = Act(extras=step.extras) if step.extras else _BARE
    doing = moments.of_action(acting(scene, actor, None, activity, act, (), step.slot), activity, act, step.slot)
    group, rest = activity.harm
    outcomes.suffer(scene, group[0], doing, target, step.harms, step.saved, "badly" in step.tags)
    if rest:
        outcomes.carry_out(scene, rest, doing, [target])
    return ()


def by_the_gm(target: Creature, magical: bool) -> Doing:
    """What has no source, such as a rockfall."""
    tags = tagged("magical") if magical else NO_TAGS
    return Doing(situation=Situation(target), actor=target, source=None, feature="", tags=tags, dc=USUAL_DC)
