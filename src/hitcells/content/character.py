"""The numbers of a character from which its weapons, spells and features are worked out."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct, json

from hitcells.engine.model.codec import enc_hook
from hitcells.engine.model.dice import Dice, parse_dice
from hitcells.engine.model.names import BASE_DC
from hitcells.engine.model.sheet import Abilities, Sheet, modifier, proficiency_bonus

Fields = dict[str, Any]  # Plain data in the scenario format.
Scores = Mapping[str, int]  # A score that is left out is 10.


class Character(NamedTuple):
    level: int
    abilities: Scores

    @property
    def proficiency(self) -> int:
        return proficiency_bonus(self.level)

    def modifier(self, *abilities: str) -> int:
        """The modifier of the best of these abilities."""
        return score_modifier(max(self.abilities.get(ability, 10) for ability in abilities))

    def dc(self, ability: str) -> int:
        return BASE_DC + self.proficiency + self.modifier(ability)

    def steps(self, *levels: int) -> int:
        """How many of these levels it has reached, for what grows at them."""
        return sum(self.level >= level for level in levels)


def plain_fields(part: Struct) -> Fields:
    return json.decode(json.encode(part, enc_hook=enc_hook), type=Fields)


def score_modifier(score: int) -> int:
    return modifier(Sheet(abilities=Abilities(str=score)), "str")


def average(dice: Dice) -> int:
    """What a book prints before the dice."""
    return (dice.lowest + dice.highest) // 2


def plus(dice: str, bonus: int) -> str:
    """`1d8` and 3 make `1d8+3`; `1d8+3` and -3 make `1d8`."""
    return str(parse_dice(f"{dice}{bonus:+}"))
