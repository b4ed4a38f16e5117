"""Which rules a campaign plays by. The presets are in `hitcells.rulesets`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from hitcells.engine.model.dice import Dice, parse_dice

Switch = Literal["kit_dependency", "exposure", "weather", "injuries", "open_checks", "dwarven_firearms"]

_Dc = Annotated[int, Meta(ge=1, le=50)]
_Step = Annotated[int, Meta(ge=0, le=20)]


class RuleSet(Struct, frozen=True, kw_only=True):
    # The three parts.
    health: Literal["hp", "cells"]
    dying: Literal["srd", "rum"]
    initiative: Literal["turns", "declared"]

    # The switches.
    kit_dependency: bool = False
    exposure: bool = False
    weather: bool = False
    injuries: bool = False
    open_checks: bool = False
    dwarven_firearms: bool = False

    # The rulings, where tables read a text in different ways.
    cell_save: Literal["per_hit", "per_cell"] = "per_hit"
    exposed_until: Literal["round_end", "next_round_end"] = "round_end"
    dodge_from: Literal["its_step", "declaration"] = "its_step"
    concentration_cells: Literal["this_hit", "all_lost"] = "this_hit"
    healed_wake: Literal["minutes", "at_once"] = "minutes"
    severe_burns: Literal["mark", "body"] = "mark"
    rum_threshold: Literal["score", "modifier"] = "score"
    rum_threshold_at_zero: Literal["same", "max_hp"] = "same"
    rum_dc_resets: Literal["recovery", "long_rest"] = "recovery"
    rum_medicine: Literal["success", "stabilise"] = "success"
    rum_medicine_dc: Literal["ten", "current"] = "ten"
    economy: Literal["warn", "enforce"] = "warn"
    monster_cells: Literal["twelve", "book"] = "twelve"
    hp_count: Literal["scaled", "actual"] = "scaled"
    critical: Literal["double_dice", "max_plus_roll", "double_total"] = "double_dice"

    # The texts' numbers.
    cell_save_dc: _Dc = 15
    death_line_dc: _Dc = 10
    concentration_per_cell: _Step = 5
    sniper_range: Annotated[int, Meta(ge=0, le=100_000)] = 300
    burning_dice: Dice = field(default_factory=lambda: parse_dice("2d8"))  # A schema can hold no dice as a default.
    burns_dc: _Dc = 15
    long_rest_dice: Annotated[int, Meta(ge=0, le=12)] = 6
    rum_dc: _Dc = 10
    rum_dc_step: _Step = 1
