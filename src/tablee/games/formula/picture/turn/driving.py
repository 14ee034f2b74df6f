"""The choice of a destination. A free one is a single touch, and any other is shown before it is paid for."""

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import Sight
from tablee.core.touches import focus_on, plays
from tablee.games.formula import preview
from tablee.games.formula.gears import FIRST
from tablee.games.formula.picture import framing
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.words import RISKS, Words
from tablee.games.formula.race import GREAT_START

NITRO = "nitro"
BRIGHT_WITHIN = 1  # points of the cheapest: dearer spaces are dimmed, so that the road can still be read


class Driving:
    """The focus is the moves being looked at: `to L12`, `nitro`, or `nitro to L12`."""

    def __init__(self, words: Words, layout: Layout, sight: Sight, focus: str) -> None:
        view, race = sight.view(), sight.sample(0)
        self.words, self.layout = words, layout
        self.car = view["cars"][view["turn"]]
        self.plain = self.ends = preview.destinations(race)
        self.has_nitro = NITRO in race.moves()
        self.boosting = self.has_nitro and focus.partition(" ")[0] == NITRO
        self.first = [NITRO] if self.boosting else []
        if self.boosting:
            race.play(NITRO)
            self.ends = preview.destinations(race)
        self.points = view["roll"] + (self.car["gear"] if self.boosting or view["boosted"] else 0)
        self.is_flying_start = self.car["gear"] == FIRST and view["roll"] == GREAT_START
        ranked = _best_first(self.ends)
        self.touched = next((end for end in self.ends if self.focus(end) == focus), None)
        self.chosen = self.touched or ranked[0]
        self.least = ranked[0]["cost"]
        # The camera ignores the choice, so that a second touch finds the same space under the finger.
        near = [end["space"] for end in ranked if end["cost"] <= self.least + BRIGHT_WITHIN]
        wanted = [*near, self.car["space"], *(end["space"] for end in ranked)]
        self.box = framing.touching(layout.spots[space].at for space in wanted)

    def focus(self, end: Json) -> str:
        return " ".join([*self.first, end["move"]])

    def on_board(self, end: Json) -> Markup:
        """A fatal move is never made from the board."""
        at_once = not end["fatal"] and (end["cost"] == 0 or end is self.touched)
        label = self.label(end)
        return plays([*self.first, end["move"]], label) if at_once else focus_on(self.focus(end), label)

    def on_pedal(self) -> Markup:
        end, label = self.chosen, f"{self.pedal()}. {self.label(self.chosen)}"
        if end["fatal"] and not self.touched:
            return focus_on(self.focus(end), label)
        return plays([*self.first, end["move"]], label)

    def pedal(self) -> str:
        end, texts = self.chosen, self.words.texts
        if end["fatal"]:
            return texts("Yes, crash out") if self.touched else texts("Crash out")
        doing = texts("Finish") if end["finish"] else texts("Drive")
        return texts("{move}: {price}", move=doing, price=self.words.price(end["cost"]))

    def look(self, end: Json) -> str:
        return "fatal" if end["fatal"] else "costly" if end["cost"] else "free"

    def is_dim(self, end: Json) -> bool:
        return end is not self.chosen and bool(end["cost"] > self.least + BRIGHT_WITHIN)

    def is_risky(self, end: Json) -> bool:
        return any(end[risk] for risk in RISKS)

    def way(self, end: Json) -> str:
        return self.layout.route([self.car["space"], *end["path"]])

    def nitro_label(self) -> str:
        bonus = self.words.texts.plural("{count} more space", "{count} more spaces", self.car["gear"])
        return self.words.priced(NITRO, bonus)

    def label(self, end: Json) -> str:
        words = self.words
        price = words.texts("{move}: {price}", move=self.whereabouts(end), price=words.toll(end))
        return f"{price}. {words.consequences(end)}".strip()

    def whereabouts(self, end: Json) -> str:
        """A space's id says nothing to someone who cannot see the board."""
        words, here, there = self.words, self.car["space"], end["space"]
        if end["finish"]:
            return words.move(end["move"])
        if there == here:
            return words.texts("Stay where you are")
        lane, ahead = words.lane(self.layout.spaces[there]["lane"]), max(1, self.layout.spaces_between(here, there))
        return words.texts("{lane}, {ahead} ahead ({space})", lane=lane, ahead=ahead, space=there)

    def labels(self) -> dict[str, str]:
        best, *others = [(end["move"], self.label(end)) for end in _best_first(self.plain)]
        return dict([best, (NITRO, self.nitro_label()), *others])

    def questions(self) -> dict[str, str]:
        """Where every space is fatal, there is nothing to think better of."""
        fatal = [end for end in self.plain if end["fatal"]]
        return {end["move"]: self._are_you_sure(end).unescape() for end in fatal if len(fatal) < len(self.plain)}

    def _are_you_sure(self, end: Json) -> Markup:
        return self.words.picture.say("{why} That puts your car out. Are you sure?", why=self.words.consequences(end))

    def ask(self) -> Markup:
        picture, why = self.words.picture, self.words.consequences(self.chosen)
        if self.touched and self.touched["fatal"]:
            return self._are_you_sure(self.touched)
        if self.touched:
            return picture.say("{why} Touch it again to drive there.", why=why)
        start = picture.texts("A flying start!") if self.is_flying_start else ""
        spaces = picture.say_count(
            "{count} space: touch where to end.", "{count} spaces: touch where to end.", self.points
        )
        return Markup(" ").join(filter(None, (start, spaces, why)))


def _best_first(ends: list[Json]) -> list[Json]:
    """Of equals, the furthest."""
    return sorted(ends, key=_merits)[::-1]


def _merits(end: Json) -> tuple[int, ...]:
    return not end["fatal"], end["finish"], -end["cost"], end["stop"], not any(end[risk] for risk in RISKS)
