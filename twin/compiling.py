"""From C to an extension module."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path

from mypyc.build import include_dir

from twin.inference import MODULE

_FLAGS = [
    "-shared", "-fPIC", "-fvisibility=hidden", "-w", "-DNDEBUG", "-fwrapv", "-fno-strict-aliasing",
    "-ffp-contract=off",  # A fused multiply-add rounds once where Python rounds twice, and a bot may choose otherwise.
    "-I", include_dir(), "-I", str(Path(__file__).with_name("tuning")),
]  # fmt: skip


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
