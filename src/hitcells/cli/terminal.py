"""What every command shares: the user's language, and output that any terminal or pipe can take."""

import codecs
import io
import json
import locale
import os
import sys
from typing import TYPE_CHECKING

from hitcells.text.language import Language, Phrase, Problem
from hitcells.text.legible import ILLEGIBLE, legible

if TYPE_CHECKING:
    from rich.console import Console

# What stands in for a sign that the console's code page lacks.
_LOOKALIKES = {
    "→": "->", "←": "<-", "×": "x", "÷": "/", "−": "-", "–": "-", "—": "-", "«": '"', "»": '"', "“": '"', "”": '"',
    "‘": "'", "’": "'", "…": "...", "·": ".", "•": "*", "≥": ">=", "≤": "<=", "±": "+-", "½": "1/2", "✓": "+",
    "✗": "x", "─": "-", "━": "-", "│": "|", "█": "#", "▌": ":", "░": ".", "\xa0": " ", "\u202f": " ",
}  # fmt: skip

_help_phrases: dict[str, Phrase] = {}
_chosen: Language | None = None


def language() -> Language:
    """Return the language of `--lang`, or else that of the locale."""
    if _chosen:
        return _chosen
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return "ru" if name.lower().startswith("ru") else "en"


def take_language(arguments: list[str]) -> list[str]:
    """Take `--lang` out of the arguments, wherever it stands: help and errors need it before any command does."""
    global _chosen
    _chosen = None
    rest: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "--":
            return [*rest, argument, *remaining]
        option, _, value = argument.partition("=")
        if option != "--lang":
            rest.append(argument)
            continue
        value = (value or next(remaining, "")).lower()
        if value not in ("en", "ru"):
            raise Problem(Phrase("--lang takes en or ru."))
        _chosen = "ru" if value == "ru" else "en"
    return rest


def helps(phrase: Phrase) -> str:
    """Return a help text for typer, which takes only strings. It is translated when it is shown."""
    _help_phrases[str(phrase)] = phrase
    return str(phrase)


def translate_help(text: str) -> str:
    return _help_phrases[text].say(language()) if text in _help_phrases else text


def prepare_streams() -> None:
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe or a file its code page, which in most countries has no Russian.
            is_piped = os.name == "nt" and not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if is_piped else None, errors="lookalike")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_LOOKALIKES.get(sign, "?") for sign in error.object[error.start : error.end]), error.end


def printable(text: str) -> str:
    """Return text that cannot move the cursor, change colours or retitle the window."""
    return legible(text).replace("\t", " ")


def say(phrase: Phrase) -> None:
    print(printable(phrase.say(language())), flush=True)


def warn(phrase: Phrase) -> None:
    print(printable(phrase.say(language())), file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    """Print one line of JSON. Letters that the output could not carry go as escapes, so none is lost."""
    import msgspec

    from hitcells.engine.model.codec import enc_hook

    unicode = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
    line = json.dumps(msgspec.to_builtins(value, enc_hook=enc_hook), ensure_ascii=not unicode)
    print(ILLEGIBLE.sub(lambda found: f"\\u{ord(found[0]):04x}", line), flush=True)


def print_data(text: str) -> None:
    """Print what is meant to be saved as a file: in UTF-8, unless it goes to a screen."""
    if sys.stdout.isatty() or not isinstance(sys.stdout, io.TextIOWrapper):
        print(printable(text), end="", flush=True)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode(errors="replace"))
        sys.stdout.buffer.flush()


def console(stderr: bool = False) -> "Console":
    """Return a console that takes text as text: rich would otherwise swallow `[fire]`."""
    from rich.console import Console

    class Plain(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # rich would exit with 1, which means a failed expectation.

    return Plain(stderr=stderr, markup=False, emoji=False, highlight=False)
