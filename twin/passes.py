"""What the passes over the twin's expressions have in common."""

import ast
from itertools import count
from typing import Any

from twin.classes import Record
from twin.gather import Gathered
from twin.inference import Inference


def name(text: str) -> ast.Name:
    return ast.Name(text, ast.Load())


def call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(name(function), list(arguments), [])


def is_plain_reference(node: ast.expr) -> bool:
    """A name, or an attribute of one: it may be written twice."""
    return isinstance(node, ast.Name) or (isinstance(node, ast.Attribute) and is_plain_reference(node.value))


class Pass(ast.NodeTransformer):
    """Children are rewritten first, and what replaces an expression keeps its place, and so its type."""

    _numbers = count()

    def __init__(self, types: Inference, gathered: Gathered, records: dict[str, Record]) -> None:
        self.types, self.records = types, records
        self.imports = {alias: str(origin) for alias, origin in gathered.imports.items()}
        self.ahead: list[ast.stmt] = []  # What goes before the definition that is being rewritten.

    def run(self, tree: ast.Module) -> None:
        body = []
        for statement in tree.body:
            statement = self.visit(statement)
            body += [*self.ahead, statement]
            self.ahead.clear()
        tree.body = body

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        rewrite = getattr(self, f"after_{type(node).__name__.lower()}", None)
        rewritten: ast.AST | None = rewrite(node) if rewrite else None
        return ast.copy_location(rewritten, node) if rewritten else node

    def fresh(self, stem: str) -> str:
        return f"_{stem}{next(self._numbers)}"

    def called(self, node: ast.expr) -> str:
        """The name of the function, if this calls one by its name: in full, if it is imported."""
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            return self.imports.get(node.func.id, node.func.id)
        return ""

    def records_of(self, node: ast.expr) -> list[Record]:
        names = self.types.classes(node)
        return [self.records[each] for each in sorted(names)] if names <= self.records.keys() else []
