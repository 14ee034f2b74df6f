"""The options, and the settings that the rules read them from."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.options import Flag, Number, SeatChoice, max_rounds_option, players_option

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
    Flag(
        name="exact_finish",
        label=N_("Exact finish"),
        help=N_("A kart with points to spare stops just short of the finish."),
    ),
    *POWERS,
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
