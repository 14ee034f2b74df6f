"""The choices that interrupt a turn or the aliens' phase. Each fills in the controls for one word of `asking`."""

from collections.abc import Callable

from tablee.core.touches import plays
from tablee.games.crusade.combat import attacks
from tablee.games.crusade.combat.cannon import cost_of_hit
from tablee.games.crusade.model.catalogue import DICE, NONE
from tablee.games.crusade.picture.controls import Controls, Spot, Tag
from tablee.games.crusade.picture.labels import label
from tablee.games.crusade.picture.layout import SIDE, around
from tablee.games.crusade.ship.hull import BOARD_SIDE
from tablee.games.crusade.squads import preview


def reroll(controls: Controls) -> None:
    words, attack, battle = controls.words, controls.view["attack"], controls.battle
    dice, faces = [DICE.index(die) for die, _ in attack["dice"]], [face for _, face in attack["dice"]]
    advised = preview.die_to_reroll(dice, faces)
    controls.ask = controls.texts("Touch a die to roll it again, or keep them all.")
    controls.chosen = battle.figures[attack["figure"]["id"]].name
    roll = words.roll(attack["dice"])
    if attack["weapon"] == "melee" and not attack["defence"]:
        controls.readout = roll
    elif attack["weapon"] == "melee":
        controls.readout = words.say("{dice} against {defence}", dice=roll, defence=words.roll(attack["defence"]))
    else:
        struck = [controls.figures[victim.name] for victim in attacks.victims(battle, battle.tasks[-1])]
        armours = [
            words.say("{figure} (armour {armour})", figure=words.figure(each), armour=each["armour"]) for each in struck
        ]
        controls.readout = words.say("{dice} against {defence}", dice=roll, defence=words.picture.joined(armours))
    for index, (die, face) in enumerate(attack["dice"]):
        move = f"reroll {index + 1}"
        style = "primary" if index == advised else ""
        controls.play(f"reroll-{index + 1}", "", [move], style, label(controls.words, move), f"{die}-{face}")
    controls.play("keep", label(controls.words, "keep"), ["keep"], "primary" if advised == NONE else "")
    controls.area = [controls.layout.ship.squares[square] for square in attack["area"]]
    if attack["target"]:
        controls.fire = [controls.layout.of(attack["figure"]), controls.layout.of(attack["target"])]
    controls.box = around(
        [controls.layout.of(attack["figure"]), *controls.fire, *map(controls.layout.middle, controls.area)]
    )


def share(controls: Controls) -> None:
    battle, points = controls.battle, controls.battle.tasks[-1].b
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
        controls.play("hit", label(controls.words, moves[0]), moves, "primary")
    for move in moves:
        figure = controls.figures[move.split()[1]]
        cost = cost_of_hit(battle, battle.figures[figure["id"]])
        controls.tags.append(Tag(controls.layout.of(figure), controls.texts("{cost} pt", cost=cost)))
    for number in sorted(set(battle.hits)):
        x, y = controls.layout.of(controls.view["figures"][number])
        controls.tags.append(Tag((x, y - SIDE / 2), f"−{battle.hits.count(number)}", is_friend=True))


def look(controls: Controls) -> None:
    controls.ask = controls.texts("Touch a blip to find out what it is.")
    controls.readout = controls.words.say("Readings left: {count}", count=controls.battle.tasks[-1].a)
    _mark_figures(controls)


def board(controls: Controls) -> None:
    words, layout = controls.words, controls.layout
    controls.ask = words.event_effect("mothership_scan")
    controls.box = layout.world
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
    for move in controls.battle.moves():
        order = move.split()[1]
        name, effect, art = controls.words.card(order), controls.words.effect(order), controls.words.card_art(order)
        controls.play(f"gain-{order}", name, [move], note=effect, art=art)


def _mark_figures(controls: Controls) -> list[str]:
    moves = controls.battle.moves()
    for move in moves:
        controls.mark(controls.figures[move.split()[1]], plays([move], label(controls.words, move)))
    controls.box = around(spot.at for spot in controls.spots)
    return moves


CHOICES: dict[str, Callable[[Controls], None]] = {
    "reroll": reroll,
    "share": share,
    "look": look,
    "board": board,
    "gain": gain,
}
