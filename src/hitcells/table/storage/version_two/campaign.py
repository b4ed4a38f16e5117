"""A campaign's records. All of its history is upgraded, so that an undo leads to a state that plays alike."""

import sqlite3
import zlib
from collections.abc import Mapping
from functools import cache
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from hitcells.engine.model import codec
from hitcells.engine.model.effects import LASTING_TAGS
from hitcells.engine.model.sheet import Sheet
from hitcells.table.storage.database import Damaged, inflate
from hitcells.table.storage.records import Encounter
from hitcells.table.storage.version_two.sheets import up_to_date

T = TypeVar("T")
Plain = dict[str, Any]

_encode = msgspec.json.Encoder(enc_hook=codec.enc_hook).encode


class _Origin(msgspec.Struct):
    """What is read of a stored effect. The rest of it stays as it is."""

    effect: Plain
    source: str | None = None
    action: str | None = None


def upgrade_campaign(connection: sqlite3.Connection) -> None:
    def blob(number: int, kind: type[T]) -> T:
        row = connection.execute("SELECT data FROM blobs WHERE id = ?", (number,)).fetchone()
        return _decode(inflate(row and row[0]), kind)

    @cache
    def sheet(number: int) -> Sheet:
        new = up_to_date(blob(number, Sheet))
        data = _encode(new)
        connection.execute("UPDATE blobs SET data = ? WHERE id = ?", (zlib.compress(data), number))
        # Two sheets may have become alike. Then the first is the one that is found again.
        digest = blake2b(data, digest_size=16).digest()
        connection.execute("UPDATE OR IGNORE blobs SET digest = ? WHERE id = ?", (digest, number))
        return new

    @cache
    def roster(number: int) -> dict[str, Sheet]:
        return {name: sheet(each) for name, each in blob(number, dict[str, int]).items()}

    for number, its_roster in connection.execute("SELECT id, roster FROM entries").fetchall():
        sheets = roster(its_roster)
        data = inflate(connection.execute("SELECT data FROM entries WHERE id = ?", (number,)).fetchone()[0])
        if (new := _entry(data, sheets)) is not None:
            connection.execute("UPDATE entries SET data = ? WHERE id = ?", (zlib.compress(new), number))

    for number, packed in connection.execute("SELECT id, data FROM encounters").fetchall():
        old = _decode(inflate(packed), Encounter)
        encounter = replace(old, creatures={name: up_to_date(each) for name, each in old.creatures.items()})
        connection.execute("UPDATE encounters SET data = ? WHERE id = ?", (zlib.compress(_encode(encounter)), number))


def _decode(data: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(data, type=kind, dec_hook=codec.dec_hook)


def _entry(data: bytes, sheets: Mapping[str, Sheet]) -> bytes | None:
    """None if it has nothing to change. Its events are history, and stay."""
    if b'"effects"' not in data and b'"legendary_resistance_spent"' not in data:
        return None
    entry = _decode(data, Plain)
    try:
        for creature in entry["state"]["creatures"].values():
            if spent := creature.pop("legendary_resistance_spent", 0):
                creature["uses_spent"] = creature.get("uses_spent", {}) | {"legendary_resistance": spent}
            _trace(creature.get("effects", []), sheets)
    except (KeyError, TypeError, AttributeError) as error:
        raise Damaged from error
    return _encode(entry)


def _trace(effects: list[Plain], sheets: Mapping[str, Sheet]) -> None:
    """Give each effect its origin's tags and DC, and make a grapple's restraint a part of it."""
    origins = msgspec.convert(effects, list[_Origin])
    for ongoing, origin in zip(effects, origins, strict=True):
        sheet, name = sheets.get(origin.source or ""), origin.action or ""
        if sheet is None:
            continue
        if activity := sheet.played.actions.get(name):
            tags = activity.tags - {"magical"} if "weapon" in activity.tags else activity.tags
            ongoing["tags"] = sorted(tags & LASTING_TAGS)
        elif power := sheet.played.powers.get(name):
            ongoing["tags"] = sorted(LASTING_TAGS.intersection(power.tags))
        if "save" in origin.effect and name in sheet.actions:
            ongoing["dc"] = sheet.actions[name].dc

    for grapple in (each for each in origins if each.action and each.effect.get("condition") == "grappled"):
        for ongoing, held in zip(effects, origins, strict=True):
            same = (held.source, held.action) == (grapple.source, grapple.action)
            if same and held.effect.get("condition") == "restrained":
                ongoing["part_of"] = "grappled"
                effects[origins.index(grapple)]["effect"]["parts"] = [held.effect]
