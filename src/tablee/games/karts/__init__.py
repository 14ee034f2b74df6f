"""Super Petits Chevaux Karts, a fan game by Nabolo."""

from tablee.core.options import Flag, SeatChoice, max_rounds_option, players_option
from tablee.core.spec import GameSpec
from tablee.core.texts import N_
from tablee.games.karts.game import Karts

SPEC = GameSpec(
    id="karts",
    title=N_("Super Petits Chevaux Karts"),
    summary=N_("One lap, one die, and shells for whoever dares to lead."),
    credit=N_("A fan game by Nabolo."),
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
        max_rounds_option(500, N_("After this many rounds, whoever leads wins.")),
    ),
    package=__name__,
    picture="tablee.games.karts.picture:KartsPicture",
    study="tablee.games.karts.research.study:KartsStudy",
    encoder="tablee.games.karts.research.encoder:KartsEncoder",
)
