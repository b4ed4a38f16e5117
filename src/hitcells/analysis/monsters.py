"""Putting more or tougher monsters of one kind into a fight."""

from copy import copy
from itertools import cycle
from string import digits

from msgspec.structs import replace

from hitcells.analysis.setup import Setup, party_of
from hitcells.content.bestiary import monster as from_the_book
from hitcells.engine.model.commands import Edit
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.queries.board import room_near
from hitcells.engine.runner import open_scene, play
from hitcells.ports import SeededPort
from hitcells.scenario import parse_sheets
from hitcells.text.language import Phrase, Problem
from hitcells.text.search import fold

MOST_COPIES = 100


def kind_of(name: CreatureId) -> str:
    """`orc` for orc1 to orc4."""
    return name.rstrip(digits) or name


def unnumbered(name: CreatureId, sheet: Sheet) -> Sheet:
    """“Orc” for the “Orc 3” whose id is orc3."""
    number = " " + name.removeprefix(kind_of(name))
    return replace(sheet, name=sheet.name.removesuffix(number), name_ru=sheet.name_ru.removesuffix(number))


def find_kin(sheets: dict[CreatureId, Sheet], monster: str) -> list[CreatureId]:
    """The party's enemies of that kind, by the id of one or by what their ids share."""
    party = party_of(sheets.values())
    enemies = [name for name, sheet in sheets.items() if sheet.side != party]
    kinds = {kind_of(name) for name in enemies if fold(monster) in (fold(name), fold(kind_of(name)))}
    return [name for name in enemies if kind_of(name) in kinds]


def book_sheet(monster: str, party: str) -> Sheet:
    """A monster of the bestiary, as an enemy of the party."""
    sheet = parse_sheets({"monster": from_the_book(monster)})["monster"]
    return replace(sheet, side="monsters") if sheet.side == party else sheet


def free_kind(sheets: dict[CreatureId, Sheet], monster: str) -> str:
    """An id for the monster that no numbering will confuse with anyone's."""
    kind, taken = kind_of(monster), {kind_of(name) for name in sheets}
    while kind in taken:
        kind += "_"
    return kind


def check_count(count: int) -> None:
    if not 1 <= count <= MOST_COPIES:
        raise Problem(Phrase("The count must be from 1 to {most}.", most=MOST_COPIES))


def with_count(setup: Setup, kin: list[CreatureId], count: int) -> Setup:
    """So many copies of the first of the kin, in place of them all."""
    check_count(count)
    creatures: dict[CreatureId, Creature] = {}
    model = setup.state.creatures[kin[0]]
    others = {name: creature.sheet for name, creature in setup.state.creatures.items() if name not in kin}
    kind = free_kind(others, model.id)
    copies = [f"{kind}{number}" for number in range(1, count + 1)]
    for name, creature in setup.state.creatures.items():
        if name == model.id:
            creatures |= {each: replace(model, id=each) for each in copies}
        elif name not in kin:
            creatures[name] = copy(creature)
    surprised = [name for name in setup.surprised if name not in kin] + copies * (model.id in setup.surprised)
    state = replace(setup.state, creatures=creatures)
    if model.place is not None:  # They stand where the kin stood, and the rest around those.
        spots = cycle([place for name in kin if (place := setup.state.creatures[name].place)])
        for name in copies:
            creatures[name].place = None
        for name, place in room_near(open_scene(state), dict(zip(copies, spots, strict=False))).items():
            creatures[name].place = place
    return replace(setup, state=state, surprised=tuple(surprised))


def with_cells(setup: Setup, kin: list[CreatureId], cells: int) -> Setup:
    scene = open_scene(setup.state.copy(), SeededPort(0))
    for name in kin:
        play(scene, Edit(name, replace(scene.creatures[name].sheet, cells=cells)))
    return replace(setup, state=scene.state)
