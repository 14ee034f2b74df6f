"""A squad's turn: its marines and cards, and what the chosen marine can do."""

from markupsafe import Markup

from tablee.core.touches import focus_on
from tablee.games.crusade.combat.dice import melee_dice
from tablee.games.crusade.picture import aiming, moving, refusals
from tablee.games.crusade.picture.confirming import ask_first
from tablee.games.crusade.picture.controls import Controls
from tablee.games.crusade.picture.goals import course_from
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.layout import SIDE, around
from tablee.games.crusade.picture.selection import Selection
from tablee.games.crusade.picture.targeting import offer_targets
from tablee.games.crusade.squads import orders, preview

TARGETS_WITHIN = 7 * SIDE


def command(controls: Controls, focus: str) -> None:
    selection = Selection(controls, focus)
    _offer_marines(controls, selection)
    _offer_cards(controls, selection)
    controls.labels.update({move: aiming.label(controls.words, attack) for move, attack in selection.attacks.items()})
    if selection.name:
        _show_marine(controls, selection)
    refusals.explain(controls, selection.state, selection.name)
    if selection.topic:
        ask_first(controls, selection)
    else:
        _offer_deeds(controls, selection)


def _offer_marines(controls: Controls, selection: Selection) -> None:
    controls.chosen, controls.ready = selection.name, selection.waiting
    if selection.active not in ("", selection.name) and not selection.can_go_on:
        controls.spent.append(selection.active)
    for name in filter(None, (selection.active, *selection.waiting)):
        life = controls.texts("Life {life}", life=controls.figures[name]["life"])
        controls.touches[name] = focus_on(name, f"{label(controls.words, f'select {name}')}. {life}")
    if not selection.between:
        for name, figure in controls.figures.items():
            if (
                figure["seat"] == controls.seat
                and figure["square"]
                and not figure["acted"]
                and name != selection.active
            ):
                controls.ready = [*controls.ready, name]
                controls.remarks[name] = controls.texts("First finish with the marine who is acting.")


def _offer_cards(controls: Controls, selection: Selection) -> None:
    for card in selection.cards:
        controls.touches[card] = focus_on(
            selection.name if card == selection.topic else selection.about(card), controls.words.about_card(card)
        )
    controls.playable = [card for card in selection.cards if selection.plan_for(card)]


def _show_marine(controls: Controls, selection: Selection) -> None:
    marine = selection.marine
    shown = controls.figures[selection.name]
    equipped = {
        **shown,
        "move": orders.move_of(selection.state, marine),
        "melee": melee_dice(selection.state, marine),
    }
    profile = controls.words.profile(shown["kind"], equipped)
    controls.readout = Markup("<b>{}</b> {}<small>{}</small>").format(
        controls.words.kind(shown["kind"]), profile, controls.words.trait(shown["kind"])
    )
    controls.course = course_from(controls.layout.ship, marine.square, controls.goals)
    controls.seen = preview.seen_by(selection.state, marine)
    here = controls.layout.of(shown)
    foes = [controls.layout.middle(risk.figure.square) for attack in selection.attacks.values() for risk in attack.foes]
    near = [at for at in foes if max(abs(at[0] - here[0]), abs(at[1] - here[1])) <= TARGETS_WITHIN]
    controls.box = around([here, *(near or foes[:1]), *map(controls.layout.middle, selection.paths)])


def _offer_deeds(controls: Controls, selection: Selection) -> None:
    offer_targets(controls, selection)
    moving.offer_steps(controls, selection)
    door_ahead = moving.offer_doors(controls, selection)
    if "leave" in selection.moves:
        moving.offer_leaving(controls, selection)
    controls.ask = _ask(controls, selection, door_ahead)
    has_yet_to_move = bool(selection.paths) and not selection.state.turn.moves
    is_urged = any(button.style == "primary" for button in controls.buttons)
    _offer_to_finish(controls, selection, "" if selection.attacks or has_yet_to_move or is_urged else "primary")


def _offer_to_finish(controls: Controls, selection: Selection, style: str) -> None:
    if not selection.between and "done" in selection.moves:
        controls.play("done", controls.texts("Finish and scan the board"), ["done"], style)
    elif selection.waiting:
        if others := [name for name in selection.waiting if name != selection.name]:
            later = [name for name in others if controls.figures[name]["id"] > selection.marine.id]
            controls.propose("next", controls.texts("Next marine"), (later or others)[0], style)
        controls.propose("end", label(controls.words, "end"), selection.about("end"), "" if others else style)
    elif selection.between:
        controls.play("end", label(controls.words, "end"), [*selection.finish, "end"], style)


def _ask(controls: Controls, selection: Selection, door_ahead: bool) -> str:
    texts, course = controls.texts, controls.course
    steps = orders.steps_left(selection.state, selection.marine) if selection.paths else 0
    if selection.state.turn.melta:
        return texts("The melta bomb is primed: touch the foe to strike.")
    if moving.hatch_ahead(controls) and "leave" in selection.moves:
        return texts("He is at the hatch, and can leave the ship.")
    if steps and selection.attacks:
        return texts("Touch a target, or a green square to move (up to {steps}).", steps=steps)
    if selection.attacks:
        return texts("Touch a target to see the odds.")
    if moving.hatch_ahead(controls):
        return texts("Leaving takes one more step, so he must wait for his next turn.")
    if door_ahead:
        return texts("The way leads through this door. Opening it is free.")
    if not steps or selection.state.turn.moves:
        return _ask_once_moved(controls, selection, steps)
    if course and course.goal.hatch:
        return texts("Follow the yellow trail to the way out (up to {steps}).", steps=steps)
    return texts("Touch a green square to move (up to {steps}).", steps=steps)


def _ask_once_moved(controls: Controls, selection: Selection, steps: int) -> str:
    texts = controls.texts
    if not selection.between:
        return texts("He is the first on this board: finish with him to scan it.")
    if steps and selection.waiting:
        return texts("Move on (up to {steps}), or take the next marine.", steps=steps)
    if steps:
        return texts("Move on (up to {steps}), or end the turn.", steps=steps)
    if selection.waiting:
        return texts("Touch another marine, or end the turn.")
    return texts("Nobody is left to act. End the turn.")
