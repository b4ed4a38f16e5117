"""The phrases that make up an effect: its condition, what it changes, and how long it lasts."""

import re
from typing import Literal, cast

from msgspec.structs import replace

from hitcells.content.prose.draft import merged
from hitcells.content.prose.wording import ABILITY, AMOUNT, DAMAGE, OWNER, Clause, ability, damage_of, dice_of, find
from hitcells.content.vocabulary import SECONDS
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import Condition, RollKind
from hitcells.engine.model.sheet import Extra
from hitcells.engine.model.when import When, Who

CONDITION = (
    r"\b(?:blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paralyzed|petrified|poisoned|prone"
    r"|restrained|stunned|unconscious)\b"
)
SPAN = r"(?P<number>\d{1,3})(?: \(\d+d\d+\))? (?P<unit>round|minute|hour|day)s?"
NOTHING = f.Effect()
END = f.Remove(to="me")
WITH_ITS_SOURCE = f.On(moment="source_dies", do=(END,))

_EACH_TURN = r"at the (?P<edge>start|end) of each of (?P<whose>its|the [\w -]{1,30}'s) turns"
_FALLS = f.Apply(to="me", effect=f.Effect(condition="prone"))
_OUTSIDE = Who(lacks=("itself", "source"))

SWALLOWED = f.Effect(
    key="swallowed", name="Swallowed", name_ru="Проглочен", rules=(f.On(moment="source_dies", do=(END, _FALLS)),)
)
ENGULFED = f.Effect(key="engulfed", name="Engulfed", name_ru="Поглощён", rules=(WITH_ITS_SOURCE,))
SLOWED = f.Effect(name="Slowed", name_ru="Замедление")
WASTED = f.Effect(key="wasted", name="Wasting away", name_ru="Увядание")
CORRODED = f.Effect(key="corroded", name="Armour corroded", name_ru="Доспех разъеден", ac=-1, stacks=True)

# An attachment is two effects, on the victim and on the one who clings to it, and each ends the other.
_LET_GO = (f.Remove(to="source", named=("clinging",)),)
ATTACHED = f.Effect(
    key="attached",
    name="Something is attached",
    name_ru="Кто-то прицепился",
    rules=(WITH_ITS_SOURCE, f.On(moment="ends", do=_LET_GO), f.On(moment="dies", do=_LET_GO)),
)
CLINGING = f.Effect(
    key="clinging",
    name="Attached",
    name_ru="Прицепился",
    on_self=True,
    rules=(f.On(moment="ends", do=(f.Remove(to="affected", named=("attached",), only_mine=True),)),),
)

# What is no condition, but is spoken of as one.
_STATES = {
    r"\bswallowed(?: by the [\w-]+)?": (SWALLOWED,),
    r"\bengulfed\b": (ENGULFED,),
    rf"\b{OWNER} attaches to (?:it|the target)\b": (ATTACHED, CLINGING),
    r"\bcursed with [\w ]{0,30}lycanthropy": (
        f.Effect(key="cursed", name="Lycanthropy", name_ru="Ликантропия", tags=("curse",)),
    ),
    r"\bcursed(?: with [\w ]{1,30}$)?": (f.Effect(key="cursed", name="Cursed", name_ru="Проклятие", tags=("curse",)),),
    r"\bdiseased\b|contract a disease": (
        f.Effect(key="diseased", name="Diseased", name_ru="Болезнь", tags=("disease",)),
    ),
    r"due to an? (?:\w+ )?wound": (f.Effect(key="wound", name="Open wound", name_ru="Открытая рана"),),
    r"\bignites\b": (f.Effect(condition="burning"),),
    r"(?:nonmagical armor worn by the target|its armor) is partly \w+ and takes a permanent and cumulative -1 penalty"
    r" to the AC it offers": (CORRODED,),
}  # fmt: skip

_MODIFIERS = {
    r"can't regain hit points(?! except| unless)": f.Effect(no_healing=True),
    r"gains no benefit from finishing a short or long rest": f.Effect(rules=(f.Forbid(what=("resting",)),)),
    r"can't (?:take|use) reactions": f.Effect(no_reactions=True),
    r"\bspeed is halved": f.Effect(rules=(f.Add(to=("speed",), way="halve"),)),
    r"can't make more than one attack on its turn": f.Effect(
        rules=(f.Add(to=("attacks",), way="at_most", amount=Dice((), 1)),)
    ),
    r"can (?:use|take) either an action or a bonus action on its turn,(?: but)? not both": f.Effect(
        rules=(f.Forbid(what=("both",)),)
    ),
    r"has total cover against attacks and other effects outside the [\w-]+": f.Effect(
        rules=(
            f.Defend(way="unaffected", when=When(other=Who(lacks=("itself",)))),
            f.Forbid(what=("acting",), when=When(other=_OUTSIDE)),
        )
    ),
    rf"until {OWNER} (?:dies|is destroyed)(?: or until it is on a different plane[\w ]*)?": f.Effect(
        rules=(WITH_ITS_SOURCE,)
    ),
    r"until the disease is cured": f.Effect(tags=("disease",)),
    # What only a cure ends has no end of its own. Breath is held for longer than a fight lasts.
    r"until (?:freed by [\w ]+ magic|magic such as [\w ]+)": NOTHING,
    r"(?:unable to|can't) breathe(?: unless it can breathe water)?|at risk of suffocating": NOTHING,
    r"begins to turn to stone|by (?:webbing|the [\w-]+$)": NOTHING,
}


def read_states(clause: Clause) -> list[f.Effect]:
    """Take the conditions out of a clause. What follows an "if" or a "not" that is still there is not imposed."""
    found = [effect for pattern, effects in _STATES.items() if clause.take(pattern) for effect in effects]
    escape = clause.take(r"\(escape DC (\d{1,2})\)")
    clause.take(r"until (?:this|the) grapple ends")
    aside = find(
        r"\b(?:if|unless|until|while|when|isn't|doesn't|can't|not)\b|\b(?:если|пока|когда|не|но)\b", clause.rest
    )
    cut = aside.start() if aside else len(clause.rest)
    stated = Clause(clause.rest[:cut])
    for name in dict.fromkeys(each[0].lower() for each in stated.take_all(CONDITION)):
        dc = int(escape[1]) if escape and name == "grappled" else None
        found.append(f.Effect(condition=cast(Condition, name), dc=dc))
    clause.rest = f"{stated.rest} {clause.rest[cut:]}"
    return found


def read_end(clause: Clause) -> f.Effect:
    """Take "for 1 minute" or "until the end of its next turn" out of a clause about the bearer of an effect."""
    if found := clause.take(rf"\b(?:for|up to) {SPAN}"):
        return duration(found)
    if found := clause.take(r"until the (start|end) of (its|the [\w ]{1,30}'s) (?:next )?turn"):
        own = find(r"^its$|target's|creature's", found[2])
        return f.Effect(until=cast(f.Until, f"{'' if own else 'source_'}turn_{found[1].lower()}"))
    return NOTHING


def duration(found: re.Match[str]) -> f.Effect:
    """Of a match of `SPAN`. Where the book gives dice, it is their average."""
    return f.Effect(duration=int(found["number"]) * SECONDS[found["unit"].lower()])


def read_modifiers(clause: Clause) -> f.Effect:
    """Take what changes the bearer's AC, healing, turn and rolls out of a clause."""
    effect = merged(_read_turn_damage(clause), _read_sways(clause))
    if found := clause.take(r"gains a \+(\d{1,2}) bonus to (?:its )?AC"):
        effect = replace(effect, ac=int(found[1]))
    if found := clause.take(r"speed (?:is reduced|decreases) by (\d{1,3}) feet"):
        effect = replace(effect, speed=-int(found[1]))
    if found := clause.take(
        rf"(?:the target's )?hit point maximum decreases by {AMOUNT} (?:for )?every 24 hours(?: that elapse)?"
    ):
        effect = merged(effect, wasting(f.Sap(to="me", effect=WASTED, dice=dice_of(found))))
    for pattern, more in _MODIFIERS.items():
        if clause.take(pattern):
            effect = merged(effect, more)
    return effect


def wasting(daily: f.Do) -> f.Effect:
    """What a disease takes from the maximum HP comes back when it ends."""
    cured = f.On(moment="ends", do=(f.Remove(to="me", named=(WASTED.key,)),))
    return f.Effect(rules=(f.On(moment="daily", do=(daily,)), cured))


def _read_turn_damage(clause: Clause) -> f.Effect:
    loss = rf"loses? {AMOUNT} hit points"
    if found := clause.take(rf"{DAMAGE} {_EACH_TURN}") or clause.take(rf"{_EACH_TURN}, [\w ]{{1,30}} takes {DAMAGE}"):
        harm = damage_of(found)
    elif found := clause.take(rf"{loss} {_EACH_TURN}") or clause.take(rf"{_EACH_TURN}, [\w ]{{1,30}} {loss}"):
        clause.take(r"due to blood loss")
        harm = Extra(damage=dice) if (dice := dice_of(found)) else None
    if not found or not harm:
        return NOTHING
    whose = "" if find(r"^its$|target's|creature's", found["whose"]) else "source_"
    moment = cast(f.Moment, f"{whose}turn_{found['edge'].lower()}")
    if moment == "turn_start":
        return f.Effect(turn_damage=harm.damage, type=harm.type)
    return f.Effect(rules=(f.On(moment=moment, do=(f.Hurt(to="me", dice=harm.damage, type=harm.type),)),))


def _read_sways(clause: Clause) -> f.Effect:
    roll = rf"(?:all )?({ABILITY})?(?:-based)? ?(attack rolls|(?:ability )?checks|saving throws)"
    found = clause.take(rf"\b(?P<way>(?:dis)?advantage) on (?P<rolls>(?:{roll},? ?(?:and )?)+)")
    if not found:
        return NOTHING
    way = cast(Literal["advantage", "disadvantage"], found["way"].lower())
    kinds: list[RollKind] = []
    rules: list[f.Rule] = []
    for score, noun in re.findall(roll, found["rolls"].lower()):
        kind = {"attack rolls": "attack", "saving throws": "save"}.get(noun, "check")
        if score and kind == "attack":
            rules.append(f.Sway(rolls=("attack",), way=way, when=When(tags=(ability(score),))))
        else:
            kinds.append(cast(RollKind, f"{ability(score)}_{kind}" if score else kind))
    effect = f.Effect(rules=tuple(rules))
    return replace(effect, advantage=tuple(kinds)) if way == "advantage" else replace(effect, disadvantage=tuple(kinds))
