"""One game, from its opening to its end. This is the lab's inner loop, so it is compiled."""

from collections.abc import Callable, Sequence
from typing import final

from tablee.core.events import Event, Json
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER, State
from tablee.research.study import Study


class Player:
    def choose(self, state: State) -> int:
        raise NotImplementedError


@final
class RandomPlayer(Player):
    """The `random` bot, choice for choice, without the cost of a sight."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)

    def choose(self, state: State) -> int:
        return self.rng.pick(state.actions())


@final
class NormalPlayer(Player):
    """The `normal` bot, likewise. Where there are secrets, it still sees only a sample of what its seat knows."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)

    def choose(self, state: State) -> int:
        actions = state.actions()
        if len(actions) == 1:
            return actions[0]
        seed = int(self.rng.word())
        as_it_is = not state.game.secrets and state._events is None
        return state.game.heuristic(state if as_it_is else state.resample(state.player, Rng(seed)), self.rng)


@final
class Guest(Player):
    """Any other bot."""

    def __init__(self, ask: Callable[[State], int]) -> None:
        self.ask = ask

    def choose(self, state: State) -> int:
        return self.ask(state)


@final
class Played:
    """A finished game. `first` is its state at the first decision, and `leaders` has who led as each round began."""

    def __init__(self, first: State, last: State, events: list[Json], moves: int, leaders: list[list[int]]) -> None:
        self.first = first
        self.last = last
        self.events = events
        self.moves = moves
        self.leaders = leaders

    def lead_changes(self, winners: list[int]) -> int:
        """To draw level is not to take the lead. Winning from behind in the last round is."""
        changes = 0
        holders: list[int] = []
        for leaders in [*self.leaders, winners]:
            still = [seat for seat in leaders if seat in holders]
            if holders and leaders and not still:
                changes += 1
            holders = still or leaders or holders
        return changes


def play(opening: State, players: list[Player], dice: Rng, study: Study, telling: bool) -> Played:
    state = first = opening.copy()
    told: list[Event] = []
    state._events = told if telling else None
    round_of = study.round
    leaders: list[list[int]] = []
    moves = turns = current = 0
    last = CHANCE
    while state.player != OVER:
        seat = state.player
        if seat != CHANCE:
            if last == CHANCE:
                first = state.copy()
            elif seat != last or len(players) == 1:
                turns += 1
            last = seat
            moves += 1
        now = round_of(state, turns)
        if now != current or not leaders:
            current = now
            leaders.append(leaders_by(study.standing(state)))
        state.perform(state.random_action(dice) if seat == CHANCE else players[seat].choose(state))
    return Played(first, state, [event.whole() for event in told], moves, leaders)


def leaders_by(standing: Sequence[float] | None) -> list[int]:
    """Nobody leads while all are level."""
    if standing is None:
        return []
    best = max(standing)
    leaders = [seat for seat, merit in enumerate(standing) if merit == best]
    return leaders if len(leaders) < len(standing) else []
