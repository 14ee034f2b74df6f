"""Every step of the game as a number, with its name."""

from typing import Final

from mypy_extensions import i64

from tablee.games.tactik.rules.board import PLACES, RING, written
from tablee.games.tactik.rules.cards import CARD_NAMES, CARDS, KINDS, SEVEN, SWAP, Card

# A numbered card's play is `card.number * SLOTS`, plus the horse's place or FROM_RESERVE.
FROM_RESERVE: Final = PLACES
SLOTS: Final = PLACES + 1
PLAY_SEVEN: Final = SEVEN.number * SLOTS
PLAY_SWAP: Final = SWAP.number * SLOTS  # plus `own * RING + other`
JOKER_AS: Final = PLAY_SWAP + RING * RING  # plus the card's number
DISCARD: Final = JOKER_AS + KINDS - 1  # plus the card's number
GIVE: Final = DISCARD + KINDS  # plus the card's number
STEP: Final = GIVE + KINDS  # plus the horse's place
DEAL: Final = STEP + PLACES  # plus the card's number


def play_name(action: i64) -> str:
    card, place = CARD_NAMES[action // SLOTS], action % SLOTS
    if action == PLAY_SEVEN:
        return f"play {card}"
    return f"play {card} start" if place == FROM_RESERVE else f"play {card} on {written(place)}"


def card_played(action: i64) -> Card:
    """The card that a `play` names."""
    return CARDS[action // SLOTS] if action < PLAY_SWAP else SWAP


def squares_swapped(action: i64) -> tuple[i64, i64]:
    """The square of the player's horse, and that of the other."""
    return (action - PLAY_SWAP) // RING, (action - PLAY_SWAP) % RING


NAMES: Final[list[str]] = (
    [play_name(action) for action in range(PLAY_SWAP)]
    + [f"play swap on {own} with {other}" for own in range(RING) for other in range(RING)]
    + [f"joker as {card}" for card in CARD_NAMES[:-1]]
    + [f"discard {card}" for card in CARD_NAMES]
    + [f"give {card}" for card in CARD_NAMES]
    + [f"step {written(place)}" for place in range(PLACES)]
    + [f"card {card}" for card in CARD_NAMES]
)
