"""The tasks of a scan and of the alien phase."""

from typing import Final

from tablee.games.crusade.rules.tasks import A_BOARD, A_FIGURE, A_SEAT, A_WEAPON, AN_EVENT, FIRST_ALIEN_TASK, Shape

SCAN_DIE: Final = 6
MOST_SCANNED: Final = 2 * SCAN_DIE
MOST_ROOMS: Final = 6
MOST_REDEPLOYED: Final = 3

ALIEN_SHAPES: Final[list[Shape]] = []


def declare(name: str, fields: list[tuple[str, int]]) -> int:
    ALIEN_SHAPES.append(Shape(name, fields))
    return FIRST_ALIEN_TASK + len(ALIEN_SHAPES) - 1


# Scanning. These come first, since they alone belong to a squad's turn too.
SCAN: Final = declare("scan", [("board", A_BOARD), ("first_die?", SCAN_DIE)])
DRAW_BLIP: Final = declare("draw_blip", [("board", A_BOARD), ("count", MOST_SCANNED), ("drawn", MOST_SCANNED)])
PLACE_BLIP: Final = declare("place_blip", [("blip", A_FIGURE), ("board", A_BOARD), ("area", MOST_ROOMS)])

# Events.
DRAW_EVENT: Final = declare("draw_event", [])
DRAW_RESERVE: Final = declare("draw_reserve", [])
SINGLE_OUT: Final = declare("single_out", [("event", AN_EVENT)])
PLACE_GENESTEALER: Final = declare("place_genestealer", [("marine", A_FIGURE)])
LURE: Final = declare("lure", [("marine", A_FIGURE)])
LOSE_EQUIPMENT: Final = declare("lose_equipment", [("seat", A_SEAT)])
TELEPORT: Final = declare("teleport", [("alien", A_FIGURE)])
LIFT_BLIPS: Final = declare("lift_blips", [("count", MOST_REDEPLOYED)])
REDEPLOY: Final = declare("redeploy", [])
NAME_BOARD: Final = declare("name_board", [])
GAIN_ORDER: Final = declare("gain_order", [("seat", A_SEAT), ("event", AN_EVENT)])

# Activations.
ALIENS_ACT: Final = declare("aliens_act", [])
BLIPS_ACT: Final = declare("blips_act", [])
END_PHASE: Final = declare("end_alien_phase", [])
ACTIVATE: Final = declare("activate", [("alien", A_FIGURE)])
AIM: Final = declare("aim", [("alien", A_FIGURE), ("weapon", A_WEAPON), ("target?", A_FIGURE)])
TAKE_COVER: Final = declare("take_cover", [("alien", A_FIGURE)])
PERISH: Final = declare("perish", [("alien", A_FIGURE), ("event", AN_EVENT)])
