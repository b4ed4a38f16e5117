"""Dice expressions such as `2d6+3`, `2к6 + 3`, `1д6` and `4d6kh3`, and what they showed."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

MAX_DICE = 1000
MAX_SIDES = 1000
MAX_BONUS = 1_000_000

DiceFault = Literal["term_expected", "sign_expected", "too_many_dice", "no_dice", "bad_sides", "bad_keep", "too_large"]

_SIGN = re.compile(r"\s*(?:\+\s*(?P<plus_minus>[-−])?|(?P<minus>[-−]))\s*")
_TERM = re.compile(r"(?P<count>[0-9]*)[dкд](?P<sides>[0-9]*)(?:kh(?P<keep>[0-9]*))?|(?P<flat>[0-9]+)", re.IGNORECASE)


class DiceError(ValueError):
    """`text` is no dice expression; `position` is the index of the first character at fault."""

    def __init__(self, text: str, position: int, fault: DiceFault) -> None:
        super().__init__(text, position, fault)
        self.text = text
        self.position = position
        self.fault: DiceFault = fault


class Term(NamedTuple):
    """`number` dice, of which the highest `keep` are added (`sign` 1) or taken away (-1)."""

    number: int
    sides: int
    keep: int
    sign: int = 1

    def __str__(self) -> str:
        kept = f"kh{self.keep}" if self.keep < self.number else ""
        return f"{'+' if self.sign > 0 else '-'}{self.number}d{self.sides}{kept}"


class Dice:
    """Some dice and a flat bonus. Never changed once made, and stored as its text."""

    __slots__ = ("_doubled", "bonus", "is_a_sum", "sides", "terms")

    def __init__(self, terms: tuple[Term, ...] = (), bonus: int = 0) -> None:
        self.terms = terms
        self.bonus = bonus
        self.sides: tuple[int, ...] = ()  # One entry for each die.
        self.is_a_sum = True  # Every die is added.
        for term in terms:
            self.sides += (term.sides,) * term.number
            self.is_a_sum = self.is_a_sum and term.sign > 0 and term.keep == term.number
        self._doubled: Dice | None = None

    def total(self, faces: Sequence[int]) -> int:
        """Add up one face for each entry of `sides`, and the bonus."""
        if self.is_a_sum:
            return sum(faces) + self.bonus
        total, start = self.bonus, 0
        for term in self.terms:
            total += term.sign * sum(sorted(faces[start : start + term.number], reverse=True)[: term.keep])
            start += term.number
        return total

    @property
    def lowest(self) -> int:
        return self.bonus + sum(term.keep if term.sign > 0 else -term.keep * term.sides for term in self.terms)

    @property
    def highest(self) -> int:
        return self.bonus + sum(term.keep * term.sides if term.sign > 0 else -term.keep for term in self.terms)

    def doubled(self) -> "Dice":
        """Twice the dice and the same bonus, as on a critical hit."""
        if self._doubled is None:
            self._doubled = self.plus(Dice(self.terms))
        return self._doubled

    def plus(self, other: "Dice", times: int = 1) -> "Dice":
        terms = list(self.terms)
        for term in other.terms * times:
            _merge(terms, term)
        return Dice(tuple(terms), self.bonus + other.bonus * times)

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}" if self.bonus or not self.terms else ""
        return ("".join(map(str, self.terms)) + bonus).removeprefix("+")

    def __reduce__(self) -> tuple[type["Dice"], tuple[tuple[Term, ...], int]]:
        return Dice, (self.terms, self.bonus)

    def __repr__(self) -> str:
        return f"Dice({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and (self.terms, self.bonus) == (other.terms, other.bonus)

    def __hash__(self) -> int:
        return hash((self.terms, self.bonus))


NO_DICE = Dice()


class Rolled(Struct, frozen=True, gc=False):
    """What some dice came to. `faces` is empty if a person gave only the total."""

    dice: Dice
    faces: tuple[int, ...]
    total: int


def parse_dice(text: str, leeway: int = 1) -> Dice:
    """Read a dice expression or a whole number, or raise `DiceError`. `leeway` multiplies the limits on its size."""
    terms: list[Term] = []
    bonus = dice = 0
    start = position = len(text) - len(text.lstrip())
    end = len(text.rstrip())
    while position < end or position == start:
        sign = _SIGN.match(text, position)
        if sign:
            position = sign.end()
        elif position > start:
            raise DiceError(text, len(text) - len(text[position:].lstrip()), "sign_expected")
        factor = -1 if sign and (sign["minus"] or sign["plus_minus"]) else 1

        found = _TERM.match(text, position)
        if not found:
            raise DiceError(text, position, "term_expected")
        if found["flat"]:
            bonus += factor * _number(found["flat"])
        else:
            terms.append(_dice_term(found, factor))
            dice += terms[-1].number
        if dice > leeway * MAX_DICE:
            raise DiceError(text, position, "too_many_dice")
        if abs(bonus) > leeway * MAX_BONUS:
            raise DiceError(text, position, "too_large")
        position = found.end()
    return Dice(tuple(terms), bonus)


def _dice_term(found: re.Match[str], sign: int) -> Term:
    number, sides = _number(found["count"] or "1"), _number(found["sides"] or "0")
    keep = number if found["keep"] is None else _number(found["keep"] or "0")
    if number == 0:
        raise DiceError(found.string, found.start(), "no_dice")
    if not 1 <= sides <= MAX_SIDES:
        raise DiceError(found.string, found.start("sides"), "bad_sides")
    if not 1 <= keep <= number:
        raise DiceError(found.string, found.start("keep"), "bad_keep")
    return Term(number, sides, keep, sign)


def _number(digits: str) -> int:
    # Ten digits are past every limit already, and int() refuses thousands.
    return int(digits.lstrip("0")[:10] or "0")


def _merge(terms: list[Term], term: Term) -> None:
    """Into the first that is like it, if all the dice of both are kept."""
    for at, own in enumerate(terms if term.keep == term.number else ()):
        if own.keep == own.number and own.sides == term.sides and own.sign == term.sign:
            terms[at] = Term(own.number + term.number, term.sides, own.number + term.number, term.sign)
            return
    terms.append(term)
