"""Every step of the game as a number, with its name."""

from typing import Final

from mypy_extensions import i64

from tablee.games.tactik.rules.board import PLACES, RING, written
from tablee.games.tactik.rules.cards import CARDS, JOKER, KINDS, SEVEN, SWAP

# A numbered card's play is `card * SLOTS`, plus the horse's place or FROM_RESERVE.
FROM_RESERVE: Final = PLACES
SLOTS: Final = PLACES + 1
PLAY_SEVEN: Final = SEVEN * SLOTS
PLAY_SWAP: Final = SWAP * SLOTS  # plus `own * RING + other`
JOKER_AS: Final = PLAY_SWAP + RING * RING  # plus the card
DISCARD: Final = JOKER_AS + JOKER  # plus the card
GIVE: Final = DISCARD + KINDS  # plus the card
STEP: Final = GIVE + KINDS  # plus the horse's place
DEAL: Final = STEP + PLACES  # plus the card


def play_name(action: i64) -> str:
    card, place = CARDS[action // SLOTS], action % SLOTS
    if action == PLAY_SEVEN:
        return f"play {card}"
    return f"play {card} start" if place == FROM_RESERVE else f"play {card} on {written(place)}"


def card_played(action: i64) -> i64:
    """The card that a `play` names."""
    return action // SLOTS if action < PLAY_SWAP else SWAP


NAMES: Final[list[str]] = (
    [play_name(action) for action in range(PLAY_SWAP)]
    + [f"play swap on {own} with {other}" for own in range(RING) for other in range(RING)]
    + [f"joker as {card}" for card in CARDS[:JOKER]]
    + [f"discard {card}" for card in CARDS]
    + [f"give {card}" for card in CARDS]
    + [f"step {written(place)}" for place in range(PLACES)]
    + [f"card {card}" for card in CARDS]
)
