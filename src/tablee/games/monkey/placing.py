"""Finding places for cards that may each lie only in some of them: a matching, made by lot."""

from typing import final

from mypy_extensions import i64

from tablee.core.bits import bit, count_bits, nth_bit
from tablee.core.rng import Rng


@final
class Placing:
    """Places are numbered, and a set of them is a word with a bit for each. `room` is how many more cards each takes.

    A card that finds its places full moves another aside, which may move a third. So if all the cards can be placed,
    they are, without ever starting again: no place is tried twice for one card.
    """

    def __init__(self, room: list[int], rng: Rng) -> None:
        self.room = room
        self.rng = rng
        self.cards: list[int] = []
        self.allowed: list[int] = []
        self.places: list[int] = []
        self.tried: i64 = 0

    def add(self, card: i64, allowed: i64, wanted: i64) -> bool:
        """Put the card where it is allowed, so that one more lies in the `wanted` places. False if that cannot be."""
        place = self.make_room(allowed, wanted)
        if place < 0:
            return False
        self.cards.append(card)
        self.allowed.append(allowed)
        self.places.append(place)
        self.tried = 0
        return True

    def make_room(self, allowed: i64, wanted: i64) -> i64:
        """The place that a card may now take, or -1."""
        untried = allowed & ~self.tried
        if untried == 0:
            return -1
        self.tried |= untried
        place = self.take_room(untried & wanted)
        if place >= 0:
            return place
        for index in range(len(self.places)):
            place = self.places[index]
            if untried & bit(place) != 0:
                elsewhere = self.make_room(self.allowed[index], wanted)
                if elsewhere >= 0:
                    self.places[index] = elsewhere
                    return place
        return -1

    def take_room(self, among: i64) -> i64:
        """Every free space is as likely as another. -1 if there is none."""
        spaces: list[int] = []
        for rank in range(count_bits(among)):
            place = nth_bit(among, rank)
            spaces += [place] * self.room[place]
        if not spaces:
            return -1
        place = self.rng.pick(spaces)
        self.room[place] -= 1
        return place
