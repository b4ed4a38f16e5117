"""What a scenario tells the simulator, besides who fights."""

from typing import Literal

from msgspec import Struct

# A side may have several. Each changes one thing about the default.
Tactic = Literal["default", "push_on", "maim", "random", "ruthless", "frugal", "skirmish", "careless"]


class Weather(Struct, frozen=True):
    """What everyone has been out in, long enough to be Soaked or Frozen."""

    rain: bool = False
    frost: bool = False
