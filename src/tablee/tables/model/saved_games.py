"""A user's file of one game, or of a whole series."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import ValidationError

from tablee.core import records
from tablee.core.errors import InvalidOption, InvalidRecord
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.messages import N_, quote
from tablee.core.state import OVER, State
from tablee.core.transcript import Transcript
from tablee.series import Series
from tablee.tables.model.authors import sitters_of
from tablee.tables.model.opening import recorded_game
from tablee.tables.model.series import SeriesPlan, plan_of, planned

SERIES_FORMAT = 1
MALFORMED = N_("the series must have a kind, players, options, settings and documents, and nothing else")


class SavedGame(NamedTuple):
    """`record` is written anew, with only what a table reads. `series` is as it stood before the game."""

    game: Game
    record: Json
    series: Series | None = None


class SavedPlan(SeriesPlan):
    players: int
    options: dict[str, Any]


def series_file(series: Series, games: Sequence[Json]) -> Json:
    return {"format": SERIES_FORMAT, "series": plan_of(series), "games": list(games)}


def saved_games(content: object) -> list[SavedGame]:
    """A series' standings are not in its file: they are worked out from its games. Raises InvalidRecord."""
    if not isinstance(content, dict) or not {"series", "games"} <= content.keys():
        return [_replayed(content)[0]]
    if content.get("format") != SERIES_FORMAT:
        wording = N_("the record has format {found}, and this Tablée reads format {known}")
        raise InvalidRecord(wording, found=quote(content.get("format")), known=SERIES_FORMAT)
    if not isinstance(content["games"], list) or not content["games"]:
        raise InvalidRecord(N_("the series has no game"))
    games: list[SavedGame] = []
    series: Series | None = None
    for number, record in enumerate(content["games"], 1):
        try:
            saved, end = _replayed(record)
        except InvalidRecord as error:
            raise InvalidRecord(
                N_("game {number} of the series is faulty: {cause}"), number=number, cause=error
            ) from None
        series = series or _planned(saved.game.id, content["series"])
        is_next = len(series.results) == len(games) and not series.is_over
        if not is_next or (saved.game.id, saved.game.players) != ((games or [saved])[0].game.id, series.players):
            raise InvalidRecord(N_("game {number} does not belong to the series"), number=number)
        games.append(saved._replace(series=series))
        series = series.after(end) if end.player == OVER else series
    return games


def _planned(game_id: str, written: object) -> Series:
    try:
        plan = SavedPlan.model_validate(written)
        return planned(game_id, plan.players, plan.options, plan)
    except ValidationError:
        raise InvalidRecord(MALFORMED) from None
    except InvalidOption as error:
        raise InvalidRecord(N_("the record cannot be set up: {cause}"), cause=error) from None


def _replayed(record: Any) -> tuple[SavedGame, State]:
    history = recorded_game(record)
    transcript = Transcript(history.game, history.start)
    for name in history.opening:
        transcript.replay([name])
        transcript.history.clear()
    records.verify(record, transcript.state)
    return SavedGame(history.game, history.unsealed(sitters_of(record, history.game.players))), transcript.state
