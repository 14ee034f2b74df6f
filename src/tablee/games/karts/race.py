"""What stands on the track, and what every rule asks of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from tablee.core.state import State
from tablee.games.karts.pieces import COPIES, DECKS, ITEMS, MEDIUM, NONE, STRONG, TEN, WEAK, Horse
from tablee.games.karts.route import CENTRE, LAST_ON_RING, RESTART, SQUARE

if TYPE_CHECKING:
    from tablee.games.karts.game import Karts

# What the race is waiting for.
DEALING: Final = 0
TO_ROLL: Final = 1
ROLLING: Final = 2
MOVING: Final = 3
LANDED: Final = 4
DRAWING: Final = 5
FINISHED: Final = 6
STAGES: Final = ("dealing", "to_roll", "rolling", "moving", "landed", "drawing", "finished")


@final
class Move:
    """A horse's move, from the die to the draw. A surge is one too."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.die = 0
        self.points = 0
        self.leg = 0  # points left of the first leg; 0 once it has closed
        self.doubled = False
        self.from_inn = False
        self.entered = False
        self.cornered = False
        self.earned = False
        self.died = False
        self.overtook_ten = False

    def copy(self) -> Move:
        twin = Move(self.seat)
        twin.die = self.die
        twin.points = self.points
        twin.leg = self.leg
        twin.doubled = self.doubled
        twin.from_inn = self.from_inn
        twin.entered = self.entered
        twin.cornered = self.cornered
        twin.earned = self.earned
        twin.died = self.died
        twin.overtook_ten = self.overtook_ten
        return twin


@final
class BlueShell:
    """A blue shell in flight: it waits on `at` while the horse there rolls."""

    def __init__(self, at: int, target: int, end: int, met: list[int]) -> None:
        self.at = at
        self.target = target
        self.end = end
        self.met = met

    def copy(self) -> BlueShell:
        return BlueShell(self.at, self.target, self.end, self.met.copy())


class Race(State):
    """`hazards` holds an item or NONE for each square, and `decks` the cards left of each item."""

    def __init__(self, game: Karts, horses: list[Horse], hazards: list[int], decks: list[int], move: Move) -> None:
        super().__init__(game)
        self.karts = game
        self.horses = horses
        self.hazards = hazards
        self.decks = decks
        self.move = move
        self.shell: BlueShell | None = None
        self.turn = 0
        self.rounds = 0
        self.stage: int = DEALING

    def horse_met(self, at: int, besides: Horse) -> Horse | None:
        square = SQUARE[at]
        if square != CENTRE:
            for horse in self.horses:
                if horse.square == square and horse is not besides:
                    return horse
        return None

    def is_free(self, at: int) -> bool:
        if at <= CENTRE or self.hazards[SQUARE[at]] != NONE:
            return False
        square = SQUARE[at]
        return not any(horse.square == square for horse in self.horses)

    def best_rival(self, horse: Horse) -> Horse:
        """The best-placed opponent; of several, the next in turn order."""
        players = len(self.horses)
        best = self.horses[(horse.seat + 1) % players]
        for later in range(2, players):
            rival = self.horses[(horse.seat + later) % players]
            if rival.progress > best.progress:
                best = rival
        return best

    def is_first(self, horse: Horse) -> bool:
        return not any(other.progress > horse.progress for other in self.horses)

    def deck_of(self, horse: Horse) -> int:
        if self.is_first(horse):
            return WEAK
        return MEDIUM if any(other.progress < horse.progress for other in self.horses) else STRONG

    def kill(self, horse: Horse, cause: str, by: int) -> None:
        """Send a horse back to its inn or the centre, unless a star keeps it alive."""
        if horse.star:
            return
        at = horse.at
        if RESTART[at] == CENTRE:
            horse.at = CENTRE
        else:
            horse.put_in_inn(RESTART[at])
        if horse.seat == self.move.seat:
            self.move.died = True
        if horse.kart == TEN:
            self.move.overtook_ten = False
        if self.telling:
            self.tell("died", seat=horse.seat, at=at, to=horse.whereabouts, cause=cause, by=None if by == NONE else by)

    def clear_hazard(self, at: int, cause: str, by: int) -> None:
        square = SQUARE[at]
        item = self.hazards[square]
        if item != NONE:
            self.hazards[square] = NONE
            self.decks[item] += 1
            if self.telling:
                self.tell("cleared", square=square, item=ITEMS[item], cause=cause, by=by)


def empty_track() -> list[int]:
    return [NONE] * (LAST_ON_RING + 1)


def full_decks(players: int) -> list[int]:
    return COPIES[players] * len(DECKS)
