"""What a player could do from here, and what would come of it, found by trying it on a copy of the race."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablee.core.events import Json
from tablee.display import tried
from tablee.games.karts.rules.pieces import Horse
from tablee.games.karts.rules.race import BlueShell, Race
from tablee.games.karts.rules.turn import LANDED, MOVING

DRIVING = ("roll", "step", "go", "end")
ITEM_VERBS = ("use", "throw", "drop")


@dataclass(frozen=True)
class Attempt:
    """Moves that one touch makes, with what follows from them before any die or draw."""

    moves: list[str]
    events: list[Json]
    after: Race

    def told(self, kind: str) -> list[Json]:
        return [event for event in self.events if event["kind"] == kind]

    def crashed(self) -> list[int]:
        return list(dict.fromkeys(event["seat"] for event in self.told("died")))

    def path(self, seat: int) -> list[int]:
        return [at for event in self.told("moved") if event["seat"] == seat for at in event["path"]]


@dataclass(frozen=True)
class Use:
    """An item action. `struck` are the seats that its shell would kill, or is bound for."""

    move: str
    plan: Attempt
    flight: list[int]
    struck: list[int]
    square: int | None

    @property
    def destroyed(self) -> list[str]:
        """The hazards that its shell would destroy."""
        return [event["item"] for event in self.plan.told("cleared") if event["cause"] not in ("landing", "star")]


@dataclass(frozen=True)
class Stop:
    """A moment of the turn at which the item can be used, and the moves that lead to it."""

    steps: list[str]
    race: Race

    @property
    def at(self) -> int | str:
        return self.race.mover.whereabouts

    @property
    def landed(self) -> bool:
        return self.race.stage is LANDED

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
            flight += range(shell.at, _end_of(used.after, shell) + 1)
            struck += [
                horse.seat
                for horse in used.after.horses
                if horse.seat == shell.target and not (horse.star or horse.ghost)
            ]
        square = next((event["square"] for event in used.told("dropped")), None)
        return Use(move, Attempt([*self.steps, move], used.events, used.after), flight, struck, square)


def _end_of(race: Race, shell: BlueShell) -> int:
    """It meets a leader who is a lap ahead without going all the way round."""
    leader = next((horse for horse in race.horses if horse.seat == shell.target), None)
    return shell.end if leader is None else shell.at + race.route.gap(shell.at, leader.at)


def attempt(race: Race, moves: list[str]) -> Attempt:
    after = race.copy()
    return Attempt(moves, tried(after, *moves), after)


def uses_item(moves: Sequence[str]) -> bool:
    return any(move not in DRIVING for move in moves)


def drive_on(race: Race, steps: int = 0) -> Attempt:
    """The next thing to do while keeping the item: roll, or finish the turn, with up to that many single steps."""
    if race.stage is not MOVING:
        return attempt(race, race.moves()[:1])
    plan = attempt(race, [])
    while plan.after.stage in (MOVING, LANDED):
        driving = "step" if len(plan.moves) < steps else "go"
        plan = attempt(race, [*plan.moves, "end" if plan.after.stage is LANDED else driving])
    return plan


def stops(race: Race) -> list[Stop]:
    """Now, then each later square of the move where the item can be used, then the landing."""
    if not uses_item(race.moves()):
        return []
    found = [Stop([], race)]
    while found[-1].race.stage is MOVING:
        ahead = attempt(found[-1].race, ["step"]).after
        if ahead.stage not in (MOVING, LANDED):
            break
        found.append(Stop([*found[-1].steps, "step"], ahead))
    return found


def squares_to(horse: Horse, square: int) -> int | None:
    """How far ahead of a horse that square next comes, if it does."""
    ahead = horse.route.squares[horse.at + 1 : -1]
    return ahead.index(square) + 1 if square in ahead else None
