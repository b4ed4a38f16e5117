"""Playing one fight: the bots declare, and the engine's `play` does the rest."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from hitcells.analysis.arena import Arena
from hitcells.analysis.bots.bot import Plan
from hitcells.analysis.bots.field import Field, Route
from hitcells.analysis.bots.port import BotPort
from hitcells.analysis.bots.view import Ground
from hitcells.analysis.standings import NEWS, Standings
from hitcells.engine import queries
from hitcells.engine.model.commands import ActNow, Correct, Next, PlayRound
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.events import AttackRolled, Event, Moved
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.steps import Step
from hitcells.engine.queries import MOVEMENT, hindrance
from hitcells.engine.runner import open_scene, play

AFTERMATH_ROUNDS = 100

_NEXT = Next()
_OF_NOTE = NEWS | {AttackRolled}
_NUMBER_BITS = 40  # A fight's dice come from the seed and its number together.


class Fight:
    """One fight and its aftermath, played as it is made. Its events go to `log`, if there is one."""

    def __init__(self, arena: Arena, seed: int, number: int, log: list[Event] | None = None) -> None:
        state = arena.setup.state.copy()
        self._arena = arena
        self._log = log
        self._field = None if arena.setup.distance is None else Field(arena.places)
        self._routes: dict[CreatureId, Route] = {}  # Declared, and not yet walked.
        port = BotPort(seed << _NUMBER_BITS | number, arena.bots, state.creatures, self._field)
        self.scene = open_scene(state, port)
        self.standings = Standings(arena, self.scene)
        self.attacks = self.rounds = 0

        self._open()
        together = state.phase == "declaring"
        is_plain = not together and self._field is None
        self._ground = Ground(self.scene, arena.repertoires, self._field, port.random, together, is_plain)
        (self._fight_in_rounds if together else self._fight_in_turns)()
        standing = [side.name for side in arena.sides if side.standing]
        self.finished = len(standing) < 2
        self.winner = standing[0] if len(standing) == 1 else None
        self._play_out()
        if log is not None:
            log += self.scene.events

    def _open(self) -> None:
        for name, ward in self._arena.wards:
            creature, act = self.scene.creatures[name], Act(use=ward)
            warded = any(ongoing.action == ward for ongoing in creature.effects)
            if (
                name in self._arena.bots[name].side.standing
                and not warded
                and hindrance(self.scene, creature, act) is None
            ):
                self._play(ActNow(name, act))
        self._play(self._arena.start)
        self._play(_NEXT)

    def _fight_in_turns(self) -> None:
        scene, ground, standings = self.scene, self._ground, self.standings
        state = scene.state
        creatures, bots, legendary = state.creatures, self._arena.bots, self._arena.legendary
        has_extras = bool(legendary or self._arena.with_free_actions)
        last_round = state.round + self._arena.setup.round_limit - 1
        while standings.contested and state.round <= last_round:
            name = state.order[state.turn]
            bot = bots[name]
            if plan := bot.plan(ground, creatures[name]):
                if self._field is not None:
                    self._routes = {name: plan.route} if plan.route else {}
                self._play_all(plan.steps)
                if bot.side.tended:
                    bot.side.tended.clear()
            if has_extras:
                if bot.has_free_actions:
                    self._take_free_actions(name, plan)
                self._take_legendary_actions(other for other in legendary if other != name)
            if standings.contested:
                self._play(_NEXT)
        self.rounds = min(state.round, last_round) - state.first_round + 1

    def _fight_in_rounds(self) -> None:
        """What is declared cannot be taken back, so a round is played to its end before the fight is judged."""
        arena, ground, creatures = self._arena, self._ground, self.scene.creatures
        self.rounds = 1
        while self.standings.contested:
            for side in arena.sides:
                side.confer()
            plans = {name: plan for name, bot in arena.bots.items() if (plan := bot.plan(ground, creatures[name]))}
            if self._field is not None or arena.legendary or arena.with_free_actions:
                self._play_by_steps(plans)
            else:
                self._play(PlayRound({name: plan.declaration for name, plan in plans.items()}))
            if not self.standings.contested or self.rounds == arena.setup.round_limit:
                return
            self.rounds += 1
            self._play(_NEXT)

    def _play_by_steps(self, plans: dict[CreatureId, Plan]) -> None:
        """As a GM does it: distances are stated once everyone has moved, and what has no step comes after the last."""
        scene, arena, random = self.scene, self._arena, self._ground.random
        self._routes = {name: plan.route for name, plan in plans.items() if plan.route is not None}
        for plan in plans.values():
            self._play_all(plan.steps)
        while queries.steps_ahead(scene):
            self._play(_NEXT)
            if self._field is not None and scene.state.step == MOVEMENT:
                self._state_distances(self._field, plans)

        for side in arena.sides:
            side.confer()
        # These do not happen at once, so lots are drawn: the roster's order would favour one side.
        for name in sorted(arena.with_free_actions, key=lambda _: random()):
            self._take_free_actions(name, plans.get(name))
        if legendary := sorted(arena.legendary, key=lambda _: random()):
            for _ in scene.living()[1:]:
                if not self._take_legendary_actions(legendary):
                    break
        self._play(PlayRound())

    def _state_distances(self, field: Field, plans: dict[CreatureId, Plan]) -> None:
        for name, plan in plans.items():
            declaration = plan.declaration
            for act in (declaration, declaration.bonus) if declaration.move_first else ():
                if act is not None and act.distance is not None:
                    gap = field.gap(field.places[name], act.target or act.targets[0])
                    if gap != act.distance:
                        self._play(Correct(name, bonus=act is not declaration, distance=gap))

    def _take_free_actions(self, name: CreatureId, plan: Plan | None) -> None:
        """Such as Action Surge and auras: each once a turn, and a spell not in the turn in which it was cast."""
        bot, creature = self._arena.bots[name], self.scene.creatures[name]
        done = [plan.declaration.use] if plan else []
        while self.standings.contested and (act := bot.extra(self._ground, creature, "free", done)):
            done.append(act.use)
            self._play(ActNow(name, act, push=bot.side.pushes))

    def _take_legendary_actions(self, names: Iterable[CreatureId]) -> bool:
        """One each, as at the end of another's turn. Return whether any was taken."""
        taken = False
        for name in names:
            bot, creature = self._arena.bots[name], self.scene.creatures[name]
            has_any = creature.legendary_actions_spent < creature.sheet.legendary_actions
            if has_any and self.standings.contested and (act := bot.extra(self._ground, creature, "legendary")):
                self._play(ActNow(name, act, push=bot.side.pushes))
                taken = True
        return taken

    def _play_out(self) -> None:
        """The aftermath: nobody attacks, distance is no object, and whoever is able tends their own side."""
        state, sides, bots = self.scene.state, self._arena.sides, self._arena.bots
        ground = self._ground if self._field is None else replace(self._ground, field=None)
        self._routes = {}
        last_round = state.round + AFTERMATH_ROUNDS
        while [side for side in sides if side.in_peril] and state.round < last_round:
            for side in sides:
                side.tended.clear()
            if state.phase == "declaring":
                helpers = sorted(bots, key=lambda name: not bots[name].repertoire.is_medic)
                plans = {name: bots[name].tend(ground, state.creatures[name]) for name in helpers}
                self._play(PlayRound({name: plan.declaration for name, plan in plans.items() if plan}))
                continue
            self._play(_NEXT)
            if (name := state.whose_turn) and (plan := bots[name].tend(ground, state.creatures[name])):
                self._play_all(plan.steps)

    def _play(self, command: Step) -> None:
        self._play_all((command,))

    def _play_all(self, steps: Sequence[Step]) -> None:
        """Play the steps, and take note of all that has happened since the last time."""
        scene = self.scene
        for step in steps:
            play(scene, step)
        events = scene.events
        for event in events:
            if type(event) in _OF_NOTE:
                if type(event) is AttackRolled:
                    self.attacks += 1
                else:
                    self.standings.hear(event)
        if self._routes and self._field is not None:
            movers = [event.creature for event in events if isinstance(event, Moved)]
            self._field.walk({name: self._routes.pop(name) for name in movers if name in self._routes})
        if self._log is not None:
            self._log += events
        events.clear()
