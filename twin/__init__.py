"""Makes the simulator's native twin out of the package's own source. docs/architecture.md, "The twin", says why."""

import ast
import gc
from pathlib import Path

from twin.calls import Builtins, Generators
from twin.classes import Classes
from twin.gather import Gathered, Gatherer
from twin.idioms import Branches, Constants, Flags, Numbers, Records, Stars
from twin.inference import MODULE, Inference, write_settings

SRC = Path(__file__).parents[1] / "src"


def write(folder: Path) -> Path:
    """Write the twin as one Python module, which runs as it is and is what mypyc compiles."""
    gc.disable()  # A build makes nodes by the million, and drops few.
    folder.mkdir(parents=True, exist_ok=True)
    gathered = Gatherer(SRC).gather()
    text = f"from __future__ import annotations\n{_imports(gathered)}\n{_text(gathered.body)}"
    types = Inference(text, write_settings(folder, SRC))
    tree = ast.Module([each for each in types.tree.body if not isinstance(each, ast.Import | ast.ImportFrom)], [])
    classes = Classes(tree, gathered)
    for kind in (Numbers, Builtins, Generators, Records, Stars, Branches, Flags, Constants):
        kind(types, gathered, classes.records).run(tree)
    classes.rewrite()

    named = [each.name for each in tree.body if isinstance(each, ast.ClassDef | ast.FunctionDef)]
    border = [name for name in named if name in gathered.entries or name in classes.names]
    counterparts = ", ".join(f"{tuple(gathered.origins[name])}: {name}" for name in border)
    prelude = Path(__file__).with_name("prelude.py").read_text(encoding="utf-8")
    path = folder / f"{MODULE}.py"
    parts = [prelude, _imports(gathered), _text(tree.body), f"COUNTERPARTS: _Any = {{{counterparts}}}\n"]
    path.write_text("\n".join(parts), encoding="utf-8")
    return path


def _imports(gathered: Gathered) -> str:
    return "\n".join(
        f"from {origin.module} import {origin.name} as {alias}" if origin.name else f"import {origin} as {alias}"
        for alias, origin in sorted(gathered.imports.items())
    )


def _text(body: list[ast.stmt]) -> str:
    return ast.unparse(ast.Module(body, []))
