"""The `strong` bot's instinct: the `normal` bot's play, with a squad picked for the mission and a rearguard."""

from typing import Final

from tablee.core.position_keys import NONE
from tablee.games.crusade.bot.best_attack import best_attack_of
from tablee.games.crusade.bot.destinations import destination_of
from tablee.games.crusade.bot.heuristic import choose
from tablee.games.crusade.bot.marine import command, progress
from tablee.games.crusade.bot.reach import Reach
from tablee.games.crusade.bot.squad import choose_among, ready_marines
from tablee.games.crusade.bot.threats import danger, threats_to
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import BLIND_GRENADES
from tablee.games.crusade.rules.figures import BOLTER
from tablee.games.crusade.rules.pieces import DOCKED, Figure
from tablee.games.crusade.rules.squads.building import BUILDING
from tablee.games.crusade.rules.steps import END, FIXED_NAMES, SELECT, TO, USE

# Each kind of item in the order wanted: that in which they added most wins to squads built at random.
FIGURES: Final = ("glove_and_sword", "missile_launcher", "plasma_gun", "assault_cannon", "bolter")
EQUIPMENT: Final = ("force_field", "medi_kit", "suspensors", "melta_bomb", "blind_grenades", "digital_weapons")
LESSER_EQUIPMENT: Final = ("bionic_arm", "targeter_plasma_gun")
ORDERS: Final = ("by_sections", "fire")
WANTED: Final = [FIXED_NAMES.index(f"take {name}") for name in [*FIGURES, *EQUIPMENT, *LESSER_EQUIPMENT, *ORDERS]]

# How much to weigh danger and attack against progress: hasty, careful, aggressive, evasive, and as the `normal` bot.
STYLES: Final = [(0.2, 0.2), (3.0, 1.0), (0.2, 2.0), (1.0, 0.1), (1.0, 1.0)]


def choose_by_instinct(battle: Battle) -> int:
    if len(battle.offered) == 1:
        return battle.offered[0]
    if battle.tasks:
        return choose(battle)
    if battle.turn.marine != NONE:
        return command(battle, battle.figures[battle.turn.marine], rearguard(battle))
    if battle.stage is BUILDING:
        return recruit(battle)
    return choose_among(battle, all_but_the_rearguard(battle))


def recruit(battle: Battle) -> int:
    """For a crossing, nothing was found better than the ready-made squads."""
    if battle.settings.primary != "cross":
        for action in WANTED:
            if action in battle.offered:
                return action
    return choose(battle)


def all_but_the_rearguard(battle: Battle) -> list[Figure]:
    guard = rearguard(battle)
    return [marine for marine in ready_marines(battle) if marine.id != guard]


def rearguard(battle: Battle) -> int:
    """The mission is won when anyone leaves after it is met. So one marine waits in the dock, where he is safe.

    That pays only with something to destroy: a hunt needs every gun, and carrying or crossing needs him aboard.
    """
    if battle.primary_met or battle.settings.primary != "destroy":
        return NONE
    guard, others = NONE, 0
    for figure in battle.figures:
        if figure.seat != NONE and figure.status is DOCKED and figure.kind is BOLTER and guard == NONE:
            guard = figure.id
        elif figure.seat != NONE and figure.in_play:
            others += 1
    return guard if others > 0 else NONE


def worth_trying(battle: Battle) -> list[int]:
    """The squad, the rearguard and the grenades show their worth over a whole game, so search leaves them alone."""
    if battle.tasks:
        return battle.offered.copy()
    if battle.stage is BUILDING:
        return []
    if battle.turn.marine == NONE:
        orders = [action for action in battle.offered if END < action < SELECT]
        return orders + [SELECT + marine.id for marine in all_but_the_rearguard(battle)]
    marine = battle.figures[battle.turn.marine]
    squares = best_squares(battle, marine)
    others = [action for action in battle.offered if action < TO and action != USE + BLIND_GRENADES.number]
    aim = best_attack_of(battle, marine)
    aim.take_from(marine.square)
    found: list[int] = []
    for action in [*squares[:2], aim.action, *others, *squares[2:]]:
        if action in battle.offered and action not in found:
            found.append(action)
    return found


def best_squares(battle: Battle, marine: Figure) -> list[int]:
    """The best square for each style of play."""
    goal, threats, aim = destination_of(battle, marine), threats_to(battle, marine), best_attack_of(battle, marine)
    reach = Reach(battle, marine)
    ahead = [progress(battle, goal, square, reach.taken[square] < reach.steps) for square in reach.stops]
    feared = [danger(battle, threats, square) for square in reach.stops]
    gains = [aim.take_from(square) for square in reach.stops]
    found: list[int] = []
    for fear, fight in STYLES:
        values = [ahead[index] - fear * feared[index] + fight * gains[index] for index in range(len(ahead))]
        if values:
            found.append(reach.action_toward(reach.stops[values.index(max(values))]))
    return found
