"""The lines for what features do, and for what they cannot."""

from hitcells.engine.model import events as e
from hitcells.text import terms
from hitcells.text.arithmetic import worked_out
from hitcells.text.language import Bilingual, Joined, Phrase
from hitcells.text.lines import about, remark
from hitcells.text.names import Names
from hitcells.text.refusals import explain_breach
from hitcells.text.scenery import Wording

OfFeature = e.BeyondRules | e.FeatureUsed | e.Unaffected | e.FormChanged | e.Pushed | e.LeftToGm | e.CutShort

_UNAFFECTED = {
    "immune": Phrase("immune"),
    "type": Phrase("no effect on a creature of this type"),
    "size": Phrase("no effect on a creature of this size"),
    "unfit": Phrase("no effect on this target"),
}
PUSHES = {
    "away": Phrase("is pushed away"),
    "toward": Phrase("is pulled closer"),
    "moves": Phrase("moves"),
    "teleports": Phrase("teleports"),
}


def unaffected_in_sight(event: e.Unaffected) -> Phrase:
    """An onlooker is told of an immunity, but not of the creature's type."""
    return _UNAFFECTED["immune" if event.reason == "immune" else "unfit"]


def tell(event: OfFeature, names: Names, with_numbers: bool) -> Wording:
    who = names.creature(event.creature)
    match event:
        case e.BeyondRules():
            why = explain_breach(event.breach, names.any_act(event.creature, event.name))
            return about(who, Phrase("beyond the rules: {why}", why=why)), "warning"
        case e.FeatureUsed():
            slot = Phrase("level {level} slot", level=event.slot) if event.slot else None
            roll = event.roll and (worked_out((event.roll,), "", event.roll.total) or str(event.roll.total))
            used = remark(names.why(event.cause), *((slot, roll) if with_numbers else ()))
            return about(names.aimed(event.creature, event.target), used), "plain"
        case e.Unaffected():
            what = terms.CONDITIONS[event.condition] if event.condition else names.because(event.origin)
            fact = remark(_UNAFFECTED[event.reason], names.because(event.cause))
            return about(who, Joined((what, fact), " — ")), "plain"
        case e.FormChanged():
            form = Phrase("takes the form: {form}", form=Bilingual(event.name, event.name_ru))
            hp = Phrase("HP left: {hp}", hp=event.hp) if with_numbers else None
            return about(who, form if event.form else Phrase("returns to its own form"), hp), "plain"
        case e.Pushed():
            feet = Phrase("{number} ft", number=event.feet) if event.feet else None
            return about(who, remark(PUSHES[event.way], feet, names.why(event.cause))), "plain"
        case e.LeftToGm():
            left = Phrase("up to the GM: {text}", text=Bilingual(event.text, event.text_ru))
            return about(who, Joined((names.why(event.cause), left))), "warning"
        case e.CutShort():
            fact = Phrase(
                "{feature} is cut short: features keep setting each other off", feature=names.why(event.cause)
            )
            return about(who, fact), "warning"
