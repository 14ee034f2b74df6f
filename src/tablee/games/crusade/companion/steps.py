"""The companion's steps. It is never searched, so its rules deal in names, and this gives each one a number."""

from collections.abc import Iterable
from itertools import product

from tablee.games.crusade.companion.evening import LAST_ROUND, MOST_FIGURES, MOST_ROOMS, OBJECTIVES
from tablee.games.crusade.rules.aliens.scanning import SCAN_DIE
from tablee.games.crusade.rules.cards import CHAPTERS, EQUIPMENT, EVENTS, MOST_SQUADS, ORDERS, SQUAD_SIZE
from tablee.games.crusade.rules.figures import BLIP_COUNT, DICE, KINDS, MARINE, WEAPONS, names_of
from tablee.games.crusade.rules.pieces import HINDRANCES
from tablee.games.crusade.rules.ship.blueprint import MOST_BOARDS

COUNTS = {
    "round": range(1, LAST_ROUND + 1),
    "score": range(-200, 501),
    "blips": range(BLIP_COUNT + 1),
    "pool": range(BLIP_COUNT + 1),
    "scanned": range(MOST_BOARDS + 1),
}
CONDITIONS = (*HINDRANCES, "blinded")
FLAGS = (*OBJECTIVES, "announced", "won")
PILES = ("deck", "reserve", "played")
SCAN_TOTALS = range(2, 2 * SCAN_DIE + 1)
FIGURES, MARINES, SEATS = range(MOST_FIGURES), range(MOST_SQUADS * SQUAD_SIZE), range(MOST_SQUADS)
CARDS_A_ROUND = 2


def _family(*parts: str | Iterable[object]) -> list[str]:
    choices = [[part] if isinstance(part, str) else part for part in parts]
    return [" ".join(map(str, words)) for words in product(*choices)]


SETTINGS = {count: _family("set", count, values) for count, values in COUNTS.items()}
NAMES = [
    *("next", "finish", "resume", "reveal"),
    *_family(("event", "reserve"), names_of(EVENTS)),
    *_family(("blip", "reveal", "add"), names_of(KINDS)),
    *_family("lot", [*FIGURES, *names_of(EQUIPMENT)]),
    *_family("gain", names_of(ORDERS)),
    *_family("die", range(SCAN_DIE + 1)),
    *_family("total", SCAN_TOTALS),
    *_family("scan", range(1, MOST_ROOMS + 1)),
    *_family(("shelve", "redraw"), range(CARDS_A_ROUND)),
    *_family(("kill", "perish", "leave", "restore", "unreveal"), FIGURES),
    *_family("life", FIGURES, range(1, max(kind.life for kind in KINDS) + 1)),
    *_family("roll", FIGURES, names_of(WEAPONS)),
    *_family("throw", names_of(DICE)),
    *_family("arm", MARINES, [kind.name for kind in KINDS if kind.side is MARINE]),
    *_family("chapter", SEATS, names_of(CHAPTERS)),
    *_family(("play", "hold"), SEATS, names_of([*ORDERS, *EQUIPMENT])),
    *_family("mark", SEATS, CONDITIONS),
    *_family("switch", FLAGS),
    *_family("move", names_of(EVENTS), PILES, PILES),
    *(name for names in SETTINGS.values() for name in names),
]
NUMBERS = {name: number for number, name in enumerate(NAMES)}
