"""A table's place in a series. Its id follows from the series' own, so that each game is opened only once.

The series as it stood before a game is stored with that game's opening, and nothing else is stored of it.
"""

import hashlib
from dataclasses import asdict, dataclass, replace
from typing import Any

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_, listing, quote
from tablee.core.registry import spec_of
from tablee.core.spec import GameSpec
from tablee.files.shapes import RequestShape
from tablee.series import GameResult, Series, SeriesKind, kinds_of


class SeriesPlan(RequestShape):
    """As a form or a file gives it."""

    kind: str
    settings: dict[str, Any] = {}  # noqa: RUF012 - pydantic copies it
    documents: list[str | dict[str, Any]] = []  # noqa: RUF012


@dataclass(frozen=True)
class SeriesGame:
    id: str
    before: Series

    @property
    def number(self) -> int:
        """From 0."""
        return len(self.before.results)

    @property
    def table_id(self) -> str:
        return table_id_in(self.id, self.number)

    @classmethod
    def read(cls, game_id: str, written: Json) -> "SeriesGame":
        kind, results = _kind(spec_of(game_id), written["kind"]), [GameResult(**each) for each in written["results"]]
        defaults = {option.name: option.default for option in kind.options}  # for those of a later version
        series = Series(
            kind, written["players"], written["options"], written["settings"], written["documents"], results
        )
        return cls(written["id"], replace(series, settings=defaults | series.settings))

    def written(self) -> Json:
        return {"id": self.id, **plan_of(self.before), "results": [asdict(each) for each in self.before.results]}


def table_id_in(series_id: str, number: int) -> str:
    return hashlib.sha256(f"{series_id} {number}".encode(errors="replace")).hexdigest()[:24]


def plan_of(series: Series) -> Json:
    own = {"players": series.players, "options": series.options, "settings": series.settings}
    return {"kind": series.kind.id, **own, "documents": list(series.documents)}


def planned(game_id: str, players: int, options: Json, plan: SeriesPlan) -> Series:
    """Every game's options are checked now, so that a series cannot stop half way. Raises InvalidOption."""
    spec = spec_of(game_id)
    spec.players.check(players, {})
    series = Series.begun(_kind(spec, plan.kind), players, options, plan.settings, plan.documents)
    first = series.next_game.options
    for varied in [{series.kind.varies: each} for each in series.documents if series.kind.varies] or [{}]:
        spec.build(first | varied)
    return series


def _kind(spec: GameSpec, kind: str) -> SeriesKind:
    if kind not in (kinds := kinds_of(spec)):
        wording = N_("{game} has no series {kind}; its series are: {choices}")
        raise InvalidOption(wording, game=spec.id, kind=quote(kind), choices=listing(kinds) or "–")
    return kinds[kind]
