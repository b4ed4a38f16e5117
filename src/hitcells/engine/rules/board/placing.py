"""Who stands where: putting creatures on the board, and moving them by other means than their feet."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from hitcells.engine.model.board import ROW, SQUARE_FEET, Board, Square
from hitcells.engine.model.commands import ChangeBoard, Place
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import BoardChanged
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.refusal import Refused
from hitcells.engine.rules import space
from hitcells.engine.rules.board.geometry import Body, body_of, fits, gap, sign, straight
from hitcells.engine.rules.board.ground import SMOOTH, Ground
from hitcells.engine.rules.scene import Scene, Steps

FARTHEST_ROOM = 12  # Squares from where one should be. With no room so near, it is off the board.


def check_place(scene: Scene, creature: Creature) -> None:
    body, board = body_of(creature), scene.state.board
    if body is None or creature.status == "dead":
        return
    where = f"{body.x}, {body.y}"
    if not all(map(board.has, body.squares)):
        raise Refused("off_the_board", creature.id, where)
    if not fits(board, body):
        raise Refused("in_a_wall", creature.id, where)
    if any(other is not creature for other in space.crowd(scene).around((body.x, body.y), body.side, 0)):
        raise Refused("square_taken", creature.id, where)


def place(scene: Scene, command: Place) -> Steps:
    """They all move at once, so two can change places."""
    creatures = [scene.creature(name) for name in command.places]
    for creature in creatures:
        _put(scene, creature, command.places[creature.id])
    for creature in creatures:
        check_place(scene, creature)
    scene.emit(BoardChanged())
    return ()


def put_near(scene: Scene, wanted: Mapping[CreatureId, Square]) -> None:
    """One after another, each on that place or else on the nearest that is free."""
    board = scene.state.board
    for name, (x, y) in wanted.items():
        creature, on_it = scene.creatures[name], (min(max(x, 0), board.width - 1), min(max(y, 0), board.height - 1))
        _put(scene, creature, room_for(scene, creature, on_it))


def _put(scene: Scene, creature: Creature, square: Square | None) -> None:
    """From here on it is measured, so having come to blows with others on the board is of no account."""
    space.stand(scene, creature, square)
    creature.set_out_from, creature.trail = square, ()
    for other in [scene.creatures[name] for name in creature.engaged] if square else ():
        if other.place is not None:
            other.engaged = tuple(name for name in other.engaged if name != creature.id)
            creature.engaged = tuple(name for name in creature.engaged if name != other.id)


def change_board(scene: Scene, command: ChangeBoard) -> Steps:
    if command.afresh:
        scene.state.board, scene.state.zones = Board(), ()
        for creature in scene.creatures.values():
            _put(scene, creature, None)
    board, cleared = scene.state.board, {*command.clear, *command.walls, *command.rough}
    if command.picture is not None:
        board = replace(board, picture=command.picture)
    board = replace(board, width=command.width or board.width, height=command.height or board.height)
    for square in (*command.walls, *command.rough):
        if not board.has(square):
            raise Refused("off_the_board", None, f"{square[0]}, {square[1]}")

    def painted(old: Iterable[Square], new: Iterable[Square]) -> tuple[Square, ...]:
        return tuple(sorted({*(each for each in old if each not in cleared and board.has(each)), *new}))

    walls = painted(board.walls, command.walls)
    scene.state.board = replace(board, walls=walls, rough=painted(board.rough, set(command.rough).difference(walls)))
    for creature in scene.creatures.values():
        check_place(scene, creature)
    scene.emit(BoardChanged())
    return ()


def make_room(scene: Scene, creature: Creature, near: Square | None = None) -> None:
    """One who has grown, risen or come from nowhere takes the nearest free place."""
    if wanted := near or creature.place:
        space.stand(scene, creature, room_for(scene, creature, wanted))


def room_for(scene: Scene, creature: Creature, wanted: Square) -> Square | None:
    ground = _bare_ground(scene, creature)
    for ring in range(FARTHEST_ROOM + 1):
        squares = Body(wanted[0] - ring, wanted[1] - ring, 2 * ring + 1).squares
        for _, (x, y) in sorted([(abs(x - wanted[0]) + abs(y - wanted[1]), (x, y)) for x, y in squares]):
            if ground.has_room(y * ROW + x):
                return x, y
    return None


def _bare_ground(scene: Scene, creature: Creature) -> Ground:
    return Ground(scene, space.crowd(scene), creature, SMOOTH, SQUARE_FEET, all_seeing=True)


def shove(scene: Scene, creature: Creature, centre: Creature, feet: int, away: bool) -> None:
    """In a straight line, until a wall or anyone is in the way. It provokes nothing. [board.provoke]"""
    body, source = body_of(creature), body_of(centre)
    if body is None or source is None or creature is centre:
        return
    across = 2 * (body.x - source.x) + body.side - source.side  # Between their centres, doubled.
    down = 2 * (body.y - source.y) + body.side - source.side
    count, longest = feet // SQUARE_FEET * (1 if away else -1), max(abs(across), abs(down), 1)
    start = (body.x, body.y)
    goal = (
        body.x + sign(across) * round(count * abs(across) / longest),
        body.y + sign(down) * round(count * abs(down) / longest),
    )
    ground = _bare_ground(scene, creature)
    for step in straight(start, goal):
        if not (ground.cost(start, step) and ground.is_free(step)):
            break
        start = step
    space.stand(scene, creature, start)


def can_leap(creature: Creature, to: Square, feet: int) -> bool:
    """0 feet is any distance."""
    body = body_of(creature)
    return body is not None and (not feet or (gap(body, body.at(to)) + body.side - 1) * SQUARE_FEET <= feet)


def teleport(scene: Scene, creature: Creature, to: Square, feet: int) -> None:
    if can_leap(creature, to, feet):
        space.stand(scene, creature, room_for(scene, creature, to) or creature.place)
