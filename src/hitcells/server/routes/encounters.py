"""Encounters that the GM prepares ahead."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Response
from msgspec import Struct

from hitcells.engine.model.board import Board, Square
from hitcells.scenario import parse_sheets
from hitcells.server.access import GmCampaign, Lang
from hitcells.server.routes.play import Accepted
from hitcells.server.wire import Body, Creatures, Done, JsonBody, Name, RequestId, convert, documented, reply
from hitcells.table import transactions
from hitcells.table.encounters.handouts import Handout, handout
from hitcells.table.storage.records import Encounter, Unawares

router = APIRouter(prefix="/api/campaigns/{id}/encounters")


class NewEncounter(Body):
    name: Name
    creatures: Creatures
    board: Board | None = None
    places: dict[str, Square] | None = None  # Of its creatures, and of the party's.
    surprised: Unawares | None = None


class ChangedEncounter(NewEncounter):
    """It keeps its board, its places and its surprise, unless they are given."""

    was: dict[str, Any] | None = None  # As it was read. If it has been changed since, it is left as it is.


class EncounterList(Struct):
    encounters: list[Encounter]


class EncounterStart(Body):
    request_id: RequestId = None
    surprised: tuple[str, ...] | None = None  # Creatures. The encounter's own surprise if none.
    join: bool = False  # If a fight is going on, they join it.


@router.get("", **documented(EncounterList))
def list_encounters(campaign: GmCampaign) -> Response:
    return reply(EncounterList(campaign.encounters()))


@router.post("", **documented(Encounter, body=NewEncounter))
def prepare_encounter(campaign: GmCampaign, body: JsonBody) -> Response:
    given = convert(body, NewEncounter)
    creatures = parse_sheets(given.creatures)
    return reply(campaign.prepare(given.name, creatures, given.board, given.places or {}, given.surprised or "nobody"))


@router.put("/{number}", **documented(Encounter, body=ChangedEncounter))
def replace_encounter(campaign: GmCampaign, number: int, body: JsonBody) -> Response:
    given = convert(body, ChangedEncounter)
    creatures = parse_sheets(given.creatures)

    def changed(old: Encounter) -> Encounter:
        places = old.places if given.places is None else given.places
        return Encounter(
            old.id, given.name, creatures, given.board or old.board, places, given.surprised or old.surprised
        )

    return reply(campaign.change_encounter(number, changed, given.was))


@router.delete("/{number}", **documented(Done))
def remove_encounter(campaign: GmCampaign, number: int) -> Response:
    campaign.remove_encounter(number)
    return reply(Done())


@router.get("/{number}/handout", **documented(Handout))
def encounter_handout(campaign: GmCampaign, number: int, language: Lang) -> Response:
    """What its printed sheet shows: a stat block for each kind of its creatures, and the health of each."""
    return reply(handout(campaign.encounter(number), campaign.state, language))


@router.post("/{number}/start", **documented(Accepted, body=EncounterStart))
def start_encounter(campaign: GmCampaign, number: int, body: JsonBody) -> Response:
    """Add its creatures and start a fight, as one act. It never ends a fight that is going on."""
    given = convert(body, EncounterStart)
    transaction = partial(
        transactions.start_encounter, encounter=campaign.encounter(number), surprised=given.surprised, join=given.join
    )
    return reply(Accepted(campaign.make(transaction, given.request_id)))
