"""Ways to look at a state, and to handle it roughly, that the checks share."""

import json
from itertools import zip_longest
from typing import Any

from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER, State
from tablee.testing.trial import Breach, require

CONTEXT = 100
STEPS_TO_WANDER = 12


def frozen(data: object) -> str:
    """As text, which nothing can change behind our back."""
    return json.dumps(data, sort_keys=True, default=repr)


def snapshot(state: State) -> str:
    return frozen(
        {
            "player": state.player,
            "moves": state.moves(),
            "chances": state.chances(),
            "position": state.position(),
            "outcome": state.outcome() if state.player == OVER else None,
        }
    )


def all_views(state: State) -> str:
    return frozen([state.view(seat) for seat in watchers(state.game)])


def watchers(game: Game) -> list[int | None]:
    return [*range(game.players), None]


def require_same(wanted: str, found: str, fault: str) -> None:
    if wanted != found:
        parting = next(index for index, pair in enumerate(zip_longest(wanted, found)) if pair[0] != pair[1])
        near = slice(max(0, parting - CONTEXT), parting + CONTEXT)
        raise Breach(f"{fault}\n  wanted …{wanted[near]}…\n  found  …{found[near]}…")


def through_json(data: object, what: str) -> Any:
    """The data as it comes back from JSON, which must be as it went."""
    try:
        back = json.loads(json.dumps(data, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise Breach(f"{what} is not JSON-able: {error}") from None
    if back != data:
        require_same(repr(data), repr(back), f"{what} comes back changed from JSON: use lists, and texts for keys")
    return back


def scribble_on(data: object) -> None:
    """Spoil every list and dict in the data, as a careless caller might."""
    if isinstance(data, dict):
        for value in data.values():
            scribble_on(value)
        data.clear()
        data["scribble"] = 0
    elif isinstance(data, list):
        for value in data:
            scribble_on(value)
        data[:] = [*data[1:], 0, 0]


def fair_action(state: State, rng: Rng) -> int:
    """The base rule of `State.random_action`, whatever the game has put in its place."""
    return rng.weighted(state.chances()) if state.player == CHANCE else rng.pick(state.actions())


def wander(state: State, rng: Rng) -> None:
    for _ in range(STEPS_TO_WANDER):
        if state.player != OVER:
            require(bool(state.actions()), "a few steps further on, a live state has no move")
            state.apply(fair_action(state, rng))
