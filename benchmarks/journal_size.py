"""The journal's bytes and the processor's time for each command, at the usual size and at ten times it.

uv run python -m benchmarks.journal_size [COMMANDS]
"""

import sys
import time
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.table_play import commands, roster
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from hitcells.table import transactions
from hitcells.table.store import Store


def measure(folder: Path, size: int, count: int) -> None:
    store = Store(folder)
    name = store.create("Benchmark", PRESETS["combined"], parse_sheets(roster(size)))
    campaign = store.get(name)
    empty, started = campaign.path.stat().st_size, time.process_time()
    for number, command in enumerate(islice(commands(list(campaign.state.creatures)), count)):
        campaign.make(partial(transactions.by_gm, body=command), str(number))
    spent = time.process_time() - started
    campaign.close()

    started = time.process_time()
    Store(folder).get(name).view(None, "en")
    opening = time.process_time() - started
    grown = campaign.path.stat().st_size - empty
    print(
        f"{size} creatures, {count:,} commands: {grown // count:,} bytes and {1000 * spent / count:.2f} ms a command;"
        f" it opens in {1000 * opening:.0f} ms",
        flush=True,
    )


if __name__ == "__main__":
    most = int(sys.argv[1]) if sys.argv[1:] else 10_000
    for creatures, length in ((20, most // 10), (20, most), (200, most // 10)):
        with TemporaryDirectory() as data:
            measure(Path(data), creatures, length)
