"""A series' standings, as the result of a game and a page of their own show them."""

from typing import NamedTuple

from markupsafe import Markup

from tablee.core.messages import Note
from tablee.core.options import Document
from tablee.display.picture import Picture
from tablee.pages.rendering import picture_at, render
from tablee.series import Series
from tablee.tables.model.series import SeriesGame, table_id_in
from tablee.tables.model.table import Table

STEPS_OF_A_PODIUM = 3


class Row(NamedTuple):
    """`seat` is at the table drawn, and `won` has the points of each game."""

    seat: int
    place: int
    points: int
    won: list[int]
    remarks: str


class Standings:
    def __init__(self, table: Table, picture: Picture, game: SeriesGame, series: Series) -> None:
        self.table, self.picture, self.series, self.id = table, picture, series, game.id
        self._seat_of = game.before.seating.index
        self.title = picture.texts(series.kind.title)
        self.played, self.length, self.is_over = len(series.results), series.kind.length(series), series.is_over
        self.story = self._said(series.kind.story(series))
        self.rows = [
            Row(
                self._seat_of(player),
                place,
                points,
                [result.points[player] for result in series.results],
                self._said(series.kind.remarks(series, player)),
            )
            for player, place, points in series.standings
        ]

    @classmethod
    def of(cls, table: Table, picture: Picture) -> "Standings | None":
        series = table.series_now
        return cls(table, picture, table.series, series) if table.series and series else None

    @property
    def winners(self) -> list[int]:
        return [self._seat_of(player) for player in self.series.kind.winners(self.series)]

    @property
    def verdict(self) -> Markup:
        return self.picture.verdict(self.winners)

    @property
    def podium(self) -> list[Row]:
        """From left to right. A series that nobody wins has none."""
        best = self.rows[:STEPS_OF_A_PODIUM] if self.is_over and self.winners else []
        return [*best[1:2], *best[:1], *best[2:]]

    def name_of(self, number: int) -> str:
        """Of a game, which counts from 0."""
        texts = self.picture.texts
        if self.length is None:
            name = texts.common("Game {number}", number=number + 1)
        else:
            name = texts.common("Game {number} of {length}", number=number + 1, length=self.length)
        for option in self.table.game.spec.options:
            if isinstance(option, Document) and option.name == self.series.kind.varies:
                chosen = self.series.documents[number]
                name += f" · {chosen['name'] if isinstance(chosen, dict) else texts(option.choices[str(chosen)])}"
        return name

    def replay_of(self, number: int) -> str:
        return f"/t/{table_id_in(self.id, number)}/replay"

    def _said(self, notes: list[Note]) -> str:
        return " ".join(self.picture.texts(note.wording, **note.facts) for note in notes)


def standings_page(table: Table, token: str, language: str) -> str:
    picture = picture_at(table, language)
    standings = Standings.of(table, picture)
    return render("standings.html", picture.texts, picture=picture, standings=standings, may_save=table.may_save(token))
