"""The options, and the settings that the rules read them from."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.options import Choice, Flag, Number, max_rounds_option, players_option
from tablee.games.monkey.rules.cards import DEALT_EACH, DECK_SIZE

OPTIONS = (
    players_option(2, 6, default=4),
    Flag(
        name="play_on",
        label=N_("Play on"),
        help=N_("Once someone is out, the others play on for the remaining places."),
    ),
    Flag(
        name="beans",
        label=N_("Beans"),
        help=N_("Four deals, each played to the last place. The best places earn beans, and the most beans win."),
    ),
    Number(
        name="cat_depth",
        label=N_("Depth of the Black Cat"),
        help=N_("How many cards lie above the Black Cat. With 0, it depends on the number of players."),
        low=0,
        high=1000,
        default=0,
    ),
    Choice(
        name="monkey",
        label=N_("Monkeys in the pile"),
        help=N_("What becomes of a monkey when an animal is played on it."),
        choices={"fixed": N_("Stay what they copied"), "shifting": N_("Become the animal above")},
        default="fixed",
    ),
    Choice(
        name="last_ant",
        label=N_("An Ant as the last card"),
        help=N_("Whether going out comes before the Ant’s power."),
        choices={"wins": N_("Wins at once"), "takes": N_("Picks up first")},
        default="wins",
    ),
    Flag(
        name="free_take",
        label=N_("Free pick-up"),
        help=N_("The pile may be picked up at any turn, even by a player who could play."),
    ),
    max_rounds_option(1000, N_("After this many turns for each player, a deal stops and the fewest cards win.")),
)
USUAL_CAT_DEPTHS: Final = {2: 24, 3: 30, 4: 36}  # by the number of players. With more, the Cat is at the bottom.


@final
class Settings:
    def __init__(self, options: Json) -> None:
        players: int = options["players"]
        self.with_beans: Final[bool] = options["beans"]
        self.first_beans: Final[list[list[int]]] = [[1] if options["beans"] else [] for _ in range(players)]
        self.play_on: Final[bool] = options["play_on"] or options["beans"]
        self.shifting: Final[bool] = options["monkey"] == "shifting"
        self.last_ant_takes: Final[bool] = options["last_ant"] == "takes"
        self.free_take: Final[bool] = options["free_take"]
        self.most_turns: Final[i64] = options["max_rounds"] * players
        undealt = DECK_SIZE - DEALT_EACH * players
        self.cat_depth: Final[i64] = min(undealt, options["cat_depth"] or USUAL_CAT_DEPTHS.get(players, undealt))
