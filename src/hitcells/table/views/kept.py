"""A command changes few creatures, so what was drawn of the others is used again."""

from collections.abc import Callable, Container
from typing import Generic, TypeVar

T = TypeVar("T")


class Kept(Generic[T]):
    """The last thing made for each creature, with all that it depends on."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[object, T]] = {}

    def get(self, creature: str, given: object, make: Callable[[], T]) -> T:
        known = self._made.get(creature)
        made = known[1] if known and (known[0] is given or known[0] == given) else make()
        self._made[creature] = given, made
        return made

    def keep_only(self, creatures: Container[str]) -> None:
        self._made = {key: made for key, made in self._made.items() if key in creatures}
