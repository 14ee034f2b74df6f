"""A game whose odds are known, written as an outside game would be, and with no study."""

import tablee

PASS, BOOST, TICKET = 0, 1, 2


class RaffleState(tablee.State):
    """Each seat may double its tickets. Seat 0 has `edge` of them and the others one; then one is drawn."""

    def __init__(self, game, choices, drawn=None):
        super().__init__(game)
        self.choices, self.drawn = choices, drawn
        self.settle()

    def settle(self):
        waiting = len(self.choices) if len(self.choices) < self.game.players else tablee.CHANCE
        self.player = waiting if self.drawn is None else tablee.OVER

    def actions(self):
        return [PASS, BOOST] if self.player >= 0 else [action for action, _ in self.chances()]

    def chances(self):
        tickets = [(1 + boost) * (1 if seat else self.game.options["edge"]) for seat, boost in enumerate(self.choices)]
        return list(enumerate(tickets, TICKET)) if self.player == tablee.CHANCE else []

    def name(self, action):
        return ["pass", "boost"][action] if action < TICKET else f"ticket {action - TICKET}"

    def perform(self, action):
        if action >= TICKET:
            self.drawn = action - TICKET
        else:
            self.choices = [*self.choices, action]
            self.tell(self.name(action))
        self.settle()

    def copy(self):
        return RaffleState(self.game, self.choices, self.drawn)

    def position(self):
        return {"choices": self.choices, "drawn": self.drawn}

    def result(self):
        seats = range(self.game.players)
        winners = list(seats[self.drawn % 2 :: 2]) if self.game.options["teams"] else [self.drawn]
        reason = "max_rounds" if self.drawn == 1 and self.game.options["limit"] else "drawn"
        places = [1 if seat in winners else 2 for seat in seats]
        return {"winners": winners, "places": places, "points": None, "reason": reason}


class Raffle(tablee.Game):
    def setup(self, position):
        return RaffleState(self, [])

    def heuristic(self, state, rng):
        return BOOST


class Timid(tablee.Bot):
    def choose(self, sight):
        return PASS


RAFFLE = tablee.GameSpec(
    id="raffle",
    title="Raffle",
    summary="One ticket wins.",
    credit="Made up for the tests.",
    game=Raffle,
    options=[
        tablee.Number(name="players", label="Players", help="How many seats.", low=1, high=4, default=4),
        tablee.Number(name="edge", label="Edge", help="The first seat’s tickets.", low=1, high=9, default=1),
        tablee.Flag(name="teams", label="Teams", help="Seats that face each other win together."),
        tablee.Flag(name="limit", label="Limit", help="The second seat’s wins count as cut short."),
    ],
)
