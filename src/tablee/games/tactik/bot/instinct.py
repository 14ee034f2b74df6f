"""The `strong` bot's instinct: the `normal` bot's best few plays, weighed anew by weights learned in play against it.

It reads no hand but its own.
"""

from typing import Final

from tablee.core.position_keys import NONE
from tablee.evaluation import Tally, Weights
from tablee.games.tactik.bot.evaluation import LONGEST_HOME
from tablee.games.tactik.bot.heuristic import WIDEST_REACH, Scorer, choose, ranked_actions, score_of
from tablee.games.tactik.rules.board import HOME, HORSES, RING
from tablee.games.tactik.rules.cards import BACK, CARDS, HAND, JOKER, KINDS, NUMBERED, Card, remove_card
from tablee.games.tactik.rules.moving import destination
from tablee.games.tactik.rules.plays import landing
from tablee.games.tactik.rules.race import Race
from tablee.games.tactik.rules.steps import (
    DISCARD,
    FROM_RESERVE,
    GIVE,
    JOKER_AS,
    PLAY_SEVEN,
    PLAY_SWAP,
    SLOTS,
    card_played,
    squares_swapped,
)
from tablee.games.tactik.rules.turn import GIVING, JOKER_NAMED, STEPPING

STRETCHES: Final = 14  # of the ring
MOST_MOVES: Final = 6

WEIGHTS: Final = Weights("tablee.games.tactik.bot", "instinct.json")
USUAL: Final = WEIGHTS.trait("the normal bot's move")
SCORE: Final = WEIGHTS.trait("the normal bot's score")
PLAYED: Final = WEIGHTS.trait("card played", KINDS)
DISCARDED: Final = WEIGHTS.trait("card discarded", KINDS)
NAMED: Final = WEIGHTS.trait("card that the joker is", KINDS)
EARLY: Final = WEIGHTS.trait("card spent, by the cards left", KINDS)
STARTED: Final = WEIGHTS.trait("horse started, by those on the ring", HORSES)
STRETCH: Final = WEIGHTS.trait("horse on this stretch", STRETCHES)
DEPTH: Final = WEIGHTS.trait("horse this deep at home", LONGEST_HOME)
ENTERED: Final = WEIGHTS.trait("horse brought home, by those there", HORSES)
CRAMPING: Final = WEIGHTS.trait("room that it leaves the others short of")
DANGER: Final = WEIGHTS.trait("laps at risk: with cards still out, at the last card", 2)
HOMING: Final = WEIGHTS.trait("cards that then take it home: one, two", 2)
WAYS_IN: Final = WEIGHTS.trait("kinds of card that would take it home")
BACKING: Final = WEIGHTS.trait("near the start with a -4 in hand")
HARM: Final = WEIGHTS.trait("laps taken from a rival, by its horses at home", HORSES)
CAPTURED: Final = WEIGHTS.trait("horse sent back: a rival's, its own", 2)
AT_HOME: Final = WEIGHTS.trait("horses at home", HORSES)
CARDS_LEFT: Final = WEIGHTS.trait("cards left", HAND + 1)


def choose_by_instinct(race: Race) -> int:
    actions = moves_to_weigh(race)
    if len(actions) < 2:
        return choose(race)
    tally = Tally(WEIGHTS, len(actions))
    weigh(race, actions, tally)
    return actions[tally.best()]


def moves_to_weigh(race: Race) -> list[int]:
    """The `normal` bot's best first. Gifts and the steps of a seven are left to it."""
    if race.stage is STEPPING or race.stage is GIVING or (race.settings.teams and choose(race) >= GIVE):
        return []
    return [action for action in ranked_actions(race) if action < GIVE][:MOST_MOVES]


def weigh(race: Race, actions: list[int], tally: Tally) -> None:
    scorer, home = Scorer(race, race.player), 0
    for side in race.sides:
        home = max(home, side.horses_home)
    tally.lateness = min(1.0, home / (HORSES - 1))
    tally.count(USUAL)
    best = score_of(scorer, actions[0])
    for number, action in enumerate(actions):
        tally.turn_to(number)
        if number > 0:
            tally.count(SCORE, max(-5.0, (score_of(scorer, action) - best) / 100))
        tally.count(AT_HOME + min(HORSES - 1, race.sides[race.colour].horses_home))
        weigh_move(scorer, action, tally)


def weigh_move(scorer: Scorer, action: int, tally: Tally) -> None:
    race, colour = scorer.race, scorer.race.colour
    rest = race.hands[race.turn].copy()
    if race.stage is not JOKER_NAMED:
        card = CARDS[action - DISCARD] if action >= DISCARD else JOKER if action >= JOKER_AS else card_played(action)
        remove_card(rest, card)
        tally.count((DISCARDED if action >= DISCARD else PLAYED) + card.number)
        tally.count(EARLY + card.number, len(rest) / 2)
    tally.count(CARDS_LEFT + len(rest))
    moved = to = NONE
    if JOKER_AS <= action < DISCARD:
        tally.count(NAMED + action - JOKER_AS)
    elif PLAY_SWAP <= action < JOKER_AS:
        moved, to = squares_swapped(action)
        other = race.colour_on(to)
        weigh_harm(race, other, int(race.distance(other, to) - race.distance(other, moved)), tally)
    elif action < PLAY_SWAP and action != PLAY_SEVEN:
        moved, to = action % SLOTS, landing(race, colour, action)
        weigh_landing(race, moved, to, tally)
    for place in race.horses[colour]:
        if place not in (moved, to):
            weigh_horse(scorer, place, rest, tally)
    if to != NONE:
        weigh_horse(scorer, to, rest, tally)


def weigh_landing(race: Race, moved: int, to: int, tally: Tally) -> None:
    home = race.sides[race.colour].horses_home
    if moved == FROM_RESERVE:
        tally.count(STARTED + len(race.horses[race.colour]) - home)
    elif moved < HOME <= to:
        tally.count(ENTERED + home)
        tally.count(CRAMPING, float(max(0, HORSES - 1 - home - (to - HOME))))
    victim = race.colour_on(to) if to < HOME else NONE
    if victim != NONE:
        tally.count(CAPTURED + int(race.are_allies(race.colour, victim)))
        weigh_harm(race, victim, race.distance(victim, to), tally)


def weigh_harm(race: Race, victim: int, squares: int, tally: Tally) -> None:
    if not race.are_allies(race.colour, victim):
        tally.count(HARM + race.sides[victim].horses_home, 2 * squares / RING)


def weigh_horse(scorer: Scorer, place: int, hand: list[Card], tally: Tally) -> None:
    race, colour = scorer.race, scorer.race.colour
    if place >= HOME:
        tally.count(DEPTH + place - HOME)
        return
    gone = int(race.distance(colour, place))
    tally.count(STRETCH + (gone - 1) * STRETCHES // RING)
    tally.count(DANGER + int(len(hand) == 0), scorer.danger[place] / 20 * (0.5 + gone / RING))
    if gone <= -BACK.squares and (BACK in hand or JOKER in hand):
        tally.count(BACKING)
    if gone + WIDEST_REACH > RING:
        ways = 0
        for card in NUMBERED:
            ways += int(destination(race, colour, place, card.squares) >= HOME)
        tally.count(WAYS_IN, ways / 4)
    cards = cards_to_get_home(race, place, hand)
    if cards > 0:
        tally.count(HOMING + cards - 1)


def cards_to_get_home(race: Race, place: int, hand: list[Card]) -> int:
    """One or two, or else 0."""
    fewest = 0
    for first in range(len(hand)):
        to = destination(race, race.colour, place, hand[first].squares) if hand[first].squares != 0 else NONE
        if to >= HOME:
            return 1
        for second in range(len(hand) if to != NONE else 0):
            if second != first and destination(race, race.colour, to, hand[second].squares) >= HOME:
                fewest = 2
    return fewest
