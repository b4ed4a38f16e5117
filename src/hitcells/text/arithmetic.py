"""Rolls and damage, written out so that a reader can check them."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from hitcells.engine.model.dice import Rolled
from hitcells.engine.model.events import Taken
from hitcells.engine.model.questions import D20, Why
from hitcells.text import terms
from hitcells.text.language import Joined, Phrase
from hitcells.text.lines import remark
from hitcells.text.measures import dice_text, signed
from hitcells.text.names import Names

MOST_FACES = 6  # More would not fit a narrow log, so they stand as their total.

_DEFENCES = {
    "immune": (" × 0", Phrase("immunity")),
    "absorbs": (" × 0", Phrase("absorbed")),
    "resistant": (" ÷ 2", Phrase("resistance")),
    "vulnerable": (" × 2", Phrase("vulnerability to the type")),
}


def d20_sum(roll: D20) -> str:
    added = [signed(number) for number in (roll.bonus, *(extra.total for extra in roll.extra)) if number]
    return f"{roll.natural}{''.join(added)} = {roll.total}".replace("-", "−") if added else str(roll.total)


def d20_remarks(roll: D20 | None, names: Names) -> Phrase | None:
    """Say what swayed the roll: the reasons, both faces, and any added dice."""
    if roll is None:
        return None
    edge = roll.edge
    remarks = [
        Phrase("advantage: {reasons}", reasons=reasons(edge.advantage, names)) if edge.advantage else None,
        Phrase("disadvantage: {reasons}", reasons=reasons(edge.disadvantage, names)) if edge.disadvantage else None,
        Phrase("they cancel") if edge.advantage and edge.disadvantage else None,
        Phrase("rolled {faces}", faces="/".join(map(str, roll.faces))) if len(roll.faces) > 1 else None,
        *(Phrase("{feature}: not the {face}", feature=names.why(why), face=face) for face, why in roll.replaced),
        *(_added(extra, why, names) for extra, why in zip_longest(roll.extra, roll.causes)),
    ]
    return Joined(remarks, "; ") if any(remarks) else None


def _added(extra: Rolled, why: Why | None, names: Names) -> Phrase:
    what = Joined((names.because(why), dice_text(extra.dice) if extra.dice.terms else None), " ")
    return Joined((what, signed(extra.total)), ": ") if why or extra.dice.terms else Joined((signed(extra.total),))


def worked_out(rolls: Sequence[Rolled], factors: str, result: int) -> Phrase | None:
    """Write `(4+3) × 2 = 14`, or nothing if the result is all that there is to show."""
    addends = [addend for rolled in rolls for addend in _addends(rolled)]
    if not addends or (len(addends) == 1 and not factors and isinstance(addends[0], int)):
        return None
    pieces: list[Phrase | str] = []
    for addend in addends:
        if isinstance(addend, int):
            pieces.append(signed(addend) if pieces or addend < 0 else str(addend))
        else:
            pieces += ["+" if pieces else "", addend]
    if len(addends) == 1 and not factors:
        return Joined(pieces, "")
    if factors and len(addends) > 1:
        pieces = ["(", *pieces, ")"]
    return Joined((*pieces, factors, f" = {result}"), "")


def damage_sum(part: Taken, with_dice: bool, names: Names) -> Phrase:
    """Write one type's damage in the order of the rule, then name the type and each factor. [damage.amount]"""
    harm = part.harm
    rolls = harm.rolls if with_dice else ()
    factors = [_DEFENCES[defence] for defence in part.defences]
    if harm.halved:
        # Without its dice the amount is halved already.
        factors.insert(0, (" ÷ 2" if rolls else "", Phrase("half")))
    if harm.doubled:
        factors.append((" × 2", terms.CONDITIONS["exposed"]))
    signs = "".join(sign for sign, _ in factors)
    total: Phrase | str | None = worked_out(rolls, signs, part.amount)
    if total is None:
        total = f"{harm.amount}{signs} = {part.amount}" if signs else Phrase("{amount} damage", amount=part.amount)
    told = Joined((total, terms.DAMAGE_TYPES[harm.type] if harm.type else None, *(word for _, word in factors)))
    return remark(told, reasons(harm.causes + part.causes, names)) if harm.causes or part.causes else told


def _addends(rolled: Rolled) -> list[int | Phrase]:
    dice = rolled.dice
    if not dice.terms:
        return [rolled.total]
    bonus = [dice.bonus] if dice.bonus else []
    if 0 < len(rolled.faces) <= MOST_FACES and sum(rolled.faces) + dice.bonus == rolled.total:
        return [*rolled.faces, *bonus]
    return [Joined((str(rolled.total), " [", dice_text(dice), "]"), "")]


def reasons(whys: Iterable[Why], names: Names) -> Phrase:
    return Joined(map(names.why, dict.fromkeys(whys)))
