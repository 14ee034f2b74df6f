"""What the aliens could do to a marine on a square."""

from typing import Final

from tablee.games.crusade.bot.odds import lives_lost, lives_lost_in_melee, totals, worth_of_life
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.dice import melee_dice
from tablee.games.crusade.rules.combat.wounds import armour_of, guns_of
from tablee.games.crusade.rules.figures import BLIP_MOVE, HEAVY_DIE, ORK
from tablee.games.crusade.rules.pieces import HIDDEN, Figure
from tablee.games.crusade.rules.ship import line_of_sight

# How much of an alien's attack to fear. It has other marines to choose from, and they may kill it first.
IN_ITS_LINE: Final = 0.6
IN_ITS_REACH: Final = 0.3
ROUND_A_CORNER: Final = 3  # squares that an alien need not walk, since it shoots


class Threat:
    """What one alien or blip could do to one marine in the next alien phase."""

    def __init__(self, battle: Battle, alien: Figure, marine: Figure) -> None:
        hidden = alien.status is HIDDEN
        kind = ORK if hidden and not alien.known else alien.kind
        worth = worth_of_life(battle, marine)
        self.squares = placement.squares_of(battle, alien)
        self.distances = battle.ship.distances(alien.square)
        self.move = max(kind.move, BLIP_MOVE) if hidden else kind.move + int(kind.big)
        self.shot = 0.0
        for gun in kind.guns if hidden else guns_of(alien):
            self.shot += worth * lives_lost(totals(kind.dice(gun)), armour_of(battle, marine), marine.life)
        self.melee = 0.0
        if kind.melee_dice[0] is HEAVY_DIE:
            self.melee = worth * lives_lost_in_melee(kind.melee_dice, melee_dice(battle, marine), marine.life)

    def on(self, battle: Battle, square: int) -> float:
        distance = self.distances[square]
        if distance <= 1:
            return IN_ITS_LINE * max(self.shot, self.melee)
        if self.shot > 0:
            for own in self.squares:
                if line_of_sight.sees(battle.ship, own, square, battle.doors):
                    return IN_ITS_LINE * self.shot
        if distance <= self.move + 1:
            return IN_ITS_REACH * max(self.shot, self.melee)
        return IN_ITS_REACH * self.shot if distance <= self.move + ROUND_A_CORNER else 0.0


def threats_to(battle: Battle, marine: Figure) -> list[Threat]:
    if battle.squads[marine.seat].blinded:
        return []
    return [Threat(battle, battle.figures[alien], marine) for alien in battle.aliens + battle.blips]


def danger(battle: Battle, threats: list[Threat], square: int) -> float:
    feared = 0.0
    for threat in threats:
        feared += threat.on(battle, square)
    return feared
