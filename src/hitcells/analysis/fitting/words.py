"""What a GM is told of a fit, besides its figures."""

from collections.abc import Iterator, Mapping

from hitcells.analysis.fitting.foes import Band
from hitcells.analysis.fitting.search import Fit, Shortfall
from hitcells.analysis.monsters import kind_of, unnumbered
from hitcells.analysis.verdict import party_in, risk_of
from hitcells.analysis.words import decimal
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.sheet import Sheet
from hitcells.text.language import Bilingual, Joined, Phrase

_WAYS_OUT: dict[Shortfall, Phrase] = {
    "frailest": Phrase("The foes are as frail as they can be. Take fewer or weaker ones."),
    "toughest": Phrase("The foes are as tough as they can be. Take more of them."),
    "party_falls": Phrase("The party falls before then. Take weaker foes, or fewer."),
    "between": Phrase("The next step would overshoot it. Take one foe more or fewer."),
    "too_risky": Phrase("Take weaker foes, or ask for a shorter fight."),
    "too_safe": Phrase("Add foes that hit harder, or ask for a longer fight."),
}
_UNBEATABLE = Phrase("The party never wins, even with the foes at their frailest. See whether it can harm them at all.")


def band_name(band: Band, sheets: Mapping[CreatureId, Sheet]) -> Phrase:
    first = band.members[0]
    is_series = len(band.members) > 1
    sheet = unnumbered(first, sheets[first]) if is_series else sheets[first]
    return Bilingual(sheet.name or (kind_of(first) if is_series else first), sheet.name_ru)


def notes_on(fit: Fit) -> Iterator[Phrase]:
    wish, after = fit.wish, fit.after
    if not fit.complete:
        yield Phrase("The search was cut short, and this is the best so far.")
    if fit.was[0].cells is None:
        yield Phrase("These rules have no hit cells, so the foes' HP are chosen instead.")
    if fit.complete and not fit.shortfalls and fit.bands == fit.was:
        yield Phrase("The fight already fits, so there is nothing to change.")
    are_several = any(band.count > 1 for band in fit.bands)
    is_unbeatable = "frailest" in fit.shortfalls and not party_in(after).wins.value
    if fit.shortfalls:
        yield Joined((*_misses(fit), _UNBEATABLE if is_unbeatable else _WAYS_OUT[fit.shortfalls[0]]), " ")
    if wish.risk is None and "frailest" in fit.shortfalls and not is_unbeatable and are_several:
        yield Phrase("Name a risk, and their numbers are chosen too.")
    if fit.complete and not fit.shortfalls and wish.risk is None and after.verdict == "deadly":
        yield Phrase("At this length the fight is deadly. Name a risk too, or ask for a shorter fight.")


def _misses(fit: Fit) -> Iterator[Phrase]:
    wish, after = fit.wish, fit.after
    if abs(wish.length_miss(after)) > 1:
        got, wanted = decimal(after.rounds.value), decimal(wish.rounds)
        yield Phrase("That length cannot be had: the rounds come to {got} instead of {wanted}.", got=got, wanted=wanted)
    else:
        yield Phrase("That length and that risk cannot both be had with these foes, and the length comes first.")
    if wish.risk is not None and abs(wish.risk_miss(after)) > 1:
        got, wanted = decimal(100 * risk_of(after, wish.of).value), decimal(100 * wish.risk)
        yield Phrase("The risk is {got}% instead of {wanted}%.", got=got, wanted=wanted)
