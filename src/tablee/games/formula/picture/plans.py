"""A plan of moves in a player's words, and the focus that shows it: for hints and the review."""

from collections.abc import Sequence

from tablee.core.state import Sight
from tablee.games.formula.picture import framing
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.turn import turn_of
from tablee.games.formula.picture.turn.building import BUILD
from tablee.games.formula.picture.turn.driving import NITRO, SHOW, Driving
from tablee.games.formula.picture.words import Words
from tablee.games.formula.rules.advanced.parts import HOLDING


def label(words: Words, layout: Layout, sight: Sight, plan: Sequence[str]) -> str:
    """A seat with several cars may go straight on to the next, so a plan can hold that car's gear too."""
    own = _first_cars(plan)
    said = turn_of(words, layout, sight, "").plan_label(" ".join(own))
    if len(own) == len(plan):
        return said
    after = sight.sample(0)
    for move in own:
        after.play(move)
    if after.view()["turn"] == sight.view()["turn"]:
        return words.texts("{done} Then: {move}.", done=said, move=words.move(plan[len(own)]))
    number = after.view()["turn"] + 1
    return words.texts("{done} Then no. {number}: {move}.", done=said, number=number, move=words.move(plan[len(own)]))


def focus(words: Words, layout: Layout, sight: Sight, plan: Sequence[str]) -> str:
    """The focus of a touch on that thing, unless the camera would leave it out."""
    touch = " ".join(_first_cars(plan))
    if not touch.startswith(("to ", NITRO)):
        return touch
    turn = Driving(words, layout, sight, touch)
    return touch if framing.shows(turn.box, turn.place(turn.chosen)) else SHOW + touch


def _first_cars(plan: Sequence[str]) -> Sequence[str]:
    if plan[0].startswith(BUILD):
        last = next((at for at, move in enumerate(plan) if move.startswith(f"{BUILD} {HOLDING.name}")), len(plan))
        return plan[: last + 1]
    return plan[:2] if plan[0] == NITRO else plan[:1]
