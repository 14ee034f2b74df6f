"""Missions as data: our own, or a user's TOML file. docs/missions.md describes them.

The same mission often comes again, as with each record of a batch, so it is checked and assembled once and kept, packed
by `marshal`: that tells 1 from true, and unpacks quickly to a copy that its caller may change.
"""

import marshal
from collections.abc import Mapping
from functools import cache, lru_cache

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_, listing
from tablee.games.crusade.missions.assembly import assemble, places
from tablee.games.crusade.missions.plans import Plan
from tablee.games.crusade.rules.ship.grid import Ship

SUFFIXES = (".toml",)
CHOICES = {
    "cold-heart": N_("Cold Heart"),
    "warlord": N_("The Warlord"),
    "black-box": N_("The Black Box"),
    "long-walk": N_("The Long Walk"),
}
DEFAULT = "cold-heart"
MISSIONS_KEPT = 32
SHIPS_KEPT = 8
# The last version of `marshal` whose output depends on values alone, and not on which objects are shared.
BY_VALUE = 2


def built_in(name: str) -> Json:
    return _unpacked(_built_in(name))


def parse(file_name: str, content: bytes) -> Json:
    """A mission from its TOML. Raises InvalidOption."""
    from tablee.games.crusade.missions.files import read_toml

    return vet(read_toml(content))


def vet(content: Mapping[str, object]) -> Json:
    """A copy with every key filled in and its boards inside, that is safe to play and to draw. Raises Faults."""
    try:
        packed = marshal.dumps(content, BY_VALUE)  # type: ignore[arg-type]
    except ValueError:
        return _checked(content)
    return _unpacked(_vetted(packed))


def board_counts(mission: Json) -> list[int]:
    return [len(places(layout)) for layout in mission["layouts"]]


def ship_for(mission: Json, boards: int) -> Ship:
    """The ship of a vetted mission, on this many boards."""
    counts = board_counts(mission)
    if boards not in counts:
        wording = N_("option boards must be one of {choices} for this mission, not {value}")
        raise InvalidOption(wording, choices=listing(counts), value=boards)
    return _ship(marshal.dumps(mission, BY_VALUE), counts.index(boards))


def in_language(text: Mapping[str, str], language: str) -> str:
    return text.get(language, text["en"])


@cache
def _built_in(name: str) -> bytes:
    from tablee.games.crusade.missions.files import our_mission

    return marshal.dumps(_checked(our_mission(name)))


@lru_cache(MISSIONS_KEPT)
def _vetted(packed: bytes) -> bytes:
    return marshal.dumps(_checked(_unpacked(packed)))


@lru_cache(SHIPS_KEPT)
def _ship(packed: bytes, layout: int) -> Ship:
    mission = _unpacked(packed)
    plans = {name: Plan(board["plan"]) for name, board in mission["boards"].items()}
    return assemble(mission["layouts"][layout], plans, [mission["primary"], mission["secondary"]])


def _checked(content: Mapping[str, object]) -> Json:
    from tablee.games.crusade.missions.checks import check

    return check(content)


def _unpacked(packed: bytes) -> Json:
    mission: Json = marshal.loads(packed)
    return mission
