"""The expected gains and losses of attacks, in the points by which the `normal` bot values lives.

The bot is handed a sample, in which a blip's kind is only a guess. So it reads a blip's kind only once that is known.
"""

from typing import Final

from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.dice import defence_dice, striking_dice
from tablee.games.crusade.rules.combat.wounds import armour_of
from tablee.games.crusade.rules.figures import (
    HEAVY_DIE,
    HEAVY_RANK,
    KINDS,
    LIGHT_DIE,
    MARINE,
    MISSILE,
    OBJECT,
    SERGEANT_RANK,
    Die,
)
from tablee.games.crusade.rules.pieces import Figure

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
ALIEN_LIFE: Final[list[float]] = [ALIEN_LIVES.get(kind.name, 0.0) for kind in KINDS]
PRIMARY_LIFE: Final = 45.0
DARING: Final = 5.0  # more with each round, until a fight that looked too even is worth it
SECONDARY_LIFE: Final = 12.0
BOLTER_LIFE: Final = 40.0
HEAVY_LIFE: Final = 50.0
SERGEANT_LIVES: Final = 70.0  # all that he has left
BEARER: Final = 1.5

FRIENDLY_FIRE: Final = 3.0  # a friend's life weighs this much more under our own fire

MOST_OF_A_COLOUR: Final = 4


def totals_of(dice: list[Die]) -> list[float]:
    """The chance of each total."""
    chances = [1.0]
    for die in dice:
        following = [0.0] * (len(chances) + max(die.faces))
        for total, chance in enumerate(chances):
            for face in die.faces:
                following[total + face] += chance / len(die.faces)
        chances = following
    return chances


TOTALS: Final[list[list[list[float]]]] = [
    [totals_of([HEAVY_DIE] * heavy + [LIGHT_DIE] * light) for light in range(MOST_OF_A_COLOUR + 1)]
    for heavy in range(MOST_OF_A_COLOUR + 1)
]
HEAVY_TOTALS: Final = totals_of(MISSILE.dice)
HIGHER_DIE: Final[list[float]] = [
    [max(first, second) for first in HEAVY_DIE.faces for second in HEAVY_DIE.faces].count(face)
    / len(HEAVY_DIE.faces) ** 2
    for face in range(max(HEAVY_DIE.faces) + 1)
]


def totals(dice: list[Die]) -> list[float]:
    heavy = 0
    for die in dice:
        heavy += int(die is HEAVY_DIE)
    return TOTALS[heavy][len(dice) - heavy]


def lives_lost(chances: list[float], armour: int, life: int) -> float:
    lost = 0.0
    for total in range(armour + 1, len(chances)):
        lost += chances[total] * min(life, total - armour)
    return lost


def lives_lost_in_melee(foe_dice: list[Die], own_dice: list[Die], life: int) -> float:
    lost = 0.0
    foe = totals(foe_dice)
    for total, chance in enumerate(totals(own_dice)):
        lost += chance * lives_lost(foe, total, life)
    return lost


def worth_of_life(battle: Battle, figure: Figure) -> float:
    if figure.side is MARINE:
        worth = HEAVY_LIFE if figure.kind.rank is HEAVY_RANK else BOLTER_LIFE
        if figure.kind.rank is SERGEANT_RANK:
            worth = SERGEANT_LIVES / figure.life
        return worth * BEARER if battle.bearer == figure.id else worth
    if figure.kind is not OBJECT and figure.kind is not battle.settings.quarry:
        return ALIEN_LIFE[figure.kind.number]
    is_primary = battle.settings.primary == ("destroy" if figure.kind is OBJECT else "kill")
    return ALIEN_LIFE[figure.kind.number] + (PRIMARY_LIFE + DARING * battle.round if is_primary else SECONDARY_LIFE)


def gain_on(battle: Battle, victim: Figure, chances: list[float]) -> float:
    gain = lives_lost(chances, armour_of(battle, victim), victim.life) * worth_of_life(battle, victim)
    return -FRIENDLY_FIRE * gain if victim.side is MARINE else gain


def melee_gain(battle: Battle, marine: Figure, foe: Figure, melta: bool) -> float:
    own, defence = striking_dice(battle, marine, melta), defence_dice(battle, marine, foe)
    won = lives_lost_in_melee(own, defence, foe.life) * worth_of_life(battle, foe)
    return won - lives_lost_in_melee(defence, own, marine.life) * worth_of_life(battle, marine)
