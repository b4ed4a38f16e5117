"""A creature in play."""

from typing import Literal

from msgspec import Struct

from hitcells.engine.model.assigning import often_assigned
from hitcells.engine.model.board import Square
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.names import Circumstance, CreatureId, Injury, PotionKind, Status
from hitcells.engine.model.sheet import Sheet

BASE_DEATH_DC = 10  # The SRD's. Rum and Death has a key for its own.


class OwnShape(Struct, frozen=True, omit_defaults=True):
    """What a creature goes back to, when it is no longer a `form`. [feature.forms]"""

    sheet: Sheet
    form: str
    hp: int
    above_cells: int = 0
    rallied_cell: int | None = None


@often_assigned
class Creature(Struct, omit_defaults=True, gc=False):
    """The rules replace a field's value and never change it in place, so a shallow copy is a snapshot."""

    id: CreatureId
    sheet: Sheet
    hp: int
    hit_dice: int
    status: Status = "up"
    temp_hp: int = 0
    exhaustion: int = 0
    effects: tuple[Ongoing, ...] = ()
    injuries: tuple[Injury, ...] = ()
    shape: OwnShape | None = None  # While `sheet` is that of another form.
    last_form: str | None = None  # The monster that it has last stopped being.
    unaltered: Sheet | None = None  # While an effect has changed the side or the size of `sheet`.
    owner: CreatureId | None = None  # Who has summoned it.

    # Dying and waking.
    died_at: int | None = None
    is_dust: bool = False  # Its death has left no body.
    successes: int = 0
    failures: int = 0
    death_dc: int = BASE_DEATH_DC
    wakes_at: int | None = None
    failed_death_one: int | None = None  # The `State.moment` in which it did.

    # Hit cells.
    rallied_cell: int | None = None  # Counted from the bottom, from 1.
    still_bloodied: bool = False  # Whatever its cells say. [wake.bloodied]
    on_feet: bool = False
    above_cells: int = 0  # How many of its HP sit above the top cell. [feature.max-hp]

    # Supplies.
    kit_uses: int = 0
    potions: dict[PotionKind, int] | None = None
    uses_spent: dict[str, int] = {}
    slots_spent: dict[int, int] = {}
    pact_spent: dict[int, int] = {}  # Those of them that a short rest gives back.
    legendary_actions_spent: int = 0

    # The fight.
    initiative: int | None = None
    surprised: bool = False
    ambushed: bool = False  # It was surprised in this round, though its turn may be over.
    declaration: Declaration | None = None
    kept_step: int | None = None  # Of its declaration, as that was locked. Nothing moves it to another.
    last_declaration: Declaration | None = None
    readied: Act | None = None
    turns: int = 0  # How many it has started.
    affects: tuple[CreatureId, ...] = ()  # Those it has put effects on, so that a turn need not search the roster.
    acted: bool = False
    spare_action: bool = False  # It was given one before it had taken its turn's own.
    acted_bonus: bool = False
    acted_second: bool = False  # By a feature that asks no price for it.
    cast: tuple[Literal["bonus", "levelled"], ...] = ()  # The spells of this turn. [turn.economy]
    lair_round: int = 0  # The last in which its lair acted.
    hides: bool = False  # It has taken the Hide action, and the GM has yet to say how that went.
    delayed: Act | None = None  # A spell that is paid for, and comes as its next turn starts.
    temp_hp_from: tuple[CreatureId | None, str] | None = None  # The source and the origin of their effect, if any.
    touched_by: tuple[str, ...] = ()  # The auras that have worked on it since its last turn ended.
    dealt: dict[CreatureId, int] = {}  # The damage that it has done to each since its turn began.
    stirred: bool = False  # Since its last turn ended it has taken damage, or an action of its sheet.
    reacted: bool = False
    disengaged: bool = False
    pushed_on: bool = False
    pushed_round: int | None = None  # The last in which it did, for which one cell pays. [feature.bloodied]
    burning_turns: int = 0

    # Where it stands. [space.engaged]
    place: Square | None = None
    set_out_from: Square | None = None  # Its place as its turn started.
    trail: tuple[Square, ...] = ()  # Of its last walk since then, if that was in plain view.
    walked: int = 0  # Feet, in this turn.
    dashes: int = 0
    engaged: tuple[CreatureId, ...] = ()  # Of no account while either is down.
    in_aura: dict[CreatureId, bool] = {}  # The GM's word on whom its auras reach.
    circumstances: tuple[Circumstance, ...] = ()

    # Longer stretches, in seconds.
    rain_change: int = 0  # Towards getting Soaked, or dry.
    frost_change: int = 0  # Towards getting Frozen, or thawed.
    soaked_for: int = 0  # Since it got Soaked, or since its last check against a cold fell due.
    idle_since: int = 0
    lessons: int = 0  # Days in a row.
    last_lesson: int = 0

    @property
    def own_sheet(self) -> Sheet:
        return (self.unaltered or self.sheet) if self.shape is None else self.shape.sheet
