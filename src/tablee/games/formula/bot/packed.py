"""A whole strategy as one block of 64-bit numbers, which processes can share through a mapped file.

Tables follow each other in the order that they are made: by level, backwards from the line, then by stops. In a
street race each comes twice, without the nitro and then with it.
"""

from array import array
from typing import Any, Final, final

from tablee.games.formula.rules.circuit import Circuit
from tablee.games.formula.rules.pieces import SIXTH

Values = list[int]  # by wear
Table = list[Values]  # by gear
Lap = list[list[Table]]  # by space, then stops: the value of ending a move there, before its black dice

WORD: Final = 8
GEARS: Final = SIXTH + 1

# Lists are quicker to read and five times as large, so a process keeps only so many tables as lists, of any strategies.
MOST_UNPACKED: Final = 3000


@final
class Unpacked:
    def __init__(self) -> None:
        self.tables: dict[int, Table] = {}
        self.numbers_given = 0


UNPACKED: Final = Unpacked()


@final
class PackedStrategy:
    def __init__(self, block: memoryview, circuit: Circuit, street: bool, wear: int) -> None:
        self.block = block
        self.street = street
        count = len(block) // (WORD * GEARS * (wear + 1))
        self.tables: Any = block.cast("q", [count, GEARS, wear + 1])
        self.first_number = UNPACKED.numbers_given
        UNPACKED.numbers_given += count
        self.starts = [0] * circuit.size
        self.tables_per_level = 0
        for space in range(circuit.size - 1, -1, -1):
            self.starts[space] = self.tables_per_level
            self.tables_per_level += circuit.stops_due(space) + 1

    def table(self, level: int, space: int, stops: int, nitro: bool) -> Table:
        index = level * self.tables_per_level + self.starts[space] + stops
        if self.street:
            index = 2 * index + (1 if nitro else 0)
        found = UNPACKED.tables.get(self.first_number + index)
        if found is not None:
            return found
        if len(UNPACKED.tables) >= MOST_UNPACKED:
            UNPACKED.tables.clear()
        table: Table = self.tables[index : index + 1].tolist()[0]
        UNPACKED.tables[self.first_number + index] = table
        return table


def pack(spent: list[Lap], kept: list[Lap], street: bool) -> bytes:
    numbers = array("q")
    for level, lap in enumerate(spent):
        for space in range(len(lap) - 1, -1, -1):
            for stops, table in enumerate(lap[space]):
                for values in table + kept[level][space][stops] if street else table:
                    numbers.extend(values)
    return numbers.tobytes()


def bundled(blocks: dict[int, memoryview]) -> bytes:
    """Several strategies in one block. Each comes after its patience and its size."""
    return b"".join([array("q", [patience, len(block)]).tobytes() + block for patience, block in blocks.items()])


def unbundled(bundle: memoryview) -> dict[int, memoryview]:
    blocks: dict[int, memoryview] = {}
    while len(bundle) > 0:
        patience, size = bundle[: 2 * WORD].cast("q").tolist()
        blocks[patience], bundle = bundle[2 * WORD : 2 * WORD + size], bundle[2 * WORD + size :]
    return blocks
