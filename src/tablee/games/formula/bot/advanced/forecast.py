"""How long each car of an advanced race has still to go, for the evaluation that both games share."""

import math
from typing import Final, cast, final

from tablee.games.formula.bot.advanced.outlook import SPACES_A_ROUND, Outlook
from tablee.games.formula.bot.advanced.plans import Plans
from tablee.games.formula.bot.forecast import Forecast
from tablee.games.formula.rules.advanced import turn
from tablee.games.formula.rules.advanced.race import AdvancedRace
from tablee.games.formula.rules.pieces import Car
from tablee.games.formula.rules.race import Race

AFTER_THE_MOVE: Final = [turn.CHANGING, turn.STOPPING, turn.HURRYING, turn.REPAIRING, turn.TESTING]
LEAST_VALUE: Final = 1e-9


@final
class AdvancedForecast(Forecast):
    def __init__(self, plans: Plans) -> None:
        super().__init__(plans.patience)
        self.plans = plans

    def rounds_to_go(self, race: Race, car: Car) -> float:
        advanced = cast(AdvancedRace, race)
        racer = advanced.racers[car.number]
        outlook = Outlook(advanced, racer, self.plans)
        more_laps = race.settings.laps - outlook.last_lap
        rounds = math.log(max(LEAST_VALUE, outlook.value(racer))) / math.log(outlook.round)
        return rounds + more_laps * race.circuit.size / SPACES_A_ROUND

    def has_moved(self, race: Race) -> bool:
        return race.stage in AFTER_THE_MOVE
