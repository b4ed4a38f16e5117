"""Users' text, made unable to change how the text around it reads."""

import re

_REORDERING = "\u061c\u200f\u202a-\u202e\u2066-\u2069"
# Control characters but the tab and the line's end, and halves of surrogate pairs.
_CONTROLS = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff"

ILLEGIBLE = re.compile(f"[{_REORDERING}{_CONTROLS}]")

_DROPPED = re.compile(f"[{_REORDERING}\r]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_LEFT_TO_RIGHT_MARK = "\u200e"


def legible(text: str) -> str:
    """Drop the marks that reorder a line, and show as U+FFFD whatever a terminal would obey."""
    return text if text.isprintable() else ILLEGIBLE.sub("\ufffd", _DROPPED.sub("", text))


def fenced(text: str) -> str:
    """For a part of a line. Hebrew or Arabic would draw what follows to its left, and turn «A → B» round."""
    return text + _LEFT_TO_RIGHT_MARK if _RIGHT_TO_LEFT.search(text) else text
