"""The simulator's words, for the terminal and the browser alike."""

from typing import NamedTuple

from hitcells.analysis.report import Verdict
from hitcells.analysis.verdict import Risk
from hitcells.engine.model.ruleset import RuleSet
from hitcells.rulesets import nearest_preset
from hitcells.scenario.staging import Tactic
from hitcells.text.language import Bilingual, Phrase


class Entry(NamedTuple):
    title: Phrase
    text: Phrase


TACTICS: dict[Tactic, Entry] = {
    "default": Entry(
        Phrase("Sensible"),
        Phrase(
            "attacks the able enemy with the fewest HP, uses spells and potions, helps the dying, stops when Bloodied"
        ),
    ),
    "push_on": Entry(Phrase("Pushing on"), Phrase("fights on when Bloodied, at a cell a turn, and never gives up")),
    "maim": Entry(Phrase("Maiming"), Phrase("maims each Bloodied enemy before turning to the others")),
    "random": Entry(Phrase("At random"), Phrase("picks its targets at random")),
    "ruthless": Entry(Phrase("Ruthless"), Phrase("finishes off the Bloodied and the fallen first")),
    "frugal": Entry(Phrase("Frugal"), Phrase("keeps its slots, daily uses and potions for saving lives")),
    "skirmish": Entry(Phrase("Skirmishing"), Phrase("backs away as it shoots, even past opportunity attacks")),
    "careless": Entry(Phrase("Careless"), Phrase("spreads its blows, never Dodges, and soon loses heart")),
}

VERDICTS: dict[Verdict, Phrase] = {
    "easy": Phrase("an easy fight"),
    "medium": Phrase("a medium fight"),
    "hard": Phrase("a hard fight"),
    "deadly": Phrase("a deadly fight"),
}
RISKS: dict[Risk, Phrase] = {
    "death": Phrase("A hero dies"),
    "down": Phrase("A hero goes down"),
    "defeat": Phrase("No victory"),
}


def rules_label(rules: RuleSet) -> str:
    """As `--rules` takes it."""
    preset, changes = nearest_preset(rules)
    return ",".join([preset, *(f"{key}={str(value).lower()}" for key, value in changes.items())])


def decimal(value: float) -> Phrase:
    """To one place, unless it is whole."""
    text = f"{value:.1f}".removesuffix(".0")
    return Bilingual(text, text.replace(".", ","))


def side_name(side: str) -> Phrase:
    return {"party": Phrase("Party"), "foes": Phrase("Foes")}.get(side) or Bilingual(side)
