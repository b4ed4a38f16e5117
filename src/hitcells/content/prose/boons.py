"""The sentences of actions that need no attack and no save: healing, a parry, turning invisible, a teleport."""

import re
from typing import cast

from msgspec.structs import replace

from hitcells.content.prose.draft import Draft, Phrasebook, merged, with_damage
from hitcells.content.prose.lasting import END, NOTHING, SPAN, duration, read_end, read_modifiers
from hitcells.content.prose.names import mentioned
from hitcells.content.prose.passage import action_id
from hitcells.content.prose.targets import aimed, read_limits
from hitcells.content.prose.wording import ABILITY, AMOUNT, DAMAGE, OWNER, Clause, ability, damage_of, dice_of, find
from hitcells.content.vocabulary import SKILL_WORDS, dice_or_none
from hitcells.engine.model import features as f
from hitcells.engine.model.names import ADJACENT, Condition, Skill
from hitcells.engine.model.when import Tag, When, Who

BOONS = Phrasebook()

_CURES: dict[str, Condition] = {"poison": "poisoned", "blindness": "blinded", "deafness": "deafened"}
_AFFLICTIONS: tuple[Tag, ...] = ("curse", "disease")
_GEAR = r"(?:,? along with any equipment [\w ]+,)?"
_ELSEWHERE = Who(lacks=("itself",), not_under=("ethereal",))
ETHEREAL = f.Effect(
    key="ethereal",
    name="On the Ethereal Plane",
    name_ru="На Эфирном плане",
    rules=(
        f.Defend(way="unaffected", when=When(other=_ELSEWHERE)),
        f.Forbid(what=("acting",), when=When(other=_ELSEWHERE)),
    ),
)
CHANGES_PLANE = f.If(
    when=When(other=Who(under=("ethereal",))),
    then=(f.Remove(named=("ethereal",)),),
    otherwise=(f.Apply(effect=ETHEREAL), f.Push(way="teleports")),
)


def _on_itself(draft: Draft, *nodes: f.Do, effect: f.Effect | None = None) -> None:
    action = replace(draft.action, self_only=True, do=draft.action.do + nodes)
    draft.action = replace(action, effects=(replace(effect, on_self=True),)) if effect else action


@BOONS.reads(
    rf"to do so, {OWNER} must (?:see the attacker and be wielding a melee weapon|have a \w+ in \w+ possession)",
    r"it is visible on the material plane while it is in the border ethereal, .*",
    r"a creature can benefit from only one \w+ die at a time",
)
def _goes_without_saying(draft: Draft, found: re.Match[str]) -> bool:
    return bool(draft.action.effects or draft.action.do)


@BOONS.reads(rf"{OWNER} touches another creature(?: with its \w+)?")
def _touches(draft: Draft, found: re.Match[str]) -> None:
    draft.action = replace(draft.action, max_targets=1, reach=ADJACENT)


@BOONS.reads(
    rf"(?P<who>{OWNER}) (?:magically )?regains {AMOUNT} hit points(?: and is freed from (?P<ills>[\w, ]+))?",
    r"in addition, the touch removes (?P<ills>all diseases[\w ]*)",
)
def _heals(draft: Draft, found: re.Match[str]) -> None:
    action, ills = draft.action, (found["ills"] or "").lower()
    if who := found.groupdict().get("who"):
        is_own = not find(r"target|creature", who)
        action = replace(action, heal=dice_of(found), self_only=is_own, max_targets=None if is_own else 1)
    lifted = tuple(tag for tag in _AFFLICTIONS if tag in ills)
    cures = tuple(condition for ill, condition in _CURES.items() if ill in ills)
    draft.action = replace(action, cures=cures, do=(f.Remove(tags=lifted),) if lifted else ())


@BOONS.reads(
    rf"(?P<who>one creature [\w ]{{0,40}})takes {DAMAGE}"
    rf"(?P<feeds>, and {OWNER} regains hit points equal to the damage [\w ]+)?"
)
def _drains(draft: Draft, found: re.Match[str]) -> bool:
    harm = damage_of(found)
    draft.other = read_limits(Clause(found["who"]))
    draft.action = with_damage(aimed(draft.action, found["who"]), [harm] if harm else [])
    if found["feeds"]:
        draft.after += (f.Heal(to="me", share="all", when=When(tags=("damaging",))),)
    return harm is not None


@BOONS.reads(r"[^.]*?adds (\d{1,2}) to its AC against (?:one melee attack that would hit it|that attack[\w, ]*)")
def _parries(draft: Draft, found: re.Match[str]) -> None:
    _on_itself(draft, effect=f.Effect(ac=int(found[1]), once=True, until="turn_start"))
    draft.action = replace(draft.action, kind="melee", trigger="hit")


@BOONS.reads(rf"{OWNER}(?: and its \w+)? (?:magically )?(?:turns|becomes?) invisible until (?P<until>.+)")
def _vanishes(draft: Draft, found: re.Match[str]) -> bool:
    clause = Clause(found["until"])
    rules = [f.On(moment="attacks", do=(END,))] if clause.take(r"\battacks\b") else []
    if clause.take(r"casts a spell"):
        rules.append(f.On(moment="casts", do=(END,)))
    if used := clause.take(r"uses (?:its |her )?([\w ]+?)(?=,|$)"):
        rules.append(f.On(moment="acts", when=When(actions=(action_id(used[1]),)), do=(END,)))
    held = clause.take(r"(?:until )?(?:its|her|his) concentration (?:ends|is broken)")
    clause.take(r"\(as if concentrating on a spell\)")
    clause.take(r"\b(?:she|he)\b")
    _on_itself(draft, effect=merged(f.Effect(condition="invisible", rules=tuple(rules)), read_end(clause)))
    draft.action = replace(draft.action, concentration=bool(held))
    return clause.understood


@BOONS.reads(rf"{OWNER} creates [\w, ]+ around itself or another creature it can see (within \d+ feet) of it")
def _chooses(draft: Draft, found: re.Match[str]) -> None:
    draft.action = aimed(draft.action, found[1])


@BOONS.reads(r".*\bgains a \+\d{1,2} bonus to (?:its )?AC\b.*")
def _wards(draft: Draft, found: re.Match[str]) -> bool:
    clause = Clause(found[0])
    modifiers, end = read_modifiers(clause), read_end(clause)
    is_own = not clause.take(r"^the target")
    if is_own:
        clause.take(r"\bthe [\w-]+")
    if bonus := clause.take(r"can use its ([\w ]+) attack as a bonus action"):
        allowed = f.Allow(when=When(actions=tuple(mentioned(bonus[1], draft.others)) or (action_id(bonus[1]),)))
        modifiers = merged(modifiers, f.Effect(rules=(allowed,)))
    effects = (merged(modifiers, end),)
    draft.action = replace(draft.action, effects=effects, self_only=is_own, max_targets=None if is_own else 1)
    draft.manual |= not clause.understood
    return end != NOTHING


@BOONS.reads(rf"{OWNER} makes an? (?P<ability>{ABILITY})(?: \((?P<skill>[\w ]+)\))? check")
def _checks(draft: Draft, found: re.Match[str]) -> None:
    skill = cast(Skill | None, SKILL_WORDS.exactly(found["skill"] or ""))
    _on_itself(draft, f.Check(skill=skill or ability(found["ability"])))


@BOONS.reads(rf"{OWNER} teleports{_GEAR} up to (?P<feet>\d{{1,4}}) feet(?: to an unoccupied space[\w ]*)?")
def _teleports(draft: Draft, found: re.Match[str]) -> None:
    _on_itself(draft, f.Push(to="me", way="teleports", feet=int(found["feet"])))


@BOONS.reads(rf"before or after teleporting, {OWNER} can make one (?P<attack>[\w ]+) attack")
def _strikes_in_passing(draft: Draft, found: re.Match[str]) -> bool:
    foe = When(other=Who(lacks=("itself",)))
    blows = tuple(f.Use(action=key, when=foe) for key in mentioned(found["attack"], draft.others)[:1])
    draft.action = replace(draft.action, self_only=False, max_targets=1, do=draft.action.do + blows)
    return bool(blows)


@BOONS.reads(rf"{OWNER} (?:moves|flies|swims) up to (?:half )?its (?:\w+ )?speed(?: without provoking [\w ]+)?")
def _moves(draft: Draft, found: re.Match[str]) -> None:
    _on_itself(draft, f.Push(to="me", way="moves"))


@BOONS.reads(rf"{OWNER} pulls each creature grappled by it up to (?P<feet>\d{{1,4}}) feet straight toward it")
def _reels(draft: Draft, found: re.Match[str]) -> None:
    held = When(other=Who(mine=("grappled",)))
    _on_itself(draft, f.Push(to="affected", when=held, way="toward", feet=int(found["feet"])))


@BOONS.reads(rf"{OWNER} enters the ethereal plane from the material plane, or vice versa")
def _changes_plane(draft: Draft, found: re.Match[str]) -> None:
    _on_itself(draft, CHANGES_PLANE)


@BOONS.reads(
    rf"for {SPAN}, {OWNER} can utter a special command or warning whenever "
    r"a nonhostile creature that it can see within "
    r"(?P<feet>\d{1,4}) feet of it makes an attack roll or a saving throw"
)
def _leads(draft: Draft, found: re.Match[str]) -> None:
    heard = When(me=Who(has=("seen",), lacks=("deafened",)), source=Who(has=("able",)))
    command = f.Add(to=("attack", "save"), when=heard, aura=f.Aura(feet=int(found["feet"]), whom="friends"))
    _on_itself(draft, effect=replace(duration(found), rules=(command,)))


@BOONS.reads(r"the creature can add an? (?P<die>d\d{1,2}) to its roll provided it can hear [\w ]+")
def _adds_a_die(draft: Draft, found: re.Match[str]) -> bool:
    for effect in draft.action.effects[:1]:
        rules = [replace(r, amount=dice_or_none(found["die"])) if isinstance(r, f.Add) else r for r in effect.rules]
        _on_itself(draft, effect=replace(effect, rules=tuple(rules)))
    return bool(draft.action.effects)


@BOONS.reads(rf"this effect ends if {OWNER} is incapacitated")
def _needs_its_wits(draft: Draft, found: re.Match[str]) -> bool:
    """It is found out as the next turn starts; its rules already ask that their source be able."""
    ends = (f.On(moment="drops", do=(END,)), f.On(moment="turn_start", when=When(me=Who(lacks=("able",))), do=(END,)))
    for effect in draft.action.effects[:1]:
        _on_itself(draft, effect=merged(effect, f.Effect(rules=ends)))
    return bool(draft.action.effects)
