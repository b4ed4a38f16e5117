"""How a waiting question is put to a person."""

from typing import NamedTuple

from hitcells.engine.model.features import Moment
from hitcells.engine.model.names import Ability, Purpose, Skill
from hitcells.engine.model.questions import Choice, D20Question, DiceQuestion, Question
from hitcells.text import terms
from hitcells.text.language import Joined, Phrase
from hitcells.text.lines import about
from hitcells.text.measures import dice_text, signed
from hitcells.text.names import Names

_HAPPENINGS: dict[Moment, Phrase] = {
    "would_be_targeted": Phrase("takes aim"),
    "would_be_hit": Phrase("a hit"),
    "was_hit": Phrase("a hit"),
    "hits": Phrase("a hit"),
    "damaged": Phrase("deals a wound"),
    "attacks": Phrase("has attacked"),
    "fells": Phrase("a felling blow"),
    "would_cast": Phrase("is casting a spell"),
    "casts": Phrase("has cast a spell"),
    "would_drop": Phrase("is about to fall"),
    "would_be_slain": Phrase("is about to fall"),
    "drops": Phrase("falls unconscious"),
    "dies": Phrase("dies"),
    "fight_start": Phrase("the fight begins"),
    "turn_start": Phrase("the turn starts"),
    "turn_end": Phrase("the turn ends"),
    "rests": Phrase("has rested"),
}
_OF_A_HIT: tuple[Moment, ...] = ("would_be_hit", "was_hit", "hits")
# Who stands before the arrow: the other creature, or the one whose moment it is.
_SUFFERED: tuple[Moment, ...] = ("would_be_targeted", "would_be_hit", "was_hit", "damaged")
_DONE: tuple[Moment, ...] = ("hits", "attacks", "fells")


class Prompt(NamedTuple):
    title: Phrase  # Who, at whom, and for what.
    ask: Phrase  # What to roll and type, or to decide.
    options: dict[str, Phrase]  # Of a choice; a roll has none.


def prompt(question: Question, names: Names, show_dc: bool = True, with_slots: bool = True) -> Prompt:
    """Without `with_slots` a higher slot would buy nothing, and none is offered."""
    if isinstance(question, Choice):
        return _choice(question, names, with_slots)
    # That of a save would be somebody else's.
    own = question.action if question.purpose != "save" else None
    what = (own and names.action(question.creature, own), terms.PURPOSES[question.purpose])
    who = names.aimed(question.creature, question.target)
    if isinstance(question, DiceQuestion):
        return Prompt(about(who, Joined((names.because(question.cause), *what))), _dice(question), {})
    by = tested(question.purpose, question.ability, question.skill)
    return Prompt(about(who, Joined((*what, by))), _d20(question, show_dc), {})


def tested(purpose: Purpose, ability: Ability | None, skill: Skill | None) -> Phrase | None:
    """The skill of a d20, unless its purpose says as much, or else its ability."""
    return terms.SKILLS[skill] if skill and skill != purpose else ability and terms.ABILITIES[ability]


def _choice(question: Choice, names: Names, with_slots: bool) -> Prompt:
    me = question.creature
    action = names.action(question.owner or me, question.action) if question.action else None
    if question.purpose == "new_target":
        options = {option: names.creature(option) for option in question.options}
    else:
        options = _answers(question.options, with_slots)
    if question.moment is not None:
        ask = Phrase("use “{feature}”?", feature=action or terms.REASONS["effect"])
        return Prompt(_happening(question, question.moment, names), about(names.creature(me), ask), options)
    title, ask = _decision(question)
    # Or "Bloodied" would seem to be said of the target.
    who = names.creature(me) if question.purpose == "push_on" else names.aimed(me, question.target)
    return Prompt(about(who, Joined((title, action))), ask, options)


def _answers(options: tuple[str, ...], with_slots: bool) -> dict[str, Phrase]:
    """Yes and no are always the first two, so that fingers can learn them. Yes takes the lowest slot."""
    levels = [option for option in options if option.isdecimal()]
    if len(levels) < 2 or not with_slots:
        return {option: terms.OPTIONS[option] for option in options if option not in levels}
    lowest, *higher = levels
    yes = Joined((terms.OPTIONS["yes"], Phrase("level {level} slot", level=lowest)))
    return {lowest: yes, "no": terms.OPTIONS["no"]} | {n: Phrase("level {level} slot", level=n) for n in higher}


def _happening(question: Choice, moment: Moment, names: Names) -> Phrase:
    """What anyone at the table can see going on: never which spell it is, nor what a roll has to beat."""
    subject, other = question.creature, question.target
    if question.in_aura and other is not None:
        subject, other = other, None
    if moment in ("would_fail", "would_succeed"):
        roll = Phrase("makes a roll") if question.total is None else Phrase("the roll is {total}", total=question.total)
        return about(names.creature(subject), roll)
    fact = Phrase("a critical hit") if question.critical and moment in _OF_A_HIT else _HAPPENINGS.get(moment)
    if moment in _SUFFERED and other is not None:
        return about(names.aimed(other, subject), fact)
    if moment in _SUFFERED:
        return about(names.creature(subject), Phrase("is under attack"))
    return about(
        names.aimed(subject, other) if moment in _DONE else names.creature(subject), fact or Phrase("a feature")
    )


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
