"""An attack in prose. Each way of making it (thrown, two-handed, enlarged) becomes an action of its own."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from msgspec.structs import replace

from hitcells.content.prose.draft import Draft, with_damage
from hitcells.content.prose.saves import read_sentences
from hitcells.content.prose.targets import read_limits
from hitcells.content.prose.wording import DAMAGE, DAMAGE_TYPE, DICE, Clause, Sentence, damage_of, find
from hitcells.content.ranges import MELEE_REACH
from hitcells.engine.model.features import Effect
from hitcells.engine.model.names import USUAL_DISTANCE, DamageType
from hitcells.engine.model.sheet import Action, Extra, OnHit

_OPENING = (
    r"(?:(?P<mode>(?:melee|ranged)(?:(?: or |/)(?:melee|ranged))?)"
    r"(?: (?P<means>weapon|spell))? attack(?: roll)?[:.,]? ?"
    r"|^(?:(?:weapon )?attack(?: roll)?: ?|(?=[-+]\d{1,2} to hit)))(?P<bonus>[-+]? ?\d{1,2})(?: to hit)?"
)
_GRAPPLE = r"instead of dealing damage, [\w ]{1,30} (?:can|may) grapple the target \(escape DC (\d{1,2})\)"
_LINK = r"^[ ,]*(?:the target takes |(?P<link>or|plus|and|\+) (?:an (?:additional|extra) )?)?"

# What can follow another amount of damage, and the name of that way of attacking.
_WAYS = {
    (
        r"(?:(?:if|when|while) (?:(?:used|wielded|held) )?)?(?:(?:with|in) (?:two|2|both) hands|two[- ]handed)"
        r"(?: to make a melee attack)?(?: in melee)?"
    ): "two hands",
    r"(?:at range|(?:if|when) thrown)": "thrown",
    r"(?:while|when) enlarged": "enlarged",
    r"with shillelagh": "shillelagh",
    r"if the \w+ (?:has half of its hit points or fewer|is bloodied)": "half hit points",
    r"in small or medium form": "small form",
}


class Way(NamedTuple):
    qualifiers: tuple[str, ...]  # None for the usual way.
    action: Action


class _Damage(NamedTuple):
    usual: list[Extra]
    instead: dict[str, list[Extra]]  # By way.
    choices: list[tuple[int, DamageType]]  # The other type that one of `usual` may have.
    rest: str
    understood: bool


def read_attack(draft: Draft, sentences: Sequence[Sentence]) -> list[Way]:
    """Return the ways of making the attack, the usual one first; none if the sentences are no attack."""
    grapple = next((found for each in sentences if (found := find(_GRAPPLE, each.text))), None)
    sentences = [each for each in sentences if not find(_GRAPPLE, each.text)]
    text = ". ".join(each.text for each in sentences)
    opening = find(_OPENING, text)
    if not opening:
        return []
    aim_text, hit_text = _split_at_hit(text[opening.end() :])
    aim = Clause(aim_text)
    shillelagh = aim.take(r"\(\+(\d{1,2}) to hit with shillelagh\)")
    modes = _read_modes(opening, aim)
    damage = _read_damage(hit_text.strip())

    first = find(_LINK + DAMAGE, hit_text)
    draft.action = Action(kind="melee", to_hit=int(opening["bonus"].replace(" ", "")))
    draft.other = read_limits(aim)
    rest = damage.rest.split(". ")
    after = sentences[len(sentences) - len(rest) :]
    if not aim.understood or text[: opening.start()].strip():
        draft.leave(sentences[0])
    if not damage.understood:
        draft.leave(after[0])
    read_sentences(draft, [each._replace(text=left.strip(" ,.")) for each, left in zip(after, rest, strict=True)])

    common = draft.finished()
    magical = bool(first and first["magical"])
    modes = [mode._replace(action=_aimed_as(common, mode.action, magical)) for mode in modes]
    ways = [way for mode in modes for way in _ways(mode, damage)]
    for at, way in enumerate(ways):
        if shillelagh and "shillelagh" in way.qualifiers:
            ways[at] = way._replace(action=replace(way.action, to_hit=int(shillelagh[1]), magical=True))
    if grapple:
        holds = OnHit(effects=(Effect(condition="grappled", dc=int(grapple[1])),))
        ways.append(Way(("grapple",), replace(modes[0].action, on_hit=(holds,))))
    return ways


def _aimed_as(action: Action, mode: Action, magical: bool) -> Action:
    action = replace(action, kind=mode.kind, magical=magical or mode.magical)
    return replace(action, reach=mode.reach, range=mode.range, distance=mode.distance)


def _split_at_hit(text: str) -> tuple[str, str]:
    """Part the aim from what a hit does. Homebrew may leave out "Hit:"."""
    if hit := find(r"\bhit:|(?<=\. )hit\b\.?", text):
        return text[: hit.start()], text[hit.end() :]
    damage = find(DAMAGE, text)
    if not damage or find(r"saving throw", text[: damage.start()]):
        return text, ""
    return text[: damage.start()], text[damage.start() :]


def _read_modes(opening: re.Match[str], aim: Clause) -> list[Way]:
    reach = aim.take(r"reach (\d{1,4}) feet")
    ranges = aim.take(r"ranged? (\d{1,4})(?: feet)?(?: ?/ ?(\d{1,4}))?(?: feet)?")
    aim.take(r"in the swarm's space")
    spell = (opening["means"] or "").lower() == "spell"
    mode = (opening["mode"] or ("melee or ranged" if reach and ranges else "ranged" if ranges else "melee")).lower()
    modes = []
    if "melee" in mode:
        # A spell that is a melee attack stays `melee`, as it is what its owner strikes back with.
        feet = max(int(reach[1]) if reach else 0, MELEE_REACH)
        modes.append(Way((), Action(kind="melee", reach=feet, magical=spell)))
    if "ranged" in mode:
        ranged = Action(kind="spell" if spell else "ranged")
        if ranges:  # A short range also sets the distance, or a dagger would be thrown from too far.
            normal, long = int(ranges[1]), int(ranges[2] or ranges[1])
            ranged = replace(ranged, range=(normal, long), distance=normal if normal < USUAL_DISTANCE else None)
        modes.append(Way(("ranged" if spell else "thrown",) if modes else (), ranged))
    return modes


def _read_damage(text: str) -> _Damage:
    usual: list[Extra] = []
    instead: dict[str, list[Extra]] = {}
    choices: list[tuple[int, DamageType]] = []
    understood = True
    # Here dice are damage even without the word.
    text = re.sub(rf"((?:^|\bor |\bplus )\d* ?\({DICE}\))(?= if| when| plus|[.,]|$)", r"\1 damage", text)
    while (found := find(rf"{_LINK}{DAMAGE}(?: in melee)?", text)) and (harm := damage_of(found)):
        after = text[found.end() :]
        other = (found["link"] or "").lower() == "or"
        if other and len(usual) > 1:  # The other way says the added damage again.
            after = re.sub(r"^ plus [^,]{1,60}? damage", "", after)
        way = next(((name, said) for pattern, name in _WAYS.items() if (said := find(rf"^ {pattern}", after))), None)
        if usual and way:
            harm = replace(harm, type=harm.type or usual[0].type)
            added = (found["link"] or "or").lower() != "or"
            instead[way[0]] = [*usual, harm] if added else [harm, *usual[1:]]
            after = after[way[1].end() :]
        elif usual and (other or find(r"^ (?:if|when|while|against|to)\b", after)):
            break  # Damage on some other condition is for the GM to apply.
        else:
            for parts in (usual, *instead.values()):
                parts.append(harm)
        choice = find(rf"^or ({DAMAGE_TYPE}) $", found["other_type"] or "")
        if choice and usual[-1] is harm:
            choices.append((len(usual) - 1, cast(DamageType, choice[1].lower())))
            after = re.sub(r"^ \([\w' ]+ choice\)", "", after)
        understood &= bool(choice) or not found["other_type"]
        text = after
    return _Damage(usual, instead, choices, text, understood)


def _ways(mode: Way, damage: _Damage) -> Iterator[Way]:
    melee = mode.action.kind == "melee"
    usual = damage.usual if melee else damage.instead.get("thrown", damage.usual)
    yield Way(mode.qualifiers, with_damage(mode.action, usual))
    for at, kind in damage.choices:
        harms = [replace(harm, type=kind) if place == at else harm for place, harm in enumerate(damage.usual)]
        yield Way((*mode.qualifiers, kind), with_damage(mode.action, harms))
    for name, other in damage.instead.items():
        if name != "thrown" and (melee or name != "two hands"):
            action = with_damage(mode.action, other)
            yield Way((*mode.qualifiers, name), replace(action, two_handed=name == "two hands"))
