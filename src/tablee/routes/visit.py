"""One request as a route sees it, whichever door it came by, and the answers that a route can give."""

from collections.abc import AsyncIterator, Mapping
from typing import NamedTuple, Protocol

from pydantic_core import to_json

from tablee.core.errors import TableeError
from tablee.tables.referee import Referee

HTML, JSON = "text/html", "application/json"


class Visit(Protocol):
    """`address` is the caller's, by which rates are counted. `is_shared` says whether other devices can come."""

    @property
    def referee(self) -> Referee: ...
    @property
    def token(self) -> str: ...
    @property
    def language(self) -> str: ...
    @property
    def address(self) -> str: ...
    @property
    def query(self) -> Mapping[str, str]: ...
    @property
    def is_shared(self) -> bool: ...

    def link(self, path: str) -> str:
        """For a friend to open."""

    def qr(self, link: str) -> str:
        """As SVG."""

    def invite(self, path: str) -> None:
        """Told of each new table that has a free seat."""

    async def json(self) -> bytes:
        """The body, if it was sent as JSON."""

    def chunks(self, largest: int, too_large: TableeError) -> AsyncIterator[bytes]:
        """The body, as it arrives."""


class Answer(NamedTuple):
    content: str | bytes
    media_type: str
    status: int = 200


def page(html: str, status: int = 200) -> Answer:
    return Answer(html, HTML, status)


def data(content: object, status: int = 200) -> Answer:
    return Answer(to_json(content), JSON, status)
