"""From YAML or JSON text to plain data, at a cost that the text's author cannot blow up.

A YAML scalar stays text until the reader knows what it should be, so `no`, `1:30` and `010` mean what they say.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import yaml

from hitcells.scenario.decoding import MAX_BYTES, too_large
from hitcells.scenario.faults import MAX_FAULTS, Fault, Faults, Place, json_fault, quoted
from hitcells.text.language import Phrase, Problem

MAX_DEPTH = 64
MAX_VALUES = 1_000_000  # With every alias written out.

_LETTERS_PER_VALUE = 50  # A long text counts as several values.
_NULLS = ("", "~", "null", "Null", "NULL")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SURROGATE_PAIR = re.compile(r"\\\\|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_FENCE = re.compile(r"^```[a-z]*$", re.MULTILINE)  # Around a file that was copied from a chat.
_NOT_YAML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


class Block(dict[str, object]):
    """A mapping that knows where its keys stood, and which of them came again or from a merge key."""

    __slots__ = ("line", "lines", "merged", "repeats")

    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[str, int] = {}
        self.repeats: tuple[tuple[str, int], ...] = ()
        self.merged: set[str] | None = None


class Items(list[object]):
    """A list that knows where its items stood."""

    __slots__ = ("lines",)

    def __init__(self) -> None:
        self.lines: list[int] = []


def load_documents(text: str, name: str = "") -> list[object]:
    """Return each document that is not empty. `name` is the file's, for messages."""
    if len(text) > MAX_BYTES:
        raise Faults([Fault(Place(name), too_large())])
    text = _FENCE.sub("", text)
    if text.lstrip().startswith(("{", "[")):
        # JSON spells an emoji as two escapes, which YAML refuses.
        text = _SURROGATE_PAIR.sub(lambda pair: pair[0] if len(pair[0]) == 2 else json.loads(f'"{pair[0]}"'), text)
    if found := _NOT_YAML.search(text):
        fault = Phrase("There is a control character here (U+{code}). Delete it.", code=f"{ord(found[0]):04X}")
        raise Faults([Fault(Place(name, text.count("\n", 0, found.start()) + 1), fault)])

    builder = _Builder(name)
    try:
        for event in yaml.parse(text, _LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise Faults([_syntax_fault(error, text, name)]) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise Faults([Fault(Place(name), Phrase("This is not YAML or JSON: {why}.", why=error))]) from None
    return builder.documents


def load_json(text: str, on_repeat: Callable[[str], object] | None = None) -> object:
    """Return JSON's own types. A repeated key is a problem, unless `on_repeat` takes it: then the last one wins."""

    def mapping(pairs: list[tuple[str, object]]) -> dict[str, object]:
        result: dict[str, object] = {}
        for key, value in pairs:
            if key in result:
                if not on_repeat:
                    raise Problem(repeated(key))
                on_repeat(key)
            result[key] = value
        return result

    if len(text) > MAX_BYTES:
        raise Problem(too_large())
    try:
        data = json.loads(text, object_pairs_hook=mapping, strict=False)
    except json.JSONDecodeError as error:
        fault = Phrase("The JSON is broken at column {column}: {why}.", column=error.colno, why=json_fault(error.msg))
        raise Faults([Fault(Place(line=error.lineno), fault)]) from None
    except RecursionError:
        raise Problem(_too_deep()) from None
    except ValueError:
        raise Problem(Phrase("A number here has too many digits.")) from None

    level = [data]
    for _ in range(MAX_DEPTH + 1):
        nests = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [item for nest in nests for item in nest]
    if level:
        raise Problem(_too_deep())
    return data


def repeated(key: str) -> Phrase:
    return Phrase("“{key}” is given twice. Keep one.", key=quoted(key))


def _too_deep() -> Phrase:
    return Phrase("The nesting is deeper than {limit} levels, which is the limit.", limit=MAX_DEPTH)


@dataclass(slots=True)
class _Open:
    """A mapping or a list whose end has not come yet."""

    value: Block | Items
    anchor: str | None
    line: int
    values_before: int
    key: str | None = None  # Read, and waiting for its value.
    key_line: int = 0


class _Builder:
    """Builds documents from the parser's events, without recursion. An alias shares its anchor's value."""

    def __init__(self, name: str) -> None:
        self.documents: list[object] = []
        self._name = name
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[object, int]] = {}  # The value, and how many values it holds.
        self._values = 0

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event, line)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) == MAX_DEPTH:
                raise self._fault(line, _too_deep())
            value = Block(line) if isinstance(event, yaml.MappingStartEvent) else Items()
            self._open.append(_Open(value, event.anchor, line, self._values))
            self._count(1, line)
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self._open.pop()
            if done.anchor:
                self._anchors[done.anchor] = done.value, self._values - done.values_before
            self._put(done.value, done.line)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                fault = Phrase("No anchor &{name} ends before this alias.", name=quoted(str(event.anchor)))
                raise self._fault(line, fault)
            shared, size = self._anchors[event.anchor]
            self._count(size, line)
            self._put(shared, line)

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> None:
        is_key = bool(self._open) and isinstance(self._open[-1].value, Block) and self._open[-1].key is None
        value = None if event.value in _NULLS and not event.style and not is_key else event.value
        size = 1 + len(event.value) // _LETTERS_PER_VALUE
        if event.anchor:
            self._anchors[event.anchor] = value, size
        self._count(size, line)
        self._put(value, line)

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            fault = Phrase("With its aliases written out, the file holds more than {limit} values.", limit=MAX_VALUES)
            raise self._fault(line, fault)

    def _put(self, value: object, line: int) -> None:
        if not self._open:
            if value is not None:
                self.documents.append(value)
            return
        parent = self._open[-1]
        if isinstance(parent.value, Items):
            parent.value.append(value)
            parent.value.lines.append(line)
        elif parent.key is None:
            if not isinstance(value, str):
                raise self._fault(line, Phrase("A key must be a word, not a list or a mapping."))
            parent.key, parent.key_line = value, line
        else:
            if parent.key == "<<":
                self._merge(parent.value, value, line)
            else:
                _set(parent.value, parent.key, value, parent.key_line)
            parent.key = None

    def _merge(self, block: Block, value: object, line: int) -> None:
        merged = block.merged = block.merged or set()
        for source in value if isinstance(value, Items) else [value]:
            if not isinstance(source, Block):
                raise self._fault(line, Phrase("“<<” takes a mapping or a list of mappings, such as *orc."))
            block.repeats = (block.repeats + source.repeats)[:MAX_FAULTS]
            for key in source:
                if key not in block:
                    block[key], block.lines[key] = source[key], source.lines[key]
                    merged.add(key)

    def _fault(self, line: int, phrase: Phrase) -> Faults:
        return Faults([Fault(Place(self._name, line), phrase)])


def _set(block: Block, key: str, value: object, line: int) -> None:
    if block.merged and key in block.merged:
        block.merged.remove(key)
    elif key in block:
        block.repeats = (*block.repeats, (key, line))[:MAX_FAULTS]
        return
    block[key], block.lines[key] = value, line


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, name: str) -> Fault:
    """Put the commonest slips in plain words; the parser's own are in English, and for programmers."""
    lines = text.split("\n")
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    opened = error.context_mark.line + 1 if error.context_mark else line
    context, problem = error.context or "", error.problem or ""
    if "\t" in lines[line - 1][: len(lines[line - 1]) - len(lines[line - 1].lstrip())] and "flow" not in context:
        phrase = Phrase("This line is indented with a tab. Use spaces.")
    elif comment := next((n for n, each in enumerate(lines[:line], 1) if each.lstrip().startswith("//")), 0):
        line, phrase = comment, Phrase("A comment starts with #, not //.")
    elif "quoted scalar" in context and "escape" not in problem:
        line, phrase = opened, Phrase("A quotation mark opened here is never closed.")
    elif "flow mapping" in context or "flow sequence" in context:
        phrase = Phrase("A comma or the end of the bracket opened on line {line} is missing.", line=opened)
    elif "simple key" in context:
        line, phrase = opened, Phrase("A colon and a space should follow the key.")
    elif "mapping values are not allowed" in problem:
        phrase = Phrase("This colon is out of place. Check the indentation, or put the text in quotes.")
    elif "block" in context:
        phrase = Phrase("This line does not fit the ones above it. Check its indentation, brackets and quotes.")
    else:
        phrase = Phrase("This is not YAML or JSON: {why}.", why=problem)
    return Fault(Place(name, line), phrase)
