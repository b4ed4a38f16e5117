"""Ordinary turns, in order of initiative. [srd.turns]"""

from collections.abc import Container, Iterator

from hitcells.engine.model.commands import Declare
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.effects import End
from hitcells.engine.model.events import InitiativeRolled, TurnStarted
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.steps import Advance, EndRound, EndTurn, PassTurn, Suffer, Walk
from hitcells.engine.rules import economy, effects, foreseen, overreach, turn
from hitcells.engine.rules.board.walking import note_intent
from hitcells.engine.rules.d20 import roll_check
from hitcells.engine.rules.outline import outline_of
from hitcells.engine.rules.scene import Scene, Steps


class Turns:
    simultaneous = False

    def this_turn(self, scene: Scene) -> End:
        name = scene.state.whose_turn
        return End("turn_end", scene.creatures[name].turns, name) if name else End("round_end", scene.state.round)

    def is_yet_to_act(self, scene: Scene, creature: Creature) -> bool:
        state = scene.state
        later = creature.id in state.order[state.turn + (state.phase == "turns") :]
        return state.fighting and state.round_of_fight == 1 and later

    def enrol(self, scene: Scene, only: Container[CreatureId] | None = None) -> None:
        """Ties go by Dexterity score, then roster order. Outside a fight there is only roster order."""
        state = scene.state
        current = state.whose_turn
        creatures = list(scene.creatures.values())
        if state.fighting:
            for creature in creatures:
                is_due = creature.initiative is None and (only is None or creature.id in only)
                if is_due and creature.owner not in scene.creatures and creature.status != "dead":
                    _roll_initiative(scene, creature)
            creatures.sort(key=lambda creature: (-(creature.initiative or 0), -creature.sheet.abilities.dex))
        state.order = tuple(
            [creature.id for creature in (_with_summoned(scene, creatures) if state.summoned else creatures)]
        )
        if current is not None:
            state.turn = state.order.index(current)

    def withdraw(self, scene: Scene) -> Steps:
        state = scene.state
        current = state.whose_turn
        state.turn = sum(name in scene.creatures for name in state.order[: state.turn])
        state.order = tuple(name for name in state.order if name in scene.creatures)
        if current is None or current in scene.creatures:
            return ()
        return self.pass_turn(scene, state.turn, go_on=True)

    def advance(self, scene: Scene, go_on: bool) -> Steps:
        state = scene.state
        if state.phase == "between":
            return self._start_round(scene)
        name = state.order[state.turn]
        turn.end_turn(scene, scene.creatures[name])
        if scene.pending:
            return [PassTurn(name, go_on)]
        return self.pass_turn(scene, state.turn + 1, go_on)

    def _start_round(self, scene: Scene) -> Steps:
        if not scene.state.fighting:
            self.enrol(scene)
        turn.start_round(scene)
        scene.state.phase = "turns"
        return self.pass_turn(scene, 0, go_on=False)

    def pass_turn(self, scene: Scene, place: int, go_on: bool) -> Steps:
        """Start the turn of the first one living from this place in the order on."""
        state = scene.state
        while place < len(state.order):
            creature = scene.creatures[state.order[place]]
            if creature.status != "dead":
                state.turn = place
                state.moment += 1
                if creature.readied is not None:
                    effects.drop_readied(scene, creature)
                scene.emit(TurnStarted(creature.id))
                steps = turn.start_turn(scene, creature)
                plan = creature.declaration
                return steps if plan is None else [*steps, *_carry_out(scene, creature, plan)]
            creature.declaration = None
            place += 1
        turn.end_round(scene)
        return self._start_round(scene) if go_on else ()

    def break_off(self, scene: Scene) -> Steps:
        return [EndTurn(scene.state.order[scene.state.turn]), EndRound(go_on=False)]

    def play_round(self, scene: Scene, declarations: dict[CreatureId, Declaration]) -> Steps:
        awaited = {name: each for name, each in declarations.items() if foreseen.must_wait(scene, declarations, name)}
        present = {
            name: economy.as_meant(scene, scene.creatures[name], each)
            for name, each in declarations.items()
            if name not in awaited
        }
        return [Declare(dict(present)), Advance(scene.state.round, awaited)]

    def declare(self, scene: Scene, creature: Creature, declaration: Declaration | None, in_turn: bool) -> Steps:
        """Outside its turn a declaration is a plan, carried out when its next turn comes."""
        if declaration is None or not in_turn:
            creature.declaration = declaration
            return ()
        if scene.state.whose_turn == creature.id:
            return _carry_out(scene, creature, declaration)
        # Its turn only seems to go on, so the end of it will not come again.
        if creature.ambushed:
            raise Refused("surprised", creature.id)
        return [*_carry_out(scene, creature, declaration), Suffer(creature.id, "push_on")]

    def still_to_come(self, scene: Scene, creature: Creature) -> Declaration:
        return creature.declaration or Declaration()

    def cut_down(self, scene: Scene, creature: Creature, rest: Declaration) -> None:
        creature.declaration = None if rest.is_empty else rest

    def next_action(self, scene: Scene, creature: Creature) -> End:
        return End("turn_start", creature.turns + 1, creature.id)

    def dodge_end(self, scene: Scene, creature: Creature) -> End:
        return self.next_action(scene, creature)


def pass_turn(scene: Scene, step: PassTurn) -> Steps:
    """If the GM has removed the creature meanwhile, the turn has passed already."""
    turns, state = scene.initiative, scene.state
    if isinstance(turns, Turns) and state.whose_turn == step.creature:
        return turns.pass_turn(scene, state.turn + 1, step.go_on)
    return ()


def _with_summoned(scene: Scene, creatures: list[Creature], owner: Creature | None = None) -> Iterator[Creature]:
    """Each comes right after its owner. [feature.summons]"""
    for creature in creatures:
        if scene.creatures.get(creature.owner or "") is owner:
            if owner is not None:
                creature.initiative = owner.initiative
            yield creature
            yield from _with_summoned(scene, [each for each in scene.creatures.values() if each.owner], creature)


def _roll_initiative(scene: Scene, creature: Creature) -> None:
    roll = roll_check(scene, creature, "dex", "initiative", bonus=creature.sheet.initiative)
    creature.initiative = roll.total
    scene.emit(InitiativeRolled(creature.id, roll))


def _has_bonus_action(creature: Creature, declaration: Declaration) -> bool:
    if declaration.bonus is not None and economy.cost(creature, declaration.bonus) != "free":
        return True
    return economy.cost(creature, declaration) == "bonus"


def _carry_out(scene: Scene, creature: Creature, declaration: Declaration) -> Steps:
    """Take the turn's action and bonus action, where the declaration needs them, and list what it does."""
    outline, move = outline_of(scene, creature, declaration), declaration.move
    is_second_bonus = creature.acted_bonus and _has_bonus_action(creature, declaration)
    if is_second_bonus or (creature.acted and outline.cost == "action"):
        raise Refused("already_acted", creature.id)
    if not outline.is_plain or creature.acted or creature.acted_bonus:
        overreach.take_up(scene, creature, declaration, outline, True)
    if creature.place is not None:
        note_intent(scene, creature, declaration)
    if outline.cost == "action":
        creature.acted, creature.spare_action = not creature.spare_action, False
        creature.last_declaration = declaration
    creature.declaration = None

    steps = outline.first + outline.rest
    if move is None and not declaration.move_first:
        return steps
    walk = Walk(creature.id, move.provokes, move.stand, declaration) if move else Walk(creature.id, (), stand=False)
    return [walk, *steps] if declaration.move_first else [*steps, walk]
