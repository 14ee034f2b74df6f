"""The choices that interrupt a turn or the aliens' phase. Each fills in the controls for one word of `asking`."""

from collections.abc import Callable
from typing import cast

from markupsafe import Markup

from tablee.core.position_keys import NONE
from tablee.display import filled, plays
from tablee.games.crusade.bot import preview
from tablee.games.crusade.bot.odds import worth_of_life
from tablee.games.crusade.bot.preview import Risk
from tablee.games.crusade.picture.commands import aiming
from tablee.games.crusade.picture.commands.controls import Button, Controls, Spot, Tag, next_move
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.layout import SIDE
from tablee.games.crusade.picture.words import Words
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.attacks import Attack
from tablee.games.crusade.rules.combat.cannon import Share, cost_of_hit
from tablee.games.crusade.rules.ship.blueprint import BOARD_SIDE
from tablee.games.crusade.rules.squads.equipment import Look


def reroll(controls: Controls) -> None:
    words, attack, advice = controls.words, controls.view["attack"], next_move(controls.battle)
    controls.ask = controls.texts("Touch a die to roll it again, or keep them all.")
    controls.chosen = controls.battle.figures[attack["figure"]["id"]].name
    controls.readout = _dice_on_the_table(controls)
    for move in sorted(controls.battle.moves(), key=lambda move: move == "keep"):
        name, chance = move.replace(" ", "-"), words.percent(_aimed_at(controls.battle, move).hurt)
        controls.labels[move] = reroll_label(words, controls.battle, move)
        if move == "keep":
            controls.play(name, f"{label(words, move)} · {chance}", [move])
        else:
            die, face = attack["dice"][int(move.split()[1]) - 1]
            touch = plays([move], f"{chance} {controls.labels[move]}")
            controls.buttons.append(Button(name, chance, touch, art=f"{die}-{face}"))
    controls.urged = advice.replace(" ", "-")
    controls.area = [controls.layout.ship.squares[square] for square in attack["area"]]
    if attack["target"]:
        controls.fire = [controls.layout.of(attack["figure"]), controls.layout.of(attack["target"])]
    controls.look_at([controls.layout.of(attack["figure"]), *controls.fire, *controls.layout.middles(controls.area)])


def reroll_label(words: Words, battle: Battle, move: str) -> str:
    risk = _aimed_at(battle, move)
    return f"{label(words, move)} ({words.kind(risk.figure.looks)}, {aiming.odds(words, risk)})"


def _aimed_at(battle: Battle, move: str) -> Risk:
    """What that `keep` or `reroll` would do to the attack's main foe."""
    risks = preview.risks_of_reroll(battle, NONE if move == "keep" else int(move.split()[1]) - 1)
    return max(
        (risk for risk in risks if risk.figure.seat == NONE), key=lambda risk: worth_of_life(battle, risk.figure)
    )


def _dice_on_the_table(controls: Controls) -> Markup:
    words, attack, battle = controls.words, controls.view["attack"], controls.battle
    roll = words.roll(attack["dice"])
    if attack["weapon"] != "melee":
        struck = [controls.figures[victim.name] for victim in cast(Attack, battle.tasks[-1]).victims(battle)]
        armours = [
            words.say("{figure} (armour {armour})", figure=words.figure(each), armour=each["armour"]) for each in struck
        ]
        roll = words.say("{dice} against {defence}", dice=roll, defence=words.picture.joined(armours))
    elif attack["defence"]:
        roll = words.say("{dice} against {defence}", dice=roll, defence=words.roll(attack["defence"]))
    foe = words.kind(_aimed_at(battle, "keep").figure.looks)
    return filled("{}<br><small>{}</small>", roll, words.texts("Below, the chance to hurt: {foe}.", foe=foe))


def share(controls: Controls) -> None:
    battle, points = controls.battle, cast(Share, controls.battle.tasks[-1]).points
    controls.ask = controls.texts.plural(
        "Share the cannon’s fire: {count} point left. Touch a target.",
        "Share the cannon’s fire: {count} points left. Touch a target.",
        points,
    )
    controls.readout = controls.words.say(
        "A target’s first life costs its armour plus one, and each further life one point."
    )
    controls.chosen = battle.figures[battle.turn.marine].name
    moves = _mark_figures(controls)
    if len(moves) == 1:
        controls.play("hit", label(controls.words, moves[0]), moves)
        controls.urged = "hit"
    for move in moves:
        figure = controls.figures[move.split()[1]]
        cost = cost_of_hit(battle, battle.figures[figure["id"]])
        controls.tags.append(Tag(controls.layout.of(figure), controls.texts("{cost} pt", cost=cost)))
    for number in sorted(set(battle.hits)):
        x, y = controls.layout.of(controls.view["figures"][number])
        controls.tags.append(Tag((x, y - SIDE / 2), f"−{battle.hits.count(number)}", is_friend=True))


def look(controls: Controls) -> None:
    controls.ask = controls.texts("Touch a blip to find out what it is.")
    controls.readout = controls.words.say("Readings left: {count}", count=cast(Look, controls.battle.tasks[-1]).blips)
    _mark_figures(controls)


def board(controls: Controls) -> None:
    words, layout = controls.words, controls.layout
    controls.ask = words.event_effect("mothership_scan")
    controls.box, controls.urged = layout.world, next_move(controls.battle).replace(" ", "-")
    for move in controls.battle.moves():
        number = int(move.split()[1])
        left, top, width, height = layout.board_box(number - 1)
        touch, side = plays([move], label(controls.words, move)), BOARD_SIDE * SIDE
        controls.spots.append(
            Spot(f"sweep-{number}", (left + width / 2, top + height / 2), "c-aim", touch, (side, side))
        )
        controls.play(f"board-{number}", words.board(number - 1), [move])


def gain(controls: Controls) -> None:
    controls.template = "builder.html"
    controls.ask = controls.texts("Choose a new order for your squad.")
    controls.urged = next_move(controls.battle).replace(" ", "-")
    for move in controls.battle.moves():
        order = move.split()[1]
        name, effect, art = controls.words.card(order), controls.words.effect(order), controls.words.card_art(order)
        controls.play(f"gain-{order}", name, [move], note=effect, art=art)


def _mark_figures(controls: Controls) -> list[str]:
    moves = controls.battle.moves()
    for move in moves:
        controls.mark(controls.figures[move.split()[1]], plays([move], label(controls.words, move)))
    controls.look_at(spot.at for spot in controls.spots)
    controls.urged = f"target-{next_move(controls.battle).split()[1]}"
    return moves


CHOICES: dict[str, Callable[[Controls], None]] = {
    "reroll": reroll,
    "share": share,
    "look": look,
    "board": board,
    "gain": gain,
}
