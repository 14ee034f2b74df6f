"""Each seat's chance of winning and its likely place, at a glance, from each car's value in a strategy."""

import math
from typing import Final

from tablee.core.position_keys import NONE
from tablee.evaluation import BAD, GOOD, Tally, Weights
from tablee.games.formula.bot.forecast import Forecast
from tablee.games.formula.rules.pieces import SIXTH, Car
from tablee.games.formula.rules.race import Race

NEAR_FINISH: Final = 10
PLACES: Final = 4

WEIGHTS: Final = Weights("tablee.games.formula.bot")
LATENESS: Final = WEIGHTS.trait("lateness")
TO_GO: Final = WEIGHTS.trait("rounds behind, driven with care and keenly", 2, sign=BAD)
BEHIND: Final = WEIGHTS.trait("root of the rounds behind", sign=BAD)
AHEAD: Final = WEIGHTS.trait("rounds ahead of the next best", sign=GOOD)
LAST_ROUNDS: Final = WEIGHTS.trait("half rounds to go, near the finish", NEAR_FINISH)
WORN: Final = WEIGHTS.trait("wear points, inverted", sign=BAD)
GEAR: Final = WEIGHTS.trait("gear", SIXTH + 1)
PLACE: Final = WEIGHTS.trait("place on the road", PLACES)
TRAFFIC: Final = WEIGHTS.trait("cars ahead: close, and within a move", 2)
CORNERING: Final = WEIGHTS.trait("in a corner")
MOVED: Final = WEIGHTS.trait("has moved in this round")
OFF: Final = WEIGHTS.trait("out of the race")

CLOSE: Final = 9  # spaces, in all lanes
WITHIN_A_MOVE: Final = 45
FINISHING: Final = 1.0  # in rounds
FAR_AHEAD: Final = 4.0  # rounds
HOPELESS: Final = 12.0  # rounds behind
SPREAD: Final = 0.3  # of two cars' times, in rounds for each root of a round to go
PLAYS_FIRST: Final = 0.3  # rounds: of two cars that finish in one round, the one ahead does so first


def evaluate(race: Race, careful: Forecast, keen: Forecast) -> list[float]:
    players = race.game.players
    if race.is_drawing_grid:
        return [1 / players] * players
    chances = [0.0] * players
    if race.finished:
        chances[race.cars[race.finished[0]].seat] = 1.0
        return chances
    tally = Tally(WEIGHTS, len(race.cars))
    weigh(race, careful, keen, tally)
    for number in race.out:
        tally.rule_out(number)
    for number, chance in enumerate(tally.chances()):
        chances[race.cars[number].seat] += chance
    return chances


def weigh(race: Race, careful: Forecast, keen: Forecast, tally: Tally) -> None:
    """The two strategies price risk differently, so together they tell a slow car from one in danger."""
    slow, quick = [math.inf] * len(race.cars), [math.inf] * len(race.cars)
    moved = True
    for number in race.order:
        car = race.cars[number]
        if number == race.turn and not keen.has_moved(race):
            moved = False
        if car.on_track:
            slow[number] = careful.rounds_to_go(race, car) + float(moved)
            quick[number] = keen.rounds_to_go(race, car) + float(moved)
            if moved:
                tally.turn_to(number)
                tally.count(MOVED)
        moved = moved and number != race.turn
    least, next_least = sorted([*quick, math.inf])[:2]
    least_slow = min(slow)
    tally.lateness = math.sqrt(FINISHING / (FINISHING + max(0.0, least - 1)))
    for number in race.out:
        tally.turn_to(number)
        tally.count(OFF, HOPELESS)
    running = race.running_order()
    for place, number in enumerate(running):
        behind = min(HOPELESS, quick[number] - least)
        tally.turn_to(number)
        tally.count(LATENESS, tally.lateness)
        tally.count(TO_GO, min(HOPELESS, slow[number] - least_slow))
        tally.count(TO_GO + 1, behind)
        tally.count(BEHIND, math.sqrt(behind + 0.25))
        if behind == 0:
            tally.count(AHEAD, min(FAR_AHEAD, next_least - least))
        tally.count(PLACE + min(PLACES - 1, place))
        weigh_car(race, race.cars[number], quick[number], running[:place], tally)


def weigh_car(race: Race, car: Car, rounds: float, ahead: list[int], tally: Tally) -> None:
    halves = max(0.0, 2 * (rounds - 1))
    if halves < NEAR_FINISH:
        whole = int(halves)
        tally.count(LAST_ROUNDS + whole, 1 - (halves - whole))
        if whole + 1 < NEAR_FINISH:
            tally.count(LAST_ROUNDS + whole + 1, halves - whole)
    tally.count(WORN, 1 / car.wear)
    tally.count(GEAR + car.gear)
    if race.circuit.corner[car.space] != NONE:
        tally.count(CORNERING)
    for number in ahead:
        gap = (race.settings.rank[race.cars[number].space] - race.settings.rank[car.space]) % race.circuit.size
        if gap <= WITHIN_A_MOVE:
            tally.count(TRAFFIC + int(gap > CLOSE))


def evaluate_places(race: Race, careful: Forecast, keen: Forecast) -> list[float]:
    """A seat is placed by its best car, so each seat's most promising one stands for it."""
    players = race.game.players
    if race.is_drawing_grid:
        return [(players + 1) / 2] * players
    ahead = odds_of_being_ahead(race, careful, keen)
    merits, best = [math.fsum(odds) for odds in ahead], [-1] * players
    for car in race.cars:
        if best[car.seat] < 0 or merits[car.number] > merits[best[car.seat]]:
            best[car.seat] = car.number
    return [1 + math.fsum([ahead[rival][number] for rival in best]) for number in best]


def odds_of_being_ahead(race: Race, careful: Forecast, keen: Forecast) -> list[list[float]]:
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


def prospect(race: Race, careful: Forecast, keen: Forecast, car: Car) -> tuple[float, float]:
    """The car's odds of finishing, and the rounds that it would take from the start of this one.

    Each strategy counts risk as so many rounds, at a rate of its own. So two strategies tell the risk from the rounds.
    """
    slow, quick = careful.rounds_to_go(race, car), keen.rounds_to_go(race, car)
    dear, cheap = rounds_a_risk(careful), rounds_a_risk(keen)
    risk = max(0.0, slow - quick) / (dear - cheap) if dear > cheap else 0.0
    turn, own = race.order.index(race.turn), race.order.index(car.number)
    has_moved = own < turn or (own == turn and keen.has_moved(race))
    return math.exp(-risk), quick - risk * cheap + (1.0 if has_moved else 0.0)


def rounds_a_risk(strategy: Forecast) -> float:
    """The rounds that the strategy would lose rather than have its odds of finishing divided by e."""
    return -1 / math.log(1 - 1 / strategy.patience)
