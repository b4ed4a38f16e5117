"""The monsters of the SRD 5.1, as creatures of the scenario format."""

from typing import Any

from hitcells.content import srd
from hitcells.content.bestiary.catalogue import Entry, find_monster, known_as, monster_ids, search
from hitcells.content.bestiary.errata import corrected
from hitcells.content.bestiary.sheets import build_sheet
from hitcells.text.language import Phrase, Problem

__all__ = ["Entry", "UnknownMonster", "find_monster", "known_as", "monster", "monster_ids", "search"]


class UnknownMonster(Problem):
    def __init__(self, name: str) -> None:
        nearest = search(name) if name.strip() else []
        if nearest:
            phrase = Phrase('The bestiary has no "{name}". Did you mean "{nearest}"?', name=name, nearest=nearest[0].id)
        else:
            phrase = Phrase('The bestiary has no "{name}".', name=name)
        super().__init__(phrase)


def monster(name: str) -> dict[str, Any]:
    """Return a fresh creature for a monster's id, or for its name in either language."""
    monster_id = name if name in srd.monsters() else find_monster(name)
    if monster_id is None:
        raise UnknownMonster(name)
    return build_sheet(monster_id, corrected(monster_id, srd.monsters()[monster_id]))
