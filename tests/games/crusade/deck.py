"""A position in a few lines, on a mission that tuning never changes.

The one board is the cargo hold. The west dock is a9 to c10, and `=` and `H` are doors.

        d e f g h i j k l m n o
     4 |1 1 1 1 1|. .|2 2 2 2 2|
     5 |1 1 1 1 1H. .H2 2 2 2 2|
     6 |1 1 1 1_1H. .H2 2 2 2 2|
     7 |1 1 1|. . . .|2 2 2 2 2|
     8 |1_1=1|. . . .|2_2=2_2_2|
     9  . . . . . . . . . . . .
    10  ._._.=._. . . . ._.=._.
    11 |4 4 4 4 4|. . . .|3 3 3|
    12 |4 4 4 4 4|. . ._.|3 3 3|
    13 |4 4 4 4 4H. .H3 3 3 3 3|
    14 |4 4 4 4 4H. .H3 3 3 3 3|
    15 |4 4 4 4 4|. .|3 3 3 3 3|
"""

from functools import cache

import tablee
from tablee.games.crusade.rules.cards import CARDS

THING = {"goal": "Goal", "thing": "Thing", "board": "hold"}
OBJECTIVES = {
    "kill": {"kind": "kill", "goal": "Goal", "quarry": "chaos_commander"},
    "destroy": {"kind": "destroy", **THING, "square": "l2", "armour": 2, "life": 2},
    "carry": {"kind": "carry", **THING, "square": "a1"},
    "cross": {"kind": "cross", "goal": "Goal", "marines": 2},
    "purge": {"kind": "purge", "goal": "Goal", "aliens": 2},
}


@cache
def hold(primary="kill", secondary="purge", **options):
    layout = {"map": ["hold"], "docks": ["hold west", "hold north", "hold south"]}
    if primary == "cross":
        layout["exit"] = "hold east"
    mission = {"title": "Test", "briefing": "Test", "layouts": [layout]}
    mission |= {"primary": OBJECTIVES[primary], "secondary": OBJECTIVES[secondary]}
    return tablee.load("crusade", mission=mission, boards=1, **options)


def figure(text):
    """From "bolter d9", "blip ork e4" or "heavy_bolter d9 life=2 seat=1"."""
    words = text.split()
    status = {"status": words.pop(0)} if words[0] == "blip" else {}
    numbers = {key: int(value) for key, value in (word.split("=") for word in words[2:])}
    return {"kind": words[0], "square": words[1], **status, **numbers}


def chapter_with(cards):
    common = {*CARDS["common"]["orders"], *CARDS["common"]["equipment"]}
    wanted = {card for card in cards if card not in common and not card.startswith("targeter")}
    return next(name for name, own in CARDS["chapters"].items() if wanted <= {*own["orders"], *own["equipment"]})


def plant(*figures, game=None, equipment=(), orders=(), squad=None, **position):
    """Figures take their ids in the order given. The cards go to the first squad, of a chapter that has them."""
    game = game or hold()
    first = {"chapter": chapter_with([*equipment, *orders]), "equipment": [*equipment], "orders": [*orders]}
    squads = [first | (squad or {})] + [{}] * (game.players - 1)
    state = game.start({"figures": [figure(text) for text in figures], "squads": squads, **position})
    state._events = []
    return state


def play(state, steps):
    """Steps parted by commas. "dice 3 0" is "die 3", then "die 0"."""
    for step in steps.split(", "):
        for move in [f"die {face}" for face in step.split()[1:]] if step.startswith("dice ") else [step]:
            state.play(move)
    return state


def offered(state, verb):
    """What follows the verb in each move that has it."""
    return {move.partition(" ")[2] for move in state.moves() if move.split()[0] == verb}


def told(state, kind):
    return [event.whole() for event in state._events if event.kind == kind]


def lives(state):
    return [each["life"] for each in state.position()["figures"]]


def dice_of_last_attack(state):
    """The attacker's dice and the defender's, as letters: ("RR", "WW")."""
    attack = told(state, "attacked")[-1]
    return tuple("".join("R" if die == "heavy" else "W" for die, _ in attack[side]) for side in ("dice", "defence"))
