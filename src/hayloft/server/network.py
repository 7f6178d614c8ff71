"""The socket to listen on, and the addresses that reach it. Nothing here connects to anything."""

import errno
import re
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr

from hayloft.engine.errors import HayloftError, quoted

DEFAULT_PORT = 4295  # HAYL on a telephone's keys

# Linux and macOS give short names, Windows the maker's description.
_VIRTUAL = re.compile(
    r"^(br-|cni|flannel|lx[cd]|incus|podman|veth|virbr|vnic|vmnet|tun|tap|utun|wg|zt|ppp|ipsec|awdl|bridge1)"
    r"|docker|vbox|virtual|vmware|hyper-v|parallels|vpn|tailscale|wireguard|wintun|zerotier|nordlynx"
    r"|anyconnect|hamachi|tunnel|bluetooth",
    re.IGNORECASE,
)
_PHYSICAL = re.compile(r"^(wl|en|eth)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe", re.IGNORECASE)


class PortRefused(HayloftError):
    """This port cannot be had, though another might."""


def listen(host: str, port: int) -> socket.socket:
    """A socket that listens on exactly this host and port, or a HayloftError that says why not."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM) if host.strip() else []
    except (OSError, ValueError):
        found = []
    if not found:
        raise HayloftError(f"the host {quoted(host)} is no address or known name. Try --host 0.0.0.0.")
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    try:
        if port and address[0] == "0.0.0.0":
            # macOS and Windows would let us bind beside a program that holds only the browser's address.
            _bind(family, ("127.0.0.1", port)).close()
        return _bind(family, address)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "is already in use"
        elif isinstance(error, PermissionError):
            cause = "is reserved by the system"
        elif error.errno == errno.EADDRNOTAVAIL:
            raise HayloftError(f"the host {quoted(host)} is not an address of this computer.") from error
        else:
            raise HayloftError(f"cannot listen on the host {quoted(host)}: {error.strerror}.") from error
        raise PortRefused(f"port {port} {cause}. Choose another, or leave out --port.") from error


def listen_near(host: str, port: int) -> socket.socket:
    """Listen on `port` if it is free, else on one just above it, else on any."""
    for candidate in range(port, min(port + 20, 65536)):
        with suppress(PortRefused):
            return listen(host, candidate)
    return listen(host, 0)


def _bind(family: socket.AddressFamily, address: tuple[object, ...]) -> socket.socket:
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    sock = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform == "win32":
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:  # a restart gets its port back at once
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if address[0] == "::":
            sock.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        sock.bind(address)
        sock.listen(socket.SOMAXCONN)
    except OSError:
        sock.close()
        raise
    return sock


def lan_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be on the home or school network first.

    Those of containers, VPNs and virtual machines are listed only if there are no others.
    """
    if adapters is None:
        try:
            adapters = ifaddr.get_adapters()
        except OSError:
            return []
    ranks: dict[str, tuple[bool, ...]] = {}
    for adapter in adapters:
        name = adapter.nice_name
        for text in (entry.ip for entry in adapter.ips if isinstance(entry.ip, str)):
            ip = IPv4Address(text)
            if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified):
                ranks[text] = (
                    bool(_VIRTUAL.search(name)),
                    not _PHYSICAL.search(name),
                    not ip.is_private,
                    not text.startswith("192.168."),
                )
    ranked = sorted(ranks, key=ranks.__getitem__)
    return [text for text in ranked if not ranks[text][0]] or ranked


def urls(bound: str, port: int) -> tuple[str, list[str]]:
    """For a socket bound to this address: the URL for this computer, and those for other devices."""

    def url(host: str) -> str:
        return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"

    ip = ip_address(bound)
    if ip.is_unspecified:
        return url("127.0.0.1"), [url(host) for host in lan_addresses()]
    return url(bound), [] if ip.is_loopback else [url(bound)]
