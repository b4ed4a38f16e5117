"""The one path of every d20: added dice, the roll, rerolls, and what may be decided after it. [turn.after-roll]"""

from collections.abc import Sequence
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Rolled
from hitcells.engine.model.events import SaveRolled
from hitcells.engine.model.features import Adjust, Moment, On, Prevent, Reroll, Roll
from hitcells.engine.model.index import HAS_A_SAY, ONCE, Held
from hitcells.engine.model.names import Ability, CreatureId, Purpose, Skill
from hitcells.engine.model.played import Tags, walk
from hitcells.engine.model.questions import D20, PLAIN, D20Question, Edge, Why
from hitcells.engine.model.sheet import modifier
from hitcells.engine.rules import moments, prices
from hitcells.engine.rules.edges import Tally, checking, save_edge, use_up
from hitcells.engine.rules.lookup import applying
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import NO_TAGS, Situation, Verdict, why

_TAGS_OF_PURPOSES: dict[Purpose, Tags] = {
    "concentration": frozenset({"concentration"}), "cell_save": frozenset({"cell_save"}),
    "death_one": frozenset({"death_one"}), "death_two": frozenset({"death_two"}),
    "initiative": frozenset({"initiative"}), "escape": frozenset({"escape"}),
}  # fmt: skip


_SAVES: dict[Ability, Tags] = {ability: frozenset({"save", ability}) for ability in get_args(Ability)}


# A natural 20 succeeds at these, and a natural 1 fails.
_NATURALS: tuple[Purpose, ...] = ("attack", "death_save")


class _Say(Struct, gc=False):
    """The rules that have a say in a d20 once it is rolled."""

    rerolls: tuple[Held, ...] = ()
    if_failed: tuple[Held, ...] = ()
    if_passed: tuple[Held, ...] = ()


def passes(question: D20Question, natural: int, total: int) -> bool:
    if question.dc is None:
        return False
    if question.purpose in _NATURALS:
        return natural >= question.critical_on or (natural > 1 and total >= question.dc)
    return total >= question.dc


def roll_d20(scene: Scene, kind: Roll, situation: Situation, question: D20Question, edge: Edge) -> tuple[D20, bool]:
    """Return the roll, and whether it counts as a success. The question is given as it would be with no `edge`."""
    bonus = question.bonus
    extra: tuple[Rolled, ...] = ()
    if edge is not PLAIN:
        for place, dice in enumerate(edge.dice):
            cause = edge.causes[place] if place < len(edge.causes) else None  # Older saves have none.
            extra += (scene.roll(situation.me, "bonus_die", dice, cause=cause),)
        question = _swayed(question, edge.sway, extra)
    say = None
    if HAS_A_SAY in scene.bears[question.creature]:
        say = _say(scene, kind, situation)
        question = _widened(question, say)
    faces = scene.port.d20(question)
    natural = _natural(faces, question.sway) if question.sway else faces[0]
    total = natural + question.bonus
    roll = D20(faces, natural, bonus, total, edge, extra, edge.causes)
    return (roll, passes(question, natural, total)) if say is None else _have_say(scene, situation, question, say, roll)


def _swayed(question: D20Question, sway: int, extra: tuple[Rolled, ...]) -> D20Question:
    if not extra:
        return replace(question, sway=sway)
    added, cuts = sum([each.total for each in extra]), question.cuts
    if cuts is not None:
        count = len(cuts) - 2 * (question.purpose in _NATURALS)
        cuts = (*[cut - added for cut in cuts[:count]], *cuts[count:])
    return replace(question, sway=sway, bonus=question.bonus + added, cuts=cuts)


def _say(scene: Scene, kind: Roll, situation: Situation) -> _Say:
    bears, say = scene.bears[situation.me.id], _Say()
    for held in applying(scene, kind, situation):
        if type(held.rule) is Reroll:
            say.rerolls += (held,)
    if "would_fail" in bears or "would_succeed" in bears:
        say.if_failed = applying(scene, "would_fail", situation)
        say.if_passed = applying(scene, "would_succeed", situation)
    return say


def _widened(question: D20Question, say: _Say) -> D20Question:
    """With the faces that these rules tell apart too."""
    later = say.if_failed + say.if_passed
    again, cuts = 0, None if later and any(map(_swing, later)) else question.cuts
    for held in say.rerolls:
        rule = held.rule
        assert isinstance(rule, Reroll)
        again = rule.up_to if rule.up_to > again else again
        cuts = None if cuts is None else (*cuts, rule.up_to + 1, rule.least)
    return replace(question, cuts=cuts, rerolls=again)


def _have_say(scene: Scene, situation: Situation, question: D20Question, say: _Say, roll: D20) -> tuple[D20, bool]:
    if say.rerolls:
        roll = _rerolled(scene, question, say.rerolls, roll)
    passed = passes(question, roll.natural, roll.total)
    if say.if_failed and not passed:
        roll, passed = _second_thoughts(scene, situation, question, say.rerolls, roll, "would_fail", say.if_failed)
    if say.if_passed and (passed or question.dc is None):
        roll, passed = _second_thoughts(scene, situation, question, say.rerolls, roll, "would_succeed", say.if_passed)
    return roll, passed


def _natural(faces: tuple[int, ...], sway: int) -> int:
    return faces[0] if not sway else max(faces) if sway > 0 else min(faces)


def _rerolled(scene: Scene, question: D20Question, rerolls: tuple[Held, ...], roll: D20) -> D20:
    """Of two dice, only the lower is rolled again. A free reroll is always taken."""
    faces, lowest = roll.faces, min(roll.faces)
    again: Held | None = None
    floor: Held | None = None
    least = 0
    for held in rerolls:
        assert isinstance(held.rule, Reroll)
        if again is None and lowest <= held.rule.up_to:
            again = held
        if held.rule.least > least:
            floor, least = held, held.rule.least
    if again is not None:
        at = faces.index(lowest)
        faces = (*faces[:at], scene.port.d20(replace(question, sway=0, rerolls=0))[0], *faces[at + 1 :])
        reason = why(again, scene.creatures[question.creature]) or "effect"
        roll = _showing(roll, faces, _natural(faces, question.sway), lowest, reason)
    if floor is not None and least > roll.natural:
        roll = _showing(roll, faces, least, roll.natural, why(floor, scene.creatures[question.creature]) or "effect")
    return roll


def _showing(roll: D20, faces: tuple[int, ...], natural: int, set_aside: int, reason: Why) -> D20:
    total, replaced = roll.total - roll.natural + natural, (*roll.replaced, (set_aside, reason))
    return replace(roll, faces=faces, natural=natural, total=total, replaced=replaced)


def _swing(held: Held) -> int:
    """The most that a rule can add to a total, or else take from it."""
    assert isinstance(held.rule, On)
    dice = [node.add for node in walk(held.rule.do) if type(node) is Adjust and node.add]
    return sum(each.highest if each.highest > 0 else each.lowest for each in dice)


def _overturns(held: Held) -> bool:
    assert isinstance(held.rule, On)
    return any(type(node) is Prevent for node in walk(held.rule.do))


def _second_thoughts(
    scene: Scene,
    situation: Situation,
    question: D20Question,
    rerolls: tuple[Held, ...],
    roll: D20,
    moment: Moment,
    found: Sequence[Held],
) -> tuple[D20, bool]:
    """Offer what could still change the outcome, the sure thing last."""
    outcome = moment == "would_succeed"
    offers = [held for held in moments.unstacked(found) if prices.can_take(scene, held, situation)]
    offers.sort(key=_overturns)
    for place, held in enumerate(offers):
        reach = roll.total + sum(map(_swing, offers[place:]))
        if question.dc is None:
            useful = not _overturns(held)
        elif _swing(held):
            useful = passes(question, roll.natural, reach) != outcome
        else:
            best = 1 if outcome else 20
            useful = _overturns(held) or passes(question, best, reach - roll.natural + best) != outcome
        if not useful:
            continue
        verdict = Verdict()
        moments.interpose(scene, held, situation, verdict, roll.total)
        if verdict.prevented:
            return roll, not outcome
        roll = _changed(scene, question, rerolls, roll, verdict)
        if question.dc is not None and passes(question, roll.natural, roll.total) != outcome:
            return roll, not outcome
    return roll, outcome and question.dc is not None


def _changed(scene: Scene, question: D20Question, rerolls: tuple[Held, ...], roll: D20, verdict: Verdict) -> D20:
    if verdict.reroll:
        faces = scene.port.d20(question)
        roll = _showing(roll, faces, _natural(faces, question.sway), roll.natural, verdict.causes[-1])
        roll = _rerolled(scene, question, rerolls, roll)
    for rolled in verdict.added:
        causes = (*roll.causes, verdict.causes[-1])
        roll = replace(roll, total=roll.total + rolled.total, extra=(*roll.extra, rolled), causes=causes)
    return roll


def roll_save(scene: Scene, creature: Creature, ability: Ability, dc: int, purpose: Purpose, clause: str) -> SaveRolled:
    """A save that the rule book itself calls for."""
    tags: Tags = _SAVES[ability] | _TAGS_OF_PURPOSES.get(purpose, NO_TAGS)
    margin = None if purpose == "injury_save" else 0
    return resist(scene, Situation(creature, None, tags), ability, dc, purpose, clause, None, margin)


def resist(
    scene: Scene,
    saving: Situation,
    ability: Ability,
    dc: int,
    purpose: Purpose = "save",
    clause: str = "srd.save",
    edge: Edge | None = None,
    margin: int | None = 0,
    against: Why | None = None,
) -> SaveRolled:
    """Roll a save and tell it, and return it as it counts in the end. `edge` is given where it was fixed earlier.

    To fail by more than `margin` is worse than to fail, unless that is 0. With none, every total may differ.
    """
    me, told = saving.me, len(scene.events)
    if edge is None:
        edge = save_edge(scene, saving) if "save" in scene.bears[me.id] or saving.other is not None else PLAIN
    if edge.fails:
        save = SaveRolled(me.id, purpose, ability, None, dc, False, clause, edge.causes[0] if edge.causes else None)
        sure = filter(_overturns, applying(scene, "would_fail", saving))
        passed = moments.would(scene, "would_fail", saving, sure).prevented
    else:
        bonus, by_hand = me.sheet.played.saves[ability], me.sheet.dice == "hand"
        cuts = None if margin is None else (dc - bonus, dc - bonus - margin) if margin else (dc - bonus,)
        question = D20Question(me.id, purpose, by_hand, 0, bonus, dc, None, None, 20, cuts, ability)
        roll, passed = roll_d20(scene, "save", saving, question, edge)
        save = SaveRolled(me.id, purpose, ability, roll, dc, roll.total >= dc, clause, against)
        if ONCE in scene.bears[me.id]:
            use_up(scene, "save", saving)
    if passed == save.passed:
        scene.emit(save)
        return save
    scene.events.insert(told, save)  # Before what overturned it.
    return replace(save, passed=passed)


def check_bonus(creature: Creature, ability: Ability, skill: Skill | None) -> int:
    bonus = modifier(creature.sheet, ability)
    return bonus if skill is None else creature.sheet.skills.get(skill, bonus)


def roll_check(
    scene: Scene,
    creature: Creature,
    ability: Ability,
    purpose: Purpose,
    *,
    skill: Skill | None = None,
    dc: int | None = None,
    target: CreatureId | None = None,
    tally: Tally | None = None,
    bonus: int | None = None,
) -> D20:
    """Roll an ability check. `tally` has the caller's own reasons, and `bonus` is given where the sheet states one."""
    situation = checking(creature, ability, skill, _TAGS_OF_PURPOSES.get(purpose, NO_TAGS))
    if "check" in scene.bears[creature.id]:
        tally = tally or Tally()
        tally.weigh(scene, "check", situation)
    bonus = check_bonus(creature, ability, skill) if bonus is None else bonus
    cuts = (dc - bonus,) if dc is not None and purpose in ("cold_check", "escape") else None
    by_hand = creature.sheet.dice == "hand"
    question = D20Question(creature.id, purpose, by_hand, 0, bonus, dc, target, None, 20, cuts, ability, skill)
    roll, _ = roll_d20(scene, "check", situation, question, PLAIN if tally is None else tally.edge())
    use_up(scene, "check", situation)
    return roll
