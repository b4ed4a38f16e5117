"""Playing on a campaign's file, and harming it."""

import sqlite3
from contextlib import closing
from functools import partial

from hitcells.table import transactions


def play(campaign, request=None, **body):
    campaign.make(partial(transactions.by_gm, body=body), request)


def hurt(campaign, request=None):
    play(campaign, request, damage={"target": "bran", "amount": 1})


def run_sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def spoil(path, number, table="entries"):
    """Zero 8 bytes of a record. It goes through SQLite, so a server may have the file open."""
    [(data,)] = run_sql(path, f"SELECT data FROM {table} WHERE id = ?", number)
    run_sql(path, f"UPDATE {table} SET data = ? WHERE id = ?", data[:20] + bytes(8) + data[28:], number)
    run_sql(path, "PRAGMA wal_checkpoint")
