"""The one thing to touch next, on the way to the move that the `normal` bot would make."""

from collections import Counter

from tablee.core.suggestion import suggested
from tablee.games.monkey.picture.turn import Turn


def primary(turn: Turn) -> str:
    """The id of that thing."""
    [move] = suggested(turn.sight, most=1)
    seat = turn.view["turn"]
    match move.split():
        case ["play", *cards]:
            return _towards_play(turn, move, cards)
        case ["swap", card, "with", slot]:
            return f"slot-{seat}-{slot}" if turn.selected == [card] else f"held-{card}"
        case ["peek", owner, slot]:
            return f"slot-{owner}-{slot}"
        case ["row", slot]:
            return f"slot-{seat}-{slot}"
    return "cancel" if turn.play else move


def _towards_play(turn: Turn, move: str, cards: list[str]) -> str:
    if move == turn.play:
        return "play"
    if move == turn.play_of_all:
        return "play-all"
    wanted, chosen = Counter(cards), Counter(turn.selected)
    if chosen < wanted:
        return f"held-{next(iter(wanted - chosen))}"
    return (
        f"held-{cards[0]}" if Counter(turn.after_touching(cards[0])) <= wanted and cards[0] not in chosen else "cancel"
    )
