"""The squares that an area takes. [board.area]"""

from collections.abc import Iterator

from hitcells.engine.model.board import SQUARE_FEET, Board, Shape, Square
from hitcells.engine.rules.board.geometry import Body, gap, in_sight, is_clear, sign, straight

FROM_THE_ACTOR: tuple[Shape, ...] = ("front", "cone", "line", "around")


def area(board: Board, shape: Shape, feet: int, actor: Body, aim: Square, width: int = 0) -> list[Square]:
    """It stops at walls."""
    size = min(max(1, feet // SQUARE_FEET), max(board.width, board.height))
    origin = actor if shape in FROM_THE_ACTOR else Body(*aim)
    whole = _unwalled(shape, size, actor, aim, max(1, width // SQUARE_FEET))
    found = (square for square in whole if board.has(square) and square not in board.solid)
    if shape in ("cone", "line"):
        start = actor.nearest(aim)
        return [square for square in found if is_clear(board.solid, start, square)]
    return [square for square in found if in_sight(board, origin, Body(*square))]


def _unwalled(shape: Shape, size: int, actor: Body, aim: Square, wide: int) -> Iterator[Square]:
    match shape:
        case "sphere":
            yield from Body(aim[0] - size, aim[1] - size, 2 * size + 1).squares
        case "cube":
            yield from Body(aim[0] - (size - 1) // 2, aim[1] - (size - 1) // 2, size).squares
        case "front":
            yield from _beside(actor, aim, size).squares
        case "wall":
            yield from _wall(actor, aim, size)
        case _:
            around = Body(actor.x - size, actor.y - size, actor.side + 2 * size).squares
            outside = (square for square in around if gap(actor, Body(*square)))
            start = actor.nearest(aim)
            yield from (each for each in outside if shape == "around" or _is_covered(shape, start, aim, each, wide))


def _beside(actor: Body, aim: Square, size: int) -> Body:
    """On the side that is aimed at, or off the corner where the aim is as far one way as the other."""
    near = actor.nearest(aim)
    across, down = aim[0] - near[0], aim[1] - near[1]

    def start(offset: int, other: int, nearest: int) -> int:
        if abs(offset) < abs(other):
            return nearest - (size - 1) // 2
        return nearest + 1 if offset >= 0 else nearest - size

    return Body(start(across, down, near[0]), start(down, across, near[1]), size)


def _is_covered(shape: Shape, start: Square, aim: Square, square: Square, wide: int) -> bool:
    """A cone is as wide as it is far from its point. A line's odd row lies toward greater x and y, as a cube's does."""
    aim_x, aim_y, x, y = aim[0] - start[0], aim[1] - start[1], square[0] - start[0], square[1] - start[1]
    ahead, aside = aim_x * x + aim_y * y, aim_x * y - aim_y * x  # Both times the length of the aim.
    if ahead <= 0 or shape == "cone":
        return ahead > 0 and 2 * abs(aside) <= ahead
    past_the_edge = 4 * aside * aside - wide * wide * (aim_x * aim_x + aim_y * aim_y)
    return past_the_edge < 0 or (past_the_edge == 0 and aside * (aim_x - aim_y) > 0)


def _wall(actor: Body, aim: Square, size: int) -> list[Square]:
    """It is centred where it is aimed, and stands across the line from the actor."""
    near = actor.nearest(aim)
    across, down = aim[0] - near[0], aim[1] - near[1]
    step_x = -sign(down) if 2 * abs(down) > abs(across) else 0
    step_y = sign(across) if 2 * abs(across) > abs(down) else int(not step_x)
    first = (aim[0] - step_x * ((size + 1) // 2), aim[1] - step_y * ((size + 1) // 2))
    return straight(first, (first[0] + step_x * size, first[1] + step_y * size))
