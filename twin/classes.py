"""Structs and named tuples become plain classes, and protocols their bases, so that mypyc lays them out as C does."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from twin.gather import Gathered, TwinError

_ROOTS = {"msgspec.Struct": "_Struct", "typing.NamedTuple": "_Row"}
_MAY_HOLD_ANYTHING = {"collections.abc.Callable", "typing.Any"}
_FEW = 20  # Fields.


class Field(NamedTuple):
    name: str
    type: str
    default: str | None
    is_fresh: bool  # Its default is made anew for each instance.
    is_keyword: bool


class Record:
    """A struct or a named tuple."""

    def __init__(self, node: ast.ClassDef, base: "Record | None", root: str, imports: dict[str, str]) -> None:
        self.node, self.name, self.base, self.root = node, node.name, base, root
        own = {each.arg: ast.literal_eval(each.value) for each in node.keywords}
        self.is_frozen: bool = own.get("frozen", base.is_frozen if base else root == "_Row")
        self.is_tracked: bool = own.get("gc", base.is_tracked if base else True)
        self.has_equality: bool = own.get("eq", base.has_equality if base else True)
        self.tag = own.get("tag")
        self.subclasses: list[Record] = []
        self.copiers: set[tuple[str, ...]] = set()  # The sets of fields that `replace` is called with.

        declared = [each for each in node.body if isinstance(each, ast.AnnAssign) and not _is_class_variable(each)]
        node.body = [each for each in node.body if each not in declared]
        self.own_fields = [_field(each, own.get("kw_only", False), imports) for each in declared]
        fields = {field.name: field for field in [*(base.fields if base else ()), *self.own_fields]}
        self.fields: list[Field] = sorted(fields.values(), key=lambda field: field.is_keyword)

    def family(self) -> Iterator["Record"]:
        yield self
        for subclass in self.subclasses:
            yield from subclass.family()

    def copier(self, changed: tuple[str, ...]) -> str:
        """The name of a method that takes these fields, and returns a copy with them."""
        for record in self.family():
            record.copiers.add(changed)
        return _copier_name(changed)


def _copier_name(changed: tuple[str, ...]) -> str:
    return "_with" + "".join(f"__{name}" for name in changed)


def _is_class_variable(statement: ast.AnnAssign) -> bool:
    return ast.unparse(statement.annotation).startswith("ClassVar")


def _field(statement: ast.AnnAssign, is_keyword: bool, imports: dict[str, str]) -> Field:
    default = statement.value
    is_fresh = isinstance(default, ast.Dict | ast.List | ast.Set) or (default and ast.unparse(default)) == "set()"
    if isinstance(default, ast.Call) and imports.get(ast.unparse(default.func)) == "msgspec.field":
        given = {each.arg: each.value for each in default.keywords}
        is_fresh = "default_factory" in given
        default = ast.Call(given["default_factory"], [], []) if is_fresh else given.get("default")
    name, kind = ast.unparse(statement.target), _annotation(statement.annotation)
    return Field(name, kind, ast.unparse(default) if default else None, is_fresh, is_keyword)


def _annotation(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ast.unparse(node)


class Classes:
    def __init__(self, tree: ast.Module, gathered: Gathered) -> None:
        self._tree, self._origins = tree, gathered.origins
        self._imports = {name: str(origin) for name, origin in gathered.imports.items()}
        self._nodes = {each.name: each for each in tree.body if isinstance(each, ast.ClassDef)}
        self.names = self._nodes.keys()
        self._aliases = {ast.unparse(each.targets[0]): each.value for each in tree.body if type(each) is ast.Assign}
        self.records: dict[str, Record] = {}
        for node in self._nodes.values():
            parent = ast.unparse(node.bases[0]) if node.bases else ""
            if base := self.records.get(parent):
                self.records[node.name] = Record(node, base, base.root, self._imports)
                base.subclasses.append(self.records[node.name])
            elif root := _ROOTS.get(self._imports.get(parent, "")):
                self.records[node.name] = Record(node, None, root, self._imports)

    def rewrite(self) -> None:
        self._derive_from_protocols()
        bases = {ast.unparse(base) for node in self._nodes.values() for base in node.bases}
        acyclic: set[str] = set()
        for name, node in self._nodes.items():
            node.body = [each for each in node.body if not _is_slots(each)] or [ast.Pass()]
            start = self._keep_in_fields(node)
            if record := self.records.get(name):
                _spell_out(record, start)
                if (record.base is None or record.base.name in acyclic) and not self._may_close_a_cycle(record):
                    acyclic.add(name)
                    node.decorator_list.append(_expression("_mypyc_attr(acyclic=True)"))
            elif start:
                self._constructor(node).body[:0] = ast.parse("\n".join(start)).body
            if name not in bases:
                node.decorator_list.append(_expression("_final"))

    def _derive_from_protocols(self) -> None:
        """A class that has all the methods of a protocol is taken to be meant for it."""
        protocols = [
            node
            for node in self._nodes.values()
            if any(self._imports.get(ast.unparse(base)) == "typing.Protocol" for base in node.bases)
        ]
        for protocol in protocols:
            protocol.bases = []
            wanted = _methods(protocol)
            for method in wanted.values():
                method.body = ast.parse("raise NotImplementedError").body
            for node in self._nodes.values():
                if wanted and not node.bases and node not in protocols and wanted.keys() <= _methods(node).keys():
                    node.bases = [_expression(protocol.name)]
        self._tree.body = [*protocols, *(each for each in self._tree.body if each not in protocols)]

    def _keep_in_fields(self, node: ast.ClassDef) -> list[str]:
        """Give each cached property a field, and return the lines that start those off."""
        start = []
        for name, method in _methods(node).items():
            marks = [self._imports.get(ast.unparse(each)) for each in method.decorator_list]
            if marks == ["functools.cached_property"] and method.returns:
                kind = _annotation(method.returns)
                method.name, method.decorator_list = f"_find_{name}", []
                start.append(f"self._known_{name}: {kind} | None = None")
                node.body += ast.parse(
                    f"@property\ndef {name}(self) -> {kind}:\n"
                    f"    known = self._known_{name}\n"
                    f"    if known is None: known = self._known_{name} = self._find_{name}()\n"
                    f"    return known"
                ).body
        return start

    def _constructor(self, node: ast.ClassDef) -> ast.FunctionDef:
        if "__init__" not in _methods(node):
            raise TwinError(f"{self._origins[node.name]} has a cached property, and so needs an __init__.")
        return _methods(node)["__init__"]

    def _may_close_a_cycle(self, record: Record) -> bool:
        """Data never does, and the collector need not know of it. Objects with a life of their own may."""
        due, seen = [record.name], set()
        while record.is_tracked and due:
            if (name := due.pop()) in seen:
                continue
            seen.add(name)
            if name in self.records:
                kinds = [_expression(field.type) for each in self.records[name].family() for field in each.fields]
            elif name in self._aliases:
                kinds = [self._aliases[name]]
            elif self._is_no_data(name):
                return True
            else:
                kinds = []
            due += [word for kind in kinds for word in _words(kind)]
        return False

    def _is_no_data(self, name: str) -> bool:
        if name in self._nodes:
            return not self._origins[name].module.startswith("hitcells.engine.model")
        return name == "object" or self._imports.get(name) in _MAY_HOLD_ANYTHING


def _words(kind: ast.expr) -> Iterator[str]:
    for node in ast.walk(kind):
        if isinstance(node, ast.Name):
            yield node.id
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from (word for word in node.value.replace("[", " ").replace("]", " ").split() if "__" in word)


def _is_slots(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == "__slots__"


def _methods(node: ast.ClassDef) -> dict[str, ast.FunctionDef]:
    return {each.name: each for each in node.body if isinstance(each, ast.FunctionDef)}


def _expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _spell_out(record: Record, start: list[str]) -> None:
    node, written = record.node, _methods(record.node)
    node.bases, node.keywords = [_expression(record.base.name if record.base else record.root)], []
    parts = [
        f"__struct_fields__: _ClassVar[tuple[str, ...]] = {tuple(field.name for field in record.fields)}",
        f"_tag: _ClassVar[str | None] = {record.tag!r}",
        _init(record, start + ["self.__post_init__()"] * ("__post_init__" in written)),
        *(_copier(record, changed) for changed in sorted(record.copiers)),
    ]
    # The prelude's, which go by name, will do for the many that are seldom compared. Each method costs compiling.
    if not record.has_equality:
        parts += ["def __eq__(self, other: object) -> bool: return self is other"]
        parts += ["def __hash__(self) -> int: return id(self) >> 4"]
    elif "__eq__" not in written and record.tag is None and not record.subclasses and len(record.fields) <= _FEW:
        parts += [_equality(record), _hash(record)] if record.is_frozen else []
    node.body[:0] = ast.parse("\n".join(parts)).body


def _init(record: Record, last: list[str]) -> str:
    def parameter(field: Field) -> str:
        if field.is_fresh:
            return f"{field.name}: {field.type} | None = None"
        return f"{field.name}: {field.type}" + (f" = {field.default}" if field.default else "")

    def value(field: Field) -> str:
        return f"{field.default} if {field.name} is None else {field.name}" if field.is_fresh else field.name

    keywords = [parameter(field) for field in record.fields if field.is_keyword]
    parameters = [parameter(field) for field in record.fields if not field.is_keyword] + ["*"] * bool(keywords)
    inherited = [field.name for field in record.base.fields] if record.base else []
    lines = [f"super().__init__({', '.join(f'{name}={name}' for name in inherited)})"]
    for field in record.own_fields:
        if field.name not in inherited:
            kind = f"_Final[{field.type}]" if record.is_frozen else field.type
            lines.append(f"self.{field.name}: {kind} = {value(field)}")
    body = "; ".join([*lines, *last])
    return f"def __init__({', '.join(['self', *parameters, *keywords])}) -> None: {body}"


def _copier(record: Record, changed: tuple[str, ...]) -> str:
    kinds = {field.name: field.type for field in record.fields}
    parameters = "".join(f", {name}: {kinds[name]}" for name in changed)
    values = ", ".join(f"{name}={name if name in changed else 'self.' + name}" for name in kinds)
    return f"def {_copier_name(changed)}(self{parameters}) -> {record.name}: return {record.name}({values})"


def _equality(record: Record) -> str:
    alike = "".join(f" and self.{field.name} == other.{field.name}" for field in record.fields)
    kin = f"isinstance(other, {record.name})"
    return f"def __eq__(self, other: object) -> bool: return self is other or ({kin}{alike})"


def _hash(record: Record) -> str:
    """That of the tuple of its fields, so that a set of named tuples keeps its order."""
    values = "".join(f"self.{field.name}, " for field in record.fields)
    if record.root == "_Row":
        return f"def __hash__(self) -> int: return hash(({values}))"
    return f"def __hash__(self) -> int:\n if not self._hash: self._hash = hash(({values})) >> 2\n return self._hash"
