"""The sentences that go on about a grapple, a swallowed creature, or a monster that has attached itself."""

import re

from msgspec.structs import replace

from hitcells.content.prose.draft import Draft, Phrasebook, merged
from hitcells.content.prose.targets import read_limits
from hitcells.content.prose.wording import ABILITY, NUMBERS, OWNER, Clause, ability
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.when import When, Who

HOLDS = Phrasebook()

_COUNT = "|".join(NUMBERS)
_ATTACHED_TO = Who(mine=("attached",))


# Holding and swallowing.


@HOLDS.reads(rf"{OWNER} has (?P<most>{_COUNT}) \w+, each of which can grapple (?:only )?one target")
def _has_claws(draft: Draft, found: re.Match[str]) -> bool:
    return draft.amend("grappled", f.Effect(most_bearers=NUMBERS[found["most"].lower()]))


@HOLDS.reads(rf"{OWNER} can have only (?P<most>{_COUNT}) \w+ (?P<state>swallowed|engulfed) at a time")
def _has_room(draft: Draft, found: re.Match[str]) -> bool:
    return draft.amend(found["state"].lower(), f.Effect(most_bearers=NUMBERS[found["most"].lower()]))


@HOLDS.reads(rf"if {OWNER} dies, a swallowed creature is no longer restrained by it and can escape .*")
def _dies_full(draft: Draft, found: re.Match[str]) -> bool:
    return draft.effect("swallowed") is not None


@HOLDS.reads(
    rf"if {OWNER} takes (?P<damage>\d{{1,4}}) damage or more on a single turn from [\w ]+, "
    rf"{OWNER} must (?:succeed on|make) a "
    rf"DC (?P<dc>\d{{1,2}}) (?P<ability>{ABILITY}) saving throw at the end of that turn or regurgitate .*"
)
def _regurgitates(draft: Draft, found: re.Match[str]) -> bool:
    falls = f.Apply(to="affected", when=When(other=Who(under=("swallowed",))), effect=f.Effect(condition="prone"))
    freed = (falls, f.Remove(to="affected", named=("swallowed",), only_mine=True))
    save = f.Save(to="source", ability=ability(found["ability"]), dc=int(found["dc"]), fail=freed)
    sickened = When(source=Who(took_at_least=int(found["damage"])))
    return draft.amend("swallowed", f.Effect(rules=(f.On(moment="turn_end", when=sickened, do=(save,)),)))


# Attaching.


@HOLDS.reads(
    rf"while attached(?: to the target)?, {OWNER} (?:doesn't attack"
    r"|(?P<only>can make this attack only against the target"
    r"|can attack no other creature except the target)(?P<sway> (?:and|but) has advantage on [\w ]+ rolls?)?)"
)
def _clings(draft: Draft, found: re.Match[str]) -> bool:
    others = Who(not_mine=("attached",)) if found["only"] else None
    barred = When(tags=("attack",), other=others, actions=(draft.id,) if "this attack" in found[0] else ())
    sway = f.Sway(rolls=("attack",), when=replace(barred, other=_ATTACHED_TO))
    rules = (f.Forbid(what=("acting",), when=barred), *((sway,) if found["sway"] else ()))
    return draft.amend("clinging", f.Effect(rules=rules))


@HOLDS.reads(rf"{OWNER}'s speed also becomes 0, .*moves with the target")
def _is_carried(draft: Draft, found: re.Match[str]) -> bool:
    return draft.amend("clinging", f.Effect(rules=(f.Add(to=("speed",), way="at_most", amount=Dice()),)))


@HOLDS.reads(
    rf"if (?P<who>the target is [\w ]+ and )?{OWNER} has advantage [\w ]+, [\w ]+ the target's head, and the target is "
    rf"(?:also )?blinded and unable to breathe while {OWNER} is attached(?: in this way)?"
)
def _covers_head(draft: Draft, found: re.Match[str]) -> bool:
    when = When(tags=("advantage",), other=merged(read_limits(Clause(found["who"] or "")), _ATTACHED_TO))
    draft.outcome.do += (f.Apply(effect=f.Effect(condition="blinded"), when=when),)
    uncovered = f.Remove(to="me", named=("blinded",), only_mine=True)
    return draft.amend("attached", f.Effect(rules=(f.On(moment="ends", do=(uncovered,)),)))


@HOLDS.reads(r"it does so after it drains (?P<most>\d{1,3}) hit points [\w ]*")
def _has_its_fill(draft: Draft, found: re.Match[str]) -> bool:
    return draft.amend("attached", f.Effect(most_damage=max(1, int(found["most"]))))


@HOLDS.reads(rf"a creature, including the target, can use its action to detach {OWNER}")
def _is_plucked_off(draft: Draft, found: re.Match[str]) -> bool:
    return draft.amend("attached", f.Effect(escape="action"))
