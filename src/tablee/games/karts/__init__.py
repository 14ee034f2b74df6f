"""Super Petits Chevaux Karts, a fan game by Nabolo."""

from tablee.core.messages import N_
from tablee.core.spec import GameSpec, Preset
from tablee.games.karts.game import Karts
from tablee.games.karts.rules.settings import OPTIONS

SPEC = GameSpec(
    id="karts",
    title=N_("Super Petits Chevaux Karts"),
    summary=N_("One lap, one die, and shells for whoever dares to lead."),
    credit=N_("A fan game by Nabolo."),
    minutes=15,
    game=Karts,
    options=OPTIONS,
    presets={"balanced": Preset(N_("Balanced karts"), {"king_toll": 3, "queen_min_die": 3, "ten_surge": 40})},
    series=("tablee.games.karts.series:KartsCup", "tablee.series:SeriesKind"),
    package=__name__,
    picture="tablee.games.karts.picture:KartsPicture",
    study="tablee.games.karts.research.study:KartsStudy",
    encoder="tablee.games.karts.research.encoder:KartsEncoder",
)
