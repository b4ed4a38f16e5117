"""Carrying out `Do` nodes, in order: those that branch, and damage. The rest are in `deeds`."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.events import FeatureUsed, Harm
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.questions import Edge
from hitcells.engine.rules import aims, deeds, effects, harms, resources
from hitcells.engine.rules.contests import wins_contest
from hitcells.engine.rules.damage import take_hit
from hitcells.engine.rules.moments import is_cut_short
from hitcells.engine.rules.save_effects import Share, roll_saves, struck_by
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Doing, Situation

Blow = tuple[Share, tuple[Harm, ...]]


def set_off(scene: Scene, nodes: Sequence[f.Do], doing: Doing, targets: Sequence[Creature]) -> None:
    """Carry out a rule. An aura passes without a word over one who is immune to it."""
    is_aura = doing.held is not None and doing.held.rule.aura is not None
    if not (is_aura and doing.verdict is None and aims.is_unaffected(scene, doing, doing.situation.me, say=False)):
        carry_out(scene, nodes, doing, targets)


def carry_out(scene: Scene, nodes: Sequence[f.Do], doing: Doing, targets: Sequence[Creature]) -> None:
    while nodes:
        node, (group, nodes) = nodes[0], split(nodes)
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


def split(nodes: Sequence[f.Do]) -> tuple[Sequence[f.Do], Sequence[f.Do]]:
    """The first node, or all the damage that is one hit with it; and the rest."""
    first, count = nodes[0], 1
    while type(first) is f.Hurt and count < len(nodes) and type(nodes[count]) is f.Hurt and nodes[count].to == first.to:
        count += 1
    return nodes[:count], nodes[count:]


def damage_in(nodes: Sequence[f.Do]) -> list[f.Hurt]:
    return [node for node in nodes if type(node) is f.Hurt and node.to == "target"]


def besides_damage(nodes: Sequence[f.Do]) -> list[f.Do]:
    return [node for node in nodes if not (type(node) is f.Hurt and node.to == "target")]


def strike_all(
    scene: Scene, group: Sequence[f.Do], doing: Doing, targets: Sequence[Creature], edges: Mapping[CreatureId, Edge]
) -> list[Blow]:
    """Roll the saves and the damage of a `Save`, or of some `Hurt` nodes, and return what falls to each."""
    save = group[0] if isinstance(group[0], f.Save) else None
    hurts = damage_in(save.fail) if save else [node for node in group if isinstance(node, f.Hurt)]
    found = aims.aimed(scene, save, doing, targets) if save else aims.candidates(scene, group[0], doing, targets)
    struck = [target for target in found if target.status != "dead"]
    # For those whom only some of the damage fits, which of it does.
    due: dict[CreatureId, list[f.Hurt]] = {}
    if any(node.when for node in hurts):
        due = {target.id: [node for node in hurts if aims.fits(scene, node, doing, target)] for target in struck}
        hurts = [node for node in hurts if any(node in own for own in due.values())]

    shares, is_anyone_hurt = roll_saves(scene, save, doing, struck, hurts, edges)
    dealt = _roll_damage(scene, hurts, doing, struck) if is_anyone_hurt else []
    blows: list[Blow] = []
    for share in shares:
        own = due.get(share.target.id)
        harm = dealt if own is None else [each for at, each in enumerate(dealt) if at >= len(hurts) or hurts[at] in own]
        blows.append((share, () if own == [] else share.of(harm)))
    return blows


def _roll_damage(scene: Scene, hurts: list[f.Hurt], doing: Doing, struck: list[Creature]) -> list[Harm]:
    """Once for all who are struck."""
    doses = [harms.dose_of(node, doing) for node in hurts]
    if doing.act is None:  # Nothing adds to a trait's or an effect's damage, which is no action of the roller's.
        roller = _roller(scene, doing)
        return harms.roll_doses(scene, Situation(roller), doses, seen=_seen(roller, struck))
    tags = doing.tags.union([dose.type for dose in doses if dose.type])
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
        activity = doing.actor.sheet.played.actions.get(doing.feature)
        ongoing = doing.held.ongoing if doing.held else activity and resources.sustained(doing.actor, activity)
        if isinstance(ongoing, Ongoing) and ongoing.effect.most_damage:
            effects.count_damage(scene, doing.actor, ongoing, doing.dealt[target.id].total)
    if isinstance(node, f.Save):
        follow_save(scene, node, doing, target, saved, badly)


def follow_save(scene: Scene, node: f.Save, doing: Doing, target: Creature, saved: bool, badly: bool) -> None:
    if badly:
        doing = replace(doing, situation=replace(doing.situation, tags=doing.situation.tags | {"badly"}))
    if node.dc is not None:
        doing = replace(doing, dc=node.dc)
    carry_out(scene, node.success if saved else besides_damage(node.fail), doing, [target])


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
