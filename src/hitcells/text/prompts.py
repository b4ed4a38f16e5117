"""How a waiting question is put to a person."""

from typing import NamedTuple

from hitcells.engine.model.questions import Choice, D20Question, DiceQuestion, Question
from hitcells.text import terms
from hitcells.text.language import Joined, Phrase
from hitcells.text.lines import about
from hitcells.text.measures import dice_text, signed
from hitcells.text.names import Names


class Prompt(NamedTuple):
    title: Phrase  # Who, at whom, and for what.
    ask: Phrase  # What to roll and type, or to decide.
    options: dict[str, Phrase]  # Of a choice; a roll has none.


def prompt(question: Question, names: Names, show_dc: bool = True) -> Prompt:
    who = names.aimed(question.creature, question.target)
    action = (
        names.action(getattr(question, "owner", None) or question.creature, question.action)
        if question.action
        else None
    )
    if isinstance(question, Choice):
        title, ask = _decision(question)
        label = names.creature if question.purpose == "new_target" else _answer
        if question.purpose == "push_on":
            who = names.creature(question.creature)  # Or "Bloodied" would seem to be said of the target.
        return Prompt(about(who, Joined((title, action))), ask, {option: label(option) for option in question.options})
    if question.purpose == "save":
        action = None  # It would be somebody else's.
    title = about(who, Joined((action, terms.PURPOSES[question.purpose])))
    return Prompt(title, _d20(question, show_dc) if isinstance(question, D20Question) else _dice(question), {})


def _answer(option: str) -> Phrase:
    return terms.OPTIONS.get(option) or Phrase("level {level} slot", level=option)


def _d20(question: D20Question, show_dc: bool) -> Phrase:
    roll: Phrase = Phrase("d20{bonus}", bonus=f" {signed(question.bonus)}" if question.bonus else "")
    if show_dc and question.dc is not None:
        if question.purpose == "attack":
            roll = Phrase("{roll} against AC {ac}", roll=roll, ac=question.dc)
        else:
            roll = Phrase("{roll} against DC {dc}", roll=roll, dc=question.dc)
    if question.sway > 0:
        return Phrase("{roll}, with advantage. Type both dice or the higher, without the bonus.", roll=roll)
    if question.sway < 0:
        return Phrase("{roll}, with disadvantage. Type both dice or the lower, without the bonus.", roll=roll)
    return Phrase("{roll}. Type the die, without the bonus.", roll=roll)


def _dice(question: DiceQuestion) -> Phrase:
    dice = question.dice
    if len(dice.sides) == 1 and dice.lowest == 1 and not dice.bonus:
        return Phrase("{dice}. Type the die.", dice=dice_text(dice))
    if dice.bonus:
        return Phrase("{dice}. Type the total, with the bonus.", dice=dice_text(dice))
    return Phrase("{dice}. Type the total.", dice=dice_text(dice))


def _decision(question: Choice) -> tuple[Phrase, Phrase]:
    match question.purpose:
        case "push_on":
            return terms.CONDITIONS["bloodied"], Phrase("Push on? It costs a hit cell when the turn ends.")
        case "opportunity":
            return Phrase("opportunity attack"), Phrase("Spend the reaction on this attack?")
        case "reaction":
            return Phrase("reaction to a hit"), Phrase("Use this reaction?")
        case "ready":
            return Phrase("readied action"), Phrase("Take the readied action now?")
        case "legendary_resistance":
            return Phrase("failed save"), Phrase("Spend a Legendary Resistance to succeed instead?")
        case "new_target":
            return Phrase("the target has fallen"), Phrase("Who is the next attack aimed at?")
    return Phrase("a feature"), Phrase("Use it now?")
