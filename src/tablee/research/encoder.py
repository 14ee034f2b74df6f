"""A sight as a fixed count of numbers from 0 to 1, for the research adapters."""

import math
import zlib
from array import array
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from tablee.core.errors import TableeError
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.spec import class_named
from tablee.core.state import Sight

Shapes = Mapping[str, tuple[int, ...]]
Parts = Mapping[str, Any]  # each a memoryview of floats, indexed as in `parts["hand"][row, card] = 1`

BUCKETS = 2048
USUAL_STEP_BOUND = 1_000_000


class Encoder:
    """This base hashes the facts of any view into buckets; a game's own gives each number a meaning.

    An encoder is handed views only, so it cannot write a secret.
    """

    def __init__(self, game: Game) -> None:
        self.game = game

    # What a game writes.

    def parts(self) -> Shapes:
        """The shape of each named part. It may depend on the options, and on nothing else."""
        return {"facts": (BUCKETS,)}

    def write(self, view: Json, rows: Sequence[int], parts: Parts) -> None:
        """Fill in the parts, which start at zero. `rows[seat]` is 0 for the viewer, 1 for the next seat, and so on."""
        for fact in _facts(view, ""):
            parts["facts"][zlib.crc32(fact.encode()) % BUCKETS] = 1

    @property
    def step_bound(self) -> int:
        """No game has more steps, chance included."""
        return USUAL_STEP_BOUND

    # What every encoder gets.

    @cached_property
    def layout(self) -> Shapes:
        """Every part in order, after two that all games have: the viewer's seat, and the row of who is to play."""
        return {"seat": (self.game.players,), "to_play": (self.game.players,), **self.parts()}

    @cached_property
    def size(self) -> int:
        return sum(map(math.prod, self.layout.values()))

    def encode(self, sight: Sight) -> "array[float]":
        """`size` numbers of 32 bits, which `numpy.asarray` takes without a copy."""
        if sight.game is not self.game and (sight.game.id, sight.game.options) != (self.game.id, self.game.options):
            raise TableeError(f"this encoder was made for {self.game.id} under other options, or for another game")
        return encode_view(self, sight.view(), sight.seat, sight.player)

    def split(self, numbers: Any) -> dict[str, Any]:
        """The named parts of a NumPy array or a tensor, in their shapes. Leading dimensions, as of a batch, stay."""
        parts, start = {}, 0
        for name, shape in self.layout.items():
            end = start + math.prod(shape)
            parts[name] = numbers[..., start:end].reshape(*numbers.shape[:-1], *shape)
            start = end
        return parts


def encoder(game: Game) -> Encoder:
    """The game's own encoder, or the plain one that serves any game."""
    return class_named(game.spec.encoder, Encoder)(game)


def encode_view(encoder: Encoder, view: Json, seat: int | None, player: int) -> "array[float]":
    """For a caller who holds the state, and need not pay for the sample that a sight keeps."""
    numbers = array("f", bytes(4 * encoder.size))
    whole, start = memoryview(numbers).cast("B"), 0
    parts: dict[str, Any] = {}
    for name, shape in encoder.layout.items():
        end = start + 4 * math.prod(shape)
        parts[name] = whole[start:end].cast("f", shape)
        start = end
    players = encoder.game.players
    rows = [(other - (seat or 0)) % players for other in range(players)]
    if seat is not None:
        parts["seat"][seat] = 1
    if player >= 0:
        parts["to_play"][rows[player]] = 1
    encoder.write(view, rows, parts)
    return numbers


def _facts(value: object, path: str) -> Iterator[str]:
    """Each plain value with the way to it, as in `.horses.0.at=12`."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _facts(inner, f"{path}.{key}")
    else:
        yield f"{path}={value!r}"
