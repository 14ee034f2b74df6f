"""The guided first game."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.display import N_
from tablee.games.formula.picture.turn import Turn
from tablee.games.formula.picture.turn.driving import Driving
from tablee.games.formula.picture.turn.shifting import Shifting

LESSONS = {
    "goal": N_("This car is yours. Be first over the line, and do not run out of wear points on the way."),
    "roll": N_("Each gear has its own die. Roll it to see how many spaces you drive."),
    "gear": N_("Go up one gear a turn, or down. A good one is ready: touch another to see its range."),
    "corner": N_(
        "End a move inside the next corner, or pay wear. The figure on each gear is your chance of a free stop there."
    ),
    "stops": N_("This corner takes several stops. One short costs wear, and two short put you out."),
    "skip": N_("Going down one gear is free. A red figure is the wear that it costs to skip more."),
    "drive": N_("Touch a green space to drive there for free. The ringed one is a good choice."),
    "wear": N_("No space is free this time. Braking or overshooting costs a wear point a space; at zero you are out."),
    "dead_end": N_("A space with a no-entry sign is a dead end: from there, your car could never finish."),
    "collision": N_("End beside or just behind a car, and you both roll the black die: 1 to 4 costs a point."),
    "nitro": N_("Once a lap, nitro adds as many spaces as your gear. Touch it to see where it leads."),
}


def topics(seat: int | None, view: Json, turn: Turn | None) -> Iterator[tuple[str, str]]:
    if own := [number for number, car in enumerate(view["cars"]) if car["seat"] == seat and car["space"]]:
        yield "goal", f"#car-{view['turn'] if turn else own[0]}"
    if isinstance(turn, Shifting):
        yield from _of_shifting(turn)
    elif isinstance(turn, Driving):
        yield from _of_driving(turn)


def _of_shifting(turn: Shifting) -> Iterator[tuple[str, str]]:
    yield "roll", "#roll"
    if len(turn.gears) > 1:
        yield "gear", ".gate"
    if any(gear["odds"]["corner"] for gear in turn.gears.values()):
        yield "corner", ".gate"
        if turn.words.stops_due(turn.car["next_corner"]) > 1:
            yield "stops", "#ahead"
    if any(gear["cost"] for gear in turn.gears.values()):
        yield "skip", f"#gear-{min(turn.gears)} .toll"


def _of_driving(turn: Driving) -> Iterator[tuple[str, str]]:
    chosen = turn.chosen
    if all(end["cost"] for end in turn.ends):
        yield "wear", "#wear"
    elif turn.look(chosen) == "free" and not turn.touched:
        yield "drive", ".destination.picked"
    if any(turn.look(end) == "doomed" and not turn.is_dim(end) for end in turn.ends):
        yield "dead_end", ".destination.doomed:not(.dim)"
    if chosen["neighbours"]:
        yield "collision", ".destination.picked"
    if turn.has_nitro and turn.car["gear"] > 2 and not turn.warned and not turn.boosting:
        yield "nitro", "#nitro"
