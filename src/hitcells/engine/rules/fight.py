"""The commands that start, move and end a fight."""

from hitcells.engine.model.commands import (
    EndFight,
    Next,
    PlayOut,
    PlayRound,
    StartFight,
)
from hitcells.engine.model.events import FightEnded, FightStarted, Surprised
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.steps import Advance, Step
from hitcells.engine.rules import effects, legality, moments, resources
from hitcells.engine.rules.conditions import in_peril
from hitcells.engine.rules.exposed import expose
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Situation


def start_fight(scene: Scene, command: StartFight) -> Steps:
    """[round.declare, exposed.timed]"""
    state = scene.state
    surprised = [scene.creature(name) for name in dict.fromkeys(command.surprised)]
    if state.phase != "between":
        if state.fighting:
            raise Refused("mid_round")
        return after_this_round(scene, command)
    state.fighting = True
    state.first_round = state.round
    scene.emit(FightStarted())
    for creature in scene.creatures.values():
        creature.initiative = None
        creature.surprised = creature.ambushed = creature.reacted = False
    for creature in surprised:
        if creature.status != "dead":
            creature.surprised = creature.ambushed = True
            creature.declaration = None
            scene.emit(Surprised(creature.id))
            expose(scene, creature, "surprised")
    scene.initiative.enrol(scene)
    for creature in scene.living():
        moments.after(scene, "fight_start", Situation(creature))
    return ()


def after_this_round(scene: Scene, command: Step) -> Steps:
    """Let the round run out with nothing more done in it, and come back to the command."""
    for creature in scene.creatures.values():
        creature.declaration = None
    return [Advance(scene.state.round), command]


def end_fight(scene: Scene, command: EndFight) -> Steps:
    if scene.state.phase != "between":
        return after_this_round(scene, command)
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
        effects.expire_with_fight(scene, creature)
        effects.drop_readied(scene, creature)
        resources.restore(creature, {"turn"})
        creature.initiative = creature.declaration = creature.last_declaration = None
        creature.surprised = creature.reacted = creature.disengaged = False
        creature.ambushed = creature.hides = False
        creature.legendary_actions_spent = 0
        creature.engaged = creature.touched_by = ()
        creature.in_aura = {}


def go_next(scene: Scene, _: Next) -> Steps:
    return scene.initiative.advance(scene, go_on=True)


def advance(scene: Scene, step: Advance) -> Steps:
    return [*scene.initiative.advance(scene, go_on=False), step] if scene.state.round == step.round else ()


def play_round(scene: Scene, command: PlayRound) -> Steps:
    for name, declaration in command.declarations.items():
        legality.check_declaration(scene, scene.creature(name), declaration)
    return [*scene.initiative.play_round(scene, command.declarations), Advance(scene.state.round)]


def play_out(scene: Scene, command: PlayOut) -> Steps:
    if command.rounds == 0 or not any(in_peril(creature) for creature in scene.creatures.values()):
        return ()
    return [Advance(scene.state.round), PlayOut(command.rounds - 1)]
