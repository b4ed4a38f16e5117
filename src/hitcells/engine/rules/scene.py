"""What a rule works on: the state, the port, the events so far, and the three parts of the rule set."""

from collections.abc import Callable, Container, Sequence
from typing import Literal, NamedTuple, Protocol

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.dice import Dice, Rolled
from hitcells.engine.model.effects import End
from hitcells.engine.model.events import Event
from hitcells.engine.model.features import Do
from hitcells.engine.model.index import Held, Index
from hitcells.engine.model.names import CreatureId, PotionKind, Purpose, RestKind
from hitcells.engine.model.questions import D20, DiceQuestion, Port, Why
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.engine.model.steps import Step
from hitcells.engine.rules.board.crowd import Crowd
from hitcells.engine.rules.situation import Doing

# What a step leads to. These go to the head of the agenda.
Steps = Sequence[Step]
# Who does something in each step of a declared round that is not empty, in order.
Schedule = dict[int, list[Creature]]


class Drop(NamedTuple):
    """Where a loss would leave a creature, unless something keeps it up."""

    status: Literal["dying", "dead"]
    clause: str


class Health(Protocol):
    """Hit points or hit cells."""

    has_cells: bool  # For what shows or counts them. A rule asks the part itself.
    wake_clause: str
    down_with_hp: bool  # One can be dying or stable and still have HP.
    wakes_bloodied: bool  # [wake.bloodied]
    has_idle_day: bool  # [rest.idle-day]
    potions: dict[PotionKind, Dice]

    def full_hp(self, sheet: Sheet) -> int: ...

    def full_hit_dice(self, sheet: Sheet) -> int: ...

    def cells_left(self, creature: Creature) -> int:
        """0 where there are no cells, so that none is ever lost."""

    def is_bloodied(self, creature: Creature) -> bool: ...

    def settle(self, scene: "Scene", creature: Creature, was_bloodied: bool) -> None:
        """Draw what follows, without saves, from the HP that it has now."""

    def lose_cells(self, scene: "Scene", creature: Creature, cells_before: int) -> Drop | None:
        """Draw what follows from a loss of cells, with the saves, short of its dropping."""

    def hp_count(self, scene: "Scene", creature: Creature) -> int:
        """Its HP, where a text measures them. [feature.hp-count]"""

    def full_count(self, scene: "Scene", creature: Creature) -> int: ...

    def half_hp(self, scene: "Scene", creature: Creature) -> int:
        """The HP with which it counts as at half its maximum."""

    def is_hurt(self, scene: "Scene", creature: Creature) -> bool: ...

    def gain(self, scene: "Scene", creature: Creature, amount: int) -> int:
        """Raise its HP as far as they go, and return by how much."""

    def follow_maximum(self, scene: "Scene", creature: Creature, before: int) -> None:
        """An effect has changed its maximum HP. [feature.max-hp]"""

    def concentration_dc(self, scene: "Scene", creature: Creature, damage: int, cells_lost: int) -> int | None: ...

    def start_waking(self, scene: "Scene", creature: Creature, healed: bool) -> None:
        """It has just become stable."""

    def heal_stable(self, scene: "Scene", creature: Creature, hp_before: int) -> None: ...

    def rally(self, scene: "Scene", creature: Creature) -> None: ...

    def hit_dice_allowed(self, rules: RuleSet, kind: RestKind, available: int) -> int: ...

    def rest(self, scene: "Scene", creature: Creature, kind: RestKind) -> None:
        """Give what a rest gives by itself, before the hit dice."""

    def end_rest(self, scene: "Scene", creature: Creature, kind: RestKind, kit: bool) -> None: ...


class Dying(Protocol):
    """The SRD's dying, or Rum and Death."""

    name: str  # The prefix of its clause ids.
    medicine_clause: str
    exhaustion_cost: int
    hours_at_zero: bool  # Even under hit cells, one who is stable at 0 HP lies for hours.

    def first_dc(self, rules: RuleSet) -> int: ...

    def dc_per_failure(self, rules: RuleSet) -> int: ...

    def killing_excess(self, scene: "Scene", creature: Creature, at_zero: bool) -> int: ...

    def natural_twenty(self, scene: "Scene", creature: Creature) -> None: ...

    def healing_kept(self, creature: Creature, amount: int) -> int:
        """How much of the healing becomes HP for one who is dying."""

    def after_healing(self, scene: "Scene", creature: Creature, amount: int) -> None: ...

    def medicine_dc(self, scene: "Scene", patient: Creature) -> int: ...

    def after_medicine(self, scene: "Scene", patient: Creature, roll: D20, dc: int) -> None: ...

    def dc_after_dying(self, scene: "Scene", creature: Creature) -> int: ...

    def hours_sooner_awake(self, creature: Creature) -> int: ...


class Initiative(Protocol):
    """Ordinary turns or declared rounds."""

    simultaneous: bool

    def this_turn(self, scene: "Scene") -> End: ...

    def is_yet_to_act(self, scene: "Scene", creature: Creature) -> bool:
        """Whether it has had no turn in this fight."""

    def enrol(self, scene: "Scene", only: Container[CreatureId] | None = None) -> None:
        """Give a place in the order to everyone who has none. With `only`, no others roll for theirs yet."""

    def withdraw(self, scene: "Scene") -> Steps:
        """Go on without those who have left the roster."""

    def advance(self, scene: "Scene", go_on: bool) -> Steps:
        """Play the next part of the round. At its end, start another if `go_on`."""

    def break_off(self, scene: "Scene") -> Steps:
        """End a round in which nothing is declared any more. No other turn starts."""

    def play_round(self, scene: "Scene", declarations: dict[CreatureId, Declaration]) -> Steps:
        """Take these declarations, and go on to the end of the round."""

    def declare(self, scene: "Scene", creature: Creature, declaration: Declaration | None, in_turn: bool) -> Steps: ...

    def still_to_come(self, scene: "Scene", creature: Creature) -> Declaration:
        """Its declaration, less what has been played or is being played."""

    def cut_down(self, scene: "Scene", creature: Creature, rest: Declaration) -> None:
        """Leave it only `rest` of its declaration, to happen when it would have."""

    def next_action(self, scene: "Scene", creature: Creature) -> End:
        """When a Dodge or a Help that it takes now runs out."""

    def dodge_end(self, scene: "Scene", creature: Creature) -> End: ...


class Parts(NamedTuple):
    health: Health
    dying: Dying
    initiative: Initiative


CarryOut = Callable[["Scene", tuple[Do, ...], Doing, Sequence[Creature]], None]


class Scene:
    __slots__ = (
        "armour", "around", "asking", "auras", "bears", "carry_out", "creatures", "crowd", "depth", "dying", "emit",
        "events", "health", "initiative", "may_lack", "owners", "paused_walk", "pending", "port", "rules", "schedule",
        "set_off", "state",
    )  # fmt: skip

    def __init__(self, state: State, parts: Parts, port: Port, carry_out: CarryOut) -> None:
        self.state = state
        self.rules = state.rules
        self.creatures = state.creatures
        self.health, self.dying, self.initiative = parts
        self.port = port
        self.events: list[Event] = []
        self.emit = self.events.append
        # Any rule may set off a feature, whose nodes may call for any rule. The circle is closed here.
        self.carry_out = carry_out
        self.pending: list[Step] = []  # What the step has set off. It goes ahead of what the step leads to.
        self.may_lack = False  # Someone may have left the roster since a step was put on the agenda.
        self.depth = 0  # Of the trigger that is running.
        self.set_off = 0  # Triggers in this turn.
        self.asking = 0  # Tests of a `when` that are under way.
        # These are `bearing`'s: each creature's rules, and the auras with their owners, by topic.
        self.bears: dict[CreatureId, Index] = {}
        self.auras: dict[str, list[Held]] = {}
        self.owners: dict[CreatureId, tuple[str, tuple[Held, ...]]] = {}  # With their sides and their auras.
        self.around: dict[str, Index] = {}  # The topics of the auras for each side, while there are any.
        self.armour: dict[CreatureId, tuple[int, tuple[Why, ...]]] = {}  # Each AC that is the same against any attack.
        self.crowd: Crowd | None = None  # `space.crowd` makes it when it is first wanted.
        self.schedule: Schedule | None = None  # A correction drops it, and so does a creature that leaves.
        self.paused_walk: object = None  # `striding`'s.

    def creature(self, name: CreatureId) -> Creature:
        try:
            return self.creatures[name]
        except KeyError:
            raise Refused("unknown_creature", name=name) from None

    def living(self) -> list[Creature]:
        return [creature for creature in self.creatures.values() if creature.status != "dead"]

    def roll(
        self,
        creature: Creature,
        purpose: Purpose,
        dice: Dice,
        target: CreatureId | None = None,
        action: str | None = None,
        unasked: bool = False,
        cause: Why | None = None,
    ) -> Rolled:
        if not dice.terms:
            return Rolled(dice, (), dice.bonus)
        by_hand = creature.sheet.dice == "hand" and not unasked
        return self.port.roll(DiceQuestion(creature.id, purpose, by_hand, dice, target, action, cause=cause))
