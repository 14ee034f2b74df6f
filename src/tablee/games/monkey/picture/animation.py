"""Each event as cards that fly across the table."""

from tablee.core.events import Json
from tablee.display import Cue, hit, meanwhile, pause, toss, tumble, vanish
from tablee.games.monkey.picture.cards import art_of

FLIGHT_MS = 460
STAGGER_MS = 70
DEALT_MS = 45
NOTICED_MS = 500
SHOWN_MS = 900
READ_MS = 1800
MOST_IN_FLIGHT = 7
SMALL, LARGE = 64, 112


def cues(event: Json, viewer: int | None) -> list[Cue]:
    hand = f"hand-{event.get('seat')}"
    match event:
        case {"kind": "dealt", "seat": seat}:
            target = f"slot-{seat}-{event['slot']}" if "slot" in event else hand
            return [meanwhile(toss(art_of(None), "stock", target, FLIGHT_MS, SMALL)), pause(DEALT_MS)]
        case {"kind": "drew"}:
            return _fly([event.get("card")], "stock", hand, SMALL, FLIGHT_MS * 2 // 3)
        case {"kind": "played", "cards": cards}:
            start, leaving = _source(event)
            landing = [_on_top(art_of(cards[-1])), vanish("pile-size"), vanish("demand")]
            is_news = event["seat"] != viewer or event["source"] != "hand"
            return [*leaving, *_fly(cards, start, "pile", LARGE), *landing, pause(NOTICED_MS if is_news else 150)]
        case {"kind": "failed", "card": card}:
            start, leaving = _source(event)
            shown = toss(art_of(card), start, "pile", SHOWN_MS + NOTICED_MS, LARGE)
            return [*leaving, shown, hit(), meanwhile(toss(art_of(card), "pile", hand, FLIGHT_MS, SMALL))]
        case {"kind": "took", "cards": cards, "cause": cause}:
            return [*_sweep(), *([] if cause == "ant" else [_on_top("m-gap")]), *_fly(cards, "pile", hand)]
        case {"kind": "cleared", "cards": cards}:
            return [pause(250), hit(), *_sweep(), _on_top("m-gap"), *_fly(cards[::-1], "pile", "discards")]
        case {"kind": "traded", "seat": seat, "slot": slot}:
            place = f"slot-{seat}-{slot}"
            given = toss(art_of(event.get("gave")), hand, place, SHOWN_MS, SMALL)
            return [meanwhile(given), toss(art_of(event.get("got")), place, hand, SHOWN_MS, SMALL)]
        case {"kind": "peeked", "owner": owner, "slot": slot}:
            place = f"slot-{owner}-{slot}"
            seen = [toss(art_of(event["card"]), place, place, SHOWN_MS, LARGE)] if "card" in event else []
            return [toss("m-eye", "pile", place, SHOWN_MS, SMALL // 2), *seen]
    return _signs(event["kind"], hand)


def _signs(kind: str, hand: str) -> list[Cue]:
    """What moves no animal."""
    match kind:
        case "again":
            return [toss("m-again", "pile", hand, FLIGHT_MS, SMALL)]
        case "cat":
            return [toss("m-card-cat", "stock", "stock", READ_MS, LARGE * 3 // 2)]
        case "bean_won":
            return [toss("m-bean", "pile", hand, SHOWN_MS, SMALL)]
        case "bean_lost":
            return [toss("m-bean", hand, "pile", SHOWN_MS, SMALL)]
        case "ranked":
            return [pause(READ_MS), *_sweep(), _on_top("m-gap")]
        case "began" | "out" | "over":
            return [pause(600)]
    return []


def _source(event: Json) -> tuple[str, list[Cue]]:
    """The id of the place that a card comes from, and what empties that place."""
    seat = event["seat"]
    match event["source"].split():
        case ["row", slot]:
            return f"slot-{seat}-{slot}", [vanish(f"slot-{seat}-{slot}")]
        case ["stock"]:
            return "stock", []
    return f"hand-{seat}", []


def _fly(cards: list[str | None], start: str, end: str, size: int = SMALL, ms: int = FLIGHT_MS) -> list[Cue]:
    *first, last = [toss(art_of(card), start, end, ms, size) for card in cards[:MOST_IN_FLIGHT]]
    return [*[cue for flight in first for cue in (meanwhile(flight), pause(STAGGER_MS))], last]


def _sweep() -> list[Cue]:
    """All that speaks of the pile goes with it."""
    return [vanish(part) for part in ("under", "pile-size", "demand")]


def _on_top(art: str) -> Cue:
    return tumble("top", [art], 0)
