"""Each move in words, for the plain list and for screen readers."""

from string import ascii_lowercase

from tablee.display import N_
from tablee.games.crusade.picture.words import DIRECTIONS, NAMES, Words
from tablee.games.crusade.rules.figures import SIDES, names_of

WHOLE = {
    "end": N_("End the turn"),
    "abandon": N_("End the mission"),
    "done": N_("Finish with this marine"),
    "leave": N_("Leave the ship"),
    "keep": N_("Keep"),
    "take rank": N_("Trade four badges for a rank"),
    "take ready_made": N_("Take the ready-made squad"),
}
VERBS = {
    "take": N_("Take: {what}"),
    "gain": N_("Take: {what}"),
    "order": N_("Order: {what}"),
    "use": N_("Use: {what}"),
    "select": N_("Choose: {what}"),
    "to": N_("Go to {what}"),
    "open": N_("Open the door {what}"),
    "shoot": N_("Shoot: {what}"),
    "melee": N_("Strike: {what}"),
    "hit": N_("Hit: {what}"),
    "look": N_("Scan: {what}"),
    "board": N_("Scan: {what}"),
    "reroll": N_("Roll die {what} again"),
}


def label(words: Words, move: str) -> str:
    if move in WHOLE:
        return words.texts(WHOLE[move])
    verb, _, name = move.partition(" ")
    return words.texts(VERBS[verb], what=_named(words, verb, name))


def _named(words: Words, verb: str, name: str) -> str:
    if name.startswith(tuple(names_of(SIDES))) and (number := name.lstrip(ascii_lowercase)).isdigit():
        figure = words.figures.get(name)
        return f"{words.kind(figure['kind'])} #{number}, {figure['square']}" if figure else f"#{number}"
    if verb == "board":
        return f"{name}, {words.board(int(name) - 1)}"
    if verb in ("take", "gain", "order", "use"):
        return words.kind(name) if name in NAMES else words.card(name)
    return words.texts(DIRECTIONS[name]) if name in DIRECTIONS else name
