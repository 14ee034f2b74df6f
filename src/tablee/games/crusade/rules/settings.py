"""The options, and the settings that the rules read them from."""

from collections.abc import Callable
from typing import Final, final

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.options import Choice, Document, Number, Option, SeatChoice, max_rounds_option, players_option
from tablee.games.crusade.rules.cards import CHAPTERS, MOST_SQUADS, Chapter
from tablee.games.crusade.rules.figures import KINDS, OBJECT, SERGEANT_RANK, Kind, named, names_of
from tablee.games.crusade.rules.ship.blueprint import MOST_BOARDS
from tablee.games.crusade.rules.ship.grid import Ship

CHAPTER_TITLES: Final = {
    "blood_angels": N_("Blood Angels"),
    "imperial_fists": N_("Imperial Fists"),
    "ultramarines": N_("Ultramarines"),
}
USUAL_BOARDS: Final = 2
SERGEANT_LIFE: Final = Choice(
    name="sergeant_life",
    label=N_("Sergeant’s life"),
    help=N_("6 as in the box, 3 for a harder game, or 1 for the hardest."),
    choices={6: N_("6: full"), 3: N_("3: halved"), 1: N_("1: hardcore")},
    default=6,
)
UNREACHABLE: Final = 1000  # the count for an objective that the mission does not have


def options_with(mission: Document, usual_boards: Callable[[Json], object]) -> tuple[Option, ...]:
    """The caller supplies what needs mission files, which the rules do not read."""
    return (
        players_option(1, MOST_SQUADS, default=1),
        mission,
        Number(
            name="boards",
            label=N_("Boards"),
            help=N_("Each board makes the ship larger, and adds eight blips. Several squads seldom lose on two."),
            low=1,
            high=MOST_BOARDS,
            default=USUAL_BOARDS,
            default_from=usual_boards,
        ),
        SERGEANT_LIFE,
        SeatChoice(
            name="chapters",
            label=N_("Chapters"),
            help=N_("Choose who leads which chapter, or leave it to chance."),
            choices=CHAPTER_TITLES,
        ),
        max_rounds_option(30, N_("After this round, whoever is still aboard is lost. The events run out in round 29.")),
    )


@final
class Settings:
    def __init__(self, options: Json, rules: int, ship: Ship) -> None:
        self.ship: Final = ship
        self.ways_out: Final[list[int]] = (
            ship.exit_fronts
            + [  # the squares from which a marine can leave
                square for fronts in ship.dock_fronts[: options["players"]] for square in fronts
            ]
        )
        self.sergeant_life: Final[int] = options["sergeant_life"]
        self.max_rounds: Final[int] = options["max_rounds"]
        self.aliens_force_doors: Final[bool] = rules >= 2
        self.blips_attack_off_friends: Final[bool] = rules >= 2
        chosen = options["chapters"].split(",") + [""] * MOST_SQUADS
        self.chapters: Final[list[Chapter | None]] = [  # by seat; None is left to chance
            named(name, CHAPTERS) if name in names_of(CHAPTERS) else None for name in chosen
        ]
        primary, secondary = options["mission"]["primary"], options["mission"]["secondary"]
        self.primary: Final[str] = primary["kind"]
        self.secondary: Final[str] = secondary["kind"]
        asked = {primary["kind"]: primary, secondary["kind"]: secondary}
        self.quarry: Final[Kind | None] = named(asked["kill"]["quarry"], KINDS) if "kill" in asked else None
        self.object_armour: Final[int] = asked["destroy"]["armour"] if "destroy" in asked else 0
        self.object_life: Final[int] = asked["destroy"]["life"] if "destroy" in asked else 0
        self.marines_to_cross: Final[int] = asked["cross"]["marines"] if "cross" in asked else UNREACHABLE
        self.aliens_to_purge: Final[int] = asked["purge"]["aliens"] if "purge" in asked else UNREACHABLE

    def full_life(self, kind: Kind) -> int:
        if kind is OBJECT:
            return self.object_life
        return self.sergeant_life if kind.rank is SERGEANT_RANK else kind.life
