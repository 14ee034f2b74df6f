"""A car of the advanced game."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.core.position_keys import NONE
from tablee.games.formula.rules.advanced.parts import BUILD_POINTS, PARTS, STANDARD, TYRES, Part, total
from tablee.games.formula.rules.advanced.weather import HARD, Tyre
from tablee.games.formula.rules.pieces import Car
from tablee.games.formula.rules.pit_lane import LEAD_IN, LENGTH

REPAIR_POINTS: Final = 2


@final
@mypyc_attr(acyclic=True)
class Racer(Car):
    """`wear` is the sum of its `parts`, or 0 once it is out. In the pit lane, `space` is the track's beside it."""

    def __init__(self, number: int, seat: int) -> None:
        super().__init__(number, seat, BUILD_POINTS)
        self.parts: int = STANDARD
        self.built: int = STANDARD
        self.tyre: Tyre = HARD
        self.age = 1
        self.spun = False
        self.repairs: int = REPAIR_POINTS
        self.pit: int = NONE

    @property
    def is_in_traffic(self) -> bool:
        """On the track itself, and not in the pit lane."""
        return self.space != NONE and self.pit == NONE

    @property
    def is_in_box(self) -> bool:
        return self.pit >= LENGTH

    @property
    def is_coming_in(self) -> bool:
        return NONE < self.pit < LEAD_IN + self.number

    def set_parts(self, parts: int) -> None:
        self.parts = parts
        self.wear = total(parts)

    def renew_tyres(self) -> None:
        self.set_parts(TYRES.set_to(self.parts, TYRES.of(self.built)))
        self.age = 1

    def damaged(self, with_tyres: bool) -> list[Part]:
        return [
            part for part in PARTS if part.of(self.parts) < part.of(self.built) and (with_tyres or part is not TYRES)
        ]

    def copy(self) -> Racer:
        twin = Racer(self.number, self.seat)
        twin.wear = self.wear
        twin.space = self.space
        twin.lap = self.lap
        twin.gear = self.gear
        twin.stops = self.stops
        twin.nitro = self.nitro
        twin.parts = self.parts
        twin.built = self.built
        twin.tyre = self.tyre
        twin.age = self.age
        twin.spun = self.spun
        twin.repairs = self.repairs
        twin.pit = self.pit
        return twin
