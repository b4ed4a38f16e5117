"""What a simulation found. Shares are from 0 to 1, and every interval is a 95% one."""

from collections.abc import Mapping
from math import sqrt
from typing import Literal

from msgspec import Struct

from hitcells.scenario.staging import Tactic, Weather

Verdict = Literal["easy", "medium", "hard", "deadly"]

_Z = 1.959964


class Estimate(Struct, frozen=True):
    """A chance or an average, with the ends of its 95% interval."""

    value: float
    low: float
    high: float


class SideReport(Struct, frozen=True):
    tactics: tuple[Tactic, ...]
    wins: Estimate
    down: Estimate  # That any of it goes down.
    death: Estimate  # That any of it dies.
    wiped_out: Estimate  # That all of it dies.


class CreatureReport(Struct, frozen=True):
    """The chances that each befalls it at some point, and what it spends and loses in an average fight."""

    side: str
    hero: bool
    bloodied: Estimate
    down: Estimate
    maimed: Estimate
    dead: Estimate
    slots: Estimate
    potions: Estimate
    kits: Estimate
    hp_lost: Estimate
    cells_lost: Estimate | None  # None under rules without cells.


class Example(Struct, frozen=True):
    """The first fight in which something happened, to be replayed."""

    what: Literal["win", "death", "draw", "unfinished"]
    side: str | None
    fight: int


class Extreme(Struct, frozen=True):
    """The same fight, with every foe playing otherwise."""

    tactics: tuple[Tactic, ...]
    fights: int
    verdict: Verdict
    rounds: Estimate
    party: SideReport


class Range(Struct, frozen=True):
    careless: Extreme
    ruthless: Extreme


class Report(Struct, frozen=True, kw_only=True):
    """What many fights came to, as `simulate --json` gives it. `wins`, `draws` and `unfinished` add up to 1."""

    rules: str  # A preset, and the keys that differ from it: `cells,cell_save=per_cell`.
    seed: int
    fights: int
    wins: dict[str, float]
    draws: float  # The last of all sides fell together.
    unfinished: float  # At the round limit.
    attacks: int  # In all the fights.
    intervals: dict[Literal["draws", "unfinished"], Estimate]
    rounds: Estimate  # Without the aftermath.
    lengths: dict[int, int]  # How many fights took so many rounds.
    sides: dict[str, SideReport]
    creatures: dict[str, CreatureReport]
    examples: list[Example]

    distance: int | None
    surprised: tuple[str, ...]
    weather: Weather
    round_limit: int
    unused: dict[str, list[str]]  # The actions that a creature's bot never takes.
    unarmed: list[str]  # Those with no action that harms.
    board: bool = False  # It was played on one.
    verdict: Verdict
    range: Range | None = None  # Only if it was asked for, since it takes fights of its own.


def share(count: int, fights: int) -> Estimate:
    """With Wilson's interval, which stays honest near 0 and 1."""
    spread = _Z * sqrt(count * (fights - count) / fights + _Z**2 / 4)
    low, high = ((count + _Z**2 / 2 + sign * spread) / (fights + _Z**2) for sign in (-1, 1))
    return Estimate(count / fights, low if count else 0.0, high if count < fights else 1.0)


def average(spread: Mapping[int, int], fights: int) -> Estimate:
    """`spread` tells in how many of the fights it had each value. In the rest it was 0."""
    total = sum(value * times for value, times in spread.items())
    squares = sum(value**2 * times for value, times in spread.items())
    mean = total / fights
    error = _Z * sqrt((squares * fights - total**2) / max(1, fights - 1)) / fights
    return Estimate(mean, max(0.0, mean - error), mean + error)
