"""The guided advanced race: the basic lessons that still hold, and each difference as it comes up."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.display import N_
from tablee.games.formula.picture import lessons
from tablee.games.formula.picture.advanced_words import WET_SKIES
from tablee.games.formula.picture.turn import Turn
from tablee.games.formula.picture.turn.building import Building
from tablee.games.formula.picture.turn.driving import Driving
from tablee.games.formula.picture.turn.servicing import Servicing
from tablee.games.formula.picture.turn.shifting import Shifting

# A lesson that differs has a key of its own, so that someone who knows the basic game is still told it.
REPLACED = {
    "goal": "race",
    "corner": "tyre_corner",
    "stops": "tyre_stops",
    "skip": "gearbox",
    "collision": "body",
    "wear": "forced",
}
LESSONS = lessons.LESSONS | {
    "race": N_("This car is yours. Be first over the line on the last lap, and look after its six parts."),
    "parts": N_(
        "Each part wears on its own: touch one to see how. With no body, engine or handling left, you are out."
    ),
    "tyre_corner": N_(
        "End a move inside the next corner, or pay in tyres. Each gear shows your chance of a free stop there."
    ),
    "tyre_stops": N_("This corner takes several stops. One short costs tyres, and two short put you out."),
    "gearbox": N_(
        "Going down one gear is free. Skipping one costs a gearbox point, two a brake too, three an engine point too."
    ),
    "body": N_(
        "End beside or just behind a car, and you both roll the black die: 1 costs a body point, or 1–2 if wet."
    ),
    "forced": N_("No space is free this time. Each shows what it costs: brakes to stop short, tyres to overshoot."),
    "spin": N_(
        "Overshoot on your very last tyre and you spin: you restart in first gear. Any further, and you are out."
    ),
    "spun": N_("You have spun, so you restart in first gear. With no tyres, one space past a corner is another spin."),
    "blocked": N_("The road is blocked. You go as far as you can, and pay for the rest in brakes, then in tyres."),
    "debris": N_("Damaged cars leave debris. Drive over it, and the black die may cost you a point of handling."),
    "slipstream": N_("Blue spaces are a slipstream: in fourth or higher, catching a car gives you three more spaces."),
    "pits": N_("You may turn into the pits. It takes a little time, and gives you all your tyres back."),
    "pit_lane": N_("In the pit lane, braking and skipping gears are free. Any roll that reaches your box will do."),
    "stop": N_("A quick stop may gain a few spaces. A long one repairs parts, with two points for the whole race."),
    "tyres": N_(
        "Soft tyres are faster for one dry lap, but overshooting wears them twice as fast. Rain tyres slide less."
    ),
    "bonus": N_("On new soft tyres you may drive one space more than the roll, for free."),
    "slide": N_("The road is wet: a move that meets a corner slides further. The coloured spaces allow for it."),
    "build": N_("A good car is ready. To change it, take a point from one part, and give it to another."),
}


def topics(seat: int | None, view: Json, turn: Turn | None) -> Iterator[tuple[str, str]]:
    if isinstance(turn, Building):
        yield "build", "#builder"
    for key, points_at in lessons.topics(seat, view, turn):
        yield REPLACED.get(key, key), "#parts" if key == "wear" else points_at
        if key == "goal" and turn and not isinstance(turn, Building):
            yield "parts", "#parts"
    if isinstance(turn, Servicing) and not view["repairs"]:
        yield "stop" if view["stage"] == "stop" else "tyres", "#cards"
    elif isinstance(turn, Shifting):
        yield from _of_shifting(view, turn)
    elif isinstance(turn, Driving):
        yield from _of_driving(turn)


def _of_shifting(view: Json, turn: Shifting) -> Iterator[tuple[str, str]]:
    if turn.car["spun"]:
        yield "spun", ".gate"
    if turn.car["in_pits"]:
        yield "pit_lane", ".gate"
    if view["sky"] in WET_SKIES:
        yield "slide", "#sky"


def _of_driving(turn: Driving) -> Iterator[tuple[str, str]]:
    shown = [end for end in turn.ends if not turn.is_dim(end) and not end["fatal"]]
    for key, fact in (("blocked", "blocked"), ("spin", "spin"), ("slipstream", "slipstream"), ("bonus", "bonus")):
        if ends := [end for end in shown if end[fact] and (key != "slipstream" or not end["cost"])]:
            yield key, f"#to-{ends[-1]['space']}"
    if any(end["markers"] for end in shown):
        yield "debris", "#markers"
    if turn.other_way and not turn.warned:
        yield "pits", "#drive" if turn.chosen["pit"] else "#other-way"
