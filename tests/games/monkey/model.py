"""The rules again, slowly and plainly, sharing no code with the engine."""

from collections import Counter

KINDS = [*map(str, range(1, 12)), "monkey"]


def face(laid):
    return laid.split("=")[0]


def value(laid):
    return 0 if laid == "monkey" else int(laid.split("=")[-1])


class Model:
    """`game()` yields (player, {step: weight}) and is sent the step made. `notes` lists how cards changed places."""

    def __init__(self, options):
        self.options, self.players = options, options["players"]
        self.beans = [[1] for _ in range(self.players)]
        self.notes = []
        self.steps = self.game()
        self.player, self.offer = next(self.steps)

    def play(self, step):
        self.notes = []
        self.player, self.offer = self.steps.send(step)

    def game(self):
        self.turn = 0
        for number in range(4 if self.options["beans"] else 1):
            if number:
                self.turn = self.ranking[-1]
            yield from self.deal()
            if self.options["beans"]:
                yield from self.settle_beans()
        order = self.ranking
        if self.options["beans"]:
            order = sorted(order, key=lambda seat: -sum(self.beans[seat]))
        self.places = [order.index(seat) + 1 for seat in range(self.players)]
        yield "over", {}

    def settle_beans(self):
        for seat in [self.ranking[0]] * 2 + ([self.ranking[1]] if self.players > 2 else []):
            left = Counter({1: 10, 2: 8, 3: 4}) - Counter(bean for held in self.beans for bean in held)
            step = yield "chance", {f"bean {worth}": copies for worth, copies in left.items()}
            self.beans[seat] = sorted([*self.beans[seat], int(step[-1])])
        del self.beans[self.ranking[-1]][:1]

    def deal(self):
        seats = range(self.players)
        self.deck, self.pile, self.discards, self.out, self.turns = Counter(KINDS * 6), [], [], [], 0
        self.hands, self.rows = [[] for _ in seats], [[""] * 4 for _ in seats]
        depth = self.options["cat_depth"] or {2: 24, 3: 30, 4: 36}.get(self.players, 72)
        self.stock = min(depth, 72 - 7 * self.players)
        self.notes.append(("shuffle", None))
        for seat in seats:
            for _ in range(3):
                self.hands[seat].append((yield from self.card()))
                self.notes.append(("draw", seat, self.hands[seat][-1]))
            for slot in range(4):
                self.rows[seat][slot] = yield from self.card()
        while not self.played_out() and self.turns < self.options["max_rounds"] * self.players:
            seat = self.turn
            again = yield from self.take_turn(seat)
            while self.stock and len(self.hands[seat]) < 3 and seat not in self.out:
                self.hands[seat].append((yield from self.card()))
                self.notes.append(("draw", seat, self.hands[seat][-1]))
                self.stock -= 1
            self.turns += 1
            if not again:
                self.turn = next(other for other in self.from_seat(seat + 1) if other not in self.out)
        self.ranking = self.out + sorted((s for s in self.from_seat(self.turn) if s not in self.out), key=self.left)

    def from_seat(self, first):
        return [(first + step) % self.players for step in range(self.players)]

    def played_out(self):
        return len(self.out) == (self.players - 1 if self.options["play_on"] or self.options["beans"] else 1)

    def left(self, seat):
        return len(self.hands[seat]) + len(self.slots(seat))

    def slots(self, seat):
        return [slot for slot in range(4) if self.rows[seat][slot]]

    def card(self):
        step = yield "chance", {f"card {kind}": copies for kind, copies in self.deck.items() if copies}
        self.deck[step[5:]] -= 1
        return step[5:]

    def fits(self, card):
        top = value(self.pile[-1]) if self.pile else 0
        return card in ("1", "monkey") or (int(card) <= 8 if top == 8 else int(card) >= top)

    def choices(self, seat):
        held = Counter(self.hands[seat])
        monkeys = [["monkey"] * number for number in range(held["monkey"] + 1)]
        animals = [[card] * (n + 1) for card in held if card != "monkey" and self.fits(card) for n in range(held[card])]
        plays = [" ".join(["play", *some, *more]) for some in [[], *animals] for more in monkeys if some or more]
        stuck = held and not plays and not self.stock
        take = ["take"] if stuck or (self.options["free_take"] and self.pile) else []
        rows = [f"row {slot + 1}" for slot in self.slots(seat) if not held and not self.stock]
        return plays + take + rows + ["flip"] * bool(self.stock)

    def take_turn(self, seat):
        verb, *cards = (yield seat, dict.fromkeys(self.choices(seat))).split()
        if verb == "play":
            for card in cards:
                self.hands[seat].remove(card)
                self.notes.append(("play", seat, card))
        elif verb == "flip":
            cards = [(yield from self.card())]
            self.stock -= 1
        elif verb == "row":
            slot = int(cards[0]) - 1
            cards, self.rows[seat][slot] = [self.rows[seat][slot]], ""
            self.notes.append(("turn_over", seat, slot, cards[0]))
        if verb == "take" or not self.fits(cards[0]):
            self.pick_up(seat, self.pile + cards)
            self.pile = []
            return False
        self.lay(cards)
        return (yield from self.resolve(seat))

    def lay(self, cards):
        animal = value(cards[0]) or (value(self.pile[-1]) if self.pile else 0)
        monkey = f"monkey={animal}" if animal else "monkey"
        if self.options["monkey"] == "shifting" and cards[0] != "monkey":
            for index in reversed(range(len(self.pile))):
                if face(self.pile[index]) != "monkey":
                    break
                self.pile[index] = monkey
        self.pile += [monkey if card == "monkey" else card for card in reversed(cards)]

    def pick_up(self, seat, laid):
        for card in map(face, laid):
            self.hands[seat].append(card)
            self.notes.append(("pick_up", seat, card))

    def resolve(self, seat):
        animal = value(self.pile[-1])
        run = [value(laid) for laid in self.pile[-4:]] == [animal] * 4
        if animal == 1 and not run and (self.left(seat) or self.options["last_ant"] == "takes"):
            self.pick_up(seat, [laid for laid in self.pile if value(laid) != 1])
            self.pile = [laid for laid in self.pile if value(laid) == 1]
        if not self.left(seat):
            self.out.append(seat)
        if (run or animal == 11) and not self.played_out():
            self.discards, self.pile = self.discards + [face(laid) for laid in self.pile], []
        if seat in self.out or run:
            return seat not in self.out
        if animal == 2:
            yield from self.trade(seat)
        if animal == 3:
            yield from self.peek(seat)
        return animal == 7

    def trade(self, seat):
        swaps = {f"swap {card} with {slot + 1}": (card, slot) for card in self.hands[seat] for slot in self.slots(seat)}
        if swaps and (step := (yield seat, dict.fromkeys([*swaps, "skip"]))) != "skip":
            card, slot = swaps[step]
            self.notes.append(("trade", seat, slot, card, self.rows[seat][slot]))
            self.hands[seat].remove(card)
            self.hands[seat].append(self.rows[seat][slot])
            self.rows[seat][slot] = card

    def peek(self, seat):
        peeks = {
            f"peek {other} {slot + 1}": (other, slot) for other in range(self.players) for slot in self.slots(other)
        }
        if peeks and (step := (yield seat, dict.fromkeys([*peeks, "skip"]))) != "skip":
            other, slot = peeks[step]
            self.notes.append(("look", other, slot, self.rows[other][slot], seat))
