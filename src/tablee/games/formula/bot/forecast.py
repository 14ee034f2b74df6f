"""What the evaluation asks of a strategy, in the basic game or the advanced one."""

from tablee.games.formula.rules.pieces import Car
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.turn import TESTING


class Forecast:
    """A round costs one part in `patience` of a car's value."""

    def __init__(self, patience: int) -> None:
        self.patience = patience

    def rounds_to_go(self, race: Race, car: Car) -> float:
        """With the risk of going out priced in."""
        raise NotImplementedError

    def has_moved(self, race: Race) -> bool:
        """Whether the car to play has made its move."""
        return race.stage is TESTING
