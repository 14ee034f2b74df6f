"""A game's plans, which are made when first needed and shared between games and between processes.

A plan depends on the track, on `street` and on the grip, and on no other option.
"""

import math
from typing import Final, final

from tablee.games.formula.bot.advanced.plan import DRY, GRIPS, LONG_SLIDE, NEW_SOFT, Index, Plan
from tablee.games.formula.bot.advanced.planner import Planner
from tablee.games.formula.bot.packed import bundled, unbundled
from tablee.games.formula.bot.strategies import PATIENCE
from tablee.games.formula.rules.circuit import Circuit
from tablee.games.formula.rules.settings import Settings

KEEN_PATIENCE: Final = 5
SPACES_A_PART: Final = 150  # a longer lap needs more patience, or its values would shrink to nothing
STOPS_A_PART: Final = 8

KEPT: Final = 16
MADE: Final[dict[tuple[Circuit, int, int, int], Plan | Planner]] = {}


@final
class Plans:
    """Those of one patience: one for each kind of grip that the options allow."""

    def __init__(self, settings: Settings, is_keen: bool) -> None:
        circuit = settings.circuit
        least = circuit.size // SPACES_A_PART + sum(circuit.stops[: circuit.corners]) // STOPS_A_PART
        self.settings = settings
        self.patience = max(least, KEEN_PATIENCE) if is_keen else max(2 * least, PATIENCE)
        self.kinds = (
            [DRY] if not settings.weather else [DRY, LONG_SLIDE] if settings.street else list(range(len(GRIPS)))
        )
        self.whole: dict[int, Plan] = {}  # so that other games cannot crowd them out of MADE
        self.imported: list[int] = []

    def plan(self, kind: int) -> Plan:
        if kind not in self.whole:
            self.advance_plan(kind, math.inf)
        return self.whole[kind]

    def advance(self, deadline: float) -> bool:
        return all(kind in self.whole or self.advance_plan(kind, deadline) for kind in self.kinds)

    def advance_plan(self, kind: int, deadline: float) -> bool:
        settings = self.settings
        key = (settings.circuit, settings.pits.entry * settings.circuit.size + settings.pits.exit, self.patience, kind)
        made = MADE.pop(key, None) or Planner(
            settings, kind, self.patience, self.plan(DRY) if kind == NEW_SOFT else None
        )
        MADE[key] = made
        plan = made.advance(deadline) if isinstance(made, Planner) else made
        if plan is not None:
            MADE[key] = self.whole[kind] = plan
        for stale in list(MADE)[:-KEPT]:
            MADE.pop(stale, None)
        return plan is not None

    def key_of(self, kind: int) -> int:
        return self.patience * len(GRIPS) + kind


def export_tables(all_plans: list[Plans]) -> bytes:
    own = [(plans, kind) for plans in all_plans for kind in plans.whole if kind not in plans.imported]
    return bundled({plans.key_of(kind): plans.whole[kind].block for plans, kind in own})


def import_tables(all_plans: list[Plans], tables: memoryview) -> None:
    """They may come from a game with other options on the same track. Those that this one has no use for are left."""
    blocks = unbundled(tables)
    for plans in all_plans:
        for kind in plans.kinds:
            if plans.key_of(kind) in blocks:
                plans.whole[kind] = Plan(blocks[plans.key_of(kind)], Index(plans.settings.circuit))
                plans.imported.append(kind)
