"""Which marine a player is commanding. Choosing one commits nothing: `done` and `select` go with his first action.

The focus is a marine's name, then after a bar what he is about to do: an attack, a card, `leave`, `done`, `end` or
`abandon`. After a second bar may come the deeds of a plan, which are drawn on the ship.
"""

from functools import cached_property

from tablee.core.events import Json
from tablee.games.crusade.bot import preview
from tablee.games.crusade.picture.commands import aiming, plans
from tablee.games.crusade.picture.commands.controls import Controls, next_move
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.pieces import Figure

DEEDS = ("to", "open", "leave", "shoot", "melee")


def focus_for(view: Json, moves: list[str]) -> str:
    """The marine who makes the first deed among these moves, and what he is asked about it."""
    name = view["figures"][view["active"]["id"]]["name"] if view["active"] else ""
    for index, (move, later) in enumerate(zip(moves, [*moves[1:], ""], strict=True)):
        match move.split():
            case ["select", marine]:
                name = marine
            case ["to" | "open", _]:
                return f"{name}||{','.join(plans.one_marine(moves[index:]))}"
            case ["use", "melta_bomb"] if later.startswith("melee"):
                return f"{name}|{later}{aiming.WITH_MELTA}"
            case ["order" | "use", card]:
                return f"{name}|{card}"
            case ["done"] if index == 0 and later:
                name = ""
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
        self.squad_moves = self.between.moves() if self.between else []
        self.waiting = [move.split()[1] for move in self.squad_moves if move.startswith("select ")]
        name, topic, plan = [*focus.split("|"), "", ""][:3]
        self.is_picked = bool(name) and name in (self.active, *self.waiting)
        self._choose(name if self.is_picked else self._next_marine())
        if (name and not self.is_picked) or topic not in ("", *self._topics()):
            self.is_picked, topic = False, ""
            self._choose(self._next_marine())
        self.topic = topic
        self.plan = plan.split(",") if self.is_picked and plan else []

    @property
    def marine(self) -> Figure:
        return self.state.figures[self.state.turn.marine]

    @cached_property
    def squad_advice(self) -> str:
        """Once the active marine is done: an order, whom to select, or `end`."""
        return next_move(self.between) if self.between else ""

    @cached_property
    def advice(self) -> str:
        """What the chosen marine should do. An order comes before him, unless the player has picked him instead."""
        if not self.name or (not self.active and not self.is_picked and self.squad_advice.startswith("order ")):
            return self.squad_advice
        return next_move(self.state)

    @property
    def is_pinned(self) -> bool:
        """Whether the active marine has only played a card or opened a door, and has all his turn still to lose."""
        turn = self.battle.turn
        return bool(self.active) and self.can_go_on and turn.moves + turn.shots + turn.strikes == 0

    def about(self, topic: str) -> str:
        """The focus that asks about that."""
        return f"{self.name}|{topic}"

    def plan_for(self, card: str) -> list[str]:
        """The moves that play a card, if it can be played."""
        if f"order {card}" in self.battle.moves():
            return [f"order {card}"]
        return [*self.prefix, f"use {card}"] if f"use {card}" in self.moves else []

    def _between_marines(self) -> Battle | None:
        """The state once the active marine is done, unless he cannot stop now or a scan would follow."""
        state = self.battle.copy()
        if self.active:
            if "done" not in state.moves():
                return None
            state.play("done")
        return state if state.player == self.battle.player else None

    def _next_marine(self) -> str:
        if not self.between or not self.waiting:
            return self.active
        if self.active and (self.can_go_on or next_move(self.battle) != "done"):
            return self.active
        move = self.squad_advice
        if move.startswith("order "):
            ordered = self.between.copy()
            ordered.play(move)
            move = next_move(ordered)
        return move.split()[1]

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
        blows = [move for move in self.moves if move.startswith("melee ") and "use melta_bomb" in self.moves]
        return [
            *self.attacks,
            *(blow + aiming.WITH_MELTA for blow in blows),
            *self.cards,
            *(move for move in ("leave", "done") if move in self.moves),
            *(move for move in ("end", "abandon") if move in self.squad_moves),
        ]
