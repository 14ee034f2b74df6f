"""How many playouts `strong` can make in half a second. `scripts/site/run.mjs` runs this in the pocket."""

import math
import statistics
import time

import tablee
from tablee.bots.search.budget import Budget
from tablee.bots.search.contest import Contest

CHOICES, PLAYOUTS = 6, 60

for game_id in tablee.game_ids():
    game = tablee.load(game_id)
    game.prepare(math.inf)
    match, normal, rates = tablee.Match(game, seed=1), tablee.bot("normal", seed=1), []
    for move in range(10_000):
        if len(rates) == CHOICES or match.state.player == tablee.OVER:
            break
        sight = match.state.sight(match.state.player)
        if move % 5 == 0 and len(sight.actions()) > 1:
            began = time.process_time()
            contest = Contest(sight, tablee.Rng(1))
            contest.enter_candidates(budget := Budget(0, PLAYOUTS))
            contest.play_on(budget)
            rates.append(time.process_time() - began)
        match.play(sight.name(normal.choose(sight)))
    print(f"{game_id:8} {0.5 * PLAYOUTS / statistics.mean(rates):.0f} playouts in half a second")
