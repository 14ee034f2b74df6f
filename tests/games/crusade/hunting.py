"""Alien phases and scans in a few lines, on this board. Doors are = and ‖, and a second board lies to the east.

     d e f g h   i j   k l m n o
 4   1 1 1 1 1 | . . | 2 2 2 2 2
 5   1 1 1 1 1 ‖ . . ‖ 2 2 2 2 2
 6   1 1 1 1 1 ‖ . . ‖ 2 2 2 2 2
 7   1 1 1|. .   . . | 2 2 2 2 2
 8   1 1 1|. .   . . | 2 2 2 2 2
     - = =             - = = - -
 9   . . . . .   . .   . . . . .
10   . . . . .   . .   . . . . .
     - - = = -             = = -
11   4 4 4 4 4 | . .   . .|3 3 3
12   4 4 4 4 4 | . .   . .|3 3 3
13   4 4 4 4 4 ‖ . . ‖ 3 3 3 3 3
14   4 4 4 4 4 ‖ . . ‖ 3 3 3 3 3
15   4 4 4 4 4 | . . | 3 3 3 3 3
"""

from functools import cache

import tablee
from tablee.games.crusade import SPEC
from tests.games.crusade.drawings import mission

DOCKS = ["hold west", "hold north", "hold south"]
LAYOUTS = [{"map": [row], "docks": DOCKS} for row in ("hold", "hold reactor")]
NO_QUARRY = {"kind": "carry", "goal": "Fetch it", "thing": "It", "board": "hold", "square": "l12"}
HARMLESS = "mothership_communication"


@cache
def game(boards=1, players=1, quarry=False, rules=None):
    content = mission(layouts=LAYOUTS) if quarry else mission(layouts=LAYOUTS, primary=NO_QUARRY)
    return SPEC.build({"mission": content, "boards": boards, "players": players}, rules)


def figure(text):
    """As in "ork d4", "?ork d4" for a blip, and "bolter d9 1" for a marine of seat 1."""
    kind, square, *seat = text.split()
    written = {"kind": kind.lstrip("?"), "square": square, "seat": int(seat[0]) if seat else None}
    return written | ({"status": "blip"} if kind.startswith("?") else {})


def scene(*figures, boards=1, players=1, quarry=False, rules=None, **position):
    position["figures"] = [figure(one) if isinstance(one, str) else one for one in figures]
    state = game(boards, players, quarry, rules).start(position)
    state._events = []
    return state


def play(state, *moves):
    for move in moves:
        state.play(move)
    return state


def draw(card, *figures, **position):
    """The squads pass, and the alien phase opens with that card."""
    state = scene(*figures, **position)
    while state.player != tablee.CHANCE:
        state.play("end")
    return play(state, f"event {card}")


def miss(state):
    """Every die shows 0 from here on."""
    while "die 0" in state.moves():
        state.play("die 0")
    return state


def phase(*figures, **position):
    """A whole alien phase, whose event changes nothing and whose attacks all miss."""
    return miss(draw(HARMLESS, *figures, **position))


def told(state, kind):
    return [event.facts for event in state._events if event.kind == kind]


def attacks(state):
    """Each as (attacker's id, weapon, square aimed at)."""
    return [(aim["figure"]["id"], aim["weapon"], aim["target"]["square"]) for aim in told(state, "alien_aimed")]


def plans(state):
    """Each as (alien's id, step, target's square)."""
    return [(plan["figure"]["id"], plan["step"], plan["target"]["square"]) for plan in told(state, "alien_plan")]


def walks(state):
    return [(walk["why"], " ".join(walk["path"])) for walk in told(state, "moved")]


def stays(state):
    return [stay["why"] for stay in told(state, "alien_stayed")]


def shown(state, number):
    return state.position()["figures"][number]


def lots(state):
    assert state.player == tablee.CHANCE
    assert len({weight for _, weight in state.chances()}) == 1
    return {move.removeprefix("lot ") for move in state.moves()}


def odds(state):
    return {state.name(action): weight for action, weight in state.chances()}
