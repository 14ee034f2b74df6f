"""The companion and its state, as a table sees them."""

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.game import Game
from tablee.core.state import CHANCE, OVER, Outcome, State
from tablee.games.crusade.companion import reports
from tablee.games.crusade.companion.evening import Evening, Notes, opening_books
from tablee.games.crusade.companion.moments import carry_on, moment_of
from tablee.games.crusade.companion.position import read_position, write_position
from tablee.games.crusade.companion.steps import NAMES, NUMBERS
from tablee.games.crusade.rules.squads import objectives


class CompanionState(Evening):
    def actions(self) -> list[int]:
        moment = moment_of(self)
        names = [*moment.steps(self), *(reports.offered(self, moment.name) if self.player == 0 else ())]
        return sorted(map(NUMBERS.__getitem__, names))

    def chances(self) -> list[tuple[int, int]]:
        steps = moment_of(self).steps(self) if self.player == CHANCE else {}
        return sorted((NUMBERS[name], weight) for name, weight in steps.items())

    def name(self, action: i64) -> str:
        return NAMES[action]

    def action_named(self, move: object) -> int:
        """There are a thousand corrections to choose from, and an undo replays the whole evening."""
        moment = moment_of(self)
        if isinstance(move, str) and (
            move in moment.steps(self) or (self.player == 0 and move in reports.offered(self, moment.name))
        ):
            return NUMBERS[move]
        return super().action_named(move)

    def perform(self, action: int) -> None:
        verb, *words = NAMES[action].split()
        if verb in reports.EFFECTS:
            reports.EFFECTS[verb](self, *words)
        else:
            if verb == "next":
                self.notes = Notes()
            moment_of(self).perform(self, verb, "".join(words))
        self.settle()

    def settle(self) -> None:
        moment = carry_on(self)
        self.player = OVER if moment.name == "over" else CHANCE if moment.is_chance(self) else 0

    def copy(self) -> "CompanionState":
        twin = CompanionState(self.game, self.books.copy())
        self.fill(twin)
        return twin

    def position(self) -> Json:
        return write_position(self)

    def result(self) -> Outcome:
        books = self.books
        reason = objectives.reason_for_end(books)
        return {
            "winners": [0] if books.won else [],
            "places": [1],
            "points": [objectives.points(books)],
            "reason": reason,
        }


class Companion(Game):
    @property
    def action_bound(self) -> int:
        return len(NAMES)

    def setup(self, position: Fields) -> State:
        evening = CompanionState(self, opening_books(self))
        read_position(evening, position)
        evening.settle()
        return evening
