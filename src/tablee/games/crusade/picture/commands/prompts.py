"""What a player is asked while commanding a marine. It agrees with what the table suggests."""

from tablee.games.crusade.picture.commands.controls import Controls
from tablee.games.crusade.picture.commands.moving import hatch_ahead
from tablee.games.crusade.picture.commands.selection import Selection
from tablee.games.crusade.picture.goals import is_last_turn, loss
from tablee.games.crusade.rules.squads import orders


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
