"""The traits and actions of a stat block, cut into named passages."""

import re
from dataclasses import dataclass, field
from typing import Any

from hitcells.content.prose import Passage
from hitcells.importers.markup import squeezed
from hitcells.importers.monsters import opening_words
from hitcells.importers.result import Imported
from hitcells.importers.statblock.labels import SECTIONS
from hitcells.importers.statblock.lines import Line

_NAME = re.compile(r"([^\W\d_][^.:!?()]{0,60}(?:\([^()]{1,80}\) ?){0,2})([.:!]|$)")
_NAMED_ATTACK = re.compile(
    r"(?:melee|ranged|рукопашн|дальнобойн|атака|бросок)[^.:]{0,60}[.:]? ?[-+] ?\d", re.IGNORECASE
)
_ATTACK = re.compile(
    rf"{_NAMED_ATTACK.pattern}|[-+]\d{{1,2}}(?: to hit| к попаданию| к атаке| на попадание)?, ", re.IGNORECASE
)
# Words that start a sentence or a list, and never a name.
_NO_NAME = re.compile(
    r"(?:the|it|its|if|on|a|an|each|hit|miss|failure|success|trigger|response|at will|cantrips|melee or|first failure"
    r"|second failure|цель|если|при|это|этот|эта|он[аои]?|пока|каждое|попадание|промах|провал|успех|триггер|ответ"
    r"|заговоры|неограниченно|по желанию|существо|затем)\b",
    re.IGNORECASE,
)
_SMALL_WORDS = frozenset(["a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"])
_RULES_TALK = re.compile(r"\d|target|creature|saving throw|цел[ьи]|существ|спасброс|атак|:", re.IGNORECASE)
_LEGENDARY_USES = re.compile(
    r"(\d) (?:legendary action|легендарн)|(?:uses|использовани\w+[а-я ]{0,30}): (\d)", re.IGNORECASE
)
_LAIR_LEAD = re.compile(r"initiative|инициатив|two rounds in a row|два раунда подряд", re.IGNORECASE)
_LIMIT = re.compile(r"multiattack|мультиатака|.*\((?:recharge|перезаря|costs|стоит|\d ?/)", re.IGNORECASE)


@dataclass
class Body:
    traits: list[Passage] = field(default_factory=list)
    actions: list[Passage] = field(default_factory=list)


@dataclass
class _Entry:
    name: str
    section: Any
    pieces: list[str]
    nameless: Line | None = None  # The line that starts a lair action with no name of its own.


def starts_entry(line: Line) -> str | None:
    """The name of the trait or action that a line starts, going by its looks alone."""
    if line.bold and _is_list_label(line.bold) and line.text[len(line.bold) :].startswith(":"):
        return None
    if line.bold and line.text.startswith(line.bold) and not _is_list_label(line.bold):
        limit = re.match(r" ?\([^()]{1,80}\)", line.text[len(line.bold) :])
        return line.bold + (limit[0] if limit else "")
    dashed = re.match(r"(\w[^.:—–]{0,60}?) [—–-] ", line.text)
    if dashed and _ATTACK.match(line.text[dashed.end() :]):
        return dashed[1]
    found = _NAME.match(line.text)
    if not found or not line.text[0].isupper() or _ATTACK.match(line.text):
        return None
    if _ATTACK.match(line.text[found.end() :].strip()):
        return found[1]
    words = found[1].partition("(")[0].split()
    titled = not found[1].isascii() or all(
        word[0].isupper() or word in _SMALL_WORDS for word in words if word[0].isalpha()
    )
    ended = found[2] in (".", "!") or line.heading
    return found[1] if ended and titled and len(words) <= 5 and not _NO_NAME.match(found[1]) else None


def read_body(monster: Imported, lines: list[Line]) -> Body:
    entries: list[_Entry] = []
    section, current = "trait", None
    named = [line for line in lines if not SECTIONS.exactly(line.text) and starts_entry(line)]
    # A bold word here and there does not mean that every name is in bold.
    uses_bold = 2 * sum(line.bold != "" and not _is_list_label(line.bold) for line in named) >= len(named)
    for index, line in enumerate(lines):
        if heading := SECTIONS.exactly(line.text):
            section, current = heading, None
            continue
        following = lines[index + 1].text if index + 1 < len(lines) else ""
        name = _name(line, following, current, uses_bold) if section != "other" else None
        if section == "lair" and not (name and line.text != f"{name}.") and _starts_lair_action(line, current):
            current = _Entry(opening_words(f"{line.text} {following}"), section, [line.text], line)
            entries.append(current)
        elif section == "legendary" and not current and (uses := _LEGENDARY_USES.search(line.text)):
            monster.put("legendary_actions", int(uses[1] or uses[2]))
        elif name:
            current = _Entry(name.strip(), section, [line.text[len(name) :].lstrip(" .:!—–-")])
            entries.append(current)
        elif current and not line.heading and (joint := _joint(current.pieces[-1], line.text)):
            current.pieces.append(joint + line.text)
        elif not (section == "legendary" and not current and "legendary_actions" in monster.sheet):
            monster.unread.append(line.text)
    return _sorted(monster, entries)


def _starts_lair_action(line: Line, current: _Entry | None) -> bool:
    """A book lists them without names, after a paragraph on when they come."""
    if line.listed or current is None:
        is_rule = line.text[0].isupper() and not _LAIR_LEAD.search(line.text) and bool(_RULES_TALK.search(line.text))
        return line.listed or is_rule
    first = current.nameless
    return bool(first and not first.listed and current.pieces[-1].endswith(".") and line.text[0].isupper())


def _name(line: Line, following: str, current: _Entry | None, uses_bold: bool) -> str | None:
    if (
        len(line.text) < 60
        and _NAMED_ATTACK.match(following)
        and not _ATTACK.match(line.text)
        and line.text[0].isupper()
    ):
        return line.text.rstrip(".:")
    name = starts_entry(line)
    if not name or line.bold or line.heading or _ATTACK.match(line.text[len(name) :].lstrip(" .:—–-")):
        return name
    # A plain sentence that looks like a name starts an entry only where no bold does, and after a finished one.
    previous = current.pieces[-1] if current else "."
    finished = previous.endswith((".", "!", ")")) or ":" in previous[:40]
    plain_will_do = not uses_bold or _LIMIT.match(name)
    return name if finished and plain_will_do and (line.text != f"{name}." or following[:1].isupper()) else None


def _joint(previous: str, text: str) -> str:
    """What joins a line to the passage above: a space if it was wrapped, a break if it is more rules, else nothing."""
    if re.match(r"[^.:]{1,40}:", text) and re.match(r"\d|cantrip|at will|заговор|неогранич", text, re.IGNORECASE):
        return "\n"
    if not previous.endswith((".", "!")) or not text[0].isupper() or re.match(r"(?:Hit|Попадание)\b", text):
        return " "
    return "\n" if _RULES_TALK.search(text) else ""


def _is_list_label(text: str) -> bool:
    return text[0].isdigit() or bool(re.fullmatch(rf"{_NO_NAME.pattern}(?: \(.*)?", text, re.IGNORECASE))


def _sorted(monster: Imported, entries: list[_Entry]) -> Body:
    body = Body()
    headed = any(entry.section == "action" for entry in entries)
    for entry in entries:
        text = squeezed("".join(entry.pieces))
        if not text:
            monster.unread.append(entry.name)
        elif entry.section != "trait":
            body.actions.append(Passage(entry.name, text, entry.section))
        elif (
            (body.actions and not headed)
            or _ATTACK.match(text)
            or re.match("multiattack|мультиатака", entry.name, re.IGNORECASE)
        ):
            body.actions.append(Passage(entry.name, text))  # The heading of the actions was lost in copying.
        else:
            body.traits.append(Passage(entry.name, text))
    return body
