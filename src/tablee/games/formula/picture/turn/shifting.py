"""The choice of a gear. A first touch shows where it leads, and a second rolls its die."""

from dataclasses import dataclass

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import Sight
from tablee.core.texts import N_
from tablee.games.formula import preview
from tablee.games.formula.picture import framing
from tablee.games.formula.picture.layout import HALF_ROAD, Layout
from tablee.games.formula.picture.shapes import Spot, polyline
from tablee.games.formula.picture.words import Words
from tablee.games.formula.tracks.geometry import SPACE_LENGTH

ODDS = {
    "finish": N_("{odds} to finish"),
    "corner": N_("{odds} to stop in {corner}"),
    "clear": N_("{odds} of a clear road"),
    "costly": N_("{odds} to lose wear"),
    "fatal": N_("{odds} to crash out"),
}
BAR = ("clear", "corner", "finish", "costly", "fatal")
RIBBON = 7


@dataclass(frozen=True)
class Range:
    """A gear's ribbon beside the road, and the place of its die."""

    gear: int
    ribbon: str
    marker: Spot


class Shifting:
    """The focus is the move of the gear being looked at."""

    def __init__(self, words: Words, layout: Layout, sight: Sight, focus: str) -> None:
        view = sight.view()
        self.words, self.layout = words, layout
        self.car = view["cars"][view["turn"]]
        self.gears = {gear["gear"]: gear for gear in preview.gears(sight.sample(0))}
        only = len(self.gears) == 1
        self.chosen = next((gear for gear in self.gears.values() if only or gear["move"] == focus), None)
        sensible = [
            gear for gear in self.gears.values() if gear["odds"]["costly"] + gear["odds"]["fatal"] < gear["faces"]
        ]
        framed = [self.chosen] if self.chosen else sensible or [self.gears[min(self.gears)]]
        furthest = max(self._span(gear)[1] for gear in framed)
        self.box = framing.ahead_of(layout, self.car["space"], furthest + SPACE_LENGTH)
        self.scale = max(self.box[2:]) / framing.WATCHING

    def landings(self, gear: Json) -> dict[str, str]:
        """Where each roll ends with the least braking, and the best that can come of ending there."""
        found: dict[str, str] = {}
        for roll in gear["rolls"]:
            least = min(end["braking"] for end in roll["destinations"])
            for end in roll["destinations"]:
                if end["braking"] == least:
                    found[end["space"]] = min(_result(end), found.get(end["space"], "fatal"), key=BAR.index)
        return found

    def ranges(self) -> list[Range]:
        """Neighbouring gears overlap, so they take opposite sides of the road."""
        found, origin = [], self.layout.spaces[self.car["space"]]["to"]
        for number, gear in self.gears.items():
            start, end = (origin + distance for distance in self._span(gear))
            side, away = (-1) ** number, HALF_ROAD + 5 + RIBBON * self.scale / 2
            ribbon = polyline(self.layout.edge(start - SPACE_LENGTH * 0.8, end - SPACE_LENGTH * 0.2, side * away))
            marker = self.layout.spot((start + end - SPACE_LENGTH) / 2, side * (away + 5 * self.scale))
            found.append(Range(number, ribbon, Spot(marker.at)))
        return found

    def bar(self, gear: Json) -> list[tuple[str, int, int]]:
        """Each result, with the first of its faces and their number."""
        odds = gear["odds"]
        return [(result, sum(odds[each] for each in BAR[:at]), odds[result]) for at, result in enumerate(BAR)]

    def chance(self, gear: Json) -> str:
        """The odds of making the corner, or the finish, unless no roll gets that far."""
        odds = gear["odds"]
        if odds["clear"] == gear["faces"]:
            return self.words.texts("clear")
        return self.words.percent(odds["corner"] + odds["finish"], gear["faces"])

    def prospects(self, gear: Json) -> str:
        words, corner = self.words, self.car["next_corner"]
        name = "" if corner is None else words.corner(corner)
        return ", ".join(
            words.texts(wording, odds=words.percent(gear["odds"][result], gear["faces"]), corner=name)
            for result, wording in ODDS.items()
            if gear["odds"][result]
        )

    def label(self, gear: Json) -> str:
        return f"{self.words.priced(gear['move'], self.words.price(gear['cost']))}. {self.prospects(gear)}."

    def labels(self) -> dict[str, str]:
        return {gear["move"]: self.label(gear) for gear in reversed(self.gears.values())}

    def ask(self) -> Markup:
        if self.chosen is None:
            return self.words.picture.say("Touch a gear to see where it leads.")
        if self.chosen["odds"]["clear"] == self.chosen["faces"]:
            return self.words.picture.say("The road is clear in gear {gear}: roll its die.", gear=self.chosen["gear"])
        return Markup.escape(self.words.priced(self.chosen["move"], self.prospects(self.chosen)) + ".")

    def _span(self, gear: Json) -> tuple[float, float]:
        spaces, origin = self.layout.spaces, self.layout.spaces[self.car["space"]]["to"]
        distances = [(spaces[name]["to"] - origin) % self.layout.length for name in self.landings(gear)]
        return min(distances), max(distances)


def _result(end: Json) -> str:
    if end["fatal"] or end["finish"]:
        return "fatal" if end["fatal"] else "finish"
    return "costly" if end["cost"] else "corner" if end["stop"] else "clear"
