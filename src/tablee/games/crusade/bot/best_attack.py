"""The best attack that a marine could make from a square."""

from typing import Final

from tablee.games.crusade.bot.odds import HEAVY_TOTALS, HIGHER_DIE, gain_on, melee_gain, totals
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.dice import has_blades
from tablee.games.crusade.rules.figures import (
    CANNON,
    DIRECTIONS,
    EASTWARD,
    MARINE,
    MISSILE,
    NONE,
    PLASMA,
    SHOT,
    SHOT_DICE,
    SOUTHWARD,
)
from tablee.games.crusade.rules.pieces import ABOARD, HIDDEN, Figure
from tablee.games.crusade.rules.ship import line_of_sight
from tablee.games.crusade.rules.squads import marines, orders
from tablee.games.crusade.rules.steps import SHOOT, SHOOT_SQUARE, SHOOT_TOWARD, STRIKE

CANNON_SPREAD: Final = 0.4  # of what a cannon would do to its second target alone


class Aim:
    """The best attack that a marine could make from a square with some weapons: its action, and what it gains."""

    def __init__(self, battle: Battle, marine: Figure, guns: list[int], may_strike: bool) -> None:
        self.battle = battle
        self.marine = marine
        self.guns = guns
        self.foes = [figure for figure in battle.figures if figure.side != MARINE and figure.status == ABOARD]
        self.may_strike = may_strike
        self.square = marine.square
        self.action: int = NONE
        self.gain = 0.0

    def take_from(self, square: int) -> float:
        self.square, self.action, self.gain = square, NONE, 0.0
        if self.battle.ship.board_of[square] == NONE:
            return 0.0
        for gun in self.guns:
            if gun == PLASMA:
                self.try_plasma()
            elif gun == MISSILE:
                self.try_missile()
            else:
                self.try_shots(gun)
        if self.may_strike:
            self.try_melee()
        return self.gain

    def consider(self, action: int, gain: float) -> None:
        if gain > self.gain:
            self.action, self.gain = action, gain

    def try_melee(self) -> None:
        diagonally = has_blades(self.battle, self.marine)
        for foe in self.foes:
            if placement.within_reach(self.battle, self.marine, self.square, foe, diagonally):
                self.consider(STRIKE + foe.id, melee_gain(self.battle, self.marine, foe, []))

    def try_shots(self, gun: int) -> None:
        chances = totals(SHOT_DICE[self.marine.kind]) if gun == SHOT else HEAVY_TOTALS
        target, best, second = NONE, 0.0, 0.0
        for foe in self.foes:
            if placement.line_of_fire(self.battle, self.marine, self.square, foe):
                gain = gain_on(self.battle, foe, chances)
                second = max(second, min(gain, best))
                if gain > best:
                    target, best = foe.id, gain
        self.consider(SHOOT + target, best + (CANNON_SPREAD * second if gun == CANNON else 0.0))

    def try_plasma(self) -> None:
        battle = self.battle
        if self.sees_a_foe():
            for direction in range(len(DIRECTIONS)):
                ray = battle.ship.ray(self.square, EASTWARD[direction], SOUTHWARD[direction], battle.doors)
                self.consider(SHOOT_TOWARD + direction, self.gain_over(ray, HEAVY_TOTALS, NONE))

    def sees_a_foe(self) -> bool:
        for foe in self.foes:
            for square in placement.squares_of(self.battle, foe):
                if line_of_sight.sees(self.battle.ship, self.square, square, self.battle.doors):
                    return True
        return False

    def try_missile(self) -> None:
        """At a foe, or beside one who is out of sight."""
        battle = self.battle
        for foe in self.foes:
            for centre in [foe.square, *battle.ship.steps[foe.square]]:
                there = self.figure_at(centre)
                if there != self.marine.id and line_of_sight.clear_shot(
                    battle.ship, self.square, centre, battle.doors, battle.occupant, self.marine.id, there
                ):
                    blast = self.gain_over(placement.around(battle, centre), HIGHER_DIE, there)
                    self.consider(SHOOT_SQUARE + centre, blast + self.gain_over([centre], HEAVY_TOTALS, NONE))

    def figure_at(self, square: int) -> int:
        """As it would be once the marine has moved."""
        if square == self.square:
            return self.marine.id
        return NONE if square == self.marine.square else self.battle.occupant[square]

    def gain_over(self, squares: list[int], chances: list[float], counted: int) -> float:
        gain = 0.0
        struck = [NONE, counted]
        for square in squares:
            there = self.figure_at(square)
            if there not in struck:
                struck.append(there)
                if self.battle.figures[there].status != HIDDEN:
                    gain += gain_on(self.battle, self.battle.figures[there], chances)
        return gain


def aim_of(battle: Battle, marine: Figure) -> Aim:
    guns = marines.working_guns(battle, marine) if orders.shots_left(battle.turn, marine) > 0 else []
    return Aim(battle, marine, guns, orders.may_strike(battle.turn, marine))
