"""A real nginx with TLS on loopback, set up by the recipe in the manual."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.server.harness import eventually

NAME = "table.example"
DOCS = Path(__file__).parents[2] / "docs"


def recipe(page="remote.md"):
    site = re.search(r"```nginx\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[1]
    return re.sub(r" *#.*", "", site)


@contextmanager
def nginx(folder, upstream):
    """Give the path of the socket that it listens on, which no other test can take, and what trusts its certificate."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl") and hasattr(socket, "AF_UNIX")):
        pytest.skip("No nginx or no openssl.")
    certify = f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={NAME}"
    files = f"-addext subjectAltName=DNS:{NAME} -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{certify} {files}".split(), cwd=folder, check=True, capture_output=True)

    address = folder / "s"
    site = recipe().replace("443", f"unix:{address}").replace("http://127.0.0.1:8612", upstream)
    site = site.replace(f"/etc/ssl/{NAME}", str(folder))
    scratch = " ".join(f"{kind}_temp_path tmp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    alone = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {scratch} {site} }}")
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            assert eventually((folder / "nginx.pid").exists)  # It is written once the socket listens.
            yield str(address), ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()
