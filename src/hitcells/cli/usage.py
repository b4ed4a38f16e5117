"""Help pages. Typer's own are in English only, and slow to load."""

import shutil
import textwrap
from itertools import takewhile
from typing import Any

from hitcells.cli.terminal import language, translate_help
from hitcells.text.language import Phrase

Command = Any  # Typer keeps the types of its commands and parameters private.
Rows = list[tuple[str, str]]

_WIDEST_PAGE = 100
_WIDEST_TERM = 26


def wants_help(root: Command, arguments: list[str]) -> bool:
    command, path = find_command(root, arguments)
    options = set(takewhile(lambda argument: argument != "--", arguments))
    return bool(options & {"--help", "-h"}) or (is_group(command) and path == arguments)


def help_page(root: Command, arguments: list[str]) -> str:
    command, path = find_command(root, arguments)
    shown = [parameter for parameter in command.params if not getattr(parameter, "hidden", False)]
    positional = [parameter for parameter in shown if parameter.param_type_name == "argument"]
    options = [(_spell_option(option), _explain(option)) for option in shown if option not in positional]
    options.append(("--lang en|ru", _say(Phrase("The language; the locale's if not given."))))
    if command is root:
        options.append(("--version", _say(Phrase("Show the version."))))
    options.append(("-h, --help", _say(Phrase("Show this help."))))
    commands = command.commands if is_group(command) else {}

    words = ["COMMAND"] if commands else map(_spell_argument, positional)
    sections = [
        (Phrase("Commands:"), [(name, translate_help(each.help or "")) for name, each in commands.items()]),
        (Phrase("Arguments:"), [(name_of(argument), _explain(argument)) for argument in positional]),
        (Phrase("Options:"), options),
    ]
    width = max(min(shutil.get_terminal_size().columns, _WIDEST_PAGE), 2 * _WIDEST_TERM)
    return "\n\n".join(
        [
            _say(Phrase("Usage: {command} [OPTIONS]", command=" ".join(["hitcells", *path, *words]))),
            textwrap.fill(translate_help(command.help or ""), width),
            *(f"{_say(heading)}\n{_columns(rows, width)}" for heading, rows in sections if rows),
        ]
    )


def find_command(root: Command, arguments: list[str]) -> tuple[Command, list[str]]:
    """Return the command that the first arguments name, and those arguments."""
    command, path = root, []
    for argument in arguments:
        if not is_group(command) or argument not in command.commands:
            break
        command = command.commands[argument]
        path.append(argument)
    return command, path


def is_group(command: Command) -> bool:
    return hasattr(command, "commands")


def name_of(parameter: Any) -> str:
    return str((parameter.metavar or parameter.name).upper() if parameter.opts[0][0] != "-" else parameter.opts[0])


def _spell_argument(argument: Any) -> str:
    name = name_of(argument).removesuffix("...") + ("..." if argument.nargs == -1 else "")
    return name if argument.required else f"[{name}]"


def _spell_option(option: Any) -> str:
    names = ", ".join([*option.opts, *option.secondary_opts])
    return names if option.is_flag else f"{names} {option.metavar or option.name.upper()}"


def _explain(parameter: Any) -> str:
    text = translate_help(parameter.help or "")
    default = parameter.default
    if default and isinstance(default, int | float | str) and not isinstance(default, bool):
        return _say(Phrase("{text} Default: {value}.", text=text, value=default)).strip()
    return text


def _columns(rows: Rows, width: int) -> str:
    indent = " " * (min(max(len(term) for term, _ in rows), _WIDEST_TERM) + 4)
    lines = []
    for term, text in rows:
        first = f"  {term}  ".ljust(len(indent))
        if len(first) > len(indent) or not text:
            lines.append(first.rstrip())
            first = indent
        lines += textwrap.wrap(text, width, initial_indent=first, subsequent_indent=indent)
    return "\n".join(lines)


def _say(phrase: Phrase) -> str:
    return phrase.say(language())
