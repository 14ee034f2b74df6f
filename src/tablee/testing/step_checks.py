"""The cheap checks, made at every step of every game."""

from collections.abc import Callable
from itertools import pairwise

from tablee.core.state import CHANCE, OVER, State
from tablee.testing.evidence import through_json
from tablee.testing.trial import Breach, require

HEAVIEST_LOT = 2**31 - 1


def player(state: State, actions: list[int]) -> None:
    if type(state.player) is not int or not OVER <= state.player < state.game.players:
        raise Breach(f"the player is {state.player!r}")


def liveness(state: State, actions: list[int]) -> None:
    if bool(actions) == (state.player == OVER):
        raise Breach(f"{state!r} has the actions {actions}")


def numbering(state: State, actions: list[int]) -> None:
    bound = state.game.action_bound
    whole = isinstance(actions, list) and all(type(action) is int for action in actions)
    if not whole or any(low >= high for low, high in pairwise([-1, *actions, bound])):
        raise Breach(f"the actions are {actions}, and the bound is {bound}")


def naming(state: State, actions: list[int]) -> None:
    names = [state.name(action) for action in actions]
    plain = all(name and name.isascii() and name.isprintable() and name == name.strip() for name in names)
    if not plain or len(set(names)) < len(names):
        raise Breach(f"the names are {names}")


def weights(state: State, actions: list[int]) -> None:
    chances = state.chances()
    if [action for action, _ in chances] != (actions if state.player == CHANCE else []):
        raise Breach(f"{state!r} has the actions {actions} and the chances {chances}")
    if not all(type(weight) is int and weight > 0 for _, weight in chances):
        raise Breach(f"the chances are {chances}")
    if sum(weight for _, weight in chances) > HEAVIEST_LOT:
        raise Breach(f"the weights of {chances} add up to more than {HEAVIEST_LOT}")


def ending(state: State, actions: list[int]) -> None:
    if state.player != OVER:
        return
    seats = range(state.game.players)
    outcome = through_json(state.outcome(), "the outcome")
    places, points, winners, reason = (outcome[key] for key in ("places", "points", "winners", "reason"))
    require(
        len(places) == len(seats) and all(type(place) is int and place - 1 in seats for place in places),
        f"each seat needs a place from 1 to {len(seats)}: {outcome}",
    )
    first = [seat for seat in seats if places[seat] == 1]
    require(winners in (first, []), f"the winners, if there are any, are the seats in first place: {outcome}")
    require(
        points is None or (len(points) == len(seats) and all(type(count) is int for count in points)),
        f"points are None, or a whole number for each seat: {outcome}",
    )
    require(isinstance(reason, str) and reason != "", f"an outcome gives its reason: {outcome}")
    scores = state.scores()
    require(scores == [float(seat in winners) for seat in seats], f"the scores are {scores} for {outcome}")


STEP_CHECKS: dict[str, Callable[[State, list[int]], None]] = {
    "the player is a seat, CHANCE or OVER": player,
    "a live state has a move, and one that is over has none": liveness,
    "actions are sorted, unique ints below the action bound": numbering,
    "names are unique, printable ASCII": naming,
    "chances are the actions of a chance step, with positive whole weights": weights,
    "scores and outcome are well formed and agree": ending,
}
