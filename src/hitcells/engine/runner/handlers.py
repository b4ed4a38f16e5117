"""Which rule carries out each command and step."""

from collections.abc import Callable
from typing import Any

from hitcells.engine.model import commands, steps
from hitcells.engine.rules import (
    actions,
    attack,
    casting,
    checks,
    correcting,
    declaring,
    downtime,
    fight,
    harm_and_care,
    homebrew,
    marking,
    moments,
    movement,
    moving,
    overrides,
    roster,
    summons,
    turn,
    weather,
)
from hitcells.engine.rules.board import formation, placing, striding
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.variants.change import change_rules
from hitcells.engine.variants.initiative import declared, turns

HANDLERS: dict[type[commands.BaseStep], Callable[[Scene, Any], Steps]] = {
    commands.Damage: harm_and_care.deal_damage,
    commands.Area: harm_and_care.strike_area,
    commands.Heal: harm_and_care.heal,
    commands.Potion: harm_and_care.give_potion,
    commands.Regenerate: harm_and_care.regenerate,
    commands.Stabilise: harm_and_care.stabilise,
    commands.ChangeCondition: marking.change_condition,
    commands.Set: overrides.override,
    commands.Add: roster.add,
    commands.Edit: overrides.edit,
    commands.Remove: roster.remove,
    commands.ChangeRules: change_rules,
    commands.ChangeHomebrew: homebrew.change_homebrew,
    commands.Place: placing.place,
    commands.ChangeBoard: placing.change_board,
    commands.SetOut: formation.set_out,
    commands.StartFight: fight.start_fight,
    commands.EndFight: fight.end_fight,
    commands.PlayRound: fight.play_round,
    commands.Declare: declaring.declare,
    commands.Repeat: declaring.repeat,
    commands.Correct: correcting.correct,
    commands.Next: fight.go_next,
    commands.ActNow: declaring.act_now,
    commands.Opportunity: movement.take_opportunity,
    commands.PlayOut: fight.play_out,
    commands.Wait: downtime.wait,
    commands.ChangeWeather: weather.change_weather,
    commands.Rest: downtime.rest,
    commands.Check: checks.make_check,
    commands.Train: downtime.train,
    steps.Advance: fight.advance,
    steps.StartTurn: declared.start_turn,
    steps.EndTurn: declared.end_turn,
    steps.EndRound: declared.end_round,
    steps.FixRoundStep: declared.fix_round_step,
    steps.CloseRoundStep: declared.close_round_step,
    steps.Suffer: turn.suffer,
    steps.Perform: actions.perform,
    steps.Commit: actions.commit,
    steps.Strike: attack.strike,
    steps.Activate: casting.activate,
    steps.Hurt: casting.hurt,
    steps.Walk: moving.walk,
    steps.Stride: striding.stride,
    steps.React: movement.react,
    steps.StandUp: movement.stand_up,
    steps.Recover: downtime.recover,
    steps.Trigger: moments.trigger,
    steps.Dismiss: summons.dismiss,
    steps.Enrol: roster.enrol,
    steps.Lift: marking.lift,
    steps.PassTurn: turns.pass_turn,
}

_OF_SEVERAL = {steps.StartTurn, steps.EndTurn}
_OF_ONE = frozenset(kind for kind in HANDLERS if kind not in _OF_SEVERAL and "creature" in kind.__struct_fields__)


def has_left(scene: Scene, step: steps.Step) -> bool:
    """Whether the one whose step it is has left the roster meanwhile, as the summoned do."""
    return type(step) in _OF_ONE and getattr(step, "creature", None) not in scene.creatures
