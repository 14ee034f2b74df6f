"""Each seat's chance of winning a race, at a glance, from what a plan makes of each car."""

import math
from typing import Final

from tablee.core.evaluation import Tally, Weights
from tablee.games.formula.bot.plan import WIN, Plan
from tablee.games.formula.cars import Car
from tablee.games.formula.gears import FIRST
from tablee.games.formula.race import GRID, TESTING, Race

WEIGHTS: Final = Weights("tablee.games.formula.bot")
TO_GO: Final = WEIGHTS.trait("rounds to go")
BEHIND: Final = WEIGHTS.trait("root of the rounds behind")
WORN: Final = WEIGHTS.trait("wear points, inverted")
PLACE: Final = WEIGHTS.trait("log of the place on the road")
MOVED: Final = WEIGHTS.trait("has moved in this round")
OFF: Final = WEIGHTS.trait("out of the race")

FINISHING: Final = 2.0  # with this many rounds to go, it is half way from early to late
CRUISING: Final = 4  # the gear in which a lap is taken to begin
HOPELESS: Final = 12.0  # rounds behind


def evaluate(race: Race, plan: Plan) -> list[float]:
    players = race.formula.players
    if race.stage == GRID:
        return [1 / players] * players
    chances = [0.0] * players
    if race.finished:
        chances[race.cars[race.finished[0]].seat] = 1.0
        return chances
    tally = Tally(WEIGHTS, len(race.cars))
    weigh(race, plan, tally)
    for number in race.out:
        tally.rule_out(number)
    for number, chance in enumerate(tally.chances()):
        chances[race.cars[number].seat] += chance
    return chances


def weigh(race: Race, plan: Plan, tally: Tally) -> None:
    to_go = [0.0] * len(race.cars)
    least = math.inf
    moved = True
    for number in race.order:
        car = race.cars[number]
        if number == race.turn and race.stage != TESTING:
            moved = False
        if car.on_track:
            to_go[number] = rounds_to_go(race, plan, car) + (1.0 if moved else 0.0)
            least = min(least, to_go[number])
            if moved:
                tally.turn_to(number)
                tally.count(MOVED)
        moved = moved and number != race.turn
    tally.lateness = FINISHING / (FINISHING + max(0.0, least - 1))
    for number in race.out:
        tally.turn_to(number)
        tally.count(OFF, HOPELESS)
    for place, number in enumerate(race.running_order()):
        behind = min(HOPELESS, to_go[number] - least)
        tally.turn_to(number)
        tally.count(TO_GO, behind)
        tally.count(BEHIND, math.sqrt(behind + 0.25))
        tally.count(WORN, 1 / race.cars[number].wear)
        tally.count(PLACE, math.log(place + 1))


def rounds_to_go(race: Race, plan: Plan, car: Car) -> float:
    """The risk of going out is priced in. Each lap beyond those planned counts as one more like the last."""
    level = plan.level_of(car.lap, race.formula.laps)
    worth = plan.table(level, car.space, car.stops, car.nitro)[max(FIRST, car.gear)][min(car.wear, plan.wear)]
    unplanned = race.formula.laps - car.lap - level
    rounds = rounds_worth(plan, worth)
    return (
        rounds + unplanned * rounds_worth(plan, plan.table(0, 0, 0, False)[CRUISING][plan.wear])
        if unplanned > 0
        else rounds
    )


def rounds_worth(plan: Plan, worth: int) -> float:
    return math.log(max(1, worth) / WIN) / math.log(1 - 1 / plan.patience)
