"""Scenario files: reading them, and playing them."""

from hitcells.scenario.faults import Fault, Faults
from hitcells.scenario.loading import (
    example_text,
    load_example,
    load_scenarios,
    parse_homebrew,
    parse_rules,
    parse_scenario,
    parse_sheets,
    parse_step,
    read_homebrew,
    read_scenarios,
    sound_scenarios,
)
from hitcells.scenario.model import CheckResult, CreatureResult, Scenario, ScenarioStep
from hitcells.scenario.player import Played, play_scenario, play_step
from hitcells.scenario.results import creature_result
from hitcells.scenario.script import ScriptedPort

__all__ = [
    "CheckResult",
    "CreatureResult",
    "Fault",
    "Faults",
    "Played",
    "Scenario",
    "ScenarioStep",
    "ScriptedPort",
    "creature_result",
    "example_text",
    "load_example",
    "load_scenarios",
    "parse_homebrew",
    "parse_rules",
    "parse_scenario",
    "parse_sheets",
    "parse_step",
    "play_scenario",
    "play_step",
    "read_homebrew",
    "read_scenarios",
    "sound_scenarios",
]  # fmt: skip
