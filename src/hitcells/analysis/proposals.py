"""What the bots would declare for some creatures of a live fight."""

from collections.abc import Collection, Mapping
from random import Random

from msgspec.structs import replace

from hitcells.analysis.arena import Arena
from hitcells.analysis.bots import bot
from hitcells.analysis.bots.view import Ground
from hitcells.analysis.setup import ROUND_LIMIT, Setup
from hitcells.analysis.standings import Standings
from hitcells.engine.model.commands import ActNow
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.names import Cost, CreatureId
from hitcells.engine.model.state import State
from hitcells.engine.runner import open_scene
from hitcells.scenario.staging import Tactic, Weather


def propose(
    state: State, names: Collection[CreatureId], tactics: Mapping[str, tuple[Tactic, ...]]
) -> dict[CreatureId, Declaration]:
    """One who has nothing worth doing gets an empty declaration. The same state gives the same answer."""
    sides = dict.fromkeys(state.creatures[name].sheet.side for name in names)
    found: dict[CreatureId, Declaration] = {}
    for side in sides:
        ground = _ground_for(side, state, tactics)
        for me in ground.scene.living():
            if me.id in names and me.sheet.side == side:
                plan = bot.plan(ground, me)
                found[me.id] = plan.declaration if plan else Declaration(push=False)
    return found


def propose_out_of_turn(
    state: State, name: CreatureId, cost: Cost, tactics: Mapping[str, tuple[Tactic, ...]]
) -> ActNow | None:
    """A legendary or a lair action, if any is worth taking now."""
    ground = _ground_for(state.creatures[name].sheet.side, state, tactics)
    me = ground.scene.creatures[name]
    act = bot.extra(ground, me, cost)
    return None if act is None else ActNow(name, act, push=ground.pushes(me))


def _ground_for(side: str, state: State, tactics: Mapping[str, tuple[Tactic, ...]]) -> Ground:
    """The fight as this side knows it: with nobody's declaration, and no hidden enemy among its foes."""
    known = replace(state, waiting=(), creatures={name: _undeclared(each) for name, each in state.creatures.items()})
    by_side = {each.sheet.side: tactics.get(each.sheet.side, ()) for each in known.creatures.values()}
    arena = Arena(Setup(known, by_side, None, (), Weather(state.rain, state.frost), ROUND_LIMIT))
    scene = open_scene(known)
    random = Random(state.moment).random
    standings = Standings(arena, scene, random)
    for name, creature in known.creatures.items():
        if creature.sheet.hidden and creature.sheet.side != side:
            standings.strike_off(name)
    own = arena.sides[side]
    if not own.foes:  # A Bloodied player may yet push on, so the fight is not over as it is among bots.
        own.foes |= {name: each for enemy in own.enemies for name, each in enemy.out.items() if each.status == "up"}
    own.confer()
    return Ground(scene, arena.sides, arena.repertoires, None, random)


def _undeclared(creature: Creature) -> Creature:
    return replace(creature, declaration=None, last_declaration=None)
