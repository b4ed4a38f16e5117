"""The written sheet: a creature and its actions, field for field as a scenario file spells them.

The flat fields are shorthand for nodes. `lowering` spells them out once, and the rules play `Sheet.played`.
"""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, field

from hitcells.engine.model.board import Catch, Shape, Square
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.features import Do, Effect, Feature, Moment, Rule
from hitcells.engine.model.names import (
    MAX_ATTACKS,
    Ability,
    Amount,
    Bonus,
    Challenge,
    Condition,
    Cost,
    Count,
    CreatureType,
    DamageType,
    Exhaustion,
    Feet,
    HitDie,
    Label,
    Material,
    Part,
    Period,
    Positive,
    PotionKind,
    Prose,
    RestKind,
    Size,
    Skill,
    SlotLevel,
    Worn,
    Wound,
)
from hitcells.engine.model.when import Tag, When

if TYPE_CHECKING:
    from hitcells.engine.model.played import PlayedSheet

Score = Annotated[int, Meta(ge=1, le=50)]
Level = Annotated[int, Meta(ge=1, le=100)]
Cells = Annotated[int, Meta(ge=2, le=200, multiple_of=2)]
Recharge = Annotated[int, Meta(ge=1, le=6, extra={"reads": "recharge"})]
Roller = Literal["program", "hand"]
ReactionPolicy = Literal["always", "never", "ask"]

PARTY = "party"  # The heroes' side.


class Traumatic(Part, frozen=True, kw_only=True):
    injury: Literal[Wound, "burns"]
    cells: Positive = 1
    dc: Amount | None = None  # Without one there is no save.


class Extra(Part, frozen=True, kw_only=True):
    """More damage of another type, in the same hit."""

    damage: Dice
    type: DamageType | None = None


class OnHit(Part, frozen=True, kw_only=True):
    """What else a hit does, unless the target makes the save: poison, a knock-down, a grapple."""

    save: Ability | None = None
    dc: Amount = 10
    damage: Dice | None = None
    type: DamageType | None = None
    half: bool = False
    effects: tuple[Effect, ...] = ()
    when: When | None = None
    do: tuple[Do, ...] = ()  # With the effects.
    otherwise: tuple[Do, ...] = ()  # On a save.


class Upcast(Part, frozen=True, kw_only=True):
    """What a spell gains for each `every` levels of slot above its own."""

    damage: Dice | None = None
    heal: Dice | None = None
    temp_hp: Dice | None = None
    turn_damage: Dice | None = None
    count: Annotated[int, Meta(ge=0, le=10)] = 0
    targets: Count = 0
    every: SlotLevel = 1
    unheld_from: SlotLevel | None = None  # From a slot of this level, it needs no concentration.
    most: Count | None = None  # How many times the damage can grow.


class Action(Part, frozen=True, kw_only=True):
    """An attack, a save effect, healing, an effect, or only `text` for the GM to apply."""

    kind: Literal["melee", "ranged", "spell", "other"]
    name: Label = ""  # The id if empty.
    name_ru: Label = ""
    text: Prose = ""
    manual: bool = False  # `text` holds something that the engine does not run.
    cost: Cost | None = None  # If none, it is the action or the bonus action, as it is declared.
    legendary_cost: Count = 1
    # When it is offered: "hit" is a reaction to being hit, "advantage" a rider that joins a hit made with advantage.
    trigger: Literal["hit", "advantage", Moment] | None = None

    range: tuple[Feet, Feet] | None = None  # Normal and long. With neither this nor `reach`, any distance will do.
    reach: Feet | None = None
    distance: Feet | None = None  # Assumed where a declaration gives none, instead of the usual.
    max_targets: Positive | None = None  # Of a save effect, healing or an effect; any number if none.
    area: Feet | None = None  # The size of its area, from which a bot judges how many it catches.
    shape: Shape | None = None  # Of that area: a sphere if none, or a line if it has that tag.
    width: Feet | None = None  # Of a line: one square if none.
    catches: tuple[Catch, ...] = ()  # On the board, if its area stays.

    to_hit: Bonus | None = None
    count: Annotated[int, Meta(ge=1, le=MAX_ATTACKS)] = 1
    unerring: bool = False  # Like Magic Missile: it always strikes, and is no attack.
    two_handed: bool = False
    firearm: bool = False
    magical: bool = False  # Spells always are.
    on_hit: tuple[OnHit, ...] = ()
    multiattack: dict[str, Dice] = {}  # Other actions of the sheet, and how many times each.

    save: Ability | None = None
    dc: Amount = 10
    half: bool = False  # Half damage on a save, or on a miss.

    damage: Dice | None = None
    type: DamageType | None = None
    extra: tuple[Extra, ...] = ()
    traumatic: Traumatic | None = None
    drains: bool = False  # The actor is healed by half the damage.
    disintegrates: bool = False  # One whom it leaves at 0 HP is dead.

    heal: Dice | None = None
    pool: bool = False  # Like Lay on Hands: it heals the declared `amount`, out of `uses`.
    temp_hp: Dice | None = None
    stabilises: bool = False
    regenerates: bool = False
    cures: tuple[Condition, ...] = ()
    self_only: bool = False
    halves: bool = False  # A reaction that halves the hit that triggers it.

    effects: tuple[Effect, ...] = ()  # On a hit, on a failed save, or at once if there is neither.
    concentration: bool = False
    sustained: bool = False  # While its effect is on the actor, using it again spends nothing.
    again: Cost | None = None  # What using it again takes, if not `cost`.
    again_under: Label = ""  # The effect that it must bear for that, if not just any of this action.
    way_of: str | None = None  # The action of which it is another way, or a later step. They are sustained as one.

    slot: SlotLevel | None = None  # The lowest slot that casts it.
    slotless: bool = False  # As from a wand: no slot is spent, but one more use for each level above `slot`.
    upcast: Upcast | None = None
    uses: Count | None = None
    per: Period = "long"
    recharge: Recharge | None = None  # One use, back on this face of a d6 or higher.
    shares: str | None = None  # The action whose uses it spends instead of its own.
    spends: Count = 1  # How many of the uses.

    # What the fields above cannot say.
    tags: tuple[Tag, ...] = ()
    ability: Ability | None = None  # That an attack goes by: Strength in melee and Dexterity at range, if none.
    spell_level: Annotated[int, Meta(ge=0, le=9)] | None = None  # Of a spell that takes no `slot`.
    when: When | None = None  # Who can take it, and whom it can touch; when a rider or a `trigger` applies.
    or_when: tuple[When, ...] = ()  # A rider joins a hit under any of these too.
    instead: str | None = None  # The action that is taken in its place while its taker does not fit `when`.
    replaces: tuple[str, ...] = ()  # The actions in whose place it is taken while its taker does fit `when`.
    do: tuple[Do, ...] = ()  # On a hit, on a failed save, or at once if there is neither.
    otherwise: tuple[Do, ...] = ()  # On a miss, or on a save.
    unaimed: tuple[Do, ...] = ()  # In place of all the rest, if it is declared with no target.
    rules: tuple[Rule, ...] = ()  # They stand for this action alone, but for an `Allow`, which is of others.


class Abilities(Part, frozen=True, kw_only=True):
    str: Score = 10
    dex: Score = 10
    con: Score = 10
    int: Score = 10
    wis: Score = 10
    cha: Score = 10


class Build(Part, frozen=True, kw_only=True):
    """What a character's sheet was worked out from, by the ids of the books. No rule reads it."""

    classes: dict[Label, Level] = field(name="class")  # The starting one first.
    subclass: tuple[Label, ...] = ()
    race: Label = ""
    abilities: Abilities = Abilities()
    armor: Label | None = None
    shield: bool = False
    weapons: tuple[Label, ...] = ()
    items: tuple[Label, ...] = ()  # The magic ones. A potion is listed once for each dose.
    spells: tuple[Label, ...] = ()
    spell_ability: Ability | None = None  # Each class's own if none.
    features: tuple[Label, ...] = ()  # Those that were chosen, or that no class of its gives.
    proficiencies: tuple[Skill, ...] = ()
    expertise: tuple[Skill, ...] = ()
    overrides: tuple[Prose, ...] = ()  # What the sheet says for itself, such as "ac" or "actions.longsword.damage".

    @property
    def level(self) -> int:
        return sum(self.classes.values())


class Sheet(Part, frozen=True, kw_only=True, dict=True):
    name: Label = ""  # The id if empty.
    name_ru: Label = ""
    side: Label = PARTY
    level: Level = 1
    hit_die: HitDie = 8
    max_hp: Positive = 10
    cells: Cells | None = None  # Twelve if none, or the book's. [cells.monsters]
    life_cells_only: bool = False  # It is a form, with the upper half of `cells`. [feature.forms]
    ac: Count = 10
    speed: Feet = 30
    flies: bool = False  # Over rough ground.
    fly_speed: Feet = 0  # On the board, where that is more than `speed`.
    abilities: Abilities = Abilities()
    saves: dict[Ability, Bonus] = {}
    skills: dict[Skill, Bonus] = {}
    initiative: Bonus | None = None  # The whole bonus; the Dexterity modifier if none.
    size: Size = "medium"
    type: CreatureType = "humanoid"
    challenge: Challenge | None = None  # Of a monster, as "1/4".
    wears: tuple[Worn, ...] = ()

    resist: tuple[DamageType, ...] = ()
    immune: tuple[DamageType, ...] = ()
    vulnerable: tuple[DamageType, ...] = ()
    resist_nonmagical: tuple[DamageType, ...] = ()
    immune_nonmagical: tuple[DamageType, ...] = ()
    overcome_by: tuple[Material, ...] = ()  # The weapons against which those two do not help.
    condition_immune: tuple[Condition, ...] = ()
    magic_resistance: bool = False
    evasion: bool = False
    critical_on: Annotated[int, Meta(ge=2, le=20)] = 20  # For weapon attacks.
    legendary_actions: Count = 0
    legendary_resistance: Count = 0

    dies_at_zero: bool = False
    race: Label = ""
    raised_by_dwarves: bool = False
    warm_clothes: bool = False
    sheltered: bool = False

    actions: dict[str, Action] = {}
    powers: dict[str, Feature] = {}  # The traits and features that run. One replaces an action of the same id.
    slots: dict[SlotLevel, Count] = {}
    slots_per: RestKind = "long"
    pact_slots: dict[SlotLevel, Count] = {}  # Those of `slots` that a short rest gives back. They are spent first.
    traits: dict[Label, Prose] = {}  # The rest of a stat block, by heading, for the GM to read.
    bound: dict[Label, tuple[Label, ...]] = {}  # The traits that have been read, with the ids of what each gave.
    holds: dict[Label, tuple[Label, ...]] = {}  # The same for the GM's own features.
    house_rules: dict[Label, Feature] = {}  # Those in force. The table sets them, and they are played as powers.

    build: Build | None = None

    hidden: bool = False
    notes: Prose = ""
    dice: Roller = "program"
    reactions: ReactionPolicy = "always"

    # Starting values. What the creature has now is in `Creature`.
    place: Square | None = None
    hp: Positive | None = None
    temp_hp: Amount = 0
    hit_dice: Count | None = None
    exhaustion: Exhaustion = 0
    kit_uses: Count = 0
    potions: dict[PotionKind, Count] | None = None  # Not counted if none.

    @cached_property
    def played(self) -> "PlayedSheet":
        from hitcells.engine.model.lowering import lower_sheet  # It is written in terms of this module.

        return lower_sheet(self)


def modifier(sheet: Sheet, ability: Ability) -> int:
    score: int = getattr(sheet.abilities, ability)
    return (score - 10) // 2


def save_bonus(sheet: Sheet, ability: Ability) -> int:
    return sheet.saves.get(ability, modifier(sheet, ability))


def proficiency_bonus(level: int) -> int:
    return 2 + (level - 1) // 4
