"""The position in words."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.games.crusade.picture.goals import course_from, goals_of, loss, turns_left
from tablee.games.crusade.picture.words import Words
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.squads.objectives import FINISHED


def sentences(words: Words, battle: Battle, view: Json) -> Iterator[str]:
    texts = words.texts
    if battle.stage is not FINISHED:
        yield texts(
            "Round {round}. Turns left: {turns}. Blips still to come: {pool}.",
            round=view["round"],
            turns=turns_left(battle),
            pool=view["pool"],
        )
    if lost := loss(words, battle):
        yield lost
    for objective in ("primary", "secondary") if view["announced"] else ("primary",):
        goal = words.written(words.mission[objective]["goal"])
        yield (
            texts("Objective met: {goal}", goal=goal)
            if view[f"{objective}_met"]
            else texts("Objective: {goal}", goal=goal)
        )
    yield from _whereabouts(words, view, bool(lost))
    ship = words.settings.ship
    docks = [ship.names[square] for fronts in ship.dock_fronts[: words.game.players] for square in fronts]
    yield texts("The docks open on {squares}.", squares=", ".join(docks))
    if ship.exit_fronts:
        yield texts(
            "The far hatch opens on {squares}.", squares=", ".join(ship.names[square] for square in ship.exit_fronts)
        )
    if view["reserve"]:
        yield words.reserve(view["reserve"]) + "."


def _whereabouts(words: Words, view: Json, is_lost: bool) -> Iterator[str]:
    """Each marine with his way to the goal, then each foe, nearest first, as seen from the marine nearest to it."""
    texts, ship, goals = words.texts, words.settings.ship, goals_of(words, view, is_lost)
    if view["item"]:
        yield texts("{figure} on {square}", figure=words.thing("carry"), square=view["item"]) + "."
    placed = [(figure, ship.squares[figure["square"]]) for figure in view["figures"] if figure["square"]]
    marines = [(figure, square) for figure, square in placed if figure["seat"] is not None]
    for marine, square in marines:
        course = course_from(ship, square, goals)
        facts = [
            f"{words.picture.names[marine['seat']]}," if words.game.players > 1 else "",
            _placed(words, marine) + ".",
            texts("He carries: {thing}.", thing=words.thing("carry")) if view["bearer"] == marine["id"] else "",
            texts("He has acted this turn.") if marine["acted"] else "",
            words.bearing(course.goal.name, square, course.end) if course else "",
        ]
        yield " ".join(filter(None, facts))
    foes = []
    reaches = [(ship.distances(at), at, words.kind(marine["kind"])) for marine, at in marines]
    for foe, square in (each for each in placed if each[0]["seat"] is None and marines):
        steps, start, nearest = min([(distances[square], at, name) for distances, at, name in reaches])
        near = texts("{foe}, from {marine}", foe=_placed(words, foe), marine=nearest)
        foes.append((steps, words.bearing(near, start, square)))
    yield from (sentence for _, sentence in sorted(foes))


def _placed(words: Words, figure: Json) -> str:
    texts, name = words.texts, words.kind(figure["kind"])
    if figure["hides"]:
        name += f" ({words.kind(figure['hides'])})"
    elif figure.get("full_life", 1) > 1:
        name += f" ({texts('Life {life}', life=figure['life'])})"
    if figure["status"] == "docked":
        return texts("{figure} in the dock", figure=name)
    return texts("{figure} on {square}", figure=name, square=figure["square"])
