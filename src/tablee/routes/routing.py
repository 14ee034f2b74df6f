"""Binds a function to an address. Its parameters are the visit, then a `body`, parts of the path and of the query."""

import inspect
import json
import logging
import re
from collections.abc import Awaitable, Callable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from tablee.core.errors import TableeError
from tablee.core.messages import N_, quote
from tablee.display.editing import fault_behind
from tablee.routes.errors import MISUNDERSTOOD, Malformed
from tablee.routes.visit import Answer, Visit

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Answer]])

log = logging.getLogger(__name__)


class Route:
    def __init__(self, method: str, path: str, handler: Callable[..., Awaitable[Answer]]) -> None:
        self.method, self.path, self._handler = method, path, handler

    def match(self, path: str) -> dict[str, str] | None:
        """The parts of a path that fits this route's."""
        wanted, given = self.path.split("/"), path.split("/")
        if len(wanted) != len(given):
            return None
        pairs = list(zip(wanted, given, strict=True))
        parts = {name.strip("{}"): text for name, text in pairs if re.fullmatch(r"{\w+}", name) and text}
        return parts if all(name == text or name.strip("{}") in parts for name, text in pairs) else None

    async def answer(self, visit: Visit, parts: Mapping[str, str]) -> Answer:
        arguments = {}
        for name, (read, is_required) in self._parameters.items():
            if name == "body":
                arguments[name] = _body(read, await visit.json())
            elif (text := parts.get(name, visit.query.get(name))) is not None or is_required:
                arguments[name] = _value(read, name, text)
        try:
            return await self._handler(visit, **arguments)
        except Exception as error:
            if isinstance(error, TableeError) or not (fault := fault_behind(error)):
                raise
            log.exception("%s cannot be shown", self.path)
            raise fault from error

    @cached_property
    def _parameters(self) -> dict[str, tuple[Callable[[Any], Any], bool]]:
        _, *parameters = inspect.signature(self._handler).parameters.values()
        return {
            each.name: (TypeAdapter(each.annotation).validate_python, each.default is each.empty) for each in parameters
        }


class Routes(list[Route]):
    def __init__(self, prefix: str = "") -> None:
        self._prefix = prefix

    def get(self, path: str) -> Callable[[Handler], Handler]:
        return self._adder("GET", path)

    def post(self, path: str) -> Callable[[Handler], Handler]:
        return self._adder("POST", path)

    def _adder(self, method: str, path: str) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.append(Route(method, self._prefix + path, handler))
            return handler

        return add


def _body(read: Callable[[Any], Any], content: bytes) -> Any:
    try:
        return read(json.loads(content))
    except (ValueError, RecursionError):
        raise Malformed(MISUNDERSTOOD) from None


def _value(read: Callable[[Any], Any], name: str, text: str | None) -> Any:
    try:
        return read(text)
    except ValidationError:
        raise Malformed(N_("in this address, {name} is missing or has a wrong value"), name=quote(name)) from None
