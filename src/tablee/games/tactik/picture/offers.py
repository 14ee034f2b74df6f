"""What a card would do, found by trying its moves on a sample."""

from dataclasses import dataclass

from tablee.core.events import Json
from tablee.core.picture import tried
from tablee.core.texts import N_
from tablee.games.tactik.cards import CARDS
from tablee.games.tactik.picture.layout import Where
from tablee.games.tactik.places import HOME, written
from tablee.games.tactik.plays import can_play
from tablee.games.tactik.state import TacTikState
from tablee.games.tactik.steps import STEP


@dataclass(frozen=True)
class Ride:
    """One horse's way. `at` is None from the reserve, and `victims` are the (colour, square) of those sent back."""

    moves: list[str]
    at: Where | None
    path: list[Where]
    victims: list[tuple[int, int]]

    @property
    def to(self) -> Where:
        return self.path[-1]


def victims(events: list[Json]) -> list[tuple[int, int]]:
    return [(event["victim"], event["at"]) for event in events if event["kind"] == "captured"]


def plays_of(moves: list[str], card: str) -> list[str]:
    words = ["joker", "as"] if card == "joker" else ["play", card]
    return [move for move in moves if move.split()[:2] == words]


def ride(course: TacTikState, move: str) -> Ride:
    events = tried(course.copy(), move)
    [way] = [event for event in events if event["kind"] in ("started", "moved")]
    return Ride([move], way.get("at"), way.get("path") or [way["to"]], victims(events))


def runs(course: TacTikState) -> list[Ride]:
    """Each square that a horse can step on to in mid-seven. Where two can, the nearer one has it."""
    found = [run for action in course.actions() for run in runs_from(course, written(action - STEP))]
    nearest = {run.to: run for run in sorted(found, key=lambda run: -len(run.path))}
    return sorted(nearest.values(), key=lambda run: len(run.path))


def runs_from(course: TacTikState, at: Where) -> list[Ride]:
    course = course.copy()
    found = [Ride([], at, [], [])]
    here = at
    while course.steps_left > 0 and (step := f"step {here}") in course.moves():
        events, last = tried(course, step), found[-1]
        here = events[0]["path"][-1]
        found.append(Ride([*last.moves, step], at, [*last.path, here], last.victims + victims(events)))
    return found[1:]


def why_not(course: TacTikState, card: str) -> str:
    """Why a card has no play."""
    horses = course.horses[course.colour]
    without_pieus = course.copy()
    without_pieus.pieus = 0
    if can_play(without_pieus, course.colour, CARDS.index(card)):
        return N_("A pieu cannot be swapped.") if card == "swap" else N_("A pieu bars the way.")
    if not horses:
        return N_("You have no horse out. It takes a 1, a 10 or a joker to start one.")
    on_ring = horses[0] < HOME
    if card in ("swap", "-4") and not on_ring:
        return N_("You have no horse on the ring.")
    if card == "swap":
        return N_("No horse of another colour is on the ring.")
    if card == "7":
        return N_("Your horses cannot make all seven steps.")
    return N_("There is no room for that move in your home.")


def why_not_on(card: str, where: Where | None) -> str:
    """Why a card that has a play has none for the horse there. None is the reserve."""
    if where is None:
        return (
            N_("It takes a 1, a 10 or a joker to start a horse.")
            if card not in ("1", "10")
            else N_("A pieu bars the way.")
        )
    if isinstance(where, int):
        return N_("A pieu bars the way.")
    if card in ("swap", "-4"):
        return N_("A horse at home only goes forward.")
    return N_("There is no room for that move in your home.")
