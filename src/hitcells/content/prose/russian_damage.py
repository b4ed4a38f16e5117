"""Damage in Russian prose, whose type may stand on either side of its number."""

import re

from hitcells.content.vocabulary import DAMAGE_WORDS, dice_or_none

_DICE = r"\d{0,4}[кдdk]\d{1,4}(?: ?[-+–] ?\d{1,4}(?:[кдdk]\d{1,4})?){0,3}"
_AMOUNT = re.compile(
    rf"(?<!\w)(?:\d{{1,4}} ?\( ?(?P<told>[^()]{{1,40}}) ?\)|\(?(?P<bare>{_DICE})\)?|(?P<flat>\d{{1,4}})(?!\w))"
)
_TYPE = DAMAGE_WORDS.pattern
_UNITS = r"(?:(?:очк|единиц|ед\.|хит)\w* )?(?:магическ\w+ )?"
_HARM = r"(?:урон|поврежд|damage)\w*"
_AFTER = re.compile(rf" ?{_UNITS}(?:{_TYPE} {_HARM}|{_HARM}(?: (?:от )?{_TYPE}(?!\w))?|(?:, )?{_TYPE}(?!\w))")
_BEFORE = re.compile(rf"(?<!\w)(?:{_TYPE} урон\w*|урон\w*(?: (?:от )?{_TYPE})?):? $")


def spell_damage(text: str) -> str:
    """Make each amount in some folded text "1d8+3 slashing damage", or "(1d8+3)" if no word calls it damage."""
    spelled, done = "", 0
    for amount in _AMOUNT.finditer(text):
        dice = dice_or_none(amount["told"] or amount["bare"] or amount["flat"])
        if dice is None or amount.start() < done:
            continue
        words = _AFTER.match(text, amount.end()) or _BEFORE.search(text, max(done, amount.start() - 60), amount.start())
        if words:
            phrase = " ".join(filter(None, (str(dice), DAMAGE_WORDS.find(words[0]), "damage")))
            spelled += text[done : min(words.start(), amount.start())] + phrase
            done = max(words.end(), amount.end())
        elif dice.terms:
            spelled += f"{text[done : amount.start()]}({dice})"
            done = amount.end()
    return spelled + text[done:]
