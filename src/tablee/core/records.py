"""The record format: a whole match as JSON-able data that stands alone."""

import copy
import hashlib
import json
from collections.abc import Mapping
from typing import Any, TypeVar

from tablee.core.errors import InvalidOption, InvalidPosition, InvalidRecord, quote
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.registry import spec_of
from tablee.core.state import OVER, State

FORMAT = 1
SEALED = ("format", "game", "rules", "options", "start", "steps")
KINDS = {int: "a whole number", str: "a text", dict: "an object", list: "a list"}
UNSEAL = "to load a record that you changed on purpose, remove its 'check'"

T = TypeVar("T")


def write(game: Game, start: Json, steps: list[str], state: State) -> Json:
    record: Json = {
        "format": FORMAT,
        "game": game.id,
        "rules": game.rules,
        "options": json.loads(json.dumps(game.options)),  # a copy: `deepcopy` is slow on a track
        "start": copy.deepcopy(start),
        "steps": steps.copy(),
    }
    record["check"] = {"steps": len(steps), "winners": _winners(state), "sha256": _digest(record)}
    return record


def read(record: object) -> tuple[Game, Json, list[str]]:
    """A record's game, start and steps. Only the steps are still to be tried."""
    version = _field(record, "format", int)
    if version != FORMAT:
        raise InvalidRecord(f"the record has format {quote(version)}, and this Tablée reads format {FORMAT}")
    game_id, rules = _field(record, "game", str), _field(record, "rules", int)
    options, start, steps = (
        _field(record, "options", dict),
        _field(record, "start", dict),
        _field(record, "steps", list),
    )
    try:
        spec = spec_of(game_id)
        if not 1 <= rules <= spec.rules:
            raise InvalidRecord(
                f"the record follows rules {quote(rules)} of {spec.id}; the latest here is {spec.rules}"
            )
        game = spec.build(options, rules)
        game.start(start)
    except (InvalidOption, InvalidPosition) as error:
        raise InvalidRecord(f"the record cannot be set up: {error}") from None
    return game, start, steps


def verify(record: Any, end: State) -> None:
    """Catch what legal steps would let through: a lost tail, a changed die, a rule that has drifted."""
    if "check" not in record:
        return
    check = _field(record, "check", dict)
    if check.get("steps") != len(record["steps"]):
        written, found = quote(check.get("steps")), len(record["steps"])
        raise InvalidRecord(
            f"the record was cut or edited: it was saved with {written} steps, and has {found}; {UNSEAL}"
        )
    if check.get("sha256") != _digest(record):
        raise InvalidRecord(f"the record was edited: its content does not match its checksum; {UNSEAL}")
    if check.get("winners") != _winners(end):
        written, replayed = quote(check.get("winners")), _winners(end)
        raise InvalidRecord(f"the record gives its winners as {written}, but its steps lead to {replayed}")


def _field(record: object, key: str, kind: type[T]) -> T:
    if not isinstance(record, Mapping):
        raise InvalidRecord(f"a record is a JSON object, not {quote(record)}")
    if key not in record:
        raise InvalidRecord(f"the record has no {key!r}")
    value = record[key]
    if isinstance(value, bool) or not isinstance(value, kind):
        raise InvalidRecord(f"the record's {key!r} must be {KINDS[kind]}, not {quote(value)}")
    return value


def _winners(state: State) -> list[int] | None:
    return state.outcome()["winners"] if state.player == OVER else None


def _digest(record: Json) -> str:
    content = json.dumps([record[key] for key in SEALED], sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(content.encode()).hexdigest()
