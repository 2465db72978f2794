"""Taking a port, and working out the addresses at which it can be reached."""

from __future__ import annotations

import contextlib
import errno
import ipaddress
import socket
import sys

import psutil
from pydantic import HttpUrl, TypeAdapter, ValidationError

from barpoint import InvalidError
from barpoint.rules.errors import excerpt


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise InvalidError("port_taken.server", port=port) from None
        if number == errno.EACCES:
            raise InvalidError("cannot_listen.port", host=excerpt(host), port=port) from None
        raise InvalidError("cannot_listen", host=excerpt(host)) from None
    if sys.platform == "linux":  # drop a peer that has stopped reading, and free what it holds
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    # Only if the protocol is named does asyncio turn off Nagle's algorithm, which costs 40 ms.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def allow_open_files(count: int) -> None:
    """Each connection is an open file, and the usual limit is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(count, hard)), hard))


def read_public_url(text: str) -> str:
    """A scheme, a host and perhaps a port, written as a browser would write them."""
    with contextlib.suppress(ValidationError):
        url = TypeAdapter(HttpUrl).validate_python(text)
        has_more = url.username or url.password or url.query or url.fragment or url.path != "/"
        if not has_more and url.port:
            return str(url).rstrip("/?#")
    raise InvalidError("public_url")


def local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    return _url(host, port)


def network_url(listener: socket.socket) -> str | None:
    """Where other machines reach the server, if they can."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_loopback:
        return None
    return _url(_own_address() if address.is_unspecified else host, port)


def _own_address() -> str:
    """The machine's address on the home network, or else its name."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        ipaddress.ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    # Home routers hand out 192.168 or 10; 172 is usually a bridge to containers.
    usable.sort(key=lambda each: (not each.startswith("192.168."), each.startswith("172.")))
    return usable[0] if usable else socket.gethostname()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
