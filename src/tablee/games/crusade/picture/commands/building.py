"""The squad builder. The focus is a draft, so any pick can be taken back until the squad is complete."""

from markupsafe import Markup

from tablee.display import N_, focus_on, plays
from tablee.games.crusade.picture.commands.controls import Button, Controls, next_move
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.words import NAMES, Words
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.pieces import Squad
from tablee.games.crusade.rules.squads import career
from tablee.games.crusade.rules.squads.building import is_built

OWN = "own"
READY = "take ready_made"
TRADE = "take rank"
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
    controls.ask = _ask(controls, state.squads[state.player])
    for move in state.moves():
        if move not in (READY, TRADE):
            controls.buttons.append(_option(controls, picks, move, _is_last(state, move)))
    if picks or READY in state.moves():
        controls.propose("back", controls.texts("Back"), ",".join([OWN, *picks[:-1]]) if picks else "")
    controls.play("complete", controls.texts("Choose the rest for me"), picks + _rest(state))
    controls.urged, controls.on_escape = "complete", ",".join([OWN, *picks]) if picks else ""


def focus_for(battle: Battle, moves: list[str]) -> str:
    """The draft of every pick but the last order, whose touch sends them all."""
    state, picks = battle.copy(), [OWN]
    for move in moves:
        if move in (READY, TRADE) or _is_last(state, move):
            break
        state.play(move)
        picks.append(move)
    return "" if moves[0] in (READY, TRADE) else ",".join(picks)


def _draft(battle: Battle, focus: str) -> tuple[list[str] | None, Battle]:
    head, *picks = focus.split(",")
    state = battle.copy()
    for pick in picks:
        if pick in (READY, TRADE) or pick not in state.moves() or _is_last(state, pick):
            return None, battle
        state.play(pick)
    return (picks, state) if head == OWN else (None, battle)


def _is_last(state: Battle, pick: str) -> bool:
    after = state.copy()
    after.play(pick)
    return is_built(after.squads[state.player])


def _ask(controls: Controls, squad: Squad) -> str:
    asking, texts = controls.view["asking"], controls.texts
    if asking == "equipment" and squad.badges:
        left = career.equipment_taken(squad) - squad.equipment.bit_count()
        return texts.plural("Choose {count} more piece of equipment.", "Choose {count} more pieces of equipment.", left)
    if asking == "order" and career.orders_taken(squad) > 1:
        left = career.orders_taken(squad) - squad.orders.bit_count()
        return texts.plural(
            "Choose {count} more order, to play once.", "Choose {count} more orders, to play once each.", left
        )
    return texts(ASKS[asking])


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
    if TRADE in state.moves():
        _offer_trade(controls, state)


def _offer_trade(controls: Controls, state: Battle) -> None:
    before, after = state.squads[state.player], state.squads[state.player].copy()
    career.trade(after)
    note = controls.texts(
        "Orders: {orders} → {more}. Equipment: {cards} → {fewer}.",
        orders=career.orders_taken(before),
        more=career.orders_taken(after),
        cards=career.equipment_taken(before),
        fewer=career.equipment_taken(after),
    )
    controls.ask = controls.texts("Trade badges for a rank, or keep them and take a squad aboard.")
    controls.play("trade", label(controls.words, TRADE), [TRADE], note=note)
    if next_move(state) == TRADE:
        controls.urged = "trade"


def _option(controls: Controls, picks: list[str], move: str, is_last: bool) -> Button:
    words, name, text = controls.words, move.split()[1], label(controls.words, move)
    touch = plays([*picks, move], text) if is_last else focus_on(",".join([OWN, *picks, move]), text)
    if name in NAMES:
        note = Markup("<br>").join(filter(None, [words.profile(name), words.trait(name)]))
        return Button(f"take-{name}", words.kind(name), touch, note=note, art=name)
    return Button(f"take-{name}", words.card(name), touch, note=words.effect(name), art=words.card_art(name))


def _rest(draft: Battle) -> list[str]:
    state, picks = draft.copy(), []
    squad = state.squads[draft.player]
    while not is_built(squad):
        picks.append(READY if READY in state.moves() else next_move(state))
        state.play(picks[-1])
    return picks


def in_words(words: Words, moves: list[str]) -> str:
    """The first picks by name, and the others counted."""
    picks = [move for move in moves if move.startswith("take ")]
    if len(picks) == 1 or picks[0] == TRADE:
        return label(words, picks[0])
    names = [words.kind(name) if name in NAMES else words.card(name) for name in (pick.split()[1] for pick in picks)]
    more = f" (+{len(names) - NAMED_PICKS})" if names[NAMED_PICKS:] else ""
    return words.texts("Take: {what}", what=", ".join(names[:NAMED_PICKS]) + more)
