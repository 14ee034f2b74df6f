"""The dice, the weapons and the kinds of figure, with their values from `data/figures.toml`."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files
from typing import Final, TypeVar, final

from tablee.core.bits import listed
from tablee.core.events import Json


class Named:
    """One of a fixed list of things. `number` is its place in that list, and a set of them is a mask of their bits."""

    def __init__(self, number: int, name: str) -> None:
        self.number: Final = number
        self.name: Final = name
        self.bit: Final[int] = 1 << number


T = TypeVar("T", bound=Named)


def named(name: str, things: Sequence[T]) -> T:
    for thing in things:
        if thing.name == name:
            return thing
    raise KeyError(name)


def names_of(things: Sequence[Named]) -> list[str]:
    return [thing.name for thing in things]


def mask_of(things: Sequence[Named]) -> int:
    return sum(thing.bit for thing in things)


def holds(mask: int, thing: Named) -> bool:
    return mask & thing.bit != 0


def held(mask: int, things: list[T]) -> list[T]:
    return [things[number] for number in listed(mask)]


def total_of(numbers: list[int]) -> int:
    """Compiled, this is several times as fast as `sum`."""
    total = 0
    for number in numbers:
        total += number
    return total


def read_data(name: str) -> Json:
    return tomllib.loads(files("tablee.games").joinpath("crusade", "rules", "data", name).read_text(encoding="utf-8"))


FIGURES: Final = read_data("figures.toml")


@final
class Die(Named):
    def __init__(self, number: int, name: str, faces: list[int]) -> None:
        super().__init__(number, name)
        self.faces: Final = faces
        self.mean: Final[float] = sum(faces) / len(faces)


HEAVY_DIE: Final = Die(0, "heavy", FIGURES["dice"]["R"])
LIGHT_DIE: Final = Die(1, "light", FIGURES["dice"]["W"])
DICE: Final = [HEAVY_DIE, LIGHT_DIE]


def dice_in(letters: str) -> list[Die]:
    """The heavy dice always come first."""
    return [HEAVY_DIE] * letters.count("R") + [LIGHT_DIE] * letters.count("W")


@final
class Weapon(Named):
    """A way to attack. A figure's shot and melee use that figure's own dice instead of these."""

    def __init__(self, number: int, name: str, dice: list[Die]) -> None:
        super().__init__(number, name)
        self.dice: Final = dice


HEAVY_WEAPON_DICE: Final = dice_in(FIGURES["rolls"]["heavy_weapon"])
SHOT: Final = Weapon(0, "shot", dice_in(FIGURES["rolls"]["automated_defences"]))
CANNON: Final = Weapon(1, "cannon", HEAVY_WEAPON_DICE)
PLASMA: Final = Weapon(2, "plasma", HEAVY_WEAPON_DICE)
MISSILE: Final = Weapon(3, "missile", HEAVY_WEAPON_DICE)
MELEE: Final = Weapon(4, "melee", [])
EXPLOSION: Final = Weapon(5, "explosion", dice_in(FIGURES["rolls"]["explosion"]))
WEAPONS: Final = [SHOT, CANNON, PLASMA, MISSILE, MELEE, EXPLOSION]


@final
class Direction(Named):
    """One of the eight in which a plasma gun fires."""

    def __init__(self, number: int, name: str, east: int, south: int) -> None:
        super().__init__(number, name)
        self.east: Final = east
        self.south: Final = south


DIRECTIONS: Final = [
    Direction(0, "northwest", -1, -1),
    Direction(1, "north", 0, -1),
    Direction(2, "northeast", 1, -1),
    Direction(3, "west", -1, 0),
    Direction(4, "east", 1, 0),
    Direction(5, "southwest", -1, 1),
    Direction(6, "south", 0, 1),
    Direction(7, "southeast", 1, 1),
]


@final
class Side(Named):
    """The marines, the aliens, or a mission's object."""


MARINE: Final = Side(0, "marine")
ALIEN: Final = Side(1, "alien")
THING: Final = Side(2, "object")
SIDES: Final = [MARINE, ALIEN, THING]


@final
class Rank(Named):
    """Aliens attack the marine whose rank has the lowest number."""


HEAVY_RANK: Final = Rank(0, "heavy")
SERGEANT_RANK: Final = Rank(2, "sergeant")
RANKS: Final = [HEAVY_RANK, Rank(1, "bolter"), SERGEANT_RANK, Rank(3, "none")]


@final
class Kind(Named):
    """A kind of figure. The data file explains each field."""

    def __init__(self, number: int, name: str, data: Json) -> None:
        super().__init__(number, name)
        self.side: Final[Side] = named(data["side"], SIDES)
        self.rank: Final[Rank] = named(data.get("rank", "none"), RANKS)
        self.move: Final[int] = data.get("move", 0)
        self.armour: Final[int] = data.get("armour", 0)
        self.life: Final[int] = data.get("life", 1)
        self.points: Final[int] = data.get("points", 0)
        self.blips: Final[int] = data.get("blips", 0)
        self.big: Final[bool] = data.get("side_length", 1) > 1
        self.guns: Final[list[Weapon]] = [named(gun, WEAPONS) for gun in data.get("weapons", [])]
        self.shot_dice: Final = dice_in(data.get("shot", ""))
        self.melee_dice: Final = dice_in(data.get("melee", ""))

    def dice(self, weapon: Weapon) -> list[Die]:
        """What it attacks with, before any equipment."""
        return self.shot_dice if weapon is SHOT else self.melee_dice if weapon is MELEE else weapon.dice


KINDS: Final = [Kind(number, name, FIGURES["figures"][name]) for number, name in enumerate(FIGURES["figures"])]
BOLTER: Final = named("bolter", KINDS)
HEAVY_BOLTER: Final = named("heavy_bolter", KINDS)
GRETCHIN: Final = named("gretchin", KINDS)
ORK: Final = named("ork", KINDS)
ANDROID: Final = named("android", KINDS)
CHAOS_MARINE: Final = named("chaos_marine", KINDS)
DREADNOUGHT: Final = named("dreadnought", KINDS)
GENESTEALER: Final = named("genestealer", KINDS)
OBJECT: Final = named("object", KINDS)

SERGEANTS: Final = [kind for kind in KINDS if kind.rank is SERGEANT_RANK]
HEAVY_MARINES: Final = [kind for kind in KINDS if kind.rank is HEAVY_RANK]
MARINE_KINDS: Final = mask_of([kind for kind in KINDS if kind.side is MARINE])
ALIEN_KINDS: Final = mask_of([kind for kind in KINDS if kind.side is ALIEN])
MACHINES: Final = mask_of([ANDROID, DREADNOUGHT])
GREENSKINS: Final = mask_of([GRETCHIN, ORK])

BLIP_MOVE: Final[int] = FIGURES["blip"]["move"]
BLIPS_A_BOARD: Final = 8
BLIP_COUNT: Final[int] = sum(kind.blips for kind in KINDS)
QUARRIES: Final = [kind.name for kind in KINDS if kind.blips == 1]
