"""Whose turn it is: the draw for the grid, then round after round. The basic game and the advanced one share it."""

from typing import Final

from tablee.core.position_keys import NONE
from tablee.core.stages import Stage
from tablee.core.state import OVER
from tablee.games.formula.rules.grid import GridDraw, highest_first
from tablee.games.formula.rules.race import Race

ENDED: Final[Stage[Race]] = Stage("over")


def roll_for_grid(race: Race, die: int) -> bool:
    """Whether that die settles the grid. If so the cars take their places, and `order` runs from the pole back."""
    if race.telling:
        race.report("grid_roll", race.mover, die=die, again=len(race.grid_dice) >= len(race.cars))
    race.grid_dice = [*race.grid_dice, die]
    draw = GridDraw(len(race.cars), race.grid_dice)
    if draw.roller != NONE:
        race.turn = draw.roller
        return False
    race.grid_dice = []
    race.order = order = highest_first(draw.lots)
    race.turn = order[0]
    for place, number in enumerate(order):
        race.cars[number].space = race.circuit.grid[place]
    if race.telling:
        race.tell("grid", order=order.copy(), spaces=[race.circuit.ids[race.cars[car].space] for car in order])
    return True


def start_round(race: Race, order: list[int]) -> None:
    race.order = order
    race.turn = order[0]
    if race.telling:
        race.tell("round", round=race.rounds + 1, order=order.copy())


def pass_turn(race: Race) -> bool:
    """Give the turn to the next car, in this round or a new one. False if that ends the race."""
    race.roll = 0
    waiting = False
    for number in race.order:
        if waiting and race.cars[number].on_track:
            race.turn = number
            return True
        waiting = waiting or number == race.turn
    race.rounds += 1
    order = race.running_order()
    if order and race.rounds < race.settings.max_rounds:
        start_round(race, order)
        return True
    end_race(race)
    return False


def end_race(race: Race) -> None:
    race.order = []
    race.turn = NONE
    race.wait_for(OVER, ENDED)
