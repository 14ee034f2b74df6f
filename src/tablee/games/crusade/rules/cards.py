"""The orders, the equipment, the chapters and the event cards, from `data/cards.toml`."""

from collections.abc import Sequence
from typing import Final, final

from tablee.core.events import Json
from tablee.games.crusade.rules.figures import KINDS, MARINE, Named, mask_of, named, read_data

CARDS: Final = read_data("cards.toml")
MOST_SQUADS: Final = 3
SQUAD_SIZE: Final = 5
EQUIPMENT_TAKEN: Final = 4
MOST_TARGETERS: Final[int] = CARDS["common"]["targeters"]


def card_names(sort: str) -> list[str]:
    """The common cards of one sort, then the chapters'."""
    holders = [CARDS["common"], *CARDS["chapters"].values()]
    return list(dict.fromkeys([name for holder in holders for name in holder[sort]]))


@final
class Order(Named):
    """A card that a squad plays once, for one turn."""


ORDERS: Final = [Order(number, name) for number, name in enumerate(card_names("orders"))]
FIRE: Final = named("fire", ORDERS)
MOVE_ORDER: Final = named("move", ORDERS)
CLOSE_ASSAULT: Final = named("close_assault", ORDERS)
PHOTON_GRENADES: Final = named("photon_grenades", ORDERS)
BY_SECTIONS: Final = named("by_sections", ORDERS)
HEAVY_WEAPON: Final = named("heavy_weapon", ORDERS)


@final
class Equipment(Named):
    """A card that a squad takes aboard."""


TARGETER_NAMES: Final = [f"targeter_{kind.name}" for kind in KINDS if kind.side is MARINE and kind.guns]
EQUIPMENT: Final = [Equipment(number, name) for number, name in enumerate(card_names("equipment") + TARGETER_NAMES)]
BOLT_PISTOLS: Final = named("bolt_pistols", EQUIPMENT)
BLIND_GRENADES: Final = named("blind_grenades", EQUIPMENT)
MELTA_BOMB: Final = named("melta_bomb", EQUIPMENT)
BIONIC_ARM: Final = named("bionic_arm", EQUIPMENT)
FORCE_FIELD: Final = named("force_field", EQUIPMENT)
ASSAULT_BLADES: Final = named("assault_blades", EQUIPMENT)
BIONIC_EYE: Final = named("bionic_eye", EQUIPMENT)
COMBI_WEAPON: Final = named("combi_weapon", EQUIPMENT)
SUSPENSORS: Final = named("suspensors", EQUIPMENT)
BIO_SCANNER: Final = named("bio_scanner", EQUIPMENT)
DIGITAL_WEAPONS: Final = named("digital_weapons", EQUIPMENT)
MEDI_KIT: Final = named("medi_kit", EQUIPMENT)


def cards_named(names: list[str], cards: Sequence[Named]) -> int:
    """As a mask."""
    return mask_of([card for card in cards if card.name in names])


TARGETERS: Final = cards_named(TARGETER_NAMES, EQUIPMENT)
TARGETER_FOR: Final = [cards_named([f"targeter_{kind.name}"], EQUIPMENT) for kind in KINDS]  # by the kind's number


@final
class Chapter(Named):
    """`orders` and `equipment` are the masks of the cards that it may take."""

    def __init__(self, number: int, name: str, data: Json) -> None:
        super().__init__(number, name)
        shared = CARDS["common"]
        self.orders: Final = cards_named(shared["orders"] + data["orders"], ORDERS)
        self.equipment: Final = cards_named(shared["equipment"] + data["equipment"] + TARGETER_NAMES, EQUIPMENT)
        self.ready_made: Final[Json] = data["ready_made"]


CHAPTERS: Final = [Chapter(number, name, CARDS["chapters"][name]) for number, name in enumerate(CARDS["chapters"])]


@final
class EventCard(Named):
    """A card of the aliens' deck. What it does is in `events`."""

    def __init__(self, number: int, name: str, copies: int) -> None:
        super().__init__(number, name)
        self.copies: Final = copies


EVENTS: Final = [EventCard(number, name, CARDS["events"][name]) for number, name in enumerate(CARDS["events"])]
ALIEN_ELITE: Final = named("alien_elite", EVENTS)
FRENZY: Final = named("frenzy", EVENTS)
GRETCHIN_BOMBER: Final = named("gretchin_bomber", EVENTS)
ORK_MECHANIC: Final = named("ork_mechanic", EVENTS)
SUICIDE_ANDROID: Final = named("suicide_android", EVENTS)
MECHANICAL_ASSAULT: Final = named("mechanical_assault", EVENTS)
ANDROID_FAULT: Final = named("android_fault", EVENTS)
PSYCHIC_ATTACK: Final = named("psychic_attack", EVENTS)
