"""An attack by either side: rolling its dice, and whom it hurts.

An attack is a task of its attacker, its weapon and its aim: a figure, a square or a direction, as the weapon has it.
"""

from typing import Final

from tablee.core.events import Json
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.cannon import start_sharing
from tablee.games.crusade.rules.combat.dice import ODDS, OUTCOMES, attack_dice, defence_dice, rerolls_allowed
from tablee.games.crusade.rules.combat.wounds import armour_of, hit
from tablee.games.crusade.rules.figures import (
    CANNON,
    DICE,
    EASTWARD,
    EXPLOSION,
    MARINE,
    MELEE,
    MISSILE,
    NONE,
    PLASMA,
    SOUTHWARD,
    WEAPONS,
    total_of,
)
from tablee.games.crusade.rules.pieces import ABOARD, Figure
from tablee.games.crusade.rules.steps import DIE, KEEP, REROLL
from tablee.games.crusade.rules.tasks import ALONG_LINE, AT_FIGURE, AT_SQUARE, Task

AIMED: Final[list[int]] = [AT_FIGURE, AT_FIGURE, ALONG_LINE, AT_SQUARE, AT_FIGURE, AT_SQUARE]  # by weapon


def attack_of(attacker: int, weapon: int, aim: int) -> Task:
    return Task(AIMED[weapon], attacker, weapon, aim)


def launch(battle: Battle, attacker: int, weapon: int, aim: int) -> None:
    """Attack next. With NONE for an attacker, a shot is the automated defences' and a missile a booby trap."""
    attack = attack_of(attacker, weapon, aim)
    battle.push(attack)
    if battle.telling:
        battle.tell("attacked", **facts_of(battle, attack))


def run(battle: Battle, attack: Task) -> None:
    own = attack_dice(battle, attack)
    dice = own + defence_dice(battle, attack) if attack.b == MELEE else own
    due = next_die(battle)
    if is_void(battle, attack):
        clear_dice(battle)
    elif due < len(dice):
        battle.draw(attack, OUTCOMES[dice[due]], ODDS[dice[due]])
    elif battle.rerolls < rerolls_allowed(battle, attack):
        battle.ask(attack, battle.figures[attack.a].seat, [KEEP] + [REROLL + die for die in range(len(own))])
    else:
        resolve(battle, attack)


def next_die(battle: Battle) -> int:
    """The one that is being rolled again, or else the first that has not been rolled."""
    for die, face in enumerate(battle.dice):
        if face == NONE:
            return die
    return len(battle.dice)


def is_void(battle: Battle, attack: Task) -> bool:
    """The dead neither attack nor are attacked."""
    if attack.a != NONE and battle.figures[attack.a].status != ABOARD:
        return True
    return attack.kind == AT_FIGURE and battle.figures[attack.c].status != ABOARD


def answer(battle: Battle, attack: Task, action: int) -> None:
    if action == KEEP:
        resolve(battle, attack)
        return
    battle.push(attack)
    if action < DIE:
        battle.dice[action - REROLL] = NONE
        battle.rerolls += 1
    elif (die := next_die(battle)) < len(battle.dice):
        battle.dice[die] = action - DIE
        if battle.telling:
            battle.tell("rerolled", die=die + 1, **facts_of(battle, attack))
    else:
        battle.dice.append(action - DIE)
        if battle.telling and len(battle.dice) == len(attack_dice(battle, attack) + defence_dice(battle, attack)):
            battle.tell("rolled", **facts_of(battle, attack))


def clear_dice(battle: Battle) -> None:
    battle.dice = []
    battle.rerolls = 0
    battle.turn.melta = False


# Who is hurt.


def struck_squares(battle: Battle, attack: Task) -> list[int]:
    """What an area weapon covers. A missile's own square comes first."""
    if attack.b == PLASMA:
        start = battle.figures[attack.a].square
        return battle.ship.ray(start, EASTWARD[attack.c], SOUTHWARD[attack.c], battle.doors)
    if attack.b == MISSILE:
        return [attack.c, *placement.around(battle, attack.c)]
    return placement.around(battle, attack.c) if attack.b == EXPLOSION else []


def victims(battle: Battle, attack: Task) -> list[Figure]:
    """Each once, friends too. A blip is no figure yet, and nothing hurts it."""
    if attack.kind == AT_FIGURE:
        return [battle.figures[attack.c]]
    found: list[Figure] = []
    for square in struck_squares(battle, attack):
        if battle.occupant[square] != NONE:
            figure = battle.figures[battle.occupant[square]]
            if figure.status == ABOARD and figure not in found:
                found.append(figure)
    return found


def force_on(battle: Battle, attack: Task, victim: Figure, faces: list[int]) -> int:
    """The total, or beside a missile's square the higher die."""
    return max(faces) if attack.b == MISSILE and battle.occupant[attack.c] != victim.id else total_of(faces)


def resolve(battle: Battle, attack: Task) -> None:
    own = len(attack_dice(battle, attack))
    faces, defence = battle.dice[:own], battle.dice[own:]
    clear_dice(battle)
    if attack.b == MELEE:
        settle_melee(battle, battle.figures[attack.a], battle.figures[attack.c], total_of(faces) - total_of(defence))
    elif attack.b == CANNON and battle.figures[attack.a].side == MARINE:
        start_sharing(battle, attack, total_of(faces))
    else:
        for victim in victims(battle, attack):
            hit(battle, victim, force_on(battle, attack, victim, faces), armour_of(battle, victim), attack.a, attack.b)


def settle_melee(battle: Battle, attacker: Figure, defender: Figure, margin: int) -> None:
    if margin >= 0:
        hit(battle, defender, margin, 0, attacker.id, MELEE)
    else:
        hit(battle, attacker, -margin, 0, defender.id, MELEE)


def facts_of(battle: Battle, attack: Task) -> Json:
    """The attack under way, with the dice rolled so far."""
    own = attack_dice(battle, attack)
    dice: list[list[object]] = []
    for index, die in enumerate(own + defence_dice(battle, attack)):
        rolled = index < len(battle.dice) and battle.dice[index] != NONE
        dice.append([DICE[die], battle.dice[index] if rolled else None])
    return {
        "figure": None if attack.a == NONE else battle.portrait(battle.figures[attack.a]),
        "weapon": WEAPONS[attack.b],
        "target": battle.portrait(battle.figures[attack.c]) if attack.kind == AT_FIGURE else None,
        "square": battle.square_name(attack.c) if attack.kind == AT_SQUARE else None,
        "area": battle.square_names(struck_squares(battle, attack)),
        "dice": dice[: len(own)],
        "defence": dice[len(own) :],
    }
