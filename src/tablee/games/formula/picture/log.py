"""Each event in words. Every wear point lost has a line that says why."""

from collections.abc import Sequence

from markupsafe import Markup

from tablee.core.events import Json
from tablee.display import N_, filled
from tablee.games.formula.picture.advanced_words import AdvancedWords
from tablee.games.formula.picture.words import Words

STARTS = {
    "stall": N_("{who} rolls {die} at the start, and stalls."),
    "normal": N_("{who} rolls {die} at the start, and gets away."),
    "great": N_("{who} rolls {die} at the start, and may leap four spaces."),
}
TESTS = {
    "collision": N_("{who} rolls {die} against a collision: {result}."),
    "engine": N_("{who} rolls {die} for the engine: {result}."),
    "residents": N_("{who} rolls {die} among the residents: {result}."),
    "danger": N_("{who} rolls {die} on a danger space: {result}."),
    "holding": N_("{who} rolls {die} over debris: {result}."),
}
LOSSES = {
    "gearbox": N_("{who} loses {points} for skipping gears ({wear} left)."),
    "braking": N_("{who} loses {points} for braking ({wear} left)."),
    "overshoot": N_("{who} loses {points} for overshooting ({wear} left)."),
    "missed_corner": N_("{who} loses {points} for missing the corner ({wear} left)."),
    "collision": N_("{who} loses {points} in a collision ({wear} left)."),
    "engine": N_("{who} loses {points} for straining the engine ({wear} left)."),
    "residents": N_("{who} loses {points} to the angry residents ({wear} left)."),
    "danger": N_("{who} loses {points} on a danger space ({wear} left)."),
}
PART_LOSSES = {
    "gearbox": N_("{who} skips gears: {points} ({left} left)."),
    "braking": N_("{who} brakes: {points} ({left} left)."),
    "blocked": N_("{who} is blocked: {points} ({left} left)."),
    "slipstream": N_("{who} is carried into the corner: {points} ({left} left)."),
    "overshoot": N_("{who} overshoots: {points} ({left} left)."),
    "missed_corner": N_("{who} misses the corner: {points} ({left} left)."),
    "collision": N_("{who} collides: {points} ({left} left)."),
    "engine": N_("{who} strains the engine: {points} ({left} left)."),
    "residents": N_("{who} is hit by the angry residents: {points} ({left} left)."),
    "holding": N_("{who} hits debris: {points} ({left} left)."),
}
ADVANCED = {
    "built": N_("{who} builds a car: {points}."),
    "fitted": N_("{who} takes {tyre}."),
    "spun": N_("{who} spins, and will restart in first gear."),
    "marked": N_("{who} leaves debris on the track."),
    "new_lap": N_("{who} starts lap {lap}."),
    "renewed": N_("{who} gets new tyres."),
    "long_stop": N_("{who} makes a long stop."),
    "repaired": N_("{who} makes a repair: {points} ({left} now)."),
    "fastest": N_("{who} has the best police speed of the cars still racing, and may repair 2 points."),
}
PLAIN = {
    "grid_roll": N_("{who} rolls {die} for the grid."),
    "rolled": N_("{who} rolls {die} in gear {gear}."),
    "nitro": N_("{who} fires the nitro: +{bonus}."),
    "stopped": N_("{who} makes stop {stops} of {due} in {corner}."),
    "lap": N_("{who} starts lap {lap}, and recovers {points}."),
    "clocked": N_("The police clock {who} at {speed}."),
    "rewarded": N_("{who} has the best police speed of the cars still racing, and recovers {points}."),
    "finished": N_("{who} crosses the finish line: {place}."),
    "out": N_("{who} is out of the race."),
}


def line(words: Words, event: Json) -> Markup | None:
    picture = words.picture
    if event["kind"] == "round":
        return filled('<b class="round">{}</b>', words.texts("Round {round} begins", round=event["round"]))
    if event["kind"] == "grid":
        return picture.say("{who} takes pole position.", who=words.car(event["order"][0]))
    if event["kind"] == "sky" and isinstance(words, AdvancedWords):
        return picture.say("The weather die shows {die}. {sky}", die=event["die"], sky=words.about_sky(event["sky"]))
    wording = _wording(event)
    return picture.say(wording, **_facts(words, event)) if wording else None


def news(words: Words, event: Json, seats: Sequence[int]) -> Markup | None:
    """What the black die and the police do to one's own car, its going out, and a change of weather."""
    kind = event["kind"]
    if kind == "sky":
        return line(words, event) if event["was"] not in (None, event["sky"]) else None
    is_news = (
        kind in ("out", "rewarded", "spun")
        or event.get("start") == "stall"
        or (kind == "worn" and event["cause"] in TESTS)
    )
    return line(words, event) if is_news and event["seat"] in seats else None


def _wording(event: Json) -> str | None:
    match event:
        case {"kind": "started", "start": start}:
            return STARTS[start]
        case {"kind": "tested", "test": test}:
            return TESTS[test]
        case {"kind": "worn", "cause": cause, "part": _}:
            return PART_LOSSES[cause]
        case {"kind": "moved", "slipstream": spaces} if spaces:
            return N_("{who} takes a slipstream: +{slipstream}.")
        case {"kind": "moved", "slide": spaces} if spaces:
            return N_("{who} slides on the wet road: +{slide}.")
        case {"kind": "quick_stop", "spaces": 0}:
            return N_("{who} rolls {die} for a quick stop, and must wait for the next round.")
        case {"kind": "quick_stop"}:
            return N_("{who} rolls {die} for a quick stop, and may drive off at once.")
        case {"kind": "worn", "cause": cause}:
            return LOSSES[cause]
        case {"kind": "overshot", "short": 1}:
            return N_("{who} leaves {corner} one stop short, and overshoots by {spaces}.")
        case {"kind": "overshot"}:
            return N_("{who} leaves {corner} {short} stops short.")
    return PLAIN.get(event["kind"]) or ADVANCED.get(event["kind"])


def _facts(words: Words, event: Json) -> Json:
    facts = {
        **event,
        "who": words.car(event["car"]),
        "points": words.points(event.get("lost", 0) + event.get("recovered", 0)),
    }
    if "corner" in event:
        facts["corner"] = words.corner(event["corner"])
    if "place" in event:
        facts["place"] = words.picture.place(event["place"])
    if "hit" in event:
        facts["result"] = words.texts("damage") if event["hit"] else words.texts("no harm")
    return facts | _advanced_facts(words, event) if isinstance(words, AdvancedWords) else facts


def _advanced_facts(words: AdvancedWords, event: Json) -> Json:
    match event:
        case {"part": part, "lost": lost}:
            return {"points": words.parts({part: lost}, "−")}
        case {"part": part}:
            return {"points": words.parts({part: 1}, "+")}
        case {"parts": parts}:
            return {"points": words.parts(parts)}
        case {"tyre": tyre}:
            return {"tyre": words.tyre(tyre).lower()}
    return {}
