"""The guided first game."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.core.texts import N_
from tablee.games.formula.picture.turn import Turn
from tablee.games.formula.picture.turn.driving import Driving
from tablee.games.formula.picture.turn.shifting import Shifting

LESSONS = {
    "goal": N_("This car is yours. Be first over the line, and do not run out of wear points on the way."),
    "roll": N_("Each gear has its own die. Roll it to see how many spaces you drive."),
    "gear": N_("Go up one gear a turn, or down. Touch one to see its range on the track."),
    "corner": N_(
        "You must end a move inside the next corner. The figure on each gear is your chance of doing so for free."
    ),
    "stops": N_("This corner takes several stops. One short costs wear, and two short put you out."),
    "skip": N_("Going down one gear is free. A red figure is the wear that it costs to skip more."),
    "drive": N_("Touch a green space to drive there for free."),
    "wear": N_("No space is free this time. Braking or overshooting costs a wear point a space; at zero you are out."),
    "collision": N_("End beside or just behind a car, and you both roll the black die: 1 to 4 costs a point."),
    "nitro": N_("Once a lap, nitro adds as many spaces as your gear. Touch it to see where it leads."),
}


def topics(seat: int | None, view: Json, turn: Turn | None) -> Iterator[tuple[str, str]]:
    if own := [number for number, car in enumerate(view["cars"]) if car["seat"] == seat and car["space"]]:
        yield "goal", f"#car-{view['turn'] if turn else own[0]}"
    if turn:
        yield from _of_shifting(turn) if isinstance(turn, Shifting) else _of_driving(turn)


def _of_shifting(turn: Shifting) -> Iterator[tuple[str, str]]:
    yield ("roll", "#roll") if turn.chosen else ("gear", ".gate")
    if any(gear["odds"]["corner"] for gear in turn.gears.values()):
        yield "corner", ".gate"
        if turn.words.stops_due(turn.car["next_corner"]) > 1:
            yield "stops", "#ahead"
    if any(gear["cost"] for gear in turn.gears.values()):
        yield "skip", f"#gear-{min(turn.gears)} .toll"


def _of_driving(turn: Driving) -> Iterator[tuple[str, str]]:
    chosen = turn.chosen
    if turn.least > 0:
        yield "wear", "#wear"
    elif chosen["cost"] == 0:
        yield "drive", ".destination.chosen"
    if chosen["neighbours"]:
        yield "collision", ".destination.chosen"
    if turn.has_nitro and turn.car["gear"] > 2 and not chosen["fatal"]:
        yield "nitro", "#nitro"
