"""The `easy` bot. It often plays the first card that does some good, where the `normal` bot looks for the best."""

from typing import Final

from tablee.core.rng import Rng
from tablee.games.tactik.bot.heuristic import Scorer, choose
from tablee.games.tactik.rules.board import HORSES
from tablee.games.tactik.rules.plays import landing
from tablee.games.tactik.rules.race import Race
from tablee.games.tactik.rules.steps import FROM_RESERVE, PLAY_SEVEN, PLAY_SWAP, SLOTS
from tablee.games.tactik.rules.turn import CHOOSING, EXCHANGED

HASTY: Final = 50  # turns in a hundred


def choose_as_novice(race: Race, rng: Rng) -> int:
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
