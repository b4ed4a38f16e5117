"""D&D 5e with hit cells and Rum and Death: a live table, a simulator and a rules engine."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hitcells.api import (
        CheckResult,
        CreatureResult,
        DayReport,
        Estimate,
        Fitted,
        Game,
        Problem,
        Report,
        Result,
        Roll,
        Scenario,
        death_chance,
        fit,
        load,
        loads,
        roll,
    )

__all__ = [
    "CheckResult",
    "CreatureResult",
    "DayReport",
    "Estimate",
    "Fitted",
    "Game",
    "Problem",
    "Report",
    "Result",
    "Roll",
    "Scenario",
    "death_chance",
    "fit",
    "load",
    "loads",
    "roll",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # The engine loads on first use, so that `hitcells --help` does not wait for it.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from hitcells import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
