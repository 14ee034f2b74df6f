"""What the player to move can touch: a gear, and then a destination."""

from tablee.core.state import Sight
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.turn.driving import Driving
from tablee.games.formula.picture.turn.shifting import Shifting
from tablee.games.formula.picture.words import Words

Turn = Shifting | Driving


def turn_of(words: Words, layout: Layout, sight: Sight, focus: str) -> Turn:
    return (Shifting if sight.moves()[0].startswith("gear") else Driving)(words, layout, sight, focus)
