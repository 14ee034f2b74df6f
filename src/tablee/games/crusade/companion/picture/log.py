"""The evening's log."""

from markupsafe import Markup

from tablee.core.events import Json
from tablee.display import N_, filled
from tablee.games.crusade.companion.picture.words import COUNTS, FLAGS, Words

OF_A_FIGURE = {
    "revealed": N_("Contact: {figure}!"),
    "killed": N_("{figure} dies."),
    "perished": N_("{figure} dies, for no points."),
    "unrevealed": N_("{figure} was a mistake."),
    "left": N_("{figure} leaves the ship."),
    "restored": N_("{figure} is back on the boards."),
    "life": N_("{figure} has {life} life."),
}
OF_A_CARD = {
    "played": N_("The {chapter} play “{card}”."),
    "gained": N_("The {chapter} gain “{card}”."),
    "lost": N_("The {chapter} lose “{card}”."),
}


def line(words: Words, event: Json) -> Markup | None:
    say, texts = words.say, words.texts
    match event:
        case {"kind": kind, "figure": figure} if kind in OF_A_FIGURE:
            return say(OF_A_FIGURE[kind], figure=words.figure(figure), life=event.get("life"))
        case {"kind": "lot", "figure": figure}:
            return say("The lot falls on {target}.", target=words.figure(figure))
        case {"kind": "round", "round": number}:
            return filled('<b class="k-round">{}</b>', texts("Round {number}", number=number))
        case {"kind": "event_card", "card": card, "applies": True, "source": source}:
            wording = N_("Event: {card} {effect}") if source == "deck" else N_("From the reserve: {card} {effect}")
            return say(wording, card=filled("<b>{}.</b>", words.event(card)), effect=words.event_effect(card))
        case {"kind": "event_card" | "shelved", "card": card}:
            return say("“{card}” cannot apply, and waits in the reserve.", card=words.event(card))
        case {"kind": "card", "card": card, "chapter": chapter, "fate": fate}:
            return say(OF_A_CARD[fate], chapter=words.chapter(chapter), card=words.card(card))
        case {"kind": "scanned", "total": total, "count": count}:
            return words.picture.say_count(
                "A scan of {total}: {count} blip.", "A scan of {total}: {count} blips.", count, total=total
            )
        case {"kind": "rolled", "dice": dice}:
            return words.roll([(die, face) for die, face in dice])
        case {"kind": "switched", "flag": flag, "on": on}:
            return filled("{}." if on else "<s>{}</s>", texts(FLAGS[flag]))
        case {"kind": "corrected", "count": count, "value": value}:
            return say("Corrected. {what}: {value}.", what=texts(COUNTS[count]), value=words.signed(value))
    return None
