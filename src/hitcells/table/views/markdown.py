"""The log as a Markdown document."""

import re
from collections.abc import Iterable

from hitcells.table.views.types import LogLine
from hitcells.text.legible import legible

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~!$]|^[-+=]|(?<=^\d)[.)]|:(?=//)|(?<=www)\.")
_HEADINGS = {"round": "##", "step": "###", "turn": "###"}


def as_markdown(title: str, lines: Iterable[LogLine]) -> str:
    written = [f"# {_plain(title)}", ""]
    for line in lines:
        if line.kind == "event":
            written.append(f"- {_plain(line.text)}")
        else:
            written += [""] * bool(written[-1]) + [f"{_HEADINGS[line.kind]} {_plain(line.text)}", ""]
    return "\n".join(written).rstrip() + "\n"


def _plain(text: str) -> str:
    """Keep users' names as text: no link, picture, tag or new line."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(legible(text).split()))
