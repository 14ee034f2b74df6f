"""The position in words."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.words import Words


def sentences(words: Words, layout: Layout, view: Json, seat: int | None) -> Iterator[str]:
    """The seat's own cars, then the others from the leader back."""
    yield words.texts("{track}, round {round}.", track=words.rules["track"]["name"], round=view["rounds"] + 1)
    for number in sorted(view["standings"], key=lambda number: view["cars"][number]["seat"] != seat):
        yield of_car(words, layout, number, view["cars"][number])


def of_car(words: Words, layout: Layout, number: int, car: Json) -> str:
    return " ".join(_facts(words, layout, number, car))


def _facts(words: Words, layout: Layout, number: int, car: Json) -> Iterator[str]:
    texts, rules = words.texts, words.rules
    yield texts("{place}: {who}.", place=words.picture.place(car["place"]), who=words.driver(number))
    if car["status"] != "racing":
        yield texts("Out") + "." if car["status"] == "out" else texts("Finished") + "."
    if not car["space"]:
        return
    yield texts(
        "{lane} ({space}), gear {gear}, {points}.",
        lane=words.lane(layout.spaces[car["space"]]["lane"]),
        space=car["space"],
        gear=car["gear"] or 1,
        points=words.points(car["wear"]),
    )
    if rules["laps"] > 1:
        yield texts("Lap {lap}/{laps}", lap=car["lap"] or 1, laps=rules["laps"]) + "."
    if rules["street"] and car["nitro"]:
        yield texts("Nitro: ready") + "."
    corner = car["next_corner"]
    if corner is None:
        return
    facts = {"corner": words.corner(corner), "due": words.stops_due(corner)}
    if corner == car["corner"]:
        yield texts("In {corner}, with {stops} of {due} stops made.", stops=car["stops"], **facts)
    else:
        entry = min(layout.spaces_between(car["space"], space) for space in rules["track"]["corners"][corner]["spaces"])
        yield texts("Spaces to {corner}: about {spaces}. Stops due there: {due}.", spaces=max(1, entry), **facts)
