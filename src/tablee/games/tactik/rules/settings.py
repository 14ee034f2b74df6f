"""The options, and the settings that the rules read them from."""

from typing import Final, final

from mypy_extensions import i64

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.options import Choice, Flag, Number, max_rounds_option, players_option
from tablee.games.tactik.rules.board import STARTS
from tablee.games.tactik.rules.cards import full_deck

TEAM_SEATS: Final = 4

OPTIONS = (
    players_option(2, 4, default=4),
    Flag(
        name="teams",
        label=N_("Teams"),
        help=N_("With four players, those who face each other win or lose together."),
    ),
    Choice(
        name="exchange",
        label=N_("Exchange"),
        help=N_("When partners trade a card. It matters only with teams."),
        default="turn",
        choices={"turn": N_("On your turn, if you wish"), "deal": N_("After each deal"), "off": N_("Never")},
    ),
    Flag(
        name="pieu",
        label=N_("Pieu"),
        help=N_("A horse that has just started bars the way to all, and is safe until it moves."),
    ),
    Flag(
        name="forced_play",
        label=N_("Forced play"),
        help=N_("You may discard only when none of your cards can be played."),
    ),
    Number(name="jokers", label=N_("Jokers"), help=N_("How many jokers the deck holds."), low=0, high=4, default=2),
    Number(name="home", label=N_("Home"), help=N_("How many squares each home has."), low=4, high=6, default=6),
    max_rounds_option(2000, N_("After this many rounds, most horses home wins, then most distance.")),
)


@final
class Settings:
    def __init__(self, options: Json) -> None:
        players: int = options["players"]
        self.teams: Final[bool] = options["teams"]
        if self.teams and players != TEAM_SEATS:
            raise InvalidOption(N_("option teams needs 4 players, not {players}"), players=players)
        self.exchange_on_turn: Final[bool] = self.teams and options["exchange"] == "turn"
        self.exchange_on_deal: Final[bool] = self.teams and options["exchange"] == "deal"
        self.pieu: Final[bool] = options["pieu"]
        self.forced_play: Final[bool] = options["forced_play"]
        self.home: Final[i64] = options["home"]
        self.max_turns: Final[i64] = options["max_rounds"] * players
        self.deck: Final = full_deck(options["jokers"])
        self.starts: Final = STARTS[players]
