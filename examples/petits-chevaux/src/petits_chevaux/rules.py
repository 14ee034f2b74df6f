"""The rules. A horse is a number: how far it has come along its own colour's route."""

import math
from typing import Any, cast

import tablee

STABLE, START, FOOT, TOP, CUP = 0, 1, 56, 62, 63  # the ring runs from START to FOOT, and the stairs on to TOP
SIDE = FOOT // 4
SIX = 6
QUARTERS = {2: [0, 2], 3: [0, 1, 2], 4: [0, 1, 2, 3]}  # where each seat sits

ROLL, DIE, MOVE = 0, 0, 7  # the actions: ROLL, DIE plus a face, and MOVE plus a horse
NAMES = ["roll", *(f"die {face}" for face in range(1, 7)), *(f"move {number}" for number in range(1, 5))]
TO_ROLL, ROLLING = 0, -1  # what `die` holds until it shows a face


def square(players: int, seat: int, step: int) -> int | None:
    """The square of the ring, which all colours share, at a step of this seat's route."""
    return (QUARTERS[players][seat] * SIDE + step - START) % FOOT if START <= step <= FOOT else None


class Race(tablee.State):
    def __init__(self, game: tablee.Game, horses: list[list[int]], turns: int, die: int) -> None:
        super().__init__(game)
        self.horses, self.turns, self.die = horses, turns, die
        self.settle()

    @property
    def turn(self) -> int:
        return self.turns % self.game.players

    def settle(self) -> None:
        if self.has_winner() or self.turns == self.game.options["max_rounds"] * self.game.players:
            self.player = tablee.OVER
        else:
            self.player = tablee.CHANCE if self.die == ROLLING else self.turn

    def has_winner(self) -> bool:
        return any(min(team) == CUP for team in self.horses)

    def actions(self) -> list[int]:
        if self.player < 0:
            return [DIE + face for face in range(1, 7)] if self.player == tablee.CHANCE else []
        if self.die == TO_ROLL:
            return [ROLL]
        team = self.horses[self.turn]
        return [MOVE + horse for horse, step in enumerate(team) if team.index(step) == horse and self.path(step)]

    def name(self, action: int) -> str:
        return NAMES[action]

    def perform(self, action: int) -> None:
        if action == ROLL:
            self.die = ROLLING
        elif action < MOVE:
            self.die, self.player = action - DIE, self.turn
            stuck = not self.actions()
            self.tell("rolled", seat=self.turn, die=self.die, stuck=stuck)
            if stuck:
                self.end_move()
        else:
            self.move(action - MOVE)
            self.end_move()
        self.settle()

    def move(self, horse: int) -> None:
        team = self.horses[self.turn]
        path = self.path(team[horse])
        self.tell("moved", seat=self.turn, horse=horse, start=team[horse], path=path)
        if met := self.horse_at(path[-1], leaving=team[horse]):
            seat, victim = met
            self.tell("captured", seat=self.turn, rival=seat, horse=victim, step=path[-1])
            self.horses[seat][victim] = STABLE
        team[horse] = path[-1]

    def end_move(self) -> None:
        """A six plays again."""
        self.turns += self.die != SIX
        self.die = TO_ROLL

    def path(self, start: int) -> list[int]:
        """The steps that the die gives the horse there, or none if it cannot move."""
        if start == STABLE or start >= FOOT:
            wanted = SIX if start in (STABLE, TOP) else start - FOOT + 1
            path = [start + 1] if self.die == wanted else []
        else:
            path = self.gallop(start)
        met = self.horse_at(path[-1], leaving=start) if path else None
        return [] if met and met[0] == self.turn else path

    def gallop(self, start: int) -> list[int]:
        """No horse is passed, nor is the foot of the stairs: a horse that would pass one turns back, once."""
        path, step, way = [], start, 1
        for left in range(self.die, 0, -1):
            if way == 1 and self.is_barred(step + 1, left, start):
                way = -1
            if way == -1 and self.is_barred(step - 1, left, start):
                return []
            step += way
            path.append(step)
        return path

    def is_barred(self, step: int, left: int, start: int) -> bool:
        return not START <= step <= FOOT or (left > 1 and self.horse_at(step, leaving=start) is not None)

    def horse_at(self, step: int, leaving: int) -> tuple[int, int] | None:
        """The seat and horse that the mover would meet at a step of its route. The cup has room for all."""
        players, own = self.game.players, self.horses[self.turn]
        if step in (leaving, CUP):
            return None
        if step > FOOT:
            return (self.turn, own.index(step)) if step in own else None
        for seat, team in enumerate(self.horses):
            theirs = START + (step - START + (QUARTERS[players][self.turn] - QUARTERS[players][seat]) * SIDE) % FOOT
            if theirs in team:
                return seat, team.index(theirs)
        return None

    def result(self) -> tablee.Outcome:
        places = tablee.places_by([sum(team) for team in self.horses])
        return tablee.ranked(places, "cup" if self.has_winner() else "max_rounds")

    def copy(self) -> "Race":
        return Race(self.game, [team.copy() for team in self.horses], self.turns, self.die)

    def position(self) -> dict[str, Any]:
        return {"horses": [team.copy() for team in self.horses], "turns": self.turns, "die": self.die}


class PetitsChevaux(tablee.Game):
    @property
    def action_bound(self) -> int:
        return len(NAMES)

    def setup(self, position: tablee.Fields) -> Race:
        each, horses = self.options["horses"], []
        for team in position["horses"].per_seat(self.players):
            steps = [horse.number(STABLE, CUP) for horse in team.items(each)]
            horses.append(steps + [STABLE] * (each - len(steps)))
        out = [(seat, step) for seat, team in enumerate(horses) for step in team if STABLE < step < CUP]
        if len({(seat, step) if step > FOOT else square(self.players, seat, step) for seat, step in out}) < len(out):
            position["horses"].fail("has two horses on one square")
        turns = position["turns"].number(0, self.options["max_rounds"] * self.players, default=0)
        race = Race(self, horses, turns, position["die"].number(ROLLING, SIX, default=TO_ROLL))
        if race.player >= 0 and not race.actions():
            position["die"].fail("moves no horse")
        return race

    def heuristic(self, state: tablee.State, rng: tablee.Rng) -> int:
        """The move that leaves us best off at a glance."""

        def merit(action: int) -> float:
            after = state.copy()
            after.apply(action)
            return self.evaluate(after)[state.player]

        return max(state.actions(), key=merit)

    def evaluate(self, state: tablee.State) -> list[float]:
        """Each seat's chance of winning, from the rolls that it still needs."""
        odds = [math.exp(-sum(map(rolls_needed, team)) / 25) for team in cast(Race, state).horses]
        return [own / sum(odds) for own in odds]


def rolls_needed(step: int) -> float:
    """Six for each exact roll, to come out or to climb, and one for every three squares of the ring."""
    return 6 * (step == STABLE) + max(FOOT - step, 0) / 3 + 6 * (CUP - max(step, FOOT))
