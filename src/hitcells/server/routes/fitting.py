"""Fitting a prepared encounter to a length and a risk, and writing the result back."""

from collections.abc import Iterator
from functools import partial

from fastapi import APIRouter, Response
from msgspec import Struct

from hitcells.analysis.fitting.foes import Band, Foes, Mix
from hitcells.analysis.fitting.search import FIGHTS, USUAL_ROUNDS, Fit, Wish, fit
from hitcells.analysis.fitting.words import band_name, notes_on
from hitcells.analysis.setup import Setup, set_up
from hitcells.analysis.simulation import check_run
from hitcells.analysis.verdict import Risk
from hitcells.analysis.workers import Workers
from hitcells.engine.model.sheet import PARTY
from hitcells.server.access import GM_ONLY, GmCampaign, Lang
from hitcells.server.apart import events_apart
from hitcells.server.wire import Body, JsonBody, convert, documented, reply
from hitcells.table.encounters.fitting import refitted
from hitcells.table.forecasts.fights import line_up, own_surprise
from hitcells.table.storage.records import Encounter
from hitcells.text.language import Phrase, Problem

router = APIRouter(prefix="/api/campaigns/{id}/encounters/{number}", dependencies=[GM_ONLY])


class Fitting(Body):
    rounds: float = USUAL_ROUNDS
    risk: float | None = None  # From 0 to 1. If none, the foes stay as many as they are.
    of: Risk = "death"
    fights: int = FIGHTS  # The most for any one trial.
    seed: int = 1


class FitView(Struct):
    fit: Fit | None
    names: list[str]  # Of its bands.
    notes: list[str]
    problem: str | None = None  # Why it has stopped short.


class NewBands(Body):
    bands: list[Band]


@router.post("/fit", **documented(FitView, body=Fitting, media="text/event-stream"))
def fit_encounter(campaign: GmCampaign, number: int, body: JsonBody, language: Lang) -> Response:
    """Send ever better answers, and change nothing. Closing the connection cancels it."""
    given = convert(body, Fitting)
    wish = Wish(given.rounds, given.risk, given.of)
    wish.check()
    check_run(given.fights, given.seed)
    state, encounter = campaign.state, campaign.encounter(number)

    def fight(mix: Mix) -> Setup:
        changed = refitted(encounter, mix, state.rules)
        return set_up(line_up(state, changed), surprised=own_surprise(state, changed))

    as_it_is = fight(())
    if not any(each.sheet.side == PARTY for each in as_it_is.state.creatures.values()):
        raise Problem(Phrase("There is no party to fit it to. Add the heroes first."))
    foes = Foes(encounter.creatures, as_it_is)
    names = [band_name(band, encounter.creatures).say(language) for band in foes.bands]

    def answers(workers: Workers) -> Iterator[FitView]:
        try:
            for found in fit(foes, fight, wish, given.seed, given.fights, workers):
                yield FitView(found, names, [note.say(language) for note in notes_on(found)])
        except Problem as problem:
            yield FitView(None, names, [], problem.say(language))

    return events_apart(answers)


@router.patch("", **documented(Encounter, body=NewBands))
def refit_encounter(campaign: GmCampaign, number: int, body: JsonBody) -> Response:
    """Give these bands their numbers and their health. All else stays as it is stored."""
    change = partial(refitted, bands=convert(body, NewBands).bands, rules=campaign.state.rules)
    return reply(campaign.change_encounter(number, change))
