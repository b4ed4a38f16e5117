"""What mypy knows of the gathered module: the later passes go by the types of its expressions."""

import ast
import re
from pathlib import Path

from mypy import build, nodes, types
from mypy.errors import CompileError
from mypy.main import process_options
from mypy.maptype import map_instance_to_supertype
from mypy.modulefinder import BuildSource

from twin.gather import TwinError

MODULE = "_hitcells_twin"


class Inference:
    def __init__(self, text: str, settings: Path) -> None:
        _, options = process_options(["--config-file", str(settings)], require_targets=False)
        options.cache_dir = str(settings.with_name("inference"))
        options.preserve_asts = options.export_types = True
        options.native_parser = False  # The other one counts columns as `ast` does.
        try:
            result = build.build([BuildSource(f"{MODULE}.py", MODULE, text)], options)
        except CompileError as error:
            raise TwinError(located(error.messages, text)) from None
        result.manager.metastore.close()
        self.tree = ast.parse(text)
        self._symbols = result.files[MODULE].names
        self._types: dict[tuple[int, int, int | None], types.Type] = {}
        self._declared: dict[tuple[int, int, int | None], types.Type | None] = {}
        for node, kind in result.types.items():
            place = node.line, node.column, node.end_column
            self._types[place] = kind
            if isinstance(node, nodes.NameExpr) and isinstance(node.node, nodes.Var):
                self._declared[place] = node.node.type
        self._forget_what_varies()

    def _forget_what_varies(self) -> None:
        """A function is checked once for each class that a `TypeVar` lists, and only the last check's types stay."""
        for function in self.tree.body:
            if isinstance(function, ast.FunctionDef):
                signature = self._symbols[function.name].type
                variables = getattr(signature, "variables", ())
                listed = {
                    name for each in variables for kind in getattr(each, "values", ()) for name in classes_of(kind)
                }
                for node in ast.walk(function) if listed else ():
                    if isinstance(node, ast.expr) and self.classes(node) & listed:
                        del self._types[node.lineno, node.col_offset, node.end_col_offset]

    def of(self, node: ast.expr) -> types.ProperType | None:
        """None for a node that a pass has made up, unless it was given the place of the one that it replaces."""
        if not hasattr(node, "col_offset"):
            return None
        return types.get_proper_type(self._types.get((node.lineno, node.col_offset, node.end_col_offset)))

    def classes(self, node: ast.expr) -> set[str]:
        """The names of the classes that it may be an instance of, such as `int`; "" for what is not known."""
        return classes_of(self.of(node))

    def declared(self, node: ast.expr) -> set[str]:
        """The same for what may be assigned to it."""
        place = node.lineno, node.col_offset, node.end_col_offset
        return classes_of(self._declared.get(place) or self._types.get(place))

    def texts(self, node: ast.expr) -> list[str]:
        """All that it may be, if its type is a `Literal`."""
        kind = self.of(node)
        ways = types.flatten_nested_unions([kind]) if kind else []
        values = [each.value for each in map(types.get_proper_type, ways) if isinstance(each, types.LiteralType)]
        return [str(each) for each in values] if len(values) == len(ways) else []

    def is_generic(self, node: ast.expr) -> bool:
        return isinstance(self.of(node), types.TypeVarType)

    def items(self, node: ast.expr) -> set[str]:
        """The same for what comes of iterating over it."""
        kind = self.of(node)
        if isinstance(kind, types.TupleType):
            return {name for item in kind.items for name in classes_of(item)}
        if isinstance(kind, types.Instance):
            for base in kind.type.mro:
                if base.fullname == "typing.Iterable":
                    return classes_of(map_instance_to_supertype(kind, base).args[0])
        return {""}

    def is_variable(self, name: str) -> bool:
        """Of a global: whether it is not an alias of a type."""
        return isinstance(self._symbols[name].node, nodes.Var)


def write_settings(folder: Path, src: Path) -> Path:
    """mypy's. It is spared the rest of the package, which `hitcells/__init__.py` names and the twin never needs."""
    settings = folder / "mypy.ini"
    own = f"mypy_path = {src}\ncache_dir = {folder / 'types'}\nfollow_imports = silent\nstrict_equality = True"
    settings.write_text(f"[mypy]\n{own}\n[mypy-hitcells.api,babel.*]\nfollow_imports = skip\n", encoding="utf-8")
    return settings


def classes_of(kind: types.Type | None) -> set[str]:
    match kind := types.get_proper_type(kind):
        case types.UnionType():
            return {name for item in kind.items for name in classes_of(item)}
        case types.TypeVarType():
            return classes_of(kind.upper_bound)
        case types.LiteralType():
            return classes_of(kind.fallback)
        case types.TupleType():
            return classes_of(kind.partial_fallback)
        case types.Instance():
            return {kind.type.name}
        case types.NoneType():
            return {"None"}
    return {""}


def located(messages: list[str], text: str) -> str:
    """mypy's messages about the twin, each with its line and the definition that it is in."""
    lines, told = text.splitlines(), []
    for message in messages:
        if found := re.match(rf".*{MODULE}\.py:(\d+)(?::\d+)?: (error.*)", message):
            number = int(found[1])
            heading = next(line for line in reversed(lines[:number]) if line[:1].isalpha())
            message = f"{re.split('[(:=]', heading)[0]}: {found[2]}\n    {number}: {lines[number - 1].strip()[:300]}"
        told.append(message)
    return "\n".join(told)
