"""What a player must not miss among the aliens' many lines: all that changes their squad's next turn."""

from collections.abc import Sequence

from markupsafe import Markup

from tablee.core.events import Json
from tablee.display.markup import filled
from tablee.games.crusade.picture.words import HINDRANCES, Words


def news(words: Words, event: Json, seats: Sequence[int]) -> Markup | None:
    match event:
        case {"kind": "turn", "rounds_left": 1, "seat": seat} if seat in seats:
            return words.say("This is your last turn: whoever is still aboard after it is lost.")
        case {"kind": "event_effect", "card": "mothership_communication"}:
            return words.picture.line(event)
        case {"kind": "event_effect", "equipment": _, "seat": seat} if seat in seats:
            return words.picture.line(event)
        case {"kind": "event_effect", "card": card, "seat": seat} if seat in seats and card in HINDRANCES.values():
            return _card(words, card, seat)
        case {"kind": "event_effect", "card": "out_of_ammunition", "figure": {"seat": seat}} if seat in seats:
            return _card(words, "out_of_ammunition", seat)
    return None


def _card(words: Words, card: str, seat: int) -> Markup:
    whose = filled(" ({})", words.picture.who(seat)) if words.game.players > 1 else ""
    return filled("<b>{}</b>{}. {}", words.event(card), whose, words.event_effect(card))


def out_of_play(words: Words, view: Json, seat: int) -> str:
    fates = {figure["status"] for figure in view["figures"] if figure["seat"] == seat}
    if view["stage"] in ("muster", "over") or fates & {"aboard", "docked"}:
        return ""
    if "left" not in fates:
        return words.texts("Your squad has fallen. You still win or lose with the others.")
    return words.texts("Your last marine is off the ship. You still win or lose with the others.")
