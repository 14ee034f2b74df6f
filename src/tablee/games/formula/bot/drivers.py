"""All that the engine and the picture ask of the bots, answered for the basic game and for the advanced one."""

from typing import cast, final

from tablee.core.events import Json
from tablee.core.rng import Rng
from tablee.games.formula.bot import dead_ends, heuristic, improvising, preview
from tablee.games.formula.bot.advanced import dead_ends as advanced_dead_ends
from tablee.games.formula.bot.advanced import heuristic as advanced_heuristic
from tablee.games.formula.bot.advanced import improvising as advanced_improvising
from tablee.games.formula.bot.advanced import plans
from tablee.games.formula.bot.advanced import preview as advanced_preview
from tablee.games.formula.bot.advanced.forecast import AdvancedForecast
from tablee.games.formula.bot.advanced.plans import Plans
from tablee.games.formula.bot.forecast import Forecast
from tablee.games.formula.bot.strategies import PATIENCE, Strategies
from tablee.games.formula.rules.advanced.race import AdvancedRace
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.settings import Settings
from tablee.games.formula.rules.turn import NITRO


class Driver:
    """The basic game's. Where it is `keen`, it follows the strategy that risks more, while the race can be won."""

    def __init__(self, settings: Settings) -> None:
        self.strategies = Strategies(settings)

    def choose(self, race: Race, keen: bool) -> int:
        return heuristic.choose(race, self.strategies, self.strategies.search_patience(race) if keen else PATIENCE)

    def choose_as_novice(self, race: Race, rng: Rng) -> int:
        return heuristic.choose_as_novice(race, self.strategies, rng)

    def improvise(self, race: Race) -> int:
        return improvising.improvise(race)

    def candidates(self, race: Race) -> list[int]:
        return heuristic.candidates(race, self.strategies, self.strategies.search_patience(race))

    def is_doomed(self, race: Race, car: int) -> bool:
        return dead_ends.is_doomed(race, race.cars[car], self.strategies)

    def move_without_nitro(self, race: Race) -> int:
        return heuristic.best_move(race, self.strategies)

    def destinations(self, race: Race) -> list[Json]:
        return preview.destinations(race, self.strategies)

    def gears(self, race: Race) -> list[Json]:
        return preview.gears(race, self.strategies)

    def forecast(self, keen: bool) -> Forecast:
        return self.strategies.keen() if keen else self.strategies.careful()

    def prepare(self, keen: bool, deadline: float) -> bool:
        return self.strategies.begun(self.strategies.keen_patience if keen else PATIENCE).advance(deadline)

    def export_tables(self) -> bytes:
        return self.strategies.export_tables()

    def import_tables(self, tables: memoryview) -> None:
        self.strategies.import_tables(tables)


@final
class AdvancedDriver(Driver):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.careful = Plans(settings, False)
        self.keen = Plans(settings, True)

    def plans_for(self, race: Race, keen: bool) -> Plans:
        return self.keen if keen and not race.finished else self.careful

    def choose(self, race: Race, keen: bool) -> int:
        return advanced_heuristic.choose(cast(AdvancedRace, race), self.plans_for(race, keen))

    def choose_as_novice(self, race: Race, rng: Rng) -> int:
        return advanced_heuristic.choose_as_novice(cast(AdvancedRace, race), self.careful, rng)

    def improvise(self, race: Race) -> int:
        return advanced_improvising.improvise(cast(AdvancedRace, race))

    def candidates(self, race: Race) -> list[int]:
        return advanced_heuristic.candidates(cast(AdvancedRace, race), self.plans_for(race, True))

    def is_doomed(self, race: Race, car: int) -> bool:
        advanced = cast(AdvancedRace, race)
        return advanced_dead_ends.is_doomed(advanced, advanced.racers[car], self.careful)

    def move_without_nitro(self, race: Race) -> int:
        return next(action for action in self.ranked(race) if action != NITRO)

    def ranked(self, race: Race) -> list[int]:
        """Every choice, the best first."""
        values = advanced_heuristic.values_of(cast(AdvancedRace, race), self.careful)
        return sorted(values, key=lambda action: -values[action])

    def destinations(self, race: Race) -> list[Json]:
        return advanced_preview.destinations(cast(AdvancedRace, race), self.careful)

    def gears(self, race: Race) -> list[Json]:
        return advanced_preview.gears(cast(AdvancedRace, race), self.careful)

    def forecast(self, keen: bool) -> Forecast:
        return AdvancedForecast(self.keen if keen else self.careful)

    def prepare(self, keen: bool, deadline: float) -> bool:
        return (self.keen if keen else self.careful).advance(deadline)

    def export_tables(self) -> bytes:
        return plans.export_tables([self.careful, self.keen])

    def import_tables(self, tables: memoryview) -> None:
        plans.import_tables([self.careful, self.keen], tables)
