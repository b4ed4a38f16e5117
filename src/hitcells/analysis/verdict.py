"""The risks that a party runs, and the plain word for them."""

from typing import Literal, get_args

from hitcells.analysis.report import Estimate, Report, SideReport, Verdict, share
from hitcells.text.language import Phrase, Problem

# That any hero dies, that any goes down, or that the party does not win.
Risk = Literal["death", "down", "defeat"]

RISK_STEEPNESS = 2.5  # A risk grows about as the foes' strength to this power.


def verdict_on(party: SideReport, unfinished: float) -> Verdict:
    """A fight that nobody can win is hard, however safe."""
    defeat = round(1 - party.wins.value, 9)
    if party.death.value >= 0.2 or defeat - unfinished >= 0.2:
        return "deadly"
    if party.death.value >= 0.05 or defeat >= 0.05 or party.down.value >= 0.5:
        return "hard"
    return "medium" if party.death.value >= 0.01 or party.down.value >= 0.1 else "easy"


def party_in(report: Report) -> SideReport:
    return next(report.sides[creature.side] for creature in report.creatures.values() if creature.hero)


def risk_of(report: Report, risk: Risk) -> Estimate:
    party = party_in(report)
    if risk == "defeat":
        return share(report.fights - round(party.wins.value * report.fights), report.fights)
    return party.death if risk == "death" else party.down


def check_risk(wanted: float | None, of: Risk) -> None:
    if of not in get_args(Risk):
        raise Problem(Phrase("The risk is of death, down or defeat."))
    if wanted is not None and not 0 < wanted < 1:
        raise Problem(Phrase("The wanted risk must be above 0% and below 100%."))
