"""The dear checks, made at a trial's stops."""

import pickle
from collections.abc import Callable

from tablee.core.errors import IllegalMove
from tablee.core.rng import Rng
from tablee.core.state import OVER, State
from tablee.testing.evidence import (
    all_views,
    fair_action,
    frozen,
    require_same,
    scribble_on,
    snapshot,
    through_json,
    wander,
    watchers,
)
from tablee.testing.trial import Breach, Trial, require

COPIES = "copies are equal and independent"
POSITIONS = "positions round-trip"
TRIES = 3


def json_data(state: State, trial: Trial) -> None:
    through_json(state.position(), "the position")
    for seat in watchers(state.game):
        through_json(state.view(seat), f"the view of seat {seat}")


def returned_data(state: State, trial: Trial) -> None:
    readers: dict[str, Callable[[], object]] = {
        "position()": state.position,
        "view()": lambda: [state.view(seat) for seat in watchers(state.game)],
        "actions()": state.actions,
        "chances()": state.chances,
    }
    if state.player == OVER:
        readers["outcome()"] = state.outcome
    for name, read in readers.items():
        before = frozen(read())
        scribble_on(read())
        require_same(before, frozen(read()), f"changing what {name} returned changed the state")


def copies(state: State, trial: Trial) -> None:
    before = snapshot(state)
    child = state.copy()
    grandchild = child.copy()
    require_same(before, snapshot(child), "the copy differs")
    require_same(all_views(state), all_views(child), "the copy has other views")
    wander(child, trial.rng)
    require_same(before, snapshot(state), "playing on a copy changed the original")
    require_same(before, snapshot(grandchild), "playing on a state changed its copy")


def positions(state: State, trial: Trial) -> None:
    position = through_json(state.position(), "the position")
    restored = state.game.start(position)
    require_same(frozen(state.position()), frozen(position), "start() changed the position that it was given")
    scribble_on(position)
    require_same(snapshot(state), snapshot(restored), "the restored state differs, or kept hold of its position")
    require_same(all_views(state), all_views(restored), "the restored state has other views")


def pickles(state: State, trial: Trial) -> None:
    require_same(snapshot(state), snapshot(pickle.loads(pickle.dumps(state))), "the unpickled state differs")
    sight = state.sight(state.player if state.player >= 0 else None)
    twin = pickle.loads(pickle.dumps(sight))
    require_same(frozen(sight.view()), frozen(twin.view()), "the unpickled sight differs")


def play_by_name(state: State, trial: Trial) -> None:
    actions = state.actions()
    trial.rng.shuffle(actions)
    for action in actions[:TRIES]:
        played, applied = state.copy(), state.copy()
        played.play(state.name(action))
        applied.apply(action)
        require_same(snapshot(applied), snapshot(played), f"play({state.name(action)!r}) is not apply({action})")


def illegal_names(state: State, trial: Trial) -> None:
    moves = state.moves()
    nearby = trial.names[max(0, trial.at - TRIES) : trial.at + TRIES]
    for name in ["no such move", None, *nearby]:
        if name in moves:
            continue
        try:
            state.play(name)
        except IllegalMove:
            continue
        raise Breach(f"play({name!r}) was accepted, but the moves are {moves}")


def random_actions(state: State, trial: Trial) -> None:
    for _ in range(0 if state.player == OVER else 2 * TRIES):
        seed = trial.any_seed()
        drawn, fair = state.random_action(Rng(seed)), fair_action(state, Rng(seed))
        require(drawn == fair, f"with Rng({seed}) it gives {drawn}, and the base rule {fair}")


def sights(state: State, trial: Trial) -> None:
    for seat in watchers(state.game):
        sight = state.sight(seat)
        require_same(frozen(state.view(seat)), frozen(sight.view()), f"the sight of seat {seat} has another view")
        moves = state.moves() if state.player == seat else []
        require_same(frozen(moves), frozen(sight.moves()), f"the sight of seat {seat} has other moves")


def samples(state: State, trial: Trial) -> None:
    before = snapshot(state)
    for seat in watchers(state.game):
        sight, seed = state.sight(seat), trial.any_seed()
        sample, whose = sight.sample(seed), f"sample({seed}) of seat {seat}"
        drawn = snapshot(sample)
        require(sample.player == state.player, f"{whose} is {sample!r}, not {state!r}")
        require_same(frozen(state.view(seat)), frozen(sample.view(seat)), f"{whose} has another view")
        if state.player == seat:
            require_same(frozen(state.moves()), frozen(sample.moves()), f"{whose} has other moves")
            require(sample.actions() == state.actions(), f"{whose} numbers its actions differently")
        if not state.game.secrets:
            require_same(before, drawn, f"nothing is secret, yet {whose} differs from the state")
        require_same(drawn, snapshot(state.game.start(sample.position())), f"{whose} is not a valid position")
        wander(sample, trial.rng)
        require_same(drawn, snapshot(sight.sample(seed)), f"{whose} differs when it is drawn again")


def blind_samples(state: State, trial: Trial) -> None:
    for seat in watchers(state.game) if state.game.secrets else []:
        sight, seed = state.sight(seat), trial.any_seed()
        lookalike = sight.sample(trial.any_seed())
        require_same(
            snapshot(sight.sample(seed)),
            snapshot(lookalike.sight(seat).sample(seed)),
            f"two states that look the same to seat {seat} give different samples for the seed {seed}",
        )


def heuristic(state: State, trial: Trial) -> None:
    if state.player >= 0:
        advised(state.sight(state.player).sample(trial.any_seed()), trial)


def advised(sample: State, trial: Trial) -> int:
    actions = sample.actions()
    action = sample.game.heuristic(sample, trial.rng)
    require(type(action) is int and action in actions, f"it gives {action!r}, but the actions are {actions}")
    return action


HEURISTIC = "the heuristic gives a legal action"
BLIND_SAMPLES = "a sample depends only on what the seat knows"

# Each check leans only on those above it, so the first to fail names the true fault.
FIRST_CHECKS: dict[str, Callable[[State, Trial], None]] = {
    "positions and views are JSON-able": json_data,
    "returned data belongs to the caller": returned_data,
    COPIES: copies,
}
SPOT_CHECKS: dict[str, Callable[[State, Trial], None]] = {
    POSITIONS: positions,
    "playing a name is applying its action": play_by_name,
    "an illegal name raises IllegalMove and changes nothing": illegal_names,
    "random_action follows the base rule": random_actions,
    "a sight shows the seat's view and moves": sights,
    "a sample agrees with its sight": samples,
    BLIND_SAMPLES: blind_samples,
    "pickles round-trip": pickles,
    HEURISTIC: heuristic,
}
