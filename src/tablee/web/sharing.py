"""Where friends can reach this server, as a link and as a QR code."""

import ipaddress
import socket
import sys
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr
import segno
from starlette.requests import Request

EVERYWHERE = ("0.0.0.0", "::")
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "hyper-v", "virtual")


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
            return [_url(address, self.port) for address in network_addresses()]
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


def network_addresses() -> list[str]:
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), ipaddress.IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda entry: (entry[0], not entry[1].is_private, entry[1].packed[0] != 192))
    return [str(address) for _, address in found if not (address.is_loopback or address.is_link_local)]


def qr_picture(link: str) -> str:
    return segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr")


def print_qr(link: str) -> None:
    """Black on white whatever the terminal's colours, since not every camera reads a negative."""
    code = segno.make_qr(link, error="l")
    if not sys.stdout.isatty():
        code.terminal(sys.stdout, compact=True, border=2)
    elif sys.platform == "win32":
        code.terminal(border=2)
    else:
        print("\033[97;40m", end="")
        code.terminal(sys.stdout, compact=True, border=2)
        print("\033[0m", end="")
    sys.stdout.flush()


def _is_from_this_machine(request: Request) -> bool:
    return request.url.hostname in ("localhost", "127.0.0.1", "::1", *EVERYWHERE)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
