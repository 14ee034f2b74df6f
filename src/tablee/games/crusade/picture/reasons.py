"""The aliens explain themselves: a line for each event card, and for each step of their procedure."""

from collections.abc import Iterator

from markupsafe import Markup

from tablee.core.events import Json
from tablee.display import N_, filled
from tablee.games.crusade.picture.words import Words
from tablee.games.crusade.rules.figures import KINDS, RANKS, named

EVENT_CARD = Markup('<b class="c-event">{}</b><span class="unseen">.</span>')
ADVANCE, TAKE_COVER = 3, 4
PRIORITIES = {
    "heavy": N_("Heavy weapons come first."),
    "bolter": N_("Bolters come before sergeants."),
}
# A reason is said of all marines, of those that it can attack after a move, or of those that it can where it stands.
ALL, IN_REACH, FROM_THERE = range(3)
NEAREST = {
    "heavy": (
        N_("He is the nearest heavy weapon."),
        N_("He is the nearest heavy weapon that it can attack."),
        N_("He is the nearest heavy weapon that it can attack from there."),
    ),
    "bolter": (
        N_("He is the nearest bolter."),
        N_("He is the nearest bolter that it can attack."),
        N_("He is the nearest bolter that it can attack from there."),
    ),
    "sergeant": (
        N_("He is the nearest sergeant."),
        N_("He is the nearest sergeant that it can attack."),
        N_("He is the nearest sergeant that it can attack from there."),
    ),
}
SPARED = {
    "heavy": {
        IN_REACH: N_("It can attack no heavy weapon."),
        FROM_THERE: N_("It can attack no heavy weapon from there."),
    },
    "bolter": {
        IN_REACH: N_("It can attack only sergeants."),
        FROM_THERE: N_("It can attack only sergeants from there."),
    },
}
NOBODY_ELSE = {IN_REACH: N_("It can attack nobody else."), FROM_THERE: N_("It can attack nobody else from there.")}
RULED_OUT = ("out_of_reach", "blinded")
STAYS = {
    "no_marine": N_("{figure} waits: no marine is aboard."),
    "no_nearer": N_("{figure} can get no nearer."),
    "no_target": N_("{figure} has no target left."),
}
STAYS_IN_STEP_FOUR = {
    "no_cover": N_("{figure} finds no cover within reach."),
    "hidden": N_("{figure} is out of sight already."),
}


def heading(text: Markup) -> Markup:
    return filled('<b class="c-phase">{}</b>', text)


def line(words: Words, event: Json) -> Markup | None:
    return _of_procedure(words, event) or _of_cards(words, event)


def _of_procedure(words: Words, event: Json) -> Markup | None:
    say = words.say
    figure = words.figure(event["figure"]) if event.get("figure") else ""
    match event:
        case {"kind": "alien_plan", "figure": {"kind": "blip"}, "target": target}:
            decision = say("{figure} heads for {target}.", figure=figure, target=words.figure(target))
            return _step(words, ADVANCE, decision, _why_him(words, event))
        case {"kind": "alien_plan", "step": step, "target": target}:
            decision = say(_decision(event), figure=figure, target=words.figure(target))
            return _step(words, step, decision, _why_him(words, event), _why_that_attack(words, event))
        case {"kind": "alien_aimed", "why": why, "target": target} if why != "planned":
            aim = say("{figure} takes aim again, at {target}.", figure=figure, target=words.figure(target))
            return aim + " " + _why_him(words, event)
        case {"kind": "moved", "why": "cover"}:
            return _step(words, TAKE_COVER, say("{figure} runs for cover.", figure=figure))
        case {"kind": "alien_stayed", "why": why} if why in STAYS_IN_STEP_FOUR:
            return _step(words, TAKE_COVER, say(STAYS_IN_STEP_FOUR[why], figure=figure))
        case {"kind": "alien_stayed", "why": why} if why in STAYS:
            return say(STAYS[why], figure=figure)
        case {"kind": "alien_stayed", "why": card}:
            return say("{figure} does nothing: {card}.", figure=figure, card=words.event(card))
        case {"kind": "scanned", "board": board, "dice": [first, second], "count": count} if count < first + second:
            return words.picture.say_count(
                "Scan of “{board}”: {total} on the dice, but only {count} blip was left to come.",
                "Scan of “{board}”: {total} on the dice, but only {count} blips were left to come.",
                count,
                board=words.board(board),
                total=first + second,
            )
        case {"kind": "scanned", "board": board, "dice": [first, second], "count": count}:
            return words.picture.say_count(
                "Scan of “{board}”: {first} + {second} on the dice, {count} blip.",
                "Scan of “{board}”: {first} + {second} on the dice, {count} blips.",
                count,
                board=words.board(board),
                first=first,
                second=second,
            )
    return None


def _step(words: Words, step: int, *sentences: str) -> Markup:
    rank = words.texts("Step {step}", step=step)
    return filled('<span class="c-rank">{}</span> {}', rank, Markup(" ").join(filter(None, sentences)))


def _decision(decision: Json) -> str:
    if not decision["attack"] and decision["blinded"]:
        return N_("{figure} cannot attack through the blind grenades, and heads for {target}.")
    if not decision["attack"]:
        return N_("{figure} cannot attack yet, and heads for {target}.")
    if decision["step"] == ADVANCE:
        return N_("{figure} has opened the door, and attacks {target}.")
    return (
        N_("{figure} moves to attack {target}.")
        if decision["steps"]
        else N_("{figure} can attack {target} without moving.")
    )


def _why_him(words: Words, choice: Json) -> str:
    return " ".join(words.texts(reason) for reason in _reasons(choice))


def _reasons(choice: Json) -> Iterator[str]:
    rank, why = choice["rank"], choice["why"]
    among = IN_REACH if choice.get("may_move") else FROM_THERE
    ruled_out = {
        named(each["figure"]["kind"], KINDS).rank.number for each in choice["over"] if each["why"] in RULED_OUT
    }
    if any(other["why"] == "blinded" for other in choice["over"]):
        yield N_("Blind grenades hide another squad.")
    if why == "only":
        yield NOBODY_ELSE[among] if choice["over"] else N_("No other marine is aboard.")
        return
    if higher := [each for each in ruled_out if each < named(rank, RANKS).number]:
        yield SPARED[RANKS[max(higher)].name][among]
    if why == "priority":
        yield PRIORITIES[rank]
    if why == "reading_order":
        yield N_("Of equal targets, he is first from the top left.")
    elif named(rank, RANKS).number in ruled_out:
        yield NEAREST[rank][among]
    elif why == "nearest":
        yield NEAREST[rank][ALL]


def _why_that_attack(words: Words, decision: Json) -> str:
    if decision["attack_why"] == "tie":
        return words.texts("Shot and melee are equal, so it shoots.")
    if decision["attack_why"] != "higher":
        return ""
    means = {
        "best": words.number(max(decision["means"].values())),
        "other": words.number(min(decision["means"].values())),
    }
    if decision["attack"] == "melee":
        return words.texts("Melee averages {best}, a shot {other}.", **means)
    return words.texts("A shot averages {best}, melee {other}.", **means)


def _of_cards(words: Words, event: Json) -> Markup | None:
    say = words.say
    figure = words.figure(event["figure"]) if event.get("figure") else ""
    card = EVENT_CARD.format(words.event(event["card"])) if "card" in event else ""
    match event:
        case {"kind": "alien_phase"}:
            return heading(say("The aliens’ turn"))
        case {"kind": "event_card", "source": "deck", "applies": True}:
            return say("Event: {card} {effect}", card=card, effect=words.event_effect(event["card"]))
        case {"kind": "event_card", "applies": True}:
            return say("From the reserve: {card} {effect}", card=card, effect=words.event_effect(event["card"]))
        case {"kind": "event_card", "source": "deck"}:
            return say("Event: {card} It cannot apply now, and goes to the reserve.", card=card)
        case {"kind": "event_card"}:
            return say("From the reserve: {card} It cannot apply now, and goes back.", card=card)
        case {"kind": "event_effect"}:
            effect = _effect(words, event)
            return effect and card + " " + effect
        case {"kind": "lured", "die": die, "turned": True}:
            return say("{figure} rolls {dice} and changes sides!", figure=figure, dice=words.roll([("heavy", die)]))
        case {"kind": "lured", "die": die}:
            return say("{figure} rolls {dice} and stays loyal.", figure=figure, dice=words.roll([("heavy", die)]))
        case {"kind": "appeared"}:
            return say("{figure} appears!", figure=figure)
        case {"kind": "teleported", "figures": [first, second]}:
            return say("{first} and {second} swap places.", first=words.figure(first), second=words.figure(second))
    return None


def _effect(words: Words, effect: Json) -> Markup | None:
    say = words.say
    name = "" if effect.get("seat") is None else words.picture.who(effect["seat"])
    match effect:
        case {"figure": figure}:
            return say("The lot falls on {target}.", target=words.figure(figure))
        case {"equipment": card}:
            return say("{name} loses “{card}”.", name=name, card=words.card(card))
        case {"order": card}:
            return say("{name} gains “{card}”.", name=name, card=words.card(card))
        case {"seat": _} if words.game.players > 1:
            return say("The lot falls on {target}.", target=name)
        case {"doors": doors}:
            return words.picture.say_count("{count} door shuts.", "{count} doors shut.", len(doors))
        case {"board": board, "count": count}:
            return words.picture.say_count(
                "{count} blip on “{board}”.", "{count} blips on “{board}”.", count, board=words.board(board)
            )
        case {"card": "mothership_communication"}:
            return Markup.escape(words.written(words.mission["secondary"]["goal"]))
    return None
