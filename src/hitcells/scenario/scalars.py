"""Numbers, truth values, durations and dice, as people spell them. Each function gives None for anything else."""

import re
import unicodedata
from fractions import Fraction

from hitcells.engine.model.names import DAY, HOUR, MINUTE

_LONGEST = 100  # No number or duration needs more letters.

# "1.000" and "1,000" are left out: they are one to some people and a thousand to others.
_NUMBER = re.compile(r"([-+−–]?)\s*([0-9]+|[0-9]{1,3}(?:[\s_][0-9]{3})+)(?:[.,]00?)?")
_DIE = re.compile(r"(?:1?[dкд])?\s*([0-9]+)", re.IGNORECASE)
_FACES = re.compile(r"([1-6])\s*(?:\+|[-−–—]\s*6)")
_SPAN = re.compile(r"\s*([0-9]+(?:[.,][0-9]{1,2})?)\s*([a-zа-я]+)\.?,?")

_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "да", "истина"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "нет", "ложь"), False),
}
_UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds", "с", "сек", "секунда", "секунды", "секунд"), 1),
    **dict.fromkeys(
        ("m", "min", "mins", "minute", "minutes", "м", "мин", "минута", "минуту", "минуты", "минут"), MINUTE
    ),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours", "ч", "час", "часа", "часов"), HOUR),
    **dict.fromkeys(("d", "day", "days", "д", "дн", "день", "дня", "дней", "сут", "сутки", "суток"), DAY),
}


def fold_id(text: str) -> str:
    """Return what is left of an id when letter case and spacing do not count."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def whole_number(value: object) -> int | None:
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if found := _NUMBER.fullmatch(_short(value)):
        number = int(re.sub(r"\D", "", found[2]))
        return number if found[1] in ("", "+") else -number
    return None


def truth(value: object) -> bool | None:
    if isinstance(value, int):
        return bool(value) if value in (0, 1) else None
    return _TRUTHS.get(_short(value))


def die_size(value: object) -> int | None:
    """Read `10`, `d10` or `к10`."""
    found = _DIE.fullmatch(_short(value))
    return int(found[1]) if found else whole_number(value)


def lowest_face(value: object) -> int | None:
    """Read `5`, `5-6` or `5+`."""
    found = _FACES.fullmatch(_short(value))
    return int(found[1]) if found else whole_number(value)


def seconds(value: object) -> int | None:
    """Read `90s`, `1h 30m`, `1.5h`, `30 мин`, or a number of seconds."""
    text = _short(value)
    spans = _SPAN.findall(text)
    if not spans or _SPAN.sub("", text) or any(unit not in _UNITS for _, unit in spans):
        return whole_number(value)
    total = sum(Fraction(number.replace(",", ".")) * _UNITS[unit] for number, unit in spans)
    return int(total) if total == int(total) else None


def _short(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) and len(value) <= _LONGEST else ""
