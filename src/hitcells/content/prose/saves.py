"""Sentence by sentence: an action that calls for a save, and what follows an attack's damage."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from hitcells.content.prose.boons import BOONS
from hitcells.content.prose.draft import ANYONE, Draft, Outcome, merged
from hitcells.content.prose.holds import HOLDS
from hitcells.content.prose.lasting import CONDITION, CORRODED
from hitcells.content.prose.outcome import read_clause, read_success
from hitcells.content.prose.sequels import SEQUELS
from hitcells.content.prose.targets import aimed, read_limits
from hitcells.content.prose.wording import ABILITY, DICE, OWNER, VICTIM, Clause, Sentence, ability, find
from hitcells.engine.model import features as f
from hitcells.engine.model.when import Tag, Who

_SAVE = (
    r"(?:must (?:then )?(?:succeed|make)(?: on)?|(?:then )?makes|fails|to make) an? DC ?(?P<dc>\d{1,2}) "
    rf"(?P<ability>{ABILITY})(?: or (?P<choice>{ABILITY}))? sav(?:ing throw|e)(?: \([^)]*\))?"
    r"(?: against (?P<against>this magic|disease|poison|being [\w ]{1,30}?(?=$|,| or )))?"
)
_CONTEST = rf"must succeed on an? (?P<ability>{ABILITY}) contest against the [\w-]+ or "
_GATE = r"^(?:and )?if (?:the target|it) is (?P<who>[^,]+),|\bif it is (?P<after>an? [\w ]*creature)"
_FAILURE = r"^(?:on a fail(?:ed save|ure),|otherwise, a creature that fails the save)"
_SUCCESS = r"^(?:on a successful save|on a success|if the saving throw is successful),"
# How a sentence says that it goes on describing an effect that is already there.
_SEQUEL = (
    r"^(?:until (?:this|the) (?P<noun>grapple|poison|curse|disease) (?:ends|is cured),"
    r"|while (?P<state>\w+)(?: in this way| by the [\w-]+)?,"
    r"|(?:the|an?) (?P<called>swallowed|engulfed|frightened|cursed|charmed) (?:creature|target) (?=is|can't|gains)"
    r"|(?:in addition|instead),|(?=at the start of each of the [\w-]+'s turns, each target grappled by it))"
)
_HANDLES = {"grapple": "grappled", "poison": "poisoned", "curse": "cursed", "disease": "diseased"}
_PROVISO = r"\b(?:if|while|when|whenever|unless|until|except|after|provided|isn't|если|когда|пока|кроме)\b"
# In the sentences that lead up to a save, these are more than colour.
_RULING = (
    rf"{_PROVISO}|{DICE}|{CONDITION}|\b(?:lasts|(?:starts|ends) its turn|enters|teleports|hit points|obscured|pushed"
    r"|(?:dis)?advantage|each time|non-\w+)\b"
)


def read_call(draft: Draft, sentences: Sequence[Sentence]) -> bool:
    """Read an action that calls for a save, and return whether it is one."""
    at, call = next(((at, c) for at, each in enumerate(sentences) if (c := find(_SAVE, each.text))), (0, None))
    if call is None:
        return False
    own = sentences[at]
    subject, tail = own.text[: call.start()], own.text[call.end() :].strip(" ,")
    # "If the target is thrown at another creature, ..." is a save for some later event, and not the action's own.
    if find(
        r"^if\b(?! (?:the (?:target|creature) (?:can see|is an? |is \w+ or )|a creature starts its turn))", subject
    ):
        return False
    is_aside = not find(r"^(?:or|taking|is)\b", tail) and any(find(_FAILURE, each.text) for each in sentences[at + 1 :])
    aim = [*sentences[:at], own._replace(text=f"{subject} {tail}" if is_aside else subject)]
    draft.action = aimed(draft.action, " ".join(each.text for each in aim))
    for sentence in aim:
        _read_aim(draft, sentence)
    if not _read_save(draft, call, "" if is_aside else tail, ANYONE):
        draft.leave(own)
    read_sentences(draft, sentences[at + 1 :])
    _mark_the_failed(draft, own)
    return True


def _read_aim(draft: Draft, sentence: Sentence) -> None:
    clause = Clause(sentence.text)
    draft.other = merged(draft.other, read_limits(clause))
    if clause.take(r"provided that it has no creature grappled"):
        draft.me = Who(lacks=("grappling",))
    if clause.take(r"^while underwater,"):
        draft.me = Who(has=("underwater",))
    clause.take(r"^if the target is\b")
    if find(_RULING, clause.rest):
        draft.leave(sentence)


def _mark_the_failed(draft: Draft, sentence: Sentence) -> None:
    """Where nothing that a failure does can be run, the GM still sees who failed."""
    for outcome in draft.outcomes:
        if outcome.save and outcome.is_empty:
            outcome.effects = (f.Effect(note=sentence.said),)
            draft.manual = True


def _read_save(draft: Draft, call: re.Match[str], tail: str, who: Who) -> bool:
    choice = ability(call["choice"]) if call["choice"] else None
    against = (call["against"] or "").lower()
    tags: tuple[Tag, ...] = ("disease",) if "disease" in against else ("magical",) if "magic" in against else ()
    draft.outcomes.append(Outcome(who, ability(call["ability"]), choice, int(call["dc"]), tags=tags))
    clause = Clause(re.sub(r"^or ", "", tail))
    read_clause(draft, clause)
    return clause.understood


def read_sentences(draft: Draft, sentences: Sequence[Sentence]) -> None:
    """What is understood of a sentence runs, unless the rest of it sets terms."""
    for sentence in sentences:
        if not sentence.text or SEQUELS.read(draft, sentence.text) or HOLDS.read(draft, sentence.text):
            continue
        trial = draft.copy()
        clause = _read_statement(trial, sentence)
        if clause is not None and (clause.understood or not find(_PROVISO, clause.rest)):
            draft.become(trial)
        if clause is None or not clause.understood:
            draft.leave(sentence)
    if sentences and draft.action.to_hit is not None:
        _mark_the_failed(draft, next((each for each in sentences if find(_SAVE, each.text)), sentences[0]))


def read_boon(draft: Draft, sentences: Sequence[Sentence]) -> None:
    for sentence in sentences:
        if not (BOONS.read(draft, sentence.text) or SEQUELS.read(draft, sentence.text)):
            draft.leave(sentence)


def _read_statement(draft: Draft, sentence: Sentence) -> Clause | None:
    """Return what is left of it, or None if it is about something else altogether."""
    clause = Clause(sentence.text)
    if draft.saving and clause.take(_SUCCESS):
        read_success(draft, clause)
    elif draft.saving and clause.take(_FAILURE):
        if not draft.outcome.is_empty:
            return None
        clause.take(rf"^{OWNER} enters the creature's space")
        read_clause(draft, clause)
    elif (whole := _whole(draft, clause)) is not None:
        read_clause(draft, clause, whole)
    elif find(rf"^{VICTIM} (?:(?:can|must) (?:also )?repeat|repeats)\b", clause.rest):
        clause.take(rf"^{VICTIM}")
        read_clause(draft, clause)
    else:
        return _read_rider(draft, clause)
    return clause


def _whole(draft: Draft, clause: Clause) -> str | None:
    """The handle of the effect that the sentence goes on about."""
    lead = find(_SEQUEL, clause.rest)
    lasting = [e.handle for e in draft.outcome.effects if e.condition != "prone"] if lead and draft.outcomes else []
    if not lead or not lasting:
        return None
    named = (lead["noun"] or lead["state"] or lead["called"] or "").lower()
    handle = _HANDLES.get(named, named) or lasting[0]
    if draft.effect(handle) is None:
        return None
    clause.take(_SEQUEL)
    return handle


def _read_rider(draft: Draft, clause: Clause) -> Clause | None:
    who = ANYONE
    if gate := clause.take(_GATE):
        limits = Clause(gate["who"] or gate["after"])
        who = read_limits(limits)
        if not limits.understood:
            return None
    clause.take(r"^(?:and|in addition,) ")
    if not (gate or find(rf"^(?:{VICTIM}\b|{OWNER} attaches|nonmagical armor|must )", clause.rest)):
        return None
    if call := find(_SAVE, clause.rest):
        subject, tail = Clause(clause.rest[: call.start()]), clause.rest[call.end() :].strip(" ,")
        if not subject.understood or find(r"^at the (?:start|end)", tail):
            return None
        left = Clause("")
        left.doubted = not _read_save(draft, call, tail, who)
        return left
    if contest := clause.take(_CONTEST):
        lost, score = Draft(), ability(contest["ability"])
        read_clause(lost, clause)
        draft.outcomes.append(
            Outcome(who, do=(f.Contest(skill=score, against=(score,), then=lost.outcome.as_nodes()),))
        )
        return clause
    if find(r"\bmust\b", clause.rest):
        return None
    is_first = gate or not draft.outcomes
    draft.outcomes.append(Outcome(who))
    clause.take(rf"^{VICTIM} ")
    read_clause(draft, clause)
    if CORRODED in draft.outcome.effects:
        draft.outcome.who = replace(who, has_any=("light_armor", "medium_armor", "heavy_armor"))
    return clause if not draft.outcome.is_empty and (is_first or clause.understood) else None
