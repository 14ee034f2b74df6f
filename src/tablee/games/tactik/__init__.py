"""Petits chevaux Tac-Tik: the horse race with cards in place of the die."""

from tablee.core.messages import N_
from tablee.core.spec import GameSpec, Preset
from tablee.games.tactik.game import TacTik
from tablee.games.tactik.rules.settings import OPTIONS

SPEC = GameSpec(
    id="tactik",
    title=N_("Petits chevaux Tac-Tik"),
    summary=N_("No die: four cards in hand, and four horses to bring home."),
    credit=N_("A card variant of petits chevaux, after the game Tac-Tik."),
    minutes=25,
    game=TacTik,
    options=OPTIONS,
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
