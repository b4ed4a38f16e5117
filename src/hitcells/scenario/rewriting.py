"""Writing changed documents back out, with as little as possible of a file's text touched."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from hitcells.scenario.decoding import read_text, tidy
from hitcells.scenario.documents import load_documents
from hitcells.scenario.loading import read_scenarios, scenario_documents
from hitcells.scenario.model import Scenario
from hitcells.text.language import Problem

_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}")

_Edit = tuple[int, int, str]  # From, up to, and what stands there instead.


class Source(NamedTuple):
    """A file's text, with each of its scenarios as it is written and as it is read."""

    text: str
    documents: list[object]
    scenarios: list[Scenario]

    def holding(self, documents: list[object]) -> str:
        """The text with these in place of its own."""
        is_list = load_documents(self.text) == [self.documents]
        return rewritten(self.text, [documents] if is_list else documents)


def load_source(path: str | os.PathLike[str]) -> Source:
    return read_source(read_text(path), os.fspath(path))


def read_source(text: str, name: str = "") -> Source:
    return Source(tidy(text), scenario_documents(text, name), read_scenarios(text, name))


def typed(value: Any) -> Any:
    """Plain data for JSON. A text becomes a number or a truth value only if it would be read back as the same text."""
    if isinstance(value, Mapping):
        return {key: typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [typed(item) for item in value]
    if isinstance(value, str):
        return int(value) if _WHOLE_NUMBER.fullmatch(value) else {"true": True, "false": False}.get(value, value)
    return value


def rewritten(text: str, documents: Sequence[object]) -> str:
    """The text, edited to hold these documents in place of its own. Its comments and its layout stay.

    If an anchor would carry an edit to where it does not belong, they are written afresh, as `dumped` does.
    """
    wanted = typed(documents)
    try:
        editor = _Editor(text)
        changes = zip(editor.spans, typed(load_documents(text)), wanted, strict=True)
        for start, end, new in sorted((edit for each in changes for edit in editor.edits(*each)), reverse=True):
            text = text[:start] + new + text[end:]
        if typed(load_documents(text)) == wanted:
            return text if text.endswith("\n") else text + "\n"
    except (Problem, ValueError, yaml.YAMLError):
        pass
    return dumped(documents)


def dumped(documents: Sequence[object]) -> str:
    return yaml.safe_dump_all(typed(documents), allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


@dataclass
class _Span:
    """Where a value stands in the text. A mapping's `parts` are its keys and values by turns."""

    start: int
    end: int
    word: str = ""
    is_flow: bool = False
    parts: list["_Span"] = field(default_factory=list)


class _Editor:
    def __init__(self, text: str) -> None:
        self._text = text
        self._is_json = text.lstrip().startswith(("{", "["))
        nest = [_Span(0, 0)]
        events: Iterator[Any] = yaml.parse(text, yaml.BaseLoader)
        for event in events:
            start, end = event.start_mark.index, event.end_mark.index
            if isinstance(event, yaml.NodeEvent):
                span = _Span(start, end, getattr(event, "value", ""), bool(getattr(event, "flow_style", False)))
                nest[-1].parts.append(span)
                if isinstance(event, yaml.CollectionStartEvent):
                    nest.append(span)
            elif isinstance(event, yaml.CollectionEndEvent):
                span = nest.pop()
                span.end = end if span.is_flow else span.parts[-1].end
        self.spans = [span for span in nest[0].parts if span.parts]

    def edits(self, span: _Span, old: Any, new: Any) -> Iterator[_Edit]:
        if old == new:
            return
        if span.parts and isinstance(old, dict) and isinstance(new, dict):
            yield from self._in_mapping(span, old, new)
        elif span.parts and isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
            for each in zip(span.parts, old, new, strict=True):
                yield from self.edits(*each)
        else:
            yield span.start, span.end, " " * (span.start == span.end) + self._spelled(new)

    def _in_mapping(self, span: _Span, old: dict[str, Any], new: dict[str, Any]) -> Iterator[_Edit]:
        entries = list(zip(span.parts[::2], span.parts[1::2], strict=True))
        written = {key.word for key, _ in entries}
        for index, (key, value) in enumerate(entries):
            if key.word in new:
                yield from self.edits(value, old[key.word], new[key.word])
            elif key.word in old and span.is_flow:
                yield entries[index - 1][1].end, value.end, ""
            elif key.word in old:
                yield self._line_start(key.start) - 1, self._line_end(value.end), ""

        added = [
            f"{self._spelled(key)}: {self._spelled(value)}"
            for key, value in new.items()
            if key not in written and (key not in old or old[key] != value)
        ]
        first, last = span.parts[0].start, span.parts[-1].end
        indent = "\n" + " " * (first - self._line_start(first))
        at = last if span.is_flow else self._line_end(last)
        if added:
            yield at, at, "".join((", " if span.is_flow else indent) + each for each in added)

    def _spelled(self, value: object) -> str:
        if self._is_json:
            return json.dumps(value, ensure_ascii=False)
        return yaml.safe_dump([value], allow_unicode=True, sort_keys=False, default_flow_style=True, width=10**6)[1:-2]

    def _line_start(self, index: int) -> int:
        return self._text.rfind("\n", 0, index) + 1

    def _line_end(self, end: int) -> int:
        """Of the line in which a value ends. A text of several lines takes its last line break with it."""
        return (self._text + "\n").index("\n", end - 1)
