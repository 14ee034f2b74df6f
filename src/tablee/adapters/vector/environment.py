"""Episodes behind NumPy arrays."""

from dataclasses import dataclass
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablee.adapters.episodes import Buffers, Episodes, Seeds, checked_seed
from tablee.adapters.opponents import Opponents
from tablee.core.errors import IllegalMove, InvalidOption, TableeError
from tablee.core.game import Game
from tablee.core.options import whole_number
from tablee.core.rng import Rng
from tablee.core.state import Sight
from tablee.research.encoder import encoder, writer_of


@dataclass(frozen=True, eq=False, slots=True)
class Batch:
    """A row for each game. Where one is `done`, the first three are of the game after it. The arrays are yours."""

    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    players: NDArray[np.int64]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Environments:
    """Made by `vector.env`. Chance and forced moves are made for you, and a finished game starts again."""

    def __init__(
        self,
        game: Game,
        count: SupportsIndex,
        seed: SupportsIndex | None,
        opponents: object,
        seat: SupportsIndex | None,
    ) -> None:
        self.game = game
        self.encoder = encoder(game)
        self.count = whole_number("count", count)
        if self.count < 1:
            raise InvalidOption(f"count must be at least 1, not {self.count}")
        self._opponents = None if opponents is None else Opponents.of(game, opponents, seat)
        self._episodes: Episodes | None = None
        self._seed(checked_seed(seed))

    def reset(self, seed: SupportsIndex | None = None) -> Batch:
        """Start a new game in every row. A seed starts them as `vector.env` would with that seed."""
        if seed is not None:
            self._seed(checked_seed(seed))
        self._episodes = Episodes(writer_of(self.encoder), self._seeds, self._opponents)
        self._chooser = Rng(~self._episodes.episodes[0].seed << 64)
        return self._batch(self._episodes.observe())

    def step(self, actions: ArrayLike) -> Batch:
        """Play one action in each game. If any is illegal, IllegalMove is raised and none is played."""
        episodes, listed = self._under_way(), self._listed(actions)
        episodes.check(listed)
        self._episodes = None  # if an opponent fails or Ctrl-C comes, only some games will have moved
        buffers = episodes.step(listed)
        self._episodes = episodes
        return self._batch(buffers)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, with even odds."""
        return np.fromiter(self._under_way().random_actions(self._chooser), np.int64, self.count)

    def sight(self, index: SupportsIndex) -> Sight:
        """What the seat to play knows in that game, for a bot or a notebook."""
        number = whole_number("index", index)
        if not 0 <= number < self.count:
            raise TableeError(f"there is no game {number}: the games are 0 to {self.count - 1}")
        state = self._under_way().episodes[number].state
        return state.sight(state.player)

    @property
    def seeds(self) -> list[int]:
        """For each game under way, the seed that gives a `Match` its dice."""
        return [episode.seed for episode in self._under_way().episodes]

    def _seed(self, seed: int | None) -> None:
        self._seeds = [Seeds(None if seed is None else seed + index) for index in range(self.count)]

    def _under_way(self) -> Episodes:
        if self._episodes is None:
            raise TableeError("call reset() first: the games have not begun, or a step was cut short")
        return self._episodes

    def _listed(self, actions: ArrayLike) -> list[int]:
        wanted = f"actions must be {self.count} whole numbers, one for each game"
        try:
            given = np.asarray(actions)
        except (TypeError, ValueError) as error:
            raise IllegalMove(f"{wanted}: {error}") from None
        if given.shape != (self.count,) or given.dtype.kind not in "iu":
            raise IllegalMove(f"{wanted}, not {given.dtype} of shape {given.shape}")
        listed: list[int] = given.tolist()
        return listed

    def _batch(self, buffers: Buffers) -> Batch:
        return Batch(
            np.frombuffer(buffers.observations.buffer, np.float32).reshape(self.count, -1),
            np.frombuffer(buffers.masks, np.bool_).reshape(self.count, -1),
            np.frombuffer(buffers.players, np.uint8).astype(np.int64),
            np.frombuffer(buffers.rewards.buffer, np.float32).reshape(self.count, -1),
            np.frombuffer(buffers.done, np.bool_),
            np.frombuffer(buffers.truncated, np.bool_),
        )
