"""A value for every stock of tyres, brakes and gearbox, side by side in one long integer.

Python then compares, adds or shifts all 84 in a few operations, which is what makes planning quick in a browser.
"""

from collections.abc import Callable
from typing import Final, final

from tablee.games.formula.rules.advanced.costs import Bill
from tablee.games.formula.rules.advanced.parts import BRAKES, GEARBOX, TYRES, packed

# More than these count as this many.
MOST_TYRES: Final = 6
MOST_BRAKES: Final = 3
MOST_GEARBOX: Final = 2

# One point of each other part, so no plan gives an engine point for a shift.
STOCKS: Final[list[int]] = [
    packed([tyres, brakes, gearbox, 1, 1, 1])
    for gearbox in range(MOST_GEARBOX + 1)
    for brakes in range(MOST_BRAKES + 1)
    for tyres in range(MOST_TYRES + 1)
]
COUNT: Final = len(STOCKS)
VALUE_BITS: Final = 16
FIELD_BITS: Final = 2 * VALUE_BITS  # room for a product
TOP: Final = (1 << VALUE_BITS) - 1
ONES: Final = sum([1 << FIELD_BITS * stock for stock in range(COUNT)])
ALL_TOP: Final = TOP * ONES
CARRIES: Final = ONES << VALUE_BITS
BYTES: Final = 2 * COUNT


def stock_of(parts: int) -> int:
    brakes = min(BRAKES.of(parts), MOST_BRAKES) + (MOST_BRAKES + 1) * min(GEARBOX.of(parts), MOST_GEARBOX)
    return min(TYRES.of(parts), MOST_TYRES) + (MOST_TYRES + 1) * brakes


def better_of(values: int, others: int) -> int:
    if values == 0 or others == 0:
        return values or others
    no_less = ((values | CARRIES) - others) & CARRIES
    return others ^ ((values ^ others) & (no_less - (no_less >> VALUE_BITS)))


def scaled(values: int, part: int, whole: int) -> int:
    """No result may be above TOP."""
    return values * ((part << VALUE_BITS) // whole) >> VALUE_BITS & ALL_TOP


def magnified(values: int, gain: int) -> int:
    """TOP at most."""
    products = values * gain
    too_large = (((products >> VALUE_BITS) & ALL_TOP) + ALL_TOP) & CARRIES
    return (products | (too_large - (too_large >> VALUE_BITS))) & ALL_TOP


def best_stocked(values: int) -> int:
    return values >> FIELD_BITS * (COUNT - 1)


def to_bytes(values: int) -> bytes:
    """The low bytes, then the high ones, which compress well apart."""
    fields = values.to_bytes(FIELD_BITS // 8 * COUNT, "little")
    return fields[0::4] + fields[1::4]


def from_bytes(block: memoryview) -> int:
    return sum([(block[stock] | block[COUNT + stock] << 8) << FIELD_BITS * stock for stock in range(COUNT)])


@final
class Effect:
    """What a cost does to each stock, found by asking the rules. It turns values after paying into values before."""

    def __init__(self, bill_for: Callable[[int], Bill]) -> None:
        masks: dict[tuple[int, bool], int] = {}
        for stock, parts in enumerate(STOCKS):
            bill = bill_for(parts)
            if bill.fatal is None:
                key = (FIELD_BITS * (stock - stock_of(bill.parts)), bill.spins)
                masks[key] = masks.get(key, 0) | TOP << FIELD_BITS * stock
        self.groups = [(shift, spins, mask) for (shift, spins), mask in masks.items()]

    def before(self, values: int, spun: int = 0) -> int:
        found = 0
        for shift, spins, mask in self.groups:
            after = spun if spins else values
            if after != 0:
                found |= (after << shift if shift >= 0 else after >> -shift) & mask
        return found
