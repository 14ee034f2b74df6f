"""Each seat's likely place in a race, at a glance."""

import math
from typing import Final

from tablee.games.formula.bot.evaluation import rounds_to_go
from tablee.games.formula.bot.plan import Plan
from tablee.games.formula.cars import Car
from tablee.games.formula.race import GRID, TESTING, Race

SPREAD: Final = 0.3  # of two cars' times, in rounds for each root of a round to go
PLAYS_FIRST: Final = 0.3  # rounds: of two cars that finish in one round, the one ahead does so first


def likely_places(race: Race, careful: Plan, keen: Plan) -> list[float]:
    """A seat is placed by its best car, so each seat's most promising one stands for it."""
    players = race.formula.players
    if race.stage == GRID:
        return [(players + 1) / 2] * players
    ahead = odds_of_being_ahead(race, careful, keen)
    merits, best = [math.fsum(odds) for odds in ahead], [-1] * players
    for car in race.cars:
        if best[car.seat] < 0 or merits[car.number] > merits[best[car.seat]]:
            best[car.seat] = car.number
    return [1 + math.fsum([ahead[rival][number] for rival in best]) for number in best]


def odds_of_being_ahead(race: Race, careful: Plan, keen: Plan) -> list[list[float]]:
    """For each pair of cars. A car that has finished or is out has its place for good."""
    standings = race.standings()
    prospects = {car.number: prospect(race, careful, keen, car) for car in race.cars if car.on_track}
    ahead = [[0.0] * len(standings) for _ in standings]
    for place, first in enumerate(standings):
        for second in standings[place + 1 :]:
            odds = duel(prospects[first], prospects[second]) if first in prospects and second in prospects else 1.0
            ahead[first][second], ahead[second][first] = odds, 1 - odds
    return ahead


def duel(leader: tuple[float, float], chaser: tuple[float, float]) -> float:
    """The odds that the car now ahead ends ahead."""
    (lasts, rounds), (rival_lasts, rival_rounds) = leader, chaser
    lead = (rival_rounds - rounds + PLAYS_FIRST) / (SPREAD * math.sqrt(max(1.0, min(rounds, rival_rounds))))
    faster = (1 + math.tanh(lead / 2)) / 2
    return lasts * rival_lasts * faster + lasts * (1 - rival_lasts) + (1 - lasts) * (1 - rival_lasts) / 2


def prospect(race: Race, careful: Plan, keen: Plan, car: Car) -> tuple[float, float]:
    """The car's odds of finishing, and the rounds that it would take from the start of this one.

    Each plan counts risk as so many rounds, at a rate of its own. So two plans tell the risk from the rounds.
    """
    slow, quick = rounds_to_go(race, careful, car), rounds_to_go(race, keen, car)
    dear, cheap = rounds_a_risk(careful), rounds_a_risk(keen)
    risk = max(0.0, slow - quick) / (dear - cheap) if dear > cheap else 0.0
    turn, own = race.order.index(race.turn), race.order.index(car.number)
    has_moved = own < turn or (own == turn and race.stage == TESTING)
    return math.exp(-risk), quick - risk * cheap + (1.0 if has_moved else 0.0)


def rounds_a_risk(plan: Plan) -> float:
    """The rounds that the plan would lose rather than have its odds of finishing divided by e."""
    return -1 / math.log(1 - 1 / plan.patience)
