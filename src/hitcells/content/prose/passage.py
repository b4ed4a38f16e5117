"""A named paragraph of a stat block, and what its heading says about how often it can be used."""

import re
from collections.abc import Container, Iterable
from itertools import count
from typing import Literal, NamedTuple, get_args

from hitcells.content.character import Fields
from hitcells.content.vocabulary import folded

Actions = dict[str, Fields]
# Of a stat block, named by what its actions cost.
Section = Literal["action", "bonus", "reaction", "legendary", "lair"]

SECTION_COSTS: tuple[Section, ...] = get_args(Section)

# By how the word begins. A long rest goes without saying.
_PERIODS = {
    **dict.fromkeys(("day", "д", "сут", "long", "продолж")),
    **dict.fromkeys(("short", "rest", "коротк", "отдых"), "short"),
    **dict.fromkeys(("turn", "ход"), "turn"),
}
_BRACKETS = re.compile(r"\s*\(([^()]*)\)")


class Passage(NamedTuple):
    name: str  # With what the book puts in brackets: "Fire Breath (Recharge 5-6)".
    text: str
    cost: Section = "action"


def action_id(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower()))) or "action"


def unused_id(wanted: str, taken: Container[str]) -> str:
    if wanted not in taken:
        return wanted
    return next(numbered for number in count(2) if (numbered := f"{wanted}_{number}") not in taken)


def bare_name(name: str) -> str:
    return _BRACKETS.sub("", name).strip()


def qualified(name: str, qualifiers: Iterable[str]) -> str:
    """Name one way of using an action: "Spear (thrown)"."""
    listed = ", ".join(qualifiers)
    return f"{name} ({listed})" if listed else name


def read_heading(heading: str) -> tuple[str, Fields]:
    """Split a heading into the name, and the limits on use that stand in brackets after it."""
    limits: Fields = {}

    def take_limit(brackets: re.Match[str]) -> str:
        limit = _read_limit(folded(brackets[1]))
        limits.update(limit)
        return "" if limit else brackets[0]

    return _BRACKETS.sub(take_limit, heading).strip(" .:"), limits


def _read_limit(text: str) -> Fields:
    if found := re.search(
        r"(?:recharges? (?:on (?:a )?)?|(?:перезаря|восстан)\w*:? (?:на )?)([1-6])(?! ?(?:раз|/))", text
    ):
        return {"recharge": int(found[1])}
    if re.search(r"recharges? after|(?:перезаря|восстан).*отдых", text):
        return {"uses": 1, "per": "short"} if re.search("short|коротк", text) else {"uses": 1}
    if found := re.search(rf"\b(\d{{1,3}})(?: раза?)? ?(?:/|в) ?({'|'.join(_PERIODS)})", text):
        per = _PERIODS[found[2]]
        return {"uses": int(found[1])} | ({"per": per} if per else {})
    if found := re.search(r"(?:costs (?=\d+ action)|\b(?=\d+ действи))(\d{1,2})", text):
        return {"legendary_cost": int(found[1])}
    return {}
