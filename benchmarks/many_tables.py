"""Fifty tables of 20 creatures and six viewers on one server, each at a command a second.

The server's processor time and memory are read on Linux.

uv run python -m benchmarks.many_tables [SECONDS]
"""

import asyncio
import os
import re
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.live_server import LiveServer
from benchmarks.table_play import VIEWERS, Table, percentiles

TABLES = 50


async def keep_playing(table: Table, start: float, seconds: int) -> list[float]:
    """Each delay counts from when the command was due, so that a server which falls behind cannot hide it."""
    delays = []
    for due in (start + second for second in range(seconds)):
        await asyncio.sleep(due - time.perf_counter())
        await table.play()
        delays.append(time.perf_counter() - due)
    return delays


def processor_seconds(server: LiveServer) -> float:
    stat = Path(f"/proc/{server.process.pid}/stat")
    if not stat.exists():
        return 0
    user, system = stat.read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def measure(server: LiveServer, seconds: int) -> None:
    tables = [Table(server) for _ in range(TABLES)]
    for table in tables:
        await table.connect()
    busy = processor_seconds(server)
    before, start = [table.revisions[0] for table in tables], time.perf_counter()
    runs = await asyncio.gather(*(keep_playing(t, start + n / TABLES, seconds) for n, t in enumerate(tables)))
    busy = processor_seconds(server) - busy
    kept = sum(server.gm.get(table.path).json()["revision"] for table in tables) - sum(before)
    print(f"{TABLES} tables of {VIEWERS} viewers: {TABLES * seconds} commands sent, {kept} kept")
    print(percentiles([delay for run in runs for delay in run]))
    status = Path(f"/proc/{server.process.pid}/status")
    if status.exists() and (peak := re.search(r"VmHWM:\s*(\d+)", status.read_text())):
        print(f"the server's processor time: {1000 * busy / TABLES / seconds:.1f} ms a command")
        print(f"the machine's load, this included: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        print(f"the server's peak memory: {int(peak[1]) >> 10} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, LiveServer(Path(folder)) as live:
        asyncio.run(measure(live, int(sys.argv[1]) if sys.argv[1:] else 30))
