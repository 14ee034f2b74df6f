"""A tiny game with a secret, written as an outside game would be: interpreted, on what `tablee` exports."""

import tablee

PASS, RAISE, CARD = 0, 1, 2
NAMES = ["pass", "raise", "card 0", "card 1", "card 2"]
DECK = [(CARD, 3), (CARD + 1, 2), (CARD + 2, 1)]
BETS = 6


class DuelState(tablee.State):
    """Each seat is dealt a secret card, then they bet in turn. The best sum of card and raises wins."""

    def __init__(self, game, cards, bets):
        super().__init__(game)
        self.cards = cards
        self.bets = bets
        self.settle()

    def settle(self):
        if len(self.cards) < self.game.players:
            self.player = tablee.CHANCE
        else:
            self.player = tablee.OVER if len(self.bets) >= BETS else len(self.bets) % self.game.players

    def actions(self):
        if self.player == tablee.CHANCE:
            return [card for card, _ in DECK]
        return [] if self.player == tablee.OVER else [PASS, RAISE]

    def chances(self):
        return DECK.copy() if self.player == tablee.CHANCE else []

    def name(self, action):
        return NAMES[action]

    def perform(self, action):
        if self.player == tablee.CHANCE:
            seat = len(self.cards)
            self.cards.append(action - CARD)
            self.confide("dealt", (seat,), {"card": action - CARD}, seat=seat)
        else:
            self.bets.append(action)
            self.tell("bet", seat=self.player, raised=action == RAISE)
        self.settle()

    def copy(self):
        return type(self)(self.game, self.cards.copy(), self.bets.copy())

    def position(self):
        return {"cards": self.cards.copy(), "bets": self.bets.copy()}

    def result(self) -> tablee.Outcome:
        points = [card + sum(self.bets[seat :: self.game.players]) for seat, card in enumerate(self.cards)]
        places = [1 + sum(other > own for other in points) for own in points]
        winners = [seat for seat, place in enumerate(places) if place == 1]
        return {"winners": winners, "places": places, "points": points, "reason": "showdown"}

    def knows(self, seat, holder):
        return seat == holder or self.player == tablee.OVER

    def describe(self, seat):
        cards = [card if self.knows(seat, holder) else None for holder, card in enumerate(self.cards)]
        return {"cards": cards, "bets": self.bets.copy()}

    def resample(self, seat, rng):
        cards = [card if self.knows(seat, holder) else self.guess(card, rng) for holder, card in enumerate(self.cards)]
        return type(self)(self.game, cards, self.bets.copy())

    def guess(self, hidden_card, rng):
        return rng.weighted(DECK) - CARD


class Duel(tablee.Game):
    @property
    def action_bound(self):
        return len(NAMES)

    def setup(self, position):
        cards = [card.number(0, len(DECK) - 1) for card in position["cards"].items(self.players)]
        bets = [bet.number(PASS, RAISE) for bet in position["bets"].items(BETS)]
        return self.state_at(cards, bets)

    def state_at(self, cards, bets):
        return DuelState(self, cards, bets)

    def heuristic(self, state, rng):
        return RAISE


DUEL = tablee.GameSpec(
    id="duel",
    title="Duel",
    summary="One card each, and a few bets.",
    credit="Made up for the tests.",
    game=Duel,
    options=[tablee.Number(name="players", label="Players", help="How many seats.", low=2, high=3, default=2)],
    secrets=True,
)
