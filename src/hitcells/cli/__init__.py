"""The `hitcells` command: its arguments go in, and whatever goes wrong comes out as a plain sentence."""

import errno
import os
import sys
from collections.abc import Sequence

import typer

from hitcells.cli import terminal, usage
from hitcells.cli.app import app
from hitcells.cli.misuse import misuse
from hitcells.text.language import Phrase, Problem

WRONG_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit code."""
    terminal.prepare_streams()
    try:
        code = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except Problem as problem:
        terminal.warn(problem.phrase)
        return WRONG_INPUT
    except KeyboardInterrupt:
        terminal.warn(Phrase("Stopped by Ctrl-C."))
        return INTERRUPTED
    except OSError as error:
        return _report(error)
    return code


def _dispatch(arguments: list[str]) -> int:
    arguments = terminal.take_language(arguments)
    root = typer.main.get_command(app)
    if arguments == ["--version"]:
        print(_version())
    elif usage.wants_help(root, arguments):
        print(usage.help_page(root, arguments))
    else:
        try:
            with root.make_context("hitcells", list(arguments)) as context:
                root.invoke(context)
        except typer.Exit as stop:
            return stop.exit_code
        except typer.TyperException as error:
            raise Problem(misuse(root, arguments, error)) from None
    return 0


def _version() -> str:
    from importlib.metadata import version

    from hitcells.analysis.native import is_compiled

    kind = Phrase("compiled simulator") if is_compiled() else Phrase("plain Python")
    return f"hitcells {version('hitcells')} ({kind.say(terminal.language())})"


def _report(error: OSError) -> int:
    # Windows calls a closed pipe an invalid argument.
    if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL and not error.filename):
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED

    from hitcells.scenario.decoding import file_trouble

    terminal.warn(file_trouble(error))
    return WRONG_INPUT
