"""A match behind PettingZoo's agent-environment cycle."""

import operator
import warnings
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from tablee.adapters import frames
from tablee.adapters.episodes import Episode, Seeds, checked_seed, mark_actions, refusal
from tablee.core.errors import TableeError
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.match import EVENTS_IN_A_NOTEBOOK, Match, transcript_of
from tablee.core.messages import listing, quote
from tablee.core.state import OVER, State
from tablee.display.picture import picture_of
from tablee.research.encoder import encode_state, encoder

RENDER_MODES = ["human", "ansi", "html"]


class Environment(AECEnv):  # type: ignore[misc]
    """Chance is resolved between steps. The only reward comes at the end: 1 for each winner."""

    def __init__(self, game: Game, render_mode: str | None) -> None:
        super().__init__()
        frames.check_render_mode(render_mode, RENDER_MODES)
        self.game = game
        self.encoder = encoder(game)
        self.render_mode = render_mode
        modes = frames.with_rgb_array(RENDER_MODES)
        self.metadata = {"name": f"tablee_{game.id}", "render_modes": modes, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {agent: spaces.Discrete(game.action_bound) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self.state_space = spaces.Box(0, 1, (game.players * self.encoder.size,), np.float32)
        self._seeds = Seeds(None)
        self._printed = 0
        self._usual_opening = game.start()
        self._match: Match | None = None

    @property
    def match(self) -> Match:
        """Events and names cost more than the game, so they are kept only from when the match is first asked for."""
        if self._match is None:
            self._match = Match(self.game, self._episode.seed, self._opening.position())
            for action in self._actions:
                self._match.play(self._match.state.name(action))
        return self._match

    @property
    def _state(self) -> State:
        return self._episode.state if self._match is None else self._match.state

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: Json | None = None) -> None:
        """A seed also fixes the games of later resets that give none. `options` may hold a `position` to start at."""
        if seed is not None:
            self._seeds = Seeds(checked_seed(seed))
        position = (options or {}).get("position")
        self._opening = self._usual_opening if position is None else self.game.start(position)
        self._episode, self._match = Episode(self._opening, self._seeds.draw(), None), None
        self._episode.go_on(skip_forced=False)
        self._actions: list[int] = []
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._printed = 0
        self._follow_match()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self.possible_agents:
            raise TableeError(f"there is no agent {quote(agent)}; the agents are {listing(self.possible_agents)}")
        seat, state = self.possible_agents.index(agent), self._state
        mask = bytearray(self.game.action_bound)
        if seat == state.player:
            mark_actions(self._legal(), mask, 0)
        numbers = encode_state(self.encoder, state, seat)
        return {"observation": np.frombuffer(numbers, np.float32), "action_mask": np.frombuffer(mask, np.int8)}

    def state(self) -> NDArray[np.float32]:
        """Every agent's observation in turn, for a critic that sees all hands."""
        seen = (encode_state(self.encoder, self._state, seat) for seat in range(self.game.players))
        return np.frombuffer(bytearray().join(seen), np.float32)

    def step(self, action: SupportsIndex | None) -> None:
        """An action outside the mask raises IllegalMove and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        number = self._checked(action)
        if self._match is None:
            self._episode.play(number, skip_forced=False)
            self._actions.append(number)
        else:
            self._match.play(self._match.state.name(number))
        self._follow_match()

    def render(self) -> str | NDArray[np.uint8] | None:
        """What a spectator sees."""
        if self.render_mode is None:
            modes = frames.with_rgb_array(RENDER_MODES)
            warnings.warn(f"there is nothing to render: give a render_mode, {listing(modes)}", stacklevel=2)
        elif self.render_mode == "human":
            for line in lines_since(self.match, self._printed):
                print(line)
            self._printed = len(transcript_of(self.match).history)
        elif self.render_mode == frames.RGB_ARRAY:
            return frames.frame(self.match.state.sight(None), self.match.events(since=-EVENTS_IN_A_NOTEBOOK))
        else:
            return as_html(self.match) if self.render_mode == "html" else as_text(self.match)
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def _new_observation_space(self) -> spaces.Dict:
        numbers = spaces.Box(0, 1, (self.encoder.size,), np.float32)
        return spaces.Dict(observation=numbers, action_mask=spaces.Box(0, 1, (self.game.action_bound,), np.int8))

    def _legal(self) -> list[int]:
        return self._episode.legal if self._match is None else self._match.state.actions()

    def _checked(self, action: Any) -> int:
        legal = self._legal()
        try:
            return legal[legal.index(operator.index(action))]
        except (TypeError, ValueError):
            raise refusal(self.agent_selection, action, self._state) from None

    def _follow_match(self) -> None:
        state = self._state
        if state.player == OVER:
            self.rewards = dict(zip(self.agents, state.scores(), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"outcome": state.outcome()} for agent in self.agents}
            self._accumulate_rewards()
        else:
            self.agent_selection = self.possible_agents[state.player]
        if self.render_mode == "human":
            self.render()


class InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's wrapper, less the slow `__getattr__` through which it would reach these at every step."""

    agents = property(operator.attrgetter("env.agents"))
    agent_selection = property(operator.attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)


EVENTS_RETOLD = 12


class Html(str):
    """Text that a notebook draws."""

    def _repr_html_(self) -> str:
        return str(self)


def as_html(match: Match) -> Html:
    return Html(match._repr_html_())


def as_text(match: Match) -> str:
    """The latest events, then the view, a key a line."""
    return "\n".join([*lines_since(match, -EVENTS_RETOLD), "", frames.as_text(match.state.view(None))]).lstrip()


def lines_since(match: Match, since: int) -> list[str]:
    picture = picture_of(match.game, "en")
    return [line.striptags() for event in match.events(None, since) if (line := picture.narrate(event))]
