"""What a player is asked before a step that cannot be taken back."""

from markupsafe import Markup

from tablee.games.crusade.picture.controls import Controls
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.selection import Selection
from tablee.games.crusade.picture.targeting import confirm_attack

PLAYED = ("blind_grenades", "melta_bomb", "bio_scanner", "medi_kit")


def ask_first(controls: Controls, selection: Selection) -> None:
    if selection.topic in selection.attacks:
        confirm_attack(controls, selection, selection.attacks[selection.topic])
    elif selection.topic == "end":
        _confirm_end(controls, selection)
    elif selection.topic == "done":
        _confirm_waiting(controls, selection)
    elif selection.topic == "leave":
        _confirm_leaving(controls, selection)
    else:
        _show_card(controls, selection, selection.topic)
    controls.propose("cancel", controls.texts("Cancel"), selection.name)


def _confirm_end(controls: Controls, selection: Selection) -> None:
    controls.ask = controls.texts.plural(
        "{count} marine has not acted. End the turn all the same?",
        "{count} marines have not acted. End the turn all the same?",
        len(selection.waiting),
    )
    controls.play("confirm", label(controls.words, "end"), [*selection.finish, "end"], "primary")


def _confirm_waiting(controls: Controls, selection: Selection) -> None:
    controls.ask = controls.texts("Leave this marine where he is for this turn?")
    controls.play("confirm", controls.texts("Hold position"), [*selection.prefix, "done"], "primary")


def _confirm_leaving(controls: Controls, selection: Selection) -> None:
    after = selection.state.copy()
    after.play("leave")
    controls.ask = controls.texts("A marine who leaves never comes back. Leave the ship?")
    if after.won:
        controls.readout = controls.words.say("The objective is met: with him out, the mission is a success.")
    else:
        controls.readout = controls.words.say("The objective is not met yet.")
    helps = after.won or after.crossed > selection.state.crossed
    controls.play(
        "confirm", label(controls.words, "leave"), [*selection.prefix, "leave"], "primary" if helps else "danger"
    )


def _show_card(controls: Controls, selection: Selection, card: str) -> None:
    plan = selection.plan_for(card)
    controls.chosen_card = card
    controls.readout = Markup("<b>{}.</b> {}").format(controls.words.card(card), controls.words.effect(card))
    if plan:
        controls.ask = controls.texts("Play this card?")
        controls.play("confirm", label(controls.words, plan[-1]), plan, "primary")
    elif card in controls.view["squads"][controls.seat]["orders"]:
        controls.ask = controls.texts("One order a turn, before anyone acts, if communications are up.")
    elif card in PLAYED:
        controls.ask = controls.texts("This card has nothing to act on just now.")
    else:
        controls.ask = controls.texts("This card works by itself.")
