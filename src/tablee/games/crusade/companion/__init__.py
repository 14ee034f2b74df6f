"""The companion, for an owner of the box. It keeps the books, draws the lots and says what comes next."""

from tablee.core.messages import N_
from tablee.core.options import Choice, Flag, players_option
from tablee.core.spec import GameSpec
from tablee.games.crusade import SPEC as GAME
from tablee.games.crusade.companion.game import Companion
from tablee.games.crusade.rules.cards import MOST_SQUADS
from tablee.games.crusade.rules.settings import SERGEANT_LIFE, USUAL_BOARDS
from tablee.games.crusade.rules.ship.blueprint import MOST_BOARDS

SPEC = GameSpec(
    id="crusade-companion",
    title=N_("Space Crusade companion"),
    summary=N_("Play on your own box. The figures stay on the boards, and this screen runs the aliens for you."),
    credit=N_("For the game by Milton Bradley and Games Workshop, with fan-made solo rules."),
    game=Companion,
    options=(
        players_option(1, 1, default=1),
        Choice(
            name="boards",
            label=N_("Boards"),
            help=N_("Each board puts eight blips in the cup."),
            choices={count: str(count) for count in range(1, MOST_BOARDS + 1)},
            default=USUAL_BOARDS,
        ),
        Choice(
            name="squads",
            label=N_("Squads"),
            help=N_("Their chapters and weapons come next."),
            choices={count: str(count) for count in range(1, MOST_SQUADS + 1)},
            default=1,
        ),
        SERGEANT_LIFE,
        Flag(
            name="real_events",
            label=N_("Use my event cards"),
            help=N_("You touch the card that came up. Otherwise the companion draws it."),
        ),
        Flag(
            name="real_blips",
            label=N_("Draw my blips from a cup"),
            help=N_("You touch the alien that a blip shows. Otherwise any token will do, and the companion draws it."),
            default=True,
        ),
        Flag(
            name="real_dice",
            label=N_("Use my dice"),
            help=N_("You touch what came up for a scan or an event. Otherwise the companion rolls, for attacks too."),
        ),
    ),
    package=GAME.package,
    picture="tablee.games.crusade.companion.picture:CompanionPicture",
    series=(),
    accompanies=GAME.id,
)
