"""Every step of the game as a number, with its name. Slots count from 0 here, and from 1 in names."""

from typing import Final

from mypy_extensions import i64

from tablee.games.monkey.rules.cards import ANT, CARDS, COPIES, MONKEY, SLOTS, TIGER

MOST_SEATS: Final = 6
WITH_MONKEYS: Final = 7  # an animal is played with none to six

FLIP: Final = 0
TAKE: Final = 1
SKIP: Final = 2
ROW: Final = 3  # plus the slot
CARD: Final = 6  # plus the card
BEAN: Final = 18  # plus its worth
PEEK: Final = 22  # see peek_step
SWAP: Final = 46  # see swap_step
MONKEYS: Final = 93  # plus how many are played alone
PLAY: Final = 100  # see play_step


def peek_step(seat: i64, slot: i64) -> i64:
    return PEEK + seat * SLOTS + slot


def swap_step(card: i64, slot: i64) -> i64:
    return SWAP + (card - ANT) * SLOTS + slot


def play_step(animal: i64, copies: i64, monkeys: i64) -> i64:
    return PLAY + ((animal - ANT) * COPIES + copies - 1) * WITH_MONKEYS + monkeys


NAMES: Final[list[str]] = (
    ["flip", "take", "skip"]
    + [f"row {slot + 1}" for slot in range(SLOTS)]
    + [f"card {name}" for name in CARDS[ANT:]]
    + [f"bean {worth}" for worth in (1, 2, 3)]
    + [f"peek {seat} {slot + 1}" for seat in range(MOST_SEATS) for slot in range(SLOTS)]
    + [f"swap {name} with {slot + 1}" for name in CARDS[ANT:] for slot in range(SLOTS)]
    + ["play" + f" {CARDS[MONKEY]}" * monkeys for monkeys in range(1, COPIES + 1)]
    + [
        "play" + f" {animal}" * copies + f" {CARDS[MONKEY]}" * monkeys
        for animal in range(ANT, TIGER + 1)
        for copies in range(1, COPIES + 1)
        for monkeys in range(WITH_MONKEYS)
    ]
)
