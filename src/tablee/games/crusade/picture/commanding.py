"""A squad's turn: its marines and cards, and what the chosen marine can do."""

from markupsafe import Markup

from tablee.core.touches import focus_on, plays
from tablee.games.crusade.combat.dice import melee_dice
from tablee.games.crusade.picture import aiming, refusals
from tablee.games.crusade.picture.confirming import ask_first
from tablee.games.crusade.picture.controls import Controls, Spot
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.layout import SIDE, around
from tablee.games.crusade.picture.selection import Selection
from tablee.games.crusade.picture.targeting import offer_targets
from tablee.games.crusade.squads import orders, preview

DOOR_SPOT = (2 * SIDE - 4, SIDE / 2)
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
    controls.seen = preview.seen_by(selection.state, marine)
    here = controls.layout.of(shown)
    foes = [controls.layout.middle(risk.figure.square) for attack in selection.attacks.values() for risk in attack.foes]
    near = [at for at in foes if max(abs(at[0] - here[0]), abs(at[1] - here[1])) <= TARGETS_WITHIN]
    controls.box = around([here, *(near or foes[:1]), *map(controls.layout.middle, selection.paths)])


def _offer_deeds(controls: Controls, selection: Selection) -> None:
    if selection.name:
        _offer_steps(controls, selection)
        offer_targets(controls, selection)
        _offer_doors(controls, selection)
    controls.ask = _ask(controls, selection)
    if "leave" in selection.moves:
        controls.propose(
            "leave",
            label(controls.words, "leave"),
            selection.about("leave"),
            "primary" if _is_time_to_go(controls, selection) else "",
        )
    has_yet_to_move = bool(selection.paths) and not selection.state.turn.moves
    closing = "" if selection.attacks or has_yet_to_move else "primary"
    if not selection.between and "done" in selection.moves:
        controls.play("done", controls.texts("Finish and scan the board"), ["done"], closing)
    elif selection.waiting:
        if others := [name for name in selection.waiting if name != selection.name]:
            later = [name for name in others if controls.figures[name]["id"] > controls.figures[selection.name]["id"]]
            controls.propose("next", controls.texts("Next marine"), (later or others)[0])
        controls.propose("end", label(controls.words, "end"), selection.about("end"))
    elif selection.between:
        controls.play("end", label(controls.words, "end"), [*selection.finish, "end"], closing)


def _ask(controls: Controls, selection: Selection) -> str:
    steps = orders.steps_left(selection.state, selection.marine) if selection.paths else 0
    if selection.state.turn.melta:
        return controls.texts("The melta bomb is primed: touch the foe to strike.")
    if steps and selection.attacks:
        return controls.texts("Touch a target, or a green square to move (up to {steps}).", steps=steps)
    if selection.attacks:
        return controls.texts("Touch a target to see the odds.")
    if steps and _is_time_to_go(controls, selection):
        return controls.texts("Head for a dock by the green squares, and leave the ship.")
    if steps:
        return controls.texts("Touch a green square to move (up to {steps}).", steps=steps)
    if not selection.between:
        return controls.texts("He is the first on this board: finish with him to scan it.")
    if selection.waiting:
        return controls.texts("Touch another marine, or end the turn.")
    return controls.texts("Nobody is left to act. End the turn.")


def _is_time_to_go(controls: Controls, selection: Selection) -> bool:
    view = controls.view
    carries_it = view["bearer"] == selection.state.turn.marine and controls.words.game.primary == "carry"
    return bool(view["primary_met"] or carries_it)


def _offer_steps(controls: Controls, selection: Selection) -> None:
    for square, path in selection.paths.items():
        name = controls.layout.ship.names[square]
        text = f"{label(controls.words, f'to {name}')} ({controls.words.offset(path[0], square)})"
        touch = plays([*selection.prefix, f"to {name}"], text)
        controls.labels[f"to {name}"] = text
        way = [controls.layout.middle(step) for step in path]
        controls.spots.append(Spot(f"to-{name}", way[-1], "c-step", touch, hint=way))


def _offer_doors(controls: Controls, selection: Selection) -> None:
    for move in (move for move in selection.moves if move.startswith("open ")):
        door, plan = controls.layout.ship.door_names.index(move.split()[1]), [*selection.prefix, move]
        size = DOOR_SPOT[::-1] if controls.layout.door_turn(door) else DOOR_SPOT
        touch = plays(plan, label(controls.words, move))
        controls.spots.append(Spot(f"open-{door}", controls.layout.door_at(door), "c-door", touch, size))
        if not any(button.id == "open" for button in controls.buttons):
            controls.play("open", controls.texts("Open the door"), plan, "primary")
