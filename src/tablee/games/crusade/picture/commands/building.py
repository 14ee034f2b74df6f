"""The squad builder. The focus is a draft, so any pick can be taken back until the squad is complete."""

from markupsafe import Markup

from tablee.display import N_, focus_on, plays
from tablee.games.crusade.picture.commands.controls import Button, Controls, next_move
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.words import NAMES, Words
from tablee.games.crusade.rules.battle import Battle

OWN = "own"
READY = "take ready_made"
NAMED_PICKS = 4
ASKS = {
    "sergeant": N_("Choose your sergeant."),
    "marine": N_("Choose four marines, with at least one bolter and one heavy weapon."),
    "equipment": N_("Choose four pieces of equipment."),
    "order": N_("Choose an order, to play once."),
}


def build(controls: Controls, focus: str) -> None:
    controls.template = "builder.html"
    draft, state = _draft(controls.battle, focus)
    if draft is None and READY in state.moves():
        _offer_ready_made(controls, state)
        return
    picks = draft or []
    controls.view = state.view()
    controls.ask = controls.texts(ASKS[controls.view["asking"]])
    for move in state.moves():
        if move != READY:
            controls.buttons.append(_option(controls, picks, move))
    if picks or READY in state.moves():
        controls.propose("back", controls.texts("Back"), ",".join([OWN, *picks[:-1]]) if picks else "")
    controls.play("complete", controls.texts("Choose the rest for me"), picks + _rest(state))
    controls.urged, controls.on_escape = "complete", ",".join([OWN, *picks]) if picks else ""


def focus_for(battle: Battle, moves: list[str]) -> str:
    """The draft of every pick but the order, whose touch sends them all."""
    state, picks = battle.copy(), [OWN]
    for move in moves:
        if move == READY or state.view()["asking"] == "order":
            break
        state.play(move)
        picks.append(move)
    return "" if moves[0] == READY else ",".join(picks)


def _draft(battle: Battle, focus: str) -> tuple[list[str] | None, Battle]:
    head, *picks = focus.split(",")
    state = battle.copy()
    for pick in picks:
        if pick == READY or pick not in state.moves() or state.view()["asking"] == "order":
            return None, battle
        state.play(pick)
    return (picks, state) if head == OWN else (None, battle)


def _offer_ready_made(controls: Controls, state: Battle) -> None:
    words, ready = controls.words, state.copy()
    ready.play(READY)
    controls.view = ready.view()
    controls.ask = controls.texts("Take this squad aboard, or build your own.")
    briefing = Markup('<div class="c-briefing" tabindex="0"><h2>{}</h2><p>{}</p></div>')
    controls.readout = briefing.format(words.written(words.mission["title"]), words.written(words.mission["briefing"]))
    controls.play("ready-made", label(controls.words, READY), [READY])
    controls.urged = "ready-made"
    controls.propose("own", controls.texts("Build my own"), OWN)


def _option(controls: Controls, picks: list[str], move: str) -> Button:
    words, name, text = controls.words, move.split()[1], label(controls.words, move)
    is_last = controls.view["asking"] == "order"
    touch = plays([*picks, move], text) if is_last else focus_on(",".join([OWN, *picks, move]), text)
    if name in NAMES:
        note = Markup("<br>").join(filter(None, [words.profile(name), words.trait(name)]))
        return Button(f"take-{name}", words.kind(name), touch, note=note, art=name)
    return Button(f"take-{name}", words.card(name), touch, note=words.effect(name), art=words.card_art(name))


def _rest(draft: Battle) -> list[str]:
    state, picks = draft.copy(), []
    while not state.squads[draft.player].orders:
        picks.append(next_move(state))
        state.play(picks[-1])
    return picks


def in_words(words: Words, moves: list[str]) -> str:
    """The first picks by name, and the others counted."""
    picks = [move for move in moves if move.startswith("take ")]
    if len(picks) == 1:
        return label(words, picks[0])
    names = [words.kind(name) if name in NAMES else words.card(name) for name in (pick.split()[1] for pick in picks)]
    more = f" (+{len(names) - NAMED_PICKS})" if names[NAMED_PICKS:] else ""
    return words.texts("Take: {what}", what=", ".join(names[:NAMED_PICKS]) + more)
