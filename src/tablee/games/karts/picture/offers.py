"""What a player could do from here, and what would come of it, found by trying it on a copy of the race."""

from dataclasses import dataclass

from tablee.core.events import Json
from tablee.core.picture import tried
from tablee.games.karts.pieces import Horse
from tablee.games.karts.race import LANDED, MOVING
from tablee.games.karts.route import FINISH, SQUARE
from tablee.games.karts.state import KartsState
from tablee.games.karts.steps import DIE_FACES

DRIVING = ("roll", "step", "go", "end")
ITEM_VERBS = ("use", "throw", "drop")


@dataclass(frozen=True)
class Plan:
    """Moves that one touch makes, with what follows from them before any die or draw."""

    moves: list[str]
    events: list[Json]
    after: KartsState

    def told(self, kind: str) -> list[Json]:
        return [event for event in self.events if event["kind"] == kind]

    def path(self, seat: int) -> list[int]:
        return [at for event in self.told("moved") if event["seat"] == seat for at in event["path"]]


@dataclass(frozen=True)
class Use:
    """An item action. `struck` are the seats that its shell would kill, or is bound for."""

    move: str
    plan: Plan
    flight: list[int]
    struck: list[int]
    square: int | None


@dataclass(frozen=True)
class Stop:
    """A moment of the turn at which the item can be used, and the moves that lead to it."""

    steps: list[str]
    race: KartsState

    @property
    def at(self) -> int | str:
        return self.race.mover.whereabouts

    @property
    def landed(self) -> bool:
        return self.race.stage == LANDED

    @property
    def can_throw(self) -> bool:
        return "throw" in self.race.moves()

    @property
    def banana_squares(self) -> list[int]:
        return [int(move.removeprefix("drop ")) for move in self.race.moves() if move.startswith("drop ")]

    def uses(self, banana_square: int | None) -> list[Use]:
        """A banana has none until its square is chosen."""
        return [self.use(move) for move in self.race.moves() if move in (*ITEM_VERBS, f"drop {banana_square}")]

    def use(self, move: str) -> Use:
        used = attempt(self.race, [move])
        flight = [at for event in used.told("flew") for at in event["path"]]
        struck = [event["seat"] for event in used.told("died") if event["cause"].endswith("_shell")]
        shell = used.after.shell
        if shell is not None:
            flight += range(shell.at, shell.end + 1)
            struck += [
                horse.seat
                for horse in used.after.horses
                if horse.seat == shell.target and not (horse.star or horse.ghost)
            ]
        square = next((event["square"] for event in used.told("dropped")), None)
        return Use(move, Plan([*self.steps, move], used.events, used.after), flight, struck, square)


def attempt(race: KartsState, moves: list[str]) -> Plan:
    after = race.copy()
    return Plan(moves, tried(after, *moves), after)


def drive_on(race: KartsState) -> Plan:
    """The next thing to do while keeping the item: roll, or finish the turn."""
    if race.stage != MOVING:
        return attempt(race, race.moves()[:1])
    gone = attempt(race, ["go"])
    return attempt(race, ["go", "end"]) if gone.after.stage == LANDED else gone


def stops(race: KartsState) -> list[Stop]:
    """Now, then each later square of the move where the item can be used, then the landing."""
    if all(move in DRIVING for move in race.moves()):
        return []
    found = [Stop([], race)]
    while found[-1].race.stage == MOVING:
        ahead = attempt(found[-1].race, ["step"]).after
        if ahead.stage not in (MOVING, LANDED):
            break
        found.append(Stop([*found[-1].steps, "step"], ahead))
    return found


def squares_to(horse: Horse, square: int) -> int | None:
    """How far ahead of a horse that square next comes, if it does."""
    ahead = SQUARE[horse.at + 1 : FINISH]
    return ahead.index(square) + 1 if square in ahead else None


def likeliest_ambush(race: KartsState, squares: list[int]) -> int:
    """The square that most rivals could reach with one die, and that the mover could not."""

    def exposed(square: int) -> int:
        near = [horse for horse in race.horses if (squares_to(horse, square) or FINISH) <= DIE_FACES]
        return -1 if race.mover in near else len(near)

    return max(reversed(squares), key=exposed)
