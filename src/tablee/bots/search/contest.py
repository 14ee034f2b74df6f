"""Which move is best: all are played out in the same worlds, and the worse half drops out, again and again."""

import math
from typing import Final, final

from tablee.bots.search.budget import Budget
from tablee.bots.search.playout import NO_ACTION, Playouts, glance, likely_place
from tablee.core.rng import Rng
from tablee.core.state import Sight

DOUBT: Final = 0.8  # standard errors by which a move must beat the instinct's
SMALL_ERROR: Final = 0.005  # moves differ by more than this, so under it a lead is hardly doubted
LEAST_GAIN: Final = 0.0005
WORTH_A_THOUGHT: Final = 0.0004  # the least that a move must still be expected to add, if it is to stay in
SURPRISE: Final = 0.4  # a difference that no world has shown yet, in standard deviations of the game's result
REVIEWS_APART: Final = 6  # the worlds grow by one part in so many
FEWEST_WORLDS: Final = 3
PLAYOUTS_A_MOVE: Final = 6  # with fewer, it is better to try fewer moves
SURE: Final = 2.5  # standard errors
SURE_FROM: Final = 12  # worlds
CLEAR_GAIN: Final = 0.05  # over the table's suggestion: no number of worlds corrects the errors of an evaluation


@final
class Candidate:
    """A move, with sums over its worlds of how much better it did than the favourite."""

    def __init__(self, action: int) -> None:
        self.action = action
        self.worlds = 0
        self.gains = 0.0
        self.squares = 0.0
        self.chance_gains = 0.0
        self.place_changes = 0.0
        self.wreck_changes = 0
        self.by_world: list[float] = []  # the gains, kept only by a contest that can end early

    def add(self, gain: float, chance_gain: float) -> None:
        self.worlds += 1
        self.gains += gain
        self.squares += gain * gain
        self.chance_gains += chance_gain

    def gain(self) -> float:
        return self.gains / max(1, self.worlds)

    def error(self) -> float:
        """The standard error of the gain, widened while few worlds tell of their own spread."""
        if self.worlds < FEWEST_WORLDS:
            return math.inf
        spread = max(0.0, self.squares - self.gains * self.gain()) / (self.worlds - 1)
        return math.sqrt(spread / self.worlds) * (1 + FEWEST_WORLDS / self.worlds)

    def promise(self, leader: "Candidate", lead: float, surprise: float) -> float:
        """What it is expected to add to the leader, counting only the case that it is in truth the better."""
        worlds = len(self.by_world)
        mean = leader.gain() - self.gain()
        squares = surprise * surprise
        for world in range(worlds):
            deviation = leader.by_world[world] - self.by_world[world] - mean
            squares += deviation * deviation
        error = math.sqrt(squares) / worlds
        # Close to the normal law's expected excess, with no function whose last digit could vary between machines.
        errors = max(0.0, lead) / error
        return error * 0.4 / (1 + errors * (1.25 + errors * (1 + errors * errors)))


@final
class Contest:
    """The favourite is the instinct's move. It stays to the end, as the measure of the challengers.

    The coach names its own favourite. Places and wrecks then count too, and only a sure and clear lead unseats it.
    """

    def __init__(self, sight: Sight, rng: Rng, favourite: int = NO_ACTION) -> None:
        self.sight = sight
        self.seat = sight.player
        self.rng = rng
        self.guess = sight.sample(int(rng.word()))
        self.playouts = Playouts(self.guess, rng, self.seat, favourite != NO_ACTION)
        self.trusting = self.playouts.tree is None
        self.ends_early = self.trusting and favourite == NO_ACTION
        self.next_review = SURE_FROM
        self.favourite = Candidate(sight.game.instinct(self.guess, rng) if favourite == NO_ACTION else favourite)
        self.challengers: list[Candidate] = []
        self.entered: list[Candidate] = []
        self.dropped: list[Candidate] = []  # the first to go comes last
        self.chances = 0.0  # the favourite's, summed
        self.places = 0.0
        self.wrecks = 0

    def enter_candidates(self, budget: Budget) -> None:
        actions = [action for action in self.sight.game.candidates(self.guess) if action != self.favourite.action]
        if not self.trusting:
            self.rng.shuffle(actions)
        elif not budget.timed:
            actions = actions[: max(1, budget.playouts // PLAYOUTS_A_MOVE - 1)]
        self.challengers = [Candidate(action) for action in actions]
        self.entered = [self.favourite, *self.challengers]

    def deeper(self, depth: int, challengers: int) -> "Contest":
        """A contest with longer playouts, in which the next best moves challenge the winner of this one."""
        contest, winner = Contest(self.sight, self.rng), self.ranking()[0]
        others = sorted([each for each in self.entered if each is not winner], key=lambda each: -each.gain())
        contest.playouts.depth = depth
        contest.favourite = Candidate(winner.action)
        contest.challengers = [Candidate(each.action) for each in others[:challengers]]
        return contest

    def narrow_to(self, finalists: int, budget: Budget) -> None:
        """Each halving gets an equal part of the budget, and so does the final."""
        while len(self.challengers) > finalists:
            entered = len(self.challengers)
            halvings = ((entered - 1) // finalists).bit_length()
            if not self.play_until(budget.mark(halvings + 1), budget):
                return
            self.keep(max(finalists, (entered + 1) // 2))
        if self.challengers:
            self.play_until(math.inf, budget)

    def play_until(self, mark: float, budget: Budget) -> bool:
        """False if the contest is over."""
        while self.play_world(budget) and not self.is_settled():
            if budget.reading() >= mark and self.favourite.worlds >= FEWEST_WORLDS:
                return True
        return False

    def play_on(self, budget: Budget) -> None:
        while self.play_world(budget):
            pass

    def play_world(self, budget: Budget) -> bool:
        playouts, favourite, seat = self.playouts, self.favourite, self.seat
        playouts.enter_world(self.sight.sample(int(self.rng.word())) if self.sight.game.secrets else self.guess)
        if not playouts.play(favourite.action, budget):
            return False
        merit, chance = playouts.merit(seat), playouts.chances[seat]
        place, wrecks = playouts.place, playouts.wrecks
        favourite.add(0.0, 0.0)
        if self.ends_early:
            favourite.by_world.append(0.0)
        self.chances += chance
        self.places += place
        self.wrecks += wrecks
        for candidate in self.challengers:
            if not playouts.play(candidate.action, budget):
                return False
            gain = playouts.merit(seat) - merit
            candidate.add(gain, playouts.chances[seat] - chance)
            if self.ends_early:
                candidate.by_world.append(gain)
            candidate.place_changes += playouts.place - place
            candidate.wreck_changes += playouts.wrecks - wrecks
        return True

    def keep(self, count: int) -> None:
        ranked = sorted(self.challengers, key=lambda candidate: -candidate.gain())
        self.challengers, self.dropped = ranked[:count], ranked[count:] + self.dropped

    def is_settled(self) -> bool:
        """Now and then, drop the challengers that promise too little. True once only the leader is worth a thought."""
        favourite = self.favourite
        if not self.ends_early or favourite.worlds < self.next_review:
            return False
        self.next_review += self.next_review // REVIEWS_APART
        leader, best = favourite, LEAST_GAIN
        for candidate in self.challengers:
            if candidate.gain() > best:
                leader, best = candidate, candidate.gain()
        chance = self.chances / favourite.worlds
        surprise = SURPRISE * math.sqrt(max(LEAST_GAIN, chance * (1 - chance)))
        hopeful = [
            candidate
            for candidate in [favourite, *self.challengers]
            if candidate is leader or candidate.promise(leader, best - candidate.gain(), surprise) >= WORTH_A_THOUGHT
        ]
        self.challengers = [candidate for candidate in hopeful if candidate is not favourite]
        return len(hopeful) == 1

    def proven_gain(self, candidate: Candidate) -> float:
        """A gain less what luck could explain. A loss is taken as it comes."""
        gain = candidate.gain()
        if gain <= 0 or not self.trusting:
            return gain
        if self.playouts.coaching:
            return max(0.0, gain - SURE * candidate.error() - CLEAR_GAIN)
        error = candidate.error()
        return max(0.0, gain - DOUBT * error / (1 + SMALL_ERROR / max(error, LEAST_GAIN)) - LEAST_GAIN)

    def ranking(self) -> list[Candidate]:
        """The moves that were tried, the best first."""
        tried = [candidate for candidate in self.challengers if candidate.worlds > 0]
        tried.sort(key=lambda candidate: -candidate.gain())
        return sorted([self.favourite, *tried], key=lambda candidate: -self.proven_gain(candidate)) + self.dropped

    def chance_after(self, candidate: Candidate) -> float:
        if self.favourite.worlds == 0:
            return glance(self.guess)[self.seat]
        gain = candidate.chance_gains / max(1, candidate.worlds)
        return min(1.0, max(0.0, self.chances / self.favourite.worlds + gain))

    def place_after(self, candidate: Candidate) -> float:
        if self.favourite.worlds == 0:
            return likely_place(self.guess, self.seat, glance(self.guess))
        return max(1.0, self.places / self.favourite.worlds + candidate.place_changes / max(1, candidate.worlds))

    def risk_after(self, candidate: Candidate) -> float:
        """Of a new wreck."""
        risk = self.wrecks / max(1, self.favourite.worlds) + candidate.wreck_changes / max(1, candidate.worlds)
        return min(1.0, max(0.0, risk))
