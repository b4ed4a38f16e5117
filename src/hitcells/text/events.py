"""A line for every event, with its arithmetic.

The Russian keeps to the present tense and to «Имя: факт», so no line needs a creature's gender or a case of its name.
"""

from collections.abc import Callable, Container
from typing import Any, get_args

from hitcells.engine.model import events as e
from hitcells.engine.model.questions import D20
from hitcells.text import features, rulebook, scenery, terms
from hitcells.text.arithmetic import d20_remarks, d20_sum, damage_sum, reasons, worked_out
from hitcells.text.language import Joined, Phrase, Plural
from hitcells.text.lines import Line, about, remark
from hitcells.text.measures import duration, signed
from hitcells.text.names import Names
from hitcells.text.prompts import tested
from hitcells.text.refusals import LAPSES, explain_refusal
from hitcells.text.scenery import Wording

_ROSTER_CHANGES = {
    "added": Phrase("joins the scene"),
    "edited": Phrase("the sheet is changed"),
    "removed": Phrase("leaves the scene"),
}

_FUTILITIES: dict[e.Futility, Phrase] = {
    "dead": Phrase("it is dead"),
    "down": Phrase("it is down"),
    "not_dying": Phrase("it is not dying"),
    "not_bloodied": Phrase("it is not Bloodied"),
    "has_it": Phrase("it has that already"),
    "lacks_it": Phrase("it does not have that"),
    "by_cells": Phrase("its hit cells decide that: heal it, or set its HP"),
    "implied": Phrase("that comes of another condition"),
}


def tell(event: e.Event, names: Names, secret: Container[str] | None = None) -> Line:
    """Tell an event in full; or, given `secret`, to a player whose creature it is about.

    A player is not shown the AC, bonuses and dice of the `secret` creatures, nor a DC that someone else has set.
    """
    text, tone = _WORDINGS[type(event)](_Teller(names, secret), event)
    return Line(text, tone, event.clause)


class _Teller:
    def __init__(self, names: Names, secret: Container[str] | None) -> None:
        self.names = names
        self.secret = secret

    def _knows(self, creature: str | None) -> bool:
        return self.secret is None or (creature not in self.secret and creature not in self.names.unseen)

    def _about(self, creature: str, *facts: Phrase | str | None) -> Phrase:
        return about(self.names.creature(creature), *facts)

    def _rolled(self, name: Phrase, roll: D20) -> Phrase:
        return remark(Joined((name, d20_sum(roll)), " "), d20_remarks(roll, self.names))

    def _tested(self, name: Phrase, roll: D20 | None, dc: int | None, verdict: Phrase) -> Phrase:
        shown = d20_sum(roll) if roll else Phrase("no roll")
        against = Phrase("{roll} against DC {dc}", roll=shown, dc=dc) if roll and dc is not None else shown
        return remark(Joined((name, against, verdict)), d20_remarks(roll, self.names))

    # The fight.

    def course(self, event: scenery.Course) -> Wording:
        return scenery.course(event, self.names)

    def sight(self, event: scenery.Sight) -> Wording:
        return scenery.sight(event, self.names)

    def step(self, event: e.RoundStepStarted) -> Wording:
        return Phrase("Step {number}: {name}", number=event.step, name=terms.STEPS[event.step]), "heading"

    def initiative(self, event: e.InitiativeRolled) -> Wording:
        return self._about(event.creature, self._rolled(terms.PURPOSES["initiative"], event.roll)), "quiet"

    # Actions.

    def action(self, event: e.ActionTaken) -> Wording:
        name = self.names.act(event.creature, event.use, event.do)
        if not self._knows(event.creature):
            return about(self.names.aimed(event.creature, *event.targets), name), "plain"
        slot = Phrase("level {level} slot", level=event.slot) if event.slot else None
        manual = Phrase("The rest is up to the GM") if event.manual else None
        return about(self.names.aimed(event.creature, *event.targets), remark(name, event.note, slot), manual), "plain"

    def lapse(self, event: e.ActionLapsed) -> Wording:
        reason = remark(LAPSES[event.reason], self.names.because(event.cause))
        if event.use is not None or event.do is not None:
            action = self.names.act(event.creature, event.use, event.do)
            fact = Phrase("{action} lapses: {reason}", action=action, reason=reason)
        elif event.reason == "bloodied":
            fact = Phrase("cannot stand up while Bloodied")
        else:
            fact = Phrase("the movement lapses: {reason}", reason=reason)
        return self._about(event.creature, fact), "warning"

    def of_feature(self, event: features.OfFeature) -> Wording:
        return features.tell(event, self.names, self._knows(event.creature))

    def walk(self, event: e.Walked) -> Wording:
        x, y = event.way[-1]
        return self._about(event.creature, Phrase("stops at {x}, {y}", x=x, y=y)), "quiet"

    def board(self, _: e.BoardChanged) -> Wording:
        return Phrase("The GM changes the board"), "quiet"

    def ready(self, event: e.ActionReadied) -> Wording:
        action = self.names.act(event.creature, event.use, event.do)
        return self._about(event.creature, Phrase("Ready ({action})", action=action)), "plain"

    def attack(self, event: e.AttackRolled) -> Wording:
        result, tone = scenery.attack_result(event)
        roll = event.roll if self._knows(event.creature) else None
        shown: Phrase | str | None = d20_sum(roll) if roll else None
        if event.roll is None:
            shown = Phrase("no roll")
        elif roll and self._knows(event.target):
            shown = Phrase("{roll} against AC {ac}", roll=shown, ac=event.ac)
        facts = Joined((scenery.attack_name(event, self.names), shown, result))
        causes = reasons(event.causes, self.names) if event.causes and self._knows(event.target) else None
        told = remark(facts, d20_remarks(roll, self.names), causes)
        return about(self.names.aimed(event.creature, event.target), told), tone

    def recharge(self, event: e.RechargeRolled) -> Wording:
        action = self.names.action(event.creature, event.action)
        if event.recharged:
            fact = Phrase("{action} recharges ({face})", action=action, face=event.face)
        else:
            fact = Phrase("{action} does not recharge ({face})", action=action, face=event.face)
        return self._about(event.creature, fact), "plain" if event.recharged else "quiet"

    # Saves and checks.

    def save(self, event: e.SaveRolled) -> Wording:
        set_by_another = event.purpose in ("save", "injury_save")
        dc = None if set_by_another and self.secret is not None else event.dc
        name = Joined((terms.PURPOSES[event.purpose], terms.ABILITIES[event.ability]))
        fact = self._tested(remark(name, self.names.because(event.cause)), event.roll, dc, _verdict(event.passed))
        return self._about(event.creature, fact), "good" if event.passed else "warning"

    def legendary_resistance(self, event: e.LegendaryResistanceUsed) -> Wording:
        return self._about(event.creature, Phrase("Legendary Resistance makes the save a success")), "plain"

    def check(self, event: e.CheckRolled) -> Wording:
        who = self.names.aimed(event.creature, event.target)
        name = Joined((terms.PURPOSES[event.purpose], tested(event.purpose, event.ability, event.skill)))
        if event.dc is None:
            return about(who, self._rolled(name, event.roll)), "plain"
        set_by_another = event.purpose == "escape" and self.secret is not None
        fumbled = event.clause == "rum.medicine" and event.roll.natural == 1
        passed = event.roll.total >= event.dc and not fumbled
        verdict = Phrase("a natural 1") if fumbled else _verdict(passed)
        dc = event.dc if self._knows(event.target) and not set_by_another else None
        return about(who, self._tested(name, event.roll, dc, verdict)), "good" if passed else "warning"

    def own_check(self, event: e.CheckMade) -> Wording:
        name = terms.SKILLS[event.skill] if event.skill else terms.ABILITY_NAMES[event.ability]
        facts = [self._rolled(name, event.roll)]
        if event.stealth:
            noticed = Phrase("The check is noticed") if event.noticed else Phrase("Nobody notices the check")
            facts += [self._rolled(terms.SKILLS["stealth"], event.stealth), noticed]
        return self._about(event.creature, *facts), "plain"

    # Health.

    def damage(self, event: e.Damaged) -> Wording:
        sums = [damage_sum(part, self._knows(event.source), self.names) for part in event.parts]
        if len(sums) != 1:
            sums.append(Phrase("{total} in all", total=event.total))
        hurt = event.total > event.absorbed
        excess = Phrase("excess {excess}", excess=event.excess) if event.excess else None
        facts = (
            Joined(sums, "; "),
            Phrase("Temporary HP take {amount}", amount=event.absorbed) if event.absorbed else None,
            _loses_cells(event.cells_lost) if event.cells_lost else None,
            remark(_hp(event.hp), excess) if hurt else None,
        )
        return self._about(event.creature, *facts), "harm" if hurt else "quiet"

    def cell_lost(self, event: e.CellLost) -> Wording:
        cause = terms.INJURIES["bleeding"] if event.cause == "bleeding" else Phrase("the price of pushing on")
        return self._about(event.creature, cause, _loses_cells(1), _hp(event.hp)), "harm"

    def healing(self, event: e.Healed) -> Wording:
        rolls = event.rolls if self._knows(event.source) else ()
        amount = worked_out(rolls, " ÷ 2" if event.halved else "", event.amount) or event.amount
        healed = remark(
            Phrase("healed for {amount}", amount=amount), Phrase("halved by fire") if event.halved else None
        )
        healed = remark(healed, self.names.because(event.cause))
        gained = f"+{event.gained}" if event.gained != event.amount else None
        return self._about(event.creature, healed, remark(_hp(event.hp), gained)), "good"

    def temp_hp(self, event: e.TempHpGained) -> Wording:
        return self._about(event.creature, Phrase("{amount} temporary HP", amount=event.temp_hp)), "good"

    def mark(self, event: e.MarkChanged) -> Wording:
        fact, tone = scenery.change(terms.CONDITIONS[event.condition], event.condition, event.present)
        return self._about(event.creature, fact), tone

    def status(self, event: e.StatusChanged) -> Wording:
        fact, tone = scenery.STATUS_CHANGES[event.status]
        if event.clause.endswith("instant-death"):
            fact = Phrase("dies outright")
        elif event.status == "dead" and event.clause == "status":
            fact = Phrase("dies at 0 HP")
        return self._about(event.creature, fact), tone

    def death_save(self, event: e.DeathSaveRolled) -> Wording:
        natural = event.roll.natural
        passed = natural == 20 or (natural != 1 and event.roll.total >= event.dc)
        verdict = {1: Phrase("a natural 1"), 20: Phrase("a natural 20")}.get(natural, _verdict(passed))
        fact = self._tested(terms.PURPOSES["death_save"], event.roll, event.dc, verdict)
        return self._about(event.creature, fact), "good" if passed else "grave"

    def death_track(self, event: e.DeathTrackChanged) -> Wording:
        counts = (
            Plural("{n} success", "{n} successes", event.successes),
            Plural("{n} failure", "{n} failures", event.failures),
            Phrase("DC {dc}", dc=str(event.dc).replace("-", "−")),
        )
        return self._about(event.creature, Joined(counts)), "plain"

    def wake(self, event: e.WakeRolled) -> Wording:
        fact = Phrase("wakes in {time}", time=duration(event.seconds))
        rolled = worked_out((event.roll,), "", event.roll.total) or Phrase("rolled {faces}", faces=event.roll.total)
        less = Joined((terms.ABILITIES["con"], signed(-event.modifier)), " ") if event.modifier else None
        return self._about(event.creature, remark(fact, rolled, less)), "plain"

    def exhaustion(self, event: e.ExhaustionChanged) -> Wording:
        if not event.level:
            return self._about(event.creature, Phrase("no more exhaustion")), "good"
        return self._about(event.creature, Phrase("exhaustion level {level}", level=event.level)), "warning"

    def effect(self, event: e.EffectStarted | e.EffectEnded) -> Wording:
        ongoing = event.ongoing
        fact, tone = scenery.change(
            self.names.effect(ongoing), ongoing.effect.condition, type(event) is e.EffectStarted
        )
        if ongoing.effect.condition == "exposed" and ongoing.cause in terms.EXPOSURE_CAUSES:
            fact = remark(fact, terms.EXPOSURE_CAUSES[ongoing.cause])
        return self._about(event.creature, fact), tone

    def injury(self, event: e.InjuryChanged) -> Wording:
        injury = terms.INJURIES[event.injury]
        if event.present:
            return self._about(event.creature, injury), "harm"
        return self._about(event.creature, Phrase("{injury}: healed", injury=injury)), "good"

    def potion(self, event: e.PotionDrunk) -> Wording:
        return self._about(event.creature, Phrase("drinks a {potion}", potion=terms.POTIONS[event.kind])), "good"

    def kit(self, event: e.KitUsed) -> Wording:
        left = Plural("{n} use left", "{n} uses left", event.uses_left) if self._knows(event.creature) else None
        return about(self.names.aimed(event.creature, event.target), remark(terms.BASIC_ACTIONS["kit"], left)), "good"

    # Between fights.

    def hit_dice(self, event: e.HitDiceRestored) -> Wording:
        return self._about(event.creature, Phrase("regains hit dice, and has {count}", count=event.hit_dice)), "good"

    def lessons(self, event: e.LessonsTaken) -> Wording:
        days = Plural(
            "{n} day of firearm lessons in a row", "{n} days of firearm lessons in a row", event.days_in_a_row
        )
        teacher = Phrase("teacher: {who}", who=self.names.creature(event.teacher))
        proficient = Phrase("Proficient with firearms") if event.proficient else None
        return self._about(event.creature, remark(days, teacher), proficient), "good" if proficient else "plain"

    # The GM's word.

    def roster(self, event: e.RosterChanged) -> Wording:
        return self._about(event.creature, _ROSTER_CHANGES[event.change]), "quiet"

    def override(self, event: e.Overridden) -> Wording:
        field = terms.FIELDS.get(event.field, event.field)
        if event.value is None:
            return self._about(event.creature, Phrase("changed: {field}", field=field)), "quiet"
        key = {True: "yes", False: "no"}[event.value] if isinstance(event.value, bool) else event.value
        words: dict[object, Phrase] = dict((*terms.OPTIONS.items(), *terms.STATUSES.items()))
        return self._about(event.creature, Joined((field, words.get(key, str(key))), " → ")), "quiet"

    def switched_off(self, event: e.SwitchedOff) -> Wording:
        if event.switch == "cells":
            return Phrase("No effect: this campaign has no hit cells"), "quiet"
        return Phrase("No effect: the rule “{rule}” is off", rule=rulebook.settings()[event.switch].title), "quiet"

    def no_effect(self, event: e.NoEffect) -> Wording:
        if event.reason == "exposed":
            causes = Joined(terms.EXPOSURE_CAUSES[cause] for cause in event.causes)
            fact = Phrase("stays Exposed until the cause is removed ({causes})", causes=causes)
        else:
            fact = Phrase("nothing changes, as {reason}", reason=_FUTILITIES[event.reason])
        return self._about(event.creature, fact), "warning"

    def dropped(self, event: e.CommandDropped) -> Wording:
        reason = explain_refusal(event.refusal, self.names)
        return Phrase("The rest of the command is dropped. {reason}", reason=reason), "warning"


_WORDINGS: dict[type[e.BaseEvent], Callable[[_Teller, Any], Wording]] = {
    **dict.fromkeys(get_args(scenery.Course), _Teller.course),
    **dict.fromkeys(get_args(scenery.Sight), _Teller.sight),
    **dict.fromkeys(get_args(features.OfFeature), _Teller.of_feature),
    e.Walked: _Teller.walk,
    e.BoardChanged: _Teller.board,
    e.RoundStepStarted: _Teller.step,
    e.InitiativeRolled: _Teller.initiative,
    e.ActionTaken: _Teller.action,
    e.ActionLapsed: _Teller.lapse,
    e.ActionReadied: _Teller.ready,
    e.AttackRolled: _Teller.attack,
    e.RechargeRolled: _Teller.recharge,
    e.SaveRolled: _Teller.save,
    e.LegendaryResistanceUsed: _Teller.legendary_resistance,
    e.CheckRolled: _Teller.check,
    e.CheckMade: _Teller.own_check,
    e.Damaged: _Teller.damage,
    e.CellLost: _Teller.cell_lost,
    e.Healed: _Teller.healing,
    e.TempHpGained: _Teller.temp_hp,
    e.MarkChanged: _Teller.mark,
    e.StatusChanged: _Teller.status,
    e.DeathSaveRolled: _Teller.death_save,
    e.DeathTrackChanged: _Teller.death_track,
    e.WakeRolled: _Teller.wake,
    e.ExhaustionChanged: _Teller.exhaustion,
    e.EffectStarted: _Teller.effect,
    e.EffectEnded: _Teller.effect,
    e.InjuryChanged: _Teller.injury,
    e.PotionDrunk: _Teller.potion,
    e.KitUsed: _Teller.kit,
    e.HitDiceRestored: _Teller.hit_dice,
    e.LessonsTaken: _Teller.lessons,
    e.RosterChanged: _Teller.roster,
    e.Overridden: _Teller.override,
    e.SwitchedOff: _Teller.switched_off,
    e.NoEffect: _Teller.no_effect,
    e.CommandDropped: _Teller.dropped,
}


def _verdict(passed: bool) -> Phrase:
    return Phrase("a success") if passed else Phrase("a failure")


def _loses_cells(count: int) -> Phrase:
    return Plural("Loses {n} hit cell", "Loses {n} hit cells", count)


def _hp(left: int) -> Phrase:
    return Phrase("HP left: {hp}", hp=left)
