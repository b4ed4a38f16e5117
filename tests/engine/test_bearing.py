"""What a scene keeps of each creature's rules must follow every change to the creature."""

import ast
from pathlib import Path

import hitcells.engine

BORNE = {"sheet", "status", "effects", "injuries", "exhaustion"}


def lines_that_change_what_is_borne(function):
    stores = (node for node in ast.walk(function) if isinstance(node, ast.Attribute))
    return [node.lineno for node in stores if node.attr in BORNE and isinstance(node.ctx, ast.Store)]


def lines_that_gather(function):
    calls = (node for node in ast.walk(function) if isinstance(node, ast.Call))
    return [call.lineno for call in calls if getattr(call.func, "id", "") in ("gather", "gather_all")]


def test_a_rule_that_changes_what_a_creature_bears_gathers_it_right_after():
    changes, forgotten = 0, []
    for path in Path(hitcells.engine.__file__).parent.rglob("*.py"):
        for function in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            for line in lines_that_change_what_is_borne(function) if isinstance(function, ast.FunctionDef) else ():
                changes += 1
                if not any(0 < later - line <= 3 for later in lines_that_gather(function)):
                    forgotten.append(f"{path.name}:{line}")

    assert changes > 20
    assert forgotten == []
