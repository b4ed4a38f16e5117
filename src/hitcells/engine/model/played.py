"""The played sheet: what the rules see of a creature. It is made from the written one, and never stored."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct

from hitcells.engine.model import features as f
from hitcells.engine.model.board import Catch, Shape
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.index import AURAS, Index
from hitcells.engine.model.names import Ability, Cost, Period
from hitcells.engine.model.when import Tag, When

BASIC = "do:"  # Before the name of a basic action that is played as a sheet's is.

Tags = frozenset[Tag]


class Supply(Struct, frozen=True):
    most: int
    per: Period
    recharge: int | None = None


class Stakes(Struct, frozen=True):
    """What a save is against, and whether it matters how badly it fails."""

    tags: Tags
    has_degrees: bool
    damage: tuple[f.Hurt, ...]  # Of a failure, to the one who fails.
    rest: tuple[f.Do, ...]  # What else a failure does.


class Attack(Struct, frozen=True):
    to_hit: int | None  # None for what always strikes.
    count: int = 1
    more: int = 0  # For each time that it is upcast.
    half: bool = False  # Of the damage, on a miss.
    miss: tuple[f.Do, ...] = ()


class Span(Struct, frozen=True):
    """How far an action goes, and at how many."""

    normal: int | None = None  # None for any distance.
    longest: int | None = None
    usual: int = 0  # Where a declaration gives none.
    assumed: bool = False  # Even then the distance can be too great; a cone or a heal reaches whom it names.
    targets: int | None = None  # None for any number.
    more_targets: int = 0  # For each time that it is upcast.
    area: int | None = None
    shape: Shape = "sphere"
    width: int = 0  # Of a line, which is never less than a square.
    catches: tuple[Catch, ...] = ("appearing",)
    self_only: bool = False


class Activity(Struct, frozen=True, kw_only=True, dict=True):
    """An action as it is played."""

    id: str
    kind: Literal["melee", "ranged", "spell", "other"]
    tags: Tags
    price: f.Price
    supply: str = ""  # The action or the power whose uses it spends, if those are counted.
    at_will: bool = False  # It spends nothing but a part of the turn.
    routine: bool = False  # It harms, is the same for any target, and is free at will or while it is sustained.
    either: bool = False  # It may be the action or the bonus action. [turn.economy]
    legendary: int = 0  # How many legendary actions it takes.
    again: Cost | None = None  # What using it again takes, while its effect is on the actor.
    again_under: str = ""
    family: str  # Its own id, or that of the action of which it is a way.
    ways: tuple[str, ...] = ()  # The ids of all in its family, if it can be used `again`.
    span: Span
    when: When | None = None
    instead: str | None = None
    stand_ins: tuple[str, ...] = ()  # The actions that replace it while their own `when` fits.
    dc: int = 10
    level: int | None = None  # Of a spell.
    every: int = 1  # It is upcast once for so many levels of slot above its own.
    concentration: bool = False
    unheld_from: int | None = None  # The lowest slot with which it needs no concentration.
    manual: bool = False

    opening: tuple[f.Do, ...] = ()  # What it does to the actor, when it is first taken.
    attack: Attack | None = None  # If there is one, `do` is what a hit does.
    do: tuple[f.Do, ...] = ()
    unaimed: tuple[f.Do, ...] = ()
    parts: dict[str, Dice] = {}  # Of a multiattack.

    @cached_property
    def is_a_blow(self) -> bool:
        """Whether its taker comes to blows by it. [space.engaged]"""
        return "melee" in self.tags and "conjured" not in self.tags

    @cached_property
    def is_basic(self) -> bool:
        return self.id.startswith(BASIC)

    @cached_property
    def lasting(self) -> tuple[f.Effect, ...]:
        """The effects that its concentration is for."""
        nodes = walk((*self.opening, *self.do))
        return tuple([node.effect for node in nodes if isinstance(node, f.Apply | f.Become | f.Summon)])

    @cached_property
    def opens(self) -> bool:
        """Whether something comes before its attacks, as a spell's casting does."""
        return bool("spell" in self.tags or "missile" in self.tags or self.manual or self.concentration or self.opening)

    @cached_property
    def may_be_awkward(self) -> bool:
        """Whether the distance can hinder it, where none is stated."""
        return "ranged" in self.tags or (self.span.normal is not None and self.span.usual > self.span.normal)

    @cached_property
    def has_terms(self) -> bool:
        """Whether it can be unfit for a living target at no stated distance."""
        falls_short = self.span.assumed and self.span.longest is not None and self.span.usual > self.span.longest
        return falls_short or self.when is not None or self.only_stabilises

    @cached_property
    def first_harm(self) -> int | None:
        """Where the save or the damage is among its nodes. From there on, each target has a step of its own."""
        harms = (at for at, node in enumerate(self.do) if isinstance(node, f.Save | f.Hurt) and node.to == "target")
        return next(harms, None)

    @cached_property
    def harm(self) -> tuple[tuple[f.Do, ...], tuple[f.Do, ...]]:
        """That save or damage, and the nodes after it."""
        return split(self.do[self.first_harm :])

    @cached_property
    def choosing(self) -> f.Become | f.Summon | None:
        """The node for which its declaration names a `form`."""
        nodes = walk((*self.opening, *self.do))
        return next((node for node in nodes if isinstance(node, f.Become | f.Summon)), None)

    @cached_property
    def opens_an_aura(self) -> bool:
        return any(AURAS in effect.index for effect in effects_in(self.opening))

    @cached_property
    def only_stabilises(self) -> bool:
        return self.do == (f.Fate(becomes="stable"),)

    @cached_property
    def revives(self) -> bool:
        return any(type(node) is f.Revive for node in walk(self.do))

    @cached_property
    def is_a_rush(self) -> bool:
        """Whether it is one more move toward an enemy, as an orc's is."""
        return any(type(node) is f.Push and (node.to, node.way) == ("me", "toward") for node in self.do)


class PlayedSheet(Struct, frozen=True, kw_only=True):
    cells: int
    death_cells: int
    melee_reach: int  # Its longest, in feet.
    saves: dict[Ability, int]
    actions: dict[str, Activity]
    supplies: dict[str, Supply]  # By the id of an action or a power.
    powers: dict[str, f.Feature]  # With those that the flat fields stand for.
    index: Index
    afflicted: dict[object, Index] = {}  # The same with conditions and hardships, as `rules/bearing.py` has met them.

    def blows(self, activity: Activity) -> list[Activity]:
        """The parts of a multiattack, or else the action itself."""
        return [self.actions[name] for name in activity.parts if name in self.actions] or [activity]


def branches(node: f.Do) -> tuple[f.Do, ...]:
    if isinstance(node, f.Save):
        return node.fail + node.success
    if isinstance(node, (f.If, f.Chance)):
        return node.then + node.otherwise
    return node.then if isinstance(node, (f.Contest, f.Pool)) else ()


def split(nodes: tuple[f.Do, ...]) -> tuple[tuple[f.Do, ...], tuple[f.Do, ...]]:
    """The first node, or all the damage that is one hit with it; and the rest."""
    first, count = nodes[0], 1
    while type(first) is f.Hurt and count < len(nodes) and type(nodes[count]) is f.Hurt and nodes[count].to == first.to:
        count += 1
    return nodes[:count], nodes[count:]


def damage_in(nodes: tuple[f.Do, ...]) -> tuple[f.Hurt, ...]:
    return tuple([node for node in nodes if type(node) is f.Hurt and node.to == "target"])


def walk(nodes: Iterable[f.Do]) -> list[f.Do]:
    """These nodes and all in their branches, but not those of the effects that they apply."""
    found: list[f.Do] = []
    for node in nodes:
        found.append(node)
        if more := branches(node):
            found += walk(more)
    return found


def stakes_of(save: f.Save) -> Stakes:
    effects = tuple(effects_in(save.fail))
    tags: set[Tag] = {"save", *(kind for node in walk(save.fail) if type(node) is f.Hurt and (kind := node.type))}
    if save.half:
        tags.add("for_half")
    has_degrees = any(node.when and "badly" in node.when.tags + node.when.not_tags for node in walk(save.fail))
    rest = tuple([node for node in save.fail if not (type(node) is f.Hurt and node.to == "target")])
    return Stakes(tags_of(effects).union(tags), has_degrees, damage_in(save.fail), rest)


def tags_of(effects: Iterable[f.Effect]) -> Tags:
    """What a save against these is against."""
    tags: set[Tag] = set()
    for effect in effects:
        tags.update(effect.tags, (effect.condition,) if effect.condition else ())
    return frozenset((*tags, "poison") if "poisoned" in tags else tags)


def effects_in(nodes: Iterable[f.Do]) -> Iterator[f.Effect]:
    for node in walk(nodes):
        if isinstance(node, f.Apply):
            yield from with_parts(node.effect)


def with_parts(effect: f.Effect) -> Iterator[f.Effect]:
    yield effect
    for part in effect.parts:
        yield from with_parts(part)
