"""`hitcells` with a second loopback address standing in for the home network, so that no test listens on a real one."""

import socket
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from hitcells.cli import main
from hitcells.server import door

HOME = "127.0.0.2"


def adapters(**addresses):
    return [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]


def program():
    """The arguments for Python."""
    try:
        socket.create_server((HOME, 0)).close()
    except OSError:
        pytest.skip("This system has one loopback address.")
    return ("-m", __name__)


if __name__ == "__main__":
    door.EVERYWHERE = HOME
    ifaddr.get_adapters = lambda: adapters(**{"Famatech Radmin VPN": "26.1.2.3", "Wi-Fi": "192.168.1.5"})
    sys.exit(main())
