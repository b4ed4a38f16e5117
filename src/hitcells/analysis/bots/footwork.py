"""Where a bot goes, besides where its action takes it."""

from hitcells.analysis.bots.field import Route
from hitcells.analysis.bots.stance import OnTheBoard
from hitcells.analysis.bots.view import Pick, View
from hitcells.engine import queries
from hitcells.engine.model.declarations import Act, Move
from hitcells.engine.queries import ADJACENT


def rush(view: View) -> Pick | None:
    """A bonus action that gets it to an enemy whom one move would not."""
    mine = view.mine
    act = Act(do="dash") if "dash" in view.hand.also else mine.rush
    if act is None or not (view.foes and view.feet and mine.closes_in):
        return None
    is_far = min([view.gap(foe) for foe in view.foes]) > view.feet + max(mine.reach, ADJACENT)
    return Pick(0.0, act) if is_far and not queries.hindrance(view.scene, view.me, act) else None


def dash(view: View, pick: Pick | None) -> Pick | None:
    """In place of `pick`, if that is nothing. One who fights hand to hand would rather run than make a poor throw."""
    mine = view.mine
    if pick is not None and not (mine.closes_in and pick.ploy and pick.ploy.shoots and pick.worth < mine.threat / 2):
        return None
    if not view.foes or not view.feet or not mine.by_use["harm"]:
        return None
    nearest, reach = min(view.foes, key=view.gap), max(mine.reach, ADJACENT)
    too_far = view.gap(nearest) > view.feet + reach
    if view.board and pick is None and not too_far:  # The way round may be longer.
        too_far = view.spot(nearest, reach) is None
    route = Route(nearest.id, ADJACENT if mine.closes_in else mine.range, view.feet + view.speed)
    return Pick(0.0, Act(do="dash"), None, route) if too_far else None


def manoeuvre(view: View, main: Pick | None) -> Route | None:
    """Where it goes after acting, if the action took no movement."""
    mine = view.mine
    if view.stance is None or not view.feet or not view.foes or not mine.staples:
        return None
    nearest = min(view.foes, key=view.gap)
    gap = view.gap(nearest)
    wanted = max(mine.reach, ADJACENT) if mine.closes_in else mine.range
    if gap > wanted or not (main or view.stance.sees(nearest)):
        return Route(nearest.id, wanted, view.feet)
    if not main or mine.closes_in:
        return None
    back = Route(nearest.id, wanted, view.feet, back=True)
    if view.side.skirmishes and gap < min(wanted, 3 * nearest.sheet.speed):
        return back
    return back if view.board and _gets_clear(view, view.board, back) else None


def _gets_clear(view: View, stance: OnTheBoard, route: Route) -> bool:
    """Whether it is within one move of an enemy's blows, and can get beyond them all unharmed."""
    threats = [(foe, view.memory.of(foe)) for foe in view.foes]
    reaches = [(foe, foe.sheet.speed + theirs.reach) for foe, theirs in threats if theirs.closes_in]
    if not any(ADJACENT < stance.gap(foe) <= feet for foe, feet in reaches):
        return False
    return all(stance.gap(foe, route) > feet for foe, feet in reaches) and not view.provoked(route)


def move(view: View, route: Route | None) -> Move | None:
    """The route, as the engine is told it."""
    if view.board is None or route is None:
        return Move(provokes=tuple([foe.id for foe in view.provoked(route)]), stand=view.stands_up)
    if not (way := view.board.way(route)):
        return Move(stand=True) if view.stands_up else None
    if view.scene.initiative.simultaneous:
        view.side.bound[view.me.id] = way[-1]
    # To go toward someone is to follow it until it is in reach, which only one who would come to blows wants.
    if route.gap <= max(view.mine.reach, ADJACENT) and view.board.is_clear(route):
        return Move(toward=route.goal, stand=view.stands_up)
    return Move(to=way[-1], stand=view.stands_up)
