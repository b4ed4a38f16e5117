"""A real `hitcells serve` on loopback, for benchmarks and tests."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import httpx2

TOKEN = "the-gm-of-this-run"
GM = {"Authorization": f"Bearer {TOKEN}"}
SERVE = ("serve", "--port", "0", "--no-browser", "--lang", "en")


class LiveServer:
    def __init__(
        self, data: Path, *arguments: str, token: str = TOKEN, program: tuple[str, ...] = ("-m", "hitcells")
    ) -> None:
        self.process = subprocess.Popen(
            [sys.executable, *program, *SERVE, "--data", str(data), *arguments],
            env=os.environ | {"HITCELLS_GM_TOKEN": token},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert self.process.stdout
        printed = ""
        while not (found := re.search(r"(http://127\.0\.0\.1:\d+)\S+", printed)):
            line = self.process.stdout.readline()
            if not line:
                raise RuntimeError(f"The server did not start:\n{printed}")
            printed += line
        self.link, self.url = found[0], found[1]
        self.gm = httpx2.Client(base_url=self.url, headers=GM, trust_env=False, timeout=60)

    def stop(self) -> str:
        """Press Ctrl-C, and return what it printed after the link."""
        self.process.send_signal(signal.SIGINT)
        self.process.wait(timeout=60)
        assert self.process.stdout
        with self.process.stdout as printed:
            return printed.read()

    def __enter__(self) -> "LiveServer":
        return self

    def __exit__(self, *_: object) -> None:
        self.gm.close()
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()
