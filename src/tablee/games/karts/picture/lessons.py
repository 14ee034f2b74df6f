"""The guided first game."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.display import N_
from tablee.games.karts.game import Karts
from tablee.games.karts.picture.decks import Decks
from tablee.games.karts.picture.turn import Turn
from tablee.games.karts.rules.steps import DIE_FACES

SETTLED_IN = 5  # rounds

LESSONS = {
    "goal": N_("This kart is yours. Race down the corridor, once round the ring, and be first back to the centre."),
    "roll": N_("Touch the die to roll. Land on a rival, and that kart is sent back."),
    "power": N_("Each kart has a power. Here is yours; touch any other kart to read its own."),
    "item": N_(
        "A corner gave you an item: the further behind you are, the stronger it is. Touch it to see what it would do."
    ),
    "double": N_("This item doubles the die, but only if you use it before you roll."),
    "drive": N_("Touch the flag to drive there and keep your item, or a dot on the way to use it from there."),
    "banana": N_("Put the banana just ahead of your rivals. Nothing is dropped until you confirm."),
    "hit": N_("From the red dot, your shell would hit someone."),
    "hazard": N_("You can drive over this safely, but land on it and you are sent back."),
    "hurry": N_("In a hurry? Touch the board while the others play, and they go faster."),
    "inn": N_("You were sent back to an inn. Any roll gets you out again."),
}
OVER_LAPS = N_("This kart is yours. Race down the corridor, do all your laps, and be first back to the centre.")
ANY_ITEM = N_("A corner gave you an item. Touch it to see what it would do.")


def wordings(game: Karts, decks: Decks) -> dict[str, str]:
    goal = LESSONS["goal"] if game.settings.route.laps == 1 else OVER_LAPS
    return {**LESSONS, "goal": goal, "item": LESSONS["item"] if decks.are_graded else ANY_ITEM}


def topics(seat: int | None, view: Json, turn: Turn | None) -> Iterator[tuple[str, str]]:
    if turn and turn.aimed is not None:
        if turn.banana_squares:
            yield "banana", "#aim"
        return
    if seat is not None:
        yield "goal", f"#kart-{seat}"
    if turn:
        yield from _of_turn(view, turn)


def _of_turn(view: Json, turn: Turn) -> Iterator[tuple[str, str]]:
    """One tip is shown a move, so what will not wait comes first."""
    ahead = turn.race.route.squares[turn.horse.at + 1 :][:DIE_FACES]
    hazard = next((square for square in ahead if str(square) in view["hazards"]), None)
    for key, is_due, points_at in (
        ("double", turn.rolling and turn.item in ("mushroom", "star") and turn.advised_aim, "#item"),
        ("hit", turn.moving and any(turn.hits[1:-1]), ".stop.hits"),
        ("drive", turn.moving and turn.path, "#destination"),
        ("inn", turn.rolling and turn.horse.in_inn, f"#kart-{turn.horse.seat}"),
        ("item", turn.stops, "#item"),
        ("hazard", turn.rolling and hazard, f"#hazard-{hazard}"),
        ("roll", turn.rolling and not turn.advised_aim, "#onward"),
        ("power", not turn.item and view["rounds"], ".cockpit .held"),
        ("hurry", turn.rolling and view["rounds"] >= SETTLED_IN, ""),
    ):
        if is_due:
            yield key, points_at
