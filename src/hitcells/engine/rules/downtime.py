"""Waiting, resting and training."""

from collections import Counter

from msgspec.structs import replace

from hitcells.engine.model.commands import Rest, Train, Wait
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Dice, Term
from hitcells.engine.model.events import ActionLapsed, Rested, SwitchedOff, TimePassed
from hitcells.engine.model.features import Heal, On
from hitcells.engine.model.names import DAY, HOUR, ROUND_SECONDS, RestKind
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.sheet import modifier
from hitcells.engine.model.steps import Recover, Trigger
from hitcells.engine.rules import effects, firearms, healing, moments, resources
from hitcells.engine.rules.clock import hit_dice_in, pass_time
from hitcells.engine.rules.conditions import in_peril
from hitcells.engine.rules.fight import break_off, stand_down
from hitcells.engine.rules.lookup import applying, forbids
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Situation, tagged, why
from hitcells.engine.rules.status import set_exhaustion

REST_SECONDS: dict[RestKind, int] = {"short": HOUR, "long": 8 * HOUR}


def wait(scene: Scene, command: Wait) -> Steps:
    _check_peace(scene)
    if scene.state.phase != "between":
        return break_off(scene, command)
    stand_down(scene)
    _spend_time(scene, command.seconds)
    return ()


def _check_peace(scene: Scene) -> None:
    """[time]"""
    for creature in scene.creatures.values():
        if in_peril(creature):
            raise Refused("in_peril", creature.id)


def _require_up(creature: Creature) -> None:
    if creature.status != "up":
        raise Refused("not_up", creature.id)


def _spend_time(scene: Scene, seconds: int) -> None:
    scene.emit(TimePassed(seconds))
    for creature in scene.creatures.values():
        if creature.status != "dead":
            _regenerate_meanwhile(scene, creature, seconds)
    pass_time(scene, seconds)
    scene.pending[:] = [
        replace(step, tags=(*step.tags, "meanwhile")) if isinstance(step, Trigger) else step for step in scene.pending
    ]


def _regenerate_meanwhile(scene: Scene, creature: Creature, seconds: int) -> None:
    """So many HP come back in each turn, though the turns are not played. [feature.regeneration]"""
    for held in applying(scene, "turn_start", Situation(creature)):
        ends = held.ongoing.ends if held.ongoing else None
        turns = (seconds if ends is None else min(seconds, ends.number - scene.state.clock)) // ROUND_SECONDS
        for node in held.rule.do if isinstance(held.rule, On) else ():
            if type(node) is Heal and node.way == "regain" and node.when is None and node.dice:
                amount, who = node.dice.lowest, held.rule.when.me if held.rule.when else None
                if amount > 0 and who is not None and "half_or_less" in who.has:
                    turns = min(turns, 1 + (scene.health.half_hp(scene, creature) - creature.hp) // amount)
                healing.recover(scene, creature, amount * turns, why(held, creature))


def train(scene: Scene, command: Train) -> Steps:
    """[firearms, firearms.class]"""
    names = dict.fromkeys((command.student, *command.students))
    students, teacher = [scene.creature(name) for name in names if name is not None], scene.creature(command.teacher)
    if not students:
        raise Refused("no_student")
    _check_peace(scene)
    for creature in (*students, teacher):
        _require_up(creature)
    if scene.rules.dwarven_firearms and not firearms.is_dwarf(teacher):
        raise Refused("teacher_no_dwarf", teacher.id)
    if scene.state.phase != "between":
        return break_off(scene, command)
    stand_down(scene)
    if scene.rules.dwarven_firearms:
        for student in students:
            firearms.take_lessons(scene, student, teacher, command.days)
    else:
        scene.emit(SwitchedOff("dwarven_firearms"))
    _spend_time(scene, command.days * DAY)
    return ()


def hit_dice_to_spend(scene: Scene, creature: Creature, kind: RestKind) -> int:
    """The most that a rest starting now would allow, with a kit if one is needed. [rest.hp, rest.long]"""
    return scene.health.hit_dice_allowed(scene.rules, kind, hit_dice_in(scene, creature, REST_SECONDS[kind]))


def rest(scene: Scene, command: Rest) -> Steps:
    """[rest.who]"""
    _check_peace(scene)
    _check_supplies(scene, command)
    if scene.state.phase != "between":
        return break_off(scene, command)
    resting = [creature.id for creature in scene.creatures.values() if creature.status == "up"]
    stand_down(scene)
    _spend_time(scene, REST_SECONDS[command.kind])
    scene.emit(Rested(command.kind))
    return [Recover(name, command.kind, command.spend.get(name, 0), command.kit.get(name)) for name in resting]


def _check_supplies(scene: Scene, command: Rest) -> None:
    """[rest.kit]"""
    for patient in command.kit:
        _require_up(scene.creature(patient))
    for owner, uses in Counter(command.kit.values()).items():
        if scene.creature(owner).kit_uses < uses:
            raise Refused("kit_empty", owner)
    for name, dice in command.spend.items():
        creature = scene.creature(name)
        if dice == 0:
            continue
        _require_up(creature)
        most = hit_dice_to_spend(scene, creature, command.kind)
        if dice > most:
            raise Refused("too_many_hit_dice", name, number=most)
        if scene.rules.kit_dependency and name not in command.kit:
            raise Refused("kit_needed", name)


def recover(scene: Scene, step: Recover) -> Steps:
    creature = scene.creature(step.creature)
    if creature.status != "up" or forbids(scene, creature, "resting"):
        return ()
    if step.kind == "long":
        set_exhaustion(scene, creature, creature.exhaustion - 1, "rest.who")
        effects.end_condition(scene, creature, "common_cold")
        effects.end(scene, creature, lambda ongoing: ongoing.sapped > 0 and not ongoing.effect.key)
        creature.death_dc = scene.dying.first_dc(scene.rules)
        creature.temp_hp = 0
    resources.restore_after_rest(creature, step.kind)
    scene.health.rest(scene, creature, step.kind)

    owner, hit_dice = scene.creatures.get(step.kit_of or ""), min(step.hit_dice, creature.hit_dice)
    if owner is not None and not _kit_serves(scene, step.kind, hit_dice):
        scene.emit(ActionLapsed(owner.id, None, "kit", "not_needed", "rest.who"))
    elif owner is not None and owner.kit_uses:
        healing.spend_kit(scene, owner, creature, "rest.kit" if scene.rules.kit_dependency else "rest.short")
    _spend_hit_dice(scene, creature, hit_dice)
    scene.health.end_rest(scene, creature, step.kind, kit=owner is not None)
    effects.end_condition(scene, creature, "prone")
    effects.end_condition(scene, creature, "disarmed")
    tags = tagged("long_rest" if step.kind == "long" else "short_rest")
    moments.after(scene, "rests", Situation(creature, None, tags | tagged("hit_dice") if hit_dice else tags))
    return ()


def _kit_serves(scene: Scene, kind: RestKind, hit_dice: int) -> bool:
    """[rest.kit, rest.short]"""
    return (scene.rules.kit_dependency and hit_dice > 0) or (scene.health.has_cells and kind == "short")


def _spend_hit_dice(scene: Scene, creature: Creature, number: int) -> None:
    if number == 0:
        return
    bonus = modifier(creature.sheet, "con")
    roll = scene.roll(creature, "hit_dice", Dice((Term(number, creature.sheet.hit_die, number),), number * bonus))
    creature.hit_dice -= number
    amount = sum(max(0, face + bonus) for face in roll.faces) if roll.faces else roll.total
    healing.heal(scene, creature, amount, rolls=(roll,), clause="rest.who")
