"""Tyres, the kind of pit stop, and repairs: a row of cards, of which the bot's is ready to be taken."""

from dataclasses import dataclass

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import Sight
from tablee.display import N_, focus_on, plays, suggested
from tablee.games.formula.picture import framing
from tablee.games.formula.picture.advanced_words import AdvancedWords
from tablee.games.formula.picture.layout import Layout

TYRE_PROMPTS = {
    "fine": N_("Choose your tyres. The road will stay dry."),
    "changeable": N_("Choose your tyres. The road is dry for now."),
    "showers": N_("Choose your tyres. The road is wet for now."),
    "rain": N_("Choose your tyres. The road will stay wet."),
}
REPAIRS = {
    "pits": N_("Choose a part to repair by one point."),
    "lap": N_("A new lap: choose a part to repair by one point."),
    "police": N_("You were the fastest past the police: choose a part to repair by one point."),
}


@dataclass(frozen=True)
class Card:
    move: str
    art: str
    title: str
    notes: list[str]


class Servicing:
    """The focus is the move being looked at. A first touch picks its card, and a second makes it."""

    def __init__(self, words: AdvancedWords, layout: Layout, sight: Sight, focus: str) -> None:
        self.words = words
        self.view = view = sight.view()
        self.number: int = view["repairs"][0]["car"] if view["repairs"] else view["turn"]
        self.car: Json = view["cars"][self.number]
        self.cards = {move: self._card(move) for move in sight.moves()}
        self.advised = suggested(sight, most=1)[0]
        self.touched = focus if focus in self.cards else None
        self.chosen = self.touched or self.advised
        self.box = framing.around([layout.spots[self.car["space"]].at])

    def _card(self, move: str) -> Card:
        words, texts, car = self.words, self.words.texts, self.car
        match move.split():
            case ["fit", tyre]:
                return Card(move, f"tyre-{tyre}", words.move(move), words.grip(tyre, 1, self.view["sky"]))
            case ["repair", part]:
                return Card(
                    move, f"part-{part}", words.part(part), [f"{car['parts'][part]} → {car['parts'][part] + 1}"]
                )
            case ["quick", _]:
                return Card(move, "solid-0", words.move(move), [texts("one chance in two to drive off at once")])
            case ["long", _]:
                return Card(move, "wear", words.move(move), [self._long_stop()])
        return Card(move, "flag", texts("Done"), [])

    def _long_stop(self) -> str:
        car, texts = self.car, self.words.texts
        count = min(car["repairs"], sum(car["built"].values()) - sum(car["parts"].values()))
        if count == 0:
            return texts("leave next round, with no repair")
        return texts.plural("{count} repair, then leave next round", "{count} repairs, then leave next round", count)

    def label(self, move: str) -> str:
        notes = ", ".join(self.cards[move].notes)
        return self.words.priced(move, notes) if notes else self.words.move(move)

    def on_card(self, card: Card) -> Markup:
        return (
            plays([card.move], self.label(card.move))
            if card.move == self.touched
            else focus_on(card.move, self.label(card.move))
        )

    def labels(self) -> dict[str, str]:
        return {move: self.label(move) for move in (self.advised, *self.cards)}

    def questions(self) -> dict[str, str]:
        return {}

    def ask(self) -> Markup:
        say, view = self.words.picture.say, self.view
        if view["repairs"]:
            return say(REPAIRS[view["repairs"][0]["source"]])
        if view["stage"] == "stop":
            return say("Your tyres are new. Hurry away, or stay for repairs?")
        return say(TYRE_PROMPTS[view["sky"]])

    def plan_label(self, move: str) -> str:
        return f"{self.label(move)}."
