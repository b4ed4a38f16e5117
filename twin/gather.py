"""The first pass: all that the `@compiled` functions reach, as one module with no name twice."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

TWINNED = ("hitcells.engine", "hitcells.ports", "hitcells.analysis", "hitcells.scenario.staging")
BORDER = "hitcells.analysis.native"
# The rest of the package expects its own classes, and would be handed the twin's. These two take none.
SHARED = (BORDER, "hitcells.text.language")
# These ask the plain package, which has the monsters, and carry its answer in.
LENT = {("hitcells.engine.model.bestiary", "kinds"), ("hitcells.engine.model.bestiary", "sheet")}

_FOR_MSGSPEC = ("hitcells.engine.model.assigning", "often_assigned")  # The twin has no structs.
_GENERICS = {"dict", "frozenset", "list", "set", "tuple", "type"}


class TwinError(Exception):
    """The source does something that the twin cannot."""


class Origin(NamedTuple):
    module: str
    name: str = ""  # Empty for the module itself.

    @property
    def is_twinned(self) -> bool:
        return self.module.startswith(TWINNED) and self.module != BORDER

    def __str__(self) -> str:
        return f"{self.module}.{self.name}" if self.name else self.module


class Gathered(NamedTuple):
    body: list[ast.stmt]
    origins: dict[str, Origin]  # Of what it defines.
    imports: dict[str, Origin]
    entries: list[str]  # The `@compiled` functions.


class Source:
    """One module of the package."""

    def __init__(self, name: str, path: Path) -> None:
        self.name = name
        tree = ast.parse(path.read_text(encoding="utf-8"))
        self.needs = [origin for statement in tree.body for _, origin in _imported(statement)]
        self.imports = dict(each for statement in _statements(tree) for each in _imported(statement))
        self.definitions = {name: each for statement in tree.body for name, each in self._defined(statement)}

    def _defined(self, statement: ast.stmt) -> Iterator[tuple[str, ast.stmt]]:
        match statement:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.AnnAssign(ast.Name(name)):
                yield name, statement
            case ast.Assign([ast.Name(name)]):
                yield name, statement
            case ast.Assign([first, _, *_], value):
                for target in statement.targets:
                    given = ast.unparse(value if target is first else first)
                    yield from self._defined(ast.parse(f"{ast.unparse(target)} = {given}").body[0])
            case ast.Assign([ast.Tuple(targets)], value):
                for place, target in enumerate(targets):
                    item = ast.unparse(value.elts[place]) if isinstance(value, ast.Tuple) else None
                    item = item or f"list({ast.unparse(value)})[{place}]"
                    yield from self._defined(ast.parse(f"{ast.unparse(target)} = {item}").body[0])
            case ast.Import() | ast.ImportFrom() | ast.Expr(ast.Constant()) | ast.If(ast.Name("TYPE_CHECKING")):
                pass
            case _:
                raise TwinError(f"{self.name}, line {statement.lineno}: the top of a module may only define names.")


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    for statement in getattr(node, "body", ()):
        yield statement
        yield from _statements(statement)


def _imported(node: ast.AST) -> Iterator[tuple[str, Origin]]:
    if isinstance(node, ast.Import):
        yield from ((alias.asname or alias.name, Origin(alias.name)) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from ((alias.asname or alias.name, Origin(node.module or "", alias.name)) for alias in node.names)


class Gatherer:
    def __init__(self, src: Path) -> None:
        paths = {".".join(path.relative_to(src).with_suffix("").parts): path for path in sorted(src.rglob("*.py"))}
        paths = {name.removesuffix(".__init__"): path for name, path in paths.items()}
        self.sources = {name: Source(name, path) for name, path in paths.items() if Origin(name).is_twinned}
        self.imports: dict[str, Origin] = {}
        self.mentioned: set[str] = set()  # Attributes, and texts that may name one. No other method is kept.
        self._names: dict[Origin, str] = {}
        self._due: list[tuple[Source, ast.stmt]] = []
        self._unused: list[tuple[Source, ast.ClassDef, ast.FunctionDef]] = []

    def gather(self) -> Gathered:
        entries = []
        for source in self.sources.values():
            for name, each in source.definitions.items():
                if isinstance(each, ast.FunctionDef) and any(_is_border(source, mark) for mark in each.decorator_list):
                    each.decorator_list = [mark for mark in each.decorator_list if not _is_border(source, mark)]
                    entries.append(self.name_of(Origin(source.name, name)))
        while self._due or self._recall_methods():
            source, statement = self._due.pop()
            _Renamer(self, source).visit(statement)
        for _, owner, method in self._unused:
            owner.body.remove(method)
            owner.body = owner.body or [ast.Pass()]

        body = [
            statement
            for source in self._in_order(self.sources, set())
            for name, statement in source.definitions.items()
            if Origin(source.name, name) in self._names
        ]
        return Gathered(body, {name: origin for origin, name in self._names.items()}, self.imports, entries)

    def resolve(self, origin: Origin) -> Origin:
        """Follow a name through the modules that only pass it on."""
        source = self.sources.get(origin.module)
        if source is None or not origin.name or origin.name in source.definitions:
            return origin
        if str(origin) in self.sources:
            return Origin(str(origin))
        return self.resolve(source.imports[origin.name])

    def name_of(self, origin: Origin, alias: str = "") -> str:
        """What the twin calls it. From now on it is in the twin."""
        if not origin.is_twinned:
            if origin.module.startswith("hitcells") and origin.module not in SHARED:
                raise TwinError(f"A @compiled function reaches {origin}, which has no twin.")
            while self.imports.setdefault(alias, origin) != origin:
                alias += "_"
            return alias
        if origin not in self._names:
            source = self.sources[origin.module]
            name = "_".join(origin.module.split(".")[1:]).removeprefix("engine_") + "__" + origin.name
            self._names[origin] = name
            statement = source.definitions[origin.name]
            self._due.append((source, statement))
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                statement.name = name
            if isinstance(statement, ast.ClassDef):
                self._unused += [(source, statement, each) for each in statement.body if type(each) is ast.FunctionDef]
            elif isinstance(statement, ast.FunctionDef) and origin in LENT:
                _ask_the_plain_one(source, statement, origin)
        return self._names[origin]

    def _recall_methods(self) -> bool:
        unused, self._unused = self._unused, []
        for source, owner, method in unused:
            if method.name in self.mentioned or method.name.startswith("__"):
                self._due.append((source, method))
            else:
                self._unused.append((source, owner, method))
        return bool(self._due)

    def _in_order(self, names: Iterable[str], seen: set[str]) -> Iterator[Source]:
        """As Python would run them: each after those that it imports."""
        for name in names:
            if name in self.sources and name not in seen:
                seen.add(name)
                source = self.sources[name]
                yield from self._in_order((self.resolve(each).module for each in source.needs), seen)
                yield source


def _is_border(source: Source, decorator: ast.expr) -> bool:
    return source.imports.get(ast.unparse(decorator)) == (BORDER, "compiled")


def _ask_the_plain_one(source: Source, function: ast.FunctionDef, origin: Origin) -> None:
    source.imports |= {"lent": Origin(BORDER, "lent"), "cache": Origin("functools", "cache")}
    arguments = "".join(f", {argument.arg}" for argument in function.args.args)
    function.body = ast.parse(f"return lent({origin.module!r}, {origin.name!r}{arguments})").body
    function.decorator_list = [ast.Name("cache", ast.Load())]


class _Renamer(ast.NodeTransformer):
    """Gives the globals in one definition their names in the twin."""

    def __init__(self, gatherer: Gatherer, source: Source) -> None:
        self._gatherer, self._source = gatherer, source
        self._locals: set[str] = set()
        self._in_type = False

    @contextmanager
    def _within(self, names: Iterable[str] = (), in_type: bool | None = None) -> Iterator[None]:
        before = self._locals, self._in_type
        self._locals, self._in_type = self._locals | {*names}, self._in_type if in_type is None else in_type
        yield
        self._locals, self._in_type = before

    def _origin(self, node: ast.expr) -> Origin | None:
        source = self._source
        if isinstance(node, ast.Name) and node.id not in self._locals:
            known = node.id in source.definitions or node.id in source.imports
            return self._gatherer.resolve(Origin(source.name, node.id)) if known else None
        if isinstance(node, ast.Attribute) and (module := self._origin(node.value)) and not module.name:
            return self._gatherer.resolve(Origin(module.module, node.attr))
        return None

    def _type(self, node: ast.expr) -> ast.expr:
        with self._within(in_type=True):
            renamed: ast.expr = self.visit(node)
        return renamed

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if origin := self._origin(node):
            return ast.Name(self._gatherer.name_of(origin, node.id), node.ctx)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if origin := self._origin(node):
            return ast.Name(self._gatherer.name_of(origin, ast.unparse(node).replace(".", "__")), node.ctx)
        self._gatherer.mentioned.add(node.attr)
        return self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if isinstance(node.value, str):
            if self._in_type:
                return ast.Constant(ast.unparse(self.visit(ast.parse(node.value, mode="eval").body)))
            self._gatherer.mentioned.add(node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        origin = self._origin(node.value)
        if origin == ("typing", "Annotated") and isinstance(node.slice, ast.Tuple):
            return self._type(node.slice.elts[0])
        is_type = origin.module in ("typing", "collections.abc") if origin else ast.unparse(node.value) in _GENERICS
        with self._within(in_type=(is_type or self._in_type) and origin != ("typing", "Literal")):
            return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        origin = self._origin(node.func)
        if origin == ("typing", "cast"):
            return ast.Call(self.visit(node.func), [self._type(node.args[0]), self.visit(node.args[1])], [])
        if origin == ("typing", "TypeVar"):
            with self._within(in_type=True):
                return self.generic_visit(node)
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        node.target, node.annotation = self.visit(node.target), self._type(node.annotation)
        node.value = node.value and self.visit(node.value)
        return node

    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = node.annotation and self._type(node.annotation)
        return node

    def visit_MatchClass(self, node: ast.MatchClass) -> ast.AST:
        self._gatherer.mentioned.update(node.kwd_attrs)
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        return ast.Pass()

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        """Its methods wait until they are mentioned."""
        node.bases = [self.visit(base) for base in node.bases]
        node.decorator_list = [self.visit(each) for each in node.decorator_list if self._origin(each) != _FOR_MSGSPEC]
        for statement in node.body:
            if isinstance(statement, ast.AnnAssign):
                statement.annotation = self._type(statement.annotation)
            if isinstance(statement, ast.AnnAssign | ast.Assign) and statement.value:
                statement.value = self.visit(statement.value)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        node.decorator_list = [self.visit(each) for each in node.decorator_list]
        node.args, node.returns = self.visit(node.args), node.returns and self._type(node.returns)
        with self._within(name for part in (node.args, *node.body) for name in _bound(part)):
            node.body = [self.visit(statement) for statement in node.body]
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        node.args = self.visit(node.args)
        with self._within([*_bound(node.args), *_bound(node.body)]):
            node.body = self.visit(node.body)
        return node

    def _comprehension(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> ast.AST:
        first = node.generators[0]
        outermost, first.iter = self.visit(first.iter), ast.Constant(None)
        with self._within(name for each in node.generators for name in _bound(each.target)):
            self.generic_visit(node)
        first.iter = outermost
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _comprehension  # noqa: N815


def _bound(node: ast.AST) -> Iterator[str]:
    """The names that this part of a function makes local to it."""
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
            yield name
            return
        case ast.Lambda():
            return
        case ast.MatchAs(name=str(name)) | ast.MatchStar(str(name)) | ast.ExceptHandler(name=str(name)):
            yield name
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.comprehension) and child is node.target):
            yield from _bound(child)
