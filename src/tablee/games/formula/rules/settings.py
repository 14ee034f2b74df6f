"""The options, and the settings that the rules read them from."""

from typing import Final, final

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.options import Flag, Number, max_rounds_option, players_option
from tablee.games.formula.rules.circuit import circuit_of
from tablee.games.formula.rules.pieces import FIRST, LONGEST_MOVE, LONGEST_SLIDE, MOST_CARS, SECOND
from tablee.games.formula.rules.pit_lane import PitLane


def is_street_track(settled: Json) -> object:
    return settled["track"]["street"]


def usual_laps(settled: Json) -> object:
    return 2 if settled["advanced"] else 1


USUAL_WEAR: Final = 18
USUAL_CHART: Final = {"rain": 7, "changeable": 5, "fine": 8}  # faces of the black die, from 1 up

ADVANCED = (
    Flag(
        name="advanced",
        label=N_("Advanced game"),
        help=N_("Six parts wear out apart. It adds spins, debris, slipstreams and pit stops."),
    ),
    Flag(
        name="weather",
        label=N_("Weather and tyres"),
        help=N_("For the advanced game: it may rain, and each car chooses hard, soft or rain tyres."),
    ),
    Flag(
        name="build",
        label=N_("Build your car"),
        help=N_("For the advanced game: each car shares 20 points among its six parts."),
    ),
)

SWITCHES = (
    Flag(
        name="engine_test_for_all",
        label=N_("Engine test for all"),
        help=N_("The engine test comes last in the turn, and every car in fifth or sixth gear takes it."),
    ),
    Flag(
        name="roll_per_neighbour",
        label=N_("One roll for each neighbour"),
        help=N_("A car that ends its move close to others risks a collision with each of them."),
    ),
    Flag(
        name="out_and_back",
        label=N_("Out and back"),
        help=N_("On a straight, a car may leave its lane and come back to pass another, by the fewest spaces."),
    ),
    Flag(
        name="police_clock_die",
        label=N_("Police clock the die"),
        help=N_("The police clock ten times the roll, not ten times the gear."),
    ),
)

PLAYERS = players_option(1, MOST_CARS, default=4)

# These follow `players` and `track`. The track's option needs `tracks/`, so it is declared with the game's spec.
OPTIONS = (
    Flag(
        name="street",
        label=N_("Street race"),
        help=N_("Nitro, and whatever the track has of angry residents, danger spaces, police and tunnel."),
        default_from=is_street_track,
    ),
    *ADVANCED,
    Number(
        name="laps",
        label=N_("Laps"),
        help=N_("Between laps, a car recovers 10 wear points. In the advanced game it may stop at the pits instead."),
        low=1,
        high=5,
        default=1,
        default_from=usual_laps,
    ),
    Number(
        name="cars_per_seat",
        label=N_("Cars per player"),
        help=N_("There is room for ten cars in all."),
        low=1,
        high=MOST_CARS,
        default=1,
    ),
    Number(
        name="wear",
        label=N_("Wear points"),
        help=N_("What a car starts with, and the most that it can hold."),
        low=1,
        high=1000,
        default=USUAL_WEAR,
    ),
    max_rounds_option(1000, N_("After this many rounds, the race is decided by place.")),
    *SWITCHES,
)


def in_force(options: Json) -> Json:
    """The advanced game always follows its own rulebook's reading."""
    return options | {switch.name: True for switch in SWITCHES} if options["advanced"] else options


@final
class Settings:
    def __init__(self, options: Json, rules: int) -> None:
        players: int = options["players"]
        self.street: Final[bool] = options["street"]
        self.laps: Final[int] = options["laps"]
        self.cars_per_seat: Final[int] = options["cars_per_seat"]
        self.wear: Final[int] = options["wear"]
        self.max_rounds: Final[int] = options["max_rounds"]
        self.advanced: Final[bool] = options["advanced"]
        self.weather: Final[bool] = options["weather"]
        self.build: Final[bool] = options["build"]
        if (self.weather or self.build) and not self.advanced:
            wording = N_("option {option} belongs to the advanced game: turn that on too")
            raise InvalidOption(wording, option="weather" if self.weather else "build")
        if self.advanced and self.wear != USUAL_WEAR:
            wording = N_("option {option} belongs to the basic game: leave it at {usual} in the advanced one")
            raise InvalidOption(wording, option="wear", usual=USUAL_WEAR)
        self.engine_test_for_all: Final[bool] = options["engine_test_for_all"]
        self.roll_per_neighbour: Final[bool] = options["roll_per_neighbour"]
        self.out_and_back: Final[bool] = options["out_and_back"]
        self.police_clock_die: Final[bool] = options["police_clock_die"]
        self.cars: Final = players * self.cars_per_seat
        if self.cars > MOST_CARS:
            wording = N_("{players} players with {each} cars each make {cars} cars, and the grid holds {most}")
            raise InvalidOption(wording, players=players, each=self.cars_per_seat, cars=self.cars, most=MOST_CARS)
        self.circuit: Final = circuit_of(options["track"], self.street)
        self.great_start_gear: Final[int] = SECOND if rules >= 2 and not self.advanced else FIRST
        self.rank: Final = self.circuit.rank if rules >= 2 else self.circuit.exact_rank
        if self.advanced:
            self.circuit.require_room_for(LONGEST_MOVE + LONGEST_SLIDE)
        self.has_pits: Final = self.advanced and not self.street
        self.pits: Final = PitLane(self.circuit, options["track"].get("pits"))
        self.chart: Final[dict[str, int]] = options["track"].get("weather", USUAL_CHART)
