"""Missions as data: our own, or a user's TOML file. docs/missions.md describes them."""

from collections.abc import Mapping
from functools import lru_cache

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_, listing
from tablee.files.copies import kept_by_value, packed, unpacked
from tablee.games.crusade.missions.assembly import assemble, places
from tablee.games.crusade.missions.floor_plans import FloorPlan
from tablee.games.crusade.rules.ship.grid import Ship

SUFFIXES = (".toml",)
CHOICES = {
    "cold-heart": N_("Cold Heart"),
    "warlord": N_("The Warlord"),
    "black-box": N_("The Black Box"),
    "long-walk": N_("The Long Walk"),
}
CAMPAIGN = tuple(
    f"campaign/{name}"
    for name in ("foothold", "false-prophet", "dead-reckoning", "sleeper", "iron-cradle", "last-light")
)
DEFAULT = "cold-heart"
SHIPS_KEPT = 8


@kept_by_value
def built_in(name: str) -> Json:
    from tablee.games.crusade.missions.files import our_mission

    return vet(our_mission(name))


def parse(file_name: str, content: bytes) -> Json:
    """A mission from its TOML. Raises InvalidOption."""
    from tablee.games.crusade.missions.files import read_toml

    return vet(read_toml(content))


@kept_by_value
def vet(content: Mapping[str, object]) -> Json:
    """A copy with every key filled in and its boards inside, that is safe to play and to draw. Raises Faults."""
    from tablee.games.crusade.missions.checks import check

    return check(content)


def board_counts(mission: Json) -> list[int]:
    return [len(places(layout)) for layout in mission["layouts"]]


def ship_for(mission: Json, boards: int) -> Ship:
    """The ship of a vetted mission, on this many boards."""
    counts = board_counts(mission)
    if boards not in counts:
        wording = N_("option boards must be one of {choices} for this mission, not {value}")
        raise InvalidOption(wording, choices=listing(counts), value=boards)
    return _ship(packed(mission), counts.index(boards))


def in_language(text: Mapping[str, str], language: str) -> str:
    return text.get(language, text["en"])


@lru_cache(SHIPS_KEPT)
def _ship(content: bytes, layout: int) -> Ship:
    mission = unpacked(content)
    plans = {name: FloorPlan(board["plan"]) for name, board in mission["boards"].items()}
    return assemble(mission["layouts"][layout], plans, [mission["primary"], mission["secondary"]])
