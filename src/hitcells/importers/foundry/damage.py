"""Foundry's damage: formulas whose terms may each have a type, as `1d8 + @mod + 2d6[fire]` has."""

import re
from collections.abc import Iterator, Sequence

from hitcells.content.vocabulary import DAMAGE_WORDS
from hitcells.engine.model.dice import Dice
from hitcells.importers.actions import Damage
from hitcells.importers.formula import MAX_LENGTH, Variables, roll_of
from hitcells.importers.loose import Loose

_FLAVOUR = re.compile(r"\[([^\[\]]*)\]")


def formula_of(part: Loose) -> str:
    """Of a part, which is a pair of a formula and a type up to 3.x."""
    if not part.is_object:
        return next(iter(part), Loose()).text
    if part["custom.enabled"].flag:
        return part["custom.formula"].text
    dice = f"{part['number'].whole or 1}d{part['denomination'].whole}" if part["denomination"].whole else ""
    return " + ".join(filter(None, (dice, part["bonus"].text)))


def types_of(part: Loose) -> list[str]:
    """Several are a choice."""
    return part["types"].words if part.is_object else [each.word for each in part][1:2]


def untyped_roll(formula: str, variables: Variables) -> Dice:
    return roll_of(_FLAVOUR.sub("", formula), variables)


def typed_rolls(formula: str, kind: str | None, variables: Variables) -> list[Damage]:
    """A term without a type has `kind`, or else the type of the formula's first term."""
    terms = [(term, DAMAGE_WORDS.find(" ".join(_FLAVOUR.findall(term)))) for term in _terms(formula)]
    by_type: dict[str | None, str] = {}
    for term, own in terms:
        key = own or kind or terms[0][1]
        by_type[key] = by_type.get(key, "") + term
    return [Damage(untyped_roll(text, variables), key) for key, text in by_type.items()]


def with_bonus(parts: Sequence[Damage], formula: str, variables: Variables) -> list[Damage]:
    """What is of the first part's type, or of none, joins that part."""
    if not parts:
        return []
    first, *rest = parts
    for term in _terms(formula):
        for bonus in typed_rolls(term, first.type, variables):
            if bonus.type == first.type:
                first = Damage(first.dice.plus(bonus.dice), first.type)
            else:
                rest.append(bonus)
    return [first, *rest]


def _terms(formula: str) -> Iterator[str]:
    """Cut a formula before each sign that stands outside all brackets. A bare number goes with no other's type."""
    start = depth = 0
    for at, sign in enumerate(formula[:MAX_LENGTH]):
        depth += (sign in "([") - (sign in ")]")
        in_name = sign == "-" and re.search(r"@[\w.-]+$", formula[start:at]) and formula[at + 1 : at + 2].isalpha()
        if sign in "+-" and not depth and not in_name and formula[start:at].rstrip()[-1:] not in "+-*/":
            yield formula[start:at]
            start = at
    if formula[start:].strip("+ "):
        yield formula[start:]
