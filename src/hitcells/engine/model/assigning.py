"""Structs whose fields the rules assign all the time."""

from typing import TypeVar

from msgspec import Struct

Kind = TypeVar("Kind", bound=type[Struct])


def often_assigned(kind: Kind) -> Kind:
    """msgspec watches each assignment for the collector's sake, at several times the cost. This one needs no watch."""
    assert not kind.__struct_config__.gc
    for name in ("__setattr__", "__delattr__"):  # CPython takes them as a pair.
        setattr(kind, name, getattr(object, name))
    return kind
