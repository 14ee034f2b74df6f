"""The `normal` bot: it weighs each play by what it gains, what it risks and what it sets up for the rest of the hand.

It reads no hand but its own. Worth is counted in tenths of a square.
"""

from typing import Final, final

from tablee.core.position_keys import NONE
from tablee.core.rng import Rng
from tablee.games.tactik.rules.board import HOME, HORSES, RING
from tablee.games.tactik.rules.cards import BACK, CARDS, JOKER, NUMBERED, SEVEN_STEPS, SWAP, Card, remove_card
from tablee.games.tactik.rules.moving import destination
from tablee.games.tactik.rules.plays import add_plays, landing
from tablee.games.tactik.rules.race import Race, partner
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
    squares_swapped,
)
from tablee.games.tactik.rules.turn import CHOOSING, EXCHANGED, GIVING, JOKER_NAMED, STEPPING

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
class Scorer:
    """Weighs moves for one seat's side. `danger` is the odds, in hundredths, of being sent back from each square."""

    def __init__(self, race: Race, seat: int) -> None:
        self.race = race
        self.seat = seat
        self.spite = SPITE if race.settings.teams else SPITE // (len(race.sides) - 1)
        self.danger = [0] * RING
        for rival in range(len(race.sides)):
            if not race.are_allies(seat, rival):
                self.add_danger(rival)

    def add_danger(self, rival: int) -> None:
        side = self.race.sides[rival]
        if side.has_reserve:
            self.danger[side.start] += ON_RIVAL_START
        for place in self.race.horses[rival]:
            if place < HOME:
                self.danger[(place + RING + BACK.squares) % RING] += IN_REACH
                for ahead in range(1, min(WIDEST_REACH, RING - self.race.distance(rival, place)) + 1):
                    self.danger[(place + ahead) % RING] += IN_REACH + (IN_REACH_OF_SEVEN if ahead <= SEVEN_STEPS else 0)

    def worth(self, colour: int, place: int) -> int:
        if place < HOME:
            gone = self.race.distance(colour, place)
            return OUT + SQUARE * gone + (NEAR_START if gone <= -BACK.squares else 0)
        to_follow = HORSES - 1
        for other in self.race.horses[colour]:
            if other > place:
                to_follow -= 1
        return AT_HOME + DEEPER * (place - HOME) - IN_THE_WAY * max(0, to_follow - (place - HOME))

    def safe_worth(self, colour: int, place: int) -> int:
        worth = self.worth(colour, place)
        return worth if place >= HOME or self.race.is_pieu(colour, place) else worth * (100 - self.danger[place]) // 100

    def for_us(self, colour: int, worth: int) -> int:
        return worth if self.race.are_allies(self.seat, colour) else -worth * self.spite // 100

    def capture(self, place: int) -> int:
        victim = self.race.colour_on(place) if place < HOME else NONE
        return 0 if victim == NONE else -self.for_us(victim, self.worth(victim, place))

    def prospect(self, colour: int, place: int, hand: list[Card]) -> int:
        """What the best of these cards would do for a horse there, beyond the ordinary."""
        best = 0
        for held in hand:
            if held is JOKER:
                for card in NUMBERED:
                    best = max(best, self.follow_up(colour, place, card, held))
            elif held is not SWAP:
                best = max(best, self.follow_up(colour, place, held, held))
        return best * FOLLOW_UP // 100

    def follow_up(self, colour: int, place: int, card: Card, held: Card) -> int:
        to = destination(self.race, colour, place, card.squares)
        if to == NONE:
            return 0
        return self.worth(colour, to) - self.worth(colour, place) - max(PLAIN_PLAY, KEEP[held.number])

    def standing(self, colour: int, place: int, hand: list[Card]) -> int:
        return self.safe_worth(colour, place) + self.prospect(colour, place, hand)

    def gain(self, colour: int, action: int, hand: list[Card]) -> int:
        """The gain of a `play`, with `hand` left after it."""
        if action == PLAY_SEVEN:
            return self.share_steps(colour, SEVEN_STEPS, hand, [])
        if action >= PLAY_SWAP:
            own, to = squares_swapped(action)
            other = self.race.colour_on(to)
            theirs = self.for_us(other, self.worth(other, own) - self.worth(other, to))
            return self.standing(colour, to, hand) - self.standing(colour, own, hand) + theirs
        place, to = action % SLOTS, landing(self.race, colour, action)
        before = 0 if place == FROM_RESERVE else self.standing(colour, place, hand)
        return self.standing(colour, to, hand) - before + self.capture(to)

    def best_gain(self, colour: int, card: Card, hand: list[Card]) -> int:
        actions: list[int] = []
        add_plays(self.race, colour, card, actions)
        best = WORST
        for action in actions:
            if card is JOKER:
                best = max(best, self.best_gain(colour, CARDS[action - JOKER_AS], hand))
            else:
                best = max(best, self.gain(colour, action, hand))
        return best

    def share_steps(self, colour: int, steps: int, hand: list[Card], movers: list[int]) -> int:
        """The best gain from sharing out steps, each horse taken on its own. `movers` gets those with a share."""
        horses = self.race.horses[colour]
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
        # A horse may be held up only by one that is about to move on, so sharing out fewer steps will do.
        while best[steps] < WORST // 2:
            steps -= 1
        gain = best[steps]
        for index in range(len(horses) - 1, -1, -1):
            if shares[index][steps] > 0:
                movers.append(horses[index])
                steps -= shares[index][steps]
        return gain

    def run_gains(self, colour: int, place: int, steps: int, hand: list[Card]) -> list[int]:
        """What one horse gains by no step, one step, and so on as far as it can go."""
        gains = [0]
        so_far = -self.standing(colour, place, hand)
        while len(gains) <= steps:
            place = destination(self.race, colour, place, 1)
            if place == NONE:
                break
            so_far += self.capture(place)
            gains.append(so_far + self.standing(colour, place, hand))
        return gains


def choose(race: Race) -> int:
    actions = race.actions()
    if len(actions) == 1:
        return actions[0]
    scorer = Scorer(race, race.player)
    if race.stage is STEPPING:
        return best_step(scorer, actions)
    if actions[-1] >= GIVE:
        gift = best_gift(scorer, obliged=race.stage is GIVING)
        if gift is not None:
            return GIVE + gift.number
    best, best_score = actions[0], 2 * WORST
    for action in actions:
        if action < GIVE and (score := score_of(scorer, action)) > best_score:
            best, best_score = action, score
    return best


def ranked_actions(race: Race) -> list[int]:
    """The best first, with gifts among the even plays."""
    actions = race.actions()
    scorer = Scorer(race, race.player)
    scores = {action: score_of(scorer, action) if action < GIVE else 0 for action in actions}
    return sorted(actions, key=lambda action: -scores[action])


def score_of(scorer: Scorer, action: int) -> int:
    race = scorer.race
    hand = race.hands[race.turn]
    if race.stage is JOKER_NAMED:
        return scorer.gain(race.colour, action, hand)
    card = CARDS[action - DISCARD] if action >= DISCARD else JOKER if action >= JOKER_AS else card_played(action)
    rest = hand.copy()
    remove_card(rest, card)
    if action >= DISCARD:
        return -KEEP[card.number] - max(0, scorer.best_gain(race.colour, card, rest))
    if action >= JOKER_AS:
        return scorer.best_gain(race.colour, CARDS[action - JOKER_AS], rest) - KEEP[JOKER.number]
    return scorer.gain(race.colour, action, rest) - KEEP[card.number]


def best_step(scorer: Scorer, actions: list[int]) -> int:
    race = scorer.race
    movers: list[int] = []
    scorer.share_steps(race.colour, race.steps_left, race.hands[race.turn], movers)
    for place in movers:
        if STEP + place in actions:
            return STEP + place
    return actions[-1]


def best_gift(scorer: Scorer, obliged: bool) -> Card | None:
    """The card that the partner can use best and the seat least. None if it had better keep them all."""
    race = scorer.race
    hand = race.hands[scorer.seat]
    own, theirs = race.colour_played_by(scorer.seat), race.colour_played_by(partner(scorer.seat))
    best: Card | None = None
    best_benefit = WORST if obliged else FAIR_TRADE
    for card in hand:
        rest = hand.copy()
        remove_card(rest, card)
        benefit = use_of(scorer, theirs, card, []) - use_of(scorer, own, card, rest)
        if benefit > best_benefit:
            best, best_benefit = card, benefit
    return best


def use_of(scorer: Scorer, colour: int, card: Card, rest: list[Card]) -> int:
    use = max(0, scorer.best_gain(colour, card, rest))
    for other in rest:
        if other is card or (card.starts and other.starts):
            return use // 2
        if card is BACK and other.starts and scorer.race.sides[colour].has_reserve:
            use = max(use, OUT)
    return use


HASTY: Final = 50  # turns in a hundred


def choose_as_novice(race: Race, rng: Rng) -> int:
    """The `easy` bot. It often plays the first card that does some good, where the `normal` bot looks for the best."""
    if race.stage in (CHOOSING, EXCHANGED) and rng.below(100) < HASTY and not is_on_its_last_horse(race):
        scorer = Scorer(race, race.player)
        plain = [action for action in race.actions() if does_some_good(scorer, action)]
        if plain:
            return rng.pick(plain)
    return choose(race)


def is_on_its_last_horse(race: Race) -> bool:
    """Nobody overlooks the card that wins."""
    return race.sides[race.colour].horses_home == HORSES - 1


def does_some_good(scorer: Scorer, action: int) -> bool:
    """Whether it is a plain card's play that gains ground, and sends back no horse of the seat's side."""
    if action >= PLAY_SWAP or action == PLAY_SEVEN:
        return False
    colour = scorer.race.colour
    place, to = action % SLOTS, landing(scorer.race, colour, action)
    return scorer.capture(to) >= 0 and (place == FROM_RESERVE or scorer.worth(colour, to) > scorer.worth(colour, place))
