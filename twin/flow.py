"""The ways through one of mypyc's functions."""

from collections import defaultdict

from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import BasicBlock, Op, Value


class Flow:
    """In what order a function's operations may run, and which of them use each value."""

    def __init__(self, function: FuncIR) -> None:
        self._function = function
        self._places = {op: (block, place) for block in function.blocks for place, op in enumerate(block.ops)}
        self._before: dict[BasicBlock, list[BasicBlock]] = defaultdict(list)
        for block in function.blocks:
            for target in block.terminator.targets():
                self._before[target].append(block)
        self._uses: dict[Value, list[Op]] = defaultdict(list)
        for op in self._places:
            for source in op.unique_sources():
                self._uses[source].append(op)

    def _life(self, birth: Op, uses: list[Op]) -> list[Op] | None:
        """All that may run after its birth, up to a use. None if a use can be reached without it."""
        life: list[Op] = []
        seen: set[Op] = set()
        due = list(uses)
        while due:
            if (op := due.pop()) is birth or op in seen:
                continue
            seen.add(op)
            life.append(op)
            block, place = self._places[op]
            if place:
                due.append(block.ops[place - 1])
            elif block is self._function.blocks[0]:
                return None
            else:
                due += [each.terminator for each in self._before[block]]
        return life
