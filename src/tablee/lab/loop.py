"""One game, from its opening to its end. This is the lab's inner loop, so it is compiled."""

from collections.abc import Sequence
from typing import final

from tablee.bots.players import Player
from tablee.core.events import Event, Json
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, OVER, State
from tablee.research.study import Study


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
