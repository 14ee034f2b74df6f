"""Each event in words, with its reason."""

from collections.abc import Sequence

from markupsafe import Markup

from tablee.core.events import Json
from tablee.display import N_, Picture, with_icon
from tablee.games.karts.picture.decks import Decks
from tablee.games.karts.picture.words import AN_ITEM, THE_KART, more_squares
from tablee.games.karts.rules.route import route_of

DEATHS = {
    "landing": N_("{by} lands on {who}, who goes back to {place}."),
    "star": N_("{who} is flattened by {by}’s star, and goes back to {place}."),
    "storm": N_("{who}, still tiny, collides with {by} and goes back to {place}."),
    "hazard": N_("{who} lands on {item}, and goes back to {place}."),
    "shell": N_("{who} is hit by {item} from {by}, and goes back to {place}."),
}
DRAWS = {
    "weak": N_("{who} took a corner and, being first, draws a weak item: {item}."),
    "medium": N_("{who} took a corner and, from mid-field, draws {item}."),
    "strong": N_("{who} took a corner and, being last, draws a strong item: {item}."),
}
USES = {
    "ghost": N_("{who} uses {item}, and is safe from shells for a round."),
    "star": N_("{who} uses {item}, and cannot crash for a round."),
    "storm": N_("{who} calls down {item}: rivals with no star shrink for a round."),
    "mushroom": N_("{who} eats {item}, which doubles the die."),
}
BONUSES = {"queen": N_("{who} kept straight: {squares}."), "jack": N_("{who} took the bend: {squares}.")}
BLOCKS = {
    "toll": N_("{who} stops: the King’s square costs {toll} points."),
    "star": N_("{who} stops: one star cannot get past another."),
    "exact_finish": N_("{who} has points to spare, and stops short of the finish."),
}
SHIELDS = {"star": N_("{who}’s star shrugs off {item}."), "ghost": N_("{who} is a ghost: {item} does no harm.")}
ENDINGS = {
    "star": N_("{who}’s star fades."),
    "ghost": N_("{who} is no longer a ghost."),
    "storm": N_("{who}’s storm blows over."),
}
PLAIN = {
    "dealt": N_("{who} drives {kart}."),
    "toll": N_("{who} pays {toll} points for the King’s square."),
    "dropped": N_("{who} leaves {item} on square {square}."),
    "lap": N_("{who} begins lap {lap} of {laps}."),
    "missed": N_("The shell hits nobody."),
    "empty_deck": N_("{who} took a corner, but no item is left to draw."),
    "surged": N_("Overtaken by {overtaker}, {who} surges by {points}."),
}
SEAT_FACTS = {"seat": "who", "by": "by", "victim": "victim", "overtaker": "overtaker"}


def line(picture: Picture, decks: Decks, event: Json) -> Markup | None:
    wording = _wording(event)
    if event["kind"] == "drew" and not decks.are_graded:
        wording = N_("{who} took a corner, and draws {item}.")
    elif event["kind"] == "lap" and event["lap"] == picture.game.options["laps"]:
        wording = N_("{who} begins the last lap.")
    return picture.say(wording, **_facts(picture, event)) if wording else None


def news(picture: Picture, decks: Decks, event: Json, seats: Sequence[int]) -> Markup | None:
    """What a kart of these seats has lost, unless it was to another of theirs."""
    match event:
        case {"kind": "died", "seat": loser, "by": by} | {"kind": "stole", "victim": loser, "seat": by, "item": str()}:
            return line(picture, decks, event) if loser in seats and by not in seats else None
    return None


def item_phrase(picture: Picture, item: str) -> Markup:
    return with_icon(picture.texts(AN_ITEM[item]), f"k-{item}", "-20 -20 40 40")


def _wording(event: Json) -> str | None:
    match event:
        case {"kind": "rolled", "shrunk": True}:
            return N_("{who} rolls {die}, which the storm halves to {points}.")
        case {"kind": "rolled", "doubled": doubled}:
            return N_("{who} rolls {die}, doubled to {points}.") if doubled else N_("{who} rolls {die}.")
        case {"kind": "died", "cause": cause}:
            return DEATHS.get(cause) or DEATHS["shell" if cause.endswith("_shell") else "hazard"]
        case {"kind": "used", "item": "mushroom", "before_roll": False}:
            return N_("{who} eats {item}, too late for it to help.")
        case {"kind": "used", "item": item}:
            return USES.get(item, N_("{who} throws {item}."))
        case {"kind": "cleared", "cause": cause} if cause != "landing":
            return N_("{by}’s star sweeps away {item}.") if cause == "star" else N_("The shell destroys {item}.")
        case {"kind": "dodge", "escaped": escaped}:
            return N_("{who} rolls {die}, and dodges.") if escaped else N_("{who} rolls {die}: too low to dodge.")
        case {"kind": "stole", "item": None}:
            return N_("{who}’s ghost finds nothing to take from {victim}.")
        case {"kind": "stole"}:
            return N_("{who}’s ghost takes {item} from {victim}.")
    for kind, key, wordings in (
        ("drew", "deck", DRAWS),
        ("bonus", "kart", BONUSES),
        ("blocked", "cause", BLOCKS),
        ("spared", "shield", SHIELDS),
        ("wore_off", "item", ENDINGS),
    ):
        if event["kind"] == kind:
            return wordings[event[key]]
    return PLAIN.get(event["kind"])


def _facts(picture: Picture, event: Json) -> Json:
    options = picture.game.options
    facts = {"toll": options["king_toll"], "laps": options["laps"], **event}
    facts.update({name: picture.who(event[key]) for key, name in SEAT_FACTS.items() if event.get(key) is not None})
    item = event.get("item") or event.get("cause", "").removesuffix("_shell")
    if item in AN_ITEM:
        facts["item"] = item_phrase(picture, item)
    if "kart" in event:
        facts["kart"] = picture.texts(THE_KART[event["kart"]])
    if event["kind"] == "bonus":
        facts["squares"] = more_squares(picture.texts, options[f"{event['kart']}_bonus"])
    if event["kind"] == "died":
        inn = route_of(options["laps"]).inn_number(event["to"]) if isinstance(event["to"], str) else None
        facts["place"] = picture.texts("inn {number}", number=inn) if inn else picture.texts("the start")
    return facts
