"""An encounter as it is printed, to be run from paper."""

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.engine.runner import new_state, open_scene
from hitcells.table.newcomers import without_number
from hitcells.table.sheets.stat_block import StatBlock, stat_block
from hitcells.table.storage.records import Encounter, Unawares
from hitcells.table.views.glimpses import vitals
from hitcells.table.views.vitals import Vitals
from hitcells.text.language import Language
from hitcells.text.names import Names


class Member(Struct, frozen=True):
    name: str
    vitals: Vitals


class Troop(Struct, frozen=True):
    """Those that share a stat block."""

    block: StatBlock
    members: list[Member]


class Handout(Struct, frozen=True):
    id: int
    name: str
    surprised: Unawares
    troops: list[Troop]


def handout(encounter: Encounter, state: State, language: Language) -> Handout:
    """Its creatures as they would come to this table."""
    sheets = {key: replace(sheet, place=None) for key, sheet in encounter.creatures.items()}
    scene = open_scene(new_state(state.rules, sheets, homebrew=state.homebrew))
    names = Names.of(scene.state)
    kinds: list[tuple[Sheet, list[Member]]] = []
    for key, each in scene.creatures.items():
        kind = _kind(key, each.sheet)
        members = next((found for other, found in kinds if other == kind), None)
        if members is None:
            kinds.append((kind, members := []))
        members.append(Member(names.creature(key).say(language), vitals(scene, each)))
    troops = [Troop(stat_block(kind, state.rules, language), members) for kind, members in kinds]
    return Handout(encounter.id, encounter.name, encounter.surprised, troops)


def _kind(key: str, sheet: Sheet) -> Sheet:
    """What its copies share. Lore takes room, and is of no use in a fight."""
    traits = {heading: text for heading, text in sheet.traits.items() if heading != "Description"}
    name, name_ru = without_number(sheet.name or key), without_number(sheet.name_ru)
    return replace(sheet, name=name or key, name_ru=name_ru, traits=traits, hp=None)
