"""The Spellcasting and Innate Spellcasting traits: their slots, and an action for each spell."""

import re
from collections.abc import Iterator

from hitcells.content.character import Fields, Scores
from hitcells.content.prose.passage import Actions, action_id
from hitcells.content.prose.wording import ability, find
from hitcells.content.spells import Caster, find_spell, spell_fields

_GROUP = re.compile(
    r"(?:cantrips ?\([^)]*\)|at will"
    r"|(?P<level>[1-9])(?:st|nd|rd|th)[- ]level ?\((?P<slots>\d{1,2}) [^)]*\)"
    r"|(?P<uses>\d{1,2}) ?/ ?(?P<per>day|week|month|year|(?:long |short (?:or long )?)?rest)(?: each)?"
    r"|recharge (?P<face>[1-6])(?:[-–]6)?) ?:",
    re.IGNORECASE,
)


def read_spellcasting(text: str, limits: Fields, scores: Scores) -> tuple[Actions, dict[int, int]]:
    """Return the spells' actions and the slots. `limits` are those of the trait's heading."""
    caster = _read_caster(text, scores)
    actions: Actions = {}
    groups = list(_GROUP.finditer(text))
    slots = {int(group["level"]): int(group["slots"]) for group in groups if group["level"]}
    for group, end in zip(groups, [*(group.start() for group in groups[1:]), len(text)], strict=False):
        uses = _limits(group)
        for name in _names(text[group.end() : end]):
            _add(actions, name, caster, slot=int(group["level"] or 0), limits=uses)
            if "recharge" in uses:  # One die brings back the whole list.
                uses = {"shares": find_spell(name) or action_id(name.partition(" (")[0])}
    if inline := find(r"can (?:innately )?cast (?!the following)(.+?)(?: at will|,? requiring| \(spell save|\.)", text):
        for name in _names(inline[1].replace(" and ", ", ") if not find_spell(inline[1]) else inline[1]):
            _add(actions, name, caster, slot=0, limits=limits)
    return actions, slots


def _limits(group: re.Match[str]) -> Fields:
    if group["face"]:
        return {"recharge": int(group["face"])}
    short = (group["per"] or "").lower().startswith(("rest", "short"))
    return {"uses": int(group["uses"])} | ({"per": "short"} if short else {}) if group["uses"] else {}


def _names(listed: str) -> Iterator[str]:
    line = listed.strip().partition("\n")[0]
    for name in re.split(r",(?![^(]*\))", line):
        if name := name.strip(" *.-•_"):
            yield name


def _add(actions: Actions, name: str, caster: Caster, *, slot: int, limits: Fields) -> None:
    title, _, proviso = name.partition(" (")
    spell = find_spell(title)
    if spell is None:
        action = {"name": title.title(), "kind": "spell", "text": name, "manual": True}
        action |= {"slot": slot} if slot else {}
        actions.setdefault(action_id(title), action | limits)
        return
    ways = spell_fields(spell, caster, innate=not slot, uses=limits.get("uses"))
    ways[spell] |= limits
    for key, action in ways.items():
        actions.setdefault(key, action | {"self_only": True} if "self only" in proviso else action)


def _read_caster(text: str, scores: Scores) -> Caster:
    level = find(r"(\d{1,2})(?:st|nd|rd|th)-level spellcaster", text)
    named = find(r"ability is (str|dex|con|int|wis|cha)|using (str|dex|con|int|wis|cha)\w+ as", text)
    dc = find(r"save DC (\d{1,2})", text)
    bonus = find(r"\+ ?(\d{1,2}) to hit", text)
    casts_by = ability(named[1] or named[2]) if named else "int"
    score = scores.get(casts_by, 10) if named else 10
    worked_out = Caster.of(max(int(level[1]), 1) if level else 1, score, casts_by)
    return worked_out.as_stated(int(dc[1]) if dc else None, int(bonus[1]) if bonus else None)
