"""Structs whose fields the rules assign all the time."""

from typing import Any, TypeVar

Kind = TypeVar("Kind", bound=type[Any])


def often_assigned(kind: Kind) -> Kind:
    """For a struct with `gc=False`. msgspec would still see to each assignment itself, at several times the cost."""
    for name in ("__setattr__", "__delattr__"):  # CPython takes them as a pair.
        setattr(kind, name, getattr(object, name))
    return kind
