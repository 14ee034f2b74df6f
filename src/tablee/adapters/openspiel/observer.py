"""What a seat knows, as OpenSpiel's strings and tensors."""

import json
from typing import TYPE_CHECKING, Any

import numpy as np
import pyspiel

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import listing
from tablee.research.encoder import Encoder, encode_view

if TYPE_CHECKING:
    from tablee.adapters.openspiel.game import SpielState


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
        self.tensor = np.zeros(encoder.size, np.float32)
        self.dict = encoder.split(self.tensor)

    def set_from(self, state: "SpielState", player: int) -> None:
        seat, inner = player if self._seated else None, state.unwrapped
        self.tensor[:] = np.asarray(encode_view(self._encoder, inner.view(seat), seat, inner.player))

    def string_from(self, state: "SpielState", player: int) -> str:
        seat, inner = player if self._seated else None, state.unwrapped
        seen = {"seat": seat, "player": inner.player, "view": inner.view(seat)}
        past = {"past": state._course.recall(seat).hex()} if self._recalls else {}
        return json.dumps(past | seen, separators=(",", ":"))
