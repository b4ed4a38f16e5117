"""What an attack does once it has hit: its damage and its riders' are one hit, and the rest follows. [srd.attack]"""

from collections.abc import Sequence

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Dice, Rolled
from hitcells.engine.model.events import Harm
from hitcells.engine.model.features import Do, Hurt, If, On, Save
from hitcells.engine.model.played import Activity, Tags, damage_in
from hitcells.engine.model.sheet import modifier
from hitcells.engine.model.steps import Aim
from hitcells.engine.rules import aims, harms, moments
from hitcells.engine.rules.damage import halve, take_hit
from hitcells.engine.rules.harms import Dose
from hitcells.engine.rules.injuries import maim
from hitcells.engine.rules.lookup import ability_used, additions, applies, applying, rules_of
from hitcells.engine.rules.outcomes import carry_out, follow_save
from hitcells.engine.rules.save_effects import Share, roll_against
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Doing, Situation, Verdict, why

STATED: Tags = frozenset({"flanked", "run_up"})  # By naming a rider. [turn.riders]


def land(scene: Scene, doing: Doing, activity: Activity, aim: Aim, guard: Verdict) -> None:
    situation = doing.situation
    target = situation.other
    assert target is not None
    doses: list[Dose] = []
    rest: list[tuple[Doing, Do]] = []
    _sort(scene, activity.do, doing, target, doses, rest)
    if "hits" in scene.bears[situation.me.id] and "attack" in situation.tags:
        _add_riders(scene, doing, target, doses, rest)

    dealt = _roll_damage(scene, situation, target, doses, aim, guard) if doses else []
    shares = _roll_saves(scene, target, rest, dealt) if rest else None
    if dealt:
        hit = doing.dealt[target.id] = take_hit(scene, situation.turned(), dealt)
        if guard.reduced and not hit.total:
            moments.after(scene, "deflects", situation.turned())
        if aim.maim is not None:
            maim(scene, situation.me, target, aim.maim, hit.cells_lost)
    if shares is not None:
        _follow(scene, doing, target, rest, shares)


def _roll_saves(scene: Scene, target: Creature, rest: list[tuple[Doing, Do]], dealt: list[Harm]) -> list[Share | None]:
    """The damage that gets past them joins what is `dealt`."""
    shares: list[Share | None] = []
    for doing, node in rest:
        share = None
        if type(node) is Save and node.to == "target":
            share = roll_against(scene, node, doing, target)
            dealt += _damage_past_save(scene, node, doing, share)
        shares.append(share)
    return shares


def _follow(
    scene: Scene, doing: Doing, target: Creature, rest: list[tuple[Doing, Do]], shares: list[Share | None]
) -> None:
    named: set[str] = set()
    for (each, node), share in zip(rest, shares, strict=True):
        if isinstance(node, Save) and share is not None:
            follow_save(scene, node, each, target, share.saved, share.badly)
            continue
        told = len(scene.events)
        carry_out(scene, (node,), each, [target])
        if each is not doing and len(scene.events) > told and each.feature not in named:
            named.add(each.feature)
            moments.tell_if_free(scene, each, told)


def _sort(
    scene: Scene,
    nodes: tuple[Do, ...],
    doing: Doing,
    target: Creature,
    doses: list[Dose],
    rest: list[tuple[Doing, Do]],
) -> None:
    """Damage, saves and `If` are tested as the blow lands. The rest is tested in its time, after the damage."""
    for node in nodes:
        if node.to != "target":
            rest.append((doing, node))
        elif type(node) is Hurt:
            if node.when is None or aims.fits(scene, node, doing, target):
                doses.append(harms.dose_of(node, doing, doses[0].type if doses else None))
        elif type(node) is If and not _is_about_the_wound(node):
            branch = node.then if aims.fits(scene, node, doing, target) else node.otherwise
            _sort(scene, branch, doing, target, doses, rest)
        elif type(node) is not Save or aims.fits(scene, node, doing, target):
            rest.append((doing, node))


def _is_about_the_wound(node: If) -> bool:
    return node.when is not None and "damaging" in node.when.tags


def _add_riders(scene: Scene, doing: Doing, target: Creature, doses: list[Dose], rest: list[tuple[Doing, Do]]) -> None:
    """Those that join this hit, such as Sneak Attack and Divine Smite, are paid for here. [turn.after-roll]"""
    hitting, me = doing.situation, doing.situation.me
    joined: tuple[str, ...] = ()
    for held in rules_of(scene, me, "hits"):
        rule = held.rule
        tags = (
            hitting.tags | STATED if held.feature in hitting.named and not (me.place and target.place) else hitting.tags
        )
        if rule.when is not None and not rule.when.needs <= tags:
            continue
        activity = me.sheet.played.actions.get(held.feature)
        family = activity.family if activity else held.feature
        if family in joined and held.ongoing is None:
            continue
        situation = replace(hitting, tags=tags, level=doing.act.slot if doing.act else None)
        if not applies(scene, held, situation):
            continue
        if held.feature and held.ongoing is None:
            joined += (family,)  # Its rules, and its other ways, are its "or".
        if type(rule) is On and (rider := moments.take(scene, held, situation)):
            rider.dealt = doing.dealt
            _sort(scene, rule.do, rider, target, doses, rest)


def _roll_damage(
    scene: Scene, hitting: Situation, target: Creature, doses: list[Dose], aim: Aim, guard: Verdict
) -> list[Harm]:
    usual, critical, has_rules = doses[0].type, "critical" in hitting.tags, "damage" in scene.bears[hitting.me.id]
    if "off_hand" in hitting.tags and (ability := ability_used(hitting)):  # [turn.off-hand]
        own = doses[0].dice
        doses[0].dice = Dice(own.terms, own.bonus - max(0, modifier(hitting.me.sheet, ability)))
    dealing = hitting
    if has_rules or critical or "damage_taken" in scene.bears[target.id]:
        dealing = replace(hitting, tags=hitting.tags | {usual}) if usual else hitting
        doses += harms.added_doses(scene, dealing, usual)
    dealt = harms.roll_doses(scene, dealing, doses, critical, aim.doubled)
    if has_rules:
        dealt = _bounded(scene, dealing, dealt)
    if guard.reduced:
        less = Rolled(Dice((), -guard.reduced), (), -guard.reduced)
        dealt.append(Harm(less.total, usual, (less,), aim.doubled, False, guard.causes))
    return list(halve(dealt, guard.causes)) if guard.halves else dealt


def _bounded(scene: Scene, dealing: Situation, dealt: list[Harm]) -> list[Harm]:
    """After the dealer's rules that halve its damage, or keep it from falling too low."""
    for held, rule, dice in additions(scene, applying(scene, "damage", dealing), dealing):
        causes = (why(held, dealing.me) or "effect",)
        if rule.way == "halve":
            dealt = list(halve(dealt, causes))
        elif rule.way == "at_least" and (short := dice.bonus - sum(harm.amount for harm in dealt)) > 0:
            dealt.append(replace(dealt[0], amount=short, rolls=(Rolled(Dice((), short), (), short),), causes=causes))
    return dealt


def _damage_past_save(scene: Scene, node: Save, doing: Doing, share: Share) -> Sequence[Harm]:
    """It is a save effect's: never critical or doubled."""
    hurts = [each for each in node.stakes.damage if aims.fits(scene, each, doing, share.target)]
    if share.spared or not hurts:
        return ()
    dealing = Situation(doing.actor, share.target, action=doing.feature)
    return share.of(harms.roll_doses(scene, dealing, [harms.dose_of(each, doing) for each in hurts]))


def graze(scene: Scene, doing: Doing, activity: Activity, aim: Aim) -> None:
    """What a miss does: for some actions, half the damage."""
    situation, attack = doing.situation, activity.attack
    assert situation.other is not None
    assert attack is not None
    if attack.half and (doses := [harms.dose_of(node, doing) for node in damage_in(activity.do)]):
        take_hit(scene, situation.turned(), halve(harms.roll_doses(scene, situation, doses, doubled=aim.doubled)))
    if attack.miss:
        carry_out(scene, attack.miss, doing, [situation.other])
