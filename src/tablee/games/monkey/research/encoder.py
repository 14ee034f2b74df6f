"""What a seat sees and remembers of a deal, as numbers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import cast

from tablee.core.events import Json
from tablee.games.monkey.game import Monkey
from tablee.games.monkey.research.writer import MonkeyWriter
from tablee.games.monkey.rules import cards
from tablee.games.monkey.rules.cards import BEAN_COPIES, COPIES, DEALS, HAND, RUN, SLOTS
from tablee.games.monkey.rules.settings import Settings
from tablee.games.monkey.rules.turn import STAGES
from tablee.research.encoder import Parts, Shapes, TwinEncoder

KINDS = cards.CARDS[cards.ANT :]
TOP_OF_PILE = RUN


class MonkeyEncoder(TwinEncoder):
    _writer_class = MonkeyWriter

    def parts(self) -> Shapes:
        players, kinds = self.game.players, len(KINDS)
        return {
            "hand": (players, kinds),
            "hand_or_row": (players, kinds),
            "hand_size": (players, 2),
            "row": (players, SLOTS, 1 + kinds),
            "seen_by": (players, SLOTS, players),
            "place": (players,),
            "pile": (kinds,),
            "pile_top": (TOP_OF_PILE, kinds),
            "discards": (kinds,),
            "unseen": (kinds,),
            "stock": (1,),
            "turn": (players,),
            "stage": (len(STAGES),),
            "beans": (players, len(BEAN_COPIES) - 1),
            "deal": (DEALS,),
            "clock": (1,),
        }

    def write(self, view: Json, rows: Sequence[int], parts: Parts) -> None:
        for row, seen in zip(rows, view["seats"], strict=True):
            write_holding(seen, row, rows, parts)
        for place, seat in enumerate(view["out"]):
            parts["place"][rows[seat]] = 1 - place / len(rows)
        write_middle(view, parts)
        parts["turn"][rows[view["turn"]]] = 1
        parts["stage"][[stage.name for stage in STAGES].index(view["stage"])] = 1
        for seat, beans in enumerate(view.get("beans", [])):
            for worth, count in Counter(beans).items():
                parts["beans"][rows[seat], worth - 1] = count / BEAN_COPIES[worth]
        parts["deal"][view.get("deal", 1) - 1] = 1
        parts["clock"][0] = view["turns"] / self._settings.most_turns

    @property
    def _settings(self) -> Settings:
        return cast(Monkey, self.game).settings


def shares(names: list[str]) -> Iterator[tuple[int, float]]:
    """Each kind among the cards, and what share of its copies they hold."""
    return ((KINDS.index(card), count / COPIES) for card, count in Counter(names).items())


def write_holding(seen: Json, row: int, rows: Sequence[int], parts: Parts) -> None:
    for name in ("hand", "hand_or_row"):
        for kind, share in shares(seen[name]):
            parts[name][row, kind] = share
    parts["hand_size"][row, 0] = seen["hand_size"] / cards.DECK_SIZE
    parts["hand_size"][row, 1] = min(seen["hand_size"] / (HAND + 1), 1)
    for slot, held in enumerate(seen["row"]):
        if held:
            parts["row"][row, slot, 0] = 1
            if held["card"]:
                parts["row"][row, slot, 1 + KINDS.index(held["card"])] = 1
            for seat in held["seen_by"]:
                parts["seen_by"][row, slot, rows[seat]] = 1


def write_middle(view: Json, parts: Parts) -> None:
    """A monkey that has copied a 5 lies in the pile as `monkey=5`, and shows as both on top of it."""
    for depth, laid in enumerate(view["pile"][::-1][:TOP_OF_PILE]):
        for card in laid.split("="):
            parts["pile_top"][depth, KINDS.index(card)] = 1
    pile = [laid.partition("=")[0] for laid in view["pile"]]
    for name, names in (("pile", pile), ("discards", view["discards"])):
        for kind, share in shares(names):
            parts[name][kind] = share
    located = Counter(pile + view["discards"])
    for seen in view["seats"]:
        located.update(seen["hand"] + seen["hand_or_row"] + [held["card"] for held in seen["row"] if held])
    for kind, card in enumerate(KINDS):
        parts["unseen"][kind] = 1 - located[card] / COPIES
    parts["stock"][0] = view["stock"] / cards.DECK_SIZE
