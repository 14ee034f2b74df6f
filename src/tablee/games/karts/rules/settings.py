"""The options, and the settings that the rules read them from."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.options import Flag, Number, SeatChoice, max_rounds_option, players_option
from tablee.games.karts.rules import decks
from tablee.games.karts.rules.route import LAP, route_of

OF_POWERS = N_("The karts’ powers")

POWERS = (
    Number(
        name="king_toll",
        label=N_("King’s toll"),
        help=N_("The points that the others pay to enter the King’s square. At 1 it is a square like any other."),
        low=1,
        high=6,
        default=2,
        group=OF_POWERS,
    ),
    Number(
        name="queen_bonus",
        label=N_("Queen’s bonus"),
        help=N_("The extra squares that the Queen gains on a straight."),
        low=0,
        high=3,
        default=1,
        group=OF_POWERS,
    ),
    Number(
        name="queen_min_die",
        label=N_("Queen’s lowest die"),
        help=N_("The Queen gains her bonus only on a roll of at least this."),
        low=1,
        high=6,
        default=1,
        group=OF_POWERS,
    ),
    Number(
        name="jack_bonus",
        label=N_("Jack’s bonus"),
        help=N_("The extra squares that the Jack gains round a corner."),
        low=0,
        high=3,
        default=1,
        group=OF_POWERS,
    ),
    Number(
        name="jack_min_die",
        label=N_("Jack’s lowest die"),
        help=N_("The Jack gains his bonus only on a roll of at least this."),
        low=1,
        high=6,
        default=1,
        group=OF_POWERS,
    ),
    Number(
        name="ten_surge",
        label=N_("Ten’s surge"),
        help=N_("How far the Ten surges, as a percentage of the overtaker’s die, rounded down."),
        low=0,
        high=200,
        default=50,
        group=OF_POWERS,
    ),
)

OPTIONS = (
    players_option(2, 4, default=4),
    SeatChoice(
        name="karts",
        label=N_("Karts"),
        help=N_("Choose who drives which kart, or leave it to chance."),
        choices={"king": N_("King"), "queen": N_("Queen"), "jack": N_("Jack"), "ten": N_("Ten")},
    ),
    Number(
        name="laps",
        label=N_("Laps"),
        help=N_("How many times the karts go round the ring."),
        low=1,
        high=5,
        default=1,
    ),
    Flag(
        name="exact_finish",
        label=N_("Exact finish"),
        help=N_("A kart with points to spare stops just short of the finish."),
    ),
    *POWERS,
    *decks.CONTENTS,
    Number(
        name="red_range",
        label=N_("Red shell’s range"),
        help=N_("How many squares a red shell flies."),
        low=1,
        high=LAP - 1,
        default=13,
        group=decks.GROUPS["medium"],
    ),
    *decks.DRAWS,
    max_rounds_option(500, N_("After this many rounds, whoever leads wins.")),
)


@final
class Settings:
    def __init__(self, options: Json) -> None:
        self.exact_finish: Final[bool] = options["exact_finish"]
        self.max_rounds: Final[i64] = options["max_rounds"]
        self.king_toll: Final[i64] = options["king_toll"]
        self.queen_bonus: Final[i64] = options["queen_bonus"]
        self.queen_min_die: Final[i64] = options["queen_min_die"]
        self.jack_bonus: Final[i64] = options["jack_bonus"]
        self.jack_min_die: Final[i64] = options["jack_min_die"]
        self.ten_surge: Final[i64] = options["ten_surge"]
        self.red_range: Final[i64] = options["red_range"]
        self.route: Final = route_of(options["laps"])
        self.copies: Final = decks.copies_of(options)
        self.decks: Final = decks.decks_of(options)
        self.first_draws: Final = decks.drawn_by("first", self.decks, options)
        self.middle_draws: Final = decks.drawn_by("middle", self.decks, options)
        self.last_draws: Final = decks.drawn_by("last", self.decks, options)
