"""A squad's turn: its marines and cards, and what the chosen marine can do."""

from tablee.display import filled, focus_on
from tablee.games.crusade.bot import preview
from tablee.games.crusade.picture.commands import aiming, moving, plans, refusals, targeting
from tablee.games.crusade.picture.commands.confirming import ABANDONING, ask_first
from tablee.games.crusade.picture.commands.controls import Controls
from tablee.games.crusade.picture.commands.moving import hatch_ahead
from tablee.games.crusade.picture.commands.selection import Selection
from tablee.games.crusade.picture.goals import course_from, is_last_turn, loss
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.layout import SIDE
from tablee.games.crusade.rules.combat.dice import melee_dice
from tablee.games.crusade.rules.squads import orders

TARGETS_WITHIN = 7 * SIDE


def command(controls: Controls, focus: str) -> None:
    selection = Selection(controls, focus)
    _offer_marines(controls, selection)
    _offer_cards(controls, selection)
    controls.labels.update({move: aiming.label(controls.words, attack) for move, attack in selection.attacks.items()})
    controls.questions["abandon"] = controls.texts(ABANDONING)
    if selection.name:
        _show_marine(controls, selection)
    refusals.explain(controls, selection)
    if selection.topic:
        ask_first(controls, selection)
    else:
        _offer_deeds(controls, selection)
        plans.draw(controls, selection.state, selection.plan)
        _frame(controls, selection)


def _offer_marines(controls: Controls, selection: Selection) -> None:
    controls.chosen, controls.ready = selection.name, selection.waiting
    if selection.active not in ("", selection.name) and not selection.can_go_on:
        controls.spent.append(selection.active)
    for name in filter(None, (selection.active, *selection.waiting)):
        focus = name
        if selection.is_pinned and name != selection.active:
            focus = f"{selection.active}|done"
        elif selection.topic in selection.cards and not selection.active and selection.plan_for(selection.topic)[1:]:
            focus = f"{name}|{selection.topic}"
        life = controls.texts("Life {life}", life=controls.figures[name]["life"])
        controls.touches[name] = focus_on(focus, f"{label(controls.words, f'select {name}')}. {life}")


def _offer_cards(controls: Controls, selection: Selection) -> None:
    """Where the active marine can play a card, he does, so that it binds nobody else."""
    for card in selection.cards:
        is_free = f"use {card}" in controls.battle.moves() and card != "melta_bomb"
        focus = f"{selection.active}|{card}" if is_free else selection.about(card)
        if card == "melta_bomb" and selection.plan_for(card):
            focus = selection.about(targeting.melta_topic(selection))
        controls.touches[card] = focus_on(
            selection.name if card == selection.topic else focus, controls.words.about_card(card)
        )
        if is_free or selection.plan_for(card):
            controls.playable.append(card)


def _show_marine(controls: Controls, selection: Selection) -> None:
    marine = selection.marine
    shown = controls.figures[selection.name]
    equipped = {
        **shown,
        "move": orders.move_of(selection.state, marine),
        "melee": melee_dice(selection.state, marine),
    }
    profile = controls.words.profile(shown["kind"], equipped)
    controls.readout = filled(
        '<b>{}</b> {}<small class="c-trait">{}</small>',
        controls.words.kind(shown["kind"]),
        profile,
        controls.words.trait(shown["kind"]),
    )
    controls.course = course_from(controls.layout.ship, marine.square, controls.goals)
    controls.seen = preview.seen_by(selection.state, marine)
    controls.look_at([controls.layout.of(shown), *controls.layout.middles(selection.paths)])


def _frame(controls: Controls, selection: Selection) -> None:
    """The marine, all that he can reach, the foes near him and what is advised. Of a plan, all of it."""
    if not selection.name:
        return
    here = controls.layout.middle(selection.marine.square)
    foes = [spot.at for spot in controls.spots if spot.style == "c-target"]
    near = [at for at in foes if max(abs(at[0] - here[0]), abs(at[1] - here[1])) <= TARGETS_WITHIN]
    urged = [spot.at for spot in controls.spots if spot.id == controls.urged]
    controls.look_at([here, *(near or foes[:1]), *urged, *controls.fire, *controls.layout.middles(selection.paths)])


def _offer_deeds(controls: Controls, selection: Selection) -> None:
    targeting.offer_targets(controls, selection)
    moving.offer_steps(controls, selection)
    moving.offer_doors(controls, selection)
    if "leave" in selection.moves:
        moving.offer_leaving(controls, selection)
    verb, _, card = selection.advice.partition(" ")
    if verb in ("order", "use") and not controls.urged:
        controls.propose("advised", label(controls.words, selection.advice), selection.about(card))
        controls.urged = "advised"
    _offer_to_finish(controls, selection)
    controls.ask = ask(controls, selection)
    if lost := loss(controls.words, controls.battle):
        controls.readout = filled('<b class="c-warning">{}</b>', lost)


def _offer_to_finish(controls: Controls, selection: Selection) -> None:
    """The row has room for three buttons, so what is merely possible gives way to what is advised."""
    texts, is_advised = controls.texts, selection.advice in ("done", "end")
    others = [name for name in selection.waiting if name != selection.name]
    if "abandon" in selection.squad_moves:
        controls.propose("abandon", label(controls.words, "abandon"), selection.about("abandon"))
    if not selection.between:
        if "done" in selection.moves:
            controls.play("done", texts("Finish and scan the board"), ["done"])
        controls.urged = controls.urged or "done"
        return
    if is_advised and selection.prefix:
        controls.play("hold", texts("Hold position"), [*selection.prefix, "done"])
    elif is_advised and others:
        controls.propose("next", texts("Next marine"), selection.squad_advice.split()[1])
    elif others and len(controls.buttons) < 2 and not selection.is_pinned:
        later = [name for name in others if controls.figures[name]["id"] > selection.marine.id]
        controls.propose("next", texts("Next marine"), (later or others)[0])
    if is_advised:
        controls.urged = "hold" if selection.prefix else "next" if others else "end"
    if selection.waiting or (not is_advised and (selection.is_pinned or is_last_turn(controls.battle))):
        controls.propose("end", label(controls.words, "end"), selection.about("end"))
    else:
        controls.play("end", label(controls.words, "end"), [*selection.finish, "end"])


def ask(controls: Controls, selection: Selection) -> str:
    if "abandon" in selection.squad_moves and loss(controls.words, controls.battle):
        return controls.texts("The mission is lost. Bring your marines back, or end it now.")
    asked = _ask(controls, selection)
    return controls.texts("Last turn! {asked}", asked=asked) if is_last_turn(controls.battle) else asked


def _ask(controls: Controls, selection: Selection) -> str:
    texts, verb = controls.texts, selection.advice.split()[0]
    steps = orders.steps_left(selection.state, selection.marine) if selection.paths else 0
    if selection.state.turn.melta:
        return texts("The melta bomb is primed: touch the foe to strike.")
    if verb == "order":
        return texts("Give an order now, or command a marine without one.")
    if verb == "leave":
        return texts("He is at the hatch, and can leave the ship.")
    if verb == "open":
        return texts("He can open this door for free.")
    if controls.urged == "advised":
        return texts("This is a good moment for a card.")
    if steps and selection.attacks:
        return texts("Touch a target, or a green square to move (up to {steps}).", steps=steps)
    if selection.attacks:
        return texts("Touch a target to see the odds.")
    if verb == "to":
        return texts("Touch a green square to move (up to {steps}).", steps=steps)
    return _ask_once_placed(controls, selection, steps)


def _ask_once_placed(controls: Controls, selection: Selection, steps: int) -> str:
    texts = controls.texts
    if not selection.between:
        return texts("He is the first on this board: finish with him to scan it.")
    if hatch_ahead(controls, selection) and "leave" not in selection.moves and not is_last_turn(controls.battle):
        return texts("Leaving takes one more step, so he must wait for his next turn.")
    if steps and selection.prefix:
        return texts("He can hold his position, or move (up to {steps}).", steps=steps)
    if selection.prefix:
        return texts("He has nowhere to go. Hold position, or touch another marine.")
    if steps and selection.waiting:
        return texts("Move on (up to {steps}), or take the next marine.", steps=steps)
    if steps:
        return texts("Move on (up to {steps}), or end the turn.", steps=steps)
    if selection.waiting:
        return texts("Touch another marine, or end the turn.")
    return texts("Nobody is left to act. End the turn.")
