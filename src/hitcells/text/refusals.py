"""Why a command was refused, an action lapsed, or some dice could not be read."""

from typing import get_args

from hitcells.engine.model.dice import MAX_BONUS, MAX_DICE, MAX_SIDES, DiceError, DiceFault
from hitcells.engine.model.refusal import Breach, LapseReason, Refusal, RefusalReason
from hitcells.text import terms
from hitcells.text.language import Joined, Phrase, Plural
from hitcells.text.names import Names

_QUOTED_DICE = 40

LAPSES: dict[LapseReason, Phrase] = {
    "down": Phrase("not conscious"),
    "incapacitated": Phrase("unable to act"),
    "surprised": Phrase("taken by surprise"),
    "bloodied": Phrase("Bloodied, and not pushing on"),
    "target_lost": Phrase("the target is out of sight"),
    "target_dead": Phrase("the target is dead"),
    "out_of_range": Phrase("the target is out of range"),
    "arms": Phrase("a wounded arm cannot hold the weapon"),
    "charmed": Phrase("charmed by the target"),
    "no_uses": Phrase("no uses left"),
    "no_slot": Phrase("no spell slot left"),
    "no_legendary_actions": Phrase("not enough legendary actions"),
    "kit_empty": Phrase("the healer's kit is empty"),
    "no_potion": Phrase("no such potion left"),
    "not_needed": Phrase("there is no need"),
    "cannot_move": Phrase("unable to move"),
    "cancelled": Phrase("cancelled by the GM"),
    "broken_off": Phrase("its round is not played"),
    "automatic": Phrase("it works by itself"),
    "unmet": Phrase("its terms are not met"),
    "unfit_target": Phrase("the target does not meet its terms"),
    "forbidden": Phrase("an effect forbids it"),
    "countered": Phrase("the spell is countered"),
    "prevented": Phrase("it does not reach the target"),
}

_DICE_FAULTS: dict[DiceFault, Phrase] = {
    "term_expected": Phrase("a number or dice such as 2d6 should stand here"),
    "sign_expected": Phrase("a + or a − should stand here"),
    "too_many_dice": Phrase("a roll can have at most {limit} dice", limit=MAX_DICE),
    "no_dice": Phrase("there must be at least one die"),
    "bad_sides": Phrase("a die has from 1 to {limit} sides", limit=MAX_SIDES),
    "bad_keep": Phrase("kh keeps at least one die, and no more than are rolled"),
    "too_large": Phrase("a number can be {limit} at the most", limit=MAX_BONUS),
}


def explain_dice_error(error: DiceError) -> Phrase:
    """Quote the text with a pointer before the place at fault."""
    before, after = error.text[: error.position], error.text[error.position :]
    if len(before) > _QUOTED_DICE:
        before = "…" + before[-_QUOTED_DICE:]
    if len(after) > _QUOTED_DICE:
        after = after[:_QUOTED_DICE] + "…"
    return Phrase(
        "Cannot read the dice “{text}” at character {position}: {fault}",
        text=f"{before}►{after}",
        position=error.position + 1,
        fault=_DICE_FAULTS[error.fault],
    )


def explain_breach(breach: Breach, action: Phrase) -> Phrase:
    """[turn.economy]"""
    breaches: dict[Breach, Phrase] = {
        "two_actions": Phrase("“{action}” is a second action in one turn", action=action),
        "two_bonus_actions": Phrase("“{action}” is a second bonus action in one turn", action=action),
        "not_a_bonus_action": Phrase("“{action}” is not a bonus action", action=action),
        "heavy_off_hand": Phrase("“{action}” can be the bonus action only with two light weapons", action=action),
        "no_attack_action": Phrase("“{action}” goes only with the Attack action", action=action),
        "not_readied": Phrase("“{action}” is not an action, and so cannot be readied", action=action),
        "bonus_spell": Phrase("“{action}”: only a cantrip goes with a bonus-action spell", action=action),
        "action_or_bonus": Phrase("“{action}”: an effect allows an action or a bonus action, not both", action=action),
        "own_turn_legendary": Phrase("“{action}” is a legendary action, for the turns of others", action=action),
        "second_lair_action": Phrase("“{action}” is a second lair action in one round", action=action),
        "out_of_turn": Phrase("“{action}” is taken out of turn", action=action),
    }
    return breaches[breach]


def explain_refusal(refusal: Refusal, names: Names) -> Phrase:
    creature, name, number, limit = refusal.creature or "", refusal.name, refusal.number, refusal.limit
    who = names.creature(creature)
    action = names.any_act(creature, name)
    reasons: dict[RefusalReason, Phrase] = {
        **{breach: Joined((who, explain_breach(breach, action)), ": ") for breach in get_args(Breach)},
        "not_an_extra": Phrase("{who}: “{action}” is no free action or toggle", who=who, action=action),
        "wrong_form": Phrase("{who}: “{action}” does not allow that creature", who=who, action=action),
        "too_many_summoned": Phrase(
            "{who}: “{action}” brings {n} of these at the most", who=who, action=action, n=number
        ),
        "off_the_board": Phrase("The square {square} is off the board", square=name)
        if not creature
        else Phrase("{who} would be off the board at {square}", who=who, square=name),
        "in_a_wall": Phrase("{who} would be in a wall at {square}", who=who, square=name),
        "square_taken": Phrase("{who} cannot be at {square}: someone is there", who=who, square=name),
        "one_way": Phrase(
            "{who}: a move is to a square, toward someone or away from someone, and only one of these", who=who
        ),
        "no_student": Phrase("Name at least one pupil"),
        "unknown_creature": Phrase("There is no creature “{name}”", name=name),
        "unknown_action": Phrase("{who}: there is no action “{name}” on the sheet", who=who, name=name),
        "unknown_homebrew": Phrase("This campaign has no feature of its own called “{name}”", name=name),
        "too_much_homebrew": Phrase("A campaign has {n} features of its own at the most", n=refusal.number),
        "no_house_rule": Phrase("“{name}” is no house rule, so it cannot be turned on or off", name=name),
        "not_to_hold": Phrase("“{name}” is a house rule or a condition, which no sheet holds", name=name),
        "id_taken": Phrase("There is already a creature with the id “{name}”", name=name),
        "too_many_creatures": Phrase("Too many creatures: the limit is {limit}", limit=number),
        "not_up": Phrase("{who} is down or dead, and cannot do that", who=who),
        "not_dying": Phrase("{who} is not dying, and so has no successes or failures", who=who),
        "surprised": Phrase("{who} is surprised, and cannot act in this round", who=who),
        "locked": Phrase("The round is locked, so declarations can no longer change"),
        "not_declared": Phrase("{who} has no declaration to correct", who=who),
        "already_played": Phrase("{who}: that has been played already. Undo it to change it", who=who),
        "already_acted": Phrase("{who} has already acted in this turn", who=who),
        "one_action": Phrase("{who}: name one action, either of the sheet (use) or a basic one (do)", who=who),
        "rider_alone": Phrase("{who}: “{action}” is added to a hit, so declare an attack too", who=who, action=action),
        "not_a_rider": Phrase("{who}: “{action}” cannot be added to a hit", who=who, action=action),
        "potion_kind": Phrase("{who}: say which potion it is: weak, medium or strong", who=who),
        "too_many_targets": Plural(
            "{who}: “{action}” takes at most {n} target",
            "{who}: “{action}” takes at most {n} targets",
            number,
            who=who,
            action=action,
        ),
        "no_reaction": Phrase("{who} has no reaction to spend now", who=who),
        "mid_round": Phrase("Finish the round first"),
        "question_waits": Phrase("{who}: a roll or a choice is waiting; answer it first", who=who),
        "no_question": Phrase("No such roll or choice is waiting"),
        "impossible_face": Phrase("A d{sides} cannot show {face}", sides=limit, face=number),
        "wrong_face_count": Plural("This roll takes {n} die", "This roll takes {n} dice", number),
        "impossible_total": Phrase(
            "The total of this roll is from {lowest} to {highest}", lowest=number, highest=limit
        ),
        "not_an_option": Phrase("“{name}” is not one of the answers", name=name),
        "in_peril": Phrase("{who} is dying, burning or bleeding: play those rounds out first", who=who),
        "teacher_no_dwarf": Phrase("{who} is no dwarf, and only a dwarf can teach firearms", who=who),
        "kit_empty": Phrase("{who} has no uses of a healer's kit left", who=who),
        "kit_needed": Phrase("{who} can spend hit dice only with a use of a healer's kit", who=who),
        "too_many_hit_dice": _too_many_hit_dice(who, number),
        "no_potion": Phrase("{who} has no such potion left", who=who),
        "add_or_remove": Phrase("Name exactly one condition or effect to add or to remove"),
        "out_of_range": Phrase(
            "{who}: {field} can be from {lowest} to {highest}",
            who=who,
            field=terms.FIELDS.get(name, name),
            lowest=number,
            highest=limit,
        ),
        "ability_or_skill": Phrase("{who}: name an ability or a skill for the check", who=who),
        "injuries_need_cells": Phrase("Injuries need hit cells: set health to cells, or turn injuries off"),
    }
    return reasons[refusal.reason]


def _too_many_hit_dice(who: Phrase, most: int) -> Phrase:
    if not most:
        return Phrase("{who} can spend no hit dice in this rest", who=who)
    return Plural(
        "{who} can spend at most {n} hit die in this rest",
        "{who} can spend at most {n} hit dice in this rest",
        most,
        who=who,
    )
