"""Rain and frost."""

from hitcells.engine.model.commands import ChangeWeather
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import CheckRolled, WeatherChanged
from hitcells.engine.model.names import HOUR, MINUTE
from hitcells.engine.rules import effects
from hitcells.engine.rules.conditions import has
from hitcells.engine.rules.d20 import roll_check
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Situation

SOAKS_IN = 30 * MINUTE
DRIES_IN = HOUR
COLD_CHECK_EVERY = 5 * HOUR
COLD_DC = 10
FREEZES_IN = THAWS_IN = 10 * MINUTE


def change_weather(scene: Scene, command: ChangeWeather) -> Steps:
    scene.state.rain, scene.state.frost = command.rain, command.frost
    scene.emit(WeatherChanged(command.rain, command.frost))
    return ()


def endure(scene: Scene, creature: Creature, seconds: int) -> None:
    """Spend so long in the present weather."""
    state, outdoors = scene.state, not creature.sheet.sheltered
    _endure_rain(scene, creature, seconds, state.rain and outdoors)
    _endure_frost(scene, creature, seconds, state.frost and outdoors and not creature.sheet.warm_clothes)


def _endure_rain(scene: Scene, creature: Creature, seconds: int, rained_on: bool) -> None:
    """[weather.soaked]"""
    soaked = has(creature, "soaked")
    if rained_on == soaked:
        creature.rain_change = 0
        if soaked:
            _stay_soaked(scene, creature, seconds)
        return

    to_change = (DRIES_IN if soaked else SOAKS_IN) - creature.rain_change
    creature.rain_change += seconds
    if soaked:
        _stay_soaked(scene, creature, min(seconds, to_change))
    if seconds < to_change:
        return
    creature.rain_change = 0
    if soaked:
        effects.end_condition(scene, creature, "soaked")
    else:
        effects.start_condition(scene, creature, "soaked")
        _stay_soaked(scene, creature, seconds - to_change)


def _stay_soaked(scene: Scene, creature: Creature, seconds: int) -> None:
    checks, creature.soaked_for = divmod(creature.soaked_for + seconds, COLD_CHECK_EVERY)
    for _ in range(checks):
        immune = effects.immunity(scene, Situation(creature), "common_cold")
        if immune or has(creature, "common_cold") or not has(creature, "soaked"):
            return
        roll = roll_check(scene, creature, "con", "cold_check", dc=COLD_DC)
        scene.emit(CheckRolled(creature.id, "cold_check", "con", roll, COLD_DC, None, "weather.soaked"))
        if roll.total < COLD_DC:
            effects.start_condition(scene, creature, "common_cold")
        elif 1 + roll.bonus >= COLD_DC and not roll.extra:
            return  # It cannot fail, and a year of rain would be 1,752 such checks.


def _endure_frost(scene: Scene, creature: Creature, seconds: int, freezing: bool) -> None:
    """[weather.frozen]"""
    frozen = has(creature, "frozen")
    creature.frost_change = 0 if freezing == frozen else creature.frost_change + seconds
    if creature.frost_change >= (THAWS_IN if frozen else FREEZES_IN):
        creature.frost_change = 0
        if frozen:
            effects.end_condition(scene, creature, "frozen")
        else:
            effects.start_condition(scene, creature, "frozen")
