"""Who starts where: by the black die, and tied cars roll again among themselves."""

from typing import Final, final

from tablee.core.position_keys import NONE

BASE: Final = 21
MOST_ROLLS: Final = 12  # so that the game has a longest length; cars still tied line up in their own order


@final
class GridDraw:
    """The draw after these dice. `roller` is the next car to roll, or NONE once it is settled."""

    def __init__(self, cars: int, dice: list[int]) -> None:
        self.lots = [0] * cars
        self.roller: int = NONE
        self.used = 0
        tied = list(range(cars))
        for _ in range(MOST_ROLLS):
            self.lots = [lot * BASE for lot in self.lots]
            for car in tied:
                if self.used == len(dice):
                    self.roller = car
                    return
                self.lots[car] += dice[self.used]
                self.used += 1
            tied = [car for car in tied if self.lots.count(self.lots[car]) > 1]
            if not tied:
                return


def highest_first(merits: list[int]) -> list[int]:
    """The indices of the merits that are not NONE. Equals keep their order."""
    order: list[int] = []
    for index, merit in enumerate(merits):
        if merit != NONE:
            place = len(order)
            while place > 0 and merits[order[place - 1]] < merit:
                place -= 1
            order.insert(place, index)
    return order
