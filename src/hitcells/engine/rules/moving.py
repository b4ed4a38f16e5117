"""Playing declared moves, on the board and off it. [round.steps]"""

from collections.abc import Sequence

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Declaration, Move
from hitcells.engine.model.steps import StandUp, Step, Walk
from hitcells.engine.rules.board import walking
from hitcells.engine.rules.movement import leave, move, readying
from hitcells.engine.rules.scene import Scene, Steps


def move_all(scene: Scene, movers: Sequence[tuple[Creature, Declaration]], at_once: bool) -> Steps:
    """The reactions that the GM has stated come first, then the walk on the board, then standing up off it."""
    reactions: list[Step] = []
    moved: list[tuple[Creature, Declaration, Move]] = []
    ready = readying(scene)
    for mover, declaration in movers:
        way = declaration.move or Move()
        if (invited := move(scene, mover, way.provokes, ready, at_once)) is not None:
            reactions += invited
            moved.append((mover, declaration, way))
    walkers, standing = [], []
    for mover, declaration, way in moved:  # Only now, as every attack was aimed at where everyone stood.
        walker = walking.walker_of(scene, mover, declaration)
        leave(scene, mover, way.provokes, way.stand and walker is None)
        if walker is not None:
            walkers.append(walker)
        elif way.stand:
            standing.append(StandUp(mover.id))
    return [*reactions, *walking.set_out(scene, walkers), *standing]


def walk(scene: Scene, step: Walk) -> Steps:
    declaration = step.declaration or Declaration(move=Move(provokes=step.provokes, stand=step.stand))
    return move_all(scene, [(scene.creature(step.creature), declaration)], at_once=False)
