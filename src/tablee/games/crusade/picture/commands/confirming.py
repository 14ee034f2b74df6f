"""What a player is asked before a step that cannot be taken back. Only what the bot would do is suggested."""

from markupsafe import Markup

from tablee.core.position_keys import NONE
from tablee.display import N_, filled
from tablee.games.crusade.picture.commands.controls import CANCEL, Controls
from tablee.games.crusade.picture.commands.selection import Selection
from tablee.games.crusade.picture.commands.targeting import confirm_attack
from tablee.games.crusade.picture.goals import is_last_turn, loss
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.rules.squads.deadline import why_lost

PLAYED = ("blind_grenades", "melta_bomb", "bio_scanner", "medi_kit")
ABANDONING = N_("End the mission now, for every squad? Whoever is aboard is lost.")


def ask_first(controls: Controls, selection: Selection) -> None:
    controls.urged, controls.on_escape = CANCEL, selection.name
    if selection.topic.startswith(("shoot ", "melee ")):
        confirm_attack(controls, selection)
    elif selection.topic == "end":
        _confirm_end(controls, selection)
    elif selection.topic == "abandon":
        _confirm_abandoning(controls, selection)
    elif selection.topic == "done":
        _confirm_waiting(controls, selection)
    elif selection.topic == "leave":
        _confirm_leaving(controls, selection)
    else:
        _show_card(controls, selection, selection.topic)
    controls.propose(CANCEL, controls.texts("Cancel"), selection.name)
    if selection.topic in ("leave", "abandon") and controls.urged == CANCEL:
        controls.buttons.reverse()  # so that a double tap on the button that asked lands on Cancel


def _offer(controls: Controls, text: str, plan: list[str], is_advised: bool, otherwise: str = "") -> None:
    controls.play("confirm", text, plan, "" if is_advised else otherwise)
    if is_advised:
        controls.urged = "confirm"


def _confirm_end(controls: Controls, selection: Selection) -> None:
    controls.ask = controls.texts("End the turn?")
    if selection.waiting:
        controls.ask = controls.texts.plural(
            "{count} marine has not acted. End the turn all the same?",
            "{count} marines have not acted. End the turn all the same?",
            len(selection.waiting),
        )
    if is_last_turn(controls.battle):
        controls.readout = controls.words.say("This is your last turn: whoever is still aboard after it is lost.")
    is_advised = not selection.waiting and selection.advice in ("done", "end")
    _offer(controls, label(controls.words, "end"), [*selection.finish, "end"], is_advised)


def _confirm_abandoning(controls: Controls, selection: Selection) -> None:
    controls.ask = controls.texts(ABANDONING)
    controls.readout = Markup.escape(loss(controls.words, selection.between or controls.battle))
    controls.play("confirm", label(controls.words, "abandon"), [*selection.finish, "abandon"], "danger")


def _confirm_waiting(controls: Controls, selection: Selection) -> None:
    controls.ask = controls.texts("Leave this marine where he is for this turn?")
    if selection.is_pinned and selection.name == selection.active:
        controls.ask = controls.texts(
            "This marine has begun his turn, and loses the rest of it if another acts. Finish with him?"
        )
    _offer(controls, controls.texts("Hold position"), [*selection.prefix, "done"], selection.advice == "done")


def _confirm_leaving(controls: Controls, selection: Selection) -> None:
    controls.ask = controls.texts("A marine who leaves never comes back. Leave the ship?")
    controls.readout = Markup.escape(_what_leaving_does(controls, selection))
    _offer(
        controls, label(controls.words, "leave"), [*selection.prefix, "leave"], selection.advice == "leave", "danger"
    )


def _what_leaving_does(controls: Controls, selection: Selection) -> str:
    texts, before, after = controls.texts, selection.state, selection.state.copy()
    settings = before.settings
    after.play("leave")
    if before.won:
        return texts("The mission is won already, and he will be safe.")
    if after.won:
        return texts("With him out, the mission is a success.")
    if lost := loss(controls.words, before):
        return lost
    if after.crossed > before.crossed:
        needed = settings.marines_to_cross
        return texts("He counts for the objective: {crossed} of {needed}.", crossed=after.crossed, needed=needed)
    if why_lost(after) or not after.marines_in_play():
        return texts("The objective is not met yet, and without him the mission is lost.")
    if settings.primary == "carry" and before.bearer != NONE:
        return texts(
            "The objective is not met yet: another marine carries “{thing}”.", thing=controls.words.thing("carry")
        )
    return texts("The objective is not met yet.")


def _show_card(controls: Controls, selection: Selection, card: str) -> None:
    plan, texts = selection.plan_for(card), controls.texts
    controls.chosen_card = card
    controls.readout = filled("<b>{}.</b> {}", controls.words.card(card), controls.words.effect(card))
    if plan:
        controls.ask = _price_of_card(controls, selection, plan)
        advice = selection.squad_advice if plan[0].startswith("order ") else selection.advice
        _offer(controls, label(controls.words, plan[-1]), plan, advice == plan[-1])
    elif card not in PLAYED and card in controls.view["squads"][controls.seat]["equipment"]:
        controls.ask = texts("This card works by itself.")
    else:
        controls.ask = _why_unplayable(controls, selection, card)


def _price_of_card(controls: Controls, selection: Selection, plan: list[str]) -> str:
    """Equipment is used by a marine, which begins his turn."""
    if not plan[1:]:
        return controls.texts("Play this card?")
    marine = controls.words.kind(selection.marine.looks)
    if any(move.startswith("order ") for move in controls.battle.moves()):
        return controls.texts("{marine} plays it, and must act next. No order can follow. Play it?", marine=marine)
    return controls.texts("{marine} plays it, and must act next. Play it?", marine=marine)


def _why_unplayable(controls: Controls, selection: Selection, card: str) -> str:
    texts, view = controls.texts, controls.view
    if card not in PLAYED:
        if view["squads"][controls.seat]["silenced"]:
            return texts("Communications are down: no order can be given this turn.")
        return texts("One order a turn.") if view["turn"]["order"] else texts("An order is given before anyone acts.")
    if not selection.name:
        return texts("A marine plays this card as he acts, and none is left to act this turn.")
    if selection.state.turn.melta:
        return texts("The melta bomb is primed: he must strike first.")
    if card == "melta_bomb":
        return texts("This marine cannot strike anyone just now.")
    if card == "medi_kit":
        return texts("You have no wounded sergeant aboard.")
    return texts("It has been used this turn.") if view["turn"]["scanner_used"] else texts("There is no unknown blip.")
