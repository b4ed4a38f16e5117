"""An action or a power of a sheet, in a few words and in full."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.names import ADJACENT
from hitcells.engine.model.played import BASIC, Activity, effects_in, with_parts
from hitcells.engine.model.sheet import Sheet
from hitcells.text import terms
from hitcells.text.language import Bilingual, Joined, Language, Phrase
from hitcells.text.lines import remark
from hitcells.text.measures import dice_text, signed
from hitcells.text.names import Names
from hitcells.text.nodes.outline import Outliner
from hitcells.text.nodes.tree import Teller, typed
from hitcells.text.nodes.when import terms_of
from hitcells.text.nodes.words import EFFECTS, Words, word

# In English letters. Russian takes about a sixth more.
LONGEST_ACCOUNT = 320
LONGEST_BRIEF = 120
_DEEPEST = 3


def account(sheet: Sheet, key: str, stated_dc: bool = True, longest: int | None = LONGEST_ACCOUNT) -> Phrase:
    """What the rules do with it, in as much depth as fits. Empty for what is only text."""
    return _fitted(sheet, key, partial(_account, sheet, key), longest, stated_dc)


def _fitted(
    sheet: Sheet, key: str, tell: Callable[[Teller], Phrase], longest: int | None, stated_dc: bool = True
) -> Phrase:
    activity, written = sheet.played.actions.get(key), sheet.powers.get(key) or sheet.actions.get(key)
    known = partial(name_in, sheet), activity.dc if activity and stated_dc else None, written.text if written else ""
    told = tell(Teller(*known))
    for depth in range(_DEEPEST, -1, -1):
        if longest is None or len(str(told)) <= longest:
            return told
        outliner = Outliner(*known)
        outliner.depth = depth
        told = tell(outliner)
    return told if longest is None else _Clipped(told, longest)


class _Clipped(Phrase):
    """It ends after the last whole clause that fits."""

    def __init__(self, whole: Phrase, longest: int) -> None:
        super().__init__(whole.template)
        self.whole, self.longest = whole, longest

    def say(self, language: Language) -> str:
        text = self.whole.say(language)
        longest = self.longest * len(text) // max(1, len(str(self.whole)))
        if len(text) <= longest:
            return text
        kept = re.sub(r"([,;] [^,;]*| \S*)$", "", text[: longest - 2], count=1)
        unclosed: list[str] = []
        for bracket in re.findall(r"[][()]", kept):
            unclosed = [{"(": ")", "[": "]"}[bracket], *unclosed] if bracket in "([" else unclosed[1:]
        return "".join((kept, "…", *unclosed))


def _account(sheet: Sheet, key: str, teller: Teller) -> Phrase:
    played = sheet.played
    activity = played.actions.get(key)
    if activity is None:
        return teller.tell(played.powers[key].rules if key in played.powers else (), "; ")
    offers = {id(held.rule): held.rule for found in played.index.values() for held in found if held.feature == key}
    priced = [rule for rule in offers.values() if isinstance(rule, f.On) and rule.price is not None]
    if priced and all(rule.do != (f.Use(action=key),) for rule in priced):
        return teller.tell(offers.values(), "; ")  # A rider or a reaction is the rule that offers it.
    return Joined((*(teller.tell((rule,)) for rule in offers.values()), *_in_full(activity, teller)), "; ")


def _in_full(activity: Activity, teller: Teller) -> Iterator[Phrase]:
    attack, span = activity.attack, activity.span
    aim = [
        *_blows(activity, teller, attack.to_hit if attack else None),
        Words("always hits", "всегда попадает") if attack and attack.to_hit is None else None,
        _range(activity),
        Phrase("area {feet} ft", feet=span.area) if span.area else None,
        Words("targets: {n}", "целей: {n}", n=span.targets) if span.targets and span.targets > 1 else None,
        Words("more with a higher slot", "больше с ячейкой выше")
        if span.more_targets or (attack and attack.more)
        else None,
        terms.CONDITIONS["concentrating"] if activity.concentration else None,
    ]
    if any(aim):
        yield Joined(aim)
    if activity.when is not None and (only_if := terms_of(activity.when, teller.name)):
        yield Words("only if: {it}", "условия: {it}", it=only_if)
    if activity.opening or activity.do:
        yield teller.tell((*activity.opening, *activity.do))
    if attack and (attack.half or attack.miss):
        half = Words("half the damage", "половина урона") if attack.half else None
        miss = Joined((half, teller.tell(attack.miss) if attack.miss else None))
        yield Words("on a miss: {it}", "при промахе: {it}", it=miss)


def brief(sheet: Sheet, key: str, to_hit: int | None = None) -> Phrase:
    """Such as "+5, 1d8+3 slashing, 80/320 ft". What has no such numbers gets its account.

    `to_hit` is the bonus that it rolls at this table, where that is not the sheet's.
    """
    activity = sheet.played.actions.get(key)
    if activity is None:
        return account(sheet, key, longest=LONGEST_BRIEF)
    return _fitted(sheet, key, partial(_brief, activity, to_hit), LONGEST_BRIEF)


def _brief(activity: Activity, to_hit: int | None, teller: Teller) -> Phrase:
    if to_hit is None and activity.attack is not None:
        to_hit = activity.attack.to_hit
    nodes = (*activity.opening, *activity.do)
    on_hit = [node for node in nodes if activity.attack and isinstance(node, f.Save)]
    sure = [node for node in nodes if node not in on_hit]
    gist = [*_gist(sure, teller)]
    if sure and not gist:
        gist = [teller.tell(replace(node, to="target") if activity.span.self_only else node for node in sure)]
    far = activity.span.assumed or (activity.span.longest or 0) > ADJACENT
    concentrating = terms.CONDITIONS["concentrating"] if activity.concentration else None
    saves = (
        remark(Joined([*_gist(save.fail, teller)] or [terms.REASONS["effect"]]), teller.against(save))
        for save in on_hit
    )
    return Joined(
        (Joined((*_blows(activity, teller, to_hit), *gist, _range(activity) if far else None, concentrating)), *saves),
        "; ",
    )


def _blows(activity: Activity, teller: Teller, to_hit: int | None) -> Iterator[Phrase | str]:
    for part, times in activity.parts.items():
        yield Joined((teller.name(part), dice_text(times)), " ×")
    if activity.attack and activity.attack.count > 1:
        yield f"×{activity.attack.count}"
    if to_hit is not None:
        yield signed(to_hit)


def _gist(nodes: Iterable[f.Do], teller: Teller) -> Iterator[Phrase]:
    """What happens to any target, without the terms and the durations."""
    sure = [node for node in nodes if node.when is None]
    harms = [typed(dice_text(node.dice), node.type) for node in sure if isinstance(node, f.Hurt) and node.dice]
    if harms:
        yield Joined(harms, " + ")
    for node in sure:
        match node:
            case f.Save():
                yield teller.against(node)
                yield from [*_gist(node.fail, teller)] or [teller.tell(node.fail)] * bool(node.fail)
            case f.Become() | f.Summon():
                yield teller.one(replace(node, to="target", effect=f.Effect(duration=node.effect.duration)))
            case f.Heal() if node.dice and node.to == "target":
                yield teller.heal(f.Heal(dice=node.dice, way=node.way))
            case f.Apply():
                yield from (terms.CONDITIONS[each.condition] for each in with_parts(node.effect) if each.condition)
            case f.Injure():
                yield terms.INJURIES[node.injury]


def _range(activity: Activity) -> Phrase | None:
    normal, longest = activity.span.normal, activity.span.longest
    if not longest or longest == ADJACENT:
        return None
    return Phrase("{number} ft", number="/".join(map(str, dict.fromkeys((normal, longest)))))


def name_in(sheet: Sheet, key: str) -> Phrase:
    if key in sheet.actions or key in sheet.played.powers or key.startswith(BASIC):
        return Names({"it": sheet}).action("it", key)
    named = next((each for each in _effects(sheet) if each.key == key and each.name), None)
    if named:
        return Bilingual(named.name, named.name_ru)
    stem, _, number = key.rpartition("_")
    return Joined((word(EFFECTS, stem), number), " ") if stem and number.isdecimal() else word(EFFECTS, key)


def _effects(sheet: Sheet) -> Iterator[f.Effect]:
    """Those that its actions and powers apply, and those that these apply in their turn."""
    played = sheet.played
    rules = [held.rule for found in played.index.values() for held in found]
    ahead = [(*activity.opening, *activity.do) for activity in played.actions.values()]
    ahead += [rule.do for rule in rules if isinstance(rule, f.On)]
    while ahead:
        for effect in effects_in(ahead.pop()):
            yield effect
            ahead += [rule.do for rule in effect.rules if isinstance(rule, f.On)]
