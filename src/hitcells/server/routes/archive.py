"""Exports, imports and backups."""

import shutil
from pathlib import Path
from tempfile import mkdtemp

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from msgspec import Struct
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool

from hitcells.server.access import GM_ONLY, CampaignId, GmCampaign, Lang, Store
from hitcells.server.routes.campaigns import Created
from hitcells.server.wire import Done, chunks, documented, download_as, reply
from hitcells.table.previews import Backup
from hitcells.table.problems import Corrupt
from hitcells.table.storage.database import SUFFIX, explained
from hitcells.table.storage.folder import incoming
from hitcells.table.storage.rescue import Rescued
from hitcells.text.language import Phrase

MAX_IMPORT_BYTES = 1 << 30

router = APIRouter(prefix="/api/campaigns", dependencies=[GM_ONLY])


class BackupList(Struct):
    backups: list[Backup]  # Newest first.


@router.get("/{id}/export", **documented(media="application/octet-stream"))
def export_campaign(name: CampaignId, campaign: GmCampaign, store: Store) -> Response:
    """One file with the whole history and the encounters, and without the seats. A damaged campaign is refused."""
    with explained(campaign.path):
        file = Path(mkdtemp(prefix="hitcells-")) / campaign.path.name
    tidy = BackgroundTask(shutil.rmtree, file.parent, ignore_errors=True)
    try:
        store.export(name, file)
    except BaseException:
        shutil.rmtree(file.parent, ignore_errors=True)
        raise
    headers = download_as(campaign.header.name, SUFFIX)
    return FileResponse(file, media_type="application/octet-stream", headers=headers, background=tidy)


@router.post("/import", **documented(Created))
async def import_campaign(request: Request, store: Store) -> Response:
    """Make a new campaign of an exported file, whose bytes are the body."""
    with explained(store.folder), incoming(store.folder) as folder:
        upload = folder / f"import{SUFFIX}"
        with upload.open("wb") as file:
            async for chunk in chunks(request, MAX_IMPORT_BYTES):
                file.write(chunk)
        try:
            return reply(Created(await run_in_threadpool(store.import_, upload)))
        except Corrupt as error:  # Its words name the upload's copy, of which the GM has never heard.
            raise Corrupt(Phrase(
                "This file is damaged, or is not a campaign. Characters are imported inside one, in “Add creatures”."
            )) from error  # fmt: skip


@router.get("/{id}/backups", **documented(BackupList))
def list_backups(name: CampaignId, store: Store, language: Lang) -> Response:
    return reply(BackupList(store.previews(name, language)))


@router.post("/{id}/backups/{backup}/restore", **documented(Done))
def restore_backup(name: CampaignId, backup: str, store: Store) -> Response:
    """Go back to a backup. The campaign as it was is kept as a new backup."""
    store.restore(name, backup)
    return reply(Done())


@router.post("/{id}/rescue", **documented(Rescued))
def rescue_campaign(name: CampaignId, store: Store, backup: str | None = None) -> Response:
    """Make a damaged campaign whole, or go back to what can be read of a damaged `backup`. The old file is kept."""
    return reply(store.rescue(name, backup))
