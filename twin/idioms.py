"""Expressions and statements that mypyc refuses, or does slowly, said another way."""

import ast

from twin.passes import Pass, call, is_plain_reference, name

_STAND_INS = {
    "msgspec.Struct": "_Struct",
    "msgspec.structs.asdict": "_asdict",
    "msgspec.structs.astuple": "_astuple",
    "msgspec.structs.replace": "_replace",
}


class Records(Pass):
    """Structs and named tuples are copied and taken apart field by field."""

    def run(self, tree: ast.Module) -> None:
        counts = {f"len({each.name}.__struct_fields__)": len(each.fields) for each in self.records.values()}
        self._widths = {  # The slices that take as many fields as some struct has.
            f":{ast.unparse(each.targets[0])}": counts[ast.unparse(each.value)]
            for each in tree.body
            if isinstance(each, ast.Assign) and self.called(each.value) == "len" and ast.unparse(each.value) in counts
        }
        super().run(tree)

    def after_name(self, node: ast.Name) -> ast.expr | None:
        stand_in = _STAND_INS.get(self.imports.get(node.id, ""))
        return name(stand_in) if stand_in and self.types.of(node) else None

    def after_attribute(self, node: ast.Attribute) -> ast.expr | None:
        if node.attr == "tag" and isinstance(node.value, ast.Attribute) and node.value.attr == "__struct_config__":
            return ast.Attribute(node.value.value, "_tag", node.ctx)
        return None

    def after_call(self, node: ast.Call) -> ast.expr | None:
        node.args = [each for argument in node.args for each in self._spread(argument)]
        if self.called(node) == "pickle.loads":
            return call("_carried_in", node)
        if self.called(node) == "_replace":
            return self._copy(node.args[0], node.keywords)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "_replace" and self.records_of(node.func.value):
            struct = node.func.value
            return self._copy(struct, node.keywords) or ast.Call(name("_replace"), [struct], node.keywords)
        return None

    def after_subscript(self, node: ast.Subscript) -> ast.expr | None:
        if not (fields := self._row(node.value)):
            return None
        if isinstance(node.slice, ast.Constant) and isinstance(node.slice.value, int):
            return ast.Attribute(node.value, fields[node.slice.value], node.ctx)
        return ast.Subscript(ast.Tuple(self._read(node.value, fields), ast.Load()), node.slice, node.ctx)

    def after_assign(self, node: ast.Assign) -> None:
        if isinstance(node.targets[0], ast.Tuple) and len(node.targets) == 1 and (fields := self._row(node.value)):
            node.value = ast.Tuple(self._read(node.value, fields), ast.Load())

    def after_for(self, node: ast.For) -> None:
        kinds = self.types.items(node.iter)
        if isinstance(node.target, ast.Tuple) and len(kinds) == 1 and (record := self.records.get(kinds.pop())):
            row = name(self.fresh("row"))
            values = self._read(row, [field.name for field in record.fields])
            node.body.insert(0, ast.Assign([node.target], ast.Tuple(values, ast.Load()), lineno=0))
            node.target = row

    def _row(self, node: ast.expr) -> list[str]:
        records = self.records_of(node)
        return [field.name for field in records[0].fields] if len(records) == 1 else []

    def _read(self, node: ast.expr, fields: list[str]) -> list[ast.expr]:
        kept = node if isinstance(node, ast.Name) else name(self.fresh("row"))
        first = node if kept is node else ast.NamedExpr(kept, node)
        return [ast.Attribute(kept if place else first, field, ast.Load()) for place, field in enumerate(fields)]

    def _spread(self, argument: ast.expr) -> list[ast.expr]:
        if isinstance(argument, ast.Starred):
            value, most = argument.value, None
            if isinstance(value, ast.Subscript) and (most := self._widths.get(ast.unparse(value.slice))):
                value = value.value
            struct = value.args[0] if isinstance(value, ast.Call) and self.called(value) == "_astuple" else value
            if fields := self._row(struct):
                return self._read(struct, fields[:most])
        return [argument]

    def _copy(self, struct: ast.expr, changes: list[ast.keyword]) -> ast.expr | None:
        changed, records = tuple(change.arg or "" for change in changes), self.records_of(struct)
        if not records or not all(changed) or self.types.is_generic(struct):
            return None
        methods = [record.copier(changed) for record in records]
        return ast.Call(ast.Attribute(struct, methods[0], ast.Load()), [change.value for change in changes], [])


class Stars(Pass):
    """mypyc takes no star in an index, or after `in`."""

    def after_subscript(self, node: ast.Subscript) -> None:
        node.slice = self._built(node.slice)

    def after_compare(self, node: ast.Compare) -> None:
        node.comparators = [self._built(each) for each in node.comparators]

    def _built(self, node: ast.expr) -> ast.expr:
        is_starred = isinstance(node, ast.Tuple) and any(isinstance(each, ast.Starred) for each in node.elts)
        return call("tuple", node) if is_starred else node


class Numbers(Pass):
    """mypyc keeps a float unboxed, and so lets no int stand in for one."""

    def after_assign(self, node: ast.Assign) -> None:
        if all(self.types.declared(target) == {"float"} for target in node.targets):
            node.value = self._float(node.value)

    def after_annassign(self, node: ast.AnnAssign) -> None:
        if node.value and ast.unparse(node.annotation) == "float":
            node.value = self._float(node.value)

    def after_arguments(self, node: ast.arguments) -> None:
        for place, argument in enumerate([*node.posonlyargs, *node.args][::-1][: len(node.defaults)]):
            if argument.annotation and ast.unparse(argument.annotation) == "float":
                node.defaults[~place] = self._float(node.defaults[~place])

    def _float(self, value: ast.expr) -> ast.expr:
        return value if self.types.classes(value) == {"float"} else ast.copy_location(call("float", value), value)


class Flags(Pass):
    """mypy takes a flag that has been tested to stay as it was, whatever is called meanwhile, and mypyc would too."""

    def after_attribute(self, node: ast.Attribute) -> ast.expr | None:
        is_flag = isinstance(node.ctx, ast.Load) and self.types.classes(node) == {"bool"}
        return call("_cast", name("_Flag"), node) if is_flag else None


class Constants(Pass):
    """Globals are final, so that they are not looked up by name."""

    def run(self, tree: ast.Module) -> None:
        for place, statement in enumerate(tree.body):
            match statement:
                case ast.Assign([ast.Name(target)], value) if self.types.is_variable(target):
                    tree.body[place] = ast.AnnAssign(name(target), self._final(value), value, simple=1)
                case ast.AnnAssign(annotation=kind) if "Final" not in ast.unparse(kind):
                    statement.annotation = ast.Subscript(name("_Final"), kind, ast.Load())

    def _final(self, value: ast.expr) -> ast.expr:
        """A bare `Final` would make literals of the texts in a tuple, which the source has as `str`."""
        if isinstance(value, ast.Tuple) and all(self.types.classes(each) == {"str"} for each in value.elts):
            return ast.parse(f"_Final[tuple[{', '.join('str' for _ in value.elts) or '()'}]]", mode="eval").body
        return name("_Final")


class Branches(Pass):
    """mypyc tests a class quickly only in `isinstance`, and only with a name or a tuple."""

    def after_call(self, node: ast.Call) -> None:
        if self.called(node) == "isinstance" and isinstance(node.args[1], ast.BinOp):
            node.args[1] = ast.Tuple(_alternatives(node.args[1]), ast.Load())

    def after_match(self, node: ast.Match) -> ast.stmt | None:
        if not is_plain_reference(node.subject):
            return None
        rest: list[ast.stmt] = []
        for case in reversed(node.cases):
            if (tests := _tests(case.pattern, node.subject)) is None:
                return None
            tests += [case.guard] if case.guard else []
            rest = [ast.If(_joined(ast.And(), tests), case.body, rest)] if tests else case.body
        return rest[0] if len(rest) == 1 else None


def _alternatives(node: ast.expr) -> list[ast.expr]:
    return [*_alternatives(node.left), *_alternatives(node.right)] if isinstance(node, ast.BinOp) else [node]


def _joined(how: ast.boolop, tests: list[ast.expr]) -> ast.expr:
    return tests[0] if len(tests) == 1 else ast.BoolOp(how, tests)


def _tests(pattern: ast.pattern, subject: ast.expr) -> list[ast.expr] | None:
    """All that must hold for it to match. None if it binds a name, or takes a collection apart."""
    match pattern:
        case ast.MatchAs(None, None):
            return []
        case ast.MatchValue(value):
            return [ast.Compare(subject, [ast.Eq()], [value])]
        case ast.MatchSingleton(constant):
            return [ast.Compare(subject, [ast.Is()], [ast.Constant(constant)])]
        case ast.MatchOr(patterns):
            ways = [_tests(each, subject) for each in patterns]
            return [ast.BoolOp(ast.Or(), [_joined(ast.And(), way) for way in ways if way])] if all(ways) else None
        case ast.MatchClass(kind, [], fields, patterns):
            parts = [ast.Attribute(subject, field, ast.Load()) for field in fields]
            inner = [_tests(each, part) for each, part in zip(patterns, parts, strict=True)]
            if None not in inner:
                return [call("isinstance", subject, kind), *(test for tests in inner for test in tests or ())]
    return None
