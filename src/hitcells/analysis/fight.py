"""Playing one fight: the bots declare, and the engine's `play` does the rest."""

from typing import NamedTuple

from msgspec.structs import replace

from hitcells.analysis.arena import Arena, is_due
from hitcells.analysis.bots import bot, morale, worth
from hitcells.analysis.bots.field import Field
from hitcells.analysis.bots.lots import by_lot
from hitcells.analysis.bots.memory import Plan
from hitcells.analysis.bots.port import BotPort
from hitcells.analysis.bots.side import Side
from hitcells.analysis.bots.view import Ground
from hitcells.analysis.places import Places
from hitcells.analysis.standings import NEWS, Standings
from hitcells.engine import queries
from hitcells.engine.model.commands import ActNow, ChangeCondition, Correct, Declare, Next, Place, PlayRound
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.events import ActionTaken, AttackRolled, Event, Walked
from hitcells.engine.model.names import Cost, CreatureId
from hitcells.engine.model.state import State
from hitcells.engine.model.steps import Step
from hitcells.engine.queries import MOVEMENT
from hitcells.engine.runner import open_scene, play
from hitcells.engine.runner.agenda import SILENCE

AFTERMATH_ROUNDS = 100

_NEXT = Next()
_SEEN = NEWS | {AttackRolled, ActionTaken, Walked}
_NUMBER_BITS = 40  # A fight's dice come from the seed and its number together.


class Frame(NamedTuple):
    told: int  # How many events had happened.
    state: State


class Fight:
    """One fight and its aftermath, played as it is made. Its events go to `log`, if there is one.

    On a board, `frames` then has how things stood after each command that moved or hurt anyone.
    A `start` stands in for the setup's state: the same creatures, or fewer, as earlier fights have left them.
    """

    def __init__(
        self, arena: Arena, seed: int, number: int, log: list[Event] | None = None, start: State | None = None
    ) -> None:
        ready = arena.warded if start is None and log is None else None
        state = (ready or start or arena.setup.state).copy()
        self._arena = arena
        self._log = log
        self.frames: list[Frame] = []
        self._is_filmed = log is not None and arena.has_board
        port = BotPort(seed << _NUMBER_BITS | number)
        self.scene = open_scene(state, port)
        field = None if arena.setup.distance is None else Field(arena.places)
        self._places = field and Places(self.scene, field)
        self._ground = port.ground = Ground(self.scene, arena.sides, arena.repertoires, field, port.random)
        self.standings = Standings(arena, self.scene, port.random, is_usual=ready is not None)
        self.rounds = 0

        if ready is None:
            self._cast_wards()
        self._open()
        (self._fight_in_rounds if state.phase == "declaring" else self._fight_in_turns)()
        self.finished = not self.standings.contested
        self.winner: str | None = None
        for side in arena.sides.values():
            if side.standing and self.finished:
                self.winner = side.name
        self._play_out()
        self.scene.port = SILENCE  # The bots' port refers back to the scene, and such a ring would outlive the fight.
        self.attacks = self.standings.attacks
        if log is not None:
            log += self.scene.events

    def _cast_wards(self) -> None:
        for ward in self._arena.wards:
            if is_due(self.scene, ward):
                self._play(ward)
        self.standings.take_strength()

    def _open(self) -> None:
        self._play(self._arena.start)
        if self._places:
            self._places.state(self.scene.creatures)
        self._play(_NEXT)

    def _fight_in_turns(self) -> None:
        ground, standings, arena, state = self._ground, self.standings, self._arena, self.scene.state
        last_round = state.round + arena.setup.round_limit - 1
        while standings.contested and state.round <= last_round:
            if arena.has_lairs:
                self._take_lair_actions()
            name = state.order[state.turn]
            me = state.creatures[name]
            side = arena.sides[me.sheet.side]
            if morale.is_lost(side):
                self._give_up(side)
            plan = bot.plan(ground, me) if standings.contested else None
            if plan is not None:
                if self._places:
                    self._places.expect({name: plan})
                self._play(Declare({name: plan.declaration}))
                side.tended.clear()
            if (side.own or side.muster()).strikes_freely and ground.memory.guise(me).strikes_freely:
                self._take_free_actions(name, plan)
            if arena.legendary:
                self._take_legendary_actions([other for other in arena.legendary if other != name])
            if standings.contested:
                self._play(_NEXT)
        self.rounds = min(state.round, last_round) - state.first_round + 1

    def _fight_in_rounds(self) -> None:
        """What is declared cannot be taken back, so a round is played to its end before the fight is judged."""
        arena = self._arena
        self.rounds = 1
        while self.standings.contested:
            self._confer()
            if arena.has_lairs:
                self._take_lair_actions()
            plans, free = self._plan_round(), self._free_handed()
            if self._places or arena.legendary or free:
                self._play_by_steps(plans, free)
            elif self._is_filmed:  # The same round, with a frame for each step.
                self._play_steps(plans)
                self._play(PlayRound())
            else:
                self._play(PlayRound({name: plan.declaration for name, plan in plans.items()}))
            for side in arena.sides.values():
                if morale.is_lost(side):
                    self._give_up(side)
            if not self.standings.contested or self.rounds == arena.setup.round_limit:
                return
            self.rounds += 1
            self._play(_NEXT)

    def _plan_round(self) -> dict[CreatureId, Plan]:
        ground, plans = self._ground, {}
        for side in ground.sides.values():
            side.is_conferring = True
        for me in self.scene.creatures.values():
            if me.status == "up" and (plan := bot.plan(ground, me)) is not None:
                plans[me.id] = plan
        for side in ground.sides.values():
            side.is_conferring, side.ranking = False, None
        return plans

    def _free_handed(self) -> list[Creature]:
        """Those who have a free action that harms."""
        found: list[Creature] = []
        for side in self._arena.sides.values():
            if (side.own or side.muster()).strikes_freely:
                found += [me for me in side.standing.values() if self._ground.memory.guise(me).strikes_freely]
        return found

    def _give_up(self, side: Side) -> None:
        events = self.standings.give_up(side)
        if self._log is not None:
            self._log += events

    def _confer(self) -> None:
        for side in self._arena.sides.values():
            side.confer()

    def _play_steps(self, plans: dict[CreatureId, Plan]) -> None:
        """All but the round's end. As a GM does it, distances are stated once everyone has moved."""
        scene, field = self.scene, self._ground.field
        if self._places:
            self._places.expect(plans)
        self._play(Declare({name: plan.declaration for name, plan in plans.items()}))
        if not all(plan.declaration.is_empty for plan in plans.values()):
            self._play(_NEXT)  # It locks them.
        while queries.next_step(scene):
            self._play(_NEXT)
            if field is not None and scene.state.step == MOVEMENT:
                self._state_distances(field, plans)

    def _play_by_steps(self, plans: dict[CreatureId, Plan], free: list[Creature]) -> None:
        """What has no step comes after the last."""
        scene, random = self.scene, self._ground.random
        self._play_steps(plans)
        self._confer()
        # These do not happen at once, so lots are drawn: the roster's order would favour one side.
        for me in by_lot(free, random):
            self._take_free_actions(me.id, plans.get(me.id))
        if self._arena.legendary:
            legendary = [me.id for me in by_lot(self._legendary(), random)]
            for _ in scene.living()[1:]:
                if not self._take_legendary_actions(legendary):
                    break
        self._play(PlayRound())

    def _legendary(self) -> list[Creature]:
        return [self.scene.creatures[name] for name in self._arena.legendary if name in self.scene.creatures]

    def _state_distances(self, field: Field, plans: dict[CreatureId, Plan]) -> None:
        for name, plan in plans.items():
            declaration = plan.declaration
            for act in (
                (declaration, declaration.bonus) if declaration.move_first and name in self.scene.creatures else ()
            ):
                if act is not None and act.distance is not None:
                    gap = field.gap(field.places[name], act.target or act.targets[0])
                    if gap != act.distance:
                        self._play(Correct(name, bonus=act is not declaration, distance=gap))

    def _take_free_actions(self, name: CreatureId, plan: Plan | None) -> None:
        """The harmful ones: each once a turn, and a spell not in the turn in which it was cast."""
        done: tuple[str | None, ...] = (plan.declaration.use,) if plan else ()
        while act := self._take(name, "free", done):
            done += (act.use,)

    def _take_legendary_actions(self, names: list[CreatureId]) -> bool:
        """One each, as at the end of another's turn. Return whether any was taken."""
        creatures = [self.scene.creatures[name] for name in names if name in self.scene.creatures]
        able = [each.id for each in creatures if each.legendary_actions_spent < each.sheet.legendary_actions]
        return bool([name for name in able if self._take(name, "legendary")])

    def _take_lair_actions(self) -> None:
        for reminder in queries.reminders(self.scene):
            if reminder.what == "lair":
                self._take(reminder.creature, "lair")

    def _take(self, name: CreatureId, cost: Cost, done: tuple[str | None, ...] = ()) -> Act | None:
        me = self.scene.creatures.get(name)
        if me is None or not self.standings.contested or not (act := bot.extra(self._ground, me, cost, done)):
            return None
        self._play(ActNow(name, act, push=self._ground.pushes(me)))
        return act

    def _play_out(self) -> None:
        """The aftermath: nobody attacks, distance is no object, and whoever is able tends their own side."""
        state, sides = self.scene.state, self._arena.sides.values()
        ground, self._places = self._ground if self._places is None else replace(self._ground, field=None), None
        for side in sides:
            side.is_at_peace = True
        if self._arena.has_board:
            self._leave_the_board()
        if self.winner is not None:
            self._cut_free(self._arena.sides[self.winner])
        last_round = state.round + AFTERMATH_ROUNDS
        while self._needs_tending(ground) and state.round < last_round:
            for side in sides:
                side.tended.clear()
            if state.phase == "declaring":
                self._play(PlayRound(self._tend_together(ground)))
                continue
            self._play(_NEXT)
            if (name := state.whose_turn) and (plan := bot.tend(ground, state.creatures[name])):
                self._play(Declare({name: plan.declaration}))

    def _needs_tending(self, ground: Ground) -> bool:
        for side in ground.sides.values():  # noqa: SIM110 - a generator costs several times as much here
            if side.in_peril or (side.slain and bot.would_raise(ground, side)):
                return True
        return False

    def _tend_together(self, ground: Ground) -> dict[CreatureId, Declaration]:
        """Medics choose their patients first."""
        helpers: list[Creature] = []
        for me in self.scene.creatures.values():
            side = ground.sides[me.sheet.side]
            if me.status == "up" and (side.in_peril or side.slain):
                helpers.append(me)
        helpers.sort(key=lambda me: ground.sides[me.sheet.side].rank_as_a_medic(me))
        return {me.id: plan.declaration for me in helpers if (plan := bot.tend(ground, me))}

    def _leave_the_board(self) -> None:
        """It is no news, so the log is spared it."""
        self._is_filmed = False
        if placed := [name for name, each in self.scene.creatures.items() if each.place]:
            play(self.scene, Place(dict.fromkeys(placed)))
            self.scene.events.clear()

    def _cut_free(self, victors: Side) -> None:
        """The victors free their own from a beaten enemy's hold, which would hurt them for ever."""
        for victim in [*victors.standing.values(), *victors.out.values()]:
            for on in victim.effects:
                holds = (
                    on.ends is None
                    and any(on.source in enemy.out for enemy in victors.enemies)
                    and on in victim.effects
                )
                if holds and on.action and worth.of_effect(on.effect).hp < 0:
                    self._play(ChangeCondition(victim.id, remove_effect=queries.handle(on)))

    def _play(self, command: Step) -> None:
        """Play it, and take note of all that has happened since the last time."""
        play(self.scene, command)
        events = self.scene.events
        self.standings.hear(events)
        if self._places:
            self._places.follow(events)
        if self._log is not None:
            self._log += events
            if self._is_filmed and (not self.frames or any(type(event) in _SEEN for event in events)):
                self.frames.append(Frame(len(self._log), self.scene.state.copy()))
        events.clear()
