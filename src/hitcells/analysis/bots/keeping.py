"""All that bots remember is bounded: a store that is full is emptied, and fills again with what is still wanted."""

from typing import TypeVar

Key = TypeVar("Key")
Kept = TypeVar("Kept")

MOST_KEPT = 4096
FEW = 256  # For a store of which there are many, such as each hand's.


def keep(store: dict[Key, Kept], key: Key, value: Kept, few: bool = False) -> Kept:
    if len(store) >= (FEW if few else MOST_KEPT):
        store.clear()
    store[key] = value
    return value
