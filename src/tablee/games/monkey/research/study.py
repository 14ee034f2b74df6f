"""Hungry Monkey in the lab. It has no board, so its heat lies on the cards."""

from collections.abc import Iterator, Sequence
from typing import cast

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import State
from tablee.display import N_
from tablee.games.monkey.picture.cards import art_of, face_of
from tablee.games.monkey.picture.words import NAMES
from tablee.games.monkey.rules.cards import CARDS, DECK_SIZE, MONKEY, TIGER, count
from tablee.games.monkey.rules.deal import Deal
from tablee.research.study import Count, Study

PICK_UPS = {"failed": "after_a_blind_try", "take": "without_a_try", "ant": "after_an_ant"}
ACROSS, WIDTH, HEIGHT, GAP, BAND = 4, 100, 140, 12, 26
SHEET = Markup('<svg viewBox="0 0 {} {}">{}{}</svg>')
FACE = Markup('<use href="#{}" x="{}" y="{}" width="{}" height="{}"/>')
TITLES = {
    "tigers_and_monkeys_in_first_hand": N_("Wins by Tigers and Monkeys in the first hand"),
    "piles_picked_up": N_("Piles picked up"),
    "cards_picked_up": N_("Cards picked up"),
    "piles_cleared": N_("Piles discarded"),
    "blind_tries": N_("Blind tries"),
    "top_cards_that_stop_a_blind_try": N_("Cards on which a blind try fails"),
    "cards_that_players_go_out_on": N_("Cards that players go out on"),
}
ROWS = {
    "2 or 3": N_("2 or 3"),
    "after_a_blind_try": N_("After a blind try"),
    "without_a_try": N_("Without a try"),
    "after_an_ant": N_("After an Ant"),
    "by_a_tiger": N_("By a Tiger"),
    "by_a_run": N_("By a run of four"),
    "row_played": N_("From the row, and it goes"),
    "row_failed": N_("From the row, and it fails"),
    "stock_played": N_("From the draw pile, and it goes"),
    "stock_failed": N_("From the draw pile, and it fails"),
}
WINNERS = {
    "0": N_("a first hand with no Tiger or Monkey"),
    "1": N_("a first hand with one Tiger or Monkey"),
    "2 or 3": N_("a first hand with several Tigers or Monkeys"),
}
ART = {"after_an_ant": "m-1", "by_a_tiger": "m-11"}


class MonkeyStudy(Study):
    table_titles, row_names = TITLES, ROWS

    def dimensions(self, first: State, last: State) -> dict[str, list[str]]:
        strong = [count(held.hand, TIGER) + count(held.hand, MONKEY) for held in cast(Deal, first).holdings]
        return {"tigers_and_monkeys_in_first_hand": [str(held) if held < 2 else "2 or 3" for held in strong]}

    def round(self, state: State, turns: int) -> int:
        deal = cast(Deal, state)
        turn = deal.turns - 1 if deal.has_ended else deal.turns  # handing out beans is no new round
        return deal.number * deal.settings.most_turns + turn // self.game.players

    def standing(self, state: State) -> list[int]:
        """Most beans, then fewest cards, with whoever went out first ahead of all."""
        deal = cast(Deal, state)
        cards = [holding.cards_left - (deal.out[:1] == [holding.seat]) for holding in deal.holdings]
        return [sum(beans) * DECK_SIZE - left for beans, left in zip(deal.beans, cards, strict=True)]

    def counts(self, state: State, events: Sequence[Json]) -> Iterator[Count]:
        for event in events:
            kind = event["kind"]
            if kind == "took":
                yield "piles_picked_up", PICK_UPS[event["cause"]], 1
                yield "cards_picked_up", PICK_UPS[event["cause"]], len(event["cards"])
            elif kind == "cleared":
                yield "piles_cleared", f"by_a_{event['cause']}", 1
            elif kind in ("played", "failed") and event["source"] != "hand":
                yield "blind_tries", f"{event['source'].split()[0]}_{kind}", 1

    def heat(self, state: State, events: Sequence[Json]) -> Iterator[Count]:
        last = ""
        for event in events:
            kind = event["kind"]
            if kind == "played":
                last = face_of(event["cards"][-1])
            elif kind == "failed":
                yield "top_cards_that_stop_a_blind_try", event["top"], 1
            elif kind == "out":
                yield "cards_that_players_go_out_on", last, 1

    def outline(self, place: str) -> str:
        x, y = corner_of(place)
        return f"M{x + 3} {y + HEIGHT + 4}h{WIDTH - 6}v{BAND - 4}h{6 - WIDTH}z"

    def place_name(self, place: str) -> str:
        return self.texts(NAMES[place])

    def row_icon(self, table: str, row: str) -> tuple[str, str] | None:
        return (ART[row], "0 0 100 100") if row in ART else None

    def winner_name(self, dimension: str, row: str) -> str:
        return self.texts(WINNERS[row])

    def draw(self, marks: Markup) -> Markup:
        faces = Markup().join(FACE.format(art_of(card), *corner_of(card), WIDTH, HEIGHT) for card in NAMES)
        left, top = corner_of(CARDS[-1])
        return SHEET.format(left + WIDTH + GAP, top + HEIGHT + BAND + GAP, faces, marks)


def corner_of(card: str) -> tuple[int, int]:
    row, column = divmod(CARDS.index(card) - 1, ACROSS)
    return GAP + column * (WIDTH + GAP), GAP + row * (HEIGHT + BAND + GAP)
