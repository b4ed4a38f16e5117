"""The one path of every d20: added dice, the roll, rerolls, and what may be decided after it. [turn.after-roll]"""

from collections.abc import Sequence
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Rolled
from hitcells.engine.model.events import SaveRolled
from hitcells.engine.model.features import Adjust, Moment, On, Prevent, Reroll
from hitcells.engine.model.names import Ability, CreatureId, Purpose, Skill
from hitcells.engine.model.played import ONCE, REROLLS, Held, Tags, walk
from hitcells.engine.model.questions import D20, PLAIN, D20Question, Edge, Why
from hitcells.engine.model.sheet import modifier
from hitcells.engine.rules import moments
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


class Trial(Struct, gc=False):
    """A d20 that is about to be rolled. `margins` are the shortfalls from `dc` that matter; None if the total does."""

    situation: Situation
    roll: str  # "attack", "save" or "check".
    purpose: Purpose
    bonus: int
    edge: Edge
    dc: int | None
    margins: tuple[int, ...] | None = (0,)
    target: CreatureId | None = None
    action: str | None = None
    critical_on: int = 20
    ability: Ability | None = None
    skill: Skill | None = None

    def passes(self, natural: int, total: int) -> bool:
        if self.dc is None:
            return False
        if self.roll == "attack" or self.purpose == "death_save":
            return natural >= self.critical_on or (natural > 1 and total >= self.dc)
        return total >= self.dc


def roll_d20(scene: Scene, trial: Trial) -> tuple[D20, bool]:
    """Return the roll, and whether it counts as a success."""
    me, edge, dc, added = trial.situation.me, trial.edge, trial.dc, trial.bonus
    sway = 0
    extra: tuple[Rolled, ...] = ()
    if edge is not PLAIN:
        sway = edge.sway
        for dice in edge.dice:
            extra += (scene.roll(me, "bonus_die", dice),)
            added += extra[-1].total
    cuts: tuple[int, ...] | None = None
    if dc is not None and trial.margins is not None:
        cuts = ()
        for margin in trial.margins:
            cuts += (dc - added - margin,)
        if trial.roll == "attack" or trial.purpose == "death_save":
            cuts += (2, trial.critical_on)
    question = D20Question(
        me.id, trial.purpose, me.sheet.dice == "hand", sway, added, dc,
        trial.target, trial.action, trial.critical_on, cuts, trial.ability, trial.skill,
    )  # fmt: skip

    bears = scene.bears[me.id]
    rerolls = _rerolls(scene, trial) if REROLLS in bears else ()
    if_failed = applying(scene, "would_fail", trial.situation) if "would_fail" in bears else ()
    if_passed = applying(scene, "would_succeed", trial.situation) if "would_succeed" in bears else ()
    if rerolls or if_failed or if_passed:
        question = _widened(question, rerolls, if_failed + if_passed)
    faces = scene.port.d20(question)
    natural = _natural(faces, sway) if sway else faces[0]
    roll = D20(faces, natural, trial.bonus, natural + added, edge, extra, edge.causes)
    if rerolls:
        roll = _rerolled(scene, question, rerolls, roll)
    passed = trial.passes(roll.natural, roll.total)
    if if_failed and not passed:
        roll, passed = _second_thoughts(scene, trial, question, rerolls, roll, "would_fail", if_failed)
    if if_passed and (passed or dc is None):
        roll, passed = _second_thoughts(scene, trial, question, rerolls, roll, "would_succeed", if_passed)
    return roll, passed


def _rerolls(scene: Scene, trial: Trial) -> tuple[Held, ...]:
    found: tuple[Held, ...] = ()
    for held in applying(scene, trial.roll, trial.situation):
        if type(held.rule) is Reroll:
            found += (held,)
    return found


def _widened(question: D20Question, rerolls: tuple[Held, ...], later: tuple[Held, ...]) -> D20Question:
    """With the faces that these rules tell apart too."""
    again, cuts = 0, None if later and any(map(_swing, later)) else question.cuts
    for held in rerolls:
        rule = held.rule
        assert isinstance(rule, Reroll)
        again = rule.up_to if rule.up_to > again else again
        cuts = None if cuts is None else (*cuts, rule.up_to + 1, rule.least)
    return replace(question, cuts=cuts, rerolls=again)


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
    trial: Trial,
    question: D20Question,
    rerolls: tuple[Held, ...],
    roll: D20,
    moment: Moment,
    found: Sequence[Held],
) -> tuple[D20, bool]:
    """Offer what could still change the outcome, the sure thing last."""
    situation, outcome = trial.situation, moment == "would_succeed"
    offers = [held for held in moments.unstacked(found) if moments.can_take(scene, held, situation)]
    offers.sort(key=_overturns)
    for place, held in enumerate(offers):
        reach = roll.total + sum(map(_swing, offers[place:]))
        if trial.dc is None:
            useful = not _overturns(held)
        elif _swing(held):
            useful = trial.passes(roll.natural, reach) != outcome
        else:
            best = 1 if outcome else 20
            useful = _overturns(held) or trial.passes(best, reach - roll.natural + best) != outcome
        if not useful:
            continue
        verdict = Verdict()
        moments.interpose(scene, held, situation, verdict, roll.total)
        if verdict.prevented:
            return roll, not outcome
        roll = _changed(scene, question, rerolls, roll, verdict)
        if trial.dc is not None and trial.passes(roll.natural, roll.total) != outcome:
            return roll, not outcome
    return roll, outcome and trial.dc is not None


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
    margins = None if purpose == "injury_save" else (0,)
    return resist(scene, Situation(creature, None, tags), ability, dc, purpose, clause, None, margins)


def resist(
    scene: Scene,
    saving: Situation,
    ability: Ability,
    dc: int,
    purpose: Purpose = "save",
    clause: str = "srd.save",
    edge: Edge | None = None,
    margins: tuple[int, ...] | None = (0,),
    against: Why | None = None,
) -> SaveRolled:
    """Roll a save and tell it, and return it as it counts in the end. `edge` is given where it was fixed earlier."""
    me, told = saving.me, len(scene.events)
    edge = edge or save_edge(scene, saving)
    if edge.fails:
        save = SaveRolled(me.id, purpose, ability, None, dc, False, clause, edge.causes[0] if edge.causes else None)
        sure = filter(_overturns, applying(scene, "would_fail", saving))
        passed = moments.would(scene, "would_fail", saving, sure).prevented
    else:
        trial = Trial(
            saving, "save", purpose, me.sheet.played.saves[ability], edge, dc, margins, None, None, 20, ability
        )
        roll, passed = roll_d20(scene, trial)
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
    tally = tally or Tally()
    tally.weigh(scene, "check", situation)
    bonus = check_bonus(creature, ability, skill) if bonus is None else bonus
    margins = (0,) if purpose in ("cold_check", "escape") else None
    trial = Trial(situation, "check", purpose, bonus, tally.edge(), dc, margins, target, ability=ability, skill=skill)
    roll, _ = roll_d20(scene, trial)
    use_up(scene, "check", situation)
    return roll
