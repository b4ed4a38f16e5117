"""The addresses at which the table is reached: this machine's networks, and a public name in front of it."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
from msgspec import Struct

from hitcells.text.language import Phrase, Problem

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "zt")
_VIRTUAL_ON_WINDOWS = ("virtual", "hyper-v", "vpn", "vmware", "hamachi", "zerotier", "wireguard", "tunnel", "tap-")
_USUAL_PORTS = {"http": 80, "https": 443}
_NAME = re.compile(r"[\w-]+(\.[\w-]+)*", re.ASCII)


class Network(Struct):
    name: str  # The adapter's, as the system calls it.
    address: str


class PublicUrl(NamedTuple):
    """Where a tunnel or a reverse proxy shows the table, spelled as a browser would spell it."""

    origin: str
    name: str

    @property
    def secure(self) -> bool:
        return self.origin.startswith("https:")


def networks() -> list[Network]:
    """List this machine's networks, the likeliest to be the home one first. Nothing is sent."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback and not address.is_link_local:
                oddness = (virtual, not address.is_private, not str(address).startswith("192.168."))
                found.append((oddness, address, adapter.nice_name))
    return [Network(name, str(address)) for _, address, name in sorted(found)]


def public_url(text: str) -> PublicUrl:
    with suppress(ValueError):
        url = urlsplit(text.strip())
        host = url.hostname or ""
        name = f"[{IPv6Address(host)}]" if ":" in host else host.encode("idna").decode()
        bare = url.path in ("", "/") and not url.query and not url.fragment and url.username is None
        if url.scheme in _USUAL_PORTS and bare and url.port != 0 and (":" in host or _NAME.fullmatch(name)):
            port = "" if url.port in (None, _USUAL_PORTS[url.scheme]) else f":{url.port}"
            return PublicUrl(f"{url.scheme}://{name}{port}", name)
    raise Problem(
        Phrase("--public-url takes an address with no path, such as https://table.example, not {given}.", given=text)
    )
