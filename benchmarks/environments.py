"""Random play through each environment, with an observation and the legal actions at every decision.

Run by itself, it shows that memory stays flat: make bench BENCH=environments ARGS="monkey --steps 10000000"
"""

import argparse
import random
from collections.abc import Callable

import tablee

BATCH = 256
SAMPLES = 10

Loop = Callable[[int, int], int]  # from an amount of work and a seed, to the decisions made


def vector(game_id: str, players: int) -> Loop:
    envs = tablee.adapters.vector.env(game_id, count=BATCH, seed=1, players=players)
    envs.reset()

    def loop(steps: int, _: int) -> int:
        for _ in range(steps):
            envs.step(envs.random_actions())
        return steps * BATCH

    loop(200, 0)  # so that the games are at every stage, and not all at their openings
    return loop


def open_spiel(name: str) -> Loop:
    """Forced moves count as decisions here, and no mask is made."""
    import pyspiel
    from open_spiel.python.observation import make_observation

    tablee.adapters.openspiel.register()
    game = pyspiel.load_game(name)
    observation = make_observation(game)

    def loop(games: int, seed: int) -> int:
        rng, decisions = random.Random(seed), 0
        for _ in range(games):
            state = game.new_initial_state()
            while (player := state.current_player()) != terminal:
                if player < 0:
                    state.apply_action(pyspiel.sample_action(state.chance_outcomes(), rng.random())[0])
                else:
                    observation.set_from(state, player)
                    legal = state.legal_actions()
                    state.apply_action(legal[int(rng.random() * len(legal))])
                    decisions += 1
        return decisions

    terminal = int(pyspiel.PlayerId.TERMINAL)
    return loop


def pettingzoo(game_id: str, players: int) -> Loop:
    env = tablee.adapters.pettingzoo.env(game_id, players=players)

    def loop(games: int, seed: int) -> int:
        rng, decisions = random.Random(seed), 0
        for _ in range(games):
            env.reset(seed=rng.getrandbits(32))
            for _ in env.agent_iter():
                seen, _, terminated, _, _ = env.last()
                env.step(None if terminated else rng.choice(seen["action_mask"].view(bool).nonzero()[0]))
                decisions += not terminated
        return decisions

    return loop


def main() -> None:
    import psutil

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all by default")
    parser.add_argument("--steps", type=int, default=10_000_000, help="decisions in each game's batch")
    args = parser.parse_args()
    print(f"Resident megabytes, after each tenth of {args.steps:,} decisions")
    for game_id in args.games or tablee.game_ids():
        loop = vector(game_id, tablee.load(game_id).players)
        print(f"{game_id:10}", end="")
        for _ in range(SAMPLES):
            loop(-(-args.steps // (SAMPLES * BATCH)), 0)
            print(f"{psutil.Process().memory_info().rss / 2**20:7.1f}", end="", flush=True)
        print()


if __name__ == "__main__":
    main()
