"""The record format: a whole match as JSON-able data that stands alone."""

import copy
import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from tablee.core.errors import InvalidOption, InvalidPosition, InvalidRecord
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.messages import N_, quote
from tablee.core.registry import spec_of
from tablee.core.spec import GameSpec
from tablee.core.state import OVER, State

FORMAT = 1
SEALED = ("format", "game", "rules", "options", "start", "steps")
WRONG_KIND = {
    int: N_("the record's {key} must be a whole number, not {value}"),
    str: N_("the record's {key} must be a text, not {value}"),
    dict: N_("the record's {key} must be an object, not {value}"),
    list: N_("the record's {key} must be a list, not {value}"),
}
CUT = N_(
    "the record was cut or edited: it was saved with {written} steps, and has {found}; "
    "to load a record that you changed on purpose, remove its 'check'"
)
EDITED = N_(
    "the record was edited: its content does not match its checksum; "
    "to load a record that you changed on purpose, remove its 'check'"
)

T = TypeVar("T")


def unsealed(game: Game, start: Json, steps: list[str]) -> Json:
    """A record with no `check`, which shares its parts with the caller. It is quick even for a large track."""
    return {
        "format": FORMAT,
        "game": game.id,
        "rules": game.rules,
        "options": game.options,
        "start": start,
        "steps": steps,
    }


def write(game: Game, start: Json, steps: list[str], state: State) -> Json:
    record = unsealed(game, copy.deepcopy(start), steps.copy())
    record["options"] = json.loads(json.dumps(game.options))  # a copy: `deepcopy` is slow on a track
    record["check"] = {"steps": len(steps), "winners": _winners(state), "sha256": _digest(record)}
    return record


def read(record: object, build: Callable[[GameSpec, Json, int], Game] = GameSpec.build) -> tuple[Game, Json, list[str]]:
    """A record's game, start and steps. Only the steps are still to be tried."""
    version = _field(record, "format", int)
    if version != FORMAT:
        wording = N_("the record has format {found}, and this Tablée reads format {known}")
        raise InvalidRecord(wording, found=quote(version), known=FORMAT)
    game_id, rules = _field(record, "game", str), _field(record, "rules", int)
    options, start, steps = (
        _field(record, "options", dict),
        _field(record, "start", dict),
        _field(record, "steps", list),
    )
    try:
        spec = spec_of(game_id)
        if not 1 <= rules <= spec.rules:
            wording = N_("the record follows rules {found} of {game}; the latest here is {known}")
            raise InvalidRecord(wording, found=quote(rules), game=spec.id, known=spec.rules)
        game = build(spec, options, rules)
        game.start(start)
    except (InvalidOption, InvalidPosition) as error:
        raise InvalidRecord(N_("the record cannot be set up: {cause}"), cause=error) from None
    return game, start, steps


def verify(record: Any, end: State) -> None:
    """Catch what legal steps would let through: a lost tail, a changed die, a rule that has drifted."""
    if "check" not in record:
        return
    check = _field(record, "check", dict)
    if check.get("steps") != len(record["steps"]):
        raise InvalidRecord(CUT, written=quote(check.get("steps")), found=len(record["steps"]))
    if check.get("sha256") != _digest(record):
        raise InvalidRecord(EDITED)
    if check.get("winners") != _winners(end):
        wording = N_("the record gives its winners as {written}, but its steps lead to {found}")
        raise InvalidRecord(wording, written=quote(check.get("winners")), found=_winners(end))


def _field(record: object, key: str, kind: type[T]) -> T:
    if not isinstance(record, Mapping):
        raise InvalidRecord(N_("a record is a JSON object, not {value}"), value=quote(record))
    if key not in record:
        raise InvalidRecord(N_("the record has no {key}"), key=repr(key))
    value = record[key]
    if isinstance(value, bool) or not isinstance(value, kind):
        raise InvalidRecord(WRONG_KIND[kind], key=repr(key), value=quote(value))
    return value


def _winners(state: State) -> list[int] | None:
    return state.outcome()["winners"] if state.player == OVER else None


def _digest(record: Json) -> str:
    content = json.dumps([record[key] for key in SEALED], sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(content.encode()).hexdigest()
