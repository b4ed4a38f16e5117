"""What each `Do` node does that has no branches."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.events import CheckRolled, FeatureUsed, LeftToGm, Pushed, Unaffected
from hitcells.engine.model.names import MAX_ATTACKS
from hitcells.engine.model.sheet import modifier
from hitcells.engine.model.steps import Perform
from hitcells.engine.rules import contests, effects, forms, harms, healing, moments, resources, space, status, summons
from hitcells.engine.rules.board import placing, zones
from hitcells.engine.rules.conditions import max_hp, speed
from hitcells.engine.rules.d20 import roll_check
from hitcells.engine.rules.exposed import dodge
from hitcells.engine.rules.injuries import suffer_trauma
from hitcells.engine.rules.lookup import additions, applying, forbids
from hitcells.engine.rules.scene import Drop, Scene
from hitcells.engine.rules.situation import Doing, Situation, Verdict

DISPEL_DC = 10  # And the spell's level.

Targets = Sequence[Creature]


def _times(doing: Doing) -> int:
    """What an effect that stacks does, it does once for each time that it was put on."""
    return doing.held.ongoing.times if doing.held and doing.held.ongoing else 1


def _heal(scene: Scene, node: f.Heal, doing: Doing, targets: Targets) -> None:
    if node.way == "pool":
        _heal_from_pool(scene, node, doing, targets)
        return
    actor, only = doing.actor, targets[0].id if len(targets) == 1 else None
    shared = node.share and harms.share_of(doing, node.share, None, node.share_of)
    dice = shared or harms.upcast(node.dice, node.more, doing.above)
    dice = harms.upcast(dice, dice, _times(doing) - 1)
    if node.way == "heal" and doing.act is not None and not node.share:
        giving = Situation(actor, None, doing.tags, doing.feature, doing.situation.named)
        for _, _, more in additions(scene, applying(scene, "healing", giving), giving):
            dice = dice.plus(more)
    at_best = [each for each in targets if node.way == "heal" and forbids(scene, each, "poor_healing")]
    for target in at_best:
        healing.heal(scene, target, dice.highest, actor.id)
    if not (targets := [each for each in targets if each not in at_best]):
        return
    roll = scene.roll(actor, "temp_hp" if node.way == "temporary" else "heal", dice, only, doing.feature or None)
    cause = doing.why if doing.held and doing.held.ongoing else None
    left = roll.total
    for target in targets:
        if node.way == "shared":
            wanted = (doing.act and doing.act.amount) or left
            if (amount := min(left, wanted, scene.health.half_hp(scene, target) - target.hp)) > 0:
                healing.heal(scene, target, amount, actor.id)
                left -= amount
        elif node.way == "temporary":
            origin = (doing.source, doing.feature) if "spell" in doing.tags else None
            healing.gain_temp_hp(scene, target, roll.total, origin)
        elif node.way == "regain":
            healing.recover(scene, target, roll.total, cause)
        else:
            healing.heal(scene, target, roll.total, actor.id, (roll,), cause=cause)


def _heal_from_pool(scene: Scene, node: f.Heal, doing: Doing, targets: Targets) -> None:
    """Each in turn gets what it lacks, out of the roll of `dice` or else out of the action's uses."""
    if node.dice is None:
        for target in targets:
            _heal_from_uses(scene, doing, target)
        return
    left = scene.roll(doing.actor, "heal", node.dice, action=doing.feature or None).total
    for target in targets:
        if amount := min(left, (doing.act and doing.act.amount) or max_hp(scene, target) - target.hp):
            healing.heal(scene, target, amount, doing.actor.id)
            left -= amount


def _heal_from_uses(scene: Scene, doing: Doing, target: Creature) -> None:
    amount = (doing.act and doing.act.amount) or max_hp(scene, target) - target.hp
    left = resources.uses_left(doing.actor, doing.feature)
    if left != 0:
        amount = amount if left is None else min(amount, left)
        resources.spend_uses(scene, doing.actor, resources.counted_as(doing.actor, doing.feature), amount)
        healing.heal(scene, target, amount, doing.actor.id)


def _check(scene: Scene, node: f.Check, doing: Doing, targets: Targets) -> None:
    for target in targets:
        contests.check(scene, target, (node.skill,), "check", None, None, clause="srd.actions")


def _apply(scene: Scene, node: f.Apply, doing: Doing, targets: Targets) -> None:
    if "meanwhile" in doing.situation.tags and (node.effect.until or node.effect.rounds):
        return  # It has come and gone.
    for target in targets:
        if node.effect.condition == "exhaustion":
            status.exhaust(scene, target, 1, "exhaustion")
        elif node.effect.condition == "dodging" and node.effect.until == "turn_start":  # It is the Dodge action.
            dodge(scene, target)
        elif node.effect.stacks:
            for _ in range(min(_times(doing), MAX_ATTACKS)):
                effects.inflict(scene, target, node.effect, doing)
        else:
            effects.inflict(scene, target, node.effect, doing)


def _remove(scene: Scene, node: f.Remove, doing: Doing, targets: Targets) -> None:
    def is_meant(ongoing: Ongoing) -> bool:
        called = any(map(ongoing.is_called, node.named)) or not set(node.tags).isdisjoint(ongoing.tags)
        return called and (not node.only_mine or ongoing.source == doing.source)

    if node.named or node.tags:
        for target in targets:
            effects.end(scene, target, is_meant)
            if "exhaustion" in node.named:
                status.set_exhaustion(scene, target, target.exhaustion - 1)
    elif doing.held is not None and (own := doing.held.ongoing) is not None:
        _end_own(scene, doing.actor, own, doing.held.rule)


def _end_own(scene: Scene, bearer: Creature, own: Ongoing, rule: f.Rule) -> None:
    """With it go those from the same origin that share the rule, as one save ends them all."""

    def shares_it(ongoing: Ongoing) -> bool:
        rules = (held.rule for found in ongoing.effect.index.values() for held in found)
        return (ongoing.source, ongoing.action) == (own.source, own.action) and rule in rules

    effects.end(scene, bearer, shares_it)


def _sap(scene: Scene, node: f.Sap, doing: Doing, targets: Targets) -> None:
    """With no maximum left it dies."""
    for target in targets:
        dice = node.dice or harms.share_of(doing, "all", target.id, node.share_of)
        amount = scene.roll(doing.actor, "damage", dice, target.id, doing.feature or None).total
        if target.status == "dead" or amount <= 0:
            continue
        most = max_hp(scene, target)
        earlier = sum(ongoing.sapped for ongoing in target.effects if ongoing.effect == node.effect)
        ends = effects.end_of(scene, node.effect, target, None)
        effects.start(scene, target, Ongoing(node.effect, ends, sapped=earlier + amount))
        scene.health.follow_maximum(scene, target, most)
        if amount >= most:
            status.die(scene, target, "srd.actions")


def _injure(scene: Scene, node: f.Injure, doing: Doing, targets: Targets) -> None:
    for target in targets:
        hit = doing.dealt.get(target.id)
        if (hit.cells_lost if hit else 0) >= node.cells:
            suffer_trauma(scene, target, node.injury, node.dc)


def _fate(scene: Scene, node: f.Fate, doing: Doing, targets: Targets) -> None:
    for target in targets:
        if node.becomes == "regenerated":
            healing.regenerate(scene, target, strong=False)
        elif node.becomes == "stable":
            healing.spare(scene, target)
        elif (
            target.status != "dead" and moments.would(scene, "would_be_slain", Situation(target, doing.actor)).prevented
        ):
            continue
        elif target.status != "dead" and node.becomes != "at_zero":
            status.die(scene, target, "srd.actions")
        elif target.status != "dead":
            target.hp = target.above_cells = 0
            status.drop(scene, target, Drop("dying", "srd.actions"))
        if node.becomes == "dust":
            target.is_dust = True


def _revive(scene: Scene, node: f.Revive, doing: Doing, targets: Targets) -> None:
    for target in targets:
        if target.status != "dead" or healing.seconds_to_revive(scene, node, target) < 0:
            scene.emit(Unaffected(target.id, doing.cause, "unfit", clause="feature.revival"))
        else:
            healing.revive(scene, target, node.hp, node.restores_body)


def _chosen(scene: Scene, choice: f.Forms, doing: Doing, target: Creature) -> str | None:
    """A declaration that names none of several leaves it to the GM."""
    fitting, named = forms.allowed(choice, doing.above, target), doing.act.form if doing.act else None
    if named is None and len(fitting) > 1:
        scene.emit(LeftToGm(doing.actor.id, doing.cause, "no creature is named", "существо не названо"))
        return None
    if (monster := named or next(iter(fitting), None)) in fitting and target.status == "up":
        return monster
    scene.emit(Unaffected(target.id, doing.cause, "unfit", clause="feature.forms"))
    return None


def _become(scene: Scene, node: f.Become, doing: Doing, targets: Targets) -> None:
    """To leave a form takes no use."""
    for target in targets:
        if target is doing.actor and doing.act is not None and forms.is_leaving(target, doing.feature, doing.act):
            effects.end_form(scene, target)
            resources.spend_uses(scene, target, resources.counted_as(target, doing.feature), -1)
            continue
        unnamed = node.only_looks and not (doing.act and doing.act.form)
        monster = None if unnamed else _chosen(scene, node.forms, doing, target)
        if monster is None and not unnamed:
            continue
        effects.end_form(scene, target)
        effects.inflict(scene, target, replace(node.effect, key=forms.FORM), doing)
        if monster and any(ongoing.effect.key == forms.FORM for ongoing in target.effects):
            forms.take_form(scene, target, node, monster)


def _summon(scene: Scene, node: f.Summon, doing: Doing, targets: Targets) -> None:
    if monster := _chosen(scene, node.forms, doing, doing.actor):
        summons.summon(scene, node, doing, monster)


def _push(scene: Scene, node: f.Push, doing: Doing, targets: Targets) -> None:
    for target in targets:
        if target.status == "dead":
            continue
        scene.emit(Pushed(target.id, node.way, node.feet, doing.cause))
        start = target.place
        if node.way in ("away", "toward"):
            placing.shove(scene, target, doing.actor, node.feet, away=node.way == "away")
        elif doing.act is not None and doing.act.at is not None:
            placing.teleport(
                scene, target, doing.act.at, node.feet or (speed(scene, target) if node.way == "moves" else 0)
            )
        if target.place != start:
            scene.pending += zones.enter(scene, target, start)
        if node.way != "toward":
            space.part(scene, target)
        if node.way in ("away", "teleports"):
            effects.end_condition(scene, target, "grappled")


def _use(scene: Scene, node: f.Use, doing: Doing, targets: Targets) -> None:
    actor, rule = doing.actor, doing.held.rule if doing.held else None
    price = rule.price if isinstance(rule, f.On) else None
    is_another = node.action in actor.sheet.played.actions and not (doing.act and node.action == doing.feature)
    if is_another and not moments.is_cut_short(scene, actor, doing.why):
        paid = price is not None and node.action == doing.feature
        act = Act(use=node.action, targets=tuple(each.id for each in targets), slot=doing.slot if paid else None)
        reaction = price is not None and price.cost == "reaction"
        scene.pending.append(Perform(actor.id, act, None, ("reaction",) if reaction else (), paid))


def _restore(scene: Scene, node: f.Restore, doing: Doing, targets: Targets) -> None:
    for target in targets:
        uses = node.uses
        if node.dice is not None and node.of in target.uses_spent:
            roll = scene.roll(target, "recharge", node.dice, action=node.of)
            scene.emit(FeatureUsed(target.id, doing.cause, roll=roll))
            uses = max(0, roll.total)
        resources.spend_uses(scene, target, node.of, -(uses + node.more * doing.above))
        if node.slot_levels:
            resources.regain_slots(target, node.slot_levels, node.slot or resources.HIGHEST_SLOT)
        elif node.slot is not None:
            resources.gain_slot(target, node.slot)
        if node.cost == "action":
            target.spare_action = not target.acted and scene.state.whose_turn == target.id
            target.acted = target.surprised = False
        target.acted_bonus = target.acted_bonus and node.cost != "bonus"
        target.reacted = target.reacted and node.cost != "reaction"


def _dispel(scene: Scene, node: f.Dispel, doing: Doing, targets: Targets) -> None:
    def overcomes(level: int | None, target: Creature) -> bool:
        if (level or 0) <= (doing.slot or 0):
            return True
        dc = DISPEL_DC + (level or 0)
        roll = roll_check(scene, doing.actor, node.ability, "check", dc=dc, target=target.id, bonus=node.bonus)
        scene.emit(CheckRolled(doing.actor.id, "check", node.ability, roll, dc, target.id, "turn.interrupt"))
        return roll.total >= dc

    if doing.verdict is not None:
        if overcomes(doing.situation.level, doing.situation.me):
            _prevent(scene, f.Prevent(), doing, targets)
        return
    for target in targets:
        spells = {(on.source, on.action): on.slot for on in target.effects if "spell" in on.tags}
        beaten = [origin for origin, level in spells.items() if overcomes(level, target)]
        ended = [on for on in target.effects if "spell" in on.tags and (on.source, on.action) in beaten]
        effects.end(scene, target, ended.__contains__)


def _verdict(doing: Doing) -> Verdict:
    """Outside a "would" moment there is nothing to change."""
    verdict = doing.verdict or Verdict()
    verdict.causes += (doing.why,)
    return verdict


def _prevent(scene: Scene, node: f.Prevent, doing: Doing, targets: Targets) -> None:
    _verdict(doing).prevented = True


def _adjust(scene: Scene, node: f.Adjust, doing: Doing, targets: Targets) -> None:
    verdict = _verdict(doing)
    verdict.reroll |= node.reroll
    verdict.halves |= node.halve
    verdict.delays |= node.delay
    verdict.ac += node.ac
    if node.decoy is not None and doing.held is not None and doing.held.ongoing is not None:
        verdict.decoy = node.decoy + modifier(doing.actor.sheet, "dex"), doing.held.ongoing
    if node.add is not None:
        verdict.added += (scene.roll(doing.actor, "bonus_die", node.add, cause=doing.why),)
    if node.reduce is not None:
        verdict.reduced += scene.roll(doing.actor, "bonus_die", node.reduce, cause=doing.why).total
    if node.sway == "advantage":
        verdict.advantage += (doing.why,)
    elif node.sway == "disadvantage":
        verdict.disadvantage += (doing.why,)


def _note(scene: Scene, node: f.Note, doing: Doing, targets: Targets) -> None:
    scene.emit(LeftToGm(doing.actor.id, doing.cause, node.text, node.text_ru))


DEEDS: dict[type[f.Node], Callable[[Scene, Any, Doing, Targets], None]] = {
    f.Heal: _heal,
    f.Check: _check,
    f.Apply: _apply,
    f.Remove: _remove,
    f.Sap: _sap,
    f.Injure: _injure,
    f.Fate: _fate,
    f.Revive: _revive,
    f.Become: _become,
    f.Summon: _summon,
    f.Push: _push,
    f.Use: _use,
    f.Restore: _restore,
    f.Dispel: _dispel,
    f.Prevent: _prevent,
    f.Adjust: _adjust,
    f.Note: _note,
}
