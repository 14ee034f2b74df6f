"""Likely places in a race, from how far each seat has come."""

import math


def likely_places(standings: list[float], spread: float) -> list[float]:
    """A seat that leads another by `spread` is e times as likely to end ahead of it as behind."""
    places = [1.0] * len(standings)
    for seat, own in enumerate(standings):
        for other in range(seat):
            stays_behind = 1 / (1 + math.exp((own - standings[other]) / spread))
            places[seat] += stays_behind
            places[other] += 1 - stays_behind
    return places
