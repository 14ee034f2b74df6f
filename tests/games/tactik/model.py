"""The rules, slowly and plainly. It shares nothing with the engine."""

import copy
from collections import Counter

CARDS = ["1", "2", "3", "-4", "5", "6", "7", "8", "9", "10", "12", "swap", "joker"]


def deck(jokers):
    return Counter({**dict.fromkeys(CARDS, 4), "joker": jokers})


class Board:
    """`ring` maps a square to a colour, and `homes` holds each colour's numbers from 1."""

    def __init__(self, options):
        self.options = options
        self.starts = [0, 28] if options["players"] == 2 else [0, 14, 28, 42][: options["players"]]
        self.ring, self.homes, self.pieus = {}, [set() for _ in self.starts], set()

    def copy(self):
        twin = copy.copy(self)
        twin.ring, twin.homes, twin.pieus = dict(self.ring), [set(home) for home in self.homes], set(self.pieus)
        return twin

    def horses(self, colour):
        on_ring = sorted(square for square, owner in self.ring.items() if owner == colour)
        return on_ring + [f"h{number}" for number in sorted(self.homes[colour])]

    def fits(self, colour, first, last):
        return last <= self.options["home"] and not self.homes[colour] & set(range(first, last + 1))

    def walk(self, colour, at, count):
        if isinstance(at, str):
            number = int(at[1])
            return f"h{number + count}" if count > 0 and self.fits(colour, number + 1, number + count) else None
        for left in range(abs(count), 0, -1):
            if count > 0 and (at + 1) % 56 == self.starts[colour] and self.fits(colour, 1, left):
                return f"h{left}"
            at = (at + (1 if count > 0 else -1)) % 56
            if at in self.pieus:
                return None
        return at

    def moved(self, colour, at, to):
        board = self.copy()
        if isinstance(at, str):
            board.homes[colour].remove(int(at[1]))
        elif at is not None:
            del board.ring[at]
            board.pieus.discard(at)
        elif self.options["pieu"]:
            board.pieus.add(to)
        if isinstance(to, str):
            board.homes[colour].add(int(to[1]))
        else:
            board.ring[to] = colour
        return board

    def swapped(self, own, other):
        board = self.copy()
        board.ring[own], board.ring[other] = self.ring[other], self.ring[own]
        board.pieus.discard(own)
        return board

    def steps(self, colour, left):
        for at in self.horses(colour):
            if (to := self.walk(colour, at, 1)) is not None:
                board = self.moved(colour, at, to)
                if left == 1 or any(board.steps(colour, left - 1)):
                    yield f"step {at}", board

    def plays(self, colour, card):
        """Each move's name, with the board after it."""
        if card == "joker":
            yield from ((f"joker as {other}", self) for other in CARDS[:-1] if any(self.plays(colour, other)))
        elif card == "7":
            if any(self.steps(colour, 7)):
                yield "play 7", self
        elif card == "swap":
            for own in self.ring:
                for other in self.ring:
                    if self.ring[own] == colour != self.ring[other] and other not in self.pieus:
                        yield f"play swap on {own} with {other}", self.swapped(own, other)
        else:
            for at in self.horses(colour):
                if (to := self.walk(colour, at, int(card))) is not None:
                    yield f"play {card} on {at}", self.moved(colour, at, to)
            if card in ("1", "10") and len(self.horses(colour)) < 4 and self.starts[colour] not in self.pieus:
                yield f"play {card} start", self.moved(colour, None, self.starts[colour])


class Model:
    """The whole game as one routine, which yields who is to move and the choices, and is sent the name chosen."""

    def __init__(self, options):
        self.options, self.players = options, options["players"]
        self.exchange = options["exchange"] if options["teams"] else "off"
        self.board = Board(options)
        self.hands = [[] for _ in range(self.players)]
        self.stock, self.discards = deck(options["jokers"]), []
        self.lead = self.turns = self.colour = 0
        self._routine = self.game()
        self.player, self.choices = next(self._routine)

    def play(self, name):
        assert name in self.choices
        self.player, self.choices = self._routine.send(name)

    def game(self):
        while True:
            order = [(self.lead + later) % self.players for later in range(self.players)]
            for seat in order * 4:
                if not +self.stock:
                    self.stock, self.discards = Counter(self.discards), []
                name = yield "chance", {f"card {card}": count for card, count in (+self.stock).items()}
                self.stock[name[5:]] -= 1
                self.hands[seat].append(name[5:])
            if self.exchange == "deal":
                yield from self.trade(order, {})
            for seat in order * 4:
                yield from self.turn(seat)
                self.turns += 1
                won = all(len(self.board.homes[colour]) == 4 for colour in self.side(seat))
                if won or self.turns == self.options["max_rounds"] * self.players:
                    yield "over", {}
            self.lead = order[1]

    def trade(self, givers, gifts):
        for seat in givers:
            gifts[seat] = (yield seat, {f"give {card}" for card in self.hands[seat]})[5:]
        for seat, card in gifts.items():
            self.hands[seat].remove(card)
            self.hands[(seat + 2) % 4].append(card)

    def turn(self, seat):
        mate, hand = (seat + 2) % 4, self.hands[seat]
        self.colour = mate if self.options["teams"] and len(self.board.homes[seat]) == 4 else seat
        gives = {f"give {card}": None for card in hand if self.exchange == "turn" and self.hands[mate]}
        name = yield seat, (boards := self.choices_of(hand)) | gives
        if name in gives:
            yield from self.trade([mate], {seat: name[5:]})
            name = yield seat, (boards := self.choices_of(hand))
        card = "joker" if name.startswith("joker") else name.split()[1]
        hand.remove(card)
        self.discards.append(card)
        if name.startswith("joker"):
            name = yield seat, (boards := dict(self.board.plays(self.colour, name.split()[2])))
        self.board = boards[name]
        for left in range(7, 0, -1) if name == "play 7" else []:
            name = yield seat, (boards := dict(self.board.steps(self.colour, left)))
            self.board = boards[name]

    def choices_of(self, hand):
        boards = {name: board for card in hand for name, board in self.board.plays(self.colour, card)}
        if not (boards and self.options["forced_play"]):
            boards |= {f"discard {card}": self.board for card in hand}
        return boards

    def side(self, seat):
        return [seat, (seat + 2) % 4] if self.options["teams"] else [seat]

    def scores(self):
        def merit(seat):
            home = [56 + number for colour in self.side(seat) for number in self.board.homes[colour]]
            out = [(at - self.board.starts[c]) % 56 + 1 for at, c in self.board.ring.items() if c in self.side(seat)]
            return len(home), sum(home + out)

        merits = [merit(seat) for seat in range(self.players)]
        return [float(each == max(merits)) for each in merits]
