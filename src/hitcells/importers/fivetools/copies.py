"""Monsters that 5etools homebrew writes as another monster with changes: `_copy` and `_versions`."""

import re
from collections.abc import Iterator
from itertools import islice

from hitcells.content.character import Fields
from hitcells.engine.model.names import MAX_CREATURES
from hitcells.importers.fivetools.changes import apply_change, retold
from hitcells.importers.fivetools.originals import srd_original
from hitcells.importers.loose import Loose
from hitcells.importers.result import Imported
from hitcells.text.language import Phrase, Problem

MAX_CHAIN = 10
MAX_CHANGES = 200


class Brew:
    """A homebrew file, or one bare monster."""

    def __init__(self, data: Loose) -> None:
        self._listed = list(data["monster"] or data)
        self._groups = {group["name"].word: group for group in data["legendaryGroup"]}
        self._by_name: dict[str, list[Loose]] = {}
        for monster in self._listed:
            self._by_name.setdefault(monster["name"].word, []).append(monster)

    def monsters(self) -> list[Loose]:
        """Each with its versions after it. One more than the limit is enough for a refusal."""
        return list(islice((each for base in self._listed for each in (base, *_versions(base))), MAX_CREATURES + 1))

    def original(self, monster: Loose) -> Loose | None:
        copy = monster["_copy"]
        named = [each for each in self._by_name.get(copy["name"].word, ()) if each.raw is not monster.raw]
        return min(named, key=lambda each: each["source"].word != copy["source"].word, default=None)

    def lair(self, group: Loose) -> Loose:
        return self._groups.get(group["name"].word, Loose())["lairActions"]


def _versions(base: Loose) -> Iterator[Loose]:
    for version in base["_versions"]:
        pattern = version["_abstract"] or version["_template"]
        for each in version["_implementations"] if pattern else [version]:
            fields = _filled(pattern, each["_variables"]) | _fields(each)
            copy = {"name": base["name"].raw, "source": base["source"].raw, "_mod": fields.pop("_mod", None)}
            yield Loose(fields | {"_copy": copy})


def _filled(pattern: Loose, variables: Loose) -> Fields:
    def fill(text: str) -> str:
        return re.sub(r"\{\{(\w+)\}\}", lambda found: variables[found[1]].text[:200], text)

    return _fields(Loose(retold(pattern.raw, fill)))


def _fields(monster: Loose) -> Fields:
    return {key: value.raw for key, value in monster.pairs()}


def resolved(monster: Loose, brew: Brew, report: Imported, depth: int = 0) -> Loose:
    """The whole monster. The changes that were not made are added to `report.unread`."""
    copy = monster["_copy"]
    if not copy:
        return monster
    name = copy["name"].text
    original = brew.original(monster) if depth <= MAX_CHAIN else None
    if not original and (original := srd_original(name)) and copy["source"].word == "xmm":
        report.warn(
            Phrase("It is a copy of a monster of 2024, and has the numbers of the SRD's {name} of 2014", name=name)
        )
    if not original:
        if not (monster["hp"] and monster["str"]):
            raise Problem(Phrase("it is a copy of “{name}”, which is neither in this file nor in the SRD", name=name))
        report.unread.append(f"_copy: {name}")

    fields = _fields(resolved(original or Loose(), brew, report, depth + 1)) | _fields(monster)
    report.unread += [template["name"].text for key in ("_templates", "_trait") for template in copy[key]]
    changes = [(key, change) for key, listed in copy["_mod"].pairs() for change in listed]
    for number, (key, change) in enumerate(changes):
        if number >= MAX_CHANGES or not apply_change(fields, key, change):
            report.unread.append(f"{key}: {change['mode'].text}")
    return Loose(fields)
