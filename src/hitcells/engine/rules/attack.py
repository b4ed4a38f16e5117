"""One attack: its target, the roll, and the target's reaction. [srd.attack]"""

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import ActionLapsed, AttackRolled
from hitcells.engine.model.features import Adjust, On
from hitcells.engine.model.played import Activity, Held, Tags, walk
from hitcells.engine.model.questions import D20, PLAIN, Choice
from hitcells.engine.model.sheet import proficiency_bonus
from hitcells.engine.model.steps import Aim, Strike
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import aims, effects, forms, moments, space
from hitcells.engine.rules.aiming import FLANKED, acting, defence, engages, take_aim
from hitcells.engine.rules.board import reaching
from hitcells.engine.rules.conditions import can_act
from hitcells.engine.rules.d20 import Trial, roll_d20
from hitcells.engine.rules.exposed import snipe
from hitcells.engine.rules.firearms import proficient_with_firearms
from hitcells.engine.rules.hit import graze, land
from hitcells.engine.rules.lookup import adjusted, applying, forbids
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Doing, Situation, Verdict

_IN_PASSING: tuple[Tag, ...] = ("opportunity", "reaction")
_HIT: Tags = frozenset({"hit"})
_CRITICAL: Tags = frozenset({"hit", "critical"})


def attacking(scene: Scene, attacker: Creature, target: Creature, activity: Activity, step: Strike) -> Situation:
    how = _IN_PASSING + step.tags if step.opportunity else step.tags
    return acting(scene, attacker, target, activity, step.act, how, step.slot)


def strike(scene: Scene, step: Strike) -> Steps:
    attacker, target = scene.creatures.get(step.creature), scene.creatures.get(step.target)
    activity = attacker.sheet.played.actions.get(step.action) if attacker else None
    if attacker is not None and activity is None and step.aim is not None:
        activity = forms.outlived(scene, attacker, step.action)
    if attacker is None or target is None or activity is None or activity.attack is None:
        return ()  # The GM has removed one of them, or edited the sheet.
    if step.follows and step.aim is None:
        if not can_act(attacker):
            return ()
        if target.status != "up":
            target = _new_target(scene, attacker, target, step)
    if target.status == "dead":
        return ()
    if step.aim is None and attacker.place is not None:
        if reason := reaching.out_of_reach(scene, attacker, activity, step.act, target):
            scene.emit(ActionLapsed(attacker.id, activity.id, None, reason, "board.when"))
            return ()
        step = reaching.measured(scene, replace(step, target=target.id))
    _make(scene, attacker, target, activity, step)
    return ()


def _make(scene: Scene, attacker: Creature, target: Creature, activity: Activity, step: Strike) -> None:
    attacker.idle_since, attacker.stirred = scene.state.clock, True
    situation = attacking(scene, attacker, target, activity, step)
    doing = moments.of_action(situation, activity, step.act, step.slot)
    if not step.opportunity and engages(attacker, activity, step.act):
        space.come_to_blows(attacker, target)  # First, since it decides who is near enough to step in.
    # Missiles strike together, so their targets have answered once, as they were cast.
    is_warded = "would_be_targeted" in scene.bears[target.id] and "missile" not in activity.tags
    ward = moments.would(scene, "would_be_targeted", situation.turned()) if is_warded else Verdict()
    if ward.prevented:
        scene.emit(ActionLapsed(attacker.id, activity.id, None, "prevented", "srd.attack", ward.causes[-1]))
    elif aims.is_touched(scene, activity, doing, target):
        aim = step.aim or take_aim(scene, situation, activity, step.act)
        if ward.advantage or ward.disadvantage:
            edge = aim.edge
            edge = replace(edge, advantage=edge.advantage + ward.advantage)
            aim = replace(aim, edge=replace(edge, disadvantage=edge.disadvantage + ward.disadvantage))
        if "missile" in activity.tags:
            land(scene, doing, activity, aim, Verdict())
        elif ward.decoy is not None:
            _roll_at_decoy(scene, situation, activity, aim, step, ward)
        else:
            _roll(scene, doing, activity, aim, step)
    snipe(scene, attacker, situation.distance)


def _new_target(scene: Scene, attacker: Creature, fallen: Creature, step: Strike) -> Creature:
    """With ordinary turns, the attacks that are left may go to another enemy."""
    side = attacker.sheet.side
    enemies = (creature for creature in scene.creatures.values() if creature.sheet.side != side)
    others = [enemy.id for enemy in enemies if enemy.status == "up" and not enemy.sheet.hidden]
    activity = attacker.sheet.played.actions[step.action]
    others = [
        name for name in others if not reaching.out_of_reach(scene, attacker, activity, step.act, scene.creatures[name])
    ]
    if not others:
        return fallen
    by_hand = attacker.sheet.dice == "hand"
    options = (fallen.id, *others)
    choice = Choice(
        attacker.id, "new_target", by_hand, options, default=fallen.id, target=fallen.id, action=step.action
    )
    return scene.creatures[scene.port.choose(choice)]


def attack_bonus(scene: Scene, attacker: Creature, activity: Activity) -> int | None:
    """Before what effects add. [firearms]"""
    bonus = activity.attack.to_hit if activity.attack else None
    trained = bonus is not None and "firearm" in activity.tags and proficient_with_firearms(scene, attacker)
    return (bonus or 0) + proficiency_bonus(attacker.sheet.level) if trained else bonus


def _roll(scene: Scene, doing: Doing, activity: Activity, aim: Aim, step: Strike) -> None:
    situation, edge = doing.situation, aim.edge
    attacker, target = situation.me, situation.other
    assert target is not None
    if aim.flanked:
        situation.tags |= FLANKED
    if edge is not PLAIN and (sway := edge.sway):
        situation.tags |= {"advantage" if sway > 0 else "disadvantage"}
    attacked = situation.turned()
    ac, causes = aim.ac, aim.causes
    if step.aim is not None and (now := defence(scene, attacked, step.act))[0] > ac:
        ac, causes = now  # A Shield cast earlier in this step counts, though the aim was fixed before it.
    guards = applying(scene, "would_be_hit", attacked) if "would_be_hit" in scene.bears[target.id] else ()

    roll: D20 | None = None
    hit, critical = True, aim.critical
    margin = None  # By how much it beat the AC, where more AC could have helped.
    if not aim.sure:
        critical_on = 20 - adjusted(scene, "critical_range", situation, 0)
        margins = None if guards else (0,)
        bonus = attack_bonus(scene, attacker, activity) or 0
        trial = Trial(situation, "attack", "attack", bonus, edge, ac, margins, target.id, activity.id, critical_on)
        roll, hit = roll_d20(scene, trial)
        critical = critical or roll.natural >= critical_on
        margin = None if roll.natural >= critical_on else roll.total - ac

    critical = critical and not forbids(scene, target, "critical_hits")
    guard = Verdict()
    if hit and guards:
        hit = _gets_through(scene, attacked, guards, margin, guard)
    if guard.ac:
        ac, causes = ac + guard.ac, causes + guard.causes
    scene.emit(
        AttackRolled(
            attacker.id, target.id, activity.id, roll, ac, hit, hit and critical, step.opportunity, aim.maim,
            aim.clause, causes,
        )
    )  # fmt: skip
    if hit:
        situation.tags |= _CRITICAL if critical else _HIT
    if roll is not None and roll.natural == 20:
        situation.tags |= {"natural_20"}
    _set_off(scene, situation, target, hit)
    if hit:
        land(scene, doing, activity, aim, guard)
    else:
        graze(scene, doing, activity, aim)


def _set_off(scene: Scene, situation: Situation, target: Creature, hit: bool) -> None:
    theirs = scene.bears[target.id]
    if "attacks" in scene.bears[situation.me.id]:
        moments.after(scene, "attacks", situation)
    if "was_attacked" in theirs:
        moments.after(scene, "was_attacked", situation.turned())
    if hit and "was_hit" in theirs:
        moments.after(scene, "was_hit", situation.turned())


def _roll_at_decoy(
    scene: Scene, situation: Situation, activity: Activity, aim: Aim, step: Strike, ward: Verdict
) -> None:
    attacker, target = situation.me, situation.other
    assert target is not None
    assert ward.decoy is not None
    ac, double = ward.decoy
    bonus = attack_bonus(scene, attacker, activity) or 0
    roll, hit = roll_d20(scene, Trial(situation, "attack", "attack", bonus, aim.edge, ac, (0,), target.id, activity.id))
    scene.emit(
        AttackRolled(
            attacker.id, target.id, activity.id, roll, ac, hit, False, step.opportunity, None, "srd.attack", ward.causes
        )
    )
    moments.after(scene, "attacks", situation)
    if hit:
        effects.end(scene, target, double.__eq__)


def _gets_through(
    scene: Scene, attacked: Situation, guards: tuple[Held, ...], margin: int | None, guard: Verdict
) -> bool:
    """Offer the reactions that would be of use."""
    for held in guards:
        assert isinstance(held.rule, On)
        ac = sum([node.ac for node in walk(held.rule.do) if type(node) is Adjust])
        if not ac or (margin is not None and margin < guard.ac + ac):
            moments.interpose(scene, held, attacked, guard)
        if guard.prevented or (guard.ac and margin is not None and margin < guard.ac):
            return False
    return True
