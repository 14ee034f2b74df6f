"""The guided first game."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.display import N_
from tablee.games.monkey.picture.cards import run_of, value_of
from tablee.games.monkey.picture.turn import Turn
from tablee.games.monkey.rules.cards import BUFFALO

LESSONS = {
    "goal": N_("Be the first to get rid of all your cards: your hand, then the four face-down ones of your row."),
    "beans": N_("There are four deals. The best places earn beans, and the most beans win."),
    "play": N_("Play an animal at least as high as the top of the pile. Touch one: the star marks a good choice."),
    "confirm": N_("Now play it, with the button or by touching the pile."),
    "copies": N_("Animals of a kind can go together. Each touch adds one more."),
    "flip": N_("No card fits, so try the draw pile. If its card is wrong too, you pick up the whole pile."),
    "ant": N_("Beware of the Ant: it goes on anything, but brings you the pile. Shed it when the pile is small."),
    "monkey": N_("The Monkey goes on anything, and copies the animal. Keep it for when nothing else fits."),
    "buffalo": N_("The Buffalo turns the rule round, for one card: play 8 or lower."),
    "run": N_("Four alike in a row clear the pile, and whoever lays the fourth plays again."),
    "trade": N_("The Sparrow lets you hide a card in your row. A high one will be easy to play at the end."),
    "peek": N_("The Snake shows you one face-down card. The table remembers it for you."),
    "cat": N_("The Black Cat is out: nobody draws any more. If no card of yours fits, you pick up the pile."),
    "row": N_("Your hand is empty. Turn over one row card a turn, and hope that it fits."),
}


def topics(view: Json, turn: Turn | None) -> Iterator[tuple[str, str]]:
    if view["seat"] is not None:
        yield "goal", "#mine"
    if "beans" in view:
        yield "beans", "#mine .beans"
    if turn:
        yield from _of_turn(view, turn)


def _of_turn(view: Json, turn: Turn) -> Iterator[tuple[str, str]]:
    row, hand = f"#row-{view['seat']}", f"#hand-{view['seat']}"
    if turn.stage != "to_play":
        yield ("peek", row) if turn.stage == "peeking" else ("trade", row if turn.selected else hand)
        return
    if turn.play:
        yield "confirm", "#play"
        return
    if value_of(view["pile"]) == BUFFALO:
        yield "buffalo", "#pile"
    elif turn.usable:
        yield "play", hand
    if not turn.usable and "flip" in turn.moves:
        yield "flip", "#stock"
    for card in turn.usable:
        if card in ("1", "monkey"):
            yield "ant" if card == "1" else "monkey", f"#held-{card}"
        if turn.hand.count(card) > 1:
            yield "copies", f"#held-{card}"
    if run_of(view["pile"]) > 1:
        yield "run", "#demand"
    if not view["stock"]:
        yield ("cat", "#stock") if turn.hand else ("row", row)
