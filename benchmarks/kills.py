"""Kill the server at random moments under a stream of commands, and check what it kept.

uv run python -m benchmarks.kills [KILLS]
"""

import sys
import threading
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx2

from benchmarks.live_server import LiveServer

FULL_HP = 1_000_000
PAIR = {"left": {"max_hp": FULL_HP}, "right": {"max_hp": FULL_HP}}


def blow(number: int) -> dict[str, object]:
    """It hurts two creatures, so half of it would show."""
    return {"area": {"targets": list(PAIR), "amount": 1}, "request_id": f"blow-{number}"}


def blows_kept(server: LiveServer, path: str) -> int:
    view = server.gm.get(path).raise_for_status().json()
    left, right = (FULL_HP - creature["hp"] for creature in view["creatures"].values())
    assert left == right == view["revision"], f"half a command: {left}, {right}, revision {view['revision']}"
    return int(left)


def survive(data: Path, kills: int, seed: int = 0) -> int:
    """Return how many commands were acknowledged."""
    random, path, acknowledged = Random(seed), "", 0
    for life in range(kills + 1):
        with LiveServer(data) as server:
            if not path:
                created = server.gm.post("/api/campaigns", json={"rules": "srd", "creatures": PAIR})
                path = f"/api/campaigns/{created.json()['id']}"
            kept = blows_kept(server, path)
            assert kept in (acknowledged, acknowledged + 1), f"{acknowledged} acknowledged, {kept} kept"

            # The command that was in flight is sent again, and must count once whether or not it had been kept.
            server.gm.post(f"{path}/commands", json=blow(acknowledged)).raise_for_status()
            acknowledged += 1
            assert blows_kept(server, path) == acknowledged
            if life == kills:
                break

            killer = threading.Timer(random.uniform(0.01, 0.4), server.process.kill)
            killer.start()
            try:
                while True:
                    server.gm.post(f"{path}/commands", json=blow(acknowledged)).raise_for_status()
                    acknowledged += 1
            except httpx2.TransportError:
                killer.join()
    return acknowledged


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    with TemporaryDirectory() as folder:
        print(f"{count} kills, {survive(Path(folder), count)} commands acknowledged: none lost, halved or doubled")
