"""Mends a fault in mypyc's own form of the functions, which would crash the compiled code."""

from collections.abc import Iterable

from mypyc.common import KEEP_ALIVE_WHOLE_EXPRESSION
from mypyc.ir import ops
from mypyc.ir.ops import Op, Value

from twin.flow import Flow


class Mender(Flow):
    """mypyc borrows a final field to the end of its expression, and lets go of its owner there.

    In `a if b and c().field else d` it does so even where `c` was never called. Such a field is counted after all.
    """

    def run(self) -> None:
        strays: list[tuple[ops.KeepAlive, Op]] = []
        for op in self._places:
            if isinstance(op, ops.GetAttr) and op.borrow_scope == KEEP_ALIVE_WHOLE_EXPRESSION:
                own = list(self._strays(op.obj))
                op.is_borrowed &= not own
                strays += own
        for use, owner in strays:
            use.src = [each for each in use.src if each is not owner]

    def _strays(self, owner: Value) -> Iterable[tuple[ops.KeepAlive, Op]]:
        if isinstance(owner, Op):
            holds = (use for use in self._uses[owner] if isinstance(use, ops.KeepAlive))
            yield from ((use, owner) for use in holds if self._life(owner, [use]) is None)
        if isinstance(owner, ops.Cast) and owner.is_borrowed:
            yield from self._strays(owner.src)
