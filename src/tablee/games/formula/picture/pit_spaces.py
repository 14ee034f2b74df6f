"""The pit lane's spaces and boxes, laid beside the road in the form that a track's own spaces have."""

from itertools import pairwise

from tablee.core.events import Json
from tablee.games.formula.rules.pit_lane import BEFORE_LINE, LEAD_OUT, LENGTH, PLACES, level_with
from tablee.games.formula.tracks.geometry import MIDDLE

# In lanes from the middle one. A wall stands between the road and the pit lane.
LANE_AWAY = 2.4
BOX_AWAY = 3.4
SHORTEST = 14


def pit_spaces(entry: Json, exit_: Json, lap: float) -> dict[str, Json]:
    side = entry["lane"] - MIDDLE
    behind, beyond = max(lap - entry["to"], SHORTEST * BEFORE_LINE), max(exit_["from"], SHORTEST * LEAD_OUT)
    edges = [lap - behind + behind * place / BEFORE_LINE for place in range(BEFORE_LINE + 1)]
    stretches = [*pairwise(edges), *pairwise(beyond * place / LEAD_OUT for place in range(LEAD_OUT + 1))]
    following = [*PLACES[1:LENGTH], exit_["id"]]
    return {
        name: {
            "id": name,
            "lane": MIDDLE + side * (LANE_AWAY if place < LENGTH else BOX_AWAY),
            "from": stretches[level_with(place)][0],
            "to": stretches[level_with(place)][1],
            "next": [following[level_with(place)]],
        }
        for place, name in enumerate(PLACES)
    }
