"""Declared rounds: everyone says what they will do, and it happens in five simultaneous steps."""

from collections.abc import Container

from msgspec.structs import replace

from hitcells.engine.model.commands import Declare
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, without_action
from hitcells.engine.model.effects import End
from hitcells.engine.model.events import RoundLocked, RoundStepStarted
from hitcells.engine.model.index import UNTIL_STEP_THREE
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
from hitcells.engine.rules import effects, overreach, resources, space, turn
from hitcells.engine.rules.actions import perform
from hitcells.engine.rules.board.walking import note_intent
from hitcells.engine.rules.declaring import accept
from hitcells.engine.rules.legality import check_declaration, inability
from hitcells.engine.rules.moving import move_all
from hitcells.engine.rules.outline import (
    LATE,
    MELEE,
    MOVEMENT,
    OTHER,
    RANGED,
    is_care,
    is_wind_up,
    outline_of,
    step_of_actions,
)
from hitcells.engine.rules.scene import Scene, Schedule, Steps

_FIX = FixRoundStep()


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
            roster = tuple(scene.creatures)
            return [StartTurn(roster[0], roster[1:])] if roster else ()
        locks = state.phase == "declaring"
        dodges = _lock(scene) if locks else ()
        step = next_step(scene)
        if dodges or (locks and step):
            scene.emit(RoundLocked())
            return dodges

        if state.step < OTHER <= (step or LATE):
            _begin_third_step(scene)
        state.step = step or LATE
        if not step:
            roster = tuple(scene.creatures)
            return [EndTurn(roster[0], roster[1:]), EndRound(go_on)] if roster else [EndRound(go_on)]
        scene.emit(RoundStepStarted(step))
        return _plan_movement(scene) if step == MOVEMENT else [*_wind_up(scene), _FIX]

    def break_off(self, scene: Scene) -> Steps:
        return [Advance(scene.state.round)]

    def play_round(self, scene: Scene, declarations: dict[CreatureId, Declaration]) -> Steps:
        # Turns start before the declarations, and a natural 20 may get one who is dying up in time.
        is_early = scene.state.phase == "between"
        late: dict[CreatureId, Declaration | None] = {}
        for name, declaration in declarations.items():
            creature = scene.creature(name)
            if is_early and creature.status == "dying":
                check_declaration(scene, creature, declaration)
                late[name] = declaration
            else:
                self.declare(scene, creature, accept(scene, creature, declaration), False)
        rest_of_it = Advance(scene.state.round)
        return [*self.advance(scene, go_on=False), Declare(late), rest_of_it] if is_early else [rest_of_it]

    def declare(self, scene: Scene, creature: Creature, declaration: Declaration | None, in_turn: bool) -> Steps:
        """[round.declare]"""
        if scene.state.phase == "steps":
            raise Refused("locked")
        if (creature.status != "up" or creature.surprised) and declaration is not None:
            raise Refused("surprised" if creature.status == "up" else "not_up", creature.id)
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
        if left.bonus is not None and (is_over or (unfixed and is_wind_up(creature, left.bonus))):
            left = replace(left, bonus=None)
        if is_over or _dodges_early(scene, left):
            left = without_action(left)
        return replace(left, move=None, move_first=False) if state.step >= MOVEMENT else left

    def cut_down(self, scene: Scene, creature: Creature, rest: Declaration) -> None:
        if scene.state.phase == "steps" and creature.declaration is not None:  # Format 1 kept none at the lock.
            creature.kept_step = step_of(creature, creature.declaration)
        creature.declaration, scene.schedule = None if rest.is_empty else rest, None

    def next_action(self, scene: Scene, creature: Creature) -> End:
        # What the GM does between two rounds belongs to the coming one, so it lasts into the one after.
        return End("step_three", scene.state.round + 1)

    def dodge_end(self, scene: Scene, creature: Creature) -> End:
        """[round.dodge]"""
        if scene.rules.dodge_from == "declaration":
            return End("round_end", scene.state.round)
        return self.next_action(scene, creature)


def step_of(creature: Creature, declaration: Declaration) -> int | None:
    """The step of its actions, which is kept from the lock. None if it only moves."""
    step = step_of_actions(creature, declaration)
    return creature.kept_step if step and creature.kept_step and declaration == creature.declaration else step


def steps_ahead(scene: Scene) -> list[int]:
    """The steps of this round that have something in them and have not been played."""
    return [step for step in _schedule(scene) if step > scene.state.step]


def next_step(scene: Scene) -> int:
    """The first of those. 0 if there is none."""
    for step in _schedule(scene):
        if step > scene.state.step:
            return step
    return 0


def _schedule(scene: Scene) -> Schedule:
    """Once the round is locked it is kept, until a declaration or the roster changes."""
    if scene.schedule is not None:
        return scene.schedule
    schedule: Schedule = {RANGED: [], MELEE: [], OTHER: [], MOVEMENT: [], LATE: []}
    for creature in scene.creatures.values():
        if (declaration := creature.declaration) is not None:
            step = creature.kept_step or outline_of(scene, creature, declaration).step
            if step and (declaration.do is None or not _only_dodges(scene, declaration)):
                schedule[step].append(creature)
            if declaration.move or declaration.move_first:
                schedule[MOVEMENT].append(creature)
    schedule = {step: due for step, due in schedule.items() if due}
    scene.schedule = schedule if scene.state.phase == "steps" else None
    return schedule


def _only_dodges(scene: Scene, declaration: Declaration) -> bool:
    return _dodges_early(scene, declaration) and not (declaration.bonus or declaration.second or declaration.extras)


def _dodges_early(scene: Scene, act: Act) -> bool:
    return act.do == "dodge" and not act.ready and scene.rules.dodge_from == "declaration"


def _lock(scene: Scene) -> list[Step]:
    """Close the declarations, and return the Dodges that count from now."""
    scene.state.phase, scene.schedule = "steps", None
    dodges: list[Step] = []
    dodges_early = scene.rules.dodge_from == "declaration"
    for creature in scene.creatures.values():
        declaration = creature.declaration
        if declaration is not None:
            if declaration.use is not None or declaration.do is not None:
                creature.last_declaration = declaration
            outline = outline_of(scene, creature, declaration)
            creature.kept_step = outline.step
            if not outline.is_plain:
                overreach.take_up(scene, creature, declaration, outline, False)
            if dodges_early:
                dodges += [step for step in outline.rest if _dodges_early(scene, step.act)]
            for name in outline.closes_on:
                if name not in creature.engaged and name in scene.creatures and not inability(creature):
                    space.come_to_blows(creature, scene.creatures[name])
    return dodges


def _begin_third_step(scene: Scene) -> None:
    """Last round's Dodge, Help and Ready run out, even if nobody acts in this step."""
    for creature in scene.creatures.values():
        if creature.readied is not None:
            effects.drop_readied(scene, creature)
        if creature.effects and UNTIL_STEP_THREE in scene.bears[creature.id]:
            effects.expire(scene, creature, "step_three", scene.state.round)


def _wind_up(scene: Scene) -> list[Step]:
    steps: list[Step] = []
    for creature in _schedule(scene)[scene.state.step]:
        if (each := creature.declaration) and (each.bonus or each.extras) and creature.status != "dead":
            steps += outline_of(scene, creature, each).first
    return steps


def fix_round_step(scene: Scene, _: FixRoundStep) -> Steps:
    """Fix every action of the step; the results follow in roster order, care last. [round.simultaneous]"""
    state = scene.state
    first: list[Step] = []
    last: list[Step] = []
    is_warded = False
    for creature in _schedule(scene).get(state.step, ()):
        if (declaration := creature.declaration) is not None and creature.status != "dead":
            outline = outline_of(scene, creature, declaration)
            if creature.effects and "would_be_targeted" in scene.bears[creature.id]:
                is_warded = True
            for step in outline.rest:
                if step.act.do is None or not _dodges_early(scene, step.act):
                    steps = last if outline.has_care and is_care(creature, step.act) else first
                    steps += perform(scene, step, True)
    state.casting = tuple([each.creature for each in first if type(each) is Activate and _concentrates(scene, each)])
    state.at_once = is_warded or bool(state.summoned)
    return [*first, *last, CloseRoundStep()] if state.casting or state.at_once else first + last


def _concentrates(scene: Scene, step: Activate) -> bool:
    caster = scene.creatures[step.creature]
    activity = caster.sheet.played.actions[step.action]
    return activity.concentration and not resources.sustained(caster, activity)


def close_round_step(scene: Scene, _: CloseRoundStep) -> Steps:
    state, held_back = scene.state, scene.state.held_back
    state.casting, state.at_once, state.held_back = (), False, ()
    return held_back


def _plan_movement(scene: Scene) -> Steps:
    declared = [(creature, creature.declaration) for creature in scene.living() if creature.declaration is not None]
    for mover, each in declared:
        note_intent(scene, mover, each)
    return move_all(scene, [(mover, each) for mover, each in declared if each.move or each.move_first], at_once=True)


# Everyone's turn is the whole round, so its start and end are steps of their own. [round.declare]


def start_turn(scene: Scene, step: StartTurn) -> Steps:
    """It goes down the roster until a turn's start leads to something, which comes before the next one's."""
    due = (step.creature, *step.then)
    for name in due:
        creature = scene.creatures.get(name)
        if creature is None or creature.status == "dead":
            continue
        if (steps := turn.start_turn(scene, creature)) or scene.pending or scene.state.summoned:
            rest = due[due.index(name) + 1 :]
            return [*steps, StartTurn(rest[0], rest[1:])] if rest else steps
    return ()


def end_turn(scene: Scene, step: EndTurn) -> Steps:
    """Likewise. One who has pushed on may have to roll, which is not to hold up the ends before its own."""
    due = (step.creature, *step.then)
    for name in due:
        if (creature := scene.creatures.get(name)) is not None and creature.status != "dead":
            if (creature.pushed_on or scene.pending or scene.state.summoned) and name != step.creature:
                return [EndTurn(name, due[due.index(name) + 1 :])]
            turn.end_turn(scene, creature)
    return ()


def end_round(scene: Scene, step: EndRound) -> Steps:
    for creature in scene.creatures.values():
        creature.declaration = None
        creature.kept_step = None
    scene.schedule = None
    turn.end_round(scene)
    return scene.initiative.advance(scene, go_on=False) if step.go_on else ()
