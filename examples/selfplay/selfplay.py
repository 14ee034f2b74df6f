"""Masked PPO, playing two-player Hungry Monkey against itself. `python selfplay.py` trains; `Agent` is then a bot."""

import argparse
import time
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

import tablee
from tablee.adapters import vector

torch.set_num_threads(1)  # on a busy machine, more threads wait for each other and learn far less

GAME = tablee.load("monkey", players=2)
ENCODER = tablee.encoder(GAME)
WEIGHTS = Path(__file__).with_name("agent.pt")

GAMES, HORIZON, MINIBATCH = 256, 64, 1024  # one update learns from GAMES × HORIZON decisions, once each
WIDTH = 192
NEVER = -40.0  # the logit of padding: any lower, and `exp` is slow
LEARNING_RATE, CLIP, LAMBDA, ENTROPY = 2e-3, 0.2, 0.7, 0.03  # the first and the last fall to 0 as the budget runs out


def traits_of_actions() -> Tensor:
    """Counts the pairs of words in each name, so that what is learned of `play 5` goes for `play 5 5` too."""
    state = GAME.start()
    pairs = [list(pairwise(["", *state.name(action).split()])) for action in range(GAME.action_bound)]
    traits = sorted(set().union(*pairs))
    return torch.tensor([[float(own.count(pair)) for pair in traits] for own in pairs])


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.traits = traits_of_actions()
        self.body = nn.Sequential(nn.Linear(ENCODER.size, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU())
        self.policy = nn.Linear(WIDTH, self.traits.shape[1])
        self.value = nn.Linear(WIDTH, 1)

    def forward(self, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """The log of the odds of each legal action in order, then padding; and the chance of winning."""
        hidden = self.body(observations)
        rows, actions = map(torch.from_numpy, divmod(np.flatnonzero(masks), GAME.action_bound))
        ranks = torch.arange(len(rows)) - torch.searchsorted(rows, rows)
        logits = torch.full((len(masks), int(ranks.max()) + 1), NEVER)
        logits[rows, ranks] = (self.policy(hidden).index_select(0, rows) * self.traits[actions]).sum(1)
        return logits.log_softmax(1), self.value(hidden)[:, 0].sigmoid()


@torch.no_grad()
def play(network: Network, envs: vector.Environments, batch: vector.Batch) -> tuple[list[Tensor], vector.Batch]:
    """HORIZON steps of every game, as what `learn` takes, and the batch that they end on."""
    seen, ends = [], []
    for _ in range(HORIZON):
        observations, masks, seats = map(torch.from_numpy, (batch.observations, batch.masks, batch.players))
        logs, values = network(observations, masks)
        counts = batch.masks.sum(1)
        ranks = torch.multinomial(logs.exp(), 1).minimum(torch.from_numpy(counts - 1)[:, None])
        batch = envs.step(np.flatnonzero(masks)[counts.cumsum() - counts + ranks[:, 0].numpy()] % GAME.action_bound)
        seen.append((observations, masks, ranks, logs.gather(1, ranks)[:, 0], values))
        ends.append((seats, values, torch.from_numpy(batch.rewards), torch.from_numpy(batch.done)))
    return [*map(torch.cat, zip(*seen, strict=True)), advantages(ends)], batch


def advantages(steps: list[tuple[Tensor, ...]]) -> Tensor:
    """GAE, along each seat's own decisions. A seat's last one has nothing after it yet, and gets 0."""
    rows, ahead, found = torch.arange(GAMES), torch.full((GAMES, GAME.players), torch.nan), []
    for seats, values, rewards, done in reversed(steps):
        ahead = torch.where(done[:, None], rewards, ahead)
        found.append((ahead[rows, seats] - values).nan_to_num())
        ahead[rows, seats] = values + LAMBDA * found[-1]
    return torch.cat(found[::-1])


def learn(network: Network, optimiser: torch.optim.Optimizer, played: list[Tensor], entropy_weight: float) -> None:
    for chosen in torch.randperm(GAMES * HORIZON).split(MINIBATCH):
        observations, masks, ranks, old_logs, old_values, advantage = (each[chosen] for each in played)
        logs, values = network(observations, masks)
        ratio, scaled = (logs.gather(1, ranks)[:, 0] - old_logs).exp(), advantage / (advantage.std() + 1e-6)
        gain = torch.min(ratio * scaled, ratio.clamp(1 - CLIP, 1 + CLIP) * scaled).mean()
        entropy = -(logs.exp() * logs).sum(1).mean()
        error = nn.functional.binary_cross_entropy(values, (old_values + advantage).clamp(0, 1))
        optimiser.zero_grad()
        (error - gain - entropy_weight * entropy).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()


def train(seconds: float, seed: int) -> Network:
    torch.manual_seed(seed)
    network, envs = Network(), vector.env(GAME.id, GAMES, seed * GAMES, **GAME.options)
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    batch, started, updates = envs.reset(), time.monotonic(), 0
    while (left := 1 - (time.monotonic() - started) / seconds) > 0:
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * left
        played, batch = play(network, envs, batch)
        learn(network, optimiser, played, ENTROPY * left)
        updates += 1
        print(f"{1 - left:.0%}: {updates * GAMES * HORIZON:,} decisions", end="\r", flush=True)
    return network


@cache
def trained() -> Network:
    network = Network()
    network.load_state_dict(torch.load(WEIGHTS))
    return network


class Agent(tablee.Bot):
    """Plays the trained network's likeliest action. In any other game, it leaves the choice to `normal`."""

    @torch.no_grad()
    def choose(self, sight: tablee.Sight) -> int:
        if (sight.game.id, sight.game.options) != (GAME.id, GAME.options):
            return tablee.bot("normal", self.rng.word()).choose(sight)
        actions, mask = sight.actions(), torch.zeros(1, GAME.action_bound, dtype=torch.bool)
        mask[0, actions] = True
        logs, _ = trained()(torch.from_numpy(np.asarray(ENCODER.encode(sight)))[None], mask)
        return actions[int(logs.argmax())]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=590, help="how long to train (default: 590)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    agent = train(arguments.seconds, arguments.seed)
    torch.save(agent.state_dict(), WEIGHTS)
    print(f"\nSaved in {WEIGHTS}, after {time.process_time():.0f} s of processor time")
