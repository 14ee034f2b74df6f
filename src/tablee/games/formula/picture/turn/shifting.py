"""The choice of a gear. The bot's is ready to roll. A first touch shows where a gear leads, and a second rolls it."""

from dataclasses import dataclass
from typing import cast

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import Sight
from tablee.display import N_, focus_on, plays, suggested
from tablee.games.formula.bot.dead_ends import FATAL, SAFE
from tablee.games.formula.bot.preview import RESULTS, result_of
from tablee.games.formula.game import Formula
from tablee.games.formula.picture import framing
from tablee.games.formula.picture.layout import HALF_ROAD, Layout
from tablee.games.formula.picture.shapes import Spot, polyline
from tablee.games.formula.picture.words import Words
from tablee.games.formula.rules.costs import MOST_SKIPPED
from tablee.games.formula.rules.pieces import TOP_ROLL, strains_engine
from tablee.games.formula.rules.race import Race
from tablee.games.formula.tracks.geometry import SPACE_LENGTH

ODDS = {
    "finish": N_("{odds} to finish"),
    "corner": N_("{odds} to stop in {corner}"),
    "clear": N_("{odds} of a clear road"),
    "pits": N_("{odds} to need the pits"),
    "costly": N_("{odds} to lose wear"),
    "doomed": N_("{odds} of a dead end"),
    "fatal": N_("{odds} to crash out"),
}
BAR = ("clear", "corner", "finish", "pits", "costly", "doomed", "fatal")
RIBBON = 7


@dataclass(frozen=True)
class Range:
    """A gear's ribbon beside the road, and the place of its marker."""

    gear: int
    ribbon: str
    marker: Spot


class Shifting:
    """The focus is the gear being looked at: `gear 3`, or `range 3` if it was touched beside the road."""

    def __init__(self, words: Words, layout: Layout, sight: Sight, focus: str) -> None:
        view = sight.view()
        self.words, self.layout = words, layout
        self.car = view["cars"][view["turn"]]
        gears = cast(Formula, sight.game).driver.gears(cast(Race, sight.sample(0)))
        self.gears = {gear["gear"]: gear for gear in gears}
        self._landings: dict[int, dict[str, str]] = {}
        by_move = {gear["move"]: gear for gear in self.gears.values()}
        self.advised = by_move[suggested(sight, most=1)[0]]
        self.touched = by_move.get(focus.replace("range", "gear"))
        self.chosen = self.touched or self.advised
        self.best_fate = min(gear["fate"] for gear in self.gears.values())
        self.warned = self.is_rash(self.chosen)
        self.box = framing.ahead_of(layout, self.car["space"], self._span(self.chosen)[1] + SPACE_LENGTH)
        self.scale = max(self.box[2:]) / framing.WATCHING

    def is_rash(self, gear: Json) -> bool:
        """It throws the car away whatever the die shows, and another gear does better."""
        return bool(gear["fate"] > self.best_fate)

    def on_lever(self, gear: Json) -> Markup:
        """A rash gear is never rolled from the lever."""
        at_once = (gear is self.touched or len(self.gears) == 1) and not self.warned
        return plays([gear["move"]], self.label(gear)) if at_once else focus_on(gear["move"], self.label(gear))

    def barred(self, gear: int) -> str:
        """Why a gear is not on offer."""
        texts, car = self.words.texts, self.car
        if gear < car["gear"] - 1 - MOST_SKIPPED and "parts" in car:
            return texts("A shift skips three gears at most.")
        if gear < min(self.gears):
            if "parts" in car:
                return texts("Your car lacks the gearbox, brake or engine points to skip so many gears.")
            return texts("A shift skips three gears at most, and never costs the last wear point.")
        if car.get("spun"):
            return texts("After a spin, a car restarts in first gear.")
        return (
            texts("Go up one gear at a time.")
            if gear > car["gear"] + 1
            else texts("A car leaves its box in fourth gear or lower.")
        )

    def pedal(self) -> str:
        texts, gear = self.words.texts, self.chosen
        if self.warned:
            return texts("Roll anyway")
        roll = texts("Roll in gear {gear}", gear=gear["gear"])
        if "losses" in gear and gear["cost"]:
            roll = self.words.move(gear["move"])  # a phone has no room for both in full
        return texts("{move}: {price}", move=roll, price=self.words.price_of(gear)) if gear["cost"] else roll

    def pedal_look(self) -> str:
        gear = self.chosen
        if gear["fate"] is not SAFE:
            return "fatal"
        if gear is self.advised:
            return "primary"
        return "costly" if gear["cost"] or gear["odds"]["fatal"] or gear["odds"]["doomed"] else "plain"

    def landings(self, gear: Json) -> dict[str, str]:
        """Where each roll ends with the least braking, and the best that can come of ending there."""
        if gear["gear"] in self._landings:
            return self._landings[gear["gear"]]
        found = self._landings[gear["gear"]] = {}
        for roll in gear["rolls"]:
            ends = [end for end in roll["destinations"] if not end.get("pit")] or roll["destinations"][-1:]
            least = min(end["braking"] for end in ends)
            for end in [*ends, *(end for end in roll["destinations"] if end.get("pit") == "box")]:
                if end["braking"] <= least:
                    found[end["space"]] = min(result_of(end), found.get(end["space"], "fatal"), key=RESULTS.index)
        return found

    def ranges(self) -> list[Range]:
        """Neighbouring gears overlap, so they take opposite sides of the road."""
        found, origin = [], self.layout.spaces[self.car["space"]]["to"]
        for number, gear in self.gears.items():
            start, end = (origin + distance for distance in self._span(gear))
            side, away = (-1) ** number, HALF_ROAD + 5 + RIBBON * self.scale / 2
            ribbon = polyline(self.layout.beside(start - SPACE_LENGTH * 0.8, end - SPACE_LENGTH * 0.2, side * away))
            marker = self.layout.spot((start + end - SPACE_LENGTH) / 2, side * (away + 12 * self.scale))
            found.append(Range(number, ribbon, Spot(marker.at)))
        return found

    def bar(self, gear: Json) -> list[tuple[str, int, int]]:
        """Each result, with the first of its faces and their number."""
        faces = [gear["odds"].get(result, 0) for result in BAR]
        return [(result, sum(faces[:at]), faces[at]) for at, result in enumerate(BAR)]

    def chance(self, gear: Json) -> str:
        """The odds of making the corner, or the finish, unless no roll gets that far or every one is ruinous."""
        odds = gear["odds"]
        if gear["fate"] is not SAFE:
            return self.words.texts("crash")
        if odds["clear"] == gear["faces"]:
            return self.words.texts("clear")
        return self.words.percent(odds["corner"] + odds["finish"], gear["faces"])

    def prospects(self, gear: Json) -> str:
        words, corner = self.words, self.car["next_corner"]
        name = "" if corner is None else words.corner(corner)
        return ", ".join(
            words.texts(wording, odds=words.percent(gear["odds"][result], gear["faces"]), corner=name)
            for result, wording in ODDS.items()
            if gear["odds"].get(result)
        )

    def named(self, gear: Json) -> str:
        """The gear, what it costs to engage, and its odds."""
        words, name = self.words, self.words.move(gear["move"])
        if gear["cost"]:
            name = words.gear_for(name, words.price_of(gear))
        return words.texts("{move}: {price}", move=name, price=self.prospects(gear)) + "."

    def label(self, gear: Json) -> str:
        top = TOP_ROLL[gear["gear"]]
        if not strains_engine(gear["gear"], top):
            return self.named(gear)
        warning = self.words.texts("A {roll} strains the engine.", roll=top)
        return f"{self.named(gear)} {warning}"

    def labels(self) -> dict[str, str]:
        return {gear["move"]: self.label(gear) for gear in (self.advised, *reversed(self.gears.values()))}

    def questions(self) -> dict[str, str]:
        return {gear["move"]: self._are_you_sure(gear).unescape() for gear in self.gears.values() if self.is_rash(gear)}

    def _are_you_sure(self, gear: Json) -> Markup:
        if gear["fate"] is FATAL:
            return self.words.picture.say("Any roll in gear {gear} puts your car out. Are you sure?", gear=gear["gear"])
        wording = N_("After any roll in gear {gear}, your car can never finish. Are you sure?")
        return self.words.picture.say(wording, gear=gear["gear"])

    def ask(self) -> Markup:
        picture, gear = self.words.picture, self.chosen
        if self.warned:
            return self._are_you_sure(gear)
        if self.best_fate is not SAFE:
            return picture.say("This car can no longer finish, in any gear. Roll to play on.")
        if self.touched or len(self.gears) == 1:
            if gear["odds"]["clear"] == gear["faces"]:
                return picture.say("The road is clear in gear {gear}: roll its die.", gear=gear["gear"])
            return Markup.escape(self.named(gear))
        if gear.get("losses"):
            return Markup.escape(self.named(gear))  # with the prompt as well, it would take a line from a phone's board
        return picture.say("Roll, or touch another gear. {odds}", odds=self.named(gear))

    def plan_label(self, move: str) -> str:
        return next(self.named(gear) for gear in self.gears.values() if gear["move"] == move)

    def _span(self, gear: Json) -> tuple[float, float]:
        spaces, origin = self.layout.spaces, self.layout.spaces[self.car["space"]]["to"]
        distances = [(spaces[name]["to"] - origin) % self.layout.length for name in self.landings(gear)]
        return min(distances), max(distances)
