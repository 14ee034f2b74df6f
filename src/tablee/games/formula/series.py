"""The championship."""

from typing import cast

from tablee.core.messages import N_
from tablee.core.options import Flag, Number
from tablee.core.registry import spec_of
from tablee.core.state import State
from tablee.games.formula.rules.pieces import BLACK, TOP_ROLL
from tablee.games.formula.rules.race import Race
from tablee.series import GameResult, NextGame, Series, SeriesKind

POINTS = (10, 8, 6, 5, 4, 3, 2, 1)


class Championship(SeriesKind):
    id = "championship"
    title = N_("Championship")
    help = N_("10, 8, 6, 5, 4, 3, 2 and 1 points a race, and none for a car that is out.")
    options = (
        Number(
            name="games",
            label=N_("Races"),
            help=N_("Each on the track that you choose for it."),
            low=2,
            high=16,
            default=6,
        ),
        Flag(
            name="reversed_grid",
            label=N_("Reversed grid"),
            help=N_("From the second race, the last in the standings starts first."),
        ),
    )
    varies = "track"
    decides = ("street",)  # each track says whether it is a street race
    fewest_players = 1
    seats_move = False

    def next_game(self, series: Series) -> NextGame:
        if series.players == 1 or not (series.results and series.settings["reversed_grid"]):
            return NextGame()
        options = {**series.options, "players": series.players, "track": series.documents[len(series.results)]}
        race = cast(Race, spec_of("formula").build(options).start())
        rank = [standing.player for standing in reversed(series.standings)]
        # Each seat's first car comes before any second one. The grid's own dice put them there.
        order = sorted(race.cars, key=lambda car: (car.number % race.settings.cars_per_seat, rank.index(car.seat)))
        for die in [TOP_ROLL[BLACK] - order.index(car) for car in race.cars]:
            race.play(f"die {die}")
        return NextGame(position=race.position())

    def result(self, series: Series, end: State) -> GameResult:
        race, points = cast(Race, end), [0] * series.players
        for number, won in zip(race.standings(), POINTS, strict=False):
            points[race.cars[number].seat] += 0 if number in race.out else won
        return GameResult(points, end.outcome()["places"])
