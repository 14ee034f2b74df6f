"""What the lab measures, and what the adapters observe. A game works in both without these."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import tablee
from petits_chevaux.picture import spot
from petits_chevaux.rules import CUP, SIX, START, square


class Captures(tablee.Study):
    def heat(self, state: tablee.State, events: Sequence[dict[str, Any]]) -> Iterator[tuple[str, str, int]]:
        for event in events:
            if event["kind"] == "captured":
                yield "captures", str(square(self.game.players, event["seat"], event["step"])), 1

    def outline(self, place: str) -> str:
        x, y = spot(0, START + int(place))
        return f"M{x - 18} {y - 18}h36v36h-36z"


class Numbers(tablee.Encoder):
    def parts(self) -> dict[str, tuple[int, ...]]:
        return {"horses": (self.game.players, self.game.options["horses"], CUP + 1), "die": (SIX,)}

    def write(self, view: dict[str, Any], rows: Sequence[int], parts: Mapping[str, Any]) -> None:
        for row, team in zip(rows, view["horses"], strict=True):
            for horse, step in enumerate(team):
                parts["horses"][row, horse, step] = 1
        if view["die"] > 0:
            parts["die"][view["die"] - 1] = 1
