"""The `normal` bot of the advanced game: it looks one choice ahead, and trusts its plans from there."""

from typing import Final

from tablee.core.rng import Rng
from tablee.games.formula.bot.advanced.lookahead import HOPEFUL, Lookahead
from tablee.games.formula.bot.advanced.outlook import Outlook
from tablee.games.formula.bot.advanced.plans import Plans
from tablee.games.formula.bot.heuristic import GEAR_SLIPS, GOOD_ENOUGH, MOVE_SLIPS
from tablee.games.formula.rules.advanced import steps
from tablee.games.formula.rules.advanced.costs import shift_bill
from tablee.games.formula.rules.advanced.opening import BUILDING, has_tyre_choice
from tablee.games.formula.rules.advanced.parts import BUILD_POINTS, PARTS, STANDARD, Part, total
from tablee.games.formula.rules.advanced.race import AdvancedRace
from tablee.games.formula.rules.advanced.steps import action_of
from tablee.games.formula.rules.advanced.turn import MOVING, REPAIRING, SHIFTING, STOPPING, repairable
from tablee.games.formula.rules.advanced.weather import HARD, KINDS
from tablee.games.formula.rules.turn import FINISH, GEAR, NITRO

HOPELESS: Final = 2 * HOPEFUL
# A car that is short of a part drives round the risk and repairs it, so the risk is far less than it looks on the grid.
BUILDERS_CAUTION: Final = 0.2
WORTH_A_CHANGE: Final = 1.002  # of a build's value: any less is within the plan's error


def choose(race: AdvancedRace, plans: Plans) -> int:
    if race.stage is BUILDING:
        part = PARTS[race.parts_built]
        return action_of(race, steps.build_step(part, part.of(best_build(race, plans))))
    return best_of(values_of(race, plans))


def best_of(values: dict[int, float]) -> int:
    chosen, best = 0, -1.0
    for action, value in values.items():
        if value > best:
            chosen, best = action, value
    return chosen


def is_driving(race: AdvancedRace) -> bool:
    return race.stage is SHIFTING or race.stage is MOVING


def values_of(race: AdvancedRace, plans: Plans) -> dict[int, float]:
    if not is_driving(race):
        return service_values(race, plans)
    values = driving_values(Lookahead(race, plans, False))
    return values if max(values.values()) > HOPELESS else driving_values(Lookahead(race, plans, True))


def driving_values(lookahead: Lookahead) -> dict[int, float]:
    return lookahead.gear_values() if lookahead.race.stage is SHIFTING else lookahead.move_values()


def service_values(race: AdvancedRace, plans: Plans) -> dict[int, float]:
    """Of each kind of tyre, each kind of stop, or each repair."""
    car = race.racers[race.repairs[0].car] if race.stage is REPAIRING else race.racer
    outlook = Outlook(race, car, plans)
    if race.stage is REPAIRING:
        return {action_of(race, steps.REPAIR + outlook.best_part(car, repairable(race)).index): 1.0}
    if race.stage is STOPPING:
        quick, long = action_of(race, steps.QUICK_STOP), action_of(race, steps.LONG_STOP)
        return {quick: outlook.quick_stop(car), long: outlook.long_stop(car)}
    return {action_of(race, steps.FIT + tyre.index): outlook.value_on(car, tyre) for tyre in KINDS}


def best_build(race: AdvancedRace, plans: Plans) -> int:
    """From the standard car, points go from part to part for as long as that gains. Parts already built stay."""
    car, open_parts = race.racer.copy(), PARTS[race.parts_built :]
    outlook = Outlook(race, car, plans, BUILDERS_CAUTION)
    for part in open_parts:
        car.parts = part.set_to(car.parts, 1)
    wanted = improved(race, outlook, STANDARD, PARTS)
    if wanted % open_parts[0].point == car.parts % open_parts[0].point:
        return wanted
    while total(car.parts) < BUILD_POINTS:
        car.parts += outlook.best_part(car, [part for part in open_parts if part.of(car.parts) < part.most]).point
    return improved(race, outlook, car.parts, open_parts)


def improved(race: AdvancedRace, outlook: Outlook, parts: int, open_parts: list[Part]) -> int:
    car, tyres = race.racer.copy(), KINDS if has_tyre_choice(race) else [HARD]
    builds = [parts]
    for giver in open_parts:
        for taker in open_parts:
            if giver is not taker and giver.of(parts) > 1 and taker.of(parts) < taker.most:
                builds.append(parts - giver.point + taker.point)
    values: dict[int, float] = {}
    for build in builds:
        car.parts = build
        values[build] = max([outlook.value_on(car, tyre) for tyre in tyres])
    best = best_of(values)
    return improved(race, outlook, best, open_parts) if values[best] > WORTH_A_CHANGE * values[parts] else parts


def candidates(race: AdvancedRace, plans: Plans) -> list[int]:
    """The best first, and none that throws the car away. A short search can tell nothing of tyres or repairs."""
    if not is_driving(race):
        return [choose(race, plans)]
    values = values_of(race, plans)
    ranked = sorted(values, key=lambda action: -values[action])
    return [action for action in ranked if values[action] > HOPELESS] or ranked[:1]


def choose_as_novice(race: AdvancedRace, plans: Plans, rng: Rng) -> int:
    """The `easy` bot: it sees what would wreck the car, but now and then not which of the other choices is best."""
    if not is_driving(race) or rng.below(100) >= (GEAR_SLIPS if race.stage is SHIFTING else MOVE_SLIPS):
        return choose(race, plans)
    values = values_of(race, plans)
    best = best_of(values)
    if values[best] <= HOPELESS or best == FINISH:
        return best
    least, dearest = values[best] * GOOD_ENOUGH / 100, price(race, best)
    return rng.pick([action for action in values if values[action] >= least and price(race, action) <= dearest])


def price(race: AdvancedRace, action: int) -> int:
    if race.stage is SHIFTING:
        return shift_bill(race.racer, action - GEAR).points
    return 0 if action == NITRO else race.ends[action].bill.points
