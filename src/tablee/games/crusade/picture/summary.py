"""The position in words."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.games.crusade.picture.words import Words


def sentences(words: Words, view: Json) -> Iterator[str]:
    texts = words.texts
    yield texts(
        "Round {round}. Events left: {events}. Blips still to come: {pool}.",
        round=view["round"],
        events=view["events_left"],
        pool=view["pool"],
    )
    for objective in ("primary", "secondary") if view["announced"] else ("primary",):
        goal = words.written(words.mission[objective]["goal"])
        yield (
            texts("Objective met: {goal}", goal=goal)
            if view[f"{objective}_met"]
            else texts("Objective: {goal}", goal=goal)
        )
    if view["item"]:
        yield texts("{figure} on {square}", figure=words.thing("carry"), square=view["item"]) + "."
    placed = [figure for figure in view["figures"] if figure["square"]]
    for seat, name in enumerate(words.picture.names):
        if marines := [_placed(words, figure) for figure in placed if figure["seat"] == seat]:
            yield texts("Marines of {name}: {figures}.", name=name, figures=", ".join(marines))
    if others := [_placed(words, figure) for figure in placed if figure["seat"] is None]:
        yield texts("Against you: {figures}.", figures=", ".join(others))
    ship = words.game.ship
    docks = [ship.names[square] for fronts in ship.dock_fronts[: words.game.players] for square in fronts]
    yield texts("The docks open on {squares}.", squares=", ".join(docks))
    if ship.exit_fronts:
        yield texts(
            "The far hatch opens on {squares}.", squares=", ".join(ship.names[square] for square in ship.exit_fronts)
        )
    if view["reserve"]:
        yield words.reserve(view["reserve"]) + "."


def _placed(words: Words, figure: Json) -> str:
    texts, name = words.texts, words.kind(figure["kind"])
    if figure["hides"]:
        name += f" ({words.kind(figure['hides'])})"
    elif figure.get("full_life", 1) > 1:
        name += f" ({texts('Life {life}', life=figure['life'])})"
    if figure["status"] == "docked":
        return texts("{figure} in the dock", figure=name)
    return texts("{figure} on {square}", figure=name, square=figure["square"])
