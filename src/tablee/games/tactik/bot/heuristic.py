"""The `normal` bot: it weighs each play by what it gains, what it risks and what it sets up for the rest of the hand.

It reads no hand but its own. Worth is counted in tenths of a square.
"""

from typing import Final, final

from tablee.games.tactik.rules.board import HOME, HORSES, RING, distance
from tablee.games.tactik.rules.cards import BACK, JOKER, NONE, SEVEN_STEPS, SQUARES, SWAP, is_starter, remove
from tablee.games.tactik.rules.moving import destination
from tablee.games.tactik.rules.plays import add_plays
from tablee.games.tactik.rules.race import GIVING, JOKER_NAMED, STEPPING, Course, partner
from tablee.games.tactik.rules.steps import (
    DISCARD,
    FROM_RESERVE,
    GIVE,
    JOKER_AS,
    PLAY_SEVEN,
    PLAY_SWAP,
    SLOTS,
    STEP,
    card_played,
)

WORST: Final = -100_000
SQUARE: Final = 10
OUT: Final = 300  # a horse on the ring, before any distance
NEAR_START: Final = 70  # a -4 from here is almost a lap
AT_HOME: Final = 1050
DEEPER: Final = 25
IN_THE_WAY: Final = 60  # for each square by which a horse at home leaves the others short of room
PLAIN_PLAY: Final = 70  # what any card might bring

# In hundredths.
FOLLOW_UP: Final = 45
SPITE: Final = 100  # shared among the rival sides
IN_REACH: Final = 6
IN_REACH_OF_SEVEN: Final = 6
ON_RIVAL_START: Final = 15
WIDEST_REACH: Final = 12

# What a card is worth unplayed: a later turn may have a better use for it.
KEEP: Final[list[int]] = [20, 20, 25, 20, 40, 45, 90, 60, 70, 80, 90, 120, 300]
FAIR_TRADE: Final = -40


@final
class Judge:
    """Weighs moves for one seat's side. `danger` is the odds, in hundredths, of being sent back from each square."""

    def __init__(self, course: Course, seat: int) -> None:
        self.course = course
        self.seat = seat
        self.spite = SPITE if course.tactik.teams else SPITE // (len(course.horses) - 1)
        self.danger = [0] * RING
        for rival in range(len(course.horses)):
            if not course.are_allies(seat, rival):
                self.add_danger(rival)

    def add_danger(self, rival: int) -> None:
        horses, start = self.course.horses[rival], self.course.tactik.starts[rival]
        if len(horses) < HORSES:
            self.danger[start] += ON_RIVAL_START
        for place in horses:
            if place < HOME:
                self.danger[(place + RING + SQUARES[BACK]) % RING] += IN_REACH
                for ahead in range(1, min(WIDEST_REACH, RING - distance(start, place)) + 1):
                    self.danger[(place + ahead) % RING] += IN_REACH + (IN_REACH_OF_SEVEN if ahead <= SEVEN_STEPS else 0)

    def worth(self, colour: int, place: int) -> int:
        if place < HOME:
            gone = distance(self.course.tactik.starts[colour], place)
            return OUT + SQUARE * gone + (NEAR_START if gone <= -SQUARES[BACK] else 0)
        to_follow = HORSES - 1
        for other in self.course.horses[colour]:
            if other > place:
                to_follow -= 1
        return AT_HOME + DEEPER * (place - HOME) - IN_THE_WAY * max(0, to_follow - (place - HOME))

    def safe_worth(self, colour: int, place: int) -> int:
        worth = self.worth(colour, place)
        return (
            worth if place >= HOME or self.course.is_pieu(colour, place) else worth * (100 - self.danger[place]) // 100
        )

    def for_us(self, colour: int, worth: int) -> int:
        return worth if self.course.are_allies(self.seat, colour) else -worth * self.spite // 100

    def capture(self, place: int) -> int:
        victim = self.course.colour_on(place) if place < HOME else NONE
        return 0 if victim == NONE else -self.for_us(victim, self.worth(victim, place))

    def prospect(self, colour: int, place: int, hand: list[int]) -> int:
        """What the best of these cards would do for a horse there, beyond the ordinary."""
        best = 0
        for held in hand:
            for card in range(0 if held == JOKER else held, min(held + 1, SWAP)):
                to = destination(self.course, colour, place, SQUARES[card])
                if to != NONE:
                    best = max(best, self.worth(colour, to) - self.worth(colour, place) - max(PLAIN_PLAY, KEEP[held]))
        return best * FOLLOW_UP // 100

    def standing(self, colour: int, place: int, hand: list[int]) -> int:
        return self.safe_worth(colour, place) + self.prospect(colour, place, hand)

    def gain(self, colour: int, action: int, hand: list[int]) -> int:
        """Of a `play`, with `hand` left after it."""
        if action == PLAY_SEVEN:
            return self.share_steps(colour, SEVEN_STEPS, hand, [])
        if action >= PLAY_SWAP:
            own, to = (action - PLAY_SWAP) // RING, (action - PLAY_SWAP) % RING
            other = self.course.colour_on(to)
            theirs = self.for_us(other, self.worth(other, own) - self.worth(other, to))
            return self.standing(colour, to, hand) - self.standing(colour, own, hand) + theirs
        place = action % SLOTS
        if place == FROM_RESERVE:
            start = self.course.tactik.starts[colour]
            return self.standing(colour, start, hand) + self.capture(start)
        to = destination(self.course, colour, place, SQUARES[action // SLOTS])
        return self.standing(colour, to, hand) - self.standing(colour, place, hand) + self.capture(to)

    def best_gain(self, colour: int, card: int, hand: list[int]) -> int:
        actions: list[int] = []
        add_plays(self.course, colour, card, actions)
        best = WORST
        for action in actions:
            named = action - JOKER_AS
            best = max(best, self.best_gain(colour, named, hand) if named >= 0 else self.gain(colour, action, hand))
        return best

    def share_steps(self, colour: int, steps: int, hand: list[int], movers: list[int]) -> int:
        """The best gain from sharing out steps, each horse taken on its own. `movers` gets those with a share."""
        horses = self.course.horses[colour]
        best = [0] + [WORST] * steps
        shares: list[list[int]] = []
        for place in horses:
            gains = self.run_gains(colour, place, steps, hand)
            share = [0] * (steps + 1)
            for total in range(steps, 0, -1):
                for own in range(1, min(total + 1, len(gains))):
                    if best[total - own] + gains[own] > best[total]:
                        best[total], share[total] = best[total - own] + gains[own], own
            shares.append(share)
        # A horse may be held up only by one that is about to move on, so a plan for fewer steps is still a plan.
        while best[steps] < WORST // 2:
            steps -= 1
        gain = best[steps]
        for index in range(len(horses) - 1, -1, -1):
            if shares[index][steps] > 0:
                movers.append(horses[index])
                steps -= shares[index][steps]
        return gain

    def run_gains(self, colour: int, place: int, steps: int, hand: list[int]) -> list[int]:
        """What one horse gains by no step, one step, and so on as far as it can go."""
        gains = [0]
        so_far = -self.standing(colour, place, hand)
        while len(gains) <= steps:
            place = destination(self.course, colour, place, 1)
            if place == NONE:
                break
            so_far += self.capture(place)
            gains.append(so_far + self.standing(colour, place, hand))
        return gains


def choose(course: Course) -> int:
    actions = course.actions()
    if len(actions) == 1:
        return actions[0]
    judge = Judge(course, course.player)
    if course.stage == STEPPING:
        return best_step(judge, actions)
    if actions[-1] >= GIVE:
        gift = best_gift(judge, obliged=course.stage == GIVING)
        if gift != NONE:
            return GIVE + gift
    best, best_score = actions[0], 2 * WORST
    for action in actions:
        if action < GIVE and (score := score_of(judge, action)) > best_score:
            best, best_score = action, score
    return best


def ranked_actions(course: Course) -> list[int]:
    """The best first, with gifts among the even plays."""
    actions = course.actions()
    judge = Judge(course, course.player)
    scores = {action: score_of(judge, action) if action < GIVE else 0 for action in actions}
    return sorted(actions, key=lambda action: -scores[action])


def score_of(judge: Judge, action: int) -> int:
    course = judge.course
    hand = course.hands[course.turn]
    if course.stage == JOKER_NAMED:
        return judge.gain(course.colour, action, hand)
    card = action - DISCARD if action >= DISCARD else JOKER if action >= JOKER_AS else card_played(action)
    rest = hand.copy()
    remove(rest, card)
    if action >= DISCARD:
        return -KEEP[card] - max(0, judge.best_gain(course.colour, card, rest))
    if action >= JOKER_AS:
        return judge.best_gain(course.colour, action - JOKER_AS, rest) - KEEP[JOKER]
    return judge.gain(course.colour, action, rest) - KEEP[card]


def best_step(judge: Judge, actions: list[int]) -> int:
    course = judge.course
    movers: list[int] = []
    judge.share_steps(course.colour, course.steps_left, course.hands[course.turn], movers)
    for place in movers:
        if STEP + place in actions:
            return STEP + place
    return actions[-1]


def best_gift(judge: Judge, obliged: bool) -> int:
    """The card that the partner can use best and the seat least. NONE if it had better keep them all."""
    course = judge.course
    hand = course.hands[judge.seat]
    own, theirs = course.colour_played_by(judge.seat), course.colour_played_by(partner(judge.seat))
    best, best_benefit = NONE, WORST if obliged else FAIR_TRADE
    for card in hand:
        rest = hand.copy()
        remove(rest, card)
        benefit = use_of(judge, theirs, card, []) - use_of(judge, own, card, rest)
        if benefit > best_benefit:
            best, best_benefit = card, benefit
    return best


def use_of(judge: Judge, colour: int, card: int, rest: list[int]) -> int:
    use = max(0, judge.best_gain(colour, card, rest))
    for other in rest:
        if other == card or (is_starter(card) and is_starter(other)):
            return use // 2
        if card == BACK and is_starter(other) and len(judge.course.horses[colour]) < HORSES:
            use = max(use, OUT)
    return use
