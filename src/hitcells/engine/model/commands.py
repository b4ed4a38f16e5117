"""What can be asked of the engine. A command's tag and fields are those of a scenario's step."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hitcells.engine.model.board import Side, Square
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.features import Until
from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.names import (
    Ability,
    Amount,
    Bonus,
    Circumstance,
    Condition,
    Count,
    Cover,
    CreatureId,
    DamageType,
    Exhaustion,
    Feet,
    Injury,
    Label,
    Material,
    Positive,
    PotionKind,
    Prose,
    RestKind,
    Seconds,
    Skill,
    SlotLevel,
    Status,
)
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import ReactionPolicy, Roller, Sheet, Traumatic


class BaseStep(Struct, frozen=True, omit_defaults=True, tag_field="command"):
    """Anything that can stand on the agenda: a command, or a step that one leads to. A round's steps are numbers."""


# Harm and care.


class Damage(BaseStep, frozen=True, tag="damage"):
    target: CreatureId
    amount: Dice  # A number, or dice for the program to roll.
    type: DamageType | None = None
    attack: bool = False
    critical: bool = False
    magical: bool = False
    traumatic: Traumatic | None = None
    material: Material | None = None


class Area(BaseStep, frozen=True, tag="area"):
    """One amount of damage for several creatures, each with a save if `save` is given."""

    targets: tuple[CreatureId, ...]
    amount: Dice
    type: DamageType | None = None
    save: Ability | None = None
    dc: Amount = 10
    half: bool = True
    magical: bool = False


class Heal(BaseStep, frozen=True, tag="heal"):
    target: CreatureId
    amount: Dice


class Potion(BaseStep, frozen=True, tag="potion"):
    target: CreatureId
    kind: PotionKind
    owner: CreatureId | None = None  # Whose stock it comes from, if anyone's.


class Regenerate(BaseStep, frozen=True, tag="regenerate"):
    target: CreatureId
    strong: bool = False


class Stabilise(BaseStep, frozen=True, tag="stabilise"):
    target: CreatureId


# The GM's word.


class ChangeCondition(BaseStep, frozen=True, tag="condition"):
    """Takes one of `add`, `remove`, `add_effect` and `remove_effect`; the last two are names of the GM's own.

    An `add_effect` that is the id of one of the campaign's own conditions has its rules.
    """

    target: CreatureId
    add: Literal[Condition, Injury] | None = None
    remove: Literal[Condition, Injury] | None = None
    add_effect: Label = ""
    remove_effect: Label = ""
    note: Prose = ""
    source: CreatureId | None = None
    rounds: Positive | None = None
    duration: Seconds | None = None
    until: Until | None = None
    save: Ability | None = None
    dc: Amount | None = None


class Set(BaseStep, frozen=True, tag="set"):
    """Overrides what is given, with no saves. `status: dying` is also a smashed head."""

    target: CreatureId
    warm_clothes: bool | None = None
    sheltered: bool | None = None
    hidden: bool | None = None
    notes: Prose | None = None
    dice: Roller | None = None
    reactions: ReactionPolicy | None = None
    status: Status | None = None
    hp: Amount | None = None
    temp_hp: Amount | None = None
    exhaustion: Exhaustion | None = None
    successes: Annotated[int, Meta(ge=0, le=2)] | None = None
    failures: Annotated[int, Meta(ge=0, le=2)] | None = None
    death_dc: Positive | None = None
    hit_dice: Count | None = None
    kit_uses: Count | None = None
    lessons: Count | None = None
    initiative: Bonus | None = None
    potions: dict[PotionKind, Count] | None = None
    slots: dict[SlotLevel, Count] | None = None  # How many are left.
    uses: dict[str, Count] | None = None  # By action or power; how many are left.
    place: Square | None = None
    engaged: tuple[CreatureId, ...] | None = None  # All of them.
    in_aura: dict[CreatureId, bool] | None = None  # Those whom its auras reach, or do not, wherever they stand.
    circumstances: dict[Circumstance, bool] | None = None


class Add(BaseStep, frozen=True, tag="add"):
    creatures: dict[str, Sheet]


class Edit(BaseStep, frozen=True, tag="edit"):
    """Replaces the sheet, and keeps the wounds and supplies."""

    target: CreatureId
    sheet: Sheet


class Remove(BaseStep, frozen=True, tag="remove"):
    targets: tuple[CreatureId, ...]


class ChangeRules(BaseStep, frozen=True, tag="rules"):
    rules: RuleSet


class ChangeHomebrew(BaseStep, frozen=True, tag="homebrew"):
    """Of one of the campaign's own features. A house rule is in force from when it is defined, unless it is `off`."""

    id: Label
    define: Homebrew | None = None
    on: bool | None = None  # Of a house rule.
    give: tuple[CreatureId, ...] = ()
    take: tuple[CreatureId, ...] = ()
    drop: bool = False


class Place(BaseStep, frozen=True, tag="place"):
    """None takes a creature off the board."""

    places: dict[CreatureId, Square | None]


class ChangeBoard(BaseStep, frozen=True, tag="board"):
    """Paints these squares, and leaves the rest as they are."""

    walls: tuple[Square, ...] = ()
    rough: tuple[Square, ...] = ()
    clear: tuple[Square, ...] = ()
    width: Side | None = None
    height: Side | None = None
    picture: Label | None = None
    afresh: bool = False  # It starts from an empty board, with nobody on it.


class SetOut(BaseStep, frozen=True, tag="set_out"):
    """Puts the living on the board, the sides facing each other."""

    distance: Annotated[int, Meta(ge=5, le=900)] = 30


# The fight.


class StartFight(BaseStep, frozen=True, tag="fight"):
    surprised: tuple[CreatureId, ...] = ()


class EndFight(BaseStep, frozen=True, tag="end_fight"):
    pass


class PlayRound(BaseStep, frozen=True, tag="round"):
    """Plays a whole round, or the rest of one that has begun."""

    declarations: dict[CreatureId, Declaration] = {}


class Declare(BaseStep, frozen=True, tag="declare"):
    """None takes a declaration back. With ordinary turns, the one whose turn it is acts at once."""

    declarations: dict[CreatureId, Declaration | None]
    lingering: CreatureId | None = None  # For the table to set: its player sees its turn go on, as the next is hidden.


class Repeat(BaseStep, frozen=True, tag="repeat"):
    """Declares "as last round" for those of `actors` who can, and have not declared yet."""

    actors: tuple[CreatureId, ...]


class Correct(BaseStep, frozen=True, tag="correct"):
    """Changes the facts of a declaration, or of its bonus action, even once the round is locked."""

    actor: CreatureId
    bonus: bool = False
    distance: Feet | None = None
    target_lost: bool | None = None
    advantage: bool | None = None
    disadvantage: bool | None = None
    provokes: tuple[CreatureId, ...] | None = None
    cancel: bool = False
    cover: Literal[Cover, "none"] | None = None


class Next(BaseStep, frozen=True, tag="next"):
    """Declared rounds: start the round, lock it, play its next step, go on to the next. Turns: the next turn."""


class ActNow(BaseStep, frozen=True, tag="act"):
    """An action outside the order: a reaction, a legendary action, a spell between fights.

    With no `action` it fires the readied one; an `action` with only a target aims the readied one.
    """

    actor: CreatureId
    action: Act = Act()
    reaction: bool = False  # Spend the reaction even on an action that is not marked as one.
    push: bool | None = None


class Opportunity(BaseStep, frozen=True, tag="opportunity"):
    """An opportunity attack that no declaration foresaw."""

    actor: CreatureId
    target: CreatureId


class PlayOut(BaseStep, frozen=True, tag="play_out"):
    """Plays empty rounds until nobody is dying, burning or bleeding, and `rounds` at the most."""

    rounds: Annotated[int, Meta(ge=0, le=100)] = 100


# Between fights.


class Wait(BaseStep, frozen=True, tag="wait"):
    seconds: Seconds


class ChangeWeather(BaseStep, frozen=True, tag="weather"):
    rain: bool = False
    frost: bool = False


class Rest(BaseStep, frozen=True, tag="rest"):
    kind: RestKind
    spend: dict[CreatureId, Count] = {}
    kit: dict[CreatureId, CreatureId] = {}


class Check(BaseStep, frozen=True, tag="check"):
    actor: CreatureId
    ability: Ability | None = None  # The skill's usual one if none.
    skill: Skill | None = None
    conceal: Literal["plain", "careful"] | None = None
    advantage: bool = False
    disadvantage: bool = False


class Train(BaseStep, frozen=True, kw_only=True, tag="train"):
    student: CreatureId | None = None
    students: tuple[CreatureId, ...] = ()
    teacher: CreatureId
    days: Annotated[int, Meta(ge=1, le=3660)] = 1


class Answer(BaseStep, frozen=True, tag="answer"):
    """Answers the first question that waits, or the first for `creature`. With no value, the program answers it.

    With `all` the program rolls every die that waits and every one that follows, for `creature` if one is given.
    """

    creature: CreatureId | None = None
    purpose: Label = ""  # If given, the question must be this one.
    faces: tuple[int, ...] = ()
    total: int | None = None
    choice: Label | None = None
    all: bool = False
    question: str = ""  # If given, the `id` of the one that is meant.


# An `Answer` is the only command that never stands on the agenda.
AgendaCommand = (
    Damage | Area | Heal | Potion | Regenerate | Stabilise
    | ChangeCondition | Set | Add | Edit | Remove | ChangeRules | ChangeHomebrew | Place | ChangeBoard | SetOut
    | StartFight | EndFight | PlayRound | Declare | Repeat | Correct | Next | ActNow | Opportunity | PlayOut
    | Wait | ChangeWeather | Rest | Check | Train
)  # fmt: skip
Command = AgendaCommand | Answer

# A step gives these commands' only field directly: `wait: 5h`, `round: {bran: ...}`.
BARE_FIELDS: dict[type[BaseStep], str] = {
    Wait: "seconds",
    PlayRound: "declarations",
    Declare: "declarations",
    Add: "creatures",
    Place: "places",
    ChangeRules: "rules",
}
