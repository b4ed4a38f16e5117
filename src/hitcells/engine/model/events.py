"""What happened: ids, numbers and the clause behind it. The words are in `hitcells.text`."""

from typing import Literal

from msgspec import Struct

from hitcells.engine.model.board import Square
from hitcells.engine.model.dice import Rolled
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.names import (
    Ability,
    BasicAction,
    Condition,
    CreatureId,
    DamageType,
    ExposureCause,
    Injury,
    PotionKind,
    Purpose,
    RestKind,
    Skill,
    Status,
    Wound,
)
from hitcells.engine.model.questions import D20, Cause, Why
from hitcells.engine.model.refusal import Breach, LapseReason, Refusal
from hitcells.engine.model.ruleset import RuleSet, Switch


class Fact(Struct, frozen=True, tag_field="event", gc=False):
    """Every event ends with `clause`, the id of its rule."""


class Harm(Struct, frozen=True, omit_defaults=True, gc=False):
    """Damage of one type on its way to a creature. `amount` is the sum of `rolls`, after any halving."""

    amount: int
    type: DamageType | None = None
    rolls: tuple[Rolled, ...] = ()
    doubled: bool = False  # To be, since the target is Exposed.
    halved: bool = False
    causes: tuple[Why, ...] = ()  # The features that add to it, or cut it.


class Taken(Struct, frozen=True, omit_defaults=True, gc=False):
    """A harm after the target's defences and the doubling."""

    harm: Harm
    amount: int
    defences: tuple[Literal["immune", "absorbs", "resistant", "vulnerable"], ...] = ()
    causes: tuple[Why, ...] = ()  # Of the defences that are not a line of its sheet.


# The fight.


class FightStarted(Fact, frozen=True, tag="fight_started"):
    clause: str = "time"


class FightEnded(Fact, frozen=True, tag="fight_ended"):
    clause: str = "time"


class Surprised(Fact, frozen=True, tag="surprised"):
    creature: CreatureId
    clause: str = "round.declare"


class InitiativeRolled(Fact, frozen=True, tag="initiative_rolled"):
    creature: CreatureId
    roll: D20
    clause: str = "srd.turns"


class RoundStarted(Fact, frozen=True, tag="round_started"):
    number: int  # Counted from the start of the fight, or from the last wait.
    clause: str = "time"


class RoundLocked(Fact, frozen=True, tag="round_locked"):
    clause: str = "round.declare"


class StepStarted(Fact, frozen=True, tag="step_started"):
    step: int
    clause: str = "round.steps"


class TurnStarted(Fact, frozen=True, tag="turn_started"):
    creature: CreatureId
    clause: str = "srd.turns"


# Actions.


class ActionTaken(Fact, frozen=True, tag="action_taken"):
    """Any action but a plain weapon attack, which `AttackRolled` tells."""

    creature: CreatureId
    use: str | None
    do: BasicAction | None
    targets: tuple[CreatureId, ...]
    slot: int | None = None
    note: str = ""
    manual: bool = False  # The GM applies some or all of it.
    clause: str = "srd.actions"
    by_zone: bool = False  # Nobody has acted: its area lies on the ground, and has caught them.


class ActionLapsed(Fact, frozen=True, tag="action_lapsed"):
    """With neither `use` nor `do`, it is the movement that lapsed."""

    creature: CreatureId
    use: str | None
    do: BasicAction | None
    reason: LapseReason
    clause: str = "round.target"
    cause: Why | None = None


class BeyondRules(Fact, frozen=True, tag="beyond_rules"):
    """It is played all the same, as the GM outranks the rules."""

    creature: CreatureId
    breach: Breach
    name: str  # Of the action.
    clause: str = "turn.economy"


class FeatureUsed(Fact, frozen=True, tag="feature_used"):
    creature: CreatureId
    cause: Cause
    target: CreatureId | None = None
    slot: int | None = None
    roll: Rolled | None = None  # Of a chance or a pool.
    clause: str = "turn.triggers"


class Unaffected(Fact, frozen=True, tag="unaffected"):
    """`origin` cannot touch the creature, or cannot give it `condition`."""

    creature: CreatureId
    origin: Cause | None
    reason: Literal["immune", "type", "size", "unfit"]
    condition: Condition | None = None
    cause: Why | None = None  # Of an immunity that is not a line of its sheet.
    clause: str = "turn.unfit"


class FormChanged(Fact, frozen=True, tag="form_changed"):
    creature: CreatureId
    form: str | None  # None for its own.
    name: str
    name_ru: str
    hp: int
    clause: str = "feature.forms"


class Pushed(Fact, frozen=True, tag="pushed"):
    """The GM moves the figure."""

    creature: CreatureId
    way: Literal["away", "toward", "moves", "teleports"]
    feet: int  # 0 if the feature's text says.
    cause: Cause
    clause: str = "srd.actions"


class LeftToGm(Fact, frozen=True, tag="left_to_gm"):
    creature: CreatureId
    cause: Cause
    text: str
    text_ru: str = ""
    clause: str = "gm"


class CutShort(Fact, frozen=True, tag="cut_short"):
    """Features have set each other off too many times."""

    creature: CreatureId
    cause: Why
    clause: str = "turn.triggers"


class ActionReadied(Fact, frozen=True, tag="action_readied"):
    creature: CreatureId
    use: str | None
    do: BasicAction | None
    clause: str = "round.target"


class PushedOn(Fact, frozen=True, tag="pushed_on"):
    creature: CreatureId
    clause: str = "cells.push-on"


class Fled(Fact, frozen=True, tag="fled"):
    """This and `Yielded` are the simulator's word that it is out of the fight. At a table that needs no rule."""

    creature: CreatureId
    clause: str = "gm"


class Yielded(Fact, frozen=True, tag="yielded"):
    creature: CreatureId
    clause: str = "gm"


class Moved(Fact, frozen=True, tag="moved"):
    creature: CreatureId
    clause: str = "round.steps"


class Walked(Fact, frozen=True, tag="walked"):
    creature: CreatureId
    way: tuple[Square, ...]  # From where it set out.
    clause: str = "board.move"


class BoardChanged(Fact, frozen=True, tag="board_changed"):
    """The GM has painted it, or placed someone."""

    clause: str = "gm"


class AttackRolled(Fact, frozen=True, tag="attack_rolled"):
    creature: CreatureId
    target: CreatureId
    action: str
    roll: D20 | None  # None if it hits without a roll.
    ac: int
    hit: bool
    critical: bool
    opportunity: bool = False
    maim: Wound | None = None
    clause: str = "srd.attack"
    causes: tuple[Why, ...] = ()  # Of what is added to the AC, and of a critical hit that the die does not explain.


class RechargeRolled(Fact, frozen=True, tag="recharge_rolled"):
    creature: CreatureId
    action: str
    face: int
    recharged: bool
    clause: str = "srd.actions"


# Saves and checks.


class SaveRolled(Fact, frozen=True, tag="save_rolled"):
    creature: CreatureId
    purpose: Purpose
    ability: Ability
    roll: D20 | None  # None if it fails without a roll.
    dc: int
    passed: bool
    clause: str = "srd.save"
    cause: Why | None = None  # What it is against, if that is no action just taken; or why it fails without a roll.


class LegendaryResistanceUsed(Fact, frozen=True, tag="legendary_resistance_used"):
    creature: CreatureId
    clause: str = "srd.save"


class CheckRolled(Fact, frozen=True, tag="check_rolled"):
    """A check that a rule calls for: `medicine`, `maim_check` (no DC), `cold_check`, `escape` or `check`."""

    creature: CreatureId
    purpose: Purpose
    ability: Ability
    roll: D20
    dc: int | None
    target: CreatureId | None
    clause: str
    skill: Skill | None = None


class CheckMade(Fact, frozen=True, tag="check_made"):
    """A check that a player or the GM asked for."""

    creature: CreatureId
    ability: Ability
    skill: Skill | None
    roll: D20
    stealth: D20 | None
    noticed: bool
    clause: str = "checks.open"


# Health.


class Damaged(Fact, frozen=True, tag="damaged"):
    creature: CreatureId
    source: CreatureId | None
    parts: tuple[Taken, ...]
    total: int  # Before temporary HP.
    absorbed: int
    excess: int
    hp: int  # Left.
    cells_lost: int
    clause: str = "damage.amount"


class CellLost(Fact, frozen=True, tag="cell_lost"):
    creature: CreatureId
    cause: Literal["bleeding", "push_on"]
    hp: int
    clause: str = "cells.lose-one"


class Healed(Fact, frozen=True, tag="healed"):
    creature: CreatureId
    source: CreatureId | None
    rolls: tuple[Rolled, ...]
    amount: int  # After the halving.
    halved: bool  # Since it is Burning.
    gained: int
    hp: int
    clause: str = "heal.any"
    cause: Why | None = None


class TempHpGained(Fact, frozen=True, tag="temp_hp_gained"):
    creature: CreatureId
    temp_hp: int
    clause: str = "damage.amount"


class MarkChanged(Fact, frozen=True, tag="mark_changed"):
    """A condition that comes from the cells began or ended."""

    creature: CreatureId
    condition: Literal["bloodied", "rallied", "on_feet"]
    present: bool
    clause: str


class StatusChanged(Fact, frozen=True, tag="status_changed"):
    creature: CreatureId
    status: Status
    clause: str


class DeathSaveRolled(Fact, frozen=True, tag="death_save_rolled"):
    creature: CreatureId
    roll: D20
    dc: int  # Before a failure raises it.
    clause: str


class DeathTrackChanged(Fact, frozen=True, tag="death_track_changed"):
    creature: CreatureId
    successes: int
    failures: int
    dc: int
    clause: str


class WakeRolled(Fact, frozen=True, tag="wake_rolled"):
    creature: CreatureId
    roll: Rolled
    seconds: int
    clause: str
    modifier: int = 0  # Of Constitution, where it is taken from the roll.


class ExhaustionChanged(Fact, frozen=True, tag="exhaustion_changed"):
    creature: CreatureId
    level: int
    clause: str = "exhaustion"


class EffectStarted(Fact, frozen=True, tag="effect_started"):
    creature: CreatureId
    ongoing: Ongoing
    clause: str


class EffectEnded(Fact, frozen=True, tag="effect_ended"):
    creature: CreatureId
    ongoing: Ongoing
    clause: str


class InjuryChanged(Fact, frozen=True, tag="injury_changed"):
    creature: CreatureId
    injury: Injury
    present: bool
    clause: str = "injury.effects"


class Regenerated(Fact, frozen=True, tag="regenerated"):
    creature: CreatureId
    clause: str = "wake.regeneration"


class PotionDrunk(Fact, frozen=True, tag="potion_drunk"):
    creature: CreatureId
    kind: PotionKind
    clause: str = "heal.potions"


class KitUsed(Fact, frozen=True, tag="kit_used"):
    creature: CreatureId  # Whose kit.
    target: CreatureId
    uses_left: int
    clause: str


# Between fights.


class TimePassed(Fact, frozen=True, tag="time_passed"):
    seconds: int
    clause: str = "time"


class WeatherChanged(Fact, frozen=True, tag="weather_changed"):
    rain: bool
    frost: bool
    clause: str = "weather.soaked"


class Rested(Fact, frozen=True, tag="rested"):
    kind: RestKind
    clause: str = "rest.who"


class HitDiceRestored(Fact, frozen=True, tag="hit_dice_restored"):
    creature: CreatureId
    hit_dice: int  # What it has now.
    clause: str


class LessonsTaken(Fact, frozen=True, tag="lessons_taken"):
    creature: CreatureId
    teacher: CreatureId
    days_in_a_row: int
    proficient: bool
    clause: str = "firearms"


# The GM's word.


class RosterChanged(Fact, frozen=True, tag="roster_changed"):
    creature: CreatureId
    change: Literal["added", "edited", "removed"]
    clause: str = "gm"


class Overridden(Fact, frozen=True, tag="overridden"):
    creature: CreatureId
    field: str  # Of the `set` command.
    value: int | bool | str | None  # None for notes and for a table of counts.
    clause: str = "gm"


class HouseRuleChanged(Fact, frozen=True, tag="house_rule_changed"):
    name: str
    name_ru: str
    on: bool
    clause: str = "gm"


class RulesChanged(Fact, frozen=True, tag="rules_changed"):
    rules: RuleSet
    clause: str = "gm"


class SwitchedOff(Fact, frozen=True, tag="switched_off"):
    """A command did nothing, as the campaign does not use its rule."""

    switch: Literal[Switch, "cells"]
    clause: str = "gm"


Futility = Literal["dead", "down", "not_dying", "not_bloodied", "has_it", "lacks_it", "by_cells", "implied", "exposed"]


class NoEffect(Fact, frozen=True, tag="no_effect"):
    """The GM's command leaves the creature as it was, or `exposed` for other `causes`."""

    creature: CreatureId
    reason: Futility
    causes: tuple[ExposureCause, ...] = ()
    clause: str = "gm"


class CommandDropped(Fact, frozen=True, tag="command_dropped"):
    """What was left of a command that had waited is no longer allowed."""

    refusal: Refusal
    clause: str = "gm"


Event = (
    FightStarted | FightEnded | Surprised | InitiativeRolled | RoundStarted | RoundLocked | StepStarted | TurnStarted
    | ActionTaken | ActionLapsed | ActionReadied | PushedOn | Fled | Yielded | Moved | Walked | BoardChanged
    | AttackRolled | RechargeRolled
    | BeyondRules | FeatureUsed | Unaffected | FormChanged | Pushed | LeftToGm | CutShort
    | SaveRolled | LegendaryResistanceUsed | CheckRolled | CheckMade
    | Damaged | CellLost | Healed | TempHpGained | MarkChanged | StatusChanged | DeathSaveRolled | DeathTrackChanged
    | WakeRolled | ExhaustionChanged | EffectStarted | EffectEnded | InjuryChanged | Regenerated | PotionDrunk | KitUsed
    | TimePassed | WeatherChanged | Rested | HitDiceRestored | LessonsTaken
    | RosterChanged | Overridden | RulesChanged | HouseRuleChanged | SwitchedOff | NoEffect | CommandDropped
)  # fmt: skip
