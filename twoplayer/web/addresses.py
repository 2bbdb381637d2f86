"""Where the server can be reached. Finding that out contacts nobody."""

import re
import socket
from ipaddress import IPv4Address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

LOOPBACK = "127.0.0.1"
# Adapters of containers, virtual machines and tunnels, which a phone cannot reach.
_VIRTUAL = re.compile("br-|bridge|docker|tailscale|tun|vbox|veth|vir|vmnet|wg")


class Site(NamedTuple):
    """The addresses of one run of the server."""

    url: str  # that invitations carry, with a final slash
    hosts: frozenset[str]  # that a request may name
    loopback_only: bool


def find_site(port: int, lan: bool = False, url: str | None = None) -> Site:
    """Return the addresses that follow from the options."""
    hosts = {LOOPBACK, "localhost"}
    addresses = _lan_addresses() if lan else []
    if lan:
        name = socket.gethostname().lower()
        hosts |= {*addresses, name, f"{name}.local"}
    if url:
        return Site(url, frozenset({*hosts, urlsplit(url).hostname or ""}), False)
    best = addresses[0] if addresses else LOOPBACK
    return Site(f"http://{best}:{port}/", frozenset(hosts), not addresses)


def _lan_addresses() -> list[str]:
    """List the machine's IPv4 addresses but loopback, the likeliest to serve first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_VIRTUAL.search(adapter.nice_name.lower()))
        for text in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            ip = IPv4Address(text)
            if not ip.is_loopback:
                at_home = text.startswith("192.168.")
                ranked.append((ip.is_link_local, virtual, not at_home, text))
    return [text for *_, text in sorted(ranked)]
