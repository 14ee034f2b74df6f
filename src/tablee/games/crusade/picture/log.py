"""A line of the log for what marines do, and for any attack."""

from collections.abc import Sequence

from markupsafe import Markup

from tablee.core.events import Json
from tablee.display import N_, filled
from tablee.games.crusade.picture import reasons
from tablee.games.crusade.picture.words import Words
from tablee.games.crusade.rules.pieces import HINDRANCES

ROLLS = {
    "shot": N_("{figure} shoots at {target}: {dice}"),
    "cannon": N_("{figure} opens fire with the cannon: {dice}"),
    "plasma": N_("{figure} fires a line of plasma: {dice}"),
    "missile": N_("{figure} fires a missile: {dice}"),
    "melee": N_("{figure} strikes {target}: {dice} against {defence}"),
    "explosion": N_("{figure} blows up: {dice}"),
}
UNMANNED_ROLLS = {
    "shot": N_("The turret shoots at {target}: {dice}"),
    "missile": N_("The trap goes off: {dice}"),
}
LOST_WEAPONS = {
    "cannon": N_("{figure} loses its cannon."),
    "missile": N_("{figure} loses its missiles."),
}


def line(words: Words, event: Json) -> Markup | None:
    return (
        _of_attack(words, event) or _of_squads(words, event) or _of_mission(words, event) or reasons.line(words, event)
    )


def _of_attack(words: Words, event: Json) -> Markup | None:
    figure = words.figure(event["figure"]) if event.get("figure") else ""
    match event:
        case {"kind": "rolled", "weapon": "melee", "target": target, "dice": dice, "defence": []}:
            blow = {"figure": figure, "target": words.figure(target), "dice": words.roll(dice)}
            return words.say("{figure} strikes {target}: {dice}", **blow)
        case {"kind": "rolled", "weapon": weapon, "target": target}:
            return words.say(
                (ROLLS if figure else UNMANNED_ROLLS)[weapon],
                figure=figure,
                target=target and words.figure(target),
                dice=words.roll(event["dice"]),
                defence=words.roll(event["defence"]),
            )
        case {"kind": "rerolled", "dice": dice}:
            return words.say("{figure} rolls a die again: {dice}", figure=figure, dice=words.roll(dice))
        case {"kind": "hit"}:
            return _hit(words, figure, event)
        case {"kind": "disarmed", "weapon": weapon}:
            return words.say(LOST_WEAPONS[weapon], figure=figure)
        case {"kind": "killed", "figure": {"kind": "object"}}:
            return words.say("{figure} is destroyed!", figure=figure)
        case {"kind": "killed", "cause": cause, "points": points} if cause != "lured":
            score = f" ({points:+})".replace("-", "−") if points else ""
            return words.say("{figure} falls{score}.", figure=figure, score=score)
    return None


def _hit(words: Words, figure: str, hit: Json) -> Markup:
    facts = {"figure": figure, "force": hit["force"], "armour": hit["armour"], "lost": hit["lost"]}
    if hit["weapon"] != "melee" and hit["lost"]:
        return words.say("{force} against armour {armour}: {figure} loses {lost} life.", **facts)
    if hit["weapon"] != "melee":
        return words.say("{force} against armour {armour}: {figure} is unhurt.", **facts)
    if hit["figure"]["kind"] == "object":
        return words.say("{figure} loses {lost} life.", **facts) if hit["lost"] else words.say("The blow does no harm.")
    if hit["lost"]:
        return words.say("{figure} is beaten by {force}, and loses {lost} life.", **facts)
    return words.say("A tie: nobody is hurt.")


def _of_squads(words: Words, event: Json) -> Markup | None:
    say = words.say
    figure = words.figure(event["figure"]) if event.get("figure") else ""
    name = "" if event.get("seat") is None else words.picture.who(event["seat"])
    match event:
        case {"kind": "chapter", "chapter": chapter}:
            return say("{name} leads the {chapter}.", name=name, chapter=words.chapter(chapter))
        case {"kind": "promoted", "rank": rank}:
            return say("{name} trades four badges for a rank: {rank}.", name=name, rank=words.rank(rank))
        case {"kind": "mustered"}:
            return say("{name} has a squad ready in the dock.", name=name)
        case {"kind": "turn", "round": number, "rounds_left": 1}:
            return reasons.heading(say("Round {number}, the last: {name}", number=number, name=name))
        case {"kind": "turn", "round": number}:
            return reasons.heading(say("Round {number}: {name}", number=number, name=name))
        case {"kind": "ordered", "order": order}:
            return say(
                "{name} gives the order “{card}”. {effect}",
                name=name,
                card=words.card(order),
                effect=words.effect(order),
            )
        case {"kind": "used", "card": card}:
            return say("Equipment used: {card}.", card=words.card(card))
        case {"kind": "healed", "life": life}:
            return say("{figure} is back to {life} life.", figure=figure, life=life)
        case {"kind": "looked", "hides": kind}:
            return say("The bio-scanner reads: {figure}.", figure=words.figure({"kind": kind, "seat": None}))
        case {"kind": "revealed", "quarry": True}:
            return say("Contact: {figure}. This is your quarry!", figure=figure)
        case {"kind": "revealed"}:
            return say("Contact: {figure}!", figure=figure)
    return None


def _of_mission(words: Words, event: Json) -> Markup | None:
    say = words.say
    figure = words.figure(event["figure"]) if event.get("figure") else ""
    match event:
        case {"kind": "picked_up"}:
            return say("{figure} picks up: {thing}.", figure=figure, thing=words.thing("carry"))
        case {"kind": "dropped"}:
            return say("{figure} drops: {thing}.", figure=figure, thing=words.thing("carry"))
        case {"kind": "objective_met", "objective": objective, "counts": True}:
            return say("Objective met: {goal}", goal=words.written(words.mission[objective]["goal"]))
        case {"kind": "left"}:
            return say("{figure} leaves the ship.", figure=figure)
        case {"kind": "abandoned", "seat": seat}:
            return say("{name} calls off the mission.", name=words.picture.who(seat))
        case {"kind": "lost"}:
            return say("{figure} is left behind.", figure=figure)
    return None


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
