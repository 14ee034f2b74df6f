"""What the `normal` bot expects of an attack, and fears of a square, in one currency of its own.

The bot is handed a sample, in which a blip's kind is only a guess. So it reads a blip's kind only once that is known.
"""

from typing import Final

from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.dice import has_blades, melee_dice
from tablee.games.crusade.rules.combat.wounds import armour_of
from tablee.games.crusade.rules.figures import (
    FACES,
    HEAVY_DIE,
    HEAVY_RANK,
    HEAVY_WEAPON_DICE,
    KINDS,
    LIGHT_DIE,
    MARINE,
    MELEE_DICE,
    OBJECT,
    PHOTON_GRENADES,
    RANK,
    SERGEANT_RANK,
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
ALIEN_LIFE: Final[list[float]] = [ALIEN_LIVES.get(kind, 0.0) for kind in KINDS]
PRIMARY_LIFE: Final = 45.0
DARING: Final = 5.0  # more with each round, until a fight that looked too even is worth it
SECONDARY_LIFE: Final = 12.0
BOLTER_LIFE: Final = 40.0
HEAVY_LIFE: Final = 50.0
SERGEANT_LIVES: Final = 70.0  # all that he has left
BEARER: Final = 1.5

FRIENDLY_FIRE: Final = 3.0  # a friend's life weighs this much more under our own fire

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
    own = extra_dice + melee_dice(battle, marine)
    dazzled = int(battle.turn.order == PHOTON_GRENADES) + int(has_blades(battle, marine))
    defence = MELEE_DICE[foe.kind][dazzled:]
    won = lives_lost_in_melee(own, defence, foe.life) * worth_of_life(battle, foe)
    return won - lives_lost_in_melee(defence, own, marine.life) * worth_of_life(battle, marine)
