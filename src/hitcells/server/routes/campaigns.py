"""Listing, creating, renaming and deleting campaigns."""

from typing import Any

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model.board import Board
from hitcells.scenario import load_example, parse_scenario
from hitcells.server.access import GM_ONLY, CampaignId, GmCampaign, Lang, Store, site_of
from hitcells.server.routes.rules import PresetView, presets
from hitcells.server.wire import Body, Creatures, Done, JsonBody, Name, convert, documented, reply
from hitcells.table.previews import Summary
from hitcells.text.language import Phrase, Problem

router = APIRouter(prefix="/api/campaigns", dependencies=[GM_ONLY])


class NewCampaign(Struct):
    """A scenario's `rules`, `creatures` and `board`, or the example fight under those rules."""

    name: Name | None = None
    example: bool = False
    rules: str | dict[str, Any] | None = None
    creatures: Creatures = {}
    homebrew: dict[str, Any] = {}
    board: Board | None = None


class Created(Struct):
    id: str


class CampaignList(Struct):
    campaigns: list[Summary]
    deleted: list[Summary]
    presets: list[PresetView]  # To choose among for a new one.
    lan: bool  # Phones can reach the server.


class Renaming(Body):
    name: Name


@router.get("", **documented(CampaignList))
def list_campaigns(request: Request, store: Store, language: Lang) -> Response:
    kept, deleted = store.summaries(language), store.summaries(language, deleted=True)
    return reply(CampaignList(kept, deleted, presets(language), site_of(request).lan))


@router.post("", **documented(Created, body=NewCampaign))
def create_campaign(body: JsonBody, store: Store, language: Lang) -> Response:
    asked = convert({key: body.pop(key) for key in ("name", "example") if key in body}, NewCampaign)
    scenario = replace(parse_scenario(body), steps=())  # A caller sends its steps as commands.
    if asked.example:
        if scenario.creatures:
            raise Problem(Phrase("The example comes with its own creatures."))
        scenario = replace(load_example(), rules=scenario.rules)
    name = asked.name or scenario.heading.say(language) or Phrase("Campaign").say(language)
    made = store.create(
        name, scenario.rules, scenario.creatures, scenario.steps, board=scenario.board, homebrew=scenario.homebrew
    )
    return reply(Created(made))


@router.patch("/{id}", **documented(Done, body=Renaming))
def rename_campaign(campaign: GmCampaign, body: JsonBody) -> Response:
    campaign.rename(convert(body, Renaming).name)
    return reply(Done())


@router.delete("/{id}", **documented(Done))
def delete_campaign(name: CampaignId, store: Store) -> Response:
    """Move it among the deleted ones. Nothing is erased."""
    store.delete(name)
    return reply(Done())


@router.post("/{id}/undelete", **documented(Done))
def undelete_campaign(name: CampaignId, store: Store) -> Response:
    store.undelete(name)
    return reply(Done())
