"""`python -m twin check` tries the twin without compiling it, and `python -m twin compile` compiles it too."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from twin import write
from twin.compiling import build_for_this_python
from twin.gather import TwinError
from twin.translating import translate

FOLDER = Path(__file__).parents[1] / "build" / "twin"


def main() -> int | str:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("check", "compile"))
    job = parser.parse_args().job
    try:
        twin = write(FOLDER)
        source = translate(twin)
    except TwinError as error:
        return f"{error}\nThe twin is {FOLDER}. See docs/architecture.md, “The twin”."
    if job == "compile":
        twin = build_for_this_python(source, FOLDER / "compiled")
        print(f"To use it, set HITCELLS_TWIN={twin.parent}")
    trial = [sys.executable, str(Path(__file__).with_name("same_fights.py"))]
    return subprocess.call(trial, env=os.environ | {"HITCELLS_TWIN": str(twin.parent)})


sys.exit(main())
