"""A stat block's lines of resistances, immunities and vulnerabilities, in either language."""

import re
from dataclasses import dataclass, field

from hitcells.content.vocabulary import CONDITION_WORDS, DAMAGE_WORDS, folded

_NONMAGICAL = re.compile(r"non[- ]?magic|aren.t magical|не ?магическ|немагич|обычного оружия")
_PHYSICAL = re.compile(r"bludgeoning|piercing|slashing|дробящ|колющ|рубящ|режущ")
_MATERIALS = {"silvered": "silver|серебр", "adamantine": "adamant|адамант"}
_PROVISO = re.compile(r"\b(?:from|while|when|if|от|пока|если|когда)\b")
_FILLER = re.compile(r"\b(?:and|damage|condition|none|to|и|к|от|нет|урон\w*|состояни\w+)\b|[\W_]")


@dataclass
class Defences:
    always: list[str] = field(default_factory=list)
    nonmagical: list[str] = field(default_factory=list)  # Only against nonmagical weapons.
    conditions: list[str] = field(default_factory=list)
    excepted: list[str] = field(default_factory=list)  # The parts with an exception for silver or adamantine.
    overcome_by: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def read_defences(text: str) -> Defences:
    defences = Defences()
    for clause in text.split(";"):
        for part in _parts(clause):
            _read_part(defences, part.strip(" ,."))
    return defences


def _parts(clause: str) -> list[str]:
    """Part "cold, slashing from nonmagical attacks" in two: the proviso is about weapons alone."""
    proviso, weapons = _NONMAGICAL.search(folded(clause)), _PHYSICAL.search(folded(clause))
    if proviso and weapons and weapons.start() < proviso.start():
        return [clause[: weapons.start()], clause[weapons.start() :]]
    return [clause]


def _read_part(defences: Defences, part: str) -> None:
    types = DAMAGE_WORDS.find_all(part)
    if types and _NONMAGICAL.search(folded(part)):
        defences.nonmagical += [kind for kind in types if kind not in defences.nonmagical]
        if materials := [name for name, words in _MATERIALS.items() if re.search(words, folded(part))]:
            defences.overcome_by += [name for name in materials if name not in defences.overcome_by]
            defences.excepted.append(part)
        elif "(" in part:
            defences.unread.append(part)
        return
    # A word with a proviso ("fire while in water") is left to the GM rather than applied always.
    pieces = re.split(r",(?![^()]{0,200}\))", part)
    understood = [piece for piece in pieces if not _leftover(piece)]
    if len(understood) < len(pieces):
        defences.unread.append(part)
        if _PROVISO.search(folded(part)):
            return
    defences.always += DAMAGE_WORDS.find_all(",".join(understood))
    defences.conditions += CONDITION_WORDS.find_all(",".join(understood))


def _leftover(piece: str) -> str:
    return _FILLER.sub("", DAMAGE_WORDS.removed_from(CONDITION_WORDS.removed_from(piece)))
