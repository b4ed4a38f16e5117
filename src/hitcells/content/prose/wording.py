"""The words that stat blocks have in common, and the means to tell whether all of a sentence was understood."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast, get_args

from hitcells.content.prose import russian
from hitcells.content.vocabulary import dice_or_none, is_russian
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import Ability, DamageType
from hitcells.engine.model.sheet import Extra

ABILITY = "(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)"
DAMAGE_TYPE = f"(?:{'|'.join(get_args(DamageType))})"
DICE = r"\d{1,4}d\d{1,4}(?: ?[-+] ?\d{1,4}(?:d\d{1,4})?)*"

# "7 (1d8 + 3)", "(1d8 + 3)", "1d8 + 3" or "1".
AMOUNT = rf"(?<!\w)(?:(?:\d{{1,4}} ?)?\((?P<dice>{DICE})\)|(?P<bare>{DICE}|\d{{1,4}}))"
# `other_type` is a choice of types, or one that the game does not have.
DAMAGE = (
    rf"{AMOUNT} (?:points? of )?(?P<magical>magical )?(?:(?P<type>{DAMAGE_TYPE}),? )?"
    rf"(?P<other_type>(?:{DAMAGE_TYPE},? )*or {DAMAGE_TYPE} |(?<=\) )[a-z]+ )?damage"
)

OWNER = r"(?:(?:the|an?|this) [\w' -]{1,40}?|it|she|he)"  # Whose stat block it is.
VICTIM = r"(?:(?:the|an?|that|each) (?:\w+ )?(?:target|creature)|it)"

# Patterns are slow on what goes on for ever, so the rest of it is left to the GM.
MOST_SENTENCES = 40
LONGEST_SENTENCE = 600

NUMBERS = {
    "a": 1, "an": 1, "one": 1, "once": 1, "two": 2, "twice": 2, "three": 3, "thrice": 3, "four": 4, "five": 5, "six": 6,
    "seven": 7, "eight": 8, "nine": 9, "ten": 10,
}  # fmt: skip

# Words that carry no rule once the phrases around them have been read.
_FILLER = frozenset(
    re.findall(
        r"\w+",
        """a addition also an and be become becomes by creature creatures fall falls has have in is it its knocked
        magically on one or plus take takes taking target that the then with""",
    )
)

# Each brings a spelling, or the wording of 2024, to the one that the patterns expect.
_SPELLINGS = [
    (r"[−–]", "-"),
    (r"[’‘]", "'"),
    (r"[^\S\n]+", " "),
    (r"(?<=\d) (?=d\d)", ""),
    (r"(?<=\() | (?=\))|(?<=\d),(?=\d{3}\b)", ""),
    (r"\(d(?=\d)", "(1d"),
    (rf"(?i)(\d\)|d\d+(?: ?[-+] ?\d+)?) ({DAMAGE_TYPE})(?= plus| and \d|\.|$)", r"\1 \2 damage"),
    (r"\bdamage damage\b", "damage"),
    (r"(?<=\d) ?- ?(?=foot|ft)", "-"),
    (r"(?<=\d)[ -]?ft\b\.?(?= [A-Z]|\n|$)", " feet."),
    (r"(?<=\d)[ -]?ft\b\.?", " feet"),
    (r"(?i)\b(?:has|have) the (\w+(?: and \w+)?) conditions?", r"is \1"),
    (rf"(?i)\b({ABILITY}) sav(?:ing throw|e) \((DC ?\d+)\)", r"\2 \1 saving throw"),
    (
        rf"(?i)\btakes ([^.]{{1,120}}? damage)(?:, or half[a-z ]{{0,20}}?|[.,] [a-z ]{{0,30}}?halved) "
        rf"(?:with|on) a successful (DC ?\d+ {ABILITY}) sav(?:ing throw|e)",
        r"must make a \2 saving throw, taking \1 on a failed save, or half as much damage on a successful one",
    ),
    (rf"(?i)\b({ABILITY}) saving throw: DC (\d+)", r"The target must make a DC \2 \1 saving throw"),
    (r"(?i)(?<!or )(?<!second )\b(?:first )?failure:", "On a failed save,"),
    (r"(?i)(?<!or )\bsuccess:", "On a successful save,"),
]
# The full stop of "ft." or «фт.» ends a sentence only before a capital. A save for half may follow its damage.
_BREAK = re.compile(
    r"\s*\n\s*|(?<=[.!])(?<!С[лЛ]\.)\s+(?![A-Za-z ]{0,30}halved (?:with|on) a success)"
    r"(?:(?=[A-ZА-ЯЁ])|(?<!ft\. )(?<!фт\. )(?<!ед\. )(?<!ист\. )(?<!яг\. )(?=\w))"
)


class Sentence(NamedTuple):
    said: str  # As the book has it, for the GM.
    text: str  # In the words that the patterns expect, whatever its language.


def split(text: str) -> list[Sentence]:
    said = [part.strip() for part in _BREAK.split(text) if part.strip(" .\n")]
    if len(said) > MOST_SENTENCES:
        said[MOST_SENTENCES:] = [" ".join(said[MOST_SENTENCES:])]
    read = [each if len(each) <= LONGEST_SENTENCE else f"{each[:LONGEST_SENTENCE]} et cetera" for each in said]
    read = russian.in_stock_phrases(read) if is_russian(text) else read
    return [
        Sentence(own, re.sub(r"\.\s", ", ", tidy(each)).strip(" .,!")) for own, each in zip(said, read, strict=True)
    ]


def tidy(text: str) -> str:
    """Return the text that the patterns read. Nobody is shown it."""
    for pattern, spelling in _SPELLINGS:
        text = re.sub(pattern, spelling, text)
    return text.strip()


def find(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(pattern, text, re.IGNORECASE)


def dice_of(found: re.Match[str]) -> Dice | None:
    """Return the dice of a match of `AMOUNT`, unless there are more than can be rolled."""
    return dice_or_none(found["dice"] or found["bare"])


def damage_of(found: re.Match[str]) -> Extra | None:
    """Return the damage of a match of `DAMAGE`."""
    dice, kind = dice_of(found), cast(DamageType, found["type"].lower()) if found["type"] else None
    return Extra(damage=dice, type=kind) if dice else None


def ability(name: str) -> Ability:
    return cast(Ability, name[:3].lower())


class Clause:
    """Some words, from which each phrase is struck out as it is understood."""

    def __init__(self, text: str) -> None:
        self.rest = text
        self.doubted = False  # Something was struck out that is not run.

    def take(self, pattern: str) -> re.Match[str] | None:
        found = find(pattern, self.rest)
        if found:
            self.rest = f"{self.rest[: found.start()].rstrip()} {self.rest[found.end() :].lstrip()}".strip()
        return found

    def take_all(self, pattern: str) -> Iterator[re.Match[str]]:
        found = list(re.finditer(pattern, self.rest, re.IGNORECASE))
        self.rest = re.sub(pattern, " ", self.rest, flags=re.IGNORECASE)
        return iter(found)

    @property
    def understood(self) -> bool:
        return not self.doubted and _FILLER.issuperset(re.findall(r"\w+", self.rest.lower()))
