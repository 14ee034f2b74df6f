"""What the player to move can touch: a gear, then a destination; and in the advanced game, the work on the car."""

from tablee.core.state import Sight
from tablee.games.formula.picture.advanced_words import AdvancedWords
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.turn.building import BUILD, Building
from tablee.games.formula.picture.turn.driving import NITRO, Driving
from tablee.games.formula.picture.turn.servicing import Servicing
from tablee.games.formula.picture.turn.shifting import Shifting
from tablee.games.formula.picture.words import Words

Turn = Shifting | Driving | Servicing | Building


def turn_of(words: Words, layout: Layout, sight: Sight, focus: str) -> Turn:
    verb = sight.moves()[0].split()[0]
    if isinstance(words, AdvancedWords) and verb not in ("gear", "to", NITRO):
        return (Building if verb == BUILD else Servicing)(words, layout, sight, focus)
    return (Shifting if verb == "gear" else Driving)(words, layout, sight, focus)
