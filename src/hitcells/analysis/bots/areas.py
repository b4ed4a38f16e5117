"""Aiming an area on the board: where it does most to the enemy, and touches no friend."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from hitcells.analysis.bots.field import Route
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.stance import OnTheBoard
from hitcells.analysis.bots.view import View
from hitcells.engine.model.board import SQUARE_FEET, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.played import Span
from hitcells.engine.queries import ADJACENT, terrain
from hitcells.engine.queries.terrain import Body

FOES_AIMED_AT = 6  # The nearest.
AIMS_TRIED = 8  # Of a burst's, the most promising.


class Blast(NamedTuple):
    gain: float
    at: Square
    caught: list[Creature]
    route: Route | None


def best_blast(
    view: View, stance: OnTheBoard, ploy: Ploy, foes: list[Creature], gain: Callable[[list[Creature]], float]
) -> Blast | None:
    """In a declared round it goes off before anyone moves, as only then is it known where the friends are."""
    span = ploy.activity.span
    is_choosy = "selective" in ploy.activity.tags or span.targets is not None
    allies = (each for each in view.scene.living() if each.sheet.side == view.side.name and each.place)
    friends = [] if is_choosy else [ally for ally in allies if ally is not view.me and _suffers(view, ploy, ally)]
    foes = sorted((foe for foe in foes if foe.place), key=view.gap)
    routes: list[Route | None] = [None]
    if foes and view.feet and not view.scene.initiative.simultaneous and ploy.cost == "action":
        routes.append(Route(foes[0].id, max(ADJACENT, min(ploy.far, span.area or 0) // 2), view.feet, first=True))

    for route in routes:
        me, found = stance.body(route), []
        spared = [body for each in friends if (body := terrain.body_of(each))] + [me] * (not is_choosy)
        for aim in _aims(view, ploy, me, foes, spared):
            squares = set(terrain.area(view.scene.state.board, span.shape, span.area or 0, me, aim, span.width))
            caught = [foe for foe in foes if _touches(squares, terrain.body_of(foe))][: span.targets]
            if caught and not any(_touches(squares, body) for body in spared):
                found.append(Blast(gain(caught), aim, caught, route))
        if found:
            return max(found, key=lambda blast: blast.gain)
    return None


def _suffers(view: View, ploy: Ploy, ally: Creature) -> bool:
    return ally.status != "up" or bool(ploy.lasts) or any(view.toll(ploy, ally))


def _touches(squares: set[Square], body: Body | None) -> bool:
    return body is not None and not squares.isdisjoint(body.squares)


def _aims(view: View, ploy: Ploy, me: Body, foes: list[Creature], spared: list[Body]) -> list[Square]:
    span, board = ploy.activity.span, view.scene.state.board
    if span.shape == "around":
        return [(me.x, me.y)]
    is_own = span.shape in terrain.FROM_THE_ACTOR
    reach = (span.area or 0) + (0 if is_own else ploy.far)
    bodies = [body for foe in foes if (body := terrain.body_of(foe)) and terrain.feet(me, body) <= reach]
    marks = [body.nearest((me.x, me.y)) for body in bodies[:FOES_AIMED_AT]]
    if is_own:
        return marks

    def holds(aim: Square, some: list[Body]) -> int:
        """As if there were no walls."""
        box = _box(span, aim)
        return sum([terrain.feet(box, body) == 0 for body in some])

    aims = [aim for aim in dict.fromkeys(_about(span, marks)) if board.has(aim) and aim not in board.solid]
    aims = [aim for aim in aims if terrain.feet(me, Body(*aim)) <= ploy.far and not holds(aim, spared)]
    aims.sort(key=lambda aim: -holds(aim, bodies))
    return [aim for aim in aims if terrain.in_sight(board, me, Body(*aim))][:AIMS_TRIED]


def _box(span: Span, aim: Square) -> Body:
    size = max(1, (span.area or 0) // SQUARE_FEET)
    side = {"sphere": 2 * size + 1, "cube": size}.get(span.shape, 1)
    return Body(aim[0] - (side - 1) // 2, aim[1] - (side - 1) // 2, side)


def _about(span: Span, marks: list[Square]) -> Iterator[Square]:
    """Each mark in the middle of the area, and at its edges and corners, which may leave a friend outside."""
    side = _box(span, (0, 0)).side
    for (across, down), (x, y) in product(product((0, (side - 1) // 2, -(side // 2)), repeat=2), marks):
        yield x + across, y + down
