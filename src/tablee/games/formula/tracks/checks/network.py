"""A track's spaces as the checks see them, and the faults of their ids."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tablee.core.errors import Fault
from tablee.core.events import Json
from tablee.core.messages import N_, quote
from tablee.games.formula.tracks.checks.shape import FEATURES
from tablee.games.formula.tracks.geometry import LANES

Findings = Iterator[Fault]


class Network:
    """Ids that name no space are passed over here: they are reported once, by `unknown_ids`."""

    def __init__(self, track: Json, length: float) -> None:
        self.track = track
        self.length = length
        self.spaces: dict[str, Json] = {space["id"]: space for space in track["spaces"]}
        self.racing_order = sorted(self.spaces.values(), key=lambda space: space["to"])
        self.lanes = [[space for space in self.racing_order if space["lane"] == lane] for lane in LANES]
        self.steps = [(space, target) for space in self.racing_order for target in self.known(space["next"])]
        self.corners: list[Json] = sorted(
            track["corners"], key=lambda corner: min((space["to"] for space in self.known(corner["spaces"])), default=0)
        )
        self.corner_of = {name: corner for corner in self.corners for name in corner["spaces"]}

    def known(self, names: Iterable[str]) -> list[Json]:
        return [self.spaces[name] for name in names if name in self.spaces]

    def crosses_line(self, space: Json, target: Json) -> bool:
        return bool(space["to"] - target["to"] > self.length / 2)

    def sections(self) -> dict[str, int]:
        """The number of the straight or the corner that each space is in. Corners have the odd numbers."""
        numbers = {name: 2 * place + 1 for place, corner in enumerate(self.corners) for name in corner["spaces"]}
        sections: dict[str, int] = {}
        for lane in self.lanes:
            section = 0
            for space in lane:
                section = sections[space["id"]] = numbers.get(space["id"], section + section % 2)
        return sections

    def in_order(self) -> Json:
        """The track in its one written form, whatever the order of its lists."""
        for space in self.racing_order:
            ranked = [
                (target["lane"] != space["lane"], target["lane"], target["id"]) for target in self.known(space["next"])
            ]
            space["next"] = [name for _, _, name in sorted(ranked)]
        return self.track | {
            "spaces": [space for lane in self.lanes for space in lane],
            "corners": self.corners,
            "police": sorted(self.track["police"], key=lambda name: self.spaces[name]["lane"]),
            "bridges": sorted(self.track["bridges"]),
        }


def repeated_ids(track: Json) -> Findings:
    for name in repeated(space["id"] for space in track["spaces"]):
        yield Fault(N_("several spaces have the id {space}"), space=name)


def unknown_ids(track: Json) -> Findings:
    known = {space["id"] for space in track["spaces"]}
    lists = [
        *((f"spaces[{space['id']}].next", space["next"]) for space in track["spaces"]),
        *((f"corners[{quote(corner['name'])}].spaces", corner["spaces"]) for corner in track["corners"]),
        *((key, track[key]) for key in ("grid", *FEATURES)),
        *((f"pits.{end}", [name]) for end, name in track.get("pits", {}).items()),
    ]
    for where, names in lists:
        for name in names:
            if name not in known:
                yield Fault(N_("{where} names {space}, and there is no such space"), where=where, space=name)
        for name in repeated(names):
            yield Fault(N_("{where} names {space} more than once"), where=where, space=name)


def repeated(names: Iterable[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]
