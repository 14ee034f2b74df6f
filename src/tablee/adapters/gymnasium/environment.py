"""An episode behind Gymnasium's interface."""

import operator
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tablee.adapters import frames
from tablee.adapters.episodes import Episode, Seeds, begin, checked_seed, mark_actions, refusal
from tablee.adapters.opponents import Opponents
from tablee.core.errors import TableeError
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.state import OVER, Sight
from tablee.research.encoder import encode_state, encoder

RENDER_MODES = ["ansi"]
Observation = NDArray[np.float32]


class Environment(gymnasium.Env[Observation, SupportsIndex]):
    """Chance, forced moves and the other seats are played for you. The only reward is 1, at the end, for a win."""

    def __init__(
        self, game: Game, opponents: object, seat: SupportsIndex | None, strict: bool, render_mode: str | None
    ) -> None:
        frames.check_render_mode(render_mode, RENDER_MODES)
        self.game = game
        self.encoder = encoder(game)
        self.render_mode = render_mode
        self.metadata = {"render_modes": frames.with_rgb_array(RENDER_MODES), "render_fps": 2}
        self.observation_space = spaces.Box(0, 1, (self.encoder.size,), np.float32)
        self.action_space = spaces.Discrete(game.action_bound)
        self._opponents = Opponents.of(game, opponents, seat)
        self._strict = strict
        self._opening = game.start()
        self._seeds = Seeds(None)
        self._episode: Episode | None = None

    @property
    def seat(self) -> int:
        """The learner's, in this game."""
        return self._opponents.learner(self._begun().seed)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Observation, Json]:
        """A seed also fixes the games of later resets that give none. `options` may hold a `position` to start at."""
        seed, position = checked_seed(seed), (options or {}).get("position")
        super().reset(seed=seed)
        if seed is not None:
            self._seeds = Seeds(seed)
        opening = self._opening if position is None else self.game.start(position)
        self._episode = begin(opening, self._seeds, self._opponents)
        return self._observe(), {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Json]:
        """Gymnasium's own checks play any action of the space, so one outside the mask loses, unless `strict`."""
        episode = self._begun()
        if not episode.legal:
            raise TableeError("the game is over: call reset()")
        number = self._number_of(action)
        if number is None or not episode.allows(number):
            error = refusal(f"seat {self.seat}", action if number is None else number, episode.state)
            if self._strict or number is None:
                raise error
            episode.legal = []
            return self._observe(), 0.0, True, False, {"illegal_move": str(error)}
        episode.legal = []  # if an opponent fails, the game cannot go on
        episode.play(number, skip_forced=True)
        if episode.state.player != OVER:
            return self._observe(), 0.0, False, False, {}
        outcome = episode.state.outcome()
        reward, cut_short = float(self.seat in outcome["winners"]), outcome["reason"] == "max_rounds"
        return self._observe(), reward, True, cut_short, {"outcome": outcome}

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, as sb3-contrib's MaskablePPO asks."""
        mask = bytearray(self.game.action_bound)
        mark_actions(self._begun().legal, mask, 0)
        return np.frombuffer(mask, np.bool_)

    def sight(self) -> Sight:
        """What the learner's seat knows, for a bot or a notebook."""
        return self._begun().state.sight(self.seat)

    def render(self) -> Any:
        """What the learner's seat sees."""
        if self.render_mode is None:
            return None
        return frames.as_text(self.sight().view()) if self.render_mode == "ansi" else frames.frame(self.sight(), [])

    def _begun(self) -> Episode:
        if self._episode is None:
            raise TableeError("call reset() first: no game has begun")
        return self._episode

    def _number_of(self, action: Any) -> int | None:
        """None for what is not in the action space at all."""
        try:
            number = operator.index(action)
        except TypeError:
            return None
        return number if 0 <= number < self.game.action_bound else None

    def _observe(self) -> Observation:
        return np.frombuffer(encode_state(self.encoder, self._begun().state, self.seat), np.float32)
