"""A match behind PettingZoo's agent-environment cycle."""

import json
import operator
import warnings
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from tablee.core.errors import IllegalMove, InvalidOption, TableeError
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.match import Match, transcript_of
from tablee.core.messages import listing, quote
from tablee.core.rng import Rng
from tablee.core.state import OVER
from tablee.display.picture import picture_of
from tablee.research.encoder import encode_view, encoder

RENDER_MODES = ["human", "ansi", "html"]


class Environment(AECEnv):  # type: ignore[misc]
    """Chance is resolved between steps. The only reward comes at the end: 1 for each winner."""

    match: Match

    def __init__(self, game: Game, render_mode: str | None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise InvalidOption(f"render_mode must be None or one of {listing(RENDER_MODES)}, not {quote(render_mode)}")
        self.game = game
        self.encoder = encoder(game)
        self.render_mode = render_mode
        self.metadata = {"name": f"tablee_{game.id}", "render_modes": RENDER_MODES.copy(), "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {agent: spaces.Discrete(game.action_bound) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self._seeds = Rng()
        self._printed = 0

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: Json | None = None) -> None:
        """A seed also fixes the games of later resets that give none. `options` may hold a `position` to start at."""
        if seed is None:
            seed = int(self._seeds.word()) << 32 | int(self._seeds.word())
        else:
            self._seeds = Rng(~operator.index(seed))
        self.match = Match(self.game, seed, (options or {}).get("position"))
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
        seat, state = self.possible_agents.index(agent), self.match.state
        mask = np.zeros(self.game.action_bound, np.int8)
        if seat == state.player:
            mask[state.actions()] = 1
        numbers = encode_view(self.encoder, state.view(seat), seat, state.player)
        return {"observation": np.asarray(numbers), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """An action outside the mask raises IllegalMove and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.match.play(self._name_of(action))
        self._follow_match()

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            warnings.warn(f"there is nothing to render: give a render_mode, {listing(RENDER_MODES)}", stacklevel=2)
        elif self.render_mode == "human":
            for line in lines_since(self.match, self._printed):
                print(line)
            self._printed = len(transcript_of(self.match).history)
        else:
            return as_html(self.match) if self.render_mode == "html" else as_text(self.match)
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def _new_observation_space(self) -> spaces.Dict:
        numbers = spaces.Box(0, 1, (self.encoder.size,), np.float32)
        return spaces.Dict(observation=numbers, action_mask=spaces.Box(0, 1, (self.game.action_bound,), np.int8))

    def _name_of(self, action: Any) -> str:
        state = self.match.state
        legal = state.actions()
        try:
            return state.name(legal[legal.index(operator.index(action))])
        except (TypeError, ValueError):
            choices = listing(f"{number} ({state.name(number)})" for number in legal)
            raise IllegalMove(
                f"{self.agent_selection} cannot play {quote(action)}; the choices are {choices}"
            ) from None

    def _follow_match(self) -> None:
        state = self.match.state
        if state.player == OVER:
            self.rewards = dict(zip(self.agents, state.scores(), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"outcome": state.outcome()} for agent in self.agents}
            self._accumulate_rewards()
        else:
            self.agent_selection = self.possible_agents[state.player]
        if self.render_mode == "human":
            self.render()


EVENTS_RETOLD = 12


class Html(str):
    """Text that a notebook draws."""

    def _repr_html_(self) -> str:
        return str(self)


def as_html(match: Match) -> Html:
    return Html(match._repr_html_())


def as_text(match: Match) -> str:
    """The latest events, then the view, a key a line."""
    facts = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in match.state.view(None).items()]
    return "\n".join([*lines_since(match, -EVENTS_RETOLD), "", *facts]).lstrip()


def lines_since(match: Match, since: int) -> list[str]:
    picture = picture_of(match.game, "en")
    return [line.striptags() for event in match.events(None, since) if (line := picture.narrate(event))]
