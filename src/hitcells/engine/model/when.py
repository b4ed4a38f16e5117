"""The conditions under which a rule applies. There are no expressions: all that is given must hold."""

from functools import cached_property
from typing import Literal, get_args

from msgspec.structs import replace

from hitcells.engine.model.names import (
    Ability,
    Amount,
    Challenge,
    Circumstance,
    Condition,
    CreatureType,
    DamageType,
    Feet,
    Label,
    Material,
    Part,
    Size,
    Skill,
    SlotLevel,
    Status,
    Worn,
)

School = Literal[
    "abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy", "transmutation"
]

# What is true of a roll, an action or some damage. A save has the conditions and the damage types that it is against.
Tag = Literal[
    # What it is. A "missile" always strikes, and is no attack; a "conjured" weapon engages nobody.
    "attack", "save", "check", "melee", "ranged", "weapon", "unarmed", "spell", "cantrip", "magical", "harmful",
    "missile", "conjured", "line", "ignores_cover", "sleep", "disease", "curse", "turn_undead", "shapechange", School,
    # A "verbal" spell must be spoken. What is "maximised" rolls no dice, and what "leaves_one" never takes the last HP.
    "verbal", "maximised", "leaves_one",
    # A "selective" area spares its maker's side, and a "rough" one is rough ground while it stays.
    "selective", "rough",
    # A weapon of the books is "simple" or "martial".
    "simple", "martial", "finesse", "light", "heavy", "two_handed", "thrown", "loading", "monk", "firearm", Material,
    # An effect with one of these puts its bearer on its source's side, or makes it a size larger or smaller.
    "dominating", "enlarging", "reducing",
    # What an "item" gives is lost in another form, and a "potion" is no effort for the Bloodied.
    "item", "potion",
    # How it is taken. A "flanked" target has an able ally of the attacker beside it.
    "bonus_action", "second_action", "off_hand", "reaction", "opportunity", "readied", "delayed", "run_up", "flanked",
    "paired",  # The main action, when the bonus action is the off hand's.
    "follow_up",  # It fits into a turn only beside the Attack action.
    "bought",  # A bonus or a second action that has a price of its own.
    # What a d20 is for.
    Ability, Skill, "proficient", "initiative", "escape", "death_save", "concentration", "cell_save", "death_one",
    "death_two", "for_half",
    # How it went. "badly" is a save failed by 5 or more, and "outright" a hit that kills at once.
    "advantage", "disadvantage", "hit", "critical", "natural_20", "badly", "outright", "damaging", "ran_out",
    "short_rest", "long_rest", "hit_dice", "meanwhile",  # The last: in a wait or a rest, whose turns are not played.
    DamageType, Condition,
]  # fmt: skip

# What is true of a creature. The second line is of it and its counterpart: "seen" by it, "seeing" it, "sensing" it
# in a way that no illusion fools.
Standing = Literal[
    Condition, Circumstance, Status, Worn, "able", "hurt", "half_or_less", "at_zero", "surprised", "ambushed",
    "yet_to_act", "grappling", "idle", "short_of_slots", "fighting", "shapechanger", "accompanied", "legendary",
    "seen", "seeing", "sensing", "ally", "enemy", "itself", "source", "grappler",
]  # fmt: skip


class Who(Part, frozen=True, kw_only=True, dict=True):
    """A creature. The counterpart of `other` and `source` is `me`; that of `me` is the source, or else the other."""

    types: tuple[CreatureType, ...] = ()
    not_types: tuple[CreatureType, ...] = ()
    not_races: tuple[Label, ...] = ()  # Beginnings of a word, as "elf" and «эльф».
    largest: Size | None = None
    smallest: Size | None = None
    challenge_at_most: Challenge | None = None
    int_at_least: Amount | None = None
    int_at_most: Amount | None = None
    can_be: tuple[Condition, ...] = ()  # It is not immune to these.

    has: tuple[Standing, ...] = ()
    has_any: tuple[Standing, ...] = ()
    lacks: tuple[Standing, ...] = ()
    out_of: Label = ""  # The action or the power of which it has no uses left.
    hp_at_most: Amount | None = None  # [feature.hp-count]
    took_at_least: Amount | None = None  # Damage from its counterpart, since that one's turn began.
    within: Feet | None = None  # Of its counterpart.
    beyond: Feet | None = None

    # An effect is named by its condition, its `key`, or its origin's id or tags; "sapped" is any that lowers the
    # maximum HP. Any one of `under` or of `mine` will do.
    under: tuple[Label, ...] = ()
    not_under: tuple[Label, ...] = ()
    mine: tuple[Label, ...] = ()  # Put on it by its counterpart.
    not_mine: tuple[Label, ...] = ()

    @cached_property
    def is_only_standing(self) -> bool:
        """Whether it asks only how a creature stands, and how far off."""
        return self == Who(has=self.has, has_any=self.has_any, lacks=self.lacks, within=self.within, beyond=self.beyond)


class When(Part, frozen=True, kw_only=True, dict=True):
    """Two rules make an "or"."""

    me: Who | None = None  # The one who bears the rule.
    other: Who | None = None  # Its target, or whoever acts on it.
    source: Who | None = None  # Of the effect or the aura.
    tags: tuple[Tag, ...] = ()
    any_tags: tuple[Tag, ...] = ()
    not_tags: tuple[Tag, ...] = ()
    actions: tuple[Label, ...] = ()  # The id of the action or the power that it is about.
    named: bool = False  # The declaration has this feature among its `riders` or `extras`.
    level_at_most: SlotLevel | None = None  # Of the spell.
    damage_at_least: Amount | None = None
    damage_at_most: Amount | None = None

    @cached_property
    def as_stated(self) -> "When":
        """Without the circumstances that its bearer must be in, which naming its feature states. [turn.riders]"""
        if self.me is None:
            return self
        has = tuple([each for each in self.me.has if each not in get_args(Circumstance)])
        return replace(self, me=replace(self.me, has=has))

    @cached_property
    def needs(self) -> frozenset[Tag]:
        """The tags without which it cannot hold. "flanked" may be stated instead. [turn.riders]"""
        return frozenset([tag for tag in self.tags if tag != "flanked"])

    @cached_property
    def needs_no_more(self) -> bool:
        """Than those tags, and one of its `actions`."""
        return "flanked" not in self.tags and self == When(tags=self.tags, actions=self.actions)

    @cached_property
    def has_numbers(self) -> bool:
        return (self.level_at_most, self.damage_at_least, self.damage_at_most) != (None, None, None)
