"""What the table suggests is what the `normal` bot would do. Pictures and the coach both ask here."""

from collections.abc import Sequence

from tablee.core.rng import Rng
from tablee.core.state import Sight, State

LONGEST_PLAN = 12
GUESSES = 4


def suggested(sight: Sight, *begun: str, most: int = LONGEST_PLAN) -> list[str]:
    """The moves `begun`, then the bot's, up to `most` in all. The same sight always gives the same plan.

    A plan ends where the turn passes, at chance, and where a secret comes to light: what follows would rest on a guess.
    """
    worlds = [sight.sample(seed) for seed in range(GUESSES if sight.game.secrets and most > 1 else 1)]
    guess, plan = worlds[0], list(begun)
    for move in begun:
        for world in worlds:
            world.play(move)
    while guess.player == sight.seat and len(plan) < most:
        if plan and _differ(worlds, sight.seat):
            break
        actions = guess.actions()
        plan.append(guess.name(actions[0] if len(actions) == 1 else sight.game.heuristic(guess.copy(), Rng(0))))
        for world in worlds if len(plan) < most else ():
            world.play(plan[-1])
    return plan


def as_planned(sight: Sight, moves: Sequence[str]) -> list[str]:
    """The first of the moves that were made from there, and those after it that belong to the same plan."""
    worlds = [sight.sample(seed) for seed in range(GUESSES if sight.game.secrets else 1)]
    plan: list[str] = []
    for move in moves[:LONGEST_PLAN]:
        if any(world.player != sight.seat or move not in world.moves() for world in worlds):
            break
        if plan and _differ(worlds, sight.seat):
            break
        plan.append(move)
        for world in worlds:
            world.play(move)
    return plan


def _differ(worlds: Sequence[State], seat: int | None) -> bool:
    return any(world.view(seat) != worlds[0].view(seat) for world in worlds[1:])
