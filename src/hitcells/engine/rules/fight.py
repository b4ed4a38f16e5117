"""The commands that start, move and end a fight."""

from hitcells.engine.model.commands import (
    Declare,
    EndFight,
    Next,
    PlayOut,
    PlayRound,
    StartFight,
)
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.events import FightEnded, FightStarted, Surprised
from hitcells.engine.model.refusal import LapseReason, Refused
from hitcells.engine.model.steps import Advance, Perform, Step, Suffer
from hitcells.engine.rules import effects, foreseen, legality, moments, resources
from hitcells.engine.rules.conditions import in_peril
from hitcells.engine.rules.exposed import expose
from hitcells.engine.rules.lookup import forbids
from hitcells.engine.rules.outline import is_care, outline_of
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Situation
from hitcells.engine.rules.targeting import lapse


def start_fight(scene: Scene, command: StartFight) -> Steps:
    """[round.declare, exposed.timed]"""
    state = scene.state
    surprised = [scene.creature(name) for name in dict.fromkeys(command.surprised)]
    if state.phase != "between":
        if state.fighting:
            raise Refused("mid_round")
        return break_off(scene, command)
    state.fighting = True
    state.first_round = state.round
    scene.emit(FightStarted())
    for creature in scene.creatures.values():
        creature.initiative = None
        creature.surprised = creature.ambushed = creature.reacted = False
    for creature in surprised:
        if creature.status != "dead" and not forbids(scene, creature, "surprise"):
            creature.surprised = creature.ambushed = True
            scene.emit(Surprised(creature.id))
            _drop(scene, creature, unplayed(scene, creature), "surprised")
            expose(scene, creature, "surprised")
    scene.initiative.enrol(scene)
    for creature in scene.creatures.values():
        if "fight_start" in scene.bears[creature.id] and creature.status != "dead":
            moments.after(scene, "fight_start", Situation(creature))
    return ()


def unplayed(scene: Scene, creature: Creature) -> list[Perform]:
    """The actions that it has declared, and whose time has not come."""
    if creature.declaration is None or creature.status == "dead":
        return []
    outline = outline_of(scene, creature, scene.initiative.still_to_come(scene, creature))
    return [*outline.first, *outline.rest]


def is_rescue(scene: Scene, creature: Creature, act: Act) -> bool:
    """Whether it is aid for one who is dying, burning or bleeding, which the end of a fight does not stop. [time]"""
    patients = (scene.creatures[name] for name in act.named or (creature.id,) if name in scene.creatures)
    return is_aid(creature, act) and any(map(in_peril, patients))


def is_aid(creature: Creature, act: Act) -> bool:
    return not act.ready and (act.do == "extinguish" or is_care(creature, act))


def _drop(scene: Scene, creature: Creature, lost: list[Perform], reason: LapseReason) -> None:
    for step in lost:
        lapse(scene, creature, step.act, legality.Obstacle(reason))
    creature.declaration = scene.schedule = None


def _leave_only_rescues(scene: Scene) -> list[Step]:
    rescues: list[Step] = []
    for creature in scene.creatures.values():
        steps = unplayed(scene, creature)
        kept = [step for step in steps if is_rescue(scene, creature, step.act)]
        _drop(scene, creature, [step for step in steps if step not in kept], "broken_off")
        rescues += kept
    return rescues


def break_off(scene: Scene, command: Step) -> Steps:
    """End the round where it stands, and come back to the command. [time]"""
    return [*_leave_only_rescues(scene), *scene.initiative.break_off(scene), command]


def end_fight(scene: Scene, command: EndFight) -> Steps:
    if scene.state.phase != "between":
        return break_off(scene, command)
    if rescues := _leave_only_rescues(scene):
        return [*rescues, *(Suffer(creature.id, "push_on") for creature in scene.living()), command]
    stand_down(scene)
    return ()


def stand_down(scene: Scene) -> None:
    """End the fight, and everything that is timed in rounds or turns. [time]"""
    state = scene.state
    if state.fighting:
        scene.emit(FightEnded())
    state.fighting = False
    state.first_round = state.round
    state.moment += 1
    state.order = ()
    for creature in scene.creatures.values():
        _drop(scene, creature, unplayed(scene, creature), "broken_off")
        effects.expire_with_fight(scene, creature)
        effects.drop_readied(scene, creature)
        resources.restore(creature, {"turn"})
        creature.pushed_round = None
        creature.initiative = creature.last_declaration = None
        creature.surprised = creature.reacted = creature.disengaged = False
        creature.delayed = None
        creature.ambushed = creature.hides = False
        creature.legendary_actions_spent = 0
        creature.engaged = creature.touched_by = ()
        creature.in_aura = {}


def go_next(scene: Scene, _: Next) -> Steps:
    return scene.initiative.advance(scene, go_on=True)


def advance(scene: Scene, step: Advance) -> Steps:
    if scene.state.round != step.round:
        return ()
    if step.awaited and (due := foreseen.now_due(scene, step.awaited)):
        return [Declare(dict(due)), Advance(step.round, {n: it for n, it in step.awaited.items() if n not in due})]
    return [*scene.initiative.advance(scene, go_on=False), step]


def play_round(scene: Scene, command: PlayRound) -> Steps:
    return scene.initiative.play_round(scene, command.declarations)


def play_out(scene: Scene, command: PlayOut) -> Steps:
    if command.rounds == 0 or not any(in_peril(creature) for creature in scene.creatures.values()):
        return ()
    return [Advance(scene.state.round), PlayOut(command.rounds - 1)]
