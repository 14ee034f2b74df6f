"""Building a car. The bot's is ready, and points are moved from part to part before any step is made."""

from markupsafe import Markup

from tablee.core.state import Sight
from tablee.display import explains, focus_on, plays, suggested
from tablee.games.formula.picture import framing
from tablee.games.formula.picture.advanced_words import AdvancedWords
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.rules.advanced.parts import BUILD_POINTS, PARTS, Part

BUILD = "build"


class Building:
    """The focus is the car in the making, in the words of its moves: `build tyres 7 build brakes 4`…

    Parts that it leaves out are the bot's. Those already built from the list of moves stay as they are.
    """

    def __init__(self, words: AdvancedWords, layout: Layout, sight: Sight, focus: str) -> None:
        view = sight.view()
        self.words = words
        self.number: int = view["turn"]
        self.open = PARTS[view["parts_built"] :]
        self.built: dict[str, int] = view["cars"][self.number]["built"]
        self.advised = self.built | _points_in(" ".join(suggested(sight, most=len(self.open))), self.open)
        self.points = self.advised | _points_in(focus, self.open)
        if sum(self.points.values()) > BUILD_POINTS:
            self.points = self.advised
        self.spare = BUILD_POINTS - sum(self.points.values())
        self.focus = self._focus(self.points)
        self.box = framing.around([layout.spots[view["cars"][self.number]["space"]].at])

    def _moves(self, points: dict[str, int]) -> list[str]:
        return [f"{BUILD} {part.name} {points[part.name]}" for part in self.open]

    def _focus(self, points: dict[str, int]) -> str:
        return " ".join(self._moves(points))

    def can_change(self, part: Part, by: int) -> bool:
        return part in self.open and 1 <= self.points[part.name] + by <= part.most and by <= self.spare

    def on_stepper(self, part: Part, by: int) -> Markup:
        texts, name, points = self.words.texts, self.words.part(part.name), self.points[part.name] + by
        label = texts("{part}: one more", part=name) if by > 0 else texts("{part}: one less", part=name)
        if self.can_change(part, by):
            return focus_on(self._focus(self.points | {part.name: points}), label)
        if part not in self.open:
            return explains(texts("This part is already built."), label)
        if 1 <= points <= part.most:
            return explains(texts("First take a point from another part."), label)
        return explains(texts("{part}: from 1 to {most} points.", part=name, most=part.most), label)

    def pedal(self) -> str:
        return self.words.texts("Back to the suggested car") if self.spare else self.words.texts("Race this car")

    def on_pedal(self) -> Markup:
        return focus_on("", self.pedal()) if self.spare else plays(self._moves(self.points), self.pedal())

    def labels(self) -> dict[str, str]:
        move = self._moves(self.advised)[0]
        return {move: self.words.move(move)}

    def questions(self) -> dict[str, str]:
        return {}

    def ask(self) -> Markup:
        picture = self.words.picture
        if self.spare:
            return picture.say_count(
                "{count} point is left: give it to a part.",
                "{count} points are left: give them to any parts.",
                self.spare,
            )
        return picture.say("Build your car with {count} points, or take it as it is.", count=BUILD_POINTS)

    def plan_label(self, plan: str) -> str:
        return self.words.parts(_points_in(plan, self.open)).capitalize() + "."


def _points_in(moves: str, parts: list[Part]) -> dict[str, int]:
    said = f"{moves} "
    return {part.name: n for part in parts for n in range(1, part.most + 1) if f"{BUILD} {part.name} {n} " in said}
