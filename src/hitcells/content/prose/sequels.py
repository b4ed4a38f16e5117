"""The sentences that follow an outcome: how it ends, what it turns into, who is immune to it afterwards."""

import re

from msgspec.structs import replace

from hitcells.content.prose.draft import Draft, Outcome, Phrasebook, merged
from hitcells.content.prose.lasting import (
    CONDITION,
    END,
    SPAN,
    WASTED,
    WITH_ITS_SOURCE,
    duration,
    read_end,
    read_states,
    wasting,
)
from hitcells.content.prose.outcome import SAPPED, read_clause, read_sap
from hitcells.content.prose.wording import ABILITY, AMOUNT, DAMAGE_TYPE, OWNER, VICTIM, Clause, ability, dice_of, find
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import BADLY, DAY
from hitcells.engine.model.when import When, Who

SEQUELS = Phrasebook()

_WAKES = f.Effect(ends_on_damage=True, rules=(f.On(moment="helped", do=(END,)),))
_SHAKEN = r"(?:if )?(?:someone|another creature) (?:uses|takes) an action to (?:wake it|shake it awake)"
_IMMUNE = f.Effect(name="Immune for a day", name_ru="Невосприимчивость на сутки", duration=DAY)

# These change nothing in a fight, leave only movement to the GM, or say what the engine does anyway.
_NO_RULE = (
    r"(?:any )?equipment [^,]*(?:is invisible with it|is invisible with her|isn't transformed|in its possession)",
    r"(?:if )?a (?:non-evil )?humanoid (?:slain|dies) .*\brises\b.*",
    rf"{OWNER} can have no more than \w+ \w+ under its control at one time",
    r"the \w+ spreads? around corners",
    r"if the target is a flammable object[^,]*, it also catches fire",
    r"if the target is killed by this damage, it is absorbed into the \w+",
    rf"{VICTIM} regards {OWNER} as a trusted friend[\w ]*",
    rf"although the target isn't under {OWNER}'s control, it takes .*",
    r"while invisible, \w+ leaves no physical evidence.*",
    r"if the save fails by 5 or more, the target also ages [^,]*|the aging effect can be reversed.*",
    r"being underwater doesn't grant resistance against this damage",
    r"no more than once every 24 hours, .* at least 1 mile away.*",
    rf"{OWNER} can then (?:fly|move|swim) up to [\w ]*speed",
    rf"(?:on its turn, )?{OWNER} can detach itself (?:from the target )?by \w+ 5 feet of (?:its )?movement",
    rf"(?:if|when) {OWNER} moves, {VICTIM} moves with it",
    rf"{VICTIM} dies if th(?:is|e) \w+ reduces its hit point maximum to 0",
    r"if the (?:curse reduces the )?target's hit point maximum (?:drops )?to 0[\w ]*, the target dies.*",
    r"this reduction [\w' ]*lasts until the disease is cured",
    r"the magical curse takes effect whenever the target takes a short or long rest, filling .*",
    rf"th(?:is|e) reduction lasts until {VICTIM} finishes a long rest",
    r"the (?:poison|curse) lasts until (?:it is )?(?:removed|lifted) by [\w ]+ magic",
    r"until a \w+ takes an action to douse the fire, .*",  # It is Burning, by the house rule.
)


@SEQUELS.reads(*_NO_RULE)
def _no_rule(draft: Draft, found: re.Match[str]) -> None:
    pass


# How it ends.


@SEQUELS.reads(
    rf"(?:otherwise, )?(?:these effects last|the effect lasts)(?: for)? {SPAN}"
    rf"(?P<dies> or until {OWNER} (?:dies|is destroyed).*)?"
)
def _lasts(draft: Draft, found: re.Match[str]) -> bool:
    return draft.amend_lasting(replace(duration(found), rules=(WITH_ITS_SOURCE,) if found["dies"] else ()))


@SEQUELS.reads(
    rf"(?:this effect ends for {VICTIM}|{VICTIM} wakes up) if {VICTIM} takes damage(?P<shaken> or {_SHAKEN})?",
    rf"another creature can use an action to (?P<shaken>shake) {VICTIM} awake",
)
def _wakes(draft: Draft, found: re.Match[str]) -> bool:
    ends = replace(_WAKES, ends_on_damage="damage" in found[0], rules=_WAKES.rules if found["shaken"] else ())

    def wakened(effect: f.Effect) -> f.Effect:
        effect = replace(effect, parts=tuple(map(wakened, effect.parts)))
        return merged(effect, ends) if effect.condition == "unconscious" else effect

    outcome = draft.outcome
    before = outcome.effects, outcome.do
    outcome.effects = tuple(map(wakened, outcome.effects))
    outcome.do = tuple(replace(n, effect=wakened(n.effect)) if isinstance(n, f.Apply) else n for n in outcome.do)
    return (outcome.effects, outcome.do) != before or draft.amend_lasting(ends)


@SEQUELS.reads(
    rf"(?:whenever|each time|if) (?:{VICTIM} (?:takes damage|suffers any harm[\w ]*)"
    rf"|(?P<foes>the [\w' ]+) do(?:es)? anything harmful to the target), {VICTIM} can repeat the saving throw"
    r"(?:, ending the effect(?: on itself)? on a success)?"
)
def _saves_when_hurt(draft: Draft, found: re.Match[str]) -> bool:
    saving = draft.saving
    if saving is None or saving.save is None:
        return False
    save = f.Save(to="me", ability=saving.save, dc=saving.dc, success=(END,))
    when = When(other=Who(has=("enemy",))) if found["foes"] else None
    return draft.amend_lasting(f.Effect(rules=(f.On(moment="damaged", when=when, do=(save,)),)))


@SEQUELS.reads(rf"on a success, (?:the effect ends(?: on {VICTIM})?|the creature escapes[\w ]*)")
def _success_ends(draft: Draft, found: re.Match[str]) -> bool:
    return any(effect.save or effect.escape or effect.rules for effect in draft.outcome.effects)


@SEQUELS.reads(
    rf"(?:as an action, )?(?:{VICTIM}|a creature, including the target,) can "
    rf"(?=.*(?:escap|burst|break|detach|free|pull a creature))[\w ]*?a (?:successful )?DC (?P<dc>\d{{1,2}}) "
    rf"(?P<ability>{ABILITY})(?: check)?(?: as an action| and succeeding|, \w+ing [\w ]+ on a success)?",
    rf"a creature within 5 feet of {OWNER} can pull a creature [\w ]*?"
    rf"a DC (?P<dc>\d{{1,2}}) (?P<ability>{ABILITY})[\w ]*",
)
def _escapes(draft: Draft, found: re.Match[str]) -> bool:
    bonds = [bond for bond in ("attached", "engulfed", "grappled", "restrained") if draft.effect(bond)]
    if bonds[:1] == ["grappled"]:  # Anyone may already try against its escape DC.
        return True
    return bool(bonds) and draft.amend(bonds[0], f.Effect(escape=ability(found["ability"]), dc=int(found["dc"])))


@SEQUELS.reads(r"th(?:is|e) reduction lasts until removed by [\w ]+")
def _sapped_for_good(draft: Draft, found: re.Match[str]) -> bool:
    outcome, lasting = draft.outcome, replace(SAPPED, key="withered")
    outcome.do = tuple(replace(node, effect=lasting) if isinstance(node, f.Sap) else node for node in outcome.do)
    return any(isinstance(node, f.Sap) for node in outcome.do)


@SEQUELS.reads(r"[\w', ]*\bis immune to (?P<what>[\w'() -]+?) for (?:the next )?24 hours(?P<after> after [\w ]+)?")
def _immune_for_a_day(draft: Draft, found: re.Match[str]) -> bool:
    saving = draft.saving
    if saving is None:
        return False
    whose = None if find(r"\bof all\b", found["what"]) else Who(has=("source",))
    proof = f.Defend(way="unaffected", when=When(actions=(draft.id,), other=whose))
    immune = replace(_IMMUNE, key=immunity_to(draft.id), rules=(proof,))
    saving.otherwise += (f.Apply(effect=immune),)
    if find(r"\bends\b", found[0]) and (lasts := [e for e in saving.effects if e.condition != "prone"]):
        draft.amend(lasts[0].handle, f.Effect(rules=(f.On(moment="ends", do=(f.Apply(to="me", effect=immune),)),)))
    return True


def immunity_to(action_id: str) -> str:
    """The key of the effect."""
    return f"immune_to_{action_id[:100]}"


# What it turns into.


@SEQUELS.reads(
    rf"every 24 hours that elapse, {VICTIM} must repeat the saving throw, "
    rf"reducing its hit point maximum by {AMOUNT} on a failure"
)
def _wastes(draft: Draft, found: re.Match[str]) -> bool:
    saving = draft.saving
    if saving is None or saving.save is None:
        return False
    sap = f.Sap(effect=WASTED, dice=dice_of(found))
    return draft.amend_lasting(wasting(f.Save(ability=saving.save, dc=saving.dc, fail=(sap,))))


@SEQUELS.reads(r"the disease is cured on a success")
def _is_thrown_off(draft: Draft, found: re.Match[str]) -> bool:
    def curable(rule: f.Rule) -> f.Rule:
        if not isinstance(rule, f.On) or rule.moment != "daily":
            return rule
        return replace(rule, do=tuple(replace(n, success=(END,)) if isinstance(n, f.Save) else n for n in rule.do))

    outcome, before = draft.outcome, draft.outcome.effects
    outcome.effects = tuple(replace(effect, rules=tuple(map(curable, effect.rules))) for effect in before)
    return outcome.effects != before


@SEQUELS.reads(rf"if {OWNER} scores a critical hit, it rolls damage dice three times, instead of twice")
def _triples(draft: Draft, found: re.Match[str]) -> None:
    draft.stand(f.Add(to=("critical_rolls",), amount=Dice((), 1)))


@SEQUELS.reads(
    rf"if (?:(?:the|its) sav(?:ing throw|e) fails|{VICTIM} fails the sav(?:ing throw|e)) by 5 or more, (?P<then>.+)",
    r"if its saving throw result is (?P<roll>\d{1,2}) or lower, (?P<then>.+)",
)
def _fails_badly(draft: Draft, found: re.Match[str]) -> bool:
    saving, roll = draft.saving, found.groupdict().get("roll")
    if saving is None or (roll and saving.dc - int(roll) != BADLY):
        return False
    clause = Clause(re.sub(rf"(?i)^{VICTIM}", "", found["then"]))
    first = next((effect for effect in saving.effects if effect.condition != "prone"), None)
    wakes = clause.take(rf"or until it takes damage or {_SHAKEN}")
    instead = clause.take(r"\binstead\b")
    linked = clause.take(rf"while {CONDITION}(?: in this way)?")
    same = clause.take(r"for the same duration") or (linked and not instead)
    end = f.Effect(duration=first.duration, until=first.until) if first and same else read_end(clause)
    states = [merged(state, _WAKES) if wakes else state for state in read_states(clause)]
    when = When(tags=("badly",))
    if instead and linked:
        states = [replace(state, parts=tuple(states[1:])) for state in states[:1]]
    elif same and first:
        when = replace(when, other=Who(mine=(first.handle,))) if linked else when
        with_it = f.Remove(to="me", named=tuple(state.handle for state in states), only_mine=True)
        draft.amend(first.handle, f.Effect(rules=(f.On(moment="ends", do=(with_it,)),)))
    saving.do += tuple(f.Apply(effect=merged(state, end), when=when) for state in states)
    return bool(states) and clause.understood


@SEQUELS.reads(rf"(?:on a failure|on a failed save|second failure)[,:] (?P<then>.*{CONDITION}.*)")
def _second_stage(draft: Draft, found: re.Match[str]) -> bool:
    """The repeated save is then the last. It ends the next turn, and not one that has begun."""
    outcome, later = draft.outcome, Draft()
    first = next((effect for effect in outcome.effects if effect.save), None)
    clause = Clause(re.sub(rf"(?i)instead of the {CONDITION} condition", "", found["then"]))
    read_clause(later, clause)
    if first is None or first.save is None:
        return False
    save = f.Save(ability=first.save, dc=first.dc, fail=tuple(later.outcome.as_nodes()))
    last = f.On(moment="ends", when=When(tags=("ran_out",)), do=(save,))
    staged = replace(first, save=None, duration=None, until="turn_end", rules=(*first.rules, last))
    outcome.effects = tuple(staged if effect is first else effect for effect in outcome.effects)
    return clause.understood


@SEQUELS.reads(
    rf"if the (?P<type>{DAMAGE_TYPE}) damage reduces the target to 0 hit points, the target is stable but (?P<then>.+)",
    rf"a creature reduced to 0 hit points by {OWNER} is stable but (?P<then>.+)",
)
def _leaves_stable(draft: Draft, found: re.Match[str]) -> bool:
    clause = Clause(found["then"])
    clause.take(r"even after regaining hit points")
    linked = clause.take(rf"while {CONDITION}(?: in this way)?")
    end, states = read_end(clause), read_states(clause)
    if linked:
        states = [replace(state, parts=tuple(states[1:])) for state in states[:1]]
    named = (found.groupdict().get("type") or "").lower()
    kinds = tuple(harm.type for harm in draft.outcome.harms if harm.type and harm.type == named)
    felled = When(tags=("damaging", *kinds[:1]), other=Who(has=("dying",)))
    spared: tuple[f.Do, ...] = (f.Fate(becomes="stable"), *(f.Apply(effect=merged(state, end)) for state in states))
    draft.after += (f.If(when=felled, then=spared),)
    return clause.understood


@SEQUELS.reads(r"the target's hit point maximum is reduced by an amount equal to .+")
def _saps_anyway(draft: Draft, found: re.Match[str]) -> bool:
    clause = Clause(found[0])
    draft.after += read_sap(clause)
    return clause.understood


@SEQUELS.reads(r"each time [\w ]+ hits the wounded target with this attack, the damage dealt by the wound increases .*")
def _deepens(draft: Draft, found: re.Match[str]) -> bool:
    """One who has the wound already makes no save."""
    first = draft.saving
    if first is None or not draft.amend("wound", f.Effect(stacks=True)):
        return False
    first.who = merged(first.who, Who(not_mine=("wound",)))
    draft.outcomes.insert(0, Outcome(Who(mine=("wound",)), effects=first.effects))
    return True


@SEQUELS.reads(
    r"any creature can take an action to stanch the wound "
    r"with a successful DC (?P<dc>\d{1,2}) wisdom \(medicine\) check"
)
def _is_stanched(draft: Draft, found: re.Match[str]) -> bool:
    return draft.amend("wound", f.Effect(escape="medicine", dc=int(found["dc"])))


@SEQUELS.reads(r"the wound also closes if the target receives magical healing")
def _closes(draft: Draft, found: re.Match[str]) -> bool:
    return draft.amend("wound", f.Effect(rules=(f.On(moment="healed", do=(END,)),)))
