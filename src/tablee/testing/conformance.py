"""Plays seeded games and holds them to the engine's contract."""

from tablee.core.game import Game
from tablee.core.state import OVER, State
from tablee.testing.evidence import fair_action, frozen, require_same, snapshot, watchers
from tablee.testing.picture_checks import check_picture
from tablee.testing.spot_checks import BLIND_SAMPLES, COPIES, FIRST_CHECKS, HEURISTIC, POSITIONS, SPOT_CHECKS, advised
from tablee.testing.step_checks import STEP_CHECKS
from tablee.testing.trial import Trial, offer_of, require
from tablee.testing.walks import EVENTS, walk, walk_with_events

ENDS = "every game ends"
PLAYS = "the game starts, and every legal action can be applied"
REPEATS = "the same steps give the same game"

EARLY_STOPS = 40
SEEDED_STOPS = 12
NOVEL_STOPS = 24
HEURISTIC_EVERY = 3
GUESSES = 8


def check_game(game: Game, games: int = 3, seed: int = 0, *, max_steps: int = 1_000_000, picture: bool = True) -> None:
    """Play games with the seeds from `seed` on, and raise BrokenRule at the first breach of the contract.

    Play is random, but follows the heuristic when the seed is 2, 5, 8 and so on. Cheap checks are made at every step.
    Dear ones are made at the early steps, at each new kind of step, at a seeded few others, and at the end.
    With `picture`, the game's own is drawn and touched at some of the steps.
    `check_game(game, games=1, seed=error.seed)` finds the same fault again.
    """
    if games < 1:
        raise ValueError(f"games must be 1 or more, not {games}")
    for game_seed in range(seed, seed + games):
        trial = Trial(game, game_seed)
        with trial.holding(PLAYS):
            play_out(trial, max_steps)
        choose_stops(trial)
        examine(trial)
        if picture and game.spec.picture:
            check_picture(trial)


def play_out(trial: Trial, max_steps: int) -> None:
    state = trial.game.start()
    follows_heuristic = trial.seed % HEURISTIC_EVERY == HEURISTIC_EVERY - 1
    while True:
        actions = state.actions()
        for rule, check in STEP_CHECKS.items():
            with trial.holding(rule):
                check(state, actions)
        trial.offers.append(offer_of(state))
        if state.player == OVER:
            trial.snapshots[trial.at] = snapshot(state)
            return
        if trial.at == max_steps:
            raise trial.breach(ENDS, f"it is still going after {max_steps} steps")
        if follows_heuristic and state.player >= 0:
            with trial.holding(HEURISTIC):
                action = advised(state.copy(), trial)
        else:
            action = fair_action(state, trial.rng)
        trial.actions.append(action)
        trial.names.append(state.name(action))
        trial.at += 1
        state.apply(action)


def choose_stops(trial: Trial) -> None:
    """Rare moments are where a position loses something, so stop wherever two verbs first follow each other."""
    verbs = [name.split()[0] for name in trial.names]
    first_met: dict[tuple[str, str], int] = {}
    for step in range(1, len(verbs)):
        first_met.setdefault((verbs[step - 1], verbs[step]), step)
    novel = [step for step in first_met.values() if step >= EARLY_STOPS]
    trial.rng.shuffle(novel)
    seeded = [trial.rng.below(len(trial.offers)) for _ in range(SEEDED_STOPS)]
    trial.stops = {*range(min(EARLY_STOPS, len(verbs))), *novel[:NOVEL_STOPS], *seeded, len(verbs)}


def examine(trial: Trial) -> None:
    with trial.holding(REPEATS):
        walk(trial, lambda state: state)
    states = states_at_stops(trial)
    for rule, check in SPOT_CHECKS.items():
        with trial.holding(rule):
            for step, state in states.items():
                trial.at = step
                check(state, trial)
                require_same(trial.snapshots[trial.at], snapshot(state), "it changed the state")
    with trial.holding(BLIND_SAMPLES):
        require_a_wrong_guess(list(states.values()), trial)
    with trial.holding(POSITIONS):
        walk(trial, lambda state: trial.game.start(state.position()))
    with trial.holding(EVENTS):
        walk_with_events(trial)


def states_at_stops(trial: Trial) -> dict[int, State]:
    """Each state is left where it stands, and its copy plays on."""
    states = {}

    def leave(state: State) -> State:
        for rule, check in FIRST_CHECKS.items():
            with trial.holding(rule):
                check(state, trial)
        states[trial.at] = state
        return state.copy()

    with trial.holding(COPIES):
        walk(trial, leave)
    return states


def require_a_wrong_guess(states: list[State], trial: Trial) -> None:
    """A `resample` that only copies agrees with itself everywhere. What gives it away is never being wrong."""
    if not trial.game.secrets:
        return
    seats = watchers(trial.game)
    veiled = [state for state in states if len({frozen(state.view(seat)) for seat in seats}) > 1]
    wrong = (
        state.sight(seat).sample(trial.any_seed()).position() != state.position()
        for state in veiled
        for seat in seats * GUESSES
    )
    require(not veiled or any(wrong), "the seats see different things, yet every sample was the true state")
