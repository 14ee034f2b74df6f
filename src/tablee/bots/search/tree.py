"""How playouts choose in a game with no heuristic: each seat learns what has worked for it, by UCB1."""

from __future__ import annotations

import math
from typing import Final, final

from tablee.core.rng import Rng

EXPLORATION: Final = 0.9
MOST_NODES: Final = 200_000


@final
class Node:
    """A run of steps from the root. `total` is the merit that it has brought the seat that made the last."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.children: dict[int, int] = {}
        self.visits = 0
        self.offers = 0
        self.total = 0.0

    def promise(self) -> float:
        return self.total / self.visits + EXPLORATION * math.sqrt(math.log(self.offers) / self.visits)


@final
class Tree:
    """It grows by one choice a playout, and play is random from there. Nodes hold no state, so worlds share them."""

    def __init__(self) -> None:
        self.nodes = [Node(-1)]
        self.path: list[Node] = []
        self.inside = False

    def rewind(self) -> None:
        self.path = [self.nodes[0]]
        self.inside = True

    def follow(self, seat: int, action: int) -> None:
        if not self.inside:
            return
        children = self.path[-1].children
        if action not in children:
            if len(self.nodes) == MOST_NODES:
                self.inside = False
                return
            children[action] = len(self.nodes)
            self.nodes.append(Node(seat))
            self.inside = seat < 0
        self.path.append(self.nodes[children[action]])

    def choose(self, actions: list[int], rng: Rng) -> int:
        if not self.inside:
            return rng.pick(actions)
        children = self.path[-1].children
        untried: list[int] = []
        best, best_promise = actions[0], -math.inf
        for action in actions:
            node = self.nodes[children.get(action, 0)]
            if action not in children or node.visits == 0:
                untried.append(action)
                continue
            node.offers += 1
            promise = node.promise()
            if promise > best_promise:
                best, best_promise = action, promise
        return rng.pick(untried) if untried else best

    def learn(self, merits: list[float]) -> None:
        for node in self.path:
            if node.seat >= 0:
                node.visits += 1
                node.offers = max(node.offers, node.visits)
                node.total += merits[node.seat]
