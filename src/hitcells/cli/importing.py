"""`hitcells import`: other programs' creatures, printed as a scenario file."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hitcells.cli.campaigns import DataFolder, open_store
from hitcells.cli.terminal import helps, language, print_data, print_json, printable, warn
from hitcells.text.language import Bilingual, Joined, Phrase, Problem

if TYPE_CHECKING:
    from hitcells.importers import Imported
    from hitcells.table.storage.library import Library

_SHOWN_LETTERS = 100


def import_(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help=helps(Phrase("Character sheets or stat blocks; - is standard input."))),
    ],
    as_json: Annotated[bool, typer.Option("--json", help=helps(Phrase("Print JSON instead of YAML.")))] = False,
    hit_die: Annotated[
        str | None,
        typer.Option(
            "--hit-die", metavar="DIE", help=helps(Phrase("The hit die of any creature whose file has none."))
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", metavar="FILE", help=helps(Phrase("Write the scenario to this file, in UTF-8."))),
    ] = None,
    data: DataFolder = None,
) -> None:
    from hitcells.importers.actions import free_id

    if output is not None:
        _check_output(output, files)
    fallback = None if hit_die is None else _die(hit_die)
    creatures: dict[str, Imported] = {}
    complete = True
    library = open_store(data).library
    for file in files:
        found = _read(file, library)
        complete = complete and bool(found)
        for creature in found:
            _report(file, creature)
            if creature.needs_hit_die:
                _ask_hit_die(file, creature, fallback)
            creatures[free_id(creature.id, creatures) if creature.id in creatures else creature.id] = creature
    if not creatures:
        raise typer.Exit(2)

    document = {"creatures": {key: creature.sheet for key, creature in creatures.items()}}
    if output is not None:
        text = f"{json.dumps(document, ensure_ascii=False)}\n" if as_json else _as_yaml(creatures)
        output.write_text(text, encoding="utf-8", errors="replace")
    elif as_json:
        print_json(document)
    else:
        print_data(_as_yaml(creatures))
    if not complete or any(creature.needs_hit_die for creature in creatures.values()):
        raise typer.Exit(1)


def _check_output(output: Path, files: list[Path]) -> None:
    if not output.parent.is_dir():
        raise Problem(Phrase("There is no folder {path}.", path=str(output.parent)))
    if output.exists() and any(file.exists() and output.samefile(file) for file in files):
        raise Problem(Phrase("{path} is being imported, so it cannot be the output too.", path=str(output)))


def _read(file: Path, library: "Library") -> list["Imported"]:
    from hitcells.importers import MAX_BYTES
    from hitcells.scenario.decoding import read_file
    from hitcells.table.making.shelf import import_with_own

    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if str(file) == "-" else read_file(file)
    except Problem as problem:
        warn(problem.phrase)
        return []
    try:
        result = import_with_own(data, library)
    except Problem as problem:
        warn(Joined([str(file), problem.phrase], ": "))
        return []
    for warning in result.warnings:
        warn(Joined([str(file), warning], ": "))
    return result.creatures


def _report(file: Path, creature: "Imported") -> None:
    lines = (line if len(line) <= _SHOWN_LETTERS else f"{line[:_SHOWN_LETTERS]}…" for line in creature.unread)
    for warning in (*creature.warnings, *(Phrase("Not understood: {line}", line=line) for line in lines)):
        warn(Joined([str(file), creature.sheet["name"], warning], ": "))
    if creature.left:
        left = Phrase(
            "Left to the GM: {names}", names=Joined(Bilingual(each.name, each.name_ru) for each in creature.left)
        )
        warn(Joined([str(file), creature.sheet["name"], left], ": "))


def _ask_hit_die(file: Path, creature: "Imported", fallback: int | None) -> None:
    name = creature.sheet["name"]
    while fallback is None and _can_ask():
        question = Phrase("{name} has no hit die. Which is it, such as d10? Enter skips: ", name=name)
        print(printable(question.say(language())), end="", file=sys.stderr, flush=True)
        answer = sys.stdin.readline().strip()
        if not answer:
            break
        try:
            fallback = _die(answer)
        except Problem as problem:
            warn(problem.phrase)
    if fallback is None:
        advice = Phrase("The hit die was not found. Put it in place of hit_die: '?', or give --hit-die")
        warn(Joined([str(file), name, advice], ": "))
    else:
        creature.set_hit_die(fallback)


def _can_ask() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def _die(text: str) -> int:
    from hitcells.importers import HIT_DICE
    from hitcells.scenario.scalars import die_size

    sides = die_size(text)
    if sides is None or sides not in HIT_DICE:
        raise Problem(Phrase("“{text}” is no hit die. Choose from d4, d6, d8, d10, d12 and d20.", text=text))
    return sides


def _as_yaml(creatures: dict[str, "Imported"]) -> str:
    """A value that only stands in for a missing one says so in a comment."""
    import textwrap

    import yaml

    def dumped(value: object, flow: bool | None) -> str:
        # Through JSON, so that shared lists do not become anchors.
        plain = json.loads(json.dumps(value))
        return yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, default_flow_style=flow, width=110)

    remark = Phrase("not found").say(language())
    lines = ["creatures:\n"]
    for key, creature in creatures.items():
        lines.append(f"  {dumped({key: None}, False).removesuffix(' null' + chr(10))}\n")
        for field, value in creature.sheet.items():
            short = field not in ("actions", "traits") and isinstance(value, dict | list)
            text = dumped({field: value}, None if short else False)
            missing = any(
                mark == "missing" and path.partition(".")[0] == field for path, mark in creature.marks.items()
            )
            lines.append(textwrap.indent(f"{text.rstrip()}  # {remark}\n" if missing else text, "    "))
    return "".join(lines)
