"""Setting the sides out, facing each other."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from hitcells.engine.model.board import FOOTPRINTS, LONGEST_SIDE, SQUARE_FEET, Board, Square
from hitcells.engine.model.commands import SetOut
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import BoardChanged
from hitcells.engine.model.sheet import PARTY
from hitcells.engine.rules import space
from hitcells.engine.rules.board import placing
from hitcells.engine.rules.scene import Scene, Steps

LEAST_WIDTH, LEAST_HEIGHT = 20, 16
_MARGIN = 2  # Squares behind the last rank.


def set_out(scene: Scene, command: SetOut) -> Steps:
    """The party is on the left. The hidden stand last, so that nobody's place tells of them."""
    state, living = scene.state, scene.living()
    seen = [creature for creature in living if not creature.sheet.hidden]
    sides = sorted(dict.fromkeys(creature.sheet.side for creature in (*seen, *living)), key=lambda side: side != PARTY)
    is_new = state.board == Board()
    height = min(max(LEAST_HEIGHT, round(2 * len(seen) ** 0.5) * 2), LONGEST_SIDE) if is_new else state.board.height
    left, right = (
        [
            list(_ranks([each for each in group if (each.sheet.side == sides[0]) == first], height))
            for group in (seen, [each for each in living if each.sheet.hidden])
        ]
        for first in (True, False)
    )
    between = max(command.distance // SQUARE_FEET, 1) - 1
    needed = between + 2 * (max(sum(map(_depth, left[0])), sum(map(_depth, right[0]))) + _MARGIN)
    width = min(max(needed, LEAST_WIDTH if is_new else state.board.width), LONGEST_SIDE)
    state.board = replace(state.board, width=width, height=height)

    front = (width - between) // 2
    wanted = dict(_places([*left[0], *left[1]], front, -1, height))
    wanted |= _places([*right[0], *right[1]], front + between, 1, height)
    for creature in scene.creatures.values():
        space.stand(scene, creature, None)
    in_order = sorted(living, key=lambda creature: creature.sheet.hidden)
    placing.put_near(scene, {creature.id: wanted[creature.id] for creature in in_order})
    scene.emit(BoardChanged())
    return ()


def _ranks(creatures: Sequence[Creature], height: int) -> Iterator[list[Creature]]:
    """Those who fight hand to hand come first."""
    for in_front in (True, False):
        rank: list[Creature] = []
        for creature in (each for each in creatures if _closes_in(each) == in_front):
            if rank and _breadth([*rank, creature]) > height:
                yield rank
                rank = []
            rank.append(creature)
        if rank:
            yield rank


def _closes_in(creature: Creature) -> bool:
    attacks = (creature.sheet.played.actions.get(name) for name in creature.sheet.actions)
    kinds = [activity.kind for activity in attacks if activity and activity.attack]
    return kinds[:1] == ["melee"] and "spell" not in kinds


def _depth(rank: Iterable[Creature]) -> int:
    return max(FOOTPRINTS[creature.sheet.size] for creature in rank) + 1


def _breadth(rank: Iterable[Creature]) -> int:
    """With a square between neighbours, and one at each end."""
    return sum(FOOTPRINTS[creature.sheet.size] + 1 for creature in rank) + 1


def _places(ranks: Iterable[list[Creature]], edge: int, way: int, height: int) -> Iterator[tuple[str, Square]]:
    for rank in ranks:
        y = (height - _breadth(rank)) // 2 + 1
        for creature in rank:
            side = FOOTPRINTS[creature.sheet.size]
            yield creature.id, (edge if way > 0 else edge - side, y)
            y += side + 1
        edge += way * _depth(rank)
