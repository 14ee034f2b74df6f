"""Each event in words, with its reason."""

from collections.abc import Sequence

from markupsafe import Markup

from tablee.core.events import Json
from tablee.display import N_, Picture, with_icon
from tablee.games.monkey.picture import words
from tablee.games.monkey.picture.cards import face_of, listed
from tablee.games.monkey.rules.cards import BUFFALO, CARDS

PLAYS = {
    "hand": N_("{who} plays {cards}."),
    "stock": N_("{who} tries the draw pile: {cards}, which fits."),
    "row": N_("{who} turns over row card {slot}: {cards}, which fits."),
}
FAILURES = {
    "stock": N_("{who} tries the draw pile: {card}, {fault}."),
    "row": N_("{who} turns over row card {slot}: {card}, {fault}."),
}
PLACES = (N_("first"), N_("second"), N_("third"), N_("fourth"), N_("fifth"))
CLEARINGS = {"run": N_("Four alike in a row: the pile is discarded."), "tiger": N_("The Tiger chases the pile away.")}
REPLAYS = {"run": N_("{who} made the run, and plays again."), "mongoose": N_("The Mongoose lets {who} play again.")}


def line(picture: Picture, event: Json) -> Markup | None:
    if event["kind"] == "took":
        return _picking_up(picture, event)
    wording = _wording(picture, event)
    return picture.say(wording, **_facts(picture, event)) if wording else None


def news(picture: Picture, event: Json, seats: Sequence[int]) -> Markup | None:
    """A deal's ranking, the Black Cat, and going out of a deal that others play on."""
    is_own_exit = event["kind"] == "out" and event["seat"] in seats and picture.game.options["beans"]
    return line(picture, event) if is_own_exit or event["kind"] in ("ranked", "cat") else None


def _picking_up(picture: Picture, event: Json) -> Markup:
    taken, who = len(event["cards"]), picture.who(event["seat"])
    if event["cause"] == "ant":
        return picture.say_count(
            "The Ant brings {who} {count} card.", "The Ant brings {who} {count} cards.", taken, who=who
        )
    return picture.say_count(
        "{who} picks up the pile: {count} card.", "{who} picks up the pile: {count} cards.", taken, who=who
    )


def _wording(picture: Picture, event: Json) -> str | None:
    match event:
        case {"kind": "played" | "failed", "source": source}:
            return (PLAYS if event["kind"] == "played" else FAILURES)[source.split()[0]]
        case {"kind": "cleared" | "again", "cause": cause}:
            return (CLEARINGS if event["kind"] == "cleared" else REPLAYS)[cause]
        case {"kind": "traded", "gave": _}:
            return N_("{who} puts {gave} in place of row card {slot}, and takes {got}.")
        case {"kind": "traded"}:
            return N_("{who} trades row card {slot} for one from the hand.")
        case {"kind": "peeked", "seat": seat, "owner": owner} if seat == owner:
            if "card" in event:
                return N_("{who} looks at their own row card {slot}: {card}.")
            return N_("{who} looks at their own row card {slot}.")
        case {"kind": "peeked", "card": _}:
            return N_("{who} looks at {owner}’s row card {slot}: {card}.")
        case {"kind": "peeked"}:
            return N_("{who} looks at {owner}’s row card {slot}.")
        case {"kind": "skipped", "card": card}:
            return N_("{who} makes no trade.") if card == "2" else N_("{who} looks at no card.")
        case {"kind": "began"} if picture.game.options["beans"]:
            return N_("Deal {deal} of 4: {who} starts.")
        case {"kind": "ranked", "cut_short": True}:
            return N_("The round limit ends deal {deal}: {ranking}.")
    return {
        "began": N_("The cards are dealt: {who} starts."),
        "cat": words.BLACK_CAT,
        "out": N_("{who} has no card left: {place} place!"),
        "ranked": N_("Deal {deal} is over: {ranking}."),
        "bean_won": N_("For {place} place, {who} draws a bean card worth {worth}."),
        "bean_lost": N_("For last place, {who} gives back a bean card worth {worth}."),
    }.get(event["kind"])


def _facts(picture: Picture, event: Json) -> Json:
    facts = dict(event)
    facts.update({name: picture.who(event[key]) for key, name in (("seat", "who"), ("owner", "owner")) if key in event})
    facts.update({key: _cards(picture, [event[key]]) for key in ("card", "gave", "got") if key in event})
    if event["kind"] == "played":
        facts["cards"] = _cards(picture, event["cards"][::-1])
    if "source" in event:
        facts["slot"] = event["source"].removeprefix("row ")
    if "place" in event:
        facts["place"] = picture.texts(PLACES[event["place"] - 1])
    if "ranking" in event:
        facts["ranking"] = Markup(", ").join(map(picture.who, event["ranking"]))
    if event.get("top") == CARDS[BUFFALO]:
        facts["fault"] = picture.texts("too high for the Buffalo")
    elif "top" in event:
        facts["fault"] = picture.texts("too low for the {value}", value=event["top"])
    return facts


def _cards(picture: Picture, cards: list[str]) -> Markup:
    return with_icon(listed(picture, cards), f"m-{face_of(cards[0])}", "0 0 100 100")
