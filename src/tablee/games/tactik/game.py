"""Tac-Tik under one set of options, and its state: the two classes that the engine sees."""

from typing import Final, cast, final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.position_keys import NONE
from tablee.core.rng import Rng
from tablee.core.spec import GameSpec
from tablee.core.state import CHANCE, Outcome, State, places_by, ranked
from tablee.games.tactik.bot.evaluation import evaluate, evaluate_places
from tablee.games.tactik.bot.heuristic import choose, choose_as_novice, ranked_actions
from tablee.games.tactik.bot.instinct import choose_by_instinct
from tablee.games.tactik.position.keys import write_position, write_view
from tablee.games.tactik.position.reading import read_position
from tablee.games.tactik.rules.board import Side
from tablee.games.tactik.rules.cards import Card
from tablee.games.tactik.rules.knowledge import knowledge_of
from tablee.games.tactik.rules.race import Race
from tablee.games.tactik.rules.sampling import guess_cards
from tablee.games.tactik.rules.settings import Settings
from tablee.games.tactik.rules.steps import NAMES
from tablee.games.tactik.rules.turn import DEALING


@final
class TacTikState(Race):
    def name(self, action: i64) -> str:
        return NAMES[action]

    def result(self) -> Outcome:
        merits = self.merits()
        places = places_by(merits[:2]) * 2 if self.settings.teams else places_by(merits)
        return ranked(places, "home" if any(self.has_won(side.colour) for side in self.sides) else "max_rounds")

    def position(self) -> Json:
        return write_position(self)

    def describe(self, seat: int | None) -> Json:
        return write_view(self, knowledge_of(self, NONE if seat is None else seat))

    def resample(self, seat: int | None, rng: Rng) -> Race:
        twin = self.open_part()
        guess_cards(twin, knowledge_of(self, NONE if seat is None else seat), rng)
        return twin

    def another(self, sides: list[Side], discards: list[Card]) -> Race:
        return TacTikState(self.game, self.settings, self.stage, sides, discards)


MOST_CANDIDATES: Final = 10


@final
class TacTik(Game):
    def __init__(self, spec: GameSpec, options: Json, rules: int) -> None:
        super().__init__(spec, options, rules)
        self.settings = Settings(options)

    @property
    def action_bound(self) -> int:
        return len(NAMES)

    def heuristic(self, state: State, rng: Rng) -> int:
        return choose(cast(Race, state))

    def instinct(self, state: State, rng: Rng) -> int:
        return choose_by_instinct(cast(Race, state))

    def novice(self, state: State, rng: Rng) -> int:
        return choose_as_novice(cast(Race, state), rng)

    def evaluate(self, state: State) -> list[float]:
        return evaluate(cast(Race, state))

    def evaluate_places(self, state: State) -> list[float] | None:
        """Of two sides, the one that does not win is second."""
        return None if self.settings.teams or self.players == 2 else evaluate_places(cast(Race, state))

    def far_enough(self, start: State, state: State, turns: int) -> bool:
        """To the end of the deal, so that every card held has had its use."""
        race = cast(Race, state)
        return race.player == CHANCE and race.held == 0

    def search_depth(self) -> int:
        """The next deal shows what a horse's square is worth."""
        return 2

    def candidates(self, state: State) -> list[int]:
        return ranked_actions(cast(Race, state))[:MOST_CANDIDATES]

    def setup(self, position: Fields) -> State:
        sides = [Side(colour, start) for colour, start in enumerate(self.settings.starts)]
        race = TacTikState(self, self.settings, DEALING, sides, [])
        read_position(race, position)
        return race
