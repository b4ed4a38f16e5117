"""Builds the portable zip for Windows, on Linux or macOS: `uv run --group windows python -m windows.build`.

It needs uv and micromamba. Python comes from conda-forge, and zig compiles the simulator.
"""

import argparse
import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import Distribution, distribution, distributions, version
from importlib.resources import files
from pathlib import Path

import twin
from twin import compiling
from twin.inference import MODULE
from twin.translating import translate

ROOT = Path(__file__).parents[1]
WORK = ROOT / "build" / "windows"
PYTHON = "3.13"
TAG = PYTHON.replace(".", "")
PLATFORM = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON, "--only-binary", ":all:")

# Windows 10 has its own C runtime. `_wmi` only speeds up `platform`, and crashes Wine.
UNWANTED_BINARIES = re.compile(r"api-ms-|ucrt|tcl|tk|_tk|msvcp|concrt|vcamp|vccorlib|vcomp|.*_test|xxlimited|_wmi")
UNWANTED_LIBRARY = ("site-packages", "test", "idlelib", "tkinter", "turtle*", "ensurepip", "pydoc_data", "*.pyc")
UNBUNDLED = {"ca-certificates", "pip", "python_abi", "tk", "tzdata", "ucrt", "vcomp14"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plain", action="store_true", help="leave the simulator uncompiled, which is much quicker")
    is_plain = parser.parse_args().plain
    if not shutil.which("micromamba"):
        sys.exit("The zip's Python comes from conda-forge: install micromamba.")

    folder = WORK / "hitcells"
    shutil.rmtree(folder, ignore_errors=True)
    theirs, ours = conda_python("win-64", "--platform", "win-64"), conda_python("host") / "bin" / "python"
    packages = folder / "python" / "Lib" / "site-packages"
    add_python(theirs, ours, folder / "python")
    add_packages(ours, packages)
    if not is_plain:
        add_twin(theirs, packages / "hitcells" / "analysis")
    add_launcher(folder / "hitcells.exe")
    add_licences(theirs, packages, folder / "licences")
    for name in ("docs", "examples"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "windows" / "README.txt", folder)

    stem = ROOT / "dist" / f"hitcells-{version('hitcells')}-windows{'-plain' * is_plain}"
    archive = Path(shutil.make_archive(str(stem), "zip", WORK, folder.name))
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=ROOT, env=os.environ | {"HITCELLS_COMPILE": ""}, stdout=subprocess.DEVNULL)


def conda_python(name: str, *options: str) -> Path:
    if not (WORK / name).exists():
        run("micromamba", "create", "-qy", "-p", WORK / name, "-c", "conda-forge", *options, f"python={PYTHON}")
    return WORK / name


def precompile(python: Path, folder: Path, *options: str) -> None:
    """Or every start would take seconds. Unpacking changes the files' times, so those must not be checked."""
    run(python, "-m", "compileall", "-qf", "--invalidation-mode", "unchecked-hash", "-s", folder, *options, folder)


def add_python(theirs: Path, ours: Path, into: Path) -> None:
    """The standard library goes as one file: Explorer is slow to unpack thousands."""
    into.mkdir(parents=True)
    for pattern in ("python.exe", "*.dll", "DLLs/*.pyd", "Library/bin/*.dll"):
        for file in theirs.glob(pattern):
            if not UNWANTED_BINARIES.match(file.name):
                shutil.copy(file, into)

    library = WORK / "library"
    shutil.rmtree(library, ignore_errors=True)
    shutil.copytree(theirs / "Lib", library, ignore=shutil.ignore_patterns(*UNWANTED_LIBRARY))
    precompile(ours, library, "-b")
    with zipfile.ZipFile(into / f"python{TAG}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(library.rglob("*.pyc")):
            archive.write(file, file.relative_to(library))
    # With this file, no other Python on the machine has any say, nor do its settings.
    (into / f"python{TAG}._pth").write_text(f"python{TAG}.zip\n.\nLib/site-packages\n", encoding="utf-8")


def add_packages(ours: Path, into: Path) -> None:
    wheels, locked = WORK / "wheel", WORK / "requirements.txt"
    run("uv", "build", "-q", "--wheel", "--clear", "--out-dir", wheels)
    run("uv", "export", "-q", "--locked", "--no-dev", "--no-emit-project", "--no-hashes", "-o", locked)
    run("uv", "pip", "install", "-q", *PLATFORM, "--target", into, "-r", locked, *wheels.glob("*.whl"))
    shutil.rmtree(into / "bin")
    for file in (into / ".lock", *into.glob("*/direct_url.json")):  # That one has a path of this machine.
        file.unlink(missing_ok=True)
    precompile(ours, into)


def add_twin(theirs: Path, into: Path) -> None:
    source = translate(twin.write(WORK / "twin"), PYTHON)
    zig = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-s"]
    python = ["-DMS_WIN64", "-I", str(theirs / "include"), str(theirs / "libs" / f"python{TAG}.lib")]
    shutil.copy(compiling.build(source, WORK / "twin" / f"{MODULE}.pyd", zig, python), into)


def add_launcher(program: Path) -> None:
    """As pip makes a command: distlib's stub, the line that names its Python, and a zip for that to run."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.write(ROOT / "windows" / "launcher.py", "__main__.py")
    line = rb"#!<launcher_dir>\python\python.exe -X utf8" + b"\n"  # Or Russian in a pipe would be question marks.
    program.write_bytes(files("distlib").joinpath("t64.exe").read_bytes() + line + script.getvalue())


def add_licences(theirs: Path, packages: Path, into: Path) -> None:
    for record in theirs.glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        texts = Path(package["extracted_package_dir"], "info", "licenses")
        if package["name"] not in UNBUNDLED and texts.exists():  # SQLite is in the public domain.
            shutil.copytree(texts, into / package["name"], ignore=shutil.ignore_patterns("*.DOCX", "*.RTF"))
    # The launcher is distlib's, and the compiled simulator holds some of mypyc and of zig's C runtime.
    for each in (*distributions(path=[str(packages)]), *map(distribution, ("distlib", "mypy", "ziglang"))):
        if each.name != "hitcells":
            (into / f"{each.name}.txt").write_text(licence_of(each), encoding="utf-8")
    shutil.copy(packages / "hitcells/server/static/assets/licences.txt", into / "browser-client.txt")


def licence_of(package: Distribution) -> str:
    found = [file for file in package.files or () if re.match(r"LICEN[CS]E|COPYING|NOTICE", file.name, re.IGNORECASE)]
    if not found:
        sys.exit(f"{package.name} comes with no licence, so it cannot be bundled.")
    return "\n\n".join(f"== {file}\n\n{file.read_binary().decode(errors='replace')}" for file in found)


if __name__ == "__main__":
    main()
