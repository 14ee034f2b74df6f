"""What a seat knows of the horses and the cards, as numbers."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, cast

from tablee.core.events import Json
from tablee.games.tactik.game import TacTik
from tablee.games.tactik.research.writer import TacTikWriter
from tablee.games.tactik.rules.board import HOME, HOME_NAMES, HORSES, PLACES, RING, STARTS, distance
from tablee.games.tactik.rules.cards import CARD_NAMES, COPIES, HAND, KINDS, SEVEN_STEPS
from tablee.games.tactik.rules.turn import STAGE_NAMES
from tablee.research.encoder import Parts, Shapes, TwinEncoder


class TacTikEncoder(TwinEncoder):
    _writer_class = TacTikWriter

    def parts(self) -> Shapes:
        players = self.game.players
        return {
            "places": (players, PLACES),
            "from_own_start": (players, PLACES),
            "progress": (players, HORSES),
            "pieu": (players,),
            "hand": (KINDS,),
            "partner_holds": (KINDS,),
            "gift": (KINDS,),
            "discards": (KINDS,),
            "hand_sizes": (players,),
            "givers": (players,),
            "turn": (players,),
            "lead": (players,),
            "stage": (len(STAGE_NAMES),),
            "joker_as": (KINDS,),
            "steps_left": (SEVEN_STEPS,),
            "stock": (1,),
            "clock": (1,),
        }

    def write(self, view: Json, rows: Sequence[int], parts: Parts) -> None:
        self._write_horses(view, rows, parts)
        write_counts(parts["hand"], view["hand"] or [])
        write_counts(parts["partner_holds"], view["partner_holds"])
        write_counts(parts["discards"], view["discards"])
        if view["gift"]:
            parts["gift"][CARD_NAMES.index(view["gift"])] = 1
        for row, size in zip(rows, view["hand_sizes"], strict=True):
            parts["hand_sizes"][row] = size / HAND
        for seat in view["givers"]:
            parts["givers"][rows[seat]] = 1
        parts["turn"][rows[view["turn"]]] = 1
        parts["lead"][rows[view["lead"]]] = 1
        move = view["move"]
        parts["stage"][STAGE_NAMES.index(move["stage"])] = 1
        if "card" in move:
            parts["joker_as"][CARD_NAMES.index(move["card"])] = 1
        if "steps" in move:
            parts["steps_left"][move["steps"] - 1] = 1
        parts["stock"][0] = view["stock"] / (KINDS * COPIES)
        parts["clock"][0] = view["turns"] / self._most_turns

    @property
    def _most_turns(self) -> int:
        return cast(TacTik, self.game).settings.max_turns

    def _write_horses(self, view: Json, rows: Sequence[int], parts: Parts) -> None:
        starts = STARTS[self.game.players]
        own_start = starts[rows.index(0)]
        for row, start, horses in zip(rows, starts, view["horses"], strict=True):
            places = [at if isinstance(at, int) else HOME + HOME_NAMES.index(at) for at in horses]
            for place in places:
                parts["places"][row, place] = 1
                parts["from_own_start"][row, place if place >= HOME else (place - own_start) % RING] = 1
            for rank, far in enumerate(sorted((distance(start, place) for place in places), reverse=True)):
                parts["progress"][row, rank] = far / PLACES
        for colour in view["pieus"]:
            parts["pieu"][rows[colour]] = 1


def write_counts(part: Any, cards: list[str]) -> None:
    for card, count in Counter(cards).items():
        part[CARD_NAMES.index(card)] = count / COPIES
