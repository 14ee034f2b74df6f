"""The guided first game."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.core.texts import N_
from tablee.games.karts.picture.turn import Turn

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


def topics(seat: int | None, view: Json, turn: Turn | None) -> Iterator[tuple[str, str]]:
    if seat is not None:
        yield "goal", f"#kart-{seat}"
    if turn and turn.aimed is None:
        yield from _of_turn(view, turn)
    elif turn and turn.banana_squares:
        yield "banana", "#aim"


def _of_turn(view: Json, turn: Turn) -> Iterator[tuple[str, str]]:
    for key, is_due, points_at in (
        ("roll", turn.rolling, "#onward"),
        ("power", not turn.item and view["rounds"], ".cockpit .held"),
        ("inn", turn.horse.in_inn, f"#kart-{turn.horse.seat}"),
        ("item", turn.stops, "#item"),
        ("double", turn.rolling and turn.stops and turn.item in ("mushroom", "star"), "#item"),
        ("drive", turn.moving and turn.path, "#destination"),
        ("hit", turn.moving and any(turn.hits[1:-1]), ".stop.hits"),
        ("hazard", view["hazards"], f"#hazard-{next(iter(view['hazards']), '')}"),
        ("hurry", turn.rolling and view["rounds"] >= SETTLED_IN, ""),
    ):
        if is_due:
            yield key, points_at
