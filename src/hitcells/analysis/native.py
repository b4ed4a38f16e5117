"""The border of the twin: the simulator's own copy of the engine and the bots, which a compiled build has.

Its classes are not the package's, so whatever crosses is made anew on the other side.
"""

import os
import sys
import threading
from collections import Counter
from collections.abc import Callable
from functools import cache, wraps
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec, PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any, NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_MODULE = "_hitcells_twin"
_AS_THEY_ARE = {int, bool, float, bytes, range, type(None)}
_LOADING = threading.Lock()


class _Twin(NamedTuple):
    inward: dict[Any, Any]  # Its classes and `compiled` functions, by the package's.
    outward: dict[Any, Any]


def compiled(function: Callable[P, T]) -> Callable[P, T]:
    """Run it in the twin, if there is one. All that it calls is there too, and it can change none of its arguments."""

    @wraps(function)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        if (twin := _twin()) is None:
            return function(*args, **kwargs)
        try:
            outcome = twin.inward[run](*carried_in(args), **carried_in(kwargs))
        except Exception as error:
            if type(error) in twin.outward:
                raise _Crossing(twin.outward).carry(error) from None
            raise
        result: T = _Crossing(twin.outward).carry(outcome)
        return result

    return run


def is_compiled() -> bool:
    spec = _find()
    return spec is not None and str(spec.origin).endswith(tuple(EXTENSION_SUFFIXES))


def carried_in(value: object) -> Any:
    """The twin's own copy of a value, or its own of a class. With no twin, the thing itself."""
    twin = _twin()
    return value if twin is None else _Crossing(twin.inward).carry(value)


def lent(module: str, function: str, *arguments: object) -> Any:
    """For the twin to ask what only the package knows."""
    return carried_in(getattr(import_module(module), function)(*arguments))


def _find() -> ModuleSpec | None:
    """`HITCELLS_TWIN` is the folder to look in, if not the package's own. One with no twin means plain Python."""
    return PathFinder.find_spec(_MODULE, [os.environ.get("HITCELLS_TWIN") or str(Path(__file__).parent)])


def _twin() -> _Twin | None:
    with _LOADING:  # A Dask worker has several threads.
        return _load()


@cache
def _load() -> _Twin | None:
    if (spec := _find()) is None or spec.loader is None:
        return None
    module = sys.modules[_MODULE] = module_from_spec(spec)
    spec.loader.exec_module(module)
    inward = {getattr(import_module(home), name): own for (home, name), own in module.COUNTERPARTS.items()}
    return _Twin(inward, {own: plain for plain, own in inward.items()})


class _Crossing:
    """What is shared on one side is shared on the other, so that what is worked out about it is worked out once."""

    def __init__(self, counterparts: dict[Any, Any]) -> None:
        self._counterparts = counterparts
        self._made: dict[int, tuple[object, object]] = {}

    def carry(self, value: Any) -> Any:
        kind = type(value)
        if kind in _AS_THEY_ARE:
            return value
        if kind is str:
            return sys.intern(value)  # Like the twin's own texts, which it is then told from at a glance.
        if id(value) not in self._made:
            self._made[id(value)] = value, self._make(value)
        return self._made[id(value)][1]

    def _make(self, value: Any) -> Any:
        kind, carry = type(value), self.carry
        if kind in (tuple, list, set, frozenset):
            return kind(map(carry, value))
        if kind in (dict, Counter):
            return kind({carry(key): carry(item) for key, item in value.items()})
        if isinstance(value, type):
            return self._counterparts.get(value, value)
        if (other := self._counterparts.get(kind)) is None:
            return value
        if (fields := getattr(kind, "__struct_fields__", getattr(kind, "_fields", None))) is not None:
            return other(**{name: carry(getattr(value, name)) for name in fields})
        if isinstance(value, Exception) or "__reduce__" in vars(kind):
            return other(*carry(value.__reduce__()[1]))
        made = other()  # Any other class that crosses takes no arguments.
        for name in getattr(kind, "__mypyc_attrs__", None) or vars(value):
            setattr(made, name, carry(getattr(value, name)))
        return made
