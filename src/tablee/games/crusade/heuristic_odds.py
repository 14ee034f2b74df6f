"""What the `normal` bot expects of an attack, and fears of a square, in one currency of its own.

The bot is handed a sample, in which a blip's kind is only a guess. So it reads a blip's kind only once that is known.
"""

from typing import Final

from tablee.games.crusade import attacks, ground, sight
from tablee.games.crusade.battle import Battle
from tablee.games.crusade.catalogue import (
    BIG,
    BLIP_MOVE,
    CANNON,
    DIRECTIONS,
    EASTWARD,
    FACES,
    GUNS,
    HEAVY_DIE,
    HEAVY_RANK,
    HEAVY_WEAPON_DICE,
    KINDS,
    LIGHT_DIE,
    MARINE,
    MELEE_DICE,
    MISSILE,
    MOVE,
    NONE,
    OBJECT,
    ORK,
    PHOTON_GRENADES,
    PLASMA,
    RANK,
    SERGEANT_RANK,
    SHOT,
    SHOT_DICE,
    SOUTHWARD,
)
from tablee.games.crusade.pieces import ABOARD, HIDDEN, Figure
from tablee.games.crusade.steps import SHOOT, SHOOT_SQUARE, SHOOT_TOWARD, STRIKE
from tablee.games.crusade.wounds import armour_of, guns_of

# What one life is worth.
ALIEN_LIVES: Final = {
    "gretchin": 12.0,
    "ork": 13.0,
    "android": 26.0,
    "chaos_marine": 14.0,
    "chaos_launcher": 50.0,
    "chaos_commander": 45.0,
    "dreadnought": 40.0,
    "genestealer": 60.0,
}
ALIEN_LIFE: Final[list[float]] = [ALIEN_LIVES.get(kind, 0.0) for kind in KINDS]
PRIMARY_LIFE: Final = 45.0
DARING: Final = 5.0  # more with each round, until a fight that looked too even is worth it
SECONDARY_LIFE: Final = 12.0
BOLTER_LIFE: Final = 40.0
HEAVY_LIFE: Final = 50.0
SERGEANT_LIVES: Final = 70.0  # all that he has left
BEARER: Final = 1.5

FRIENDLY_FIRE: Final = 3.0  # a friend's life weighs this much more under our own fire
CANNON_SPREAD: Final = 0.4  # of what a cannon would do to its second target alone
# How much of an alien's attack to fear. It has other marines to choose from, and they may kill it first.
IN_ITS_SIGHT: Final = 0.6
IN_ITS_REACH: Final = 0.3
ROUND_A_CORNER: Final = 3  # squares that an alien need not walk, since it shoots

MOST_OF_A_COLOUR: Final = 4


def totals_of(dice: list[int]) -> list[float]:
    """The chance of each total."""
    chances = [1.0]
    for die in dice:
        following = [0.0] * (len(chances) + max(FACES[die]))
        for total, chance in enumerate(chances):
            for face in FACES[die]:
                following[total + face] += chance / len(FACES[die])
        chances = following
    return chances


TOTALS: Final[list[list[list[float]]]] = [
    [totals_of([HEAVY_DIE] * heavy + [LIGHT_DIE] * light) for light in range(MOST_OF_A_COLOUR + 1)]
    for heavy in range(MOST_OF_A_COLOUR + 1)
]
HEAVY_TOTALS: Final = totals_of(HEAVY_WEAPON_DICE)
HIGHER_DIE: Final[list[float]] = [
    [max(first, second) for first in FACES[HEAVY_DIE] for second in FACES[HEAVY_DIE]].count(face)
    / len(FACES[HEAVY_DIE]) ** 2
    for face in range(max(FACES[HEAVY_DIE]) + 1)
]


def totals(dice: list[int]) -> list[float]:
    heavy = dice.count(HEAVY_DIE)
    return TOTALS[heavy][len(dice) - heavy]


def lives_lost(chances: list[float], armour: int, life: int) -> float:
    lost = 0.0
    for total in range(armour + 1, len(chances)):
        lost += chances[total] * min(life, total - armour)
    return lost


def lives_lost_in_melee(foe_dice: list[int], own_dice: list[int], life: int) -> float:
    lost = 0.0
    foe = totals(foe_dice)
    for total, chance in enumerate(totals(own_dice)):
        lost += chance * lives_lost(foe, total, life)
    return lost


def worth_of_life(battle: Battle, figure: Figure) -> float:
    if figure.side == MARINE:
        rank = RANK[figure.kind]
        worth = HEAVY_LIFE if rank == HEAVY_RANK else BOLTER_LIFE
        if rank == SERGEANT_RANK:
            worth = SERGEANT_LIVES / figure.life
        return worth * BEARER if battle.bearer == figure.id else worth
    if figure.kind != OBJECT and figure.kind != battle.crusade.quarry:
        return ALIEN_LIFE[figure.kind]
    is_primary = battle.crusade.primary == ("destroy" if figure.kind == OBJECT else "kill")
    return ALIEN_LIFE[figure.kind] + (PRIMARY_LIFE + DARING * battle.round if is_primary else SECONDARY_LIFE)


def gain_on(battle: Battle, victim: Figure, chances: list[float]) -> float:
    gain = lives_lost(chances, armour_of(battle, victim), victim.life) * worth_of_life(battle, victim)
    return -FRIENDLY_FIRE * gain if victim.side == MARINE else gain


def melee_gain(battle: Battle, marine: Figure, foe: Figure, extra_dice: list[int]) -> float:
    own = extra_dice + attacks.melee_dice(battle, marine)
    dazzled = int(battle.turn.order == PHOTON_GRENADES) + int(attacks.has_blades(battle, marine))
    defence = MELEE_DICE[foe.kind][dazzled:]
    won = lives_lost_in_melee(own, defence, foe.life) * worth_of_life(battle, foe)
    return won - lives_lost_in_melee(defence, own, marine.life) * worth_of_life(battle, marine)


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
        diagonally = attacks.has_blades(self.battle, self.marine)
        for foe in self.foes:
            if ground.within_reach(self.battle, self.marine, self.square, foe, diagonally):
                self.consider(STRIKE + foe.id, melee_gain(self.battle, self.marine, foe, []))

    def try_shots(self, gun: int) -> None:
        chances = totals(SHOT_DICE[self.marine.kind]) if gun == SHOT else HEAVY_TOTALS
        target, best, second = NONE, 0.0, 0.0
        for foe in self.foes:
            if ground.line_of_fire(self.battle, self.marine, self.square, foe):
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
            for square in ground.squares_of(self.battle, foe):
                if sight.sees(self.battle.ship, self.square, square, self.battle.doors):
                    return True
        return False

    def try_missile(self) -> None:
        """At a foe, or beside one who is out of sight."""
        battle = self.battle
        for foe in self.foes:
            for centre in [foe.square, *battle.ship.steps[foe.square]]:
                there = self.figure_at(centre)
                if there != self.marine.id and sight.clear_shot(
                    battle.ship, self.square, centre, battle.doors, battle.occupant, self.marine.id, there
                ):
                    blast = self.gain_over(ground.around(battle, centre), HIGHER_DIE, there)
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


class Threat:
    """What one alien or blip could do to one marine in the next alien phase."""

    def __init__(self, battle: Battle, alien: Figure, marine: Figure) -> None:
        hidden = alien.status == HIDDEN
        kind = ORK if hidden and not alien.known else alien.kind
        worth = worth_of_life(battle, marine)
        self.squares = ground.squares_of(battle, alien)
        self.distances = battle.ship.distances(alien.square)
        self.move = max(MOVE[kind], BLIP_MOVE) if hidden else MOVE[kind] + int(BIG[kind])
        self.shot = 0.0
        for gun in GUNS[kind] if hidden else guns_of(alien):
            chances = totals(SHOT_DICE[kind]) if gun == SHOT else HEAVY_TOTALS
            self.shot += worth * lives_lost(chances, armour_of(battle, marine), marine.life)
        self.melee = 0.0
        if MELEE_DICE[kind][0] == HEAVY_DIE:
            self.melee = worth * lives_lost_in_melee(MELEE_DICE[kind], attacks.melee_dice(battle, marine), marine.life)

    def on(self, battle: Battle, square: int) -> float:
        distance = self.distances[square]
        if distance <= 1:
            return IN_ITS_SIGHT * max(self.shot, self.melee)
        if self.shot > 0:
            for own in self.squares:
                if sight.sees(battle.ship, own, square, battle.doors):
                    return IN_ITS_SIGHT * self.shot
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
