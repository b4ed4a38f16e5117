"""Monsters in the homebrew format of 5etools."""

import re

from hitcells.content.prose.passage import SECTION_COSTS, Passage, Section
from hitcells.content.vocabulary import ABILITIES, distances
from hitcells.importers import monsters
from hitcells.importers.defences import add_defences
from hitcells.importers.fivetools.copies import Brew, resolved
from hitcells.importers.fivetools.tags import entries_text, plain
from hitcells.importers.loose import Loose
from hitcells.importers.markup import MAX_DEPTH
from hitcells.importers.result import Imported
from hitcells.text.language import Phrase, Problem

_SIZES = {"t": "Tiny", "s": "Small", "m": "Medium", "l": "Large", "h": "Huge", "g": "Gargantuan"}
_ORDINALS = {"1": "1st", "2": "2nd", "3": "3rd"}
_PERIODS = {
    "daily": "day",
    "rest": "rest",
    "restLong": "long rest",
    "weekly": "week",
    "monthly": "month",
    "yearly": "year",
}

__all__ = ["Brew", "is_monster", "read_monster"]


def is_monster(data: Loose) -> bool:
    return bool(
        data["name"].text
        and (data["_copy"] or (any(data[ability] for ability in ABILITIES) and (data["hp"] or data["ac"])))
    )


def read_monster(entry: Loose, brew: Brew) -> Imported:
    report = Imported()
    data = resolved(entry, brew, report)
    if not any(data[key] for key in ("hp", "ac", *ABILITIES)):
        raise Problem(Phrase("it has no statistics"))

    monster = monsters.new_monster(plain(data["name"].text))
    monster.warnings += report.warnings
    if report.unread:
        unmade = ", ".join(report.unread)
        monster.warn(Phrase("These changes to the copied monster were not made: {changes}", changes=unmade))
    for ability in ABILITIES:
        monster.put(f"abilities.{ability}", data[ability].whole)
    _read_vitals(monster, data)
    _read_bonuses(monster, data)
    _read_description(monster, data)
    for key in ("resist", "immune", "vulnerable", "conditionImmune"):
        add_defences(monster, "immune" if key == "conditionImmune" else key, plain(_defences(data[key], key, 0)))

    actions = [passage for cost in SECTION_COSTS for passage in _passages(data[cost], cost)]
    actions += _lair_actions(brew.lair(data["legendaryGroup"]))
    monster.unread += [plain(variant["name"].text) for variant in data["variant"] if variant["name"].text]
    traits = _passages(data["trait"]) + [_spellcasting(monster, block) for block in data["spellcasting"]]
    monster.put("legendary_actions", data["legendaryActions"].whole)
    monster.merge({"actions": monsters.read_actions(actions)})
    monsters.read_traits(monster, traits + _passages(data["mythic"]))
    return monster


def _read_vitals(monster: Imported, data: Loose) -> None:
    # Of several ACs the one without a condition is the usual one.
    classes = sorted(data["ac"], key=lambda ac: bool(ac["condition"]))
    if classes:
        monster.put("ac", _fixed(monster, classes[0]["ac"] or classes[0]["special"] or classes[0]))
    hp = data["hp"]
    stated = hp["average"] or hp["special"] or (Loose() if hp.is_object else hp)
    monsters.read_hit_points(monster, _fixed(monster, stated) or None, plain(f"{hp['formula'].text}; {stated.text}"))

    speed = data["speed"]
    ways = (("" if way == "walk" else way, (feet["number"] or feet).text) for way, feet in speed.pairs())
    line = speed.text or ", ".join(f"{way} {found[0]} ft.".strip() for way, feet in ways if (found := distances(feet)))
    if monsters.read_speed(monster, line):
        monster.merge({"traits": {"Speed": line}})


def _fixed(monster: Imported, value: Loose) -> int | None:
    number = monsters.fixed_number(plain(value.text))
    if value.text and number is None:
        monster.unread.append(plain(value.text))
    return number


def _read_bonuses(monster: Imported, data: Loose) -> None:
    for key, field in (("save", "saves"), ("skill", "skills")):
        listed = (
            f"{name} {bonus.text if bonus.whole is None else format(bonus.whole, '+')}"
            for name, bonus in data[key].pairs()
        )
        for line in (data[key].text, *listed):  # The oldest files have one line of text.
            if not monsters.read_bonuses(monster, field, line):
                monster.unread.append(f"{key}: {line}".strip())
    initiative = data["initiative"]
    monster.put("initiative", (initiative["initiative"] or initiative).whole)
    challenge = (data["cr"]["cr"] or data["cr"]).whole or 0
    if times := initiative["proficiency"].whole:
        monster.put("initiative", monster.modifier("dex") + times * monsters.proficiency_at(challenge), "derived")


def _read_description(monster: Imported, data: Loose) -> None:
    kind = data["type"]
    tags = [(tag["tag"] or tag).text for tag in kind["tags"]]
    sizes = " or ".join(_SIZES.get(size, size) for size in data["size"].words)
    named = " or ".join((kind["type.choose"] or kind["type"] or kind).words)
    lines = {
        "Type": " ".join(filter(None, (sizes, named, f"({', '.join(tags)})" if tags else ""))),
        "Senses": plain(", ".join(sense.text for sense in data["senses"])),
        "Languages": plain(", ".join(language.text for language in data["languages"])),
        "Challenge": (data["cr"]["cr"] or data["cr"]).text,
    }
    monster.merge({"traits": {heading: line for heading, line in lines.items() if line}})
    monster.put("race", ", ".join(tag for tag in tags if not tag.lower().startswith("any")))


def _defences(entries: Loose, key: str, depth: int) -> str:
    """A list of damage types, with its nested provisos, as a stat block's line."""
    clauses = []
    for entry in entries if depth < MAX_DEPTH else ():
        inner = _defences(entry[key], key, depth + 1).replace(";", ",")
        clauses.append(entry.text or entry["special"].text or f"{entry['preNote'].text} {inner} {entry['note'].text}")
        if entry["note"] and not re.search(r"\b(?:from|while|when|if)\b", entry["note"].word):
            clauses[-1] = f"{inner} if {entry['note'].text}"
    return "; ".join(clauses)


def _passages(entries: Loose, cost: Section = "action") -> list[Passage]:
    named = (
        (plain(entry["name"].text), entries_text(entry["entries"] or entry["text"] or entry["entry"]))
        for entry in entries
    )
    return [Passage(name.rstrip(".") or text[:30], text, cost) for name, text in named if text]


def _lair_actions(entries: Loose) -> list[Passage]:
    """The items of its lists. The paragraphs around them only say when a lair acts."""
    items = [item for entry in entries if entry.is_object for item in entry["items"] or [entry]]
    told = ((plain(item["name"].text), entries_text(item["entries"] or item["entry"] or item)) for item in items)
    return [Passage(name.rstrip(".") or monsters.opening_words(text), text, "lair") for name, text in told if text]


def _spellcasting(monster: Imported, block: Loose) -> Passage:
    """A block of spells, as the trait that a book would print."""

    def names(spells: Loose) -> str:
        return ", ".join((spell["entry"] or spell).text for spell in spells)

    lines = [entries_text(block["headerEntries"])]
    lines += [f"At will: {names(block[key])}" for key in ("constant", "will") if block[key]]
    for key, period in _PERIODS.items():
        lines += [f"{uses.rstrip('e')}/{period} each: {names(spells)}" for uses, spells in block[key].pairs()]
    lines += [f"Recharge {face}{'-6' * (face != '6')}: {names(spells)}" for face, spells in block["recharge"].pairs()]
    if rare := [names(spells) for key in ("weekly", "monthly", "yearly") for _, spells in block[key].pairs()]:
        monster.warn(Phrase(
            "These spells come back after a long rest here, sooner than the file says: {names}",
            names=plain(", ".join(rare)),
        ))  # fmt: skip
    for key in ("ritual", "charges", "legendary"):
        lists = block[key].pairs() or [("", block[key])]
        monster.unread += [plain(f"{price} {key}: {names(spells)}").strip() for price, spells in lists if spells]
    for level, known in block["spells"].pairs():
        slots = f" ({known['slots'].text} slots)" if known["slots"] else ""
        label = "Cantrips (at will)" if level == "0" else f"{_ORDINALS.get(level, f'{level}th')} level{slots}"
        lines.append(f"{label}: {names(known['spells'])}")
    lines.append(entries_text(block["footerEntries"]))
    return Passage(plain(block["name"].text) or "Spellcasting", entries_text(Loose(lines)))
