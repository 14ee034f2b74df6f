"""Super Petits Chevaux Karts, a fan game by Nabolo."""

from tablee.core.messages import N_
from tablee.core.options import Flag, Number, SeatChoice, max_rounds_option, players_option
from tablee.core.spec import GameSpec, Preset
from tablee.games.karts.game import Karts

POWERS = (
    Number(
        name="king_toll",
        label=N_("King’s toll"),
        help=N_("The points that the others pay to enter the King’s square. At 1 it is a square like any other."),
        low=1,
        high=6,
        default=2,
    ),
    Number(
        name="queen_bonus",
        label=N_("Queen’s bonus"),
        help=N_("The extra squares that the Queen gains on a straight."),
        low=0,
        high=3,
        default=1,
    ),
    Number(
        name="queen_min_die",
        label=N_("Queen’s lowest die"),
        help=N_("The Queen gains her bonus only on a roll of at least this."),
        low=1,
        high=6,
        default=1,
    ),
    Number(
        name="jack_bonus",
        label=N_("Jack’s bonus"),
        help=N_("The extra squares that the Jack gains round a corner."),
        low=0,
        high=3,
        default=1,
    ),
    Number(
        name="jack_min_die",
        label=N_("Jack’s lowest die"),
        help=N_("The Jack gains his bonus only on a roll of at least this."),
        low=1,
        high=6,
        default=1,
    ),
    Number(
        name="ten_surge",
        label=N_("Ten’s surge"),
        help=N_("How far the Ten surges, as a percentage of the overtaker’s die, rounded down."),
        low=0,
        high=200,
        default=50,
    ),
)

SPEC = GameSpec(
    id="karts",
    title=N_("Super Petits Chevaux Karts"),
    summary=N_("One lap, one die, and shells for whoever dares to lead."),
    credit=N_("A fan game by Nabolo."),
    minutes=15,
    game=Karts,
    options=(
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
    ),
    presets={"balanced": Preset(N_("Balanced karts"), {"king_toll": 3, "queen_min_die": 3, "ten_surge": 40})},
    package=__name__,
    picture="tablee.games.karts.picture:KartsPicture",
    study="tablee.games.karts.research.study:KartsStudy",
    encoder="tablee.games.karts.research.encoder:KartsEncoder",
)
