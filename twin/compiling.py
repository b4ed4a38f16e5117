"""From the twin to C, and from C to an extension module."""

import io
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from mypyc.build import include_dir, mypyc_build
from mypyc.options import CompilerOptions, TargetPython

from twin import SRC
from twin.gather import TwinError
from twin.inference import MODULE, located, write_settings

_FLAGS = [
    "-shared", "-fPIC", "-fvisibility=hidden", "-w", "-DNDEBUG", "-fwrapv", "-fno-strict-aliasing",
    "-ffp-contract=off",  # A fused multiply-add rounds once where Python rounds twice, and a bot may choose otherwise.
    "-I", include_dir(), "-I", str(Path(__file__).parent),
]  # fmt: skip


def translate(twin: Path, python: str | None = None) -> Path:
    """Check its types and write its C, for this version of Python or for one such as "3.13"."""
    settings = write_settings(twin.parent, SRC)
    target = TargetPython.parse(python) if python else None
    options = CompilerOptions(target_dir=str(twin.with_name("c")), strict_dunder_typing=True, target_python=target)
    try:
        with redirect_stdout(io.StringIO()) as messages:
            _, [([source], _)], _ = mypyc_build(["--config-file", str(settings), str(twin)], options)
    except SystemExit:
        raise TwinError(located(messages.getvalue().splitlines(), twin.read_text(encoding="utf-8"))) from None
    head, last_include, code = Path(source).read_text(encoding="utf-8").partition('#include "__native_internal.h"\n')
    tuned = twin.with_name("c") / "tuned.c"
    tuned.write_text(f'{head}{last_include}#include "tuning.h"\n{code}', encoding="utf-8")
    return tuned


def own_compiler() -> list[str]:
    """It must take the options of gcc and clang."""
    return shlex.split(os.environ.get("CC") or "cc")


def has_compiler() -> bool:
    """For this Python. Windows has the zip, which is compiled elsewhere."""
    trial = [*own_compiler(), "-I", sysconfig.get_path("include"), "-fsyntax-only", "-x", "c", "-"]
    if sys.platform == "win32" or not shutil.which(trial[0]):
        return False
    return subprocess.run(trial, input=b"#include <Python.h>", capture_output=True).returncode == 0


def build_for_this_python(source: Path, folder: Path) -> Path:
    options = ["-I", sysconfig.get_path("include")]
    options += ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else ["-fno-plt"]
    return build(source, folder / (MODULE + sysconfig.get_config_var("EXT_SUFFIX")), own_compiler(), options)


def build(source: Path, module: Path, compiler: Sequence[str], options: Sequence[str]) -> Path:
    """`CFLAGS` come last, so that `-O0` there makes a quick build to debug."""
    module.parent.mkdir(parents=True, exist_ok=True)
    own = shlex.split(os.environ.get("CFLAGS", ""))
    subprocess.run([*compiler, "-O2", "-g0", *_FLAGS, source, *options, *own, "-o", module], check=True)
    return module
