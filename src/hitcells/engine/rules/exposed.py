"""Becoming Exposed, and the Dodge that ends it."""

from typing import Literal

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.effects import End, Ongoing
from hitcells.engine.model.features import Effect
from hitcells.engine.rules import effects
from hitcells.engine.rules.conditions import EXPOSING, exposing_injuries, exposure, is_dodging
from hitcells.engine.rules.scene import Scene

_EXPOSED = Effect(condition="exposed")


def timed_end(scene: Scene) -> End:
    return End("round_end", scene.state.round + (scene.rules.exposed_until == "next_round_end"))


def expose(scene: Scene, creature: Creature, cause: Literal["surprised", "cell_save"]) -> None:
    """[exposed.timed]"""
    if scene.rules.exposure:
        effects.start(scene, creature, Ongoing(_EXPOSED, timed_end(scene), cause, round=scene.state.round))


def takes_double(scene: Scene, target: Creature, opportunity: bool = False) -> bool:
    """Whether an attack on it deals double damage. [exposed.effect, exposed.opportunity]"""
    if not scene.rules.exposure:
        return False
    if opportunity:
        return not is_dodging(scene, target) or bool(exposing_injuries(scene, target))
    bears = scene.bears[target.id]
    if "exposed" in bears:
        return True
    for condition in EXPOSING:
        if condition in bears:
            return bool(exposure(scene, target))
    return bool(exposure(scene, target)) if target.injuries else False


def dodge(scene: Scene, creature: Creature) -> None:
    """[round.dodge, exposed.dodge]"""
    effects.start_condition(scene, creature, "dodging", scene.initiative.dodge_end(scene, creature))
    effects.end_condition(scene, creature, "exposed")


def sniper_end(creature: Creature) -> End:
    return End("turn_end", creature.turns + 1, creature.id)


def snipe(scene: Scene, creature: Creature, distance: int | None) -> None:
    """It has just attacked or cast at a target so far away. [sniper]"""
    if distance is not None and distance > scene.rules.sniper_range and scene.rules.exposure:
        effects.start_condition(scene, creature, "sniping", sniper_end(creature))
