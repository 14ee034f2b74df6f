"""Games played from one choice to the next, with no history: the environments' inner loop, which is compiled."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.bots.players import Player
from tablee.core.errors import IllegalMove, TableeError
from tablee.core.messages import listing, quote
from tablee.core.options import whole_number
from tablee.core.rng import Rng, SystemRng
from tablee.core.state import CHANCE, OVER, State
from tablee.research.writer import Row, Writer

# From a game's seed, the bot of each seat, or None where the learner plays.
Seating = Callable[[int], list[Player | None]]

MOST_GAMES_SAT_OUT: Final = 1000


def checked_seed(seed: object) -> int | None:
    return None if seed is None else whole_number("seed", seed)


@final
@mypyc_attr(serializable=True)
class Seeds:
    """The first game takes the seed itself. With none, the operating system gives each, so that copies differ."""

    def __init__(self, first: int | None) -> None:
        self.first = first
        self.later: Rng = SystemRng() if first is None else Rng(~first)

    def draw(self) -> int:
        first, self.first = self.first, None
        return int(self.later.word()) << 32 | int(self.later.word()) if first is None else first


@final
@mypyc_attr(serializable=True)
class Episode:
    """One game, with the dice of `Match(game, seed)`. `legal` is what the learner may play, and empty at the end."""

    def __init__(self, opening: State, seed: int, seating: Seating | None) -> None:
        self.seed = seed
        self.state = opening.copy()
        self.dice = Rng(seed)
        self.bots = None if seating is None else seating(seed)
        self.legal: list[int] = []

    def allows(self, action: int) -> bool:
        for legal in self.legal:  # noqa: SIM110 (compiled, a plain loop is the fast way)
            if legal == action:
                return True
        return False

    def play(self, action: int, skip_forced: bool) -> None:
        self.state.perform(action)
        self.go_on(skip_forced)

    def go_on(self, skip_forced: bool) -> None:
        state, bots = self.state, self.bots
        while state.player != OVER:
            if state.player == CHANCE:
                state.perform(state.random_action(self.dice))
            elif bots is not None and (bot := bots[state.player]) is not None:
                state.perform(bot.choose(state))
            else:
                legal = state.actions()
                if len(legal) > 1 or not skip_forced:
                    self.legal = legal
                    return
                state.perform(legal[0])
        self.legal = []


def begin(opening: State, seeds: Seeds, seating: Seating | None) -> Episode:
    """The next game, at its first choice. One that has none waits at a forced move, so that its end is seen too."""
    for _ in range(MOST_GAMES_SAT_OUT):
        seed = seeds.draw()
        for skip_forced in (True, False):
            episode = Episode(opening, seed, seating)
            episode.go_on(skip_forced)
            if episode.legal:
                return episode
    raise TableeError(f"{MOST_GAMES_SAT_OUT} games in a row ended before the learner had a move")


def refusal(who: str, action: object, state: State) -> IllegalMove:
    choices = listing([f"{number} ({state.name(number)})" for number in state.actions()])
    return IllegalMove(f"{who} cannot play {quote(action)}; the choices are {choices}")


def mark_actions(actions: list[int], mask: bytearray, start: int) -> None:
    for action in actions:
        mask[start + action] = 1


@final
class Buffers:
    """The bytes of one batch's arrays."""

    def __init__(self, count: int, writer: Writer, action_bound: int) -> None:
        self.observations = Row(writer.size, count)
        self.masks = bytearray(count * action_bound)
        self.players = bytearray(count)
        self.rewards = Row(writer.players, count)
        self.done = bytearray(count)
        self.truncated = bytearray(count)


@final
@mypyc_attr(serializable=True)
class Episodes:
    """Many games at once, each followed by another as it ends."""

    def __init__(self, writer: Writer, seeds: list[Seeds], seating: Seating | None) -> None:
        self.writer = writer
        self.action_bound = writer.game.action_bound
        self.opening = writer.game.start()
        self.seeds = seeds
        self.seating = seating
        self.episodes = [begin(self.opening, each, seating) for each in seeds]

    def observe(self) -> Buffers:
        out = Buffers(len(self.episodes), self.writer, self.action_bound)
        for index, episode in enumerate(self.episodes):
            self.show(index, episode, out)
        return out

    def check(self, actions: list[int]) -> None:
        for index, episode in enumerate(self.episodes):
            if not episode.allows(actions[index]):
                raise refusal(f"in game {index}, seat {episode.state.player}", actions[index], episode.state)

    def step(self, actions: list[int]) -> Buffers:
        """The actions have been checked."""
        out = Buffers(len(self.episodes), self.writer, self.action_bound)
        for index in range(len(self.episodes)):
            episode = self.episodes[index]
            episode.play(actions[index], skip_forced=True)
            if episode.state.player == OVER:
                outcome = episode.state.outcome()
                for winner in outcome["winners"]:
                    out.rewards.mark(self.writer.players * index + winner)
                out.done[index] = 1
                out.truncated[index] = int(outcome["reason"] == "max_rounds")
                episode = self.episodes[index] = begin(self.opening, self.seeds[index], self.seating)
            self.show(index, episode, out)
        return out

    def show(self, index: int, episode: Episode, out: Buffers) -> None:
        out.observations.start = self.writer.size * index
        self.writer.observe(episode.state, episode.state.player, out.observations)
        mark_actions(episode.legal, out.masks, index * self.action_bound)
        out.players[index] = episode.state.player

    def random_actions(self, rng: Rng) -> list[int]:
        return [rng.pick(episode.legal) for episode in self.episodes]
