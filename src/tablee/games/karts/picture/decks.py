"""The decks of this race in words: what each holds, and who draws from it."""

from tablee.display import N_, Texts
from tablee.games.karts.game import Karts
from tablee.games.karts.rules.decks import AUTHORS_DRAWS, CONTENTS, DRAWS, places_among
from tablee.games.karts.rules.pieces import ITEM_NAMES, NO_DECK, Deck

TITLES = {
    ("first",): N_("Items for the leader"),
    ("middle",): N_("Items for the mid-field"),
    ("last",): N_("Items for the last"),
    ("first", "middle"): N_("Items for all but the last"),
    ("middle", "last"): N_("Items for all but the leader"),
    ("first", "last"): N_("Items for the leader and the last"),
    ("first", "middle", "last"): N_("Items for everyone"),
}
LEFT_OUT = {
    "first": N_("The leader draws nothing."),
    "middle": N_("The mid-field draws nothing."),
    "last": N_("The last kart draws nothing."),
}


class Decks:
    def __init__(self, texts: Texts, game: Karts) -> None:
        self._texts = texts
        self._draws = {place: game.options[f"{place}_draws"] for place in AUTHORS_DRAWS}
        self._places = places_among(game.players)
        self._copies = game.settings.copies
        self.boxed = [deck for deck in game.settings.decks if deck.items and self.drawers(deck.name)]
        self.in_play = [deck for deck in self.boxed if {*self.drawers(deck.name)} & {*self._places}]
        self.items = [item.name for deck in self.in_play for item in deck.items]
        # Whether the further behind a kart is, the stronger its item.
        self.are_graded = all(
            game.options[option.name] == option.default for option in (*CONTENTS, *DRAWS) if option.kind == "choice"
        )

    def cards(self, item: str) -> int:
        return self._copies[ITEM_NAMES.index(item)]

    def drawers(self, deck: str) -> tuple[str, ...]:
        return tuple(place for place, drawn in self._draws.items() if drawn == deck)

    def title(self, deck: Deck) -> str:
        return self._texts(TITLES[self.drawers(deck.name)])

    def left_out(self) -> list[str]:
        """A sentence for each place that draws nothing."""
        return [self._texts(LEFT_OUT[place]) for place in self.drawers(NO_DECK.name) if place in self._places]
