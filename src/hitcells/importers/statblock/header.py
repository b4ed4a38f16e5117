"""The top of a stat block: its name, its labelled lines and its scores."""

import re

from hitcells.content.vocabulary import ABILITY_WORDS, is_russian
from hitcells.importers import monsters
from hitcells.importers.defences import add_defences
from hitcells.importers.result import Imported
from hitcells.importers.statblock.body import starts_entry
from hitcells.importers.statblock.labels import SECTIONS
from hitcells.importers.statblock.lines import Block, Line
from hitcells.importers.statblock.scores import is_scores, read_scores

_HEADINGS = {
    "ac": "Armor Class", "hp": "Hit Points", "speed": "Speed", "senses": "Senses", "languages": "Languages",
    "challenge": "Challenge",
}  # fmt: skip
_UNFINISHED = re.compile(r"(?i)\b(?:and|from|with|nonmagical|aren't|и|от|немагических)$")


def read_header(monster: Imported, block: Block) -> list[Line]:
    """Read the header, and return the lines that are left."""
    _read_title(monster, block)
    labelled: list[list[str]] = []
    scores: list[str] = []
    rest: list[Line] = []
    for index, line in enumerate(block.lines):
        if SECTIONS.exactly(line.text):
            rest += block.lines[index:]
            break
        waiting = bool(labelled) and not rest and not labelled[-1][1]
        wrapped = bool(rest) and line.text[0].islower()  # A trait's line may start with "resistance to fire".
        # A stray line may stand above the scores, but a number among the traits is not one of them.
        in_table = not rest or (is_scores(block.lines[index - 1].text) if scores else ABILITY_WORDS.find(line.text))
        if (label := line.label) and not wrapped and not _is_trait(line, label[0]):
            labelled.append([*label, line.text])
        elif not waiting and in_table and is_scores(line.text):
            scores.append(line.text)
        elif waiting or (labelled and not rest and _continues(block.lines[index - 1], line)):
            labelled[-1][1] = f"{labelled[-1][1]} {line.text}".strip()
        else:
            rest.append(line)
    if scores:
        read_scores(monster, " ".join(scores))
    seen: set[str] = set()
    for kind, value, text in labelled:
        if (kind in seen and kind not in ("immune", "about")) or not _read_value(monster, kind, value):
            monster.unread.append(text)
        seen.add(kind)
    return rest


def _is_trait(line: Line, kind: str) -> bool:
    """«Сопротивление магии. ...» starts like a label, and is a trait."""
    name = starts_entry(line)
    return bool(name and len(line.text) > len(name) + 25 and (Line(name).label or ("", name))[1]) and kind not in (
        "ac",
        "hp",
        "speed",
        "senses",
    )


def _continues(previous: Line, line: Line) -> bool:
    """Whether a narrow column has wrapped a labelled line."""
    return not is_scores(previous.text) and (
        line.text[0].islower()
        or line.text[0] in "(0123456789"
        or previous.text[-1] in ",;"
        or bool(_UNFINISHED.search(previous.text))
    )


def _read_title(monster: Imported, block: Block) -> None:
    twin = re.fullmatch(r"(.+?) ?(?:[\[(][A-Za-z][^А-я]*[\])].{0,20}|/ [A-Za-z][^А-я]*)", block.name)
    if twin and is_russian(twin[1]):
        monster.put("name", twin[1])
    if block.kind:
        monster.merge({"traits": {"Type": block.kind}})
        tag = re.search(r"\(([^()]{1,60})\)", block.kind)
        if tag and not re.match("any|люб", tag[1], re.IGNORECASE):
            monster.put("race", tag[1])


def _read_value(monster: Imported, kind: str, value: str) -> bool:
    if kind in _HEADINGS and value:
        monster.merge({"traits": {_HEADINGS[kind]: value}})
    number = monsters.fixed_number(value)
    match kind:
        case "ac":
            monster.put("ac", number)
            return number is not None
        case "hp" | "hit_dice":
            monsters.read_hit_points(monster, number if kind == "hp" else monster.sheet.get("max_hp"), value)
            return "max_hp" in monster.sheet
        case "speed":
            return monsters.read_speed(monster, value)
        case "initiative":
            bonus = re.match(r"[-+–—]? ?\d{1,2}\b", value)
            monster.put("initiative", monsters.signed(bonus[0]) if bonus else None)
            return bool(bonus)
        case "saves" | "skills":
            return monsters.read_bonuses(monster, kind, value)
        case "immune" | "resist" | "vulnerable":
            add_defences(monster, kind, value)
        case "gear" | "habitat" | "treasure" | "source" | "about":
            monster.put("notes", f"{monster.sheet.get('notes', '')}\n{value}".strip())
    return True
