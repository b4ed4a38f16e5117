"""The passing of time, in a fight and out of one. [time]"""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import HitDiceRestored
from hitcells.engine.model.index import AT_LENGTH
from hitcells.engine.model.names import DAY
from hitcells.engine.rules import effects, moments, weather
from hitcells.engine.rules.lookup import applying
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation
from hitcells.engine.rules.status import wake


def pass_time(scene: Scene, seconds: int, in_rounds: bool = False) -> None:
    state = scene.state
    now = state.clock = state.clock + seconds
    has_idle_day, a_day_ago = scene.health.has_idle_day, now - DAY
    has_weather, is_foul = scene.rules.weather and seconds, state.rain or state.frost
    for creature in scene.creatures.values():
        if creature.status == "dead":
            continue
        if creature.wakes_at is not None and creature.wakes_at <= now:
            wake(scene, creature, scene.health.wake_clause)
        is_weathered = is_foul or creature.rain_change or creature.frost_change
        if AT_LENGTH in scene.bears[creature.id] and creature.effects:
            effects.expire_with_time(scene, creature, in_rounds)
            bears = scene.bears[creature.id]
            is_weathered = is_weathered or "soaked" in bears or "frozen" in bears
            if "daily" in bears:
                _pass_days(scene, creature, seconds)
        if is_weathered and has_weather:
            weather.endure(scene, creature, seconds)
        if creature.idle_since <= a_day_ago and has_idle_day:
            _end_idle_day(scene, creature)


def _pass_days(scene: Scene, creature: Creature, seconds: int) -> None:
    now, situation = scene.state.clock, Situation(creature)
    for held in applying(scene, "daily", situation):
        since = held.ongoing.since if held.ongoing else 0
        days = (now - since) // DAY - (now - seconds - since) // DAY
        scene.pending += moments.triggers(scene, [held], situation) * min(days, moments.TRIGGERS_A_CREATURE)


def _end_idle_day(scene: Scene, creature: Creature) -> None:
    """[rest.idle-day]"""
    creature.idle_since += (scene.state.clock - creature.idle_since) // DAY * DAY
    full = scene.health.full_hit_dice(creature.sheet)
    if creature.hit_dice < full:
        creature.hit_dice = full
        scene.emit(HitDiceRestored(creature.id, full, "rest.idle-day"))


def hit_dice_in(scene: Scene, creature: Creature, seconds: int) -> int:
    """How many hit dice it will have after so long at rest."""
    if scene.health.has_idle_day and scene.state.clock + seconds - creature.idle_since >= DAY:
        return scene.health.full_hit_dice(creature.sheet)
    return creature.hit_dice
