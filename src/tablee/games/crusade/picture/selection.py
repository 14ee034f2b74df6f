"""Which marine a player is commanding. Choosing one commits nothing: `done` and `select` go with his first action.

The focus is a marine's name, then after a bar what he is about to do: an attack, a card, `leave`, `done` or `end`.
"""

from tablee.core.events import Json
from tablee.games.crusade.model.pieces import Figure
from tablee.games.crusade.picture import aiming
from tablee.games.crusade.picture.controls import Controls
from tablee.games.crusade.squads import preview
from tablee.games.crusade.state import CrusadeState

DEEDS = ("to", "open", "leave", "shoot", "melee")


def focus_for(view: Json, moves: list[str]) -> str:
    """The marine who makes the first deed among these moves, and what he is asked about it."""
    name = view["figures"][view["active"]["id"]]["name"] if view["active"] else ""
    for move, later in zip(moves, [*moves[1:], ""], strict=True):
        match move.split():
            case ["select", marine] if later == "done":
                return f"{marine}|done"
            case ["select", marine]:
                name = marine
            case ["to" | "open", _]:
                break
            case ["use", "melta_bomb"] if later.startswith("melee"):
                return f"{name}|{later}"
            case ["order" | "use", card]:
                return f"{name}|{card}"
            case ["done"] if later.startswith("select") or later == "end":
                name = ""
            case ["done"]:
                break
            case _:
                return f"{name}|{move}"
    return name


class Selection:
    """The marine that a focus names, and its `topic`. `prefix` are the moves that select him, and lead to `state`."""

    def __init__(self, controls: Controls, focus: str) -> None:
        self.battle = controls.battle
        active, squad = controls.view["active"], controls.view["squads"][controls.seat]
        self.active: str = self.battle.figures[active["id"]].name if active else ""
        self.cards: list[str] = [*squad["orders"], *squad["equipment"]]
        self.finish = ["done"] if active else []
        self.can_go_on = any(move.split()[0] in DEEDS for move in self.battle.moves())
        self.between = self._between_marines()
        squad_moves = self.between.moves() if self.between else []
        self.waiting = [move.split()[1] for move in squad_moves if move.startswith("select ")]
        name, _, topic = focus.partition("|")
        self._choose(name if name in (self.active, *self.waiting) and name else self._next_marine())
        if (name and name != self.name) or topic not in ("", *self._topics()):
            self._choose(self._next_marine())
            topic = ""
        self.topic = topic

    @property
    def marine(self) -> Figure:
        return self.state.figures[self.state.turn.marine]

    def about(self, topic: str) -> str:
        """The focus that asks about that."""
        return f"{self.name}|{topic}"

    def plan_for(self, card: str) -> list[str]:
        """The moves that play a card, if it can be played."""
        if f"order {card}" in self.battle.moves():
            return [f"order {card}"]
        return [*self.prefix, f"use {card}"] if f"use {card}" in self.moves else []

    def _between_marines(self) -> CrusadeState | None:
        """The state once the active marine is done, unless he cannot stop now or a scan would follow."""
        state = self.battle.copy()
        if self.active:
            if "done" not in state.moves():
                return None
            state.play("done")
        return state if state.player == self.battle.player else None

    def _next_marine(self) -> str:
        return self.active if self.can_go_on or not self.waiting else self.waiting[0]

    def _choose(self, name: str) -> None:
        self.name, self.state = name, self.battle
        self.prefix: list[str] = []
        if name != self.active and self.between:
            self.prefix, self.state = [*self.finish, f"select {name}"], self.between.copy()
            self.state.play(self.prefix[-1])
        self.moves = self.state.moves() if name else []
        self.attacks = aiming.attacks_in(self.state) if name else {}
        self.paths = preview.paths(self.state, self.marine) if "done" in self.moves else {}

    def _topics(self) -> list[str]:
        ending = ["end"] if self.waiting else []
        return [*self.attacks, *self.cards, *ending, *(move for move in ("leave", "done") if move in self.moves)]
