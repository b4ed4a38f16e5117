"""The head of the twin: what its structs have in common, in place of msgspec."""

from __future__ import annotations

from collections.abc import Iterator as _Iterator
from contextlib import suppress as _suppress
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Final as _Final  # noqa: F401
from typing import TypeVar as _TypeVar
from typing import cast as _cast  # noqa: F401
from typing import final as _final  # noqa: F401

from hitcells.analysis.native import carried_in as _carried_in  # noqa: F401

with _suppress(ImportError):  # Once it is compiled, it does without.
    from mypy_extensions import mypyc_attr as _mypyc_attr


@_mypyc_attr(acyclic=True)
class _Struct:
    __struct_fields__: _ClassVar[tuple[str, ...]] = ()
    _tag: _ClassVar[str | None] = None

    def __init__(self) -> None:
        self._hash = 0

    def __eq__(self, other: object) -> bool:
        if self is other or type(self) is not type(other):
            return self is other
        return all(getattr(self, name) == getattr(other, name) for name in self.__struct_fields__)

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash(_astuple(self)) >> 2  # So that it stays a small int.
        return self._hash

    def __repr__(self) -> str:
        return f"{type(self).__name__.partition('__')[2]}({_asdict(self)})"


@_mypyc_attr(acyclic=True)
class _Row(_Struct):
    """A named tuple. Wherever its type is known, its fields are read without these."""

    def __iter__(self) -> _Iterator[_Any]:
        return iter(_astuple(self))

    def __lt__(self, other: _Row) -> bool:
        return _astuple(self) < _astuple(other)


_Flag = bool
_S = _TypeVar("_S", bound=_Struct)


def _astuple(struct: _Struct) -> tuple[_Any, ...]:
    return tuple([getattr(struct, name) for name in struct.__struct_fields__])


def _asdict(struct: _Struct) -> dict[str, _Any]:
    return {name: getattr(struct, name) for name in struct.__struct_fields__}


def _replace(struct: _S, /, **changes: _Any) -> _S:
    return type(struct)(**(_asdict(struct) | changes))
