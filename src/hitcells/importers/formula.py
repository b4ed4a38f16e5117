"""The formulas of character sheets: `10+[DEX]`, `1d8 + @mod`, `ceil(@level / 2)d6`."""

import ast
import math
import operator
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from hitcells.engine.model.dice import Dice, parse_dice
from hitcells.text.language import Phrase, Problem

MAX_LENGTH = 400
PRIORITIES = {"multiply": 10, "add": 20, "downgrade": 30, "upgrade": 40, "set": 50}  # Of a `Change`, by its mode.

Value = float | Dice
Variables = Callable[[str], Value | None]  # Takes a name in lower case; none if there is no such variable.

_VARIABLE = re.compile(r"@([\w.-]*\w)|\[([^\[\]]*)\]")
_REROLL = re.compile(r"(d\d+)(?:(?:r[or]?|xo?|min)[<>=]{0,2}\d*)+")
_ARITHMETIC = re.compile(r"(?:[0-9+\-*/(),. ]|floor|ceil|round|abs|min|max|d)+")
_FUNCTIONS: dict[str, Callable[[list[float]], float]] = {
    "floor": lambda numbers: math.floor(numbers[0]),
    "ceil": lambda numbers: math.ceil(numbers[0]),
    "round": lambda numbers: math.floor(numbers[0] + 0.5),
    "abs": lambda numbers: abs(numbers[0]),
    "min": min,
    "max": max,
}
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


class Change(NamedTuple):
    """What a ring, a feat or a spell does to a number on a sheet."""

    mode: str
    formula: str
    priority: float


def roll_of(formula: str, variables: Variables) -> Dice:
    """Work out a formula that may hold dice, or raise a `Problem`."""
    return _as_dice(_evaluate(formula, variables))


def number_of(formula: str, variables: Variables) -> float:
    """Work out a formula without dice, or raise a `Problem`."""
    value = _evaluate(formula, variables)
    if not isinstance(value, Dice):
        return value
    if value.terms:
        raise Problem(Phrase("“{formula}” has dice where a number is needed", formula=formula))
    return value.bonus


def changed(base: float, changes: Iterable[Change], variables: Variables) -> int:
    """A number after its changes, the lowest priority first."""
    for mode, formula, _ in sorted(changes, key=lambda change: change.priority):
        by = number_of(formula, variables)
        outcomes = {"set": by, "multiply": base * by, "upgrade": max(base, by), "downgrade": min(base, by)}
        base = max(-1e9, min(outcomes.get(mode, base + by), 1e9))
    return math.floor(base)


def _evaluate(formula: str, variables: Variables) -> Value:
    def substitute(found: re.Match[str]) -> str:
        value = variables((found[1] or found[2] or "").strip().lower())
        if value is None:
            raise Problem(Phrase("{name} in “{formula}” is an unknown variable", name=found[0], formula=formula))
        # `2@die` means two of that die.
        after_count = formula[: found.start()][-1:] in tuple("0123456789)")
        return str(value).removeprefix("1") if after_count and isinstance(value, Dice) else f"({value})"

    unreadable = Problem(Phrase("“{formula}” is not a formula that can be worked out", formula=formula[:MAX_LENGTH]))
    if len(formula) > MAX_LENGTH:
        raise unreadable
    text = _VARIABLE.sub(substitute, formula).lower().translate(str.maketrans("кkд–—×", "ddd--*")).strip()
    text = _REROLL.sub(r"\1", text).rstrip("+ ")
    if not _ARITHMETIC.fullmatch(text) or "**" in text:
        raise unreadable
    # Python's `**` binds as tightly as the `d` of dice, so its parser can read the rest. Nothing is executed.
    text = re.sub(r"(?<![a-z])d", "**", re.sub(r"(?<![\w)])d", "1d", re.sub(r"(?<=[\d)]) +d", "d", text)))
    try:
        value = _value(ast.parse(re.sub(r"(?<![\d.])0+(?=\d)", "", text), mode="eval").body)
        _as_dice(value)
    except (SyntaxError, ValueError, ArithmeticError, RecursionError, MemoryError):
        raise unreadable from None
    return value


def _value(node: ast.expr) -> Value:
    match node:
        case ast.Constant(value=int() | float() as number):
            return number
        case ast.UnaryOp(op=ast.UAdd() | ast.USub() as sign, operand=operand):
            return _combine(ast.Sub if isinstance(sign, ast.USub) else ast.Add, 0, _value(operand))
        case ast.BinOp(left=left, op=ast.Pow(), right=right):
            count, sides = math.floor(_number(left)), math.floor(_number(right))
            return parse_dice(f"{count}d{sides}") if count else 0
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            return _combine(type(sign), _value(left), _value(right))
        case ast.Call(func=ast.Name(id=name), args=[_, *_] as arguments) if name in _FUNCTIONS:
            return _FUNCTIONS[name]([_number(argument) for argument in arguments])
    raise ValueError


def _number(node: ast.expr) -> float:
    value = _value(node)
    if isinstance(value, Dice):
        raise ValueError
    return value


def _combine(sign: type, left: Value, right: Value) -> Value:
    if not isinstance(left, Dice) and not isinstance(right, Dice):
        return _OPERATORS[sign](left, right)
    added = _as_dice(right)
    if sign is ast.Sub:
        added = Dice(tuple(term._replace(sign=-term.sign) for term in added.terms), -added.bonus)
    elif sign is not ast.Add:
        raise ValueError
    return parse_dice(str(_as_dice(left).plus(added)))  # Parsing applies the limits on dice.


def _as_dice(value: Value) -> Dice:
    return value if isinstance(value, Dice) else parse_dice(str(math.floor(value)))
