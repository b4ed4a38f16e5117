"""Rolling damage: its own dice, what features add, and a critical hit. [damage.amount]"""

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model.dice import NO_DICE, Dice, Rolled, Term
from hitcells.engine.model.events import Harm
from hitcells.engine.model.features import Hurt, Reroll, Share
from hitcells.engine.model.index import Held
from hitcells.engine.model.names import CreatureId, DamageType
from hitcells.engine.model.questions import DiceQuestion, Why
from hitcells.engine.rules import moments
from hitcells.engine.rules.edges import use_up
from hitcells.engine.rules.lookup import additions, adjusted, applying
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Doing, Situation, why


class Dose(Struct, gc=False):
    """Damage that has yet to be rolled."""

    dice: Dice
    type: DamageType | None
    causes: tuple[Why, ...] = ()


def upcast(dice: Dice | None, more: Dice | None, times: int) -> Dice:
    dice = dice or NO_DICE
    return dice.plus(more, times) if more is not None and times else dice


def share_of(doing: Doing, share: Share, target: CreatureId | None = None, kind: DamageType | None = None) -> Dice:
    """Of what it has dealt to the target, or to all; or else of the damage that set it off."""
    hits = [doing.dealt[target]] if target in doing.dealt else doing.dealt.values()
    parts = [part.amount for hit in hits for part in hit.parts if kind in (None, part.harm.type)]
    amount = sum(parts) if hits else doing.situation.amount
    return Dice((), amount if share == "all" else amount // 2)


def dose_of(node: Hurt, doing: Doing, usual: DamageType | None = None) -> Dose:
    dice = share_of(doing, node.share) if node.share else node.dice or NO_DICE
    if doing.above and not node.share:
        dice = upcast(dice, node.more, doing.above if node.most_more is None else min(doing.above, node.most_more))
    if doing.held is None:
        return Dose(dice, node.type or usual)
    if (ongoing := doing.held.ongoing) is not None and ongoing.times > 1:
        dice = NO_DICE.plus(dice, ongoing.times)
    return Dose(dice, node.type or usual, (doing.why,))


def added_doses(scene: Scene, dealing: Situation, usual: DamageType | None) -> list[Dose]:
    """What the dealer's features add, after what those of its one target do."""
    doses: list[Dose] = []
    if dealing.other is not None and "damage_taken" in scene.bears[dealing.other.id]:
        doses += _added(scene, "damage_taken", dealing.turned(), usual)
    if "damage" in scene.bears[dealing.me.id]:
        doses += _added(scene, "damage", dealing, usual)
    return doses


def _added(scene: Scene, topic: str, situation: Situation, usual: DamageType | None) -> list[Dose]:
    doses: list[Dose] = []
    for held, rule, dice in additions(scene, applying(scene, topic, situation), situation):
        if rule.way == "add":
            doses.append(Dose(dice, rule.type or usual, (why(held, situation.me) or "effect",)))
    use_up(scene, topic, situation)
    return doses


def roll_doses(
    scene: Scene,
    dealing: Situation,
    doses: list[Dose],
    critical: bool = False,
    doubled: bool = False,
    seen: list[CreatureId] | None = None,
) -> list[Harm]:
    """The first dose is the weapon's or the spell's own. It is never below 0, whatever is taken from it.

    Where it strikes any who are hidden, `seen` are the others. Nobody is asked to roll for the hidden alone.
    """
    me = dealing.me
    reroll = _best_reroll(scene, dealing) if "damage" in scene.bears[me.id] else None
    target, action = dealing.other.id if dealing.other else None, dealing.action or None
    if seen is not None and action:
        target = seen[0] if len(seen) == 1 else None
    by_hand = me.sheet.dice == "hand" and seen != []
    harms: list[Harm] = []
    for dose in doses:
        dice = _critical_dice(scene, dealing, dose.dice, is_own=not harms) if critical else dose.dice
        if "maximised" in dealing.tags:
            dice = Dice((), dice.highest)
        if not dice.terms:
            roll = Rolled(dice, (), dice.bonus)
        elif reroll is None or dose.causes:
            roll = scene.port.roll(DiceQuestion(me.id, "damage", by_hand, dice, target, action))
        else:
            question = DiceQuestion(me.id, "damage", by_hand, dice, target, action)
            roll = _roll_and_reroll(scene, dealing, question, reroll, unasked=seen == [])
        amount = roll.total if roll.total > 0 or harms else 0
        if critical and scene.rules.critical == "double_total":
            harms.append(Harm(2 * amount, dose.type, (roll, roll), doubled, False, dose.causes))
        else:
            harms.append(Harm(amount, dose.type, (roll,), doubled, False, dose.causes))
    return harms


def _best_reroll(scene: Scene, dealing: Situation) -> Held | None:
    """A free one comes first."""
    best: Held | None = None
    rank = (False, -1)
    for held in applying(scene, "damage", dealing):
        if type(rule := held.rule) is Reroll and (rule.price is None, rule.up_to) > rank:
            best, rank = held, (rule.price is None, rule.up_to)
    return best


def _critical_dice(scene: Scene, dealing: Situation, dice: Dice, is_own: bool) -> Dice:
    way = scene.rules.critical
    if way == "double_dice":
        rolled = dice.doubled()
    else:
        rolled = Dice(dice.terms, dice.highest) if way == "max_plus_roll" else dice
    if is_own and dice.terms and (more := adjusted(scene, "critical_dice", dealing, 0)):
        rolled = rolled.plus(Dice((Term(more, dice.terms[0].sides, more),)))
    again = adjusted(scene, "critical_rolls", dealing, 0)
    return rolled.plus(Dice(dice.terms), again) if again else rolled


def _roll_and_reroll(scene: Scene, dealing: Situation, question: DiceQuestion, held: Held, unasked: bool) -> Rolled:
    reroll, dice = held.rule, question.dice
    assert isinstance(reroll, Reroll)
    rolled = scene.port.roll(
        question if reroll.price else replace(question, rerolls=reroll.up_to, most_rerolls=reroll.most)
    )
    low = sorted((face, at) for at, face in enumerate(rolled.faces) if face <= reroll.up_to)
    if reroll.price and (unasked or not low or not moments.buys(scene, held, reroll.price, dealing, rolled.total)):
        return rolled
    faces = list(rolled.faces)
    for at in sorted([at for _, at in low[: reroll.most]]):
        die = Dice((Term(1, dice.sides[at], 1),))
        faces[at] = scene.roll(dealing.me, "damage", die, question.target, question.action, unasked).total
    return Rolled(dice, tuple(faces), dice.total(faces)) if faces else rolled
