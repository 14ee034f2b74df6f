"""Petits chevaux Tac-Tik: the horse race with cards in place of the die."""

from tablee.core.messages import N_
from tablee.core.options import Choice, Flag, Number, max_rounds_option, players_option
from tablee.core.spec import GameSpec, Preset
from tablee.games.tactik.game import TacTik

SPEC = GameSpec(
    id="tactik",
    title=N_("Petits chevaux Tac-Tik"),
    summary=N_("No die: four cards in hand, and four horses to bring home."),
    credit=N_("A card variant of petits chevaux, after the game Tac-Tik."),
    minutes=25,
    game=TacTik,
    options=(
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
    ),
    presets={
        "leaflet": Preset(
            N_("As in the printed leaflet"), {"pieu": True, "forced_play": True, "exchange": "deal", "home": 4}
        )
    },
    secrets=True,
    package=__name__,
    picture="tablee.games.tactik.picture:TacTikPicture",
    study="tablee.games.tactik.research.study:TacTikStudy",
    encoder="tablee.games.tactik.research.encoder:TacTikEncoder",
)
