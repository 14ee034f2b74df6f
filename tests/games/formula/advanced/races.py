"""An advanced race on the round track. Its pit lane leaves from R120, and joins on R5."""

from tablee.games.formula.bot.advanced import preview
from tests.games.formula import ring


def car(space, gear=1, tyre="hard", **more):
    """Parts are given by name."""
    parts = {
        name: more.pop(name) for name in ("tyres", "brakes", "gearbox", "body", "engine", "holding") if name in more
    }
    return {"space": space, "gear": gear, "tyre": tyre, "parts": parts, **more}


class Race(ring.Race):
    def __init__(self, *cars, sky=None, markers=(), **options):
        weather = {"weather": True} if sky else {}
        super().__init__(*cars, position={"sky": sky, "markers": list(markers)}, advanced=True, **weather, **options)

    def left(self, *parts, car=0):
        points = tuple(self["cars"][car]["parts"][part] for part in parts)
        return points if len(parts) > 1 else points[0]

    @property
    def offers(self):
        return {end["move"].removeprefix("to "): end for end in preview.destinations(self.state)}

    @property
    def costs(self):
        return {name: "out" if end["fatal"] else end["losses"] for name, end in self.offers.items()}
