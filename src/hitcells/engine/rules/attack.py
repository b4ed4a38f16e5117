"""One attack: its target, the roll, and the target's reaction. [srd.attack]"""

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.events import ActionLapsed, AttackRolled
from hitcells.engine.model.features import On
from hitcells.engine.model.index import ANSWERS, WARDED
from hitcells.engine.model.played import Activity, Tags
from hitcells.engine.model.questions import PLAIN, Choice, D20Question, Why
from hitcells.engine.model.sheet import proficiency_bonus
from hitcells.engine.model.steps import Aim, Strike
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import aims, effects, forms, moments, space
from hitcells.engine.rules.aiming import FLANKED, acting, defence, engages, take_aim
from hitcells.engine.rules.board import reaching
from hitcells.engine.rules.conditions import can_act
from hitcells.engine.rules.d20 import roll_d20
from hitcells.engine.rules.exposed import snipe
from hitcells.engine.rules.firearms import proficient_with_firearms
from hitcells.engine.rules.hit import graze, land
from hitcells.engine.rules.lookup import adjusted, applying, forbids, may_apply
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Situation, Verdict

IN_PASSING: tuple[Tag, ...] = ("opportunity", "reaction")
_HIT: Tags = frozenset({"hit"})
_CRITICAL: Tags = frozenset({"hit", "critical"})
_ADVANTAGE: Tags = frozenset({"advantage"})
_DISADVANTAGE: Tags = frozenset({"disadvantage"})
_UNWARDED = Verdict()  # It is only read.


def strike(scene: Scene, step: Strike) -> Steps:
    attacker, target = scene.creatures.get(step.creature), scene.creatures.get(step.target)
    if attacker is None or target is None:
        return ()  # The GM has removed one of them.
    activity = attacker.sheet.played.actions.get(step.action)
    if activity is None and step.aim is not None:
        activity = forms.outlived(scene, attacker, step.action)
    if activity is None or activity.attack is None:
        return ()  # Or edited the sheet.
    if step.follows and step.aim is None:
        if not can_act(attacker):
            return ()
        if target.status != "up":
            target = _new_target(scene, attacker, target, step)
    if target.status == "dead":
        return ()
    if attacker.place is not None and step.aim is None:
        if reason := reaching.out_of_reach(scene, attacker, activity, step.act, target):
            scene.emit(ActionLapsed(attacker.id, activity.id, None, reason, "board.when"))
            return ()
        step = reaching.measured(scene, replace(step, target=target.id))
    _make(scene, attacker, target, activity, step)
    return ()


def _make(scene: Scene, attacker: Creature, target: Creature, activity: Activity, step: Strike) -> None:
    attacker.idle_since = scene.state.clock
    attacker.stirred = True
    how = IN_PASSING + step.tags if step.opportunity else step.tags
    situation = acting(scene, attacker, target, activity, step.act, how, step.slot)
    if target.id not in attacker.engaged and not step.opportunity and engages(attacker, activity, step.act):
        space.come_to_blows(attacker, target)  # First, since it decides who is near enough to step in.
    is_warded = activity.when is not None or WARDED in scene.bears[target.id]
    if (ward := _ward(scene, situation, target, activity, step) if is_warded else _UNWARDED) is not None:
        _past_ward(scene, situation, target, activity, step, ward)
    if (situation.distance or 0) > scene.rules.sniper_range:
        snipe(scene, attacker, situation.distance)


def _past_ward(
    scene: Scene, situation: Situation, target: Creature, activity: Activity, step: Strike, ward: Verdict
) -> None:
    aim = step.aim or take_aim(scene, situation, activity, step.act)
    if ward.advantage or ward.disadvantage:
        edge = replace(aim.edge, advantage=aim.edge.advantage + ward.advantage)
        aim = replace(aim, edge=replace(edge, disadvantage=edge.disadvantage + ward.disadvantage))
    if "missile" in activity.tags:
        land(scene, moments.of_action(situation, activity, step.act, step.slot), activity, aim, _UNWARDED)
    elif ward.decoy is not None:
        _roll_at_decoy(scene, situation, activity, aim, step, ward)
    else:
        _roll(scene, situation, target, activity, aim, step)


def _ward(scene: Scene, situation: Situation, target: Creature, activity: Activity, step: Strike) -> Verdict | None:
    """What the target's rules make of the attack that is coming. None if it does not come, which is then said."""
    ward = _UNWARDED
    # Missiles strike together, so their targets have answered once, as they were cast.
    if "missile" not in activity.tags and may_apply(scene, target, "would_be_targeted", situation.tags):
        ward = moments.would(scene, "would_be_targeted", situation.turned())
    if ward.prevented:
        scene.emit(ActionLapsed(situation.me.id, activity.id, None, "prevented", "srd.attack", ward.causes[-1]))
        return None
    if activity.when is None and not may_apply(scene, target, "unaffected", situation.tags):
        return ward
    doing = moments.of_action(situation, activity, step.act, step.slot)
    return ward if aims.is_touched(scene, activity, doing, target) else None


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


def _roll(scene: Scene, situation: Situation, target: Creature, activity: Activity, aim: Aim, step: Strike) -> None:
    attacker, attack, own_tags = situation.me, activity.attack, situation.tags
    assert attack is not None
    mine, theirs = scene.bears[attacker.id], scene.bears[target.id]
    if aim.edge is not PLAIN and (sway := aim.edge.sway):
        situation.tags |= _ADVANTAGE if sway > 0 else _DISADVANTAGE
    ac, causes = aim.ac, aim.causes
    if aim.flanked and step.aim is not None:
        situation.tags |= FLANKED
    if step.aim is not None and ("ac" in theirs or target.sheet.ac != ac):
        ac, causes = _best_defence(scene, situation, target, aim, step.act)

    is_guarded = "would_be_hit" in theirs
    if aim.sure:
        roll, hit, is_natural = None, True, False
    else:
        critical_on = 20 - adjusted(scene, "critical_range", situation, 0) if "critical_range" in mine else 20
        bonus = (attack_bonus(scene, attacker, activity) if "firearm" in activity.tags else attack.to_hit) or 0
        by_hand, cuts = attacker.sheet.dice == "hand", None if is_guarded else (ac - bonus, 2, critical_on)
        question = D20Question(attacker.id, "attack", by_hand, 0, bonus, ac, target.id, activity.id, critical_on, cuts)
        roll, hit = roll_d20(scene, "attack", situation, question, aim.edge)
        is_natural = roll.natural >= critical_on

    critical = (aim.critical or is_natural) and not forbids(scene, target, "critical_hits")
    guard = _UNWARDED
    if hit and is_guarded:
        guard = Verdict()
        hit = _gets_through(scene, situation.turned(), None if roll is None or is_natural else roll.total - ac, guard)
        ac, causes = ac + guard.ac, causes + guard.causes if guard.ac else causes
    scene.emit(
        AttackRolled(
            attacker.id, target.id, activity.id, roll, ac, hit, hit and critical, step.opportunity, aim.maim,
            aim.clause, causes,
        )
    )  # fmt: skip
    if roll is not None and roll.natural == 20:
        situation.tags |= {"natural_20"}
    if hit:
        situation.tags |= _CRITICAL if critical else _HIT
    if "attacks" in mine or ANSWERS in (theirs if guard is _UNWARDED else scene.bears[target.id]):
        _set_off(scene, situation, hit)
    if hit or attack.half or attack.miss:
        doing = moments.of_action(situation, activity, step.act, step.slot)
        doing.tags = own_tags
        if hit:
            land(scene, doing, activity, aim, guard)
        else:
            graze(scene, doing, activity, aim)


def _best_defence(
    scene: Scene, situation: Situation, target: Creature, aim: Aim, act: Act
) -> tuple[int, tuple[Why, ...]]:
    """A Shield cast earlier in this step counts, though the aim was fixed before it."""
    now = defence(scene, situation, target, act)
    return now if now[0] > aim.ac else (aim.ac, aim.causes)


def _set_off(scene: Scene, situation: Situation, hit: bool) -> None:
    moments.after(scene, "attacks", situation)
    moments.after(scene, "was_attacked", situation.turned())
    if hit:
        moments.after(scene, "was_hit", situation.turned())


def _roll_at_decoy(
    scene: Scene, situation: Situation, activity: Activity, aim: Aim, step: Strike, ward: Verdict
) -> None:
    attacker, target = situation.me, situation.other
    assert target is not None
    assert ward.decoy is not None
    ac, double = ward.decoy
    bonus = attack_bonus(scene, attacker, activity) or 0
    by_hand, cuts = attacker.sheet.dice == "hand", (ac - bonus, 2, 20)
    question = D20Question(attacker.id, "attack", by_hand, 0, bonus, ac, target.id, activity.id, 20, cuts)
    roll, hit = roll_d20(scene, "attack", situation, question, aim.edge)
    scene.emit(
        AttackRolled(
            attacker.id, target.id, activity.id, roll, ac, hit, False, step.opportunity, None, "srd.attack", ward.causes
        )
    )
    moments.after(scene, "attacks", situation)
    if hit:
        effects.end(scene, target, double.__eq__)


def _gets_through(scene: Scene, attacked: Situation, margin: int | None, guard: Verdict) -> bool:
    """Offer the reactions that would be of use. `margin` is by how much it beat the AC, if more AC could help."""
    for held in applying(scene, "would_be_hit", attacked):
        assert isinstance(held.rule, On)
        ac = held.rule.ac
        if not ac or (margin is not None and margin < guard.ac + ac):
            moments.interpose(scene, held, attacked, guard)
        if guard.prevented or (guard.ac and margin is not None and margin < guard.ac):
            return False
    return True
