"""What stands on the track, and what every rule asks of it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.bits import bit, has_bit, listed, with_bit
from tablee.core.game import Game
from tablee.core.position_keys import NONE
from tablee.core.stages import Stage, StagedState
from tablee.games.karts.rules.pieces import BANANA, GREEN, TEN, TRAP, Deck, Horse, Item
from tablee.games.karts.rules.route import CENTRE
from tablee.games.karts.rules.settings import Settings

ROUTE_SQUARES: Final = 0x7FFF_FFFF_FFFF_FFFE  # a bit for each of 1 to 62


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Move:
    """A horse's move, from the die to the draw. A surge is one too."""

    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.die: i64 = 0
        self.points: i64 = 0
        self.leg: i64 = 0  # points left of the first leg; 0 once it has closed
        self.rivals: i64 = 0  # where the others stood as it began: they can only leave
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
        twin.rivals = self.rivals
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

    def __init__(self, at: i64, target: i64, end: i64, met: list[int]) -> None:
        self.at = at
        self.target = target
        self.end = end
        self.met = met

    def copy(self) -> BlueShell:
        return BlueShell(self.at, self.target, self.end, self.met.copy())


class Race(StagedState):
    """`decks` holds the cards left of each item. `mined` has a bit for each square with a hazard, which is a trap
    unless the square is also among `bananas` or `greens`.
    """

    def __init__(
        self, game: Game, settings: Settings, stage: Stage[Race], horses: list[Horse], decks: list[int], move: Move
    ) -> None:
        super().__init__(game, stage)
        self.settings = settings
        self.route: Final = settings.route
        self.horses = horses
        self.mined: i64 = 0
        self.bananas: i64 = 0
        self.greens: i64 = 0
        self.decks = decks
        self.move = move
        self.mover = horses[move.seat]
        self.shell: BlueShell | None = None
        self.turn: i64 = 0
        self.rounds: i64 = 0

    def copy(self) -> Race:
        twin = self.another([horse.copy() for horse in self.horses], self.decks.copy(), self.move.copy())
        twin.player = self.player
        twin.mined = self.mined
        twin.bananas = self.bananas
        twin.greens = self.greens
        twin.shell = None if self.shell is None else self.shell.copy()
        twin.turn = self.turn
        twin.rounds = self.rounds
        return twin

    def another(self, horses: list[Horse], decks: list[int], move: Move) -> Race:
        """A new state of the same game and class, at the same stage."""
        raise NotImplementedError

    def wait_for(self, player: i64, stage: Stage[Race]) -> None:
        self.player = player
        self.stage = stage

    @property
    def surging(self) -> bool:
        return self.move.seat != self.turn

    def begin_move(self, seat: i64) -> None:
        move, rivals = Move(seat), i64(0)
        for horse in self.horses:
            if horse.seat == seat:
                self.mover = horse
            else:
                rivals |= bit(horse.square)
        move.rivals = rivals
        self.move = move

    def rival_met(self, at: i64) -> Horse | None:
        """Whom the mover meets there."""
        return self.horse_met(at, self.mover) if has_bit(self.move.rivals, self.route.square_of(at)) else None

    def horse_met(self, at: i64, besides: Horse) -> Horse | None:
        square = self.route.square_of(at)
        if square != CENTRE:
            for horse in self.horses:
                if horse.square == square and horse is not besides:
                    return horse
        return None

    def has_hazard(self, at: i64) -> bool:
        return has_bit(self.mined, self.route.square_of(at))

    def free_squares(self) -> i64:
        taken = self.mined
        for horse in self.horses:
            taken |= bit(horse.square)
        return ROUTE_SQUARES & ~taken

    def is_free(self, at: i64) -> bool:
        return at > CENTRE and has_bit(self.free_squares(), self.route.square_of(at))

    def best_rival(self, horse: Horse) -> Horse:
        """The best-placed opponent; of several, the next in turn order."""
        best = self.horse_after(horse)
        rival = self.horse_after(best)
        while rival is not horse:
            if rival.progress > best.progress:
                best = rival
            rival = self.horse_after(rival)
        return best

    def horse_after(self, horse: Horse) -> Horse:
        return self.horses[horse.seat + 1 if horse.seat + 1 < len(self.horses) else 0]

    def is_first(self, horse: Horse) -> bool:
        return not any(other.progress > horse.progress for other in self.horses)

    def deck_of(self, horse: Horse) -> Deck:
        own, led, followed = horse.progress, False, False
        for other in self.horses:
            lead = other.progress - own
            led |= lead > 0
            followed |= lead < 0
        if not led:
            return self.settings.first_draws
        return self.settings.middle_draws if followed else self.settings.last_draws

    def cards_in(self, deck: Deck) -> i64:
        cards: i64 = 0
        for item in deck.items:
            cards += self.decks[item.number]
        return cards

    def put_back(self, item: Item) -> None:
        self.decks[item.number] += 1

    def kill(self, horse: Horse, cause: str, by: i64) -> None:
        """Send a horse back to its inn or the centre, unless a star keeps it alive."""
        if horse.star:
            return
        at = horse.at
        restart = self.route.restarts[at]
        if restart == CENTRE:
            horse.put_on(CENTRE)
        else:
            horse.put_in_inn(restart)
        if horse.seat == self.move.seat:
            self.move.died = True
        if horse.kart is TEN:
            self.move.overtook_ten = False
        if self.telling:
            self.tell("died", seat=horse.seat, at=at, to=horse.whereabouts, cause=cause, by=None if by == NONE else by)

    def hazard_on(self, square: i64) -> Item | None:
        if not has_bit(self.mined, square):
            return None
        return BANANA if has_bit(self.bananas, square) else GREEN if has_bit(self.greens, square) else TRAP

    @property
    def hazards(self) -> dict[int, Item]:
        """By square."""
        return {square: item for square in listed(self.mined) if (item := self.hazard_on(square)) is not None}

    def set_hazard(self, square: i64, item: Item | None) -> None:
        self.mined = with_bit(self.mined, square, item is not None)
        self.bananas = with_bit(self.bananas, square, item is BANANA)
        self.greens = with_bit(self.greens, square, item is GREEN)

    def clear_hazard(self, at: i64, cause: str, by: i64) -> None:
        square = self.route.square_of(at)
        item = self.hazard_on(square)
        if item is not None:
            self.set_hazard(square, None)
            self.put_back(item)
            if self.telling:
                self.tell("cleared", square=square, item=item.name, cause=cause, by=by)
