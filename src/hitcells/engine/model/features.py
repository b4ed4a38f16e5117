"""The nodes that every trait, class feature, condition and effect is made of.

A `Rule` stands for as long as its feature or effect does, and a `Do` happens once. They hold each other, and so share
this file. There are no expressions, variables or loops, so they can be stored, worded, priced and taken from anyone.
"""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import (
    Ability,
    Amount,
    BasicAction,
    Bonus,
    Challenge,
    Condition,
    Cost,
    Count,
    CreatureType,
    DamageType,
    Feet,
    Label,
    Part,
    Period,
    Positive,
    Prose,
    RollKind,
    Seconds,
    Skill,
    SlotLevel,
    Wound,
)
from hitcells.engine.model.when import Tag, When

if TYPE_CHECKING:
    from hitcells.engine.model.index import Burden, Index
    from hitcells.engine.model.played import Stakes

# The next start or end of the bearer's turn, or of the turn of whoever caused the effect; or the end of this one.
Until = Literal["turn_start", "turn_end", "source_turn_start", "source_turn_end", "this_turn"]

Moment = Literal[
    # These run in the midst of what they are about, which they may `Prevent` or `Adjust`. The first two are of a d20.
    "would_fail", "would_succeed", "would_be_targeted", "would_be_hit", "would_drop", "would_cast",
    "would_be_slain",  # Outright, and not by damage.
    # This one joins the hit, so its damage is a part of it.
    "hits",
    # These come right after. "drops" is falling dying or dead, "fells" making another drop, "ends" an effect's own end,
    # and "acts" taking an action of the sheet that is no attack.
    "attacks", "acts", "casts", "was_hit", "damaged", "fells", "drops", "dies", "ends", "source_dies", "helped",
    "was_attacked", "fight_start", "turn_start", "turn_end", "source_turn_start", "source_turn_end", "rests",
    "faints",  # An effect makes it unconscious, as Sleep does.
    "deflects",  # An `Adjust` has reduced a hit on it to nothing.
    "healed", "daily",  # The last is of an effect: each 24 hours since it began.
]  # fmt: skip

Share = Literal["all", "half"]  # Of the damage that has just been dealt or taken.


class Node(Part, frozen=True, kw_only=True, tag_field="node"):
    when: When | None = None


# What happens.


class Aimed(Node, frozen=True, kw_only=True):
    """`to` is the action's target (in a rule the other creature, if there is one), or else one of these.

    "near" is everyone `within` so many feet, and "affected" everyone who bears an effect of the source's.
    """

    to: Literal["target", "me", "source", "near", "affected"] = "target"
    within: Feet = 0


class Hurt(Aimed, frozen=True, kw_only=True, tag="hurt"):
    """Those that stand side by side are one hit."""

    dice: Dice | None = None
    type: DamageType | None = None  # In a hit, the weapon's own if none.
    more: Dice | None = None  # For each time that it is upcast, up to `most_more` times.
    most_more: Count | None = None
    share: Share | None = None  # In place of dice.


class Heal(Aimed, frozen=True, kw_only=True, tag="heal"):
    """To "regain" is no healing [feature.regeneration]; a "pool" gives the declared amount out of the action's uses.

    What is "shared" goes to the targets in turn, and lifts none above half its maximum.
    """

    dice: Dice | None = None
    more: Dice | None = None
    share: Share | None = None
    share_of: DamageType | None = None  # Only damage of this type counts.
    way: Literal["heal", "regain", "temporary", "pool", "shared"] = "heal"


class Save(Aimed, frozen=True, kw_only=True, tag="save", dict=True):
    """The damage of `fail` is rolled once for all. With `half`, a success takes half of it."""

    ability: Ability
    or_ability: Ability | None = None  # Whichever is better.
    dc: Amount | None = None  # That of its action or effect if none.
    dc_plus_damage: bool = False
    half: bool = False
    fail: "tuple[Do, ...]" = ()
    success: "tuple[Do, ...]" = ()

    @cached_property
    def stakes(self) -> "Stakes":
        from hitcells.engine.model.played import stakes_of  # It is written in terms of this module.

        return stakes_of(self)


class Contest(Aimed, frozen=True, kw_only=True, tag="contest"):
    """My check against the target's best of `against`. A tie changes nothing."""

    skill: Literal[Skill, Ability]
    against: Annotated[tuple[Literal[Skill, Ability], ...], Meta(min_length=1)]
    then: "tuple[Do, ...]" = ()
    bonus: Bonus | None = None  # In place of my own, where a spell does the work.


class Check(Aimed, frozen=True, kw_only=True, tag="check"):
    """The target rolls it, for the GM to read."""

    skill: Literal[Skill, Ability]


class Apply(Aimed, frozen=True, kw_only=True, tag="apply"):
    effect: "Effect"


class Remove(Aimed, frozen=True, kw_only=True, tag="end"):
    """End the effects that are `named` (see `Who.under`) or have one of `tags`. With neither, this rule's own."""

    named: tuple[Label, ...] = ()
    tags: tuple[Tag, ...] = ()
    only_mine: bool = False


class Sap(Aimed, frozen=True, kw_only=True, tag="sap"):
    """The maximum HP fall by `dice`, or by the damage just dealt, while `effect` lasts.

    A long rest ends it, unless it has a `key` for some cure to name.
    """

    effect: "Effect"
    dice: Dice | None = None
    share_of: DamageType | None = None  # Only damage of this type counts.


class Injure(Aimed, frozen=True, kw_only=True, tag="injure"):
    """If the damage just dealt has cost so many cells. [injury.traumatic]"""

    injury: Literal[Wound, "burns"]
    cells: Count = 1
    dc: Amount | None = None  # Without one there is no save.


class Fate(Aimed, frozen=True, kw_only=True, tag="fate"):
    """A "stable" creature stops dying; a "regenerated" one is as after `wake.regeneration`; "dust" leaves no body."""

    becomes: Literal["dead", "dust", "at_zero", "stable", "regenerated"]


class Revive(Aimed, frozen=True, kw_only=True, tag="revive"):
    """[feature.revival]"""

    hp: Positive | None = None  # All of them if none.
    dead_for: Seconds | None = None  # At the most.
    restores_body: bool = False
    makes_body: bool = False  # Even for one who is dust.


class Forms(Part, frozen=True, kw_only=True):
    """The monsters among which a declaration's `form` chooses. If only one fits, it need not be named."""

    monsters: tuple[Label, ...] = ()  # Any if none.
    types: tuple[CreatureType, ...] = ()
    challenge: Challenge | None = None  # At the most, and `more_challenge` for each time that it is upcast.
    more_challenge: Count = 0
    up_to_target: bool = False  # The most is the target's challenge, or its level.
    not_moving: tuple[Literal["fly", "swim"], ...] = ()


class Become(Aimed, frozen=True, kw_only=True, tag="become"):
    """The form lasts with `effect`, which rules call "form". [feature.forms]"""

    forms: Forms
    effect: "Effect"
    keeps_mind: bool = False  # Its mental scores and its features, as in a Wild Shape.
    casts: bool = False  # And even its spells.
    keeps_hp: bool = False  # As a shapechanger does.
    only_looks: bool = False  # Nothing changes but its size and its flight, so no monster need be named.


class Summon(Aimed, frozen=True, kw_only=True, tag="summon"):
    """They stay with `effect`, which rules call "summoned". [feature.summons]"""

    forms: Forms
    effect: "Effect"
    count: Dice | None = None  # One if none.
    counts: dict[Challenge, Count] = {}  # In its place: how many of such a challenge or a lower one.
    more: Count = 0  # For each time that it is upcast, or as many again if it `multiplies`.
    multiplies: bool = False


class Push(Aimed, frozen=True, kw_only=True, tag="push"):
    """Movement that provokes nothing. Off the board it ends engagements, and the GM moves the figure."""

    way: Literal["away", "toward", "moves", "teleports"] = "away"
    feet: Feet = 0


class Use(Aimed, frozen=True, kw_only=True, tag="use"):
    """I take an action of my sheet at `to`, at no cost but its uses and slot."""

    action: Label


class Restore(Aimed, frozen=True, kw_only=True, tag="restore"):
    """Give back uses of an action or a power, or else the turn's action, even from surprise, or reaction."""

    of: Label = ""
    uses: Count = 1
    dice: Dice | None = None  # In place of `uses`.
    more: Count = 0  # For each time that it is upcast.
    cost: Literal["action", "bonus", "reaction"] | None = None
    slot: SlotLevel | None = None  # It gains a slot of this level, unless `slot_levels` is given.
    slot_levels: Count = 0  # Spent slots that add up to this come back, the highest first and none above `slot`.


class If(Aimed, frozen=True, kw_only=True, tag="if"):
    """`when` is tested once, for all of `then`."""

    then: "tuple[Do, ...]" = ()
    otherwise: "tuple[Do, ...]" = ()


class Chance(Aimed, frozen=True, kw_only=True, tag="chance"):
    dice: Dice
    at_least: Bonus
    same: bool = False  # It reads the roll of the `Chance` that holds it, as the next row of a table does.
    then: "tuple[Do, ...]" = ()
    otherwise: "tuple[Do, ...]" = ()


class Pool(Aimed, frozen=True, kw_only=True, tag="pool"):
    """As Sleep does: it takes the targets from the fewest HP up, while the roll covers them. [feature.hp-count]"""

    dice: Dice
    more: Dice | None = None
    then: "tuple[Do, ...]" = ()


class Dispel(Aimed, frozen=True, kw_only=True, tag="dispel"):
    """Stop the spell that would be cast, or else end those on the target. Above my slot, each takes a check."""

    ability: Ability
    bonus: Bonus | None = None  # In place of my modifier.


class Prevent(Aimed, frozen=True, kw_only=True, tag="prevent"):
    """What would happen does not: a failure is a success, a hit a miss, and one who would drop stays up."""


class Adjust(Aimed, frozen=True, kw_only=True, tag="adjust"):
    """Change the d20 that would fail or succeed, the attack that is coming, or the hit that would land."""

    add: Dice | None = None
    reroll: bool = False
    sway: Literal["advantage", "disadvantage"] | None = None
    ac: Bonus = 0
    halve: bool = False
    reduce: Dice | None = None
    delay: bool = False  # The spell that would be cast is paid for, and comes as my next turn starts.
    decoy: Count | None = None  # The attack goes at a double with this AC and my Dexterity. A hit ends this effect.


class Note(Aimed, frozen=True, kw_only=True, tag="note"):
    """A sentence that is left to the GM."""

    text: Prose
    text_ru: Prose = ""


Do = (
    Hurt | Heal | Save | Contest | Check | Apply | Remove | Sap | Injure | Fate | Push | Use | Restore
    | Revive | Become | Summon
    | If | Chance | Pool | Dispel | Prevent | Adjust | Note
)  # fmt: skip


# What stands.


class Aura(Part, frozen=True, kw_only=True):
    """The rule is borne by those around its owner, who must be up. "allies" has the owner in it, "friends" has not."""

    feet: Feet
    whom: Literal["allies", "friends", "enemies", "others"] = "others"
    entering: bool = False  # On the board, what it does as a turn starts it also does to one who walks in.

    def is_for(self, an_ally: bool) -> bool:
        return self.whom == "others" or (self.whom == "enemies") != an_ally


class Price(Part, frozen=True, kw_only=True):
    cost: Cost = "free"
    uses: Count = 1  # If they are counted.
    by_level: bool = False  # They are paid for each level of the spell, and once for a cantrip.
    of: Label = ""  # The action or the power whose uses they are; the feature's own if empty.
    slot: SlotLevel | None = None  # The lowest that will do.
    slotless: bool = False  # No slot is spent, but one more use for each level above `slot`.


class Borne(Node, frozen=True, kw_only=True):
    aura: Aura | None = None


# "attacked" is an attack on its bearer, and "resisted" a save against what its bearer does.
Roll = Literal["attack", "attacked", "save", "resisted", "check"]


class Sway(Borne, frozen=True, kw_only=True, tag="sway"):
    """A save can "fail" without a roll, an attack "hit" without one, and a hit be "critical" whatever the die.

    One who resists can "pass" without a roll, or be "spared": pass, and take no damage either.
    """

    rolls: tuple[Roll, ...]
    way: Literal["advantage", "disadvantage", "no_advantage", "fail", "hit", "critical", "pass", "spared"] = "advantage"
    most: Count | None = None  # Of the targets who resist and fit `when`, it sways only the first so many.
    more: Count = 0  # Of them, for each time that the spell is upcast.
    once: bool = False  # Its effect ends with the first roll that it sways.


Quantity = Literal[
    Roll, "damage", "damage_taken", "healing", "ac", "speed", "max_hp", "attacks", "critical_range", "critical_dice",
    "critical_rolls", "targets", "range", "duration",
]  # fmt: skip


class Add(Borne, frozen=True, kw_only=True, tag="add"):
    """Those of one feature do not add up, whoever they are from. The ways but "add" are for AC, speed and attacks,
    and "halve" and "at_least" for an attack's damage too.

    A "base" replaces the sheet's number if it is higher; it comes first, and "at_least" and "at_most" last.
    """

    to: tuple[Quantity, ...]
    amount: Dice | None = None
    more: Dice | None = None  # For each time that it is upcast.
    ability: Literal[Ability, "used"] | None = None  # The bearer's modifier, or in an aura its owner's, is added too.
    type: DamageType | None = None  # Of damage; that of the rest if none.
    way: Literal["add", "base", "halve", "double", "at_least", "at_most"] = "add"
    once: bool = False


class Defend(Borne, frozen=True, kw_only=True, tag="defend"):
    """Against damage of `types` or, if it is "immune", `conditions`; against all damage if it names neither.

    One who "evades" takes none on a save for half, and half on a failure. On one who is "unaffected" nothing is rolled.
    """

    way: Literal["resistant", "immune", "vulnerable", "absorbs", "evades", "unaffected"] = "resistant"
    types: tuple[DamageType, ...] = ()
    conditions: tuple[Condition, ...] = ()


# "acting" is each action that fits `when`; "both" an action and a bonus action in one turn; "last_reaction" running out
# of reactions; "death" dying of damage or of death saves; "slowing" all that magic takes from its speed;
# "poor_healing" less than the most that the dice of its healing can give; "countering" any answer to its casting;
# "critical_hits" those against it; "barring" an enemy's standing in its way.
Forbidden = Literal[
    "acting", "both", "reactions", "last_reaction", "healing", "temp_hp", "provoking", "invisibility", "death",
    "slowing", "poor_healing", "countering", "resting", "standing", "surprise", "critical_hits", "rough_ground",
    "barring",
]  # fmt: skip


class Forbid(Borne, frozen=True, kw_only=True, tag="forbid"):
    what: tuple[Forbidden, ...]


class Allow(Borne, frozen=True, kw_only=True, tag="allow"):
    """These basic actions, or with none the sheet's actions that fit `when`, may be the bonus action."""

    basic: tuple[BasicAction, ...] = ()
    second: bool = False  # They may be the declaration's `second` action instead; with no `basic`, so may all of those.
    price: Price | None = None


class Reroll(Borne, frozen=True, kw_only=True, tag="reroll"):
    """A die that shows `up_to` or less is rolled again, once; or a d20 below `least` counts as that."""

    rolls: tuple[Literal["attack", "save", "check", "damage"], ...]
    up_to: Annotated[int, Meta(ge=0, le=19)] = 0
    least: Annotated[int, Meta(ge=0, le=20)] = 0
    most: Count | None = None  # Of damage, only so many dice are rolled again, the lowest.
    price: Price | None = None  # Of damage. With one it is asked about after the roll, and is "no" unasked.


class Imbue(Borne, frozen=True, kw_only=True, tag="imbue"):
    """The bearer's actions have these tags too."""

    tags: tuple[Tag, ...]


class See(Borne, frozen=True, kw_only=True, tag="see"):
    """It sees the invisible so far off, and with `blind` it needs no eyes there."""

    feet: Feet
    blind: bool = False
    dark: bool = False  # It sees only into darkness, and not the invisible.
    truly: bool = False  # It sees through illusions.


class On(Borne, frozen=True, kw_only=True, tag="on", dict=True):
    """With a `price` it is a decision, which is "yes" if nobody is asked unless `unasked` says otherwise."""

    moment: Moment
    do: tuple[Do, ...]
    price: Price | None = None
    unasked: Literal["yes", "no"] = "yes"

    @cached_property
    def ac(self) -> int:
        """What it would add."""
        from hitcells.engine.model.played import walk  # It is written in terms of this module.

        return sum([node.ac for node in walk(self.do) if type(node) is Adjust])


Rule = Sway | Add | Defend | Forbid | Allow | Reroll | Imbue | See | On


class Feature(Part, frozen=True, kw_only=True):
    """A trait, a class feature or a race's. With no rules it is a pool of `uses`, `flavour`, or left to the GM."""

    name: Label = ""  # The id if empty.
    name_ru: Label = ""
    text: Prose = ""
    rules: tuple[Rule, ...] = ()
    uses: Count | None = None
    per: Period = "long"
    tags: tuple[Tag, ...] = ()  # Of what it does, such as "magical".
    flavour: bool = False  # It changes nothing in a fight.
    manual: bool = False  # `text` holds something that the rules do not.


class Effect(Part, frozen=True, kw_only=True, dict=True):
    """What a spell, a bite or the GM puts on a creature: a condition, some rules, or only a name."""

    condition: Condition | None = None
    name: Label = ""  # Without a name or a condition, it takes its action's name.
    name_ru: Label = ""
    note: Prose = ""
    key: Label = ""  # What rules call it.
    rules: tuple[Rule, ...] = ()
    parts: "tuple[Effect, ...]" = ()  # They start only if it does, and end with it.
    stacks: bool = False  # Put on again, its amounts count once more.
    tags: tuple[Tag, ...] = ()  # Its own, such as "curse". A save against it has them too.
    most_bearers: Positive | None = None  # From one source at a time: a crab has two claws.

    # With none of these it lasts until it is removed, or until its source stops concentrating.
    rounds: Positive | None = None  # 1 is until this round ends.
    duration: Seconds | None = None
    longer: dict[SlotLevel, Seconds] = {}  # The duration with such a slot, or a higher one.
    until: Until | None = None
    dc: Amount | None = None  # Of its saves, or to escape it.
    # The check by which an action ends it, or "action" if that needs none. A grapple needs nothing named.
    escape: Literal[Skill, Ability, "action"] | None = None
    or_escape: Literal[Skill, Ability] | None = None  # Whichever is better.
    most_damage: Positive | None = None  # It ends once its rules, or the action that it sustains, have dealt so much.

    # The rest is shorthand, which `lowering` turns into rules.
    on_self: bool = False  # It goes on the actor instead of the targets.
    save: Ability | None = None  # The bearer saves against `dc` at the end of each of its turns.
    save_first: bool = False  # The save comes when the turn starts instead, before `turn_damage`.
    once: bool = False  # It ends with the first roll that it sways or adds to.
    ends_on_damage: bool = False
    ac: Bonus = 0
    speed: Bonus = 0
    advantage: tuple[RollKind, ...] = ()
    disadvantage: tuple[RollKind, ...] = ()
    attack_bonus: Dice | None = None  # Bless is 1d4, Bane is -1d4.
    save_bonus: Dice | None = None
    check_bonus: Dice | None = None
    weapon_damage: Dice | None = None  # Added to the bearer's weapon hits.
    melee_damage: Dice | None = None  # Added to the bearer's melee weapon hits.
    mark_damage: Dice | None = None  # Added to the source's weapon hits on the bearer.
    turn_damage: Dice | None = None  # Taken when each of the bearer's turns starts.
    type: DamageType | None = None  # Of the four above; the weapon's own if none.
    turn_heal: Amount = 0
    resist: tuple[DamageType, ...] = ()
    no_reactions: bool = False
    no_healing: bool = False
    saps: bool = False  # Of an on-hit effect: the maximum HP fall by the hit's damage, until a long rest.
    stops_unerring: bool = False  # As Shield stops Magic Missile.

    @property
    def handle(self) -> str:
        return self.key or self.condition or self.name

    @cached_property
    def index(self) -> "Index":
        """All its rules, with its condition's and its shorthand's, by what they concern."""
        from hitcells.engine.model.lowering import lower_effect  # It is written in terms of this module.

        return lower_effect(self)

    @cached_property
    def burden(self) -> "Burden":
        from hitcells.engine.model.index import burden_of

        return burden_of(self)
