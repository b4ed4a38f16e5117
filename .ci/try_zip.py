"""Try the unpacked Windows zip under Wine, as a GM would: `python try_zip.py FOLDER`."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from try_installed import TOKEN, fetch, try_table

# The browser is a program that does nothing.
ENVIRONMENT = os.environ | {"HITCELLS_GM_TOKEN": TOKEN, "BROWSER": "cmd /c rem %s", "LC_ALL": "C.UTF-8"}


def start(folder: Path, *arguments: str) -> "subprocess.Popen[str]":
    """Wine's Python takes pipes for its streams, and no files."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = ["wine", str(folder / "hitcells.exe"), *arguments]
    return subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, encoding="utf-8", **pipes)


def run(folder: Path, *arguments: str, code: int = 0) -> str:
    program = start(folder, *arguments)
    said = program.communicate(timeout=600)[0]
    expect(program.returncode == code, f"{arguments} ended with {program.returncode}:\n{said}")
    return said


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise SystemExit(otherwise)


@contextmanager
def double_click(folder: Path) -> Iterator[str]:
    """Yield the table's address, and stop it with the GM's button."""
    with start(folder) as server:
        try:
            first = server.stdout.readline()
            expect(origin := re.search(r"http://127\.0\.0\.1:\d+", first), f"No link in: {first}")
            yield origin[0]
            fetch(f"{origin[0]}/api/server/stop", {})
            said = server.communicate(timeout=60)[0]
            expect(server.returncode == 0, f"The server ended with {server.returncode}:\n{said}")
        finally:
            server.kill()


def try_an_evening(folder: Path) -> None:
    with double_click(folder) as origin:
        try_table(origin)
        expect(origin in run(folder), "A second double click did not find the table.")
        creatures = {"bran": {"name": "Бран", "max_hp": 30}, "orc": {"srd": "orc"}}
        made = fetch(f"{origin}/api/campaigns", {"rules": "srd", "creatures": creatures})
        campaign = f"/api/campaigns/{json.loads(made)['id']}"
        fetch(f"{origin}{campaign}/commands", {"request_id": "1", "damage": {"target": "bran", "amount": 13}})
        expect(b'"fights":20' in fetch(f"{origin}{campaign}/simulate", {"fights": 20}), "The table did not simulate.")

    newer = Path(shutil.copytree(folder, folder.with_name("новая версия")))
    with double_click(newer) as origin:
        bran = json.loads(fetch(origin + campaign))["creatures"]["bran"]
        expect((bran["name"], bran["hp"]) == ("Бран", 17), f"Another copy found this: {bran}")


def try_commands(folder: Path) -> None:
    simulate = ("simulate", "examples/ready-party.yaml", "--fights", "40", "--json", "--workers")
    expect(run(folder, *simulate, "2") == run(folder, *simulate, "1"), "Two workers and one disagree.")
    expect("Сценарий" in run(folder, "run", "--help", "--lang", "ru"), "Russian does not get through a pipe.")
    expect("Enter" in run(folder, r"C:\нет такого.yaml", code=2), "A fault would close the window.")


if __name__ == "__main__":
    try_an_evening(Path(sys.argv[1]))
    try_commands(Path(sys.argv[1]))
    print("The zip serves, plays, restarts and simulates.")
