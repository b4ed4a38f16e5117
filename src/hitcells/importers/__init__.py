"""Creatures from other programs' files and from pasted stat blocks, as plain dicts in the scenario format."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.names import MAX_CREATURES
from hitcells.importers import fivetools, foundry, lss, scenario, statblock
from hitcells.importers.actions import MAX_NAME, free_id
from hitcells.importers.checking import finish
from hitcells.importers.loose import Loose, repeated_keys
from hitcells.importers.result import HIT_DICE, Format, Import, Imported
from hitcells.scenario import parse_homebrew
from hitcells.scenario.decoding import MAX_BYTES, decode, tidy, too_large
from hitcells.scenario.documents import load_documents, load_json
from hitcells.text.language import Joined, Phrase, Problem

__all__ = ["HIT_DICE", "MAX_BYTES", "Import", "Imported", "import_creatures"]

MAX_PASTED = 1_000_000  # Letters of stat blocks: about as many as the whole SRD has.

# Not "{{", which opens a Homebrewery block. JSON under a comment is refused as JSON, so that the cause is named.
_JSON = re.compile(r'(?://[^\n]*\n\s*)*(?!\{\{)[{\[]\s*["\]}{]')
_YAML_KEYS = ("creatures:", "system:", "monster:")


class _Entry(NamedTuple):
    """A creature that has been found, and not read yet."""

    format: Format
    name: str
    read: Callable[[], Imported | list[Imported]]


def import_creatures(source: bytes | str, homebrew: Mapping[str, Homebrew] | None = None) -> Import:
    """Find the format by content and read every creature. Raises a `Problem` if there is none that can be read."""
    if len(source) > MAX_BYTES:
        raise Problem(too_large())
    text = decode(source) if isinstance(source, bytes) else tidy(source)
    warnings: list[Phrase] = []
    entries = _find_entries(_unfenced(text.strip()), warnings, homebrew or {})
    if not entries:
        raise Problem(Phrase(
            "There is no creature here. These can be read: Long Story Short, a Foundry VTT actor, 5etools homebrew, "
            "a stat block with its AC or hit points, and a hitcells scenario."
        ))  # fmt: skip

    creatures: dict[str, Imported] = {}
    for number, entry in enumerate(entries, 1):
        if max(len(entries), len(creatures)) > MAX_CREATURES:
            raise Problem(Phrase("There are more than {most} creatures here. Split the file.", most=MAX_CREATURES))
        try:
            read = entry.read()
            for creature in read if isinstance(read, list) else [read]:
                finish(creature, is_foreign=entry.format != "scenario")
                if not creature.id or creature.id in creatures:
                    name = creature.sheet["name"]
                    creature.id = free_id(
                        creature.id or (name if any(map(str.isalnum, name)) else "creature"), creatures
                    )
                creatures[creature.id] = creature
        except Problem as problem:
            name = entry.name[:MAX_NAME] or f"#{number}"
            warnings.append(Phrase("“{name}” was skipped: {cause}", name=name, cause=problem.phrase))
    if not creatures:
        raise Problem(Joined(warnings[:10], "\n"))
    return Import(entries[0].format, list(creatures.values()), warnings)


def _unfenced(text: str) -> str:
    """What a chat's code block holds."""
    fenced = text.startswith("```") and text.endswith("```")
    return text.partition("\n")[2].removesuffix("```").strip() if fenced else text


def _find_entries(text: str, warnings: list[Phrase], homebrew: Mapping[str, Homebrew]) -> list[_Entry]:
    if _JSON.match(text):
        documents = _json_documents(text, warnings)
    elif text.startswith("{creatures") or any(line.lower().startswith(_YAML_KEYS) for line in text.splitlines()):
        documents = load_documents(text)
    elif len(text) > MAX_PASTED:
        raise Problem(Phrase("There are more than {most} letters of text here. Split the file.", most=MAX_PASTED))
    else:
        return [
            _Entry("stat_block", block.name, partial(statblock.read_block, block))
            for block in statblock.find_blocks(text)
        ]
    return [entry for document in documents for item in Loose(document) for entry in _entries(item, warnings, homebrew)]


def _json_documents(text: str, warnings: list[Phrase]) -> list[object]:
    repeated: list[str] = []
    lines = [line for raw in text.split("\n") if (line := raw.strip().removesuffix(","))]
    # A Foundry world's file, or an old pack, has a document on each line.
    one_a_line = len(lines) > 1 and all(line[:1] == "{" and line[-1:] == "}" for line in lines)
    documents = [load_json(part, repeated.append) for part in (lines if one_a_line else [text])]
    warnings += repeated_keys(repeated)
    return foundry.latest(documents) if one_a_line else documents


def _entries(data: Loose, warnings: list[Phrase], homebrew: Mapping[str, Homebrew]) -> Iterator[_Entry]:
    name = data["name"].value.text
    if lss.is_character(data):
        yield _Entry("lss", name, partial(lss.read_character, data))
    elif data["creatures"].is_object:
        creatures, known = data["creatures"].raw, {**homebrew, **parse_homebrew(data["homebrew"].raw)}
        for key, fields in creatures.items() if isinstance(creatures, dict) else ():
            yield _Entry("scenario", key, partial(scenario.read_creatures, key, Loose(fields), known))
    elif data["monster"] or fivetools.is_monster(data):
        brew = fivetools.Brew(data)
        for monster in brew.monsters():
            yield _Entry("5etools", monster["name"].text, partial(fivetools.read_monster, monster, brew))
    elif actors := foundry.actors_in(data):
        for actor in actors:
            yield _Entry("foundry", actor["name"].text, partial(foundry.read_actor, actor))
    elif name:
        warnings.append(
            Phrase("“{name}” was skipped: {cause}", name=name[:MAX_NAME], cause=Phrase("it has no statistics"))
        )
