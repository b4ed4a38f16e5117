"""What `hitcells.exe` runs. A double click opens the table, and with arguments it is the `hitcells` command."""

import sys
import traceback
from contextlib import suppress
from pathlib import Path

# Not from the catalogue, since the fault may be that the package does not load.
LAST_WORDS = "\nPress Enter to close this window.\nНажмите Enter, чтобы закрыть это окно."
INTERRUPTED = 130


def main(arguments: list[str]) -> int:
    is_dropped_on = len(arguments) == 1 and Path(arguments[0]).is_absolute()  # With a scenario's file.
    is_clicked = is_dropped_on or not arguments
    try:
        from hitcells import cli

        code = cli.main(["serve", *arguments] if is_clicked else arguments)
    except Exception:
        traceback.print_exc()
        code = 1
    if is_clicked and code not in (0, INTERRUPTED):  # The window would close with the program.
        with suppress(EOFError, KeyboardInterrupt):
            input(LAST_WORDS)
    return code


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
