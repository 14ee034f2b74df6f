"""The sky, the three kinds of tyre, and the grip that they make together."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.games.formula.rules.pieces import LONGEST_SLIDE


@final
class Sky:
    def __init__(self, name: str, index: int, wet: bool, settled: bool) -> None:
        self.name: Final = name
        self.index: Final = index
        self.wet: Final = wet
        self.settled: Final = settled


FINE: Final = Sky("fine", 0, wet=False, settled=True)
CHANGEABLE: Final = Sky("changeable", 1, wet=False, settled=False)
SHOWERS: Final = Sky("showers", 2, wet=True, settled=False)
RAIN: Final = Sky("rain", 3, wet=True, settled=True)
SKIES: Final = [FINE, CHANGEABLE, SHOWERS, RAIN]


def on_chart(chart: dict[str, int], die: int) -> Sky:
    return RAIN if die <= chart["rain"] else CHANGEABLE if die <= chart["rain"] + chart["changeable"] else FINE


def turned(sky: Sky, chart: dict[str, int], die: int) -> Sky:
    """An unsettled sky goes one state toward what the chart shows."""
    shown = on_chart(chart, die)
    return SKIES[sky.index + (1 if shown is RAIN else -1 if shown is FINE else 0)]


@final
class Tyre:
    def __init__(self, name: str, index: int) -> None:
        self.name: Final = name
        self.index: Final = index


HARD: Final = Tyre("hard", 0)
SOFT: Final = Tyre("soft", 1)
WET: Final = Tyre("rain", 2)
KINDS: Final = [HARD, SOFT, WET]
OLD: Final = 3  # laps


@final
@mypyc_attr(acyclic=True)
class Grip:
    """A move may add `bonus` spaces, must add `slide` if it meets a corner, and pays `factor` a space overshot."""

    def __init__(self, tyre: Tyre, age: int, wet: bool) -> None:
        self.bonus: Final[int] = 1 if tyre is SOFT and age == 1 and not wet else 0
        self.slide: Final[int] = 0 if not wet else 1 if tyre is WET else LONGEST_SLIDE
        spared = tyre is HARD or (wet and (tyre is WET or age < OLD))
        self.factor: Final[int] = 1 if spared else 2 if age < OLD else 3
