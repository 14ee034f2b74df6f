"""The best attack that a marine could make from a square."""

from typing import Final

from tablee.core.position_keys import NONE
from tablee.games.crusade.bot.odds import HEAVY_TOTALS, HIGHER_DIE, gain_on, melee_gain, totals
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.dice import has_blades
from tablee.games.crusade.rules.figures import CANNON, DIRECTIONS, MISSILE, PLASMA, Weapon
from tablee.games.crusade.rules.pieces import HIDDEN, Figure
from tablee.games.crusade.rules.squads import marines, orders
from tablee.games.crusade.rules.steps import SHOOT, SHOOT_SQUARE, SHOOT_TOWARD, STRIKE

CANNON_SPREAD: Final = 0.4  # of what a cannon would do to its second target alone


class BestAttack:
    """The best attack that a marine could make from a square with some weapons: its action, and what it gains."""

    def __init__(self, battle: Battle, marine: Figure, guns: list[Weapon], may_strike: bool) -> None:
        self.battle = battle
        self.marine = marine
        self.guns = guns
        self.foes = battle.enemies()
        self.may_strike = may_strike
        self.square = marine.square
        self.action: int = NONE
        self.gain = 0.0

    def take_from(self, square: int) -> float:
        self.square, self.action, self.gain = square, NONE, 0.0
        if self.battle.ship.board_of[square] == NONE:
            return 0.0
        for gun in self.guns:
            if gun is PLASMA:
                self.try_plasma()
            elif gun is MISSILE:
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
                self.consider(STRIKE + foe.id, melee_gain(self.battle, self.marine, foe, melta=False))

    def try_shots(self, gun: Weapon) -> None:
        chances = totals(self.marine.kind.dice(gun))
        target, best, second = NONE, 0.0, 0.0
        for foe in self.foes:
            if placement.line_of_fire(self.battle, self.marine, self.square, foe):
                gain = gain_on(self.battle, foe, chances)
                second = max(second, min(gain, best))
                if gain > best:
                    target, best = foe.id, gain
        self.consider(SHOOT + target, best + (CANNON_SPREAD * second if gun is CANNON else 0.0))

    def try_plasma(self) -> None:
        battle = self.battle
        if any(placement.sees_figure(battle, self.square, foe) for foe in self.foes):
            for direction in DIRECTIONS:
                ray = battle.ship.ray(self.square, direction, battle.doors)
                self.consider(SHOOT_TOWARD + direction.number, self.gain_over(ray, HEAVY_TOTALS, NONE))

    def try_missile(self) -> None:
        """At a foe, or beside one whom he cannot see."""
        battle = self.battle
        for foe in self.foes:
            for centre in [foe.square, *battle.ship.steps[foe.square]]:
                there = self.figure_at(centre)
                if there != self.marine.id and placement.is_clear(battle, self.marine, self.square, centre, there):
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
                if self.battle.figures[there].status is not HIDDEN:
                    gain += gain_on(self.battle, self.battle.figures[there], chances)
        return gain


def best_attack_of(battle: Battle, marine: Figure) -> BestAttack:
    guns = marines.working_guns(battle, marine) if orders.shots_left(battle.turn, marine) > 0 else []
    return BestAttack(battle, marine, guns, orders.may_strike(battle.turn, marine))
