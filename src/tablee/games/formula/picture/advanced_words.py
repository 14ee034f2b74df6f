"""Parts, tyres, the sky and the pits, in words."""

from tablee.core.events import Json
from tablee.display import N_
from tablee.games.formula.picture.words import Words
from tablee.games.formula.rules.advanced.weather import KINDS, Grip
from tablee.games.formula.rules.pit_lane import LENGTH, PLACES

PARTS = {
    "tyres": N_("Tyres"),
    "brakes": N_("Brakes"),
    "gearbox": N_("Gearbox"),
    "body": N_("Body"),
    "engine": N_("Engine"),
    "holding": N_("Handling"),
}
ABOUT_PARTS = {
    "tyres": N_("Tyres pay for overshooting a corner. Use the very last and the car spins; go further and it is out."),
    "brakes": N_("Brakes pay for each space of a roll that is not driven. With none, the car cannot brake by choice."),
    "gearbox": N_("The gearbox pays for skipping gears on the way down. With none, go down one gear at a time."),
    "body": N_("The body pays for collisions. With none left, the car is out."),
    "engine": N_("The engine may suffer after a 20 in fifth or a 30 in sixth. With none left, the car is out."),
    "holding": N_("Handling, or road holding, may suffer on each space with debris. With none left, the car is out."),
}
TYRES = {"hard": N_("Hard tyres"), "soft": N_("Soft tyres"), "rain": N_("Rain tyres")}
SKIES = {"fine": N_("Fine"), "changeable": N_("Changeable"), "showers": N_("Showers"), "rain": N_("Rain")}
ABOUT_SKIES = {
    "fine": N_("The road is dry, and will stay so."),
    "changeable": N_("The road is dry, but a 20 in fifth or a 30 in sixth may bring rain."),
    "showers": N_("The road is wet, but a 20 in fifth or a 30 in sixth may dry it."),
    "rain": N_("The road is wet, and will stay so."),
}
WET_SKIES = ("showers", "rain")
STOPS = {"quick stop": N_("Quick stop"), "long stop": N_("Long stop"), "done": N_("No more repairs")}
FEATURES = {
    "residents": N_(
        "End a move among the angry residents, and 16 to 18 on the black die costs a tyre, "
        "19 a body point and 20 an engine point."
    ),
    "danger": N_(
        "Debris: drive onto this space, and 1 to 4 on the black die costs a point of handling, or 1 to 5 in the wet."
    ),
    "police": N_(
        "The police clock each car at their line. Once all are past, the fastest still racing repairs 2 points."
    ),
}
RISKS = {"neighbours": N_("a collision"), "residents": N_("angry residents"), "markers": N_("debris")}


class AdvancedWords(Words):
    risks = RISKS

    def part(self, name: str) -> str:
        return self.texts(PARTS[name])

    def parts(self, points: dict[str, int], sign: str = "") -> str:
        return ", ".join(f"{self.part(name).lower()}\u00a0{sign}{count}" for name, count in points.items())

    def about_part(self, name: str) -> str:
        return self.texts(ABOUT_PARTS[name])

    def tyre(self, name: str) -> str:
        return self.texts(TYRES[name])

    def sky(self, name: str) -> str:
        return self.texts(SKIES[name])

    def about_sky(self, name: str) -> str:
        return f"{self.sky(name)}. {self.texts(ABOUT_SKIES[name])}"

    def grip(self, tyre: str, age: int, sky: str) -> list[str]:
        """What these tyres do under that sky."""
        grip = Grip(next(kind for kind in KINDS if kind.name == tyre), age, sky in WET_SKIES)
        told = [self.texts("+1 space if you wish")] if grip.bonus else []
        told += [self.texts("slide +{spaces} in corners", spaces=grip.slide)] if grip.slide else []
        return [*told, self.texts("wear ×{factor}", factor=grip.factor)]

    def about_tyres(self, car: Json, sky: str) -> str:
        grip = ", ".join(self.grip(car["tyre"], car["age"], sky))
        return self.texts("{move}: {price}", move=self.tyre(car["tyre"]), price=grip) + "."

    def feature(self, name: str) -> str:
        return self.texts(FEATURES[name]) if name in FEATURES else super().feature(name)

    def condition(self, car: Json) -> str:
        tyre = [self.tyre(car["tyre"]).lower()] if self.options["weather"] else []
        return ", ".join([self.parts(car["parts"]), *tyre])

    def lane(self, space: Json) -> str:
        if space["id"] not in PLACES:
            return super().lane(space)
        return self.texts("Pit lane") if PLACES.index(space["id"]) < LENGTH else self.texts("Pit box")

    def move(self, move: str) -> str:
        match move.split():
            case ["fit", tyre]:
                return self.tyre(tyre)
            case ["repair", part]:
                return self.texts("Repair: {part}", part=self.part(part).lower())
            case ["build", part, points]:
                return self.texts("{move}: {price}", move=self.part(part), price=points)
        return self.texts(STOPS[move]) if move in STOPS else super().move(move)

    def price_of(self, choice: Json) -> str:
        told = [self.parts(choice["losses"], "−")] if choice["losses"] else []
        return ", ".join([*told, *([self.texts("a spin")] if choice["spin"] else [])]) or self.texts("free")

    def gear_for(self, gear: str, price: str) -> str:
        return f"{gear} ({price})"

    def on_the_way(self, end: Json) -> list[str]:
        texts = self.texts
        told = [texts("Slides by {count}.", count=end["slide"])] if end["slide"] else []
        told += (
            [texts("Blocked, {spaces} short.", spaces=end["braking"])] if end["blocked"] else super().on_the_way(end)
        )
        wordings = {
            "spin": N_("The car spins, and restarts in first gear."),
            "bonus": N_("Soft tyres add a space."),
            "slipstream": N_("Slipstream: {count} more."),
            "carried": N_("It costs a brake to be carried into a corner."),
        }
        told += [texts(wording, count=end[key]) for key, wording in wordings.items() if end[key]]
        if end["pit"] == "box" and end["path"]:
            told.append(texts("Stops at the pits for new tyres."))
        elif PLACES[0] in end["path"]:
            told.append(texts("Turns into the pit lane, for new tyres."))
        return told
