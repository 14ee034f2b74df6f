"""The position in words."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.games.formula.picture.advanced_words import AdvancedWords
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.words import Words


def sentences(words: Words, view: Json, seat: int | None, about_cars: list[str]) -> Iterator[str]:
    """The seat's own cars, then the others from the leader back."""
    round_ = view["rounds"] + (view["stage"] != "over")
    yield words.texts("{track}, round {round}.", track=words.options["track"]["name"], round=round_)
    if isinstance(words, AdvancedWords):
        if words.options["weather"] and view["stage"] not in ("grid", "sky"):
            yield words.about_sky(view["sky"])
        if view["markers"]:
            yield words.texts("Debris lies on {spaces}.", spaces=", ".join(view["markers"]))
    if len(waiting := to_play(view)) > 1:
        yield order_of_play(words, waiting)
    for number in sorted(view["standings"], key=lambda number: view["cars"][number]["seat"] != seat):
        yield about_cars[number]


def to_play(view: Json) -> list[int]:
    """The car whose turn it is, and those still to play in this round."""
    order = view["order"]
    later = order[order.index(view["turn"]) :] if order else []
    return [number for number in later if view["cars"][number]["space"]]


def order_of_play(words: Words, waiting: list[int]) -> str:
    return words.texts("Still to play in this round: {cars}.", cars=", ".join(map(words.driver, waiting)))


def out_of_play(words: Words, view: Json, seat: int) -> str:
    cars = [car for car in view["cars"] if car["seat"] == seat]
    if view["stage"] == "over" or any(car["status"] == "racing" for car in cars):
        return ""
    texts, who = words.texts, words.picture.names[seat]
    if len(cars) > 1:
        return texts("{who} has no car left on the track ({cars}).", who=who, cars=result_of(words, view, seat))
    if cars[0]["status"] == "out":
        return texts("{who} is out of the race.", who=who)
    return texts("{who} has finished: {place}.", who=who, place=words.picture.place(cars[0]["place"]))


def result_of(words: Words, view: Json, seat: int) -> str:
    """A seat is placed among seats, so each of its cars is given its own place among cars."""
    texts = words.texts
    cars = {number: view["cars"][number] for number in view["standings"] if view["cars"][number]["seat"] == seat}
    if len(cars) == 1:
        [car] = cars.values()
        return {"out": texts("Out"), "racing": texts("Still on the track")}.get(car["status"], "")
    places = {number: words.picture.place(car["place"]) for number, car in cars.items() if car["status"] != "out"}
    return ", ".join(
        texts("no. {number}: {place}", number=number + 1, place=places.get(number) or texts("out")) for number in cars
    )


def of_car(words: Words, layout: Layout, number: int, car: Json) -> str:
    return " ".join(_facts(words, layout, number, car))


def _facts(words: Words, layout: Layout, number: int, car: Json) -> Iterator[str]:
    texts, options = words.texts, words.options
    yield texts("{place}: {who}.", place=words.picture.place(car["place"]), who=words.driver(number))
    if car["status"] != "racing":
        yield texts("Out") + "." if car["status"] == "out" else texts("Finished") + "."
    if not car["space"]:
        return
    yield texts(
        "{lane} ({space}), gear {gear}, {points}.",
        lane=words.lane(layout.spaces[car["space"]]),
        space=car["space"],
        gear=car["gear"] or 1,
        points=words.condition(car),
    )
    if options["laps"] > 1:
        yield texts("Lap {lap}/{laps}", lap=car["lap"] or 1, laps=options["laps"]) + "."
    if options["street"] and car["nitro"]:
        yield texts("Nitro: ready") + "."
    corner = car["next_corner"]
    if corner is None:
        return
    facts = {"corner": words.corner(corner), "due": words.stops_due(corner)}
    if corner == car["corner"]:
        yield texts("In {corner}, with {stops} of {due} stops made.", stops=car["stops"], **facts)
    else:
        steps = layout.steps_to_corner(car["space"], corner)
        yield texts("Spaces to {corner}: at least {spaces}. Stops due there: {due}.", spaces=steps, **facts)
