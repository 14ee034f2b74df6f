"""What a card would do, found by trying its moves on a sample."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablee.core.events import Json
from tablee.display import tried
from tablee.games.tactik.picture.layout import Where
from tablee.games.tactik.rules.board import written
from tablee.games.tactik.rules.race import Race
from tablee.games.tactik.rules.steps import STEP
from tablee.games.tactik.rules.turn import JOKER_NAMED, STEPPING


@dataclass(frozen=True)
class Ride:
    """One horse's way. `at` is None from the reserve."""

    moves: list[str]
    at: Where | None
    events: list[Json]

    @property
    def path(self) -> list[Where]:
        ways = [event for event in self.events if event["kind"] in ("started", "moved")]
        return [where for way in ways for where in way.get("path") or [way["to"]]]

    @property
    def to(self) -> Where:
        return self.path[-1]

    @property
    def victims(self) -> list[tuple[int, int]]:
        """The colour and square of each horse sent back."""
        return [(event["victim"], event["at"]) for event in self.events if event["kind"] == "captured"]

    @property
    def misses_home(self) -> bool:
        return any(event.get("missed_home") for event in self.events)


def plays_of(moves: list[str], card: str) -> list[str]:
    words = ["joker", "as"] if card == "joker" else ["play", card]
    return [move for move in moves if move.split()[:2] == words]


def ride(race: Race, move: str) -> Ride:
    events = tried(race.copy(), move)
    return Ride([move], next((event["at"] for event in events if event["kind"] == "moved"), None), events)


def rides_of(race: Race, moves: Sequence[str]) -> list[Ride]:
    """The ways of the horses that these moves take somewhere. Steps in a row by one horse make one."""
    race = race.copy()
    found: list[Ride] = []
    for move in moves:
        way = ride(race, move)
        race.play(move)
        if move.startswith("step") and found and found[-1].to == way.at:
            found[-1] = Ride([*found[-1].moves, move], found[-1].at, found[-1].events + way.events)
        elif way.path:
            found.append(way)
    return found


def one_card(race: Race, moves: Sequence[str]) -> list[str]:
    """The first of these moves, and those that finish its card."""
    race = race.copy()
    for count, move in enumerate(moves, start=1):
        race.play(move)
        if race.stage not in (JOKER_NAMED, STEPPING):
            return list(moves[:count])
    return list(moves)


def card_of(move: str) -> str:
    """The card that a turn's first move takes from the hand."""
    return "joker" if move.startswith("joker") else move.split()[1]


def steppers(race: Race) -> list[Where]:
    """In mid-seven, the horses that can take the next step, from the hindmost."""
    places = [action - STEP for action in race.actions()]
    return [written(place) for place in sorted(places, key=lambda place: race.distance(race.colour, place))]


def runs(race: Race, at: Where) -> list[Ride]:
    """In mid-seven, one step of the horse there, then two, and so on for as long as it can."""
    race = race.copy()
    found = [Ride([], at, [])]
    here = at
    while race.steps_left > 0 and (step := f"step {here}") in race.moves():
        found.append(Ride([*found[-1].moves, step], at, found[-1].events + tried(race, step)))
        here = found[-1].to
    return found[1:]


def swaps(race: Race) -> dict[Where, list[int]]:
    """For each horse that can be swapped, those that it can be swapped with."""
    pairs: dict[Where, list[int]] = {}
    for move in plays_of(race.moves(), "swap"):
        own, other = map(int, move.split()[3::2])
        pairs.setdefault(own, []).append(other)
    return pairs
