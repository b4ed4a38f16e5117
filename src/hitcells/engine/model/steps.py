"""The small steps that commands lead to. They are plain data, so an agenda can be stored in mid-question."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from hitcells.engine.model.board import Square
from hitcells.engine.model.commands import AgendaCommand, BaseStep
from hitcells.engine.model.declarations import Act, Declaration, Move
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.events import Harm
from hitcells.engine.model.features import On
from hitcells.engine.model.names import CreatureId, Mark, RestKind, Wound
from hitcells.engine.model.played import Activity
from hitcells.engine.model.questions import PLAIN, Edge, Why
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.when import Tag


class Aim(Struct, frozen=True, omit_defaults=True, gc=False):
    """What is settled about an attack before any die is rolled. [round.simultaneous]"""

    ac: int
    edge: Edge = PLAIN
    sure: bool = False  # It hits without a roll.
    critical: bool = False  # If it hits.
    doubled: bool = False
    maim: Wound | None = None
    clause: str = "srd.attack"
    flanked: bool = False
    causes: tuple[Why, ...] = ()  # Of what is added to the AC, and of `critical`.


class Advance(BaseStep, frozen=True, tag="_advance"):
    """Go on until round `round` is over. `awaited` count on a summons or a form that may yet come in it."""

    round: int
    awaited: dict[CreatureId, Declaration] = {}


class StartTurn(BaseStep, frozen=True, tag="_start_turn"):
    creature: CreatureId
    then: tuple[CreatureId, ...] = ()  # Those whose turns start after its own, in a declared round.


class Suffer(BaseStep, frozen=True, tag="_suffer"):
    """One thing that happens as a turn starts, or the price of pushing on outside a round."""

    creature: CreatureId
    what: Literal["burning", "effects", "bleeding", "death_save", "recharge", "push_on"]


class Trigger(BaseStep, frozen=True, tag="_trigger"):
    """A rule that something has set off, on `creature`. [turn.triggers]"""

    creature: CreatureId
    rule: On
    feature: str
    owner: CreatureId | None = None  # Of the aura, or the source of `ongoing`.
    ongoing: Ongoing | None = None
    other: CreatureId | None = None
    tags: tuple[Tag, ...] = ()
    amount: int = 0
    depth: int = 0
    level: int | None = None  # Of the spell.


class EndTurn(BaseStep, frozen=True, tag="_end_turn"):
    creature: CreatureId
    then: tuple[CreatureId, ...] = ()


class PassTurn(BaseStep, frozen=True, tag="_pass_turn"):
    """With ordinary turns, go on to the next, once what the end of `creature`'s has set off is over."""

    creature: CreatureId
    go_on: bool


class EndRound(BaseStep, frozen=True, tag="_end_round"):
    go_on: bool  # To the start of the next.


class FixRoundStep(BaseStep, frozen=True, tag="_fix_step"):
    """Fix the actions of the round's step that has begun."""


class CloseRoundStep(BaseStep, frozen=True, tag="_end_step"):
    """What the round's step has caused counts from here on."""


class Perform(BaseStep, frozen=True, tag="_perform", dict=True):
    """Take an action now, if it is still possible. `tags` say how, as "reaction" does."""

    creature: CreatureId
    act: Act
    push: bool | None = None
    tags: tuple[Tag, ...] = ()
    paid: bool = False  # With the slot of `act`.

    @cached_property
    def routine(self) -> "Routine":
        return Routine()


class Strike(BaseStep, frozen=True, tag="_strike"):
    """One attack. Without `aim` it is aimed when its time comes."""

    creature: CreatureId
    action: str
    target: CreatureId
    act: Act
    slot: int | None = None
    aim: Aim | None = None
    opportunity: bool = False
    follows: bool = False  # It is not the action's first attack, and may find its target fallen.
    tags: tuple[Tag, ...] = ()


class Activate(BaseStep, frozen=True, tag="_cast"):
    """Any action of a sheet but a plain weapon attack. `edges` are those of the targets' saves."""

    creature: CreatureId
    action: str
    targets: tuple[CreatureId, ...]
    act: Act
    slot: int | None = None
    edges: tuple[Edge, ...] = ()
    tags: tuple[Tag, ...] = ()
    strikes: tuple[Strike, ...] = ()  # They follow, unless it is countered.
    by_zone: bool = False  # An area that lies on the ground has caught its target.


class Routine(Struct):
    """The steps into which a `Perform` of a routine action has unfolded, and for whom. It is never stored."""

    made_for: Sheet | None = None
    targets: tuple[CreatureId, ...] = ()
    again: Activity | None = None  # If it was sustained,
    slot: int | None = None  # and by a casting with this.
    steps: "list[Step]" = []


class Hurt(BaseStep, frozen=True, tag="_hurt"):
    """What a save effect does to one of its targets."""

    creature: CreatureId
    harms: tuple[Harm, ...]
    saved: bool
    magical: bool
    source: CreatureId | None = None
    action: str | None = None
    slot: int | None = None
    tags: tuple[Tag, ...] = ()
    extras: tuple[str, ...] = ()  # Of its declaration.


class Commit(BaseStep, frozen=True, tag="_commit"):
    """Take an action whose actor was found able when the step began."""

    creature: CreatureId
    act: Act
    pushing: bool = False
    tags: tuple[Tag, ...] = ()


class Walk(BaseStep, frozen=True, tag="_walk"):
    """With ordinary turns, the declared movement."""

    creature: CreatureId
    provokes: tuple[CreatureId, ...]
    stand: bool
    declaration: Declaration | None = None  # For the board.


class Walker(Struct, frozen=True):
    creature: CreatureId
    move: Move
    reach: int  # In squares: how near it need come to one that it goes toward.
    trail: tuple[Square, ...]  # From where it set out.
    bloodied: bool  # It was when it set out, so that does not stop it.
    ahead: tuple[Square, ...] | None = None  # The way that it has in mind.


class Stride(BaseStep, frozen=True, tag="_stride"):
    """Those who move on the board go on. `offered` has each attacker and mover between whom a blow was offered."""

    walkers: tuple[Walker, ...]
    offered: tuple[tuple[CreatureId, CreatureId], ...] = ()
    poised: tuple[CreatureId, ...] = ()  # Those whose next step has had its reactions.


class React(BaseStep, frozen=True, tag="_react"):
    """`mover` gives `creature` an opportunity attack or, with no `strike`, the cue for its readied action."""

    creature: CreatureId
    mover: CreatureId
    strike: Strike | None = None


class StandUp(BaseStep, frozen=True, tag="_stand_up"):
    creature: CreatureId


class Dismiss(BaseStep, frozen=True, tag="_dismiss"):
    """A summoned creature goes."""

    creature: CreatureId


class Enrol(BaseStep, frozen=True, tag="_enrol"):
    """A newcomer to a fight rolls its initiative."""

    creature: CreatureId


class Lift(BaseStep, frozen=True, tag="_lift"):
    """The time that the GM gave a mark is up."""

    creature: CreatureId
    mark: Mark


class Recover(BaseStep, frozen=True, tag="_recover"):
    """What one creature gains as a rest ends."""

    creature: CreatureId
    kind: RestKind
    hit_dice: int
    kit_of: CreatureId | None


Step = (
    AgendaCommand | Advance | StartTurn | Suffer | EndTurn | EndRound | FixRoundStep | CloseRoundStep | PassTurn
    | Perform | Commit | Strike | Activate | Hurt | Trigger
    | Walk | Stride | React | StandUp | Recover | Dismiss | Enrol | Lift
)  # fmt: skip
