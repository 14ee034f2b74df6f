"""Figures, squads, and the turn that a squad is playing."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.core.position_keys import NONE
from tablee.games.crusade.rules.cards import Chapter, Equipment, Order
from tablee.games.crusade.rules.figures import SERGEANT_RANK, Kind, Named, holds


@final
class Status(Named):
    """Where a figure is."""


ABOARD: Final = Status(0, "aboard")  # on a board, for all to see
HIDDEN: Final = Status(1, "blip")
DOCKED: Final = Status(2, "docked")  # a marine who has not come out yet
LEFT: Final = Status(3, "left")
DEAD: Final = Status(4, "dead")  # or lost in any other way
STATUSES: Final = [ABOARD, HIDDEN, DOCKED, LEFT, DEAD]


@final
@mypyc_attr(acyclic=True)
class Figure:
    """A marine, an alien, a blip or the mission's object. Its id is its place in `Battle.figures`, for good."""

    def __init__(self, id: int, kind: Kind, seat: int, status: Status, life: int) -> None:
        self.id = id
        self.kind = kind  # a secret while it is a blip that is not `known`
        self.side = kind.side
        self.seat = seat  # NONE but for a marine
        self.status = status
        self.life = life  # 0 for a blip
        self.square: int = NONE  # the top left one of a big figure
        self.known = False  # a blip that a bio-scanner has looked at
        self.acted = False
        self.boosts = 0  # the events that single it out in this alien phase

    @property
    def name(self) -> str:
        return f"{self.side.name}{self.id}"

    @property
    def is_marine_aboard(self) -> bool:
        return self.seat != NONE and self.status is ABOARD

    @property
    def is_enemy_aboard(self) -> bool:
        """Whether marines can attack it."""
        return self.seat == NONE and self.status is ABOARD

    @property
    def in_play(self) -> bool:
        """Whether it is on a board or still to come out of its dock."""
        return self.status is ABOARD or self.status is DOCKED

    @property
    def is_big(self) -> bool:
        """A blip covers one square, whatever it is."""
        return self.kind.big and self.status is not HIDDEN

    @property
    def looks(self) -> str:
        """What it is on the table."""
        return "blip" if self.status is HIDDEN else self.kind.name

    def copy(self) -> Figure:
        twin = Figure(self.id, self.kind, self.seat, self.status, self.life)
        twin.square = self.square
        twin.known = self.known
        twin.acted = self.acted
        twin.boosts = self.boosts
        return twin


@final
@mypyc_attr(acyclic=True)
class Squad:
    def __init__(self, seat: int, chapter: Chapter | None) -> None:
        self.seat = seat
        self.chapter = chapter
        self.orders = 0  # these two are masks
        self.equipment = 0
        self.score = 0  # its kills, less its losses
        self.rank = 0  # from 1 in a campaign
        self.badges = 0
        self.jammed = False  # these three hinder its next turn
        self.silenced = False
        self.reporting = False
        self.blinded = False  # it threw blind grenades, so no alien attacks it in the next alien phase

    def has(self, card: Equipment) -> bool:
        return holds(self.equipment, card)

    def recover(self) -> None:
        """At the end of its turn."""
        self.jammed = self.silenced = self.reporting = False

    def keeps_idle(self, marine: Figure) -> bool:
        return self.reporting and marine.kind.rank is SERGEANT_RANK

    def copy(self) -> Squad:
        twin = Squad(self.seat, self.chapter)
        twin.orders = self.orders
        twin.equipment = self.equipment
        twin.score = self.score
        twin.rank = self.rank
        twin.badges = self.badges
        twin.jammed = self.jammed
        twin.silenced = self.silenced
        twin.reporting = self.reporting
        twin.blinded = self.blinded
        return twin


HINDRANCES: Final = {"jammed": "weapons_jammed", "silenced": "communications_down", "reporting": "report_in"}


def chapter_of(squad: Squad) -> Chapter:
    """For use once the chapters are dealt."""
    assert squad.chapter is not None
    return squad.chapter


@final
@mypyc_attr(acyclic=True)
class Turn:
    """What a squad has done so far in its turn."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.order: Order | None = None
        self.favoured: int = NONE  # the marine who took up the order Heavy weapon
        self.scanner_used = False
        self.marine: int = NONE  # who is selected; the rest is about him
        self.moves = 0  # moves begun
        self.steps = 0  # left of the last one
        self.shots = 0
        self.strikes = 0
        self.melta = False  # a melta bomb is primed for the melee that must follow
        self.entered = 0  # the boards that he has walked on

    def select(self, marine: int) -> None:
        self.marine = marine
        self.moves = self.steps = self.shots = self.strikes = self.entered = 0
        self.melta = False

    def copy(self) -> Turn:
        twin = Turn(self.seat)
        twin.order = self.order
        twin.favoured = self.favoured
        twin.scanner_used = self.scanner_used
        twin.marine = self.marine
        twin.moves = self.moves
        twin.steps = self.steps
        twin.shots = self.shots
        twin.strikes = self.strikes
        twin.melta = self.melta
        twin.entered = self.entered
        return twin
