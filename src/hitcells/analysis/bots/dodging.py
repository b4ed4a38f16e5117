"""When a Dodge is worth a turn."""

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.side import by_hp
from hitcells.analysis.bots.view import View, staying_power
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature


def worth_of_dodging(view: View) -> float:
    """The damage that it would be spared: Exposed, it takes double. [exposed.dodge, round.dodge]"""
    scene, me, side = view.scene, view.me, view.side
    # The last who stands has nobody to win the fight for it meanwhile.
    if side.is_careless or view.mine.is_mindless or len(side.standing) < 2:
        return 0.0
    if queries.exposing_injuries(scene, me) or scene.health.is_bloodied(me):
        return 0.0
    state, causes = scene.state, queries.exposure(scene, me)
    lasts = any(ends is None or ends.at != "round_end" or ends.number > state.round for _, ends in causes)
    foes = attackers(view)
    if not lasts and not scene.initiative.simultaneous:
        foes = [foe for foe in foes if foe.id in state.order[state.turn :]]
    elif not lasts and scene.rules.dodge_from == "its_step":
        return 0.0  # The blows fall before its step, and the round's end does the same for nothing.
    expected = 2 * sum([view.threat(foe) for foe in foes], 0.0)
    # Only a blow that matters is worth a turn: the nearer to the end of its strength, the more so.
    return (expected - expected / 2 * (1 - worth.SWAY)) * min(1.0, expected / max(1, staying_power(me, view.mine)))


def attackers(view: View) -> list[Creature]:
    """Those who have come to blows with it, or all who can get at it if it is the weakest of its side."""
    me = view.me
    able = [foe for foe in view.foes if queries.can_act(foe)]
    if min(view.side.standing.values(), key=by_hp) is not me:
        near = {foe.id for foe in view.beside()} if view.stance else set()
        return [foe for foe in able if foe.id in near and len(foe.engaged) < 2]
    return [foe for foe in able if view.gap(foe) <= foe.sheet.speed + view.memory.of(foe).range]
