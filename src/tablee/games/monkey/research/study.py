"""Hungry Monkey in the lab. It has no board, so its heat lies on the cards."""

from collections.abc import Iterator, Sequence
from typing import cast

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.state import State
from tablee.games.monkey.picture.cards import art_of, face_of
from tablee.games.monkey.picture.words import NAMES
from tablee.games.monkey.rules.cards import CARDS, DECK_SIZE, MONKEY, TIGER, count
from tablee.games.monkey.rules.deal import Deal
from tablee.research.study import Count, Study

PICK_UPS = {"failed": "after_a_blind_try", "take": "without_a_try", "ant": "after_an_ant"}
ACROSS, WIDTH, HEIGHT, GAP, BAND = 4, 100, 140, 12, 26
SHEET = Markup('<svg viewBox="0 0 {} {}" role="img" aria-label="The cards">{}{}</svg>')
FACE = Markup('<use href="#{}" x="{}" y="{}" width="{}" height="{}"/>')


class MonkeyStudy(Study):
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
        return NAMES[place]

    def draw(self, marks: Markup) -> Markup:
        faces = Markup().join(FACE.format(art_of(card), *corner_of(card), WIDTH, HEIGHT) for card in NAMES)
        left, top = corner_of(CARDS[-1])
        return SHEET.format(left + WIDTH + GAP, top + HEIGHT + BAND + GAP, faces, marks)


def corner_of(card: str) -> tuple[int, int]:
    row, column = divmod(CARDS.index(card) - 1, ACROSS)
    return GAP + column * (WIDTH + GAP), GAP + row * (HEIGHT + BAND + GAP)
