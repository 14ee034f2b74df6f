"""Games and states behind OpenSpiel's interfaces."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
import pyspiel

from tablee.adapters.openspiel.history import RecalledState
from tablee.adapters.openspiel.native_bots import guard
from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import listing
from tablee.core.options import SeatChoice
from tablee.core.registry import game_named
from tablee.core.spec import GameSpec
from tablee.core.state import CHANCE, OVER, State, checked_seat
from tablee.files.loading import load
from tablee.research.encoder import Encoder, encode_state, encoder
from tablee.research.writer import FLOAT_BYTES

LONGEST_GAME = 1_000_000_000  # OpenSpiel doubles it, in 32 bits
PLAYER_IDS = {CHANCE: int(pyspiel.PlayerId.CHANCE), OVER: int(pyspiel.PlayerId.TERMINAL)}


@cache
def registered(game_id: str) -> str:
    """A class, not a closure: OpenSpiel lets go of what it is given after Python has stopped."""
    guard(SpielState)
    kind = game_type(game_named(game_id))
    pyspiel.register_game(kind, type(f"Spiel_{game_id}", (SpielGame,), {"_id": game_id}))
    return str(kind.short_name)


def game_type(spec: GameSpec) -> Any:
    information = pyspiel.GameType.Information
    return pyspiel.GameType(
        short_name=f"tablee_{spec.id}",
        long_name=spec.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION if spec.secrets else information.PERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.GENERAL_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=spec.players.high,
        min_num_players=spec.players.low,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=declared(spec),
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    _id: str

    def __init__(self, parameters: Json) -> None:
        spec = game_named(self._id)
        asked = given(spec, parameters)
        self.unwrapped = game = load(spec.id, **as_options(spec, asked))
        self.encoder = encoder(game)
        self._opening = RecalledState.opening(game.start())
        bounds = pyspiel.GameInfo(
            num_distinct_actions=game.action_bound,
            max_chance_outcomes=game.action_bound,
            num_players=game.players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=min(self.encoder.step_bound, LONGEST_GAME),
        )
        super().__init__(game_type(spec), bounds, asked)

    def new_initial_state(self, position: Json | str | None = None) -> SpielState:
        """The opening, or a position: as data, or as the JSON that `str(state)` gives."""
        if position is None:
            return SpielState(self, self._opening.copy())
        start = self.unwrapped.start(json.loads(position) if isinstance(position, str) else position)
        return SpielState(self, RecalledState.opening(start))

    def make_py_observer(self, iig_obs_type: Any = None, params: Json | None = None) -> Observer:
        if isinstance(iig_obs_type, dict):  # OpenSpiel leaves out the first argument when it has none to give
            iig_obs_type, params = None, iig_obs_type
        return Observer(self.encoder, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False), params)

    def __reduce__(self) -> tuple[Any, ...]:
        return loaded, (self._id, self.get_parameters())


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by a deep copy of each attribute, so it has only one."""

    def __init__(self, game: SpielGame, recalled: RecalledState) -> None:
        super().__init__(game)
        self._recalled = recalled

    @property
    def unwrapped(self) -> State:
        return self._recalled.state

    def current_player(self) -> int:
        player = self._recalled.state.player
        return player if player >= 0 else PLAYER_IDS[player]

    def is_terminal(self) -> bool:
        return self._recalled.state.player == OVER

    # OpenSpiel has these two, but each would go from Python to C++ and back several times.

    def is_chance_node(self) -> bool:
        return self._recalled.state.player == CHANCE

    def legal_actions(self, *player: int) -> list[int]:
        return super().legal_actions(*player) if player else self._recalled.state.actions()

    def returns(self) -> list[float]:
        state = self._recalled.state
        return state.scores() if state.player == OVER else [0.0] * state.game.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        chances = self._recalled.state.chances()
        total = sum(weight for _, weight in chances)
        return [(action, weight / total) for action, weight in chances]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state that the player cannot tell from this one. Its `history()` starts afresh."""
        checked_seat(self.unwrapped.game, player)
        return SpielState(self.get_game(), self._recalled.resampled(player, int(sampler() * 2**53)))

    def _legal_actions(self, player: int) -> list[int]:
        return self._recalled.state.actions()

    def _apply_action(self, action: int) -> None:
        self._recalled.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        try:
            return self._recalled.state.name(action)
        except LookupError:  # some tools name every number, and one may stand for a piece that is not in play
            return f"action {action}"

    def _repr_html_(self) -> str:
        return self.unwrapped._repr_html_()

    def __str__(self) -> str:
        return json.dumps(self._recalled.state.position())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return restored, (self.get_game(), self.serialize())


def loaded(game_id: str, parameters: Json) -> Any:
    """Unpickling registers the game, since a worker process may not have."""
    return pyspiel.load_game(registered(game_id), parameters)


def restored(game: SpielGame, serialized: str) -> Any:
    return game.deserialize_state(serialized)


class Observer:
    """With perfect recall the string starts with a digest of the seat's past. The tensor is the same either way."""

    def __init__(self, encoder: Encoder, kind: Any, parameters: Json | None) -> None:
        if parameters:
            raise InvalidOption(f"an observer takes no parameters, and was given {listing(parameters)}")
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise InvalidOption(
                "an observer sees the public information, with one player's private information or none"
            )
        self._encoder = encoder
        self._recalls = kind.perfect_recall
        self._seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._bytes = bytearray(FLOAT_BYTES * encoder.size)
        self.tensor = np.frombuffer(self._bytes, np.float32)
        self.dict = encoder.split(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        seat, inner = player if self._seated else None, state.unwrapped
        self._bytes[:] = encode_state(self._encoder, inner, checked_seat(inner.game, seat))

    def string_from(self, state: SpielState, player: int) -> str:
        seat, inner = player if self._seated else None, state.unwrapped
        seen = {"seat": seat, "player": inner.player, "view": inner.view(seat)}
        past = {"past": state._recalled.recall(seat).hex()} if self._recalls else {}
        return json.dumps(past | seen, separators=(",", ":"))


def declared(spec: GameSpec) -> Json:
    """Each parameter's default, which is also how OpenSpiel learns its type."""
    return {option.name: option.default for option in spec.options} | ({"preset": ""} if spec.presets else {})


def given(spec: GameSpec, parameters: Json) -> Json:
    """What the caller asked for, so that a preset or a track may settle the rest.

    OpenSpiel hands over the caller's parameters sorted, then the other defaults sorted. Where the two cannot be told
    apart, a parameter at its default counts as left out.
    """
    defaults, names = declared(spec), list(parameters)
    asked = next((names[:at] for at, (last, name) in enumerate(pairwise(names), 1) if name < last), [])
    chosen = {name: value for name, value in parameters.items() if name in asked or value != defaults.get(name)}
    return _with_separator(spec, chosen, ",", "+")


def as_options(spec: GameSpec, parameters: Json) -> Json:
    options = _with_separator(spec, parameters, "+", ",")
    return {name: value for name, value in options.items() if (name, value) != ("preset", "")}


def _with_separator(spec: GameSpec, values: Json, old: str, new: str) -> Json:
    """A comma would end the parameter in a game's string, so the seats' choices are joined by a plus sign there."""
    lists = [option.name for option in spec.options if isinstance(option, SeatChoice)]
    return {name: value.replace(old, new) if name in lists else value for name, value in values.items()}
