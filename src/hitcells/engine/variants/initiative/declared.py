"""Declared rounds: everyone says what they will do, and it happens in five simultaneous steps."""

from collections.abc import Container

from msgspec.structs import replace

from hitcells.engine.model.commands import Declare
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, without_action
from hitcells.engine.model.effects import End
from hitcells.engine.model.events import RoundLocked, RoundStepStarted
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.steps import (
    Activate,
    Advance,
    CloseRoundStep,
    EndRound,
    EndTurn,
    FixRoundStep,
    StartTurn,
    Step,
)
from hitcells.engine.rules import economy, effects, resources, space, turn
from hitcells.engine.rules.actions import is_care, perform
from hitcells.engine.rules.aiming import engages
from hitcells.engine.rules.board.walking import note_intent
from hitcells.engine.rules.legality import activity_of, inability, is_something
from hitcells.engine.rules.moving import move_all
from hitcells.engine.rules.scene import Scene, Steps

RANGED, MELEE, OTHER, MOVEMENT, LATE = 1, 2, 3, 4, 5

_STEPS = {"spell": RANGED, "ranged": RANGED, "melee": MELEE, "other": OTHER}


class DeclaredRounds:
    simultaneous = True

    def this_turn(self, scene: Scene) -> End:
        return End("round_end", scene.state.round)

    def is_yet_to_act(self, scene: Scene, creature: Creature) -> bool:
        """Everyone acts at once, so only the surprised are."""
        return creature.ambushed

    def enrol(self, scene: Scene, only: Container[CreatureId] | None = None) -> None:
        scene.state.order = ()

    def withdraw(self, scene: Scene) -> Steps:
        return ()

    def advance(self, scene: Scene, go_on: bool) -> Steps:
        state = scene.state
        if state.phase == "between":
            state.phase = "declaring"
            turn.start_round(scene)
            return [StartTurn(creature.id) for creature in scene.living()]
        if state.phase == "declaring":
            dodges = _lock(scene)
            if dodges or steps_ahead(scene):
                scene.emit(RoundLocked())
                return dodges

        ahead = steps_ahead(scene)
        if state.step < OTHER <= (ahead[0] if ahead else LATE):
            _begin_third_step(scene)
        if not ahead:
            state.step = LATE
            return [*(EndTurn(creature.id) for creature in scene.living()), EndRound(go_on)]
        state.step = ahead[0]
        scene.emit(RoundStepStarted(state.step))
        return _plan_movement(scene) if state.step == MOVEMENT else [*_wind_up(scene), FixRoundStep()]

    def break_off(self, scene: Scene) -> Steps:
        return [Advance(scene.state.round)]

    def play_round(self, scene: Scene, declarations: dict[CreatureId, Declaration]) -> Steps:
        if scene.state.phase != "between":
            return [Declare(dict(declarations))]
        # Turns start before the declarations, and a natural 20 may get one who is dying up in time.
        late = {name: each for name, each in declarations.items() if scene.creatures[name].status == "dying"}
        for name, declaration in declarations.items():
            if name not in late:
                creature = scene.creatures[name]
                economy.enforce(scene, creature, economy.faults(scene, creature, declaration, in_turn=False))
                self.declare(scene, creature, declaration, in_turn=False)
        return [*self.advance(scene, go_on=False), Declare(dict(late))]

    def declare(self, scene: Scene, creature: Creature, declaration: Declaration | None, in_turn: bool) -> Steps:
        """[round.declare]"""
        if scene.state.phase == "steps":
            raise Refused("locked")
        if declaration is not None and creature.status != "up":
            raise Refused("not_up", creature.id)
        if declaration is not None and creature.surprised:
            raise Refused("surprised", creature.id)
        creature.declaration = declaration
        return ()

    def still_to_come(self, scene: Scene, creature: Creature) -> Declaration:
        state, left = scene.state, creature.declaration or Declaration()
        if state.phase != "steps":
            return left
        step = step_of(creature, left) or 0
        # While a question holds up the fixing of a step, only the wind-ups have happened.
        unfixed = step == state.step and any(FixRoundStep() in task.agenda for task in state.waiting)
        is_over = step <= state.step and not unfixed
        if left.bonus is not None and (is_over or (unfixed and economy.is_wind_up(creature, left.bonus))):
            left = replace(left, bonus=None)
        if is_over or _dodges_early(scene, left):
            left = without_action(left)
        return replace(left, move=None, move_first=False) if state.step >= MOVEMENT else left

    def cut_down(self, scene: Scene, creature: Creature, rest: Declaration) -> None:
        if scene.state.phase == "steps" and creature.declaration is not None:  # Format 1 kept none at the lock.
            creature.kept_step = step_of(creature, creature.declaration)
        creature.declaration = None if rest.is_empty else rest

    def next_action(self, scene: Scene, creature: Creature) -> End:
        # What the GM does between two rounds belongs to the coming one, so it lasts into the one after.
        return End("step_three", scene.state.round + 1)

    def dodge_end(self, scene: Scene, creature: Creature) -> End:
        """[round.dodge]"""
        if scene.rules.dodge_from == "declaration":
            return End("round_end", scene.state.round)
        return self.next_action(scene, creature)


def step_of_act(creature: Creature, act: Act) -> int:
    """[round.steps]"""
    activity = activity_of(creature, act)
    if act.ready or activity is None:
        return RANGED if act.do == "cast" and not act.ready else OTHER
    return _STEPS[activity.kind]


def step_of(creature: Creature, declaration: Declaration) -> int | None:
    """The step of its actions; a bonus action goes with the main one. None if it only moves."""
    leading = declaration if declaration.use or declaration.do else declaration.bonus or declaration.second
    if leading is None:
        if not declaration.extras:
            return None
        leading = Act(use=declaration.extras[0])
    if creature.kept_step is not None and declaration == creature.declaration:
        return creature.kept_step
    return LATE if declaration.move_first else step_of_act(creature, leading)


def steps_ahead(scene: Scene) -> list[int]:
    """The steps of this round that have something in them and have not been played."""
    steps: set[int] = set()
    for creature in scene.creatures.values():
        declaration = creature.declaration
        if declaration is not None:
            if declaration.do is None or not _only_dodges(scene, declaration):
                steps.add(creature.kept_step or step_of(creature, declaration) or 0)
            if declaration.move is not None or declaration.move_first:
                steps.add(MOVEMENT)
    return [step for step in sorted(steps) if step > scene.state.step]


def _only_dodges(scene: Scene, declaration: Declaration) -> bool:
    return _dodges_early(scene, declaration) and not (declaration.bonus or declaration.second or declaration.extras)


def _dodges_early(scene: Scene, act: Act) -> bool:
    return act.do == "dodge" and not act.ready and scene.rules.dodge_from == "declaration"


def _lock(scene: Scene) -> list[Step]:
    """Close the declarations, and return the Dodges that count from now."""
    scene.state.phase = "steps"
    dodges: list[Step] = []
    for creature in scene.creatures.values():
        declaration = creature.declaration
        if declaration is not None:
            if is_something(declaration):
                creature.last_declaration = declaration
            creature.kept_step = step_of(creature, declaration)
            if faults := economy.faults(scene, creature, declaration, in_turn=False):
                economy.overrule(scene, creature, faults)
            economy.take(creature, declaration)
            closes_in = not declaration.move_first and not inability(creature)
            for step in economy.performances(scene, creature, declaration)[1]:
                if _dodges_early(scene, step.act):
                    dodges.append(step)
                elif closes_in:
                    _close_in(scene, creature, step.act)
    return dodges


def _close_in(scene: Scene, creature: Creature, act: Act) -> None:
    """[space.engaged]"""
    activity = activity_of(creature, act)
    if activity is not None and not (act.ready or act.target_lost) and engages(creature, activity, act):
        for name in act.named:
            if name in scene.creatures:
                space.come_to_blows(creature, scene.creatures[name])


def _begin_third_step(scene: Scene) -> None:
    """Last round's Dodge, Help and Ready run out, even if nobody acts in this step."""
    for creature in scene.creatures.values():
        if creature.readied is not None:
            effects.drop_readied(scene, creature)
        if creature.effects:
            effects.expire(scene, creature, "step_three", scene.state.round)


def _acts_now(scene: Scene, creature: Creature, declaration: Declaration) -> bool:
    return (creature.kept_step or step_of(creature, declaration)) == scene.state.step and creature.status != "dead"


def _wind_up(scene: Scene) -> list[Step]:
    steps: list[Step] = []
    for creature in scene.creatures.values():
        each = creature.declaration
        if each is not None and (each.bonus or each.extras) and _acts_now(scene, creature, each):
            steps += economy.performances(scene, creature, each)[0]
    return steps


def fix_round_step(scene: Scene, _: FixRoundStep) -> Steps:
    """Fix every action of the step; the results follow in roster order, care last. [round.simultaneous]"""
    first: list[Step] = []
    last: list[Step] = []
    acting = [(me, it) for me in scene.creatures.values() if (it := me.declaration) and _acts_now(scene, me, it)]
    for creature, declaration in acting:
        for step in economy.performances(scene, creature, declaration)[1]:
            if not _dodges_early(scene, step.act):
                (last if is_care(creature, step.act) else first).extend(perform(scene, step, at_once=True))
    scene.state.casting = tuple(
        [each.creature for each in first if type(each) is Activate and _concentrates(scene, each)]
    )
    scene.state.at_once = bool(scene.state.summoned)
    return [*first, *last, CloseRoundStep()] if scene.state.casting or scene.state.at_once else first + last


def _concentrates(scene: Scene, step: Activate) -> bool:
    caster = scene.creatures[step.creature]
    activity = caster.sheet.played.actions[step.action]
    return activity.concentration and not resources.sustained(caster, activity)


def close_round_step(scene: Scene, _: CloseRoundStep) -> Steps:
    scene.state.casting, scene.state.at_once = (), False
    return ()


def _plan_movement(scene: Scene) -> Steps:
    declared = [(creature, creature.declaration) for creature in scene.living() if creature.declaration is not None]
    for mover, each in declared:
        note_intent(scene, mover, each)
    return move_all(scene, [(mover, each) for mover, each in declared if each.move or each.move_first], at_once=True)


# Everyone's turn is the whole round, so its start and end are steps of their own. [round.declare]


def start_turn(scene: Scene, step: StartTurn) -> Steps:
    return turn.start_turn(scene, scene.creatures[step.creature])


def end_turn(scene: Scene, step: EndTurn) -> Steps:
    turn.end_turn(scene, scene.creatures[step.creature])
    return ()


def end_round(scene: Scene, step: EndRound) -> Steps:
    for creature in scene.creatures.values():
        creature.declaration = creature.kept_step = None
    turn.end_round(scene)
    return scene.initiative.advance(scene, go_on=False) if step.go_on else ()
