"""A game's two strategies, which are made when first needed and shared between games and between processes."""

import math
from typing import Final, final

from tablee.games.formula.bot.packed import bundled, unbundled
from tablee.games.formula.bot.strategy import MOST_LAPS, Strategy
from tablee.games.formula.rules.circuit import Circuit
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.settings import Settings

PATIENCE: Final = 20  # a round costs one part in this many, so it is worth a 5% risk of being out

# Among equals, a round lost costs far more of the race than that, so the search follows a strategy that risks more.
KEEN_PATIENCE: Final = 3
SPACES_A_PART: Final = 300  # a longer race needs more patience, or its values would shrink to nothing

KEPT: Final = 6
MADE: Final[dict[tuple[Circuit, int, int, int, int], Strategy]] = {}


@final
class Strategies:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        spaces = settings.circuit.size * min(settings.laps, MOST_LAPS)
        self.keen_patience = min(PATIENCE, max(KEEN_PATIENCE, spaces // SPACES_A_PART))
        self.by_patience: dict[int, Strategy] = {}  # so that other games cannot crowd them out of MADE
        self.imported: list[int] = []

    def careful(self) -> Strategy:
        return self.whole(PATIENCE)

    def keen(self) -> Strategy:
        return self.whole(self.keen_patience)

    def search_patience(self, race: Race) -> int:
        """The keen strategy's risks pay only while the race can still be won."""
        return PATIENCE if race.finished else self.keen_patience

    def whole(self, patience: int) -> Strategy:
        strategy = self.begun(patience)
        strategy.advance(math.inf)
        return strategy

    def begun(self, patience: int) -> Strategy:
        if patience not in self.by_patience:
            self.by_patience[patience] = shared(Strategy(self.settings, patience))
        return self.by_patience[patience]

    def export_tables(self) -> bytes:
        own = [each for each in self.by_patience.values() if each.patience not in self.imported]
        return bundled({each.patience: each.block() for each in own if each.advance(0)})

    def import_tables(self, tables: memoryview) -> None:
        for patience, block in unbundled(tables).items():
            self.by_patience[patience] = Strategy(self.settings, patience)
            self.by_patience[patience].read_from(block)
            self.imported.append(patience)


def shared(blank: Strategy) -> Strategy:
    """The same strategy as another game lately began, if one did. A circuit stands for `street` too."""
    key = (blank.circuit, blank.grid_level, blank.wear, blank.cars, blank.patience)
    strategy = MADE.pop(key, None) or blank
    MADE[key] = strategy
    for stale in list(MADE)[:-KEPT]:
        MADE.pop(stale, None)
    return strategy
