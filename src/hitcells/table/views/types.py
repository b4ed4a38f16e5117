"""The views' shapes. Every text is in the viewer's language, and a client needs no rule to draw them."""

from typing import Literal

from msgspec import Struct

from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.names import BasicAction, Circumstance, Condition, Cost, Injury, PotionKind, RestKind
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import ReactionPolicy, Roller
from hitcells.engine.model.state import Phase
from hitcells.engine.queries.board import Aiming
from hitcells.scenario.model import CreatureResult
from hitcells.table.timing import Moment
from hitcells.table.views.board_types import BoardView
from hitcells.table.views.vitals import CellTrack, Health, Vitals
from hitcells.text.lines import Tone

LineKind = Literal["round", "step", "turn", "event"]


class Cause(Struct, frozen=True):
    """One reason for a mark, and when it ends. Any of the texts may be empty."""

    text: str
    ends: str
    note: str


class Mark(Struct, frozen=True):
    """A condition, an injury or a named effect. `key` is what the `condition` command removes it by."""

    kind: Literal["condition", "injury", "effect"]
    key: str
    name: str
    causes: tuple[Cause, ...]
    clause: str


class Supply(Struct, frozen=True):
    left: int
    total: int


class Reply(Struct, frozen=True):
    value: str
    label: str


class Stock(Supply, frozen=True):
    """The uses of an action or a power. `id` is their key in the `uses` of the `set` command."""

    id: str
    name: str


class AddOn(Struct, frozen=True):
    """What a declaration can name among its `riders` or its `extras`."""

    name: str
    summary: str
    slots: tuple[int, ...]  # The levels of slot that can pay for it now.


class ActionOption(Struct, frozen=True, omit_defaults=True):
    """Something to declare: copy `use`, `do` and `kind` into the declaration. A field at its default is left out."""

    use: str | None
    do: BasicAction | None
    kind: PotionKind | None
    name: str
    summary: str
    cost: Cost
    step: int
    aim: Literal["self", "enemy", "ally", "any"]
    max_targets: int | None  # None for any number.
    weapon: bool  # A weapon attack: it can maim and take riders.
    pool: bool  # It takes an `amount`.
    level: int | None  # Of a spell that takes a slot.
    slots: tuple[int, ...]  # The levels of slot that can cast it now.
    uses: Supply | None
    needs_push: bool
    blocked: str | None  # Why it would lapse now.
    as_bonus: bool = False  # It may be a declaration's `bonus`.
    second_by: str | None = None  # The feature that lets it be a declaration's `second`.
    prepares: bool = False  # As the `bonus` it only serves the main action, as Rage does, and goes before it.
    riders: tuple[str, ...] = ()  # Of the creature's `add_ons`, those that can join its hits now.
    extras: tuple[str, ...] = ()  # Of the creature's, those that could serve it.
    maims: bool = False  # It can be aimed to maim one who is `maimable`.
    shot: bool = False  # The GM may give it disadvantage while the creature is `crowded`.
    revives: bool = False  # It is aimed at the dead.
    at: Aiming | None = None  # What a square named as `at` is to it.
    takes_form: bool = False  # There is a choice of them, which `/forms` lists.
    slotless: bool = False  # Its `slots` are only levels, and it pays for them in uses.
    way_of: str | None = None  # The action of which it is another way.
    family: str | None = None  # If it is one of several ways: the name of them all,
    way: str | None = None  # and its own among them.


class DeclarationView(Struct, frozen=True):
    declared: Declaration
    text: str
    steps: tuple[int, ...]
    spends: str  # The slots, uses and supplies that it would take now, if any.
    rest: Declaration | None = None  # To build on, if an act has lost all its targets and would fall on its actor.


class DyingOdds(Struct, frozen=True):
    """The chance to die, from 0 to 1: left alone, and after each kind of help."""

    death: float
    helped: dict[str, float]  # By the help's name.


class CreatureView(CreatureResult, frozen=True, kw_only=True):
    """All of a creature: any for the GM, and a player's own."""

    id: str
    name: str
    side: str
    group: str  # The same for creatures that are copies of one another.
    owner: str | None  # Who has summoned it.
    form_name: str  # Of its `form`, if any.
    ac: int
    hit_die: int
    track: CellTrack | None
    marks: tuple[Mark, ...]
    wakes: str  # When one who is stable will come to; else empty.
    wakes_in: int | None  # The same in seconds.
    dice: Roller
    reactions: ReactionPolicy
    warm_clothes: bool
    sheltered: bool

    slots: dict[int, Supply]
    potions: dict[PotionKind, int] | None  # None if they are not counted.
    legendary_actions: Supply | None
    legendary_resistance: Supply | None
    spendable_hit_dice: dict[RestKind, int]
    lessons: int
    dwarf: bool

    initiative: int | None
    surprised: bool
    acted: bool
    reacted: bool
    can_react: bool
    can_declare: bool
    declaration: DeclarationView | None
    last_declaration: DeclarationView | None  # What `repeat` would declare.
    readied: Act | None
    options: tuple[ActionOption, ...]
    add_ons: dict[str, AddOn]
    extras: tuple[str, ...]  # Of `add_ons`, those that can go with any action now.
    pools: tuple[Stock, ...]
    crowded: bool  # For the GM: an enemy who could spoil its aim is close by.
    maimable: bool
    provokes: tuple[str, ...]  # Those whom it would provoke by moving away now.


class Toggle(Struct, frozen=True):
    """A circumstance that some rule of the creature's turns on."""

    id: Circumstance
    name: str
    on: bool


class GmCreatureView(CreatureView, frozen=True, kw_only=True):
    due: bool  # It is its turn, and it has an action to take.
    hidden: bool
    notes: str
    odds: DyingOdds | None
    toggles: tuple[Toggle, ...]
    engaged: tuple[str, ...]
    auras: tuple[str, ...]  # Their names.
    in_aura: tuple[str, ...]  # Those whom they reach.


class Glimpse(Struct, frozen=True):
    """What anyone at the table can tell of a creature."""

    id: str
    name: str
    side: str
    health: Health
    health_text: str
    vitals: Vitals | None  # Of a hero who is up, for the party's own seats and for a shared screen.
    marks: tuple[Mark, ...]
    maimable: bool


class FeatureLink(Struct, frozen=True):
    """An action or a power in the stat block of a creature whose sheet the viewer may read."""

    creature: str
    id: str


class LogLine(Struct, frozen=True):
    kind: LineKind
    text: str
    tone: Tone
    clause: str
    creature: str | None
    features: tuple[FeatureLink, ...]  # Of those that it names.


class LogPage(Struct, frozen=True):
    lines: tuple[LogLine, ...]  # Oldest first.
    more: bool  # There are older ones.


class Prompt(Struct, frozen=True, kw_only=True):
    """A question that waits. Send its `id` back as the `question` of the `answer` command."""

    id: str
    creature: str
    purpose: str
    wants: Literal["d20", "dice", "choice"]
    title: str  # Who rolls, and for what.
    hint: str  # What to type, with the bonus and the DC.
    dice: str  # "1d20", "2d6+3"; empty for a choice.
    sides: tuple[int, ...]  # Of each die, for answering with `faces`.
    sway: int  # Of a d20: 1 for advantage, -1 for disadvantage. Both faces will do, or the one that counts.
    bonus: int
    dc: int | None  # Or the AC. None also where the viewer may not know it.
    lowest: int  # Of a d20's face, or of other dice's `total`.
    highest: int
    replies: tuple[Reply, ...]  # For `choice`.
    target: str | None
    so_far: tuple[LogLine, ...]  # What has led to it, and is not in the log yet.
    pending_hp: dict[str, int]  # The HP that `so_far` leaves, by creature.


class Reminder(Struct, frozen=True):
    """Something that is the GM's to do now: one of the creature's `actions`, or judging its Hide."""

    what: Literal["legendary", "lair", "hiding"]
    creature: str
    text: str
    actions: tuple[str, ...]


class Trouble(Struct, frozen=True):
    """Why the campaign is not being backed up."""

    text: str
    damaged: bool  # Its file is, so it can be rescued.


class Unplayed(Struct, frozen=True):
    """What is declared and yet to happen, a line for each action, by what would come of it if the fight ended now."""

    lost: tuple[str, ...]
    played: tuple[str, ...]


class TableView(Struct, frozen=True, kw_only=True, tag_field="role"):
    revision: int  # Rises when this viewer's view changes.
    name: str
    rules: RuleSet
    clock: int  # Seconds since the campaign began.
    rain: bool
    frost: bool
    fighting: bool
    round: int
    phase: Phase
    roster: tuple[str, ...]
    order: tuple[str, ...]  # With ordinary turns.
    whose_turn: str | None
    up_next: str | None
    awaited: tuple[str, ...]  # Of the viewer's own creatures, those whose declarations the table waits for.
    at: Moment
    waiting: tuple[Prompt, ...]
    log: LogPage
    board: BoardView | None = None


class GmView(TableView, frozen=True, kw_only=True, tag="gm"):
    creatures: dict[str, GmCreatureView]
    step: int  # In "steps", the last one played, or 0. Empty ones are skipped, so it would tell players a secret.
    steps: tuple[int, ...]  # Those ahead in which somebody has declared something.
    markable: tuple[Literal[Condition, Injury], ...]  # What the `condition` command can add under these rules.
    next: str  # What the `next` command would do.
    in_peril: bool  # Somebody is dying, burning or bleeding, so `play_out` has work to do.
    unplayed: Unplayed
    undo: str | None  # What it would take back.
    undo_answer: bool  # The last thing done was an answer, which can be taken back alone.
    redo: str | None
    trouble: Trouble | None
    reminders: tuple[Reminder, ...]
    contested: bool  # Several sides are up in a fight.
    over: bool  # Of a fight's sides, one is up at the most.
    victor: str | None


class SeatView(TableView, frozen=True, kw_only=True, tag="seat"):
    creatures: dict[str, CreatureView]  # The seat's own.
    others: dict[str, Glimpse]


View = GmView | SeatView
