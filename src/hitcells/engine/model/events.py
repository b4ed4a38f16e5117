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


class BaseEvent(Struct, frozen=True, tag_field="event", gc=False):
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


class FightStarted(BaseEvent, frozen=True, tag="fight_started"):
    clause: str = "time"


class FightEnded(BaseEvent, frozen=True, tag="fight_ended"):
    clause: str = "time"


class Surprised(BaseEvent, frozen=True, tag="surprised"):
    creature: CreatureId
    clause: str = "round.declare"


class InitiativeRolled(BaseEvent, frozen=True, tag="initiative_rolled"):
    creature: CreatureId
    roll: D20
    clause: str = "srd.turns"


class RoundStarted(BaseEvent, frozen=True, tag="round_started"):
    number: int  # Counted from the start of the fight, or from the last wait.
    clause: str = "time"


class RoundLocked(BaseEvent, frozen=True, tag="round_locked"):
    clause: str = "round.declare"


class RoundStepStarted(BaseEvent, frozen=True, tag="step_started"):
    step: int
    clause: str = "round.steps"


class TurnStarted(BaseEvent, frozen=True, tag="turn_started"):
    creature: CreatureId
    clause: str = "srd.turns"


# Actions.


class ActionTaken(BaseEvent, frozen=True, tag="action_taken"):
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


class ActionLapsed(BaseEvent, frozen=True, tag="action_lapsed"):
    """With neither `use` nor `do`, it is the movement that lapsed."""

    creature: CreatureId
    use: str | None
    do: BasicAction | None
    reason: LapseReason
    clause: str = "round.target"
    cause: Why | None = None


class BeyondRules(BaseEvent, frozen=True, tag="beyond_rules"):
    """It is played all the same, as the GM outranks the rules."""

    creature: CreatureId
    breach: Breach
    name: str  # Of the action.
    clause: str = "turn.economy"


class FeatureUsed(BaseEvent, frozen=True, tag="feature_used"):
    creature: CreatureId
    cause: Cause
    target: CreatureId | None = None
    slot: int | None = None
    roll: Rolled | None = None  # Of a chance or a pool.
    clause: str = "turn.triggers"


class Unaffected(BaseEvent, frozen=True, tag="unaffected"):
    """`origin` cannot touch the creature, or cannot give it `condition`."""

    creature: CreatureId
    origin: Cause | None
    reason: Literal["immune", "type", "size", "unfit"]
    condition: Condition | None = None
    cause: Why | None = None  # Of an immunity that is not a line of its sheet.
    clause: str = "turn.unfit"


class FormChanged(BaseEvent, frozen=True, tag="form_changed"):
    creature: CreatureId
    form: str | None  # None for its own.
    name: str
    name_ru: str
    hp: int
    clause: str = "feature.forms"


class Pushed(BaseEvent, frozen=True, tag="pushed"):
    """The GM moves the figure."""

    creature: CreatureId
    way: Literal["away", "toward", "moves", "teleports"]
    feet: int  # 0 if the feature's text says.
    cause: Cause
    clause: str = "srd.actions"


class LeftToGm(BaseEvent, frozen=True, tag="left_to_gm"):
    creature: CreatureId
    cause: Cause
    text: str
    text_ru: str = ""
    clause: str = "gm"


class CutShort(BaseEvent, frozen=True, tag="cut_short"):
    """Features have set each other off too many times."""

    creature: CreatureId
    cause: Why
    clause: str = "turn.triggers"


class ActionReadied(BaseEvent, frozen=True, tag="action_readied"):
    creature: CreatureId
    use: str | None
    do: BasicAction | None
    clause: str = "round.target"


class PushedOn(BaseEvent, frozen=True, tag="pushed_on"):
    creature: CreatureId
    clause: str = "cells.push-on"


class Fled(BaseEvent, frozen=True, tag="fled"):
    """This and `Yielded` are the simulator's word that it is out of the fight. At a table that needs no rule."""

    creature: CreatureId
    clause: str = "gm"


class Yielded(BaseEvent, frozen=True, tag="yielded"):
    creature: CreatureId
    clause: str = "gm"


class Moved(BaseEvent, frozen=True, tag="moved"):
    creature: CreatureId
    clause: str = "round.steps"


class Walked(BaseEvent, frozen=True, tag="walked"):
    creature: CreatureId
    way: tuple[Square, ...]  # From where it set out.
    clause: str = "board.move"


class BoardChanged(BaseEvent, frozen=True, tag="board_changed"):
    """The GM has painted it, or placed someone."""

    clause: str = "gm"


class AttackRolled(BaseEvent, frozen=True, tag="attack_rolled"):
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


class RechargeRolled(BaseEvent, frozen=True, tag="recharge_rolled"):
    creature: CreatureId
    action: str
    face: int
    recharged: bool
    clause: str = "srd.actions"


# Saves and checks.


class SaveRolled(BaseEvent, frozen=True, tag="save_rolled"):
    creature: CreatureId
    purpose: Purpose
    ability: Ability
    roll: D20 | None  # None if it fails without a roll.
    dc: int
    passed: bool
    clause: str = "srd.save"
    cause: Why | None = None  # What it is against, if that is no action just taken; or why it fails without a roll.


class LegendaryResistanceUsed(BaseEvent, frozen=True, tag="legendary_resistance_used"):
    creature: CreatureId
    clause: str = "srd.save"


class CheckRolled(BaseEvent, frozen=True, tag="check_rolled"):
    """A check that a rule calls for: `medicine`, `maim_check` (no DC), `cold_check`, `escape` or `check`."""

    creature: CreatureId
    purpose: Purpose
    ability: Ability
    roll: D20
    dc: int | None
    target: CreatureId | None
    clause: str
    skill: Skill | None = None


class CheckMade(BaseEvent, frozen=True, tag="check_made"):
    """A check that a player or the GM asked for."""

    creature: CreatureId
    ability: Ability
    skill: Skill | None
    roll: D20
    stealth: D20 | None
    noticed: bool
    clause: str = "checks.open"


# Health.


class Damaged(BaseEvent, frozen=True, tag="damaged"):
    creature: CreatureId
    source: CreatureId | None
    parts: tuple[Taken, ...]
    total: int  # Before temporary HP.
    absorbed: int
    excess: int
    hp: int  # Left.
    cells_lost: int
    clause: str = "damage.amount"


class CellLost(BaseEvent, frozen=True, tag="cell_lost"):
    creature: CreatureId
    cause: Literal["bleeding", "push_on"]
    hp: int
    clause: str = "cells.lose-one"


class Healed(BaseEvent, frozen=True, tag="healed"):
    creature: CreatureId
    source: CreatureId | None
    rolls: tuple[Rolled, ...]
    amount: int  # After the halving.
    halved: bool  # Since it is Burning.
    gained: int
    hp: int
    clause: str = "heal.any"
    cause: Why | None = None


class TempHpGained(BaseEvent, frozen=True, tag="temp_hp_gained"):
    creature: CreatureId
    temp_hp: int
    clause: str = "damage.amount"


class MarkChanged(BaseEvent, frozen=True, tag="mark_changed"):
    """A condition that comes from the cells began or ended."""

    creature: CreatureId
    condition: Literal["bloodied", "rallied", "on_feet"]
    present: bool
    clause: str


class StatusChanged(BaseEvent, frozen=True, tag="status_changed"):
    creature: CreatureId
    status: Status
    clause: str


class DeathSaveRolled(BaseEvent, frozen=True, tag="death_save_rolled"):
    creature: CreatureId
    roll: D20
    dc: int  # Before a failure raises it.
    clause: str


class DeathTrackChanged(BaseEvent, frozen=True, tag="death_track_changed"):
    creature: CreatureId
    successes: int
    failures: int
    dc: int
    clause: str


class WakeRolled(BaseEvent, frozen=True, tag="wake_rolled"):
    creature: CreatureId
    roll: Rolled
    seconds: int
    clause: str
    modifier: int = 0  # Of Constitution, where it is taken from the roll.


class ExhaustionChanged(BaseEvent, frozen=True, tag="exhaustion_changed"):
    creature: CreatureId
    level: int
    clause: str = "exhaustion"


class EffectStarted(BaseEvent, frozen=True, tag="effect_started"):
    creature: CreatureId
    ongoing: Ongoing
    clause: str


class EffectEnded(BaseEvent, frozen=True, tag="effect_ended"):
    creature: CreatureId
    ongoing: Ongoing
    clause: str


class InjuryChanged(BaseEvent, frozen=True, tag="injury_changed"):
    creature: CreatureId
    injury: Injury
    present: bool
    clause: str = "injury.effects"


class Regenerated(BaseEvent, frozen=True, tag="regenerated"):
    creature: CreatureId
    clause: str = "wake.regeneration"


class PotionDrunk(BaseEvent, frozen=True, tag="potion_drunk"):
    creature: CreatureId
    kind: PotionKind
    clause: str = "heal.potions"


class KitUsed(BaseEvent, frozen=True, tag="kit_used"):
    creature: CreatureId  # Whose kit.
    target: CreatureId
    uses_left: int
    clause: str


# Between fights.


class TimePassed(BaseEvent, frozen=True, tag="time_passed"):
    seconds: int
    clause: str = "time"


class WeatherChanged(BaseEvent, frozen=True, tag="weather_changed"):
    rain: bool
    frost: bool
    clause: str = "weather.soaked"


class Rested(BaseEvent, frozen=True, tag="rested"):
    kind: RestKind
    clause: str = "rest.who"


class HitDiceRestored(BaseEvent, frozen=True, tag="hit_dice_restored"):
    creature: CreatureId
    hit_dice: int  # What it has now.
    clause: str


class LessonsTaken(BaseEvent, frozen=True, tag="lessons_taken"):
    creature: CreatureId
    teacher: CreatureId
    days_in_a_row: int
    proficient: bool
    clause: str = "firearms"


# The GM's word.


class RosterChanged(BaseEvent, frozen=True, tag="roster_changed"):
    creature: CreatureId
    change: Literal["added", "edited", "removed"]
    clause: str = "gm"


class Overridden(BaseEvent, frozen=True, tag="overridden"):
    creature: CreatureId
    field: str  # Of the `set` command.
    value: int | bool | str | None  # None for notes and for a table of counts.
    clause: str = "gm"


class HouseRuleChanged(BaseEvent, frozen=True, tag="house_rule_changed"):
    name: str
    name_ru: str
    on: bool
    clause: str = "gm"


class RulesChanged(BaseEvent, frozen=True, tag="rules_changed"):
    rules: RuleSet
    clause: str = "gm"


class SwitchedOff(BaseEvent, frozen=True, tag="switched_off"):
    """A command did nothing, as the campaign does not use its rule."""

    switch: Literal[Switch, "cells"]
    clause: str = "gm"


Futility = Literal["dead", "down", "not_dying", "not_bloodied", "has_it", "lacks_it", "by_cells", "implied", "exposed"]


class NoEffect(BaseEvent, frozen=True, tag="no_effect"):
    """The GM's command leaves the creature as it was, or `exposed` for other `causes`."""

    creature: CreatureId
    reason: Futility
    causes: tuple[ExposureCause, ...] = ()
    clause: str = "gm"


class CommandDropped(BaseEvent, frozen=True, tag="command_dropped"):
    """What was left of a command that had waited is no longer allowed."""

    refusal: Refusal
    clause: str = "gm"


Event = (
    FightStarted | FightEnded | Surprised | InitiativeRolled | RoundStarted | RoundLocked | RoundStepStarted
    | TurnStarted | ActionTaken | ActionLapsed | ActionReadied | PushedOn | Fled | Yielded | Moved | Walked
    | BoardChanged | AttackRolled | RechargeRolled
    | BeyondRules | FeatureUsed | Unaffected | FormChanged | Pushed | LeftToGm | CutShort
    | SaveRolled | LegendaryResistanceUsed | CheckRolled | CheckMade
    | Damaged | CellLost | Healed | TempHpGained | MarkChanged | StatusChanged | DeathSaveRolled | DeathTrackChanged
    | WakeRolled | ExhaustionChanged | EffectStarted | EffectEnded | InjuryChanged | Regenerated | PotionDrunk | KitUsed
    | TimePassed | WeatherChanged | Rested | HitDiceRestored | LessonsTaken
    | RosterChanged | Overridden | RulesChanged | HouseRuleChanged | SwitchedOff | NoEffect | CommandDropped
)  # fmt: skip
