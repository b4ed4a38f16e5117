"""Pasted text as plain lines, cut into one block for each creature."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hitcells.content.vocabulary import ABILITY_WORDS
from hitcells.importers.loose import tidy
from hitcells.importers.markup import without_html
from hitcells.importers.statblock.labels import GLUED_LABEL, INNER_LABEL, KIND, LABEL, SECTIONS, SIZE
from hitcells.importers.statblock.pictures import PICTURE

MAX_LINE = 5000

_LEAD = re.compile(r"(?:[> ]|[-*+•] |\d{1,2}[.)] (?=\*))*(?:#{1,6} ?)?")
_IMAGE = re.compile(r"!\[[^\[\]]{0,200}\]\([^()]{0,500}\)")
_HYPHENATED = re.compile(r"\b([^\W\d]{1,30})-(?: ?\n| (?!(?:and|or|to|и|или)\b))(?=[a-zа-яё])")
_COMPOUNDS = ("non", "self", "half", "one", "two", "foot", "из", "кто", "что", "какой")  # Their hyphen is their own.
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_BOLD = re.compile(r"[*_ ]{0,3}(?:\*\*|__)[*_ ]{0,3}([^*_]{1,120})[*_]")
_LINK = re.compile(r"\[([^\[\]]{0,200})\]\([^()\s]{0,500}\)|\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{0,200})\]\]")
_RULE = re.compile(r"[-_*=:|~` {}]*|\{\{[\w,]*|\\(?:page|column)|```\w*")
_RUN_ON = re.compile(  # An attack that starts in the middle of a line.
    r"(?<=\.) (?=[A-ZА-ЯЁ][\w -]{1,30}\. (?:Melee|Ranged|Рукопашная|Дальнобойная) [\w ]{1,40}: [-+]\d)"
)
_TWIN = re.compile(r"[а-яё] ?\[[A-Za-z]")
_VITALS = ("ac", "hp")


class Line(NamedTuple):
    text: str
    bold: str = ""  # The words in bold that it starts with.
    heading: bool = False
    written: str = ""  # With its emoji, and with whatever was cut from it as further lines.
    listed: bool = False  # It has a bullet.

    @property
    def label(self) -> tuple[str, str] | None:
        """The kind of its label, and what follows the label."""
        found = LABEL.match(self.text)
        if not found or (
            found.lastgroup in ("challenge", "ac", "hp") and len(found[0]) < 5 and not self._numbered(found)
        ):
            return None  # «По» and «ко» are also prepositions.
        return str(found.lastgroup), self.text[found.end() :]

    def _numbered(self, label: re.Match[str]) -> bool:
        return self.text[label.end() :][:1].isdigit() or self.text[:2].isupper()


class Block(NamedTuple):
    name: str
    kind: str  # "Small humanoid (goblinoid), neutral evil"
    before: list[str]
    lines: list[Line]
    written: str  # All of it, with its emoji.


def find_blocks(text: str) -> list[Block]:
    lines = _plain_lines(text)
    starts = _starts(lines)
    titles = [_title(lines, start, earliest) for start, earliest in zip(starts, [0, *starts], strict=False)]
    ends = [title.start for title in titles[1:]] + [len(lines)]
    blocks: list[Block] = []
    for start, title, end in zip(starts, titles, ends, strict=False):
        skipped = [line.text for line in lines[: title.start]] if not blocks else []
        above = [line for line in lines[title.start : start] if line.text not in (title.name, title.kind)]
        own = [line for line in above if line.label]
        blocks.append(
            Block(
                re.sub(r"(?i)^(?:name|имя|название): ", "", title.name),
                title.kind,
                skipped + [line.text for line in above if not line.label],
                own + lines[start:end],
                "\n".join(line.written for line in lines[title.start : end]),
            )
        )
    return blocks


def _plain_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    text = without_html(re.sub(r"</?(?:b|strong)>", "**", tidy(text))).translate(_LIGATURES)
    text = _HYPHENATED.sub(lambda word: word[1] + "-" * (word[1].lower() in _COMPOUNDS), text)
    for written in _turned(_IMAGE.sub("", text).splitlines()):
        lead, body = _without_lead(PICTURE.sub("", written))
        if _RULE.fullmatch(body):
            continue
        bold = _BOLD.match(body)
        plain = _without_markup(body)
        first, *others = (part for entry in _RUN_ON.split(plain) for part in _cut(entry))
        if lines and not (bold or lead.strip("> ")) and _is_wrapped(lines[-1].text, first):
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {first}", written=f"{lines[-1].written} {first}")
        elif first:
            pictured = _without_markup(_without_lead(written)[1]) if PICTURE.search(written) else plain
            name = _without_markup(bold[1]).strip(" .:").partition(". ")[0] if bold else ""
            lines.append(Line(first.strip(), name, "#" in lead, pictured, listed=bool(re.search("[-*+•]", lead))))
        lines += [Line(other.strip()) for other in others if other.strip()]
    return lines


def _is_wrapped(previous: str, text: str) -> bool:
    """Whether a narrow column has left a word such as "attacks" on a line of its own, where it looks like a heading."""
    if not SECTIONS.exactly(text) or previous.endswith((".", ")", "!")):
        return False
    return (text.islower() and not previous.islower()) or bool(re.search(r"(?i)magical$|магических$", previous))


def _without_lead(raw: str) -> tuple[str, str]:
    """Part a line's signs of a quotation, a list or a heading from the rest."""
    lead = _LEAD.match(raw)
    end = lead.end() if lead else 0
    return raw[:end], raw[end:][:MAX_LINE]


def _without_markup(body: str) -> str:
    body = _LINK.sub(lambda link: link[1] or link[2] or "", body)
    plain = " ".join(re.sub(r"[*\\`]|::|\|", "", re.sub(r"_+|\|", " ", body)).split())
    return GLUED_LABEL.sub(r"\1 ", re.sub(r" (?=[.,:;](?: |$))", "", plain))


def _turned(rows: list[str]) -> Iterator[str]:
    """Give a table that is headed «| КД | Хиты | Скорость |» as a line for each label."""
    heads: list[str] = []
    for row in rows:
        cells = [cell.strip(" *_") for cell in PICTURE.sub("", row).strip(" >|").split("|")]
        if len(cells) > 1 and all(map(LABEL.fullmatch, cells)):
            heads = cells
        elif heads and not _RULE.fullmatch(row.lstrip(">")):
            yield from map(" ".join, zip(heads, cells, strict=True)) if len(heads) == len(cells) else [row]
            heads = []
        else:
            yield row


def _cut(text: str) -> list[str]:
    """Cut a line of the header at its labels. Prose, which may mention an AC too, stays whole."""
    parts = INNER_LABEL.split(text)
    if LABEL.match(text):
        return parts
    labels = {label[0] for part in parts[1:] if (label := Line(part).label)}
    if not labels.issuperset(_VITALS):
        return [text]
    return [*(part.strip(" .,") for part in re.split(r"[.:] | [—–-] ", parts[0], maxsplit=1)), *parts[1:]]


def _starts(lines: list[Line]) -> list[int]:
    """Where each creature's AC or HP first stands. One that it has already begins the next creature."""
    starts: list[int] = []
    seen: set[str] = set()
    for index, line in enumerate(lines):
        label = line.label
        if not label or label[0] not in _VITALS:
            continue
        following = lines[index + 1 : index + 9]
        has_company = any(other.label or ABILITY_WORDS.exactly(other.text[:3]) for other in following[:3])
        if not starts or (label[0] in seen and has_company and not label[1][:1].isalpha()):
            starts.append(index)
            seen = set()
        seen.add(label[0])
    return starts


class _Title(NamedTuple):
    start: int
    name: str
    kind: str


def _title(lines: list[Line], start: int, earliest: int) -> _Title:
    """The name stands above the line of size and type, which stands above the AC."""
    nearest = [index for index in range(start - 1, max(earliest, start - 8) - 1, -1) if not lines[index].label]
    typed = next((index for index in nearest if index > earliest and _is_kind(lines[index].text)), None)
    above = [index for index in nearest if typed is None or index < typed]
    named = [index for index in above if not SECTIONS.exactly(lines[index].text) and len(lines[index].text) <= 100]
    if not named:
        return _Title(start if typed is None else typed, "", "" if typed is None else lines[typed].text)
    at = next((index for index in named[:3] if lines[index].heading or _TWIN.search(lines[index].text)), named[0])
    # Some sites put the English name on a line of its own, under the Russian one.
    if (
        at > earliest
        and lines[at].text.isascii()
        and not lines[at].heading
        and re.fullmatch(r"[А-ЯЁ][а-яё -]{1,60}", lines[at - 1].text)
    ):
        at -= 1
    return _Title(at, lines[at].text, "" if typed is None else lines[typed].text)


def _is_kind(text: str) -> bool:
    swarm = re.match(r"swarm|рой|стая", text, re.IGNORECASE) and "," in text
    return len(text) < 200 and bool(
        swarm or (SIZE.match(text) and (KIND.search(text) or "," in text)) or (KIND.match(text) and "," in text)
    )
