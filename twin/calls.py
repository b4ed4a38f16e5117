"""Calls of builtins that mypyc leaves to the interpreter, said in the forms that it makes into C."""

import ast
from functools import reduce

from twin.gather import TwinError
from twin.passes import Pass, call, is_plain_reference, name

# These take their first argument apart at once, and mypyc inlines a generator that it finds there.
_CONSUMERS = {"all", "any", "frozenset", "list", "max", "min", "next", "set", "sorted", "sum", "tuple"}
_ENDLESS = {"itertools.count", "itertools.cycle", "itertools.repeat"}
_WHOLE = {"int", "bool"}


class Builtins(Pass):
    def after_call(self, node: ast.Call) -> ast.expr | None:
        function = self.called(node)
        if function in _CONSUMERS and node.args and (generator := self._generator(node.args[0])):
            node.args[0] = generator
        if function == "sum":
            self._sum(node)
        elif function in ("max", "min"):
            return self._pairwise(function, node)
        elif function == "getattr":
            return self._field(node)
        elif function == "frozenset" and node.args and _is_constant(node.args[0]):
            return self._constant(node)
        return None

    def after_binop(self, node: ast.BinOp) -> ast.expr | None:
        node.right = self._operand(node.left, node.right)
        return self._union(node.left, node.op, node.right)

    def after_augassign(self, node: ast.AugAssign) -> ast.stmt | None:
        node.value = self._operand(node.target, node.value)
        if is_plain_reference(node.target) and (union := self._union(node.target, node.op, node.value)):
            return ast.Assign([node.target], union)
        return None

    def _generator(self, node: ast.expr) -> ast.GeneratorExp | None:
        """For `map` or `filter` with a named function."""
        if not isinstance(node, ast.Call) or self.called(node) not in ("map", "filter") or len(node.args) != 2:
            return None
        (function, items), each = node.args, name(self.fresh("each"))
        is_truth = isinstance(function, ast.Constant)
        if not (is_truth or is_plain_reference(function)) or any(type(x) is ast.NamedExpr for x in ast.walk(items)):
            return None
        applied = each if is_truth else ast.Call(function, [each], [])
        if self.called(node) == "map":
            return ast.GeneratorExp(applied, [ast.comprehension(each, items, [], is_async=0)])
        return ast.GeneratorExp(each, [ast.comprehension(each, items, [applied], is_async=0)])

    def _sum(self, node: ast.Call) -> None:
        """Python's own sum of floats makes up for rounding, and a loop would not. That of ints needs no list."""
        terms, is_whole = node.args[0], self.types.classes(node) <= _WHOLE
        if isinstance(terms, ast.ListComp | ast.GeneratorExp):
            node.args[0] = (ast.GeneratorExp if is_whole else ast.ListComp)(terms.elt, terms.generators)
        elif is_whole and not any(isinstance(each, ast.NamedExpr) for each in ast.walk(terms)):
            each = name(self.fresh("each"))
            node.args[0] = ast.GeneratorExp(each, [ast.comprehension(each, terms, [], is_async=0)])

    def _pairwise(self, function: str, node: ast.Call) -> ast.expr | None:
        kinds = [self.types.classes(each) for each in node.args]
        if len(kinds) < 3 or node.keywords or not all(kind == kinds[0] <= {"int", "float"} for kind in kinds):
            return None
        return reduce(lambda first, second: call(function, first, second), node.args)

    def _field(self, node: ast.Call) -> ast.expr | None:
        """A struct's field, by a name that is one of a few."""
        struct, key, *default = node.args
        records, keys = self.records_of(struct), self.types.texts(key)
        if default or len(records) != 1 or not keys or not (is_plain_reference(struct) and is_plain_reference(key)):
            return None
        if len({field.type for field in records[0].fields if field.name in keys}) != 1:
            return None
        chosen: ast.expr = ast.Attribute(struct, keys[-1], ast.Load())
        for each in keys[:-1]:
            test = ast.Compare(key, [ast.Eq()], [ast.Constant(each)])
            chosen = ast.IfExp(test, ast.Attribute(struct, each, ast.Load()), chosen)
        return chosen

    def _operand(self, left: ast.expr, right: ast.expr) -> ast.expr:
        """A set that is written out beside a frozen one is only read."""
        if isinstance(right, ast.IfExp):
            return ast.IfExp(right.test, self._operand(left, right.body), self._operand(left, right.orelse))
        if isinstance(right, ast.Set) and _is_constant(right) and self.types.classes(left) == {"frozenset"}:
            return self._constant(call("frozenset", right))
        return right

    def _union(self, left: ast.expr, how: ast.operator, right: ast.expr) -> ast.expr | None:
        """Any other set that is written out need not be made, if it is only to be added to a frozen one."""
        if isinstance(how, ast.BitOr) and isinstance(right, ast.Set) and self.types.classes(left) == {"frozenset"}:
            return ast.Call(ast.Attribute(left, "union", ast.Load()), [ast.List(right.elts, ast.Load())], [])
        return None

    def _constant(self, value: ast.expr) -> ast.expr:
        made = name(self.fresh("set"))
        kind = ast.parse("_Final[frozenset[_Any]]", mode="eval").body
        self.ahead.append(ast.AnnAssign(made, kind, value, simple=1))
        return made


class Generators(Pass):
    """mypyc makes a list of any generator expression that it cannot inline. So must the twin that is not compiled."""

    def run(self, tree: ast.Module) -> None:
        calls = (each for each in ast.walk(tree) if isinstance(each, ast.Call) and self.called(each) in _CONSUMERS)
        self._inlined = {argument for each in calls for argument in each.args[:1]}
        super().run(tree)

    def after_generatorexp(self, node: ast.GeneratorExp) -> ast.expr | None:
        if node in self._inlined:
            return None
        if any(self.called(each.iter) in _ENDLESS for each in node.generators):
            raise TwinError(f"Compiled, this would never end. Write a loop: {ast.unparse(node)}")
        return call("iter", ast.ListComp(node.elt, node.generators))


def _is_constant(node: ast.expr) -> bool:
    return isinstance(node, ast.Set | ast.Tuple) and all(isinstance(each, ast.Constant) for each in node.elts)
