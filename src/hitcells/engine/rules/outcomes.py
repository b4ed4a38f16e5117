"""Carrying out `Do` nodes, in order: those that branch, and damage. The rest are in `deeds`."""

from collections.abc import Sequence

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import FeatureUsed, Harm
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.played import split
from hitcells.engine.model.questions import Edge
from hitcells.engine.rules import aims, deeds, effects, harms, resources
from hitcells.engine.rules.contests import wins_contest
from hitcells.engine.rules.damage import take_hit
from hitcells.engine.rules.moments import is_cut_short
from hitcells.engine.rules.save_effects import Share, roll_saves, struck_by
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Doing, Situation

Blow = tuple[Share, tuple[Harm, ...]]


def set_off(scene: Scene, nodes: tuple[f.Do, ...], doing: Doing, targets: Sequence[Creature]) -> None:
    """Carry out a rule. An aura passes without a word over one who is immune to it."""
    is_aura = doing.held is not None and doing.held.rule.aura is not None
    if not (is_aura and doing.verdict is None and aims.is_unaffected(scene, doing, doing.situation.me, say=False)):
        carry_out(scene, nodes, doing, targets)


def carry_out(scene: Scene, nodes: tuple[f.Do, ...], doing: Doing, targets: Sequence[Creature]) -> None:
    while nodes:
        node = nodes[0]
        group, nodes = split(nodes) if type(node) is f.Hurt else (nodes[:1], nodes[1:])
        # Nested in each other, these would multiply.
        if node.to in ("near", "affected") and is_cut_short(scene, doing.actor, doing.cause):
            continue
        if type(node) is f.Hurt or type(node) is f.Save:
            for share, dealt in strike_all(scene, group, doing, targets, {}):
                suffer(scene, node, doing, share.target, dealt, share.saved, share.badly)
        elif type(node) is f.If:
            for target in aims.candidates(scene, node, doing, targets):
                carry_out(
                    scene, node.then if aims.fits(scene, node, doing, target) else node.otherwise, doing, [target]
                )
        elif found := aims.aimed(scene, node, doing, targets):
            _do(scene, node, doing, found)


def strike_all(
    scene: Scene, group: tuple[f.Do, ...], doing: Doing, targets: Sequence[Creature], edges: dict[CreatureId, Edge]
) -> list[Blow]:
    """Roll the saves and the damage of a `Save`, or of some `Hurt` nodes, and return what falls to each."""
    first = group[0]
    save = first if type(first) is f.Save else None
    hurts = save.stakes.damage if save else tuple([node for node in group if type(node) is f.Hurt])
    found = aims.aimed(scene, save, doing, targets) if save else aims.candidates(scene, first, doing, targets)
    struck = [target for target in found if target.status != "dead"]
    due: dict[CreatureId, list[f.Hurt]] = {}
    for node in hurts:
        if node.when is not None:
            hurts, due = _fitting(scene, hurts, doing, struck)
            break

    shares, is_anyone_hurt = roll_saves(scene, save, doing, struck, hurts, edges)
    dealt = _roll_damage(scene, hurts, doing, struck) if is_anyone_hurt else []
    blows: list[Blow] = []
    for share in shares:
        own = due.get(share.target.id)
        blows.append((share, share.of(dealt) if own is None else share.of(_only(own, hurts, dealt)) if own else ()))
    return blows


def _fitting(
    scene: Scene, hurts: tuple[f.Hurt, ...], doing: Doing, struck: list[Creature]
) -> tuple[tuple[f.Hurt, ...], dict[CreatureId, list[f.Hurt]]]:
    """The damage that fits anyone, and which of it fits each."""
    due = {target.id: [node for node in hurts if aims.fits(scene, node, doing, target)] for target in struck}
    return tuple([node for node in hurts if any(node in own for own in due.values())]), due


def _only(own: list[f.Hurt], hurts: tuple[f.Hurt, ...], dealt: list[Harm]) -> list[Harm]:
    """What features add comes after the nodes' damage, and is for all."""
    return [harm for at, harm in enumerate(dealt) if at >= len(hurts) or hurts[at] in own]


def _roll_damage(scene: Scene, hurts: tuple[f.Hurt, ...], doing: Doing, struck: list[Creature]) -> list[Harm]:
    """Once for all who are struck."""
    doses, tags = [], doing.tags
    for node in hurts:
        doses.append(harms.dose_of(node, doing))
        tags = tags | {node.type} if node.type else tags
    if doing.act is None:  # Nothing adds to a trait's or an effect's damage, which is no action of the roller's.
        roller = _roller(scene, doing)
        return harms.roll_doses(scene, Situation(roller), doses, seen=_seen(roller, struck))
    only = struck[0] if len(struck) == 1 else None
    dealing = Situation(doing.actor, only, tags, doing.feature, doing.situation.named)
    doses += harms.added_doses(scene, dealing, doses[0].type)
    return harms.roll_doses(scene, dealing, doses, seen=_seen(doing.actor, struck))


def _seen(roller: Creature, struck: Sequence[Creature]) -> list[CreatureId] | None:
    """None, unless the board has brought in any who are hidden, whom a roll must not give away. [board.area]"""
    if roller.place is None or roller.sheet.hidden:
        return None
    seen = [each.id for each in struck if each.place is None or not each.sheet.hidden]
    return seen if len(seen) < len(struck) else None


def _roller(scene: Scene, doing: Doing) -> Creature:
    """What an effect does in its source's turn, or a trait's as it ends, the source rolls."""
    rule = doing.held.rule if doing.held else None
    moment = rule.moment if isinstance(rule, f.On) else None
    is_sources = moment in ("source_turn_start", "source_turn_end") or (moment == "ends" and "spell" not in doing.tags)
    return scene.creatures.get(doing.source or "", doing.actor) if is_sources else doing.actor


def suffer(
    scene: Scene, node: f.Do, doing: Doing, target: Creature, dealt: Sequence[Harm], saved: bool, badly: bool
) -> None:
    """One target's damage, and then the rest of its branch of the save."""
    if dealt and target.status != "dead":
        doing.dealt[target.id] = take_hit(scene, struck_by(scene, doing, target), dealt)
        if doing.held is not None:
            ongoing = doing.held.ongoing
        else:
            activity = doing.actor.sheet.played.actions.get(doing.feature)
            ongoing = resources.sustained(doing.actor, activity) if activity and activity.again else None
        if ongoing is not None and ongoing.effect.most_damage:
            effects.count_damage(scene, doing.actor, ongoing, doing.dealt[target.id].total)
    if type(node) is f.Save:
        follow_save(scene, node, doing, target, saved, badly)


def follow_save(scene: Scene, node: f.Save, doing: Doing, target: Creature, saved: bool, badly: bool) -> None:
    if not (nodes := node.success if saved else node.stakes.rest):
        return
    if badly:
        doing = replace(doing, situation=replace(doing.situation, tags=doing.situation.tags | {"badly"}))
    if node.dc is not None:
        doing = replace(doing, dc=node.dc)
    carry_out(scene, nodes, doing, [target])


def _do(scene: Scene, node: f.Do, doing: Doing, targets: Sequence[Creature]) -> None:
    match node:
        case f.Contest():
            for target in targets:
                if wins_contest(scene, doing.actor, (node.skill,), target, node.against, node.bonus):
                    carry_out(scene, node.then, doing, [target])
        case f.Chance():
            if not node.same or doing.chance is None:
                roll = scene.roll(doing.actor, "chance", node.dice, action=doing.feature or None)
                scene.emit(FeatureUsed(doing.actor.id, doing.cause, roll=roll))
                doing.chance = roll.total
            carry_out(scene, node.then if doing.chance >= node.at_least else node.otherwise, doing, targets)
        case f.Pool():
            _pour(scene, node, doing, targets)
        case _:
            deeds.DEEDS[type(node)](scene, node, doing, targets)


def _pour(scene: Scene, node: f.Pool, doing: Doing, targets: Sequence[Creature]) -> None:
    """Ties go by roster order. [feature.hp-count]"""
    dice, unseen = harms.upcast(node.dice, node.more, doing.above), _seen(doing.actor, targets) == []
    roll = scene.roll(doing.actor, "pool", dice, None, doing.feature, unseen)
    on = targets[0].id if unseen else None  # Whoever may not know of that one is not told.
    scene.emit(FeatureUsed(doing.actor.id, doing.cause, target=on, roll=roll, clause="feature.hp-count"))
    left, named = roll.total, {target.id for target in targets}
    counts = [(scene.health.hp_count(scene, each), each) for each in scene.living() if each.id in named]
    for count, target in sorted(counts, key=lambda each: each[0]):
        left -= count
        if left >= 0:
            carry_out(scene, node.then, doing, [target])
