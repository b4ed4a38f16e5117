"""mypyc counts a reference to nearly all that it reads. This leaves uncounted what its owner is sure to go on holding.

It works on mypyc's own form of the functions, just before that puts the counting in.
"""

import re
from collections import defaultdict
from collections.abc import Iterable

from mypyc.common import TOP_LEVEL_NAME
from mypyc.ir import ops
from mypyc.ir.func_ir import FuncIR
from mypyc.ir.module_ir import ModuleIR
from mypyc.ir.ops import Op, Register, Value
from mypyc.ir.rtypes import RInstance, RTuple
from mypyc.sametype import is_same_type

from twin.flow import Flow

_TUPLE_ITEM, _BORROWED_TUPLE_ITEM = "CPySequenceTuple_GetItemUnsafe", "PyTuple_GET_ITEM"
# Calls of C that run none of the twin's code, but for hashing and comparing.
_INERT = re.compile(
    r"CPy(Tagged|Float|Str_(Equal|IsTrue)|Tuple|SequenceTuple|_Type|_TYPE|_NoErr|Sequence_Concat)"
    r"|CPyDict_(Get|Set|Next|Check|Build|Clear)|CPyList_(Get|Set|Pop|Clear|Build)|Py(Dict|List|Tuple)_"
    r"|PySet_(Contains|Add)|PyObject_(IsTrue|Not|Hash|RichCompare)|PyErr_Occurred|Py\w+_Check"
)

Field = tuple[str, str]  # A class, and an attribute that it defines.


def _field(op: ops.GetAttr | ops.SetAttr) -> Field:
    owners = [each.name for each in op.class_type.class_ir.mro if op.attr in each.attributes]
    return owners[-1] if owners else "", op.attr


def _named_fields(op: ops.CallC, module: ModuleIR) -> set[Field]:
    """All that a `setattr` may assign."""
    owner = op.args[0].type
    kinds = [kind for kind in module.classes if not isinstance(owner, RInstance) or owner.class_ir in kind.mro]
    return {(base.name, name) for kind in kinds for base in kind.mro for name in base.attributes}


def _is_property(op: ops.GetAttr) -> bool:
    return op.class_type.class_ir.has_method(op.attr)


def _every_op(function: FuncIR) -> Iterable[Op]:
    return (op for block in function.blocks for op in block.ops)


class Writes:
    """Which fields each operation may assign, with all that it calls."""

    _UNKNOWN = "?"  # A call of it may be one of any function.

    def __init__(self, module: ModuleIR) -> None:
        self._fields: dict[str, set[Field]] = defaultdict(set)
        callers: dict[str, set[str]] = defaultdict(set)
        for function in (each for each in module.functions if each.name != TOP_LEVEL_NAME):
            own = function.decl.fullname
            # What a constructor gives its own new object replaces nothing that its caller has read.
            new = function.arg_regs[0] if function.name in ("__init__", "__mypyc_defaults_setup") else None
            callers[own] |= {self._UNKNOWN, f".{function.name}"}
            for op in _every_op(function):
                if isinstance(op, ops.SetAttr) and op.obj is not new:
                    self._fields[own].add(_field(op))
                elif isinstance(op, ops.CallC) and op.function_name == "PyObject_SetAttr":
                    self._fields[own] |= _named_fields(op, module)
                callers[self._callee(op)].add(own)
        for kind in module.classes:
            if init := kind.get_method("__init__"):
                callers[init.decl.fullname].add(kind.ctor.fullname)

        due = set(self._fields)
        while due:
            fields = self._fields[callee := due.pop()]
            for caller in callers[callee]:
                if not fields <= self._fields[caller]:
                    self._fields[caller] |= fields
                    due.add(caller)

    def _callee(self, op: Op) -> str:
        match op:
            case ops.Call():
                return op.fn.fullname
            case ops.MethodCall():
                return f".{op.method}"
            case ops.GetAttr() if _is_property(op):
                return f".{op.attr}"
            case ops.SetAttr() if op.is_propset:
                return self._UNKNOWN
            case ops.CallC(function_name="CPyDict_GetItem"):
                return ".__missing__"
            case ops.CallC() if not _INERT.match(op.function_name):
                return self._UNKNOWN
        return ""

    def touches(self, op: Op, fields: set[Field]) -> bool:
        if isinstance(op, ops.SetAttr) and _field(op) in fields:
            return True
        return not fields.isdisjoint(self._fields[self._callee(op)])


class Borrower(Flow):
    """For one function, which is no generator: what is borrowed cannot be held over a `yield`."""

    def __init__(self, function: FuncIR, writes: Writes) -> None:
        super().__init__(function)
        self._writes = writes
        self._assignments: dict[Value, list[ops.Assign]] = defaultdict(list)
        for op in self._places:
            if isinstance(op, ops.Assign):
                self._assignments[op.dest].append(op)
        self._gone: set[Op] = set()
        self._owners: dict[Op, list[Value]] = defaultdict(list)  # What must outlive each operation.

    def run(self) -> None:
        for register, assignments in self._assignments.items():
            if len(assignments) == 1 and register not in self._function.arg_regs:
                self._do_without(register, assignments[0])
        for op in self._places:
            if _owner(op) is not None and not op.is_borrowed:
                self._borrow(op)
        for block in self._function.blocks:
            block.ops = [each for op in block.ops if op not in self._gone for each in self._with_its_owners(op)]

    def _with_its_owners(self, op: Op) -> list[Op]:
        return [op, ops.KeepAlive(self._owners[op])] if op in self._owners else [op]

    def _do_without(self, register: Value, assignment: ops.Assign) -> None:
        """A variable always counts its reference. One that is assigned once is only a name for the value."""
        value = assignment.src
        if _owner(value) is None or value.is_borrowed or not is_same_type(value.type, register.type):
            return
        if self._is_exposed(register) or self._life(assignment, self._uses[register]) is None:
            return
        for use in self._uses[register]:
            use.set_sources([value if each is register else each for each in use.sources()])
        self._uses[value] = [*(use for use in self._uses[value] if use is not assignment), *self._uses[register]]
        self._gone.add(assignment)

    def _borrow(self, value: Op) -> None:
        fields: set[Field] = set()
        root: Value = value
        while (root is value or root.is_borrowed) and (owner := _owner(root)) is not None:
            fields |= {_field(root)} if isinstance(root, ops.GetAttr) else set()
            root = owner
        if isinstance(root, Register):
            if self._is_exposed(root):
                return
        elif root.is_borrowed and not isinstance(root, ops.LoadStatic | ops.LoadLiteral):
            return
        elif isinstance(value, ops.Cast) and value.src is root and self._uses[root] == [value]:
            return  # It takes over its source's reference, for nothing.

        uses = self._uses[value]
        life = self._life(value, uses)
        if life is None or any(isinstance(use, ops.Return) for use in uses):
            return
        if any(self._writes.touches(op, fields) or op in self._assignments.get(root, ()) for op in life):
            return
        value.is_borrowed = True
        if isinstance(value, ops.CallC):
            value.function_name = _BORROWED_TUPLE_ITEM
        for use in uses:
            if not isinstance(use, ops.ControlOp):  # A branch does not look inside it.
                self._owners[use].append(root)
                self._uses[root].append(use)

    def _is_exposed(self, register: Value) -> bool:
        return any(isinstance(use, ops.LoadAddress) for use in self._uses[register])


def _owner(value: Value) -> Value | None:
    """What it is read out of, if it is of a kind that can be borrowed."""
    if not value.type.is_refcounted or isinstance(value.type, RTuple):
        return None
    match value:
        case ops.GetAttr() if not _is_property(value):
            return value.obj
        case ops.Cast():
            return value.src
        case ops.CallC() if value.function_name in (_TUPLE_ITEM, _BORROWED_TUPLE_ITEM):
            return value.args[0]
    return None
