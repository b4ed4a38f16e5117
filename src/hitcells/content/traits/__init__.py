"""Monsters' traits: the names by which they are known in either language, and the features that those bind to."""

from hitcells.content.traits.binding import bind, bound_fields
from hitcells.content.traits.catalogue import find_trait

__all__ = ["bind", "bound_fields", "find_trait"]
