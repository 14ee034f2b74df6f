"""Cars, corners, moves and costs, in words."""

from markupsafe import Markup

from tablee.core.events import Json
from tablee.display import N_, Picture, Texts
from tablee.games.formula.bot.dead_ends import DOOMED
from tablee.games.formula.picture.board.signs import Sign

LANES = (N_("Left lane"), N_("Middle lane"), N_("Right lane"))
RISKS = {"neighbours": N_("a collision"), "residents": N_("angry residents"), "danger": N_("a danger space")}
FEATURES = {
    "residents": N_("End a move among the angry residents, and 11 or more on the black die costs 2 points."),
    "danger": N_("End a move on a danger space, and 1 to 4 on the black die costs a point."),
    "police": N_(
        "The police clock each car at their line. Once all are past, the fastest still racing wins back up to 2 points."
    ),
    "tunnel": N_("No lane may be changed in the tunnel."),
}
# Our own track's names are words to translate. Those of a user's track are left as they were written.
RACE_CITY = (
    N_("Neon"),
    N_("Market"),
    N_("Old Docks"),
    N_("Precinct"),
    N_("Gasworks"),
    N_("Skyline"),
    N_("Corkscrew"),
    N_("Depot"),
)


class Words:
    """Its phrases are plain text, and may hold a track's own names, unless they say that they are markup."""

    risks = RISKS

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.texts = picture.texts
        self.options = picture.game.options

    def car(self, car: int) -> Markup:
        """Its driver, with its number if the driver has several."""
        seat = car // self.options["cars_per_seat"]
        if self.options["cars_per_seat"] == 1:
            return self.picture.who(seat)
        return self.picture.say("{who} no. {number}", who=self.picture.who(seat), number=car + 1)

    def driver(self, car: int) -> str:
        each = self.options["cars_per_seat"]
        name: str = self.picture.names[car // each]
        return name if each == 1 else self.texts("{who} no. {number}", who=name, number=car + 1)

    def about_sign(self, sign: Sign) -> str:
        if sign.feature:
            return self.feature(sign.feature)
        return self.texts.plural(
            "{corner}: {count} move must end in this corner. The way through is {least} to {most} spaces.",
            "{corner}: {count} moves must end in this corner. The way through is {least} to {most} spaces.",
            sign.stops,
            corner=self.named(sign.name),
            least=sign.paths[0],
            most=sign.paths[1],
        )

    def corner(self, number: int) -> str:
        return self.named(self.options["track"]["corners"][number]["name"])

    def named(self, corner: str) -> str:
        return corner_name(self.texts, self.options["track"], corner)

    def stops_due(self, corner: int) -> int:
        return int(self.options["track"]["corners"][corner]["stops"])

    def points(self, count: int) -> str:
        return self.texts.plural("{count} wear point", "{count} wear points", count)

    def percent(self, part: int, whole: int) -> str:
        return self.texts("{number}%", number=round(100 * part / whole))

    def move(self, move: str) -> str:
        verb, _, what = move.partition(" ")
        if verb == "gear":
            return self.texts("Gear {gear}", gear=what)
        if verb == "nitro":
            return self.texts("Nitro")
        return self.texts("Cross the finish line") if what == "finish" else self.texts("Space {space}", space=what)

    def priced(self, move: str, price: str) -> str:
        return self.texts("{move}: {price}", move=self.move(move), price=price)

    def price(self, cost: int) -> str:
        return self.points(cost) if cost else self.texts("free")

    def price_of(self, choice: Json) -> str:
        """Of a gear or a destination."""
        return self.price(choice["cost"])

    def gear_for(self, gear: str, price: str) -> str:
        return self.texts("{move}, for {price}", move=gear, price=price)

    def lane(self, space: Json) -> str:
        return self.texts(LANES[space["lane"]])

    def condition(self, car: Json) -> str:
        return self.points(car["wear"])

    def feature(self, name: str) -> str:
        return self.texts(FEATURES[name])

    def toll(self, end: Json) -> str:
        if end["fate"] is DOOMED:
            return self.texts("a dead end")
        return self.texts("puts the car out") if end["fatal"] else self.price_of(end)

    def on_the_way(self, end: Json) -> list[str]:
        return [self.texts("Brakes by {spaces}.", spaces=end["braking"])] if end["braking"] else []

    def consequences(self, end: Json) -> str:
        """What a destination's cost is made of, and what else comes of going there."""
        texts, told = self.texts, []
        for corner in end["overshot"]:
            wording = N_("Overshoots {corner} by {spaces}.") if corner["short"] == 1 else N_("Misses {corner}.")
            told.append(texts(wording, corner=self.corner(corner["corner"]), spaces=corner["spaces"]))
        told += self.on_the_way(end)
        if end["fatal"]:
            return " ".join(told)
        if end["stop"]:
            corner, due = self.corner(end["corner"]), self.stops_due(end["corner"])
            told.append(texts("Stop {stops} of {due} in {corner}.", stops=end["stops"], due=due, corner=corner))
        elif end["overshot"] and end["corner"] is not None:
            told.append(texts("It is no stop in {corner}.", corner=self.corner(end["corner"])))
        if risks := [texts(wording) for risk, wording in self.risks.items() if end[risk]]:
            told.append(texts("Black die for {risks}.", risks=", ".join(risks)))
        return " ".join(told)


def corner_name(texts: Texts, track: Json, name: str) -> str:
    return texts(name) if name in RACE_CITY and track["name"] == "Race City" else name
