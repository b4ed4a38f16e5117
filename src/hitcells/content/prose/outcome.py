"""The clause that says what a hit or a failed save does to its target."""

from typing import cast

from msgspec.structs import replace

from hitcells.content.prose import lasting
from hitcells.content.prose.draft import Draft, merged
from hitcells.content.prose.lasting import NOTHING, read_end, read_modifiers, read_states
from hitcells.content.prose.wording import DAMAGE, DAMAGE_TYPE, NUMBERS, OWNER, VICTIM, Clause, damage_of, find
from hitcells.engine.model import features as f
from hitcells.engine.model.names import DamageType
from hitcells.engine.model.when import When, Who

SAPPED = f.Effect(name="Hit point maximum reduced", name_ru="Максимум хитов снижен")

_HELD = Who(mine=("grappled",))
_ONLY_THE_HELD = f.Forbid(what=("acting",), when=When(me=Who(has=("grappling",)), other=Who(not_mine=("grappled",))))
_REPEAT = (
    rf"(?:{VICTIM} )?(?:(?:can|must) (?:also )?repeat|repeats) the sav(?:ing throw|e) "
    r"(?:at the end of (?:each of its turns|its next turn)|on each of its turns)"
)
_SUCCESS_ENDS = r"ending the (?:effect|\w+ condition)(?: on itself)? (?:on a success|with a successful save)"


def read_clause(draft: Draft, clause: Clause, whole: str | None = None) -> None:
    """Strike out what is understood. With `whole`, it goes on describing the effect that has that handle."""
    limit = _read_hold(draft, clause)
    if clause.take(r"\bthe (?!target|creature)[\w-]+ can\b(?!').*"):  # What the attacker gains is not the target's.
        clause.doubted = True
    ending = merged(_read_repeat(draft, clause), read_end(clause))
    modifiers = read_modifiers(clause)
    ends_grapple = clause.take(r"\bthe grapple ends$(?<!until the grapple ends)")
    _read_deeds(draft, clause)
    states = [merged(state, limit) if state.condition == "grappled" else state for state in read_states(clause)]
    if whole is not None:
        _add_to(draft, whole, merged(modifiers, ending), states)
    elif states or modifiers != NOTHING:
        _impose(draft, modifiers, ending, states)
    elif ending != NOTHING and not draft.amend_lasting(ending):
        clause.doubted = True
    if ends_grapple:
        inside = When(other=Who(mine=("swallowed", "engulfed")))
        draft.outcome.do += (f.Remove(named=("grappled",), only_mine=True, when=inside),)


def _impose(draft: Draft, modifiers: f.Effect, ending: f.Effect, states: list[f.Effect]) -> None:
    """All but Prone end in the same way, and the first of those carries the modifiers."""
    prone = [state for state in states if state.condition == "prone"]
    rest = [state for state in states if state.condition != "prone"]
    if modifiers != NOTHING:
        slows = any(isinstance(rule, f.Add) and "speed" in rule.to for rule in modifiers.rules)
        rest = rest or [lasting.SLOWED if slows else NOTHING]
        rest[0] = merged(rest[0], modifiers)
    ending = merged(ending, f.Effect(tags=draft.outcome.tags))
    draft.outcome.effects += (*prone, *(merged(effect, ending) for effect in rest))


def _add_to(draft: Draft, whole: str, more: f.Effect, states: list[f.Effect]) -> None:
    # A sheet lists a grapple's restraint beside it, and the engine links the two.
    beside = [state for state in states if whole == "grappled" and state.condition == "restrained"]
    parts = tuple(state for state in states if state not in beside and state.handle != whole)
    draft.amend(whole, replace(more, parts=parts))
    draft.outcome.effects += tuple(beside)


def _read_hold(draft: Draft, clause: Clause) -> f.Effect:
    """Take out what a grapple means for the grappler. Return how many it can hold."""
    owner = r"\bthe [\w-]+"
    if clause.take(rf"{owner} can automatically hit the target with its \w+"):
        draft.stand(f.Sway(rolls=("attack",), way="hit", when=When(other=_HELD)))
    if clause.take(rf"{owner} can \w+ only the grappled creature"):
        draft.stand(_ONLY_THE_HELD)
    if clause.take(r"has advantage on attack rolls to do so"):
        draft.stand(f.Sway(rolls=("attack",), when=When(other=_HELD)))
    clause.take(rf"{owner} can't use the same \w+ on another target")  # It has others.
    if clause.take(rf"{owner} can't (?:\w+|use its \w+ on|make \w+ attacks against) (?:another target|other targets)"):
        draft.stand(_ONLY_THE_HELD)
    if clause.take(rf"if {owner} isn't already \w+ a creature"):
        return f.Effect(most_bearers=1)
    if found := clause.take(rf"(?:if|and) {owner} doesn't have ({'|'.join(NUMBERS)}) other creatures grappled"):
        return f.Effect(most_bearers=NUMBERS[found[1].lower()])
    return NOTHING


def _read_repeat(draft: Draft, clause: Clause) -> f.Effect:
    saving = draft.saving
    if saving is None or not clause.take(_REPEAT):
        return NOTHING
    clause.take(_SUCCESS_ENDS)
    again = f.Effect(save=saving.save, dc=saving.dc)
    if not clause.take(rf"with disadvantage if {OWNER} is within line of sight"):
        return again
    in_sight = When(source=Who(has=("up", "seen")), actions=(draft.id,))
    return replace(again, rules=(f.Sway(rolls=("save",), way="disadvantage", when=in_sight),))


def _read_deeds(draft: Draft, clause: Clause) -> None:
    outcome = draft.outcome
    outcome.do += read_sap(clause) + read_push(clause)
    clause.take(r"takes the \w+'s damage")
    if clause.take(r"^dies?$"):
        outcome.do += (f.Fate(becomes="dead"),)
    if clause.take(r"^drops? to 0 hit points"):
        outcome.do += (f.Fate(becomes="at_zero"),)
    if clause.take(r"(?:gains?|suffers?) (?:one|1|a) level of exhaustion"):
        outcome.do += (f.Apply(effect=f.Effect(condition="exhaustion")),)
    while (found := find(DAMAGE, clause.rest)) and (harm := damage_of(found)):
        if find(r"^ (?:if|when|for every|every|at the)\b", clause.rest[found.end() :]):
            break
        clause.take(DAMAGE)
        clause.doubted |= bool(found["other_type"])
        outcome.harms += (harm,)
    if clause.take(r"half as much(?: damage)? on a success(?:ful (?:one|save))?"):
        outcome.half = bool(outcome.harms)
    clause.take(r"on a fail(?:ed save|ure)")


def read_sap(clause: Clause) -> tuple[f.Do, ...]:
    found = clause.take(
        r"(?:^the target's )?hit point maximum (?:is reduced|reduced|decreases) by an amount equal to the "
        rf"(?:({DAMAGE_TYPE}) )?damage taken"
    )
    if not found:
        return ()
    kind = cast(DamageType, found[1].lower()) if found[1] else None
    sap = f.Sap(effect=SAPPED, share_of=kind)
    if not clause.take(r"\bthe [\w-]+ regains hit points equal to that amount"):
        return (sap,)
    return sap, f.Heal(to="me", share="all", share_of=kind, when=When(tags=("damaging",)))


def read_push(clause: Clause) -> tuple[f.Do, ...]:
    feet = r"(?: up(?: to)?)?(?: (\d{1,4}) feet)?(?: straight)?"
    whom = r"(?:it|her|him|the [\w-]+(?: (?!and|in)\w+)?)"
    if found := clause.take(rf"\bpulled{feet} toward {whom}"):
        return (f.Push(way="toward", feet=int(found[1] or 0)),)
    where = rf"(?: away(?: from {whom})?| out of the [\w-]+'s space(?: into an unoccupied space[\w' ]*)?)?"
    if found := clause.take(rf"\b(?:pushed|flung|thrown(?= up to)){feet}{where}(?: in a random direction)?"):
        return (f.Push(feet=int(found[1] or 0)),)
    return ()


def read_success(draft: Draft, clause: Clause) -> None:
    """The clause after "On a successful save,"."""
    if saving := draft.saving:
        if clause.take(r"(?:only )?half (?:as much |the )?(?:\w+ )?damage(?: only)?"):
            saving.half = bool(saving.harms)
        clause.take(r"isn't (?:knocked )?\w+(?: away)?(?: or (?:knocked )?\w+)?")
        saving.otherwise += read_push(clause)
