"""Many games of one kind, stepped together, as NumPy arrays."""

from typing import SupportsIndex

from tablee.adapters.extras import require

require("numpy", extra="vector")

from tablee.adapters.vector.environment import Batch, Environments  # noqa: E402
from tablee.files.loading import load  # noqa: E402

__all__ = ["Batch", "Environments", "env"]


def env(
    game_id: str,
    /,
    count: SupportsIndex = 256,
    seed: SupportsIndex | None = None,
    *,
    opponents: str | type | None = None,
    seat: SupportsIndex | None = 0,
    **options: object,
) -> Environments:
    """`count` games under the options of `tablee.load`. With `opponents`, that bot plays all seats but `seat`."""
    return Environments(load(game_id, **options), count, seed, opponents, seat)
