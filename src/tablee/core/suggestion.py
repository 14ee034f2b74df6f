"""What the table suggests is what the `normal` bot would do. Pictures and the coach both ask here."""

from tablee.core.rng import Rng
from tablee.core.state import Sight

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
        if plan and any(world.view(sight.seat) != guess.view(sight.seat) for world in worlds[1:]):
            break
        actions = guess.actions()
        plan.append(guess.name(actions[0] if len(actions) == 1 else sight.game.heuristic(guess.copy(), Rng(0))))
        for world in worlds if len(plan) < most else ():
            world.play(plan[-1])
    return plan
