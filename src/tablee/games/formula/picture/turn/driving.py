"""The choice of a destination. The bot's is ringed. A safe, free one is a single touch; any other is shown first."""

from typing import cast

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import Sight
from tablee.display import Point, focus_on, plays, suggested
from tablee.games.formula.bot.dead_ends import DOOMED, FATAL, SAFE
from tablee.games.formula.bot.drivers import AdvancedDriver, Driver
from tablee.games.formula.game import Formula
from tablee.games.formula.picture import framing
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.words import Words
from tablee.games.formula.rules.race import Race

NITRO = "nitro"
NO_NITRO = "no nitro"
SHOW = "show "
BRIGHT_WITHIN = 1  # points of the ringed space: dearer ones are dimmed, so that the road can still be read


class Driving:
    """The focus is what is being looked at: `to L12`, `nitro`, `nitro to L12` or `no nitro`.

    After `show`, the camera goes to that space too.
    """

    def __init__(self, words: Words, layout: Layout, sight: Sight, focus: str) -> None:
        view, race = sight.view(), cast(Race, sight.sample(0))
        self.words, self.layout = words, layout
        self.driver = cast(Formula, sight.game).driver
        self._labels: dict[int, str] = {}
        self.car = view["cars"][view["turn"]]
        self.is_flying_start = race.is_great_start
        self.has_nitro = NITRO in race.moves()
        self.plain = self.driver.destinations(race)
        self.boosted = _after_nitro(race, self.driver) if self.has_nitro else []
        self.best_fate = min(end["fate"] for end in self.plain + self.boosted)
        self.advice = suggested(sight, most=1)
        if self.advice == [NITRO]:
            self.advice = suggested(sight, NITRO, most=2)

        looked_at = focus.removeprefix(SHOW)
        self.touched = self.end_of(looked_at)
        chose = self.touched is not None or looked_at in (NITRO, NO_NITRO)
        self.boosting = self.has_nitro and (looked_at if chose else self.advice[0]).startswith(NITRO)
        self.first, self.ends = ([NITRO], self.boosted) if self.boosting else ([], self.plain)
        self.points = race.points + (race.mover.gear if self.boosting else 0)
        ringed = self._ringed(sight, race)
        self.chosen = self.touched or ringed
        self.warned = self.touched is not None and self.is_rash(self.touched)
        self.bright = ringed["cost"] + BRIGHT_WITHIN
        self.other_way = self._other_way(race)

        # The camera ignores a touch, so that a second one finds the same space under the finger.
        ranked = _cheapest_first(self.ends)
        near = [end for end in ranked if end["cost"] <= self.bright and end["fate"].rank <= ringed["fate"].rank]
        shown = [self.chosen] if focus.startswith(SHOW) else []
        wanted = [*map(self.place, [*shown, ringed, *near]), layout.spots[self.car["space"]].at]
        self.box = framing.touching([*wanted, *map(self.place, ranked)])

    def _ringed(self, sight: Sight, race: Race) -> Json:
        """The bot's space, given what the player has decided about the nitro."""
        if self.boosting == (self.advice[0] == NITRO):
            move = self.advice[-1]
        else:
            move = (
                suggested(sight, NITRO, most=2)[1] if self.boosting else race.name(self.driver.move_without_nitro(race))
            )
        return next(end for end in self.ends if end["move"] == move)

    def _other_way(self, race: Race) -> Json | None:
        """At the pit lane's mouth, the best move on the side not chosen: the camera can seldom show both."""
        if (
            not isinstance(self.driver, AdvancedDriver)
            or self.car["in_pits"]
            or not any(end["pit"] for end in self.ends)
        ):
            return None
        ranked = filter(None, (self.end_of(race.name(action)) for action in self.driver.ranked(race)))
        return next((end for end in ranked if bool(end["pit"]) != bool(self.chosen["pit"])), None)

    def on_other_way(self, end: Json) -> Markup:
        return focus_on(SHOW + end["move"], self.label(end))

    def end_of(self, plan: str) -> Json | None:
        ends = self.boosted if plan.startswith(NITRO) else self.plain
        return next((end for end in ends if end["move"] == plan.removeprefix(f"{NITRO} ")), None)

    def place(self, end: Json) -> Point:
        return self.layout.spots[end["space"]].at

    def focus(self, end: Json) -> str:
        return " ".join([*self.first, end["move"]])

    def is_rash(self, end: Json) -> bool:
        """It throws the car away, and another move does better."""
        return bool(end["fate"] > self.best_fate)

    def asks_first(self, end: Json) -> bool:
        return bool(end["fatal"]) or self.is_rash(end)

    def on_board(self, end: Json) -> Markup:
        """A move that must be confirmed is never made from the board."""
        at_once = not self.asks_first(end) and (end["cost"] == 0 or end is self.touched)
        label = self.label(end)
        return plays([*self.first, end["move"]], label) if at_once else focus_on(self.focus(end), label)

    def on_pedal(self) -> Markup:
        end, label = self.chosen, f"{self.pedal()}. {self.label(self.chosen)}"
        if self.asks_first(end) and not self.touched:
            return focus_on(self.focus(end), label)
        return plays([*self.first, end["move"]], label)

    def on_nitro(self) -> Markup:
        return focus_on(NO_NITRO if self.boosting else NITRO, self.nitro_label())

    def main_button(self) -> str:
        """It never leads on to a rash move: it takes back the touch, or the choice about the nitro, that led there."""
        return "back" if self.warned else "nitro" if self.is_rash(self.chosen) else "drive"

    def pedal(self) -> str:
        end, texts = self.chosen, self.words.texts
        if end["fatal"]:
            return texts("Yes, crash out") if self.touched else texts("Crash out")
        if self.is_rash(end):
            return texts("Drive anyway")
        if end.get("pit") and not self.car["in_pits"]:
            return texts("Turn into the pits")
        doing = texts("Finish") if end["finish"] else texts("Drive")
        return texts("{move}: {price}", move=doing, price=self.words.price_of(end))

    def pedal_look(self) -> str:
        end = self.chosen
        if end["fate"] is not SAFE:
            return "fatal"
        return "primary" if [*self.first, end["move"]] == self.advice else "costly" if end["cost"] else "plain"

    def look(self, end: Json) -> str:
        return str(end["fate"].name) if end["fate"] is not SAFE else "costly" if end["cost"] else "free"

    def is_dim(self, end: Json) -> bool:
        return end is not self.chosen and bool(end["cost"] > self.bright)

    def is_risky(self, end: Json) -> bool:
        return any(end[risk] for risk in self.words.risks)

    def way(self, end: Json) -> str:
        return self.layout.route([self.car["space"], *end["path"]])

    def nitro_label(self) -> str:
        texts = self.words.texts
        bonus = texts.plural("{count} more space", "{count} more spaces", self.car["gear"])
        label = self.words.priced(NITRO, bonus)
        return texts("{nitro}. The car could then never finish.", nitro=label) if self._nitro_is_rash() else label

    def _nitro_is_rash(self) -> bool:
        return self.has_nitro and all(map(self.is_rash, self.boosted))

    def why(self, end: Json) -> str:
        if end["fate"] is DOOMED:
            return self._lack_of_room(end) or self.words.texts("Too little wear is left for the corners ahead.")
        return f"{self.words.consequences(end)} {'' if end['fatal'] else self._lack_of_room(end)}".strip()

    def _lack_of_room(self, end: Json) -> str:
        words, corner = self.words, end["corner"]
        if corner is None or self.layout.room_after(end["space"]) >= words.stops_due(corner) - end["stops"]:
            return ""
        return words.texts("No room is left for all the stops due in {corner}.", corner=words.corner(corner))

    def label(self, end: Json) -> str:
        if id(end) not in self._labels:
            price = self.words.texts("{move}: {price}", move=self.whereabouts(end), price=self.words.toll(end))
            self._labels[id(end)] = f"{price}. {self.why(end)}".strip()
        return self._labels[id(end)]

    def whereabouts(self, end: Json) -> str:
        """A space's id says nothing to someone who cannot see the board."""
        words, there = self.words, end["space"]
        if end["finish"]:
            return words.move(end["move"])
        if not end["path"]:
            return words.texts("Stay where you are")
        lane = words.lane(self.layout.spaces[there])
        return words.texts("{lane}, {ahead} ahead ({space})", lane=lane, ahead=len(end["path"]), space=there)

    def labels(self) -> dict[str, str]:
        labels = {end["move"]: self.label(end) for end in _cheapest_first(self.plain)}
        nitro = {NITRO: self.nitro_label()} if self.has_nitro else {}
        return {self.advice[0]: ""} | nitro | labels

    def questions(self) -> dict[str, str]:
        asked = {end["move"]: self._are_you_sure(end) for end in self.plain if self.is_rash(end)}
        if self._nitro_is_rash():
            asked[NITRO] = self.words.picture.say("With the nitro, your car can never finish. Are you sure?")
        return {move: question.unescape() for move, question in asked.items()}

    def _are_you_sure(self, end: Json) -> Markup:
        if end["fatal"]:
            return self.words.picture.say("{why} That puts your car out. Are you sure?", why=self.why(end))
        return self.words.picture.say("{why} Your car could never finish. Are you sure?", why=self.why(end))

    def ask(self) -> Markup:
        picture, why = self.words.picture, self.why(self.chosen)
        if self.touched and self.asks_first(self.touched):
            return self._are_you_sure(self.touched)
        if self.touched:
            return picture.say("{why} Touch the ringed space to drive there.", why=why)
        if self.is_rash(self.chosen) and self.boosting:
            return picture.say("With the nitro, your car can never finish.")
        if self.is_rash(self.chosen):
            return picture.say("Only the nitro can save your car.")
        if self.best_fate is FATAL:
            return picture.say("Every space puts your car out. {why}", why=why)
        if self.best_fate is DOOMED:
            return picture.say("This car can no longer finish. Touch where to end.")
        start = picture.texts("A flying start!") if self.is_flying_start else ""
        if self.boosting:
            start = picture.texts("The nitro is on.")
        spaces = picture.say_count(
            "{count} space: touch where to end.", "{count} spaces: touch where to end.", self.points
        )
        return Markup(" ").join(filter(None, (start, spaces, why)))

    def plan_label(self, plan: str) -> str:
        end = self.end_of(plan)
        if end is None:
            return self.nitro_label()
        return self.words.texts("Nitro. {move}", move=self.label(end)) if plan.startswith(NITRO) else self.label(end)


def _after_nitro(race: Race, driver: Driver) -> list[Json]:
    boosted = race.copy()
    boosted.play(NITRO)
    return driver.destinations(boosted)


def _cheapest_first(ends: list[Json]) -> list[Json]:
    """The order of the list, and of the camera's interest. Of equals, the furthest comes first."""
    return sorted(ends, key=lambda end: (end["fate"], end["cost"], -len(end["path"])))
