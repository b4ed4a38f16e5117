"""All that stays the same from one fight of a setup to the next."""

from functools import cached_property

from hitcells.analysis.bots.memory import Memory
from hitcells.analysis.bots.mending import is_able
from hitcells.analysis.bots.side import LineUp, Side
from hitcells.analysis.bots.thrift import reserves
from hitcells.analysis.setup import Setup, party_of
from hitcells.engine.model.commands import ActNow, StartFight
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.questions import Unanswered
from hitcells.engine.model.state import State
from hitcells.engine.queries import Scene
from hitcells.engine.runner import open_scene, play


class Arena:
    """It holds one fight at a time: its sides are mustered anew for each."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.start = StartFight(setup.surprised)
        self.sides = {name: Side(name, tactics) for name, tactics in setup.tactics.items()}
        for side in self.sides.values():
            side.enemies = [other for other in self.sides.values() if other is not side]

        creatures, first = setup.state.creatures, next(iter(self.sides))
        self.husband(setup.state)
        self.repertoires = Memory(setup.state.rules)
        self.places = {name: 0 if each.sheet.side == first else setup.distance or 0 for name, each in creatures.items()}
        self.wards = [
            ActNow(name, Act(use=ward))
            for name, creature in creatures.items()
            if not self.sides[creature.sheet.side].is_frugal
            for ward in self.repertoires.of(creature).wards
        ]
        costs = {name: self.repertoires.of(creature).costs for name, creature in creatures.items()}
        self.legendary = [name for name in creatures if "legendary" in costs[name]]
        self.line_ups: dict[str, LineUp] = {}  # From the first fight, if all stand as it starts.
        self.has_board = any(each.place for each in creatures.values())
        self.has_lairs = any("lair" in each for each in costs.values())

    @cached_property
    def warded(self) -> State | None:
        """The setup's state once the wards are cast. None if that takes a die or a decision."""
        scene = open_scene(self.setup.state.copy())
        try:
            for ward in self.wards:
                if is_due(scene, ward):
                    play(scene, ward)
        except Unanswered:
            return None
        return scene.state

    def husband(self, start: State) -> None:
        """Set aside the later fights' shares of what the heroes have as this one starts."""
        to_come = self.setup.to_come
        if to_come.before_long_rest or to_come.before_short_rest:
            party = self.sides[party_of(self.setup.state.sheets().values())]
            heroes = [each for each in start.creatures.values() if each.sheet.side == party.name]
            party.reserves = {hero.id: reserves(hero, to_come) for hero in heroes}


def is_due(scene: Scene, ward: ActNow) -> bool:
    caster = scene.creatures.get(ward.actor)
    if caster is None or any(on.action == ward.action.use for on in caster.effects):
        return False
    return is_able(scene, caster, ward.action)
