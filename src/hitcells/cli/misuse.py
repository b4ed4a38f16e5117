"""The answer to a mistyped command, in the user's language.

Typer only decides that the arguments will not do. What is wrong is found here, from the command's own declaration,
since Typer's errors are in English, and their classes and wording are its own to change.
"""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, Literal, get_args, get_origin, get_type_hints

from hitcells.cli.usage import Command, find_command, is_group, name_of
from hitcells.text.language import Phrase


def misuse(root: Command, arguments: list[str], error: Exception) -> Phrase:
    """Say what is wrong with the arguments, and where the help is."""
    command, path = find_command(root, arguments)
    otherwise = Phrase("The arguments will not do: {why}.", why=str(error).rstrip("."))
    cause = next(_faults(command, arguments[len(path) :]), otherwise)
    return Phrase("{cause} See “{command} --help”.", cause=cause, command=" ".join(["hitcells", *path]))


def _faults(command: Command, arguments: list[str]) -> Iterator[Phrase]:
    options = {name: each for each in command.params for name in (*each.opts, *each.secondary_opts) if name[0] == "-"}
    words: list[str] = []
    rest = iter(arguments)
    for argument in rest:
        name, has_value, value = argument.partition("=")
        if argument == "--":
            words += rest
        elif argument == "-" or not argument.startswith("-"):
            words += [argument, *rest] if is_group(command) else [argument]
        elif name not in options:
            yield _suggest(Phrase("There is no option {name}.", name=name), name, ["--lang", *options])
        elif options[name].is_flag:
            yield from [Phrase("{name} takes no value.", name=name)] if has_value else []
        elif (given := value if has_value else next(rest, None)) is None:
            yield Phrase("{name} needs a value.", name=name)
        else:
            yield from _faults_of_value(command, options[name], given)
    if not is_group(command):
        yield from _faults_of_words(command, words)
    elif words:
        yield _suggest(Phrase("There is no command “{name}”.", name=words[0]), words[0], [*command.commands])


def _faults_of_words(command: Command, words: list[str]) -> Iterator[Phrase]:
    for parameter in command.params:
        if parameter.opts[0][0] != "-":
            taken, words = (words, []) if parameter.nargs == -1 else (words[:1], words[1:])
            if parameter.required and not taken:
                yield Phrase("{name} is missing.", name=name_of(parameter))
            for word in taken:
                yield from _faults_of_value(command, parameter, word)
    if words:
        yield Phrase("There are too many arguments: {extra}.", extra=" ".join(words))


def _faults_of_value(command: Command, parameter: Any, value: str) -> Iterator[Phrase]:
    name = name_of(parameter)
    for kind in _parts(get_type_hints(command.callback)[parameter.name]):
        if get_origin(kind) is Literal and value not in get_args(kind):
            yield Phrase("{name} takes one of: {names}.", name=name, names=", ".join(get_args(kind)))
        elif kind is int and not value.strip().removeprefix("-").isdecimal():
            yield Phrase("{name} takes a whole number.", name=name)
        elif kind is int and (most := getattr(parameter, "max", None)) and not parameter.min <= float(value) <= most:
            yield Phrase("{name} must be from {least} to {most}.", name=name, least=parameter.min, most=most)


def _parts(kind: object) -> Iterator[object]:
    """Of `list[int] | None`: itself, `list[int]`, `int` and `None`."""
    yield kind
    for part in get_args(kind):
        yield from _parts(part)


def _suggest(fault: Phrase, typed: str, known: list[str]) -> Phrase:
    close = get_close_matches(typed, known, n=1)
    return Phrase("{fault} Did you mean “{name}”?", fault=fault, name=close[0]) if close else fault
