"""The numbers that a trait's prose states, in English or Russian."""

import re
from dataclasses import dataclass
from typing import cast

from hitcells.content.vocabulary import ABILITY_WORDS, CONDITION_WORDS, DAMAGE_WORDS, distances, folded
from hitcells.engine.model.dice import Dice, DiceError, parse_dice
from hitcells.engine.model.features import Hurt
from hitcells.engine.model.names import Ability, Condition, DamageType
from hitcells.engine.model.sheet import Sheet

LONGEST_READ = 3000  # Letters. The SRD's longest trait that runs has a third of that.

_DICE = r"(?<!\w)\d{1,3} ?[dкkд] ?\d{1,3}(?: ?[-+–] ?\d{1,3}(?!\d| ?[dкkд]))?"
_FLAT = r"(?<![\w(])\d{1,4}(?= (?:\w+ )?(?:damage|урон))|(?:(?<=урон )|(?<=ом )|(?<=ой )|(?<=ем ))\d{1,4}(?=[ ,.]|$)"
_SAVE = rf"({ABILITY_WORDS.pattern}) sav|(?:спас|испытани)\w*(?: брос\w+)? (?:по )?({ABILITY_WORDS.pattern})(?!\w)"
_FEET = r"\d{1,4}(?:[.,]\d)?[ -]?(?:ft|feet|foot|фут|фт|м\b|метр)"


class Unsaid(Exception):
    """The prose lacks a number that the trait needs, so it stays text."""


@dataclass(frozen=True)
class Said:
    """A trait as a sheet has it. `words` are its prose, folded, or a part of that."""

    id: str
    heading: str
    name: str
    name_ru: str
    words: str
    sheet: Sheet

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.words) is not None

    def part(self, pattern: str) -> "Said":
        """The words that the pattern matches, which may be none."""
        found = re.search(pattern, self.words)
        return Said(self.id, self.heading, self.name, self.name_ru, found[0] if found else "", self.sheet)

    def number(self, pattern: str) -> int:
        """`#` in the pattern stands for it."""
        found = self._find(pattern.replace("#", r"(?<!\d)(\d{1,4})"))
        return int(next(group for group in found.groups() if group))

    @property
    def dc(self) -> int:
        return self.number(r"\b(?:dc|сл|кс|сложност\w+)[.:]? ?#")

    @property
    def ability(self) -> Ability:
        found = self._find(_SAVE)
        return cast(Ability, ABILITY_WORDS.find(found[1] or found[2]))

    @property
    def calls_for_save(self) -> bool:
        return self.has(_SAVE)

    @property
    def feet(self) -> int:
        return (distances(self._find(_FEET)[0]) or (0, 0))[0]

    def feet_or(self, usual: int) -> int:
        return self.feet if self.has(_FEET) else usual

    @property
    def has_dice(self) -> bool:
        return self.has(_DICE)

    @property
    def dice(self) -> Dice:
        return _parsed(self._find(_DICE)[0])

    @property
    def hurt(self) -> Hurt:
        """The first damage. Its type follows it in English, and stands on either side in Russian."""
        found = self._find(_DICE if self.has_dice else _FLAT)
        after = re.split(r"[.,;]| (?:and|if|when|и|если)\b", self.words[found.end() : found.end() + 30])[0]
        before = re.search(
            r"(?:\w+ )?урон\w*(?: \w+){0,3} \(?$", self.words[max(0, found.start() - 60) : found.start()]
        )
        kind = DAMAGE_WORDS.find(after) or DAMAGE_WORDS.find(before[0] if before else "")
        return Hurt(dice=_parsed(found[0]), type=cast(DamageType | None, kind))

    @property
    def types(self) -> tuple[DamageType, ...]:
        return cast(tuple[DamageType, ...], tuple(DAMAGE_WORDS.find_all(self.words)))

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return cast(tuple[Condition, ...], tuple(CONDITION_WORDS.find_all(self.words)))

    def attacks(self) -> tuple[str, ...]:
        """The ids of the sheet's attacks that these words name, in any case or number."""
        stems = {_stem(word) for word in re.findall(r"[^\W\d_]+", self.words)}
        return tuple(
            key
            for key, action in self.sheet.actions.items()
            if action.to_hit is not None and action.cost != "legendary"
            if any(_stem(_last_word(name)) in stems for name in (action.name or key, action.name_ru) if name)
        )

    def _find(self, pattern: str) -> re.Match[str]:
        if found := re.search(pattern, self.words):
            return found
        raise Unsaid(pattern)


def plain(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", folded(text[:LONGEST_READ])).replace("’", "'")


def _parsed(text: str) -> Dice:
    try:
        return parse_dice(re.sub("[кkд]", "d", text).replace(" ", "").replace("–", "-"))
    except DiceError as error:
        raise Unsaid(text) from error


def _last_word(name: str) -> str:
    return "".join(re.findall(r"[^\W\d_]+", folded(name).partition("(")[0])[-1:])


def _stem(word: str) -> str:
    return re.sub(r"(?:s|ами|ями|ом|ем|ой|[аяыиеоуь])$", "", word).replace("когот", "когт")
