"""The table's dice, seeded by the name of the test, so that no test passes or fails by luck.

`python -m tests.luck FILE ARGUMENTS` is the command line with such dice, for the test that FILE names at the time.
"""

import sys
from collections import Counter
from pathlib import Path

from hitcells.ports import HandPort, SeededPort
from hitcells.table import history


def seeded_ports(test_name):
    commands = Counter()

    def table_port():
        name = test_name()
        commands[name] += 1
        return HandPort(SeededPort(f"{name} {commands[name]}"))

    return table_port


if __name__ == "__main__":
    from hitcells.cli import main

    history.table_port = seeded_ports(Path(sys.argv[1]).read_bytes)
    sys.exit(main(sys.argv[2:]))
