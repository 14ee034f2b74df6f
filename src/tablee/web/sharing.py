"""Where friends can reach this server, as a link and as a QR code."""

import io
import ipaddress
import re
import socket
import sys
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr
import segno
from starlette.requests import Request

EVERYWHERE = ("0.0.0.0", "::")
# Linux and macOS give an interface's short name, and Windows its driver's description.
VIRTUAL_ADAPTER = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|cni|vme?net|vnic|vbox|u?tun|tap|wg|zt|feth|ipsec|ppp)"
    r"|virtual|hyper-v|vmware|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|anyconnect|loopback|bluetooth",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Site:
    """`host` and `port` are where the server listens, and `public` its address behind a proxy, if it has one."""

    host: str = "127.0.0.1"
    port: int = 8000
    public: str | None = None
    given_name: str = ""

    @property
    def local(self) -> str:
        return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host), self.port)

    @property
    def shared(self) -> list[str]:
        """The addresses that other devices can try, the likeliest first. Looked up anew, since a laptop moves."""
        if self.public:
            return [self.public]
        if self.host in EVERYWHERE:
            version = 6 if self.host == "::" and not socket.has_dualstack_ipv6() else 4
            return [_url(address, self.port) for address in network_addresses(version)]
        return [] if ipaddress.ip_address(self.host).is_loopback else [self.local]

    @property
    def names(self) -> set[str]:
        machine = socket.gethostname().lower()
        given = (self.given_name.lower(), urlsplit(self.public or "").hostname)
        return {machine, f"{machine.partition('.')[0]}.local", *filter(None, given)}

    def link(self, request: Request, path: str) -> str:
        """An address that worked for this visitor works for their friends, unless it means "this machine"."""
        bases = self.shared if self.public or _is_from_this_machine(request) else []
        return next(iter(bases), str(request.base_url)) + path.lstrip("/")

    def show_in_terminal(self, request: Request, path: str) -> None:
        """Only for a table made at this machine, and never into a log: the link lets anyone watch and sit down."""
        if sys.stdout.isatty() and _is_from_this_machine(request) and not self.public and self.shared:
            print(f"\nA table waits for friends at {self.link(request, path)}")
            print_qr(self.link(request, path))


def network_addresses(version: int = 4) -> list[str]:
    """The likeliest first. One that ends in 1 is often this machine's on a network that it has made for itself."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(VIRTUAL_ADAPTER.search(adapter.nice_name))
        for each in adapter.ips:
            address = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if address.version == version and not (address.is_loopback or address.is_link_local):
                rank = (is_virtual, address.packed[-1] == 1, not address.is_private, address.packed[0] != 192)
                ranked.append((rank, str(address)))
    return [address for _, address in sorted(ranked, key=lambda entry: entry[0])]


def qr_picture(link: str) -> str:
    """The mask is fixed, since trying all eight takes the event loop tens of milliseconds."""
    return segno.make_qr(link, error="m", mask=2).svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr")


def print_qr(link: str) -> None:
    """Black on white whatever the terminal's colours, since not every camera reads a negative.

    In half blocks: segno's other drawing is of coloured spaces, and comes out blank on Windows.
    """
    from rich.console import Console

    drawing = io.StringIO()
    segno.make_qr(link, error="l").terminal(drawing, compact=True, border=2)
    Console().out(drawing.getvalue(), style="bright_white on black", highlight=False, end="")


def _is_from_this_machine(request: Request) -> bool:
    return request.url.hostname in ("localhost", "127.0.0.1", "::1", *EVERYWHERE)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
