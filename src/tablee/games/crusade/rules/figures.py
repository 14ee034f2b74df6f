"""The figures and cards of `data/`, as tables. A kind, a card or a chapter is its index in its list of names."""

import tomllib
from importlib.resources import files
from typing import Final

from tablee.core.events import Json


def read_data(name: str) -> Json:
    return tomllib.loads(files("tablee.games").joinpath("crusade", "rules", "data", name).read_text(encoding="utf-8"))


def mask_of(chosen: list[str], names: list[str]) -> int:
    return sum(1 << names.index(name) for name in chosen)


def members(mask: int) -> list[int]:
    """The numbers whose bits are set, in order."""
    found: list[int] = []
    number = 0
    while mask:
        if mask & 1:
            found.append(number)
        mask >>= 1
        number += 1
    return found


def total_of(numbers: list[int]) -> int:
    """Compiled, this is several times as fast as `sum`."""
    total = 0
    for number in numbers:
        total += number
    return total


def names_in(mask: int, names: list[str]) -> list[str]:
    return [names[number] for number in members(mask)] if mask else []


def dice_in(letters: str) -> list[int]:
    return [HEAVY_DIE] * letters.count("R") + [LIGHT_DIE] * letters.count("W")


def gathered(key: str) -> list[str]:
    """The common cards of one sort, then the chapters'."""
    names: list[str] = []
    for holder in [CARDS["common"], *CARDS["chapters"].values()]:
        names += [name for name in holder[key] if name not in names]
    return names


NONE: Final = -1
FIGURES: Final = read_data("figures.toml")
CARDS: Final = read_data("cards.toml")

# Dice. A roll is a list of these, the heavy ones first.

HEAVY_DIE: Final = 0
LIGHT_DIE: Final = 1
DICE: Final[list[str]] = ["heavy", "light"]
FACES: Final[list[list[int]]] = [FIGURES["dice"]["R"], FIGURES["dice"]["W"]]
HEAVY_WEAPON_DICE: Final = dice_in(FIGURES["rolls"]["heavy_weapon"])
DEFENCES_DICE: Final = dice_in(FIGURES["rolls"]["automated_defences"])
EXPLOSION_DICE: Final = dice_in(FIGURES["rolls"]["explosion"])

# Ways to attack, and the eight directions of a plasma gun.

SHOT: Final = 0
CANNON: Final = 1
PLASMA: Final = 2
MISSILE: Final = 3
MELEE: Final = 4
EXPLOSION: Final = 5
WEAPONS: Final[list[str]] = ["shot", "cannon", "plasma", "missile", "melee", "explosion"]

DIRECTIONS: Final[list[str]] = ["northwest", "north", "northeast", "west", "east", "southwest", "south", "southeast"]
EASTWARD: Final[list[int]] = [-1, 0, 1, -1, 1, -1, 0, 1]
SOUTHWARD: Final[list[int]] = [-1, -1, -1, 0, 0, 1, 1, 1]

# Figures.

MARINE: Final = 0
ALIEN: Final = 1
THING: Final = 2
SIDES: Final[list[str]] = ["marine", "alien", "object"]

HEAVY_RANK: Final = 0
SERGEANT_RANK: Final = 2
RANKS: Final[list[str]] = ["heavy", "bolter", "sergeant", "none"]

KINDS: Final[list[str]] = list(FIGURES["figures"])
LINES: Final[list[Json]] = list(FIGURES["figures"].values())
SIDE: Final[list[int]] = [SIDES.index(line["side"]) for line in LINES]
RANK: Final[list[int]] = [RANKS.index(line.get("rank", "none")) for line in LINES]
MOVE: Final[list[int]] = [line.get("move", 0) for line in LINES]
ARMOUR: Final[list[int]] = [line.get("armour", 0) for line in LINES]
LIFE: Final[list[int]] = [line.get("life", 1) for line in LINES]
POINTS: Final[list[int]] = [line.get("points", 0) for line in LINES]
BLIPS: Final[list[int]] = [line.get("blips", 0) for line in LINES]
BIG: Final[list[bool]] = [line.get("side_length", 1) > 1 for line in LINES]
GUNS: Final[list[list[int]]] = [[WEAPONS.index(name) for name in line.get("weapons", [])] for line in LINES]
SHOT_DICE: Final[list[list[int]]] = [dice_in(line.get("shot", "")) for line in LINES]
MELEE_DICE: Final[list[list[int]]] = [dice_in(line.get("melee", "")) for line in LINES]
BLIP_MOVE: Final[int] = FIGURES["blip"]["move"]
BLIPS_A_BOARD: Final = 8
QUARRIES: Final = [kind for kind, blips in zip(KINDS, BLIPS, strict=True) if blips == 1]

BOLTER: Final = KINDS.index("bolter")
HEAVY_BOLTER: Final = KINDS.index("heavy_bolter")
GRETCHIN: Final = KINDS.index("gretchin")
ORK: Final = KINDS.index("ork")
ANDROID: Final = KINDS.index("android")
CHAOS_MARINE: Final = KINDS.index("chaos_marine")
DREADNOUGHT: Final = KINDS.index("dreadnought")
GENESTEALER: Final = KINDS.index("genestealer")
OBJECT: Final = KINDS.index("object")

# Squads. What a squad holds is a mask, with the bit `1 << card`.

MOST_SQUADS: Final = 3
SQUAD_SIZE: Final = 5
EQUIPMENT_TAKEN: Final = 4
MOST_TARGETERS: Final[int] = CARDS["common"]["targeters"]
CHAPTERS: Final[list[str]] = list(CARDS["chapters"])

ORDERS: Final = gathered("orders")
FIRE: Final = ORDERS.index("fire")
MOVE_ORDER: Final = ORDERS.index("move")
CLOSE_ASSAULT: Final = ORDERS.index("close_assault")
PHOTON_GRENADES: Final = ORDERS.index("photon_grenades")
BY_SECTIONS: Final = ORDERS.index("by_sections")
HEAVY_WEAPON: Final = ORDERS.index("heavy_weapon")

TARGETERS: Final[list[str]] = [
    f"targeter_{name}" for kind, name in enumerate(KINDS) if SIDE[kind] == MARINE and GUNS[kind]
]
EQUIPMENT: Final = gathered("equipment") + TARGETERS
TARGETER: Final[list[int]] = [
    EQUIPMENT.index(f"targeter_{name}") if f"targeter_{name}" in TARGETERS else NONE for name in KINDS
]
TARGETER_CARDS: Final = mask_of(TARGETERS, EQUIPMENT)
BOLT_PISTOLS: Final = EQUIPMENT.index("bolt_pistols")
BLIND_GRENADES: Final = EQUIPMENT.index("blind_grenades")
MELTA_BOMB: Final = EQUIPMENT.index("melta_bomb")
BIONIC_ARM: Final = EQUIPMENT.index("bionic_arm")
FORCE_FIELD: Final = EQUIPMENT.index("force_field")
ASSAULT_BLADES: Final = EQUIPMENT.index("assault_blades")
BIONIC_EYE: Final = EQUIPMENT.index("bionic_eye")
COMBI_WEAPON: Final = EQUIPMENT.index("combi_weapon")
SUSPENSORS: Final = EQUIPMENT.index("suspensors")
BIO_SCANNER: Final = EQUIPMENT.index("bio_scanner")
DIGITAL_WEAPONS: Final = EQUIPMENT.index("digital_weapons")
MEDI_KIT: Final = EQUIPMENT.index("medi_kit")

CHAPTER_ORDERS: Final[list[int]] = [
    mask_of(CARDS["common"]["orders"] + chapter["orders"], ORDERS) for chapter in CARDS["chapters"].values()
]
CHAPTER_EQUIPMENT: Final[list[int]] = [
    mask_of(CARDS["common"]["equipment"] + chapter["equipment"] + TARGETERS, EQUIPMENT)
    for chapter in CARDS["chapters"].values()
]
READY_MADE: Final[list[Json]] = [chapter["ready_made"] for chapter in CARDS["chapters"].values()]

# The aliens' events. `Battle.effects` and `Figure.boosts` are masks with the bit `1 << event`.

EVENTS: Final[list[str]] = list(CARDS["events"])
EVENT_COPIES: Final[list[int]] = list(CARDS["events"].values())


def holds(mask: int, bit: int) -> bool:
    return mask >> bit & 1 == 1
