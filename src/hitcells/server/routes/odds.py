"""The exact odds of one attack or save effect."""

from functools import partial

from fastapi import APIRouter, Request, Response

from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import Feet, SlotLevel
from hitcells.server.access import GmCampaign, Lang
from hitcells.server.apart import work_apart
from hitcells.server.wire import Body, JsonBody, convert, documented, reply
from hitcells.table.forecasts.blow import BlowOdds, blow_odds

router = APIRouter()


class Blow(Body):
    actor: str
    use: str
    target: str
    advantage: bool = False
    disadvantage: bool = False
    distance: Feet | None = None
    slot: SlotLevel | None = None


@router.post("/api/campaigns/{id}/odds", **documented(BlowOdds, body=Blow))
async def odds(request: Request, campaign: GmCampaign, body: JsonBody, _: Lang) -> Response:
    """Count every way in which the dice can fall. That may take long, and closing the connection cancels it."""
    blow = convert(body, Blow)
    act = Act(**{field: getattr(blow, field) for field in Blow.__struct_fields__ if field != "actor"})
    return reply(await work_apart(request, partial(blow_odds, campaign.state, blow.actor, act, blow.target)))
