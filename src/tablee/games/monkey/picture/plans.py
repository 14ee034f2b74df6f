"""A whole plan in a line, as in "Play Mongoose (7), then play Tiger (11), clearing the pile"."""

from collections.abc import Sequence

from tablee.core.events import Json
from tablee.core.state import Sight
from tablee.display import Picture, tried
from tablee.games.monkey.picture.cards import fits, name_of, odds_of_draw


def label(picture: Picture, sight: Sight, plan: Sequence[str]) -> str:
    sample, line = sight.sample(0), ""
    for move in plan:
        view = sample.view(sight.seat)
        facts = {event["kind"]: event for event in tried(sample, move)}
        words = _move(picture, view, move, facts)
        line = picture.texts("{first}, then {next}", first=line, next=words[0].lower() + words[1:]) if line else words
    return line


def _move(picture: Picture, view: Json, move: str, facts: Json) -> str:
    texts, named = picture.texts, picture.label(move)
    match move.split():
        case ["flip"]:
            return f"{named} ({texts('{odds}% to fit', odds=odds_of_draw(view)).lower()})"
        case ["skip"]:
            return texts("Make no trade") if view["stage"] == "trading" else texts("Look at no card")
        case ["row", slot]:
            card = view["seats"][view["turn"]]["row"][int(slot) - 1]["card"]
            if not card:  # what the sample made of it is a guess
                return named
            named = texts("{move}: {card}", move=named, card=name_of(picture, card))
            if not fits(card, view["pile"]):
                return texts("{move}, which does not fit", move=named)
    return _with_effect(picture, named, facts)


def _with_effect(picture: Picture, named: str, facts: Json) -> str:
    texts = picture.texts
    if "out" in facts:
        return texts("{move}, and go out", move=named)
    if "cleared" in facts:
        return texts("{move}, clearing the pile", move=named)
    if "took" in facts:
        taken = len(facts["took"]["cards"])
        return texts.plural("{move}, taking {count} card", "{move}, taking {count} cards", taken, move=named)
    return named
