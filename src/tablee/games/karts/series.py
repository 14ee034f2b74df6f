"""The Karts cup."""

from tablee.core.messages import N_
from tablee.games.karts.rules.pieces import KART_NAMES
from tablee.series import NextGame, Series, SeriesKind


class KartsCup(SeriesKind):
    """The karts are not equal, so they go round."""

    id = "karts"
    title = N_("Karts cup")
    help = N_("Four races, and each player drives each kart once. One point for each rival beaten.")
    options = ()
    decides = ("karts",)

    def length(self, series: Series) -> int:
        return len(KART_NAMES)

    def next_game(self, series: Series) -> NextGame:
        karts = [KART_NAMES[(player + len(series.results)) % len(KART_NAMES)] for player in series.seating]
        return NextGame({"karts": ",".join(karts)})
