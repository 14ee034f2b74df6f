"""Where the mission leads next, the shortest way there, and how long is left."""

from dataclasses import dataclass

from tablee.core.events import Json
from tablee.games.crusade.picture.words import Words
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.events.deck import DrawEvent
from tablee.games.crusade.rules.ship.blueprint import CORRIDOR
from tablee.games.crusade.rules.ship.grid import Ship
from tablee.games.crusade.rules.squads.deadline import rounds_left, why_lost
from tablee.games.crusade.rules.squads.objectives import FINISHED
from tablee.games.crusade.rules.turn import ALIENS, SQUADS


@dataclass(frozen=True)
class Goal:
    """Any of its squares will do. A `hatch` is where a marine leaves the ship from them."""

    name: str
    art: str
    squares: list[int]
    hatch: list[int] | None = None
    is_certain: bool = True


@dataclass(frozen=True)
class Course:
    """From a square to the nearest goal, through figures and closed doors."""

    ship: Ship
    goal: Goal
    start: int
    end: int

    @property
    def length(self) -> int:
        return self.ship.distances(self.start)[self.end]

    def left_from(self, square: int) -> int:
        """The steps to the goal from a square of a board."""
        return min(self.ship.distances(goal)[square] for goal in self.goal.squares)

    def path(self) -> list[int]:
        """Of equal paths, one that runs straight. It is traced from its end, and no step leads back into a dock."""
        ship, taken, path = self.ship, self.ship.distances(self.start), [self.end]
        while back := [square for square in ship.steps[path[-1]] if taken[square] < taken[path[-1]]]:
            path.append(min(back, key=lambda square: ship.is_diagonal(square, path[-1])))
        return path[::-1]


def far_side(ship: Ship, door: int, square: int) -> list[int]:
    axis = ship.columns if ship.door_upright[door] else ship.rows
    return [front for front in ship.door_fronts[door] if axis[front] != axis[square]]


def course_from(ship: Ship, square: int, goals: list[Goal]) -> Course | None:
    steps, ends = ship.distances(square), [(goal, end) for goal in goals for end in goal.squares]
    if not ends:
        return None
    goal, end = min(ends, key=lambda each: steps[each[1]])
    return Course(ship, goal, square, end)


def goals_of(words: Words, view: Json, is_lost: bool) -> list[Goal]:
    """What the primary objective leads to, and once it is met, in hand or lost, the ways out."""
    game, ship = words.game, words.settings.ship
    exits = [Goal(words.texts("The far hatch"), "goal", ship.exit_fronts, ship.exit_dock)] if ship.exit_dock else []
    if view["stage"] == "over":
        return []
    if is_lost or view["primary_met"] or (game.settings.primary == "carry" and view["bearer"] is not None):
        dock = words.texts("The dock")
        return exits + [Goal(dock, "home", ship.dock_fronts[seat], ship.docks[seat]) for seat in range(game.players)]
    if game.settings.primary == "destroy":
        return [Goal(words.thing("destroy"), "object", [ship.object_square])]
    if game.settings.primary == "carry":
        return [Goal(words.thing("carry"), "cargo", [ship.squares[view["item"]]])]
    return exits or _leads_of_a_hunt(words, view)


def _leads_of_a_hunt(words: Words, view: Json) -> list[Goal]:
    """The quarry, or while nobody knows where it is, each blip that may be it and each board still to scan."""
    ship, quarry = words.settings.ship, words.mission["primary"]["quarry"]
    leads = []
    for figure in (figure for figure in view["figures"] if figure["square"]):
        kind, squares = figure["hides"] or figure["kind"], [ship.squares[figure["square"]]]
        if kind == quarry:
            return [Goal(words.kind(kind), "quarry", squares)]
        if kind == "blip":
            leads.append(Goal(words.kind(kind), "blip", squares, is_certain=False))
    unscanned = [board for board in range(ship.board_count) if board not in view["scanned"] + view["turn"]["entered"]]
    return leads + [Goal(words.board(board), "blip", ship.areas[board][CORRIDOR], None, False) for board in unscanned]


def turns_left(battle: Battle) -> int:
    """Of each squad, this one included. The round limit or the events may run out first."""
    if battle.stage is not ALIENS:
        return 0 if battle.stage is FINISHED else rounds_left(battle)
    drawn = not any(isinstance(task, DrawEvent) for task in battle.tasks)
    return min(battle.settings.max_rounds - battle.round, sum(battle.deck) + drawn)


def is_last_turn(battle: Battle) -> bool:
    return battle.stage is SQUADS and rounds_left(battle) == 1


def explanation(words: Words, battle: Battle) -> str:
    return words.texts(
        "This is round {round}, and the mission ends after round {last} at the latest. Whoever is then aboard is lost.",
        round=battle.round,
        last=battle.round + max(0, turns_left(battle) - (battle.stage is not ALIENS)),
    )


def loss(words: Words, battle: Battle) -> str:
    """Why the mission can no longer be won, or ""."""
    why = why_lost(battle)
    if why == "too_few":
        return words.texts("The mission can no longer be won: too few marines are left.")
    return words.texts("The mission can no longer be won: the way out is too far for the time left.") if why else ""
