"""One seeded game under examination, and how a fault in it is reported."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager

from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import State

MOST_STEPS_SHOWN = 400

Offer = tuple[int, list[int], list[tuple[int, int]]]


class BrokenRule(AssertionError):
    """A game breaks the engine's contract. Playing `steps` by name from `game.start()` leads to the fault."""

    def __init__(self, rule: str, fault: str, game: str, seed: int, steps: list[str]) -> None:
        super().__init__(rule, fault, game, seed, steps)
        self.rule = rule
        self.fault = fault
        self.game = game
        self.seed = seed
        self.steps = steps

    def __str__(self) -> str:
        half = MOST_STEPS_SHOWN // 2
        shown = self.steps if len(self.steps) <= MOST_STEPS_SHOWN else [*self.steps[:half], "…", *self.steps[-half:]]
        return (
            f"broken rule: {self.rule}\n{self.fault}\n"
            f"in {self.game}, with seed {self.seed}, after {len(self.steps)} steps: {shown}"
        )


class Breach(Exception):
    """What a check found. The trial adds the rule, the seed and the steps."""


class Trial:
    """A game is played once, then walked again by each check. `at` counts the steps made in the present walk."""

    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self.seed = seed
        self.rng = Rng(seed)
        self.actions: list[int] = []
        self.names: list[str] = []
        self.offers: list[Offer] = []
        self.snapshots: dict[int, str] = {}
        self.stops: set[int] = set()
        self.at = 0

    @contextmanager
    def holding(self, rule: str) -> Iterator[None]:
        """Whatever goes wrong inside, a crash included, is a breach of this rule."""
        try:
            yield
        except BrokenRule:
            raise
        except Breach as fault:
            raise self.breach(rule, str(fault)) from None
        except Exception as error:
            raise self.breach(rule, f"it raised {type(error).__name__}: {error}") from error

    def breach(self, rule: str, fault: str) -> BrokenRule:
        return BrokenRule(rule, fault, f"{self.game.id} {short_options(self.game)}", self.seed, self.names[: self.at])

    def any_seed(self) -> int:
        return int(self.rng.word())


def offer_of(state: State) -> Offer:
    return state.player, list(state.actions()), list(state.chances())


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise Breach(fault)


def short_options(game: Game) -> Json:
    """With each track or mission cut down to its name and a digest of its content."""
    options = dict(game.options)
    for name, value in game.options.items():
        if isinstance(value, dict):
            digest = hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
            options[name] = f"{value.get('name')} ({digest[:12]})"
    return options
